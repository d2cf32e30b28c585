"""The guess to make next."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from strategies import registry
from strategies.board import Board
from strategies.codes import forecast
from strategies.outcomes import outcomes
from strategies.puzzles.search import Deadline, Found, is_listable, sample
from strategies.rules import CodeRules, NumberRules

_COMPARED = 60  # guesses compared for a long code
_SAMPLING_SECONDS = 1.0


class Advice(NamedTuple):
    guess: Any
    most_left: int | None  # candidates after the worst answer. None where they weren't all found.
    most_guesses: int | None  # to finish, this one included. None where it isn't proven.


def advise(board: Board[Any, Any], found: Found, deadline: Deadline) -> Advice:
    """For a board that some secret fits."""
    if found.count == 1 and found.exact:
        return Advice(found.secrets[0], 0, 1)
    if is_listable(board):
        return _by_the_best_strategy(board)
    assert isinstance(board.rules, CodeRules)
    if found.exact:
        guess, most_left = _best_splitter(board.rules, found.secrets)
        return Advice(guess, most_left, 2 if most_left == 1 else None)
    secrets = sample(board, _COMPARED, deadline.within(_SAMPLING_SECONDS))
    return Advice(_best_splitter(board.rules, secrets or found.secrets)[0], None, None)


def _by_the_best_strategy(board: Board[Any, Any]) -> Advice:
    rng = Random(0)  # the same puzzle gets the same advice
    guess = registry.create(registry.best(board.rules), board.rules)(board, rng)
    most_left = max(outcomes(board, guess).values())
    if isinstance(board.rules, NumberRules):
        return Advice(guess, most_left, board.count.bit_length())
    if most_left == 1:
        return Advice(guess, most_left, 2)
    ahead = forecast(board, guess, rng)
    return Advice(guess, most_left, ahead.worst if ahead.exact else None)


def _best_splitter(rules: CodeRules, secrets: Sequence[str]) -> tuple[str, int]:
    """The one of `secrets` that leaves the fewest of them on average, and the most that it may."""
    codes, guesses = rules.code_set(secrets), secrets[:: -(-len(secrets) // _COMPARED)]
    sizes = {guess: rules.score_counts(guess, codes).values() for guess in guesses}
    best = min(sizes, key=lambda guess: sum(size**2 for size in sizes[guess]))
    return best, max(sizes[best])
