"""Conflicts and repairs in higher/lower."""

from dataclasses import replace
from itertools import combinations
from typing import Any

from strategies.board import Board
from strategies.conditions import Extreme
from strategies.outcomes import outcomes
from strategies.puzzles.repair.diagnosis import Drop, Examination, Repair

_ALL_TRIED = 3  # every set of up to this many requirements is tried


def examine(board: Board[Any, Any]) -> Examination:
    conflict, smallest = _conflict(board)
    clues = len(board.clues)
    fixes: list[Repair | Drop] = []
    for number in conflict:
        others = _only(board, [n for n in range(clues + len(board.conditions)) if n != number])
        if number < clues:
            counts = outcomes(others, board.clues[number].guess)
            fixes += (Repair(number, answer, left) for answer, left in counts.items())
        elif others.count:
            fixes.append(Drop(number - clues, others.count))
    return Examination(conflict, smallest, fixes)


def _conflict(board: Board[Any, Any]) -> tuple[list[int], bool]:
    clues = range(len(board.clues))
    spans: list[Any] = [board.rules.candidates([clue]) for clue in board.clues]
    if outside := [clue for clue in clues if not spans[clue].count]:
        return outside[:1], True
    # Of the clues, only the highest floor and the lowest ceiling can matter.
    floor = sorted(clues, key=lambda clue: -spans[clue].low)[:1]
    ceiling = sorted(clues, key=lambda clue: spans[clue].high)[:1]
    conditions = range(len(clues), len(clues) + len(board.conditions))
    suspects = sorted({*floor, *ceiling, *conditions})
    for size in range(1, _ALL_TRIED + 1):
        for chosen in map(list, combinations(suspects, size)):
            if not _only(board, chosen).count:
                return chosen, True
    for suspect in suspects:
        rest = [number for number in suspects if number != suspect]
        suspects = suspects if _only(board, rest).count else rest
    return suspects, len(suspects) == _ALL_TRIED + 1


def _only(board: Board[Any, Any], requirements: list[int]) -> Board[Any, Any]:
    """The board with just these requirements, and without "the largest", which rules none out."""
    clues = len(board.clues)
    conditions = [board.conditions[number - clues] for number in requirements if number >= clues]
    return replace(
        board,
        clues=tuple(board.clues[number] for number in requirements if number < clues),
        conditions=tuple(each for each in conditions if not isinstance(each, Extreme)),
    )
