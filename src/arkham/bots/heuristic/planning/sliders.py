"""Setting the sliders for what the investigator is about to do."""

from functools import lru_cache
from itertools import product

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.battle_forecast import (
    FIGHT_SLIDER,
    LORE_SLIDER,
    SLIDER_OF,
    SPEED_SLIDER,
    fighter,
)
from arkham.bots.heuristic.dice_odds import USUAL_FACES, add_up, pass_chance
from arkham.bots.heuristic.evaluation import TYPICAL_STOPS, Evaluation, Stops
from arkham.bots.heuristic.planning.goals import extra_points, goals_for
from arkham.bots.heuristic.planning.routes import Route, Routes, routes_for
from arkham.bots.heuristic.values import gate_values
from arkham.bots.heuristic.values.effect_values import value_of
from arkham.bots.heuristic.values.monster_values import meeting
from arkham.engine.queries import check_modifier, movement_points, on_rumor
from arkham.model.components import Sheet
from arkham.model.effects import Check
from arkham.model.state import Action, Gate, SliderSetting
from arkham.model.terms import SKILL_OF, SLIDERS, STOPS, Skill

_NEAR = 2  # a monster within this many steps can change the best route
_USUAL_MODIFIER = -1  # the modifier assumed for an encounter's check
StopValues = list[list[float]]  # the value of each stop of each slider


@lru_cache(maxsize=4096)
def _reachable_settings(stops: Stops, focus: int, fixed: tuple[int, ...]) -> list[Stops]:
    """Every setting that the focus can reach without moving a `fixed` slider, the nearest first."""

    def distance(setting: Stops) -> int:
        return sum(abs(new - old) for new, old in zip(setting, stops, strict=True))

    choices = [[stop] if slider in fixed else range(STOPS) for slider, stop in enumerate(stops)]
    return sorted((it for it in product(*choices) if distance(it) <= focus), key=distance)


@lru_cache(maxsize=256)
def _base_values(sheet: Sheet, in_other_world: bool) -> tuple[tuple[float, ...], ...]:
    """The value of each stop for the checks that encounters may bring, and for later movement."""
    stakes = weights.IN_OTHER_WORLDS if in_other_world else weights.IN_TOWN

    def later_speed(stop: int) -> float:
        lost = max(0, max(sheet.speed) - sheet.speed[stop] - sheet.focus)
        return weights.LATER_SPEED * sheet.speed[stop] - weights.LOST_SPEED * lost

    def value(pair: tuple[Skill, Skill], stop: int) -> float:
        speed = later_speed(stop) if "speed" in pair else 0
        dice = [(stakes[skill], getattr(sheet, skill)[stop] + _USUAL_MODIFIER) for skill in pair]
        return speed + add_up(stake * pass_chance(count, 1, USUAL_FACES) for stake, count in dice)

    return tuple(tuple(value(pair, stop) for stop in range(STOPS)) for pair in SLIDERS)


def _with_stop(stops: Stops, slider: int, stop: int) -> Stops:
    return (*stops[:slider], stop, *stops[slider + 1 :])


def _add_closing(values: StopValues, evaluation: Evaluation, gate: Gate, upkeeps_left: int) -> None:
    """Add to `values` what each stop is worth for closing a gate.

    Only the better of fight and lore counts, and it counts less while there is still time to move
    its slider in a later upkeep.
    """
    who, sheet = evaluation.who, evaluation.who.sheet
    if gate_values.sealing_cards(who):
        return
    later = upkeeps_left * sheet.focus
    reach = [min(STOPS - 1, stop + later + 2 * sheet.focus) for stop in who.stops]
    fight = sheet.fight[reach[FIGHT_SLIDER]] + evaluation.bonus("fight")
    lore = sheet.lore[reach[LORE_SLIDER]] + evaluation.bonus("lore")
    skill: Skill = "lore" if lore >= fight else "fight"
    stakes = weights.CLOSING_NOW / max(1, later) ** 2
    for stop, dice in enumerate(getattr(sheet, skill)):
        closing = gate_values.closing_chance(evaluation, gate, dice + evaluation.bonus(skill))
        values[SLIDER_OF[skill]][stop] += stakes * closing


def _best_routes(evaluation: Evaluation, speed_stops: list[int]) -> dict[int, Route]:
    """The best route for each of these stops of the speed slider."""
    game, who, goals = evaluation.game, evaluation.who, goals_for(evaluation)
    extra = movement_points(game, who) - who.speed + extra_points(who)
    points = {stop: max(0, who.sheet.speed[stop] + extra) for stop in speed_stops}

    def routes(stop: int) -> Routes:
        return routes_for(goals, who, points[stop], _with_stop(TYPICAL_STOPS, SPEED_SLIDER, stop))

    fastest = routes(max(speed_stops, key=points.__getitem__))
    passed = (
        who.place,
        game.content.places[who.place].street,
        *fastest.best(fastest.points).places,
    )
    sneak_matters = any(place in goals.monsters for place in passed)
    return {it: (routes(it) if sneak_matters else fastest).best(points[it]) for it in speed_stops}


