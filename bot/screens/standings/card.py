"""A player's card, and the details behind it."""

from collections.abc import Sequence
from functools import partial

from bot.locales import Words
from bot.model.ids import UserId
from bot.model.standings.boards import Meeting, Meetings, Order, Stats
from bot.model.standings.records import Record
from bot.model.standings.views import Practice
from bot.screens.controls import standings as controls
from bot.screens.fitting import in_one_line
from bot.screens.layout import (
    BLUE,
    GOLD,
    Button,
    Item,
    Screen,
    button,
    notice,
    packed,
    pager,
    picture,
    screen,
)
from bot.screens.naming import bold, called, labels, moment, person
from bot.screens.pictures.standings import Tile, card_picture
from bot.screens.standings import records
from bot.screens.standings.boards import figure_in_words, form_in_words, rating_of
from bot.screens.standings.months import month_name
from bot.screens.standings.practice import practice_text
from bot.screens.text import capital, dotted, lines, listed, ordinal, paragraphs, signed, small

PICTURE = "card.png"
BESTS_PICTURED = 3
MONTHS_LISTED = 12


def pictured_card(say: Words, stats: Stats) -> tuple[Item, dict[str, bytes]]:
    line, won = stats.line, stats.seasons_won
    season = say("card-no-season")
    if stats.season and stats.season.rank:
        month = month_name(say, stats.season.career.season.month)
        season = capital(say("card-season", place=ordinal(say, stats.season.rank), month=month))
    rank = say("card-rank", place=ordinal(say, line.rank)) if line.rank else say("stats-hidden")
    titles = [
        *([say("card-champion", month=month_name(say, won[0], year=True), more=len(won) - 1)] if won else []),
        *([say("card-leagues", count=len(stats.leagues_won))] if stats.leagues_won else []),
    ]
    bests = sorted(stats.bests, key=lambda best: best.feat not in stats.held)[:BESTS_PICTURED]
    tiles = [
        Tile(f"{line.wins}–{line.matches - line.wins}", say("card-won-lost")),
        Tile(signed(line.units), say("result-column-units")),
        Tile(str(stats.season.points if stats.season else 0), say("card-points")),
        *(Tile(records.figure(it), say(f"record-name-{it.feat}"), it.feat in stats.held) for it in bests),
    ]
    alt = lines(
        dotted(figure_in_words(say, Order.RATING, line), f"{signed(line.career.change)}", rank),
        dotted(season, figure_in_words(say, Order.POINTS, stats.season) if stats.season else None),
        dotted(figure_in_words(say, Order.WINS, line), figure_in_words(say, Order.UNITS, line)),
        form_in_words(say, line.form),
        *titles,
        *(_best(say, stats, best) for best in bests),
    )
    rating = Tile(rating_of(line), dotted(say("result-column-rating"), rank))
    return picture(PICTURE, alt), {
        PICTURE: card_picture(stats.ratings, rating, season, line.form, titles, tiles)
    }


def _best(say: Words, stats: Stats, best: Record) -> str:
    return dotted(records.feat_line(say, best), say("record-held") if best.feat in stats.held else None)


def _challenge(say: Words, user_id: UserId) -> Button:
    return button(say("button-challenge"), controls.Challenge(user_id), style=BLUE)


def _rivalry(say: Words, met: Meeting) -> str:
    key = (
        "rivalry-lead"
        if met.wins > met.losses
        else "rivalry-trail"
        if met.wins < met.losses
        else "rivalry-level"
    )
    return in_one_line(
        called(say, met.name), lambda name: say(key, name=name, score=f"{met.wins}–{met.losses}")
    )


def card_screen(say: Words, stats: Stats, user_id: UserId, *, own: bool) -> Screen:
    item, uploads = pictured_card(say, stats)
    return screen(
        f"### {in_one_line(called(say, stats.line.name), str)}",
        item,
        lines(
            _rivalry(say, stats.rivalry) if stats.rivalry else None if own else say("rivalry-none"),
            small(say("recounting")) if stats.recounting else None,
        ),
        *packed(
            None if own else _challenge(say, user_id),
            button(say("button-history"), controls.ShowHistory(user_id, None, older=True, from_stats=True)),
            button(say("button-post"), controls.PostStats(user_id)),
            button(say("button-more"), controls.ShowDetails(user_id, 0)),
        ),
        colour=GOLD,
        uploads=uploads,
    )


def no_card_screen(say: Words, user_id: UserId, *, own: bool) -> Screen:
    return notice(say("stats-empty"), None if own else _challenge(say, user_id))


def details_screen(
    say: Words, stats: Stats, met: Meetings, user_id: UserId, practice: Practice | None, moderator: bool
) -> Screen:
    who, leagues = labels(say, [stats.line, *met.opponents, *met.partners]), stats.leagues_won

    def against(key: str, meetings: Sequence[Meeting]) -> str | None:
        told = [
            say(
                "stats-meeting",
                name=bold(who[other]),
                wins=wins,
                losses=losses,
                level=matches - wins - losses,
            )
            for other, _, matches, wins, losses in meetings
        ]
        return lines(small(say(key)), *told) if told else None

    months = [month_name(say, month, year=True) for month in stats.seasons_won[:MONTHS_LISTED]]
    honours = lines(
        say("stats-seasons", months=listed(say, months)) if months else None,
        say("stats-titles", count=len(leagues), when=moment(leagues[-1], "D")) if leagues else None,
        *(_best(say, stats, best) for best in stats.bests),
        None if stats.line.french_average is None else small(figure_in_words(say, Order.FRENCH, stats.line)),
    )
    return screen(
        paragraphs(
            lines(f"### {person(say, stats.line.name)}", None if met.page else honours),
            against("stats-opponents", met.opponents),
            against("stats-partners", met.partners),
            practice_text(say, practice) if practice and not met.page else None,
        ),
        *packed(
            *pager(say, met.page, met.more, partial(controls.ShowDetails, user_id)),
            button(say("button-back"), controls.ShowStats(user_id)),
            button(say("button-moderate"), controls.ShowDossier(stats.line.player_id)) if moderator else None,
        ),
        colour=GOLD,
    )
