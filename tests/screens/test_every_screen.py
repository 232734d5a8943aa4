"""SimCord refuses a message over Discord's limits, so a tour that ends has kept within them."""

import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from simcord.components import walk_components

from bot.locales import ENGLISH, LANGUAGES
from tests.interactions import kind
from tests.locales.widths import menu_faults, wrapped_rows
from tests.screens.tour import Tour

OPENAPI = Path(__file__).parents[3] / "shared" / "discord-openapi" / "openapi.json"
"""Discord's own description of its API. It is used if it lies beside the project."""


async def tour_in(room, language):
    await room.mod.choose(await room.mod.slash("setup"), "language", language)
    tour = Tour(room)
    with room.in_locale(language):
        await tour.walk()
    return tour


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_control_is_answered_within_discords_limits(room, language):
    tour = await tour_in(room, language)

    assert room.bot.controls.keys() - tour.used == set()
    assert menu_faults(room, users_text="*") == set()
    assert wrapped_rows(room, users_text="*") == set(), wrapped_rows(room, users_text="*")
    sent = (part for request in room.env.http_requests for part in parts_of(request))
    assert not [part for part in sent if part.get("min_values") == 0 and part.get("required", True)]
    if language == ENGLISH and OPENAPI.exists():
        assert_one_payload_of_every_screen_is_valid(room)


def parts_of(request):
    body = request.json if isinstance(request.json, dict) else {}
    return walk_components((body.get("data") or body).get("components") or [])


def shape(request):
    """What tells one screen from another: its route and the kinds of its parts."""
    body = request.json if isinstance(request.json, dict) else {}
    kinds = frozenset(kind(part.get("custom_id", str(part["type"]))) for part in parts_of(request))
    return request.method, re.sub(r"[^/]*\d[^/]*", "", request.path), body.get("type"), kinds


def with_text_ids(value):
    """discord.py writes some ids as numbers, which Discord accepts and its schema does not describe."""
    if isinstance(value, list):
        return list(map(with_text_ids, value))
    if not isinstance(value, dict):
        return str(value) if isinstance(value, int) and value > 2**53 else value
    copy = {key: with_text_ids(each) for key, each in value.items()}
    return copy | ({"id": str(copy["id"])} if "filename" in copy else {})


def assert_one_payload_of_every_screen_is_valid(room):
    api = json.loads(OPENAPI.read_text("utf-8"))
    requests = {shape(request): request for request in room.env.http_requests if request.json}

    for request in requests.values():
        path = next(
            path for path in api["paths"] if re.fullmatch(re.sub("{.*?}", "[^/]+", path), request.path)
        )
        schema = api["paths"][path][request.method.lower()]["requestBody"]["content"]["application/json"]
        validator = Draft202012Validator(schema["schema"] | {"components": api["components"]})
        assert validator.is_valid(with_text_ids(request.json)), shape(request)
    assert len(requests) > 40
