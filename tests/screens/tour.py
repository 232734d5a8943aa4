"""A walk through every screen, by ten people with the longest names that Discord allows."""

from bot.locales import LANGUAGES, Words
from bot.rules.cards import PACK
from tests.club import play_matches
from tests.interactions import kind
from tests.room import DAY, HOUR, MINUTE, QUICK
from tests.rules.positions import stacked
from tests.screens.tour_daily import walk_alone
from tests.screens.tour_evening import walk_evening
from tests.screens.tour_league import walk_leagues
from tests.screens.tour_welcome import walk_welcome

COMMANDS = ("hand", "games", "leaderboard", "ledger", "stats", "history", "rules", "preferences", "setup")
FINAL = (
    "erase-now",
    "cancel",
    "leave",
    "quit-now",
    "off-now",
    "off-vote",
    "void-now",
    "void-all",
    "preset-delete-now",
    "start-without",
    "cancel-now",
    "remove",
    "unseat-now",
    "here-now",
)
"""Controls that end something, and so wait until the rest has been seen."""
SLOW = ("costliest",)
"""Controls that are tried only after a short match."""
OPENING = ("learn", "open-table")
"""Controls that open another table, which only the welcome's part of the tour wants."""
ANSWERS = {"zone": "Paris", "stake": "1000", "setup-stake": "1000", "preset-new": "*" * 40}
ANSWERS |= {"draft-zone": "UTC", "save-rules": "*_" * 20}
DEAD_ENDS = [
    Words(language)(key).partition(".")[0]
    for language in LANGUAGES
    for key in ("no-unknown-control", "no-bug")
]


def checked(answer, what):
    """A refusal will do, but not one that means that the control was not understood."""
    assert not (answer and any(text in answer.text for text in DEAD_ENDS)), f"{what}: {answer.text}"
    return answer


