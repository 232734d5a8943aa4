button-learn = Apprendre en une donne
coach-first = Videz votre main avant l’autre. Suivez la couleur de la carte visible : touchez { $card }.
coach-suit = Suivez avec { $card }. Les fortes d’abord : ce qui reste vous pénalise.
coach-rank = La même valeur convient aussi, et change la couleur : touchez { $card }.
coach-draw = Rien ne va sur { $top } : piochez jusqu’à pouvoir jouer.
coach-eight = Un huit se pose sur n’importe quelle carte : touchez { $card }.
coach-name-suit = Annoncez la couleur à suivre. Prenez la plus fournie.
coach-go-out = Votre dernière carte ! Touchez { $card } pour finir et gagner.
lesson-won = 🏆 Vous avez gagné
lesson-over = La donne est finie
lesson-charged = Les cartes restantes sont des points de pénalité :
lesson-values = Un huit coûte 50, une figure 10, un as 1, les autres leur valeur.
lesson-for-real = Dans une vraie partie, on perd à 100. Vous savez tout.
lesson-replaced = Vous avez recommencé la leçon.
welcome-title = Crazy Eights
welcome-what = Même couleur ou même valeur : videz votre main avant les autres. En direct, ou un tour quand vous avez une minute.
welcome-commands = { COMMAND("eights") } ouvre une table, { COMMAND("games") } liste les vôtres, { COMMAND("rules") } présente sept jeux.
button-play-friends = Jouer entre amis
button-play-computer = Jouer contre l’ordi
button-listen = Me signaler les tables
button-stop-listening = Me désabonner
listen-on = Je vous préviendrai quand on cherche des joueurs ici, au plus une fois en { $hours } heures.
listen-no-pings = Mais d’abord, activez les notifications et désactivez **Indisponible** dans { COMMAND("preferences") }.
listen-off = On ne vous appellera plus aux tables de ce serveur.
prefer-listen =
    { "" }**Tables ouvertes**
    -# Une notification quand on cherche des joueurs sur ce serveur.
button-call-players = Chercher des joueurs
call-made =
    J’ai prévenu { $count } { $count ->
        [one] personne qui l’avait
       *[other] personnes qui l’avaient
    } demandé.
no-nobody-to-call = Personne à appeler pour l’instant. On peut demander à être prévenu dans { COMMAND("help") }. En attendant, touchez **Ajouter un ordi**.
no-cannot-call = On appelle des joueurs une fois par table, quand l’hôte est seul et qu’elle est ouverte à tous.
welcome-evenings = À plusieurs, { COMMAND("evening") } enchaîne les donnes en direct, tout de suite ou chaque semaine.
welcome-language = Langue du serveur
welcome-language-set = Les messages publics sont désormais en français. Cela se change dans { COMMAND("setup") }.
welcome-language-theirs = La langue du serveur est choisie par un gestionnaire. La vôtre se règle dans { COMMAND("preferences") }.
