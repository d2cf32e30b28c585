"""A duel with the bot in which a referee answers for the player."""

import pytest

from tests.chat import open_chat
from tests.phone import Phone


async def test_the_bot_guesses_the_same_with_a_referee_as_without(tmp_path):
    """So the secret that the referee holds plays no part in a guess."""
    boards = []
    for refereed in True, False:
        async with open_chat(tmp_path / str(refereed)) as chat:
            await chat.send("/duel bulls medium", *["/referee 4271"] * refereed)
            for guess in "0123", "4567", "8901":
                await chat.send(guess)
                if not refereed:
                    asking = (await chat.state()).bot_guessing
                    await chat.send(
                        "{} {}".format(*asking.board.rules.answer(asking.guess, "4271"))
                    )
            boards.append((await chat.state()).bot_guessing.board)
    assert boards[0] == boards[1] and len(boards[0].clues) == 3


async def test_a_whole_duel_by_taps(chat):
    phone = Phone(chat)
    await phone.say("/duel 1000 hard")
    await phone.tap("referee answer", *"750", "⏎")
    assert "holds 750" in phone.text and (await chat.state()).moves == 0
    await phone.tap("1", "⏎", "2", "⏎")
    assert "It took me 2 guesses" in phone.text and len(phone.messages) == 2
    assert await chat.rows("SELECT outcome FROM results") == [("lost",)]


async def test_the_referee_answers_the_guess_that_is_waiting(chat):
    assert "500 ⬇️ lower" in await chat.send("/duel 1000 hard", "1", "[referee answer]", "7")
    assert (await chat.state()).turn(None).value == "guess"
    assert "no answer to take back" in await chat.send("/undo")
    assert "Why 500" in await chat.send("/why")
    assert "Is it 250?" in await chat.send("[More]", "[answer myself]", "2")


@pytest.mark.parametrize(("reply", "answer"), [("yes", "lower"), ("700", "higher")])
async def test_a_secret_that_goes_against_an_answer_is_confirmed_first(chat, reply, answer):
    said = await chat.send("/duel 1000 hard", "1", "higher", "/referee 7")
    assert "Move 1: 500 got" in said
    assert (await chat.state()).bot_guessing.board.clues == ((500, "higher"),)
    await chat.send(reply)
    assert (await chat.state()).bot_guessing.board.clues == ((500, answer),)


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["/referee", "1123"], "repeats"),
        (["/referee banana"], "1234"),
        (["/referee", "/hint"], "waiting for your secret"),
    ],
)
async def test_what_the_referee_cannot_take_changes_nothing(chat, lines, reason):
    await chat.send("/duel bulls", *lines[:-1])
    before = await chat.state()
    assert reason in await chat.send(lines[-1])
    assert await chat.state() == before


async def test_the_bot_catches_up_when_the_referee_takes_over(chat):
    await chat.send("/duel bulls 4 repeats easy", "0123", "0 1", "4567", "/undo", "/referee 9988")
    duel = await chat.state()
    assert (duel.moves, duel.bot_guessing.moves, duel.bot_guessing.waiting) == (2, 2, False)
