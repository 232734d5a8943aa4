# The language's own name, as the menus list it.
# The French is model-written, and corrections are welcome. It says « vous », and has a no-break space
# before : ; ? ! and %. A match is a partie, a hand a donne, a round a manche, the stock the pioche.
#
language = Français

## Ranks: `rank` on buttons, in text and in pictures; `spoken` in alt text.

rank-A = A
rank-J = V
rank-Q = D
rank-K = R
spoken-A = as
spoken-J = valet
spoken-Q = dame
spoken-K = roi

suit-C = trèfle
suit-D = carreau
suit-H = cœur
suit-S = pique
card-spoken =
    { $rank } de { $suit ->
        [C] trèfle
        [D] carreau
        [H] cœur
       *[S] pique
    }
alt-hand = Vos cartes : { $cards }
picture-last-card = DERNIÈRE

## People and lists

computer = Ordinateur
computer-numbered = Ordinateur { $number }
computer-short = Ordi
former-player = Ancien joueur
former-player-numbered = Ancien joueur { $number }
name-is-nickname = pseudo
seat-you = Vous êtes { $name }.
you = Vous
level-easy = facile
level-normal = normal
level-expert = expert
and = { $first } et { $last }
titled = { $title } : { $text }
table-number = Table { $id }
