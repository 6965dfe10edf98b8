"""Answers for the upkeep, the movement and the encounter phase."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.fights import meeting
from arkham.bots.heuristic.gates import closing_wins, closing_worth, gate_of, prospect, taken_gates
from arkham.bots.heuristic.goals import Survey, extra_points
from arkham.bots.heuristic.outlook import Outlook
from arkham.bots.heuristic.places import encounter_worths
from arkham.bots.heuristic.questions import answers, face_value, offer_worth, rates
from arkham.bots.heuristic.routes import Routes, landing_worth, routes
from arkham.bots.heuristic.sliders import set_sliders
from arkham.bots.heuristic.standpoint import survey
from arkham.bots.heuristic.sums import add_up
from arkham.bots.heuristic.trades import good_trade
from arkham.bots.heuristic.worth import worth
from arkham.engine.queries import (
    closing_check,
    dice_count,
    gates_back_to_arkham,
    movement_points,
    open_places,
)
from arkham.model import effects as fx
from arkham.model.state import tasks
from arkham.model.state.actions import PASS, Action, action
from arkham.model.state.details import AbilityUse
from arkham.model.terms import SLIDERS, STOPS, Skill


def _good_use(outlook: Outlook) -> Action | None:
    uses = (it for it in outlook.game.options if it.verb == "use")
    return next((it for it in uses if offer_worth(outlook, it.detail_as(AbilityUse)) > 0), None)


@answers(tasks.SetSliders)
def _first_sliders(outlook: Outlook, step: tasks.SetSliders) -> Action:
    return set_sliders(outlook, STOPS * len(SLIDERS), step.sliders_set) or PASS


@answers(tasks.Upkeep)
def _upkeep(outlook: Outlook, step: tasks.Upkeep) -> Action:
    trade = good_trade(outlook)
    return trade or set_sliders(outlook, step.focus, step.sliders_set) or _good_use(outlook) or PASS


@answers(tasks.Moving)
def _movement(outlook: Outlook, step: tasks.Moving) -> Action:
    game, who = outlook.game, outlook.who
    if trade := good_trade(outlook):
        return trade
    if (
        step.stage == "walking"
        and movement_points(game, who) + extra_points(who)
        and not who.halted
    ):
        return _walk(outlook, survey(game, who))
    fights = (it for it in game.options if it.verb == "fight")
    easy = (it for it in fights if meeting(outlook, it.args[0], who.stops).fighting > 0)
    return _good_use(outlook) or next(easy, PASS)


def _walk(outlook: Outlook, town: Survey) -> Action:
    game, who = outlook.game, outlook.who
    ways = routes(town, who, movement_points(game, who), who.stops)
    best = ways.best(ways.points)
    for use in game.options:
        if (
            use.verb == "use"
            and _with_card(outlook, town, use.detail_as(AbilityUse), ways) > best.worth
        ):
            return use
    step = action("move", best.places[0]) if best.places else PASS
    return step if step in game.options else PASS


def _with_card(outlook: Outlook, town: Survey, offer: AbilityUse, ways: Routes) -> float:
    """The worth of using a card, and of the best route for the points that it leaves him."""
    who, effect = outlook.who, offer.use.effect
    if isinstance(effect, fx.Ride):
        places = [place for place in open_places(outlook.game) if place != who.place]
        best = max((landing_worth(town, place, who.stops) for place in places), default=0)
        return offer_worth(outlook, offer, best) - weights.TRIFLE
    gained = effect.movement if isinstance(effect, fx.Gain) else 0
    extra = gained - offer.use.cost.movement
    points = max(0, ways.points + extra)
    route = (routes(town, who, points, who.stops) if extra > 0 else ways).best(points)
    return route.worth + offer_worth(outlook, offer) - extra * weights.MOVEMENT_POINT


@rates(fx.Ride, fx.Move)
def _destination(outlook: Outlook, step: fx.Step, move: Action) -> float:
    game, who = outlook.game, outlook.who
    return landing_worth(survey(game, who), move.args[0], who.stops)


@rates(fx.ReturnToArkham, fx.CarriedOff)
def _way_home(outlook: Outlook, step: fx.Step, move: Action) -> float:
    gate = outlook.game.gate_at(move.args[0])
    if not gate or gate.place in taken_gates(outlook):
        return -weights.VICTORY
    return prospect(outlook, gate).with_clues(outlook.spare_clues)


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
    return sum(monster.place == place for monster in game.monsters) * weights.TRIFLE - tended


@rates(tasks.ArkhamEncounter)
def _encounter(outlook: Outlook, step: tasks.ArkhamEncounter, choice: Action) -> float:
    if choice.verb == "encounter":
        return encounter_worths(outlook)[outlook.who.place]
    return face_value(outlook, choice)


@rates(tasks.AtGate)
def _at_gate(outlook: Outlook, step: tasks.AtGate, choice: Action) -> float:
    """A card that seals beats a check, and the skill with more dice beats the other."""
    game, who = outlook.game, outlook.who
    if choice.verb == "pass" or not (gate := game.gate_at(who.place)):
        return _stranding(outlook) - weights.CLOSING_NOW
    if choice.verb == "use":
        cost = choice.detail_as(AbilityUse).use.cost  # the seal outlasts any harm that it does him
        return face_value(outlook, choice) + outlook.harm(cost.sanity, cost.stamina)
    skill: Skill = "lore" if choice.args == ("lore",) else "fight"
    return dice_count(game, who, closing_check(game, who, gate, skill)) * weights.TRIFLE


def _stranding(outlook: Outlook) -> float:
    """The harm, beyond lost time, of closing the gate on those who have no other way home."""
    game, place = outlook.game, outlook.who.place
    if closing_wins(outlook):
        return 0
    inside = [
        it for it in game.investigators if it.area and gates_back_to_arkham(game, it) == [place]
    ]
    return -add_up(
        worth(Outlook(game, it), fx.LostInTimeAndSpace()) + weights.LOST for it in inside
    )


@answers(tasks.OfferSeal)
def _seal(outlook: Outlook, step: tasks.OfferSeal) -> Action:
    return action("seal")
