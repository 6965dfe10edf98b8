"""The form of `View.to_dict()`. Each `TypedDict` both types a piece and says what is written."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, Final, TypedDict

import attrs

from arkham.languages import name_of, occupation_of
from arkham.model.components import AncientOne, Content, Herald, HouseRule, Mythos, Place, Sheet
from arkham.model.state import Gate, HeldCard, Investigator, Monster, TownCard
from arkham.model.terms import Awakening, ChanceMode, Ending, Phase, Symbol
from arkham.text.descriptions import description
from arkham.text.view_parts import Option


class PieceDict(TypedDict):
    id: str
    name: str
    description: str


class AncientOneDict(PieceDict):
    doom_track: int


class MythosDict(PieceDict):
    kind: str
    activity: str | None


class CardDict(PieceDict):
    deck: str
    exhausted: bool
    tokens: int
    monsters: list[str]


class TownCardDict(PieceDict):
    deck: str
    place: str


class MonsterDict(PieceDict):
    place: str
    movement: str
    symbol: Symbol
    awareness: int
    horror_rating: int | None
    horror_damage: int
    combat_rating: int
    combat_damage: int
    toughness: int
    abilities: list[str]
    nightmarish: int
    overwhelming: int


class PlaceDict(PieceDict):
    kind: str
    x: int
    y: int
    street: str
    neighbors: list[str]
    white: str
    black: str
    unstable: bool


class SheetDict(TypedDict):
    occupation: str
    focus: int
    speed: list[int]
    sneak: list[int]
    fight: list[int]
    will: list[int]
    lore: list[int]
    luck: list[int]
    description: str


class InvestigatorDict(TypedDict):
    id: str
    name: str
    sheet: SheetDict
    place: str
    area: int | None
    sanity: int
    max_sanity: int
    stamina: int
    max_stamina: int
    money: int
    clues: int
    speed: int
    sneak: int
    fight: int
    will: int
    lore: int
    luck: int
    cards: list[CardDict]
    monster_trophies: list[str]
    gate_trophies: list[str]
    delayed: bool
    explored: bool
    loses_turn: bool
    devoured: bool


class GateDict(TypedDict):
    place: str
    world: str
    modifier: int
    symbol: Symbol


class TrackDict(TypedDict):
    level: int
    limit: int | None


class OptionDict(TypedDict):
    text: str
    label: str
    chance: float | None


class DecisionDict(TypedDict):
    investigator: str
    kind: str


class OutcomeDict(TypedDict):
    won: bool
    reason: Ending
    score: int | None
    source: str


class ViewDict(TypedDict):
    """A `View` as plain data. A key with the name of one of its fields means the same."""

    language: str
    rules: dict[str, str | int | bool]
    house_rules: list[PieceDict]
    chance: ChanceMode
    summary: str
    ancient_one: AncientOneDict
    herald: PieceDict | None
    turn: int
    phase: str
    round: int
    successes: int
    doom: int
    terror: int
    tracks: dict[str, TrackDict]
    track_names: dict[str, str]
    piles: dict[str, int]
    pile_names: dict[str, str]
    awakened_by: Awakening | None
    investigators: list[InvestigatorDict]
    first_player: int
    monsters: list[MonsterDict]
    monsters_aside: list[MonsterDict]
    gates: list[GateDict]
    seals: list[str]
    closed: list[str]
    clues: dict[str, int]
    face_up: list[list[str | int]]
    environment: MythosDict | None
    rumor: MythosDict | None
    mythos_in_play: list[MythosDict]
    town_cards: list[TownCardDict]
    rumor_counter: int
    extra_gate_cards: int
    story: list[str]
    decision: DecisionDict | None
    question: str | None
    facts: list[str]
    dice: list[int]
    reachable: dict[str, int]
    seal_clues: int | None
    options: list[OptionDict]
    outcome: OutcomeDict | None
    first_citizen: InvestigatorDict | None
    places: dict[str, PlaceDict]
    trophy_names: dict[str, str]


# A value of any other class is written whole.
_FORMS: Final[dict[type, type]] = {
    AncientOne: AncientOneDict,
    Gate: GateDict,
    HeldCard: CardDict,
    Herald: PieceDict,
    HouseRule: PieceDict,
    Investigator: InvestigatorDict,
    Monster: MonsterDict,
    Mythos: MythosDict,
    Option: OptionDict,
    Place: PlaceDict,
    Sheet: SheetDict,
    TownCard: TownCardDict,
}


def plain_data(value: Any, content: Content) -> Any:
    """A part of a view as dicts, lists, texts and numbers, in the current language."""
    if form := _FORMS.get(type(value)):
        value = {key: _value_of(value, key, content) for key in form.__annotations__}
    elif attrs.has(type(value)):
        value = attrs.asdict(value, recurse=False)
    elif hasattr(value, "_asdict"):
        value = value._asdict()
    match value:
        case Mapping():
            return {key: plain_data(item, content) for key, item in value.items()}
        case tuple():
            return [plain_data(item, content) for item in value]
        case frozenset():
            return sorted(value)
        case Fraction():
            return float(value)
        case Phase():
            return value.value
    return value


def _value_of(piece: Any, key: str, content: Content) -> object:
    match key:
        case "name":
            return name_of(getattr(piece, "card", piece))
        case "occupation":
            return occupation_of(piece)
        case "description":
            return description(piece, content)
        case "deck":
            return piece.card.deck
    return getattr(piece, key)
