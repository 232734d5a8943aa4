## Ranks as alt text says them.

spoken-A = as
spoken-J = valet
spoken-Q = dame
spoken-K = roi
named-2 = bare=deux, a=un deux, of=du deux, many=deux
named-3 = bare=trois, a=un trois, of=du trois, many=trois
named-4 = bare=quatre, a=un quatre, of=du quatre, many=quatre
named-5 = bare=cinq, a=un cinq, of=du cinq, many=cinq
named-6 = bare=six, a=un six, of=du six, many=six
named-7 = bare=sept, a=un sept, of=du sept, many=sept
named-8 = bare=huit, a=un huit, of=du huit, many=huit
named-9 = bare=neuf, a=un neuf, of=du neuf, many=neuf
named-T = bare=dix, a=un dix, of=du dix, many=dix
named-J = bare=valet, a=un valet, of=du valet, many=valets
named-Q = bare=dame, a=une dame, of=de la dame, many=dames
named-K = bare=roi, a=un roi, of=du roi, many=rois
named-A = bare=as, a=un as, of=de l’as, many=as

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
picture-points = { $shown } { $total ->
        [one] point
       *[other] points
    }
