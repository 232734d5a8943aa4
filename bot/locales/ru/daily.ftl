name-daily = расклад
name-board = таблица
command-daily = Сыграть расклад дня: три сдачи, одни и те же для всех
command-daily-board = Не играть, а посмотреть таблицу сервера
choice-span-day = День
choice-span-week = Неделя
choice-span-month = Месяц
button-daily = Расклад дня
button-share = Поделиться
button-daily-board = Таблица
button-daily-earlier = Раньше
button-daily-later = Позже
button-daily-mine = Мой результат
daily-title = Расклад дня
daily-ends = ваша попытка закончится { $when }
daily-mine = Ваш результат: **{ $score }**
daily-expert = Эксперт на тех же сдачах: **{ $score }**
daily-no-expert = Эксперт ещё не доиграл эти сдачи. Загляните позже.
daily-points = Очки: { $points } против { $against }
daily-streak = { $count ->
     [one] 🔥 { $count } день подряд
     [few] 🔥 { $count } дня подряд
    *[many] 🔥 { $count } дней подряд
    }
daily-days = { $count ->
     [one] { $count } день
     [few] { $count } дня
    *[many] { $count } дней
    }
daily-scoring = Результат — это { $level } плюс очки компьютера минус ваши, но не меньше 0.
daily-luck = Один день — в основном везение. Мастерство видно за неделю или месяц.
daily-summed = Сумма результатов по дням. За пропущенный или недоигранный день — 0.
daily-next = Следующий расклад появится { $when }.
daily-unfinished = Время вышло раньше, чем вы доиграли: 0 очков, и серия не продлена.
daily-shared = { $name }: результат **{ $score }**
daily-shared-expert = у эксперта { $score }
daily-nobody = За этот период здесь пока нет результатов.
daily-players = Всего игроков: { $count }.
no-not-in-daily = Расклад дня играют с одной попытки и без подсказок, поэтому это недоступно.
no-daily-sealed = Эти карты ещё могут играть другие, поэтому они закрыты, пока не кончатся день и все попытки.
no-daily-spent = Сегодняшняя попытка уже использована. Новый расклад — в полночь по UTC.
practice-title = В одиночку против компьютера
practice-empty = У вас пока нет завершённых партий против компьютера. Начните партию командой { COMMAND("eights") } или сыграйте расклад дня.
button-level-up = Сложнее: { $level }
daily-best-streak = лучшая серия: { $count }
