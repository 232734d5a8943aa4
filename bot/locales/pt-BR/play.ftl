title-hand = Mão { $number }
title-round = Rodada { $number } de { $rounds }
hand-your-turn = Sua vez
hand-dealt = Suas cartas foram dadas.
hand-name-a-suit = { $card } Qual naipe?
hand-reacted = Você mandou { $emoji }

cut = O corte: { $cards }.
cut-again = Empate, novo corte: { $cards }.
cut-dealer = { $name } dá as cartas.

turn-of = Vez de { $names }
turn-thinking = { $name } está pensando…
turn-paused = Pausada
paused-until =
    Ninguém está jogando. { $rated ->
        [yes] O reserva termina a partida
       *[no] A partida é anulada
    } { $when }.
clock = o tempo acaba { $when }
play-by = jogue até { $when }

pile-top = Em cima: { $card }
pile-named = naipe pedido: { $suit }
pile-stock = monte: { $count }
pile-reversed = sentido invertido
pile-penalty = { $count } para comprar

seat-cards =
    { $count ->
        [0] bateu
        [one] { $count } carta
       *[other] { $count } cartas
    }
seat-total =
    { $shown } { $total ->
        [1] ponto
       *[other] pontos
    } contra
target-loses = { $target } perde
target-over-loses = acima de { $target } perde
fewest-wins = menor vence
seat-absent = o reserva joga
seat-left = saiu; o reserva joga
seat-away = ausente; relógio parado
seat-timed-out = sem tempo; o reserva jogou

story-play = jogou { $card }
story-wild = jogou { $card } e pediu { $suit }
story-draw = comprou { $count }
story-draw-seen = comprou { $cards }
story-penalty = comprou { $count } e perdeu a vez
story-penalty-seen = comprou { $cards } e perdeu a vez
story-pass = passou
story-skip = perdeu a vez
story-reverse = inverteu o sentido
story-again = jogou de novo
story-reshuffle = embaralhou o descarte
story-out = bateu
story-obvious = *(jogada automática)*
story-planned = *(como você planejou)*
story-stand-in = *(reserva)*
news-hands =
    { $count ->
        [1] uma mão
       *[other] { $count } mãos
    }
news-rounds =
    { $count ->
        [1] a rodada
       *[other] as rodadas
    } { $numbers }
news-you-won = 🎉 Você ganhou { $hands }
news-won =
    { $names } { $count ->
        [1] ganhou
       *[other] ganharam
    } { $hands }
news-nobody-won = Ninguém ganhou { $hands }
news-you-caught = 💥 Morreu com { RANK($wild, "a") } na mão!
news-caught = 💥 { $names } com { RANK($wild, "a") } na mão!
news-you-lead = 📈 Você passou à frente!
news-lead =
    📈 { $names } { $count ->
        [1] passou
       *[other] passaram
    } à frente!
news-last-card = { $what }: última carta!
news-reset = 🎯 { $names }: { $target } cravado, volta a 0!
news-bonus = { $names } { $points }, por bater com { RANK($wild, "a") }.
news-obvious = Joguei por você: { $cards }
news-planned = Como você planejou: { $cards }
news-stand-in = ⏰ O reserva jogou por você: { $cards }
news-you-drew = Você comprou { $cards }
news-you-drew-many = Você comprou { $count } cartas
news-you-passed = Você passou
news-you-missed = Você perdeu a vez
news-moved-on = Você jogou { $card }. Outra mão:
onward-none = ✅ Tudo em dia
onward-elsewhere =
    Aqui, tudo em dia. Em outro lugar, { $count } { $count ->
        [1] mesa espera
       *[other] mesas esperam
    }.
onward-next = Depois: { $names }
onward-waiting =
    { $count } { $count ->
        [1] mesa espera
       *[other] mesas esperam
    }

prompt-what-fits = Mesmo naipe ou valor, ou { RANK($wild, "a") }.
prompt-draw = Nenhuma serve.
prompt-several = Várias mãos correm juntas. Abaixo, suas cartas e as dos outros em cada uma.
prompt-play-or-pass = Jogue a carta que comprou, ou passe.
prompt-penalty =
    Jogue { RANK($rank, "a") } para repassar, ou compre { $count } { $count ->
        [1] carta
       *[other] cartas
    }.
prompt-take =
    Sem { RANK($rank, "a") } para repassar, compre { $count } { $count ->
        [1] carta
       *[other] cartas
    }.
prompt-take-plain = Nenhuma carta sua repassa: compre { $count }.
prompt-suit = -# Entre parênteses, suas cartas comuns.
prompt-out = Você bateu. Sua dupla continua.
prompt-stand-in =
    O reserva joga por você{ $rated ->
        [yes] . O resultado continua sendo seu.
       *[no] .
    }
plan = Seu plano: { $cards }
plan-how = Toque nas cartas na ordem em que você jogaria.
plan-terms = Na sua próxima vez sai a primeira que servir; se nenhuma servir, o plano cai. Curinga não entra no plano.
obvious-made = Sem você, faço o óbvio.
obvious-off = Agora suas mesas esperam cada jogada sua. Dá para mudar em { COMMAND("preferences") }.

