"""A lobby that was posted twice, because the bot was killed before it heard that its answer had arrived."""


async def test_the_spare_is_taken_down_when_it_is_tapped_and_the_tap_counts(room):
    spare = await room.ann.slash("eights")
    room.rows("DELETE FROM messages")
    room.rows("UPDATE tables SET published_version = 0")
    await room.restart()
    assert len(room.public()) == 2

    await room.bo.tap(spare, "Join")

    (lobby,) = room.public()
    assert lobby.id != spare.id and "Bo" in lobby.text
