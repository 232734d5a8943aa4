try-again = Cela a pris trop de temps. Réessayez.

no-table-gone = Cette table n’existe pas ici.
no-closed = Cette table est fermée.
no-started = Cette partie a déjà commencé. Ses joueurs disposent de **Ma main** et d’**Options**.
no-not-started = Cette partie n’a pas encore commencé.
no-not-seated = Vous ne jouez pas à cette table. Rejoignez-en une qui attend des joueurs, ou ouvrez la vôtre avec { COMMAND("eights") }.
no-join-first = Vous n’avez pas encore accepté les conditions de cette table. Lisez-les, puis touchez **Rejoindre**.
no-already-seated = Vous êtes déjà à cette table.
no-full =
    Cette table est complète : ces règles prévoient { $most } { $most ->
        [one] place
       *[other] places
    }. Le 8 festif en offre dix.
no-full-of-ten = Cette table est complète : on joue à dix au plus.
no-full-of-four = Cette table est complète : ces règles prévoient quatre places. Le 8 à 3 pioches en offre sept et le 8 festif dix ; l’hôte peut changer de jeu dans **Réglages**.
no-terms-changed = Les réglages viennent de changer. Relisez-les, puis touchez **Rejoindre**.
no-host-only = Cette action est réservée à l’hôte de la table.
no-host-or-moderator = Cette action est réservée à l’hôte de la table et aux modérateurs.
no-too-few = Il faut être deux pour jouer. Attendez que quelqu’un touche **Rejoindre**, ou touchez **Ajouter un ordi**.
no-too-many =
    Ces règles admettent au plus { $most } { $most ->
        [one] joueur
       *[other] joueurs
    }, et cette table en compte { $seats }.
no-pack-too-small =
    Impossible : avec { $cards } { $cards ->
        [one] carte
       *[other] cartes
    } par personne à { $seats } { $seats ->
        [one] joueur
       *[other] joueurs
    }, il en reste trop peu pour la pioche. Donnez-en moins, ou prenez deux jeux.
no-no-such-wild = Impossible : un jeu de { $count } cartes n’a pas de { RANK($wild, "bare") } pour servir de joker. Changez d’abord de joker.
no-no-partners = Choisissez votre partenaire parmi les trois autres joueurs.
no-old-screen = Cet écran n’était plus à jour : rien n’a été modifié.
no-not-your-turn = Ce n’est pas à vous de jouer : rien n’a été modifié.
no-another-hand-first = Une autre donne attend depuis plus longtemps : elle passe d’abord.
no-reaction = On réagit une fois après ses tours et une fois au résultat, sauf si les réactions sont coupées.
no-not-invited = Aucune invitation à cette table ne vous attend.
no-illegal = Ce coup n’est pas permis pour le moment : rien n’a été modifié.
games-none = Vous n’êtes à aucune table ici. Ouvrez-en une avec { COMMAND("eights") }.
no-practice-only = Les conseils sont réservés aux parties d’entraînement, celles où joue un ordinateur.
no-bad-stake = L’enjeu doit être un nombre entier de 0 à { $most }.
no-bad-zone = Je ne connais pas ce fuseau horaire. Essayez la grande ville la plus proche, ou un décalage comme `UTC+1`.
no-ambiguous-zone = Cela peut désigner plusieurs fuseaux horaires. Indiquez la grande ville la plus proche, ou l’un de ceux-ci : { $zones }.
no-bad-month = Je ne connais pas ce mois. Choisissez-en un dans la liste, ou écrivez-le ainsi : `{ $example }`.
no-bad-name =
    Un nom compte de 1 à { $most } { $most ->
        [one] caractère
       *[other] caractères
    }.
