"""Monster markers: their numbers as they now stand, the cup, and leaving play."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from attrs import evolve

from arkham.engine.cards.conditions import condition_holds, lies_in, number_of
from arkham.engine.cards.triggers import fire_triggers
from arkham.engine.core import chance
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.phases.endings import awaken
from arkham.model.components import MONSTER_CHANGES, SECOND_CUP, Content, MonsterChange, MonsterKind
from arkham.model.effects import PutMonsters
from arkham.model.events import MonsterMoved, TrophyMoved
from arkham.model.mappings import FrozenMap
from arkham.model.state import InvestigatorState, Monster, Position
from arkham.model.terms import OUTSKIRTS
from arkham.model.values import distinct, less_one

_REPLACED = ("movement", "horror_rating", "horror_damage", "combat_rating", "combat_damage")


def effective_monster(game: Position, monster: str) -> MonsterKind:
    """A monster's numbers and abilities, with every change that is now in force."""
    kind = game.content.monsters[monster]
    changes = game.town_abilities.get(MONSTER_CHANGES, ())
    if kind.changes:
        own = [(monster, it) for it in kind.changes if isinstance(it, MonsterChange)]
        changes = (*own, *changes)
    for _, change in changes:  # each finds the monster as those before it have left it
        if kind.is_of(change.monsters):
            who = game.investigators[game.first_player]
            if condition_holds(game, who, change.when):
                kind = _changed(kind, change, number_of(game, who, change.toughness))
    return kind


def effective_monsters(game: Position) -> FrozenMap[str, MonsterKind]:
    """The numbers and abilities now in force for every kind of monster in the box, by id."""
    in_town = tuple([change for _, change in game.town_abilities.get(MONSTER_CHANGES, ())])
    kinds, conditional = _without_conditions(game.content, in_town)
    for monster in conditional:
        kinds = kinds.with_item(monster, effective_monster(game, monster))
    return kinds


@lru_cache(maxsize=64)
def _without_conditions(
    content: Content, in_town: tuple[MonsterChange, ...]
) -> tuple[FrozenMap[str, MonsterKind], tuple[str, ...]]:
    """Every kind of monster with its fixed changes made, and the ids of the kinds left unfinished.

    A kind is left unfinished at its first change that depends on the position, by a condition or by
    a toughness that is no plain number. The caller must work those kinds out afresh.
    """
    kinds, conditional = {}, []
    for kind in content.monsters.values():
        for change in (*(it for it in kind.changes if isinstance(it, MonsterChange)), *in_town):
            if not kind.is_of(change.monsters):
                continue
            if change.when is not None or not isinstance(change.toughness, int):
                conditional.append(kind.id)
                break
            kind = _changed(kind, change, change.toughness)
        kinds[kind.id] = kind
    return FrozenMap(kinds), tuple(conditional)


@lru_cache(maxsize=1024)
def _changed(kind: MonsterKind, change: MonsterChange, toughness: int) -> MonsterKind:
    replaced = {name: new for name in _REPLACED if (new := getattr(change, name)) is not None}
    kind = evolve(kind, **replaced)
    return evolve(
        kind,
        toughness=max(1, kind.toughness + toughness),
        abilities=distinct(kind.abilities + change.gains),
        awareness=kind.awareness + change.awareness,
        horror_damage=kind.horror_damage and max(0, kind.horror_damage + change.extra_horror),
        combat_damage=kind.combat_damage and max(0, kind.combat_damage + change.extra_damage),
        nightmarish=0 if kind.horror_rating is None else max(kind.nightmarish, change.nightmarish),
        overwhelming=max(kind.overwhelming, change.overwhelming),
    )


@lru_cache(maxsize=1024)
def monster_topics(foe: MonsterKind) -> tuple[str, ...]:
    """The words that an `Against` condition can match for a foe, the first of which is its id."""
    if not foe.count:  # it only stands in for the Ancient One, or for an encounter's check
        return (foe.id, *foe.abilities)
    printed = (foe.symbol, foe.movement, f"toughness_{foe.toughness}")
    return (foe.id, *foe.abilities, *foe.counts_as, *printed)


def marker_topics(foe: MonsterKind, place: str) -> tuple[str, ...]:
    """The words that a condition can match when a moment or step is about a monster in a place."""
    return (foe.id, place, *monster_topics(foe))


def monster_concerned(game: Position, about: tuple[str, ...]) -> MonsterKind | None:
    """The monster that a check or a loss is about, if any."""
    return next(
        (effective_monster(game, name) for name in about if name in game.content.monsters), None
    )


def total_toughness(game: Position, trophies: Iterable[str]) -> int:
    return sum(effective_monster(game, trophy).toughness for trophy in trophies)


def _monsters_with(game: Position, mark: Literal["banned", "outlasts_gates"]) -> set[str]:
    """The ids of the monsters to which a change that is now in force gives this mark."""
    return {
        kind.id
        for _, change in game.town_abilities.get(MONSTER_CHANGES, ())
        if getattr(change, mark)
        and condition_holds(game, game.investigators[game.first_player], change.when)
        for kind in game.content.monsters.values()
        if kind.is_of(change.monsters)
    }


def banned_monsters(game: Position) -> set[str]:
    """The ids of the monsters that cannot now appear."""
    return _monsters_with(game, "banned")


