# The language's own name, as the menus list it.
language = English

## Ranks: `rank` on buttons, in text and in pictures; `spoken` in alt text.

rank-A = A
rank-J = J
rank-Q = Q
rank-K = K
spoken-A = ace
spoken-J = jack
spoken-Q = queen
spoken-K = king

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
alt-hand = Your cards: { $cards }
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
