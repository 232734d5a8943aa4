### This file is read in every language at the start, and so holds plain text only.

## The language's own name, as the menus list it.

language = English

## Names of commands and options: 1 to 32 lower-case characters, no spaces.

name-eights = eights
name-hand = hand
name-games = games
name-leaderboard = leaderboard
name-ledger = ledger
name-stats = stats
name-history = history
name-rules = rules
name-preferences = preferences
name-setup = setup
name-pace = pace
name-stake = stake
name-invite = invite
name-invite2 = invite2
name-invite3 = invite3
name-computer = computer
name-thread = thread
name-timezone = timezone
name-by = by
name-month = month
name-player = player
name-daily = daily
name-board = board
name-evening = evening
name-when = when
name-weekly = weekly
name-league = league
name-help = help

## Descriptions and choices: 100 characters at most.

command-eights = Open a table of Crazy Eights
command-eights-rules = Which game to play
command-eights-pace = How long a turn may take
command-eights-stake = What a unit is worth, in play chips
command-eights-invite = A friend to hold a seat for
command-eights-computer = Seat a computer player, for practice
command-eights-thread = Put the table in a thread of its own
command-hand = Show your cards
command-games = List your tables, those waiting for you first
command-rules = Explain the game
command-rules-rules = Which game; without it, the one at this channel's table
command-leaderboard = See who leads this month's season, and of all time
command-leaderboard-by = What to rank by
command-leaderboard-rules = Count only one rule set
command-leaderboard-month = Count only one month
command-ledger = See who owes whom, only for play
command-stats = See a player's card, or challenge them
command-stats-player = Whose; without it, yours
command-history = Look through past matches
command-history-player = Only this player's matches
command-preferences = Set your pings, quiet hours, language and more
command-preferences-timezone = Your time zone, for quiet hours
command-setup = Set this server's defaults, channels and presets
choice-pace-live = Live: 60 seconds a turn
choice-pace-daily = Daily: 24 hours a turn
choice-pace-slow = Slow: 3 days a turn
choice-level-easy = Easy
choice-level-normal = Normal
choice-level-expert = Expert
choice-order-rating = By rating
choice-order-wins = By wins
choice-order-units = By net units
choice-order-french = By French average
choice-scope-standard = Standard full matches
choice-scope-all = All games
choice-scope-eights = Standard Eights
choice-scope-switch = Standard Switch
choice-scope-french = Standard French
choice-scope-party = Standard Party
choice-scope-maumau = Mau-Mau
choice-scope-huit = Huit américain
choice-scope-101 = 101
choice-scope-house = House or short games
choice-order-points = By season points
button-challenge = Challenge
command-daily = Play the daily deal: three hands, the same for everyone
command-daily-board = See this server's board instead of playing
choice-span-day = Day
choice-span-week = Week
choice-span-month = Month
command-evening = Deal live hands, one after another, to whoever drops in
command-evening-rules = Which game to play; without it, Party
command-evening-thread = Hold the evening in a thread of its own
command-evening-when = A day and time, such as Friday 8pm, or ? to choose from menus; without it, now
command-evening-weekly = Repeat it every week
command-league = Open a league, where everyone meets everyone, or show this channel's
command-league-thread = Put the league and its matches in a thread of their own
command-help = Start here: learn the game, or find a table

## The letters on the cards, and the names of the games.

rank-A = A
rank-J = J
rank-Q = Q
rank-K = K
rules-eights = Eights
rules-switch = Switch
rules-french = French Eights
rules-party = Party Eights
rules-maumau = Mau-Mau
rules-huit = Huit américain
rules-101 = 101
house-rules = house rules

## What people type for a time, a month or a country, between commas.

typed-today = today, tonight
typed-tomorrow = tomorrow, tmrw
typed-next = next
typed-am = am, morning
typed-pm = pm, evening, tonight, afternoon
typed-fillers = at, on, the, of, this, st, nd, rd, th, h, o, clock
typed-every = every, each, weekly
typed-in = in, after
typed-hours = oclock
typed-countries = GB=UK, GB=Great Britain, GB=England, GB=Scotland, GB=Wales, US=US, US=USA, AE=UAE
all-time = All time
typed-this-month = this month, current month, now
typed-last-month = last month, previous month
