button-players = Jugadores
button-cancel-confirm = Cancelar la mesa
button-unseat = Ceder el lugar
lobby-by-invitation = con invitación
lobby-starts-itself =
    Empieza cuando { $count ->
        [1] se una
       *[other] se unan
    } { $names }.
lobby-nobody-expected = No se espera a nadie más. El anfitrión puede abrir la mesa a todos en **Ajustes**.
door-open = Abierta a todos
door-removing = Quien sea expulsado no podrá volver a esta mesa. Desinvitar solo libera el lugar.
door-nobody-else = No hay nadie más en la mesa.
seat-unseated = fuera; juega el suplente
confirm-cancel =
    ¿Cancelar esta mesa? { $names } ya { $count ->
        [one] se unió
       *[other] se unieron
    }.
unseat-choose = Sustituir a alguien
confirm-unseat =
    ¿Darle el lugar de { $name } al suplente, como moderador? { $fate ->
        [unopened] No ha visto sus cartas, así que la partida no cuenta.
        [called-off] No podrá recuperarlo.
       *[other] No podrá recuperarlo, y el resultado seguirá siendo suyo.
    }
unseat-done = El suplente juega por { $name } hasta el final de la partida.
confirm-move = ¿Traer aquí la mesa { $id }, que está en { $channel }? Los avisos de todos vendrán con ella.
move-done = La mesa { $id } ya está aquí.
setup-barred = **Rol vetado**
setup-barred-how = Quien lo tenga no puede empezar nada ni unirse a nada. Sus partidas en curso siguen.
setup-nobody-barred = Nadie está vetado
games-open = Mesas abiertas
games-invited = **Te invitaron**
games-asked-again = **Hay nuevas condiciones**
games-stand-in = El suplente juega por ti
games-away =
    { $days ->
        [one] queda { $days } día
       *[other] quedan { $days } días
    } de ausencia
no-door-closed = Esta mesa es solo con invitación. Pídele al anfitrión que la abra, o abre la tuya con { COMMAND("eights") }.
no-removed = Te expulsaron de esta mesa, así que no puedes volver.
no-unseated = Un moderador le dio tu lugar al suplente por el resto de la partida. El resultado sigue siendo tuyo.
no-last-player = No quedaría nadie jugando. Usa mejor **Cancelar partida**.
no-barred = Uno de tus roles tiene vetado jugar en ese servidor. Habla con sus moderadores.
no-barred-guest = No se puede invitar a { $name }: uno de sus roles tiene vetado jugar aquí.
no-barring-everyone = Así quedarían vetados todos. Elige otro rol.
no-not-a-member = Ya no estás en ese servidor.
no-roles-unknown = Discord no me dio tus roles en ese servidor. Prueba otra vez, o hazlo desde el servidor.
no-hidden-place = Este canal no es visible para { $names }, así que la mesa se queda donde está.
door-remove = Expulsar a { $name }
door-free-seat = Desinvitar a { $name }
confirm-repost = La mesa { $id } ya está en este canal. ¿La publico de nuevo abajo?
no-hidden-from-guest = { $name } no ve este canal, y no le llegaría la invitación. Abre la mesa en otro.
lobby-ready = Cualquiera en la mesa puede empezar.
