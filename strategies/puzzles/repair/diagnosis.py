"""What is wrong with a puzzle that no secret fits. Clues and conditions are counted from 0."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from strategies.board import Board
from strategies.rules import Clue


class Repair(NamedTuple):
    """Another answer to one clue, or another guess, after which some secret fits."""

    clue: int
    answer: Any
    left: int  # how many secrets fit after it
    exact: bool = True  # False: `left` is only a floor
    guess: Any = None  # where it is the guess that was misread

    def applied(self, board: Board[Any, Any]) -> Board[Any, Any]:
        clues = list(board.clues)
        guess = clues[self.clue].guess if self.guess is None else self.guess
        clues[self.clue] = Clue(guess, self.answer)
        return replace(board, clues=tuple(clues))


class Drop(NamedTuple):
    """One condition without which some secret fits."""

    condition: int
    left: int
    exact: bool = True

    def applied(self, board: Board[Any, Any]) -> Board[Any, Any]:
        kept = board.conditions[: self.condition] + board.conditions[self.condition + 1 :]
        return replace(board, conditions=kept)


@dataclass(frozen=True)
class Diagnosis:
    conflict: tuple[int, ...]  # clues that can't all be true together with `conditions`
    smallest: bool  # False when the search for a smaller conflict was cut short
    repairs: tuple[Repair, ...]  # every one-clue correction, the likeliest first
    conditions: tuple[int, ...] = ()  # those in the conflict
    drops: tuple[Drop, ...] = ()
    timed_out: bool = False  # then there may be more repairs and drops


class Examination(NamedTuple):
    """A diagnosis before it is put in order.

    A requirement is a clue or a condition. They are numbered as one list, with the clues first.
    """

    conflict: list[int]  # requirements
    smallest: bool
    fixes: list[Repair | Drop]
    timed_out: bool = False
