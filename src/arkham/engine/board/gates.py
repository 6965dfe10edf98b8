"""Gates: opening, closing and sealing them, the victories that follow, and monster surges."""

from attrs import evolve

from arkham.engine.board.monsters import leaving_with_gate, return_to_cup
from arkham.engine.board.places import (
    blocks_appearance,
    enter_gate,
    is_warded,
    move_actions,
    update_closures,
    warding_investigator,
)
from arkham.engine.board.tracks import (
    add_doom,
    gate_limit,
    gate_trophies_to_win,
    seals_to_win,
    spawn_monsters,
)
from arkham.engine.cards.conditions import (
    modifier_total,
    monster_limit,
    monsters_in_town,
    town_total,
)
from arkham.engine.cards.expanding import expands
from arkham.engine.cards.optional_abilities import (
    is_any_phase_use,
    use_ability,
    use_actions,
    with_any_phase_uses,
)
from arkham.engine.cards.relevance import why_unsealable
from arkham.engine.cards.standing_abilities import has_trait, town_has_trait
from arkham.engine.cards.triggers import announce, replaced
from arkham.engine.checks.rolls import roll_successes
from arkham.engine.core import chance
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.investigators.costs import spendable_clues
from arkham.engine.phases.endings import awaken, end_game
from arkham.model.causes import Cause
from arkham.model.components import SECOND_CUP
from arkham.model.effects import (
    NOTHING,
    CloseGate,
    GateAppears,
    MonsterSurge,
    OpenGate,
    RemoveSeals,
    SealGate,
    Step,
)
from arkham.model.events import Befell, GateChanged, PlaceChanged, TrophyMoved
from arkham.model.state import (
    NOBODY,
    PASS,
    Action,
    Gate,
    InvestigatorState,
    Position,
    action,
    tasks,
)
from arkham.model.terms import MAX_TERROR, Skill
from arkham.model.values import distinct, less_each

_PLAYERS_FOR_TWO_MONSTERS = 5


def open_gate(draft: Draft, opening: OpenGate, burst: bool = False) -> None:
    """Open a gate with its doom token and its monsters, or make one that is open surge."""
    place, is_burst = opening.place, False
    if place in draft.seals and not warding_investigator(draft, place, None):
        if is_burst := burst:
            remove_seal(draft, place)
        elif replaced(draft, None, "gate_at_seal", opening, ("", place)):
            return
    if blocks_appearance(draft, place):
        return
    if gate := draft.gate_at(place):
        _surge(draft, gate)
        return
    monsters = opening.monsters
    if monsters is None:
        monsters = 2 if len(draft.investigators) >= _PLAYERS_FOR_TWO_MONSTERS else 1
    draft.push_for(NOBODY, tasks.PlaceGate(place, monsters, opening.world, is_burst), draft.source)
    if opening.doom and not is_burst:
        add_doom(draft)


def gate_topics(gate: Gate) -> tuple[str, ...]:
    """The topics of a moment or a step that is about a gate."""
    return gate.world, gate.place, gate.symbol


@rule(tasks.PlaceGate)
def place_gate(draft: Draft, who: Actor, step: tasks.PlaceGate) -> None:
    place = step.place
    if draft.gate_at(place) or place in draft.seals:  # an edit has come in between
        return
    if not draft.gate_stack:
        awaken(draft, "no_gate_markers")
    if step.world in draft.gate_stack:
        gate = new_gate(draft, chance.find_gate_marker(draft, step.world), place)
    else:
        gate = new_gate(draft, chance.take_gate_marker(draft), place)
    draft.gates += (gate,)
    draft.clues = draft.clues.without(place)
    draft.emit(GateChanged, place, gate.world, "opens")
    update_closures(draft)
    if len(draft.gates) >= gate_limit(draft):
        awaken(draft, "gates")
    announce(draft, "gate_opens", (*gate_topics(gate), "burst" * step.burst))
    if step.monsters and _lets_monsters_out(draft, gate):
        usual = step.monsters + town_total(draft, "gate_monsters", gate_topics(gate))
        more = sum(cup.at_gates for _, cup in draft.town_abilities.get(SECOND_CUP, ()))
        monsters = [tasks.SpawnMonster(place)] * usual
        spawn_monsters(draft, monsters + [tasks.SpawnMonster(place, second_cup=True)] * more)
    for seat in draft.seats():
        if draft.investigators[seat].place == place:
            _swallow(draft, draft.actor(seat), gate)


def _lets_monsters_out(game: Position, gate: Gate) -> bool:
    return not town_has_trait(game, "no_gate_monsters", gate_topics(gate))


def new_gate(game: Position, world: str, place: str) -> Gate:
    marker = game.content.gate_markers[world]
    return Gate(place, world, marker.modifier, marker.symbol)


def _swallow(draft: Draft, who: Actor, gate: Gate) -> None:
    enter_gate(draft, who, gate, "swallowed")
    hold_up(draft, who, tasks.Swallowed())


