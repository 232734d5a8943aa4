all-time = Depuis le début
typed-this-month = ce mois, ce mois-ci, mois en cours
typed-last-month = mois dernier, le mois dernier, mois précédent

leaderboard-title = Classement
leaderboard-empty = Aucune partie terminée ne compte encore ici. Ouvrez une table avec { COMMAND("eights") }.
leaderboard-nobody = Il n’y a personne à afficher.
leaderboard-filtered = Personne n’est classé avec ce filtre : { $filters }.
leaderboard-french = Cette moyenne ne compte que les parties standard de 8 en 5 manches.
leaderboard-all = Faute de partie complète de 8 classique, Switch ou 8 en 5 manches, tous les jeux sont comptés.
leaderboard-hidden = Joueurs masqués par la modération : { $count }.
leaderboard-mine = Votre rang
provisional =
    Une cote suivie de « ? » est provisoire, jusqu’à { $count } { $count ->
        [one] partie jouée
       *[other] parties jouées
    }.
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
figure-units =
    { $sign }{ $units } { $units ->
        [one] unité
       *[other] unités
    }
figure-french = moyenne à la française { $average }

stats-empty = Aucune partie terminée ne compte encore ici pour ce joueur. Les parties amicales et d’entraînement sont dans { COMMAND("history") }.
stats-rank = rang { $rank }
stats-hidden = absent du classement
stats-all-games = Faute de partie complète de 8 classique, Switch ou 8 en 5 manches, la cote et le rang comptent tous les jeux.
stats-standard = La cote et le rang ne comptent que les parties complètes de 8 classique, Switch et 8 en 5 manches standard : { $count }.
stats-winning =
    Série : { $count } { $count ->
        [one] victoire
       *[other] victoires
    }
stats-losing =
    Série : { $count } { $count ->
        [one] défaite
       *[other] défaites
    }
stats-best-streak =
    record : { $count } { $count ->
        [one] victoire
       *[other] victoires de suite
    }
stats-best-french = meilleur total { $total }
stats-chart = Cote, au fil des parties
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
alt-rating = Courbe de la cote, de { $first } à { $last }. Parties affichées : { $count }.
posted = C’est publié dans le salon.
posted-by = Publié par { $name }
podium-title = Podium

ledger-title = Vos comptes
ledger-empty = Rien pour l’instant. Les parties de 8 classique et de Switch avec enjeu se règlent en jetons.
ledger-open = Détail d’un solde
ledger-play-only = Les jetons ne servent qu’à jouer.
ledger-owed =
    { $name } vous doit { $chips } { $chips ->
        [one] jeton
       *[other] jetons
    }
ledger-owing =
    Vous devez { $chips } { $chips ->
        [one] jeton
       *[other] jetons
    } à { $name }
ledger-square = { $name } et vous êtes quittes
ledger-undoes =
    Vous avez { $kind ->
        [written-off] abandonné une dette de { $chips }
       *[settled] marqué comme réglée une dette de { $chips }
    }. Vous pouvez la rétablir.
chips-signed =
    { $sign }{ $chips } { $chips ->
        [one] jeton
       *[other] jetons
    }
entry-match = Table { $id }
entry-settled = Marqué comme réglé
entry-reversal = Table { $id } invalidée
entry-written-off = Dette annulée
entry-reopened = Dette rétablie
debt =
    { $payer } doit { $chips } { $chips ->
        [one] jeton
       *[other] jetons
    } à { $payee }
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
void-undoes =
    { $what ->
        [chips] Les jetons sont rendus et les cotes corrigées.
        [ratings] Les cotes sont corrigées. Aucun jeton n’avait été payé.
       *[nothing] Rien n’était en jeu : elle est seulement marquée dans l’historique.
    } C’est irréversible.
void-settled = Une part de ces jetons a été réglée ou annulée depuis, et cela reste acquis. Après l’invalidation :
void-will-owe =
    { $chips ->
        [0] { $payer } et { $payee } seront quittes
        [one] { $payer } devra { $chips } jeton à { $payee }
       *[other] { $payer } devra { $chips } jetons à { $payee }
    }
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
moderate-hiding = On masque une personne qui a quitté le serveur. Ses parties et ses jetons comptent toujours, et elle réapparaît si elle termine une autre partie classée.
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
