leaderboard-title = Ranking
leaderboard-empty = Aqui ainda não há partida valendo. Abra uma mesa com { COMMAND("eights") }.
leaderboard-nobody = Não há ninguém para mostrar.
leaderboard-filtered = Não tem ninguém nesta tabela.
leaderboard-french = Essa média só conta as partidas padrão de Oito Francês.
leaderboard-hidden = Ocultados pela moderação: { $count }.
provisional = ? é rating com menos de { $count } partidas
recounting = O ranking está sendo recalculado e pode mudar.
figure-rating = rating { $rating }
figure-wins =
    { $wins } { $wins ->
        [1] vitória
       *[other] vitórias
    } em { $matches } { $matches ->
        [1] partida
       *[other] partidas
    }
figure-french = média no Francês { $average }

stats-empty = Essa pessoa ainda não tem partida valendo aqui. Treinos e amistosas estão em { COMMAND("history") }.
stats-hidden = oculto
stats-opponents = Confronto direto
stats-partners = Em dupla
stats-meeting =
    { $name }: { $wins } { $wins ->
        [1] vitória
       *[other] vitórias
    }, { $losses } { $losses ->
        [1] derrota
       *[other] derrotas
    }{ $level ->
        [0] { "" }
        [one] , { $level } empate
       *[other] , { $level } empates
    }
posted = Publicado no canal.
posted-by = Publicado por { $name }
podium-title =
    👑 { $names } { $count ->
        [1] leva
       *[other] dividem
    } { $month }

ledger-title = Suas contas
ledger-empty = Nada ainda. Aqui se acertam as partidas de Oito Maluco e Switch.
ledger-open = Ver um saldo
ledger-play-only = É só de brincadeira.
ledger-owed = { $name } deve { $amount } a você
ledger-owing = Você deve { $amount } a { $name }
ledger-square = Você e { $name } estão quites
ledger-undoes =
    Você { $kind ->
        [written-off] perdoou uma dívida de { $chips }
       *[settled] deu como paga uma dívida de { $chips }
    }. Dá para voltar atrás.
entry-match = Mesa { $id }
entry-settled = Dada como paga
entry-reversal = Mesa { $id } anulada
entry-written-off = Perdoada
entry-reopened = Reaberta
debt = { $payer } deve { $amount } a { $payee }
debts-how = Quando uma dívida é paga, quem recebeu marca nas próprias contas.
debts-none = Todo mundo está quite.

history-empty = Ainda não há partidas terminadas.
history-open = Abrir uma partida
history-practice = treino
history-friendly = amistosa
history-void = anulada
match-void = Um moderador anulou esta partida. Ela não vale mais.
step-move = lance { $move } de { $moves }
confirm-void = Anular a partida da mesa { $id }? { $undoes }
confirm-void-all =
    Anular o que { $name } jogou de { $first } a { $last }? { $count ->
        [1] É { $count } partida
       *[other] São { $count } partidas
    }. { $undoes }
void-undoes =
    { $what ->
        [chips] O que foi pago é estornado, e o ranking é corrigido.
        [ratings] O ranking é corrigido. Nada tinha sido pago.
       *[nothing] Não valia nada, então ela só é marcada no histórico.
    } Não dá para desfazer.
void-settled = Parte disso já foi paga ou perdoada, e fica assim. Depois de anular:
void-will-owe = { $payer } vai dever { $amount } a { $payee }
void-barred =
    Para outro moderador, porque você jogou: { $count } { $count ->
        [1] partida
       *[other] partidas
    }.
void-nothing = Nenhuma partida dessa pessoa vale nesse período.
void-done =
    { $count } { $count ->
        [1] partida anulada
       *[other] partidas anuladas
    }.
moderate-how = Escolha alguém para anular as partidas ou ocultar.
moderate-shown = Nesta página
moderate-hidden = Jogadores ocultos
moderate-void = Anular partidas de…
moderate-matches =
    { $count } { $count ->
        [1] partida
       *[other] partidas
    }
