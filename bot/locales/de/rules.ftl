explain-aim =
    Werde vor den anderen alle Karten los. Für { $most ->
        [2] 2
       *[other] 2 bis { $most }
    } Spieler.
explain-another = Ein anderes Spiel
explain-play = So wird gespielt
explain-scoring = So wird gezählt

explain-deal =
    Jeder bekommt { $count } { $count ->
        [one] Karte
       *[other] Karten
    }. Die nächste wird aufgedeckt, der Rest ist der Stapel.
explain-deal-usual = Zu zweit bekommt jeder 7 Karten, sonst 5. Die nächste wird aufgedeckt, der Rest ist der Stapel.
explain-fit = Bist du dran, leg eine Karte mit der Farbe oder dem Wert der obersten.
explain-wild = { RANK($wild, "many") } sind Wunschkarten: Sie passen auf alles, und du wünschst dir eine Farbe.
explain-drawing-free = Vor dem Legen darfst du ziehen, so oft du willst. Passt nichts, musst du.
explain-drawing-until-fit = Passt eine Karte, musst du legen. Sonst ziehst du, bis eine passt.
explain-drawing-three = Passt eine Karte, musst du legen. Sonst ziehst du, bis eine passt, aber höchstens drei.
explain-drawing-one = Statt zu legen darfst du eine Karte ziehen, und dann diese legen oder passen.
explain-empty-stock-play-on = Ist der Stapel leer, legst du, wenn du kannst, und passt sonst. Kann niemand legen, endet die Runde.
explain-empty-stock-end = Wer die letzte Karte vom Stapel zieht, spielt seinen Zug fertig. Dann endet die Runde.
explain-empty-stock-reshuffle = Ist der Stapel leer, wird die Ablage gemischt, bis zu { $count }-mal pro Runde. Kann niemand legen oder ziehen, endet die Runde.
explain-effect-draw = { $cards }: Der Nächste zieht { $count } und setzt aus.
explain-effect-skip = { $cards }: Der Nächste setzt aus.
explain-effect-reverse = { $cards }: Die Richtung wechselt.
explain-effect-again = { $cards }: Du bist noch mal dran.
explain-stacking = Wer ziehen müsste, kann mit einer Karte desselben Werts verlängern. Dann zieht der Nächste alles.
explain-pack = Das Blatt hat { $count } Karten, die kleinsten sind die { RANK($rank, "many") }.
explain-action-corners = Als erste aufgedeckte oder als letzte Karte der Runde wirkt so eine Karte nicht.
explain-packs-2 = Zwei Blätter werden zusammengemischt.
explain-packs-none = Ab { $seats } Spielern werden zwei Blätter zusammengemischt.
explain-partners = Vier spielen in zwei Teams, und beide Partner müssen fertig werden.

explain-values = Am Ende der Runde geben deine restlichen Karten Strafpunkte: { $values }; die anderen ihre Zahl.
explain-bonus = Wer mit { RANK($wild, "dat") } ausmacht, bekommt { $points } abgezogen, in Pik { $twice }.
explain-resets = Genau { $target } fällt zurück auf 0. Liegt jemand darüber, ist die Partie aus, und die wenigsten Punkte gewinnen.
explain-target = Erreicht jemand { $target }, ist die Partie aus. Die wenigsten Punkte gewinnen.
explain-rounds =
    Die Partie geht über { $rounds ->
        [1] eine Runde
       *[other] { $rounds } Runden
    }. Die wenigsten Punkte gewinnen.
explain-collects = Wer ausmacht, „kassiert“ die Punkte der anderen. Es zählen aber nur die Strafpunkte.
explain-at-once = Bis zu { $count } Runden laufen zugleich. Jede zählt, sobald sie endet, und zuerst kommt die, die am längsten auf dich wartet.
explain-settling = Wer verliert, zahlt die Differenz, in Einheiten zu zehn Punkten. Zu zweit oder in Teams kommen 100 Punkte für den Sieg dazu.
explain-no-settling = Gezahlt wird nichts.
