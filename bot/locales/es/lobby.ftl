rules-differences = Reglas de la casa: { $list }

length-target = A { $target } puntos
length-rounds =
    { $rounds ->
        [1] Una sola mano
       *[other] { $rounds } rondas
    }
pace-live = 60 segundos por turno
pace-daily = 24 h por turno
pace-slow = 3 días por turno
pace-none = Sin reloj
clock-unless-solo = Sin reloj; con amigos, { $pace }
stake =
    Apuesta: { $chips } { $chips ->
        [one] ficha
       *[other] fichas
    } de juego por unidad
stake-plain = apuesta ficticia
stake-none = Sin apuesta
stake-practice = Práctica: no va a las cuentas ni a la clasificación
stake-friendly = Amistosa: no va a las cuentas ni a la clasificación
goal-target = Quédate sin cartas. Lo que sobra suma: { $target } pierde.
goal-over = Quédate sin cartas. Las que sobran suman: con más de { $target } pierdes, y con { $target } justos vuelves a 0.
goal-rounds =
    { $rounds ->
        [1] Quédate sin cartas antes que nadie. Una sola mano.
       *[other] Quédate sin cartas. Las que sobran suman: gana quien menos tenga tras { $rounds } rondas.
    }
time-at-a-sitting = Unos { $minutes } minutos.
time-either = Unos { $minutes } minutos seguidos; si no, { $longer }.
time-days =
    { $count ->
        [1] un día
       *[other] unos días
    }
time-weeks =
    { $count ->
        [1] una semana
       *[other] unas { $count } semanas
    }

lobby-days =
    { $count ->
        [one] cerca de { $count } día
       *[other] unos { $count } días
    }
lobby-follows = Si un turno se demora, las jugadas obvias se hacen solas y se juegan hasta cinco manos a la vez. Cada una cuenta al terminar.
lobby-assists = A quien no está se le hacen las jugadas obvias.
lobby-seats = **Jugadores** ({ $count } de { $most })
lobby-free =
    { $count ->
        [0] llena
        [one] { $count } lugar libre
       *[other] { $count } lugares libres
    }
lobby-asked = { $names }: falta tocar **Unirme** para aceptar.
lobby-declined = Rechazaste la invitación.
lobby-one-more = Una baraja no alcanza para dar { $cards } a { $seats } jugadores. Con { $enough } se usa otra más.
lobby-closes = cierra { $when }
lobby-partner = Elige tu pareja
lobby-left = Dejaste tu lugar. Si cambias de idea, la mesa está en { $channel }.
lobby-opened = Tu mesa está en { $channel }.
lobby-not-all-joined =
    { $names } aún no { $count ->
        [one] ha tocado
       *[other] han tocado
    } **Unirme**.
lobby-host-decides = El anfitrión puede empezar sin esperar. Si no aparece, tú también podrás { $when }.
seat-host = anfitrión
sides = { $first } contra { $second }

computer-levels = ¿A qué nivel juega la máquina?
computer-none = No hay ninguna máquina en la mesa.
computer-remove = Quitar esta máquina
computer-without = Sin máquina, la partida es puntuable. { $stake }.
computer-without-friendly = Sin máquina, la partida es amistosa.

terms-title = Ajustes de la mesa
terms-ask-again = Tras un cambio, los demás tienen que unirse de nuevo.
terms-start-from = Elige un juego
stake-title = Apuesta
stake-question = Fichas de juego por unidad (0 a { $most })

option-cards =
    { $count } { $count ->
        [one] carta
       *[other] cartas
    } cada uno
option-cards-none = 5 cartas; 7 si son dos
option-at-once =
    { $count ->
        [1] Una mano a la vez
       *[other] { $count } manos a la vez
    }
option-at-once-grows = Hasta 5 manos a la vez
option-drawing-free = Robar sin límite
option-drawing-until-fit = Robar hasta poder
option-drawing-three = Robar hasta tres
option-drawing-one = Robar una sola
option-empty-stock-play-on = Sin mazo: se sigue
option-empty-stock-end = Sin mazo: fin de mano
option-empty-stock-reshuffle = Sin mazo: se baraja
option-packs-none =
    { $seats ->
        [5] Dos barajas desde cinco
       *[6] Dos barajas desde seis
    }
option-packs-1 = Una baraja
option-packs-2 = Dos barajas, hasta diez
option-pack = Baraja de { $count }
option-wild = Comodín: { RANK($wild, "the") }
option-stacking-true = Los robos se acumulan
option-stacking-false = Robos sin acumular
option-actions-none = Sin cartas especiales
option-partners-true = Cuatro, por parejas
option-partners-false = Sin parejas
effect-draw = el siguiente roba { $count }
effect-skip = salta al siguiente
effect-reverse = cambia el sentido
effect-again = repites turno
effect-none = sin efecto
effect-as-rank = como las demás
effect-choose-card = Dar efecto a una carta
effect-whole-rank = { RANK($rank, "All") }
effect-one-card = Solo { $card }
effect-rank = { RANK($rank, "Many") }
explain-rank = { RANK($rank, "many") }

closed-cancelled = Esta mesa se canceló.
closed-expired = Nadie empezó la partida en una semana, y la mesa se cerró.
closed-called-off =
    { $count ->
        [0] Esta partida se canceló.
       *[other] Partida cancelada por { $names }.
    } No se paga nada.
closed-abandoned = Nadie volvió, así que la partida no cuenta. No se paga nada.
closed-unopened = Las cartas de { $names } quedaron sin mirar, así que la partida no cuenta. No se paga nada.
competition-posted = La inscripción está en { $channel }.
lobby-changed = **Cambió:** { $changes }
lobby-new-sides = Las parejas
lobby-if-fewer = Si son menos, cada uno juega por su cuenta.
lobby-not-the-same = Esta revancha ya no es la misma mesa. Léela y toca **Unirme**.
lobby-join-again = Las condiciones cambiaron desde que te uniste. Para aceptarlas, toca **Unirme**.
no-loses-cards = Eso reemplazaría tus cartas especiales, que son:
button-switch-game = Cambiar juego
lobby-new-actions = Las cartas especiales
button-save-rules = Guardar estas reglas
lobby-saved = Guardadas. Ahora cualquiera aquí puede poner **{ $name }** como reglas en { COMMAND("eights") }.

choice-rules-eights = Ocho loco: 2–4
choice-rules-switch = Switch: jota loca, 2–4
choice-rules-french = Ocho francés: 2–7
choice-rules-party = Fiesta: con +2, 2–10
choice-rules-maumau = Mau-Mau: alemán, 2–9
choice-rules-huit = Ocho americano: 2–10
choice-rules-101 = 101: ruso, 2–10
