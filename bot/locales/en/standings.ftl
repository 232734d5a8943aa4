leaderboard-title = Leaderboard
leaderboard-empty = No finished match counts here yet. Open a table with { COMMAND("eights") }.
leaderboard-nobody = There is nobody to show.
leaderboard-filtered = Nobody is on this board.
leaderboard-french = That average counts only standard French matches.
leaderboard-hidden = Players hidden by a moderator: { $count }.
provisional = ? is a rating from under { $count } matches
recounting = The standings are being counted again, and may change.
figure-rating = rating { $rating }
figure-wins =
    { $wins } { $wins ->
        [one] win
       *[other] wins
    } in { $matches } { $matches ->
        [one] match
       *[other] matches
    }
figure-french = French average { $average }

stats-empty = No finished match counts for that player here yet. Practice and friendly matches are in { COMMAND("history") }.
stats-hidden = hidden
stats-opponents = Head to head
stats-partners = As partners
stats-meeting =
    { $name }: { $wins } won, { $losses } lost{ $level ->
        [0] { "" }
       *[other] , { $level } level
    }
posted = Posted to the channel.
posted-by = Posted by { $name }
podium-title = 👑 { $names } { $count ->
        [one] wins
       *[other] share
    } { $month }

ledger-title = Your ledger
ledger-empty = Nothing here yet. Matches of Eights and Switch are settled here.
ledger-open = Open a balance
ledger-play-only = It is only for play.
ledger-owed = { $name } owes you { $amount }
ledger-owing = You owe { $name } { $amount }
ledger-square = You and { $name } are square
ledger-undoes =
    You { $kind ->
        [written-off] wrote off { $chips }
       *[settled] marked { $chips } as settled
    }. You can bring that debt back.
entry-match = Table { $id }
entry-settled = Marked as settled
entry-reversal = Table { $id } voided
entry-written-off = Written off
entry-reopened = Undone
debt = { $payer } owes { $payee } { $amount }
debts-how = Once a debt is paid, whoever was owed marks it in their own ledger.
debts-none = Everyone is square.

history-empty = No finished matches yet.
history-open = Open a match
history-practice = practice
history-friendly = friendly
history-void = void
match-void = A moderator voided this match. It no longer counts.
step-move = move { $move } of { $moves }
confirm-void = Void the match at table { $id }? { $undoes }
confirm-void-all =
    Void what { $name } played from { $first } to { $last }? That is { $count } { $count ->
        [one] match
       *[other] matches
    }. { $undoes }
void-undoes = { $what ->
        [chips] What was paid is reversed in the ledger, and the standings corrected.
        [ratings] The standings are corrected. Nothing was paid.
       *[nothing] Nothing was at stake, so it is only marked in the history.
    } This cannot be undone.
void-settled = Some of this has since been settled or written off, and that stands. After voiding:
void-will-owe = { $payer } will owe { $payee } { $amount }
void-barred =
    Left for another moderator, because you played: { $count } { $count ->
        [one] match
       *[other] matches
    }.
void-nothing = No match of theirs counts in that period.
void-done =
    Voided: { $count } { $count ->
        [one] match
       *[other] matches
    }.
moderate-how = Choose a player, to void their matches or to hide them.
moderate-shown = Players on this page
moderate-hidden = Hidden players
moderate-void = Void matches from…
moderate-matches =
    { $count } { $count ->
        [one] match
       *[other] matches
    }
moderate-is-hidden = Hidden from the leaderboards and podiums.
moderate-hiding = Hiding is for someone who has left. Their matches and debts still count, and they are shown again if they finish another rated match.
choice-period-hour = The last hour
choice-period-day = The last 24 hours
choice-period-week = The last 7 days
choice-period-month = The last 30 days

download-record = The match's record. `eights replay` reads it.
download-export = This server's results and ledger.
download-my-data = What the bot keeps about you. The records of your finished matches are in { COMMAND("history") }.
history-called-off =
    { $count ->
        [0] called off
       *[other] called off by { $names }
    }
history-agreed-off = called off by its players
history-abandoned = abandoned by its players
history-unopened = void: a hand was never opened
match-void-by = Voided by { $name }
ordinal-endings = one=st, two=nd, few=rd, other=th
figure-points = { $points } season { $points ->
        [one] point
       *[other] points
    }
figure-number = { $number }
alt-form = won { $wins } of last { $matches }
alt-moved = { $places } in { $days } days
board-by-points = season
board-by-rating = rating
board-by-wins = wins
board-by-units = units
board-by-french = French average
season-rule = Wins over each friend: { $ladder }, then { $least }
season-small-print = A win over several counts as one. A hand at an evening, or a single hand of a longer game, earns { $least }.
season-left = { $count ->
        [one] last day
       *[other] { $count } days left
    }
season-empty =
    Nobody has scored yet.
    The podium of { $month }:
reach-lead = You lead by { $points }.
reach-level = You share the lead.
reach-behind = The next place is { $points } ahead.
reach-beating = Beat { $name } to try for { $place }.
reach-next-win = A win can put you { $place }.
result-season = season { $points }
podium-records = The month's best
card-season = { $place } in { $month }
card-no-season = Not in this season
card-rank = { $place } of all
card-champion = Champion of { $month }{ $more ->
        [0] { "" }
       *[other] { " " }+{ $more }
    }
card-leagues = League champion{ $count ->
        [1] { "" }
       *[other] , { $count } times
    }
card-won-lost = won–lost
card-points = season points
stats-seasons = 👑 Champion of { $months }
rivalry-lead = You lead { $name } { $score }.
rivalry-trail = You trail { $name } { $score }.
rivalry-level = Level with { $name }, { $score }.
rivalry-none = You have yet to face them.
record-shutout = Shutout, 0–{ $value }
record-comeback = Won from { $value } behind
record-french = French total of { $value }
record-caught = { $value } { $value ->
        [one] wild
       *[other] wilds
    } caught
record-streak = { $value } wins in a row
record-sweep = { $value } hands in a row
record-close = Won by just { $value }
record-heavy = Left holding { $value }
record-name-shutout = shutout
record-name-comeback = comeback
record-name-french = best French
record-name-caught = wilds caught
record-name-streak = wins in a row
record-name-sweep = hands in a row
record-name-close = closest win
record-name-heavy = worst hand
record-held = the record
record-broken = 🏅 Record! { $record }
records-unclaimed = Still to be set: { $names }.
records-open = Open a record's match
ledger-in-chips = Chips are units times each table's stake, and only for play.
void-will-be-square = { $payer } and { $payee } will be square
amount-units = { $count } { $count ->
        [one] unit
       *[other] units
    }
amount-units-owed = { $count } { $count ->
        [one] unit
       *[other] units
    }
amount-chips = { $count } { $count ->
        [one] chip
       *[other] chips
    }
amount-chips-owed = { $count } { $count ->
        [one] chip
       *[other] chips
    }
history-beat = { $winners } beat { $losers }
history-daily = Daily deal: **{ $score }**
history-key = ▲▼ rating, for { $name }
