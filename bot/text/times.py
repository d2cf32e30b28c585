"""Lengths of time and months, as people say them."""

from functools import cache

from babel.dates import get_month_names

from bot.notices import Inline, Joined, Text
from bot.text.language import LANGUAGES


def duration(seconds: float) -> Inline:
    """45 s, 1 min 30 s, 2 min. A wait that is all but over is still a second."""
    minutes, rest = divmod(max(1, round(seconds)), 60)
    parts = (("minutes", minutes), ("seconds", rest))
    return Joined(tuple(Text(unit, count=count) for unit, count in parts if count))


def month_named(word: str) -> int | None:
    """In any of our languages: `december`, `dec`, `декабрь`, `декабря`."""
    return _months().get(word.casefold())


@cache
def _months() -> dict[str, int]:
    return {
        name.casefold().rstrip("."): number
        for language in LANGUAGES
        for width in ("wide", "abbreviated")
        for context in ("format", "stand-alone")
        for number, name in get_month_names(width, context, language).items()
    }
