button-offer-seat = Proposer une place
button-offer-it = La proposer
button-offer-withdraw = Retirer mon vote
button-take-seat = Prendre cette place
offer-how = Dès que tous ceux qui jouent sont d’accord, n’importe qui sur le serveur peut relever le remplaçant. D’ici là, votre vote expire si vous jouez ou si une donne se termine.
offer-whose = Place : { $name }
offer-votes = D’accord : { $agreed } sur { $players }
offer-stands = Proposée à la table
offer-proposed = Un vote est en cours pour proposer une place à quelqu’un d’autre. Pour voter, ouvrez **Options**.
seat-offered = **place à prendre**
take-how = Vous reprenez les cartes et le score tels quels. La partie ne figurera que dans l’historique : ni les comptes ni les cotes ne bougent.
seat-lost = Quelqu’un a repris votre place : cette main n’est plus la vôtre.
no-not-offered = Cette place n’est plus à prendre.
no-sat-here = Vous avez vu des cartes à cette table : vous ne pouvez pas y prendre une place.
story-earlier = { "" }*(titulaire précédent)*
ping-voted-to-offer = { $names } : proposition d’ouvrir une place à un nouveau venu. Pour accepter, touchez Ma main, puis Options.
ping-seat-offered = Votre place est proposée à tous. Revenez avant qu’elle soit prise pour la garder.
ping-seat-taken = { $names } relève le remplaçant.
ping-seat-lost = { $names } a pris votre place.
seat-taken =
    { $by } a repris la place de { $whose }{ $hand ->
        [0] .
       *[other] , dès la donne { $hand }.
    }
