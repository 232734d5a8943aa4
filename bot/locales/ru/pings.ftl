ping-invitation = { $rematch ->
     [yes] { $names } предлагает вам реванш: { $game }.
    *[no] { $names } приглашает вас сыграть: { $game }.
    }
ping-new-terms = Условия изменились. Если вы согласны, сядьте за стол снова.
ping-called = { $names } ищет игроков: { $game }.
ping-expiring = Ваш стол скоро закроется, если партия не начнётся.
ping-turn = Ваш ход.
ping-dealt = Новая сдача.
ping-you-start = Вы начинаете.
ping-reminder = ⏰ Ход за вами, а время на исходе.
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
ping-partners-changed = { $names } меняет состав пар.
ping-left-out = Партия началась без вас.
ping-started =
    { $source ->
        [league] Началась ваша партия в лиге. С вами: { $names }.
       *[other] Партия началась. С вами: { $names }.
    }
ping-timed-out = ⏰ Время вышло, и за вас сходил дублёр.
ping-left = { $names } — вне игры. Доигрывает дублёр.
ping-solo-expiring = Партия с компьютером скоро закроется, если вы не сделаете ход.
ping-open-door = За стол могут сесть и другие.
ping-voted-off = За отмену партии: { $names }. Чтобы согласиться, откройте «Мои карты», затем «Меню».
ping-seat = Время вышло трижды, и до вашего возвращения за вас играет дублёр.
ping-pause =
    Никто не играет, партия на паузе. Если никто не вернётся, { $rated ->
        [yes] её доиграет дублёр.
       *[no] она не засчитается.
    }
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
ping-unopened =
    { $names }: карты так и не открыты, поэтому { $source ->
        [evening] сдача не засчитана, а следующие пройдут без них.
        [league] партия не засчитана, а в лиге записано техническое поражение.
       *[other] партия не засчитана. Расчёта нет.
    }
ping-voided = { $names } аннулирует вашу партию: она больше не учитывается.
ping-run-voided = { $names } аннулирует несколько партий; из ваших эта — последняя. Они больше не учитываются и отмечены в истории.
ping-removed = { $seated ->
     [yes] { $names } убирает игрока из-за вашего стола.
    *[no] { $names } убирает вас из-за стола.
    }
ping-seat-freed = { $seated ->
     [yes] { $names } отзывает одно из приглашений за ваш стол.
    *[no] { $names } отзывает ваше приглашение.
    }
ping-door-opened = { $names } открывает ваш стол для всех.
ping-door-closed = { $names } закрывает ваш стол для новых игроков.
ping-unseated = Модератор { $names } передаёт ваше место дублёру до конца партии.
ping-moved-table = { $names } переносит стол в другой канал.
ping-also = Ещё для вас: { $what }.
ping-waiting = Вас ждут: { $what }.
ping-turns =
    { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
ping-invitations =
    { $count } { $count ->
        [one] приглашение
        [few] приглашения
       *[many] приглашений
    }
ping-results =
    { $count } { $count ->
        [one] результат
        [few] результата
       *[many] результатов
    }
ping-others =
    { $count } { $count ->
        [one] новость
        [few] новости
       *[many] новостей
    }
ping-near = ⏰ Сроков на исходе: { $count }. Ближайший — { $when }.
button-open = Открыть
button-end-away = Я на месте
prompt-away = 🌴 Вы **в отъезде**: часы стоят, о ходах не напоминаем.
quiet-hours-on = 🌙 Тихие часы включены: с { $first } до { $last } уведомлений не будет.
games-result = **Есть результат**
games-news = **Есть новости**
games-begins = **Начинается**
games-come-back = **Вернитесь, иначе снимут**
games-evening = Вечер
games-league = Лига
ping-in-another = В другой сдаче: { $text }
