"""How a guess splits the candidates, in any game."""

from math import log2
from typing import Any

from strategies.board import Board
from strategies.rules import CodeRules, CodeSet
from strategies.rules.base import A, G


def outcomes(board: Board[G, A], guess: G) -> dict[A, int]:
    """The candidates left by each answer that `guess` can get here."""
    rules, codes = board.rules, board.candidates
    counts: dict[Any, int]
    if isinstance(rules, CodeRules) and isinstance(codes, CodeSet):
        counts = rules.score_counts(str(guess), codes)  # one pass, and not one for each answer
    else:
        counts = {answer: board.after(guess, answer).count for answer in rules.answers}
    return {answer: count for answer, count in counts.items() if count}


def bits(board: Board[G, A], guess: G) -> float:
    """The information that `guess` is expected to yield."""
    shares = (count / board.count for count in outcomes(board, guess).values())
    return sum((share * log2(1 / share) for share in shares), 0.0)
