leaderboard-title = Clasificación
leaderboard-empty = Aquí aún no cuenta ninguna partida. Abre una mesa con { COMMAND("eights") }.
leaderboard-nobody = No hay nadie que mostrar.
leaderboard-filtered = No hay nadie en esta tabla.
leaderboard-french = Ese promedio solo cuenta las partidas estándar de Ocho francés.
leaderboard-hidden = Ocultos por la moderación: { $count }.
provisional = ? es un Elo de menos de { $count } partidas
recounting = La clasificación se está recalculando y puede cambiar.
figure-rating = Elo { $rating }
figure-wins =
    { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    } en { $matches } { $matches ->
        [one] partida
       *[other] partidas
    }
figure-french = promedio en el francés { $average }

stats-empty = Aquí aún no cuenta ninguna partida de esa persona. Las amistosas y de práctica están en { COMMAND("history") }.
stats-hidden = oculto
stats-opponents = Cara a cara
stats-partners = En pareja
stats-meeting =
    { $name }: { $wins } { $wins ->
        [one] ganada
       *[other] ganadas
    }, { $losses } { $losses ->
        [one] perdida
       *[other] perdidas
    }{ $level ->
        [0] { "" }
        [one] , { $level } empate
       *[other] , { $level } empates
    }
posted = Publicado en el canal.
posted-by = Publicado por { $name }
podium-title =
    👑 { $names } { $count ->
        [one] gana
       *[other] empatan
    } en { $month }

ledger-title = Tus cuentas
ledger-empty = Aún no hay nada. Aquí se saldan las partidas de Ocho loco y Switch.
ledger-open = Ver un saldo
ledger-play-only = Es solo de juego.
ledger-owed = { $name } te debe { $amount }
ledger-owing = Le debes { $amount } a { $name }
ledger-square = Estás en paz con { $name }
ledger-undoes =
    { $kind ->
        [written-off] Perdonaste una deuda de { $chips }
       *[settled] Diste por pagada una deuda de { $chips }
    }. Puedes recuperarla.
entry-match = Mesa { $id }
entry-settled = Dada por pagada
entry-reversal = Mesa { $id } anulada
entry-written-off = Perdonada
entry-reopened = Recuperada
debt = { $payer } le debe { $amount } a { $payee }
debts-how = Cuando se paga una deuda, quien la cobra la marca en sus cuentas.
debts-none = Nadie debe nada.

history-empty = Aún no hay partidas terminadas.
history-open = Abrir una partida
history-practice = práctica
history-friendly = amistosa
history-void = anulada
match-void = Un moderador anuló esta partida. Ya no cuenta.
step-move = jugada { $move } de { $moves }
confirm-void = ¿Anular la partida de la mesa { $id }? { $undoes }
confirm-void-all =
    ¿Anular lo que jugó { $name } del { $first } al { $last }? { $count ->
        [one] Es { $count } partida
       *[other] Son { $count } partidas
    }. { $undoes }
void-undoes =
    { $what ->
        [chips] Se devuelve lo pagado y se corrige la clasificación.
        [ratings] Se corrige la clasificación. No se había pagado nada.
       *[nothing] No había nada en juego, así que solo se marca en el historial.
    } No se puede deshacer.
void-settled = Una parte ya se pagó o se perdonó, y eso se mantiene. Después de anular:
void-will-owe = { $payer } le deberá { $amount } a { $payee }
void-barred =
    Para otro moderador, porque jugaste tú: { $count } { $count ->
        [one] partida
       *[other] partidas
    }.
void-nothing = En ese periodo no cuenta ninguna partida suya.
void-done =
    { $count } { $count ->
        [one] partida anulada
       *[other] partidas anuladas
    }.
moderate-how = Elige a una persona para anular sus partidas u ocultarla.
moderate-shown = En esta página
moderate-hidden = Jugadores ocultos
moderate-void = Anular partidas de…
moderate-matches =
    { $count } { $count ->
        [one] partida
       *[other] partidas
    }
