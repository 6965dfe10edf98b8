"""What can befall an investigator: delay, arrest, collapse, being devoured, and being moved."""

from arkham.engine.board.monsters import spend_trophy
from arkham.engine.board.places import (
    enter_gate,
    gates_back_to_arkham,
    may_enter,
    move_actions,
    nearest,
    open_places,
    relocate,
    send_away,
    set_place,
)
from arkham.engine.cards.conditions import modifier_total
from arkham.engine.cards.hand import empty_card, make_upkeep_rolls, put_away
from arkham.engine.cards.standing_abilities import has_trait, update_abilities
from arkham.engine.cards.triggers import fire_last_triggers, fire_triggers, is_replaceable, replaced
from arkham.engine.core import chance
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.investigators.costs import change_supply
from arkham.engine.phases.endings import end_game
from arkham.engine.phases.setup import deal_possessions, survival_faults
from arkham.model import effects as fx
from arkham.model.components import REFUGE, RuleStep, Sheet
from arkham.model.errors import Fault, SetupError
from arkham.model.events import Befell, Fate, MythosChanged
from arkham.model.state import NOBODY, Action, InvestigatorState, Position, action, tasks
from arkham.model.terms import ASYLUM, HOSPITAL, JAIL, LOST


def befall(draft: Draft, who: Actor, fate: Fate) -> None:
    draft.emit(Befell, who.sheet.id, fate, draft.source)


@rule(fx.Delayed)
def delay(draft: Draft, who: Actor, effect: fx.Delayed) -> None:
    if not replaced(draft, who, "delay", effect):
        who.delayed = True
        befall(draft, who, "delayed")


@rule(fx.LoseTurn)
def lose_turn(draft: Draft, who: Actor, effect: fx.LoseTurn) -> None:
    who.loses_turn = True
    befall(draft, who, "loses_turn")


@rule(fx.Reprieve)
def reprieve(draft: Draft, who: Actor, effect: fx.Reprieve) -> None:
    who.loses_turn = False
    who.delayed = who.delayed and not effect.stand_up
    befall(draft, who, "reprieved")


