choice-evening-eights = Oito Maluco: mesas de até 4
choice-evening-switch = Switch: mesas de até 4
choice-evening-french = Oito Francês: mesas de até 7
choice-evening-party = Festa: mesas de até 10
choice-evening-maumau = Mau-Mau: mesas de até 9
choice-evening-huit = Oito Americano: mesas de até 10
choice-evening-101 = 101: mesas de até 10
button-come-in = Tô dentro
button-sit-out = Pausa
button-end-evening = Fim da jogatina
evening-title = Jogatina
evening-terms = Uma mão atrás da outra, 60 segundos por jogada. Entre e saia quando quiser. Sem aposta.
evening-scoring = Em cada mão: { $best } pontos para o primeiro, 0 para o último, e os outros em degraus iguais.
evening-who = **Dentro** ({ $count } de { $most })
evening-ready = Quem está dentro pode começar
evening-needs-two = Precisa de dois para começar
evening-count-in = { $count } dentro
evening-tables =
    { $count } { $count ->
        [1] mesa
       *[other] mesas
    } jogando
evening-next-deal = próxima mão { $when }
evening-too-few = Falta gente. Se não houver dois, a jogatina acaba { $when }.
evening-last-hands = São as últimas mãos. Depois vem o pódio.
evening-sitting-out = em pausa
evening-more = e mais { $count }
evening-hands =
    { $count } { $count ->
        [1] mão
       *[other] mãos
    }
evening-players =
    { $count } { $count ->
        [1] jogador
       *[other] jogadores
    }
evening-winners =
    🏆 { $names } { $count ->
        [1] vence
       *[other] vencem
    } a jogatina
evening-shared = 🏆 { $count } dividem o primeiro lugar
evening-no-hands = Esta jogatina acabou sem nenhuma mão para contar.
evening-not-held = Esta jogatina não aconteceu.
evening-standing = Nesta jogatina: { $points } · { $rank }º de { $players }
evening-you-wait = Você está dentro. Se começar em até cinco minutos, suas cartas aparecem aqui. Se demorar mais, eu pergunto antes.
evening-you-next = Você entra na próxima mão. Suas cartas aparecem aqui.
evening-you-out = Você está de fora. Toque em **Tô dentro** para entrar na próxima mão.
evening-you-timed-out = Seu tempo acabou duas vezes, então você está em pausa. Toque em **Tô dentro** para continuar.
evening-no-more = Nesta jogatina não saem mais mãos.
evening-out-after-hand = Você entra em pausa depois desta mão. Para parar já, saia dela em **Opções**.
evening-confirm-end = Acabar a jogatina para todos? As mãos em jogo vão até o fim, e depois sai o pódio.
evening-ended = A jogatina acabou.
evening-is-off = A jogatina foi cancelada.
evening-skipped = Nesta semana não tem.
confirm-leave-evening = Você também fica de fora das próximas mãos.
no-evening-over = Nessa jogatina não saem mais mãos. Depois do pódio, abra outra com { COMMAND("evening") }.
no-evening-full = A jogatina está lotada: { $most } dentro. Tente quando alguém fizer uma pausa.
no-hosting-evening = Você já tem uma jogatina aberta, em { $channel }.
no-come-in-first = Primeiro toque em **Tô dentro**.
no-too-few-in = Precisa de dois. Espere alguém tocar em **Tô dentro**.
no-evening-host-only = Só o anfitrião ou um moderador acaba a jogatina. Para parar de jogar, toque em **Pausa**.
no-evening-table = Isso não existe nas mesas de jogatina, que duram uma mão só.
no-evening-removed = Um moderador tirou você desta jogatina.
evening-sat-out = Seu tempo acabou duas vezes, então você fica em pausa até voltar.
evening-no-room = Você está em mesas demais, então fica em pausa. Termine uma e entre de novo.
evening-under-way = A jogatina já começou.
evening-on-podium = 🏆 Você está no pódio da jogatina.
evening-voided =
    { $count } { $count ->
        [1] mão anulada
       *[other] mãos anuladas
    }
evening-corrected = Um moderador anulou uma mão, e isso mudou o pódio da jogatina.
button-coming = Eu vou
button-not-coming = Não posso
button-skip-week = Pular esta semana
button-call-off-evening = Desmarcar
button-stop-repeating = Parar de vez
evening-weekly = toda semana
evening-last-chance = Se ninguém jogar desta vez também, ela para de se repetir.
evening-coming = **Confirmados** ({ $count })
evening-expected = Esperando { $names }
evening-starts-itself = Começa assim que houver dois
evening-first-deal = Primeira mão { $when }
evening-begins = A jogatina vai começar. Toque em “Tô dentro” para receber cartas.
evening-you-come =
    Até { $when }! { $told ->
        [yes] Eu aviso quando começar.
       *[no] Por causa dos seus avisos ou do horário de silêncio, não vou poder avisar.
    }
evening-you-do-not-come = Você não está na lista de { $when }. Mesmo assim pode aparecer quando começar.
evening-confirm-off = Desmarcar esta jogatina? Eu aviso quem confirmou.
evening-comes-again = Ela volta na semana que vem, a não ser que você pare de vez.
evening-in-utc = Você não tem fuso horário, então usei UTC. Se a hora acima estiver errada, toque em **Remarcar**.
no-in-other-evening = Você está na outra jogatina deste canal. Primeiro toque em **Pausa** lá.
no-week-over = Essa semana já passou. Para parar as próximas, toque em **Desmarcar** na mensagem da seguinte.
no-too-many-planned = Uma pessoa pode marcar { $mine } jogatinas, e um servidor { $most }. Desmarque uma antes.
button-plan-evening = Marcar jogatina
button-move-evening = Remarcar
button-confirm-plan = Confirmar
button-every-week = Vou sempre
button-not-every-week = Nem sempre
button-begin-now = Começar já
plan-by-menus = Escolher dia e hora numa lista
plan-guess = Talvez { $when } (você confirma depois)
plan-hour = Hora: { $time }
plan-minutes = Minutos: { $minutes }
plan-zone = Fuso horário: { $zone }
plan-weekly = Repetir toda semana
plan-out-of-reach = Escolha um horário daqui a até um mês.
plan-is-private = Ninguém vê até você confirmar.
plan-will-tell =
    { $weekly ->
        [yes] As próximas semanas mudam também. Eu aviso o novo horário a quem confirmou.
       *[no] Eu aviso o novo horário a quem confirmou.
    }
evening-moved = A jogatina ficou para { $when }.
evening-soon = Já tem jogatina marcada aqui. Começa { $when }.
evening-begins-now = Vai começar. Toque em **Tô dentro** na mensagem dela.
evening-off-by = { $name } desmarcou esta jogatina.
evening-skipped-by = { $name } desmarcou a desta semana.
evening-missed = Fiquei fora do ar em { $when }, e essa jogatina não aconteceu.
evening-still-there = As cartas já vão sair. Toque em “Tô dentro” se ainda estiver aí.
evening-you-are-asked = Toque em **Tô dentro** para receber cartas.
evening-you-are-regular = Você está na lista de toda semana.
no-planned-already = Já tem jogatina marcada aqui para esse horário.
no-time-out-of-reach = Esse horário já passou, ou falta mais de um mês.
no-evening-host-moves = Só o anfitrião ou um moderador muda o horário.
no-evening-begun = Essa jogatina já começou.
evening-see-below = Sua mensagem mais nova desta jogatina está mais abaixo.