moderate-is-hidden = No aparece en clasificaciones ni podios.
moderate-hiding = Ocultar es para quien ya se fue. Sus partidas y deudas siguen contando, y reaparece si termina otra partida puntuable.
choice-period-hour = La última hora
choice-period-day = Las últimas 24 horas
choice-period-week = Los últimos 7 días
choice-period-month = Los últimos 30 días

download-record = El registro de la partida. Se lee con `eights replay`.
download-export = Los resultados y las cuentas de este servidor.
download-my-data = Lo que el bot guarda sobre ti. Los registros de tus partidas están en { COMMAND("history") }.
history-called-off =
    { $count ->
        [0] cancelada
       *[other] cancelada por { $names }
    }
history-agreed-off = cancelada de común acuerdo
history-abandoned = abandonada por todos
history-unopened = no cuenta: alguien no miró sus cartas
match-void-by = Anulada por { $name }
ordinal-endings = other=.º
figure-points =
    { $points } { $points ->
        [one] punto
       *[other] puntos
    } del mes
figure-number = { $number }
alt-form = ganó { $wins } de las últimas { $matches }
alt-moved = { $places } en { $days } días
board-by-points = temporada
board-by-rating = Elo
board-by-wins = victorias
board-by-units = unidades
board-by-french = promedio (francés)
season-rule = Ganar a cada rival: { $ladder }, luego { $least }
season-small-print = Ganarles a varios cuenta como una victoria. Una mano de velada, o una mano suelta de un juego más largo, da { $least }.
season-left =
    { $count ->
        [one] último día
       *[other] quedan { $count } días
    }
season-empty =
    Nadie ha sumado todavía.
    El podio de { $month }:
reach-lead = Vas ganando por { $points }.
reach-level = Compartes el liderato.
reach-behind = El próximo puesto está a { $points }.
reach-beating = Gánale a { $name }: opción a { $place }
reach-next-win = Gana y ve por el { $place }.
result-season = mes { $points }
podium-records = Lo mejor del mes
card-season = { $place } en { $month }
card-no-season = Sin jugar este mes
card-rank = { $place } en la general
card-champion =
    Título de { $month }{ $more ->
        [0] { "" }
       *[other] { " " }+{ $more }
    }
card-leagues =
    { $count ->
        [1] Título de liga
       *[other] { $count } títulos de liga
    }
card-won-lost = balance
card-points = puntos del mes
stats-seasons = 👑 Título de { $months }
rivalry-lead = Le ganas { $score } a { $name }.
rivalry-trail = Pierdes { $score } con { $name }.
rivalry-level = Empatas { $score } con { $name }.
rivalry-none = Aún no hubo duelo.
record-shutout = Paliza, 0–{ $value }
record-comeback = Remontada de { $value }
record-french = { $value } en el francés
record-caught =
    { $value } { $value ->
        [one] comodín atrapado
       *[other] comodines atrapados
    }
record-streak = { $value } victorias seguidas
record-sweep = { $value } manos seguidas
record-close = Victoria por solo { $value }
record-heavy = { $value } puntos en mano
record-name-shutout = paliza
record-name-comeback = remontada
record-name-french = mejor francés
record-name-caught = comodines
record-name-streak = racha
record-name-sweep = manos seguidas
record-name-close = por un pelo
record-name-heavy = peor mano
record-held = el récord
record-broken = 🏅 ¡Récord! { $record }
records-unclaimed = Aún sin dueño: { $names }.
records-open = Ver un récord
ledger-in-chips = Las fichas son las unidades por la apuesta de cada mesa, y son solo de juego.
void-will-be-square = { $payer } y { $payee } quedarán en paz
amount-units =
    { $count } { $count ->
        [one] unidad
       *[other] unidades
    }
amount-units-owed =
    { $count } { $count ->
        [one] unidad
       *[other] unidades
    }
amount-chips =
    { $count } { $count ->
        [one] ficha
       *[other] fichas
    }
amount-chips-owed =
    { $count } { $count ->
        [one] ficha
       *[other] fichas
    }
history-beat =
    { $winners } { $count ->
        [one] ganó
       *[other] ganaron
    } a { $losers }
history-daily = Reto del día: **{ $score }**
history-key = ▲▼ Elo de { $name }
