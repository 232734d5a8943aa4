title-hand = Hand { $number }
title-round = Round { $number } of { $rounds }
hand-your-turn = Your turn
hand-dealt = Your cards are dealt.
hand-name-a-suit = { $card } Name a suit
hand-reacted = You sent { $emoji }

cut = The cut: { $cards }.
cut-again = A tie, cut again: { $cards }.
cut-dealer = { $name } deals.

turn-of = { $names } to play
turn-thinking = { $name } is thinking…
turn-paused = Paused
paused-until =
    Nobody is playing. { $rated ->
        [yes] The stand-in finishes the match
       *[no] The match becomes void
    } { $when }.
clock = time is up { $when }
play-by = play by { $when }

pile-top = Top card { $card }
pile-named = suit named: { $suit }
pile-stock = stock { $count }
pile-reversed = order reversed
pile-penalty = { $count } to draw

seat-cards =
    { $count ->
        [0] out
        [one] { $count } card
       *[other] { $count } cards
    }
seat-total =
    { $shown } penalty { $total ->
        [one] point
       *[other] points
    }
target-loses = { $target } loses
target-over-loses = over { $target } loses
fewest-wins = lowest wins
seat-absent = stand-in playing
seat-left = left; stand-in playing
seat-away = away; clock stopped
seat-timed-out = ran out of time; the stand-in moved

## A turn is told as the player's name and then these, joined by commas.

story-play = played { $card }
story-wild = played { $card } and named { $suit }
story-draw = drew { $count }
story-draw-seen = drew { $cards }
story-penalty = took { $count } and missed the turn
story-penalty-seen = took { $cards } and missed the turn
story-pass = passed
story-skip = missed the turn
story-reverse = reversed the order
story-again = earned another turn
story-reshuffle = reshuffled the discards
story-out = went out
story-obvious = *(played for you)*
story-planned = { "" }*(as you planned)*
story-stand-in = *(stand-in)*
news-hands = { $count ->
        [1] a hand
       *[other] { $count } hands
    }
news-rounds =
    { $count ->
        [1] round
       *[other] rounds
    } { $numbers }
news-you-won = 🎉 You won { $hands }
news-won = { $names } won { $hands }
news-nobody-won = Nobody won { $hands }
news-you-caught =
    💥 Caught with { RANK($wild, "a") }!
news-caught =
    💥 { $names } caught with { RANK($wild, "a") }!
news-you-lead = 📈 You take the lead!
news-lead =
    📈 { $names } { $count ->
        [one] takes
       *[other] take
    } the lead!
news-last-card = { $what }: last card!
news-reset = 🎯 { $names } hit exactly { $target }: back to 0!
news-bonus = { $names } { $points }, for going out on { RANK($wild, "a") }.
news-obvious = Played for you: { $cards }
news-planned = As you planned: { $cards }
news-stand-in = ⏰ The stand-in played for you: { $cards }
news-you-drew = You drew { $cards }
news-you-drew-many = You drew { $count } cards
news-you-passed = You passed
news-you-missed = You missed a turn
news-moved-on = You played { $card }. Next hand:
onward-none = ✅ All done
onward-elsewhere =
    All done here. { $count ->
        [one] { $count } table waits
       *[other] { $count } tables wait
    } elsewhere.
onward-next = Next: { $names }
onward-waiting =
    { $count ->
        [one] { $count } table waits
       *[other] { $count } tables wait
    }

prompt-what-fits =
    Match suit or rank; { RANK($wild, "many") } are wild.
prompt-draw = Nothing fits.
prompt-several = Several hands are played at once. Below are your cards and theirs in each.
prompt-play-or-pass = Play the card you drew, or pass.
prompt-penalty =
    Play { RANK($rank, "a") } to pass it on, or take { $count } { $count ->
        [one] card
       *[other] cards
    }.
prompt-take =
    You have no { RANK($rank, "bare") } to pass it on, so take { $count } { $count ->
        [one] card
       *[other] cards
    }.
prompt-take-plain = None of your cards passes it on, so take { $count }.
prompt-suit = -# In brackets: your plain cards.
prompt-out = You are out. Your partner plays on.
prompt-stand-in =
    The stand-in is playing your seat{ $rated ->
        [yes] . The result is still yours.
       *[no] .
    }
