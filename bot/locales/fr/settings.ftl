prefer-title = Vos préférences
prefer-obvious = { "" }**Coups évidents**
    -# Aux tables quotidiennes et lentes, pioche pour vous en votre absence, ou joue la seule carte ordinaire qui convient. Finir la donne vous revient. Une table ne les joue que si tous ses joueurs les acceptent.
prefer-reactions =
    { "" }**Réactions**
    -# Un émoji d’un autre joueur, sur votre main et vos notifications.
prefer-away =
    { "" }**Indisponible**
    -# Arrête vos pendules et les notifications de tour, jusqu’à 14 jours par partie. Sauf aux tables en direct.
prefer-quiet =
    { "" }**Heures calmes**
    -# Les notifications attendent qu’elles soient passées.
prefer-quiet-from = À partir de { $time }
prefer-quiet-until = Jusqu’à { $time }
prefer-zone =
    { "" }**Fuseau horaire** { $zone }
    -# Heure locale : { $time }.
prefer-pings-channel = Prévenir dans le salon
prefer-pings-dm = Me prévenir en privé
prefer-pings-none = Ne jamais me prévenir
prefer-language = Langue : automatique
zone-title = Fuseau horaire
zone-question = Ville ou décalage, comme Paris ou UTC+1
confirm-erase = Vous effacer de ce bot, sur tous les serveurs ? Vous quittez toutes vos tables, et le remplaçant termine les parties classées dont vous avez vu les cartes. Vos résultats et vos dettes passent à un ancien joueur anonyme ; votre nom et votre identifiant sont supprimés. C’est irréversible.
erased = Vos données ont été effacées. Si vous rejouez, vous repartirez de zéro.
invite-not-pinged = { $names } : plusieurs invitations récentes sont restées sans suite, je n’ai donc pas envoyé de notification. La place est gardée.
invite-blocked = Bloqué : { $names }
invite-none-blocked = Vous n’avez bloqué personne.
invite-how = Vous pouvez bloquer ici quiconque vous a invité. Ses invitations ne vous parviennent plus, sur aucun serveur, et cette personne n’en sait rien.
invite-block = Bloquer quelqu’un
invite-unblock = Débloquer quelqu’un

test-title = Test du salon
test-step-private = Un message visible de vous seul, avec une image
test-step-refresh = Son actualisation
test-step-post = Un message public
test-step-edit = Sa modification
test-step-ping = Une notification
test-step-thread = Un fil
test-step-clean-up = Le nettoyage
test-skipped = non essayé
test-passed = Les tables fonctionneront ici.
test-sample = Ceci est un test. Il va disparaître dans un instant.
test-ping = { $mention }, ceci est un test des notifications.
test-forbidden = Vérifiez les permissions de mon rôle dans ce salon et dans sa catégorie, et que je ne suis pas exclu temporairement.
test-no-pictures = Rien à faire : si Discord refuse une image, le jeu continue sans elle.
test-again = Réessayez dans une minute. Si l’échec se répète, prévenez la personne qui héberge le bot.

setup-title = Configuration du serveur
setup-defaults = **Réglages par défaut des nouvelles tables**
setup-threads = Un fil pour chaque table
setup-channels = **Salons où l’on peut ouvrir une table**
setup-any-channel = Tous les salons
setup-podium = **Publier le podium de chaque mois**
setup-podium-refused = Le dernier podium n’a pas pu être publié : ce salon a disparu ou m’est fermé.
setup-language = **Langue des messages publics**
setup-language-automatic = Automatique
setup-presets = **Préréglages**
setup-presets-how = Des règles maison enregistrées sous un nom, que l’hôte peut choisir dans les Réglages de sa table.
setup-edit-preset = Modifier un préréglage
preset-question = Nom
preset-marked = { $name } (préréglage)
preset-choose = Choisir un préréglage
preset-saved = Chaque changement est enregistré. Les tables déjà ouvertes gardent leurs règles.
confirm-delete-preset = Supprimer le préréglage **{ $name }** ? Les tables déjà ouvertes gardent leurs règles. C’est irréversible.
test-step-emojis = Cartes en émojis
test-no-emojis = Rien à faire : le bot les envoie lui-même, et d’ici là les cartes sont en texte.
setup-podium-busiest = Où l’on joue le plus
