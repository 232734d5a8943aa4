button-my-fixtures = Mein Spielplan
button-standings = Tabelle
button-league-how = So läuft es
button-league-leave = Liga verlassen
button-league-off = Liga abbrechen
button-league-here = Liga hierher holen
button-next-season = Nächste Saison
league-title = Liga
league-season = Saison { $number }
league-sign-up = Anmeldung
league-intro = Jeder spielt einmal gegen jeden. Die Partien sind gewertet und starten von selbst, je zwei zugleich.
league-intro-live = Jeder spielt einmal gegen jeden. Die Partien sind gewertet und starten von selbst, eine nach der anderen.
league-estimate = Mit { $players } Spielern { $time }.
league-minutes = etwa { $count } Minuten
league-hours = etwa { $count } Stunden
league-weeks = etwa { $count } Wochen
league-grace-days = { $count } Tage
league-grace-minutes = { $count } Minuten
league-needs = { $name } startet sie, sobald mindestens { $fewest } angemeldet sind.
league-organiser-starts = { $name } startet sie. Sonst darf das { $when } jeder Angemeldete.
league-anyone-starts = Wer angemeldet ist, darf sie starten.
league-cancelled = Diese Liga wurde vor dem Start abgesagt.
league-expired = Niemand hat diese Liga rechtzeitig gestartet. Die Anmeldung ist geschlossen.
league-called-off = Diese Liga wurde abgebrochen und hat keinen Meister. Laufende Partien gehen als normale weiter.
league-progress =
    { $decided } von { $matches } { $matches ->
        [one] Partie
       *[other] Partien
    } entschieden · { $playing } im Gang
league-server-full = Auf diesem Server sind alle Tische belegt. Die nächsten Partien starten, sobald Platz ist.
league-champion =
    🏆 { $names } { $count ->
        [one] holt den Titel
       *[other] teilen sich den Titel
    }
league-no-champion = Die Liga endet ohne Meister: Von den Verbliebenen hat niemand gepunktet.
league-corrected = Korrigiert, weil ein Moderator eine Partie annulliert hat.
league-points = { $count } Pkt.
league-legend = Punkte (Sieg { $win }, Remis { $draw }) · Partien · Differenz. Bei Gleichstand zählt der direkte Vergleich, dann die Differenz.
league-withdrew = ausgestiegen
league-struck = ausgestiegen; nichts zählt
league-place = Platz { $rank }
league-stranded = Ich komme nicht in den Kanal dieser Liga, darum startet keine neue Partie.
league-news-missing = ⏰ Die Vertretung musste für dich spielen. Tipp rechtzeitig auf **Bin zurück**, sonst scheidest du aus:
league-news-no-room = ⏰ Du sitzt an zu vielen Tischen für deine nächste Partie. Spiel rechtzeitig einen zu Ende, sonst scheidest du aus:
league-fixtures-of = Spielplan von { $name }
fixture-to-come = kommt noch
fixture-to-replay = wird wiederholt
fixture-playing = läuft
fixture-replay = Wiederholung
fixture-paused = pausiert; für beide verloren { $when }
fixture-won = ✅ gewonnen { $score }
fixture-drawn = remis { $score }
fixture-lost = verloren { $score }
fixture-forfeit-won = ✅ durch Aufgabe gewonnen
fixture-forfeit-lost = durch Aufgabe verloren
fixture-walkover-won = ✅ kampflos gewonnen
fixture-walkover-lost = kampflos verloren
fixture-annulled = zählt für keinen
fixture-struck = zählt nicht
league-how-matches =
    Du spielst einmal gegen jeden, { $count ->
        [one] eine Partie nach der anderen
       *[other] höchstens { $count } Partien zugleich
    }. Die nächste startet, sobald ihr beide frei seid. Jede ist eine normale gewertete Partie.
