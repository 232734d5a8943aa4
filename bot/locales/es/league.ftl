button-my-fixtures = Mi calendario
button-standings = Tabla
button-league-how = Cómo funciona
button-league-leave = Dejar la liga
button-league-off = Cancelar la liga
button-league-here = Traer la liga aquí
button-next-season = Otra temporada
league-title = Liga
league-season = Temporada { $number }
league-sign-up = Inscripción
league-intro = Todos contra todos, una vez, en partidas puntuables que empiezan solas, de dos en dos.
league-intro-live = Todos contra todos, una vez, en partidas puntuables que empiezan solas, una tras otra.
league-estimate = Con { $players } jugadores, { $time }.
league-minutes = unos { $count } minutos
league-hours = unas { $count } horas
league-weeks = unas { $count } semanas
league-grace-days = { $count } días
league-grace-minutes = { $count } minutos
league-needs = { $name } la empieza cuando haya al menos { $fewest } inscritos.
league-organiser-starts = La empieza { $name }. Si no, cualquier inscrito podrá hacerlo { $when }.
league-anyone-starts = Cualquier inscrito puede empezarla.
league-cancelled = Esta liga se canceló antes de empezar.
league-expired = Nadie empezó esta liga a tiempo, y la inscripción se cerró.
league-called-off = Esta liga se canceló, sin campeón. Las partidas en curso siguen como partidas normales.
league-progress =
    { $decided } de { $matches } { $matches ->
        [one] partida decidida
       *[other] partidas decididas
    } · { $playing } en juego
league-server-full = El servidor llegó a su límite de mesas. Las próximas partidas empiezan cuando haya lugar.
league-champion =
    🏆 { $names } { $count ->
        [one] gana la liga
       *[other] comparten el título
    }
league-no-champion = Terminó sin campeón: ninguno de los que quedan sumó puntos.
league-corrected = Corregida, porque un moderador anuló una partida.
league-points =
    { $count } { $count ->
        [one] pt
       *[other] pts
    }
league-legend = Puntos (victoria { $win }, empate { $draw }) · partidas · diferencia. Desempatan los duelos directos y luego la diferencia.
league-withdrew = fuera
league-struck = fuera; sus partidas no cuentan
league-place = puesto { $rank }
league-stranded = No tengo acceso al canal de esta liga, así que no empiezan más partidas.
league-news-missing = ⏰ El suplente tuvo que jugar por ti. Toca **Ya volví** a tiempo, o quedarás fuera:
league-news-no-room = ⏰ Estás en demasiadas mesas para tu próxima partida. Termina una a tiempo, o quedarás fuera:
league-fixtures-of = Calendario de { $name }
fixture-to-come = pendiente
fixture-to-replay = se repetirá
fixture-playing = en juego
fixture-replay = repetición
fixture-paused = en pausa; pierden ambos { $when }
fixture-won = ✅ victoria { $score }
fixture-drawn = empate { $score }
fixture-lost = derrota { $score }
fixture-forfeit-won = ✅ victoria por abandono
fixture-forfeit-lost = derrota por abandono
fixture-walkover-won = ✅ victoria sin jugar
fixture-walkover-lost = derrota sin jugar
fixture-annulled = no cuenta para nadie
fixture-struck = no cuenta
league-how-matches =
    Juegas una vez contra cada rival, { $count ->
        [one] de una en una
       *[other] hasta { $count } partidas a la vez
    }. La siguiente empieza en cuanto ambos estén libres. Son partidas puntuables normales.
