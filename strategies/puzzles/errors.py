"""Why a text can't be read."""

from strategies.rules import RulesError


class Unreadable(ValueError):
    """Text that is unreadable or ambiguous.

    `cause` is a stable name for callers that translate, and `details` fill that message.
    `line` counts from 1, and is None when no single line is at fault.
    """

    def __init__(self, cause: str, line: int | None = None, **details: int | str) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.details = details

    @staticmethod
    def of(error: RulesError) -> "Unreadable":
        """For rules that were read, and make no game."""
        return Unreadable("code-size" if error.cause == "code-length" else error.cause)

    def __str__(self) -> str:
        return self.cause if self.line is None else f"line {self.line}: {self.cause}"
