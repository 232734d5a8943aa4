explain-aim =
    Débarrassez-vous de toutes vos cartes avant les autres. Pour { $most ->
        [2] 2
       *[other] 2 à { $most }
    } joueurs.
explain-another = Découvrir un autre jeu
explain-play = Le jeu
explain-scoring = Les points

explain-deal =
    Chacun reçoit { $count } { $count ->
        [one] carte
       *[other] cartes
    }. On retourne la suivante, qui est la carte de départ ; le reste forme la pioche.
explain-deal-usual = Chacun reçoit 7 cartes à deux joueurs, 5 au-delà. On retourne la suivante, qui est la carte de départ ; le reste forme la pioche.
explain-fit = À votre tour, jouez une carte de la même couleur (trèfle, carreau, cœur ou pique) ou de la même valeur que la carte du dessus.
explain-wild =
    Les { RANK($wild, "many") } sont des jokers : jouez-en un sur n’importe quelle carte, et demandez la couleur à suivre.
explain-drawing-free = Vous pouvez piocher autant de cartes que vous voulez avant de jouer, et vous devez piocher si aucune n’est jouable.
explain-drawing-until-fit = Si une carte est jouable, vous devez jouer. Sinon, piochez jusqu’à pouvoir jouer.
explain-drawing-three = Si une carte est jouable, vous devez jouer. Sinon, piochez jusqu’à pouvoir jouer ; après trois cartes sans succès, vous passez.
explain-drawing-one = Au lieu de jouer, vous pouvez piocher une carte, puis la jouer ou passer.
explain-empty-stock-play-on = Quand la pioche est vide, jouez si vous le pouvez, sinon passez. Si personne ne peut jouer, le jeu est bloqué et la donne s’arrête.
explain-empty-stock-end = Qui prend la dernière carte de la pioche finit son tour, puis la donne s’arrête.
explain-empty-stock-reshuffle = Quand la pioche est vide, on rebat la défausse, jusqu’à { $count } fois par donne. Si personne ne peut jouer ni piocher, la donne s’arrête.
explain-effect-draw =
    { $cards } : le joueur suivant pioche { $count } { $count ->
        [one] carte
       *[other] cartes
    } et saute son tour.
explain-effect-skip = { $cards } : le joueur suivant saute son tour.
explain-effect-reverse = { $cards } : le sens du jeu change.
explain-effect-again = { $cards } : vous rejouez.
explain-stacking = Qui doit piocher peut renvoyer la pénalité, augmentée, avec une carte de même valeur.
explain-pack = Le jeu a { $count } cartes, à partir { RANK($rank, "of") }.
explain-action-corners = Une telle carte est sans effet comme carte de départ, ou quand elle termine la donne.
explain-packs-2 = On mélange deux jeux de cartes.
explain-packs-none = À partir de { $seats } joueurs, on mélange deux jeux de cartes.
explain-partners = À quatre, on joue en deux équipes, et les deux partenaires doivent poser toutes leurs cartes.

explain-values = À la fin d’une donne, les cartes qui vous restent comptent contre vous : { $values } ; leur valeur pour les autres.
explain-bonus = Finir sur { RANK($wild, "a") } retire { $points } de votre total, ou { $twice } à pique.
explain-resets = Un total d’exactement { $target } retombe à 0. La partie s’arrête quand un total le dépasse, et le plus petit gagne.
explain-target = La partie s’arrête quand un total atteint { $target }. Le plus petit total gagne.
explain-rounds =
    { $rounds ->
        [1] La partie se joue en une donne.
       *[other] La partie se joue en { $rounds } manches.
    } Le plus petit total gagne.
explain-collects = Qui pose sa dernière carte « ramasse » les points des autres : ils sont affichés, mais seuls les points de pénalité comptent.
explain-at-once = Jusqu’à { $count } donnes se jouent à la fois. Chacune compte dès sa fin, et celle qui vous attend depuis le plus longtemps passe d’abord.
explain-settling = Les perdants règlent l’écart entre les totaux, en unités de dix points. À deux joueurs ou à deux équipes, le camp gagnant reçoit 100 points de plus.
explain-no-settling = Il n’y a rien à régler.
