title-hand = Mano { $number }
title-round = Ronda { $number } de { $rounds }
hand-your-turn = Te toca
hand-dealt = Ya tienes cartas.
hand-name-a-suit = { $card } Elige palo
hand-reacted = Enviaste { $emoji }

cut = El corte: { $cards }.
cut-again = Empate, otro corte: { $cards }.
cut-dealer = Reparte { $name }.

turn-of =
    { $count ->
        [1] Juega
       *[other] Juegan
    } { $names }
turn-thinking = { $name } está pensando…
turn-paused = En pausa
paused-until =
    Nadie juega. { $rated ->
        [yes] El suplente termina la partida
       *[no] La partida se anula
    } { $when }.
clock = vence { $when }
play-by = hasta el { $when }

pile-top = Arriba: { $card }
pile-named = palo pedido: { $suit }
pile-stock = mazo: { $count }
pile-reversed = al revés
pile-penalty = { $count } por robar

seat-cards =
    { $count ->
        [0] sin cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }
seat-total =
    { $shown } { $total ->
        [one] punto
       *[other] puntos
    } en contra
target-loses = { $target } pierde
target-over-loses = más de { $target } pierde
fewest-wins = menos es mejor
seat-absent = juega el suplente
seat-left = se fue; juega el suplente
seat-away = ausente; reloj parado
seat-timed-out = sin tiempo; jugó el suplente

story-play = tiró { $card }
story-wild = tiró { $card } y pidió { $suit }
story-draw = robó { $count }
story-draw-seen = robó { $cards }
story-penalty = robó { $count } y perdió el turno
story-penalty-seen = robó { $cards } y perdió el turno
story-pass = pasó
story-skip = perdió el turno
story-reverse = cambió el sentido
story-again = repitió turno
story-reshuffle = barajó el descarte
story-out = cerró
story-obvious = *(jugada automática)*
story-planned = *(como planeaste)*
story-stand-in = *(suplente)*
news-hands =
    { $count ->
        [1] una mano
       *[other] { $count } manos
    }
news-rounds =
    { $count ->
        [1] la ronda
       *[other] las rondas
    } { $numbers }
news-you-won = 🎉 Ganaste { $hands }
news-won =
    { $names } { $count ->
        [1] ganó
       *[other] ganaron
    } { $hands }
news-nobody-won = Nadie ganó { $hands }
news-you-caught = 💥 ¡Te quedaste con { RANK($wild, "a") }!
news-caught = 💥 ¡{ $names }, con { RANK($wild, "a") } en mano!
news-you-lead = 📈 ¡Ahora vas ganando!
news-lead =
    📈 ¡Ahora { $count ->
        [one] va
       *[other] van
    } ganando { $names }!
news-last-card = { $what }: ¡última carta!
news-reset = 🎯 { $names }: { $target } justos, ¡vuelta a 0!
news-bonus = { $names } { $points }, por cerrar con { RANK($wild, "a") }.
news-obvious = Jugué por ti: { $cards }
news-planned = Como planeaste: { $cards }
news-stand-in = ⏰ El suplente jugó por ti: { $cards }
news-you-drew = Robaste { $cards }
news-you-drew-many = Robaste { $count } cartas
news-you-passed = Pasaste
news-you-missed = Perdiste un turno
news-moved-on = Tiraste { $card }. Otra mano:
onward-none = ✅ Todo al día
onward-elsewhere =
    Aquí, todo al día. En otro lado te { $count ->
        [one] espera { $count } mesa
       *[other] esperan { $count } mesas
    }.
onward-next = Otra mesa: { $names }
onward-waiting =
    { $count } { $count ->
        [one] mesa te espera
       *[other] mesas te esperan
    }

prompt-what-fits = Mismo palo o número, o { RANK($wild, "a") }.
prompt-draw = Ninguna sirve.
prompt-several = Se juegan varias manos a la vez. Abajo, tus cartas y las suyas en cada una.
prompt-play-or-pass = Tira la carta que robaste, o pasa.
prompt-penalty =
    Tira { RANK($rank, "a") } para pasar el castigo, o roba { $count } { $count ->
        [one] carta
       *[other] cartas
    }.
prompt-take =
    Sin { RANK($rank, "a") } no puedes pasar el castigo: roba { $count } { $count ->
        [one] carta
       *[other] cartas
    }.
prompt-take-plain = Ninguna carta tuya pasa el castigo: roba { $count }.
prompt-suit = -# Entre paréntesis, tus cartas normales.
prompt-out = Ya cerraste. Tu pareja sigue jugando.
prompt-stand-in =
    El suplente juega por ti{ $rated ->
        [yes] . El resultado sigue siendo tuyo.
       *[no] .
    }
plan = Tu plan: { $cards }
plan-how = Toca tus cartas en el orden en que las tirarías.
plan-terms = En tu próximo turno se tira la primera que sirva; si ninguna sirve, el plan caduca. Los comodines no se planean.
obvious-made = Sin ti, hago las jugadas obvias.
obvious-off = Tus mesas esperarán cada jugada tuya. Eso se cambia en { COMMAND("preferences") }.

