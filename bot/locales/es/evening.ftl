choice-evening-eights = Ocho loco: mesas de hasta 4
choice-evening-switch = Switch: mesas de hasta 4
choice-evening-french = Ocho francés: mesas de hasta 7
choice-evening-party = Fiesta: mesas de hasta 10
choice-evening-maumau = Mau-Mau: mesas de hasta 9
choice-evening-huit = Ocho americano: mesas de hasta 10
choice-evening-101 = 101: mesas de hasta 10
button-come-in = Yo juego
button-sit-out = Descanso
button-end-evening = Cerrar la velada
evening-title = Velada
evening-terms = Una mano tras otra, a 60 segundos por turno. Entra y sal cuando quieras. Sin apuestas.
evening-scoring = En cada mano: { $best } puntos al primero, 0 al último, y los demás escalonados.
evening-who = **Juegan** ({ $count } de { $most })
evening-ready = Cualquiera que juegue puede empezar
evening-needs-two = Hacen falta dos para empezar
evening-count-in = { $count } en juego
evening-tables =
    { $count } { $count ->
        [one] mesa
       *[other] mesas
    } jugando
evening-next-deal = próxima mano { $when }
evening-too-few = Falta gente. Si no hay dos, la velada termina { $when }.
evening-last-hands = Son las últimas manos. Después viene el podio.
evening-sitting-out = descansa
evening-more = y { $count } más
evening-hands =
    { $count } { $count ->
        [one] mano
       *[other] manos
    }
evening-players =
    { $count } { $count ->
        [one] jugador
       *[other] jugadores
    }
evening-winners =
    🏆 { $names } { $count ->
        [one] gana
       *[other] ganan
    } la velada
evening-shared = 🏆 { $count } empatan en el primer puesto
evening-no-hands = Esta velada terminó sin ninguna mano que contar.
evening-not-held = Esta velada no se hizo.
evening-standing = En esta velada: { $points } · puesto { $rank } de { $players }
evening-you-wait = Ya estás dentro. Si empieza en menos de cinco minutos, tus cartas saldrán aquí. Si tarda más, te pregunto antes.
evening-you-next = Entras en la próxima mano. Tus cartas saldrán aquí.
evening-you-out = No estás jugando. Toca **Yo juego** para entrar en la próxima mano.
evening-you-timed-out = Se te acabó el tiempo dos veces, así que descansas. Toca **Yo juego** para seguir.
evening-no-more = En esta velada ya no se reparte más.
evening-out-after-hand = Descansas después de esta mano. Para parar ya, déjala en **Opciones**.
evening-confirm-end = ¿Cerrar la velada para todos? Se terminan las manos en juego y luego sale el podio.
evening-ended = La velada terminó.
evening-is-off = La velada se canceló.
evening-skipped = Esta semana no hay velada.
confirm-leave-evening = También descansas en las próximas manos.
no-evening-over = En esa velada ya no se reparte. Cuando salga su podio, abre otra con { COMMAND("evening") }.
no-evening-full = La velada está llena: juegan { $most }. Prueba cuando alguien descanse.
no-hosting-evening = Ya tienes una velada abierta, en { $channel }.
no-come-in-first = Primero toca **Yo juego**.
no-too-few-in = Hacen falta dos. Espera a que alguien toque **Yo juego**.
no-evening-host-only = Solo el anfitrión o un moderador puede cerrar la velada. Para dejar de jugar, toca **Descanso**.
no-evening-table = Eso no se hace en las mesas de una velada, que duran una sola mano.
no-evening-removed = Un moderador te sacó de esta velada.
evening-sat-out = Se te acabó el tiempo dos veces, así que descansas hasta que vuelvas.
evening-no-room = Estás en demasiadas mesas, así que descansas. Termina una y vuelve a entrar.
evening-under-way = La velada ya empezó.
evening-on-podium = 🏆 Estás en el podio de la velada.
evening-voided =
    { $count } { $count ->
        [one] mano anulada
       *[other] manos anuladas
    }
evening-corrected = Un moderador anuló una mano, y eso cambió el podio de la velada.
button-coming = Voy
button-not-coming = No puedo
button-skip-week = Esta semana no
button-call-off-evening = Cancelarla
button-stop-repeating = No repetirla más
evening-weekly = cada semana
evening-last-chance = Si esta vez tampoco se juega, deja de repetirse.
evening-coming = **Van** ({ $count })
evening-expected = Se espera a { $names }
evening-starts-itself = Empieza en cuanto haya dos
evening-first-deal = Primera mano { $when }
evening-begins = Empieza la velada. Toca «Yo juego» para recibir cartas.
evening-you-come =
    Nos vemos el { $when }. { $told ->
        [yes] Te aviso cuando empiece.
       *[no] Por tus ajustes de avisos o tus horas de silencio, no podré avisarte.
    }
evening-you-do-not-come = No estás en la lista del { $when }. Aun así puedes sumarte cuando empiece.
evening-confirm-off = ¿Cancelar esta velada? Avisaré a quienes iban.
evening-comes-again = Vuelve la semana que viene, salvo que dejes de repetirla.
evening-in-utc = No tienes zona horaria, así que usé UTC. Si la hora de arriba está mal, toca **Cambiar hora**.
no-in-other-evening = Estás en la otra velada de este canal. Primero toca **Descanso** allí.
no-week-over = Esa semana ya pasó. Para parar las siguientes, toca **Cancelarla** en el mensaje de la próxima.
no-too-many-planned = Una persona puede programar { $mine } veladas, y un servidor { $most }. Cancela una primero.
button-plan-evening = Programar velada
button-move-evening = Cambiar hora
button-confirm-plan = Confirmar
button-every-week = Voy siempre
button-not-every-week = No siempre
button-begin-now = Empezar ya
plan-by-menus = Elegir día y hora en una lista
plan-guess = Quizá { $when } (luego confirmas)
plan-hour = Hora: { $time }
plan-minutes = Minutos: { $minutes }
plan-zone = Zona horaria: { $zone }
plan-weekly = Repetir cada semana
plan-out-of-reach = Elige un momento dentro del próximo mes.
plan-is-private = Nadie la ve hasta que confirmes.
plan-will-tell =
    { $weekly ->
        [yes] Las próximas semanas cambian también. Avisaré de la nueva hora a quienes van.
       *[no] Avisaré de la nueva hora a quienes van.
    }
evening-moved = La velada pasa al { $when }.
evening-soon = Aquí ya hay una velada programada. Empieza { $when }.
evening-begins-now = Ya empieza. Toca **Yo juego** en su mensaje.
evening-off-by = { $name } canceló esta velada.
evening-skipped-by = { $name } canceló la de esta semana.
evening-missed = El { $when } estuve fuera de servicio, y esa velada no se hizo.
evening-still-there = Ya se va a repartir. Toca «Yo juego» si sigues ahí.
evening-you-are-asked = Toca **Yo juego** para recibir cartas.
evening-you-are-regular = Estás en la lista de todas las semanas.
no-planned-already = Aquí ya hay una velada a esa hora.
no-time-out-of-reach = Esa hora ya pasó, o falta más de un mes.
no-evening-host-moves = Solo el anfitrión o un moderador puede cambiar la hora.
no-evening-begun = Esa velada ya empezó.
evening-see-below = Tu último mensaje de esta velada está más abajo.
