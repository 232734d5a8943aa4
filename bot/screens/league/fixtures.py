"""A league's private screens: a player's fixtures, how it all works, and the questions before going."""

from bot.locales import Words
from bot.model.durations import DAY, MINUTE
from bot.model.ids import PlayerId
from bot.model.league import progress, ranking, schedule
from bot.model.league.actions import Act
from bot.model.league.state import DRAW, WIN, Fixture, FixtureResult, How, Stage
from bot.model.league.views import LeagueView
from bot.screens.controls import league as controls
from bot.screens.controls.match import MyHand
from bot.screens.layout import (
    BLUE,
    GREEN,
    RED,
    Button,
    Item,
    Screen,
    button,
    notice,
    packed,
    row,
    screen,
    section,
    select,
)
from bot.screens.league.board import league_screen, names, removal_menu, title
from bot.screens.naming import labels, menu_names, moment
from bot.screens.text import dotted, lines, number, small


def fixtures_screen(say: Words, view: LeagueView, player_id: PlayerId | None = None) -> Screen:
    """The viewer's own, or for an onlooker the leader's."""
    league, who = view.league, names(say, view)
    if not league.fixtures:
        return league_screen(say, view)
    table = ranking.standings(league)
    wanted = player_id or view.viewer
    line = next((line for line in table if line.entrant.id == wanted), table[0])
    player_id = line.entrant.id
    fixtures = [each for each in league.fixtures if player_id in each.players]
    mine = player_id == view.viewer and league.stage is Stage.RUNNING
    playing = [each for each in fixtures if mine and each.table and not each.result]

    def told(fixture: Fixture) -> str:
        seat = fixture.players.index(player_id)
        return dotted(who[fixture.players[1 - seat]], _state(say, view, fixture, seat))

    hands: list[Item] = [
        section(told(each), button(say("button-my-hand"), MyHand(each.table), style=BLUE))
        for each in playing
        if each.table
    ]
    options = labels(say, view.people.values())
    return screen(
        lines(
            f"### {say('league-fixtures-of', name=who[player_id])}",
            small(dotted(title(say, league), _standing(say, line))),
        ),
        *hands,
        lines(*(told(each) for each in fixtures if each not in playing)),
        select(
            menu_names({each.entrant.id: options[each.entrant.id] for each in table}),
            controls.ChooseFixtures(league.id),
            chosen=[player_id],
        ),
        *packed(
            _offer(
                view, Act.COME_BACK, button(say("button-return"), controls.ComeBack(league.id), style=GREEN)
            ),
            button(say("button-standings"), controls.ShowLeague(league.id)),
            _offer(view, Act.CALL_OFF, button(say("button-league-off"), controls.AskToCallOff(league.id))),
        ),
        row(
            _offer(view, Act.WITHDRAW, button(say("button-league-leave"), controls.AskToWithdraw(league.id)))
        ),
    )


def _offer(view: LeagueView, act: Act, offered: Button) -> Button | None:
    return offered if act in view.acts else None


def _standing(say: Words, line: ranking.LeagueLine) -> str:
    if line.rank is None:
        return say("league-withdrew")
    return dotted(say("league-place", rank=line.rank), say("league-points", count=line.points))


def _state(say: Words, view: LeagueView, fixture: Fixture, seat: int) -> str:
    league = view.league
    if fixture not in ranking.counting(league):
        return say("fixture-struck")
    if fixture.result:
        return _result(say, fixture.result, seat)
    if league.stage is not Stage.RUNNING:
        return say("fixture-annulled")
    if fixture.table is None:
        return say("fixture-to-replay" if fixture.replay else "fixture-to-come")
    return dotted(
        say("fixture-paused", when=moment(fixture.lapses_at))
        if fixture.lapses_at
        else say("fixture-playing"),
        say("fixture-replay") if fixture.replay else None,
        say("table-number", id=str(fixture.table)),
    )


def _result(say: Words, result: FixtureResult, seat: int) -> str:
    if result.how is How.ANNULLED:
        return say("fixture-annulled")
    outcome = {WIN: "won", DRAW: "drawn", 0: "lost"}[result.points[seat]]
    if result.how is How.PLAYED:
        return say(
            f"fixture-{outcome}",
            score=(" : " if min(result.totals) < 0 else "–").join(
                number(result.totals[each]) for each in (seat, 1 - seat)
            ),
        )
    return say(f"fixture-{result.how}-{outcome}")


def how_it_works(say: Words, view: LeagueView) -> Screen:
    league = view.league
    grace = (
        say("league-grace-days", count=league.grace // DAY)
        if league.grace >= DAY
        else say("league-grace-minutes", count=league.grace // MINUTE)
    )
    points = [
        say("league-how-matches", count=schedule.at_a_time(league.settings.pace)),
        say("league-how-points", win=WIN, draw=DRAW),
        say("league-how-ties"),
        say("league-how-forfeit"),
        say("league-how-missing", grace=grace),
        say("league-how-withdrawal"),
        say("league-how-replay"),
    ]
    return screen(
        lines(f"## {title(say, league)}", *(f"- {point}" for point in points)),
        removal_menu(say, view),
        row(
            button(say("button-rules"), controls.ShowRules(league.id)),
            button(say("button-back"), controls.ShowLeague(league.id)),
        ),
    )


def confirm_withdrawing(say: Words, view: LeagueView) -> Screen:
    league = view.league
    if Act.WITHDRAW not in view.acts or view.viewer is None:
        return fixtures_screen(say, view)
    outcome = progress.way_out(league, view.viewer)
    playing = any(each.table for each in league.undecided(view.viewer))
    return notice(
        lines(say(f"league-confirm-{outcome}"), say("league-confirm-playing") if playing else None),
        button(say("button-league-leave"), controls.Withdraw(league.id, outcome), style=RED),
        button(say("button-back"), controls.MyFixtures(league.id)),
    )


def confirm_calling_off(say: Words, view: LeagueView) -> Screen:
    if Act.CALL_OFF not in view.acts:
        return fixtures_screen(say, view)
    return notice(
        say("league-confirm-off"),
        button(say("button-league-off"), controls.CallOff(view.league.id), style=RED),
        button(say("button-back"), controls.MyFixtures(view.league.id)),
    )
