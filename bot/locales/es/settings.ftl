prefer-title = Tus preferencias
prefer-obvious =
    { "" }**Jugadas obvias**
    -# Si no estás, el bot roba por ti o tira la única carta normal que sirve. Cerrar te toca a ti. No vale en vivo, y solo si toda la mesa las acepta.
prefer-reactions =
    { "" }**Reacciones**
    -# Un emoji de otro jugador, en tus cartas y avisos.
prefer-away =
    { "" }**Ausente**
    -# Detiene tus relojes y los avisos de turno, hasta 14 días por partida. No vale en vivo.
prefer-quiet =
    { "" }**Horas de silencio**
    -# Los avisos esperan a que terminen.
prefer-quiet-from = Desde { $time }
prefer-quiet-until = Hasta { $time }
prefer-zone =
    { "" }**Zona horaria** { $zone }
    -# Hora local: { $time }.
prefer-pings-channel = Avisos en el canal
prefer-pings-dm = Avisos por privado
prefer-pings-none = Sin avisos
prefer-language = Idioma: automático
zone-title = Zona horaria
zone-question = Ciudad o desfase, como Lima o UTC-5
confirm-erase = ¿Borrarte de este bot, en todos los servidores? Dejas todas tus mesas, y el suplente termina las partidas puntuables cuyas cartas ya viste. Tus resultados y deudas pasan a un exjugador anónimo, y tu nombre y tu ID se eliminan. No se puede deshacer.
erased = Tus datos se borraron. Si vuelves a jugar, empiezas de cero.
invite-not-pinged = { $names }: varias invitaciones recientes quedaron en nada, así que esta vez no avisé. El lugar está guardado.
invite-blocked = Bloqueaste a { $names }
invite-none-blocked = No has bloqueado a nadie.
invite-how = Aquí puedes bloquear a quien te haya invitado. Sus invitaciones ya no te llegarán en ningún servidor, y no se enterará.
invite-block = Bloquear a alguien
invite-unblock = Desbloquear a alguien

test-title = Prueba del canal
test-step-private = Un mensaje privado con imagen
test-step-refresh = Actualizarlo
test-step-post = Un mensaje público
test-step-edit = Editarlo
test-step-ping = Un aviso
test-step-thread = Un hilo
test-step-clean-up = Limpieza
test-skipped = sin probar
test-passed = Aquí las mesas funcionarán.
test-sample = Es una prueba. Desaparece enseguida.
test-ping = { $mention }, es una prueba de los avisos.
test-forbidden = Revisa los permisos de mi rol en este canal y en su categoría, y que yo no esté aislado.
test-no-pictures = No hay que hacer nada: si Discord rechaza una imagen, el juego sigue sin ella.
test-again = Prueba en un minuto. Si vuelve a fallar, avisa a quien aloja el bot.

setup-title = Configurar el servidor
setup-defaults = **Para las mesas nuevas**
setup-threads = Un hilo para cada mesa
setup-channels = **Canales para las mesas**
setup-any-channel = Cualquier canal
setup-podium = **Publicar el podio del mes**
setup-podium-refused = No pude publicar el último podio: ese canal ya no existe, o no tengo acceso.
setup-language = **Idioma de los mensajes públicos**
setup-language-automatic = Automático
setup-presets = **Variantes**
setup-presets-how = Reglas de la casa con nombre, que el anfitrión puede elegir en los ajustes de su mesa.
setup-edit-preset = Editar una variante
preset-question = Nombre
preset-marked = { $name } (variante)
preset-choose = Elige una variante
preset-saved = Cada cambio se guarda. Las mesas ya abiertas conservan sus reglas.
confirm-delete-preset = ¿Eliminar la variante **{ $name }**? Las mesas ya abiertas conservan sus reglas. No se puede deshacer.
test-step-emojis = Cartas como emojis
test-no-emojis = No hay que hacer nada: el bot los sube solo, y mientras tanto las cartas son texto.
setup-podium-busiest = Donde más se juega
