rules-differences = Hausregeln: { $list }

length-target = Bis { $target } Punkte
length-rounds =
    { $rounds ->
        [1] Nur eine Runde
       *[other] { $rounds } Runden
    }
pace-live = 60 Sekunden pro Zug
pace-daily = 24 Std. pro Zug
pace-slow = 3 Tage pro Zug
pace-none = Ohne Uhr
clock-unless-solo = Ohne Uhr; mit Freunden { $pace }
stake =
    Einsatz: { $chips } { $chips ->
        [one] Spielchip
       *[other] Spielchips
    } pro Einheit
stake-plain = um Spielgeld
stake-none = Ohne Einsatz
stake-practice = Training: zählt nicht für Konto und Rangliste
stake-friendly = Ohne Wertung: zählt nicht für Konto und Rangliste
goal-target = Werde alle Karten los. Der Rest gibt Strafpunkte: { $target } verliert.
goal-over = Werde alle Karten los. Der Rest gibt Strafpunkte: Über { $target } verliert, genau { $target } fällt auf 0.
goal-rounds =
    { $rounds ->
        [1] Werde als Erster alle Karten los. Nur eine Runde.
       *[other] Werde alle Karten los. Der Rest gibt Strafpunkte: Wer nach { $rounds } Runden die wenigsten hat, gewinnt.
    }
time-at-a-sitting = Etwa { $minutes } Minuten.
time-either = Am Stück etwa { $minutes } Minuten, sonst { $longer }.
time-days =
    { $count ->
        [1] etwa ein Tag
       *[other] ein paar Tage
    }
time-weeks =
    { $count ->
        [1] etwa eine Woche
       *[other] etwa { $count } Wochen
    }

lobby-days =
    etwa { $count } { $count ->
        [one] Tag
       *[other] Tage
    }
lobby-follows = Bleibt ein Zug liegen, werden klare Züge für Abwesende gespielt, und bis zu fünf Runden laufen zugleich. Jede zählt, sobald sie endet.
lobby-assists = Klare Züge werden für Abwesende gespielt.
lobby-seats = **Spieler** ({ $count } von { $most })
lobby-free =
    { $count ->
        [0] voll
        [one] { $count } Platz frei
       *[other] { $count } Plätze frei
    }
lobby-asked = { $names }: zum Annehmen auf **Mitspielen** tippen.
lobby-declined = Du hast die Einladung abgelehnt.
lobby-one-more = Ein Blatt reicht nicht, um { $seats } Spielern je { $cards } zu geben. Ab { $enough } kommt ein zweites dazu.
lobby-closes = schließt { $when }
lobby-partner = Partner wählen
lobby-left = Du hast deinen Platz freigegeben. Falls du es dir anders überlegst: Der Tisch ist in { $channel }.
lobby-opened = Dein Tisch steht in { $channel }.
lobby-not-all-joined =
    { $names } { $count ->
        [one] hat
       *[other] haben
    } noch nicht auf **Mitspielen** getippt.
lobby-host-decides = Der Gastgeber kann ohne sie anfangen. Meldet er sich nicht, darfst du das { $when } auch.
seat-host = Gastgeber
sides = { $first } gegen { $second }

computer-levels = Wie stark soll der Computer spielen?
computer-none = Am Tisch sitzt kein Computer.
computer-remove = Computer entfernen
computer-without = Ohne Computer wird die Partie gewertet. { $stake }.
computer-without-friendly = Auch ohne Computer wird die Partie nicht gewertet.

terms-title = Tisch einstellen
terms-ask-again = Nach einer Änderung müssen die anderen neu zusagen.
terms-start-from = Spiel wählen
stake-title = Einsatz
stake-question = Spielchips pro Einheit (0 bis { $most })

option-cards =
    Je { $count } { $count ->
        [one] Karte
       *[other] Karten
    }
option-cards-none = Je 5 Karten, zu zweit 7
option-at-once =
    { $count ->
        [1] Runde für Runde
       *[other] { $count } Runden zugleich
    }
option-at-once-grows = Bis 5 Runden zugleich
option-drawing-free = Beliebig oft ziehen
option-drawing-until-fit = Ziehen, bis eine passt
option-drawing-three = Bis zu drei ziehen
option-drawing-one = Nur eine Karte ziehen
option-empty-stock-play-on = Stapel leer: weiter
option-empty-stock-end = Stapel leer: Ende
option-empty-stock-reshuffle = Stapel leer: mischen
option-packs-none =
    { $seats ->
        [5] Zwei Blätter ab fünf
       *[6] Zwei Blätter ab sechs
    }
option-packs-1 = Ein Blatt
option-packs-2 = Zwei Blätter, bis zehn
option-pack = Blatt mit { $count } Karten
option-wild = Wunschkarte: { RANK($wild, "many") }
option-stacking-true = Strafen verlängern
option-stacking-false = Kein Verlängern
option-actions-none = Keine Aktionskarten
option-partners-true = Zu viert in Teams
option-partners-false = Jeder für sich
effect-draw = Nächster zieht { $count }
effect-skip = Nächster setzt aus
effect-reverse = Richtungswechsel
effect-again = noch mal legen
effect-none = keine Wirkung
effect-as-rank = wie die anderen
effect-choose-card = Wirkung für eine Karte
effect-whole-rank = Alle { RANK($rank, "many") }
effect-one-card = Nur { $card }
effect-rank = { RANK($rank, "many") }
explain-rank = { RANK($rank, "many") }

closed-cancelled = Dieser Tisch wurde abgesagt.
closed-expired = Eine Woche lang hat niemand gestartet, darum ist der Tisch geschlossen.
closed-called-off =
    { $count ->
        [0] Diese Partie wurde abgebrochen.
       *[other] Diese Partie wurde von { $names } abgebrochen.
    } Abgerechnet wird nicht.
closed-abandoned = Niemand ist zurückgekommen, die Partie zählt nicht. Abgerechnet wird nicht.
closed-unopened = Die Karten von { $names } wurden nie angesehen, die Partie zählt nicht. Abgerechnet wird nicht.
competition-posted = Die Anmeldung läuft in { $channel }.
lobby-changed = **Geändert:** { $changes }
lobby-new-sides = Die Teams
lobby-if-fewer = Sind es weniger, spielt jeder für sich.
lobby-not-the-same = An dieser Revanche hat sich etwas geändert. Lies nach und tipp dann auf **Mitspielen**.
lobby-join-again = Seit deiner Zusage haben sich die Bedingungen geändert. Zum Annehmen tipp auf **Mitspielen**.
no-loses-cards = Damit würden deine eigenen Aktionskarten ersetzt:
button-switch-game = Spiel wechseln
lobby-new-actions = Die Aktionskarten
button-save-rules = Regeln speichern
lobby-saved = Gespeichert. Alle hier können jetzt **{ $name }** als Regeln bei { COMMAND("eights") } angeben.

choice-rules-eights = Crazy Eights: 2–4
choice-rules-switch = Switch: mit Buben, 2–4
choice-rules-french = Französisch: 2–7
choice-rules-party = Party: mit +2, 2–10
choice-rules-maumau = Mau-Mau: 2–9
choice-rules-huit = Huit américain: 2–10
choice-rules-101 = 101: russisch, 2–10
