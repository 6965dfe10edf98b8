"""Putting a piece somewhere, the places that are closed, and the shortest open ways."""

from collections import Counter
from collections.abc import Iterable
from heapq import heappop, heappush

from arkham.engine.board.monsters import effective_monster, marker_topics
from arkham.engine.cards.standing_abilities import has_trait
from arkham.engine.cards.triggers import announce, fire_triggers
from arkham.engine.core.dispatch import question
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.investigators.costs import movement_points
from arkham.model.components import Moment
from arkham.model.events import MonsterMoved, Moved, PlaceChanged, Travel
from arkham.model.state import Action, Game, Gate, InvestigatorState, Monster, Position, action
from arkham.model.state.tasks import EndsOnRelocation, LastTrades, Moving


def set_place(draft: Draft, who: Actor, place: str, how: Travel, area: int | None = None) -> None:
    moment: Moment = "enters_other_world" if area else "enters_place"
    is_noticed = moment in who.abilities and place != who.place
    set_place_quietly(draft, who, place, how, area)
    if is_noticed:
        fire_triggers(draft, who, moment, (place, place, "step" * (how == "walks")))


def set_place_quietly(draft: Draft, who: Actor, place: str, how: Travel, area: int | None) -> None:
    """Put an investigator in a place, and fire no trigger."""
    if place != who.place:
        who.explored = False
    who.place, who.area, who.faced = place, area, ()
    if area is None:
        who.visiting_from = None
    draft.emit(Moved, who.sheet.id, place, area, how)


def relocate(draft: Draft, who: Actor, place: str, how: Travel = "sent", area: int = 1) -> None:
    """Move an investigator by force, which ends their combat and their movement.

    One who is sent to a closed location arrives in its street.
    """
    goal = draft.content.places[place]
    if place in draft.closed:
        place = goal.street
    draft.drop(who.seat, EndsOnRelocation)
    set_place(draft, who, place, how, area if goal.kind == "world" else None)


def send_away(draft: Draft, who: Actor, place: str, area: int = 1) -> None:
    """Relocate an investigator whose movement does not go on. They may still trade there."""
    relocate(draft, who, place, area=area)
    if draft.phase == "movement":
        draft.push_at_break(who.seat, LastTrades())


def enter_gate(draft: Draft, who: Actor, gate: Gate, how: Travel = "drawn") -> None:
    who.entered_by = gate.place
    relocate(draft, who, gate.world, how)


def gates_back_to_arkham(game: Position, who: InvestigatorState) -> list[str]:
    """The gates through which the investigator can come back from the world they are in."""
    anywhere = has_trait(game, who, "any_gate")
    return [gate.place for gate in game.gates if anywhere or gate.world == who.place]


def may_enter(game: Position, who: InvestigatorState, start: str, goal: str, how: str = "") -> bool:
    """False if a piece bars the investigator from going to a place. `how` is "step" on foot."""
    return not has_trait(game, who, "no_entry", (start, goal, how))


def open_places(game: Position, kinds: tuple[str, ...] = ("street", "location")) -> list[str]:
    places = game.content.places.values()
    return [place.id for place in places if place.kind in kinds and place.id not in game.closed]


def nearest(game: Position, start: str, places: Iterable[str]) -> list[str]:
    """Those of the places that are the fewest steps from `start`."""
    steps = game.content.distances[start]
    distances = {place: steps.get(place, len(steps)) for place in places}
    least = min(distances.values(), default=0)
    return [place for place, distance in distances.items() if distance == least]


def move_actions(places: Iterable[str]) -> list[Action]:
    return [action("move", place) for place in places]


def warding_investigator(game: Position, place: str, area: int | None) -> str:
    for who in game.investigators:
        if (
            who.place == place
            and who.area == area
            and not who.waiting
            and has_trait(game, who, "wards_place")
        ):
            return who.id
    return ""


def is_warded(game: Position, place: str, area: int | None = None) -> bool:
    """Whether a seal or an investigator keeps gates and monsters from appearing there."""
    return place in game.seals or bool(warding_investigator(game, place, area))


def blocks_appearance(draft: Draft, place: str, area: int | None = None) -> bool:
    """True if a place is warded against a gate or a monster, in which case an event says so."""
    if warded := is_warded(draft, place, area):
        warden = "" if place in draft.seals else warding_investigator(draft, place, area)
        draft.emit(PlaceChanged, place, "warded", warden)
    return warded


def closed_places(game: Position) -> frozenset[str]:
    closed = {place for card in game.mythos_in_play for place in card.closes}
    closed |= {place for place, terror in game.content.closing_terror if game.terror >= terror}
    closed |= game.shut
    return frozenset(closed - {gate.place for gate in game.gates})


def update_closures(draft: Draft) -> None:
    """Close and reopen places. Whoever is in a location that closes goes out into the street."""
    before, draft.closed = draft.closed, closed_places(draft)
    if before == draft.closed:
        draft.closed = before  # the same set again would only cost memory
        return
    for place in sorted(before - draft.closed):
        draft.emit(PlaceChanged, place, "reopened")
    for place in sorted(draft.closed - before):
        draft.emit(PlaceChanged, place, "closed")
        if (street := draft.content.places[place].street) != place:
            _evict(draft, place, street)


def _evict(draft: Draft, place: str, street: str) -> None:
    for who in list(draft.investigators):
        if who.place == place and not who.devoured:
            relocate(draft, draft.actor(who.seat), street)
    for monster in draft.monsters:
        if monster.place == place:
            move_monster(draft, monster, street)


def move_monster(draft: Draft, monster: Monster, place: str) -> None:
    moved = Monster(monster.kind, place)
    draft.monsters = tuple([moved if other is monster else other for other in draft.monsters])
    draft.emit(MonsterMoved, monster.id, monster.place, place)
    announce_arrival(draft, monster.id, place)


def announce_arrival(draft: Draft, monster: str, place: str, *topics: str) -> None:
    if "monster_arrives" in draft.content.ability_keys:
        about = marker_topics(effective_monster(draft, monster), place)
        announce(draft, "monster_arrives", about + topics)


def shortest_way(game: Game, start: str, goal: str) -> tuple[str, ...] | None:
    """The places after `start` on the shortest open way to `goal` that has the fewest monsters."""
    return _shortest_ways(game, start).get(goal)


def ways_within_reach(game: Game) -> dict[str, tuple[str, ...]]:
    """The shortest way to each place that the moving investigator can reach, nearest first."""
    if not any(action.verb == "move" for action in game.options):
        return {}
    step, seat, _, _ = game.agenda[-1]
    if not isinstance(step, Moving):
        return {}
    who = game.investigators[seat]
    points, ways = movement_points(game, who), _shortest_ways(game, who.place)
    return {goal: way for goal, way in ways.items() if 0 < len(way) <= points}


def _shortest_ways(game: Game, start: str) -> dict[str, tuple[str, ...]]:
    monsters = Counter(monster.place for monster in game.monsters)
    frontier: list[tuple[int, int, tuple[str, ...]]] = [(0, 0, (start,))]
    ways: dict[str, tuple[str, ...]] = {}
    walker = question(game).who if game.agenda else game.investigators[0]
    is_free = "no_entry" not in walker.abilities
    while frontier:
        steps, met, way = heappop(frontier)
        if way[-1] not in ways:
            ways[way[-1]] = way[1:]
            for place in game.content.places[way[-1]].neighbors:
                if place not in game.closed and (
                    is_free or may_enter(game, walker, way[-1], place, "step")
                ):
                    heappush(frontier, (steps + 1, met + monsters[place], (*way, place)))
    return ways
