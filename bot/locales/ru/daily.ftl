button-daily = Расклад дня
button-share = Поделиться
button-daily-board = Таблица
button-daily-earlier = Раньше
button-daily-later = Позже
button-daily-mine = Мой результат
daily-title = Расклад дня
daily-ends = ваша попытка закончится { $when }
daily-expert = У эксперта — { $score }.
daily-no-expert = Эксперт ещё не доиграл.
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
daily-scoring = { $level } + его { $against } − ваши { $points }, не ниже 0.
daily-luck = Один день — в основном везение. Мастерство видно за неделю или месяц.
daily-summed = Сумма результатов по дням. За пропущенный или недоигранный день — 0.
daily-next = Новый расклад { $when }.
daily-unfinished = Время вышло раньше, чем вы доиграли: 0 очков, и серия не продлена.
daily-shared = Ваш результат добавлен в [сообщение дня]({ $link }).
daily-nobody = За этот период здесь пока нет результатов.
daily-players = Всего игроков: { $count }.
no-not-in-daily = Расклад дня играют с одной попытки и без подсказок, поэтому это недоступно.
no-daily-sealed = Эти карты ещё могут играть другие, поэтому они закрыты, пока не кончатся день и все попытки.
no-daily-spent = Сегодняшняя попытка уже использована. Новый расклад — в полночь по UTC.
practice-title = В одиночку против компьютера
practice-empty = У вас пока нет завершённых партий против компьютера. Начните партию командой { COMMAND("eights") } или сыграйте расклад дня.
button-level-up = Сложнее: { $level }
daily-best-streak = лучшая серия: { $count }
daily-place = { $place } место из { $count }
daily-first = Другие здесь ещё не доиграли.
no-shared-too-late = Поделиться можно только результатом за сегодня или вчера.
