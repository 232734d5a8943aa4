button-daily = Défi du jour
button-share = Partager
button-daily-board = Classement
button-daily-earlier = Avant
button-daily-later = Après
button-daily-mine = Mon résultat
daily-title = Défi du jour
daily-ends = votre essai prend fin { $when }
daily-expert = L’expert a marqué { $score }.
daily-no-expert = L’expert n’a pas encore fini.
daily-streak = { $count ->
     [one] 🔥 { $count } jour de suite
    *[other] 🔥 { $count } jours de suite
    }
daily-days = { $count ->
     [one] { $count } jour
    *[other] { $count } jours
    }
daily-scoring = { $level } + ses { $against } − vos { $points }, minimum 0.
daily-luck = Sur un jour, c’est surtout la chance. Le talent se voit sur une semaine ou un mois.
daily-summed = Somme des scores de chaque jour. Un jour manqué ou inachevé vaut 0.
daily-next = Prochain défi { $when }.
daily-unfinished = Le temps s’est écoulé avant la fin : ce défi vaut 0 et ne prolonge pas votre série.
daily-shared = Votre résultat a rejoint [le message du jour]({ $link }).
daily-nobody = Personne n’a encore de résultat ici pour cette période.
daily-players = Joueurs en tout : { $count }.
no-not-in-daily = Le défi du jour se joue en un seul essai et sans aide : ce n’est donc pas possible.
no-daily-sealed = D’autres peuvent encore jouer ces cartes : elles restent cachées jusqu’à la fin du jour et du dernier essai.
no-daily-spent = Vous avez déjà eu votre essai du jour. Le prochain défi arrive à minuit UTC.
practice-title = En solo contre l’ordinateur
practice-empty = Vous n’avez encore terminé aucune partie contre l’ordinateur. Lancez-en une avec { COMMAND("eights") }, ou jouez le défi du jour.
button-level-up = Niveau { $level }
daily-best-streak = meilleure série : { $count }
daily-place = { $place } place sur { $count }
daily-first = Personne d’autre n’a fini ici.
no-shared-too-late = Seuls les résultats d’aujourd’hui et d’hier se partagent.
