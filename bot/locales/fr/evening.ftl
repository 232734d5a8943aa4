choice-evening-eights = 8 classique : jusqu’à 4 par table
choice-evening-switch = Switch : jusqu’à 4 par table
choice-evening-french = 8 à 3 pioches : jusqu’à 7 par table
choice-evening-party = 8 festif : jusqu’à 10 par table
choice-evening-maumau = Mau-Mau : jusqu’à 9 par table
choice-evening-huit = 8 américain : jusqu’à 10 par table
choice-evening-101 = 101 : jusqu’à 10 par table
button-come-in = J’en suis
button-sit-out = Pause
button-end-evening = Finir la soirée
evening-title = Soirée
evening-terms = Une donne après l’autre, 60 secondes par tour. Entrez et sortez à votre guise. Rien à payer.
evening-scoring = Chaque donne : { $best } points à la première place, 0 à la dernière, les autres à intervalles égaux.
evening-who = { "" }**Présents** ({ $count } sur { $most })
evening-ready = Toute personne inscrite peut lancer
evening-needs-two = Il faut être deux pour commencer
evening-count-in = { $count } en jeu
evening-tables = { $count ->
     [one] { $count } table en cours
    *[other] { $count } tables en cours
    }
evening-next-deal = prochaine donne { $when }
evening-too-few = Pas assez de monde. La soirée se termine { $when } s’il n’y a pas deux joueurs.
evening-last-hands = Ce sont les dernières donnes. Le podium suivra.
evening-sitting-out = en pause
evening-more = et { $count } de plus
evening-hands = { $count ->
     [one] { $count } donne
    *[other] { $count } donnes
    }
evening-players = { $count ->
     [one] { $count } joueur
    *[other] { $count } joueurs
    }
evening-winners = { $count ->
     [one] 🏆 { $names } remporte la soirée
    *[other] 🏆 { $names } remportent la soirée
    }
evening-shared = 🏆 { $count } ex æquo à la première place
evening-no-hands = Cette soirée s’est terminée sans aucune donne à compter.
evening-not-held = Cette soirée n’a pas eu lieu.
evening-standing = Votre score ce soir : { $points }, place { $rank } sur { $players }.
evening-you-wait = Vous en êtes. Si elle commence d’ici cinq minutes, votre main apparaîtra ici. Ensuite, je vous appellerai d’abord.
evening-you-next = Vous êtes de la prochaine donne. Votre main apparaîtra ici.
evening-you-out = Vous ne jouez pas. Touchez **J’en suis** pour être de la prochaine donne.
evening-you-timed-out = Votre temps s’est écoulé deux fois : vous êtes en pause. Touchez **J’en suis** pour reprendre.
evening-no-more = Il n’y aura plus de donne dans cette soirée.
evening-out-after-hand = Vous serez en pause après cette donne. Pour arrêter tout de suite, quittez-la dans **Options**.
evening-confirm-end = Finir la soirée pour tout le monde ? Les donnes en cours se terminent d’abord, puis le podium est publié.
evening-ended = La soirée est terminée.
evening-is-off = La soirée est annulée.
evening-skipped = Pas de soirée cette semaine.
confirm-leave-evening = Vous passez aussi les donnes suivantes.
no-evening-over = Les donnes de cette soirée sont terminées. Ouvrez-en une autre avec { COMMAND("evening") } une fois son podium publié.
no-evening-full = Cette soirée est complète : { $most } personnes jouent. Réessayez quand quelqu’un fera une pause.
no-hosting-evening = Vous animez déjà une soirée, dans { $channel }.
no-come-in-first = Touchez d’abord **J’en suis**.
no-too-few-in = Il faut être deux. Attendez que quelqu’un touche **J’en suis**.
no-evening-host-only = Seuls l’hôte de la soirée et les modérateurs peuvent la finir. Pour arrêter de jouer, touchez **Pause**.
no-evening-table = Cela ne se fait pas à une table de soirée, qui ne dure qu’une donne.
no-evening-removed = Un modérateur vous a fait quitter cette soirée.
evening-sat-out = Votre temps s’est écoulé deux fois : vous êtes en pause jusqu’à votre retour.
evening-no-room = Vous êtes à trop de tables pour recevoir une main : vous êtes en pause. Terminez une partie, puis revenez.
evening-under-way = La soirée a commencé.
evening-on-podium = 🏆 Vous êtes sur le podium de la soirée.
evening-voided =
    { $count ->
        [one] { $count } donne invalidée
       *[other] { $count } donnes invalidées
    }
