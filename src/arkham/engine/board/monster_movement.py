"""Monsters on the board: moving them, and the effects that bring or remove them."""

from collections.abc import Callable
from typing import Final, Literal

from attrs import evolve

from arkham.engine.board.monsters import (
    banned_monsters,
    effective_monster,
    find_monster,
    gain_trophy,
    marker_topics,
    monsters_to_put,
    remove_marker,
    return_to_cup,
)
from arkham.engine.board.places import (
    announce_arrival,
    blocks_appearance,
    move_actions,
    move_monster,
    nearest,
)
from arkham.engine.board.tracks import (
    empty_outskirts_if_full,
    place_monster,
    review_rumor,
    spawn_monsters,
)
from arkham.engine.cards.binding import bound
from arkham.engine.cards.conditions import lies_in, places_in
from arkham.engine.cards.expanding import expands
from arkham.engine.cards.hand import replace_card, source_card
from arkham.engine.cards.standing_abilities import skill_value, town_has_trait
from arkham.engine.cards.triggers import replaced
from arkham.engine.checks.rolls import amount_of
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.model.components import INSTEAD_OF, MonsterKind, Stalk
from arkham.model.effects import (
    NOTHING,
    Choose,
    Labeled,
    MoveMonster,
    MoveMonsters,
    PutMonsters,
    ReleaseMonsters,
    ReleaseTrophies,
    ReturnMonsters,
    Step,
    parts,
)
from arkham.model.events import MonsterMoved, TrophyMoved
from arkham.model.state import NOBODY, Action, InvestigatorState, Monster, Position
from arkham.model.state.tasks import Hunt, MonsterMove, SpawnMonster
from arkham.model.terms import ARROW, IT, MAX_TERROR, ON_RUMOR, OUTSKIRTS, SKY, THERE
from arkham.model.values import distinct, less_one

# With either of these in the content, monsters move one step at a time.
_ON_EACH_STEP: Final = frozenset({"monster_arrives", INSTEAD_OF["monster_move"]})


def move_monsters(draft: Draft, moving: MoveMonsters, all_fliers: bool = False) -> None:
    """Move the monsters with some symbols. Hunters and unique movers are pushed as steps."""
    occupied = {who.place for who in draft.in_play()}
    is_stepwise = not _ON_EACH_STEP.isdisjoint(draft.content.ability_keys)
    walking, later = [], []
    for monster in draft.monsters:
        is_named = monster.kind.symbol in moving.white or monster.kind.symbol in moving.black
        if not (is_named or all_fliers) or monster.place in occupied or monster.place == OUTSKIRTS:
            continue
        kind = effective_monster(draft, monster.id)
        if not (is_named or kind.movement == "flying") or (moving.but and kind.is_of(moving.but)):
            continue
        arrow: Literal["white", "black"] = "white" if kind.symbol in moving.white else "black"
        if kind.movement in ("normal", "fast"):
            steps = 2 if kind.movement == "fast" and not town_has_trait(draft, "no_haste") else 1
            if is_stepwise:
                walking.append(MonsterMove(kind.id, monster.place, arrow, steps))
            else:
                _follow_arrows(draft, monster, arrow, steps)
        elif kind.movement == "unique" or (
            kind.movement == "flying" and not town_has_trait(draft, "no_flying")
        ):
            later.append(MonsterMove(kind.id, monster.place, arrow, 1))
    later.sort(key=lambda move: _moves_others(draft.content.monsters[move.monster]))
    for move in reversed(walking + later):
        draft.push_for(NOBODY, move if is_stepwise else _own_move(draft, move), move.monster)


def _moves_others(kind: MonsterKind) -> bool:
    """True if a monster's unique move sets others moving, and so waits until they have moved."""
    return kind.movement == "unique" and MoveMonsters in map(type, parts(kind.on_move))


def _own_move(game: Position, move: MonsterMove) -> Step:
    """The step by which a flying or a unique mover moves."""
    kind = effective_monster(game, move.monster)
    if isinstance(kind.on_move, Stalk) or kind.movement == "flying":
        return Hunt(kind.id, move.at)
    meanings = {IT: (kind.id,), THERE: (move.at,), ARROW: (move.arrow,)}
    return bound(game, kind.on_move, meanings, (*marker_topics(kind, move.at), move.arrow))


@rule(MonsterMove)
def take_one_step(draft: Draft, who: Actor, move: MonsterMove) -> None:
    monster, kind = (
        find_monster(draft, move.monster, move.at),
        effective_monster(draft, move.monster),
    )
    if not monster or lies_in(draft, move.at, "occupied_places"):
        return
    if replaced(draft, None, "monster_move", move, (*marker_topics(kind, move.at), move.arrow)):
        return
    if kind.movement not in ("normal", "fast"):
        draft.push(_own_move(draft, move))
    elif place := getattr(draft.content.places[move.at], move.arrow):
        if move.steps > 1:
            draft.push(MonsterMove(kind.id, place, move.arrow, move.steps - 1))
        move_monster(draft, monster, place)


