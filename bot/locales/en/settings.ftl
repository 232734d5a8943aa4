prefer-title = Your preferences
prefer-obvious = { "" }**Obvious moves**
    -# At daily and slow tables, draws for you while you are gone, or plays the only plain card that fits. Going out is left to you. A table has them only while all its players do.
prefer-reactions =
    { "" }**Reactions**
    -# An emoji from another player, on your hand and pings.
prefer-away =
    { "" }**Away**
    -# Stops your clocks and your turns' pings, for up to 14 days a match. Not at live tables.
prefer-quiet =
    { "" }**Quiet hours**
    -# Pings wait until they are over.
prefer-quiet-from = From { $time }
prefer-quiet-until = Until { $time }
prefer-zone =
    { "" }**Time zone** { $zone }
    -# It is { $time } there.
prefer-pings-channel = Ping me in the channel
prefer-pings-dm = Ping me by DM
prefer-pings-none = Never ping me
prefer-language = Language: automatic
zone-title = Time zone
zone-question = A city or offset, such as Paris or UTC+3
confirm-erase = Erase yourself from this bot, in every server? You leave all your tables, and the stand-in finishes the rated matches whose cards you have seen. Your results and debts pass to an anonymous former player, and your name and id are deleted. This cannot be undone.
erased = You have been erased. If you play again, you start afresh.
invite-not-pinged = { $names }: several recent invitations came to nothing, so I sent no ping this time. The seat is held.
invite-blocked = Blocked: { $names }
invite-none-blocked = You have blocked nobody.
invite-how = Once someone has invited you, you can block them here. Their invitations then never reach you, in any server, and they are not told.
invite-block = Block someone
invite-unblock = Unblock someone

test-title = Channel test
test-step-private = A private message with a picture
test-step-refresh = Refreshing it
test-step-post = A public post
test-step-edit = Editing it
test-step-ping = A ping
test-step-thread = A thread
test-step-clean-up = Clean-up
test-skipped = not tried
test-passed = Tables will work here.
test-sample = This is a test. It will be gone in a moment.
test-ping = { $mention }, this is a test of pings.
test-forbidden = Check the permissions of my role in this channel and its category, and that I am not timed out.
test-no-pictures = Nothing to do: if Discord refuses a picture, the game goes on without it.
test-again = Try again in a minute. If it fails again, tell whoever hosts the bot.

setup-title = Server setup
setup-defaults = **Defaults for new tables**
setup-threads = A thread for each table
setup-channels = **Channels where tables may open**
setup-any-channel = Any channel
setup-podium = **Post each month's podium**
setup-podium-refused = The last podium could not be posted: that channel is gone, or closed to me.
setup-language = **Language of public messages**
setup-language-automatic = Automatic
setup-presets = **Presets**
setup-presets-how = Named house rules, which a host can pick in a lobby's Settings.
setup-edit-preset = Edit a preset
preset-question = Name
preset-marked = { $name } (preset)
preset-choose = Choose a preset
preset-saved = Every change is saved. Tables already open keep their rules.
confirm-delete-preset = Delete the preset **{ $name }**? Tables already open keep their rules. This cannot be undone.
test-step-emojis = Cards as emojis
test-no-emojis = Nothing to do: the bot uploads them itself, and until then cards are text.
setup-podium-busiest = Where most is played
