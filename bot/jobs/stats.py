"""The chart of a player's record."""

from dataclasses import dataclass, replace

from bot.jobs.base import ReplyJob
from bot.notices import Notice, Text
from bot.text.language import Language
from strategies.charts import style


@dataclass(frozen=True)
class RecordChart(ReplyJob):
    caption: Notice
    finds: tuple[tuple[int, float], ...]  # the guesses that each took, and perfect play's mean
    language: str

    def run(self) -> tuple[Notice]:
        title, x, y, you, perfect = (
            Language.of(self.language).plain(Text(f"stats-chart-{label}"))
            for label in ("title", "x", "y", "you", "perfect")
        )
        fig, axes = style.chart(title, x, y)
        guesses, pars = zip(*self.finds, strict=True)
        places = range(1, len(self.finds) + 1)
        axes.bar(places, guesses, width=0.7, color=style.BLUE, label=you)
        edges = [place - 0.5 for place in range(1, len(self.finds) + 2)]
        axes.stairs(pars, edges, baseline=None, color=style.ORANGE, linewidth=3, label=perfect)
        axes.set_xlim(0.4, max(len(self.finds), 5) + 0.6)
        if max(guesses) > 40:  # one match on a huge range would flatten the rest
            axes.set_yscale("log")
            axes.set_ylim(bottom=0.7)
            axes.yaxis.set_major_formatter("{x:g}")
        else:
            axes.locator_params(axis="y", integer=True)
        style.legend(fig)
        return (replace(self.caption, photo=style.png(fig)),)
