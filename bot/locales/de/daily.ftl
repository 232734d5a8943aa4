button-daily = Tagesspiel
button-share = Teilen
button-daily-board = Tabelle
button-daily-earlier = Früher
button-daily-later = Später
button-daily-mine = Mein Ergebnis
daily-title = Tagesspiel
daily-ends = dein Versuch endet { $when }
daily-expert = Der Profi hat { $score }.
daily-no-expert = Der Profi spielt noch.
daily-streak =
    🔥 { $count } { $count ->
        [one] Tag
       *[other] Tage
    } in Folge
daily-days =
    { $count } { $count ->
        [one] Tag
       *[other] Tage
    }
daily-scoring = { $level } + seine { $against } − deine { $points }, min. 0.
daily-luck = Ein Tag ist vor allem Glück. Können zeigt sich über eine Woche oder einen Monat.
daily-summed = Die Summe aller Tage. Ein verpasster oder unfertiger Tag zählt 0.
daily-next = Neue Karten { $when }.
daily-unfinished = Die Zeit war um, bevor du fertig warst. Der Tag zählt 0 und verlängert keine Serie.
daily-shared = Dein Ergebnis steht jetzt in der [Nachricht des Tages]({ $link }).
daily-nobody = Dafür hat hier noch niemand ein Ergebnis.
daily-players = Insgesamt dabei: { $count }.
no-not-in-daily = Beim Tagesspiel gibt es einen Versuch und keine Hilfe, darum geht das nicht.
no-daily-sealed = Andere können diese Karten noch spielen. Sie bleiben verdeckt, bis der Tag und der letzte Versuch vorbei sind.
no-daily-spent = Du hattest heute schon deinen Versuch. Neue Karten gibt es um Mitternacht UTC.
practice-title = Allein gegen den Computer
practice-empty = Du hast noch keine Partie gegen den Computer beendet. Fang mit { COMMAND("eights") } eine an oder probier das Tagesspiel.
button-level-up = Nächste Stufe: { $level }
daily-best-streak = beste Serie: { $count }
daily-place = { $place } von { $count }
daily-first = Sonst ist noch keiner fertig.
no-shared-too-late = Teilen kannst du nur Ergebnisse von heute und gestern.