league-how-points = **Puntos.** Ganar vale { $win } y empatar { $draw }. Quien más sume se lleva el título.
league-how-ties = **Desempate.** Primero, los puntos entre los empatados; luego, la diferencia: los puntos en contra de tus rivales menos los tuyos, en las partidas que ambos terminaron. Si sigue igual, se comparte el puesto.
league-how-forfeit = **Abandono.** Si le dejas una partida al suplente, la pierdes, quede como quede. Si lo hacen ambos, pierden ambos.
league-how-missing = **Silencio.** Si el suplente tiene que ocupar tu lugar, te aviso y tienes { $grace } para volver. Después quedas fuera.
league-how-withdrawal = **Retirarse** con menos de la mitad de tus partidas decididas las borra todas, para todos. Más tarde, se mantienen y tus rivales ganan las que falten. En ningún caso puedes ganar el título.
league-how-replay = **Una partida cancelada o anulada** se repite una vez. La segunda, o con la liga terminada, no cuenta para nadie, y el título sigue a la tabla corregida.
league-confirm-struck = ¿Dejar la liga definitivamente? Tienes decididas menos de la mitad de tus partidas, así que ninguna contará en ella.
league-confirm-kept = ¿Dejar la liga definitivamente? Tus resultados se mantienen, y tus rivales ganan las partidas que faltan.
league-confirm-playing = El suplente termina las partidas cuyas cartas ya viste. Su Elo y sus deudas siguen siendo tuyos.
league-barred = Uno de tus roles tiene vetado jugar en ese servidor, así que quedaste fuera de la liga. Tus partidas en curso siguen como partidas normales.
league-remove = Expulsar a alguien
league-confirm-off = ¿Cancelar toda la liga? No tendrá campeón. Las partidas en curso siguen como partidas normales.
stats-titles =
    🏆 { $count ->
        [one] Título de liga, el { $when }
       *[other] { $count } títulos de liga, el último el { $when }
    }
no-league-gone = Aquí no existe esa liga.
no-league-over = Esa liga terminó. Con { COMMAND("league") } se abre otra.
no-league-started = Esa liga ya empezó. Quienes la juegan tienen **Mi calendario**.
no-league-full = La liga está llena: juegan { $most } como máximo.
no-league-too-few = Una liga necesita al menos { $fewest } jugadores.
no-league-here = Este canal ya tiene una liga. Para otra, usa { COMMAND("league") } en otro canal o con un hilo.
no-league-limit = Ya organizas { $most } ligas aquí, que es el límite.
no-not-in-league = No juegas en esta liga.
no-league-removed = Te expulsaron de esta liga, así que no puedes volver.
no-already-in-league = Ya estás en esta liga.
no-not-missing = La liga no te está esperando, así que nada cambió.
no-organiser-only = Eso lo hace quien organiza la liga, o un moderador.
confirm-leave-league =
    { $fate ->
        [unopened] En la liga cuenta como derrota por abandono.
       *[other] Si no vuelves, en la liga cuenta como derrota por abandono.
    }
confirm-unseat-league = También quedará fuera de la liga.
league-ping-invited = Hay nueva temporada de la liga. Únete para volver a jugar.
league-ping-ready = Tu liga ya tiene suficientes inscritos. Empiézala cuando quieras.
league-ping-anyone-starts = Quien organiza la liga no la empezó, así que puedes hacerlo tú.
league-ping-under-way = Empezó la liga. Tu primera partida arranca cuando haya un rival libre.
league-ping-missing = ⏰ El suplente tuvo que jugar por ti. Vuelve a la liga a tiempo, o quedarás fuera.
league-ping-no-room = ⏰ Estás en demasiadas mesas para tu próxima partida de liga. Termina una a tiempo, o quedarás fuera.
league-ping-dropped = Se acabó el plazo y quedaste fuera de la liga.
league-ping-removed = Te quitaron de la inscripción de la liga.
league-ping-opponent-out = Un rival dejó la liga. Si tu partida con esa persona sigue, es puntuable.
league-other-terms = Para una liga con otras condiciones, dale reglas o ritmo a { COMMAND("league") }.
result-by-forfeit = 🏆 { $name } gana por abandono
result-both-forfeit = Ambos pierden por abandono
result-forfeit-why = El suplente jugó por { $names }. El marcador cuenta, pero no en la liga.
