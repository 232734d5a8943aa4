hint = 💡 { $move }: { $why }
why-only-move = é a sua única jogada.
why-goes-out = é a sua última carta.
why-solved =
    dá para calcular o resto da mão e, jogando certo, { $lead ->
        [ahead] você abre { $number } { $number ->
                [1] ponto
               *[other] pontos
            } de vantagem
        [behind] você cede no máximo { $number } { $number ->
                [1] ponto
               *[other] pontos
            }
       *[level] fica tudo igual
    }.
why-chances = com este placar, ganha a partida cerca de { $number }% mais vezes que { $other }.
why-rule-of-thumb = é o mais comum; o craque não teve tempo de calcular.

motive-level = dá quase no mesmo que { $other }.
motive-goes-out = é a sua última carta.
motive-blocks-ahead = deixar { $suit } trava a mão, e você tem menos pontos.
motive-blocks = deixar { $suit } trava a mão.
motive-avoids-block = { $other } trava a mão, e você está com pontos demais.
motive-cannot-follow =
    { $table ->
        [duel] seu adversário
       *[other] o próximo
    } não tem o que jogar em cima.
motive-needs-wild =
    { $table ->
        [duel] seu adversário
       *[other] o próximo
    } só consegue jogar { RANK($wild, "a") } em cima.
motive-starts-penalty = quem não conseguir repassar compra e perde a vez.
motive-passes-penalty = assim você repassa a compra.
motive-takes-turn =
    { $table ->
        [duel] seu adversário
       *[other] o próximo
    } perde a vez.
motive-goes-again = você joga de novo, e tem carta que serve.
motive-sheds-wild =
    { $table ->
        [duel] seu adversário
        [sides] a outra dupla
       *[other] um adversário
    } só tem { $number ->
        [1] uma carta
       *[other] { $number } cartas
    }, então solte { RANK($wild, "the") }.
motive-stock-ending = a mão acaba junto com o monte, então solte { RANK($wild, "the") } agora.
motive-only-wilds-left = você fica só com { RANK($wild, "bare") } na mão, que serve em qualquer naipe.
motive-keeps-wild = você guarda { RANK($wild, "the") } para quando precisar mais.
motive-drew-on =
    { $table ->
        [duel] seu adversário
       *[other] o próximo
    } comprou em { $suit }, então deixe { $suit }.
motive-passed-on =
    { $table ->
        [duel] seu adversário
       *[other] o próximo
    } passou em { $suit }, então deixe { $suit }.
motive-partner-lacks = depois vem sua dupla, que comprou ou passou em { $suit }.
motive-long-suit =
    você ainda tem { $number } { $number ->
        [1] carta comum
       *[other] cartas comuns
    } de { $suit } para seguir.
motive-sheds-points =
    você descarta { $number } { $number ->
        [1] ponto
       *[other] pontos
    } a mais que com { $other }.
motive-sheds-card =
    você tira { $number } { $number ->
        [1] ponto
       *[other] pontos
    } da mão.
motive-fewer-answers = sobram menos cartas que servem nela do que em { $other }.
motive-keeps-suits = você fica com mais naipes do que com { $other }.
motive-no-need-to-draw = já tem carta que serve, e comprar só enche a sua mão.
motive-draws-for-wild = pode vir { RANK($wild, "a") }: ainda há { $number } sem sair.
motive-works-out =
    o resto da mão { $known ->
        [solved] sai
       *[estimated] costuma sair
    } melhor do que depois de { $other }.