def _in_town(evaluation: Evaluation, settings: list[Stops]) -> StopValues:
    """The value of each stop in town: for the route, and the monsters and the gate at its end."""
    game, who = evaluation.game, evaluation.who
    values = [list(row) for row in _base_values(who.sheet, False)]
    # For each slider, the stops on which to value meeting the monsters at the goal.
    to_try = [sorted({setting[slider] for setting in settings}) for slider in range(len(SLIDERS))]
    goal, stops = who.place, who.stops
    walking = not (who.explored or who.delayed)
    if walking and not _needs_a_route(evaluation):
        for stop, speed in enumerate(who.sheet.speed):
            values[SPEED_SLIDER][stop] += weights.SPEED_NOW * speed
    elif walking:
        routes = _best_routes(evaluation, to_try[SPEED_SLIDER])
        for stop, route in routes.items():
            values[SPEED_SLIDER][stop] += route.value
        stop = max(routes, key=values[SPEED_SLIDER].__getitem__)
        goal, stops = (goal, *routes[stop].places)[-1], _with_stop(stops, SPEED_SLIDER, stop)
        to_try[SPEED_SLIDER] = []
    if not any(held.card.wield and held.card.wield.casting for held in who.cards):
        to_try[LORE_SLIDER] = []
    if game.rumor and game.rumor.activity == goal:
        for monster in [it.id for it in on_rumor(game)]:
            for stop in to_try[FIGHT_SLIDER]:
                setting = _with_stop(stops, FIGHT_SLIDER, stop)
                values[FIGHT_SLIDER][stop] += max(0, meeting(evaluation, monster, setting).fighting)
    for monster in [it.id for it in game.monsters if it.place == goal]:
        for slider, choices in enumerate(to_try):
            for stop in choices:
                setting = _with_stop(stops, slider, stop)
                values[slider][stop] += meeting(evaluation, monster, setting).best
    if gate := game.gate_at(goal):
        _add_closing(values, evaluation, gate, upkeeps_left=0 if who.explored else 2)
    for _, use in who.abilities.get("movement", ()):
        if isinstance(check := use.effect, Check):  # such as reading a tome
            skill, dice = (
                SKILL_OF[check.kind],
                check_modifier(game, who, check, 0) + evaluation.bonus(check.kind),
            )
            stakes = weights.READING_NOW * max(0, value_of(evaluation, check.ok))
            for stop, shown in enumerate(getattr(who.sheet, skill)):
                passing = pass_chance(shown + dice, check.difficulty, evaluation.faces)
                values[SLIDER_OF[skill]][stop] += stakes * passing
    return values


def _needs_a_route(evaluation: Evaluation) -> bool:
    """True if the best speed depends on the route: for a monster, or for a gate to seal."""
    game, who = evaluation.game, evaluation.who
    distances = evaluation.facts.distances[who.place]
    near = any(distances.get(monster.place, _NEAR + 1) <= _NEAR for monster in game.monsters)
    return (
        near or bool(game.aside) or (bool(game.gates) and gate_values.has_means_to_seal(game, who))
    )


def _out_of_town(evaluation: Evaluation) -> StopValues:
    """The value of each stop in another world: for its encounters, and for closing its gate."""
    who = evaluation.who
    returning = who.area == 2 and not who.delayed
    values = [list(row) for row in _base_values(who.sheet, not returning)]
    if gate := gate_values.gate_of(evaluation.game, who):
        _add_closing(values, evaluation, gate, upkeeps_left=0 if returning else 1)
    for _, use in () if returning else who.abilities.get("movement", ()):
        if use.casting and isinstance(modifier := use.casting.modifier, int):
            for stop, lore in enumerate(who.sheet.lore):
                casting = pass_chance(lore + modifier, 1, evaluation.faces)
                values[LORE_SLIDER][stop] += casting * max(0, value_of(evaluation, use.effect))
    return values


def _in_final_battle(evaluation: Evaluation) -> StopValues:
    """The value of each stop in the final battle, by the successes that the forecast gives."""
    game, who = evaluation.game, evaluation.who

    def value(slider: int, stop: int) -> float:
        own = fighter(game, who, _with_stop(who.stops, slider, stop))
        # With no dice to attack, lasting longer and getting nearer to a die still count a little.
        return own.successes() + weights.TIE_BREAK * (own.rounds() + own.dice)

    return [[value(slider, stop) for stop in range(STOPS)] for slider in range(len(SLIDERS))]


def next_slider_move(evaluation: Evaluation, focus: int, fixed: tuple[int, ...]) -> Action | None:
    """The next `set` action toward the best setting that the focus allows, or None once there."""
    settings = _reachable_settings(evaluation.who.stops, focus, fixed)
    if len(settings) == 1:
        return None
    if evaluation.game.awakened_by:
        speed, fight, lore = _in_final_battle(evaluation)
    elif evaluation.who.place in evaluation.facts.distances:
        speed, fight, lore = _in_town(evaluation, settings)
    else:
        speed, fight, lore = _out_of_town(evaluation)

    def value(stops: Stops) -> float:
        return speed[stops[SPEED_SLIDER]] + fight[stops[FIGHT_SLIDER]] + lore[stops[LORE_SLIDER]]

    best = max(settings, key=value)
    for move in evaluation.game.options:
        if isinstance(move.detail, SliderSetting) and best[move.detail.slider] == move.detail.stop:
            return move
    return None
