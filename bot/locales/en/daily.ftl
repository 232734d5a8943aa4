button-daily = Today's deal
button-share = Share
button-daily-board = Board
button-daily-earlier = Earlier
button-daily-later = Later
button-daily-mine = My result
daily-title = Daily deal
daily-ends = your try ends { $when }
daily-expert = The expert scored { $score }.
daily-no-expert = The expert has yet to finish.
daily-streak = { $count ->
     [one] 🔥 { $count } day in a row
    *[other] 🔥 { $count } days in a row
    }
daily-days = { $count ->
     [one] { $count } day
    *[other] { $count } days
    }
daily-scoring = { $level } + their { $against } − your { $points }, at least 0.
daily-luck = One day is mostly luck. Skill shows over a week or a month.
daily-summed = The days' scores added up. A missed or unfinished day scores 0.
daily-next = Next deal { $when }.
daily-unfinished = Time ran out before you finished, so it scores 0 and adds nothing to a streak.
daily-shared = Your result has joined [the day's message]({ $link }).
daily-nobody = Nobody here has a result for this yet.
daily-players = Players in all: { $count }.
no-not-in-daily = The daily deal is one try with no help, so that is not on offer.
no-daily-sealed = Others can still play these cards, so they stay face down until the day is over and every try has ended.
no-daily-spent = You have had today's try. The next deal comes at midnight UTC.
practice-title = Alone against the computer
practice-empty = You have no finished match against the computer yet. Start one with { COMMAND("eights") }, or play the daily deal.
button-level-up = Level up: { $level }
daily-best-streak = best streak { $count }
daily-place = { $place } of { $count }
daily-first = Nobody else here has finished.
no-shared-too-late = Only today's and yesterday's results can be shared.
