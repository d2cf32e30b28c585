"""`backup`: a consistent copy of the database, taken while the bot runs."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import fail
from bot.cli.run import load_settings


def backup(dest: Annotated[str, typer.Argument(help="The file to write.")]) -> None:
    """Write a consistent copy of the bot's database, even while it runs."""
    from storage.backup import copy_database
    from storage.database import StorageError

    if dest.endswith("/"):  # a `Path` would drop it, and name a file
        fail(f"can't back up to {dest}: the destination must be a file, as in {dest}monday.sqlite3")
    try:
        copy_database(load_settings().database("serve"), Path(dest))
    except StorageError as error:
        fail(str(error))
    print(f"Saved to {dest}")
