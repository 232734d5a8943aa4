title-hand = Donne { $number }
title-round = Manche { $number } sur { $rounds }
hand-your-turn = À vous de jouer
hand-more-waiting =
    { $title }, { $count } { $count ->
        [one] autre
       *[other] autres
    } en attente

cut = Tirage : { $cards }.
cut-again = Égalité, nouveau tirage : { $cards }.
cut-dealer = { $name } donne.

turn-of = À { $name } de jouer
turn-thinking = { $name } réfléchit…
turn-paused = En pause : personne ne joue. La partie sera annulée { $when }.
clock = fin du tour { $when }
clock-stopped = pendule arrêtée

pile-top = Dessus : { $card }
pile-named = couleur demandée : { $suit }
pile-stock = pioche : { $count }
pile-reversed = sens inversé
pile-penalty =
    { $count } { $count ->
        [one] carte
       *[other] cartes
    } à prendre
pile-counts = cartes : { $counts }

seat-cards =
    { $count ->
        [0] a fini
        [one] { $count } carte
       *[other] { $count } cartes
    }
seat-total = total { $total }
seat-total-waiting = total { $total }, et { $waiting } en attente
seat-absent = le remplaçant joue
seat-left = a quitté la table ; le remplaçant joue
seat-away = indisponible
seat-timed-out = temps écoulé ; le remplaçant a joué

## A turn is told as the player's name and then these, joined by commas.

story-play = joue { $card }
story-wild = joue { $card } et demande { $suit }
story-draw =
    pioche { $count } { $count ->
        [one] carte
       *[other] cartes
    }
story-draw-seen = pioche { $cards }
story-penalty =
    prend { $count } { $count ->
        [one] carte
       *[other] cartes
    } et saute son tour
story-penalty-seen = prend { $cards } et saute son tour
story-pass = passe
story-skip = saute son tour
story-reverse = inverse le sens
story-reshuffle = rebat la défausse
story-out = n’a plus de cartes
story-obvious = *(joué pour vous)*
story-planned = { "" }*(selon votre plan)*
story-stand-in = *(remplaçant)*

wanted =
    du { $suit }, { $rank ->
        [D] une
       *[other] un
    } `{ $rank }`
wanted-suit = du { $suit }
hand-held =
    Vos cartes : { $cards } = { $points } { $points ->
        [one] point
       *[other] points
    }
prompt-play = Appuyez sur une carte pour la jouer.
prompt-play-or-draw = Appuyez sur une carte pour la jouer, ou piochez.
prompt-what-fits =
    Même couleur, même valeur ou un { $wild ->
        [J] valet
       *[other] huit
    }.
prompt-draw =
    Aucune carte jouable : piochez. Il vous faut { $wanted } ou un { $wild ->
        [J] valet
       *[other] huit
    } (joker).
prompt-play-or-pass = Jouez la carte piochée, ou passez.
prompt-penalty =
    Jouez un deux pour renvoyer la pénalité au suivant, ou prenez { $count } { $count ->
        [one] carte
       *[other] cartes
    }.
prompt-take =
    Vous n’avez pas de deux : prenez { $count } { $count ->
        [one] carte
       *[other] cartes
    }.
prompt-suit = Quelle couleur demandez-vous avec votre { $card } ? Entre parenthèses, le nombre de cartes que vous en avez.
prompt-wait = Ce n’est pas encore à vous. { COMMAND("hand") } montre où en est la partie.
prompt-out = Vous avez fini. Votre partenaire continue.
prompt-stand-in = Le remplaçant joue à votre place. Le résultat reste le vôtre.
plan = Votre plan : { $cards }
plan-how = Appuyez sur vos cartes dans l’ordre où vous les joueriez. Un joker ne peut pas être prévu.
plan-terms = À votre prochain tour, la première qui convient est jouée. Sinon, le plan s’annule. Personne d’autre ne le voit.
obvious-played = En votre absence, une carte a été jouée pour vous quand aucune autre ne convenait : { $cards }.
obvious-drawn = En votre absence, rien n’allait : on a pioché pour vous.
obvious-off = Toutes les tables vous attendront désormais. Le réglage est dans { COMMAND("preferences") }.

offer-five = Votes pour cinq donnes à la fois : { $agreed } sur { $players }. Pour voter, ouvrez **Options**.
offer-off = Votes pour annuler la partie : { $agreed } sur { $players }. Pour voter, ouvrez **Options**.

## Results

result-out =
    { "" }**{ $title } :** { $names } { $count ->
        [one] n’a
       *[other] n’ont
    } plus de cartes.
result-collected =
    Ramasse { $points } { $points ->
        [one] point
       *[other] points
    }.
result-blocked = **{ $title } :** jeu bloqué, personne ne peut jouer.
result-stock = **{ $title } :** la pioche est épuisée.
result-winners =
    🏆 { $names } { $count ->
        [one] gagne
       *[other] gagnent
    }
result-head-to-head = Face à face : { $scores }
sheet-collected = Entre parenthèses : les points ramassés en finissant. Ils ne comptent pas dans le total.
sheet-partners = Les partenaires ont un total commun.
sheet-pending = La ligne + est en attente : les donnes sont comptées dans l’ordre de distribution, sauf si une précédente met fin à la partie.
sheet-read = Relire une donne
played-unseen =
    { $count } { $count ->
        [one] non vue
       *[other] non vues
    }
played-on = { $did } sur { $card }
played-no-draws = Personne n’a pioché ni passé.
played-reshuffled = Seules figurent les cartes jouées depuis que la défausse a été rebattue.
played-buried = Retourné à la distribution, puis remis dans la pioche : { $cards }.

payment =
    { $payer } verse à { $payee } { $units } { $units ->
        [one] unité
       *[other] unités
    } ({ $chips } { $chips ->
        [one] jeton
       *[other] jetons
    })
payment-net = { $name } : total arrondi à { $rounded }, unités : { $units }
payments-net-how = Chaque total est arrondi, puis les joueurs règlent leurs écarts deux à deux. En tout :
payments-none = Il n’y a rien à régler.
sum-two =
    { $high } − { $low } = { $difference }, arrondi à { $rounded }, + { $bonus } = { $points } { $points ->
        [one] point
       *[other] points
    }
sum-partners =
    { $high } et { $low } arrondis : { $more } − { $less } + { $bonus } = { $points } { $points ->
        [one] point
       *[other] points
    }
sum-pair =
    { $high } et { $low } arrondis : { $more } − { $less } = { $points } { $points ->
        [one] point
       *[other] points
    }

## Being called back


games-title =
    { $count ->
        [0] Vos tables
        [one] Vos tables : { $count } vous attend
       *[other] Vos tables : { $count } vous attendent
    }
games-your-turn = **À vous de jouer**
games-playing = En attente des autres
games-paused = En pause
games-lobby = Pas encore lancée
games-unreachable = le bot ne peut pas écrire dans son salon

confirm-leave = Quitter cette partie ? Le remplaçant jouera pour vous, et le résultat restera le vôtre, sauf si quelqu’un reprend votre place.
confirm-off = Voter l’annulation de cette partie ? Quand tout le monde l’aura votée, elle s’arrêtera, sans rien à régler.
confirm-off-moderator = Annuler cette partie au nom de la modération ? Elle s’arrêtera aussitôt, sans rien à régler.
result-column-total = total
result-column-units = unités
result-column-rating = cote
games-vote = **Un vote attend votre réponse**
