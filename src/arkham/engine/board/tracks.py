"""Doom, terror, the tracks of the content, and the limits on monsters and gates."""

from collections.abc import Sequence
from typing import Final

from arkham.engine.board.monsters import draw_monster, home_of, return_to_cup
from arkham.engine.board.places import announce_arrival, update_closures
from arkham.engine.cards.conditions import monster_limit, monsters_in_town, town_total
from arkham.engine.cards.hand import banish_ally
from arkham.engine.cards.standing_abilities import maximums, town_has_trait, update_abilities
from arkham.engine.cards.triggers import announce, replaced
from arkham.engine.checks.rolls import amount_of, signed_amount
from arkham.engine.core.dispatch import rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.phases.endings import awaken, end_game
from arkham.model.components import INSTEAD_OF, MOVING_MAXIMUM, MonsterKind
from arkham.model.effects import AddTokens, Doom, Penalty, Repeat, Terror
from arkham.model.events import MonsterMoved, TrackMoved
from arkham.model.state import NOBODY, Monster, Position
from arkham.model.state.tasks import ReviewLimits, ReviewRumor, SpawnMonster, TownEffect
from arkham.model.terms import MAX_TERROR, OUTSKIRTS

_OUTSKIRTS_AND_TEAM = 8
LIMITS: Final = ("gate_limit", "outskirts_limit", "seals_to_win")  # that count as soon as they fall


def move_doom(draft: Draft, tokens: int) -> None:
    track = draft.ancient_one.doom_track
    before, draft.doom = draft.doom, min(track, max(0, draft.doom + tokens))
    if draft.doom != before:
        draft.emit(TrackMoved, "doom", draft.doom - before, draft.doom, draft.source)
    if draft.awakened_by and draft.doom == 0:
        end_game(draft, "banished")
    if not draft.awakened_by and draft.doom == track:
        awaken(draft, "doom")
    for _ in range(draft.doom - before):
        announce(draft, "doom_rises")


def add_doom(draft: Draft) -> None:
    """Add one doom token, unless a piece replaces that."""
    if not replaced(draft, None, "doom_rise", Doom(1)):
        move_doom(draft, 1)


def raise_terror(draft: Draft) -> None:
    """Raise terror by 1: an ally leaves, and a shop may close. At the top, doom grows too."""
    if town_has_trait(draft, "no_terror"):
        source, _ = draft.investigators[draft.first_player].abilities["no_terror"][0]
        draft.emit(TrackMoved, "terror", 0, draft.terror, source)
        return
    if replaced(draft, None, "terror_rise", Terror(1)):
        return
    if draft.terror < MAX_TERROR:
        announce(draft, "terror_rises")
        draft.terror += 1
        draft.emit(TrackMoved, "terror", 1, draft.terror)
        banish_ally(draft)
        update_closures(draft)
        review_rumor(draft)
    if draft.terror == MAX_TERROR:
        return_to_cup(draft, in_outskirts(draft))
        add_doom(draft)


def review_rumor(draft: Draft) -> None:
    if draft.rumor:
        draft.push_for(NOBODY, ReviewRumor())


@rule(Doom)
def doom(draft: Draft, who: Actor, effect: Doom) -> None:
    tokens = signed_amount(draft, who, effect.tokens)
    if tokens > 1 and INSTEAD_OF["doom_rise"] in draft.content.ability_keys:
        draft.push(Repeat(tokens, Doom(1)))
    elif tokens == 1:
        add_doom(draft)
    else:
        move_doom(draft, tokens)


# With any of these in the content, each point of terror is resolved in full before the next.
_ON_EACH_POINT: Final = frozenset({"terror_rises", "ally_leaves", INSTEAD_OF["terror_rise"]})


@rule(Terror)
def terror(draft: Draft, who: Actor, effect: Terror) -> None:
    room = MAX_TERROR - draft.terror
    points = room if effect.points == "max" else amount_of(draft, who, effect.points, 0)
    if points > 1 and _ON_EACH_POINT & draft.content.ability_keys:
        draft.push(Repeat(points, Terror(1)))
        return
    for _ in range(points):
        raise_terror(draft)


def move_track(draft: Draft, name: str, tokens: int) -> None:
    """Put tokens on a `TokenTrack` or a `RuleTrack`, or take some off, as far as it allows."""
    track, before = draft.content.token_tracks.get(name), draft.tracks[name]
    if (track and name not in draft.tracks) or (name == "rumor_counter" and not draft.rumor):
        return  # this game is played without it
    level = max(0, before + tokens)
    if track and track.top:
        level = min(level, track.top)
    if level != before:
        set_track(draft, name, level)
        draft.emit(TrackMoved, name, level - before, level, draft.source if track else "")
        if track and level == track.top:
            draft.push_for(NOBODY, TownEffect(track.on_full, tuple(draft.seats())), name)


def set_track(draft: Draft, name: str, level: int) -> None:
    is_kept = level or name in draft.content.token_tracks
    draft.tracks = draft.tracks.with_item(name, level) if is_kept else draft.tracks.without(name)


