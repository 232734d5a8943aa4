## Ranks as alt text says them.

spoken-A = туз
spoken-J = валет
spoken-Q = дама
spoken-K = король
named-2 = nom=двойка, acc=двойку, ins=двойкой, many=двойки
named-3 = nom=тройка, acc=тройку, ins=тройкой, many=тройки
named-4 = nom=четвёрка, acc=четвёрку, ins=четвёркой, many=четвёрки
named-5 = nom=пятёрка, acc=пятёрку, ins=пятёркой, many=пятёрки
named-6 = nom=шестёрка, acc=шестёрку, ins=шестёркой, many=шестёрки
named-7 = nom=семёрка, acc=семёрку, ins=семёркой, many=семёрки
named-8 = nom=восьмёрка, acc=восьмёрку, ins=восьмёркой, many=восьмёрки
named-9 = nom=девятка, acc=девятку, ins=девяткой, many=девятки
named-T = nom=десятка, acc=десятку, ins=десяткой, many=десятки
named-J = nom=валет, acc=валета, ins=валетом, many=валеты
named-Q = nom=дама, acc=даму, ins=дамой, many=дамы
named-K = nom=король, acc=короля, ins=королём, many=короли
named-A = nom=туз, acc=туза, ins=тузом, many=тузы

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
picture-points = { $shown } { $total ->
        [one] очко
        [few] очка
       *[other] очков
    }
