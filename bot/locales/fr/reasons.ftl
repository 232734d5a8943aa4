## Hints. $other is the next best move.

hint = 💡 { $move } : { $why }
why-only-move = c’est votre seul coup possible.
why-goes-out = vous posez votre dernière carte.
why-solved =
    la fin de la donne se calcule et, si chacun joue au mieux, { $lead ->
        [ahead] vous gagnez { $number } { $number ->
                [one] point
               *[other] points
            } sur votre adversaire
        [behind] vous cédez au plus { $number } { $number ->
                [one] point
               *[other] points
            } à votre adversaire
       *[level] vous faites jeu égal
    }.
why-chances = à ce score, ce coup gagne la partie environ { $number } % plus souvent que { $other }.
why-rule-of-thumb = un choix de bon sens ; l’expert était trop occupé pour calculer.

## Why a move is better than $other. Each follows the move and a colon.

motive-level = ce coup et { $other } se valent à peu près.
motive-goes-out = vous posez votre dernière carte.
motive-blocks-ahead = laisser { $suit } bloque la donne, et vous avez moins de points en main.
motive-blocks = laisser { $suit } bloque la donne.
motive-avoids-block = { $other } bloque la donne alors que vous avez trop de points en main.
motive-cannot-follow =
    { $table ->
        [duel] votre adversaire
       *[other] le joueur suivant
    } n’a rien pour suivre.
motive-needs-wild =
    { $table ->
        [duel] votre adversaire
       *[other] le joueur suivant
    } ne peut suivre qu’avec { RANK($wild, "a") }.
motive-starts-penalty = qui ne peut pas renvoyer la pénalité prend des cartes et saute son tour.
motive-passes-penalty = vous renvoyez la pénalité au suivant.
motive-takes-turn =
    { $table ->
        [duel] votre adversaire
       *[other] le joueur suivant
    } saute son tour.
motive-goes-again = vous rejouez, et vous avez une carte jouable.
motive-sheds-wild =
    { $table ->
        [duel] votre adversaire
        [sides] l’équipe adverse
       *[other] un adversaire
    } n’a plus { $number ->
        [one] qu’une carte
       *[other] que { $number } cartes
    } : débarrassez-vous { RANK($wild, "of") }.
motive-stock-ending =
    la donne s’arrête avec la pioche : débarrassez-vous { RANK($wild, "of") } maintenant.
motive-only-wilds-left =
    il ne vous reste que des { RANK($wild, "many") }, qui vont sur toutes les couleurs.
motive-keeps-wild =
    vous gardez votre { RANK($wild, "bare") } pour un moment plus utile.
motive-drew-on =
    { $table ->
        [duel] votre adversaire
       *[other] le joueur suivant
    } a pioché sur { $suit } : imposez-lui { $suit }.
motive-passed-on =
    { $table ->
        [duel] votre adversaire
       *[other] le joueur suivant
    } a passé sur { $suit } : imposez-lui { $suit }.
motive-partner-lacks = votre partenaire joue ensuite, et a pioché ou passé sur { $suit }.
motive-long-suit =
    vous gardez { $number } { $number ->
        [one] carte ordinaire
       *[other] cartes ordinaires
    } à { $suit } pour suivre.
motive-sheds-points =
    vous vous défaites de { $number } { $number ->
        [one] point
       *[other] points
    } de plus qu’avec { $other }.
motive-sheds-card =
    vous allégez votre main de { $number } { $number ->
        [one] point
       *[other] points
    }.
motive-fewer-answers = moins de cartes encore en jeu peuvent suivre qu’après { $other }.
motive-keeps-suits = vous gardez plus de couleurs qu’avec { $other }.
motive-no-need-to-draw = une carte est jouable, et piocher ne fait qu’alourdir votre main.
motive-draws-for-wild = vous pouvez piocher { RANK($wild, "a") } : il en reste { $number } hors de votre vue.
motive-works-out = la suite de la donne { $known ->
     [solved] tourne
    *[estimated] tourne en général
    } mieux qu’après { $other }.
