button-players = Spieler
button-cancel-confirm = Tisch absagen
button-unseat = Platz übergeben
lobby-by-invitation = geschlossen
lobby-starts-itself =
    Start, wenn { $names } { $count ->
        [1] zusagt
       *[other] zusagen
    }.
lobby-nobody-expected = Sonst wird niemand erwartet. Unter **Einstellen** kann der Gastgeber den Tisch für alle öffnen.
door-open = Offen für alle
door-removing = Wer entfernt wird, kommt nicht mehr an diesen Tisch. Ausladen gibt nur den Platz frei.
door-nobody-else = Sonst sitzt niemand am Tisch.
seat-unseated = entfernt; die Vertretung spielt
confirm-cancel =
    Diesen Tisch absagen? { $names } { $count ->
        [one] sitzt
       *[other] sitzen
    } schon dabei.
unseat-choose = Jemanden ersetzen
confirm-unseat =
    Den Platz von { $name } als Moderator der Vertretung geben? { $fate ->
        [unopened] Die Karten wurden nie angesehen, die Partie zählt also nicht.
        [called-off] Ein Zurück gibt es nicht.
       *[other] Ein Zurück gibt es nicht, und das Ergebnis zählt trotzdem für diese Person.
    }
unseat-done = Bis zum Ende der Partie spielt die Vertretung für { $name }.
confirm-move = Tisch { $id } aus { $channel } hierher holen? Die Pings kommen dann für alle hier an.
move-done = Tisch { $id } ist jetzt hier.
setup-barred = **Gesperrte Rolle**
setup-barred-how = Wer sie hat, kann nichts Neues anfangen und nirgends einsteigen. Laufende Partien gehen weiter.
setup-nobody-barred = Niemand ist gesperrt
games-open = Hier sind Plätze frei
games-invited = **Du bist eingeladen**
games-asked-again = **Neue Bedingungen**
games-stand-in = Die Vertretung spielt für dich
games-away =
    noch { $days } { $days ->
        [one] Tag
       *[other] Tage
    } Urlaub
no-door-closed = Dieser Tisch ist nur für Eingeladene. Frag den Gastgeber oder mach mit { COMMAND("eights") } deinen eigenen auf.
no-removed = Du wurdest von diesem Tisch entfernt und kannst nicht wieder einsteigen.
no-unseated = Ein Moderator hat deinen Platz für den Rest der Partie der Vertretung gegeben. Das Ergebnis zählt trotzdem für dich.
no-last-player = Dann würde niemand mehr spielen. Nimm lieber **Partie abbrechen**.
no-barred = Eine deiner Rollen ist auf dem Server fürs Spielen gesperrt. Frag die Moderation.
no-barred-guest = { $name } kann nicht eingeladen werden: Eine Rolle dieser Person ist hier gesperrt.
no-barring-everyone = Damit wären alle gesperrt. Wähl eine andere Rolle.
no-not-a-member = Du bist nicht mehr auf dem Server.
no-roles-unknown = Discord hat mir deine Rollen auf dem Server nicht genannt. Versuch es noch mal, oder direkt auf dem Server.
no-hidden-place = Für { $names } ist dieser Kanal nicht sichtbar, darum bleibt der Tisch, wo er ist.
door-remove = { $name } entfernen
door-free-seat = { $name } ausladen
confirm-repost = Tisch { $id } ist schon in diesem Kanal. Unten noch einmal posten?
no-hidden-from-guest = { $name } sieht diesen Kanal nicht und bekäme die Einladung nie. Mach den Tisch woanders auf.
lobby-ready = Wer sitzt, darf starten.