@rule(tasks.Swallowed)
def hold_up(draft: Draft, who: Actor, step: tasks.Swallowed) -> None:
    if replaced(draft, who, "delay", step):
        return
    who.delayed = True
    who.loses_turn |= draft.rules.swallowed == "loses_turn"
    draft.emit(Befell, who.id, draft.rules.swallowed, "")


@rule(GateAppears)
def gate_appears(draft: Draft, who: Actor, effect: GateAppears) -> None:
    if draft.content.places[who.place].kind == "location" and not draft.awakened_by:
        open_gate(draft, OpenGate(who.place, monsters=effect.monsters))


@rule(OpenGate)
def gate_opens(draft: Draft, who: Actor, effect: OpenGate) -> None:
    if not (draft.awakened_by or expands(draft, who, effect)):
        open_gate(draft, effect)


@rule(MonsterSurge)
def monster_surge(draft: Draft, who: Actor, effect: MonsterSurge) -> None:
    if draft.awakened_by or expands(draft, who, effect):
        return
    if (gate := draft.gate_at(effect.place)) and not blocks_appearance(draft, gate.place):
        _surge(draft, gate)


def _surge(draft: Draft, gate: Gate) -> None:
    if not replaced(draft, None, "surge", MonsterSurge(gate.place), gate_topics(gate)):
        draft.emit(GateChanged, gate.place, gate.world, "surges")
        announce(draft, "monster_surge", gate_topics(gate))
        draft.push_for(NOBODY, tasks.Surge(gate.place))


def can_close(game: Position, who: InvestigatorState, gate: Gate) -> bool:
    """False if a piece forbids the investigator to close this gate."""
    return not has_trait(game, who, "no_closing", gate_topics(gate))


@rule(tasks.AtGate)
def ways_to_close(draft: Draft, who: Actor, step: tasks.AtGate) -> Options:
    if not (gate := draft.gate_at(who.place)) or not can_close(draft, who, gate):
        return None
    uses = use_actions(draft, who, "gate", (gate.world,))
    menu = [PASS, action("close", "lore"), action("close", "fight"), *uses]
    return with_any_phase_uses(draft, who, menu)


def closing_check(
    game: Position, who: InvestigatorState, gate: Gate, skill: Skill
) -> tasks.SkillCheck:
    about = ("closing", gate.world)
    difficulty = max(1, 1 + modifier_total(game, who, "close_difficulty", about))
    return tasks.SkillCheck(
        skill, skill, gate.modifier, difficulty, tasks.WinGate(gate.place), about=about
    )


@answer(tasks.AtGate, "gate")
def try_to_close(draft: Draft, who: Actor, step: tasks.AtGate, chosen: Action) -> None:
    if chosen.verb == "use":
        use_ability(draft, who, chosen, step if is_any_phase_use(chosen) else NOTHING)
    elif chosen.verb == "close" and (gate := draft.gate_at(who.place)):
        skill: Skill = "lore" if chosen.args == ("lore",) else "fight"
        draft.push_for(who.seat, closing_check(draft, who, gate, skill), gate.world)


@rule(tasks.WinGate)
def win_gate(draft: Draft, who: Actor, step: tasks.WinGate) -> None:
    if gate := draft.gate_at(step.place):
        _close(draft, gate, who, tasks.OfferSeal(step.place))


@rule(SealGate)
def seal_outright(draft: Draft, who: Actor, effect: SealGate) -> None:
    if gate := draft.gate_at(who.place):
        _close(draft, gate, who, tasks.Seal(gate.place))


def remove_gate_marker(draft: Draft, gate: Gate) -> None:
    """Take a gate off the board, and the explored markers on it too."""
    draft.gates = tuple([other for other in draft.gates if other.place != gate.place])
    for who in draft.investigators:
        if who.place == gate.place:
            draft.actor(who.seat).explored = False
        if who.entered_by == gate.place:
            draft.actor(who.seat).entered_by = None


def _close(draft: Draft, gate: Gate, winner: Actor | None = None, sealing: Step = NOTHING) -> None:
    """Close a gate, and send its monsters to the cup. The winner, if any, takes the trophy."""
    remove_gate_marker(draft, gate)
    draft.emit(GateChanged, gate.place, gate.world, "closes")
    if winner:
        winner.gate_trophies += (gate.world,)
        draft.emit(TrophyMoved, winner.id, gate.world, True)
    else:
        draft.put_under("gates", gate.world)
    return_to_cup(draft, leaving_with_gate(draft, gate.symbol))
    update_closures(draft)
    draft.push_for(NOBODY, tasks.CheckVictory())
    draft.push(sealing)
    if not _is_last_gate_closed(draft):  # a victory that no trigger can take away
        announce(draft, "gate_closes", gate_topics(gate), draft.owner)


def seal_cost(game: Position, who: InvestigatorState) -> int:
    return max(0, game.rules.seal_clues + modifier_total(game, who, "seal_clues"))


def why_not_seal(game: Position, who: InvestigatorState, place: str) -> Cause | None:
    """Why the investigator cannot seal a place with clues once its gate is closed, or None."""
    if cause := why_unsealable(game, who, place):
        return cause
    clues, cost = spendable_clues(who), seal_cost(game, who)
    return Cause("too_few_to_seal", who=who, has=clues, needs=cost) if clues < cost else None


