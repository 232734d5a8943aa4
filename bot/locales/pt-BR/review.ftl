button-costliest = Minhas piores jogadas
button-review-again = Atualizar
review-progress = { $percent }%
review-wait = Analiso suas jogadas quando nenhuma partida precisa do robô. O resultado fica salvo, não precisa esperar.
review-no-choices = Não há o que avaliar: todas as suas jogadas foram forçadas ou automáticas.
review-clean = Não achei nenhum erro claro.
review-how =
    Avaliei { $count ->
        [1] uma decisão sua
       *[other] { $count } decisões suas
    }, pelo que dava para ver na hora.
review-cost =
    custou cerca de { $points } { $points ->
        [1] ponto
       *[other] pontos
    }
review-cost-solved =
    custou { $points } { $points ->
        [1] ponto
       *[other] pontos
    }, jogando certo
review-others = Cartas dos outros, na ordem: { $counts }
review-held = Você tinha { $cards }
review-played = Você escolheu { $move }
review-better = 💡 Melhor era { $move }: { $why }
no-review-running = Ainda estou analisando outra partida sua. Peça de novo quando eu terminar.
no-reviews-full = Há análises demais em andamento. Tente em um ou dois minutos.
no-review-stopped = A análise foi interrompida. Toque em **Atualizar** para recomeçar.
