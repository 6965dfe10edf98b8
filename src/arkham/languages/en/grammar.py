"""English grammar. A piece has the forms `the`, `a`, `at` and `one` (such as "an Elder Thing")."""

import re
from collections.abc import Mapping
from typing import Final

from arkham.languages.language import Form, Noun
from arkham.model.components import Component, MonsterKind, Place, Translation
from arkham.model.terms import JAIL, LOST, OUTSKIRTS, SKY

NAMES: Final[Mapping[str, Translation]] = {}

_SAME_PLURAL: Final = re.compile(r"(Byakhee|Mi-Go|Spawn|Young)$")
_NO_ARTICLE: Final = re.compile(r"'s |^Ye |^Arkham | Square$")
_OFF_THE_STREETS: Final = {
    JAIL: "the jail",
    SKY: "the sky",
    OUTSKIRTS: "the outskirts",
    LOST: "the void beyond time and space",
}
_IRREGULAR: Final[dict[str, dict[Form, str]]] = {
    "be": {"second_person": "you are", "infinitive": "be", "third_person": "is"},
}


def translation_of(piece: Component) -> Translation:
    return dict(piece.translations).get("en") or Translation(piece.name)


def noun(noun: Noun, form: str) -> str:
    """A piece in one of its forms. `a` is for a monster new to the story, unless it is a mask."""
    piece, name = noun.piece, translation_of(noun.piece).name
    if noun.copies > 1:
        return f"{noun.copies} {_plural(name)}"
    match form:
        case "":
            return name
        case "at":
            is_location = isinstance(piece, Place) and piece.kind == "location"
            return f"{'at' if is_location else 'in'} {_definite(noun, name)}"
        case "one":
            return name if name.startswith("The ") else words(name, "a")
        case "a" if isinstance(piece, MonsterKind) and "mask" not in piece.abilities:
            return _definite(noun, name) if name.startswith("The ") else words(name, "a")
        case "a" | "the":
            return _definite(noun, name)
    raise ValueError(f"English has no form {form!r}.")


def _definite(noun: Noun, name: str) -> str:
    """The name with its definite article, if it takes one."""
    piece = noun.piece
    if not isinstance(piece, Place):
        if name.startswith("The ") or isinstance(piece, MonsterKind):
            return f"the {name.removeprefix('The ')}"
        return name
    if noun.says_street and (piece.kind == "street" or piece.id == LOST):
        return name if piece.id == LOST else f"the {name} street"
    is_common = piece.kind == "location" and not _NO_ARTICLE.search(name)
    if is_common or " of " in name or name.startswith("The ") or name.endswith(" District"):
        name = f"the {name.removeprefix('The ')}"
    return _OFF_THE_STREETS.get(piece.id, name)


def _plural(name: str) -> str:
    """The plural of a monster's name, such as "Hounds of Tindalos"."""
    head, of, rest = name.removeprefix("The ").partition(" of ")
    if not _SAME_PLURAL.search(head):
        head += "es" if head.endswith(("ch", "sh", "s", "x")) else "s"
    return head + of + rest


def verb(infinitive: str, form: Form) -> str:
    if infinitive in _IRREGULAR:
        return _IRREGULAR[infinitive][form]
    return f"{infinitive}s" if form == "third_person" else infinitive


def words(text: str, form: str) -> str:
    if form != "a":
        raise ValueError(f"English has no form {form!r}.")
    return f"{'an' if text[0] in 'AEIOU' else 'a'} {text}"


def number(written: str) -> str:
    return written


def typeset(message: str) -> str:
    return message
