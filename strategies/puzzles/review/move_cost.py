"""The bot's move in a position, and how far another guess falls short of it."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Generic, NamedTuple

from strategies import codes, registry
from strategies.board import Board
from strategies.codes.figures import par_branches
from strategies.codes.ideal import ideal_total
from strategies.codes.planner import EXACT
from strategies.numbers.bisect import fewest_total
from strategies.outcomes import bits, outcomes
from strategies.rules import CodeRules, Rules
from strategies.rules.base import A, G

SEED = 0  # the same match always gets the same review
ROUNDING = 1e-9
ESTIMATE_ERROR = 0.03  # of a guess: a smaller gap between two estimates may be only their error


class AfterAnswer(NamedTuple):
    chance: float
    left: float  # guesses still needed after this answer


def bot_move(board: Board[G, A]) -> G:
    return registry.create(registry.best(board.rules), board.rules)(board, Random(SEED))


def after_answers(board: Board[G, A], guess: G) -> dict[A, AfterAnswer]:
    """For each answer that `guess` can get, its chance and the guesses that it leaves to make."""
    rules = board.rules
    return {
        answer: AfterAnswer(
            count / board.count, 0 if answer == rules.win else _needed(rules, count)
        )
        for answer, count in outcomes(board, guess).items()
    }


def _needed(rules: Rules[Any, Any], count: int) -> float:
    """Guesses to find one of `count` secrets: exact for numbers, a smooth estimate for codes."""
    if count <= 2 or not isinstance(rules, CodeRules):
        return fewest_total(count) / count
    return ideal_total(count, par_branches(rules)) / count


@dataclass(frozen=True)
class MoveCost(Generic[G, A]):
    board: Board[G, A]
    looks_ahead: bool  # whether to play a code's position out, which takes time

    @cached_property
    def best(self) -> G:
        return bot_move(self.board)

    @cached_property
    def most_bits(self) -> float:
        board: Board[Any, Any] = self.board
        most = codes.most_bits(board) if isinstance(board.rules, CodeRules) else 0.0
        return max(most, bits(board, self.best))

    def would_open_with(self, guess: G) -> bool:
        """Openings that differ only in the names of their symbols are one opening."""
        board = self.board
        return board.blank and outcomes(board, guess) == outcomes(board, self.best)

    def loss(self, guess: G) -> float:
        """The guesses that `guess` costs on average, beyond what the bot's move does."""
        if guess == self.best or self.would_open_with(guess):
            return 0.0
        if self.board.rules.win not in (parts := outcomes(self.board, guess)) and len(parts) == 1:
            return 1.0  # the answer was known, so the position stays as it was
        (mine, exact), (bots, exact_too) = self._expected(guess), self._expected(self.best)
        return (
            mine - bots
            if mine - bots > (ROUNDING if exact and exact_too else ESTIMATE_ERROR)
            else 0.0
        )

    def _expected(self, guess: G) -> tuple[float, bool]:
        """The guesses needed on average, `guess` included, and whether that is exact."""
        board: Board[Any, Any] = self.board
        is_code = isinstance(board.rules, CodeRules)
        if is_code and self.looks_ahead:
            forecast = codes.forecast(board, str(guess), Random(SEED))
            return forecast.mean, forecast.exact and board.count <= EXACT
        rest = sum(chance * left for chance, left in after_answers(board, guess).values())
        return 1 + rest, not is_code
