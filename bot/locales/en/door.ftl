button-players = Players
button-cancel-confirm = Cancel the table
button-unseat = Hand the seat over
lobby-by-invitation = by invitation
lobby-starts-itself =
    Starts when { $names } { $count ->
        [1] joins
       *[other] join
    }.
lobby-nobody-expected = Nobody else is expected. The host can open the table to anyone under **Settings**.
door-open = Open to anyone
door-removing = Someone removed cannot join this table again. Uninviting only frees a held seat.
door-nobody-else = Nobody else is at the table.
seat-unseated = removed; stand-in playing
confirm-cancel =
    { $count ->
     [one] Cancel this table? { $names } has joined it.
    *[other] Cancel this table? { $names } have joined it.
    }
unseat-choose = Unseat a player
confirm-unseat =
    Hand the seat of { $name } to the stand-in, as a moderator? { $fate ->
        [unopened] They have not seen their cards, so the match is void.
        [called-off] They cannot take it back.
       *[other] They cannot take it back, and the result is still theirs.
    }
unseat-done = The stand-in plays for { $name } until the match ends.
confirm-move = Move Table { $id } here from { $channel }? Its pings come with it, for every player.
move-done = Table { $id } is now here.
setup-barred = **Barred role**
setup-barred-how = Its members cannot start or join anything new. Their matches in play go on.
setup-nobody-barred = Nobody is barred
games-open = Open to join
games-invited = **You are invited**
games-asked-again = **New terms to accept**
games-stand-in = The stand-in has your seat
games-away =
    { $days ->
     [one] { $days } day away left
    *[other] { $days } days away left
    }
no-door-closed = This table is by invitation only. Ask its host to open it, or open your own with { COMMAND("eights") }.
no-removed = You were removed from this table, so you cannot join it again.
no-unseated = A moderator has handed your seat to the stand-in for the rest of this match. The result is still yours.
no-last-player = Nobody would be left to play. Use **Call off** instead.
no-barred = One of your roles is barred from playing in that server. Ask its moderators.
no-barred-guest = { $name } cannot be invited: one of their roles is barred from playing here.
no-barring-everyone = That would bar everyone. Choose another role.
no-not-a-member = You are no longer in that server.
no-roles-unknown = Discord did not tell me your roles in that server. Try again, or do it from the server.
no-hidden-place = { $names } cannot see this channel, so the table stays where it is.
door-remove = Remove { $name }
door-free-seat = Uninvite { $name }
confirm-repost = Table { $id } is already in this channel. Post it afresh at the bottom?
no-hidden-from-guest = { $name } cannot see this channel, so would never get the invitation. Open the table in another.
lobby-ready = Anyone seated can start.
