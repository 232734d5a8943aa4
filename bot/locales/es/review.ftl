button-costliest = Mis peores jugadas
button-review-again = Actualizar
review-progress = { $percent } %
review-wait = Reviso tus jugadas cuando ninguna partida necesita a la máquina. El resultado se guarda, no hace falta que esperes.
review-no-choices = No hay nada que evaluar: todas tus jugadas fueron forzadas o automáticas.
review-clean = No encontré ningún error claro.
review-how =
    Evalué { $count ->
        [one] una decisión tuya
       *[other] { $count } decisiones tuyas
    }, según lo que podías ver en ese momento.
review-cost =
    costó cerca de { $points } { $points ->
        [one] punto
       *[other] puntos
    }
review-cost-solved =
    costó { $points } { $points ->
        [one] punto
       *[other] puntos
    }, jugando bien
review-others = Cartas de los demás, por turno: { $counts }
review-held = Tenías { $cards }
review-played = Elegiste { $move }
review-better = 💡 Era mejor { $move }: { $why }
no-review-running = Todavía reviso otra partida tuya. Pídemelo cuando termine.
no-reviews-full = Hay demasiados análisis en marcha. Prueba en un par de minutos.
no-review-stopped = El análisis se interrumpió. Toca **Actualizar** para empezarlo de nuevo.
