"""What the best play needs in each game."""

import json
from functools import lru_cache

from strategies.codes import stored
from strategies.codes.ideal import branching, ideal_total
from strategies.par_figure import Par
from strategies.rules import CodeRules

SAMPLES = "larmouth.json"  # for each large game, the matches played and the guesses that they took


def load_samples() -> dict[str, dict[str, int]]:
    return dict(json.loads((stored.DATA / SAMPLES).read_text(encoding="utf-8")))


@lru_cache(maxsize=64)
def par(rules: CodeRules) -> Par:
    """From the stored tree, or else from a stored sample of `larmouth`, or else a lower bound."""
    if root := stored.load(rules).get(""):
        return Par(root.total / rules.size, root.worst, exact=stored.is_proven(rules))
    if sample := load_samples().get(stored.game_name(rules)):
        return Par(sample["total"] / sample["games"], None, exact=False)
    return Par(ideal_total(rules.size, len(rules.answers) - 1) / rules.size, None, exact=False)


@lru_cache(maxsize=64)
def par_branches(rules: CodeRules) -> float:
    """Of the ideal tree that has this game's par. Estimates are made from that tree."""
    return branching(rules.size, par(rules).mean)
