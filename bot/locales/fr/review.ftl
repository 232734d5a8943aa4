button-costliest = Mes pires coups
button-review-again = Actualiser
review-progress = { $percent } %
review-wait = J’examine vos coups dès qu’aucune partie n’a besoin de l’ordinateur. Le résultat est conservé : inutile d’attendre ici.
review-no-choices = Il n’y a rien à juger : tous vos coups étaient forcés, ou ont été joués pour vous.
review-clean = Je n’ai trouvé aucune erreur nette.
review-how = { $count ->
     [one] { $count } choix jugé
    *[other] { $count } choix jugés
    }, d’après ce que vous pouviez voir sur le moment.
review-cost = environ { $points } { $points ->
     [one] point perdu
    *[other] points perdus
    }
review-cost-solved = { $points } { $points ->
     [one] point perdu
    *[other] points perdus
    } si chacun joue au mieux
review-others = Cartes des autres, dans l’ordre du jeu : { $counts }
review-held = Votre main : { $cards }
review-played = Votre choix : { $move }
review-better = 💡 Mieux valait { $move } : { $why }
no-review-running = J’examine encore une autre de vos parties. Redemandez quand ce sera fini.
no-reviews-full = Trop d’analyses sont en cours. Réessayez dans une ou deux minutes.
no-review-stopped = L’analyse a été interrompue. Touchez **Actualiser** pour la relancer.
