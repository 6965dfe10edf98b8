"""Answers for the upkeep, the movement, and going places."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.fights import meeting
from arkham.bots.heuristic.gates import (
    closing_worth,
    gate_of,
    has_sealing_card,
    prospect,
    taken_gates,
)
from arkham.bots.heuristic.goals import Survey
from arkham.bots.heuristic.outlook import Outlook
from arkham.bots.heuristic.places import encounters_now
from arkham.bots.heuristic.questions import answers, face_value, offer_worth, rates
from arkham.bots.heuristic.routes import Route, landing_worth, routes
from arkham.bots.heuristic.sliders import set_sliders
from arkham.bots.heuristic.standpoint import survey
from arkham.bots.heuristic.trades import good_trade
from arkham.engine.costs import movement_points
from arkham.engine.gates import closing_check
from arkham.engine.pools import dice_count
from arkham.model import effects as fx
from arkham.model import tasks
from arkham.model.actions import PASS, Action, action
from arkham.model.terms import SLIDERS, STOPS


def _good_use(outlook: Outlook) -> Action | None:
    uses = (it for it in outlook.game.options if it.verb == "use")
    return next((it for it in uses if offer_worth(outlook, it.detail) > 0), None)


@answers(tasks.SetSliders)
def _first_sliders(outlook: Outlook, step: tasks.SetSliders) -> Action:
    return set_sliders(outlook, STOPS * len(SLIDERS), step.sliders_set)


@answers(tasks.Upkeep)
def _upkeep(outlook: Outlook, step: tasks.Upkeep) -> Action:
    if trade := good_trade(outlook):
        return trade
    setting = set_sliders(outlook, step.focus, step.sliders_set)
    return setting if setting is not PASS else _good_use(outlook) or PASS


@answers(tasks.Moving)
def _movement(outlook: Outlook, step: tasks.Moving) -> Action:
    game, who = outlook.game, outlook.who
    if trade := good_trade(outlook):
        return trade
    if step.stage == "walking" and not who.halted:
        return _walk(outlook, survey(game, who))
    fights = [it for it in game.options if it.verb == "fight"]
    easy = (it for it in fights if meeting(outlook, it.args[0], who.stops).fighting > 0)
    return _good_use(outlook) or next(easy, PASS)


def _walk(outlook: Outlook, town: Survey) -> Action:
    game, who = outlook.game, outlook.who
    uses = [it for it in game.options if it.verb == "use"]
    for use in uses:
        if getattr(use.detail.use.effect, "movement", 0) and offer_worth(outlook, use.detail) > 0:
            return use
    within = routes(outlook, town, movement_points(game, who), who.stops)
    best = within[-1]
    for use in uses:
        if _instead_of_walking(outlook, town, use, within) > best.worth:
            return use
    step = action("move", best.places[0]) if best.places else PASS
    return step if step in game.options else PASS


def _instead_of_walking(outlook: Outlook, town: Survey, use: Action, within: list[Route]) -> float:
    """The worth of using a card, with the best route for the points that it leaves him."""
    ability = use.detail.use
    if isinstance(ability.effect, fx.Ride):
        places = [
            it for it in town.now if it != outlook.who.place and it not in outlook.game.closed
        ]
        return max(landing_worth(town, place, outlook.who.stops) for place in places) - weights.STEP
    points = ability.cost.movement
    gain = offer_worth(outlook, use.detail) + points * weights.MOVEMENT_POINT
    return gain + within[max(0, len(within) - 1 - points)].worth


@rates(fx.Ride, fx.Move)
def _destination(outlook: Outlook, step: fx.Step, move: Action) -> float:
    game, (place,) = outlook.game, move.args
    town = survey(game, outlook.who)
    if game.phase == "encounter" and place in game.clues:  # he takes them in his next movement
        return landing_worth(town, place, outlook.who.stops) - game.clues[place] * (
            1 - weights.PATIENCE
        )
    return landing_worth(town, place, outlook.who.stops)


@rates(fx.ReturnToArkham, fx.CarriedOff)
def _way_home(outlook: Outlook, step: fx.Step, move: Action) -> float:
    gate = outlook.game.gate_at(move.args[0])
    if not gate:
        return 0
    taken = weights.VICTORY * (gate.place in taken_gates(outlook))
    return prospect(outlook, gate).with_clues(outlook.spare_clues) - taken


@rates(fx.CloseGate)
def _gate_to_close(outlook: Outlook, step: fx.CloseGate, move: Action) -> float:
    (place,) = move.args
    return closing_worth(outlook, place) - weights.VICTORY * (place in taken_gates(outlook))


@rates(tasks.Surge, tasks.Hunt)
def _monster_goes(outlook: Outlook, step: fx.Step, move: Action) -> float:
    """Monsters do least harm among others, and away from the investigators."""
    game, (place,) = outlook.game, move.args
    tended = any(
        who.place == place or ((gate := gate_of(game, who)) and gate.place == place)
        for who in game.investigators
    )
    return sum(monster.place == place for monster in game.monsters) / 10 - tended


@rates(tasks.ArkhamEncounter)
def _encounter(outlook: Outlook, step: tasks.ArkhamEncounter, choice: Action) -> float:
    if choice.verb == "encounter":
        return encounters_now(outlook)[outlook.who.place]
    return face_value(outlook, choice)


@rates(tasks.AtGate)
def _at_gate(outlook: Outlook, step: tasks.AtGate, choice: Action) -> float:
    game, who = outlook.game, outlook.who
    gate = game.gate_at(who.place)
    if choice.verb == "use":
        return face_value(outlook, choice) + weights.SEALING_CARD * has_sealing_card(who) - 1
    if choice.verb == "pass" or not gate:
        return 0
    skill = "lore" if choice.args == ("lore",) else "fight"
    return 1 + dice_count(game, who, closing_check(game, who, gate, skill)) / 100  # type: ignore[arg-type]


@answers(tasks.OfferSeal)
def _seal(outlook: Outlook, step: tasks.OfferSeal) -> Action:
    return action("seal")
