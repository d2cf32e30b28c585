"""Whole numbers, read from tokens."""

from collections.abc import Iterator

from strategies.puzzles.errors import Unreadable
from strategies.puzzles.reading.kinds import Kind
from strategies.puzzles.reading.tokens import Token, Tokens, merged
from strategies.rules import MAX_NUMBER

POWERS = ("^", "**")

_MOST_DIGITS = len(str(MAX_NUMBER))
_UNREAD_MARKS = {Kind.SUPERSCRIPT: "superscript", Kind.FRACTION: "fraction"}  # `10⁵`, `50½`
_END = Token(Kind.MARK, "")


def numbers_in(tokens: Tokens) -> Iterator[tuple[Token, Unreadable | None]]:
    """The tokens, with one for each `-5`, `1 000`, `1,000` or `10^50`, and its value as the text.

    A number that can't be read comes with the cause. It is a fault only if it is a guess.
    """
    index = 0
    while index < len(tokens):
        start, negative = index, _is_minus(tokens, index)
        if tokens[index].kind is not Kind.DIGITS and not negative:
            yield tokens[index], None
            index += 1
            continue
        try:
            value, index = _number(tokens, index + negative)
            yield merged(tokens[start:index], Kind.DIGITS, str(-value if negative else value)), None
        except Unreadable as error:
            index += 1
            while _at(tokens, index).kind is Kind.DIGITS or glued_digits(tokens, index, *".,/^e"):
                index += 1
            yield merged(tokens[start:index], Kind.DIGITS, "0"), error


def join_numbers(tokens: Tokens) -> list[Token]:
    """As `numbers_in`, but it raises the first fault."""
    joined = []
    for token, fault in numbers_in(tokens):
        if fault:
            raise fault
        joined.append(token)
    return joined


def as_guesses(tokens: Tokens) -> list[Token]:
    """In higher/lower any number may be a guess, but not the end of a name such as `anna90`."""
    marked = list(tokens)
    for index, token in enumerate(tokens):
        in_name = _at(tokens, index - 1).kind is Kind.WORD and not token.gap
        if token.kind is Kind.DIGITS:
            marked[index] = token._replace(kind=Kind.WORD if in_name else Kind.GUESSED)
    return marked


def _at(tokens: Tokens, index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else _END


def glued_digits(tokens: Tokens, index: int, *signs: str) -> str:
    """The digits after one of `signs` at `index`, when no space comes between."""
    sign, digits = _at(tokens, index), _at(tokens, index + 1)
    glued = sign.text in signs and digits.kind is Kind.DIGITS and not sign.gap + digits.gap
    return digits.text if glued else ""


def _is_minus(tokens: Tokens, index: int) -> bool:
    sign, digits = tokens[index], _at(tokens, index + 1)
    if sign.kind is not Kind.DASH or digits.kind is not Kind.DIGITS or digits.gap:
        return False
    before = _at(tokens, index - 1)
    return bool(sign.gap) or not (before.text.isalnum() or before.kind is Kind.DASH)


def _number(tokens: Tokens, index: int) -> tuple[int, int]:
    """The number that starts at `index`, and where it ends."""
    digits, index = _grouped(tokens, index)
    if decimals := glued_digits(tokens, index, ".", ",", "/"):
        if tokens[index].text != "." or decimals.strip("0"):
            raise Unreadable("fraction")
        index += 2  # a spreadsheet's 50.0
    value = _bounded(digits)
    if exponent := glued_digits(tokens, index, *POWERS, "e"):
        base, factor = (10, value) if tokens[index].text == "e" else (value, 1)
        # Any base above 1 is past the limit well before this power.
        value, index = factor * base ** min(_bounded(exponent), 4 * _MOST_DIGITS), index + 2
    if (mark := _at(tokens, index)).kind in _UNREAD_MARKS and not mark.gap:
        raise Unreadable(_UNREAD_MARKS[mark.kind])
    if value > MAX_NUMBER:
        raise Unreadable("number-size")
    return value, index


def _grouped(tokens: Tokens, index: int) -> tuple[str, int]:
    groups = [tokens[index].text]
    marks: set[str] = set()
    index += 1
    while len(groups[0]) <= 3 and not groups[0].startswith("0"):
        token = _at(tokens, index)
        spaced = token.kind is Kind.DIGITS and len(token.gap) == 1 and token.gap not in "\t\n"
        group = token.text if spaced else glued_digits(tokens, index, ",", ".", "'", "_")
        mark = " " if spaced else token.text
        if len(group) != 3 or marks - {mark}:
            break
        groups.append(group)
        marks.add(mark)
        index += 1 if spaced else 2
    if marks == {"."} and len(groups) == 2:
        raise Unreadable("number-dot", written=".".join(groups), example="".join(groups))
    return "".join(groups), index


def _bounded(digits: str) -> int:
    digits = digits.lstrip("0") or "0"
    if len(digits) > _MOST_DIGITS:
        raise Unreadable("number-size")
    return int(digits)
