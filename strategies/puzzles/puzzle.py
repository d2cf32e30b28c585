"""A puzzle as it was read: its board, and which of its rules were stated."""

from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple

from strategies.board import Board
from strategies.puzzles.errors import Unreadable
from strategies.puzzles.stated import Stated, number_rules, sorted_symbols, usual_symbols
from strategies.rules import MAX_CLUES, CodeRules, RulesError
from strategies.rules.alphabet import COLOURS

_UNSTATED = Stated()


class Skipped(NamedTuple):
    """Text that was left out and might have mattered."""

    line: int  # from 1
    text: str


@dataclass(frozen=True)
class Puzzle:
    board: Board[Any, Any]
    stated: Stated = _UNSTATED  # the other rules of the board are assumed
    ignored: tuple[int, ...] = ()  # the lines, from 1, that were taken for a title or a remark
    skipped: tuple[Skipped, ...] = ()
    pictured: bool = False  # it was read from a picture, so a digit may be wrong

    @property
    def assumed(self) -> list[str]:
        """The names of the rules that nobody stated. The guesses show length and colours."""
        known = {*self.stated.told, "length", "colours"}
        names = [rule.name for rule in fields(Stated) if hasattr(self.board.rules, rule.name)]
        return [name for name in names if name not in known]

    def under(self, change: Stated) -> "Puzzle":
        """The same clues and conditions, with some rules changed."""
        rules: Any = self.board.rules
        board = replace(self.board, rules=replace(rules, **change.told))
        return Puzzle(board, change.over(self.stated))

    def followed_by(self, more: "Puzzle") -> "Puzzle":
        """Both puzzles as one. Raises `Unreadable` if they are of different games."""
        rules, clues = self.board.rules, self.board.clues + more.board.clues
        conditions = tuple(dict.fromkeys(self.board.conditions + more.board.conditions))
        if len(clues) > MAX_CLUES:
            raise Unreadable("too-many", limit=MAX_CLUES)
        if more.frame != self.frame:
            raise Unreadable("two-games")
        stated = replace(more.stated, bulls_only=None, length=None).over(self.stated)
        try:
            if isinstance(rules, CodeRules):
                rules = _widened(rules, stated, {symbol for guess, _ in clues for symbol in guess})
            else:
                rules = number_rules(stated, clues)
            return Puzzle(Board(rules, clues, conditions), stated, more.ignored, more.skipped)
        except RulesError as error:
            raise Unreadable.of(error) from None

    @property
    def frame(self) -> Stated:
        """What its clues have shown of the rules, and a further clue is to be read under."""
        rules = self.board.rules
        if isinstance(rules, CodeRules):
            return Stated(length=rules.length, bulls_only=rules.bulls_only)
        return _UNSTATED


def _widened(rules: CodeRules, stated: Stated, seen: set[str]) -> CodeRules:
    """Symbols that were only assumed make room for a new one of their own kind."""
    if not {symbol.isdigit() for symbol in seen} <= {symbol.isdigit() for symbol in rules.symbols}:
        raise Unreadable("two-games")
    symbols = stated.symbols or rules.symbols
    if not stated.symbols and not seen <= set(symbols):
        as_colours = rules.colours and seen <= set(COLOURS)
        symbols = usual_symbols(seen, as_colours, mastermind=rules.symbols.isdigit())
    colours = rules.colours and set(symbols) <= set(COLOURS)
    told = replace(stated, symbols=sorted_symbols(symbols, colours), colours=colours).told
    return replace(rules, **{name: value for name, value in told.items() if hasattr(rules, name)})
