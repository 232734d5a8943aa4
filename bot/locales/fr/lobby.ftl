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
pace-live = 60 secondes par tour
pace-daily = 24 h par tour
pace-slow = 3 jours par tour
pace-none = Sans pendule
clock-unless-solo = Sans pendule ; à plusieurs, { $pace }
stake =
    Enjeu : { $chips } { $chips ->
        [one] jeton
       *[other] jetons
    } de jeu par unité
stake-plain = enjeu fictif
stake-none = Sans enjeu
stake-practice = Entraînement : hors comptes et hors classement
stake-friendly = Amicale : hors comptes et hors classement
goal-target = Videz votre main. Le reste pénalise : à { $target }, on perd.
goal-over = Videz votre main. Le reste pénalise : au-delà de { $target }, on perd ; à { $target } pile, on retombe à 0.
goal-rounds =
    { $rounds ->
        [1] Videz votre main avant les autres. Une seule donne.
       *[other] Videz votre main. Le reste compte en pénalité : le plus bas après { $rounds } manches gagne.
    }
time-at-a-sitting = Environ { $minutes } minutes.
time-either = Environ { $minutes } min si tous restent, sinon { $longer }.
time-days =
    { $count ->
        [1] un jour
       *[other] quelques jours
    }
time-weeks =
    { $count ->
        [1] une semaine
       *[other] { $count } semaines
    }

lobby-days =
    environ { $count } { $count ->
        [one] jour
       *[other] jours
    }
lobby-follows = Si un tour attend, les coups évidents sont joués pour les absents, et jusqu’à cinq donnes se jouent à la fois. Chacune compte dès sa fin.
lobby-assists = Les coups évidents sont joués pour les absents.
lobby-seats = **Joueurs** ({ $count } sur { $most })
lobby-free =
    { $count ->
        [0] complet
        [one] { $count } place libre
       *[other] { $count } places libres
    }
lobby-asked = { $names }, touchez **Rejoindre** pour accepter.
lobby-declined = Vous avez refusé l’invitation.
lobby-one-more = Un seul jeu ne suffit pas pour { $cards } cartes chacun à { $seats }. À { $enough }, il y en a un second.
lobby-closes = ferme { $when }
lobby-partner = Votre partenaire
lobby-left = Vous avez libéré votre place. Si vous changez d’avis, la table est dans { $channel }.
lobby-opened = Votre table est ouverte dans { $channel }.
lobby-not-all-joined =
    { $names } { $count ->
        [one] n’a
       *[other] n’ont
    } pas encore touché **Rejoindre**.
lobby-host-decides = L’hôte peut lancer la partie sans attendre. S’il reste silencieux, vous le pourrez aussi { $when }.
seat-host = hôte
sides = { $first } contre { $second }

computer-levels = À quel niveau l’ordinateur doit-il jouer ?
computer-none = Aucun ordinateur n’est à la table.
computer-remove = Retirer cet ordinateur
computer-without = Sans ordinateur, la partie est classée. { $stake }.
computer-without-friendly = Sans ordinateur, la partie est amicale.

terms-title = Réglages de la table
terms-ask-again = Après un changement, les autres doivent rejoindre la table à nouveau.
terms-start-from = Choisissez un jeu
stake-title = Enjeu
stake-question = Jetons de jeu par unité (0 à { $most })

## House rules, as the menus and the lobby name them: about 22 characters fit a phone.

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
option-at-once-grows = Jusqu’à 5 donnes
option-drawing-free = Piocher à volonté
option-drawing-until-fit = Piocher jusqu’à jouer
option-drawing-three = Piocher trois au plus
option-drawing-one = Piocher 1, jouer ou non
option-empty-stock-play-on = Pioche vide : on joue
option-empty-stock-end = Pioche vide : on arrête
option-empty-stock-reshuffle = Pioche vide : on rebat
option-packs-none =
    { $seats ->
        [5] Deux jeux dès cinq
       *[6] Deux jeux dès six
    }
option-packs-1 = Un jeu de cartes
option-packs-2 = Deux jeux, jusqu’à dix
option-pack = Jeu de { $count } cartes
option-wild = { RANK($wild, "Many") } : jokers
option-stacking-true = Pénalités cumulables
option-stacking-false = Pénalités sans cumul
option-actions-none = Aucune carte à effet
option-partners-true = À quatre, en équipes
option-partners-false = Sans équipes
effect-draw = le suivant pioche { $count }
effect-skip = le suivant passe
effect-reverse = inverse le sens
effect-again = on rejoue
effect-none = sans effet
effect-as-rank = comme les autres
effect-choose-card = Donner un effet à…
effect-whole-rank = { RANK($rank, "Many") } : les quatre
effect-one-card = Seulement { $card }
effect-rank = { RANK($rank, "Many") }
explain-rank = { RANK($rank, "many") }

closed-cancelled = Cette table a été annulée.
closed-expired = Personne n’a lancé la partie en une semaine : la table est fermée.
closed-called-off =
    { $count ->
        [0] Cette partie a été annulée. Il n’y a rien à régler.
       *[other] Cette partie a été annulée par { $names }. Il n’y a rien à régler.
    }
closed-abandoned = Personne n’est revenu : la partie ne compte pas. Il n’y a rien à régler.
closed-unopened = Main jamais ouverte par { $names } : cette partie ne compte pas. Rien n’est réglé.
competition-posted = Les inscriptions sont dans { $channel }.
lobby-changed = **Modifié :** { $changes }
lobby-new-sides = Les équipes
lobby-if-fewer = À moins de quatre, chacun joue pour soi.
lobby-not-the-same = Cette revanche n’est plus la même table. Lisez, puis touchez **Rejoindre**.
lobby-join-again = Les conditions ont changé depuis votre arrivée. Pour les accepter, touchez **Rejoindre**.
no-loses-cards = Cela remplacerait vos propres cartes à effet, que voici :
button-switch-game = Changer de jeu
lobby-new-actions = Les cartes à effet
button-save-rules = Enregistrer ces règles
lobby-saved = Enregistré. Tout le monde ici peut choisir **{ $name }** comme règles dans { COMMAND("eights") }.

choice-rules-eights = 8 classique, de 2 à 4
choice-rules-switch = Switch, 2 à 4 joueurs
choice-rules-french = 8 à 3 pioches, 2 à 7
choice-rules-party = 8 festif, 2 à 10 joueurs
choice-rules-maumau = Mau-Mau, de 2 à 9
choice-rules-huit = 8 américain, de 2 à 10
choice-rules-101 = 101 russe, de 2 à 10
