"""Three rules that a person can follow."""

from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from strategies import greedy
from strategies.codes.base import CodeBoard, CodeStrategy, played, unpack
from strategies.codes.greedy import survey

FEW = 10  # candidates that a person can hold in mind at once


class Structure(NamedTuple):
    """How many symbols of the secret come from each group of symbols that were tried together."""

    takes: tuple[tuple[str, int], ...]  # (a group's symbols, how many of them), without zeros
    sets: int  # the sets of symbols that it allows
    codes: int  # the candidates that have it


@dataclass(frozen=True)
class Mnemonic(CodeStrategy):
    """A candidate of the structure that allows the most, with old symbols on new places.

    Among a few candidates, a guess that gives each its own answer, if there is one.
    """

    name = "mnemonic"

    def __call__(self, board: CodeBoard, rng: Random) -> str:
        _, codes = unpack(board)
        if board.blank:
            return _varied_opening(board)
        if codes.count <= 2:
            return codes[0]
        if codes.count <= FEW:
            guesses, sizes, possible = survey(board)
            best = greedy.choose(greedy.maximin, sizes, possible)
            if sizes[:, best].max() == 1:
                return guesses[best]
        keys = _structure_keys(board)
        members = np.flatnonzero(keys == _ranked(board, keys)[0][0])
        places = codes.places.take(members, axis=1)
        reused = np.zeros(len(members), dtype=np.int32)
        for guess in played(board):
            for place, index in zip(places, codes.alphabet.indices(guess), strict=True):
                reused += place == index
        return codes[int(members[reused.argmin()])]


def structures(board: CodeBoard) -> list[Structure]:
    """The structures that some candidate has, those with the most symbol sets first."""
    groups, base = _groups(board), unpack(board)[0].length + 1
    found = []
    for key, sets, codes in _ranked(board, _structure_keys(board)):
        counts = [key // base**index % base for index in range(len(groups))]
        takes = tuple((group, count) for group, count in zip(groups, counts, strict=True) if count)
        found.append(Structure(takes, sets, codes))
    return found


def _varied_opening(board: CodeBoard) -> str:
    """The lowest code with as many different symbols as there can be."""
    rules, _ = unpack(board)
    symbols = rules.symbols
    if symbols[0] == "0" and not rules.leading_zero:
        symbols = symbols[1] + "0" + symbols[2:]
    return (symbols * rules.length)[: rules.length]


def _groups(board: CodeBoard) -> list[str]:
    """The symbols, grouped by which guesses they appeared in."""
    groups: dict[tuple[int, ...], str] = {}
    for symbol in unpack(board)[0].symbols:
        seen = tuple(guess.count(symbol) for guess in played(board))
        groups[seen] = groups.get(seen, "") + symbol
    return list(groups.values())


def _structure_keys(board: CodeBoard) -> NDArray[Any]:
    return _keys(board, _groups(board))


def _keys(board: CodeBoard, groups: list[str]) -> NDArray[Any]:
    """For each candidate, its count of symbols from each group, packed into one number."""
    rules, codes = unpack(board)
    base = rules.length + 1
    weights = np.zeros(len(rules.symbols), dtype=np.min_scalar_type(base ** len(groups)))
    for index, group in enumerate(groups):
        weights[rules.alphabet.indices(group)] = base**index
    keys = np.zeros(codes.count, dtype=weights.dtype)
    for place in codes.places:
        keys += weights[place]
    return keys


def _ranked(board: CodeBoard, keys: NDArray[Any]) -> list[tuple[int, int, int]]:
    """(key, symbol sets, candidates) for each structure, those with the most sets first."""
    symbol_sets = _keys(board, list(unpack(board)[0].symbols))
    one_for_each_set = np.unique(symbol_sets, return_index=True)[1]
    kinds, codes = np.unique(keys, return_counts=True)
    sets = np.unique(keys[one_for_each_set], return_counts=True)[1]
    rows = zip(kinds.tolist(), sets.tolist(), codes.tolist(), strict=True)
    return sorted(rows, key=lambda row: (-row[1], -row[2]))