@rule(AddTokens)
def add_tokens(draft: Draft, who: Actor, effect: AddTokens) -> None:
    review_rumor(draft)
    move_track(draft, effect.track, signed_amount(draft, who, effect.tokens))


@rule(Penalty)
def penalty(draft: Draft, who: Actor, effect: Penalty) -> None:
    draft.penalty += effect.points
    draft.emit(TrackMoved, "penalty", effect.points, draft.penalty)


def overrun_limit(game: Position) -> int:
    """How many monsters in town awaken the Ancient One, once terror is at its top."""
    return 2 * monster_limit(game) + (game.rules.overrun == "more_than_double")


def outskirts_room(game: Position) -> int:
    """The most monsters that the outskirts hold without emptying."""
    number = max(
        0, _OUTSKIRTS_AND_TEAM - len(game.investigators) + town_total(game, "outskirts_limit")
    )
    return number if game.rules.outskirts == "when_exceeded" else max(0, number - 1)


def gate_limit(game: Position) -> int:
    """How many open gates awaken the Ancient One."""
    usual = 8 - (len(game.investigators) - 1) // 2 + game.rules.extra_gates
    return usual + town_total(game, "gate_limit")


def seals_to_win(game: Position) -> int:
    """How many seals on the board win the game."""
    return max(1, game.rules.seals_to_win + town_total(game, "seals_to_win"))


def successes_per_doom(game: Position) -> int:
    """How many successes take a doom token off the Ancient One in the final battle."""
    return max(1, len(game.investigators) + town_total(game, "successes_per_doom"))


def _is_past_a_limit(game: Position) -> bool:
    """True if the gates, the seals or the outskirts are at a limit that a piece has changed."""
    changed = game.town_abilities
    return not game.awakened_by and (
        ("gate_limit" in changed and len(game.gates) >= max(1, gate_limit(game)))
        or ("seals_to_win" in changed and len(game.seals) >= seals_to_win(game))
        or ("outskirts_limit" in changed and len(in_outskirts(game)) > outskirts_room(game))
    )


def follow_moving_numbers(draft: Draft) -> None:
    """Bring the maximums up to date, and have the limits reviewed if one has been reached."""
    has_changed_limits = not draft.town_abilities.keys().isdisjoint(LIMITS)
    if has_changed_limits and _is_past_a_limit(draft) and draft.locate(ReviewLimits) is None:
        draft.push_for(NOBODY, ReviewLimits())
    for who in draft.investigators:
        if MOVING_MAXIMUM in who.abilities and maximums(draft, who) != (
            who.max_sanity,
            who.max_stamina,
        ):
            update_abilities(draft, draft.actor(who.seat))


@rule(ReviewLimits)
def review_limits(draft: Draft, who: Actor, step: ReviewLimits) -> None:
    if len(draft.seals) >= seals_to_win(draft):
        end_game(draft, "sealed")
    if len(draft.gates) >= max(1, gate_limit(draft)):
        awaken(draft, "gates")
    empty_outskirts_if_full(draft)


def gate_trophies_to_win(game: Position) -> int:
    """How many gate trophies the team must hold for closing the last gate to win."""
    return len(game.investigators) + (game.rules.gate_victory == "more_than_players")


def in_outskirts(game: Position) -> list[Monster]:
    return [monster for monster in game.monsters if monster.place == OUTSKIRTS]


def place_monster(draft: Draft, kind: MonsterKind, place: str, origin: str) -> None:
    """Put a monster in a place, or in the outskirts if the town is full."""
    in_town, is_counted = monsters_in_town(draft), "spawn" not in kind.abilities
    if is_counted and draft.terror < MAX_TERROR and in_town >= monster_limit(draft):
        place = OUTSKIRTS
    draft.monsters += (Monster(kind, place),)
    draft.emit(MonsterMoved, kind.id, origin, place)
    announce_arrival(draft, kind.id, place, "appears")
    if place == OUTSKIRTS:
        empty_outskirts_if_full(draft)
    elif (
        is_counted
        and draft.terror == MAX_TERROR
        and not draft.awakened_by
        and in_town + 1 >= overrun_limit(draft)
    ):
        awaken(draft, "overrun")


def empty_outskirts_if_full(draft: Draft) -> None:
    if len(waiting := in_outskirts(draft)) > outskirts_room(draft):
        return_to_cup(draft, waiting)
        raise_terror(draft)


def spawn_monsters(draft: Draft, steps: Sequence[SpawnMonster]) -> None:
    """Push the drawing of these monsters, in their order."""
    for step in reversed(steps):
        draft.push_for(NOBODY, step, draft.source)


@rule(SpawnMonster)
def spawn_monster(draft: Draft, who: Actor, step: SpawnMonster) -> None:
    if step.place == OUTSKIRTS and draft.terror == MAX_TERROR:  # there are none any more
        return
    if kind := draw_monster(draft, kinds=step.kinds, second_cup=step.second_cup):
        place_monster(draft, kind, step.place, home_of(kind))