evening-corrected = La modération a invalidé une donne, ce qui change le podium de la soirée.
button-coming = Je viens
button-not-coming = Pas dispo
button-skip-week = Pas cette semaine
button-call-off-evening = Annuler
button-stop-repeating = Arrêter pour de bon
evening-weekly = chaque semaine
evening-last-chance = Si aucune donne n’est jouée cette fois non plus, elle ne se répétera plus.
evening-coming = { "" }**Inscrits** ({ $count })
evening-expected = On attend : { $names }
evening-starts-itself = Elle commence dès qu’il y a deux joueurs
evening-first-deal = Première donne { $when }
evening-begins = La soirée commence. Touchez « J’en suis » pour jouer.
evening-you-come =
    Rendez-vous le { $when }. { $told ->
        [yes] Je vous préviendrai au début.
       *[no] Vos réglages de notification ou vos heures calmes m’empêchent de vous prévenir.
    }
evening-you-do-not-come = Vous n’êtes pas sur la liste du { $when }. Vous pourrez toujours passer une fois la soirée commencée.
evening-confirm-off = Annuler cette soirée ? Les inscrits seront prévenus.
evening-comes-again = Elle revient la semaine suivante, sauf si vous l’arrêtez pour de bon.
evening-in-utc = Sans votre fuseau horaire, j’ai pris UTC. Si l’heure ci-dessus est fausse, touchez **Déplacer**.
no-in-other-evening = Vous êtes déjà dans l’autre soirée de ce salon. Touchez-y d’abord **Pause**.
no-week-over = Cette semaine-là est passée. Pour arrêter les suivantes, touchez **Annuler** sur le message de la prochaine.
no-too-many-planned = Une personne peut programmer { $mine } soirées, et un serveur { $most }. Annulez-en une d’abord.
button-plan-evening = Prévoir une soirée
button-move-evening = Déplacer
button-confirm-plan = Confirmer
button-every-week = Chaque semaine
button-not-every-week = Pas chaque semaine
button-begin-now = Commencer
plan-by-menus = Choisir le jour et l’heure dans des menus
plan-guess = Peut-être { $when } (à confirmer)
plan-hour = Heure : { $time }
plan-minutes = Minutes : { $minutes }
plan-zone = Fuseau des menus : { $zone }
plan-weekly = Répéter chaque semaine
plan-out-of-reach = Choisissez un moment dans le mois qui vient.
plan-is-private = Personne ne la voit avant votre confirmation.
plan-will-tell = { $weekly ->
    [yes] Les semaines suivantes changent aussi. Les inscrits seront prévenus du nouvel horaire.
   *[no] Les inscrits seront prévenus du nouvel horaire.
  }
evening-moved = La soirée est déplacée au { $when }.
evening-soon = Une soirée est prévue ici, et commence { $when }.
evening-begins-now = Elle commence. Touchez **J’en suis** sur son message.
evening-off-by = { $name } a annulé cette soirée.
evening-skipped-by = { $name } a annulé la soirée de cette semaine.
evening-missed = J’étais hors service le { $when } : cette soirée-là n’a pas eu lieu.
evening-still-there = On va distribuer. Touchez « J’en suis » si vous êtes encore là.
evening-you-are-asked = Touchez **J’en suis** pour recevoir des cartes.
evening-you-are-regular = Vous êtes de la partie chaque semaine.
no-planned-already = Une soirée est déjà prévue ici à cette heure.
no-time-out-of-reach = Ce moment est passé, ou dans plus d’un mois.
no-evening-host-moves = Seuls l’hôte de la soirée et la modération peuvent en changer l’heure.
no-evening-begun = Cette soirée a déjà commencé.
evening-see-below = Votre dernier message pour cette soirée est plus bas.
