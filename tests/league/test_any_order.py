"""A league on the pure model, through any order of results, silences and withdrawals."""

from dataclasses import replace
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.model.durations import DAY
from bot.model.league import progress, ranking, schedule, sign_up
from bot.model.league.progress import PlayerReport, Situation, Status, TableReport
from bot.model.league.state import WIN, Entrant, How, League, Out, Stage
from bot.model.people import Player, Preferences
from bot.model.server import Server

PLAYS = PlayerReport(0, 0, 0, moved=True, left=False, absent=False, unseated=False, opened=True)
UNSEEN = PLAYS._replace(moved=False, opened=False)
STEPS = st.lists(
    st.tuples(
        st.sampled_from(["win", "draw", "leave", "silent", "no-show", "off", "withdraw", "wait"]),
        st.integers(0, 99),
    ),
    max_size=40,
)
EXAMPLES = settings(max_examples=120, derandomize=True, database=None, deadline=None)


class Run:
    def __init__(self, size):
        people = {it: Player(it, it, f"P{it}", Preferences()) for it in range(1, size + 1)}
        league = League(1, Server().settings(), 1, 1, DAY, people, entrants=tuple(map(Entrant, people)))
        self.league, self.now, self.reports, self.ids = sign_up.start(league), DAY, {}, count(1)
        self.settle()

    def settle(self):
        facts = Situation(self.now, self.now, self.reports, dict.fromkeys(self.league.people, 50), False)
        self.league = progress.apply_results(self.league, facts)
        if self.league.stage is Stage.RUNNING:
            for fixture in [
                *schedule.startable(self.league, progress.in_play(self.league, facts), facts.room)
            ]:
                self.league = self.league.with_fixture(replace(fixture, table=(table := next(self.ids))))
                self.reports[table] = TableReport(Status.PLAYING, (PLAYS, PLAYS))

    def step(self, what, choice):
        league, self.now = self.league, self.now + (4 * DAY if what == "wait" else 60)
        tables = [table for table, report in self.reports.items() if report.status is Status.PLAYING]
        able = [it for it in league.playing if league.undecided(it)]
        gone = PLAYS._replace(timed_out_at=self.now, absent=True)
        endings = {
            "win": (Status.FINISHED, PLAYS, PLAYS._replace(total=100 + choice)),
            "draw": (Status.FINISHED, PLAYS, PLAYS),
            "leave": (Status.FINISHED, PLAYS._replace(left=True), PLAYS._replace(total=100)),
            "silent": (Status.FINISHED, gone, PLAYS._replace(total=100)),
            "no-show": (Status.CLOSED, gone._replace(moved=False, opened=False), UNSEEN),
            "off": (Status.CLOSED, PLAYS, PLAYS),
        }
        if what == "withdraw" and able and league.stage is Stage.RUNNING:
            self.league = progress.withdrawn(league, [able[choice % len(able)]], self.now)
        elif what in endings and tables:
            status, *sides = endings[what]
            self.reports[tables[choice % len(tables)]] = TableReport(
                status, tuple(sides[:: 1 - 2 * (choice % 3 == 1)])
            )
        self.settle()
        return league

    def finish(self, what):
        for _ in range(200):
            if self.league.stage is Stage.RUNNING:
                self.step(what, 0)
                self.step("wait", 0)
        return self.league


@EXAMPLES
@given(st.integers(3, 6), STEPS)
def test_a_leaver_keeps_their_results_only_with_half_decided_of_the_matches_that_count(size, steps):
    run = Run(size)
    for what, choice in steps:
        before = run.step(what, choice)
        for player in set(before.playing) - set(run.league.playing) if what == "withdraw" else ():
            (line,) = [line for line in ranking.standings(before) if line.entrant.id == player]
            assert (run.league.entrant(player).out is Out.KEPT) == (2 * line.decided >= line.matches)


@EXAMPLES
@given(st.integers(3, 6), STEPS)
def test_it_ends_and_the_champions_are_still_in_it_and_have_the_most_points(size, steps):
    run = Run(size)
    for step in steps:
        run.step(*step)

    league = run.finish("win")

    points = {line.entrant.id: line.points for line in ranking.standings(league) if not line.entrant.out}
    assert league.stage is Stage.FINISHED and all(fixture.result for fixture in league.fixtures)
    assert all(points[champion] == max(points.values()) > 0 for champion in league.champions)
    played = [
        it
        for it in ranking.counting(league)
        if it.result.how is How.PLAYED and set(it.players) & {*league.playing}
    ]
    assert league.champions or not any(
        it.result.points[seat] for it in played for seat in (0, 1) if it.players[seat] in points
    )


@EXAMPLES
@given(
    st.integers(3, 6),
    st.lists(st.tuples(st.sampled_from(["no-show", "withdraw", "wait"]), st.integers(0, 99))),
)
def test_nobody_is_champion_where_nobody_opened_a_hand(size, steps):
    run = Run(size)
    for step in steps:
        run.step(*step)

    league = run.finish("no-show")

    assert (league.stage, league.champions) == (Stage.FINISHED, frozenset())


@EXAMPLES
@given(st.integers(3, 6), STEPS)
def test_a_finished_matchs_story_is_the_leagues(size, steps):
    run = Run(size)
    for step in steps:
        before, reports = run.step(*step), run.reports
        for fixture in ranking.counting(run.league):
            if fixture.result and fixture.table and reports[fixture.table].status is Status.FINISHED:
                lost = progress.forfeited_by(run.league, fixture.table, reports[fixture.table])
                assert (fixture.result.how is How.PLAYED) == (not lost)
                assert not lost or [*fixture.result.points] == [0 if it in lost else WIN for it in (0, 1)]
                if fixture.result.how is How.FORFEIT and fixture.table in [
                    it.table for it in ranking.counting(before)
                ]:
                    assert progress.forfeited_by(before, fixture.table, reports[fixture.table]) == lost


def test_a_walkover_that_does_not_count_is_not_a_decided_match():
    run = Run(5)
    first = run.league.fixtures[0]
    run.step("win", 0)
    struck = next(it for it in run.league.playing if it not in first.players)
    league = progress.withdrawn(run.league, [struck], run.now)

    assert progress.way_out(league, first.players[0]) is Out.STRUCK