offer-off =
    Votos para cancelar: { $agreed } de { $players }{ $mine ->
        [yes] , com o seu.
       *[no] . Para votar, toque em **Opções**.
    }

result-out =
    { "" }**{ $title }:** { $names } { $count ->
        [1] bateu
       *[other] bateram
    }.
result-collected = Recolhe { $points }.
result-blocked = **{ $title }:** travou, ninguém consegue jogar.
result-stock = **{ $title }:** o monte acabou.
result-winners =
    🏆 { $names } { $count ->
        [1] venceu
       *[other] venceram
    }
result-by = { $won }, { $low } a { $high }
result-leads = { $one } lidera por { $score } contra { $other }.
result-level = { $one } empata em { $score } com { $other }.
result-still-leads = { $one } ainda lidera, { $score } contra { $other }.
result-dropped =
    { $count } { $count ->
        [1] mão ficou
       *[other] mãos ficaram
    } sem terminar.
result-stood-in = O reserva terminou por { $names }.
result-ratings = Rating: { $ratings }
result-head-to-head = Confronto direto: { $scores }
sheet-collected = Entre parênteses, o que foi recolhido ao bater. Não entra no total.
sheet-totals = Total de pontos contra
sheet-reset = { $charge }, { $target } cravado: volta a 0
sheet-read = Reler uma mão
played-unseen = { $count } sem sair
played-reshuffled = Só aparecem as cartas jogadas desde a última embaralhada.
played-buried = Virou no começo e voltou para o monte: { $cards }.

payment =
    { $payer } paga { $units } { $units ->
        [1] unidade
       *[other] unidades
    } a { $payee }
payment-net = { $name }: arredondado para { $rounded }, unidades { $units }
payments-net-how = Cada total é arredondado, e cada dois jogadores acertam a diferença. No fim:
payments-none = Ninguém paga nada.
sum-two = { $high } − { $low } = { $difference }, arredondado para { $rounded }. Com { $bonus } pela vitória, dá { $points } pontos.
sum-partners = { $high } e { $low }, arredondados: { $more } − { $less }. Com { $bonus } pela vitória, dá { $points } pontos.
sum-pair = { $high } e { $low }, arredondados: { $more } − { $less } = { $points } pontos

games-title =
    { $count ->
        [0] Suas mesas
        [one] Suas mesas: { $count } espera você
       *[other] Suas mesas: { $count } esperam você
    }
games-your-turn = **Sua vez**
games-playing = Vez dos outros
games-paused = Pausada
games-lobby = Não começou
games-unreachable = o bot não consegue escrever no canal dela

confirm-leave = Sair desta partida?
fate-goes-on =
    O reserva joga por você{ $rated ->
        [yes] , e o resultado continua sendo seu.
       *[no] . Não está valendo nada, então os outros podem decidir sem você.
    }
fate-paused =
    Ninguém ficaria jogando, então ela pausa. Se ninguém voltar, { $rated ->
        [yes] o reserva termina { $when }, e o resultado vale.
       *[no] ela é anulada { $when }.
    }
fate-played-out = Ninguém ficaria jogando, então o reserva termina agora, e o resultado vale.
fate-abandoned = Não sobraria ninguém, então ela acaba agora, sem resultado.
fate-called-off = Os outros votaram para cancelar, então ela acaba agora, sem resultado.
fate-unopened = Você não viu suas cartas, então ela não vale, e ninguém paga nada.
confirm-off =
    Votar para cancelar a partida? Quando { $rated ->
        [yes] todos votarem, até quem saiu,
       *[no] todos que estão jogando votarem,
    } ela acaba sem resultado.
confirm-off-last = Cancelar a partida? Não falta nenhum voto: ela acaba agora, sem resultado.
confirm-off-moderator = Cancelar a partida como moderador? Ela acaba agora, sem resultado.
result-column-total = total
result-column-units = unidades
result-column-rating = rating
games-vote = **Tem votação aberta**
vote-lapsed = Seu voto caiu.
vote-lasts = Seu voto cai se você jogar ou uma mão acabar.
table-face-down = Aqui as cartas ficam viradas até todos olharem as suas.
hand-cards-left = Cartas: { $hands }
news-plan-lapsed = Um plano caiu: nenhuma carta servia.
end-you-out = 🎉 Você bateu com { $card }
end-out =
    { $names } { $count ->
        [1] bateu
       *[other] bateram
    } com { $card }
end-blocked = O jogo travou
end-stock = O monte acabou
end-you-charged = Você leva **{ $points }** contra
end-charged = { $name } leva **{ $points }** contra
end-earlier =
    Mais { $count } { $count ->
        [1] mão
       *[other] mãos
    } em **Opções**, **Placar**.
plan-turn-has-come = Chegou a sua vez.
plan-overtaken = O jogo já andou.
result-hands =
    { $count } mãos jogadas{ $dropped ->
        [0] .
       *[other] , { $dropped } sem terminar.
    }
end-we-out = 🎉 Você e { $partner } bateram com { $card }
result-before = Antes: { $charges }
sum-units = Cada dez pontos dão uma unidade.
