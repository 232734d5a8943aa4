explain-aim = Be the first to play all your cards. For 2 to { $most } players.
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
    { $wild ->
        [J] Jacks
       *[other] Eights
    } are wild: play one on any card, and name the suit to follow.
explain-drawing-free = You may draw as many cards as you like before you play, and must draw when nothing fits.
explain-drawing-until-fit = If a card fits you must play. If none does, draw until one does.
explain-drawing-three = If a card fits you must play. If none does, draw until one does; after three draws you pass.
explain-drawing-one = Instead of playing you may draw one card, then play that card or pass.
explain-stock-play-on = When the stock is empty, play if you can, or pass. If nobody can play, the hand is blocked and ends.
explain-stock-end = Whoever draws the last card of the stock finishes their turn, and the hand ends.
explain-stock-reshuffle = When the stock is empty the discards are reshuffled, up to { $count } times a hand. If nobody can play or draw, the hand ends.
explain-twos-draw = A two makes the next player draw two cards and miss their turn.
explain-twos-stack = A two makes the next player draw two cards and miss their turn, unless they play a two and pass it all on.
explain-queens = A queen skips the next player.
explain-aces = An ace reverses the direction of play.
explain-action-corners = Such a card does nothing as the starter, or when it ends the hand.
explain-packs-2 = Two packs are shuffled together.
explain-packs-none = From six players, two packs are shuffled together.
explain-partners = Four play as two partnerships, and both partners must go out.

explain-values =
    When a hand ends you are charged for the cards you still hold: { $wild ->
        [J] a jack 50, a king, queen or ten 10
       *[other] an eight 50, a picture card or ten 10
    }, an ace 1, the others their number.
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
