all-time = За всё время
month =
    { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    } { $year }

leaderboard-title = Таблица лидеров
leaderboard-empty = Здесь пока нет зачтённых партий. Откройте стол командой `/eights`.
leaderboard-mine = Ваше место
provisional =
    Рейтинг со знаком «?» — предварительный, пока игрок не сыграет { $count } { $count ->
        [one] партию
        [few] партии
       *[many] партий
    }.
recounting = Результаты пересчитываются и могут измениться.
figure-rating = рейтинг { $rating }
figure-wins =
    { $wins } { $wins ->
        [one] победа
        [few] победы
       *[many] побед
    } в { $matches } { $matches ->
        [one] партии
       *[other] партиях
    }
figure-units =
    { $sign }{ $units } { $units ->
        [one] единица
        [few] единицы
       *[many] единиц
    }
figure-french = средний счёт во французских { $average }

stats-empty = У этого игрока здесь пока нет зачтённых партий. Тренировочные партии покажет команда `/история`.
stats-rank = { $rank }-е место
stats-winning =
    Серия: { $count } { $count ->
        [one] победа
        [few] победы
       *[many] побед
    }
stats-losing =
    Серия: { $count } { $count ->
        [one] поражение
        [few] поражения
       *[many] поражений
    }
stats-best-streak = рекорд побед подряд: { $count }
stats-best-french = лучший { $total }
stats-chart = Рейтинг от партии к партии
stats-opponents = Личные встречи
stats-partners = В паре
stats-meeting =
    { $name }: { $wins } { $wins ->
        [one] победа
        [few] победы
       *[many] побед
    }, { $losses } { $losses ->
        [one] поражение
        [few] поражения
       *[many] поражений
    }{ $level ->
        [0] { "" }
        [one] , { $level } ничья
        [few] , { $level } ничьи
       *[many] , { $level } ничьих
    }
alt-rating = График рейтинга, от { $first } до { $last }. Показано партий: { $count }.

ledger-title = Ваш баланс
ledger-empty = Здесь пока пусто. За партии в «Восьмёрки» и «Свитч» со ставкой рассчитываются фишками.
ledger-open = Подробнее о долге
ledger-play-only = Фишки нужны только для игры.
ledger-owed =
    Игрок { $name } должен вам { $chips } { $chips ->
        [one] фишку
        [few] фишки
       *[many] фишек
    }
ledger-owing =
    Вы должны игроку { $name } { $chips } { $chips ->
        [one] фишку
        [few] фишки
       *[many] фишек
    }
ledger-square = Вы и { $name } в расчёте
chips-signed =
    { $sign }{ $chips } { $chips ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }
entry-match = Стол { $id }
entry-settled = Долг погашен
entry-reversal = Стол { $id }: партия аннулирована
transfer =
    { $payer } → { $payee }: { $chips } { $chips ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }
transfers-how = Если передать фишки так, весь сервер будет в расчёте. Затем каждый, кому были должны, отмечает долг погашенным.
transfers-none = Все в расчёте.

history-empty = Сыгранных партий пока нет.
history-open = Открыть партию
history-practice = тренировка
history-void = аннулирована
match-void = Эта партия аннулирована модератором и больше не учитывается.
step-move = ход { $move } из { $moves }
confirm-void = Аннулировать партию за столом { $id }? Фишки за неё вернутся, а рейтинги будут пересчитаны. Отменить это нельзя.

download-record = Запись партии. Её читает `eights replay`.
download-export = Результаты партий и расчёты этого сервера.
download-my-data = Всё, что бот хранит о вас. Записи ваших сыгранных партий покажет команда `/история`.
