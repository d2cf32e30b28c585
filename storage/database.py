"""Opening the file, migrating it, and running transactions."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TypeVar

import aiosqlite

T = TypeVar("T")

MIGRATIONS = Path(__file__).with_name("migrations")
APPLICATION_ID = 0x55474144  # "UGAD"
BUSY_SECONDS = 2


class StorageError(Exception):
    """Nothing was stored. The message is one line, for the operator."""


class _Connection(aiosqlite.Connection):
    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """A whole function on the connection's thread: one hop, not one for each statement.

        aiosqlite has no public way to do that, so its version is pinned.
        """
        result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        return result


class Database:
    """The one writer of a file. Transactions run one at a time, off the event loop."""

    def __init__(self, connection: _Connection, lock: sqlite3.Connection) -> None:
        self._connection = connection
        self._lock = lock

    @classmethod
    async def open(cls, path: Path) -> "Database":
        path = path.expanduser()  # noqa: ASYNC240 - reads no file
        try:
            with ExitStack() as on_failure:
                lock = on_failure.enter_context(closing(_claim(path)))
                opened = _connect(path)
                on_failure.pop_all()
        except (OSError, sqlite3.Error, StorageError) as error:
            cause = getattr(error, "strerror", None) or error
            raise StorageError(f"can't open the database {path}: {cause}") from error
        connection = _Connection(lambda: opened, iter_chunk_size=64)
        await connection
        return cls(connection, lock)

    async def transaction(
        self, work: Callable[[sqlite3.Connection], T], pause_loop: float = 0
    ) -> T:
        """Runs `work` and commits. If either fails, nothing is stored.

        The event loop is paused until then, for up to `pause_loop` seconds. A busy loop would
        otherwise take the GIL at every statement, and make a large transaction slow.
        """
        finished = threading.Event()

        def atomically(db: sqlite3.Connection) -> T:
            try:
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    return work(db)
            finally:
                finished.set()

        if pause_loop:
            asyncio.get_running_loop().call_soon(finished.wait, pause_loop)
        try:
            return await self._connection.run(atomically)
        except sqlite3.Error as error:
            raise StorageError(f"can't write to the database: {error}") from error

    async def close(self) -> None:
        await self._connection.close()
        self._lock.close()


@contextmanager
def savepoint(db: sqlite3.Connection) -> Iterator[None]:
    """An exception undoes this part of the transaction, and leaves the rest."""
    db.execute("SAVEPOINT part")
    try:
        yield
    except BaseException:
        if db.in_transaction:  # a full disk has already rolled everything back
            db.execute("ROLLBACK TO part")
        raise
    finally:
        if db.in_transaction:
            db.execute("RELEASE part")


def is_storage_fault(error: BaseException) -> bool:
    """Whether the file or the disk is at fault, and not the input that was being stored."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (
        sqlite3.SQLITE_BUSY,
        sqlite3.SQLITE_CANTOPEN,
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_FULL,
        sqlite3.SQLITE_IOERR,
        sqlite3.SQLITE_NOMEM,
        sqlite3.SQLITE_READONLY,
    )


def _claim(path: Path) -> sqlite3.Connection:
    """A lock on a file beside the database, which the system frees however we die."""
    if path.is_dir():
        raise StorageError("it is a folder, and BOT_DB_PATH must name a file")
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=0.5, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StorageError("it is in use by another ugadaika") from error
        raise
    return lock


def _connect(path: Path) -> sqlite3.Connection:
    if not path.exists():
        path.touch(mode=0o600)  # it holds the secrets of live matches
    db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        pending = pending_migrations(db)  # first, so that a file we refuse stays untouched
        if db.execute("PRAGMA journal_mode = WAL").fetchone() != ("wal",):
            raise StorageError("its file system can't hold a write-ahead log; use a local disk")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA temp_store = MEMORY")  # or each savepoint writes to a file
        db.execute("PRAGMA secure_delete = ON")
        db.execute("PRAGMA journal_size_limit = 16000000")
        for version, file in pending:
            db.executescript(
                f"BEGIN IMMEDIATE; {file.read_text(encoding='utf-8')}\n;"
                f"PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {version}; COMMIT;"
            )
        db.execute("PRAGMA foreign_keys = ON")
    except BaseException:
        db.close()
        raise
    return db


def pending_migrations(db: sqlite3.Connection) -> list[tuple[int, Path]]:
    migrations = list(enumerate(sorted(MIGRATIONS.glob("*.sql")), start=1))
    (version,) = db.execute("PRAGMA user_version").fetchone()
    (owner,) = db.execute("PRAGMA application_id").fetchone()
    if owner != APPLICATION_ID and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StorageError("it belongs to another program")
    if version > len(migrations):
        raise StorageError(
            f"it is from a newer version (format {version}; this one reads up to {len(migrations)})"
        )
    return migrations[version:]
