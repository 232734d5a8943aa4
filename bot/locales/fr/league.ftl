button-my-fixtures = Mes rencontres
button-standings = Classement
button-league-how = Règlement
button-league-leave = Quitter la ligue
button-league-off = Annuler la ligue
button-league-here = Amener la ligue ici
button-next-season = Saison suivante
league-title = Ligue
league-season = Saison { $number }
league-sign-up = Inscriptions
league-intro = Chacun affronte chacun une fois, en parties classées qui se lancent toutes seules, deux à la fois.
league-intro-live = Chacun affronte chacun une fois, en parties classées qui se lancent toutes seules, l’une après l’autre.
league-estimate = À { $players } joueurs, { $time }.
league-minutes = environ { $count } minutes
league-hours = environ { $count } heures
league-weeks = environ { $count } semaines
league-grace-days = { $count } jours
league-grace-minutes = { $count } minutes
league-needs = { $name } la lance dès qu’il y a au moins { $fewest } inscrits.
league-organiser-starts = { $name } la lance. À défaut, tout inscrit le pourra { $when }.
league-anyone-starts = Tout inscrit peut la lancer.
league-cancelled = Cette ligue a été annulée avant son début.
league-expired = Personne n’a lancé cette ligue à temps : les inscriptions sont closes.
league-called-off = Cette ligue a été annulée, sans champion. Les parties en cours continuent comme des parties ordinaires.
league-progress = Rencontres décidées : { $decided } sur { $matches } · { $playing } en cours
league-server-full = Ce serveur a atteint sa limite de tables ouvertes. Les prochaines parties commenceront dès qu’il y aura de la place.
league-champion = { $count ->
     [one] 🏆 { $names } remporte la ligue
    *[other] 🏆 { $names } se partagent le titre
    }
league-no-champion = C’est fini, sans titre : personne encore en lice n’a gagné de point.
league-corrected = Résultat corrigé après l’invalidation d’une partie par la modération.
league-points = { $count } { $count ->
     [one] pt
    *[other] pts
    }
league-legend = Points (victoire { $win }, nul { $draw }) · rencontres décidées · écart. Départage : confrontations directes, puis écart.
league-withdrew = hors ligue
league-struck = hors ligue ; aucun résultat ne compte
league-place = rang { $rank }
league-stranded = Je n’ai plus accès au salon de cette ligue : aucune nouvelle partie ne commence.
league-news-missing = ⏰ Le remplaçant a dû jouer pour vous. Touchez **Me revoilà** à temps, sinon vous quitterez la ligue :
league-news-no-room = ⏰ Vous êtes à trop de tables pour commencer votre prochaine partie. Terminez-en une à temps, sinon vous quitterez la ligue :
league-fixtures-of = Rencontres de { $name }
fixture-to-come = à venir
fixture-to-replay = à rejouer
fixture-playing = en cours
fixture-replay = partie rejouée
fixture-paused = en pause ; perdue pour les deux { $when }
fixture-won = ✅ victoire { $score }
fixture-drawn = nul { $score }
fixture-lost = défaite { $score }
fixture-forfeit-won = ✅ victoire par forfait
fixture-forfeit-lost = défaite par forfait
fixture-walkover-won = ✅ victoire par abandon
fixture-walkover-lost = défaite par abandon
fixture-annulled = ne compte pour personne
fixture-struck = ne compte pas
league-how-matches = { $count ->
     [one] Vous affrontez chaque joueur une fois, une partie à la fois.
    *[other] Vous affrontez chaque joueur une fois, { $count } parties à la fois au plus.
    } La suivante commence dès que vous êtes libres tous les deux. Ce sont des parties classées ordinaires.
