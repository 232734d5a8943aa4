button-learn = Learn in one hand
coach-first = Be first to play all your cards. Follow the top card's suit: tap { $card }.
coach-suit = Follow suit with { $card }. High cards first: what is left counts against you.
coach-rank = The same rank fits too, and changes the suit: tap { $card }.
coach-draw = Nothing goes on { $top }, so draw until something does.
coach-eight = An eight is wild, and goes on any card: tap { $card }.
coach-name-suit = Now name the suit to follow. Choose the one you hold most of.
coach-go-out = Your last card! Tap { $card } to go out and win.
lesson-won = 🏆 You went out first
lesson-over = That is the hand
lesson-charged = Cards left over are penalty points:
lesson-values = An eight costs 50, a picture 10, an ace 1, the rest their number.
lesson-for-real = In a real match, whoever reaches 100 loses. You know all you need.
lesson-replaced = You have begun the lesson again.
welcome-title = Crazy Eights
welcome-what = Match the suit or the rank, and be first out of cards. Play live, or a turn when you have a minute.
welcome-commands = { COMMAND("eights") } opens a table, { COMMAND("games") } lists yours, and { COMMAND("rules") } has seven games.
button-play-friends = Play with friends
button-play-computer = Play the computer
button-listen = Tell me of open tables
button-stop-listening = Stop calling me
listen-on = I will ping you when someone here calls for players, at most once in { $hours } hours.
listen-no-pings = But first, switch pings on and **Away** off in { COMMAND("preferences") }.
listen-off = You will not be called to tables in this server.
prefer-listen =
    { "" }**Open tables**
    -# A ping when someone in this server calls for players.
button-call-players = Find players
call-made =
    I have called { $count } { $count ->
        [one] person
       *[other] people
    } who asked to hear of open tables.
no-nobody-to-call = There is nobody to call just now. People can ask to hear of open tables in { COMMAND("help") }. Meanwhile, tap **Add computer**.
no-cannot-call = Players can be called once a table, while its host is alone and it is open to all.
welcome-evenings = For a crowd, { COMMAND("evening") } deals live hands, now or every week.
welcome-language = Server's language
welcome-language-set = Public messages here are now in English. { COMMAND("setup") } changes that.
welcome-language-theirs = A manager chooses the server's language. Your own is in { COMMAND("preferences") }.