moderate-is-hidden = Não aparece em rankings nem pódios.
moderate-hiding = Ocultar é para quem foi embora. As partidas e dívidas continuam valendo, e a pessoa reaparece se terminar outra ranqueada.
choice-period-hour = Última hora
choice-period-day = Últimas 24 horas
choice-period-week = Últimos 7 dias
choice-period-month = Últimos 30 dias

download-record = A súmula da partida. O `eights replay` lê o arquivo.
download-export = Os resultados e as contas deste servidor.
download-my-data = O que o bot guarda sobre você. As súmulas das suas partidas estão em { COMMAND("history") }.
history-called-off =
    { $count ->
        [0] cancelada
       *[other] cancelada por { $names }
    }
history-agreed-off = cancelada por acordo
history-abandoned = abandonada por todos
history-unopened = não vale: alguém nem viu as cartas
match-void-by = Anulada por { $name }
ordinal-endings = other=º
figure-points =
    { $points } { $points ->
        [1] ponto
       *[other] pontos
    } no mês
figure-number = { $number }
alt-form = ganhou { $wins } das últimas { $matches }
alt-moved = { $places } em { $days } dias
board-by-points = temporada
board-by-rating = rating
board-by-wins = vitórias
board-by-units = unidades
board-by-french = média no Francês
season-rule = Vencer cada amigo: { $ladder }, depois { $least }
season-small-print = Vencer vários conta como uma vitória. Uma mão de jogatina, ou uma mão avulsa de um jogo mais longo, rende { $least }.
season-left =
    { $count ->
        [1] último dia
       *[other] faltam { $count } dias
    }
season-empty =
    Ninguém pontuou ainda.
    O pódio de { $month }:
reach-lead = Você lidera por { $points }.
reach-level = Você divide a liderança.
reach-behind = A próxima posição está a { $points }.
reach-beating = Vença { $name } e mire o { $place }.
reach-next-win = Uma vitória pode valer o { $place }.
result-season = mês { $points }
podium-records = Os melhores do mês
card-season = { $place } em { $month }
card-no-season = Sem jogar neste mês
card-rank = { $place } no geral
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
card-won-lost = campanha
card-points = pontos no mês
stats-seasons = 👑 Título de { $months }
rivalry-lead = Você ganha de { $name }, { $score }.
rivalry-trail = Você perde de { $name }, { $score }.
rivalry-level = Empate com { $name }, { $score }.
rivalry-none = Vocês nunca se enfrentaram.
record-shutout = Lavada, 0–{ $value }
record-comeback = Virada de { $value } pontos
record-french = { $value } no Francês
record-caught =
    { $value } { $value ->
        [1] curinga pego
       *[other] curingas pegos
    }
record-streak = { $value } vitórias seguidas
record-sweep = { $value } mãos seguidas
record-close = Vitória por só { $value }
record-heavy = { $value } pontos na mão
record-name-shutout = lavada
record-name-comeback = virada
record-name-french = melhor Francês
record-name-caught = curingas pegos
record-name-streak = sequência
record-name-sweep = mãos seguidas
record-name-close = por um triz
record-name-heavy = pior mão
record-held = o recorde
record-broken = 🏅 Recorde! { $record }
records-unclaimed = Ainda sem dono: { $names }.
records-open = Ver um recorde
ledger-in-chips = As fichas são as unidades vezes a aposta de cada mesa, e são só de brincadeira.
void-will-be-square = { $payer } e { $payee } vão ficar quites
amount-units =
    { $count } { $count ->
        [1] unidade
       *[other] unidades
    }
amount-units-owed =
    { $count } { $count ->
        [1] unidade
       *[other] unidades
    }
amount-chips =
    { $count } { $count ->
        [1] ficha
       *[other] fichas
    }
amount-chips-owed =
    { $count } { $count ->
        [1] ficha
       *[other] fichas
    }
history-beat = 👑 { $winners } × { $losers }
history-daily = Desafio do dia: **{ $score }**
history-key = ▲▼ rating de { $name }
