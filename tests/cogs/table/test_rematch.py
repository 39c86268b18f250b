from tests.rigs.club import answer, refusal


async def seats(club, table_id=1):
    return [seat.name for seat in (await club.stored(table_id))[0].seats]


async def test_a_rematch_waits_for_everyone_and_the_next_seat_goes_first(club):
    await club.begin("befour", club.people[:3], tiebreak=True, pace="relaxed")
    ending = await club.play_out()
    assert "players of that game" in refusal(await club.dev.taps("Rematch", ending))
    await club.cleo.taps("Rematch", ending)
    assert club.pinged(club.pings()[0]) == [club.ben.id, club.ann.id]
    await club.ann.taps("Rematch", ending)
    assert "⏳ Ben (invited)" in club.table().content
    await club.ben.taps("Join")

    assert await seats(club, 2) == ["Ben", "Cleo", "Ann"]
    assert club.on_turn() is club.ben
    assert "tiebreak" in club.table().content
    assert (await club.stored(2))[0].pace == "relaxed"


async def test_a_rematch_against_computers_begins_at_once(club):
    await club.begin("befour", [club.ann], computers=1)
    await club.ann.taps("Rematch", await club.play_out())
    assert "Pip** is thinking" in club.table().content


async def test_whoever_opened_a_rematch_can_still_close_it(club):
    await club.begin("befour", club.people[:3])
    await club.moderator.types("befour stop")
    await club.ann.taps("Rematch")
    await club.ben.taps("Join")
    assert "closed" in answer(await club.ann.types("befour stop")).content


async def test_a_rematch_begins_when_the_last_person_invited_declines(club):
    await club.forfeit("befour", club.ann, club.dev)
    await club.begin("befour", club.people[:3])
    await club.moderator.types("befour stop")
    await club.ann.taps("Rematch")
    await club.ben.taps("Join")
    await club.cleo.taps("Leave")
    assert (await club.phase(3), await seats(club, 3)) == ("playing", ["Ben", "Ann"])


async def test_the_rematch_of_one_game_seats_nobody_in_anothers(club):
    endings = []
    for people in ([club.eli, club.fay], [club.ann, club.ben]):
        await club.begin("befour", people)
        await club.moderator.types("befour stop")
        endings.append(club.table())
    await club.ann.taps("Rematch", endings[1])
    await club.eli.taps("Rematch", endings[0])
    assert await seats(club, 3) == ["Ben", "Ann"]
