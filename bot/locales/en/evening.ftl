choice-evening-eights = Eights: tables of up to 4
choice-evening-switch = Switch: tables of up to 4
choice-evening-french = French: tables of up to 7
choice-evening-party = Party: tables of up to 10
choice-evening-maumau = Mau-Mau: tables of up to 9
choice-evening-huit = Huit américain: tables of up to 10
choice-evening-101 = 101: tables of up to 10
button-come-in = I'm in
button-sit-out = Sit out
button-end-evening = End the evening
evening-title = Evening
evening-terms = One hand after another, 60 seconds a turn. Come and go as you like. Nothing is paid.
evening-scoring = Each hand: { $best } points for first place, 0 for last, the rest evenly between.
evening-who = { "" }**In** ({ $count } of { $most })
evening-ready = Anyone who is in can start
evening-needs-two = It takes two to start
evening-count-in = { $count } in
evening-tables = { $count ->
     [one] { $count } table playing
    *[other] { $count } tables playing
    }
evening-next-deal = next deal { $when }
evening-too-few = Too few are in. The evening ends { $when } unless two are.
evening-last-hands = These are the last hands. The podium follows.
evening-sitting-out = sitting out
evening-more = and { $count } more
evening-hands = { $count ->
     [one] { $count } hand
    *[other] { $count } hands
    }
evening-players = { $count ->
     [one] { $count } player
    *[other] { $count } players
    }
evening-winners = { $count ->
     [one] 🏆 { $names } wins the evening
    *[other] 🏆 { $names } share the evening
    }
evening-shared = 🏆 First place is shared by { $count }
evening-no-hands = This evening closed with no hand to count.
evening-not-held = This evening did not take place.
evening-standing = This evening: { $points } · place { $rank } of { $players }
evening-you-wait = You are in. If it starts within five minutes, your hand will appear here. After that I will ask you first.
evening-you-next = You are in the next deal. Your hand will appear here.
evening-you-out = You are not in. Tap **I'm in** to be in the next deal.
evening-you-timed-out = You ran out of time twice, so you are sitting out. Tap **I'm in** to play on.
evening-no-more = No more hands will be dealt this evening.
evening-out-after-hand = You will sit out after this hand. To stop at once, leave it under **Options**.
evening-confirm-end = End the evening for everyone? Hands in play are finished first, and then the podium is posted.
evening-ended = The evening is over.
evening-is-off = The evening is called off.
evening-skipped = This week is skipped.
confirm-leave-evening = You also sit out the next hands.
no-evening-over = That evening deals no more hands. Open another with { COMMAND("evening") } once its podium is up.
no-evening-full = This evening is full: { $most } are in. Try again when someone sits out.
no-hosting-evening = You are already hosting an evening, in { $channel }.
no-come-in-first = Tap **I'm in** first.
no-too-few-in = It takes two to play. Wait for someone to tap **I'm in**.
no-evening-host-only = Only the evening's host or a moderator can end it. To stop playing, tap **Sit out**.
no-evening-table = That is not done at an evening's table, which lasts one hand.
no-evening-removed = A moderator has taken you out of this evening.
evening-sat-out = You ran out of time twice, so you are sitting out until you come back.
evening-no-room = You are at too many tables to be dealt in, so you are sitting out. Finish one, and come in again.
evening-under-way = The evening is under way.
evening-on-podium = 🏆 You are on the evening's podium.
evening-voided =
    { $count ->
        [one] { $count } hand
       *[other] { $count } hands
    } voided
evening-corrected = A moderator voided a hand, and that changed the evening's podium.
button-coming = I'm coming
button-not-coming = Can't come
button-skip-week = Skip this week
button-call-off-evening = Call it off
button-stop-repeating = End it for good
evening-weekly = every week
evening-last-chance = If no hand is played this time either, it stops repeating.
evening-coming = { "" }**Coming** ({ $count })
evening-expected = Expected: { $names }
evening-starts-itself = It starts once two are in
evening-first-deal = First deal { $when }
evening-begins = The evening is beginning. Tap “I'm in” to be dealt in.
evening-you-come =
    See you on { $when }. { $told ->
        [yes] I will ping you when it begins.
       *[no] Your ping settings or quiet hours keep me from pinging you then.
    }
evening-you-do-not-come = You are not down for { $when }. You can still drop in once it begins.
evening-confirm-off = Call this evening off? Those who are coming will be told.
evening-comes-again = It comes round again next week, unless you end it for good.
evening-in-utc = You have set no time zone, so I went by UTC. If the time above is wrong, tap **Move it**.
no-in-other-evening = You are in this channel's other evening. Tap **Sit out** there first.
no-week-over = That week is over. To stop later ones, tap **Call it off** on the next one's message.
no-too-many-planned = One person can plan { $mine } evenings, and a server { $most }. Call one off first.
button-plan-evening = Plan an evening
button-move-evening = Move it
button-confirm-plan = Confirm
button-every-week = Every week
button-not-every-week = Not every week
button-begin-now = Begin it now
plan-by-menus = Choose a day and time from menus
plan-guess = Perhaps { $when } (you will confirm it)
plan-hour = Hour: { $time }
plan-minutes = Minutes: { $minutes }
plan-zone = The menus are in { $zone }
plan-weekly = Repeat every week
plan-out-of-reach = Choose a time within the next month.
plan-is-private = Nobody sees it until you confirm.
plan-will-tell = { $weekly ->
    [yes] Later weeks move too. Those who are coming will be told of a new time.
   *[no] Those who are coming will be told of a new time.
  }
evening-moved = The evening is moved to { $when }.
evening-soon = An evening is planned here, and begins { $when }.
evening-begins-now = It is beginning. Tap **I'm in** on its message.
evening-off-by = { $name } called this evening off.
evening-skipped-by = { $name } skipped this week.
evening-missed = I was down on { $when }, so that one did not take place.
evening-still-there = The evening is about to deal. Tap “I'm in” if you are still there.
evening-you-are-asked = Tap **I'm in** to be dealt in.
evening-you-are-regular = You are down for every week.
no-planned-already = An evening is planned here for that time already.
no-time-out-of-reach = That time has passed, or is over a month away.
no-evening-host-moves = Only the evening's host or a moderator can change its time.
no-evening-begun = That evening has begun.
evening-see-below = Your newest message for this evening is below.
