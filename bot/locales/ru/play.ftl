title-hand = Сдача { $number }
title-round = Кон { $number } из { $rounds }
hand-your-turn = Ваш ход
hand-more-waiting =
    { $title }, { $count ->
        [one] ждёт
       *[other] ждут
    } ещё { $count }

cut = Жребий: { $cards }.
cut-again = Поровну, тянут снова: { $cards }.
cut-dealer = Сдаёт { $name }.

turn-of = Ходит { $name }
turn-thinking = { $name } думает…
turn-paused = Пауза: никто не играет. Партия будет аннулирована { $when }.
clock = время выйдет { $when }
clock-stopped = часы остановлены

pile-top = Сверху { $card }
pile-named = заказана масть: { $suit }
pile-stock = магазин: { $count }
pile-reversed = обратный порядок
pile-penalty =
    штраф: { $count } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    }
pile-counts = карт: { $counts }

seat-cards =
    { $count ->
        [0] без карт
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
seat-total = счёт { $total }
seat-total-waiting = счёт { $total } и ещё { $waiting } на очереди
seat-absent = играет дублёр
seat-left = вне игры; играет дублёр
seat-away = в отъезде
seat-timed-out = время вышло; ход сделал дублёр

## A turn is told as the player's name and then these, joined by commas.

story-play = кладёт { $card }
story-wild = кладёт { $card } и заказывает { $suit }
story-draw =
    берёт { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }
story-draw-seen = берёт { $cards }
story-penalty =
    берёт { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    } и пропускает ход
story-penalty-seen = берёт { $cards } и пропускает ход
story-pass = пасует
story-skip = пропускает ход
story-reverse = меняет направление
story-reshuffle = тасует сброс
story-out = выходит
story-obvious = *(автоход)*
story-planned = { "" }*(по вашему плану)*
story-stand-in = *(дублёр)*

wanted = { $suit }, `{ $rank }` любой масти
wanted-suit = { $suit }
hand-held =
    Ваши карты: { $cards } = { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
prompt-play = Нажмите на карту, чтобы сыграть её.
prompt-play-or-draw = Нажмите на карту, чтобы сыграть её, или возьмите из магазина.
prompt-what-fits =
    Та же масть, то же достоинство или { $wild ->
        [J] валет
       *[other] восьмёрка
    }.
prompt-draw =
    Ходить нечем — берите из магазина. Подойдут { $wanted } или { $wild ->
        [J] валет
       *[other] восьмёрка
    } (меняет масть).
prompt-play-or-pass = Сыграйте взятую карту или спасуйте.
prompt-penalty =
    Переведите штраф двойкой или возьмите { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }.
prompt-take =
    Двойки у вас нет — возьмите { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }.
prompt-suit = Вы кладёте { $card }. Какую масть заказать? В скобках — сколько у вас карт этой масти.
prompt-wait = Сейчас не ваш ход. Обновить карты: { COMMAND("hand") }.
prompt-out = Вы вышли. Ваш партнёр играет дальше.
prompt-stand-in = За вас играет дублёр. Результат всё равно засчитают вам.
plan = Ваш план: { $cards }
plan-how = Нажимайте карты в том порядке, в каком сыграли бы их. Карту, меняющую масть, запланировать нельзя.
plan-terms = В ваш следующий ход сыграет первая подходящая. Если такой нет, план отменяется. Его видите только вы.
obvious-played = Пока вас не было, за вас ходили, когда подходила только одна карта: { $cards }.
obvious-drawn = Пока вас не было, ходить было нечем, и карты взяли за вас.
obvious-off = Теперь все столы будут ждать вас. Переключатель — в { COMMAND("preferences") }.

offer-five = Голосов за пять сдач сразу: { $agreed } из { $players }. Чтобы проголосовать, нажмите **Меню**.
offer-off = Голосов за отмену партии: { $agreed } из { $players }. Чтобы проголосовать, нажмите **Меню**.

## Results

result-out =
    { "" }**{ $title }:** { $names } { $count ->
        [1] выходит
       *[other] выходят
    }.
result-collected =
    Забирает { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }.
result-blocked = **{ $title }:** пат, ходить никто не может.
result-stock = **{ $title }:** магазин закончился.
result-winners =
    🏆 { $count ->
        [1] Побеждает
       *[other] Побеждают
    } { $names }
result-head-to-head = Личные встречи: { $scores }
sheet-collected = В скобках — очки, собранные за выход. В итог они не идут.
sheet-partners = У партнёров общий счёт.
sheet-pending = Строка + ждёт своей очереди: сдачи засчитываются по порядку, если только более ранняя не закончит партию.
sheet-read = Перечитать сдачу
played-unseen = не видно: { $count }
played-on = { $did } на { $card }
played-no-draws = Никто не брал карт и не пасовал.
played-reshuffled = Показаны только карты, сыгранные после того, как перетасовали сброс.
played-buried = Открыто при сдаче и возвращено в магазин: { $cards }.

payment =
    { $payer } → { $payee }: { $units } { $units ->
        [one] единица
        [few] единицы
       *[many] единиц
    } ({ $chips } { $chips ->
        [one] фишка
        [few] фишки
       *[many] фишек
    })
payment-net = { $name }: после округления { $rounded }, единиц: { $units }
payments-net-how = Счёт каждого округляется, и каждые двое рассчитываются по разнице. Итого:
payments-none = Расчёта нет.
sum-two =
    { $high } − { $low } = { $difference }, округлённо { $rounded }, + { $bonus } = { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
sum-partners =
    { $high } и { $low } после округления: { $more } − { $less } + { $bonus } = { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
sum-pair =
    { $high } и { $low } после округления: { $more } − { $less } = { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }

## Being called back


games-title =
    { $count ->
        [0] Ваши столы
        [one] Ваши столы: { $count } ждёт вашего хода
       *[other] Ваши столы: { $count } ждут вашего хода
    }
games-your-turn = **Ваш ход**
games-playing = Ходят другие
games-paused = Пауза
games-lobby = Партия не начата
games-unreachable = бот не может писать в канал этого стола

confirm-leave = Выйти из партии? За вас доиграет дублёр, а результат засчитают вам, если ваше место никто не займёт.
confirm-off = Проголосовать за отмену партии? Когда проголосуют все, она закончится без расчёта.
confirm-off-moderator = Отменить партию на правах модератора? Она сразу закончится без расчёта.
result-column-total = счёт
result-column-units = единицы
result-column-rating = рейтинг
games-vote = **Ждут вашего голоса**
