button-learn = Aprender en una mano
coach-first = Quédate sin cartas primero. Sigue el palo de la carta de arriba: toca { $card }.
coach-suit = Sigue el palo con { $card }. Primero las altas: lo que sobra suma en contra.
coach-rank = El mismo número también sirve, y cambia el palo: toca { $card }.
coach-draw = Nada va sobre { $top }, así que roba hasta que salga algo.
coach-eight = El ocho es comodín y va sobre cualquier carta: toca { $card }.
coach-name-suit = Ahora elige el palo que sigue. Pide el que más tengas.
coach-go-out = ¡Tu última carta! Toca { $card } para cerrar y ganar.
lesson-won = 🏆 Cerraste primero
lesson-over = Terminó la mano
lesson-charged = Las cartas que sobran son puntos en contra:
lesson-values = El ocho vale 50, las figuras 10, el as 1 y las demás su número.
lesson-for-real = En una partida de verdad pierde quien llega a 100. Ya sabes todo lo necesario.
lesson-replaced = Empezaste la lección de nuevo.
welcome-title = Ocho loco
welcome-what = Sigue el palo o el número y quédate sin cartas primero. Juega en vivo, o un turno cuando tengas un minuto.
welcome-commands = { COMMAND("eights") } abre una mesa, { COMMAND("games") } muestra las tuyas y { COMMAND("rules") } explica siete juegos.
button-play-friends = Jugar con amigos
button-play-computer = Jugar con la máquina
button-listen = Avisarme si hay mesa
button-stop-listening = No llamarme
listen-on = Te aviso cuando alguien busque gente aquí, como mucho una vez cada { $hours } horas.
listen-no-pings = Pero antes activa los avisos y quita **Ausente** en { COMMAND("preferences") }.
listen-off = No te llamaré a las mesas de este servidor.
prefer-listen =
    { "" }**Mesas abiertas**
    -# Un aviso cuando alguien de este servidor busque gente.
button-call-players = Buscar gente
call-made =
    Llamé a { $count } { $count ->
        [one] persona que lo había
       *[other] personas que lo habían
    } pedido.
no-nobody-to-call = Ahora no hay a quién llamar. Los avisos de mesas se piden en { COMMAND("help") }. Mientras tanto, toca **Añadir máquina**.
no-cannot-call = Se puede buscar gente una vez por mesa, si está abierta a todos y solo está el anfitrión.
welcome-evenings = Para muchos, { COMMAND("evening") } reparte en vivo, ahora o cada semana.
welcome-language = Idioma del servidor
welcome-language-set = Los mensajes públicos de aquí ahora van en español. Se cambia en { COMMAND("setup") }.
welcome-language-theirs = El idioma del servidor lo elige un administrador. El tuyo se cambia en { COMMAND("preferences") }.
