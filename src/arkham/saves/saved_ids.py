"""The ids in a save, held against the content that it is opened with."""

from collections.abc import Collection
from typing import Any

from arkham.languages import say
from arkham.model import effects as fx
from arkham.model.components import Content
from arkham.model.effects import IdOf
from arkham.model.state import Game
from arkham.model.validation import ids_of, reference_mistakes
from arkham.model.validation.ids import id_fields
from arkham.saves import schema
from arkham.saves.fault_messages import Damage, one_of, under


def check_ids(node: Any, content: Content) -> None:
    """Raise a `Damage` if one of a value's own fields names something that is not there."""
    kind: type = type(node)
    if isinstance(node, fx.Effect | fx.Condition | fx.Measure | fx.Cost):  # as in homebrew
        for mistake in reference_mistakes(node, ids_of(content)):
            raise Damage(str(mistake))
        return
    for field, what, default in id_fields(kind):
        if (ids := getattr(node, field)) != default:
            _check_all(content, ids, what, schema.key_of(kind, field))
    if isinstance(node, Game):
        _check_all(content, node.clues, IdOf.LOCATION, "clues")
        for deck, pile in node.decks.items():
            _check_all(content, pile, IdOf.CARD, "decks", deck)
    elif isinstance(node, schema.LocationCardId):
        deck, number = node.neighborhood, node.number
        if deck not in ids_of(content).of[IdOf.ENCOUNTER_DECK]:
            _check_all(content, deck, IdOf.STREET)
        if number not in content.card_numbers(deck):
            cause = say("the {deck} deck has no card number {number}", deck=deck, number=number)
            raise Damage(cause, "number")


def _check_all(content: Content, ids: str | Collection[str], what: IdOf, *path: str) -> None:
    with under(*path):
        for name in [ids] if isinstance(ids, str) else sorted(ids):
            one_of(name, ids_of(content).of[what], what)
