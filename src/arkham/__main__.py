"""`python -m arkham`."""

import sys

from arkham.cli import main

if __name__ == "__main__":
    sys.exit(main())
