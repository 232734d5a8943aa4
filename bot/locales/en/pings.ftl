ping-invitation = { $rematch ->
     [yes] { $names } asks you for a rematch at { $game }.
    *[no] { $names } invites you to play { $game }.
    }
ping-new-terms = The terms have changed. Join again if you accept them.
ping-called = { $names } is looking for players at { $game }.
ping-expiring = Your table will close soon unless its match starts.
ping-turn = Your turn.
ping-dealt = A new hand is dealt.
ping-you-start = You play first.
ping-reminder = ⏰ Still your turn, and time is short.
ping-away-ending = { $days ->
     [one] You have { $days } day away left at this table. Then your clock runs again.
    *[other] You have { $days } days away left at this table. Then your clock runs again.
    }
ping-joined = { $count ->
     [one] { $names } has joined your table.
    *[other] { $names } have joined your table.
    }
ping-declined = { $count ->
     [one] { $names } has declined.
    *[other] { $names } have declined.
    }
ping-stood-up = { $count ->
     [one] { $names } has left your table.
    *[other] { $names } have left your table.
    }
ping-became-host = You are now this table's host.
ping-partners-changed = { $names } changed the partnerships.
ping-left-out = The match has started without you.
ping-started =
    { $source ->
        [league] Your league match with { $names } has started.
       *[other] Your match with { $names } has started.
    }
ping-timed-out = ⏰ Your time ran out, so the stand-in moved for you.
ping-left = { $names } left the match, and the stand-in plays on.
ping-solo-expiring = Your match against the computer will close soon unless you play on.
ping-open-door = Others may join too.
ping-voted-off = { $names } would like to call the match off. To agree, tap My hand, then Options.
ping-seat = You ran out of time three times, so the stand-in has your seat until you come back.
ping-pause =
    Nobody is playing, so the match is paused. { $rated ->
        [yes] The stand-in finishes it
       *[no] It becomes void
    } unless someone comes back.
ping-finished = { $count ->
     [one] 🏆 { $names } wins at { $game }.
    *[other] 🏆 { $names } win at { $game }.
    }
ping-cancelled = { $count ->
     [0] The table was cancelled.
    *[other] { $names } cancelled the table.
    }
ping-expired = Nobody started the table within a week, so it has closed.
ping-called-off = { $count ->
     [0] The players agreed to call the match off.
    *[other] { $names } called the match off.
    }
ping-abandoned = Nobody came back, so the match is void.
ping-unopened =
    { $names } never opened their hand, so { $source ->
        [evening] it is void, and they are sitting out.
        [league] the match is void, and the league counts a forfeit.
       *[other] the match is void. Nothing is settled.
    }
ping-voided = { $names } voided your match, so it no longer counts.
ping-run-voided = { $names } voided several matches, and this is the latest of yours among them. They no longer count, and the history marks each.
ping-removed = { $seated ->
     [yes] { $names } removed a player from your table.
    *[no] { $names } removed you from the table.
    }
ping-seat-freed = { $seated ->
     [yes] { $names } withdrew an invitation to your table.
    *[no] { $names } withdrew your invitation.
    }
ping-door-opened = { $names } opened your table to anyone.
ping-door-closed = { $names } closed your table to newcomers.
ping-unseated = { $names }, as a moderator, handed your seat to the stand-in for the rest of the match.
ping-moved-table = { $names } moved the table to another channel.
ping-also = Also for you: { $what }.
ping-waiting = Waiting for you: { $what }.
ping-turns =
    { $count } { $count ->
        [one] turn
       *[other] turns
    }
ping-invitations =
    { $count } { $count ->
        [one] invitation
       *[other] invitations
    }
ping-results =
    { $count } { $count ->
        [one] result
       *[other] results
    }
ping-others =
    { $count } { $count ->
        [one] update
       *[other] updates
    }
ping-near =
    ⏰ { $count ->
        [one] One of them runs out { $when }.
       *[other] { $count } of them run out soon, the first { $when }.
    }
button-open = Open
button-end-away = End Away
prompt-away = 🌴 **Away** is on: your clock is stopped, and your turns bring no ping.
quiet-hours-on = 🌙 Quiet hours are now on: no pings from { $first } to { $last }.
games-result = **The result is in**
games-news = **News for you**
games-begins = **It is beginning**
games-come-back = **Come back, or be withdrawn**
games-evening = Evening
games-league = League
ping-in-another = In another hand: { $text }
