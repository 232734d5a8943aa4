ping-invitation = { $rematch ->
     [yes] { $names } vous propose une revanche : { $game }.
    *[no] { $names } vous invite à une partie : { $game }.
    }
ping-new-terms = Les conditions ont changé. Rejoignez la table à nouveau si vous les acceptez.
ping-called = { $names } cherche des joueurs : { $game }.
ping-expiring = Votre table va bientôt fermer si la partie ne commence pas.
ping-turn = À vous.
ping-dealt = Nouvelle donne.
ping-you-start = Vous commencez.
ping-reminder = ⏰ C’est toujours à vous, et le temps presse.
ping-away-ending = { $days ->
     [one] Il vous reste { $days } jour d’absence à cette table. Ensuite, votre pendule repart.
    *[other] Il vous reste { $days } jours d’absence à cette table. Ensuite, votre pendule repart.
    }
ping-joined = { $count ->
     [one] { $names } a rejoint votre table.
    *[other] { $names } ont rejoint votre table.
    }
ping-declined = { $count ->
     [one] { $names } a refusé.
    *[other] { $names } ont refusé.
    }
ping-stood-up = { $count ->
     [one] { $names } a quitté votre table.
    *[other] { $names } ont quitté votre table.
    }
ping-became-host = Vous êtes maintenant l’hôte de cette table.
ping-partners-changed = Les équipes ont été changées par { $names }.
ping-left-out = La partie a commencé sans vous.
ping-started =
    { $source ->
        [league] Votre partie de ligue avec { $names } a commencé.
       *[other] Votre partie avec { $names } a commencé.
    }
ping-timed-out = ⏰ Temps écoulé : le remplaçant a joué pour vous.
ping-left = Le remplaçant continue la partie pour { $names }, qui ne joue plus.
ping-solo-expiring = Votre partie contre l’ordinateur va bientôt fermer si vous ne jouez pas.
ping-open-door = D’autres peuvent aussi s’asseoir.
ping-voted-off = Vote pour annuler la partie : { $names }. Pour accepter, touchez Ma main, puis Options.
ping-seat = Votre temps s’est écoulé trois fois : le remplaçant garde votre place jusqu’à votre retour.
ping-pause =
    Personne ne joue : la partie est en pause. { $rated ->
        [yes] Le remplaçant la terminera
       *[no] Elle sera annulée
    } si personne ne revient.
ping-finished = { $count ->
     [one] 🏆 { $game } : { $names } gagne.
    *[other] 🏆 { $game } : { $names } gagnent.
    }
ping-cancelled = { $count ->
     [0] La table a été annulée.
    *[other] { $names } a annulé la table.
    }
ping-expired = Personne n’a lancé la partie en une semaine : la table est fermée.
ping-called-off = { $count ->
     [0] Les joueurs ont décidé d’annuler la partie.
    *[other] { $names } a annulé la partie.
    }
ping-abandoned = Personne n’est revenu : la partie ne compte pas.
ping-unopened =
    Main jamais ouverte par { $names } : { $source ->
        [evening] la donne ne compte pas, et les suivantes se jouent sans { $names }.
        [league] la partie ne compte pas, et la ligue compte un forfait.
       *[other] la partie ne compte pas. Rien n’est réglé.
    }
ping-voided = { $names } a invalidé votre partie : elle ne compte plus.
ping-run-voided = { $names } a invalidé plusieurs parties, dont celle-ci est la dernière des vôtres. Elles ne comptent plus, et l’historique les signale.
ping-removed = { $seated ->
     [yes] Un joueur a été exclu de votre table par { $names }.
    *[no] Votre place à la table a été retirée par { $names }.
    }
ping-seat-freed = { $seated ->
     [yes] Une invitation à votre table a été retirée par { $names }.
    *[no] Votre invitation a été retirée par { $names }.
    }
ping-door-opened = Votre table a été ouverte à tous par { $names }.
ping-door-closed = Votre table a été fermée aux nouveaux venus par { $names }.
ping-unseated = Votre place a été confiée au remplaçant jusqu’à la fin de la partie par { $names }, de la modération.
ping-moved-table = La table a été déplacée dans un autre salon par { $names }.
ping-also = Aussi pour vous : { $what }.
ping-waiting = En attente pour vous : { $what }.
ping-turns =
    { $count } { $count ->
        [one] tour
       *[other] tours
    }
ping-invitations =
    { $count } { $count ->
        [one] invitation
       *[other] invitations
    }
ping-results =
    { $count } { $count ->
        [one] résultat
       *[other] résultats
    }
ping-others =
    { $count } { $count ->
        [one] nouvelle
       *[other] nouvelles
    }
ping-near =
    ⏰ { $count ->
        [one] Un délai expire { $when }.
       *[other] { $count } délais expirent bientôt, le premier { $when }.
    }
button-open = Ouvrir
button-end-away = Je suis là
prompt-away = 🌴 Vous êtes **indisponible** : pendule arrêtée, et aucune notification à votre tour.
quiet-hours-on = 🌙 Les heures calmes sont activées : aucune notification de { $first } à { $last }.
games-result = **Le résultat est là**
games-news = **Du nouveau pour vous**
games-begins = **Ça commence**
games-come-back = **Revenez pour y rester**
games-evening = Soirée
games-league = Ligue
ping-in-another = Dans une autre donne : { $text }
