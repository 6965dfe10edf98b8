"""Setting the sliders for what he is about to do."""

from functools import lru_cache
from itertools import product

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.almanac import TYPICAL_STOPS
from arkham.bots.heuristic.arms import arms_of, firepower
from arkham.bots.heuristic.chances import chance
from arkham.bots.heuristic.fights import Stops
from arkham.bots.heuristic.gates import closing_chance, gate_of, has_sealing_card
from arkham.bots.heuristic.goals import Survey, extra_points
from arkham.bots.heuristic.outlook import Outlook
from arkham.bots.heuristic.routes import Route, routes
from arkham.bots.heuristic.standpoint import survey
from arkham.engine.costs import movement_points
from arkham.model.actions import PASS, Action
from arkham.model.components import Sheet
from arkham.model.effects import Check, parts
from arkham.model.investigator import Investigator
from arkham.model.pieces import Gate
from arkham.model.terms import SKILL_OF, SLIDERS, STOPS, Skill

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

    def ready(pair: tuple[str, str], stop: int) -> float:
        pace = weights.PACE * sheet.speed[stop] if "speed" in pair else 0
        dice = [(stakes[skill], getattr(sheet, skill)[stop] + _UNANNOUNCED) for skill in pair]  # type: ignore[index]
        return pace + sum(stake * chance(count, 1, 2) for stake, count in dice)

    return tuple(tuple(ready(pair, stop) for stop in range(STOPS)) for pair in SLIDERS)


def _changed(stops: Stops, slider: int, stop: int) -> Stops:
    return (*stops[:slider], stop, *stops[slider + 1 :])


def _add_closing(table: Table, outlook: Outlook, gate: Gate, stakes: float) -> None:
    """Only the skill with which he could do best counts."""
    who = outlook.who
    if has_sealing_card(who):
        return
    sheet = who.sheet
    reach = [min(STOPS - 1, stop + 2 * sheet.focus) for stop in who.stops]
    fight = sheet.fight[reach[1]] + outlook.bonus("fight")
    by_lore = sheet.lore[reach[2]] + outlook.bonus("lore") >= fight
    skill: Skill = "lore" if by_lore else "fight"
    for stop, value in enumerate(getattr(sheet, skill)):
        closing = closing_chance(outlook, gate, value + outlook.bonus(skill))
        table[_SLIDER_OF[skill]][stop] += stakes * closing


def _speed_and_route(outlook: Outlook, town: Survey, stops: list[int]) -> dict[int, Route]:
    """The best route with the first slider on each of these stops."""
    game, who = outlook.game, outlook.who
    extra = movement_points(game, who) - who.speed + extra_points(who)
    points = {stop: 0 if who.delayed else max(0, who.sheet.speed[stop] + extra) for stop in stops}
    cornered = any(it in town.lurking for it in (who.place, game.content.places[who.place].street))
    if cornered:
        settings = {stop: _changed(TYPICAL_STOPS, 0, stop) for stop in stops}
        return {it: routes(outlook, town, points[it], settings[it])[-1] for it in stops}
    within = routes(outlook, town, max(points.values()), TYPICAL_STOPS)
    return {stop: within[points[stop]] for stop in stops}


def _in_town(outlook: Outlook, settings: list[Stops]) -> Table:
    game, who = outlook.game, outlook.who
    town, table = survey(game, who), [list(row) for row in _readiness(who.sheet, False)]
    free = [sorted({setting[slider] for setting in settings}) for slider in range(len(SLIDERS))]
    planned = _speed_and_route(outlook, town, free[0])
    for stop, route in planned.items():
        table[0][stop] += route.worth
    pace = max(planned, key=table[0].__getitem__)
    goal = (who.place, *planned[pace].places)[-1]
    if goal in town.lurking:
        for slider in (1, 2) if _casts(who) else (1,):
            for stop in free[slider]:
                setting = _changed(_changed(who.stops, 0, pace), slider, stop)
                table[slider][stop] += town.meeting_monsters(goal, setting)
    if gate := game.gate_at(goal):
        at_once = who.explored and goal == who.place
        share = 1 if at_once else 1 / (2 * max(1, who.sheet.focus) ** 2)
        _add_closing(table, outlook, gate, share * weights.CLOSING_NOW)
    for stop, lore in enumerate(who.sheet.lore if _reads(who) else ()):
        table[2][stop] += weights.READING * chance(lore + _UNANNOUNCED, 1, outlook.faces)
    return table


def _casts(who: Investigator) -> bool:
    return any(held.card.wield and held.card.wield.casting for held in who.cards)


def _reads(who: Investigator) -> bool:
    return any(isinstance(use.effect, Check) for _, use in who.powers.get("movement", ()))


def _abroad(outlook: Outlook) -> Table:
    game, who = outlook.game, outlook.who
    returning = who.area == 2 and not who.delayed
    table = [list(row) for row in _readiness(who.sheet, not returning)]
    if gate := gate_of(game, who):
        soon = returning or who.sheet.focus == 1
        _add_closing(table, outlook, gate, weights.CLOSING_NOW / (1 if soon else 3))
    return table


def _in_battle(outlook: Outlook) -> Table:
    game, sheet = outlook.game, outlook.who.sheet
    ancient_one, hit = game.ancient_one, outlook.faces / 6 * weights.SUCCESS
    table = [[0.0] * STOPS for _ in SLIDERS]
    checks = [part for part in parts(ancient_one.attack) if isinstance(part, Check)]
    for stop in range(STOPS):
        lore = sheet.lore[stop] + outlook.bonus("spell")
        table[1][stop] += hit * sheet.fight[stop]
        table[2][stop] += hit * firepower(arms_of(outlook), ancient_one.defenses, lore)
        for check in checks:
            skill, modifier = SKILL_OF[check.kind], check.modifier
            dice = getattr(sheet, skill)[stop] + outlook.bonus(check.kind)
            dice += modifier if isinstance(modifier, int) else modifier.in_round(game.round)
            lasting = sum(chance(dice - later, 1, outlook.faces) for later in range(2))
            table[_SLIDER_OF[skill]][stop] += weights.LIFELINE / 2 * lasting
    return table


def set_sliders(outlook: Outlook, focus: int, fixed: tuple[int, ...]) -> Action:
    """The next slider to move toward the best setting within reach, or `pass`."""
    game, who = outlook.game, outlook.who
    settings = _within_reach(who.stops, focus, fixed)
    if len(settings) == 1:
        return PASS
    if game.awakened_by:
        table = _in_battle(outlook)
    elif game.content.places[who.place].kind in ("street", "location"):
        table = _in_town(outlook, settings)
    else:
        table = _abroad(outlook)
    first, second, third = table
    best = max(settings, key=lambda it: first[it[0]] + second[it[1]] + third[it[2]])
    moves = (it for it in game.options if it.verb == "set" and best[it.detail[0]] == it.detail[1])
    return next(moves, PASS)
