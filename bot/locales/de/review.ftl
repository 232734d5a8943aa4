button-costliest = Meine teuersten Züge
button-review-again = Neu laden
review-progress = { $percent } %
review-wait = Ich gehe deine Züge durch, wenn gerade keine Partie den Computer braucht. Das Ergebnis wird gespeichert, du musst nicht warten.
review-no-choices = Es gibt nichts zu bewerten: Jeder deiner Züge war erzwungen oder wurde für dich gespielt.
review-clean = Ich habe keinen klaren Fehler gefunden.
review-how =
    { $count ->
        [one] Eine deiner Entscheidungen wurde
       *[other] { $count } deiner Entscheidungen wurden
    } bewertet, nach dem, was du damals sehen konntest.
review-cost =
    kostete etwa { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
review-cost-solved =
    kostete bei bestem Spiel { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
review-others = Karten der anderen, der Reihe nach: { $counts }
review-held = Du hattest { $cards }
review-played = Deine Wahl: { $move }
review-better = 💡 Besser war { $move }: { $why }
no-review-running = Ich sitze noch an einer anderen Partie von dir. Frag danach noch mal.
no-reviews-full = Gerade laufen zu viele Analysen. Versuch es in ein, zwei Minuten wieder.
no-review-stopped = Die Analyse wurde unterbrochen. Mit **Neu laden** fängt sie von vorn an.
