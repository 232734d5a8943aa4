button-daily = Reto del día
button-share = Compartir
button-daily-board = Tabla
button-daily-earlier = Antes
button-daily-later = Después
button-daily-mine = Mi resultado
daily-title = Reto del día
daily-ends = tu intento termina { $when }
daily-expert = El experto hizo { $score }.
daily-no-expert = El experto no ha terminado.
daily-streak =
    🔥 { $count } { $count ->
        [one] día seguido
       *[other] días seguidos
    }
daily-days =
    { $count } { $count ->
        [one] día
       *[other] días
    }
daily-scoring = { $level } + sus { $against } − tus { $points }, mínimo 0.
daily-luck = Un día es más que nada suerte. La habilidad se nota en una semana o un mes.
daily-summed = Es la suma de los días. Uno sin jugar o sin terminar vale 0.
daily-next = Próximo reto { $when }.
daily-unfinished = Se acabó el tiempo antes de que terminaras: vale 0 y no suma a tu racha.
daily-shared = Tu resultado ya está en [el mensaje del día]({ $link }).
daily-nobody = Aquí nadie tiene resultado todavía.
daily-players = Jugadores en total: { $count }.
no-not-in-daily = El reto del día es un solo intento y sin ayuda, así que eso no se puede.
no-daily-sealed = Otros aún pueden jugar estas cartas. Quedan boca abajo hasta que terminen el día y todos los intentos.
no-daily-spent = Ya usaste el intento de hoy. El próximo reto llega a medianoche UTC.
practice-title = A solas contra la máquina
practice-empty = Aún no has terminado ninguna partida contra la máquina. Empieza una con { COMMAND("eights") }, o juega el reto del día.
button-level-up = Subir a { $level }
daily-best-streak = mejor racha: { $count }
daily-place = { $place } de { $count }
daily-first = Aquí nadie más ha terminado.
no-shared-too-late = Solo se comparten los resultados de hoy y de ayer.
