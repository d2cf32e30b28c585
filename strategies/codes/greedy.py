"""The strategies that look one move ahead. They differ only in how they score a split."""

from dataclasses import dataclass
from math import isqrt, log, log2
from random import Random
from typing import ClassVar

import numpy as np

from strategies import greedy
from strategies.codes.base import CodeBoard, CodeStrategy, unpack
from strategies.codes.partition import part_sizes
from strategies.codes.symmetry import distinct_guesses, values
from strategies.rules import CodeRules, CodeSet
from strategies.rules.codes import Places

WORK = 30_000_000  # pairs of a guess and a secret: enough for any position of 5,040 codes
_SCORING_COST = 150  # to prepare and score one guess costs as much as this many pairs
_GOLDEN = (5**0.5 - 1) / 2


@dataclass(frozen=True)
class Greedy(CodeStrategy):
    """Scores every guess against every candidate, or a sample where that exceeds `work`."""

    closes_plainly = True
    scoring: ClassVar["staticmethod[[greedy.Sizes, greedy.Mask], greedy.Scores]"]
    work: int = WORK

    def __post_init__(self) -> None:
        if not 10_000 <= self.work <= 100 * WORK:
            raise ValueError(f"work must be from 10000 to {100 * WORK}")

    def __call__(self, board: CodeBoard, rng: Random) -> str:
        if sure := _telling_candidate(board):
            return sure
        guesses, sizes, possible = survey(board, self.work)
        return guesses[greedy.choose(self.scoring, sizes, possible)]


class Maximin(Greedy):
    """Knuth's rule: the smallest largest part."""

    name = "maximin"
    scoring = staticmethod(greedy.maximin)


class Parts(Greedy):
    """The most different answers."""

    name = "parts"
    scoring = staticmethod(greedy.parts)


class Expected(Greedy):
    """The fewest candidates left on average."""

    name = "expected"
    scoring = staticmethod(greedy.expected)


class Entropy(Greedy):
    """The most information."""

    name = "entropy"
    scoring = staticmethod(greedy.entropy)


class Larmouth(Greedy):
    """The most information, with a bonus for a guess that may win at once."""

    name = "larmouth"
    scoring = staticmethod(greedy.larmouth)


def most_bits(board: CodeBoard) -> float:
    """The most information that a guess can be expected to yield. Sampled in large games."""
    if board.count <= 1:
        return 0.0
    rules, codes = unpack(board)
    guess = rules.alphabet.indices(Entropy()(board, Random(0)))[:, None]
    sizes = part_sizes(rules, codes.places, guess)
    return log2(codes.count) - float(greedy.entropy(sizes, sizes[-1] > 0)[0]) / codes.count / log(2)


def survey(board: CodeBoard, work: int = WORK) -> tuple[CodeSet, greedy.Sizes, greedy.Mask]:
    """The guesses worth a look, in order: how each splits the candidates, and which may win."""
    rules, codes = unpack(board)
    guesses = distinct_guesses(board)
    if guesses.shape[1] * (codes.count + _SCORING_COST) <= work:
        sizes = part_sizes(rules, codes.places, guesses)
        return CodeSet(guesses, rules.alphabet), sizes, sizes[-1] > 0
    secrets = _spread(codes.places, max(isqrt(work), work // guesses.shape[1] // 4))
    room = work // (secrets.shape[1] + _SCORING_COST)
    if guesses.shape[1] > room:
        some = _spread(codes.places, room // 2)
        guesses = np.hstack([some, _spread(guesses, room - some.shape[1])])
        guesses = guesses.take(np.unique(values(rules, guesses), return_index=True)[1], axis=1)
    known, asked = values(rules, codes.places), values(rules, guesses)
    possible = known.take(np.searchsorted(known, asked), mode="clip") == asked
    return CodeSet(guesses, rules.alphabet), part_sizes(rules, secrets, guesses), possible


def _telling_candidate(board: CodeBoard) -> str | None:
    """The lowest candidate that gives each candidate its own answer: no score can beat it."""
    rules, codes = unpack(board)
    if codes.count <= 2:
        return codes[0]
    if codes.count <= len(rules.answers):
        secrets = list(codes)
        return next((guess for guess in secrets if _tells_apart(rules, guess, secrets)), None)
    return None


def _tells_apart(rules: CodeRules, guess: str, secrets: list[str]) -> bool:
    answers = set()
    for secret in secrets:
        if (answer := rules.answer(guess, secret)) in answers:
            return False
        answers.add(answer)
    return True


def _spread(codes: Places, count: int) -> Places:
    """About `count` of `codes`. Golden-ratio steps need no seed, and follow no symbol's period."""
    if codes.shape[1] <= count:
        return codes
    picked = np.zeros(codes.shape[1], dtype=bool)  # many times as fast as `np.unique`
    picked[(np.arange(count) * _GOLDEN % 1 * codes.shape[1]).astype(np.intp)] = True
    return codes.compress(picked, axis=1)
