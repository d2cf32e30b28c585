"""`ugadaika backup`, and the restore that docs/operating.md describes."""

import asyncio
import os
import re
import resource
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from storage.database import Database
from tests.botapi import BotApi, BotProcess
from tests.chat import open_chat
from tests.process.players import Climber

ROOT = Path(__file__).parents[2]


@pytest.fixture
async def source(tmp_path, monkeypatch):
    """An open database, whose one row is still in its write-ahead log."""
    path = tmp_path / "bot.sqlite3"
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BOT_DB_PATH", str(path))
    db = await Database.open(path)
    await db.transaction(lambda sql: sql.execute("INSERT INTO picks VALUES ('10', '7', 1)"))
    yield path
    await db.close()


def backup(dest):
    return CliRunner().invoke(app, ["backup", str(dest)])


def backup_process(source, dest, **options):
    command = [sys.executable, "-m", "bot", "backup", str(dest)]
    env = os.environ | {"BOT_DB_PATH": str(source), "PYTHONPATH": str(ROOT)}
    return subprocess.run(
        command, cwd=source.parent, env=env, capture_output=True, text=True, **options
    )


def restore_as_documented(folder, copy, database):
    page = (ROOT / "docs/operating.md").read_text(encoding="utf-8")
    steps = re.search(r"### Restore\n.*?```sh\n(.*?)```", page, re.DOTALL)[1]
    env = os.environ | {"backup": str(copy), "db": str(database)}
    subprocess.run(["sh", "-ec", steps], cwd=folder, env=env, check=True)


def query(path, statement):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(statement).fetchall()


def failure(result):
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line


async def test_a_backup_taken_during_play_is_restored_after_a_crash_and_plays_on(tmp_path):
    copy = tmp_path / "backups" / "monday.sqlite3"
    async with BotApi(flood_limits=False) as api, BotProcess(api, tmp_path) as bot:
        await bot.start(rate_limit=False)
        anna = await Climber.start(api)
        await anna.move()
        copying = asyncio.create_task(asyncio.to_thread(backup_process, bot.database, copy))
        while not copying.done() and len(anna.guesses) < 400:
            await anna.move()
            await asyncio.sleep(0.01)
        assert (await copying).returncode == 0
        await anna.move()  # the backup can't have this one
        await bot.settled()
        await bot.kill()
        assert (tmp_path / "bot.sqlite3-wal").stat().st_size  # stale, and must not be replayed

        assert query(copy, "PRAGMA integrity_check") == [("ok",)]
        ((updates,),) = query(copy, "SELECT count(*) FROM seen")
        assert 1 <= updates - 1 < len(anna.guesses)
        del anna.guesses[updates - 1 :]  # each update but the first was a guess
        restore_as_documented(tmp_path, copy, bot.database)
        await bot.start()
        anna.check(bot)
        await anna.move()
        await bot.settled()
        anna.check(bot)
        assert bot.query("PRAGMA integrity_check") == [("ok",)]


def test_a_backup_is_one_private_file_that_replaces_the_last(source):
    dest = source.parent / "новая папка" / "copy?.sqlite3"
    assert backup(dest).exit_code == 0
    dest.write_text("the last backup")
    assert backup(dest).stdout == f"Saved to {dest}\n"
    assert list(dest.parent.iterdir()) == [dest]
    assert dest.stat().st_mode & 0o777 == 0o600
    assert query(dest, "SELECT secret FROM picks") == [("7",)]
    assert query(dest, "PRAGMA journal_mode") == [("delete",)]


def test_a_backup_neither_waits_for_a_transaction_nor_holds_part_of_it(source):
    with closing(sqlite3.connect(source)) as writer:
        writer.execute("INSERT INTO picks VALUES ('10', '3', 1)")
        assert backup("copy").exit_code == 0
    assert query("copy", "SELECT secret FROM picks") == [("7",)]


@pytest.mark.parametrize(
    ("dest", "cause"),
    [
        ("bot.sqlite3", "own files"),
        ("folder/../bot.sqlite3-wal", "own files"),
        ("bot.sqlite3-shm", "own files"),
        ("bot.sqlite3.lock", "own files"),
        ("link", "own files"),
        ("folder", "must be a file"),
        ("new/", "must be a file"),
        ("pipe", "must be a file"),
        ("other/copy", "folder is a file"),
        ("other", "database in use"),
        ("x" * 300, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_destination_is_refused_in_one_line_and_nothing_changes(source, dest, cause):
    Path("folder").mkdir()
    Path("link").symlink_to(source)
    os.mkfifo("pipe")
    Path("other").touch()
    Path("other-wal").touch()
    before = {path: path.lstat().st_ino for path in source.parent.rglob("*")}
    assert cause in failure(backup(dest))
    assert {path: path.lstat().st_ino for path in source.parent.rglob("*")} == before


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such database"), ("", "not a database"), ("milk and eggs\n" * 9, "not a database")],
    ids=["missing", "empty", "text"],
)
def test_a_wrong_source_does_not_spoil_the_last_backup(source, monkeypatch, content, cause):
    monkeypatch.setenv("BOT_DB_PATH", "wrong")
    if content is not None:
        Path("wrong").write_text(content)
    Path("copy").write_text("the last backup")
    assert cause in failure(backup("copy"))
    assert Path("copy").read_text() == "the last backup"


def test_a_disk_that_fills_does_not_spoil_the_last_backup(source):
    dest = source.parent / "backups" / "copy"
    dest.parent.mkdir()
    dest.write_text("the last backup")
    result = backup_process(
        source, dest, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))
    )
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert list(dest.parent.iterdir()) == [dest]
    assert dest.read_text() == "the last backup"


async def test_a_damaged_page_never_replaces_a_good_copy(tmp_path, monkeypatch):
    """Each page is zeroed in turn, the last page of a long state included."""
    path, dest = tmp_path / "db", tmp_path / "copy"
    async with open_chat(path) as chat:
        await chat.send("/number 10^100", *(f"{n}{'0' * 90}" for n in range(1, 60)))
    with closing(sqlite3.connect(path)) as db:
        db.execute("VACUUM")  # so that every page is in use
    monkeypatch.setenv("BOT_DB_PATH", str(path))
    assert backup(dest).exit_code == 0
    whole, good, size = path.read_bytes(), dest.read_bytes(), 4096
    for start in range(0, len(whole), size):
        path.write_bytes(whole[:start] + bytes(size) + whole[start + size :])
        result = backup(dest)
        assert (result.exit_code, dest.read_bytes() == good) == (1, True), start // size
        assert "Saved" not in result.output