league-how-points = **Punkte.** Ein Sieg bringt { $win }, ein Remis { $draw }. Wer die meisten hat, holt den Titel.
league-how-ties = **Bei Gleichstand** zählen die Punkte untereinander, dann die Differenz: die Strafpunkte deiner Gegner minus deine, aus Partien, die beide ausgespielt haben. Wer dann noch gleichauf liegt, teilt sich den Platz.
league-how-forfeit = **Aufgabe.** Überlässt du eine Partie der Vertretung, ist sie verloren, egal wie sie ausgeht. Tun das beide, verlieren beide.
league-how-missing = **Funkstille.** Muss die Vertretung deinen Platz übernehmen, bekommst du einen Ping und hast { $grace } Zeit. Danach scheidest du aus.
league-how-withdrawal = **Ausstieg.** Ist weniger als die Hälfte deiner Partien entschieden, werden alle gestrichen. Sonst bleiben sie stehen, und deine Gegner gewinnen den Rest. Meister kannst du dann nicht mehr werden.
league-how-replay = **Eine abgebrochene oder annullierte Partie** wird einmal wiederholt. Beim zweiten Mal oder nach dem Ende der Liga zählt sie für keinen, und der Titel richtet sich nach der korrigierten Tabelle.
league-confirm-struck = Endgültig aus der Liga aussteigen? Weniger als die Hälfte deiner Partien ist entschieden, darum zählt dort keine davon.
league-confirm-kept = Endgültig aus der Liga aussteigen? Deine Ergebnisse bleiben stehen, die übrigen Partien gewinnen deine Gegner.
league-confirm-playing = Partien, deren Karten du gesehen hast, spielt die Vertretung zu Ende. Wertung und Schulden daraus bleiben deine.
league-barred = Eine deiner Rollen ist auf dem Server gesperrt, darum bist du aus der Liga ausgeschieden. Deine laufenden Partien gehen als normale weiter.
league-remove = Endgültig entfernen
league-confirm-off = Die ganze Liga abbrechen? Es gibt dann keinen Meister. Laufende Partien gehen als normale weiter.
stats-titles =
    🏆 { $count ->
        [one] Ligatitel am { $when }
       *[other] { $count } Ligatitel, zuletzt am { $when }
    }
no-league-gone = Diese Liga gibt es hier nicht.
no-league-over = Die Liga ist vorbei. Mit { COMMAND("league") } gründest du eine neue.
no-league-started = Die Liga läuft schon. Wer mitspielt, findet alles unter **Mein Spielplan**.
no-league-full = Die Liga ist voll: Mehr als { $most } können nicht mitspielen.
no-league-too-few = Eine Liga braucht mindestens { $fewest } Spieler.
no-league-here = In diesem Kanal gibt es schon eine Liga. Für eine zweite nimm { COMMAND("league") } in einem anderen Kanal oder mit Thread.
no-league-limit = Du leitest hier schon { $most } Ligen. Mehr geht nicht.
no-not-in-league = Du spielst in dieser Liga nicht mit.
no-league-removed = Du wurdest aus dieser Liga entfernt und kannst dich nicht wieder anmelden.
no-already-in-league = Du bist für diese Liga schon angemeldet.
no-not-missing = Die Liga wartet nicht auf dich. Es bleibt alles, wie es ist.
no-organiser-only = Das kann nur die Ligaleitung oder ein Moderator.
confirm-leave-league =
    { $fate ->
        [unopened] In der Liga gilt sie als aufgegeben.
       *[other] Kommst du nicht zurück, gilt sie in der Liga als aufgegeben.
    }
confirm-unseat-league = Damit scheidet die Person auch aus der Liga aus.
league-ping-invited = Die Liga geht in eine neue Saison. Melde dich an, wenn du wieder mitspielen willst.
league-ping-ready = Für deine Liga sind genug angemeldet. Starte sie, wann du willst.
league-ping-anyone-starts = Die Ligaleitung hat nicht gestartet, also darfst du.
league-ping-under-way = Die Liga läuft. Deine erste Partie startet, sobald ein Gegner frei ist.
league-ping-missing = ⏰ Die Vertretung musste für dich spielen. Komm rechtzeitig zurück, sonst scheidest du aus der Liga aus.
league-ping-no-room = ⏰ Du sitzt an zu vielen Tischen für deine nächste Ligapartie. Spiel rechtzeitig einen zu Ende, sonst scheidest du aus.
league-ping-dropped = Die Frist ist um, du bist aus der Liga ausgeschieden.
league-ping-removed = Deine Anmeldung zur Liga wurde gestrichen.
league-ping-opponent-out = Ein Gegner ist aus der Liga ausgestiegen. Geht eure Partie weiter, wird sie gewertet.
league-other-terms = Für eine Liga mit anderen Bedingungen gib bei { COMMAND("league") } Regeln oder Tempo an.
result-by-forfeit = 🏆 { $name } siegt durch Aufgabe
result-both-forfeit = Beide haben aufgegeben
result-forfeit-why = Für { $names } hat die Vertretung gespielt. Der Spielstand zählt, nur nicht in der Liga.
