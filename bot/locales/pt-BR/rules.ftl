explain-aim =
    Livre-se das cartas antes de todos. Para { $most ->
        [2] 2
       *[other] 2 a { $most }
    } jogadores.
explain-another = Outro jogo
explain-play = Como jogar
explain-scoring = Como contar

explain-deal =
    Cada um recebe { $count } { $count ->
        [1] carta
       *[other] cartas
    }. A seguinte é virada na mesa, e o resto é o monte.
explain-deal-usual = Em dois, cada um recebe 7 cartas; com mais gente, 5. A seguinte é virada na mesa, e o resto é o monte.
explain-fit = Na sua vez, jogue uma carta do mesmo naipe ou do mesmo valor da que está em cima.
explain-wild = { RANK($wild, "The") } é curinga: vai em cima de qualquer carta, e você pede o naipe.
explain-drawing-free = Antes de jogar você pode comprar quantas quiser, e tem que comprar se nenhuma servir.
explain-drawing-until-fit = Se uma carta serve, tem que jogar. Senão, compre até vir uma.
explain-drawing-three = Se uma carta serve, tem que jogar. Senão, compre até vir uma; depois de três, você passa.
explain-drawing-one = Em vez de jogar você pode comprar uma carta, e aí jogar essa ou passar.
explain-empty-stock-play-on = Sem monte, jogue se puder, ou passe. Se ninguém conseguir jogar, a mão trava e acaba.
explain-empty-stock-end = Quem compra a última carta do monte termina a vez, e a mão acaba.
explain-empty-stock-reshuffle = Sem monte, o descarte é embaralhado, até { $count } vezes por mão. Se ninguém puder jogar nem comprar, a mão acaba.
explain-effect-draw = { $cards }: o próximo compra { $count } e perde a vez.
explain-effect-skip = { $cards }: o próximo perde a vez.
explain-effect-reverse = { $cards }: inverte o sentido do jogo.
explain-effect-again = { $cards }: você joga de novo.
explain-stacking = Quem teria que comprar pode repassar tudo, acumulado, com uma carta do mesmo valor.
explain-pack = O baralho tem { $count } cartas, e a menor é { RANK($rank, "the") }.
explain-action-corners = Essas cartas não fazem nada se forem a primeira da mesa ou a última da mão.
explain-packs-2 = Joga-se com dois baralhos misturados.
explain-packs-none = A partir de { $seats } jogadores, são dois baralhos misturados.
explain-partners = Em quatro joga-se em duplas, e os dois parceiros têm que bater.

explain-values = No fim da mão, as cartas que sobram contam contra você: { $values }; as outras, o próprio número.
explain-bonus = Bater com { RANK($wild, "a") } tira { $points } do seu total, ou { $twice } se for de espadas.
explain-resets = Quem faz { $target } cravado volta a 0. A partida acaba quando alguém passa disso, e vence quem tiver menos.
explain-target = A partida acaba quando alguém chega a { $target }. Vence quem tiver menos.
explain-rounds =
    A partida tem { $rounds ->
        [1] uma mão só
       *[other] { $rounds } rodadas
    }. Vence quem tiver menos.
explain-collects = Quem bate “recolhe” os pontos dos outros, mas só os pontos contra valem.
explain-at-once = Até { $count } mãos correm juntas. Cada uma conta quando acaba, e vem primeiro a que espera você há mais tempo.
explain-settling = Quem perde paga a diferença, em unidades de dez pontos. Entre dois jogadores ou duas duplas, paga também 100 pontos de prêmio.
explain-no-settling = Ninguém paga nada.
