## Hints. $other is the next best move.

hint = 💡 { $move }: { $why }
why-only-move = это ваш единственный ход.
why-goes-out = так вы сбросите последнюю карту.
why-solved =
    сдача просчитывается до конца, и при лучшей игре { $lead ->
        [ahead] вы выиграете у соперника { $number } { $number ->
                [one] очко
                [few] очка
               *[many] очков
            }
        [behind] вы уступите сопернику максимум { $number } { $number ->
                [one] очко
                [few] очка
               *[many] очков
            }
       *[level] выйдет поровну
    }.
why-chances = при таком счёте этот ход выигрывает партию примерно на { $number }% чаще, чем { $other }.
why-rule-of-thumb = совет из общих соображений: эксперту было некогда считать.

## Why a move is better than $other. Each follows the move and a colon.

motive-level = этот ход и { $other } примерно равны.
motive-goes-out = так вы сбросите последнюю карту.
motive-blocks-ahead = если оставить { $suit }, будет пат, а очков на руках у вас меньше.
motive-blocks = если оставить { $suit }, будет пат.
motive-avoids-block = после { $other } будет пат, а у вас на руках слишком много очков.
motive-cannot-follow =
    { $table ->
        [duel] сопернику
       *[other] следующему игроку
    } нечем ответить.
motive-needs-wild =
    { $table ->
        [duel] соперник
       *[other] следующий игрок
    } может ответить только { RANK($wild, "ins") }.
motive-starts-penalty = кто не сможет перевести штраф, возьмёт карты и пропустит ход.
motive-passes-penalty = так вы переведёте штраф.
motive-takes-turn =
    { $table ->
        [duel] соперник
       *[other] следующий игрок
    } пропустит ход.
motive-goes-again = вы сходите ещё раз, и подходящая карта у вас есть.
motive-sheds-wild =
    у { $table ->
        [duel] соперника
        [sides] соперников
       *[other] одного из соперников
    } всего { $number } { $number ->
        [one] карта
        [few] карты
       *[many] карт
    }: сбросьте { RANK($wild, "acc") }.
motive-stock-ending =
    сдача кончится вместе с магазином: сбросьте { RANK($wild, "acc") } сейчас.
motive-only-wilds-left =
    у вас останутся только { RANK($wild, "many") }, а они идут на любую масть.
motive-keeps-wild =
    так вы сбережёте { RANK($wild, "acc") } до более нужного момента.
motive-drew-on =
    { $table ->
        [duel] соперник
       *[other] следующий игрок
    } брал из магазина, когда шли { $suit }: оставьте ему { $suit }.
motive-passed-on =
    { $table ->
        [duel] соперник
       *[other] следующий игрок
    } пасовал, когда шли { $suit }: оставьте ему { $suit }.
motive-partner-lacks = следом ходит ваш партнёр, а на { $suit } он брал карту или пасовал.
motive-long-suit =
    пойдут { $suit }, а у вас в этой масти ещё { $number } { $number ->
        [one] простая карта
        [few] простые карты
       *[many] простых карт
    }.
motive-sheds-points =
    так вы сбросите на { $number } { $number ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очка
    } больше, чем ходом { $other }.
motive-sheds-card =
    так вы сбросите { $number } { $number ->
        [one] очко
        [few] очка
       *[many] очков
    }.
motive-fewer-answers = на этот ход подходит меньше невышедших карт, чем на { $other }.
motive-keeps-suits = у вас останется больше мастей, чем после { $other }.
motive-no-need-to-draw = ходить есть чем, а из магазина вы только наберёте лишнего.
motive-draws-for-wild =
    из магазина может прийти { RANK($wild, "nom") }: вы не видели ещё { $number }.
motive-works-out = дальше сдача { $known ->
     [solved] складывается
    *[estimated] обычно складывается
    } лучше, чем после { $other }.
