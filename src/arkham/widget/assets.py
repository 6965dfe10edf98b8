"""The script and the style sheet, each joined from its small files, as anywidget wants them."""

import re
from importlib.resources import files
from typing import Final


def _joined(folder: str, suffix: str) -> str:
    found = (it for it in (files(__package__) / folder).iterdir() if it.name.endswith(suffix))
    return "\n".join(it.read_text("utf-8") for it in sorted(found, key=lambda it: it.name))


# Once joined, the modules share one scope, and so need not import one another.
SCRIPT: Final = re.sub(r"^import [^;]*;$", "", _joined("scripts", ".js"), flags=re.MULTILINE)
STYLES: Final = _joined("styles", ".css")
