"""Monsters on the board: moving them, and the effects that bring or remove them."""

from arkham.engine.board.monsters import (
    banned_monsters,
    effective_monster,
    find_monster,
    return_to_cup,
)
from arkham.engine.board.places import blocks_appearance, move_actions, move_monster, nearest
from arkham.engine.board.tracks import place_monster, spawn_monsters
from arkham.engine.cards.conditions import lies_in
from arkham.engine.cards.standing_abilities import skill_value, town_has_trait
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.model.components import Mythos, Stalk
from arkham.model.effects import ReleaseMonsters, ReleaseTrophies, ReturnMonsters, Step
from arkham.model.events import MonsterMoved, TrophyMoved
from arkham.model.state import NOBODY, Action, InvestigatorState, Monster, Position
from arkham.model.state.tasks import Hunt
from arkham.model.terms import OUTSKIRTS, SKY
from arkham.model.values import distinct, less_one


def move_monsters(draft: Draft, card: Mythos) -> None:
    """Move the monsters that a mythos card names. Hunters and unique movers are pushed as steps."""
    occupied = {who.place for who in draft.in_play()}
    later = []
    for monster in draft.monsters:
        white = monster.kind.symbol in card.white
        if not (white or monster.kind.symbol in card.black):
            continue
        if monster.place in occupied or monster.place == OUTSKIRTS:
            continue
        movement = effective_monster(draft, monster.id).movement
        if movement in ("normal", "fast"):
            steps = 2 if movement == "fast" and not town_has_trait(draft, "no_haste") else 1
            _follow_arrows(draft, monster, white, steps, occupied)
        elif movement == "unique" or (
            movement == "flying" and not town_has_trait(draft, "no_flying")
        ):
            later.append(monster)
    for monster in reversed(later):
        on_move: Step | Stalk = monster.kind.on_move
        if isinstance(on_move, Stalk) or effective_monster(draft, monster.id).movement == "flying":
            on_move = Hunt(monster.id, monster.place)
        draft.push_for(NOBODY, on_move, monster.id)


def _follow_arrows(
    draft: Draft, monster: Monster, white: bool, steps: int, occupied: set[str]
) -> None:
    place = monster.place
    for _ in range(steps):
        if place not in occupied:
            arrows = draft.content.places[place]
            place = (arrows.white if white else arrows.black) or place
    if place != monster.place:
        move_monster(draft, monster, place)


@rule(Hunt)
def places_to_hunt(draft: Draft, who: Actor, hunt: Hunt) -> Options:
    places = draft.content.places
    kind = effective_monster(draft, hunt.monster)
    if kind.movement == "unique" and isinstance(kind.on_move, Stalk):
        indoors = [it.place for it in draft.in_play() if places[it.place].kind == "location"]
        goals = nearest(draft, hunt.at, (it for it in indoors if it not in kind.on_move.avoiding))
        return move_actions(
            _least_stealthy(draft, [it for it in draft.in_play() if it.place in goals])
        )
    streets = [it.place for it in draft.in_play() if places[it.place].kind == "street"]
    if hunt.at != SKY and draft.rules.fliers == "nearest":
        streets = nearest(draft, hunt.at, streets)
    elif hunt.at != SKY:
        streets = [street for street in streets if street in places[hunt.at].neighbors]
    prey = [it for it in draft.in_play() if it.place in streets]
    return move_actions(_least_stealthy(draft, prey) or [SKY])


def _least_stealthy(game: Position, prey: list[InvestigatorState]) -> list[str]:
    """The places of the investigators who have the lowest sneak."""
    sneaks = [(skill_value(game, who, "sneak"), who.place) for who in prey]
    return distinct(place for sneak, place in sneaks if sneak == min(sneaks)[0])


@answer(Hunt, "place")
def move_to_prey(draft: Draft, who: Actor, hunt: Hunt, chosen: Action) -> None:
    if chosen.args[0] != hunt.at and (monster := find_monster(draft, hunt.monster, hunt.at)):
        move_monster(draft, monster, chosen.args[0])


@rule(ReleaseMonsters)
def release_monsters(draft: Draft, who: Actor, effect: ReleaseMonsters) -> None:
    if not blocks_appearance(draft, effect.place):
        spawn_monsters(draft, [effect.place] * effect.count)


def release_monster(draft: Draft, monster: str, place: str, origin: str) -> None:
    """Put a monster that is out of the cup in a place, or in the cup if it cannot appear there."""
    if monster in banned_monsters(draft) or blocks_appearance(draft, place):
        draft.cup += (monster,)
        draft.emit(MonsterMoved, monster, origin, "cup")
    else:
        place_monster(draft, draft.content.monsters[monster], place, origin)


@rule(ReleaseTrophies)
def release_trophies(draft: Draft, who: Actor, effect: ReleaseTrophies) -> None:
    for seat in draft.seats():
        while effect.monster in draft.investigators[seat].monster_trophies:
            owner = draft.actor(seat)
            owner.monster_trophies = less_one(owner.monster_trophies, effect.monster)
            draft.emit(TrophyMoved, owner.id, effect.monster, False)
            release_monster(draft, effect.monster, effect.place, "trophy")


@rule(ReturnMonsters)
def return_monsters(draft: Draft, who: Actor, effect: ReturnMonsters) -> None:
    leaving = [
        monster
        for monster in draft.monsters
        if (not effect.kinds or monster.id in effect.kinds)
        and any(lies_in(draft, monster.place, region) for region in effect.places)
    ]
    return_to_cup(draft, leaving)
    if leaving:
        draft.push(effect.if_any)
