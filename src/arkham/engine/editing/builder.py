"""What `Scenario` and `Edit` share: their methods, and the reading of names and numbers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import lru_cache, partial
from typing import Any, Self, TypedDict

from arkham.engine.editing import Change, changes
from arkham.engine.editing.investigator_changes import InvestigatorChange
from arkham.languages.typed_names import matches_in_any_language, resolve
from arkham.model.arguments import flag
from arkham.model.components import Card, Content, Mythos, Sheet
from arkham.model.effects import IdOf, as_names
from arkham.model.errors import Fault, SetupError
from arkham.model.mappings import Catalog, aliases_of
from arkham.model.names import matches, quoted, shown_id
from arkham.model.terms import (
    DECKS,
    JAIL,
    LOST,
    MAX_TERROR,
    ON_RUMOR,
    OUTSKIRTS,
    SKILLS,
    SKY,
    SLIDERS,
)
from arkham.model.validation import ids_of
from arkham.model.validation.ids import is_for_town
from arkham.model.values import integer

_MOST_TOKENS = 1000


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
        wanted = Fault("any_of", items=[Fault("kind", what=f"a {kind}") for kind in kinds])
        raise SetupError(Fault("wrong_kind_of_place", place=content.places[name], kind=wanted))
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
    return integer(shown_id(what), count, least=0, most=_MOST_TOKENS)


def yes_or_no(name: str, value: object) -> bool:
    """The value as True or False, for which 0, 1 and NumPy's booleans may also stand."""
    return flag(name, bool(value) if value in (0, 1) else value)


def seat_of(name: str, team: Sequence[Sheet], content: Content) -> int:
    """The seat of an investigator. A name need only tell apart those at the table."""
    seated = [sheet.id for sheet in team]
    known = {sheet.id: aliases_of(sheet) for sheet in team}
    found = matches(name, known) if isinstance(name, str) else []
    sheet = content.investigators[found[0] if len(found) == 1 else name]
    if sheet.id not in seated:
        names = tuple(shown_id(it, content.investigators) for it in seated) or Fault("nobody")
        raise SetupError(Fault("not_at_the_table", who=sheet, names=names))
    return seated.index(sheet.id)


