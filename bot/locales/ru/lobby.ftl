rules-differences = Свои правила: { $list }

length-target =
    До { $target } { $target ->
        [one] очка
       *[other] очков
    }
length-rounds =
    { $rounds ->
        [1] Всего одна сдача
        [one] { $rounds } кон
        [few] { $rounds } кона
       *[many] { $rounds } конов
    }
pace-live = 60 секунд на ход
pace-daily = 24 часа на ход
pace-slow = 3 дня на ход
pace-none = Без часов
clock-unless-solo = Без часов; с друзьями — { $pace }
stake =
    Ставка: { $chips } { $chips ->
        [one] игровая фишка
        [few] игровые фишки
       *[many] игровых фишек
    } за единицу
stake-plain = игровая ставка
stake-none = Без ставки
stake-practice = Тренировка: не идёт ни в баланс, ни в таблицу лидеров
stake-friendly = Товарищеская: не идёт ни в баланс, ни в таблицу лидеров
goal-target = Сбросьте все карты. Остаток — штраф, { $target } — проигрыш.
goal-over = Сбросьте все карты. Остаток — штраф: больше { $target } — проигрыш, ровно { $target } — обнуление.
goal-rounds =
    { $rounds ->
        [1] Сбросьте все карты раньше других. Всего одна сдача.
       *[other] Сбросьте все карты. Остаток идёт в штраф: меньший побеждает. Конов: { $rounds }.
    }
time-at-a-sitting = Около { $minutes } минут.
time-either = Около { $minutes } минут подряд или { $longer } с перерывами.
time-days =
    { $count ->
        [1] день
       *[other] несколько дней
    }
time-weeks =
    { $count ->
        [1] неделя
        [one] { $count } неделя
        [few] { $count } недели
       *[many] { $count } недель
    }

lobby-days =
    около { $count } { $count ->
        [one] дня
       *[other] дней
    }
lobby-follows = Если игрока нет, очевидные ходы делает бот и идёт до пяти сдач сразу. Каждая засчитывается, как только закончится.
lobby-assists = Очевидные ходы делаются за тех, кого нет за столом.
lobby-seats = **Игроки** ({ $count } из { $most })
lobby-free =
    { $count ->
        [0] мест нет
       *[other] свободно: { $count }
    }
lobby-asked = { $names }, чтобы принять условия, нажмите **Сесть**.
lobby-declined = Вы отказались от приглашения.
lobby-one-more = Одной колоды мало: карт у каждого — { $cards }, игроков — { $seats }. Вторая появится, когда игроков станет { $enough }.
lobby-closes = закроется { $when }
lobby-partner = Выберите партнёра
lobby-left = Вы освободили своё место. Если передумаете, стол здесь: { $channel }.
lobby-opened = Ваш стол открыт: { $channel }.
lobby-not-all-joined = Ещё ждём: { $names }. Чтобы принять условия, нужно нажать **Сесть**.
lobby-host-decides = Хозяин может начать без них. Если он не откликнется, вы тоже сможете { $when }.
seat-host = хозяин
sides = Пары: { $first } — { $second }

computer-levels = Насколько сильно должен играть компьютер?
computer-none = За столом нет компьютеров.
computer-remove = Убрать этот компьютер
computer-without = Без компьютера партия идёт в рейтинг. { $stake }.
computer-without-friendly = Без компьютера партия будет товарищеской.

terms-title = Настройки стола
terms-ask-again = После изменения остальным нужно будет снова сесть за стол.
terms-start-from = Выберите игру
stake-title = Ставка
stake-question = Игровых фишек за единицу (от 0 до { $most })

## House rules, as the menus and the lobby name them: about 22 characters fit a phone.

option-cards =
    По { $count } { $count ->
        [one] карте
        [few] карты
       *[many] карт
    }
option-cards-none = По 5 карт, вдвоём по 7
option-at-once =
    { $count ->
        [1] По одной сдаче
        [one] { $count } сдача сразу
        [few] { $count } сдачи сразу
       *[many] { $count } сдач сразу
    }
option-at-once-grows = До 5 сдач сразу
option-drawing-free = Брать сколько угодно
option-drawing-until-fit = Брать до подходящей
option-drawing-three = Брать до трёх карт
option-drawing-one = Взять одну, ход или пас
option-empty-stock-play-on = Магазин пуст: играем
option-empty-stock-end = Магазин пуст: конец
option-empty-stock-reshuffle = Магазин пуст: тасуем
option-packs-none =
    { $seats ->
        [5] Две колоды с пяти
       *[6] Две колоды с шести
    }
option-packs-1 = Одна колода
option-packs-2 = Две колоды
option-pack =
    Колода в { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }
option-wild = Джокер — { RANK($wild, "nom") }
option-stacking-true = Штраф переводится
option-stacking-false = Штраф без перевода
option-actions-none = Особых карт нет
option-partners-true = Вчетвером — парами
option-partners-false = Каждый за себя
effect-draw = следующий берёт { $count }
effect-skip = пропуск хода
effect-reverse = смена направления
effect-again = ещё один ход
effect-none = простая карта
effect-as-rank = как остальные
effect-choose-card = Что делает карта…
effect-whole-rank = Все { RANK($rank, "many") }
effect-one-card = Только { $card }
effect-rank = { RANK($rank, "Many") }
explain-rank = { RANK($rank, "many") }

closed-cancelled = Этот стол отменён.
closed-expired = За неделю никто не начал партию, и стол закрылся.
closed-called-off =
    { $count ->
        [0] Эта партия отменена. Расчёта нет.
       *[other] Эта партия отменена, расчёта нет. Кто отменил: { $names }.
    }
closed-abandoned = Никто не вернулся, и партия аннулирована. Расчёта нет.
closed-unopened = { $names }: карты так и не открыты, поэтому партия не засчитана. Расчёта нет.
competition-posted = Запись идёт в { $channel }.
lobby-changed = **Изменено:** { $changes }
lobby-new-sides = Состав пар
lobby-if-fewer = Если начнут не вчетвером, каждый играет сам за себя.
lobby-not-the-same = В реванше кое-что изменилось. Прочтите и нажмите **Сесть**.
lobby-join-again = Пока вы сидели за столом, условия изменились. Чтобы принять их, нажмите **Сесть**.
no-loses-cards = Ваши собственные особые карты будут заменены. Сейчас это:
button-switch-game = Сменить игру
lobby-new-actions = Особые карты
button-save-rules = Сохранить правила
lobby-saved = Сохранено. Теперь **{ $name }** можно указать как правила в { COMMAND("eights") }.

choice-rules-eights = Восьмёрки: 2–4
choice-rules-switch = Свитч: 2–4
choice-rules-french = Французские: 2–7
choice-rules-party = Вечеринка: 2–10
choice-rules-maumau = Мау-Мау: 2–9
choice-rules-huit = Американская 8: 2–10
choice-rules-101 = Сто одно: 2–10
