"""Reading the names and numbers that a `Scenario` is given."""

from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from arkham.model.arguments import flag, integer
from arkham.model.components import Content, Place, Sheet
from arkham.model.errors import SetupError
from arkham.model.mappings import Catalog
from arkham.model.names import quoted, resolve
from arkham.model.terms import DECKS, JAIL, LOST, OUTSKIRTS, SKILLS, SKY, SLIDERS


class Skills(TypedDict, total=False):
    speed: int
    sneak: int
    fight: int
    will: int
    lore: int
    luck: int


def place_in(content: Content, name: str, *kinds: str, also: tuple[str, ...] = ()) -> str:
    """The id of a place that must be of one of these kinds, or one of `also`."""
    allowed = [
        place for place in content.places.values() if place.kind in kinds or place.id in also
    ]
    if isinstance(name, str) and name in content.places and content.places[name] not in allowed:
        raise SetupError(f"{content.places[name].name} is not a {' or a '.join(kinds)}.")
    return Catalog(kinds[0] if len(kinds) == 1 else "place", allowed)[name].id


def standing_place(content: Content, name: str) -> str:
    return place_in(content, name, "street", "location", "world", also=(JAIL, LOST))


def monster_place(content: Content, name: str) -> str:
    return place_in(content, name, "street", "location", also=(SKY, OUTSKIRTS))


def area_in(place: Place, area: int | None) -> int | None:
    if place.kind == "world":
        return 1 if area is None else integer("area", area, least=1, most=2)
    if area is not None:
        raise SetupError(f"{place.name} has no areas: only other worlds do.")
    return None


def yes_or_no(name: str, value: object) -> bool:
    """As `flag`, but 0, 1 and NumPy's booleans will do."""
    return flag(name, bool(value) if value in (0, 1) else value)


def slider_stops(sheet: Sheet, skills: Mapping[str, object]) -> tuple[int, ...]:
    for skill, value in skills.items():
        if skill not in SKILLS:
            raise SetupError(
                f"An investigator has no {quoted(skill)}. Skills: {', '.join(SKILLS)}."
            )
        if integer(skill, value) not in getattr(sheet, skill):
            stops = ", ".join(map(str, getattr(sheet, skill)))
            raise SetupError(f"{sheet.name}'s {skill} can be {stops}, but not {quoted(value)}.")
    chosen = []
    for pair in SLIDERS:
        fitting = [
            stop
            for stop in range(len(sheet.speed))
            if all(getattr(sheet, it)[stop] == skills[it] for it in pair if it in skills)
        ]
        if not fitting:
            wanted = " and ".join(f"{skill} {skills[skill]}" for skill in pair)
            raise SetupError(f"{sheet.name} cannot have {wanted}: they share a slider.")
        chosen.append(fitting[0])
    return tuple(chosen)


def read_pile(content: Content, name: str, pile: Any) -> tuple[str, tuple[Any, ...]]:
    """A pile's name and its pieces, by id or by number."""
    streets = [place.id for place in content.places.values() if place.kind == "street"]
    piles = ("mythos", "cup", "gates", "other_world", *DECKS[:-1], *streets)
    name = resolve(name, dict.fromkeys(piles, ()), "pile")
    pieces = list(pile) if isinstance(pile, Iterable) and not isinstance(pile, str) else [pile]
    if name == "other_world" or name in streets:
        numbers = [number for deck, number in content.location_cards if deck == name]
        wanted = tuple(integer(f"A card number of {name}", piece) for piece in pieces)
        for number in wanted:
            if number not in (numbers or list(content.gate_cards)):
                raise SetupError(f"The {name} deck has no card number {quoted(number)}.")
        return name, wanted
    if name == "gates":
        return name, tuple(place_in(content, piece, "world") for piece in pieces)
    catalogs: dict[str, Catalog[Any]] = {"mythos": content.mythos, "cup": content.monsters}
    return name, tuple(catalogs.get(name, content.cards)[piece].id for piece in pieces)
