title-hand = Donne { $number }
title-round = Manche { $number } sur { $rounds }
hand-your-turn = À vous
hand-dealt = Vos cartes sont distribuées.
hand-name-a-suit = { $card } Quelle couleur ?
hand-reacted = Vous avez envoyé { $emoji }

cut = Tirage : { $cards }.
cut-again = Égalité, nouveau tirage : { $cards }.
cut-dealer = { $name } donne.

turn-of = À { $names } de jouer
turn-thinking = { $name } réfléchit…
turn-paused = En pause
paused-until =
    Personne ne joue. { $rated ->
        [yes] Le remplaçant terminera la partie
       *[no] La partie sera annulée
    } { $when }.
clock = expire { $when }
play-by = avant le { $when }

pile-top = Dessus : { $card }
pile-named = couleur demandée : { $suit }
pile-stock = pioche : { $count }
pile-reversed = sens inversé
pile-penalty =
    { $count } { $count ->
        [one] carte
       *[other] cartes
    } à prendre

seat-cards =
    { $count ->
        [0] a fini
        [one] { $count } carte
       *[other] { $count } cartes
    }
seat-total =
    { $shown } { $total ->
        [one] point
       *[other] points
    } de pénalité
target-loses = à { $target } on perd
target-over-loses = au-delà de { $target } on perd
fewest-wins = le plus bas gagne
seat-absent = le remplaçant joue
seat-left = a quitté la table ; le remplaçant joue
seat-away = indisponible ; pendule arrêtée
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
story-again = rejoue
story-reshuffle = rebat la défausse
story-out = n’a plus de cartes
story-obvious = *(joué pour vous)*
story-planned = { "" }*(selon votre plan)*
story-stand-in = *(remplaçant)*
news-hands = { $count ->
        [1] une donne
       *[other] { $count } donnes
    }
news-rounds =
    { $count ->
        [1] la manche
       *[other] les manches
    } { $numbers }
news-you-won = 🎉 Vous gagnez { $hands }
news-won =
    { $names } { $count ->
        [1] gagne
       *[other] gagnent
    } { $hands }
news-nobody-won = Personne ne gagne { $hands }
news-you-caught =
    💥 { RANK($wild, "A") } vous reste en main !
news-caught =
    💥 { $names } : { RANK($wild, "a") } en main !
news-you-lead = 📈 Vous passez en tête !
news-lead =
    📈 { $names } { $count ->
        [1] passe
       *[other] passent
    } en tête !
news-last-card = { $what } : dernière carte !
news-reset = 🎯 { $names } : { $target } pile, retour à 0 !
news-bonus = { $names } { $points }, pour avoir fini sur { RANK($wild, "a") }.
news-obvious = Joué pour vous : { $cards }
news-planned = Selon votre plan : { $cards }
news-stand-in = ⏰ Le remplaçant a joué pour vous : { $cards }
news-you-drew = Vous piochez { $cards }
news-you-drew-many = Vous piochez { $count } cartes
news-you-passed = Vous passez
news-you-missed = Vous sautez un tour
news-moved-on = Vous avez joué { $card }. Suivante :
onward-none = ✅ Rien à jouer
onward-elsewhere =
    Rien à jouer ici. { $count ->
        [one] { $count } table vous attend
       *[other] { $count } tables vous attendent
    } ailleurs.
onward-next = Ensuite : { $names }
onward-waiting =
    { $count ->
        [one] { $count } table attend
       *[other] { $count } tables attendent
    }

prompt-what-fits =
    Même couleur, même valeur ou { RANK($wild, "a") }.
prompt-draw = Aucune carte ne convient.
prompt-several = Plusieurs donnes se jouent à la fois. En bas : vos cartes et les leurs dans chacune.
prompt-play-or-pass = Jouez la carte piochée, ou passez.
prompt-penalty =
    Jouez { RANK($rank, "a") } pour renvoyer la pénalité au suivant, ou prenez { $count } { $count ->
        [one] carte
       *[other] cartes
    }.
prompt-take =
    Il faudrait { RANK($rank, "a") } pour la renvoyer : prenez { $count } { $count ->
        [one] carte
       *[other] cartes
    }.
prompt-take-plain = Aucune de vos cartes ne la renvoie : prenez-en { $count }.
prompt-suit = -# Entre parenthèses : vos cartes simples.
prompt-out = Vous avez fini. Votre partenaire continue.
prompt-stand-in =
    Le remplaçant joue à votre place{ $rated ->
        [yes] . Le résultat reste le vôtre.
       *[no] .
    }
plan = Votre plan : { $cards }
plan-how = Touchez vos cartes dans l’ordre où vous les joueriez.
plan-terms = Au prochain tour, la première qui convient est jouée ; sinon, le plan s’annule. Un joker ne se prévoit pas.
obvious-made = En votre absence, les coups évidents sont joués.
obvious-off = Vos tables attendront désormais chaque coup. Le réglage est dans { COMMAND("preferences") }.