plan = Your plan: { $cards }
plan-how = Tap your cards in the order that you would play them.
plan-terms = Next turn, the first that fits is played; if none does, the plan lapses. Wilds cannot be planned.
obvious-made = Obvious moves are made while you're away.
obvious-off = Your tables will now wait for every move. The switch is in { COMMAND("preferences") }.

offer-off =
    Votes to call the match off: { $agreed } of { $players }{ $mine ->
        [yes] , with yours.
       *[no] . To vote, tap **Options**.
    }

## Results

result-out = { "" }**{ $title }:** { $names } went out.
result-collected = Collects { $points }.
result-blocked = **{ $title }:** blocked, as nobody can play.
result-stock = **{ $title }:** the stock ran out.
result-winners =
    🏆 { $names } { $count ->
        [one] wins
       *[other] win
    }
result-by = { $won }, { $low } to { $high }
result-leads = { $one } now leads { $other } { $score }.
result-level = { $one } draws level with { $other }, { $score }.
result-still-leads = { $one } still leads { $other } { $score }.
result-dropped =
    { $count } unfinished { $count ->
        [one] hand
       *[other] hands
    } dropped.
result-stood-in = The stand-in finished for { $names }.
result-ratings = Rating: { $ratings }
result-head-to-head = Head to head: { $scores }
sheet-collected = In brackets: collected by going out. It does not count in the total.
sheet-totals = Penalty points in all
sheet-reset = { $charge }, to { $target }: back to 0
sheet-read = Read a hand again
played-unseen = { $count } unseen
played-reshuffled = Only cards played since the last reshuffle are listed.
played-buried = Turned up at the deal, and put back in the stock: { $cards }.

payment =
    { $payer } pays { $payee } { $units } { $units ->
        [one] unit
       *[other] units
    }
payment-net = { $name }: rounded to { $rounded }, units { $units }
payments-net-how = Each total is rounded, and every pair settles its difference. In all:
payments-none = Nothing is paid.
sum-two = { $high } − { $low } = { $difference }, rounded to { $rounded }. With { $bonus } for winning, that is { $points } points.
sum-partners = { $high } and { $low } rounded: { $more } − { $less }. With { $bonus } for winning, that is { $points } points.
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

confirm-leave = Leave this match?
fate-goes-on =
    { $rated ->
        [yes] The stand-in plays your seat, and the result is still yours.
       *[no] The stand-in plays your seat. Nothing is at stake, so the others can decide without you.
    }
fate-paused =
    Nobody would be playing, so it pauses. Unless someone comes back, { $rated ->
        [yes] the stand-in finishes it { $when }, and the result counts.
       *[no] it becomes void { $when }.
    }
fate-played-out = Nobody would be playing, so the stand-in finishes it now, and the result counts.
fate-abandoned = Nobody would be left, so it ends now with no result.
fate-called-off = The others have voted to call it off, so it ends now with no result.
fate-unopened = You have not seen your cards, so it is void, and nothing is settled.
confirm-off =
    Vote to call this match off? Once { $rated ->
        [yes] every player has, even any who left,
       *[no] everyone playing has,
    } it ends and nothing is settled.
confirm-off-last = Call this match off? No other vote is needed, so it ends now, and nothing is settled.
confirm-off-moderator = Call this match off, as a moderator? It ends at once, and nothing is settled.
result-column-total = total
result-column-units = units
result-column-rating = rating
games-vote = { "" }**A vote is open**
vote-lapsed = Your vote has lapsed.
vote-lasts = Your vote lapses when you move or a hand ends.
table-face-down = The cards stay face down here until everyone has opened their hand.
hand-cards-left = Cards left: { $hands }
news-plan-lapsed = A plan lapsed: none of its cards fitted.
end-you-out = 🎉 You went out with { $card }
end-out = { $names } went out with { $card }
end-blocked = Nobody could play
end-stock = The stock ran out
end-you-charged = You get **{ $points }** penalty { $points ->
        [one] point
       *[other] points
    }
end-charged = { $name } gets **{ $points }** penalty { $points ->
        [one] point
       *[other] points
    }
end-earlier = { $count } earlier { $count ->
        [one] hand is
       *[other] hands are
    } under **Options**, **Scores**.
plan-turn-has-come = Your turn has come.
plan-overtaken = The table has moved on.
result-hands = { $count } hands played{ $dropped ->
        [0] .
       *[other] , { $dropped } dropped.
    }
end-we-out = 🎉 You and { $partner } went out with { $card }
result-before = Before that: { $charges }
sum-units = Every ten points make one unit.
