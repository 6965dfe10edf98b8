"""`python -m tests.catalogues` brings each language's catalogue up to date, and compiles it.

It finds the messages in the source, keeps their translations, and lists those that have none.
"""

import ast
import io
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import arkham
from arkham.languages import language_codes
from arkham.languages.language import SOURCE_LANGUAGE

SOURCE = Path(arkham.__file__).parent
TRANSLATED = [code for code in language_codes() if code != SOURCE_LANGUAGE]


@cache
def source_messages():
    """For each (id, sense), the files that say it. The id of a count is (singular, plural)."""
    found = {}
    for path in sorted(SOURCE.rglob("*.py")):
        calls = [it for it in ast.walk(ast.parse(path.read_bytes())) if isinstance(it, ast.Call)]
        for call in sorted(calls, key=lambda it: (it.lineno, it.col_offset)):
            if key := _message_in(call):
                found.setdefault(key, {})[path.relative_to(SOURCE).as_posix()] = None
    return found


def _message_in(call):
    name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
    arguments = call.args[1:] if name == "say_count" else call.args
    texts = [it.value if isinstance(it, ast.Constant) else None for it in arguments]
    if not texts or texts[0] is None:
        return None
    if name in ("say", "ask", "Message"):
        senses = [*texts[1:], *(it.value.value for it in call.keywords if it.arg == "sense")]
        return texts[0], "".join(senses) or None
    return ((texts[0], texts[-1]), None) if name in ("say_count", "CountMessage") else None


def path_of(code, suffix):
    return SOURCE / "languages" / code / f"messages{suffix}"


def read(code):
    """The catalogue as it is written, or an empty one for a new language."""
    if not path_of(code, ".po").exists():
        return Catalog(code, project="arkham", version="", header_comment="", fuzzy=False)
    return read_po(io.BytesIO(path_of(code, ".po").read_bytes()), abort_invalid=True)


def updated(catalogue):
    """With the messages that the source has now, in its order."""
    translations = {(it.id, it.context): it for it in catalogue if it.id}
    for id, sense in translations:
        catalogue.delete(id, sense)
    for (id, sense), files in source_messages().items():
        known = translations.get((id, sense))
        message = catalogue.add(
            id,
            known and known.string,
            locations=[(file, None) for file in files],
            user_comments=known.user_comments if known else (),
            context=sense,
        )
        message.flags.clear()  # gettext's own tools do not know our placeholders
    return catalogue


def untranslated(catalogue):
    return [it for it in catalogue if it.id and not (it.string and all(it.string))]


def written(catalogue):
    text = io.BytesIO()
    write_po(text, catalogue, width=0, include_lineno=False)
    return text.getvalue()


def compiled(catalogue):
    binary = io.BytesIO()
    write_mo(binary, catalogue)
    return binary.getvalue()


def save(code, catalogue):
    path_of(code, ".po").write_bytes(written(catalogue))
    path_of(code, ".mo").write_bytes(compiled(catalogue))


if __name__ == "__main__":
    for code in TRANSLATED:
        save(code, catalogue := updated(read(code)))
        for message in untranslated(catalogue):
            print(f"{code}: {message.locations[0][0]}: {message.id!r}")
