button-offer-seat = Platz anbieten
button-offer-it = Anbieten
button-offer-withdraw = Doch nicht
button-take-seat = Platz übernehmen
offer-how = Sind alle einverstanden, die noch spielen, kann jeder auf dem Server die Vertretung ablösen. Bis dahin verfällt deine Stimme, wenn du spielst oder eine Runde endet.
offer-whose = Der Platz von { $name }
offer-votes = Dafür: { $agreed } von { $players }
offer-stands = Wird am Tisch angeboten
offer-proposed = Es wird abgestimmt, ob ein Platz neu vergeben wird. Abstimmen kannst du im **Menü**.
seat-offered = **Platz zu vergeben**
take-how = Du übernimmst Karten und Punkte, wie sie sind. Die Partie steht nur im Verlauf: Gezahlt wird nichts, und keine Wertung ändert sich.
seat-lost = Jemand hat deinen Platz übernommen. Diese Karten sind nicht mehr deine.
no-not-offered = Der Platz ist nicht mehr zu haben.
no-sat-here = Du hast an diesem Tisch schon Karten gesehen und kannst darum keinen Platz übernehmen.
story-earlier = *(vorher auf diesem Platz)*
ping-voted-to-offer = Vorschlag von { $names }: einen Platz neu vergeben. Zustimmen kannst du unter Meine Karten, Menü.
ping-seat-offered = Dein Platz wird allen angeboten. Komm zurück, bevor er weg ist.
ping-seat-taken = { $names } hat die Vertretung abgelöst.
ping-seat-lost = { $names } hat deinen Platz übernommen.
seat-taken =
    { $by } spielt auf dem Platz von { $whose }{ $hand ->
        [0] .
       *[other] , ab Runde { $hand }.
    }
