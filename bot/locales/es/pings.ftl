ping-invitation =
    { $rematch ->
        [yes] { $names } te pide la revancha: { $game }.
       *[no] { $names } te invita a jugar: { $game }.
    }
ping-new-terms = Cambiaron las condiciones. Únete de nuevo si las aceptas.
ping-called = { $names } busca con quién jugar: { $game }.
ping-expiring = Tu mesa cerrará pronto si no empieza la partida.
ping-turn = Te toca.
ping-dealt = Hay mano nueva.
ping-you-start = Sales tú.
ping-reminder = ⏰ Todavía te toca, y queda poco tiempo.
ping-away-ending =
    En esta mesa te { $days ->
        [one] queda { $days } día
       *[other] quedan { $days } días
    } de ausencia. Luego tu reloj vuelve a correr.
ping-joined =
    { $names } { $count ->
        [one] se unió
       *[other] se unieron
    } a tu mesa.
ping-declined =
    { $names } { $count ->
        [one] dijo
       *[other] dijeron
    } que no.
ping-stood-up =
    { $names } { $count ->
        [one] dejó
       *[other] dejaron
    } tu mesa.
ping-became-host = Ahora esta mesa está a tu cargo.
ping-partners-changed = Hay nuevas parejas, elegidas por { $names }.
ping-left-out = La partida empezó sin ti.
ping-started =
    Empezó tu { $source ->
        [league] partida de liga
       *[other] partida
    } con { $names }.
ping-timed-out = ⏰ Se te acabó el tiempo, y el suplente jugó por ti.
ping-left = El suplente sigue la partida por { $names }.
ping-solo-expiring = Tu partida contra la máquina cerrará pronto si no sigues jugando.
ping-open-door = Pueden unirse otros.
ping-voted-off = Propuesta de { $names }: cancelar la partida. Para aceptar, toca Mis cartas y luego Opciones.
ping-seat = Se te acabó el tiempo tres veces. El suplente juega por ti hasta que vuelvas.
ping-pause =
    Nadie juega, y la partida está en pausa. Si nadie vuelve, { $rated ->
        [yes] la termina el suplente.
       *[no] no contará.
    }
ping-finished =
    🏆 { $game }: { $count ->
        [one] gana
       *[other] ganan
    } { $names }.
ping-cancelled =
    { $count ->
        [0] La mesa se canceló.
       *[other] { $names } canceló la mesa.
    }
ping-expired = Nadie empezó la partida en una semana, y la mesa se cerró.
ping-called-off =
    { $count ->
        [0] Los jugadores acordaron cancelar la partida.
       *[other] Partida cancelada por { $names }.
    }
ping-abandoned = Nadie volvió, así que la partida no cuenta.
ping-unopened =
    Las cartas de { $names } quedaron sin mirar, así que { $source ->
        [evening] la mano no cuenta, y quien faltó descansa.
        [league] la partida no cuenta, y en la liga es un abandono.
       *[other] la partida no cuenta. No se paga nada.
    }
ping-voided = { $names } anuló tu partida, y ya no cuenta.
ping-run-voided = { $names } anuló varias partidas, y esta es la última de las tuyas. Ya no cuentan, y el historial las marca.
ping-removed =
    { $seated ->
        [yes] { $names } expulsó a alguien de tu mesa.
       *[no] { $names } te expulsó de la mesa.
    }
ping-seat-freed =
    { $names } retiró { $seated ->
        [yes] una invitación a tu mesa.
       *[no] tu invitación.
    }
ping-door-opened = { $names } abrió tu mesa a todos.
ping-door-closed = { $names } cerró tu mesa a gente nueva.
ping-unseated = { $names }, de la moderación, le dio tu lugar al suplente por el resto de la partida.
ping-moved-table = { $names } llevó la mesa a otro canal.
ping-also = También tienes { $what }.
ping-waiting = Tienes { $what }.
ping-turns =
    { $count } { $count ->
        [one] turno pendiente
       *[other] turnos pendientes
    }
ping-invitations =
    { $count } { $count ->
        [one] invitación
       *[other] invitaciones
    }
ping-results =
    { $count } { $count ->
        [one] resultado
       *[other] resultados
    }
ping-others =
    { $count } { $count ->
        [one] novedad
       *[other] novedades
    }
ping-near =
    ⏰ { $count ->
        [one] Un plazo vence { $when }.
       *[other] { $count } plazos vencen pronto, el primero { $when }.
    }
button-open = Abrir
button-end-away = Quitar Ausente
prompt-away = 🌴 Estás **Ausente**: tu reloj no corre y no te aviso de tus turnos.
quiet-hours-on = 🌙 Activé tus horas de silencio: sin avisos de { $first } a { $last }.
games-result = **Ya hay resultado**
games-news = **Hay novedades**
games-begins = **Ya empieza**
games-come-back = **Vuelve, o quedas fuera**
games-evening = Velada
games-league = Liga
ping-in-another = En otra mano: { $text }
