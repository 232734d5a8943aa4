rules-eights = Восьмёрки
rules-switch = Свитч
rules-french = Французские восьмёрки
rules-party = Вечеринка
rules-house = { $name } (свои правила)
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
pace-live = Вживую: 60 секунд на ход
pace-daily = Раз в день: 24 часа на ход
pace-slow = Не спеша: 3 дня на ход
stake =
    Ставка: { $chips } { $chips ->
        [one] игровая фишка
        [few] игровые фишки
       *[many] игровых фишек
    } за единицу
stake-none = Без ставки: расчёта нет
stake-practice = Тренировка: не идёт ни в баланс, ни в таблицу лидеров
stake-friendly = Товарищеская: не идёт ни в баланс, ни в таблицу лидеров

lobby-line =
    Кладите карту той же масти или того же достоинства; { $wild ->
        [J] валет
       *[other] восьмёрка
    } кладётся на любую. { $length }; побеждает тот, у кого меньше очков.
lobby-days =
    около { $count } { $count ->
        [one] дня
       *[other] дней
    }
lobby-follows = Если игрока нет, очевидные ходы делает бот и идут пять сдач сразу.
lobby-assists = Очевидные ходы делаются за тех, кого нет за столом.
lobby-seats = **Игроки** ({ $count } из { $most })
lobby-alone = Не с кем играть? Добавьте компьютер.
lobby-one-more = Одной колоды мало: карт у каждого — { $cards }, игроков — { $seats }. Вторая колода появится с шестым игроком.
lobby-closes = закроется { $when }
lobby-partner = Выберите партнёра
lobby-left = Вы освободили своё место. Если передумаете, стол здесь: { $channel }.
lobby-opened = Ваш стол открыт: { $channel }.
lobby-not-all-joined = Ещё ждём: { $names }. Чтобы принять условия, нужно нажать **Сесть**.
lobby-host-decides = Организатор может начать без них. Если он не откликнется, вы тоже сможете { $when }.
seat-host = организатор
seat-asked = { $mention }, чтобы принять условия, нажмите **Сесть**
sides = Пары: { $first } — { $second }

computer-levels = Насколько сильно должен играть компьютер?
computer-none = За столом нет компьютеров.
computer-remove = Убрать этот компьютер
computer-without = Без компьютера партия идёт в рейтинг. { $stake }.
computer-without-friendly = Без компьютера партия будет товарищеской.

terms-title = Настройки стола
terms-ask-again = После изменения остальным нужно будет снова сесть за стол.
terms-start-from = Выберите игру
terms-switches = Дамы, тузы, пары
stake-title = Ставка
stake-question = Игровых фишек за единицу (от 0 до { $most })

## House rules, as the menus and the lobby name them: about 26 characters fit a phone.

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
option-at-once-grows = Одна сдача, при паузе пять
option-drawing-free = Брать сколько угодно карт
option-drawing-until-fit = Брать до подходящей
option-drawing-three = Брать не больше трёх карт
option-drawing-one = Взять одну: ход ею или пас
option-empty-stock-play-on = Магазин пуст: игра идёт
option-empty-stock-end = Магазин пуст: конец сдачи
option-empty-stock-reshuffle = Магазин пуст: перетасовка
option-twos-plain = Двойки — простые карты
option-twos-draw = Двойка: взять две карты
option-twos-stack = Двойка: +2, с переводом
option-packs-none = Две колоды от 6 игроков
option-packs-1 = Одна колода
option-packs-2 = Две колоды, до 10 игроков
option-queens-skip-true = Дама: пропуск хода
option-queens-skip-false = Дамы — простые карты
option-aces-reverse-true = Туз меняет направление
option-aces-reverse-false = Тузы — простые карты
option-partners-true = Вчетвером — пара на пару
option-partners-false = Без пар: каждый за себя

closed-cancelled = Этот стол отменён.
closed-expired = За неделю никто не начал партию, и стол закрылся.
closed-called-off =
    { $count ->
        [0] Эта партия отменена. Расчёта нет.
       *[other] Эта партия отменена, расчёта нет. Кто отменил: { $names }.
    }
closed-abandoned = Игроки ушли, никто не вернулся, и партия аннулирована. Расчёта нет.
bulletin-posted = Запись идёт в { $channel }.
lobby-changed = **Изменено:** { $changes }
lobby-join-again = Пока вы сидели за столом, условия изменились. Чтобы принять их, нажмите **Сесть**.
