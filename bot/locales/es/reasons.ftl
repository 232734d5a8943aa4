hint = 💡 { $move }: { $why }
why-only-move = es tu única jugada.
why-goes-out = es tu última carta.
why-solved =
    el resto de la mano se puede calcular y, jugando bien, { $lead ->
        [ahead] le sacas { $number } { $number ->
                [one] punto
               *[other] puntos
            } a tu rival
        [behind] cedes como mucho { $number } { $number ->
                [one] punto
               *[other] puntos
            }
       *[level] queda igualada
    }.
why-chances = con este marcador gana la partida un { $number } % más de veces que { $other }.
why-rule-of-thumb = es lo habitual; el experto no tuvo tiempo de calcular.

motive-level = da casi lo mismo que { $other }.
motive-goes-out = es tu última carta.
motive-blocks-ahead = dejar { $suit } bloquea la mano, y tú tienes menos puntos.
motive-blocks = dejar { $suit } bloquea la mano.
motive-avoids-block = { $other } bloquea la mano, y tú tienes demasiados puntos.
motive-cannot-follow =
    { $table ->
        [duel] tu rival
       *[other] el siguiente
    } no tiene con qué seguir.
motive-needs-wild =
    { $table ->
        [duel] tu rival
       *[other] el siguiente
    } solo puede seguir con { RANK($wild, "a") }.
motive-starts-penalty = quien no pueda pasar el castigo roba y pierde el turno.
motive-passes-penalty = así pasas el castigo.
motive-takes-turn =
    { $table ->
        [duel] tu rival
       *[other] el siguiente
    } pierde el turno.
motive-goes-again = repites turno, y tienes una carta que sirve.
motive-sheds-wild =
    { $table ->
        [duel] tu rival
        [sides] la otra pareja
       *[other] un rival
    } solo tiene { $number ->
        [one] una carta
       *[other] { $number } cartas
    }, así que suelta { RANK($wild, "the") }.
motive-stock-ending = la mano se acaba con el mazo, así que suelta { RANK($wild, "the") } ya.
motive-only-wilds-left = solo te quedan { RANK($wild, "many") }, que sirven con cualquier palo.
motive-keeps-wild = guardas { RANK($wild, "the") } para cuando haga más falta.
motive-drew-on =
    { $table ->
        [duel] tu rival
       *[other] el siguiente
    } robó con { $suit }, así que déjale { $suit }.
motive-passed-on =
    { $table ->
        [duel] tu rival
       *[other] el siguiente
    } pasó con { $suit }, así que déjale { $suit }.
motive-partner-lacks = sigue tu pareja, que robó o pasó con { $suit }.
motive-long-suit =
    te { $number ->
        [one] queda { $number } carta normal
       *[other] quedan { $number } cartas normales
    } de { $suit } para seguir.
motive-sheds-points =
    sueltas { $number } { $number ->
        [one] punto
       *[other] puntos
    } más que con { $other }.
motive-sheds-card =
    te quitas { $number } { $number ->
        [one] punto
       *[other] puntos
    } de encima.
motive-fewer-answers = quedan menos cartas que le sigan que a { $other }.
motive-keeps-suits = conservas más palos que con { $other }.
motive-no-need-to-draw = ya tienes una que sirve, y robar solo te carga más.
motive-draws-for-wild = puede salirte { RANK($wild, "a") }: sin ver hay { $number }.
motive-works-out =
    el resto de la mano { $known ->
        [solved] sale
       *[estimated] suele salir
    } mejor que tras { $other }.
