## Ranks as alt text says them.

spoken-A = ace
spoken-J = jack
spoken-Q = queen
spoken-K = king

# Each rank in the forms that this language's messages ask RANK() for. With a capital, a form begins with one.
named-2 = bare=two, a=a two, many=twos
named-3 = bare=three, a=a three, many=threes
named-4 = bare=four, a=a four, many=fours
named-5 = bare=five, a=a five, many=fives
named-6 = bare=six, a=a six, many=sixes
named-7 = bare=seven, a=a seven, many=sevens
named-8 = bare=eight, a=an eight, many=eights
named-9 = bare=nine, a=a nine, many=nines
named-T = bare=ten, a=a ten, many=tens
named-J = bare=jack, a=a jack, many=jacks
named-Q = bare=queen, a=a queen, many=queens
named-K = bare=king, a=a king, many=kings
named-A = bare=ace, a=an ace, many=aces

suit-C = clubs
suit-D = diamonds
suit-H = hearts
suit-S = spades
card-spoken = { $rank } of { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
       *[S] spades
    }
picture-last-card = LAST

## People and lists

computer = Computer
computer-numbered = Computer { $number }
computer-short = Computer
former-player = Former player
former-player-numbered = Former player { $number }
# In brackets after a person who is called "Computer" or "Former player".
name-is-nickname = nickname
seat-you = You are { $name }.
you = You
level-easy = easy
level-normal = normal
level-expert = expert
and = { $first } and { $last }
titled = { $title }: { $text }
table-number = Table { $id }
picture-points = { $shown } { $total ->
        [one] point
       *[other] points
    }
