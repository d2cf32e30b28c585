from random import Random
from statistics import mean

import pytest

from benchmarks import races
from bot.games import parse_game
from bot.incoming import Incoming, Place, Said
from bot.modes.base import Context, Typed
from bot.modes.parts.player_guessing import PlayerGuessing
from bot.modes.parts.race_points import Move, legend
from bot.modes.race import Race


async def at_once(chat, *moves):
    """One batch, so that nobody has seen another's answer."""
    said = [Incoming(Place(-1), chat.person(name), Said(f"/g {guess}")) for name, guess in moves]
    await chat.engine.handle(said)
    await chat.settle(chat.engine)


def simulate(spec, rivals, pounce_at, seed):
    """Seat 0's points if it guesses only with `pounce_at` candidates or fewer left."""
    rng = Random(seed)
    race = Race(PlayerGuessing.new(parse_game(spec).rules, rng), ends=1e9, rated=True)
    while not race.guessing.board.solved:
        left = race.guessing.board.candidates
        ready = [seat for seat in range(rivals + 1) if seat or left.count <= pounce_at]
        rested = [seat for seat in ready if not race.log or seat != race.log[-1].seat]
        # A sniper who has been waiting is twice as quick as the others.
        quickness = [2 if seat == 0 and pounce_at < 10 else 1 for seat in rested]
        [seat] = rng.choices(rested, quickness)
        guess = left[left.count // 2 if spec.isdigit() else rng.randrange(left.count)]
        context = Context(0, rng, lambda job: job.run(), str, 1, in_group=True, seen=race.moves)
        race = race.step(Typed(seat, str(guess)), context).state
    return race.points[0]


@pytest.mark.parametrize("spec", ["100", "bulls 3"])
@pytest.mark.parametrize("rivals", [2, 5])
@pytest.mark.slow
def test_playing_along_beats_sniping(spec, rivals):
    def average(pounce_at):
        return mean(simulate(spec, rivals, pounce_at, seed) for seed in range(150))

    assert average(10**9) > 1.2 * max(average(1), average(3))


def test_skill_wins():
    """A small run of the benchmark, so with wider bounds than its targets."""
    won = races.shares(races.five_players, 80, Random(0))
    assert won["perfect"] > 0.4 > 0.15 > max(won["spammer"], won["late"])
    assert races.shares(races.pasting(races.OPENINGS[1]), 40, Random(0))["starter"] < 0.25


def moves_of(spec, secret, *guesses):
    race = Race(PlayerGuessing.new(parse_game(spec).rules, Random(0), secret), 1e9, rated=True)
    for seat, guess in enumerate(guesses):
        context = Context(0, Random(0), lambda job: job.run(), str, 1, seen=race.moves)
        race = race.step(Typed(seat, str(guess)), context).state
    return [(move.strength, move.points) for move in race.log]


@pytest.mark.parametrize(
    ("spec", "secret", "guesses", "last"),
    [
        ("1000", 7, [500], (100, 10)),
        ("1000", 7, [400], (97, 7)),
        ("1000", 999, [400], (97, 7)),  # the same whatever the answer
        ("1000", 7, [8], (7, -10)),
        ("1000", 7, [500, 600], (0, -10)),
        ("1000", 7, [7], (6, 1)),
        ("1000", 1, [4, 2], (100, 3)),
        ("1000", 1, [2, 9], (0, -1)),
        ("1000", 1, [2, 1], (100, 1)),
        ("10^100", 7, [5 * 10**99], (100, 10)),
        ("bulls", "9870", ["0123"], (None, 0)),
        ("bulls", "9870", ["9870"], (None, 1)),
        ("bulls", "9870", ["0123", "1456"], (100, 10)),  # 2.8589 bits, the most there
        ("bulls", "9870", ["0123", "1045"], (97, 7)),  # 2.7743
        ("bulls", "9870", ["0123", "0145"], (88, -2)),  # 2.5297
        ("bulls 6 repeats", "987654", ["001122", "000000"], (0, -10)),
    ],
)
def test_a_guess_is_graded_against_the_best_one(spec, secret, guesses, last):
    assert moves_of(spec, secret, *guesses)[-1] == last


@pytest.mark.parametrize(
    "opening",
    [
        ["anna: /race 1024"],
        ["clara: /host 1024", "clara: #1", "clara> 77"],
        ["anna: /tournament 1024", "boris: /join", "anna: /begin"],
    ],
)
async def test_a_race_begun_under_version_1_ends_under_its_rule(chat, opening):
    await chat.send(*opening)
    await chat.rows(
        "UPDATE matches SET version = 1, state = json_remove(state, '$.graded', '$.race.graded')"
    )
    for _ in range(2 if "tournament" in opening[0] else 1):
        state = await chat.state(-1)
        secret = getattr(state, "race", state).guessing.secret
        assert "+110 boris" in await chat.send(f"boris: {secret}")
        await chat.send("/wait 15")


async def test_an_opening_alone_does_not_beat_a_clumsy_finder(chat):
    await chat.send("anna: /race bulls 6 repeats", "anna: 000000", "boris: 111111", "/wait 4")
    summary = await chat.send(f"boris: {(await chat.state(-1)).guessing.secret}")
    assert "* +11 boris" in summary
    assert "🥇 boris · 1\n🥈 anna · 0" in summary


async def test_each_winner_has_a_gold_medal_and_nobody_else(chat):
    await chat.send("anna: /race 1000")
    winners = [f"p{number}" for number in range(32)]
    await at_once(chat, ("🥇", 1), *((name, 500) for name in winners))
    lines = (await chat.send("/wait 600")).splitlines()
    assert [line.split()[1] for line in lines if "🥇" in line] == winners
    assert "🥇" not in await chat.send("anna: /race 1000", "anna: 500", "/wait 600")


async def test_an_unseen_answer_costs_no_points(chat):
    await chat.send("anna: /race 1023")
    await at_once(chat, ("anna", 512), ("boris", 512))
    assert [move.points for move in (await chat.state(-1)).log] == [10, 10]
    assert "tried already" in await chat.send("clara: 512")


async def test_the_earlier_of_two_winning_guesses_wins_once(chat):
    await chat.send("anna: /race")
    secret = (await chat.state(-1)).guessing.secret
    await at_once(chat, ("boris", secret), ("anna", secret))
    cheers = [x.content.text for x in chat.entries if "🎉" in x.content.text]
    assert len(cheers) == 1
    assert "boris found it" in cheers[0]


async def test_a_lone_player_finishes_but_is_not_rated(chat):
    await chat.send("anna: /race 10^9", "anna: 5")
    secret = (await chat.state(-1)).guessing.secret
    assert "wait 4 s" in await chat.send(f"anna: {secret}")
    assert "🎉" in await chat.send("/wait 4", f"anna: {secret}")
    assert await chat.rows("SELECT * FROM ratings") == []


async def test_guesses_that_waited_out_downtime_keep_their_spacing(chat):
    await chat.send("anna: /race 10^9")
    for guess, ago in [("1", 60), ("2", 50)]:
        await chat.deliver(f"/g {guess}", chat.person("anna"), -1, sent_at=chat.clock.now() - ago)
    assert (await chat.state(-1)).moves == 2


@pytest.mark.parametrize(
    ("opening", "rated"),
    [
        (["anna: /race 10^9"], True),
        (["anna: /number 10^9"], False),
        (["clara: /host 10^9", "clara: #1", "clara> 77"], False),
    ],
)
async def test_only_a_plain_race_moves_the_rating(chat, opening, rated):
    await chat.send(*opening, "anna: 5")
    assert ("Hints are off" in await chat.send("anna: /hint")) == rated
    await chat.send(f"boris: {(await chat.state(-1)).guessed_by(0).secret}")
    ratings = await chat.rows("SELECT rating FROM ratings ORDER BY rating")
    assert [rating > 1000 for (rating,) in ratings] == [False, True] * rated


async def test_only_the_starter_or_an_admin_stops_or_replaces_it(chat):
    await chat.send("anna: /race 10^9", "boris: 5")
    assert "Only whoever started" in await chat.send("boris: /stop")
    assert "already running" in await chat.send("boris: /race bulls")
    await chat.send("anna: /race bulls")
    assert "Only whoever started" in await chat.send("boris: [Start the new one]")
    assert "doesn't count" in await chat.send("admin: /stop")
    assert await chat.rows("SELECT * FROM results") == []


async def test_an_abandoned_match_does_not_block_the_group(chat):
    await chat.send("anna: /think 100", "anna: higher")
    assert "belongs to anna" in await chat.send("boris: /g lower")
    assert "stop here" in await chat.send("/wait 601", "boris: /stop")


@pytest.mark.parametrize(
    ("last", "finder_total", "notes"),
    [
        (Move(0, 10, 100), 10, []),
        (Move(0, 2, 100), None, ["capped"]),
        (Move(0, 2, 100), 12, ["capped"]),
        (Move(0, 1, 40), 5, ["lifted"]),
        (Move(0, 6, 100), 1, ["capped", "lifted"]),
    ],
)
def test_the_legend_says_why_a_starred_guess_scored_as_it_did(last, finder_total, notes):
    keys = [text.key.removeprefix("race-why-") for text in legend([last], finder_total)]
    assert keys == ["strength", *notes]


async def test_a_shared_first_place_is_a_draw_in_the_table_and_in_the_record(chat):
    await chat.send("anna: /race 10^9", "anna: 1", "boris: 2", "clara: 3")
    await chat.send("/wait 5", "clara: 4", "/wait 600")
    assert "place 1 of 3" in (own := await chat.send("anna: /top me")) and "won 1" not in own
    assert "won 0 of 1, drew 1" in await chat.send("anna: /stats")
