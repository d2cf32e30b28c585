"""Those whom a group's admins have taken off its tables."""

from sqlite3 import Connection


def add(db: Connection, chat_id: int, user_id: int) -> None:
    db.execute("INSERT OR IGNORE INTO exclusions VALUES (?, ?)", (chat_id, user_id))


def remove(db: Connection, chat_id: int, user_id: int) -> None:
    db.execute("DELETE FROM exclusions WHERE chat_id = ? AND user_id = ?", (chat_id, user_id))


def of_chat(db: Connection, chat_id: int) -> dict[int, str | None]:
    """Their names, by id."""
    query = "SELECT user_id, name FROM exclusions LEFT JOIN players ON id = user_id"
    return dict(db.execute(f"{query} WHERE chat_id = ?", (chat_id,)))


def groups_of(db: Connection, user_id: int) -> list[str]:
    """The tokens of the groups that have excluded this person."""
    query = "SELECT token FROM exclusions JOIN chats ON id = chat_id WHERE user_id = ?"
    return [token for (token,) in db.execute(query, (user_id,))]
