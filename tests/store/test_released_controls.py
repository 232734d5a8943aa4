"""Messages outlive upgrades, so each id that a release has posted does its job, or gives a fresh screen."""

from configparser import ConfigParser

import pytest

from bot.delivery.old_edits import WINDOW
from tests.interactions import DEAD_ENDS, kind, submit, use
from tests.room import HOUR
from tests.store.test_released import RELEASED, names_of, unpack, upgrade

KEPT = RELEASED / "controls"
IDS = ConfigParser(allow_no_value=True, delimiters=["="])
IDS.optionxform = str
IDS.read(KEPT / "ids.txt", "utf-8")
ANSWERED_NOW = {
    "obvious:2:0:1": "Your cards",
    "obvious:2:1:0": "Every table will now wait for you",
    "five:2": "five hands at once: 1 of 2",
    "board-menu:rating:all:all:1": "Nobody is ranked under this filter: Standard French",
    "square:0": "**Bo** owes **Ann** 50 chips",
    "void-now:1": "**Ann** will owe **Bo** 50 chips",
    "join:8:1": "2. **Cy**",
    "computers:6": "Computer 2 · Normal",
    "set:table:8:empty_stock": "Empty stock: reshuffle",
    "set:preset:1:twos": "A two: the next draws two",
    "preset-delete:1": "Delete the preset **Friday**?",
}
"""The ids whose answers no longer read as they did in their release."""


def seen_on(shown):
    """All that the message says, with what its menus have chosen."""
    chosen = [
        option["label"] for part in shown.parts for option in part.get("options", ()) if option.get("default")
    ]
    channels = [str(each["id"]) for part in shown.parts for each in part.get("default_values", ())]
    files = [each["filename"] for each in shown.stored.attachments]
    return "\n".join([shown.text, *shown.labels, *shown.ids, *chosen, *channels, *files])


@pytest.mark.parametrize("section", IDS.sections())
async def test_a_released_control_does_its_job_or_gives_a_fresh_screen(room, tmp_path, section):
    await room.wait(2 * HOUR)
    await upgrade(room, unpack(room, KEPT / "schema-2.sql", tmp_path / "old.db"))
    people = {person.name: person for person in (*room.people, room.mod)}
    public = await room.person("Stranger").slash("eights")

    for line in IDS[section]:
        for name, number in names_of(room).items():
            line = line.replace(name, str(number))
        who, where, custom_id, how, expected = (cell.strip() for cell in line.split("|"))
        person, (control, *values) = people[who], how.split()
        on = public if where == "public" else await person.slash("rules")
        before = {(shown.id, shown.text) for shown in room.public()}

        if control == "dialog":
            result = await submit(person, on, custom_id, *values)
        else:
            result = await use(person, on, custom_id, values if control == "menu" else None)

        answer = person.answer(result)
        await room.wait(WINDOW)
        changed = [shown for shown in room.public() if (shown.id, shown.text) not in before]
        seen = "\n".join(map(seen_on, [answer, *changed] if answer else changed))
        seen += result.modal["title"] if result.modal else ""
        fresh = answer and "out of date" in answer.text and answer.ids and kind(custom_id) != "move"
        assert not any(dead_end in seen for dead_end in DEAD_ENDS), line
        assert ANSWERED_NOW.get(custom_id, expected) in seen or fresh, f"{line}\n{seen}"