league-how-points = **Points.** Une victoire vaut { $win }, un nul { $draw }. Le titre revient à qui en a le plus.
league-how-ties = **Départage.** D’abord les points pris entre joueurs à égalité, puis l’écart : les scores de vos adversaires moins les vôtres, dans les parties jouées jusqu’au bout. Sinon, la place est partagée.
league-how-forfeit = **Forfait.** Une partie laissée au remplaçant est perdue, quel que soit son score. Si les deux le font, les deux perdent.
league-how-missing = **Silence.** Si le remplaçant doit prendre votre place, vous recevez une notification et avez { $grace } pour revenir. Ensuite, vous quittez la ligue.
league-how-withdrawal = **Abandon.** Si moins de la moitié de vos rencontres sont décidées, aucune ne compte, pour personne. Sinon elles restent, et vos adversaires gagnent les autres. Le titre vous échappe dans les deux cas.
league-how-replay = **Une partie annulée ou invalidée** est rejouée une fois. La seconde fois, ou après la fin de la ligue, elle ne compte pour personne, et le titre suit le classement corrigé.
league-confirm-struck = Quitter la ligue pour de bon ? Moins de la moitié de vos rencontres sont décidées : aucune n’y comptera.
league-confirm-kept = Quitter la ligue pour de bon ? Vos résultats restent, et vos adversaires gagnent les rencontres restantes.
league-confirm-playing = Le remplaçant termine les parties dont vous avez vu les cartes. Leur cote et leurs dettes restent les vôtres.
league-barred = Un de vos rôles n’a pas le droit de jouer sur ce serveur : vous ne faites plus partie de la ligue. Vos parties en cours continuent comme des parties ordinaires.
league-remove = Exclure pour de bon
league-confirm-off = Annuler toute la ligue ? Elle n’aura pas de champion. Les parties en cours continuent comme des parties ordinaires.
stats-titles = { $count ->
     [one] 🏆 Un titre de ligue, le { $when }
    *[other] 🏆 { $count } titres de ligue, le dernier le { $when }
    }
no-league-gone = Cette ligue n’existe pas ici.
no-league-over = Cette ligue est terminée. { COMMAND("league") } en ouvre une autre.
no-league-started = Cette ligue a déjà commencé. Ses joueurs ont **Mes rencontres**.
no-league-full = Cette ligue est complète : { $most } joueurs au plus.
no-league-too-few = Il faut au moins { $fewest } joueurs pour une ligue.
no-league-here = Ce salon a déjà une ligue. Pour une seconde, utilisez { COMMAND("league") } dans un autre salon ou avec un fil.
no-league-limit = Vous organisez déjà { $most } ligues ici : c’est la limite.
no-not-in-league = Vous ne jouez pas dans cette ligue.
no-league-removed = Votre inscription a été annulée : vous ne pouvez plus rejoindre cette ligue.
no-already-in-league = Vous avez déjà rejoint cette ligue.
no-not-missing = La ligue ne vous attend pas : rien n’a changé.
no-organiser-only = Seule la personne qui organise la ligue, ou la modération, peut le faire.
confirm-leave-league =
    { $fate ->
        [unopened] La ligue la compte comme perdue par forfait.
       *[other] Si vous ne revenez pas, la ligue la compte comme perdue par forfait.
    }
confirm-unseat-league = Cette personne quittera aussi la ligue.
league-ping-invited = Une nouvelle saison de la ligue est ouverte. Inscrivez-vous pour rejouer.
league-ping-ready = Votre ligue a assez d’inscrits. Lancez-la quand vous voulez.
league-ping-anyone-starts = La ligue n’a pas été lancée : vous pouvez le faire.
league-ping-under-way = La ligue a commencé. Votre première partie débutera dès qu’un adversaire sera libre.
league-ping-missing = ⏰ Le remplaçant a dû jouer pour vous. Revenez à temps, sinon vous quitterez la ligue.
league-ping-no-room = ⏰ Vous êtes à trop de tables pour votre prochaine partie. Terminez-en une à temps, sinon vous quitterez la ligue.
league-ping-dropped = Le délai est écoulé : vous ne faites plus partie de la ligue.
league-ping-removed = Votre inscription à la ligue a été annulée.
league-ping-opponent-out = Un adversaire s’est retiré de la ligue. Si votre partie continue, elle reste classée.
league-other-terms = Pour une ligue à d’autres conditions, donnez ses règles ou son rythme à { COMMAND("league") }.
result-by-forfeit = 🏆 { $name } gagne par forfait
result-both-forfeit = Double forfait
result-forfeit-why = Le remplaçant a joué pour { $names }. Le score compte, mais pas dans la ligue.