@rule(tasks.OfferSeal)
def may_seal(draft: Draft, who: Actor, step: tasks.OfferSeal) -> Options:
    if why_not_seal(draft, who, step.place) or draft.gate_at(step.place):
        draft.pass_unasked(who)
        return None
    return with_any_phase_uses(draft, who, [PASS, action("seal")])


@answer(tasks.OfferSeal, "seal")
def seal_or_not(draft: Draft, who: Actor, step: tasks.OfferSeal, chosen: Action) -> None:
    if chosen.verb == "use":
        use_ability(draft, who, chosen, step)
    elif chosen.verb == "seal":
        draft.push(tasks.Seal(step.place))
        if clues := seal_cost(draft, who):
            draft.push_for(who.seat, tasks.SpendClues(clues))


@rule(tasks.Seal)
def seal(draft: Draft, who: Actor, step: tasks.Seal) -> None:
    if draft.gate_at(step.place):  # which a trigger has opened again
        return
    draft.seals |= {step.place}
    draft.emit(PlaceChanged, step.place, "sealed")
    if "gate_sealed" in who.abilities:
        gate = new_gate(draft, who.gate_trophies[-1], step.place) if who.gate_trophies else None
        announce(draft, "gate_sealed", gate_topics(gate) if gate else ("", step.place), who.seat)
        draft.push_for(NOBODY, tasks.CheckVictory())  # which no trigger can then take away


@rule(tasks.CheckVictory)
def check_victory(draft: Draft, who: Actor, step: tasks.CheckVictory) -> None:
    if draft.awakened_by:
        return
    if len(draft.seals) >= seals_to_win(draft):
        end_game(draft, "sealed")
    if _is_last_gate_closed(draft):
        end_game(draft, "closed")


def _is_last_gate_closed(game: Position) -> bool:
    """True if no gate is open, and the team holds enough gate trophies to win by that."""
    trophies = sum(len(it.gate_trophies) for it in game.investigators)
    return not game.gates and trophies >= gate_trophies_to_win(game)


@rule(CloseGate)
def gates_to_close(draft: Draft, who: Actor, effect: CloseGate) -> Options:
    gates = [gate for gate in draft.gates if can_close(draft, who, gate)]
    if effect.which == "chosen":
        return move_actions(gate.place for gate in gates)
    for gate in gates:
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
    if not expands(draft, who, effect):
        for place in sorted(draft.seals):
            if effect.place in ("", place):
                remove_seal(draft, place)


def remove_seal(draft: Draft, place: str) -> None:
    draft.seals -= {place}
    draft.emit(PlaceChanged, place, "unsealed")


def _size(game: Position) -> int:
    """How many monsters a surge brings."""
    return max(
        0, max(len(game.gates), len(game.investigators)) + town_total(game, "surge_monsters")
    )


def _room(game: Position) -> int:
    """How many monsters of a surge the monster limit lets into town."""
    if game.terror == MAX_TERROR:
        return _size(game)
    return min(_size(game), monster_limit(game) - monsters_in_town(game))


def _gates(game: Position, surge: tasks.Surge) -> list[str]:
    """The gates that take monsters in a surge, in the order in which they get the odd ones."""
    others = [gate.place for gate in game.gates if not is_warded(game, gate.place)]
    shut = [gate.place for gate in game.gates if not _lets_monsters_out(game, gate)]
    return [it for it in distinct([surge.place, *surge.odd, *others]) if it not in shut]


def is_placing_odd_monster(game: Position, surge: tasks.Surge) -> bool:
    """Whether the players must still say which gate gets one monster more."""
    each, odd = divmod(_size(game), len(_gates(game, surge)))
    # The surging gate has the first. With little room, no gate would get its odd one anyway.
    return len(surge.odd) < odd - 1 and _room(game) > each


@rule(tasks.Surge)
def surge(draft: Draft, who: Actor, step: tasks.Surge) -> Options:
    if not (gates := _gates(draft, step)):
        return None
    if is_placing_odd_monster(draft, step):
        return move_actions(gates[1 + len(step.odd) :])
    rest = less_each((gates[index % len(gates)] for index in range(_size(draft))), step.first)
    if len(step.first) < _room(draft) < _size(draft):
        return move_actions(distinct(rest))
    alternates = any(cup.in_surges for _, cup in draft.town_abilities.get(SECOND_CUP, ()))
    places = enumerate(step.first + rest)
    spawn_monsters(
        draft, [tasks.SpawnMonster(it, (), alternates and n % 2 == 1) for n, it in places]
    )
    return None


@answer(tasks.Surge, "place")
def gate_picked(draft: Draft, who: Actor, step: tasks.Surge, chosen: Action) -> None:
    if is_placing_odd_monster(draft, step):
        draft.push(evolve(step, odd=step.odd + chosen.args))
    else:
        draft.push(evolve(step, first=step.first + chosen.args))
