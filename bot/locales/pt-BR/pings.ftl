ping-invitation =
    { $rematch ->
        [yes] { $names } quer revanche: { $game }.
       *[no] { $names } chamou você para jogar { $game }.
    }
ping-new-terms = As condições mudaram. Entre de novo se você aceitar.
ping-called = { $names } procura gente para jogar { $game }.
ping-expiring = Sua mesa fecha em breve se a partida não começar.
ping-turn = Sua vez.
ping-dealt = Saiu mão nova.
ping-you-start = Você começa.
ping-reminder = ⏰ Ainda é sua vez, e o tempo está acabando.
ping-away-ending =
    Nesta mesa você tem mais { $days } { $days ->
        [1] dia
       *[other] dias
    } de ausência. Depois seu relógio volta a correr.
ping-joined =
    { $names } { $count ->
        [1] entrou
       *[other] entraram
    } na sua mesa.
ping-declined =
    { $names } { $count ->
        [1] recusou
       *[other] recusaram
    }.
ping-stood-up =
    { $names } { $count ->
        [1] saiu
       *[other] saíram
    } da sua mesa.
ping-became-host = Agora quem cuida desta mesa é você.
ping-partners-changed = As duplas foram trocadas por { $names }.
ping-left-out = A partida começou sem você.
ping-started =
    Começou sua { $source ->
        [league] partida da liga
       *[other] partida
    } com { $names }.
ping-timed-out = ⏰ Seu tempo acabou, e o reserva jogou por você.
ping-left = O reserva continua a partida por { $names }.
ping-solo-expiring = Sua partida contra o robô fecha em breve se você não jogar.
ping-open-door = Outros também podem entrar.
ping-voted-off = Proposta de { $names }: cancelar a partida sem resultado. Para topar, toque em Minhas cartas e depois Opções.
ping-seat = Seu tempo acabou três vezes. O reserva joga por você até você voltar.
ping-pause =
    Ninguém está jogando, e a partida pausou. Se ninguém voltar, { $rated ->
        [yes] o reserva termina.
       *[no] ela não vale.
    }
ping-finished =
    🏆 { $game }: { $names } { $count ->
        [1] venceu
       *[other] venceram
    }.
ping-cancelled =
    { $count ->
        [0] A mesa foi cancelada.
       *[other] { $names } cancelou a mesa.
    }
ping-expired = Ninguém começou a partida em uma semana, e a mesa fechou.
ping-called-off =
    { $count ->
        [0] Os jogadores decidiram cancelar a partida sem resultado.
       *[other] Partida cancelada por { $names }, sem resultado.
    }
ping-abandoned = Ninguém voltou, então a partida não vale.
ping-unopened =
    As cartas de { $names } nem foram vistas, então { $source ->
        [evening] a mão não vale, e quem sumiu fica em pausa.
        [league] a partida não vale, e na liga conta como abandono.
       *[other] a partida não vale. Ninguém paga nada.
    }
ping-voided = { $names } anulou sua partida, que não vale mais.
ping-run-voided = { $names } anulou várias partidas, e esta é a última das suas. Elas não valem mais e ficam marcadas no histórico.
ping-removed =
    { $names } removeu { $seated ->
        [yes] alguém da sua mesa.
       *[no] você da mesa.
    }
ping-seat-freed =
    { $names } retirou { $seated ->
        [yes] um convite para a sua mesa.
       *[no] o seu convite.
    }
ping-door-opened = { $names } abriu sua mesa para todos.
ping-door-closed = { $names } fechou sua mesa para gente nova.
ping-unseated = { $names }, da moderação, passou seu lugar ao reserva até o fim da partida.
ping-moved-table = { $names } levou a mesa para outro canal.
ping-also = Você também tem { $what }.
ping-waiting = Você tem { $what }.
ping-turns =
    { $count } { $count ->
        [1] jogada a fazer
       *[other] jogadas a fazer
    }
ping-invitations =
    { $count } { $count ->
        [1] convite
       *[other] convites
    }
ping-results =
    { $count } { $count ->
        [1] resultado
       *[other] resultados
    }
ping-others =
    { $count } { $count ->
        [1] novidade
       *[other] novidades
    }
ping-near =
    ⏰ { $count ->
        [1] Um prazo acaba { $when }.
       *[other] { $count } prazos acabam logo, o primeiro { $when }.
    }
button-open = Abrir
button-end-away = Tirar Ausente
prompt-away = 🌴 Você está **Ausente**: seu relógio parou, e não aviso quando for sua vez.
quiet-hours-on = 🌙 Liguei o horário de silêncio: sem avisos das { $first } às { $last }.
games-result = **Saiu o resultado**
games-news = **Tem novidade**
games-begins = **Vai começar**
games-come-back = **Volte, ou sai da liga**
games-evening = Jogatina
games-league = Liga
ping-in-another = Em outra mão: { $text }
