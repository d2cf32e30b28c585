"""How guesses split a set of codes, many at a time and with no table of all the answers.

An answer is one number, bulls × (length + 1) + cows. It is a sum of terms that each depend on one
symbol of one code, so a row of answers is the sum of a few precomputed rows: the planes.
"""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from strategies.greedy import Sizes
from strategies.rules import CodeRules
from strategies.rules.alphabet import SYMBOLS
from strategies.rules.codes import Places

Table = NDArray[np.unsignedinteger[Any]]  # answers: a row for each secret, a column for each guess

_RISING = np.arange(len(SYMBOLS), dtype=np.uint8)[:, None]
_COLUMNS = 8192  # with `_CELLS`, sizes a block of work to stay in the processor's cache
_CELLS = 1 << 16


@lru_cache(maxsize=64)
def answer_numbers(rules: CodeRules) -> Table:
    """`rules.answers` as numbers, which are bytes up to 15 places. The win is the last."""
    numbers = [bulls * (rules.length + 1) + cows for bulls, cows in rules.answers]
    return np.array(numbers, dtype=np.min_scalar_type(numbers[-1]))


def answer_table(rules: CodeRules, secrets: Places, guesses: Places) -> Table:
    return _add(_planes(rules, guesses), _terms(rules, secrets))


def part_sizes(rules: CodeRules, secrets: Places, guesses: Places) -> Sizes:
    """How many of `secrets` give each answer (a row) to each of `guesses` (a column)."""
    answers = answer_numbers(rules)
    sizes = np.zeros((len(answers), guesses.shape[1]), np.min_scalar_type(secrets.shape[1]))
    if secrets.shape[1] > 8 * guesses.shape[1]:  # scoring is symmetric, and long rows are faster
        for start in range(0, secrets.shape[1], _COLUMNS):
            table = answer_table(rules, guesses, secrets[:, start : start + _COLUMNS])
            counts = [np.bincount(row, minlength=answers[-1] + 1) for row in table]
            sizes += np.array(counts, dtype=sizes.dtype).T[answers]
        return sizes
    terms = _terms(rules, secrets)
    for start in range(0, guesses.shape[1], _COLUMNS):
        planes = _planes(rules, guesses[:, start : start + _COLUMNS])
        for first in range(0, secrets.shape[1], 64):
            table = _add(planes, terms[:, first : first + 64])
            sizes[:, start : start + _COLUMNS] += tally(table, answers)
    return sizes


def tally(table: Table, answers: Table) -> Sizes:
    """How often each of `answers` occurs in each column."""
    step = min(255, max(1, _CELLS // table.shape[1]))  # 255 ones still add up within a byte
    sizes = np.zeros((len(answers), table.shape[1]), np.min_scalar_type(len(table)))
    for start in range(0, len(table), step):
        block = table[start : start + step]
        matches = (block.ravel() == answers[:, None]).reshape(-1, *block.shape)  # flat is faster
        sizes += np.add.reduce(matches.view(np.uint8), axis=1, dtype=np.uint8)
    return sizes


def _planes(rules: CodeRules, codes: Places) -> Table:
    """A row for each "symbol s in place p", and then for each "more than k of symbol s"."""
    number = answer_numbers(rules).dtype.type
    placed: Table = (codes[:, None] == _RISING[: len(rules.symbols)]).view(np.uint8)
    if rules.bulls_only:
        return (placed * number(rules.length + 1)).reshape(-1, codes.shape[1])
    held = np.add.reduce(placed, axis=0, dtype=np.uint8)
    more = held > _RISING[: rules.length if rules.repeats else 1, None]
    planes = np.concatenate([placed * number(rules.length), more.view(np.uint8)])
    return planes.reshape(-1, codes.shape[1])


def _terms(rules: CodeRules, codes: Places) -> NDArray[Any]:
    """For each code (a column), the planes that add up to its answers."""
    count = np.uint16(len(rules.symbols))
    placed = codes + count * _RISING[: rules.length]
    if rules.bulls_only:
        return placed
    more = codes + count * rules.length
    if rules.repeats:
        for place in range(rules.length - 1):
            more[place + 1 :] += (codes[place + 1 :] == codes[place]) * count
    return np.concatenate([placed, more])


def _add(planes: Table, terms: NDArray[Any]) -> Table:
    table: Table = planes.take(terms[0], axis=0)
    for term in terms[1:]:
        table += planes.take(term, axis=0)
    return table
