name-daily = daily
name-board = board
command-daily = Play the daily deal: three hands, the same for everyone
command-daily-board = See this server's board instead of playing
choice-span-day = Day
choice-span-week = Week
choice-span-month = Month
button-daily = Today's deal
button-share = Share
button-daily-board = Board
button-daily-earlier = Earlier
button-daily-later = Later
button-daily-mine = My result
daily-title = Daily deal
daily-ends = your try ends { $when }
daily-mine = You scored **{ $score }**
daily-expert = The expert scored **{ $score }** on the same deals
daily-no-expert = The expert has yet to finish these deals. Look again later.
daily-points = Points: { $points } against { $against }
daily-streak = { $count ->
     [one] 🔥 { $count } day in a row
    *[other] 🔥 { $count } days in a row
    }
daily-days = { $count ->
     [one] { $count } day
    *[other] { $count } days
    }
daily-scoring = A score is { $level } plus the computer's points, less yours, and never below 0.
daily-luck = One day is mostly luck. Skill shows over a week or a month.
daily-summed = The days' scores added up. A missed or unfinished day scores 0.
daily-next = The next deal comes { $when }.
daily-unfinished = Time ran out before you finished, so it scores 0 and adds nothing to a streak.
daily-shared = { $name } scored **{ $score }**
daily-shared-expert = the expert { $score }
daily-nobody = Nobody here has a result for this yet.
daily-players = Players in all: { $count }.
no-not-in-daily = The daily deal is one try with no help, so that is not on offer.
no-daily-sealed = Others can still play these cards, so they stay face down until the day is over and every try has ended.
no-daily-spent = You have had today's try. The next deal comes at midnight UTC.
practice-title = Alone against the computer
practice-empty = You have no finished match against the computer yet. Start one with { COMMAND("eights") }, or play the daily deal.
button-level-up = Level up: { $level }
daily-best-streak = best streak { $count }