def read_investigator(
    content: Content, sheet: Sheet, skills: Mapping[str, object], **options: Any
) -> InvestigatorChange:
    """The options of `investigator`, checked, and with an id for each name."""

    def ids(catalog: Catalog[Any], what: str) -> Callable[[Any], tuple[str, ...]]:
        return lambda names: tuple(catalog[name].id for name in _listed(what, names))

    readers: dict[str, Callable[[Any], Any]] = {
        "at": lambda name: standing_place(content, name),
        "area": lambda area: integer(shown_id("area"), area, least=1, most=2),
        "sanity": partial(integer, Fault("sanity_of", who=sheet)),
        "stamina": partial(integer, Fault("stamina_of", who=sheet)),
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
        raise SetupError(Fault("not_names", what=what, typed=quoted(names)))
    return as_names(names)


def _slider_stops(sheet: Sheet, skills: Mapping[str, object]) -> tuple[int | None, ...]:
    """The stop of each slider, or `None` if neither of its skills is named."""
    for skill, value in skills.items():
        if skill not in SKILLS:
            raise SetupError(Fault("unknown_skill", typed=quoted(skill), skills=SKILLS))
        if integer(skill, value) not in getattr(sheet, skill):
            stops = getattr(sheet, skill)
            raise SetupError(
                Fault(
                    "no_such_stop",
                    who=sheet,
                    skill=shown_id(skill),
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
            wanted = Fault(
                "all_of",
                items=[Fault("skill_value", skill=shown_id(it), value=skills[it]) for it in pair],
            )
            raise SetupError(Fault("shared_slider", who=sheet, values=wanted))
        chosen.append(fitting[0] if skills.keys() & pair else None)
    return tuple(chosen)


def pile_names(content: Content) -> tuple[str, ...]:
    streets = [place.id for place in content.places.values() if place.kind == "street"]
    own = [*content.card_decks, *ids_of(content).of[IdOf.ENCOUNTER_DECK]]
    return ("mythos", "cup", "gates", "other_world", *DECKS[:-1], *streets, *own)


def read_pile(content: Content, name: str, pile: Any) -> tuple[str, tuple[Any, ...]]:
    """A pile's name and its pieces, by id or by number."""
    name = resolve(name, dict.fromkeys(pile_names(content), ()), "pile", pieces=content.places)
    pieces = list(pile) if isinstance(pile, Iterable) and not isinstance(pile, str) else [pile]
    if (numbers := content.card_numbers(name)) or name == "other_world":
        wanted = tuple(integer(Fault("card_number", deck=name), piece) for piece in pieces)
        for number in wanted:
            if number not in (numbers or list(content.gate_cards)):
                deck = shown_id(name, content.places)
                raise SetupError(Fault("no_such_card_number", deck=deck, number=quoted(number)))
        return name, wanted
    if name == "gates":
        return name, tuple(place_in(content, piece, "world") for piece in pieces)
    catalogs: dict[str, Catalog[Any]] = {"mythos": content.mythos, "cup": content.monsters}
    return name, tuple(catalogs.get(name, content.cards)[piece].id for piece in pieces)


@lru_cache(maxsize=8)
def for_the_town(content: Content) -> Catalog[Mythos | Card]:
    """The cards that can be in play for everyone."""
    ids = ids_of(content)
    cards = [it for it in content.cards.values() if it.laid or is_for_town(it.id, ids)]
    return Catalog(
        "card to put in play" if cards else "mythos card", [*content.mythos.values(), *cards]
    )


MOST_TURNS = 10_000


class Builder:
    """An immutable list of changes, which are made when the game is asked for."""

    __slots__ = ("_changes", "_content", "_most_doom", "_phrases", "_piles", "_sheets")

    def __init__(self, content: Content, sheets: Iterable[Sheet], most_doom: int) -> None:
        self._content, self._sheets, self._most_doom = content, tuple(sheets), most_doom
        self._changes: tuple[Change, ...] = ()
        self._piles: tuple[tuple[str, tuple[Any, ...]], ...] = ()
        self._phrases: tuple[str, ...] = ()  # the same as text, which `read_edit` reads back

    def _with(self, **fields: Any) -> Self:
        other = copy(self)
        for name, value in fields.items():
            setattr(other, name, value)
        return other

    def _changing(self, change: Callable[..., None], *args: Any) -> Self:
        return self._with(_changes=(*self._changes, partial(change, *args)))

    def _written(self, *words: object) -> Self:
        return self._with(_phrases=(*self._phrases, " ".join(map(str, words))))

    def _stacking(self, name: str, pieces: tuple[Any, ...]) -> Self:
        return self._with(_piles=(*self._piles, (name, pieces)))

    def _seat(self, name: str) -> int:
        return seat_of(name, self._sheets, self._content)

    def _all_changes(self) -> list[Change]:
        return [*self._changes, partial(changes.stack_piles, self._piles)]

    def monster(self, name: str, at: str) -> Self:
        """Put a monster in a street, a location, the sky, the outskirts or on the rumor."""
        kind, at = self._content.monsters[name], monster_place(self._content, at)
        return self._changing(changes.put_monster, kind, at)._written("monster", kind.id, "at", at)

    def gate(self, world: str, at: str) -> Self:
        """Open a gate to a world, with no doom token and no monster."""
        world, at = place_in(self._content, world, "world"), place_in(self._content, at, "location")
        return self._changing(changes.put_gate, world, at)._written("gate", world, "at", at)

    def seal(self, *places: str) -> Self:
        """Seal locations."""
        ids = [place_in(self._content, place, "location") for place in places]
        return self._changing(changes.put_seals, ids)._written("seal", *ids) if ids else self

    def tracks(self, *, doom: int | None = None, terror: int | None = None, **own: int) -> Self:
        """Set doom, terror and any `TokenTrack`. Terror closes its shops, but no ally leaves."""
        result = self
        if doom is not None:
            doom = integer(shown_id("doom"), doom, least=0, most=self._most_doom)
            result = result._written("doom", doom)
        if terror is not None:
            terror = integer(shown_id("terror"), terror, least=0, most=MAX_TERROR)
            result = result._written("terror", terror)
        for name, level in own.items():
            known = {"doom": (), "terror": (), **dict.fromkeys(self._content.token_tracks, ())}
            track = self._content.token_tracks[resolve(name, known, "track")]
            level = integer(track.id, level, least=0, most=track.top or _MOST_TOKENS)
            result = result._changing(changes.set_tokens, track, level)
            result = result._written("tracks", track.id, level)
        return result._changing(changes.set_tracks, doom, terror)

    def first_player(self, name: str) -> Self:
        """Give an investigator the first player marker."""
        seat = self._seat(name)
        result = self._changing(changes.set_first_player, seat)
        return result._written("first_player", self._sheets[seat].id)

    def in_play(self, mythos: str, at: str | None = None) -> Self:
        """Put an environment, a rumor or a lasting headline in play, as if drawn last turn.

        It also takes a card of a deck for the town, and one that is laid `at` a place.
        """
        card = for_the_town(self._content)[mythos]
        place = "" if at is None else place_in(self._content, at, "street", "location")
        is_laid = isinstance(card, Card) and bool(card.laid)
        if is_laid != bool(place):
            raise SetupError(
                Fault("where_to_lay", card=card) if is_laid else Fault("not_at_a_place", piece=card)
            )
        result = self._written("in_play", card.id, *["at", place] * is_laid)
        if isinstance(card, Card):
            return result._changing(changes.put_town_card, card, place)
        return result._changing(changes.put_in_play, card)

    def stack(self, **piles: Iterable[str | int]) -> Self:
        """Say what is drawn first, in order.

        The piles are `mythos`, `cup`, `gates` (by world), each card deck, and by card number each
        neighborhood, deck of encounters and `other_world`.
        """
        result = self
        for name, pile in piles.items():
            name, pieces = read_pile(self._content, name, pile)
            if pieces:
                result = result._stacking(name, pieces)._written("stack", name, *pieces)
        return result

    def dice(self, *faces: int) -> Self:
        """Say what the next dice show. After them the seed takes over."""
        rolled = tuple(integer(Fault("a_die"), face, least=1, most=6) for face in faces)
        return self._stacking("dice", rolled)._written("dice", *rolled or ["none"])
