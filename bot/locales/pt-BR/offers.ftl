button-offer-seat = Oferecer um lugar
button-offer-it = Oferecer
button-offer-withdraw = Tirar voto
button-take-seat = Assumir o lugar
offer-how = Se todos que estão jogando toparem, qualquer um do servidor pode assumir no lugar do reserva. Até lá, seu voto cai se você jogar ou uma mão acabar.
offer-whose = O lugar de { $name }
offer-votes = A favor: { $agreed } de { $players }
offer-stands = Oferecido na mesa
offer-proposed = Há uma votação para oferecer um lugar a outra pessoa. Para votar, toque em **Opções**.
seat-offered = **lugar vago**
take-how = Você assume as cartas e os pontos como estão. A partida só fica no histórico: ninguém paga nada, e nenhum rating muda.
seat-lost = Alguém assumiu seu lugar, e estas cartas não são mais suas.
no-not-offered = Esse lugar não está mais vago.
no-sat-here = Você já viu cartas nesta mesa, então não pode assumir um lugar nela.
story-earlier = *(quem jogava aqui antes)*
ping-voted-to-offer = Proposta de { $names }: oferecer um lugar a outra pessoa. Para topar, toque em Minhas cartas e depois Opções.
ping-seat-offered = Seu lugar está sendo oferecido. Volte antes que alguém assuma.
ping-seat-taken = { $names } assumiu no lugar do reserva.
ping-seat-lost = { $names } assumiu o seu lugar.
seat-taken =
    { $by } assumiu o lugar de { $whose }{ $hand ->
        [0] .
       *[other] , a partir da mão { $hand }.
    }
