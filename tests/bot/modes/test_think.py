import re
from itertools import product

import pytest

from bot.games import parse_game
from bot.terminal.screen import render
from strategies import registry

OPPOSITE = {"higher": "lower", "lower": "higher"}


def asked(chat):
    """The last number before the last question mark, as the players' page promises."""
    before, mark, _ = chat.last.text.rpartition("?")
    return re.findall(r"-?\d+", before)[-1] if mark else None


def truth(spec, guess, secret):
    game = parse_game(spec)
    answer = game.rules.answer(game.read_guess(guess), secret)
    return str(answer) if isinstance(answer, str) else f"{answer.bulls} {answer.cows}"


async def answer_until_the_end(chat, spec, secret, lie_at=None):
    guesses = []
    while guess := asked(chat):
        answer = truth(spec, guess, secret)
        await chat.send(OPPOSITE.get(answer, answer) if len(guesses) == lie_at else answer)
        guesses.append(guess)
    return guesses


@pytest.mark.parametrize(
    ("spec", "secret", "name"),
    [
        (spec, secret, name)
        for spec, secret in [("100", 43), ("bulls", "3841")]
        for name in registry.names(parse_game(spec).rules)
    ],
)
async def test_every_strategy_plays_by_name(chat, spec, secret, name):
    await chat.send(f"/think {spec} {name}")
    guesses = await answer_until_the_end(chat, spec, secret)
    assert guesses[-1] == str(secret)
    assert f"🎉 Your secret is {secret}! It took me {len(guesses)} guess" in render(chat.last)


@pytest.mark.parametrize(
    ("spec", "name"),
    [
        ("10", "human"),
        ("100", "human"),
        ("1000", "bisect"),
        ("bulls", "optimal"),
        ("bulls 5", "larmouth"),
    ],
)
async def test_default_strategies(chat, spec, name):
    await chat.send(f"/think {spec}")
    assert (await chat.state()).bot_guessing.opponent.name == name


async def test_the_opening_varies(chat):
    openings = set()
    for _ in range(4):
        await chat.send("/think bulls")
        openings.add(asked(chat))
    assert len(openings) > 1


@pytest.mark.parametrize("lie_at", range(4))
async def test_forgiving_names_the_lie(chat, lie_at):
    assert "You may lie once" in await chat.send("/think 100 forgiving")
    guesses = await answer_until_the_end(chat, "100", 1, lie_at)
    assert len(guesses) <= 10
    assert f"here is the lie:\nMove {lie_at + 1}: {guesses[lie_at]} got" in render(chat.last)


async def test_gradient_resigns_when_it_repeats_itself(chat):
    await chat.send("/think 100 gradient")
    guesses = await answer_until_the_end(chat, "100", 73)
    assert guesses == ["50", "51", "53", "57", "65", "81", "80", "78", "74", "66", "9"]
    assert "I resign" in chat.last.text


async def test_a_slip_is_found_corrected_and_played_on(chat):
    await chat.send("/think bulls", "0 0", "0 0")
    while asked(chat):
        await chat.send("0 0")
    assert "nothing fits" in chat.last.text
    assert "and the true answer is" in await chat.send("0123")
    await chat.send("[go on]")
    await answer_until_the_end(chat, "bulls", "0123")
    assert "🎉 Your secret is 0123" in render(chat.last)


async def test_undo_asks_the_same_question_again(chat):
    await chat.send("/think bulls random")
    first = asked(chat)
    await chat.send("1 1", "/undo")
    assert asked(chat) == first
    assert "no answer to take back" in await chat.send("/undo")


async def test_human_learns_what_players_pick(chat):
    lengths = []
    for _ in range(2):
        await chat.send("/think 100")
        lengths.append(len(await answer_until_the_end(chat, "100", 90)))
        assert await chat.rows("SELECT game, secret FROM picks") == [("1..100", "90")]
        await chat.rows("UPDATE picks SET times = 5000")
    assert lengths[0] > lengths[1] == 1


@pytest.mark.parametrize(
    ("misses", "secret", "outcome"), [(0, 8, "won"), (1, 8, "drew"), (1, 5, "lost")]
)
async def test_a_duel_gives_both_the_same_turns(chat, misses, secret, outcome):
    await chat.send("/duel 10 hard")
    target = (await chat.state()).guessing.secret
    for guess in [target % 10 + 1] * misses + [target]:
        if await chat.state():
            assert "your <b>answer</b>" in (await chat.send(str(guess)), chat.last.text)[1]
            await chat.send(truth("10", asked(chat), secret))
    assert await chat.rows("SELECT outcome FROM results") == [(outcome,)]


async def test_a_duel_says_which_it_wants(chat):
    assert "your turn to guess" in await chat.send("/duel 10^9", "higher")
    assert "First answer my guess" in (await chat.send("5", "6")).splitlines()[-1]


@pytest.mark.parametrize("answers", list(product(["higher", "lower"], repeat=4)))
async def test_forgiving_notices_when_one_lie_is_not_enough(chat, answers):
    """With every number denied, it has nothing left to ask."""
    assert "nothing fits" in await chat.send("/think 4 forgiving", *answers)


@pytest.mark.parametrize(
    "text", ["it's 50", "My number was 50!", "Моё число — 50", "я загадала 50"]
)
async def test_naming_the_bots_guess_as_the_secret_admits_it(chat, text):
    assert "🎉" in await chat.send("/think 100 bisect", text)


async def test_a_code_may_be_admitted_by_naming_it(chat):
    await chat.send("/think bulls")
    guess = asked(chat)
    assert "Don't tell me" in await chat.send(f"it's {guess[::-1]}")
    assert "🎉" in await chat.send(f"it's {guess}")


async def test_any_other_number_gets_the_question_again(russian):
    await russian.send("/think 1000 bisect")
    for text in ("это 33", "я загадал 33", "нет, я загадал число 33", "меньше 700", "500"):
        assert re.search("(про|Мой ход —) 500|в какую сторону", await russian.send(text)), text
    await russian.send("это 500?", "это не 500", "это ≠ 500", "это ≤ 500")
    assert (await russian.state()).moves == 0
    assert "1..499" in await russian.send("меньше 500")


async def misled_duel(chat):
    """Six rounds, of which the first answer was wrong for 37, up to the request for the secret."""
    await chat.send("/duel 100 bisect")
    secret = (await chat.state()).guessing.secret
    misses = (n for n in range(1, 101) if n != secret)
    while not (await chat.state()).bot_guessing.stuck:
        await chat.send(str(next(misses)))
        await chat.send("higher" if (await chat.state()).bot_guessing.guess == 50 else "lower")


@pytest.mark.parametrize("text", ["it was 37", "no, it's 37", "я загадал 37", "нет, у меня 37"])
async def test_a_secret_that_was_asked_for_may_come_in_words(chat, text):
    await misled_duel(chat)
    assert "If your secret is 37" in await chat.send(text)
    assert "If your secret is 38" in await chat.send(text.replace("37", "38"))


@pytest.mark.parametrize("lines", [("37", "yes"), ("/referee 37", "/resume")])
async def test_a_wrong_answer_costs_the_bot_no_turns_in_a_duel(chat, lines):
    await misled_duel(chat)
    said = await chat.send(*lines)
    assert "take my later guesses again" in said
    if "/referee" not in lines[0]:
        said = await chat.send("higher", "correct")  # to 25, and to 37
    assert "It took me 3 guesses" in said and "This one is mine" in said


async def test_a_number_that_is_told_unasked_starts_the_bot_guessing(chat):
    await chat.send("my number is 37")
    assert (await chat.state()).name == "think"
