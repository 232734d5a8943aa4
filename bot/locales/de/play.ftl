title-hand = Runde { $number }
title-round = Runde { $number }/{ $rounds }
hand-your-turn = Du bist dran
hand-dealt = Deine Karten liegen bereit.
hand-name-a-suit = { $card } Welche Farbe?
hand-reacted = Du hast { $emoji } geschickt

cut = Abgehoben: { $cards }.
cut-again = Gleichstand, noch mal: { $cards }.
cut-dealer = { $name } gibt.

turn-of =
    { $names } { $count ->
        [1] ist
       *[other] sind
    } dran
turn-thinking = { $name } überlegt …
turn-paused = Pausiert
paused-until =
    Niemand spielt. { $rated ->
        [yes] Die Vertretung beendet die Partie
       *[no] Die Partie verfällt
    } { $when }.
clock = Zeit endet { $when }
play-by = bis { $when }

pile-top = Oben liegt { $card }
pile-named = gewünscht: { $suit }
pile-stock = Stapel: { $count }
pile-reversed = andersherum
pile-penalty = { $count } zu ziehen

seat-cards =
    { $count ->
        [0] fertig
        [one] { $count } Karte
       *[other] { $count } Karten
    }
seat-total =
    { $shown } { $total ->
        [one] Strafpunkt
       *[other] Strafpunkte
    }
target-loses = { $target } verliert
target-over-loses = über { $target } verliert
fewest-wins = weniger ist besser
seat-absent = die Vertretung spielt
seat-left = gegangen; die Vertretung spielt
seat-away = im Urlaub; die Uhr steht
seat-timed-out = Zeit um; die Vertretung hat gespielt

story-play = legt { $card }
story-wild = legt { $card } und wünscht { $suit }
story-draw = zieht { $count }
story-draw-seen = zieht { $cards }
story-penalty = zieht { $count } und setzt aus
story-penalty-seen = zieht { $cards } und setzt aus
story-pass = passt
story-skip = setzt aus
story-reverse = dreht die Richtung
story-again = darf noch mal
story-reshuffle = mischt die Ablage
story-out = ist fertig
story-obvious = *(für dich gespielt)*
story-planned = *(wie geplant)*
story-stand-in = *(Vertretung)*
news-hands =
    { $count ->
        [1] eine Runde
       *[other] { $count } Runden
    }
news-rounds =
    { $count ->
        [1] Runde
       *[other] die Runden
    } { $numbers }
news-you-won = 🎉 Du gewinnst { $hands }
news-won =
    { $names } { $count ->
        [1] gewinnt
       *[other] gewinnen
    } { $hands }
news-nobody-won = Niemand gewinnt { $hands }
news-you-caught = 💥 Mit { RANK($wild, "dat") } erwischt!
news-caught = 💥 { $names } mit { RANK($wild, "dat") } erwischt!
news-you-lead = 📈 Du gehst in Führung!
news-lead =
    📈 { $names } { $count ->
        [one] führt
       *[other] führen
    } jetzt!
news-last-card = { $what }: letzte Karte!
news-reset = 🎯 { $names }: genau { $target }, zurück auf 0!
news-bonus = { $names } { $points } fürs Ausmachen mit { RANK($wild, "dat") }.
news-obvious = Für dich gespielt: { $cards }
news-planned = Wie geplant: { $cards }
news-stand-in = ⏰ Die Vertretung hat gelegt: { $cards }
news-you-drew = Du ziehst { $cards }
news-you-drew-many = Du ziehst { $count } Karten
news-you-passed = Du passt
news-you-missed = Du setzt aus
news-moved-on = Du legst { $card }. Nächste Runde:
onward-none = ✅ Alles erledigt
onward-elsewhere =
    Hier ist alles erledigt. Anderswo { $count ->
        [one] wartet { $count } Tisch
       *[other] warten { $count } Tische
    }.
onward-next = Als Nächstes: { $names }
onward-waiting =
    { $count } { $count ->
        [one] Tisch wartet
       *[other] Tische warten
    }

prompt-what-fits = Gleiche Farbe, gleicher Wert; { RANK($wild, "many") } passen immer.
prompt-draw = Nichts passt.
prompt-several = Mehrere Runden laufen zugleich. Unten: deine und die anderen Karten in jeder.
prompt-play-or-pass = Leg die gezogene Karte oder passe.
prompt-penalty =
    Verlängere mit { RANK($rank, "dat") } oder zieh { $count } { $count ->
        [one] Karte
       *[other] Karten
    }.
prompt-take =
    Verlängern geht nur mit { RANK($rank, "dat") }: Zieh { $count } { $count ->
        [one] Karte
       *[other] Karten
    }.
prompt-take-plain = Du kannst nicht verlängern: Zieh { $count }.
prompt-suit = -# In Klammern: deine normalen Karten.
prompt-out = Du bist fertig. Dein Partner spielt weiter.
prompt-stand-in =
    Die Vertretung spielt für dich{ $rated ->
        [yes] . Das Ergebnis bleibt deins.
       *[no] .
    }
plan = Dein Plan: { $cards }
plan-how = Tipp deine Karten in der Reihenfolge an, in der du sie legen würdest.
plan-terms = Im nächsten Zug wird die erste gelegt, die passt; passt keine, verfällt der Plan. Wunschkarten lassen sich nicht planen.
obvious-made = Bist du weg, lege ich klare Züge.
obvious-off = Deine Tische warten jetzt auf jeden Zug. Der Schalter ist in { COMMAND("preferences") }.

offer-off =
    Für den Abbruch: { $agreed } von { $players }{ $mine ->
        [yes] , du auch.
       *[no] . Abstimmen kannst du im **Menü**.
    }

