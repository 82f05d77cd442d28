"""The `skulker` command."""

import signal
import sys

from ._native import command


def main() -> int:
    """Runs the command as if Python were not there."""
    # Python's handler would only take note of Ctrl-C, for when the command is over.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return command(["skulker", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
