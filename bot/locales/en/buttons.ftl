# Labels: 80 characters at most, and a phone shows about 20.

button-join = Join
button-leave = Leave
button-start = Start
button-cancel = Cancel
button-add-computer = Add computer
button-computers = Computers
button-settings = Settings
button-rules = How to play
button-stake = Stake
button-house-rules = House rules
button-start-without = Start without them
button-lobby = Lobby

button-my-hand = My hand
button-draw = Draw
button-draw-until = Draw until playable
button-take = Take { $count }
button-pass = Pass
button-hint = Hint
button-next-hand = Next hand
button-plan = Plan ahead
button-plan-rest = Add all, dearest first
button-plan-withdraw = Withdraw
button-wait-for-me = Always wait for me
button-five = Five hands at once
button-scores = Scores
button-played = Played
button-options = Options
button-return = I'm back
button-leave-confirm = Leave the match
button-call-off = Call off
button-play-on = Play on after all
button-move-here = Move table here
button-move-table = Move table { $id } here
button-rematch = Rematch
button-review = Review

button-history = History
button-step = Step through
button-record = Record
button-void = Void match
button-settle = Mark as settled
button-square = How to square up

button-my-data = Download my data
button-erase = Erase me
button-erase-confirm = Erase me for good
button-new-preset = New preset
button-export = Export CSV
button-delete = Delete
button-change = Change
button-on = On
button-off = Off

button-back = Back
button-done = Done
button-first = First
button-previous = Previous
button-next = Next
button-last = Last
button-newer = Newer
button-older = Older
