button-my-fixtures = My fixtures
button-standings = Standings
button-league-how = How it works
button-league-leave = Withdraw from league
button-league-off = Call off the league
button-league-here = Move league here
button-next-season = Next season
league-title = League
league-season = Season { $number }
league-sign-up = Sign-up
league-intro = Everyone meets everyone once, in rated matches that start by themselves, two at a time.
league-intro-live = Everyone meets everyone once, in rated matches that start by themselves, one after another.
league-estimate = With { $players } players, { $time }.
league-minutes = about { $count } minutes
league-hours = about { $count } hours
league-weeks = about { $count } weeks
league-grace-days = { $count } days
league-grace-minutes = { $count } minutes
league-needs = { $name } starts it once at least { $fewest } have joined.
league-organiser-starts = { $name } starts it. Failing that, any player can { $when }.
league-anyone-starts = Anyone who has joined can start it.
league-cancelled = This league was cancelled before it started.
league-expired = Nobody started this league in time, so its sign-up has closed.
league-called-off = This league was called off, and has no champion. Matches in play go on as ordinary ones.
league-progress =
    { $decided } of { $matches } { $matches ->
     [one] match
    *[other] matches
    } decided · { $playing } in play
league-server-full = This server is at its limit of open tables. The next matches start when there is room.
league-champion = { $count ->
     [one] 🏆 { $names } is champion
    *[other] 🏆 { $names } share the title
    }
league-no-champion = It is over, with no champion: nobody still in it has earned a point.
league-corrected = Corrected, after a moderator voided a match.
league-points = { $count } { $count ->
     [one] pt
    *[other] pts
    }
league-legend = Points (win { $win }, draw { $draw }) · matches decided · margin. Ties go to head-to-head, then margin.
league-withdrew = withdrawn
league-struck = withdrawn; no result counts
league-place = place { $rank }
league-stranded = I cannot reach this league's channel, so no new match starts.
league-news-missing = ⏰ The stand-in had to play for you. Tap **I'm back** in time, or you will be withdrawn:
league-news-no-room = ⏰ You are at too many tables for your next match to start. Finish one in time, or you will be withdrawn:
league-fixtures-of = Fixtures of { $name }
fixture-to-come = to come
fixture-to-replay = to be replayed
fixture-playing = in play
fixture-replay = replay
fixture-paused = paused; lost by both { $when }
fixture-won = ✅ won { $score }
fixture-drawn = drawn { $score }
fixture-lost = lost { $score }
fixture-forfeit-won = ✅ won by forfeit
fixture-forfeit-lost = lost by forfeit
fixture-walkover-won = ✅ won by walkover
fixture-walkover-lost = lost by walkover
fixture-annulled = counts for neither
fixture-struck = does not count
league-how-matches = { $count ->
     [one] You meet each other player once, one match at a time.
    *[other] You meet each other player once, at most { $count } matches at a time.
    } The next starts as soon as both of you are free. Each is an ordinary rated match.
league-how-points = **Points.** A win is { $win } and a draw is { $draw }. The most points take the title.
league-how-ties = **Ties** go to the points won among those who are level, then to the margin: your opponents' scores less yours, in matches that both played out. Whoever is still level shares the place.
league-how-forfeit = **Forfeits.** You lose a match that you leave to the stand-in, whatever its score. If both do, both lose.
league-how-missing = **Silence.** If the stand-in has to take your seat, you are pinged and have { $grace } to come back. After that you are withdrawn.
league-how-withdrawal = **Withdrawing** with fewer than half your matches decided strikes them all out, for everyone. Later, they stand and your opponents win the rest. Either way you cannot be champion.
league-how-replay = **A called-off or voided match** is replayed once. The second time, or after the league's end, it counts for neither, and the title follows the corrected standings.
league-confirm-struck = Withdraw from the league for good? Fewer than half your matches are decided, so none of them will count in it.
league-confirm-kept = Withdraw from the league for good? Your results stand, and your opponents win the matches that are left.
league-confirm-playing = The stand-in finishes the matches whose cards you have seen. Their ratings and debts are still yours.
league-barred = One of your roles is barred from playing in that server, so you have been withdrawn from the league. Your matches in play go on as ordinary ones.
league-remove = Remove for good
league-confirm-off = Call off the whole league? It will have no champion. Matches in play go on as ordinary ones.
stats-titles = { $count ->
     [one] 🏆 League champion, { $when }
    *[other] 🏆 League champion { $count } times, last on { $when }
    }
no-league-gone = There is no such league here.
no-league-over = That league is over. { COMMAND("league") } opens another.
no-league-started = That league has already started. Its players have **My fixtures**.
no-league-full = This league is full: { $most } is the most that can play.
no-league-too-few = A league takes at least { $fewest } players.
no-league-here = This channel already has a league. For a second, use { COMMAND("league") } in another channel or with a thread.
no-league-limit = You are organising { $most } leagues here, which is the limit.
no-not-in-league = You are not playing in this league.
no-league-removed = You were removed from this league, so you cannot join it again.
no-already-in-league = You have already joined this league.
no-not-missing = The league is not waiting for you, so nothing was changed.
no-organiser-only = That is for the league's organiser, or a moderator.
confirm-leave-league =
    { $fate ->
        [unopened] The league counts it as lost by forfeit.
       *[other] Unless you come back, the league counts it as lost by forfeit.
    }
confirm-unseat-league = It also withdraws them from the league.
league-ping-invited = A new season of the league is open. Join to play again.
league-ping-ready = Enough have joined your league. Start it when you like.
league-ping-anyone-starts = The organiser has not started the league, so you can.
league-ping-under-way = The league has begun. Your first match starts when an opponent is free.
league-ping-missing = ⏰ The stand-in had to play for you. Come back to the league in time, or you will be withdrawn.
league-ping-no-room = ⏰ You are at too many tables for your next league match. Finish one in time, or you will be withdrawn.
league-ping-dropped = Your time ran out, so you have been withdrawn from the league.
league-ping-removed = You have been removed from the league's sign-up.
league-ping-opponent-out = An opponent has withdrawn from the league. If your match with them goes on, it is rated.
league-other-terms = For a league on other terms, give { COMMAND("league") } its rules or pace.
result-by-forfeit = 🏆 { $name } wins by forfeit
result-both-forfeit = Both lose by forfeit
result-forfeit-why = The stand-in played for { $names }. The score counts, but not in the league.
