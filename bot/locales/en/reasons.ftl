## Hints. $other is the next best move.

hint = 💡 { $move }: { $why }
why-only-move = it is your only move.
why-goes-out = it plays your last card.
why-solved =
    the rest of the hand can be worked out, and with best play { $lead ->
        [ahead] you gain { $number } { $number ->
                [one] point
               *[other] points
            } on your opponent
        [behind] you lose no more than { $number } { $number ->
                [one] point
               *[other] points
            } to your opponent
       *[level] you come out level
    }.
why-chances = at this score it wins the match about { $number }% more often than { $other }.
why-rule-of-thumb = a rule of thumb; the expert was too busy to search.

## Why a move is better than $other. Each follows the move and a colon.

motive-level = it is about level with { $other }.
motive-goes-out = it plays your last card.
motive-blocks-ahead = leaving { $suit } blocks the hand, and you hold less.
motive-blocks = leaving { $suit } blocks the hand.
motive-avoids-block = { $other } blocks the hand while you hold too much.
motive-cannot-follow =
    { $table ->
        [duel] your opponent
       *[other] the next player
    } has nothing to follow it with.
motive-needs-wild =
    { $table ->
        [duel] your opponent
       *[other] the next player
    } can follow it only with { RANK($wild, "a") }.
motive-starts-penalty = whoever cannot pass it on takes cards and misses a turn.
motive-passes-penalty = it passes the penalty on.
motive-takes-turn =
    it costs { $table ->
        [duel] your opponent
       *[other] the next player
    } a turn.
motive-goes-again = you play again, and have a card that fits.
motive-sheds-wild =
    { $table ->
        [duel] your opponent
        [sides] the other side
       *[other] an opponent
    } has { $number ->
        [one] one card
       *[other] { $number } cards
    } left, so shed the { RANK($wild, "bare") }.
motive-stock-ending =
    the hand ends when the stock runs out, so shed the { RANK($wild, "bare") } now.
motive-only-wilds-left =
    it leaves you nothing but { RANK($wild, "many") }, which fit on any suit.
motive-keeps-wild =
    it saves your { RANK($wild, "bare") } for when you need it more.
motive-drew-on =
    { $table ->
        [duel] your opponent
       *[other] the next player
    } drew on { $suit }, so make them follow { $suit }.
motive-passed-on =
    { $table ->
        [duel] your opponent
       *[other] the next player
    } passed on { $suit }, so make them follow { $suit }.
motive-partner-lacks = your partner is next, and drew or passed on { $suit }.
motive-long-suit =
    you keep { $number } plain { $number ->
        [one] card
       *[other] cards
    } in { $suit } to follow with.
motive-sheds-points =
    it sheds { $number } { $number ->
        [one] point
       *[other] points
    } more than { $other }.
motive-sheds-card =
    it takes { $number } { $number ->
        [one] point
       *[other] points
    } off your hand.
motive-fewer-answers = fewer of the cards still out can follow it than { $other }.
motive-keeps-suits = it keeps you in more suits than { $other }.
motive-no-need-to-draw = a card fits, and drawing only adds to your hand.
motive-draws-for-wild =
    a draw may find { RANK($wild, "a") }, with { $number } still unseen.
motive-works-out = the rest of the hand { $known ->
     [solved] works out
    *[estimated] tends to go
    } better than after { $other }.
