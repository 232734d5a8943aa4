explain-aim =
    Be the first to play all your cards. For { $most ->
        [2] 2
       *[other] 2 to { $most }
    } players.
explain-another = Another game
explain-play = Playing
explain-scoring = Scoring

explain-deal =
    Everyone is dealt { $count } { $count ->
        [one] card
       *[other] cards
    }. The next card is the starter; the rest is the stock.
explain-deal-usual = Two players are dealt 7 cards each, and more players 5. The next card is the starter; the rest is the stock.
explain-fit = On your turn, play one card of the same suit or the same rank as the top card.
explain-wild =
    { RANK($wild, "Many") } are wild: play one on any card, and name the suit to follow.
explain-drawing-free = You may draw as many cards as you like before you play, and must draw when nothing fits.
explain-drawing-until-fit = If a card fits you must play. If none does, draw until one does.
explain-drawing-three = If a card fits you must play. If none does, draw until one does; after three draws you pass.
explain-drawing-one = Instead of playing you may draw one card, then play that card or pass.
explain-empty-stock-play-on = When the stock is empty, play if you can, or pass. If nobody can play, the hand is blocked and ends.
explain-empty-stock-end = Whoever draws the last card of the stock finishes their turn, and the hand ends.
explain-empty-stock-reshuffle = When the stock is empty the discards are reshuffled, up to { $count } times a hand. If nobody can play or draw, the hand ends.
explain-effect-draw = { $cards }: the next player draws { $count } and misses their turn.
explain-effect-skip = { $cards }: the next player misses their turn.
explain-effect-reverse = { $cards }: the direction of play changes.
explain-effect-again = { $cards }: you take another turn.
explain-stacking = Whoever must draw can instead pass the cards on, with more, by playing a card of the same rank.
explain-pack = The pack has { $count } cards, from the { RANK($rank, "many") } up.
explain-action-corners = Such a card does nothing as the starter, or when it ends the hand.
explain-packs-2 = Two packs are shuffled together.
explain-packs-none = From { $seats } players, two packs are shuffled together.
explain-partners = Four play as two partnerships, and both partners must go out.

explain-values = When a hand ends you are charged for the cards you still hold: { $values }; the others their number.
explain-bonus = Going out on { RANK($wild, "a") } takes { $points } off your total, or { $twice } if it is the spade.
explain-resets = A total of exactly { $target } goes back to 0. The match ends when one is over it, and the lowest wins.
explain-target = The match ends when a total reaches { $target }. The lowest total wins.
explain-rounds =
    { $rounds ->
        [1] The match is one hand.
       *[other] The match is { $rounds } rounds.
    } The lowest total wins.
explain-collects = Whoever goes out is shown to collect the others' points, but only the charges count.
explain-at-once = Up to { $count } hands are in play at once. Each counts as it ends, and the one that has waited longest for you comes first.
explain-settling = Losers pay the difference of the totals, in units of ten points. Between two players or two sides, the loser pays a bonus of 100 points as well.
explain-no-settling = Nothing is paid.
