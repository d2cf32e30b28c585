"""Guesses that differ only by a relabelling of symbols and places are equally good.

A side condition can tell any symbol or place from another. On a board that has one, the only
symbols taken as interchangeable are those that no candidate has.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise, permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from strategies.codes.base import CodeBoard, played, unpack
from strategies.rules import CodeRules
from strategies.rules.alphabet import SYMBOLS
from strategies.rules.codes import SMALL, Places, every_code

_MAX_RELABELLINGS = 24  # more would cost more than the guesses that they remove
_MAX_MIRRORED = 50_000  # more guesses than this will be sampled anyway
_MAX_ORDERS = 720  # every order of 6 places; a longer code has too many to try


class Relabelling(NamedTuple):
    """Place `p` of the image holds `symbols[code[places[p]]]`. `symbols` may be partial."""

    places: tuple[int, ...]
    symbols: dict[str, str]


def zero_is_special(rules: CodeRules) -> bool:
    return not rules.leading_zero and "0" in rules.symbols


def relabellings(
    rules: CodeRules,
    old: Sequence[str],
    new: Sequence[str],
    orders: Iterable[tuple[int, ...]] | None = None,
) -> Iterator[Relabelling]:
    """Those that keep the rules and turn each of `old` into the same move of `new`.

    `orders` are the only orders of places to try, where the rest are known to fail.
    """
    target = "".join(new)
    fixed = {symbol: symbol for symbol in "".join(old) + target if symbol not in rules.symbols}
    if zero_is_special(rules):
        fixed["0"] = "0"
    for places in orders or islice(permutations(range(rules.length)), _MAX_ORDERS):
        if places[0] and zero_is_special(rules):
            return
        source = [code[place] for code in old for place in places]
        pairs = {*zip(source, target, strict=True), *fixed.items()}
        symbols = dict(pairs)
        if len(pairs) == len(symbols) == len(set(symbols.values())):
            yield Relabelling(places, symbols)


def distinct_guesses(board: CodeBoard) -> Places:
    """The legal guesses, less most of those that a lower one mirrors in this position."""
    rules, codes = unpack(board)
    absent = _absent_symbols(rules, codes.places)
    if board.conditions:
        return canonical(rules, absent)
    compute = _cached_guesses if rules.size <= SMALL else _guesses
    return compute(rules, played(board), absent)


def unused_symbols(board: CodeBoard) -> str:
    """The symbols that no guess, rule or condition has told apart."""
    return "" if board.conditions else _other_than(unpack(board)[0], "".join(played(board)))


def canonical(rules: CodeRules, *groups: str) -> Places:
    """The codes that take up each group's interchangeable symbols from the lowest."""
    compute = _cached_canonical if rules.size <= SMALL else _canonical
    return compute(rules, *(group for group in groups if len(group) > 1))


def _other_than(rules: CodeRules, told: str) -> str:
    """A 0 that can't lead is like no other symbol, so it is left out too."""
    if zero_is_special(rules):
        told += "0"
    return "".join(symbol for symbol in rules.symbols if symbol not in told)


def _absent_symbols(rules: CodeRules, candidates: Places) -> str:
    """The symbols that no candidate has."""
    held = candidates.tobytes()
    return _other_than(rules, "".join(s for i, s in enumerate(rules.symbols) if i in held))


def _guesses(rules: CodeRules, earlier: tuple[str, ...], absent: str) -> Places:
    unused = _other_than(rules, "".join(earlier) + absent)
    guesses = canonical(rules, unused, absent)
    if guesses.shape[1] > _MAX_MIRRORED:
        return guesses
    orders = _orders_keeping(rules, earlier[:2])
    mirrors = list(relabellings(rules, earlier, earlier, orders))[1:]  # the first changes nothing
    indices = rules.alphabet.indices
    for places, symbols in mirrors[:: len(mirrors) // _MAX_RELABELLINGS + 1]:
        rename = indices("".join(symbols.get(symbol, symbol) for symbol in rules.symbols))
        image = _lowest(_lowest(rename[guesses[list(places)]], indices(unused)), indices(absent))
        guesses = guesses.compress(values(rules, image) >= values(rules, guesses), axis=1)
    return guesses


@lru_cache(maxsize=64)
def _orders_keeping(rules: CodeRules, opening: tuple[str, ...]) -> tuple[tuple[int, ...], ...]:
    """A later guess can only break a symmetry, and most are gone after the second."""
    return tuple(each.places for each in relabellings(rules, opening, opening))


def _canonical(rules: CodeRules, *groups: str) -> Places:
    codes = every_code(rules).places
    for group in groups:
        for low, high in reversed(list(pairwise(rules.alphabet.indices(group)))):
            seen = np.zeros(codes.shape[1], dtype=bool)
            early = np.zeros_like(seen)
            for place in codes:
                early |= (place == high) & ~seen
                seen |= place == low
            codes = codes.compress(~early, axis=1)
    return codes


_cached_guesses = lru_cache(maxsize=64)(_guesses)
_cached_canonical = lru_cache(maxsize=256)(_canonical)


def _lowest(codes: Places, group: NDArray[np.uint8]) -> Places:
    """Renames the symbols of `group` so that each code takes them up from the lowest."""
    if len(group) < 2:
        return codes
    member = np.bincount(group, minlength=len(SYMBOLS)).astype(bool)[codes]
    renamed, taken = codes.copy(), np.zeros(codes.shape[1], dtype=np.uint8)
    for place in range(len(codes)):
        fresh = member[place] & (codes[:place] != codes[place]).all(axis=0)
        np.copyto(renamed, group.take(taken, mode="clip"), where=fresh & (codes == codes[place]))
        taken += fresh
    return renamed


def values(rules: CodeRules, codes: Places) -> NDArray[np.int32]:
    """Each code as a number. Those of a listable game fit in 32 bits."""
    total: NDArray[np.int32] = codes[0].astype(np.int32)
    for place in codes[1:]:
        total = total * len(rules.symbols) + place
    return total
