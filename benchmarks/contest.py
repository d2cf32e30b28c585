"""A contest of 200 players against the local server's flood limits, with a `kill -9` in the middle.

python benchmarks/contest.py
"""

import asyncio
import re
import time
from collections import Counter, defaultdict
from random import Random
from tempfile import TemporaryDirectory

from harness import PATIENCE, codes, percentile, run

from tests.botapi import BotApi, BotProcess

PLAYERS, ROUNDS = 200, 3
DELAY = 0.05  # of each call to the server
THINK = (1, 3)  # seconds before each guess
KEY_SECONDS = 0.2
KILL_AFTER = 8 * PLAYERS  # guesses, of about 16 each
START_SECONDS = 1.1  # the imports of a real start, which a forked bot skips
TARGET = 2
FEAT = rf"{ROUNDS} (?:of|из) {ROUNDS}\D+(\d+) (?:guess|ход)"


class Entrant:
    """Plays codes that fit all its answers. Every fourth uses the keypad."""

    def __init__(self, api, number, answers):
        self.user = api.user(f"Player{number}", language=("en", "ru")[number % 2])
        self.guesses = 0
        self.arrived = asyncio.Event()
        self._taps = number % 4 == 0
        self._rng, self._answers, self._read = Random(number), answers, 0

    async def join(self, lobby):
        """Nobody has opened the bot's private chat before."""
        await asyncio.sleep(self._rng.uniform(0, 5))
        tap = self.user.tap(lobby, "Join")
        await tap.answered()
        self.user.follow(tap.url)
        await self.read("")

    async def play(self):
        for number in range(1, ROUNDS + 1):
            # One who types needn't wait for the keypad, which comes in a second message.
            opening = f"(round|раунд) {number} "
            board = await self.read(f"(?s){opening}.*▸" if self._taps else opening)
            solver = codes(self._rng)
            next(solver)
            guess = next(solver)
            while True:
                await asyncio.sleep(self._rng.uniform(*THINK))
                await self._send(guess, board)
                sent = time.perf_counter()
                board = await self.read(rf"(?s){opening}.*{guess}  \d🐂")
                self._answers.append((sent, time.perf_counter()))
                self.guesses += 1
                if "🎉" in board.text:
                    break
                guess = solver.send(re.search(rf"{guess}  (.*)", board.text)[1])

    async def read(self, pattern):
        async with asyncio.timeout(PATIENCE):
            while True:
                for message in self.user.sent[self._read :]:
                    self._read += 1
                    if re.search(pattern, message.text):
                        return message
                self.arrived.clear()
                await self.arrived.wait()

    async def _send(self, guess, board):
        if not self._taps:
            self.user.say(guess)
            return
        for key in guess:
            self.user.tap(board, key)
            await asyncio.sleep(KEY_SECONDS)
        self.user.tap(board, "⏎")


async def contest(report):
    with TemporaryDirectory(prefix="ugadaika-") as folder:
        async with BotApi(delay=DELAY) as api, BotProcess(api, folder) as bot:
            answers = []
            entrants = [Entrant(api, number, answers) for number in range(PLAYERS)]
            events = defaultdict(asyncio.Event, {each.user.id: each.arrived for each in entrants})
            api.on_message = lambda sent: events[sent.chat.id].set()
            organiser = api.user("Organiser")
            group = api.group(organiser, *(each.user for each in entrants))
            await bot.start()
            group.add_bot()
            lobby = await organiser.ask(f"/contest@{api.username} bulls", group, expect="start in")
            organiser.tap(lobby, "Leave")
            await asyncio.gather(*(each.join(lobby) for each in entrants))
            await bot.settled()
            api.clock.skip(120)  # so the first boards are no replies, and fall under the bulk limit
            begun = api.clock.now()
            *_, outage = await asyncio.gather(
                *(each.play() for each in entrants), restart(bot, answers)
            )
            await group.expect("contest is over")
            await bot.settled()
            report_answers(report, answers, outage)
            firsts = [next(x.at for x in each.user.sent if x.at >= begun) for each in entrants]
            report.line("The last player's first message, after", f"{max(firsts) - begun:.1f} s")
            report_messages(report, api, group, begun)
            report_results(report, bot, entrants)


async def restart(bot, answers):
    """Returns when the bot was killed, and when it was polling again."""
    while len(answers) < KILL_AFTER:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    killed = time.perf_counter()
    await bot.kill()
    await asyncio.sleep(START_SECONDS)
    await bot.start()
    return killed, time.perf_counter()


def report_answers(report, answers, outage):
    killed, back = outage
    report.line("The restart took", f"{back - killed:.2f} s")
    waits = {False: [], True: []}
    for sent, answered in answers:
        waits[sent < back and answered > killed].append(answered - sent)
    slowest = max(waits[False])
    report.line("Guesses", spread(waits[False]), f"within {TARGET} s", slowest <= TARGET)
    report.line("Guesses that met the restart", spread(waits[True]))
    last = max(answered for sent, answered in answers if sent < back) - back
    report.line("The last of those, after the bot was back", f"{last:.2f} s")


def spread(waits):
    times = (percentile(waits, percent) for percent in (50, 99, 100))
    return "{}: median {:.2f} s, p99 {:.2f} s, slowest {:.2f} s".format(len(waits), *times)


def report_messages(report, api, group, begun):
    refused = Counter(error.status for _, error in api.refused)
    report.line("Calls refused with 429", refused[429], "none", not refused[429])
    times = [sent.at for sent in group.sent]
    busiest = max(sum(start <= at < start + 60 for at in times) for start in times)
    report.line("The group's messages in its busiest minute", busiest, "at most 20", busiest <= 20)
    new = len({sent.id for sent in group.sent if sent.at >= begun and not sent.is_edit})
    report.line("Its new messages after the lobby", new, "a table and a podium", new == 2)


def report_results(report, bot, entrants):
    """Each player's own count of guesses, against the result that they were sent."""
    told = (re.search(FEAT, each.user.sent[-1].text) for each in entrants)
    right = sum(
        bool(x) and int(x[1]) == each.guesses for x, each in zip(told, entrants, strict=True)
    )
    report.line("Results with every guess counted once", right, PLAYERS, right == PLAYERS)
    [(rated,)] = bot.query("SELECT count(*) FROM ratings")
    report.line("Players rated", rated, PLAYERS, rated == PLAYERS)
    sizes = dict(bot.query("SELECT mode, max(length(state)) FROM matches GROUP BY mode"))
    report.line("Bytes of state", f"{sizes['contest']} for the table, {sizes['round']} for a board")


if __name__ == "__main__":
    run(contest)
