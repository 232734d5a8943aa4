leaderboard-title = Таблица лидеров
leaderboard-empty = Здесь пока нет зачтённых партий. Откройте стол командой { COMMAND("eights") }.
leaderboard-nobody = Показать некого.
leaderboard-filtered = В этой таблице никого нет.
leaderboard-french = Средний счёт учитывает только французские партии по обычным правилам.
leaderboard-hidden = Игроков скрыто модератором: { $count }.
provisional = Рейтинг с «?» — меньше { $count } партий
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
figure-french = средний счёт во французских { $average }

stats-empty = У этого игрока здесь пока нет зачтённых партий. Тренировочные и товарищеские партии покажет команда { COMMAND("history") }.
stats-hidden = скрыт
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
posted = Опубликовано в канале.
posted-by = Публикует { $name }
podium-title = 👑 { $names } { $count ->
        [one] выигрывает
       *[other] делят
    } { $month }

ledger-title = Ваш баланс
ledger-empty = Здесь пока пусто. Сюда идут расчёты за партии в «Восьмёрки» и «Свитч».
ledger-open = Подробнее о долге
ledger-play-only = Это только игра.
ledger-owed = Игрок { $name } должен вам { $amount }
ledger-owing = Вы должны игроку { $name } { $amount }
ledger-square = Вы и { $name } в расчёте
ledger-undoes =
    Вы { $kind ->
        [written-off] списали долг
       *[settled] отметили долг как оплаченный
    }: { $chips }. Его можно вернуть.
entry-match = Стол { $id }
entry-settled = Долг погашен
entry-reversal = Стол { $id }: партия аннулирована
entry-written-off = Долг списан
entry-reopened = Долг возвращён в учёт
debt = Игрок { $payer } должен игроку { $payee } { $amount }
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
void-undoes = { $what ->
        [chips] Расчёт будет отменён, а таблицы исправлены.
        [ratings] Таблицы будут исправлены. Никто ничего не платил.
       *[nothing] На кону ничего не было, поэтому в истории появится только пометка.
    } Это необратимо.
void-settled = Часть долга уже отмечена выплаченной или списана, и это останется в силе. После аннулирования:
void-will-owe = Игрок { $payer } будет должен игроку { $payee } { $amount }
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
moderate-hiding = Скрывают тех, кто ушёл с сервера. Партии и долги игрока остаются в учёте, а доиграв новую рейтинговую партию, он появится снова.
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
ordinal-endings = other=-е
figure-points = { $points } { $points ->
        [one] балл
        [few] балла
       *[many] баллов
    }
figure-number = { $number }
alt-form = недавно: { $wins } из { $matches }
alt-moved = { $places } за { $days } дня
board-by-points = сезон
board-by-rating = рейтинг
board-by-wins = победы
board-by-units = единицы
board-by-french = среднее во французских
season-rule = Победы над одним другом: { $ladder }, { $least }…
season-small-print = Победа над несколькими считается одной. Сдача на вечере или одна сдача из длинной игры даёт { $least } балл.
season-left = ещё { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
season-empty =
    Баллов пока ни у кого нет.
    Пьедестал за { $month }:
reach-lead = Ваш отрыв: { $points }.
reach-level = Вы делите первое место.
reach-behind = До места выше: { $points }.
reach-beating = { $name } — шанс на { $place }.
reach-next-win = Победа — шанс на { $place } место.
result-season = сезон { $points }
podium-records = Рекорды месяца
card-season = { $month }: { $place } место
card-no-season = Вне сезона
card-rank = { $place } место
card-champion = Чемпион: { $month }{ $more ->
        [0] { "" }
       *[other] { " " }+{ $more }
    }
card-leagues = { $count ->
        [1] Чемпион лиги
       *[other] Титулов в лигах: { $count }
    }
card-won-lost = счёт партий
card-points = баллы сезона
stats-seasons = 👑 Чемпион сезона: { $months }
rivalry-lead = Вы и { $name }: { $score }, ведёте.
rivalry-trail = Вы и { $name }: { $score }.
rivalry-level = Вы и { $name }: { $score }, поровну.
rivalry-none = Вы ещё не были соперниками.
record-shutout = Всухую, 0–{ $value }
record-comeback = Отыгрыш с −{ $value }
record-french = Французские: { $value }
record-caught = Поймано джокеров: { $value }
record-streak = Побед подряд: { $value }
record-sweep = Сдач подряд: { $value }
record-close = Перевес всего в { $value }
record-heavy = На руках { $value }
record-name-shutout = всухую
record-name-comeback = отыгрыш
record-name-french = французские
record-name-caught = джокеры
record-name-streak = побед подряд
record-name-sweep = сдач подряд
record-name-close = на волоске
record-name-heavy = худшая рука
record-held = рекорд
record-broken = 🏅 Рекорд! { $record }
records-unclaimed = Ещё не установлены: { $names }.
records-open = Открыть партию
ledger-in-chips = Фишки — это единицы, умноженные на ставку стола. Это только игра.
void-will-be-square = { $payer } и { $payee } будут в расчёте
amount-units = { $count } { $count ->
        [one] единица
        [few] единицы
       *[many] единиц
    }
amount-units-owed = { $count } { $count ->
        [one] единицу
        [few] единицы
       *[many] единиц
    }
amount-chips = { $count } { $count ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }
amount-chips-owed = { $count } { $count ->
        [one] фишку
        [few] фишки
       *[many] фишек
    }
history-beat = 👑 { $winners } — { $losers }
history-daily = Расклад дня: **{ $score }**
history-key = ▲▼ рейтинг: { $name }
