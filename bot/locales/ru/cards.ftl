# The language's own name, as the menus list it.
# The Russian is model-written, and corrections are welcome. It says «вы». A player's name has no known
# gender and cannot be declined, so it stays in the nominative, with verbs in the present tense.
# A match is партия, a hand сдача, a round кон, the stock магазин, a block пат.
#
language = Русский

## Ranks: `rank` on buttons and in text, `index` in pictures (Latin letters only), `spoken` in alt text.

# Not Т В Д К: the pictures' font has no Cyrillic, and a button must match its card.
rank-A = A
rank-J = J
rank-Q = Q
rank-K = K
index-A = A
index-J = J
index-Q = Q
index-K = K
spoken-A = туз
spoken-J = валет
spoken-Q = дама
spoken-K = король

suit-C = трефы
suit-D = бубны
suit-H = черви
suit-S = пики
card-spoken =
    { $rank } { $suit ->
        [C] треф
        [D] бубен
        [H] червей
       *[S] пик
    }
alt-hand = Ваши карты: { $cards }
alt-table =
    Верхняя карта: { $card }. Текущая масть: { $suit }. В магазине { $count } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    }.

## People and lists

computer = Компьютер
computer-numbered = Компьютер { $number }
former-player = Бывший игрок
former-player-numbered = Бывший игрок { $number }
name-is-nickname = ник
seat-you = вы
level-easy = новичок
level-normal = любитель
level-expert = эксперт
and = { $first } и { $last }
table-number = Стол { $id }