result-out =
    { "" }**{ $title }:** { $names } { $count ->
        [one] ist
       *[other] sind
    } fertig.
result-collected = Kassiert { $points }.
result-blocked = **{ $title }:** blockiert, niemand kann legen.
result-stock = **{ $title }:** Der Stapel ist leer.
result-winners =
    🏆 { $names } { $count ->
        [one] gewinnt
       *[other] gewinnen
    }
result-by = { $won } { $low }:{ $high }
result-leads = { $one } führt { $score } gegen { $other }.
result-level = { $one } gleicht aus, { $score } gegen { $other }.
result-still-leads = { $one } führt noch { $score } gegen { $other }.
result-dropped =
    { $count } offene { $count ->
        [one] Runde
       *[other] Runden
    } gestrichen.
result-stood-in = Für { $names } hat die Vertretung zu Ende gespielt.
result-ratings = Wertung: { $ratings }
result-head-to-head = Direkter Vergleich: { $scores }
sheet-collected = In Klammern: beim Ausmachen kassiert. Das zählt nicht zur Summe.
sheet-totals = Strafpunkte insgesamt
sheet-reset = { $charge }, genau { $target }: zurück auf 0
sheet-read = Eine Runde nachlesen
played-unseen = { $count } verdeckt
played-reshuffled = Hier stehen nur Karten, die seit dem letzten Mischen gelegt wurden.
played-buried = Beim Geben aufgedeckt und zurück in den Stapel gesteckt: { $cards }.

payment =
    { $payer } zahlt { $payee } { $units } { $units ->
        [one] Einheit
       *[other] Einheiten
    }
payment-net = { $name }: gerundet { $rounded }, Einheiten { $units }
payments-net-how = Jede Summe wird gerundet, dann gleichen je zwei ihre Differenz aus. Insgesamt:
payments-none = Gezahlt wird nichts.
sum-two = { $high } − { $low } = { $difference }, gerundet { $rounded }. Mit { $bonus } für den Sieg sind das { $points } Punkte.
sum-partners = { $high } und { $low } gerundet: { $more } − { $less }. Mit { $bonus } für den Sieg sind das { $points } Punkte.
sum-pair = { $high } und { $low } gerundet: { $more } − { $less } = { $points } Punkte

games-title =
    { $count ->
        [0] Deine Tische
        [one] Deine Tische: { $count } wartet auf dich
       *[other] Deine Tische: { $count } warten auf dich
    }
games-your-turn = **Du bist dran**
games-playing = Die anderen sind dran
games-paused = Pausiert
games-lobby = Noch nicht gestartet
games-unreachable = der Bot kann dort nicht posten

confirm-leave = Diese Partie verlassen?
fate-goes-on =
    Die Vertretung spielt für dich{ $rated ->
        [yes] , und das Ergebnis bleibt deins.
       *[no] . Es geht um nichts, also können die anderen ohne dich entscheiden.
    }
fate-paused =
    Dann spielt niemand mehr, und sie pausiert. Kommt keiner zurück, { $rated ->
        [yes] spielt die Vertretung sie { $when } zu Ende, und das Ergebnis zählt.
       *[no] verfällt sie { $when }.
    }
fate-played-out = Dann spielt niemand mehr. Die Vertretung spielt sie sofort zu Ende, und das Ergebnis zählt.
fate-abandoned = Dann ist niemand mehr da, und sie endet sofort ohne Ergebnis.
fate-called-off = Die anderen sind für den Abbruch, sie endet also sofort ohne Ergebnis.
fate-unopened = Du hast deine Karten nicht gesehen. Sie zählt also nicht, und abgerechnet wird nicht.
confirm-off =
    Für den Abbruch stimmen? Sobald { $rated ->
        [yes] alle dafür sind, auch wer gegangen ist,
       *[no] alle dafür sind, die noch spielen,
    } endet die Partie ohne Abrechnung.
confirm-off-last = Die Partie abbrechen? Es fehlt keine Stimme mehr, sie endet sofort ohne Abrechnung.
confirm-off-moderator = Die Partie als Moderator abbrechen? Sie endet sofort ohne Abrechnung.
result-column-total = Punkte
result-column-units = Einheiten
result-column-rating = Wertung
games-vote = **Es wird abgestimmt**
vote-lapsed = Deine Stimme ist verfallen.
vote-lasts = Deine Stimme verfällt, wenn du spielst oder eine Runde endet.
table-face-down = Hier bleiben die Karten verdeckt, bis alle ihre angesehen haben.
hand-cards-left = Karten: { $hands }
news-plan-lapsed = Ein Plan ist verfallen: Keine Karte hat gepasst.
end-you-out = 🎉 Du machst mit { $card } aus
end-out =
    { $names } { $count ->
        [1] macht
       *[other] machen
    } mit { $card } aus
end-blocked = Niemand konnte legen
end-stock = Der Stapel war leer
end-you-charged =
    Du: **{ $points }** { $points ->
        [one] Strafpunkt
       *[other] Strafpunkte
    }
end-charged =
    { $name }: **{ $points }** { $points ->
        [one] Strafpunkt
       *[other] Strafpunkte
    }
end-earlier =
    { $count } { $count ->
        [one] Runde
       *[other] Runden
    } davor: **Menü**, **Punkte**.
plan-turn-has-come = Jetzt bist du dran.
plan-overtaken = Das Spiel ist schon weiter.
result-hands =
    { $count } Runden gespielt{ $dropped ->
        [0] .
       *[other] , { $dropped } gestrichen.
    }
end-we-out = 🎉 Du und { $partner } macht mit { $card } aus
result-before = Davor: { $charges }
sum-units = Zehn Punkte sind eine Einheit.
