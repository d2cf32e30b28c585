"""A file's bytes as text, in whichever common encoding it was saved."""

import codecs

from strategies.puzzles.errors import Unreadable
from strategies.puzzles.reading.kinds import Kind
from strategies.puzzles.reading.tokens import only, tokens_of

MAX_BYTES = 64 * 1024

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CODE_PAGES = ("cp1251", "koi8-r", "cp866", "mac-cyrillic", "cp1252", "mac-roman")
_SAMPLE = 100  # words


def decode(data: bytes) -> str:
    check_size(len(data))
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        raise Unreadable("not-text") from None
    text = text.rstrip("\x1a")  # how DOS ends a file
    if text.startswith(("%PDF", "{\\rtf")) or any(char < "\t" for char in text):
        raise Unreadable("not-text")
    return text


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Unreadable("too-big", limit=MAX_BYTES // 1024)


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data.count(0) > 2:  # UTF-16 without a mark: digits have one zero byte
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        sample = b" ".join([word[:40] for word in data.split() if not word.isascii()][:_SAMPLE])
        return min(_CODE_PAGES, key=lambda page: _strangeness(sample.decode(page, "replace")))
    return "utf-8-sig"


def _strangeness(text: str) -> int:
    """How many characters make no word that we know."""
    tokens = tokens_of(text)
    unknown = sum(len(token.text) for token in tokens if token.kind is Kind.WORD)
    return unknown + 2 * len(only(tokens, {Kind.SYMBOL}))
