hint = 💡 { $move }: { $why }
why-only-move = Etwas anderes geht nicht.
why-goes-out = Das ist deine letzte Karte.
why-solved =
    Der Rest der Runde lässt sich ausrechnen. Bei bestem Spiel { $lead ->
        [ahead] machst du { $number } { $number ->
                [one] Punkt
               *[other] Punkte
            } gut
        [behind] verlierst du höchstens { $number } { $number ->
                [one] Punkt
               *[other] Punkte
            }
       *[level] geht sie gleich aus
    }.
why-chances = Bei diesem Stand gewinnst du damit etwa { $number } % öfter als mit { $other }.
why-rule-of-thumb = Eine Faustregel; der Profi hatte keine Zeit zum Rechnen.

motive-level = Das ist etwa so gut wie { $other }.
motive-goes-out = Das ist deine letzte Karte.
motive-blocks-ahead = Auf { $suit } kann niemand legen, und du hast weniger auf der Hand.
motive-blocks = Auf { $suit } kann niemand mehr legen.
motive-avoids-block = { $other } blockiert die Runde, und du hast zu viel auf der Hand.
motive-cannot-follow =
    { $table ->
        [duel] Dein Gegner
       *[other] Der Nächste
    } hat nichts, was darauf passt.
motive-needs-wild =
    { $table ->
        [duel] Dein Gegner
       *[other] Der Nächste
    } kann darauf nur { RANK($wild, "acc") } legen.
motive-starts-penalty = Wer nicht verlängern kann, zieht und setzt aus.
motive-passes-penalty = Damit gibst du die Strafe weiter.
motive-takes-turn =
    { $table ->
        [duel] Dein Gegner
       *[other] Der Nächste
    } muss aussetzen.
motive-goes-again = Du darfst noch mal und hast eine Karte, die passt.
motive-sheds-wild =
    { $table ->
        [duel] Dein Gegner
        [sides] Das andere Team
       *[other] Ein Gegner
    } hat nur noch { $number ->
        [one] eine Karte
       *[other] { $number } Karten
    }, also leg { RANK($wild, "the") } ab.
motive-stock-ending = Mit dem Stapel endet die Runde, also leg { RANK($wild, "the") } jetzt ab.
motive-only-wilds-left = Danach hast du nur noch { RANK($wild, "many") }, und die passen immer.
motive-keeps-wild = So hebst du dir { RANK($wild, "the") } für später auf.
motive-drew-on =
    { $table ->
        [duel] Dein Gegner
       *[other] Der Nächste
    } musste bei { $suit } ziehen, also bleib bei { $suit }.
motive-passed-on =
    { $table ->
        [duel] Dein Gegner
       *[other] Der Nächste
    } hat bei { $suit } gepasst, also bleib bei { $suit }.
motive-partner-lacks = Nach dir kommt dein Partner, und der hat bei { $suit } gezogen oder gepasst.
motive-long-suit =
    Du hast in { $suit } noch { $number } normale { $number ->
        [one] Karte
       *[other] Karten
    } zum Nachlegen.
motive-sheds-points =
    Damit wirst du { $number } { $number ->
        [one] Punkt
       *[other] Punkte
    } mehr los als mit { $other }.
motive-sheds-card =
    Damit wirst du { $number } { $number ->
        [one] Punkt
       *[other] Punkte
    } los.
motive-fewer-answers = Darauf passen weniger der übrigen Karten als auf { $other }.
motive-keeps-suits = So behältst du mehr Farben als mit { $other }.
motive-no-need-to-draw = Eine Karte passt, und Ziehen macht deine Hand nur größer.
motive-draws-for-wild = Vielleicht ziehst du { RANK($wild, "acc") }; noch nicht gesehen: { $number }.
motive-works-out =
    Der Rest der Runde läuft { $known ->
        [solved] dann
       *[estimated] meist
    } besser als nach { $other }.
