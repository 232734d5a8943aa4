rules-eights = 8 américain
rules-switch = Switch
rules-french = 8 à la française
rules-party = 8 festif
rules-house = { $name } (règles maison)
rules-differences = Règles maison : { $list }

length-target =
    En { $target } { $target ->
        [one] point
       *[other] points
    }
length-rounds =
    { $rounds ->
        [1] En une seule donne
       *[other] En { $rounds } manches
    }
pace-live = En direct : 60 s par tour
pace-daily = Quotidien : 24 h par tour
pace-slow = Lent : 3 jours par tour
stake =
    Enjeu : { $chips } { $chips ->
        [one] jeton
       *[other] jetons
    } de jeu par unité
stake-none = Sans enjeu : aucun jeton à régler
stake-practice = Entraînement : hors comptes et hors classement
stake-friendly = Amicale : hors comptes et hors classement

lobby-line =
    Jouez la même couleur ou la même valeur ; les { $wild ->
        [J] valets
       *[other] huit
    } sont des jokers. { $length }, le plus petit score gagne.
lobby-days =
    environ { $count } { $count ->
        [one] jour
       *[other] jours
    }
lobby-follows = Si un tour attend : coups évidents joués d’office, et cinq donnes à la fois.
lobby-assists = Les coups évidents sont joués pour les absents.
lobby-seats = **Joueurs** ({ $count } sur { $most })
lobby-alone = Personne en vue ? Ajoutez un ordinateur.
lobby-one-more = Un seul jeu ne suffit pas pour { $cards } cartes chacun à { $seats }. Le second arrive avec le sixième joueur.
lobby-closes = ferme { $when }
lobby-partner = Choisissez votre partenaire
lobby-left = Vous avez libéré votre place. Si vous changez d’avis, la table est dans { $channel }.
lobby-opened = Votre table est ouverte dans { $channel }.
lobby-not-all-joined =
    { $names } { $count ->
        [one] n’a
       *[other] n’ont
    } pas encore appuyé sur **Rejoindre**.
lobby-host-decides = L’hôte peut lancer la partie sans attendre. S’il reste silencieux, vous le pourrez aussi { $when }.
seat-host = hôte
seat-asked = { $mention }, appuyez sur **Rejoindre** pour accepter
sides = { $first } contre { $second }

computer-levels = À quel niveau l’ordinateur doit-il jouer ?
computer-none = Aucun ordinateur n’est à la table.
computer-remove = Retirer cet ordinateur
computer-without = Sans ordinateur, la partie est classée. { $stake }.
computer-without-friendly = Sans ordinateur, la partie est amicale.

terms-title = Réglages de la table
terms-ask-again = Après un changement, les autres doivent rejoindre la table à nouveau.
terms-start-from = Choisissez un jeu
terms-switches = Dames, as, équipes
stake-title = Enjeu
stake-question = Jetons de jeu par unité (0 à { $most })

## House rules, as the menus and the lobby name them: about 26 characters fit a phone.

option-cards =
    { $count } { $count ->
        [one] carte
       *[other] cartes
    } par joueur
option-cards-none = 5 cartes, ou 7 à deux
option-at-once =
    { $count ->
        [1] Une donne à la fois
       *[other] { $count } donnes à la fois
    }
option-at-once-grows = Une donne, 5 si c’est lent
option-drawing-free = Piocher à volonté
option-drawing-until-fit = Piocher tant que rien ne va
option-drawing-three = Piocher trois cartes au plus
option-drawing-one = Piocher 1, la jouer ou passer
option-empty-stock-play-on = Pioche vide : on continue
option-empty-stock-end = Pioche vide : fin de la donne
option-empty-stock-reshuffle = Pioche vide : on rebat
option-twos-plain = Les deux sont sans effet
option-twos-draw = Un deux fait piocher 2
option-twos-stack = Un deux : +2, cumulable
option-packs-none = Deux jeux dès six joueurs
option-packs-1 = Un jeu de cartes
option-packs-2 = Deux jeux, 10 joueurs max.
option-queens-skip-true = Une dame saute un joueur
option-queens-skip-false = Les dames sont sans effet
option-aces-reverse-true = Un as inverse le sens
option-aces-reverse-false = Les as sont sans effet
option-partners-true = À quatre, en équipes
option-partners-false = Sans équipes

closed-cancelled = Cette table a été annulée.
closed-expired = Personne n’a lancé la partie en une semaine : la table est fermée.
closed-called-off =
    { $count ->
        [0] Cette partie a été annulée. Il n’y a rien à régler.
       *[other] Cette partie a été annulée par { $names }. Il n’y a rien à régler.
    }
closed-abandoned = Tout le monde est parti et personne n’est revenu : la partie ne compte pas. Il n’y a rien à régler.
bulletin-posted = Les inscriptions sont dans { $channel }.
lobby-changed = **Modifié :** { $changes }
lobby-join-again = Les conditions ont changé depuis votre arrivée. Pour les accepter, appuyez sur **Rejoindre**.
