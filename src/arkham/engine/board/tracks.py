"""Doom, terror and the monster limit."""

from collections.abc import Sequence

from arkham.engine.board.monsters import draw_monster, return_to_cup
from arkham.engine.board.places import update_closures
from arkham.engine.cards.hand import banish_ally
from arkham.engine.cards.standing_abilities import town_has_trait
from arkham.engine.core.dispatch import rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.phases.endings import awaken, end_game
from arkham.model.components import MonsterKind
from arkham.model.effects import Doom, Penalty, Terror
from arkham.model.events import MonsterMoved, TrackMoved
from arkham.model.state import NOBODY, Monster, Position
from arkham.model.state.tasks import ReviewRumor, SpawnMonster
from arkham.model.terms import MAX_TERROR, OUTSKIRTS

_OUTSKIRTS_AND_TEAM = 8


def move_doom(draft: Draft, tokens: int) -> None:
    track = draft.ancient_one.doom_track
    before, draft.doom = draft.doom, min(track, max(0, draft.doom + tokens))
    if draft.doom != before:
        draft.emit(TrackMoved, "doom", draft.doom - before, draft.doom, draft.source)
    if draft.awakened_by and draft.doom == 0:
        end_game(draft, "banished")
    if not draft.awakened_by and draft.doom == track:
        awaken(draft, "doom")


def raise_terror(draft: Draft) -> None:
    """Raise terror by 1: an ally leaves, and a shop may close. At the top, doom grows too."""
    if town_has_trait(draft, "no_terror"):
        source, _ = draft.investigators[draft.first_player].abilities["no_terror"][0]
        draft.emit(TrackMoved, "terror", 0, draft.terror, source)
        return
    if draft.terror < MAX_TERROR:
        draft.terror += 1
        draft.emit(TrackMoved, "terror", 1, draft.terror)
        banish_ally(draft)
        update_closures(draft)
        review_rumor(draft)
    if draft.terror == MAX_TERROR:
        return_to_cup(draft, in_outskirts(draft))
        move_doom(draft, 1)


def review_rumor(draft: Draft) -> None:
    if draft.rumor:
        draft.push_for(NOBODY, ReviewRumor())


@rule(Doom)
def doom(draft: Draft, who: Actor, effect: Doom) -> None:
    move_doom(draft, effect.tokens)


@rule(Terror)
def terror(draft: Draft, who: Actor, effect: Terror) -> None:
    for _ in range(MAX_TERROR - draft.terror if effect.points == "max" else effect.points):
        raise_terror(draft)


@rule(Penalty)
def penalty(draft: Draft, who: Actor, effect: Penalty) -> None:
    draft.penalty += effect.points
    draft.emit(TrackMoved, "penalty", effect.points, draft.penalty)


def monster_limit(game: Position) -> int:
    return len(game.investigators) + 3 + game.rules.extra_monsters


def overrun_limit(game: Position) -> int:
    """How many monsters in town awaken the Ancient One, once terror is at its top."""
    return 2 * monster_limit(game) + (game.rules.overrun == "more_than_double")


def outskirts_room(game: Position) -> int:
    """The most monsters that the outskirts hold without emptying."""
    number = _OUTSKIRTS_AND_TEAM - len(game.investigators)
    return number if game.rules.outskirts == "when_exceeded" else max(0, number - 1)


def gate_limit(game: Position) -> int:
    """How many open gates awaken the Ancient One."""
    return 8 - (len(game.investigators) - 1) // 2 + game.rules.extra_gates


def gate_trophies_to_win(game: Position) -> int:
    """How many gate trophies the team must hold for closing the last gate to win."""
    return len(game.investigators) + (game.rules.gate_victory == "more_than_players")


def in_outskirts(game: Position) -> list[Monster]:
    return [monster for monster in game.monsters if monster.place == OUTSKIRTS]


def monsters_in_town(game: Position) -> int:
    return len(game.monsters) - len(in_outskirts(game))


def place_monster(draft: Draft, kind: MonsterKind, place: str, origin: str) -> None:
    """Put a monster in a place, or in the outskirts if the town is full."""
    in_town = monsters_in_town(draft)
    if draft.terror < MAX_TERROR and in_town >= monster_limit(draft):
        place = OUTSKIRTS
    draft.monsters += (Monster(kind, place),)
    draft.emit(MonsterMoved, kind.id, origin, place)
    if place == OUTSKIRTS:
        if len(waiting := in_outskirts(draft)) > outskirts_room(draft):
            return_to_cup(draft, waiting)
            raise_terror(draft)
    elif (
        draft.terror == MAX_TERROR and not draft.awakened_by and in_town + 1 >= overrun_limit(draft)
    ):
        awaken(draft, "overrun")


def spawn_monsters(draft: Draft, places: Sequence[str]) -> None:
    """Push the drawing of one monster for each of these places, in their order."""
    for place in reversed(places):
        draft.push_for(NOBODY, SpawnMonster(place), draft.source)


@rule(SpawnMonster)
def spawn_monster(draft: Draft, who: Actor, step: SpawnMonster) -> None:
    if kind := draw_monster(draft):
        place_monster(draft, kind, step.place, "cup")
