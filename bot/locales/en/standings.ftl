all-time = All time
month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

leaderboard-title = Leaderboard
leaderboard-empty = No finished match counts here yet. Open a table with `/eights`.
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

stats-empty = No finished match counts for that player here yet. Practice matches are in `/history`.
stats-rank = rank { $rank }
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
chips-signed =
    { $sign }{ $chips } { $chips ->
        [one] chip
       *[other] chips
    }
entry-match = Table { $id }
entry-settled = Marked as settled
entry-reversal = Table { $id } voided
transfer =
    { $payer } → { $payee }: { $chips } { $chips ->
        [one] chip
       *[other] chips
    }
transfers-how = These would square the whole server. Afterwards, everyone marks what they were owed as settled.
transfers-none = Everyone is square.

history-empty = No finished matches yet.
history-open = Open a match
history-practice = practice
history-void = void
match-void = A moderator voided this match. It no longer counts.
step-move = move { $move } of { $moves }
confirm-void = Void the match at table { $id }? Its chips are reversed in the ledger, and the ratings corrected. This cannot be undone.

download-record = The match's record. `eights replay` reads it.
download-export = This server's results and ledger.
download-my-data = What the bot keeps about you. The records of your finished matches are in `/history`.
