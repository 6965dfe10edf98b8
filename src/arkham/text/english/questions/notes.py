"""What an action costs and does, where that is the same in any question."""

from typing import Final

from attrs import evolve

from arkham.model.components import MonsterKind, Sheet
from arkham.model.effects import NOTHING
from arkham.model.state import AbilityUse, Action, Seat, WieldedCard
from arkham.model.state.tasks import Moving
from arkham.text.english.context import Context
from arkham.text.english.descriptions.amounts import payments
from arkham.text.english.descriptions.components import monster_rules, special_abilities
from arkham.text.english.descriptions.nested_effects import clause
from arkham.text.english.grammar import commas, counted, dice, joined, listed
from arkham.text.english.questions.wording import QuestionContext

_SPENT: Final = {"exhaust": "exhaust it", "discard": "discard it", "box": "remove it from the game"}


def usual_note(action: Action, context: QuestionContext) -> str:
    match action:
        case Action(verb="use", detail=AbilityUse() as offer):
            return _use(offer, context.options[action].casting_cost, context)
        case Action(verb="use", detail=WieldedCard() as spell):
            price = f"pay {spell.sanity} sanity and " if spell.sanity else ""
            return f"{price}cast it now, and see the result before you go on"
        case Action(verb="use"):
            return "discard it in place of a clue"
        case Action(verb="move", args=(place,)):
            return _what_is_at(place, context)
        case Action(verb="trade", detail=Seat(seat)):
            return f"exchange items and money with {context.view.investigators[seat].name}"
        case Action(verb="fight", args=(monster,)):
            return _fight(context.view.monster_kinds[monster])
        case Action(verb="evade", args=(monster,)):
            foe = context.view.monster_kinds[monster]
            return f"to slip past with {escape(action, foe, context)} and fight"
    return ""


def says_its_chance(action: Action, context: QuestionContext) -> bool:
    """Whether its note reads on from the percentage, as in "33% to slip past"."""
    if action.verb == "fight":
        return context.view.monster_kinds[action.args[0]].instead_of_combat is None
    return action.verb == "evade"


def _use(offer: AbilityUse, sanity: int, context: QuestionContext) -> str:
    use = offer.use
    owner, price = context.view.investigators[offer.owner], payments(use.cost, context)
    if sanity:
        price.append(f"pay {sanity} sanity")
    if use.wear:
        price.append(f"put a token on it (of {use.wear})")
    elif offer.source in context.content.cards:
        price.append(_SPENT.get(use.spend, ""))
    elif isinstance(context.content.named[offer.source], Sheet) and use.spend != "keep":
        price.append("once a turn")
    does = clause(use.effect, Context(context.content, "success")) if use.effect != NOTHING else ""
    if use.drawback != NOTHING:
        does = ", then ".join(filter(None, [does, clause(use.drawback, context)]))
    payer = f"from {owner.name}" if owner.seat != context.who.seat else ""
    lead = commas(payer, listed(price))
    if use.casting:
        lead = f"{lead} to cast it" if lead else "cast it"
    return ": ".join(filter(None, [lead, does]))


def _what_is_at(place: str, context: QuestionContext) -> str:
    view = context.view
    spot, gate = context.content.places[place], view.gate_at(place)
    here = [who.name for who in view.investigators if who.place == place]
    kind = "street" if spot.kind == "street" else "unstable" * (spot.unstable and not gate)
    walking = isinstance(context.question.step, Moving)  # other lists of places are long enough
    return commas(
        f"gate to {context.the(gate.world)}" if gate else "",
        context.tally(monster.id for monster in view.monsters if monster.place == place),
        counted(view.clues[place], "clue") if view.clues[place] else "",
        "sealed" if place in view.seals else kind * walking,
        "" if gate else spot.ability_name,
        *here,
    )


def _fight(foe: MonsterKind) -> str:
    if foe.instead_of_combat:
        return "face it: there is no combat"
    return "to kill it in combat" + ", after a Horror check" * (foe.horror_rating is not None)


def escape(action: Action, foe: MonsterKind, context: QuestionContext) -> str:
    return f"{dice(context.options[action].dice)}; if you fail, {wound(foe)}"


def wound(foe: MonsterKind) -> str:
    return f"lose {foe.combat_damage} stamina" if foe.combat_damage else "suffer its attack"


def monster_facts(context: QuestionContext) -> tuple[str, ...]:
    """For each monster to be faced, its numbers as they now stand and its rules for a meeting."""
    return tuple(_facts(foe, context) for foe in context.question.monsters)


def _facts(foe: MonsterKind, context: Context) -> str:
    horror = "no horror"
    if foe.horror_rating is not None:
        horror = f"horror {foe.horror_rating:+} ({foe.horror_damage} sanity)"
    combat = f"combat {foe.combat_rating:+} ({foe.combat_damage} stamina)"
    numbers = commas(
        f"awareness {foe.awareness:+}",
        horror,
        "no combat" if foe.instead_of_combat else combat,
        f"toughness {foe.toughness}",
        *special_abilities(foe),
    )
    rules = monster_rules(evolve(foe, on_move=NOTHING, changes=()), context)
    return joined([f"{foe.name}: {numbers}.", *rules])
