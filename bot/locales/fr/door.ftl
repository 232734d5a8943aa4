button-players = Joueurs
button-cancel-confirm = Annuler la table
button-unseat = Confier la place
lobby-by-invitation = sur invitation
lobby-starts-itself =
    Débute dès que { $names } { $count ->
        [1] rejoint
       *[other] rejoignent
    }.
lobby-nobody-expected = Personne d’autre n’est attendu. L’hôte peut ouvrir la table à tous dans **Réglages**.
door-open = Ouverte à tous
door-removing = Une personne exclue ne peut plus rejoindre cette table. Désinviter ne fait que libérer la place.
door-nobody-else = Personne d’autre n’est à la table.
seat-unseated = place retirée ; le remplaçant joue
confirm-cancel =
    { $count ->
     [one] Annuler cette table ? { $names } l’a rejointe.
    *[other] Annuler cette table ? { $names } l’ont rejointe.
    }
unseat-choose = Remplacer un joueur
confirm-unseat =
    Confier la place de { $name } au remplaçant, en tant que modérateur ? { $fate ->
        [unopened] Ses cartes n’ont pas été vues : la partie ne compte pas.
        [called-off] C’est sans retour.
       *[other] C’est sans retour, et le résultat reste le sien.
    }
unseat-done = Le remplaçant joue pour { $name } jusqu’à la fin de la partie.
confirm-move = Amener ici la table { $id }, qui est dans { $channel } ? Ses notifications la suivront, pour tous les joueurs.
move-done = La table { $id } est maintenant ici.
setup-barred = **Rôle exclu**
setup-barred-how = Ses membres ne peuvent rien lancer ni rejoindre. Leurs parties en cours continuent.
setup-nobody-barred = Personne n’est exclu
games-open = Tables ouvertes
games-invited = **Vous avez une invitation**
games-asked-again = **Nouvelles conditions à accepter**
games-stand-in = Le remplaçant a votre place
games-away =
    { $days ->
     [one] encore { $days } jour d’absence
    *[other] encore { $days } jours d’absence
    }
no-door-closed = Cette table est sur invitation. Demandez à son hôte de l’ouvrir, ou ouvrez la vôtre avec { COMMAND("eights") }.
no-removed = On vous a retiré votre place à cette table : vous ne pouvez plus la rejoindre.
no-unseated = Un modérateur a confié votre place au remplaçant jusqu’à la fin de cette partie. Le résultat reste le vôtre.
no-last-player = Il ne resterait personne pour jouer. Utilisez plutôt **Annuler la partie**.
no-barred = Un de vos rôles est exclu du jeu sur ce serveur. Adressez-vous à ses modérateurs.
no-barred-guest = Impossible d’inviter { $name } : un de ses rôles est exclu du jeu ici.
no-barring-everyone = Cela exclurait tout le monde. Choisissez un autre rôle.
no-not-a-member = Vous ne faites plus partie de ce serveur.
no-roles-unknown = Discord ne m’a pas donné vos rôles sur ce serveur. Réessayez, ou faites-le depuis le serveur.
no-hidden-place = Ce salon n’est pas visible pour { $names } : la table reste où elle est.
door-remove = Exclure { $name }
door-free-seat = Désinviter { $name }
confirm-repost = La table { $id } est déjà dans ce salon. La republier tout en bas ?
no-hidden-from-guest = Ce salon n’est pas visible pour { $name }, qui ne recevrait donc pas l’invitation. Ouvrez la table dans un autre.
lobby-ready = Toute personne à la table peut lancer la partie.