@rule(fx.Arrested)
def arrest(draft: Draft, who: Actor, effect: fx.Arrested) -> None:
    by_environment = draft.environment is not None and draft.source == draft.environment.id
    if has_trait(draft, who, "no_arrest") and not by_environment:  # which overrides other cards
        befall(draft, who, "spared")
        return
    if replaced(draft, who, "arrest", effect):
        return
    befall(draft, who, "arrested")
    send_away(draft, who, JAIL)
    if not has_trait(draft, who, "no_money_loss"):
        change_supply(draft, who, "money", -(who.money // 2))
    who.delayed = who.loses_turn = True


@rule(fx.LostInTimeAndSpace)
def become_lost(draft: Draft, who: Actor, effect: fx.LostInTimeAndSpace) -> None:
    if refuges := who.abilities.get(REFUGE):
        draft.emit(Befell, who.id, "spared", refuges[0][0])
        send_away(draft, who, refuges[0][1].place)
    elif replaced(draft, who, "being_lost", effect):
        return
    elif draft.awakened_by:
        draft.push(fx.Devoured())
    else:
        befall(draft, who, "lost")
        send_away(draft, who, LOST)
        who.delayed = who.loses_turn = True
        fire_triggers(draft, who, "becomes_lost")


def fate_at_zero(game: Position, who: InvestigatorState) -> Fate | None:
    """What befalls the investigator for having no sanity or no stamina left, if that is so."""
    if who.sanity and who.stamina:
        return None
    if game.awakened_by or not (who.max_sanity and who.max_stamina and (who.sanity or who.stamina)):
        return "devoured"
    return "unconscious" if who.sanity else "insane"


@rule(tasks.CheckCollapse)
def check_collapse(draft: Draft, who: Actor, step: tasks.CheckCollapse) -> None:
    fate = fate_at_zero(draft, who)
    if fate and (owed := draft.take_prices(who.seat)):
        draft.push(step)
        draft.agenda += owed
    elif fate == "devoured":
        draft.push(fx.Devoured())
    elif fate:
        collapse(draft, who, tasks.Collapse("insane" if fate == "insane" else "unconscious"))


def _is_spared(draft: Draft, who: Actor, name: RuleStep, usual: fx.Step, cause: str) -> bool:
    """True if a piece replaces a collapse or a devouring. The combat and the movement still end."""
    if is_spared := replaced(draft, who, name, usual, (cause,)):
        who.sanity, who.stamina = max(1, who.sanity), max(1, who.stamina)
        draft.drop(who.seat, tasks.EndsOnRelocation)
    return is_spared


@rule(tasks.Collapse)
def collapse(draft: Draft, who: Actor, step: tasks.Collapse) -> None:
    """Drive the investigator insane or knock them out, which ends all that they were doing."""
    if _is_spared(draft, who, "collapse", step, fate := step.fate):
        return
    own = [task[0] for task in draft.agenda if task[1] == who.seat]
    _drop_tasks(draft, who, but=tasks.CombatEnds)
    if any(isinstance(it, tasks.Upkeep) and it.rolls_due for it in own):
        make_upkeep_rolls(draft, who)
    befall(draft, who, fate)
    who.sanity, who.stamina, who.absent = max(1, who.sanity), max(1, who.stamina), True
    draft.owner, draft.source = who.seat, ""
    change_supply(draft, who, "clues", -(who.clues // 2))
    draft.push(fx.Discard("items", "half"))
    fire_triggers(draft, who, "collapses", (fate,))
    if who.area and REFUGE not in who.abilities:
        if not replaced(draft, who, "being_lost", lost := fx.LostInTimeAndSpace(), (fate,)):
            draft.push(
                tasks.Withheld("being_lost", lost, released=True)
                if is_replaceable(draft, who, "being_lost")
                else lost
            )
    elif who.place != LOST:
        send_away(draft, who, ASYLUM if fate == "insane" else HOSPITAL)


def _drop_tasks(draft: Draft, who: Actor, but: type[fx.Step] | None = None) -> None:
    """Take an investigator's tasks off the agenda, but let a pending `AsUsual` of the town go on.

    Their card may have held back a step of the town, such as a surge, which must still happen.
    """
    is_the_towns = False  # True above a withheld step of the town
    for index, (step, seat, source, number) in enumerate(draft.agenda):
        if isinstance(step, tasks.Withheld):
            is_the_towns = seat == NOBODY
        sure = step.sure_parts() if is_the_towns and isinstance(step, fx.Effect) else ()
        if seat == who.seat and fx.AsUsual() in sure:
            draft.agenda[index] = (fx.AsUsual(), NOBODY, source, number)
    draft.drop(who.seat, but=but)


@rule(fx.Devoured)
def devour(draft: Draft, who: Actor, effect: fx.Devoured) -> None:
    if who.devoured:
        return
    cause = "" if who.sanity and who.stamina else "at_zero"
    if who.max_sanity and who.max_stamina and _is_spared(draft, who, "devouring", effect, cause):
        return
    befall(draft, who, "devoured")
    fire_last_triggers(draft, who, (cause,))
    _leave(draft, who, draft.rules.devoured_keeps_trophies and not draft.awakened_by)
    if not draft.awakened_by:
        for fault in survival_faults(draft):
            raise SetupError(Fault("sentence", clause=fault))
        _replace(draft, who, chance.pick_replacement(draft, [*_unused_sheets(draft), who.sheet]))
        return
    who.devoured = True
    who.sanity = who.stamina = who.money = who.clues = 0
    update_abilities(draft, who)
    if not draft.seats():
        end_game(draft, "devoured")


@rule(fx.Retire)
def pick_successor(draft: Draft, who: Actor, effect: fx.Retire) -> Options:
    return [action("choose", sheet.id) for sheet in _unused_sheets(draft)]


@answer(fx.Retire, "investigator")
def retire(draft: Draft, who: Actor, effect: fx.Retire, chosen: Action) -> None:
    befall(draft, who, "retires")
    _leave(draft, who, keeps_trophies=False)
    _replace(draft, who, draft.content.investigators[chosen.args[0]])


def _unused_sheets(game: Position) -> list[Sheet]:
    seated = {who.id for who in game.investigators}
    return [sheet for sheet in game.content.investigators.values() if sheet.id not in seated]


def _leave(draft: Draft, who: Actor, keeps_trophies: bool) -> None:
    """Return all that an investigator has, and take their tasks off the agenda."""
    for index, (step, seat, source, number) in enumerate(draft.agenda):
        if seat == who.seat and isinstance(step, tasks.Price):  # the town still pays its part
            draft.agenda[index] = (tasks.TownEffect(step.effect, (seat,)), NOBODY, source, number)
    _drop_tasks(draft, who)
    draft.penalty -= min(0, modifier_total(draft, who, "score"))  # a loan stays unpaid
    for held in who.cards:
        put_away(draft, held.card)
        empty_card(draft, held)
    who.cards = ()
    for trophy in () if keeps_trophies else who.monster_trophies + who.gate_trophies:
        spend_trophy(draft, who, trophy)


def _replace(draft: Draft, who: Actor, sheet: Sheet) -> None:
    newcomer = draft.investigators[who.seat] = Actor(sheet, who.seat, sheet.home, absent=True)
    newcomer.waiting = not draft.awakened_by
    newcomer.monster_trophies, newcomer.gate_trophies = who.monster_trophies, who.gate_trophies
    deal_possessions(draft, [newcomer])


@rule(fx.Move)
def destinations(draft: Draft, who: Actor, effect: fx.Move) -> Options:
    if effect.to in ("any_place", "any_location"):
        places = (
            open_places(draft, ("location",)) if effect.to == "any_location" else open_places(draft)
        )
        return move_actions([it for it in places if may_enter(draft, who, who.place, it)] or places)
    if effect.to == "street":
        street = draft.content.places[who.place].street
        if not street or street == who.place:
            return None
        # One who is thrown out does not stay in a closed street.
        return move_actions(nearest(draft, street, open_places(draft, ("street",))) or [street])
    if effect.to == "next_gate":
        _follow_mythos(draft, who)
        return None
    street = draft.content.places[effect.to].street
    return move_actions(
        [effect.to if may_enter(draft, who, who.place, effect.to) else street or who.place]
    )


@answer(fx.Move, "place")
def move(draft: Draft, who: Actor, effect: fx.Move, chosen: Action) -> None:
    send_away(draft, who, chosen.args[0], effect.area)
    if who.area:
        who.entered_by = None


def _follow_mythos(draft: Draft, who: Actor) -> None:
    for _ in draft.mythos_deck:
        card = chance.draw_mythos_card(draft)
        draft.emit(MythosChanged, card.id, "skipped")
        if card.gate:
            relocate(draft, who, card.gate)
            return


@rule(fx.Advance)
def advance(draft: Draft, who: Actor, effect: fx.Advance) -> None:
    if who.area == 1:
        set_place(draft, who, who.place, "advances", 2)
    else:
        draft.push(fx.ReturnToArkham())


@rule(fx.ReturnToArkham)
def gates_home(draft: Draft, who: Actor, effect: fx.ReturnToArkham) -> Options:
    if effect.same_gate:
        return move_actions([who.entered_by] if who.area and who.entered_by else [])
    if who.visiting_from:
        relocate(draft, who, who.visiting_from)
    elif who.area:
        if gates := gates_back_to_arkham(draft, who):
            return move_actions(gates)
        draft.push(fx.LostInTimeAndSpace())
    return None


@answer(fx.ReturnToArkham, "place")
def come_home(draft: Draft, who: Actor, effect: fx.ReturnToArkham, chosen: Action) -> None:
    resume = _own_movement(draft, who)
    relocate(draft, who, chosen.args[0], "returns")
    who.explored = True
    _resume_movement(draft, who, resume, tasks.Moving("returned"))
    fire_triggers(draft, who, "returns")


def _own_movement(draft: Draft, who: Actor) -> int | None:
    """The index on the agenda of the investigator's movement, if it is under way."""
    index = draft.locate(tasks.Moving, tasks.EndMovement)
    return index if index is not None and draft.agenda[index][1] == who.seat else None


def _resume_movement(draft: Draft, who: Actor, index: int | None, menu: tasks.Moving) -> None:
    """Put back a movement that a forced move has dropped, with this menu and no more steps."""
    if index is not None:
        who.halted = True
        draft.agenda.insert(index, (menu, who.seat, "", 0))


@rule(fx.Visit)
def visit(draft: Draft, who: Actor, effect: fx.Visit) -> None:
    origin = who.visiting_from or who.place
    if who.area is None or who.visiting_from:
        relocate(draft, who, effect.world, "visits")
        who.visiting_from, who.entered_by = origin, None
        draft.push(tasks.EndVisit(origin))
    draft.push(fx.Encounter())


@rule(tasks.EndVisit)
def end_visit(draft: Draft, who: Actor, step: tasks.EndVisit) -> None:
    if step.place and who.place not in (step.place, LOST):
        relocate(draft, who, step.place)


@rule(fx.CarriedOff)
def nearest_gates(draft: Draft, who: Actor, effect: fx.CarriedOff) -> Options:
    if who.area is None and draft.gates:
        return move_actions(nearest(draft, who.place, (gate.place for gate in draft.gates)))
    for part_of_combat in (tasks.BeforeHorror, tasks.HorrorCheck, tasks.Combat):
        draft.drop(who.seat, part_of_combat)
    if draft.gates or who.visiting_from:
        draft.push(fx.ReturnToArkham())
    return None


@answer(fx.CarriedOff, "place")
def carry_off(draft: Draft, who: Actor, effect: fx.CarriedOff, chosen: Action) -> None:
    if gate := draft.gate_at(chosen.args[0]):
        resume = _own_movement(draft, who)
        was_delayed = draft.pending(tasks.EndMovement) == tasks.EndMovement(was_delayed=True)
        enter_gate(draft, who, gate)
        _resume_movement(draft, who, resume, tasks.Moving("delayed" if was_delayed else "after"))
