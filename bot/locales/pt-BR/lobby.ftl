rules-differences = Regras da casa: { $list }

length-target = Até { $target } pontos
length-rounds =
    { $rounds ->
        [1] Uma mão só
       *[other] { $rounds } rodadas
    }
pace-live = 60 s por jogada
pace-daily = 24 h por lance
pace-slow = 3 dias por jogada
pace-none = Sem relógio
clock-unless-solo = Sem relógio; com amigos, { $pace }
stake =
    Aposta: { $chips } { $chips ->
        [1] ficha
       *[other] fichas
    } de brincadeira por unidade
stake-plain = aposta fictícia
stake-none = Sem aposta
stake-practice = Treino: não entra nas contas nem no ranking
stake-friendly = Amistosa: não entra nas contas nem no ranking
goal-target = Livre-se das cartas. O que sobra conta contra: { $target } perde.
goal-over = Livre-se das cartas. O que sobra conta contra: passou de { $target }, perdeu; { $target } cravado volta a 0.
goal-rounds =
    { $rounds ->
        [1] Livre-se das cartas antes de todos. Uma mão só.
       *[other] Livre-se das cartas. O que sobra conta contra: vence quem tiver menos em { $rounds } rodadas.
    }
time-at-a-sitting = Uns { $minutes } minutos.
time-either = Uns { $minutes } minutos direto; senão, { $longer }.
time-days =
    { $count ->
        [1] um dia
       *[other] alguns dias
    }
time-weeks =
    { $count ->
        [1] uma semana
       *[other] umas { $count } semanas
    }

lobby-days =
    { $count ->
        [1] cerca de { $count } dia
       *[other] uns { $count } dias
    }
lobby-follows = Se alguém demora, as jogadas óbvias saem sozinhas e até cinco mãos correm ao mesmo tempo. Cada uma conta quando acaba.
lobby-assists = Para quem não está, as jogadas óbvias saem sozinhas.
lobby-seats = **Jogadores** ({ $count } de { $most })
lobby-free =
    { $count ->
        [0] lotada
        [one] { $count } vaga
       *[other] { $count } vagas
    }
lobby-asked = { $names }: falta tocar em **Entrar** para aceitar.
lobby-declined = Você recusou o convite.
lobby-one-more = Um baralho não dá { $cards } para cada um de { $seats } jogadores. Com { $enough }, entra um segundo.
lobby-closes = fecha { $when }
lobby-partner = Escolha sua dupla
lobby-left = Você liberou seu lugar. Se mudar de ideia, a mesa está em { $channel }.
lobby-opened = Sua mesa está em { $channel }.
lobby-not-all-joined =
    { $names } ainda não { $count ->
        [1] tocou
       *[other] tocaram
    } em **Entrar**.
lobby-host-decides = O anfitrião pode começar sem esperar. Se ele sumir, você também pode começar { $when }.
seat-host = anfitrião
sides = { $first } contra { $second }

computer-levels = Em que nível o robô joga?
computer-none = Não tem nenhum robô na mesa.
computer-remove = Tirar este robô
computer-without = Sem robô, a partida é ranqueada. { $stake }.
computer-without-friendly = Sem robô, a partida é amistosa.

terms-title = Ajustes da mesa
terms-ask-again = Depois de uma mudança, os outros precisam entrar de novo.
terms-start-from = Escolha um jogo
stake-title = Aposta
stake-question = Fichas por unidade (0 a { $most })

option-cards =
    { $count } { $count ->
        [1] carta
       *[other] cartas
    } para cada
option-cards-none = 5 cartas; em dois, 7
option-at-once =
    { $count ->
        [1] Uma mão de cada vez
       *[other] { $count } mãos juntas
    }
option-at-once-grows = Até 5 mãos juntas
option-drawing-free = Comprar à vontade
option-drawing-until-fit = Comprar até servir
option-drawing-three = Comprar até três
option-drawing-one = Comprar só uma
option-empty-stock-play-on = Sem monte: segue
option-empty-stock-end = Sem monte: acaba
option-empty-stock-reshuffle = Sem monte: embaralha
option-packs-none =
    { $seats ->
        [5] Dois baralhos com 5+
       *[6] Dois baralhos com 6+
    }
option-packs-1 = Um baralho
option-packs-2 = Dois baralhos, até dez
option-pack = Baralho de { $count }
option-wild = Curinga: { RANK($wild, "bare") }
option-stacking-true = Compras acumulam
option-stacking-false = Compras sem acumular
option-actions-none = Sem cartas especiais
option-partners-true = Em quatro, duplas
option-partners-false = Cada um por si
effect-draw = o próximo compra { $count }
effect-skip = pula o próximo
effect-reverse = inverte o sentido
effect-again = joga de novo
effect-none = sem efeito
effect-as-rank = igual às outras
effect-choose-card = Dar efeito a uma carta
effect-whole-rank = Qualquer { RANK($rank, "bare") }
effect-one-card = Só { $card }
effect-rank = { RANK($rank, "Bare") }
explain-rank = { RANK($rank, "bare") }

closed-cancelled = Esta mesa foi cancelada.
closed-expired = Ninguém começou a partida em uma semana, e a mesa fechou.
closed-called-off =
    { $count ->
        [0] Esta partida foi cancelada sem resultado.
       *[other] Partida cancelada por { $names }, sem resultado.
    } Ninguém paga nada.
closed-abandoned = Ninguém voltou, então a partida não vale. Ninguém paga nada.
closed-unopened = As cartas de { $names } nem foram vistas, então a partida não vale. Ninguém paga nada.
competition-posted = As inscrições estão em { $channel }.
lobby-changed = **Mudou:** { $changes }
lobby-new-sides = As duplas
lobby-if-fewer = Com menos gente, é cada um por si.
lobby-not-the-same = Esta revanche não é mais a mesma mesa. Leia e toque em **Entrar**.
lobby-join-again = As condições mudaram desde que você entrou. Para aceitar, toque em **Entrar**.
no-loses-cards = Isso trocaria as suas cartas especiais, que são:
button-switch-game = Trocar de jogo
lobby-new-actions = As cartas especiais
button-save-rules = Salvar estas regras
lobby-saved = Salvo. Agora qualquer um aqui pode usar **{ $name }** como regras em { COMMAND("eights") }.

choice-rules-eights = Oito Maluco: 2–4
choice-rules-switch = Switch: com valete, 2–4
choice-rules-french = Oito Francês: 2–7
choice-rules-party = Festa: com +2, 2–10
choice-rules-maumau = Mau-Mau: alemão, 2–9
choice-rules-huit = Oito Americano: 2–10
choice-rules-101 = 101: russo, 2–10
