button-daily = Desafio do dia
button-share = Compartilhar
button-daily-board = Tabela
button-daily-earlier = Antes
button-daily-later = Depois
button-daily-mine = Meu resultado
daily-title = Desafio
daily-ends = sua tentativa acaba { $when }
daily-expert = O robô craque fez { $score }.
daily-no-expert = O robô craque ainda joga.
daily-streak =
    🔥 { $count } { $count ->
        [1] dia seguido
       *[other] dias seguidos
    }
daily-days =
    { $count } { $count ->
        [1] dia
       *[other] dias
    }
daily-scoring = { $level } + { $against } dele − { $points } seus, mínimo 0.
daily-luck = Um dia é quase só sorte. O talento aparece em uma semana ou um mês.
daily-summed = É a soma dos dias. Dia sem jogar ou sem terminar vale 0.
daily-next = Próximo desafio { $when }.
daily-unfinished = O tempo acabou antes de você terminar: vale 0 e não conta para a sequência.
daily-shared = Seu resultado entrou na [mensagem do dia]({ $link }).
daily-nobody = Ninguém daqui tem resultado ainda.
daily-players = Jogadores no total: { $count }.
no-not-in-daily = O desafio do dia é uma tentativa só, sem ajuda, então isso não dá.
no-daily-sealed = Outros ainda podem jogar estas cartas. Elas ficam viradas até acabarem o dia e todas as tentativas.
no-daily-spent = Você já usou a tentativa de hoje. O próximo desafio sai à meia-noite UTC.
practice-title = Você contra o robô
practice-empty = Você ainda não terminou nenhuma partida contra o robô. Comece uma com { COMMAND("eights") }, ou jogue o desafio do dia.
button-level-up = Subir para { $level }
daily-best-streak = melhor sequência: { $count }
daily-place = { $place } de { $count }
daily-first = Ninguém mais terminou.
no-shared-too-late = Só dá para compartilhar os resultados de hoje e de ontem.
