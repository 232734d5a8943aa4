choice-evening-eights = Crazy Eights: bis zu 4 pro Tisch
choice-evening-switch = Switch: bis zu 4 pro Tisch
choice-evening-french = Französisch: bis zu 7 pro Tisch
choice-evening-party = Party: bis zu 10 pro Tisch
choice-evening-maumau = Mau-Mau: bis zu 9 pro Tisch
choice-evening-huit = Huit américain: bis zu 10 pro Tisch
choice-evening-101 = 101: bis zu 10 pro Tisch
button-come-in = Bin dabei
button-sit-out = Pause
button-end-evening = Abend beenden
evening-title = Spieleabend
evening-terms = Runde um Runde, 60 Sekunden pro Zug. Komm und geh, wann du willst. Ohne Einsatz.
evening-scoring = Pro Runde: { $best } Punkte für den ersten Platz, 0 für den letzten, dazwischen gleiche Stufen.
evening-who = **Dabei** ({ $count } von { $most })
evening-ready = Wer dabei ist, darf starten
evening-needs-two = Ab zwei geht es los
evening-count-in = { $count } dabei
evening-tables =
    { $count } { $count ->
        [one] Tisch spielt
       *[other] Tische spielen
    }
evening-next-deal = nächste Runde { $when }
evening-too-few = Zu wenige sind dabei. Ohne zwei Leute endet der Abend { $when }.
evening-last-hands = Das sind die letzten Runden. Danach kommt das Podest.
evening-sitting-out = macht Pause
evening-more = und { $count } weitere
evening-hands =
    { $count } { $count ->
        [one] Runde
       *[other] Runden
    }
evening-players = { $count } Spieler
evening-winners =
    🏆 { $names } { $count ->
        [one] gewinnt
       *[other] gewinnen
    } den Abend
evening-shared = 🏆 { $count } teilen sich den ersten Platz
evening-no-hands = Dieser Abend ging ohne gewertete Runde zu Ende.
evening-not-held = Dieser Abend hat nicht stattgefunden.
evening-standing = Heute Abend: { $points } · Platz { $rank } von { $players }
evening-you-wait = Du bist dabei. Geht es in den nächsten fünf Minuten los, erscheinen deine Karten hier. Danach frage ich erst nach.
evening-you-next = Du spielst die nächste Runde mit. Deine Karten erscheinen hier.
evening-you-out = Du spielst gerade nicht mit. Tipp für die nächste Runde auf **Bin dabei**.
evening-you-timed-out = Deine Zeit war zweimal um, darum machst du Pause. Mit **Bin dabei** geht es weiter.
evening-no-more = Heute Abend wird nicht mehr gegeben.
evening-out-after-hand = Nach dieser Runde machst du Pause. Sofort aufhören kannst du im **Menü**.
evening-confirm-end = Den Abend für alle beenden? Laufende Runden werden ausgespielt, dann kommt das Podest.
evening-ended = Der Abend ist vorbei.
evening-is-off = Der Abend ist abgesagt.
evening-skipped = Diese Woche fällt aus.
confirm-leave-evening = Du setzt auch die nächsten Runden aus.
no-evening-over = An dem Abend wird nicht mehr gegeben. Sobald sein Podest steht, kannst du mit { COMMAND("evening") } einen neuen anfangen.
no-evening-full = Der Abend ist voll: { $most } sind dabei. Versuch es wieder, wenn jemand Pause macht.
no-hosting-evening = Du richtest schon einen Abend aus, in { $channel }.
no-come-in-first = Tipp zuerst auf **Bin dabei**.
no-too-few-in = Zum Spielen braucht es zwei. Warte, bis jemand auf **Bin dabei** tippt.
no-evening-host-only = Nur der Gastgeber oder ein Moderator kann den Abend beenden. Zum Aufhören tipp auf **Pause**.
no-evening-table = Das geht beim Spieleabend nicht, wo ein Tisch nur eine Runde hält.
no-evening-removed = Ein Moderator hat dich aus diesem Abend genommen.
evening-sat-out = Deine Zeit war zweimal um. Du machst Pause, bis du wiederkommst.
evening-no-room = Du sitzt an zu vielen Tischen und machst darum Pause. Spiel einen zu Ende und komm wieder.
evening-under-way = Der Abend läuft.
evening-on-podium = 🏆 Du stehst auf dem Podest des Abends.
evening-voided =
    { $count } { $count ->
        [one] Runde
       *[other] Runden
    } annulliert
