"""`edit`: a position changed from a game in progress."""

from collections.abc import Iterable
from typing import Final, Self, Unpack

from attrs import asdict

from arkham.engine.core.pausing import PauseAt
from arkham.engine.editing import changed, changes, edited, investigator_changes
from arkham.engine.editing.builder import (
    MOST_TURNS,
    Builder,
    Skills,
    clue_place,
    for_the_town,
    monster_place,
    read_investigator,
    token_count,
)
from arkham.engine.editing.investigator_changes import InvestigatorChange
from arkham.languages.typed_names import resolve
from arkham.model.arguments import check_game, checked_chance
from arkham.model.components import Card, Component, Content, MonsterKind, Mythos, Place
from arkham.model.errors import Fault, SetupError
from arkham.model.mappings import aliases_of
from arkham.model.state import Game
from arkham.model.terms import ChanceMode
from arkham.model.values import integer


def edit(game: Game) -> "Edit":
    """Start a what-if. Each method returns a new edit, and `done()` gives the changed game.

    >>> import arkham as ah
    >>> game = ah.new_game(["joe", "jenny"], ancient_one="yig", seed=7)
    >>> what_if = ah.edit(game).investigator("joe", stamina=2).give("joe", "rifle").tracks(doom=5)
    >>> what_if
    <Edit: joe_diamond stamina 2, give joe_diamond rifle, doom 5>
    >>> what_if.done().doom, game.doom
    (5, 0)
    """
    check_game(game)
    if game.outcome:
        raise SetupError(Fault("game_over"))
    return Edit(game)


class Edit(Builder):
    """Changes to a game, in order. `str` gives them as the text that `Table.edit` takes."""

    __slots__ = ("_game",)

    def __init__(self, game: Game) -> None:
        self._game = game
        sheets = [who.sheet for who in game.investigators]
        super().__init__(game.content, sheets, game.ancient_one.doom_track)

    def investigator(
        self,
        name: str,
        *,
        at: str | None = None,
        area: int | None = None,
        sanity: int | None = None,
        stamina: int | None = None,
        money: int | None = None,
        clues: int | None = None,
        cards: Iterable[str] | None = None,
        exhausted: Iterable[str] | None = None,
        monster_trophies: Iterable[str] | None = None,
        gate_trophies: Iterable[str] | None = None,
        explored: bool | None = None,
        delayed: bool | None = None,
        loses_turn: bool | None = None,
        **skills: Unpack[Skills],
    ) -> Self:
        """Change only what is named. A list, such as `cards`, replaces the one there is."""
        seat = self._seat(name)
        change = read_investigator(
            self._content,
            self._sheets[seat],
            skills,
            at=at,
            area=area,
            sanity=sanity,
            stamina=stamina,
            money=money,
            clues=clues,
            cards=cards,
            exhausted=exhausted,
            monster_trophies=monster_trophies,
            gate_trophies=gate_trophies,
            explored=explored,
            delayed=delayed,
            loses_turn=loses_turn,
        )
        if change == InvestigatorChange():
            return self
        result = self._changing(changes.check_open, change.at) if change.at else self
        result = result._changing(investigator_changes.change_investigator, seat, change)
        who = self._sheets[seat].id
        subject = f"investigator {who}" if who in _VERBS else who
        sliders = [f"{skill} {value}" for skill, value in skills.items()]
        for options in _phrases(change, sliders, self._content):
            result = result._written(subject, *options)
        return result

    def give(self, name: str, *cards: str) -> Self:
        """Give an investigator cards out of their decks, without what gaining them would bring."""
        return self._moving_cards("give", name, cards)

    def take(self, name: str, *cards: str) -> Self:
        """Take cards from an investigator, and put them under their decks."""
        return self._moving_cards("take", name, cards)

    def _moving_cards(self, verb: str, name: str, names: Iterable[str]) -> Self:
        seat, cards = self._seat(name), [self._content.cards[card] for card in names]
        if not cards:
            raise SetupError(Fault("no_cards_named", verb=verb))
        result = self._changing(_MOVE_CARDS[verb], seat, cards)
        return result._written(verb, self._sheets[seat].id, *(card.id for card in cards))

    def monster(self, name: str, at: str) -> Self:
        """Put a monster in a street, an open location, the sky, the outskirts or on the rumor."""
        checked = self._changing(changes.check_open, monster_place(self._content, at))
        return Builder.monster(checked, name, at)

    def remove(self, name: str, at: str | None = None) -> Self:
        """Remove a monster, a `"gate"`, a `"seal"` or a card in play. `at` says which, of several.

        A world stands for the gate to it, and a location for the gate or the seal there.
        """
        content = self._content
        name = resolve(
            getattr(name, "id", name), removable(content), "piece to remove", pieces=content.named
        )
        place = None if at is None else monster_place(content, at)
        result = self._written("remove", name, *(["at", place] if place else []))
        match name if name in ("gate", "seal") else content.named[name]:
            case "gate":
                return result._changing(changes.remove_gate, None, place)
            case "seal":
                return result._changing(changes.remove_seal, place)
            case MonsterKind() as kind:
                return result._changing(changes.remove_monster, kind, place)
            case Place(kind="world"):
                return result._changing(changes.remove_gate, name, place)
            case Mythos() as card if place is None:
                return result._changing(changes.remove_from_play, card)
            case Card() as card:
                return result._changing(changes.remove_town_card, card, place)
            case Place() if place in (None, name):
                return result._changing(changes.remove_gate_or_seal, name)
        raise SetupError(Fault("not_at_a_place", piece=content.named[name]))

    def clues(self, count: int, at: str) -> Self:
        """Set the number of clues on a location, or with `at="rumor"` the rumor's counter."""
        count, at = token_count("clues", count), clue_place(self._content, at)
        return self._changing(changes.set_clues, count, at)._written("clues", count, "at", at)

    def turn(self, number: int) -> Self:
        """Say which turn it is, from 1."""
        number = integer(Fault("the_turn"), number, least=1, most=MOST_TURNS)
        return self._changing(changes.set_turn, number)._written("turn", number)

    def chance(self, mode: ChanceMode) -> Self:
        """From now on the seed gives the rolls and draws (`"seeded"`), or you do (`"manual"`)."""
        mode = checked_chance(mode)
        return self._changing(changes.set_chance, mode)._written("chance", mode)

    def done(self) -> Game:
        """The changed game, asking its question anew."""
        return finished(self)

    def __str__(self) -> str:
        return ", ".join(self._phrases)

    def __repr__(self) -> str:
        return f"<Edit: {str(self) or 'nothing yet'}>"