class Tour:
    def __init__(self, room):
        self.room = room
        self.used = set()
        """The kinds of control that have been tried."""
        self.people = [
            room.person(f"{number}{'*@_' * 10}Ж", manage_guild=number == 0) for number in range(10)
        ]
        self.host = self.people[0]
        self.spare_role = room.guild.create_role("Spare")

    async def use(self, person, shown, custom_id):
        return checked(await self._use(person, shown, custom_id), custom_id)

    async def _use(self, person, shown, custom_id):
        name = kind(custom_id)
        self.used.add(name)
        # No time passes on the tour, so its hundreds of taps would meet the limit on taps a second.
        self.room.bot.throttle.forgive(person.id)
        part = next(part for part in shown.parts if part.get("custom_id") == custom_id)
        if part["type"] != 2:
            options = part.get("options")
            other = self.spare_role if part["type"] == 6 else self.room.channel
            chosen = [each["value"] for each in options if each.get("default")] if options else [other]
            return await person.choose(shown, custom_id, *(chosen or [options[-1]["value"]]))
        answer = await person.tap(shown, custom_id)
        if dialog := person.last.modal:
            self.used.add(kind(dialog["custom_id"]))
            return person.answer(await person.actor.submit_modal(person.last, {"answer": ANSWERS[name]}))
        return answer

    async def explore(self, person, reach, skip=()):
        """Try each kind of control on a screen, and on every screen that it leads to."""
        tried, paths = {*FINAL, *SLOW, *OPENING, *skip}, [()]
        while paths:
            path = paths.pop()
            shown = checked(await reach(), "the first screen")
            for name in path:
                if shown and (found := [each for each in shown.ids if kind(each) == name]):
                    shown = await self.use(person, shown, found[-1])
            fresh = [
                name for name in dict.fromkeys(map(kind, shown.ids if shown else ())) if name not in tried
            ]
            tried.update(fresh)
            paths += [(*path, name) for name in fresh]

    async def explore_message(self, person, shown, skip=()):
        async def reach():
            return shown

        await self.explore(person, reach, skip)

    async def through(self, person, shown, *names):
        for name in names:
            found = [each for each in shown.ids if kind(each) == name]
            assert found, f"no {name!r} on {shown.text!r}"
            shown = await self.use(person, shown, found[0])
        return shown

    async def walk(self):
        await self._lobbies()
        await self._seats_change_hands()
        await self._big_match()
        await self._standings()
        self.room.rows("UPDATE servers SET threads = 0")  # Trying /setup may have left them on.
        await self._costliest_moves()
        await walk_evening(self)
        await walk_welcome(self)
        await walk_alone(self)
        await self._endings()
        await walk_leagues(self)

    async def _lobbies(self):
        room, (host, second, third, *_) = self.room, self.people
        lobby = await host.slash("eights", invite=second, invite2=third)
        await self.explore_message(host, lobby, skip=["start"])
        await self.through(host, lobby, "edit", "computers", "level")
        await self.through(second, lobby, "join")
        await self.through(host, lobby, "partner")
        await self.through(second, lobby, "join")
        await self.through(host, await host.slash("games"), "lobby")
        await host.slash("eights", invite=room.cy)
        await self.through(room.cy, room.pings()[-1], "decline", "block", "inviter")
        await self.through(host, lobby, "start", "start-without")
        await self.explore(host, lambda: host.look(lobby), skip=["here"])
        await self.through(host, await host.slash("eights"), "edit", "cancel")
        await self.through(host, await host.slash("eights"), "leave")
        crowded = await room.lobby(*self.people, rules="party")
        await self.through(host, crowded, "edit", "players", "door", "remove")
        await self.through(host, crowded, "edit", "cancel", "cancel-now")
        await self.through(room.mod, lobby, "options", "unseat", "unseat-now")
        await self.through(second, lobby, "hand")
        await self.through(room.mod, lobby, "options", "off", "off-now")
        room.stack(2, PACK)
        await self.through(host, await host.slash("eights", computer="easy"), "start", "hint")

    async def _seats_change_hands(self):
        room = self.room
        lobby = await room.lobby(self.host, settings={"4": "skip"})
        question = await self.host.choose(await self.host.tap(lobby, "edit"), "game", "maumau")
        await self.use(self.host, question, question.id_of("switch-game"))
        await self.host.choose(await self.host.tap(lobby, "edit"), "length", "rounds-3")
        await self.through(self.host, lobby, "edit", "save-rules", "cancel")
        table = await room.start(*self.people, settings={"packs": "2"}, friendly=True)
        for person in self.people[1:]:
            await self.through(person, table, "options", "quit", "quit-now")
        offers = await self.through(self.host, table, "options", "offers")
        for custom_id in [each for each in offers.ids if kind(each) == "offer"][:2]:
            await self.use(self.host, offers, custom_id)
        await self.through(room.di, room.table, "take", "take-now", "options", "quit", "quit-now")
        await self.through(self.host, room.table, "options", "off", "off-now")

    async def _big_match(self):
        room = self.room
        settings = {"length": "target-300", "packs": "2", "cards": "8", "2": "draw2", "stacking": "True"}
        settings |= {"Q": "skip", "A": "reverse"}
        table = await room.start(*self.people, settings=settings, at_once=5, stake=1000)
        await room.wait(DAY + HOUR)
        await room.play_out(*[person for person in self.people if await person.look(table)], taps=12)
        await self.explore_message(self.host, table, skip=["here"])
        for person in self.people[1:]:
            await self.through(person, table, "options", "quit", "quit-now")
        await room.wait(MINUTE)  # Edits of an old message are spaced out.
        await self.through(self.people[1], table, "return", "options", "quit", "quit-now")
        await self.through(self.host, table, "options", "off", "off-vote", "off-vote")
        await room.wait(MINUTE)
        await self.through(self.host, table, "options", "here", "here-now")
        await self.host.look()
        while room.status == "playing":
            await room.play_out(self.host, taps=25)
            if room.status == "playing" and "ended" not in self.used:
                await self.explore(
                    self.host, lambda: self.through(self.host, room.table, "options", "scores")
                )
        await self.explore_message(self.host, room.table)

    async def _standings(self):
        room = self.room
        await play_matches(room, (self.host, room.ann, room.bo, room.cy), 1, target=10)
        table = await room.start(room.ann, self.host, decks=[QUICK])
        await self.through(self.host, table, "hand", "plan", "plan-card", "plan-rest", "plan-off", "look")
        await room.wait(HOUR)
        await self.through(room.ann, table, "hand", "wait-for-me")
        table = await room.start(self.host, room.ann, decks=[QUICK])
        await self.through(room.ann, table, "hand", "react", "next", "move")
        await self.host.tap(await self.host.slash("preferences"), "away")
        await self.through(self.host, table, "hand", "end-away")
        for _ in range(7):
            await self.host.slash("eights")
        for command in COMMANDS:
            await self.explore(
                self.host, lambda command=command: self.host.slash(command), skip=["lobby", "hand"]
            )

    async def _costliest_moves(self):
        room, host = self.room, self.host
        deck = stacked(["8S", *(f"{rank}H" for rank in "34567TJQK")], "9H 8C 8D KC QC 2H", packs=2)
        await room.start(
            *self.people,
            decks=[deck],
            settings={"length": "rounds-1", "packs": "2", "cards": "1"},
            thread=False,
        )
        await host.play(*["draw"] * 5, "2H")
        await self.people[1].play("3H")
        await self.through(host, host.hand, "match", "costliest", "costly-step")

    async def _endings(self):
        room, host = self.room, self.host
        await play_matches(room, (room.di, room.ann), 10, target=10)
        await room.quick_match(room.di, room.ann, stake=1000, thread=False)
        await self.through(
            room.di, await room.di.slash("ledger"), "account-menu", "account", "settle", "reopen"
        )
        await self.through(room.mod, await room.mod.slash("history"), "match-menu", "void", "void-now")
        await self.through(room.mod, await room.mod.slash("stats", player=room.ann), "challenge", "leave")
        await self.through(room.mod, await room.mod.slash("leaderboard"), "records", "record-menu")
        board = await self.through(room.mod, await room.mod.slash("leaderboard"), "boards")
        page = await self.through(room.mod, board, "roster", "dossier-menu", "hide", "hide", "void-period")
        await self.through(room.mod, page, "dossier", "void-period", "void-all")
        await self.through(host, await host.slash("setup"), "preset", "preset-delete", "preset-delete-now")
        await self.through(host, await host.slash("preferences"), "erase", "erase-now")
