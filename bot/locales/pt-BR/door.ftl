button-players = Jogadores
button-cancel-confirm = Cancelar a mesa
button-unseat = Passar o lugar
lobby-by-invitation = só convidados
lobby-starts-itself =
    Começa quando { $names } { $count ->
        [1] entrar
       *[other] entrarem
    }.
lobby-nobody-expected = Ninguém mais é esperado. O anfitrião pode abrir a mesa para todos em **Ajustes**.
door-open = Aberta a todos
door-removing = Quem for removido não volta a esta mesa. Desconvidar só libera o lugar.
door-nobody-else = Não tem mais ninguém na mesa.
seat-unseated = fora; o reserva joga
confirm-cancel =
    Cancelar esta mesa? { $names } já { $count ->
        [1] entrou
       *[other] entraram
    }.
unseat-choose = Substituir alguém
confirm-unseat =
    Passar o lugar de { $name } ao reserva, como moderador? { $fate ->
        [unopened] A pessoa não viu as cartas, então a partida não vale.
        [called-off] A pessoa não pode voltar.
       *[other] A pessoa não pode voltar, e o resultado continua sendo dela.
    }
unseat-done = O reserva joga por { $name } até o fim da partida.
confirm-move = Trazer a mesa { $id } de { $channel } para cá? Os avisos de todos vêm junto.
move-done = A mesa { $id } agora está aqui.
setup-barred = **Cargo barrado**
setup-barred-how = Quem tem esse cargo não começa nem entra em nada novo. As partidas em andamento continuam.
setup-nobody-barred = Ninguém está barrado
games-open = Mesas abertas
games-invited = **Você tem um convite**
games-asked-again = **Novas condições**
games-stand-in = O reserva joga por você
games-away =
    { $days ->
        [1] resta { $days } dia
       *[other] restam { $days } dias
    } de ausência
no-door-closed = Esta mesa é só para convidados. Peça ao anfitrião para abrir, ou abra a sua com { COMMAND("eights") }.
no-removed = Tiraram você desta mesa, então não dá para voltar.
no-unseated = Um moderador passou seu lugar ao reserva até o fim da partida. O resultado continua sendo seu.
no-last-player = Não sobraria ninguém jogando. Use **Cancelar partida**.
no-barred = Um dos seus cargos está barrado de jogar nesse servidor. Fale com a moderação.
no-barred-guest = Não dá para convidar { $name }: um dos cargos dessa pessoa está barrado aqui.
no-barring-everyone = Isso barraria todo mundo. Escolha outro cargo.
no-not-a-member = Você não está mais nesse servidor.
no-roles-unknown = O Discord não me passou seus cargos nesse servidor. Tente de novo, ou faça isso pelo servidor.
no-hidden-place = Este canal não aparece para { $names }, então a mesa fica onde está.
door-remove = Remover { $name }
door-free-seat = Desconvidar { $name }
confirm-repost = A mesa { $id } já está neste canal. Publicar de novo aqui embaixo?
no-hidden-from-guest = { $name } não vê este canal, e o convite nunca chegaria. Abra a mesa em outro.
lobby-ready = Qualquer um na mesa pode começar.
