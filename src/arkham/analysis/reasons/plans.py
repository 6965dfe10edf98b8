"""Reasons for a step or a slider: where the walk ends, and what is to be done there."""

from collections.abc import Iterable

from attrs import evolve

from arkham.analysis.futures import future
from arkham.analysis.reasons.reason import Kind, Reason
from arkham.bots.heuristic.battle_forecast import attack_of
from arkham.bots.heuristic.values.gate_values import gate_of, sealing_cards
from arkham.engine import queries
from arkham.model import effects as fx
from arkham.model.components import Use
from arkham.model.events import Moved
from arkham.model.state import Action, Game, Investigator, Question, SliderSetting, tasks
from arkham.model.terms import SKILL_OF, SLIDERS

_TRIES = 5  # how many futures are tried, to find one in which no monster stops the walk


def movement_reason(
    game: Game, question: Question, action: Action, walk: tuple[str, ...] = ()
) -> Reason | None:
    """The reason for a move or for ending a movement, and None for any other action."""
    step, who = question.step, question.who
    match action.verb, step:
        case "move", tasks.Moving():
            goal = (walk or planned_walk(game, who, action) or action.args)[-1]
            return _destination("turns_back" if goal == who.place else "heads_for", game, who, goal)
        case "move", fx.Move() | fx.Ride():
            return _destination("heads_for", game, who, action.args[0])
        case "move", fx.ReturnToArkham():
            return _at_gate(Reason("returns_at", place=action.args[0]), game, who)
        case "pass", tasks.Moving("before"):
            return Reason("goes_deeper" if who.area == 1 else "goes_home", place=who.place)
        case "pass", tasks.Moving("walking" | "after" | "returned") | tasks.EndMovement(False):
            return _destination("stays", game, who, who.place)
        case "pass", tasks.Moving() | tasks.EndMovement():
            return Reason("ends_movement", place=who.place)
    return None


def planned_walk(game: Game, who: Investigator, action: Action) -> tuple[str, ...]:
    """The places that `Heuristic` would walk through in this turn, after the action."""
    walks = [places_walked(game, who, future(game, action, 0))]
    if any(monster.place in (who.place, *walks[0]) for monster in game.monsters):
        walks += [places_walked(game, who, future(game, action, it)) for it in range(1, _TRIES)]
    return max(walks, key=len)


def places_walked(game: Game, who: Investigator, following: Iterable[Game]) -> tuple[str, ...]:
    """The places that the investigator enters in this turn's movement, in `following` positions."""
    seats, places = game.seats(), list[str]()
    if who.seat not in seats:  # a newcomer, who waits for the next turn
        return ()
    yet_to_move = seats[seats.index(who.seat) + 1 :]
    for later in following:
        moves = (it for it in later.events if isinstance(it, Moved) and it.investigator == who.id)
        places += [it.place for it in moves if it.how in ("walks", "rides")]
        if later.outcome or later.turn > game.turn or later.phase not in ("upkeep", "movement"):
            break
        if later.phase == "movement" and queries.question(later).who.seat in yet_to_move:
            break
    return tuple(places)


def _destination(kind: Kind, game: Game, who: Investigator, place: str) -> Reason:
    """The reason for ending a movement in a place: its gate, clues, monsters or ability."""
    monsters = tuple(monster.id for monster in game.monsters if monster.place == place)
    reason = Reason(kind, place=place, foes=monsters)
    if game.gate_at(place):
        return _at_gate(reason, game, who)
    if game.clues[place] and game.phase == "movement":
        return evolve(reason, purpose="for_clues", number=game.clues[place])
    to_face = monsters and (kind != "stays" or queries.unfaced_monsters(game, who))
    if to_face and game.phase == "movement":
        return evolve(reason, purpose="to_fight")
    match game.content.places[place].kind:
        case "location":
            return _at_location(reason, game, who)
        case "street":
            return _in_street(reason, game, who)
    return evolve(reason, purpose="for_encounter")


