"""How games are named, and what each takes for a move."""

import pytest

from bot.games import game_of, parse_game
from bot.notices import Refusal
from bot.text.language import LANGUAGES, Language
from strategies import MASTERMIND, CodeRules, NumberRules
from strategies.codes.catalogue import GAMES
from strategies.rules import colour_rules

NO_ZERO = "123456789"


@pytest.mark.parametrize(
    ("spec", "rules"),
    [
        ("colours", CodeRules(4, "ROYGBP", repeats=True, colours=True)),
        ("Colors 5 8", CodeRules(5, "ROYGBPNK", repeats=True, colours=True)),
        ("цвета 6", colour_rules(6, 6)),
        ("bulls 1-9", CodeRules(4, NO_ZERO)),
        ("bulls repeats 1–9 5", CodeRules(5, NO_ZERO, repeats=True)),
        ("bulls 1..9 nozero", CodeRules(4, NO_ZERO)),
        ("bulls 0-9", CodeRules()),
        ("быки 3 повторы безнуля", CodeRules(3, repeats=True, leading_zero=False)),
        ("мастермайнд", MASTERMIND),
        ("число от 5 до 50", NumberRules(5, 50)),
        ("from -5 to 5", NumberRules(-5, 5)),
    ],
)
def test_a_game_is_named_in_either_language(spec, rules):
    assert parse_game(spec).rules == rules


@pytest.mark.parametrize("rules", [*GAMES.values(), MASTERMIND], ids=[*GAMES, "mastermind"])
def test_a_spec_makes_the_same_game_again(rules):
    game = game_of(rules)
    assert parse_game(game.spec) == game
    assert game.read_guess(game.example) in rules.candidates()


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        *((f"colours {counts}", "4 to 9") for counts in ("3", "7", "8 5", "4 3", "4 10", "4 6 6")),
        ("colours red", "colours 5 8"),
        ("bulls 1-6", "1-9"),
        ("bulls 1-9 0-9", "1-9"),
        ("bulls 2", "3 to 6"),
        ("bulls 12 repeats", "3 to 6"),
    ],
)
def test_a_game_out_of_bounds_is_refused(spec, cause):
    with pytest.raises(Refusal) as refusal:
        parse_game(spec)
    assert cause in Language.of("en").plain(refusal.value.reason)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("spec", ["colours", "colours 6 4", "colours 5 7", "colours 6 9"])
def test_the_ways_to_type_that_an_opening_shows_all_work(spec, language):
    game, plain = parse_game(spec), Language.of(language).plain
    shown = dict(game.how_to_guess.args)
    for way in ("words", "initials"):
        assert game.show(game.read_guess(plain(shown[way]))) == game.example


@pytest.mark.parametrize(
    ("spec", "moves", "talk"),
    [
        ("100", "50 | is it 50? | 5000", "nice | see you at 5 then"),
        ("bulls", "1234 | 123", "🔴🔴🟢🔵 | red red green blue"),
        (
            "colours",
            "🔴🔴🟢🔵 | red red green blue | rrgb | ккзс | 🔴🔴🟢 | 🔴🔴🟢⚫ | 1234",
            "ok | no | ок | ❤ | good game | I like red | 👍👍👍👍",
        ),
    ],
)
def test_a_move_is_told_from_talk(spec, moves, talk):
    game = parse_game(spec)
    assert [text for text in moves.split(" | ") if not game.looks_like_move(text)] == []
    assert [text for text in talk.split(" | ") if game.looks_like_move(text)] == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_colour_key_fits_a_narrow_phone_and_can_be_typed(code):
    game = parse_game("colours 4 9")
    for key in game.keypad.keys:
        _, name = Language.of(code).plain(game.keypad.label(key)).split()
        assert len(name) <= 7
        assert game.read_guess(f"{name} " * 4) == key * 4
