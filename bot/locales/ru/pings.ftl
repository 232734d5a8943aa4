ping-invitation = { $rematch ->
     [yes] { $names } предлагает вам реванш: { $game }.
    *[no] { $names } приглашает вас сыграть: { $game }.
    }
ping-new-terms = Условия изменились. Если вы согласны, сядьте за стол снова.
ping-expiring = Ваш стол скоро закроется, если партия не начнётся.
ping-turn = Ваш ход.
ping-reminder = ⏰ Ход всё ещё за вами, и скоро его сделает дублёр.
ping-away-ending = Дней отсутствия за этим столом осталось: { $days }. Потом ваши часы пойдут снова.
ping-joined = { $count ->
     [1] За ваш стол садится { $names }.
    *[other] За ваш стол садятся { $names }.
    }
ping-declined = { $count ->
     [1] { $names } отказывается играть.
    *[other] { $names } отказываются играть.
    }
ping-stood-up = { $count ->
     [1] { $names } выходит из-за вашего стола.
    *[other] { $names } выходят из-за вашего стола.
    }
ping-became-host = Теперь вы хозяин этого стола.
ping-partners-changed = Пары изменены. Кем: { $names }.
ping-left-out = Партия началась без вас.
ping-started = Ваша партия началась.
ping-voted-off = За отмену партии: { $names }. Чтобы согласиться, нажмите «Меню» у стола.
ping-voted-five = За пять сдач сразу: { $names }. Чтобы согласиться, нажмите «Меню» у стола.
ping-stand-in-seated = Время вышло трижды, и до вашего возвращения за вас играет дублёр.
ping-paused = Никто не играет, и партия на паузе. Если никто не вернётся, она будет аннулирована.
ping-finished = { $count ->
     [1] 🏆 { $game }: побеждает { $names }.
    *[other] 🏆 { $game }: побеждают { $names }.
    }
ping-cancelled = { $count ->
     [0] Стол отменён.
    *[other] { $names } отменяет стол.
    }
ping-expired = За неделю никто не начал партию, и стол закрылся.
ping-called-off = { $count ->
     [0] Игроки договорились отменить партию.
    *[other] { $names } отменяет партию.
    }
ping-abandoned = Никто не вернулся, и партия аннулирована.
ping-voided = { $names } аннулирует вашу партию: она больше не учитывается.
ping-score = Счёт: { $totals }.
ping-until = Время выйдет { $when }
button-see-table = Посмотреть стол
