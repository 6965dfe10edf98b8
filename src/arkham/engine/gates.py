"""Gates: opening, closing and sealing them, and the victories that follow."""

from arkham.engine.costs import spendable_clues
from arkham.engine.dice import roll_successes
from arkham.engine.dispatch import Options, answer, rule
from arkham.engine.draft import Actor, Draft
from arkham.engine.endings import awaken, end_game
from arkham.engine.monsters import return_to_cup
from arkham.engine.places import enter_gate, moves, update_closures, wards_off
from arkham.engine.powers import has_trait, total
from arkham.engine.tracks import gate_limit, move_doom, spawn_monster
from arkham.engine.uses import activate, offers
from arkham.model.actions import PASS, Action, action
from arkham.model.effects import CloseGate, GateAppears, RemoveSeals, SealGate
from arkham.model.events import Befell, GateChanged, PlaceChanged, TrophyMoved
from arkham.model.game import NOBODY, Position
from arkham.model.investigator import InvestigatorState
from arkham.model.pieces import Gate
from arkham.model.tasks import (
    AtGate,
    CheckVictory,
    OfferSeal,
    Seal,
    SpendClues,
    Surge,
    Test,
    WinGate,
)
from arkham.model.terms import SEALS_TO_WIN, Skill

_CLUES_TO_SEAL = 5


def open_gate(draft: Draft, place: str, monsters: int) -> None:
    """A gate opens with its doom token and its monsters, or an open one surges."""
    if wards_off(draft, place):
        return
    if gate := draft.gate_at(place):
        draft.tell(GateChanged, place, gate.world, "surges")
        draft.push_for(NOBODY, Surge(place))
        return
    move_doom(draft, 1)
    if not draft.gate_stack:
        awaken(draft, "no_gate_markers")
    gate = new_gate(draft, draft.gate_stack[0], place)
    draft.gate_stack, draft.gates = draft.gate_stack[1:], (*draft.gates, gate)
    draft.clues = draft.clues.without(place)
    draft.tell(GateChanged, place, gate.world, "opens")
    update_closures(draft)
    if len(draft.gates) >= gate_limit(draft):
        awaken(draft, "gates")
    for seat in draft.seats():
        if draft.investigators[seat].place == place:
            _swallow(draft, draft.actor(seat), gate)
    for _ in range(monsters):
        spawn_monster(draft, place)


def new_gate(game: Position, world: str, place: str) -> Gate:
    marker = game.content.gate_markers[world]
    return Gate(place, world, marker.modifier, marker.symbol)


def _swallow(draft: Draft, who: Actor, gate: Gate) -> None:
    enter_gate(draft, who, gate, "swallowed")
    who.delayed = True
    who.loses_turn |= draft.rules.swallowed == "loses_turn"
    draft.tell(Befell, who.id, draft.rules.swallowed, "")


@rule(GateAppears)
def gate_appears(draft: Draft, who: Actor, effect: GateAppears) -> None:
    if draft.content.places[who.place].kind == "location" and not draft.awakened_by:
        open_gate(draft, who.place, effect.monsters)


@rule(AtGate)
def ways_to_close(draft: Draft, who: Actor, step: AtGate) -> Options:
    if not (gate := draft.gate_at(who.place)):
        return None
    uses = offers(draft, who, "gate", (gate.world,))
    return [PASS, action("close", "lore"), action("close", "fight"), *uses]


def closing_check(game: Position, who: InvestigatorState, gate: Gate, skill: Skill) -> Test:
    about = ("closing", gate.world)
    difficulty = max(1, 1 + total(game, who, "close_difficulty", about))
    return Test(skill, skill, gate.modifier, difficulty, WinGate(gate.place), about=about)


@answer(AtGate, "gate")
def try_to_close(draft: Draft, who: Actor, step: AtGate, chosen: Action) -> None:
    if chosen.verb == "use":
        activate(draft, who, chosen.detail)
    elif chosen.verb == "close" and (gate := draft.gate_at(who.place)):
        skill: Skill = "lore" if chosen.args == ("lore",) else "fight"
        draft.push_for(who.seat, closing_check(draft, who, gate, skill), gate.world)


@rule(WinGate)
def win_gate(draft: Draft, who: Actor, step: WinGate) -> None:
    if gate := draft.gate_at(step.place):
        _close(draft, gate, who)
        draft.push(OfferSeal(step.place))


@rule(SealGate)
def seal_outright(draft: Draft, who: Actor, effect: SealGate) -> None:
    if gate := draft.gate_at(who.place):
        _close(draft, gate, who)
        draft.push(Seal(gate.place))


def _close(draft: Draft, gate: Gate, winner: Actor | None = None) -> None:
    draft.gates = tuple(other for other in draft.gates if other.place != gate.place)
    draft.tell(GateChanged, gate.place, gate.world, "closes")
    if winner:
        winner.gate_trophies += (gate.world,)
        draft.tell(TrophyMoved, winner.id, gate.world, True)
    else:
        draft.gate_stack += (gate.world,)
    for who in draft.investigators:
        if who.place == gate.place:
            draft.actor(who.seat).explored = False
        if who.entered_by == gate.place:
            draft.actor(who.seat).entered_by = None
    return_to_cup(draft, [it for it in draft.monsters if it.kind.symbol == gate.symbol])
    update_closures(draft)
    draft.push_for(NOBODY, CheckVictory())


def seal_cost(game: Position, who: InvestigatorState) -> int:
    return max(0, _CLUES_TO_SEAL + total(game, who, "seal_clues"))


@rule(OfferSeal)
def may_seal(draft: Draft, who: Actor, step: OfferSeal) -> Options:
    if has_trait(draft, who, "no_sealing") or spendable_clues(who) < seal_cost(draft, who):
        return None
    return [PASS, action("seal")]


@answer(OfferSeal, "seal")
def seal_or_not(draft: Draft, who: Actor, step: OfferSeal, chosen: Action) -> None:
    if chosen.verb == "seal":
        draft.push(Seal(step.place))
        if clues := seal_cost(draft, who):
            draft.push_for(who.seat, SpendClues(clues))


@rule(Seal)
def seal(draft: Draft, who: Actor, step: Seal) -> None:
    draft.seals |= {step.place}
    draft.tell(PlaceChanged, step.place, "sealed")


@rule(CheckVictory)
def check_victory(draft: Draft, who: Actor, step: CheckVictory) -> None:
    if draft.awakened_by:
        return
    if len(draft.seals) >= SEALS_TO_WIN:
        end_game(draft, "sealed")
    needed = len(draft.investigators) + (draft.rules.gate_victory == "more_than_players")
    if not draft.gates and sum(len(it.gate_trophies) for it in draft.investigators) >= needed:
        end_game(draft, "closed")


@rule(CloseGate)
def gates_to_close(draft: Draft, who: Actor, effect: CloseGate) -> Options:
    if effect.which == "chosen":
        return moves(gate.place for gate in draft.gates)
    for gate in draft.gates:
        if (
            roll_successes(draft, who, 1)
            if effect.which == "rolled"
            else gate.place == who.entered_by
        ):
            _close(draft, gate)
    return None


@answer(CloseGate, "place")
def close_chosen(draft: Draft, who: Actor, effect: CloseGate, chosen: Action) -> None:
    if gate := draft.gate_at(chosen.args[0]):
        _close(draft, gate)


@rule(RemoveSeals)
def remove_seals(draft: Draft, who: Actor, effect: RemoveSeals) -> None:
    for place in sorted(draft.seals):
        draft.tell(PlaceChanged, place, "unsealed")
    draft.seals = frozenset()