# The words that begin a change. An investigator with such an id is announced as one.
_VERBS: Final = frozenset(
    {
        *("investigator", "give", "take", "monster", "gate", "seal", "remove", "in_play", "stack"),
        *("dice", "tracks", "doom", "terror", "turn", "first_player", "chance"),
    }
)
_MOVE_CARDS: Final = {
    "give": investigator_changes.give_cards,
    "take": investigator_changes.take_cards,
}


def finished(unfinished: Edit, pause_at: PauseAt | None = None) -> Game:
    """The changed game at its next decision, or at `pause_at` if that comes first."""
    stacked = [name for name, _ in unfinished._piles]
    return edited(unfinished._game, unfinished._all_changes(), stacked, pause_at)


def position_so_far(unfinished: Edit) -> Game:
    """The position with the changes made, before anything follows from them."""
    return (
        changed(unfinished._game, unfinished._changes) if unfinished._changes else unfinished._game
    )


def is_edit_of(game: Game, unfinished: Edit) -> bool:
    return unfinished._game == game


def removable(content: Content) -> dict[str, tuple[str, ...]]:
    """What `remove` takes, each id with its other names."""
    places = [it for it in content.places.values() if it.kind in ("world", "location")]
    pieces: list[Component] = [*content.monsters.values(), *places, *for_the_town(content).values()]
    return {"gate": (), "seal": (), **{piece.id: aliases_of(piece) for piece in pieces}}


def _phrases(change: InvestigatorChange, sliders: list[str], content: Content) -> list[list[str]]:
    """The options in words. Where a piece has the id of an option, each list stands by itself."""
    options = asdict(change, recurse=False)
    said = {
        option: f"{option} {_as_words(value)}"
        for option, value in options.items()
        if value is not None and option != "stops"
    }
    if not any(option in content.named for option in options):
        return [[*sliders, *said.values()]]
    # The cards come first, since they may raise a maximum.
    lists = [[said.pop(option)] for option in list(said) if isinstance(options[option], tuple)]
    return [*lists, [*sliders, *said.values()]] if sliders or said else lists


def _as_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return " ".join(value) or "none" if isinstance(value, tuple) else str(value)
