"""What both pictures show: what is in each place, and the tracks."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from arkham.display.board.lettering import one_line
from arkham.display.descriptions.prose import counted
from arkham.engine import queries
from arkham.model.components.board import Place
from arkham.model.state.game import Game
from arkham.model.state.investigator import Investigator
from arkham.model.terms import MAX_TERROR, SEALS_TO_WIN, Phase

MarkKind = Literal["closed", "seal", "gate", "clue", "activity", "monster", "investigator"]


class Mark(NamedTuple):
    """A piece in a place, or several of a kind."""

    kind: MarkKind
    label: str


class Track(NamedTuple):
    name: str
    level: int
    length: int


def marks_at(game: Game, place: Place, area: int | None = None) -> list[Mark]:
    return [Mark(kind, one_line(label)) for kind, label in _pieces(game, place.id, area)]


def _pieces(game: Game, place: str, area: int | None) -> Iterator[tuple[MarkKind, str]]:
    if place in game.closed:
        yield "closed", "CLOSED"
    if place in game.seals:
        yield "seal", "SEALED"
    if gate := game.gate_at(place):
        yield "gate", f"{game.content.places[gate.world].name} {gate.modifier:+}"
    if clues := game.clues[place]:
        yield "clue", counted(clues, "clue")
    for card in game.mythos_in_play:
        if card.activity == place:
            yield "activity", card.name
    monsters = Counter(monster.name for monster in game.monsters if monster.place == place)
    for name, count in monsters.items():
        yield "monster", name if count == 1 else f"{name} x{count}"
    for who in game.investigators:
        if (who.place, who.area) == (place, area) and not who.devoured:
            yield "investigator", _standing(who)


def _standing(who: Investigator) -> str:
    notes = [
        note for note, holds in (("delayed", who.delayed), ("explored", who.explored)) if holds
    ]
    return f"{who.name} ({', '.join(notes)})" if notes else who.name


def heading(game: Game) -> str:
    """The Ancient One and the moment, such as "Yig - turn 3, movement"."""
    if game.outcome:
        now = f"{'won' if game.outcome.won else 'lost'} on turn {game.turn}"
    elif game.phase == Phase.SETUP:
        now = "setup"
    else:
        now = f"turn {game.turn}, {game.phase.replace('_', ' ')}"
    return f"{game.ancient_one.name} - {now}"


def doom_and_terror(game: Game) -> list[Track]:
    return [
        Track("Doom", game.doom, game.ancient_one.doom_track),
        Track("Terror", game.terror, MAX_TERROR),
    ]


def tallies(game: Game) -> list[str]:
    """Gates, seals and monsters, each against its limit."""
    limit = f"/{queries.monster_limit(game)}" if game.terror < MAX_TERROR else " (no limit)"
    return [
        f"Gates {len(game.gates)}/{queries.gate_limit(game)}",
        f"Seals {len(game.seals)}/{SEALS_TO_WIN}",
        f"Monsters {queries.monsters_in_town(game)}{limit}",
        f"Outskirts {len(queries.in_outskirts(game))}/{queries.outskirts_room(game)}",
    ]
