button-learn = In einer Runde lernen
coach-first = Werde als Erster alle Karten los. Bediene die Farbe der obersten Karte: Tipp auf { $card }.
coach-suit = Bediene mit { $card }. Hohe zuerst: Was übrig bleibt, zählt gegen dich.
coach-rank = Der gleiche Wert passt auch und wechselt die Farbe: Tipp auf { $card }.
coach-draw = Auf { $top } passt nichts, also zieh, bis etwas passt.
coach-eight = Die Acht ist die Wunschkarte und passt immer: Tipp auf { $card }.
coach-name-suit = Jetzt wünsch dir eine Farbe. Nimm die, von der du am meisten hast.
coach-go-out = Deine letzte Karte! Tipp auf { $card } und gewinne.
lesson-won = 🏆 Du bist zuerst fertig
lesson-over = Das war die Runde
lesson-charged = Übrige Karten sind Strafpunkte:
lesson-values = Eine Acht kostet 50, ein Bild 10, ein Ass 1, der Rest seine Zahl.
lesson-for-real = In einer echten Partie verliert, wer 100 erreicht. Mehr musst du nicht wissen.
lesson-replaced = Du hast die Übungsrunde neu angefangen.
welcome-title = Crazy Eights
welcome-what = Wie Mau-Mau: Farbe oder Wert bedienen und zuerst fertig werden. Live, oder ein Zug, wenn du eine Minute hast.
welcome-commands = { COMMAND("eights") } macht einen Tisch auf, { COMMAND("games") } zeigt deine, { COMMAND("rules") } erklärt sieben Spiele.
button-play-friends = Mit Freunden spielen
button-play-computer = Gegen den Computer
button-listen = Ruf mich an Tische
button-stop-listening = Nicht mehr rufen
listen-on = Ich pinge dich an, wenn hier jemand Mitspieler sucht, höchstens einmal in { $hours } Stunden.
listen-no-pings = Schalte dafür in { COMMAND("preferences") } Pings an und **Urlaub** aus.
listen-off = Auf diesem Server wirst du nicht mehr an Tische gerufen.
prefer-listen =
    { "" }**Offene Tische**
    -# Ein Ping, wenn auf diesem Server jemand Mitspieler sucht.
button-call-players = Leute suchen
call-made =
    Ich habe { $count } { $count ->
        [one] Person gerufen, die das wollte
       *[other] Leute gerufen, die das wollten
    }.
no-nobody-to-call = Gerade kann ich niemanden rufen. Wer gerufen werden will, sagt das in { COMMAND("help") }. Bis dahin: **Computer dazu**.
no-cannot-call = Leute suchen geht einmal pro Tisch, solange der Gastgeber allein und der Tisch für alle offen ist.
welcome-evenings = Für viele: { COMMAND("evening") } gibt live Runde um Runde, jetzt oder jede Woche.
welcome-language = Sprache des Servers
welcome-language-set = Öffentliche Nachrichten sind hier jetzt auf Deutsch. Ändern lässt sich das in { COMMAND("setup") }.
welcome-language-theirs = Die Sprache des Servers wählt ein Admin. Deine eigene stellst du in { COMMAND("preferences") } ein.