offer-off =
    Votos para cancelar: { $agreed } de { $players }{ $mine ->
        [yes] , con el tuyo.
       *[no] . Para votar, toca **Opciones**.
    }

result-out =
    { "" }**{ $title }:** { $count ->
        [one] cerró
       *[other] cerraron
    } { $names }.
result-collected = Recoge { $points }.
result-blocked = **{ $title }:** bloqueada, nadie puede tirar.
result-stock = **{ $title }:** se acabó el mazo.
result-winners =
    🏆 { $count ->
        [one] Gana
       *[other] Ganan
    } { $names }
result-by = { $won }, { $low } a { $high }
result-leads = { $one } le va ganando { $score } a { $other }.
result-level = { $one } empata { $score } con { $other }.
result-still-leads = { $one } aún le gana { $score } a { $other }.
result-dropped =
    { $count } { $count ->
        [one] mano quedó
       *[other] manos quedaron
    } sin terminar.
result-stood-in = El suplente terminó por { $names }.
result-ratings = Elo: { $ratings }
result-head-to-head = Cara a cara: { $scores }
sheet-collected = Entre paréntesis, lo recogido al cerrar. No cuenta en el total.
sheet-totals = Total de puntos en contra
sheet-reset = { $charge }, { $target } justos: vuelta a 0
sheet-read = Releer una mano
played-unseen = { $count } sin ver
played-reshuffled = Solo figuran las cartas tiradas desde la última vez que se barajó.
played-buried = Salió al repartir y volvió al mazo: { $cards }.

payment =
    { $payer } paga { $units } { $units ->
        [one] unidad
       *[other] unidades
    } a { $payee }
payment-net = { $name }: redondeado a { $rounded }, unidades { $units }
payments-net-how = Se redondea cada total, y cada dos jugadores saldan su diferencia. En total:
payments-none = No se paga nada.
sum-two = { $high } − { $low } = { $difference }, redondeado a { $rounded }. Con { $bonus } por ganar, son { $points } puntos.
sum-partners = { $high } y { $low }, redondeados: { $more } − { $less }. Con { $bonus } por ganar, son { $points } puntos.
sum-pair = { $high } y { $low }, redondeados: { $more } − { $less } = { $points } puntos

games-title =
    { $count ->
        [0] Tus mesas
        [one] Tus mesas: { $count } te espera
       *[other] Tus mesas: { $count } te esperan
    }
games-your-turn = **Te toca**
games-playing = Les toca a otros
games-paused = En pausa
games-lobby = Sin empezar
games-unreachable = el bot no puede escribir en su canal

confirm-leave = ¿Dejar esta partida?
fate-goes-on =
    El suplente juega por ti{ $rated ->
        [yes] , y el resultado sigue siendo tuyo.
       *[no] . No hay nada en juego, así que los demás pueden decidir sin ti.
    }
fate-paused =
    No jugaría nadie, así que queda en pausa. Si nadie vuelve, { $rated ->
        [yes] el suplente la termina { $when }, y el resultado cuenta.
       *[no] se anula { $when }.
    }
fate-played-out = No jugaría nadie, así que el suplente la termina ahora, y el resultado cuenta.
fate-abandoned = No quedaría nadie, así que termina ahora sin resultado.
fate-called-off = Los demás votaron por cancelarla, así que termina ahora sin resultado.
fate-unopened = No has visto tus cartas, así que no cuenta y no se paga nada.
confirm-off =
    ¿Votar por cancelar la partida? Cuando voten { $rated ->
        [yes] todos, incluso los que se fueron,
       *[no] todos los que juegan,
    } termina y no se paga nada.
confirm-off-last = ¿Cancelar la partida? No faltan más votos: termina ahora y no se paga nada.
confirm-off-moderator = ¿Cancelar la partida como moderador? Termina ahora y no se paga nada.
result-column-total = total
result-column-units = unidades
result-column-rating = Elo
games-vote = **Hay una votación**
vote-lapsed = Tu voto caducó.
vote-lasts = Tu voto caduca si juegas o termina una mano.
table-face-down = Aquí las cartas quedan boca abajo hasta que todos miren las suyas.
hand-cards-left = Cartas: { $hands }
news-plan-lapsed = Un plan caducó: ninguna carta servía.
end-you-out = 🎉 Cerraste con { $card }
end-out =
    { $names } { $count ->
        [1] cerró
       *[other] cerraron
    } con { $card }
end-blocked = Nadie podía tirar
end-stock = Se acabó el mazo
end-you-charged = Sumas **{ $points }** en contra
end-charged = { $name } suma **{ $points }** en contra
end-earlier =
    { $count } { $count ->
        [one] mano
       *[other] manos
    } más en **Opciones**, **Puntos**.
plan-turn-has-come = Ya te toca.
plan-overtaken = La partida ya avanzó.
result-hands =
    { $count } manos jugadas{ $dropped ->
        [0] .
       *[other] , { $dropped } sin terminar.
    }
end-we-out = 🎉 Cierre con { $card }, junto a { $partner }
result-before = Antes: { $charges }
sum-units = Cada diez puntos son una unidad.
