"""The rules that a puzzle states, and those that we assume where it is silent."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import Any

from strategies.puzzles.errors import Unreadable
from strategies.rules import MAX_NUMBER, Clue, CodeRules, Direction, NumberRules
from strategies.rules.alphabet import COLOURS, DIGITS, SYMBOLS

_USUAL_COUNT = 6  # of Mastermind's colours


@dataclass(frozen=True)
class Stated:
    """Rules given by flags, buttons or the text. None is for what nobody said."""

    low: int | None = None
    high: int | None = None
    length: int | None = None
    symbols: str | None = None
    repeats: bool | None = None
    leading_zero: bool | None = None
    bulls_only: bool | None = None
    colours: bool | None = None  # the letters stand for colours

    @property
    def told(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not None}

    @property
    def of_numbers(self) -> bool:
        return self.low is not None or self.high is not None

    @property
    def of_codes(self) -> bool:
        return bool(self.told.keys() - {"low", "high"})

    def over(self, other: "Stated") -> "Stated":
        """These rules, and those of `other` where these are silent."""
        return replace(other, **self.told)

    def and_also(self, other: "Stated") -> "Stated":
        if any(vars(self)[name] not in (None, value) for name, value in other.told.items()):
            raise Unreadable("two-rules")
        return other.over(self) if other.told else self


def number_rules(stated: Stated, clues: Sequence[Clue[int, Direction]]) -> NumberRules:
    """An end that nobody stated is that of 1..100, or the next power of ten that fits."""
    steps = {Direction.HIGHER: 1, Direction.LOWER: -1, Direction.CORRECT: 0}
    reached = [end for guess, answer in clues for end in (guess, guess + steps[answer])]
    reached += [end for end in (stated.low, stated.high) if end is not None]
    least, most = min(reached, default=1), max(reached, default=1)
    low = min(least, 1) if least >= 0 else -_power_of_ten(-least)
    return NumberRules(
        low if stated.low is None else stated.low,
        _power_of_ten(most) if stated.high is None else stated.high,
    )


def code_rules(stated: Stated) -> CodeRules:
    return CodeRules(**replace(stated, low=None, high=None).told)


def usual_symbols(seen: Set[str], colours: bool, mastermind: bool, count: int | None = None) -> str:
    """The symbols to assume, given those `seen` in the guesses and their `count`, if it is told."""
    letters = sorted(symbol for symbol in seen if symbol.isalpha())
    if colours:
        others = [colour for colour in COLOURS if colour not in seen]
        filled = {*seen, *others[: max((count or _USUAL_COUNT) - len(seen), 0)]}
        return sorted_symbols(filled, filled <= set(COLOURS))
    if letters:
        only_letters = len(letters) == len(seen)
        least = (count or (_USUAL_COUNT if mastermind else 2)) if only_letters else 1
        run = ascii_uppercase[: max(ascii_uppercase.index(letters[-1]) + 1, least)]
        return run if only_letters else DIGITS + run
    if not mastermind:
        return DIGITS
    start = 0 if "0" in seen or (count or 0) > 9 else 1
    return DIGITS[start : max(int(max(seen, default="0")) + 1, start + (count or _USUAL_COUNT))]


def sorted_symbols(symbols: Iterable[str], colours: bool) -> str:
    """As `CodeRules` wants them."""
    wanted = set(symbols)
    return "".join(symbol for symbol in (COLOURS if colours else SYMBOLS) if symbol in wanted)


def _power_of_ten(number: int) -> int:
    power: int = 10 ** len(str(max(number, 100) - 1))
    return min(power, MAX_NUMBER)
