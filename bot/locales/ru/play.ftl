title-hand = Сдача { $number }
title-round = Кон { $number } из { $rounds }
hand-your-turn = Ваш ход
hand-dealt = Ваши карты сданы.
hand-name-a-suit = { $card } Закажите масть
hand-reacted = Вы отправили { $emoji }

cut = Жребий: { $cards }.
cut-again = Поровну, тянут снова: { $cards }.
cut-dealer = Сдаёт { $name }.

turn-of =
    { $count ->
        [1] Ходит
       *[other] Ходят
    } { $names }
turn-thinking = { $name } думает…
turn-paused = Игра остановлена
paused-until =
    Никто не играет. { $rated ->
        [yes] Дублёр доиграет партию
       *[no] Партия будет аннулирована
    } { $when }.
clock = время выйдет { $when }
play-by = ход до { $when }

pile-top = Сверху { $card }
pile-named = заказана масть: { $suit }
pile-stock = магазин: { $count }
pile-reversed = обратный порядок
pile-penalty =
    взять { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }

seat-cards =
    { $count ->
        [0] без карт
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
seat-total = штраф: { $shown }
target-loses = предел { $target }
target-over-loses = предел { $target }
fewest-wins = меньше — лучше
seat-absent = играет дублёр
seat-left = вне игры; играет дублёр
seat-away = в отъезде; часы остановлены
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
story-again = ходит ещё раз
story-reshuffle = тасует сброс
story-out = выходит
story-obvious = *(автоход)*
story-planned = { "" }*(по вашему плану)*
story-stand-in = *(дублёр)*
news-hands = { $count ->
        [1] сдачу
        [one] { $count } сдачу
        [few] { $count } сдачи
       *[other] { $count } сдач
    }
news-rounds =
    { $count ->
        [1] кон
       *[other] коны
    } { $numbers }
news-you-won = 🎉 Вы выиграли { $hands }
news-won =
    { $names } { $count ->
        [1] выигрывает
       *[other] выигрывают
    } { $hands }
news-nobody-won = Никто не выиграл { $hands }
news-you-caught = 💥 У вас на руках { RANK($wild, "nom") }!
news-caught =
    💥 { $names } — с { RANK($wild, "ins") }!
news-you-lead = 📈 Теперь лидер — вы!
news-lead = 📈 Теперь впереди { $names }!
news-last-card = { $what }: последняя карта!
news-reset = 🎯 { $names }: ровно { $target } — счёт обнулён!
news-bonus = { $names } { $points } за выход { RANK($wild, "ins") }.
news-obvious = Сыграно за вас: { $cards }
news-planned = По вашему плану: { $cards }
news-stand-in = ⏰ За вас сходил дублёр: { $cards }
news-you-drew = Вы взяли { $cards }
news-you-drew-many =
    Вы взяли { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }
news-you-passed = Вы пасуете
news-you-missed = Вы пропускаете ход
news-moved-on = Вы положили { $card }. Далее:
onward-none = ✅ Все ходы сделаны
onward-elsewhere = Здесь всё. В других местах вас ждёт столов: { $count }.
onward-next = Дальше: { $names }
onward-waiting =
    { $count ->
        [one] ждёт { $count } стол
        [few] ждут { $count } стола
       *[many] ждут { $count } столов
    }

prompt-what-fits =
    Та же масть, то же достоинство или { RANK($wild, "nom") }.
prompt-draw = Ходить нечем.
prompt-several = Идёт несколько сдач сразу. Внизу — сколько карт у вас и у соперника в каждой.
prompt-play-or-pass = Сыграйте взятую карту или спасуйте.
prompt-penalty =
    Переведите штраф { RANK($rank, "ins") } или возьмите { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }.
prompt-take =
    Перевести можно только { RANK($rank, "ins") } — возьмите { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }.
prompt-take-plain = Перевести нечем — возьмите { $count }.
prompt-suit = -# В скобках — ваши простые карты.
prompt-out = Вы вышли. Ваш партнёр играет дальше.
prompt-stand-in =
    За вас играет дублёр{ $rated ->
        [yes] . Результат остаётся вашим.
       *[no] .
    }
plan = Ваш план: { $cards }
plan-how = Нажимайте карты в том порядке, в каком сыграли бы их.
plan-terms = В следующий ход сыграет первая подходящая; если такой нет, план отменяется. Карту, меняющую масть, запланировать нельзя.
obvious-made = Без вас очевидные ходы делает бот.
obvious-off = Теперь ваши столы будут ждать каждого хода. Переключатель — в { COMMAND("preferences") }.

offer-off =
    Голосов за отмену партии: { $agreed } из { $players }{ $mine ->
        [yes] , включая ваш.
       *[no] . Проголосовать можно в **Меню**.
    }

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
result-by = { $won }, { $low }:{ $high }
result-leads = По партиям: { $one } { $score } { $other }.
result-level = По партиям: { $one } { $score } { $other }.
result-still-leads = По партиям: { $one } { $score } { $other }.
result-dropped = Недоигранных сдач снято: { $count }.
result-stood-in = Доигрывал дублёр: { $names }.
result-ratings = Рейтинг: { $ratings }
result-head-to-head = Личные встречи: { $scores }
sheet-collected = В скобках — очки, собранные за выход. В итог они не идут.
sheet-totals = Всего штрафных очков
sheet-reset = { $charge }, ровно { $target }: обнуление
sheet-read = Перечитать сдачу
played-unseen = не видно: { $count }
played-reshuffled = Показаны только карты, сыгранные после того, как перетасовали сброс.
played-buried = Открыто при сдаче и возвращено в магазин: { $cards }.

payment =
    { $payer } → { $payee }: { $units } { $units ->
        [one] единица
        [few] единицы
       *[many] единиц
    }
payment-net = { $name }: после округления { $rounded }, единиц: { $units }
payments-net-how = Счёт каждого округляется, и каждые двое рассчитываются по разнице. Итого:
payments-none = Расчёта нет.
sum-two = { $high } − { $low } = { $difference }, округлённо { $rounded }. Плюс { $bonus } за победу, итого { $points } очков.
sum-partners = { $high } и { $low } после округления: { $more } − { $less }. Плюс { $bonus } за победу, итого { $points } очков.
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

confirm-leave = Выйти из партии?
fate-goes-on =
    { $rated ->
        [yes] За вас играет дублёр, а результат остаётся вашим.
       *[no] За вас играет дублёр. На кону ничего нет, поэтому остальные могут решать без вас.
    }
fate-paused =
    Играть будет некому, и она встанет на паузу. Если никто не вернётся, { $rated ->
        [yes] дублёр доиграет её { $when }, и результат будет засчитан.
       *[no] она будет аннулирована { $when }.
    }
fate-played-out = Играть будет некому: дублёр сразу доиграет её, и результат будет засчитан.
fate-abandoned = Никого не останется, и она сразу закончится без результата.
fate-called-off = Остальные проголосовали за отмену, поэтому она сразу закончится без результата.
fate-unopened = Вы ещё не видели своих карт, поэтому она не засчитается, и расчёта не будет.
confirm-off =
    Проголосовать за отмену партии? Когда проголосуют { $rated ->
        [yes] все её игроки, включая вышедших,
       *[no] все, кто играет,
    } она закончится без расчёта.
confirm-off-last = Отменить партию? Других голосов не нужно: она сразу закончится без расчёта.
confirm-off-moderator = Отменить партию на правах модератора? Она сразу закончится без расчёта.
result-column-total = счёт
result-column-units = единицы
result-column-rating = рейтинг
games-vote = { "" }**Идёт голосование**
vote-lapsed = Ваш голос больше не действует.
vote-lasts = Голос сгорит, если вы сходите или закончится сдача.
table-face-down = Здесь карты закрыты, пока все не посмотрят свои.
hand-cards-left = Карты: { $hands }
news-plan-lapsed = План отменён: ни одна карта не подошла.
end-you-out = 🎉 Вы вышли с { $card }
end-out = { $names } { $count ->
        [1] выходит
       *[other] выходят
    } с { $card }
end-blocked = Пат: ходить некому
end-stock = Магазин закончился
end-you-charged = Ваш штраф: **{ $points }**
end-charged = { $name }: штраф **{ $points }**
end-earlier = Сдачи до этого ({ $count }): **Меню**, **Счёт**.
plan-turn-has-come = Настал ваш ход.
plan-overtaken = Игра ушла вперёд.
result-hands = Сыграно сдач: { $count }{ $dropped ->
        [0] .
       *[other] , снято: { $dropped }.
    }
end-we-out = 🎉 Вы и { $partner } вышли с { $card }
result-before = До этого: { $charges }
sum-units = Десять очков — одна единица.