def _follow_arrows(draft: Draft, monster: Monster, arrow: str, steps: int) -> None:
    _walk(draft, monster, steps, lambda place: getattr(draft.content.places[place], arrow))


def _walk(draft: Draft, monster: Monster, steps: int, next_from: Callable[[str], str]) -> None:
    """Move a monster by some steps, but no farther than to an investigator."""
    place, occupied = monster.place, {who.place for who in draft.in_play()}
    for _ in range(steps):
        if place not in occupied:
            place = next_from(place) or place
    if place != monster.place:
        move_monster(draft, monster, place)


@rule(MoveMonsters)
def move_by_symbols(draft: Draft, who: Actor, effect: MoveMonsters) -> None:
    move_monsters(draft, effect)


@rule(MoveMonster)
def move_one_monster(draft: Draft, who: Actor, effect: MoveMonster) -> None:
    if expands(draft, who, effect) or not (
        monster := find_monster(draft, effect.monster, effect.at)
    ):
        return
    places = draft.content.places
    if effect.to in ("white", "black"):
        _follow_arrows(draft, monster, effect.to, effect.steps or 1)
    elif effect.to not in places:
        in_town = [it for it in places_in(draft, effect.to) if places[it].kind != "world"]
        goals = [
            Labeled(it, evolve(effect, to=it)) for it in nearest(draft, monster.place, in_town)
        ]
        draft.push(Choose(goals) if goals else NOTHING)
    elif effect.steps and monster.place in (distances := draft.content.distances[effect.to]):
        _walk(
            draft,
            monster,
            effect.steps,
            lambda it: min((it, *places[it].neighbors), key=distances.__getitem__),
        )
    elif effect.to != monster.place:
        move_monster(draft, monster, _unless_closed(draft, effect.to))


def _unless_closed(game: Position, place: str) -> str:
    """The place, or its street if it is closed."""
    return game.content.places[place].street if place in game.closed else place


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
    refuge = hunt.at if town_has_trait(draft, "no_sky") else SKY
    return move_actions(_least_stealthy(draft, prey) or [refuge])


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
    if expands(draft, who, effect):
        return
    if effect.despite_wards or not blocks_appearance(draft, effect.place):
        count = amount_of(draft, who, effect.count, 0)
        spawn_monsters(draft, [SpawnMonster(effect.place, effect.kinds)] * count)


def release_monster(draft: Draft, monster: str, place: str, origin: str) -> None:
    """Put a monster that is out of the cup in a place, or in the cup if it cannot appear there."""
    if monster in banned_monsters(draft) or blocks_appearance(draft, place):
        return_to_cup(draft, [Monster(draft.content.monsters[monster], origin)])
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
    if expands(draft, who, effect):
        return
    leaving = monsters_to_put(draft, who, PutMonsters(effect.places, "cup", effect.kinds))
    return_to_cup(draft, leaving)
    if leaving:
        draft.push(effect.if_any)


@rule(PutMonsters)
def put_monsters(draft: Draft, who: Actor, effect: PutMonsters) -> None:
    if expands(draft, who, effect) or not _can_take_monsters(draft, who, effect.to):
        return
    most = effect.most if isinstance(effect.most, int) else None
    for monster in monsters_to_put(draft, who, effect)[:most]:
        _put(draft, who, monster, effect.to)
    if effect.to == OUTSKIRTS:
        empty_outskirts_if_full(draft)
    if ON_RUMOR in (effect.to, *effect.places):
        review_rumor(draft)


def _can_take_monsters(draft: Draft, who: Actor, to: str) -> bool:
    if to == "this_card":
        return source_card(draft, who) is not None
    return bool(draft.rumor) if to == ON_RUMOR else to != OUTSKIRTS or draft.terror < MAX_TERROR


def _put(draft: Draft, who: Actor, monster: Monster, to: str) -> None:
    if monster.place == "trophies":
        who.monster_trophies = less_one(who.monster_trophies, monster.id)
        draft.emit(TrophyMoved, who.id, monster.id, False)
        monster = Monster(monster.kind, "trophy")
    remove_marker(draft, monster)
    if to == "cup":
        return_to_cup(draft, [monster])
        return
    if to == "trophy":
        gain_trophy(draft, who, monster.id)
        return
    if to == "box":
        draft.boxed += (monster.id,)
    elif to == ON_RUMOR:
        draft.aside += (Monster(monster.kind, to),)
    elif to == "this_card" and (held := source_card(draft, who)):
        replace_card(who, held, evolve(held, monsters=(*held.monsters, monster.id)))
        to = held.id
    else:
        to = _unless_closed(draft, to)
        draft.monsters += (Monster(monster.kind, to),)
        announce_arrival(draft, monster.id, to)
    draft.emit(MonsterMoved, monster.id, monster.place, to)
