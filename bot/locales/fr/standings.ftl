all-time = Depuis le début
month =
    { $month ->
        [1] Janvier
        [2] Février
        [3] Mars
        [4] Avril
        [5] Mai
        [6] Juin
        [7] Juillet
        [8] Août
        [9] Septembre
        [10] Octobre
        [11] Novembre
       *[12] Décembre
    } { $year }

leaderboard-title = Classement
leaderboard-empty = Aucune partie terminée ne compte encore ici. Ouvrez une table avec `/eights`.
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

stats-empty = Aucune partie terminée ne compte encore ici pour ce joueur. Les parties d’entraînement sont dans `/historique`.
stats-rank = rang { $rank }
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

ledger-title = Vos comptes
ledger-empty = Rien pour l’instant. Les parties de 8 américain et de Switch avec enjeu se règlent en jetons.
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
chips-signed =
    { $sign }{ $chips } { $chips ->
        [one] jeton
       *[other] jetons
    }
entry-match = Table { $id }
entry-settled = Marqué comme réglé
entry-reversal = Table { $id } invalidée
transfer =
    { $payer } → { $payee } : { $chips } { $chips ->
        [one] jeton
       *[other] jetons
    }
transfers-how = Ces transferts solderaient tous les comptes du serveur. Ensuite, chacun marque comme réglé ce qu’on lui devait.
transfers-none = Tout le monde est quitte.

history-empty = Aucune partie terminée pour l’instant.
history-open = Ouvrir une partie
history-practice = entraînement
history-void = invalidée
match-void = La modération a invalidé cette partie. Elle ne compte plus.
step-move = coup { $move } sur { $moves }
confirm-void = Invalider la partie de la table { $id } ? Ses jetons seront rendus dans les comptes, et les cotes corrigées. C’est irréversible.

download-record = Le relevé de la partie. `eights replay` sait le lire.
download-export = Les résultats et les comptes de ce serveur.
download-my-data = Ce que le bot conserve à votre sujet. Les relevés de vos parties terminées sont dans `/historique`.
