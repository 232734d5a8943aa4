explain-aim =
    Quédate sin cartas antes que nadie. Para { $most ->
        [2] 2
       *[other] 2 a { $most }
    } jugadores.
explain-another = Otro juego
explain-play = Cómo se juega
explain-scoring = Cómo se cuenta

explain-deal =
    Se { $count ->
        [one] reparte { $count } carta
       *[other] reparten { $count } cartas
    } a cada uno. La siguiente se pone boca arriba, y el resto es el mazo.
explain-deal-usual = Se reparten 7 cartas si juegan dos, y 5 si son más. La siguiente se pone boca arriba, y el resto es el mazo.
explain-fit = En tu turno, tira una carta del mismo palo o del mismo número o figura que la de arriba.
explain-wild = { RANK($wild, "All") } son comodines: van sobre cualquier carta, y eliges el palo que sigue.
explain-drawing-free = Antes de tirar puedes robar cuantas quieras, y debes robar si ninguna sirve.
explain-drawing-until-fit = Si una carta sirve, debes tirar. Si no, robas hasta que salga una.
explain-drawing-three = Si una carta sirve, debes tirar. Si no, robas hasta que salga una; si tras tres no sale, pasas.
explain-drawing-one = En vez de tirar puedes robar una carta, y luego tirarla o pasar.
explain-empty-stock-play-on = Sin mazo, tiras si puedes, y si no, pasas. Si nadie puede tirar, la mano queda bloqueada y termina.
explain-empty-stock-end = Quien roba la última carta del mazo acaba su turno, y la mano termina.
explain-empty-stock-reshuffle = Sin mazo, se baraja el descarte, hasta { $count } veces por mano. Si nadie puede tirar ni robar, la mano termina.
explain-effect-draw = { $cards }: el siguiente roba { $count } y pierde el turno.
explain-effect-skip = { $cards }: el siguiente pierde el turno.
explain-effect-reverse = { $cards }: cambia el sentido del juego.
explain-effect-again = { $cards }: vuelves a jugar.
explain-stacking = Quien deba robar puede pasar el castigo, acumulado, con una carta del mismo número.
explain-pack = La baraja tiene { $count } cartas, desde { RANK($rank, "the") }.
explain-action-corners = Esas cartas no hacen nada si son la primera en la mesa o cierran la mano.
explain-packs-2 = Se mezclan dos barajas.
explain-packs-none = Desde { $seats } jugadores se mezclan dos barajas.
explain-partners = Cuatro juegan por parejas, y deben quedarse sin cartas los dos.

explain-values = Al terminar la mano, las cartas que te quedan suman en contra: { $values }; las demás, su número.
explain-bonus = Cerrar con { RANK($wild, "a") } te resta { $points }, o { $twice } si es de picas.
explain-resets = Con { $target } justos vuelves a 0. La partida acaba cuando alguien se pasa, y gana quien tenga menos.
explain-target = La partida acaba cuando alguien llega a { $target }. Gana quien tenga menos.
explain-rounds =
    La partida es a { $rounds ->
        [1] una mano
       *[other] { $rounds } rondas
    }. Gana quien tenga menos.
explain-collects = Quien cierra «recoge» los puntos de los demás, pero solo cuentan los puntos en contra.
explain-at-once = Se juegan hasta { $count } manos a la vez. Cada una cuenta al terminar, y va primero la que más lleva esperándote.
explain-settling = Quien pierde paga la diferencia, en unidades de diez puntos. Entre dos jugadores o dos parejas, paga además 100 puntos de premio.
explain-no-settling = No se paga nada.
