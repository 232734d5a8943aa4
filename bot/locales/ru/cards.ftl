# The language's own name, as the menus list it.
# The Russian is model-written, and corrections are welcome. It says «вы». A player's name has no known
# gender and cannot be declined, so it stays in the nominative, with verbs in the present tense.
# A match is партия, a hand сдача, a round кон, the stock магазин, a block пат.
#
language = Русский

## Ranks: `rank` on buttons, in text and in pictures; `spoken` in alt text.

rank-A = Т
rank-J = В
rank-Q = Д
rank-K = К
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
picture-last-card = ОДНА!

## People and lists

computer = Компьютер
computer-numbered = Компьютер { $number }
computer-short = Бот
former-player = Бывший игрок
former-player-numbered = Бывший игрок { $number }
name-is-nickname = ник
seat-you = Вы — { $name }.
you = Вы
level-easy = новичок
level-normal = любитель
level-expert = эксперт
and = { $first } и { $last }
titled = { $title }: { $text }
table-number = Стол { $id }
