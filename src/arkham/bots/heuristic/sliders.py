"""Setting the sliders for what he is about to do."""

from functools import lru_cache
from itertools import product

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.almanac import TYPICAL_STOPS, almanac
from arkham.bots.heuristic.arms import arms_of, firepower
from arkham.bots.heuristic.chances import USUAL_FACES, chance
from arkham.bots.heuristic.fights import Stops, meeting
from arkham.bots.heuristic.gates import can_seal, closing_chance, gate_of, has_sealing_card
from arkham.bots.heuristic.goals import extra_points
from arkham.bots.heuristic.outlook import Outlook, attack_checks
from arkham.bots.heuristic.routes import Route, routes
from arkham.bots.heuristic.standpoint import survey
from arkham.bots.heuristic.sums import add_up
from arkham.bots.heuristic.worth import modifier
from arkham.engine.queries import movement_points
from arkham.model.components.kinds import Sheet
from arkham.model.effects import Check
from arkham.model.state.actions import Action
from arkham.model.state.details import SliderSetting
from arkham.model.state.investigator import Investigator
from arkham.model.state.pieces import Gate
from arkham.model.terms import SKILL_OF, SLIDERS, STOPS, Skill

_NEAR = 2  # steps
_UNANNOUNCED = -1  # the usual modifier of an encounter's check
_SLIDER_OF = {skill: slider for slider, pair in enumerate(SLIDERS) for skill in pair}
Table = list[list[float]]  # a worth for each stop of each slider


@lru_cache(maxsize=4096)
def _within_reach(stops: Stops, focus: int, fixed: tuple[int, ...]) -> list[Stops]:
    """Every setting that he can reach, the nearest first."""

    def distance(setting: Stops) -> int:
        return sum(abs(new - old) for new, old in zip(setting, stops, strict=True))

    choices = [[stop] if slider in fixed else range(STOPS) for slider, stop in enumerate(stops)]
    return sorted((it for it in product(*choices) if distance(it) <= focus), key=distance)


@lru_cache(maxsize=256)
def _readiness(sheet: Sheet, abroad: bool) -> tuple[tuple[float, ...], ...]:
    """The worth of each stop for the checks that encounters may bring, and for later walks."""
    stakes = weights.IN_OTHER_WORLDS if abroad else weights.IN_TOWN

    def ready(pair: tuple[Skill, Skill], stop: int) -> float:
        pace = weights.PACE * sheet.speed[stop] if "speed" in pair else 0
        dice = [(stakes[skill], getattr(sheet, skill)[stop] + _UNANNOUNCED) for skill in pair]
        return pace + add_up(stake * chance(count, 1, USUAL_FACES) for stake, count in dice)

    return tuple(tuple(ready(pair, stop) for stop in range(STOPS)) for pair in SLIDERS)


def _changed(stops: Stops, slider: int, stop: int) -> Stops:
    return (*stops[:slider], stop, *stops[slider + 1 :])


def _add_closing(table: Table, outlook: Outlook, gate: Gate, upkeeps_left: int) -> None:
    """Only his better skill counts, and less while he has time to move its slider later."""
    who, sheet = outlook.who, outlook.who.sheet
    if has_sealing_card(who):
        return
    later = upkeeps_left * sheet.focus
    reach = [min(STOPS - 1, stop + later + 2 * sheet.focus) for stop in who.stops]
    fight = sheet.fight[reach[1]] + outlook.bonus("fight")
    skill: Skill = "lore" if sheet.lore[reach[2]] + outlook.bonus("lore") >= fight else "fight"
    stakes = weights.CLOSING_NOW / max(1, later) ** 2
    for stop, value in enumerate(getattr(sheet, skill)):
        closing = closing_chance(outlook, gate, value + outlook.bonus(skill))
        table[_SLIDER_OF[skill]][stop] += stakes * closing


def _speed_and_route(outlook: Outlook, stops: list[int]) -> dict[int, Route]:
    """The best route with the first slider on each of these stops."""
    game, who = outlook.game, outlook.who
    town = survey(game, who)
    extra = movement_points(game, who) - who.speed + extra_points(who)
    points = {stop: max(0, who.sheet.speed[stop] + extra) for stop in stops}
    fastest = max(stops, key=points.__getitem__)
    ways = routes(town, who, points[fastest], _changed(TYPICAL_STOPS, 0, fastest))
    street = game.content.places[who.place].street
    if not any(it in town.lurking for it in (who.place, street, *ways.best(ways.points).places)):
        return {stop: ways.best(points[stop]) for stop in stops}
    return {
        stop: routes(town, who, points[stop], _changed(TYPICAL_STOPS, 0, stop)).best(points[stop])
        for stop in stops
    }


