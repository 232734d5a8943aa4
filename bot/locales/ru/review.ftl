button-costliest = Мои главные ошибки
button-review-again = Обновить
review-progress = { $percent }%
review-wait = Разбираю ваши ходы, пока компьютер не занят в партиях. Результат сохранится, ждать здесь не нужно.
review-no-choices = Разбирать нечего: все ваши ходы были вынужденными или сделаны за вас.
review-clean = Явных ошибок не нашлось.
review-how = Оценено ваших решений: { $count }. Учтено только то, что вы тогда видели.
review-cost = потеря: примерно { $points } { $points ->
     [one] очко
     [few] очка
    *[many] очков
    }
review-cost-solved = потеря: { $points } { $points ->
     [one] очко
     [few] очка
    *[many] очков
    } при лучшей игре
review-others = Карт у остальных, по очереди хода: { $counts }
review-held = У вас было: { $cards }
review-played = Ваш ход: { $move }
review-better = 💡 Лучше было { $move }: { $why }
no-review-running = Я ещё разбираю другую вашу партию. Попросите снова, когда закончу.
no-reviews-full = Сейчас идёт слишком много разборов. Попробуйте через пару минут.
no-review-stopped = Разбор прервался. Нажмите **Обновить**, чтобы начать заново.
