"""The names of the pieces in the language in use."""

from typing import TypeAlias

from arkham.languages.choosing import current_language
from arkham.languages.spelling import spelled
from arkham.model.components import AncientOne, Component, Place, Sheet
from arkham.model.state import HeldCard, Investigator, Monster

Piece: TypeAlias = Component | Investigator | Monster | HeldCard


def component_of(piece: Piece) -> Component:
    match piece:
        case Investigator():
            return piece.sheet
        case Monster():
            return piece.kind
        case HeldCard():
            return piece.card
    return piece


def name_of(piece: Piece) -> str:
    """As it is printed on the piece."""
    return spelled(current_language().grammar.translation_of(component_of(piece)).name)


def ability_name_of(piece: Sheet | Place | AncientOne) -> str:
    own = piece.slumber_name if isinstance(piece, AncientOne) else piece.ability_name
    return spelled(current_language().grammar.translation_of(piece).ability or translated_name(own))


def occupation_of(sheet: Sheet) -> str:
    given = current_language().grammar.translation_of(sheet).occupation
    return given or translated_name(sheet.occupation)


def translated_name(english: str) -> str:
    """A name of the base box. Any other stays as it is."""
    known = current_language().grammar.NAMES.get(english)
    return known.name if known else english
