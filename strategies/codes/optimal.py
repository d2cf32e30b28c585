"""The fewest guesses on average: a stored tree where there is one, and the search elsewhere."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

from strategies.codes import stored
from strategies.codes.base import CodeBoard, CodeStrategy, unpack
from strategies.codes.greedy import Larmouth
from strategies.codes.planner import EXACT, Finding, find
from strategies.rules import CodeRules, Rules
from strategies.rules.codes import SMALL

WORK = 550_000  # for one move; see `Search`
_WORK_TO_IMPROVE = 300_000  # above `EXACT` candidates, more work buys very little


@dataclass(frozen=True)
class Optimal(CodeStrategy):
    """Its opening varies with `rng`, among guesses that are mirror images. Nothing else does."""

    name = "optimal"

    @classmethod
    def fits(cls, rules: Rules[Any, Any]) -> bool:
        return isinstance(rules, CodeRules) and rules.size <= SMALL

    def __call__(self, board: CodeBoard, rng: Random) -> str:
        plan = _think(board).plan
        guess = plan.guess if plan else Larmouth()(board, rng)
        return stored.disguise(unpack(board)[0], guess, rng) if board.blank else guess

    def is_optimal(self, board: CodeBoard) -> bool:
        return _think(board).optimal


def allowance(board: CodeBoard) -> int:
    return WORK if board.count <= EXACT else _WORK_TO_IMPROVE


@lru_cache(maxsize=256)
def _think(board: CodeBoard) -> Finding:
    if plan := stored.look_up(board):
        proven = stored.is_proven(unpack(board)[0])
        return Finding(plan, proven or board.count <= EXACT, spent=0)
    return find(board, allowance(board))
