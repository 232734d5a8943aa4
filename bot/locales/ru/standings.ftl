all-time = За всё время
typed-this-month = этот месяц, текущий месяц, в этом месяце
typed-last-month = прошлый месяц, предыдущий месяц, в прошлом месяце

leaderboard-title = Таблица лидеров
leaderboard-empty = Здесь пока нет зачтённых партий. Откройте стол командой { COMMAND("eights") }.
leaderboard-nobody = Показать некого.
leaderboard-filtered = С таким фильтром в таблице никого нет: { $filters }.
leaderboard-french = Средний счёт учитывает только французские партии по обычным правилам.
leaderboard-all = Полных партий в восьмёрки, свитч или французские нет, поэтому учтены все игры.
leaderboard-hidden = Игроков скрыто модератором: { $count }.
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

stats-empty = У этого игрока здесь пока нет зачтённых партий. Тренировочные и товарищеские партии покажет команда { COMMAND("history") }.
stats-rank = { $rank }-е место
stats-hidden = скрыт из таблицы лидеров
stats-all-games = Полных партий в восьмёрки, свитч или французские пока нет, поэтому рейтинг и место — по всем играм.
stats-standard = В рейтинге и месте учтены только полные обычные партии в восьмёрки, свитч и французские: { $count }.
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
posted = Опубликовано в канале.
posted-by = Публикует { $name }
podium-title = Пьедестал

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
ledger-undoes =
    Вы { $kind ->
        [written-off] списали долг
       *[settled] отметили долг как оплаченный
    }: { $chips }. Его можно вернуть.
chips-signed =
    { $sign }{ $chips } { $chips ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }
entry-match = Стол { $id }
entry-settled = Долг погашен
entry-reversal = Стол { $id }: партия аннулирована
entry-written-off = Долг списан
entry-reopened = Долг возвращён в учёт
debt =
    Игрок { $payer } должен игроку { $payee } { $chips } { $chips ->
        [one] фишку
        [few] фишки
       *[many] фишек
    }
debts-how = Когда долг выплачен, получатель отмечает это в своём балансе.
debts-none = Все в расчёте.

history-empty = Сыгранных партий пока нет.
history-open = Открыть партию
history-practice = тренировка
history-friendly = товарищеская
history-void = аннулирована
match-void = Эта партия аннулирована модератором и больше не учитывается.
step-move = ход { $move } из { $moves }
confirm-void = Аннулировать партию за столом { $id }? { $undoes }
confirm-void-all =
    Аннулировать партии игрока { $name } с { $first } по { $last }? Это { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }. { $undoes }
void-undoes =
    { $what ->
        [chips] Фишки вернутся, а рейтинги будут исправлены.
        [ratings] Рейтинги будут исправлены. Фишек никто не платил.
       *[nothing] На кону ничего не было, поэтому в истории появится только пометка.
    } Это необратимо.
void-settled = Часть этих фишек уже отмечена выплаченной или списана, и это останется в силе. После аннулирования:
void-will-owe =
    { $chips ->
        [0] { $payer } и { $payee } будут в расчёте
        [one] Игрок { $payer } будет должен игроку { $payee } { $chips } фишку
        [few] Игрок { $payer } будет должен игроку { $payee } { $chips } фишки
       *[many] Игрок { $payer } будет должен игроку { $payee } { $chips } фишек
    }
void-barred =
    Останется другому модератору, так как играли вы: { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }.
void-nothing = За этот период у игрока нет зачтённых партий.
void-done =
    Аннулировано: { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }.
moderate-how = Выберите игрока, чтобы аннулировать его партии или скрыть его.
moderate-shown = Игроки на странице
moderate-hidden = Скрытые игроки
moderate-void = Аннулировать за…
moderate-matches =
    { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }
moderate-is-hidden = Игрок скрыт из таблиц лидеров и с пьедесталов.
moderate-hiding = Скрывают тех, кто ушёл с сервера. Партии и фишки игрока остаются в учёте, а доиграв новую рейтинговую партию, он появится снова.
choice-period-hour = Последний час
choice-period-day = Последние 24 часа
choice-period-week = Последние 7 дней
choice-period-month = Последние 30 дней

download-record = Запись партии. Её читает `eights replay`.
download-export = Результаты партий и расчёты этого сервера.
download-my-data = Всё, что бот хранит о вас. Записи ваших сыгранных партий покажет команда { COMMAND("history") }.
history-called-off =
    { $count ->
        [0] отменена
       *[other] отменена: { $names }
    }
history-agreed-off = отменена игроками
history-abandoned = брошена игроками
history-unopened = не засчитана: карты не были открыты
match-void-by = Модератор: { $name }