def _at_gate(reason: Reason, game: Game, who: Investigator) -> Reason:
    """Add to a reason whether the investigator can seal the gate there, or only close it."""
    clues, cost = queries.spendable_clues(who), queries.seal_cost(game, who)
    if not queries.can_seal(game, who, reason.place):
        return evolve(reason, purpose="to_close")
    if clues >= cost:
        return evolve(reason, purpose="to_seal", number=clues)
    if cards := sealing_cards(who):
        return evolve(reason, purpose="to_seal_with_card", things=(cards[0],))
    return evolve(reason, purpose="short_of_seal", number=cost - clues)


def _at_location(reason: Reason, game: Game, who: Investigator) -> Reason:
    """Add to a reason what the location offers: a cure, a shop, an ability or an encounter."""
    there = evolve(who, place=reason.place)
    for use in game.content.places[reason.place].abilities:
        if not isinstance(use, Use) or not queries.can_pay(game, there, use.cost):
            continue
        match use.effect:
            case fx.Gain(sanity=sanity, stamina=stamina) if sanity or stamina:
                lacks = who.max_sanity - who.sanity if sanity else who.max_stamina - who.stamina
                if lacks:
                    return evolve(reason, purpose="to_heal", number=lacks, sanity=bool(sanity))
            case fx.Buy():
                if who.money:
                    return evolve(reason, purpose="to_shop", number=who.money)
            case _:
                return evolve(reason, purpose="for_ability")
    return evolve(reason, purpose="for_encounter")


def _in_street(reason: Reason, game: Game, who: Investigator) -> Reason:
    """Add to a reason what the street is near: a gate for one who can seal it, or else clues."""
    can_seal = queries.spendable_clues(who) >= queries.seal_cost(game, who) or sealing_cards(who)
    gates, steps = [gate.place for gate in game.gates], game.content.distances[reason.place]
    goals = gates if (can_seal and gates) or not game.clues else sorted(game.clues)
    if not (goals := [it for it in goals if steps.get(it)]):
        return evolve(reason, purpose="no_encounter")
    goal = min(goals, key=lambda place: (steps[place], -game.clues[place]))
    reason = evolve(reason, goal=goal, total=steps[goal], number=game.clues[goal])
    return evolve(reason, purpose="near_gate" if goal in gates else "near_clues")


def slider_reason(game: Game, who: Investigator, action: Action) -> Reason:
    """The reason for setting a slider: the skill that it raises, and what that is needed for."""
    slider, stop = action.detail_as(SliderSetting)
    skills = [(skill, getattr(who.sheet, skill)[stop]) for skill in SLIDERS[slider]]
    skills.sort(key=lambda pair: getattr(who, pair[0]) - pair[1])
    reason, raised = Reason("raises", "for_skill", skills=tuple(skills)), skills[0][0]
    if game.awakened_by:
        check, reason = (
            attack_of(game.ancient_one).check,
            evolve(reason, foes=(game.ancient_one.id,)),
        )
        if check and SKILL_OF[check.kind] == raised and raised != "fight":
            return evolve(reason, purpose="to_defend")
        return evolve(reason, purpose="to_attack") if raised == "fight" else reason
    if game.phase != "upkeep" or who.waiting:
        return reason
    closes_now = who.explored or (who.area == 2 and not who.delayed)
    if raised in ("fight", "lore") and closes_now and (gate := gate_of(game, who)):
        return evolve(reason, purpose="for_closing", place=gate.place)
    if who.area or raised in ("lore", "luck"):
        return reason
    walk = planned_walk(game, who, action)
    if raised == "speed":
        is_needed = len(walk) > queries.movement_points(game, who)
        return evolve(reason, purpose="to_reach", place=walk[-1]) if is_needed else reason
    met = [it.id for it in game.monsters if it.place in (who.place, *walk)]
    if raised == "will":
        met = [it for it in met if queries.effective_monster(game, it).horror_rating is not None]
    return evolve(reason, purpose="against_monster", foes=tuple(met)) if met else reason