offer-off =
    Votes pour annuler la partie : { $agreed } sur { $players }{ $mine ->
        [yes] , dont le vôtre.
       *[no] . Pour voter, touchez **Options**.
    }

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
result-by = { $won }, { $low } à { $high }
result-leads = { $one } mène { $score } contre { $other }.
result-level = { $one } égalise { $score } contre { $other }.
result-still-leads = { $one } mène { $score } contre { $other }.
result-dropped =
    { $count } { $count ->
        [one] donne inachevée annulée
       *[other] donnes inachevées annulées
    }.
result-stood-in = Le remplaçant a terminé pour { $names }.
result-ratings = Cote : { $ratings }
result-head-to-head = Face à face : { $scores }
sheet-collected = Entre parenthèses : les points ramassés en finissant. Ils ne comptent pas dans le total.
sheet-totals = Total des points de pénalité
sheet-reset = { $charge }, soit { $target } : retour à 0
sheet-read = Relire une donne
played-unseen =
    { $count } { $count ->
        [one] non vue
       *[other] non vues
    }
played-reshuffled = Seules figurent les cartes jouées depuis que la défausse a été rebattue.
played-buried = Retourné à la distribution, puis remis dans la pioche : { $cards }.

payment =
    { $payer } verse { $units } { $units ->
        [one] unité
       *[other] unités
    } à { $payee }
payment-net = { $name } : total arrondi à { $rounded }, unités : { $units }
payments-net-how = Chaque total est arrondi, puis les joueurs règlent leurs écarts deux à deux. En tout :
payments-none = Il n’y a rien à régler.
sum-two = { $high } − { $low } = { $difference }, arrondi à { $rounded }. Avec { $bonus } pour la victoire, cela fait { $points } points.
sum-partners = { $high } et { $low } arrondis : { $more } − { $less }. Avec { $bonus } pour la victoire, cela fait { $points } points.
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

confirm-leave = Quitter cette partie ?
fate-goes-on =
    { $rated ->
        [yes] Le remplaçant joue à votre place, et le résultat reste le vôtre.
       *[no] Le remplaçant joue à votre place. Rien n’est en jeu : les autres peuvent décider sans vous.
    }
fate-paused =
    Plus personne ne jouerait : elle se met en pause. Si personne ne revient, { $rated ->
        [yes] le remplaçant la termine { $when }, et le résultat compte.
       *[no] elle sera annulée { $when }.
    }
fate-played-out = Plus personne ne jouerait : le remplaçant la termine aussitôt, et le résultat compte.
fate-abandoned = Il ne resterait personne : elle prend fin aussitôt, sans résultat.
fate-called-off = Les autres ont voté pour l’annuler : elle prend fin aussitôt, sans résultat.
fate-unopened = Vous n’avez pas vu vos cartes : elle ne compte pas, et rien n’est réglé.
confirm-off =
    Voter pour annuler cette partie ? Quand { $rated ->
        [yes] tous ses joueurs l’auront fait, même ceux qui sont partis,
       *[no] tous ceux qui jouent l’auront fait,
    } elle prendra fin sans règlement.
confirm-off-last = Annuler cette partie ? Aucun autre vote n’est requis : elle prend fin aussitôt, sans règlement.
confirm-off-moderator = Annuler cette partie au nom de la modération ? Elle s’arrêtera aussitôt, sans rien à régler.
result-column-total = total
result-column-units = unités
result-column-rating = cote
games-vote = { "" }**Un vote est ouvert**
vote-lapsed = Votre vote a expiré.
vote-lasts = Votre vote expire si vous jouez ou si une donne se termine.
table-face-down = Ici, les cartes restent cachées tant que chacun n’a pas ouvert sa main.
hand-cards-left = Cartes : { $hands }
news-plan-lapsed = Un plan est annulé : aucune de ses cartes n’allait.
end-you-out = 🎉 Vous finissez sur { $card }
end-out = { $names } { $count ->
        [1] finit
       *[other] finissent
    } sur { $card }
end-blocked = Jeu bloqué
end-stock = La pioche est épuisée
end-you-charged = Pénalité pour vous : **{ $points }**
end-charged = Pénalité pour { $name } : **{ $points }**
end-earlier = Donnes précédentes ({ $count }) : **Options**, **Scores**.
plan-turn-has-come = C’est maintenant à vous.
plan-overtaken = La partie a avancé.
result-hands = { $count } donnes jouées{ $dropped ->
        [0] .
        [one] , { $dropped } abandonnée.
       *[other] , { $dropped } abandonnées.
    }
end-we-out = 🎉 Vous et { $partner } finissez sur { $card }
result-before = Juste avant : { $charges }
sum-units = Dix points font une unité.