def leaving_with_gate(game: Position, symbol: str) -> list[Monster]:
    """The monsters that go back to the cup when a gate with this symbol closes."""
    staying = _monsters_with(game, "outlasts_gates")
    return [
        it
        for it in game.monsters
        if it.kind.symbol == symbol and it.id not in staying and "spawn" not in it.abilities
    ]


def in_second_cup(game: Position) -> set[str]:
    """The ids of the monsters that are kept in a cup of their own."""
    kinds = tuple([it for _, cup in game.town_abilities.get(SECOND_CUP, ()) for it in cup.monsters])
    return {it.id for it in game.content.monsters.values() if it.is_of(kinds)} if kinds else set()


def spare_spawn(game: Position, kind: MonsterKind) -> int:
    """How many markers of a spawn monster wait beside the board."""
    in_play = sum(it.id == kind.id for it in game.monsters + game.aside)
    return kind.count - in_play - game.boxed.count(kind.id)


def draw_monster(
    draft: Draft, as_trophy: bool = False, kinds: tuple[str, ...] = (), second_cup: bool = False
) -> MonsterKind | None:
    """Draw a monster from the cup. An empty cup awakens the Ancient One, if it still sleeps.

    With `kinds` it is a spawn monster that they name, or else one of theirs, if the cup has any.
    """
    cup, monsters = draft.cup, draft.content.monsters
    for kind in filter(None, map(monsters.get, kinds)):
        if "spawn" in kind.abilities and spare_spawn(draft, kind) > 0:
            return kind
    allowed: Sequence[int] = range(len(cup))
    if not as_trophy and (banned := banned_monsters(draft)):
        allowed = [index for index in allowed if cup[index] not in banned]
    if kinds:
        allowed = [index for index in allowed if monsters[cup[index]].is_of(kinds)]
    elif SECOND_CUP in draft.town_abilities:
        apart = in_second_cup(draft)
        allowed = [index for index in allowed if (cup[index] in apart) == second_cup] or allowed
    if not allowed:
        return None if draft.awakened_by or kinds else awaken(draft, "no_monsters")
    return monsters[chance.take_monster(draft, allowed)]


def home_of(kind: MonsterKind) -> str:
    """Where a monster's marker is while it is out of play."""
    return "box" if "spawn" in kind.abilities else "cup"


def set_aside(draft: Draft, at: str, kinds: tuple[str, ...] = ()) -> MonsterKind | None:
    """Draw a monster, and set it aside for an encounter or for the rumor."""
    if kind := draw_monster(draft, kinds=kinds):
        draft.aside += (Monster(kind, at),)
        draft.emit(MonsterMoved, kind.id, home_of(kind), at)
    return kind


def monsters_to_put(game: Position, who: InvestigatorState, effect: PutMonsters) -> list[Monster]:
    """The monsters that an effect can put elsewhere. A trophy's place is "trophies"."""
    trophies = [Monster(game.content.monsters[it], "trophies") for it in who.monster_trophies]
    markers = (*game.monsters, *game.aside, *trophies)
    if effect.most == 1:  # a marker that is named with its place is not one that counts as it
        named = [it for it in markers if ((it.id,), (it.place,)) == (effect.kinds, effect.places)]
        markers = tuple(named) or markers
    return [
        monster
        for monster in markers
        if monster.place != effect.to
        and any(lies_in(game, monster.place, region) for region in effect.places)
        and effective_monster(game, monster.id).is_of(effect.kinds)
        and ("spawn" not in monster.abilities or _can_put_spawn(monster, effect))
    ]


def _can_put_spawn(monster: Monster, effect: PutMonsters) -> bool:
    return monster.id in effect.kinds and effect.to not in ("trophy", "this_card", OUTSKIRTS)


def find_monster(game: Position, monster: str, at: str) -> Monster | None:
    for piece in game.monsters + game.aside:
        if piece.place == at and piece.kind.id == monster:
            return piece
    return None


def remove_marker(draft: Draft, monster: Monster) -> None:
    """Take a marker off the board, or from where it was set aside."""
    draft.monsters = tuple([piece for piece in draft.monsters if piece is not monster])
    if draft.aside:
        draft.aside = tuple([piece for piece in draft.aside if piece is not monster])


def return_to_cup(draft: Draft, monsters: Iterable[Monster]) -> None:
    for monster in list(monsters):
        remove_marker(draft, monster)
        if (home := home_of(monster.kind)) == "cup":
            draft.cup += (monster.id,)
        draft.emit(MonsterMoved, monster.id, monster.place, home)


def gain_trophy(draft: Draft, who: Actor, monster: str) -> None:
    who.monster_trophies += (monster,)
    draft.emit(TrophyMoved, who.id, monster, True)
    if "gains_trophy" in who.abilities:
        about = marker_topics(effective_monster(draft, monster), who.place)
        fire_triggers(draft, who, "gains_trophy", about)


def spend_trophy(draft: Draft, who: Actor, trophy: str) -> None:
    """Return a trophy: a monster to the cup, or a gate marker under the stack."""
    if trophy in who.monster_trophies:
        who.monster_trophies = less_one(who.monster_trophies, trophy)
        draft.cup += (trophy,)
    else:
        who.gate_trophies = less_one(who.gate_trophies, trophy)
        draft.put_under("gates", trophy)
    draft.emit(TrophyMoved, who.id, trophy, False)
