# Labels: 80 characters at most, and a phone shows about 20.

button-join = Rejoindre
button-leave = Quitter
button-start = Lancer
button-cancel = Annuler
button-add-computer = Ajouter un ordi
button-computers = Ordinateurs
button-settings = Réglages
button-rules = Règles
button-stake = Enjeu
button-house-rules = Règles maison
button-start-without = Lancer sans attendre
button-lobby = Salle d’attente

button-my-hand = Ma main
button-draw = Piocher
button-draw-until = Jusqu’à pouvoir jouer
button-take = Prendre { $count }
button-pass = Passer
button-hint = Conseil
button-next-hand = Donne suivante
button-plan = Prévoir mon coup
button-plan-rest = Toutes, par valeur
button-plan-withdraw = Retirer
button-wait-for-me = Toujours m’attendre
button-five = 5 donnes à la fois
button-scores = Scores
button-played = Cartes jouées
button-options = Options
button-return = Me revoilà
button-leave-confirm = Quitter la partie
button-call-off = Annuler la partie
button-play-on = Retirer mon vote
button-move-here = Amener la table ici
button-move-table = Table { $id } ici
button-rematch = Revanche
button-review = Revoir

button-history = Historique
button-step = Coup par coup
button-record = Relevé
button-void = Invalider la partie
button-settle = Marquer comme réglé
button-square = Comment tout solder

button-my-data = Mes données
button-erase = M’effacer
button-erase-confirm = M’effacer à jamais
button-new-preset = Nouveau préréglage
button-export = Exporter en CSV
button-delete = Supprimer
button-change = Modifier
button-on = Activé
button-off = Désactivé

button-back = Retour
button-done = Terminé
button-first = Début
button-previous = Précédent
button-next = Suivant
button-last = Fin
button-newer = Plus récentes
button-older = Plus anciennes
