"""A line of text to tokens, in one pass. Later stages see kinds, and never a language."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from strategies.puzzles.reading.kinds import Kind
from strategies.puzzles.reading.lexicon import Meaning, longest_phrase, mended
from strategies.puzzles.reading.vocabulary import section

_LETTER = r"[^\W\d_²³¹⁰-₉¼-¾⅐-⅞]"
_PIECE = re.compile(
    rf"""(?P<gap>\s*+)
    (?P<text>
        \#div/0! | n/a\b  # a spreadsheet's gaps are no 0 and no A
        | \d++ | {_LETTER}++(?:['’]{_LETTER}{{1,2}}\b)?
        | [-=]> | <-(?!\d) | [<>!=]= | <> | \*\* | \.{{2,3}} | \S
    )
    (?:(?<={_LETTER}{{3}})\((?:{_LETTER}|[/,-]){{1,4}}\))?  # an ending left open: cow(s)""",
    re.VERBOSE | re.IGNORECASE,
)
_UNSPELLABLE = {"*": Kind.STAR, "**": Kind.STAR, "|": Kind.MARK}  # in a vocabulary

Place = tuple[int, int]  # a line and a column


class Token(NamedTuple):
    kind: Kind
    text: str  # in lower case, or a value: "2" for "two", "R" for "red"
    raw: str = ""  # as it was written
    gap: str = " "  # the white space before it
    line: int = 0
    start: int = 0  # its column

    @property
    def end(self) -> int:
        return self.start + len(self.raw)

    @property
    def place(self) -> Place:
        return self.line, self.start


Tokens = Sequence[Token]


def tokens_of(text: str) -> list[Token]:
    return tokenize(visible(text))


def tokenize(text: str, line: int = 0) -> list[Token]:
    """`text` is as `visible` gives it."""
    pieces = list(_pieces(text.rstrip(), line))
    words = [mended(piece.text) for piece in pieces]
    tokens: list[Token] = []
    start = 0
    while start < len(pieces):
        piece = pieces[start]
        end, meanings = _figure_with_ending(pieces, start) or longest_phrase(words, start)
        if _is_article(pieces, start) and end == start + 1:
            meanings = [Meaning(Kind.FILLER)]
        phrase, raw = " ".join(words[start:end]), text[piece.start : pieces[end - 1].end]
        for kind, value in meanings or [Meaning(_unknown(phrase))]:
            tokens.append(Token(kind, value or phrase, raw, piece.gap, line, piece.start))
        start = end
    return tokens


def visible(text: str) -> str:
    """Without accents, skin tones, the frames of keycaps, and other marks that take no room."""
    if text.isascii():
        return text
    return "".join(filter(_takes_room, unicodedata.normalize("NFC", text)))


def plain(text: str) -> str:
    """The text as the vocabulary spells it: lower case, ASCII digits, one kind of dash."""
    return text.lower() if text.isascii() else "".join(map(_plain, visible(text)))


def latin(text: str) -> str:
    """With Latin letters in place of those that look the same."""
    return text.translate(_twins())


def without(tokens: Tokens, kinds: Collection[Kind]) -> list[Token]:
    return [token for token in tokens if token.kind not in kinds]


def only(tokens: Tokens, kinds: Collection[Kind]) -> list[Token]:
    return [token for token in tokens if token.kind in kinds]


def has(tokens: Tokens, kinds: Collection[Kind]) -> bool:
    for token in tokens:  # noqa: SIM110 - the reader's hottest loop, and `any` doubles its time
        if token.kind in kinds:
            return True
    return False


def kind_at(tokens: Tokens, index: int) -> Kind | None:
    return tokens[index].kind if 0 <= index < len(tokens) else None


def written(tokens: Tokens) -> str:
    """The text that `tokens` came from."""
    pieces = {(token.line, token.start): token.gap + token.raw for token in tokens}
    return "".join(pieces.values()).strip()


def merged(tokens: Tokens, kind: Kind, text: str = "") -> Token:
    """One token in place of several."""
    return tokens[0]._replace(kind=kind, text=text, raw=written(tokens))


@lru_cache(maxsize=4096)
def _takes_room(char: str) -> bool:
    return unicodedata.category(char) not in ("Cf", "Me", "Mn") and not "🏻" <= char <= "🏿"


@lru_cache(maxsize=4096)
def _plain(char: str) -> str:
    """NFKC would do most of this, but it makes a 2 of `²`."""
    category = unicodedata.category(char)
    if category == "Nd":
        return str(unicodedata.decimal(char))
    if category == "Pd" or char in "−➖":
        return "-"
    if "！" <= char <= "～":
        char = unicodedata.normalize("NFKC", char)
    return {"ё": "е", "’": "'", "🔟": "10", "➕": "+"}.get(char.lower(), char.lower())


@cache
def _twins() -> dict[int, str]:
    return {ord(twin): letter for letter, twins in section("twins").items() for twin in twins}


def _pieces(text: str, line: int) -> Iterator[Token]:
    for found in _PIECE.finditer(text):
        gap, start = found["gap"], found.start("text")
        for raw in _camel_case_words(found["text"]):
            word = plain(raw)
            neighbours = text[max(start - 1, 0) : start + 2]
            if len(word) == 1 and latin(word) in "abc" and any(map(str.isdigit, neighbours)):
                word = latin(word)  # `1В2С`
            yield Token(Kind.WORD, word, raw, gap, line, start)
            gap, start = "", start + len(raw)


def _camel_case_words(word: str) -> list[str]:
    if len(word) < 5 or word[1:].islower() or not word.isalpha():
        return [word]
    cuts = [at for at in range(2, len(word)) if word[at - 1].islower() and word[at].isupper()]
    return [word[start:end] for start, end in zip([0, *cuts], [*cuts, len(word)], strict=True)]


def _figure_with_ending(pieces: list[Token], start: int) -> tuple[int, list[Meaning]] | None:
    """`1st` and `1-я` are ordinals, and `4-х` is 4."""
    figure = pieces[start].text
    if not figure.isdecimal() or len(figure) > 2:
        return None
    ending = ""
    for end, piece in enumerate(pieces[start + 1 : start + 3], start + 2):
        ending = (ending + piece.gap + piece.text).removeprefix("-")
        if ending in section("forms")["ordinal_endings"]:
            return end, [Meaning(Kind.ORDINAL, figure)]
        if ending in section("forms")["count_endings"]:
            return end, [Meaning(Kind.COUNT, figure)]
    return None


def _is_article(pieces: list[Token], index: int) -> bool:
    """As in "a bull" and "a 4-digit code", but not in `1 a 2 b`."""
    if pieces[index].text not in section("forms")["article"] or index + 1 == len(pieces):
        return False
    following = pieces[index + 1]
    after_word = index > 0 and pieces[index - 1].text.isalpha() and pieces[index].raw.islower()
    after_figure = index > 0 and pieces[index - 1].text.isdigit() and not pieces[index].gap
    if after_figure or not following.gap:
        return False
    return following.text[1:].isalpha() or (after_word and following.text.isdigit())


def _unknown(word: str) -> Kind:
    if word.isascii() and word.isdigit():
        return Kind.DIGITS
    form = unicodedata.decomposition(word[0])
    if form.startswith("<fraction>"):
        return Kind.FRACTION
    if form.startswith(("<super>", "<sub>")):
        return Kind.SUPERSCRIPT
    return _UNSPELLABLE.get(word, Kind.WORD if word[0].isalpha() else Kind.SYMBOL)
