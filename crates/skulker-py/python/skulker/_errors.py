"""What goes wrong, and what is worth a warning."""


class Error(ValueError):
    """Bad input, or a file that cannot be read or written. It reads as the command's error does.

    Attributes:
        cause: What is wrong.
        fix: A way to put it right.
        file: The file at fault, if one is.
        line, column: Where in that file, from 1, if that is known.
    """

    __module__ = "skulker"

    def __init__(
        self,
        message: str,
        cause: str = "",
        fix: str = "",
        file: str | None = None,
        line: int | None = None,
        column: int | None = None,
    ) -> None:
        super().__init__(message)
        self.cause, self.fix, self.file, self.line, self.column = cause, fix, file, line, column


class ImportNote(UserWarning):
    """Something in another editor's file was left out or assumed, which bears on answers about the level."""

    __module__ = "skulker"
