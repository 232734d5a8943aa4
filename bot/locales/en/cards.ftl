# The language's own name, as the menus list it.
language = English

## Ranks: `rank` on buttons and in text, `index` in pictures (Latin letters only), `spoken` in alt text.

rank-A = A
rank-J = J
rank-Q = Q
rank-K = K
index-A = A
index-J = J
index-Q = Q
index-K = K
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
alt-table = Top card: { $card }. Suit in force: { $suit }. Stock: { $count }.

## People and lists

computer = Computer
computer-numbered = Computer { $number }
former-player = Former player
former-player-numbered = Former player { $number }
# In brackets after a person who is called "Computer" or "Former player".
name-is-nickname = nickname
seat-you = you
level-easy = easy
level-normal = normal
level-expert = expert
and = { $first } and { $last }
table-number = Table { $id }
