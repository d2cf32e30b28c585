"""What a sentence says, before it is known what is being played."""

import re
from dataclasses import dataclass
from functools import lru_cache

from bot.intents.numerals import with_figures
from bot.intents.phrases import FIGURE, UNKNOWN, Piece, is_filler, is_readers, pieces_of, words_of
from bot.text.words import section, spellings

LONGEST = 200  # characters: anything longer is no request, and may be a puzzle

_ASKING = ("commands", "games", "levels", "starts", "vague")


@dataclass(frozen=True)
class Sentence:
    pieces: tuple[Piece, ...]
    words: tuple[str, ...]
    is_question: bool
    consents: bool | None  # if it is a plain yes or no

    def of(self, *sections: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.section in sections]

    def signals(self, *keys: str) -> list[Piece]:
        return [piece for piece in self.of("signals") if piece.key in keys]

    def wanted(self, section: str) -> list[str]:
        """The keys of a section that are said, and not negated."""
        keys = (piece.key for piece in self.of(section) if not self.is_negated(piece))
        return list(dict.fromkeys(keys))

    def is_negated(self, piece: Piece) -> bool:
        """By a "not" in its own clause, or by a later one that answers it: "give up? never"."""
        telling = self.of(*_ASKING) if self.is_question else self.pieces
        busy = {each.clause for each in telling if each.key not in ("not", "aside", "talk-thanks")}
        negations = self.signals("not")
        if piece.section in ("starts", "games"):  # "don't want to play" may be one phrase
            negations += [each for each in self.of("commands") if _is_unwilling(each)]
        return any(
            negation.clause == piece.clause
            or (negation.clause > piece.clause and negation.clause not in busy)
            for negation in negations
        )

    @property
    def refuses(self) -> bool:
        """Whether it asks for something not to be done."""
        return any(map(self.is_negated, self.of(*_ASKING)))

    @property
    def figures(self) -> list[str]:
        return [piece.key for piece in self.of(FIGURE)]

    @property
    def unknown(self) -> list[Piece]:
        return self.of(UNKNOWN)

    @property
    def game(self) -> str:
        """The GAME that it names, with its size and options. Empty if it names none."""
        named = self.wanted("games")
        if len(named) > 1 and "number" in named:  # "pick" alone is taken for a number
            named.remove("number")
        has_range = self._has_range(bool(named))
        if not named and (has_range or not set(self.words).isdisjoint(spellings("number"))):
            named = ["number"]
        if not named:
            return ""
        if named[0] == "number":
            return f"number {'..'.join(self.figures) if has_range else ''}".strip()
        repeats = ["repeats"] if self.signals("repeats") and named[0] == "bulls" else []
        return " ".join((named[0], *self.figures, *repeats))

    @property
    def top(self) -> str:
        """The only figure, if it ends a request: of "race to 100", but not of "a race at 5"."""
        said = [
            piece
            for piece in self.pieces
            if piece.section != "levels"
            and piece.key != "aside"
            and piece.text not in spellings("before-top")
        ]
        if len(self.figures) != 1 or len(said) < 2 or said[-1].section != FIGURE:
            return ""
        return said[-1].key if said[-2].section in _ASKING and said[-1].key.isdecimal() else ""

    def _has_range(self, names_game: bool) -> bool:
        """`1..50`, "up to 50" or "1 to 50". Beside a game's name, any two figures are one."""
        figures = self.figures
        is_written = any(not figure.lstrip("-").isdecimal() for figure in figures)
        is_pair = len(figures) == 2 and (names_game or bool(set(self.words) & set(spellings("to"))))
        return is_written or is_pair or bool(figures and self.signals("range"))

    @property
    def without_asides(self) -> str:
        """For the reader of answers, which refuses words that it doesn't know: "higherrr lol"."""
        asides = {piece.text for piece in self.signals("aside")}
        words = (re.sub(r"(\D)\1{2,}", r"\1", word) for word in self.words)
        return " ".join(word for word in words if word not in asides or is_readers(word))

    def names(self, label: str) -> bool:
        """Whether it is a button's label, with nothing but fillers around it."""
        own = {word.text for word in words_of(label)}
        rest = words_of(" ".join(word for word in self.words if word not in own))
        agrees = all(
            is_filler(word) or pieces_of([word], ("yes",))[0].key == "yes" for word in rest
        )
        return bool(own) and own <= set(self.words) and agrees and not self.is_question


def _is_unwilling(piece: Piece) -> bool:
    return piece.key == "/stop ask" and not set(piece.text.split()).isdisjoint(
        section("signals")["not"]
    )


@lru_cache(maxsize=256)
def read_sentence(text: str) -> Sentence:
    words = words_of(text) if len(text) <= LONGEST else []
    answers = pieces_of(words, ("yes", "no", "aside"))
    said = {piece.key if piece.section == "signals" else UNKNOWN for piece in answers} - {"aside"}
    is_answer = said and UNKNOWN not in said and "?" not in text
    consents = said == {"yes"} if is_answer else None
    pieces = with_figures(pieces_of(words))
    return Sentence(tuple(pieces), tuple(word.text for word in words), "?" in text, consents)
