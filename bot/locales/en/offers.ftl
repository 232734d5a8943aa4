button-offer-seat = Offer a seat
button-offer-it = Offer it
button-offer-withdraw = Withdraw
button-take-seat = Take this seat
offer-how = Once everyone playing agrees, anyone in the server can take over from the stand-in. Until then, your vote lapses when you move or a hand ends.
offer-whose = The seat of { $name }
offer-votes = Agreed: { $agreed } of { $players }
offer-stands = On offer at the table
offer-proposed = There is a vote to offer a seat to a newcomer. To vote, tap **Options**.
seat-offered = **seat on offer**
take-how = You take over the cards and the score as they stand. The match is kept in the history only: nothing is paid, and no rating changes.
seat-lost = Someone has taken over your seat, so this hand is no longer yours.
no-not-offered = That seat is no longer on offer.
no-sat-here = You have seen cards at this table, so you cannot take a seat at it.
story-earlier = { "" }*(the seat's earlier player)*
ping-voted-to-offer = { $names } would like to offer a seat to a newcomer. To agree, tap My hand, then Options.
ping-seat-offered = Your seat is on offer to anyone. Come back before it is taken to keep it.
ping-seat-taken = { $names } has taken over from the stand-in.
ping-seat-lost = { $names } has taken your seat.
seat-taken =
    { $by } took the seat of { $whose }{ $hand ->
        [0] .
       *[other] , from hand { $hand }.
    }
