leaderboard-title = Classement
leaderboard-empty = Aucune partie terminée ne compte encore ici. Ouvrez une table avec { COMMAND("eights") }.
leaderboard-nobody = Il n’y a personne à afficher.
leaderboard-filtered = Personne ne figure à ce classement.
leaderboard-french = Cette moyenne ne compte que les parties standard de 8 à 3 pioches.
leaderboard-hidden = Joueurs masqués par la modération : { $count }.
provisional = Cote avec ? : moins de { $count } parties
recounting = Le classement est en cours de recalcul et peut changer.
figure-rating = cote { $rating }
figure-wins =
    { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    } en { $matches } { $matches ->
        [one] partie
       *[other] parties
    }
figure-french = moyenne au 8 à 3 pioches { $average }

stats-empty = Aucune partie terminée ne compte encore ici pour ce joueur. Les parties amicales et d’entraînement sont dans { COMMAND("history") }.
stats-hidden = hors classement
stats-opponents = Face à face
stats-partners = En équipe
stats-meeting =
    { $name } : { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }, { $losses } { $losses ->
        [one] défaite
       *[other] défaites
    }{ $level ->
        [0] { "" }
        [one] , { $level } égalité
       *[other] , { $level } égalités
    }
posted = C’est publié dans le salon.
posted-by = Publié par { $name }
podium-title = 👑 { $names } { $count ->
        [one] remporte
       *[other] se partagent
    } { $month }

ledger-title = Vos comptes
ledger-empty = Rien pour l’instant. Les parties de 8 classique et de Switch se règlent ici.
ledger-open = Détail d’un solde
ledger-play-only = C’est pour de faux.
ledger-owed = { $name } vous doit { $amount }
ledger-owing = Vous devez { $amount } à { $name }
ledger-square = { $name } et vous êtes quittes
ledger-undoes =
    Vous avez { $kind ->
        [written-off] abandonné une dette de { $chips }
       *[settled] marqué comme réglée une dette de { $chips }
    }. Vous pouvez la rétablir.
entry-match = Table { $id }
entry-settled = Marqué comme réglé
entry-reversal = Table { $id } invalidée
entry-written-off = Dette annulée
entry-reopened = Dette rétablie
debt = { $payer } doit { $amount } à { $payee }
debts-how = Une fois une dette payée, la personne qui l’attendait la marque dans ses comptes.
debts-none = Tout le monde est quitte.

history-empty = Aucune partie terminée pour l’instant.
history-open = Ouvrir une partie
history-practice = entraînement
history-friendly = amicale
history-void = invalidée
match-void = La modération a invalidé cette partie. Elle ne compte plus.
step-move = coup { $move } sur { $moves }
confirm-void = Invalider la partie de la table { $id } ? { $undoes }
confirm-void-all =
    Invalider ce que { $name } a joué du { $first } au { $last } ? Cela fait { $count } { $count ->
        [one] partie
       *[other] parties
    }. { $undoes }
void-undoes = { $what ->
        [chips] Ce qui a été payé est rendu, et les classements sont corrigés.
        [ratings] Les classements sont corrigés. Rien n’avait été payé.
       *[nothing] Rien n’était en jeu : elle est seulement marquée dans l’historique.
    } C’est irréversible.
void-settled = Une part a été réglée ou annulée depuis, et cela reste acquis. Après l’invalidation :
void-will-owe = { $payer } devra { $amount } à { $payee }
void-barred =
    À laisser à un autre modérateur, car vous y avez joué : { $count } { $count ->
        [one] partie
       *[other] parties
    }.
void-nothing = Aucune de ses parties ne compte sur cette période.
void-done =
    Invalidation faite : { $count } { $count ->
        [one] partie
       *[other] parties
    }.
moderate-how = Choisissez un joueur, pour invalider ses parties ou le masquer.
moderate-shown = Joueurs de cette page
moderate-hidden = Joueurs masqués
moderate-void = Invalider ses parties…
moderate-matches =
    { $count } { $count ->
        [one] partie
       *[other] parties
    }
