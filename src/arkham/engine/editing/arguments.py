"""Reading the names and numbers that a `Scenario` or an `Edit` is given."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, TypedDict

from arkham.engine.editing.investigator_changes import InvestigatorChange
from arkham.languages import Message, all_of, any_of, say
from arkham.languages.shown_commands import id_text, keyword_text
from arkham.model.arguments import flag, integer
from arkham.model.components import Content, Sheet
from arkham.model.effects import as_names
from arkham.model.errors import SetupError
from arkham.model.mappings import Catalog, aliases_of
from arkham.model.names import matches, matches_in_any_language, quoted, resolve
from arkham.model.terms import DECKS, JAIL, LOST, ON_RUMOR, OUTSKIRTS, SKILLS, SKY, SLIDERS

_MOST_TOKENS = 1000
_KINDS_OF_PLACE = {
    "street": Message("a street", "kind"),
    "location": Message("a location", "kind"),
    "world": Message("a world", "kind"),
}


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
        wanted = any_of(_KINDS_OF_PLACE[kind]() for kind in kinds)
        raise SetupError(say("{place} is not {kind}.", place=content.places[name], kind=wanted))
    return Catalog(kinds[0] if len(kinds) == 1 else "place", allowed)[name].id


def standing_place(content: Content, name: str) -> str:
    return place_in(content, name, "street", "location", "world", also=(JAIL, LOST))


def monster_place(content: Content, name: str) -> str:
    if _is_rumor(content, name):
        return ON_RUMOR
    return place_in(content, name, "street", "location", also=(SKY, OUTSKIRTS))


def clue_place(content: Content, name: str) -> str:
    return ON_RUMOR if _is_rumor(content, name) else place_in(content, name, "location")


def _is_rumor(content: Content, name: object) -> bool:
    if not isinstance(name, str) or name in content.places:
        return False
    known = {ON_RUMOR: (), **{key: aliases_of(it) for key, it in content.places.items()}}
    is_translated = not matches(name, known) and matches_in_any_language(name, {ON_RUMOR: ()})
    return name.lower() == ON_RUMOR or bool(is_translated)


def token_count(what: str, count: int) -> int:
    return integer(keyword_text(what), count, least=0, most=_MOST_TOKENS)


def yes_or_no(name: str, value: object) -> bool:
    """As `flag`, but 0, 1 and NumPy's booleans will do."""
    return flag(name, bool(value) if value in (0, 1) else value)


def seat_of(name: str, team: Sequence[Sheet], content: Content) -> int:
    """The seat of an investigator. A name need only tell apart those at the table."""
    seated = [sheet.id for sheet in team]
    known = {sheet.id: aliases_of(sheet) for sheet in team}
    found = matches(name, known) if isinstance(name, str) else []
    sheet = content.investigators[found[0] if len(found) == 1 else name]
    if sheet.id not in seated:
        names = ", ".join(id_text(it, content.investigators) for it in seated) or say("nobody")
        raise SetupError(say("{who} is not at the table: {names} only.", who=sheet, names=names))
    return seated.index(sheet.id)


def read_investigator(
    content: Content, sheet: Sheet, skills: Mapping[str, object], **options: Any
) -> InvestigatorChange:
    """The options of `investigator`, checked, and with an id for each name."""

    def ids(catalog: Catalog[Any], what: str) -> Callable[[Any], tuple[str, ...]]:
        return lambda names: tuple(catalog[name].id for name in _listed(what, names))

    readers: dict[str, Callable[[Any], Any]] = {
        "at": lambda name: standing_place(content, name),
        "area": lambda area: integer(keyword_text("area"), area, least=1, most=2),
        "sanity": partial(integer, say("{who}'s sanity", who=sheet)),
        "stamina": partial(integer, say("{who}'s stamina", who=sheet)),
        "money": partial(token_count, "money"),
        "clues": partial(token_count, "clues"),
        "cards": ids(content.cards, "cards"),
        "exhausted": ids(content.cards, "exhausted"),
        "monster_trophies": ids(content.monsters, "monster_trophies"),
        "gate_trophies": lambda names: tuple(
            place_in(content, name, "world") for name in _listed("gate_trophies", names)
        ),
    }
    readers |= {it: partial(yes_or_no, it) for it in ("explored", "delayed", "loses_turn")}
    read = {key: readers[key](it) for key, it in options.items() if it is not None}
    return InvestigatorChange(stops=_slider_stops(sheet, skills), **read)


def _listed(what: str, names: Any) -> tuple[str, ...]:
    if not isinstance(names, Iterable):
        raise SetupError(f"{what} must be a list of names, not {quoted(names)}.")
    return as_names(names)


def _slider_stops(sheet: Sheet, skills: Mapping[str, object]) -> tuple[int | None, ...]:
    """The stop of each slider, or `None` if neither of its skills is named."""
    for skill, value in skills.items():
        if skill not in SKILLS:
            raise SetupError(
                f"An investigator has no {quoted(skill)}. Skills: {', '.join(SKILLS)}."
            )
        if integer(skill, value) not in getattr(sheet, skill):
            stops = ", ".join(map(str, getattr(sheet, skill)))
            raise SetupError(
                say(
                    "{who}'s {skill} can be {values}, but not {typed}.",
                    who=sheet,
                    skill=keyword_text(skill),
                    values=stops,
                    typed=quoted(value),
                )
            )
    chosen = []
    for pair in SLIDERS:
        fitting = [
            stop
            for stop in range(len(sheet.speed))
            if all(getattr(sheet, it)[stop] == skills[it] for it in pair if it in skills)
        ]
        if not fitting:
            wanted = all_of(f"{keyword_text(skill)} {skills[skill]}" for skill in pair)
            raise SetupError(
                say("{who} cannot have {values}: they share a slider.", who=sheet, values=wanted)
            )
        chosen.append(fitting[0] if skills.keys() & pair else None)
    return tuple(chosen)


def pile_names(content: Content) -> tuple[str, ...]:
    streets = [place.id for place in content.places.values() if place.kind == "street"]
    return ("mythos", "cup", "gates", "other_world", *DECKS[:-1], *streets)


def read_pile(content: Content, name: str, pile: Any) -> tuple[str, tuple[Any, ...]]:
    """A pile's name and its pieces, by id or by number."""
    name = resolve(name, dict.fromkeys(pile_names(content), ()), "pile", pieces=content.places)
    pieces = list(pile) if isinstance(pile, Iterable) and not isinstance(pile, str) else [pile]
    if name == "other_world" or name in content.places:
        numbers = [number for deck, number in content.location_cards if deck == name]
        wanted = tuple(integer(f"A card number of {name}", piece) for piece in pieces)
        for number in wanted:
            if number not in (numbers or list(content.gate_cards)):
                deck = id_text(name, content.places)
                raise SetupError(
                    say(
                        "The {deck} deck has no card number {number}.",
                        deck=deck,
                        number=quoted(number),
                    )
                )
        return name, wanted
    if name == "gates":
        return name, tuple(place_in(content, piece, "world") for piece in pieces)
    catalogs: dict[str, Catalog[Any]] = {"mythos": content.mythos, "cup": content.monsters}
    return name, tuple(catalogs.get(name, content.cards)[piece].id for piece in pieces)
