"""Monster markers: their numbers as they now stand, the cup, and leaving play."""

from collections.abc import Iterable
from functools import lru_cache

from attrs import evolve

from arkham.engine.cards.conditions import condition_holds
from arkham.engine.core import chance
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.phases.endings import awaken
from arkham.model.components import MONSTER_CHANGES, Content, MonsterChange, MonsterKind
from arkham.model.events import MonsterMoved, TrophyMoved
from arkham.model.mappings import FrozenMap
from arkham.model.state import Monster, Position
from arkham.model.values import distinct, less_one

_REPLACED = ("movement", "horror_rating", "horror_damage", "combat_rating", "combat_damage")


def _changes_to(game: Position, kind: MonsterKind) -> tuple[MonsterChange, ...]:
    changes = [it for it in kind.changes if isinstance(it, MonsterChange)] if kind.changes else []
    for _, change in game.town_abilities.get(MONSTER_CHANGES, ()):
        if change.concerns(kind.id, kind.abilities):
            changes.append(change)
    if not changes:
        return ()
    first_player = game.investigators[game.first_player]
    return tuple([change for change in changes if condition_holds(game, first_player, change.when)])


def effective_monster(game: Position, monster: str) -> MonsterKind:
    """A monster's numbers and abilities, with every change that is now in force."""
    kind = game.content.monsters[monster]
    changes = _changes_to(game, kind)
    return _changed(kind, changes) if changes else kind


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
    """Every kind of monster with all its changes, and the ids of those with a conditional one."""
    kinds, conditional = {}, []
    for kind in content.monsters.values():
        own = [it for it in kind.changes if isinstance(it, MonsterChange)]
        changes = (*own, *(it for it in in_town if it.concerns(kind.id, kind.abilities)))
        kinds[kind.id] = _changed(kind, changes)
        if any(change.when is not None for change in changes):
            conditional.append(kind.id)
    return FrozenMap(kinds), tuple(conditional)


@lru_cache(maxsize=1024)
def _changed(kind: MonsterKind, changes: tuple[MonsterChange, ...]) -> MonsterKind:
    for change in changes:
        replaced = {name: new for name in _REPLACED if (new := getattr(change, name)) is not None}
        kind = evolve(
            kind,
            toughness=max(1, kind.toughness + change.toughness),
            abilities=distinct(kind.abilities + change.gains),
            **replaced,
        )
    return kind


def monster_concerned(game: Position, about: tuple[str, ...]) -> MonsterKind | None:
    """The monster that a check or a loss is about, if any."""
    return next(
        (effective_monster(game, name) for name in about if name in game.content.monsters), None
    )


def total_toughness(game: Position, trophies: Iterable[str]) -> int:
    return sum(effective_monster(game, trophy).toughness for trophy in trophies)


def banned_monsters(game: Position) -> set[str]:
    """The ids of the monsters that cannot now appear."""
    return {
        kind.id
        for _, change in game.town_abilities.get(MONSTER_CHANGES, ())
        if change.banned
        and condition_holds(game, game.investigators[game.first_player], change.when)
        for kind in game.content.monsters.values()
        if change.concerns(kind.id, kind.abilities)
    }


def draw_monster(draft: Draft, as_trophy: bool = False) -> MonsterKind | None:
    """Draw a monster from the cup. An empty cup awakens the Ancient One, if it still sleeps."""
    cup = draft.cup
    allowed: range | list[int] = range(len(cup))
    if not as_trophy and (banned := banned_monsters(draft)):
        allowed = [index for index in allowed if cup[index] not in banned]
    if not allowed:
        return None if draft.awakened_by else awaken(draft, "no_monsters")
    return draft.content.monsters[chance.take_monster(draft, allowed)]


def set_aside(draft: Draft, at: str) -> MonsterKind | None:
    """Draw a monster, and set it aside for an encounter or for the rumor."""
    if kind := draw_monster(draft):
        draft.aside += (Monster(kind, at),)
        draft.emit(MonsterMoved, kind.id, "cup", at)
    return kind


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
        draft.cup += (monster.id,)
        draft.emit(MonsterMoved, monster.id, monster.place, "cup")


def gain_trophy(draft: Draft, who: Actor, monster: str) -> None:
    who.monster_trophies += (monster,)
    draft.emit(TrophyMoved, who.id, monster, True)


def spend_trophy(draft: Draft, who: Actor, trophy: str) -> None:
    """Return a trophy: a monster to the cup, or a gate marker under the stack."""
    if trophy in who.monster_trophies:
        who.monster_trophies = less_one(who.monster_trophies, trophy)
        draft.cup += (trophy,)
    else:
        who.gate_trophies = less_one(who.gate_trophies, trophy)
        draft.put_under("gates", trophy)
    draft.emit(TrophyMoved, who.id, trophy, False)
