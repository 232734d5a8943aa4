rules-differences = House rules: { $list }

length-target = To { $target } points
length-rounds =
    { $rounds ->
        [1] One hand only
       *[other] { $rounds } rounds
    }
pace-live = 60 seconds a turn
pace-daily = 24 hours a turn
pace-slow = 3 days a turn
pace-none = No clock
clock-unless-solo = No clock; with friends, { $pace }
stake =
    Stake: { $chips } { $chips ->
        [one] play chip
       *[other] play chips
    } a unit
stake-plain = play-money stakes
stake-none = No stakes
stake-practice = Practice: not in the ledger or on the leaderboard
stake-friendly = Friendly: not in the ledger or on the leaderboard
goal-target = Get rid of your cards. Leftovers are penalty points: { $target } loses.
goal-over = Get rid of your cards. Leftovers are penalty points: over { $target } loses, and exactly { $target } goes back to 0.
goal-rounds =
    { $rounds ->
        [1] Be first to get rid of your cards. One hand only.
       *[other] Get rid of your cards. Leftovers are penalty points: fewest after { $rounds } rounds wins.
    }
time-at-a-sitting = About { $minutes } minutes.
time-either = About { $minutes } minutes if all stay, else { $longer }.
time-days =
    { $count ->
        [1] about a day
       *[other] a few days
    }
time-weeks =
    { $count ->
        [1] about a week
       *[other] about { $count } weeks
    }

lobby-days =
    { $count ->
        [one] about { $count } day
       *[other] about { $count } days
    }
lobby-follows = If a turn waits, obvious moves are made for whoever is away, and up to five hands are played at once. Each counts as it ends.
lobby-assists = Obvious moves are made for whoever is not here.
lobby-seats = **Players** ({ $count } of { $most })
lobby-free =
    { $count ->
        [0] full
        [one] { $count } seat free
       *[other] { $count } seats free
    }
lobby-asked = { $names }, tap **Join** to accept.
lobby-declined = You have declined the invitation.
lobby-one-more = One pack cannot deal { $cards } each to { $seats } players. With { $enough }, there is a second.
lobby-closes = closes { $when }
lobby-partner = Choose your partner
lobby-left = You have given up your seat. If you change your mind, the table is in { $channel }.
lobby-opened = Your table is open in { $channel }.
lobby-not-all-joined =
    { $names } { $count ->
        [one] has
       *[other] have
    } yet to tap **Join**.
lobby-host-decides = The host can start without them. If the host stays silent, you can too { $when }.
seat-host = host
sides = { $first } against { $second }

computer-levels = How well should the computer play?
computer-none = No computer is at the table.
computer-remove = Remove this computer
computer-without = With no computer, the match is rated. { $stake }.
computer-without-friendly = With no computer, the match is a friendly.

terms-title = Table settings
terms-ask-again = After a change, everyone else is asked to join again.
terms-start-from = Choose a game
stake-title = Stake
stake-question = Play chips a unit (0 to { $most })

## House rules, as the menus and the lobby name them: about 22 characters fit a phone.

option-cards =
    { $count } { $count ->
        [one] card
       *[other] cards
    } each
option-cards-none = 5 cards each, 7 for two
option-at-once =
    { $count ->
        [1] One hand at a time
       *[other] { $count } hands at once
    }
option-at-once-grows = Up to 5 hands at once
option-drawing-free = Draw any number
option-drawing-until-fit = Draw until a card fits
option-drawing-three = Draw up to three
option-drawing-one = Draw one; play it or pass
option-empty-stock-play-on = Empty stock: play on
option-empty-stock-end = Empty stock: hand ends
option-empty-stock-reshuffle = Empty stock: reshuffle
option-packs-none =
    { $seats ->
        [5] Two packs for five up
       *[6] Two packs for six up
    }
option-packs-1 = One pack
option-packs-2 = Two packs, for up to ten
option-pack = Pack of { $count }
option-wild = { RANK($wild, "Many") } are wild
option-stacking-true = Penalties stack
option-stacking-false = Penalties do not stack
option-actions-none = No action cards
option-partners-true = Four play as partners
option-partners-false = No partnerships
effect-draw = next draws { $count }
effect-skip = next misses a turn
effect-reverse = reverses the order
effect-again = play again
effect-none = no effect
effect-as-rank = as the rest of its rank
effect-choose-card = Give a card an effect
effect-whole-rank = All { RANK($rank, "many") }
effect-one-card = Only { $card }
effect-rank = { RANK($rank, "Many") }
explain-rank = { RANK($rank, "many") }

closed-cancelled = This table was cancelled.
closed-expired = Nobody started this table within a week, so it has closed.
closed-called-off =
    { $count ->
        [0] This match was called off. Nothing is settled.
       *[other] This match was called off by { $names }. Nothing is settled.
    }
closed-abandoned = Nobody came back to this match, so it is void. Nothing is settled.
closed-unopened = { $names } never opened their hand, so this match is void. Nothing is settled.
competition-posted = The sign-up is in { $channel }.
lobby-changed = **Changed:** { $changes }
lobby-new-sides = The partnerships
lobby-if-fewer = If it starts with fewer, each plays alone.
lobby-not-the-same = This rematch is no longer the same table. Read it, then tap **Join**.
lobby-join-again = The terms have changed since you joined. To accept them, tap **Join**.
no-loses-cards = That would replace your own action cards, which are:
button-switch-game = Change game
lobby-new-actions = The action cards
button-save-rules = Save these rules
lobby-saved = Saved. Anyone here can now give **{ $name }** as the rules of { COMMAND("eights") }.

choice-rules-eights = Eights: classic, 2–4
choice-rules-switch = Switch: jacks wild, 2–4
choice-rules-french = French: draw 3, 2–7
choice-rules-party = Party: +2s, skips, 2–10
choice-rules-maumau = Mau-Mau: German, 2–9
choice-rules-huit = Huit américain: 2–10
choice-rules-101 = 101: Russian, 2–10
