button-my-fixtures = Meus jogos
button-standings = Tabela
button-league-how = Regulamento
button-league-leave = Sair da liga
button-league-off = Cancelar a liga
button-league-here = Trazer a liga para cá
button-next-season = Nova temporada
league-title = Liga
league-season = Temporada { $number }
league-sign-up = Inscrição
league-intro = Todos contra todos, em turno único. As partidas são ranqueadas e começam sozinhas, duas por vez.
league-intro-live = Todos contra todos, em turno único. As partidas são ranqueadas e começam sozinhas, uma depois da outra.
league-estimate = Com { $players } jogadores, { $time }.
league-minutes = uns { $count } minutos
league-hours = umas { $count } horas
league-weeks = umas { $count } semanas
league-grace-days = { $count } dias
league-grace-minutes = { $count } minutos
league-needs = { $name } dá a largada quando houver pelo menos { $fewest } inscritos.
league-organiser-starts = { $name } dá a largada. Senão, qualquer inscrito pode começar { $when }.
league-anyone-starts = Qualquer inscrito pode começar.
league-cancelled = Esta liga foi cancelada antes de começar.
league-expired = Ninguém começou esta liga a tempo, e as inscrições fecharam.
league-called-off = Esta liga foi cancelada sem campeão. As partidas em andamento seguem como partidas comuns.
league-progress =
    { $decided } de { $matches } { $matches ->
        [1] partida decidida
       *[other] partidas decididas
    } · { $playing } em jogo
league-server-full = O servidor chegou ao limite de mesas. As próximas partidas começam quando houver espaço.
league-champion =
    🏆 { $names } { $count ->
        [1] leva
       *[other] dividem
    } o título
league-no-champion = Acabou sem campeão: ninguém dos que ficaram pontuou.
league-corrected = Corrigida, porque um moderador anulou uma partida.
league-points =
    { $count } { $count ->
        [1] pt
       *[other] pts
    }
league-legend = Pontos (vitória { $win }, empate { $draw }) · partidas · saldo. Desempate: confronto direto, depois saldo.
league-withdrew = fora
league-struck = fora; nenhum resultado vale
league-place = { $rank }º lugar
league-stranded = Não tenho acesso ao canal desta liga, então nenhuma partida nova começa.
league-news-missing = ⏰ O reserva teve que jogar por você. Toque em **Voltei** a tempo, ou você sai da liga:
league-news-no-room = ⏰ Você está em mesas demais para a próxima partida. Termine uma a tempo, ou você sai da liga:
league-fixtures-of = Jogos de { $name }
fixture-to-come = a jogar
fixture-to-replay = será repetida
fixture-playing = em jogo
fixture-replay = repetição
fixture-paused = pausada; os dois perdem { $when }
fixture-won = ✅ vitória { $score }
fixture-drawn = empate { $score }
fixture-lost = derrota { $score }
fixture-forfeit-won = ✅ vitória por abandono
fixture-forfeit-lost = derrota por abandono
fixture-walkover-won = ✅ vitória por W.O.
fixture-walkover-lost = derrota por W.O.
fixture-annulled = não vale para ninguém
fixture-struck = não vale
league-how-matches =
    Você enfrenta cada um uma vez, { $count ->
        [1] uma partida de cada vez
       *[other] com até { $count } partidas ao mesmo tempo
    }. A próxima começa assim que os dois estiverem livres. São partidas ranqueadas comuns.
league-how-points = **Pontos.** Vitória vale { $win } e empate { $draw }. Quem somar mais leva o título.
league-how-ties = **Desempate.** Primeiro os pontos entre os empatados, depois o saldo: os pontos contra dos adversários menos os seus, nas partidas que os dois jogaram até o fim. Se continuar igual, a posição é dividida.
league-how-forfeit = **Abandono.** Partida deixada para o reserva é derrota, seja qual for o placar. Se os dois deixarem, os dois perdem.
league-how-missing = **Sumiço.** Se o reserva tiver que assumir seu lugar, eu aviso e você tem { $grace } para voltar. Depois disso, sai da liga.
league-how-withdrawal = **Desistir** com menos da metade das suas partidas decididas apaga todas, para todo mundo. Depois disso elas valem, e seus adversários ganham as que faltam. Em nenhum caso você leva o título.
league-how-replay = **Partida cancelada ou anulada** é repetida uma vez. Na segunda, ou depois do fim da liga, não vale para ninguém, e o título segue a tabela corrigida.
league-confirm-struck = Sair da liga de vez? Menos da metade das suas partidas foi decidida, então nenhuma vai valer nela.
league-confirm-kept = Sair da liga de vez? Seus resultados ficam, e seus adversários ganham as partidas que faltam.
league-confirm-playing = O reserva termina as partidas cujas cartas você viu. O rating e as dívidas delas continuam seus.
league-barred = Um dos seus cargos está barrado nesse servidor, então você saiu da liga. Suas partidas em andamento seguem como partidas comuns.
league-remove = Remover de vez
league-confirm-off = Cancelar a liga inteira? Ela fica sem campeão. As partidas em andamento seguem como partidas comuns.
stats-titles =
    🏆 { $count ->
        [1] Título de liga em { $when }
       *[other] { $count } títulos de liga, o último em { $when }
    }
no-league-gone = Essa liga não existe aqui.
no-league-over = Essa liga acabou. { COMMAND("league") } abre outra.
no-league-started = Essa liga já começou. Quem joga tem **Meus jogos**.
no-league-full = A liga está lotada: jogam no máximo { $most }.
no-league-too-few = Uma liga precisa de pelo menos { $fewest } jogadores.
no-league-here = Este canal já tem uma liga. Para outra, use { COMMAND("league") } em outro canal ou com um tópico.
no-league-limit = Você já organiza { $most } ligas aqui, que é o limite.
no-not-in-league = Você não joga nesta liga.
no-league-removed = Tiraram você desta liga, então não dá para voltar.
no-already-in-league = Você já está nesta liga.
no-not-missing = A liga não está esperando você, então nada mudou.
no-organiser-only = Só quem organiza a liga, ou um moderador, pode fazer isso.
confirm-leave-league =
    { $fate ->
        [unopened] Na liga, conta como derrota por abandono.
       *[other] Se você não voltar, na liga conta como derrota por abandono.
    }
confirm-unseat-league = A pessoa também sai da liga.
league-ping-invited = Abriu uma nova temporada da liga. Entre para jogar de novo.
league-ping-ready = Sua liga já tem inscritos suficientes. Comece quando quiser.
league-ping-anyone-starts = Quem organiza não começou a liga, então você pode.
league-ping-under-way = A liga começou. Sua primeira partida sai quando um adversário estiver livre.
league-ping-missing = ⏰ O reserva teve que jogar por você. Volte a tempo, ou você sai da liga.
league-ping-no-room = ⏰ Você está em mesas demais para a próxima partida da liga. Termine uma a tempo, ou você sai dela.
league-ping-dropped = O prazo acabou, e você saiu da liga.
league-ping-removed = Sua inscrição na liga foi cancelada.
league-ping-opponent-out = Um adversário saiu da liga. Se a partida de vocês continuar, ela é ranqueada.
league-other-terms = Para uma liga com outras condições, informe regras ou ritmo em { COMMAND("league") }.
result-by-forfeit = 🏆 { $name } vence por abandono
result-both-forfeit = Os dois perdem por abandono
result-forfeit-why = O reserva jogou por { $names }. O placar vale, mas não na liga.
