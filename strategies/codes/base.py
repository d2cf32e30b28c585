"""What the strategies for codes share."""

from typing import Any, cast

from strategies.board import Board
from strategies.rules import CodeRules, CodeSet, Rules, Score
from strategies.strategy import Strategy

CodeBoard = Board[str, Score]


class CodeStrategy(Strategy[str, Score]):
    @classmethod
    def fits(cls, rules: Rules[Any, Any]) -> bool:
        return isinstance(rules, CodeRules) and rules.listable


def unpack(board: CodeBoard) -> tuple[CodeRules, CodeSet]:
    return cast(CodeRules, board.rules), cast(CodeSet, board.candidates)


def played(board: CodeBoard) -> tuple[str, ...]:
    return tuple(clue.guess for clue in board.clues)
