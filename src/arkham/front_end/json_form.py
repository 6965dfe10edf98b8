"""A `View` as dicts, lists and scalars. Every key is public, and is kept for good."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, Final

import attrs

from arkham.languages import name_of, occupation_of
from arkham.model.components import AncientOne, Content, HouseRule, Mythos, Place, Sheet
from arkham.model.state import Gate, HeldCard, Investigator, Monster
from arkham.model.terms import Phase
from arkham.text.descriptions import description

# The fields that are written for each kind of piece. Any other value is written whole.
_FIELDS: Final[dict[type, str]] = {
    Investigator: """
        id name sheet place area sanity max_sanity stamina max_stamina money clues
        speed sneak fight will lore luck cards monster_trophies gate_trophies
        delayed explored loses_turn devoured
    """,
    Sheet: "occupation focus speed sneak fight will lore luck",
    HeldCard: "id name exhausted tokens",
    Monster: """
        id name place movement symbol awareness horror_rating horror_damage
        combat_rating combat_damage toughness abilities nightmarish overwhelming
    """,
    Gate: "place world modifier symbol",
    AncientOne: "id name doom_track",
    HouseRule: "id name",
    Mythos: "id name kind activity",
    Place: "id name kind x y street neighbors white black unstable",
}
_LEFT_OUT: Final = ("content", "events", "action")


def view_as_dict(view: Any) -> dict[str, Any]:
    content: Content = view.content

    def plain(value: Any) -> Any:
        if type(value) in _FIELDS:
            written = fields(value, _FIELDS[type(value)].split())
            if "name" in written:
                written["name"] = name_of(value)
            if isinstance(value, Sheet):
                written["occupation"] = occupation_of(value)
            if isinstance(value, HeldCard):
                written["deck"] = value.card.deck
            if not isinstance(value, Investigator | Gate):
                written["description"] = description(value, content)
            return written
        if attrs.has(type(value)):
            return fields(value, list(attrs.fields_dict(type(value))))
        match value:
            case Mapping():
                return {key: plain(item) for key, item in value.items()}
            case tuple() if hasattr(value, "_asdict"):
                return plain(value._asdict())
            case tuple():
                return [plain(item) for item in value]
            case frozenset():
                return sorted(value)
            case Fraction():
                return float(value)
            case Phase():
                return value.value
        return value

    def fields(value: object, names: list[str]) -> dict[str, Any]:
        return {name: plain(getattr(value, name)) for name in names if name not in _LEFT_OUT}

    trophies = [it for who in view.investigators for it in who.monster_trophies + who.gate_trophies]
    return {
        **plain(view),
        "places": plain(content.places),
        "trophy_names": {id: name_of(content.named[id]) for id in trophies},
    }
