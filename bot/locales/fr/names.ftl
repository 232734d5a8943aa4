### This file is read in every language at the start, and so holds plain text only.

## The language's own name, as the menus list it.

language = Français

## Names of commands and options: 1 to 32 lower-case characters, no spaces.

name-eights = eights
name-hand = main
name-games = parties
name-leaderboard = classement
name-ledger = comptes
name-stats = stats
name-history = historique
name-rules = règles
name-preferences = préférences
name-setup = configuration
name-pace = rythme
name-stake = enjeu
name-invite = inviter
name-invite2 = inviter2
name-invite3 = inviter3
name-computer = ordinateur
name-thread = fil
name-timezone = fuseau
name-by = critère
name-month = mois
name-player = joueur
name-daily = défi
name-board = classement
name-evening = soirée
name-when = quand
name-weekly = hebdo
name-league = ligue
name-help = aide

## Descriptions and choices: 100 characters at most.

command-eights = Ouvrir une table : 8 classique, 8 américain, Mau-Mau…
command-eights-rules = Le jeu auquel jouer
command-eights-pace = Le temps accordé pour un tour
command-eights-stake = La valeur d’une unité, en jetons de jeu
command-eights-invite = Une personne à qui garder une place
command-eights-computer = Ajouter un ordinateur, pour s’entraîner
command-eights-thread = Ouvrir la table dans son propre fil
command-hand = Voir vos cartes
command-games = Voir vos tables, à commencer par celles qui vous attendent
command-rules = Expliquer le jeu
command-rules-rules = Quel jeu ; par défaut, celui de la table de ce salon
command-leaderboard = Voir qui mène la saison du mois, et le classement général
command-leaderboard-by = Le critère du classement
command-leaderboard-rules = Ne compter qu’une variante
command-leaderboard-month = Ne compter qu’un mois
command-ledger = Voir qui doit quoi à qui, pour de faux
command-stats = Voir la fiche d’un joueur, ou le défier
command-stats-player = Quel joueur ; par défaut, vous
command-history = Parcourir les parties passées
command-history-player = Seulement les parties de ce joueur
command-preferences = Régler vos notifications, vos heures calmes, votre langue, etc.
command-preferences-timezone = Votre fuseau horaire, pour les heures calmes
command-setup = Définir les réglages par défaut, les salons et les préréglages de ce serveur
choice-pace-live = En direct : 60 s par tour
choice-pace-daily = Quotidien : 24 h par tour
choice-pace-slow = Lent : 3 jours par tour
choice-level-easy = Facile
choice-level-normal = Normal
choice-level-expert = Expert
choice-order-rating = Par cote
choice-order-wins = Par victoires
choice-order-units = Par solde d’unités
choice-order-french = Moyenne à 3 pioches
choice-scope-standard = Parties standard
choice-scope-all = Tous les jeux
choice-scope-eights = 8 classique standard
choice-scope-switch = Switch standard
choice-scope-french = 8 à 3 pioches
choice-scope-party = 8 festif standard
choice-scope-maumau = Mau-Mau
choice-scope-huit = 8 américain
choice-scope-101 = 101
choice-scope-house = Règles maison, courtes
choice-order-points = Par points de saison
button-challenge = Défier
command-daily = Jouer le défi du jour : trois donnes, les mêmes pour tous
command-daily-board = Voir le classement du serveur au lieu de jouer
choice-span-day = Jour
choice-span-week = Semaine
choice-span-month = Mois
command-evening = Enchaîner des donnes en direct avec qui veut se joindre
command-evening-rules = Le jeu ; par défaut, le 8 festif
command-evening-thread = Tenir la soirée dans son propre fil
command-evening-when = Un jour et une heure, comme vendredi 20h, ou ? pour choisir ; sinon, tout de suite
command-evening-weekly = La répéter chaque semaine
command-league = Ouvrir une ligue, où chacun affronte chacun, ou voir celle de ce salon
command-league-thread = Mettre la ligue et ses parties dans leur propre fil
command-help = Commencer ici : apprendre le jeu ou trouver une table

## The letters on the cards, and the names of the games.

rank-A = A
rank-J = V
rank-Q = D
rank-K = R
rules-eights = 8 classique
rules-switch = Switch
rules-french = 8 à 3 pioches
rules-party = 8 festif
rules-maumau = Mau-Mau
rules-huit = 8 américain
rules-101 = 101
house-rules = règles maison

## What people type for a time, a month or a country, between commas.

typed-today = aujourd, hui, auj, ce
typed-tomorrow = demain
typed-next = prochain
typed-am = matin
typed-pm = soir
typed-fillers = à, le, les, du, de, er, h, heures
typed-every = chaque, tous
typed-in = dans
typed-hours = heures, heure
typed-countries = GB=Angleterre, GB=Écosse, NL=Hollande
all-time = Depuis le début
typed-this-month = ce mois, ce mois-ci, mois en cours
typed-last-month = mois dernier, le mois dernier, mois précédent
