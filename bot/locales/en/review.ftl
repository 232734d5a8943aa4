button-costliest = My costliest moves
button-review-again = Refresh
review-progress = { $percent }%
review-wait = Going through your moves, whenever no match needs the computer. The result is kept, so you need not wait here.
review-no-choices = There is nothing to judge: each of your moves was forced, or was made for you.
review-clean = I found no clear mistake.
review-how = { $count ->
     [one] One choice of yours was
    *[other] { $count } choices of yours were
    } judged, by what you could see at the time.
review-cost = cost about { $points } { $points ->
     [one] point
    *[other] points
    }
review-cost-solved = cost { $points } { $points ->
     [one] point
    *[other] points
    } with best play
review-others = The others' cards, in turn: { $counts }
review-held = You held { $cards }
review-played = You chose { $move }
review-better = 💡 Better was { $move }: { $why }
no-review-running = I am still going through another match of yours. Ask again when that is done.
no-reviews-full = Too many reviews are under way. Try again in a minute or two.
no-review-stopped = The review was interrupted. Tap **Refresh** to start it again.
