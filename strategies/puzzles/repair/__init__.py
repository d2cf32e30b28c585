"""When no secret fits: what conflicts, and which one answer or condition may have been a slip."""

from typing import Any

from strategies.board import Board
from strategies.conditions import extreme_of
from strategies.puzzles.repair import fit_table, long_codes, numbers
from strategies.puzzles.repair.diagnosis import Diagnosis, Drop, Examination, Repair
from strategies.puzzles.search import Deadline
from strategies.rules import CodeRules, Score

__all__ = ["Diagnosis", "Drop", "Repair", "diagnose"]


def diagnose(board: Board[Any, Any], deadline: Deadline | None = None) -> Diagnosis:
    """What is wrong with a board that no secret fits. Only long codes need the deadline."""
    if not isinstance(board.rules, CodeRules):
        return diagnosis_of(board, numbers.examine(board))
    if board.rules.listable:
        return diagnosis_of(board, fit_table.examine(board, board.rules))
    return diagnosis_of(board, long_codes.examine(board, board.rules, deadline or Deadline()))


def diagnosis_of(board: Board[Any, Any], examination: Examination) -> Diagnosis:
    conflict, smallest, fixes, timed_out = examination
    if extreme_of(board.conditions):  # however many fit, it picks one
        fixes = [fix._replace(left=1, exact=True) for fix in fixes]
    repairs = sorted(fix for fix in fixes if isinstance(fix, Repair))
    repairs.sort(key=lambda repair: (_unlikeliness(board, repair), -repair.left))
    clues = len(board.clues)
    return Diagnosis(
        conflict=tuple(sorted(number for number in conflict if number < clues)),
        smallest=smallest,
        repairs=tuple(repairs),
        conditions=tuple(sorted(number - clues for number in conflict if number >= clues)),
        drops=tuple(sorted(fix for fix in fixes if isinstance(fix, Drop))),
        timed_out=timed_out,
    )


def _unlikeliness(board: Board[Any, Any], repair: Repair) -> int:
    """People swap the counts, miss one digit, or take a cow for a bull. Nobody misses a win."""
    told, true = board.clues[repair.clue].answer, repair.answer
    if true == board.rules.win:
        return 100
    if not isinstance(true, Score) or true == told[::-1]:
        return 0
    bulls, cows = true.bulls - told.bulls, true.cows - told.cows
    return int(max(abs(bulls), abs(cows), abs(bulls + cows)))
