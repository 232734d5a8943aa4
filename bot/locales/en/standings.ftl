all-time = All time
typed-this-month = this month, current month, now
typed-last-month = last month, previous month

leaderboard-title = Leaderboard
leaderboard-empty = No finished match counts here yet. Open a table with { COMMAND("eights") }.
leaderboard-nobody = There is nobody to show.
leaderboard-filtered = Nobody is ranked under this filter: { $filters }.
leaderboard-french = That average counts only standard French matches.
leaderboard-all = No full match of Eights, Switch or French to count, so this shows all games.
leaderboard-hidden = Players hidden by a moderator: { $count }.
leaderboard-mine = Your rank
provisional = A rating marked ? is provisional, until { $count } matches are played.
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
figure-units =
    { $sign }{ $units } { $units ->
        [one] unit
       *[other] units
    }
figure-french = French average { $average }

stats-empty = No finished match counts for that player here yet. Practice and friendly matches are in { COMMAND("history") }.
stats-rank = rank { $rank }
stats-hidden = hidden from the leaderboard
stats-all-games = With no full match of Eights, Switch or French yet, the rating and rank count all games.
stats-standard = The rating and rank count only full matches of standard Eights, Switch and French: { $count }.
stats-winning =
    { $count ->
        [one] Won the last match
       *[other] Won the last { $count } matches
    }
stats-losing =
    { $count ->
        [one] Lost the last match
       *[other] Lost the last { $count } matches
    }
stats-best-streak = longest winning streak { $count }
stats-best-french = best total { $total }
stats-chart = Rating, by matches played
stats-opponents = Head to head
stats-partners = As partners
stats-meeting =
    { $name }: { $wins } won, { $losses } lost{ $level ->
        [0] { "" }
       *[other] , { $level } level
    }
alt-rating = A chart of the rating, from { $first } to { $last }. Matches shown: { $count }.
posted = Posted to the channel.
posted-by = Posted by { $name }
podium-title = Podium

ledger-title = Your ledger
ledger-empty = Nothing here yet. Matches of Eights and Switch with a stake are settled in chips.
ledger-open = Open a balance
ledger-play-only = Chips are only for play.
ledger-owed =
    { $name } owes you { $chips } { $chips ->
        [one] chip
       *[other] chips
    }
ledger-owing =
    You owe { $name } { $chips } { $chips ->
        [one] chip
       *[other] chips
    }
ledger-square = You and { $name } are square
ledger-undoes =
    You { $kind ->
        [written-off] wrote off { $chips }
       *[settled] marked { $chips } as settled
    }. You can bring that debt back.
chips-signed =
    { $sign }{ $chips } { $chips ->
        [one] chip
       *[other] chips
    }
entry-match = Table { $id }
entry-settled = Marked as settled
entry-reversal = Table { $id } voided
entry-written-off = Written off
entry-reopened = Undone
debt =
    { $payer } owes { $payee } { $chips } { $chips ->
        [one] chip
       *[other] chips
    }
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
void-undoes =
    { $what ->
        [chips] The chips are reversed in the ledger, and the ratings corrected.
        [ratings] The ratings are corrected. No chips were paid.
       *[nothing] Nothing was at stake, so it is only marked in the history.
    } This cannot be undone.
void-settled = Some of these chips have since been settled or written off, and that stands. After voiding:
void-will-owe =
    { $chips ->
        [0] { $payer } and { $payee } will be square
        [one] { $payer } will owe { $payee } { $chips } chip
       *[other] { $payer } will owe { $payee } { $chips } chips
    }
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
moderate-hiding = Hiding is for someone who has left. Their matches and chips still count, and they are shown again if they finish another rated match.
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
