title-hand = Hand { $number }
title-round = Round { $number } of { $rounds }
hand-your-turn = Your turn
hand-more-waiting = { $title }, { $count } more waiting

cut = The cut: { $cards }.
cut-again = A tie, cut again: { $cards }.
cut-dealer = { $name } deals.

turn-of = { $name } to play
turn-thinking = { $name } is thinking…
turn-paused = Paused: nobody is playing. The match becomes void { $when }.
clock = time is up { $when }
clock-stopped = clock stopped

pile-top = Top card { $card }
pile-named = suit named: { $suit }
pile-stock = stock { $count }
pile-reversed = order reversed
pile-penalty = { $count } to draw
pile-counts = cards { $counts }

seat-cards =
    { $count ->
        [0] out
        [one] { $count } card
       *[other] { $count } cards
    }
seat-total = total { $total }
seat-total-waiting = total { $total }, and { $waiting } waiting
seat-absent = stand-in playing
seat-left = left; stand-in playing
seat-away = away
seat-timed-out = ran out of time; the stand-in moved

## A turn is told as the player's name and then these, joined by commas.

story-play = plays { $card }
story-wild = plays { $card } and names { $suit }
story-draw = draws { $count }
story-draw-seen = draws { $cards }
story-penalty = takes { $count } and misses the turn
story-penalty-seen = takes { $cards } and misses the turn
story-pass = passes
story-skip = misses the turn
story-reverse = reverses the order
story-reshuffle = reshuffles the discards
story-out = goes out
story-obvious = *(played for you)*
story-planned = { "" }*(as you planned)*
story-stand-in = *(stand-in)*

wanted = { $suit } or any `{ $rank }`
wanted-suit = { $suit }
hand-held =
    Your cards: { $cards } = { $points } { $points ->
        [one] point
       *[other] points
    }
prompt-play = Tap a card to play it.
prompt-play-or-draw = Tap a card to play it, or draw.
prompt-what-fits =
    Match suit or rank; { $wild ->
        [J] jacks
       *[other] eights
    } are wild.
prompt-draw =
    Nothing fits, so draw. You need { $wanted }, or a wild { $wild ->
        [J] jack
       *[other] eight
    }.
prompt-play-or-pass = Play the card you drew, or pass.
prompt-penalty = Play a two to pass it on, or take { $count } cards.
prompt-take = You have no two to pass it on, so take { $count } cards.
prompt-suit = Which suit does your { $card } name? The numbers are how many you hold.
prompt-wait = Not your turn yet. { COMMAND("hand") } shows the latest.
prompt-out = You are out. Your partner plays on.
prompt-stand-in = The stand-in is playing your seat. The result is still yours.
plan = Your plan: { $cards }
plan-how = Tap your cards in the order that you would play them. A wild cannot be planned.
plan-terms = On your next turn, the first that fits is played. If none does, the plan lapses. Only you see it.
obvious-played = While you were gone, a card was played for you when no other fitted: { $cards }.
obvious-drawn = While you were gone, nothing fitted, so cards were drawn for you.
obvious-off = Every table will now wait for you. The switch is in { COMMAND("preferences") }.

offer-five = Votes for five hands at once: { $agreed } of { $players }. To vote, tap **Options**.
offer-off = Votes to call the match off: { $agreed } of { $players }. To vote, tap **Options**.

## Results

result-out =
    { "" }**{ $title }:** { $names } { $count ->
        [one] goes
       *[other] go
    } out.
result-collected = Collects { $points }.
result-blocked = **{ $title }:** blocked, as nobody can play.
result-stock = **{ $title }:** the stock ran out.
result-winners =
    🏆 { $names } { $count ->
        [one] wins
       *[other] win
    }
result-head-to-head = Head to head: { $scores }
sheet-collected = In brackets: collected by going out. It does not count in the total.
sheet-partners = Partners share a total.
sheet-pending = The + row waits: hands are scored in the order dealt, and count only if no earlier one ends the match.
sheet-read = Read a hand again
played-unseen = { $count } unseen
played-on = { $did } on { $card }
played-no-draws = Nobody has drawn or passed.
played-reshuffled = Only cards played since the last reshuffle are listed.
played-buried = Turned up at the deal, and put back in the stock: { $cards }.

payment =
    { $payer } pays { $payee } { $units } { $units ->
        [one] unit
       *[other] units
    } ({ $chips } { $chips ->
        [one] chip
       *[other] chips
    })
payment-net = { $name }: rounded to { $rounded }, units { $units }
payments-net-how = Each total is rounded, and every pair settles its difference. In all:
payments-none = Nothing is paid.
sum-two = { $high } − { $low } = { $difference }, rounded to { $rounded }, + { $bonus } = { $points } points
sum-partners = { $high } and { $low } rounded: { $more } − { $less } + { $bonus } = { $points } points
sum-pair = { $high } and { $low } rounded: { $more } − { $less } = { $points } points

## Being called back


games-title =
    { $count ->
        [0] Your tables
       *[other] Your tables: { $count } waiting for you
    }
games-your-turn = **Your turn**
games-playing = Waiting for others
games-paused = Paused
games-lobby = Not started
games-unreachable = the bot cannot post in its channel

confirm-leave = Leave this match? The stand-in plays your seat, and the result is still yours unless someone takes the seat over.
confirm-off = Vote to call this match off? Once every player has, it ends and nothing is settled.
confirm-off-moderator = Call this match off, as a moderator? It ends at once, and nothing is settled.
result-column-total = total
result-column-units = units
result-column-rating = rating
games-vote = **A vote needs your answer**