def _in_town(outlook: Outlook, settings: list[Stops]) -> Table:
    game, who = outlook.game, outlook.who
    table = [list(row) for row in _readiness(who.sheet, False)]
    free = [sorted({setting[slider] for setting in settings}) for slider in range(len(SLIDERS))]
    goal, stops = who.place, who.stops
    walking = not (who.explored or who.delayed)
    if walking and not _needs_a_plan(outlook):
        for stop, speed in enumerate(who.sheet.speed):
            table[0][stop] += weights.FREE_STEP * speed
    elif walking:
        planned = _speed_and_route(outlook, free[0])
        for stop, route in planned.items():
            table[0][stop] += route.worth
        stop = max(planned, key=table[0].__getitem__)
        goal, stops = (goal, *planned[stop].places)[-1], _changed(stops, 0, stop)
        free[0] = []
    if not _casts(who):
        free[2] = []
    _add_monsters(table, outlook, goal, stops, free)
    if gate := game.gate_at(goal):
        _add_closing(table, outlook, gate, upkeeps_left=0 if who.explored else 2)
    for stop, lore in enumerate(who.sheet.lore if _reads(who) else ()):
        table[2][stop] += weights.READING * chance(lore + _UNANNOUNCED, 1, outlook.faces)
    return table


def _needs_a_plan(outlook: Outlook) -> bool:
    """With no monster close by and no gate to seal, speed is all that his walk asks for."""
    game, who = outlook.game, outlook.who
    steps = almanac(game.content).steps[who.place]
    near = any(steps.get(monster.place, _NEAR + 1) <= _NEAR for monster in game.monsters)
    return near or (bool(game.gates) and can_seal(game, who))


def _add_monsters(
    table: Table, outlook: Outlook, place: str, stops: Stops, free: list[list[int]]
) -> None:
    """What meeting the monsters in a place is worth, on each `free` stop of each slider."""
    for monster in outlook.game.monsters:
        for slider, choices in enumerate(free) if monster.place == place else ():
            for stop in choices:
                setting = _changed(stops, slider, stop)
                table[slider][stop] += meeting(outlook, monster.id, setting).best


def _casts(who: Investigator) -> bool:
    return any(held.card.wield and held.card.wield.casting for held in who.cards)


def _reads(who: Investigator) -> bool:
    return any(isinstance(use.effect, Check) for _, use in who.abilities.get("movement", ()))


def _abroad(outlook: Outlook) -> Table:
    game, who = outlook.game, outlook.who
    returning = who.area == 2 and not who.delayed
    table = [list(row) for row in _readiness(who.sheet, not returning)]
    if gate := gate_of(game, who):
        _add_closing(table, outlook, gate, upkeeps_left=0 if returning else 1)
    return table


def _in_battle(outlook: Outlook) -> Table:
    game, sheet = outlook.game, outlook.who.sheet
    ancient_one, hit = game.ancient_one, outlook.faces / 6 * weights.SUCCESS
    table = [[0.0] * STOPS for _ in SLIDERS]
    for stop in range(STOPS):
        lore = sheet.lore[stop] + outlook.bonus("spell")
        table[1][stop] += hit * sheet.fight[stop]
        table[2][stop] += hit * firepower(arms_of(outlook), ancient_one.defenses, lore)
        for check in attack_checks(ancient_one):
            skill = SKILL_OF[check.kind]
            dice = getattr(sheet, skill)[stop] + outlook.bonus(check.kind) + modifier(game, check)
            lasting = add_up(chance(dice - later, 1, outlook.faces) for later in range(2))
            table[_SLIDER_OF[skill]][stop] += weights.WARDING_OFF * lasting
    return table


def set_sliders(outlook: Outlook, focus: int, fixed: tuple[int, ...]) -> Action | None:
    """The next slider to move toward the best setting within reach, if any."""
    game, who = outlook.game, outlook.who
    settings = _within_reach(who.stops, focus, fixed)
    if len(settings) == 1:
        return None
    if game.awakened_by:
        table = _in_battle(outlook)
    elif game.content.places[who.place].kind in ("street", "location"):
        table = _in_town(outlook, settings)
    else:
        table = _abroad(outlook)
    first, second, third = table
    best = max(settings, key=lambda it: first[it[0]] + second[it[1]] + third[it[2]])
    moves = (
        it
        for it in game.options
        if isinstance(setting := it.detail, SliderSetting) and best[setting.slider] == setting.stop
    )
    return next(moves, None)
