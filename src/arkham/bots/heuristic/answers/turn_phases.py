"""Answers for the upkeep, the movement and the encounter phase."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.answers.dispatch import ability_value, action_value, answers, rates
from arkham.bots.heuristic.answers.rewards import good_trade
from arkham.bots.heuristic.dice_odds import add_up
from arkham.bots.heuristic.evaluation import Evaluation
from arkham.bots.heuristic.planning.goals import Goals, extra_points, goals_for
from arkham.bots.heuristic.planning.place_values import encounter_values, location_use_value
from arkham.bots.heuristic.planning.routes import Routes, routes_for
from arkham.bots.heuristic.planning.sliders import next_slider_move
from arkham.bots.heuristic.values import gate_values
from arkham.bots.heuristic.values.effect_values import value_of
from arkham.bots.heuristic.values.monster_values import meeting
from arkham.engine import queries
from arkham.model import effects as fx
from arkham.model.state import PASS, AbilityUse, Action, action, tasks
from arkham.model.terms import SLIDERS, STOPS, Skill


def _good_use(evaluation: Evaluation) -> Action | None:
    """The first `use` action of the menu that gains more than it costs, if any."""
    uses = (it for it in evaluation.game.options if it.verb == "use")
    return next((it for it in uses if action_value(evaluation, it) > 0), None)


@answers(tasks.SetSliders)
def _first_sliders(evaluation: Evaluation, step: tasks.SetSliders) -> Action:
    return next_slider_move(evaluation, STOPS * len(SLIDERS), step.sliders_set) or PASS


@answers(tasks.Upkeep)
def _upkeep(evaluation: Evaluation, step: tasks.Upkeep) -> Action:
    trade = None if step.sliders_set else good_trade(evaluation)
    first = trade or next_slider_move(evaluation, step.focus, step.sliders_set)
    return first or _good_use(evaluation) or PASS


@answers(tasks.Moving)
def _movement(evaluation: Evaluation, step: tasks.Moving) -> Action:
    game, who = evaluation.game, evaluation.who
    if trade := good_trade(evaluation):
        return trade
    points = queries.movement_points(game, who)
    if step.stage == "walking" and points + extra_points(who) and not who.halted:
        return _walk(evaluation, goals_for(evaluation), points)
    fights = (it for it in game.options if it.verb == "fight")
    easy = (it for it in fights if meeting(evaluation, it.args[0], who.stops).fighting > 0)
    return _good_use(evaluation) or next(easy, PASS)


@answers(tasks.EndMovement, tasks.LastTrades)
def _after_moving(evaluation: Evaluation, step: fx.Step) -> Action:
    return good_trade(evaluation) or _good_use(evaluation) or PASS


def _walk(evaluation: Evaluation, goals: Goals, points: int) -> Action:
    """The next step of the best route, or a card that makes for a better one, or else `pass`."""
    routes = routes_for(goals, evaluation.who, points, evaluation.who.stops)
    best, options = routes.best(points), evaluation.game.options
    for option in options:
        use = option.detail
        if isinstance(use, AbilityUse) and _with_card(evaluation, goals, use, routes) > best.value:
            return option
    step = action("move", best.places[0]) if best.places else PASS
    return step if step in options else PASS


def _with_card(evaluation: Evaluation, goals: Goals, ability: AbilityUse, routes: Routes) -> float:
    """The value of using a card, and of the best route for the movement points then left."""
    who, effect = evaluation.who, ability.use.effect
    if isinstance(effect, fx.Ride):
        places = [place for place in queries.open_places(evaluation.game) if place != who.place]
        best = max((goals.arrival_value(place, who.stops) for place in places), default=0)
        return ability_value(evaluation, ability, best) - weights.TIE_BREAK
    extra = (effect.movement if isinstance(effect, fx.Gain) else 0) - ability.use.cost.movement
    points = max(0, routes.points + extra)
    route = (routes_for(goals, who, points, who.stops) if extra > 0 else routes).best(points)
    gain = ability_value(evaluation, ability)
    if extra < 0 < gain:  # a tome can wait for a turn with movement points to spare
        gain *= weights.READING_ON_THE_WAY
    return route.value + gain - extra * weights.MOVEMENT_POINT


@rates(fx.Ride, fx.Move)
def _destination(evaluation: Evaluation, step: fx.Step, move: Action) -> float:
    return goals_for(evaluation).arrival_value(move.args[0], evaluation.who.stops)


@rates(fx.ReturnToArkham, fx.CarriedOff)
def _gate_to_go_through(evaluation: Evaluation, step: fx.Step, move: Action) -> float:
    gate = evaluation.game.gate_at(move.args[0])
    if not gate or gate.place in gate_values.taken_gates(evaluation):
        return -weights.VICTORY
    return gate_values.gate_value(evaluation, gate).explored(evaluation.spare_clues)


@rates(fx.CloseGate)
def _gate_to_close(evaluation: Evaluation, step: fx.CloseGate, choice: Action) -> float:
    taken = choice.args[0] in gate_values.taken_gates(evaluation)
    return gate_values.closing_value(evaluation, choice.args[0]) - weights.VICTORY * taken


@rates(tasks.Surge, tasks.Hunt)
def _place_for_monster(evaluation: Evaluation, step: fx.Step, choice: Action) -> float:
    """Monsters do least harm among other monsters, and away from the investigators."""
    game, (place,) = evaluation.game, choice.args
    in_the_way = any(
        who.place == place or ((gate := gate_values.gate_of(game, who)) and gate.place == place)
        for who in game.investigators
    )
    return sum(monster.place == place for monster in game.monsters) * weights.TIE_BREAK - in_the_way


@rates(tasks.ArkhamEncounter)
def _encounter(evaluation: Evaluation, step: tasks.ArkhamEncounter, choice: Action) -> float:
    if choice.verb == "encounter":
        return encounter_values(evaluation)[evaluation.who.place]
    if isinstance(choice.detail, AbilityUse) and choice.detail.source == evaluation.who.place:
        return location_use_value(evaluation, choice.detail.use)
    return action_value(evaluation, choice)


@rates(tasks.AtGate)
def _at_gate(evaluation: Evaluation, step: tasks.AtGate, choice: Action) -> float:
    """A card that seals beats a check, and the skill with more dice beats the other."""
    game, who = evaluation.game, evaluation.who
    if choice.verb == "pass" or not (gate := game.gate_at(who.place)):
        if gate_values.must_wait_to_seal(evaluation):
            return weights.SEAL
        return _stranding_cost(evaluation) - weights.CLOSING_NOW
    if isinstance(choice.detail, AbilityUse):
        # A drawback is not counted, since a seal is permanent.
        return action_value(evaluation, choice) - value_of(evaluation, choice.detail.use.drawback)
    skill: Skill = "lore" if choice.args == ("lore",) else "fight"
    check = queries.closing_check(game, who, gate, skill)
    return queries.dice_count(game, who, check) * weights.TIE_BREAK


def _stranding_cost(evaluation: Evaluation) -> float:
    """The cost, beyond lost time, of closing the only way back for those in another world."""
    if gate_values.closing_wins(evaluation):
        return 0
    game, place = evaluation.game, evaluation.who.place
    return -add_up(
        value_of(evaluation.for_seat(who.seat), fx.LostInTimeAndSpace()) + weights.LOST
        for who in game.investigators
        if who.area and queries.gates_back_to_arkham(game, who) == [place]
    )


@answers(tasks.OfferSeal)
def _seal(evaluation: Evaluation, step: tasks.OfferSeal) -> Action:
    """Seal the gate, unless the final battle needs the clues more."""
    gain = gate_values.sealing_value(evaluation, step.place)
    return action("seal") if gain > gate_values.sealing_price(evaluation) else PASS