moderate-is-hidden = N’apparaît plus dans les classements ni sur les podiums.
moderate-hiding = On masque une personne qui a quitté le serveur. Ses parties et ses dettes comptent toujours, et elle réapparaît si elle termine une autre partie classée.
choice-period-hour = La dernière heure
choice-period-day = Les dernières 24 heures
choice-period-week = Les 7 derniers jours
choice-period-month = Les 30 derniers jours

download-record = Le relevé de la partie. `eights replay` sait le lire.
download-export = Les résultats et les comptes de ce serveur.
download-my-data = Ce que le bot conserve à votre sujet. Les relevés de vos parties terminées sont dans { COMMAND("history") }.
history-called-off =
    { $count ->
        [0] annulée
       *[other] annulée par { $names }
    }
history-agreed-off = annulée par ses joueurs
history-abandoned = abandonnée par ses joueurs
history-unopened = ne compte pas : une main jamais ouverte
match-void-by = Invalidée par { $name }
ordinal-endings = one=re, other=e
figure-points = { $points } { $points ->
        [one] point
       *[other] points
    } de saison
figure-number = { $number }
alt-form = { $wins } sur { $matches } récemment
alt-moved = { $places } en { $days } jours
board-by-points = saison
board-by-rating = cote
board-by-wins = victoires
board-by-units = unités
board-by-french = moyenne à 3 pioches
season-rule = Battre un même ami : { $ladder }, puis { $least }
season-small-print = Battre plusieurs joueurs compte pour une victoire. Une donne de soirée, ou une seule donne d’un jeu plus long, rapporte { $least }.
season-left = { $count ->
        [one] dernier jour
       *[other] encore { $count } jours
    }
season-empty =
    Personne n’a encore marqué.
    Dernier podium ({ $month }) :
reach-lead = Vous menez de { $points }.
reach-level = Vous partagez la tête.
reach-behind = Place suivante à { $points } pts.
reach-beating = { $place } place en battant { $name } ?
reach-next-win = Une victoire : { $place } place ?
result-season = saison { $points }
podium-records = Les records du mois
card-season = { $month } : { $place } place
card-no-season = Hors saison
card-rank = { $place } place
card-champion = Titre : { $month }{ $more ->
        [0] { "" }
       *[other] { " " }+{ $more }
    }
card-leagues = { $count ->
        [1] Titre de ligue
       *[other] { $count } titres de ligue
    }
card-won-lost = gagné–perdu
card-points = pts de saison
stats-seasons = 👑 Titre de saison : { $months }
rivalry-lead = Vous et { $name } : { $score }.
rivalry-trail = Vous et { $name } : { $score }.
rivalry-level = Égalité avec { $name }, { $score }.
rivalry-none = Aucun duel entre vous.
record-shutout = Capot, 0–{ $value }
record-comeback = Remontée de { $value } points
record-french = { $value } au 8 à 3 pioches
record-caught = { $value } { $value ->
        [one] joker coincé
       *[other] jokers coincés
    }
record-streak = { $value } victoires de suite
record-sweep = { $value } donnes de suite
record-close = Gagné de { $value } seulement
record-heavy = { $value } points en main
record-name-shutout = capot
record-name-comeback = remontée
record-name-french = 8 à 3 pioches
record-name-caught = jokers coincés
record-name-streak = série
record-name-sweep = donnes de suite
record-name-close = plus petit écart
record-name-heavy = pire main
record-held = le record
record-broken = 🏅 Record ! { $record }
records-unclaimed = Encore à prendre : { $names }.
records-open = Revoir un record
ledger-in-chips = Les jetons sont les unités multipliées par l’enjeu de chaque table. C’est pour de faux.
void-will-be-square = { $payer } et { $payee } seront quittes
amount-units = { $count } { $count ->
        [one] unité
       *[other] unités
    }
amount-units-owed = { $count } { $count ->
        [one] unité
       *[other] unités
    }
amount-chips = { $count } { $count ->
        [one] jeton
       *[other] jetons
    }
amount-chips-owed = { $count } { $count ->
        [one] jeton
       *[other] jetons
    }
history-beat = { $winners } { $count ->
        [one] bat
       *[other] battent
    } { $losers }
history-daily = Défi du jour : **{ $score }**
history-key = ▲▼ cote de { $name }
