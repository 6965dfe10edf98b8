"""Exit codes, as shells expect them. A signal's is 128 plus its number."""

from typing import Final

DONE: Final = 0
FAILED: Final = 1
SIGNALLED: Final = 128
CLOSED_PIPE: Final = SIGNALLED + 13


class UsageError(Exception):
    """Options that do not go together. Like any mistake that argparse finds, it exits with 2."""