no-bot-invited = On ne peut pas inviter un bot. Pour jouer contre l’ordinateur, touchez **Ajouter un ordi** dans la salle d’attente.
no-server-only = Cela ne fonctionne que sur un serveur et, pour une table, que sur le sien.
no-wrong-channel = Sur ce serveur, les tables s’ouvrent dans { $channels }.
no-permissions = Il me manque des permissions dans ce salon : { $names }.
no-bot-timed-out = Je suis exclu temporairement de ce serveur et ne peux rien publier. Cela finit { $when }, ou un modérateur peut lever l’exclusion.
no-bot-not-added = Mes commandes ont été ajoutées à ce serveur, mais pas moi : je ne peux pas y tenir de table. Un gestionnaire peut [m’ajouter]({ $link }).
no-channels-gone = Les salons choisis pour les tables ont été supprimés. Un gestionnaire peut en choisir d’autres dans { COMMAND("setup") }.
no-private-thread = Je ne fais pas partie de ce fil privé et ne pourrais donc pas y tenir une table à jour. Pour m’ajouter, mentionnez-moi ici, puis réessayez.
no-locked-thread = Ce fil est verrouillé. Un modérateur peut le déverrouiller, ou vous pouvez jouer dans un autre salon.
no-manager-only = Il faut pour cela la permission **Gérer le serveur**.
no-moderator-only = Cette action est réservée aux modérateurs.
no-own-match = Vous avez eu une place dans cette partie : un autre modérateur doit le faire.
no-already-void = Cette partie est déjà invalidée.
no-debt-changed = Ce solde a changé : rien n’a été marqué comme réglé. Rouvrez { COMMAND("ledger") }.
no-recounting = Le classement est en cours de recalcul et n’a pas encore atteint les parties de ce joueur. Réessayez dans quelques minutes.
no-cannot-agree = Un ancien joueur ne peut pas accepter d’annuler cette partie : seul un modérateur le peut.
no-outcome-changed = La table vient de changer : rien n’a été fait.
no-cannot-undo = Il n’est plus possible de revenir dessus : rien n’a changé.
no-may-not-post = Vous ne pouvez pas écrire dans ce salon : je ne peux donc pas y publier pour vous.
no-post-elsewhere = Sur ce serveur, les classements se publient dans { $channels }.
no-already-posted = C’est déjà publié.
no-posted-lately = Des classements ont été publiés ici récemment. Réessayez { $when }.
no-post-failed = Discord ne m’a pas laissé publier dans ce salon.
no-nothing-to-post = Ces parties ne comptent plus : il n’y a rien à publier.
no-podium-channel = Je ne peux pas écrire dans { $channel }. Autorisez-moi à le voir et à y envoyer des messages, ou choisissez-en un autre.
no-user-limit =
    Vous êtes déjà à { $most } { $most ->
        [one] table
       *[other] tables
    }, c’est le maximum. Terminez ou annulez d’abord une partie ; { COMMAND("games") } en donne la liste.
no-server-limit =
    Ce serveur a déjà { $most } { $most ->
        [one] table ouverte
       *[other] tables ouvertes
    }, c’est le maximum.
no-preset-limit =
    Ce serveur a déjà { $most } { $most ->
        [one] préréglage
       *[other] préréglages
    }, c’est le maximum. Supprimez-en un d’abord.
no-too-fast = Vous allez trop vite. Réessayez dans { $seconds } s.
no-too-much-work = C’est beaucoup de travail pour moi : rien n’a été fait. Réessayez dans { $seconds } s ; vous pouvez jouer en attendant.
no-too-big = Le fichier est trop gros pour Discord. Demandez-le à la personne qui héberge le bot.
no-unknown-control = Ce bouton ou cette commande ne fonctionne plus. { COMMAND("games") } donne la liste de vos tables.
no-not-saved = Le bot ne peut rien enregistrer pour l’instant : votre action n’a pas eu lieu. Réessayez bientôt.
no-answer-lost = Discord n’a pas accepté ma réponse. { COMMAND("hand") } montre où en est votre partie.
no-damaged = Le relevé de cette table est endommagé : impossible de l’afficher. Prévenez la personne qui héberge le bot ; `eights doctor` en trouvera la cause.
no-bug = Un problème est survenu de mon côté. { COMMAND("hand") } montre où en est votre partie.

permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-messages-in-threads = Envoyer des messages dans les fils
permission-connect = Se connecter
permission-attach-files = Joindre des fichiers
permission-create-public-threads = Créer des fils publics
unreachable = Discord m’a empêché de publier ici : cette table n’est peut-être pas à jour, et ses notifications peuvent manquer.
unreachable-competition = Discord m’a empêché de publier ici : ce message n’est peut-être pas à jour, et ses notifications peuvent manquer.
unreachable-trying = Je réessaie maintenant.
unreachable-move = Un joueur peut aussi déplacer la table, avec { COMMAND("games") } dans un autre salon.
no-too-few-joined = Il faut être deux, et les autres doivent encore accepter les conditions en touchant **Rejoindre**.
no-challenged = Une table est déjà ouverte pour vous deux, dans { $channel }.
no-own-challenge = Défiez quelqu’un d’autre, ou jouez contre l’ordinateur avec { COMMAND("eights") }.
no-guest-gone = Ce joueur n’est pas sur ce serveur.
no-no-such-game = Aucune règle ne s’appelle **{ $name }** ici. Choisissez dans la liste qui s’affiche quand vous écrivez.
no-preset-taken = D’autres règles portent déjà ce nom ici. Choisissez-en un autre.
no-own-preset-limit = Vous avez déjà enregistré { $most } préréglages ici, c’est le maximum. Un gestionnaire peut en retirer un dans { COMMAND("setup") }.