evening-corrected = Ein Moderator hat eine Runde annulliert. Das Podest des Abends hat sich dadurch geändert.
button-coming = Ich komme
button-not-coming = Kann nicht
button-skip-week = Diese Woche nicht
button-call-off-evening = Absagen
button-stop-repeating = Reihe beenden
evening-weekly = jede Woche
evening-last-chance = Wird auch diesmal nicht gespielt, endet die Reihe.
evening-coming = **Zugesagt** ({ $count })
evening-expected = Erwartet: { $names }
evening-starts-itself = Es geht los, sobald zwei dabei sind
evening-first-deal = Erste Runde { $when }
evening-begins = Der Spieleabend fängt an. Tipp auf „Bin dabei“, dann bekommst du Karten.
evening-you-come =
    Bis { $when }! { $told ->
        [yes] Ich pinge dich an, wenn es losgeht.
       *[no] Wegen deiner Ping-Einstellung oder Ruhezeit kann ich dich dann nicht anpingen.
    }
evening-you-do-not-come = Für { $when } bist du nicht eingetragen. Vorbeischauen kannst du trotzdem.
evening-confirm-off = Diesen Abend absagen? Wer zugesagt hat, bekommt Bescheid.
evening-comes-again = Nächste Woche findet er wieder statt, wenn du die Reihe nicht beendest.
evening-in-utc = Du hast keine Zeitzone eingestellt, also habe ich UTC genommen. Stimmt die Zeit oben nicht, tipp auf **Verlegen**.
no-in-other-evening = Du bist beim anderen Abend in diesem Kanal dabei. Tipp dort zuerst auf **Pause**.
no-week-over = Die Woche ist vorbei. Um die folgenden zu stoppen, tipp beim nächsten Termin auf **Absagen**.
no-too-many-planned = Eine Person kann { $mine } Abende planen, ein Server { $most }. Sag zuerst einen ab.
button-plan-evening = Abend planen
button-move-evening = Verlegen
button-confirm-plan = Bestätigen
button-every-week = Jede Woche
button-not-every-week = Nicht jede Woche
button-begin-now = Jetzt anfangen
plan-by-menus = Tag und Uhrzeit auswählen
plan-guess = Vielleicht { $when } (du bestätigst noch)
plan-hour = Stunde: { $time }
plan-minutes = Minuten: { $minutes }
plan-zone = Zeitzone der Auswahl: { $zone }
plan-weekly = Jede Woche wiederholen
plan-out-of-reach = Wähl einen Termin innerhalb eines Monats.
plan-is-private = Bis du bestätigst, sieht das niemand.
plan-will-tell =
    { $weekly ->
        [yes] Die folgenden Wochen werden mitverlegt. Wer zugesagt hat, erfährt den neuen Termin.
       *[no] Wer zugesagt hat, erfährt den neuen Termin.
    }
evening-moved = Der Abend ist verlegt auf { $when }.
evening-soon = Hier ist schon ein Abend geplant. Er beginnt { $when }.
evening-begins-now = Es geht los. Tipp in der Nachricht des Abends auf **Bin dabei**.
evening-off-by = { $name } hat diesen Abend abgesagt.
evening-skipped-by = { $name } lässt diese Woche ausfallen.
evening-missed = Am { $when } war ich offline, darum ist der Abend ausgefallen.
evening-still-there = Gleich wird gegeben. Tipp auf „Bin dabei“, wenn du noch da bist.
evening-you-are-asked = Tipp auf **Bin dabei**, dann bekommst du Karten.
evening-you-are-regular = Du bist für jede Woche eingetragen.
no-planned-already = Für diese Zeit ist hier schon ein Abend geplant.
no-time-out-of-reach = Der Termin ist vorbei oder mehr als einen Monat entfernt.
no-evening-host-moves = Nur der Gastgeber oder ein Moderator kann den Abend verlegen.
no-evening-begun = Der Abend hat schon angefangen.
evening-see-below = Deine neueste Nachricht zu diesem Abend steht weiter unten.
