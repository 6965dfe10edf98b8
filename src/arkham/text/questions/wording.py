"""`wording`, with which each step registers its question, and the notes that questions share."""

from collections.abc import Callable
from functools import singledispatch
from typing import Final, NamedTuple

from attrs import evolve, frozen

from arkham.languages import Message, ability_name_of, listed, name_of, say
from arkham.model.components import MonsterKind, Sheet
from arkham.model.effects import NOTHING, Cost, Effect, Step, Take, parts
from arkham.model.state import AbilityUse, Action, Investigator, Seat, WieldedCard
from arkham.model.state.tasks import Combat, Moving
from arkham.text.context import SUCCESS, Context
from arkham.text.descriptions.amounts import payments, quantity
from arkham.text.descriptions.components import monster_rules, special_abilities, toughness
from arkham.text.descriptions.nested_effects import clause_if_any
from arkham.text.phrases import clues, colon, commas, dice, joined, needing, then
from arkham.text.view import View
from arkham.text.view_parts import Option, QuestionView


@frozen(kw_only=True)
class QuestionContext(Context):
    view: View
    question: QuestionView

    @property
    def who(self) -> Investigator:
        return self.question.who

    @property
    def cause(self) -> str:
        if self.question.cause == "collapse":
            return say(" after the collapse", who=self.who)
        return self.aside(self.question.source)

    @property
    def options(self) -> dict[Action, Option]:
        return {option.action: option for option in self.question.options}

    def ask(self, message: Message | str, /, **values: object) -> str:
        """The message filled in. It may name `who` decides, the `cause`, and where (`here`)."""
        said = Message(message) if isinstance(message, str) else message
        return said(who=self.who, cause=self.cause, here=self.piece(self.who.place), **values)

    def pool(self, action: Action) -> str:
        """The dice that an action rolls, such as "4 dice, needing 2 successes"."""
        option = self.options[action]
        return dice(option.dice) + needing(option.difficulty)


class Wording(NamedTuple):
    question: str
    passing: str = ""  # what `pass` means here
    note: Callable[[Action], str] | None = None  # for the actions whose verb does not say it all
    facts: tuple[str, ...] = ()  # a line each, under the question


@singledispatch
def wording(step: Step, context: QuestionContext) -> Wording:
    """The words of the question that a step asks."""
    raise TypeError(f"There are no words for the question that {step!r} asks.")


def asks(
    step: type[Step],
    question: Message,
    passing: Message | None = None,
    *,
    note: Callable[[Action, QuestionContext], str] | None = None,
    facts: Callable[[QuestionContext], tuple[str, ...]] | None = None,
) -> None:
    """Register the question of a kind of step whose words depend on none of its fields."""

    def worded(_: Step, context: QuestionContext) -> Wording:
        return Wording(
            context.ask(question),
            passing() if passing else "",
            (lambda action: note(action, context)) if note else None,
            facts(context) if facts else (),
        )

    wording.register(step, worded)


_SPENT: Final = {
    "exhaust": Message("exhaust it"),
    "discard": Message("discard it"),
    "box": Message("remove it from the game"),
}
_DOWNFALLS: Final = {
    "devoured": Message("this leaves {who} devoured"),
    "insane": Message("this drives {who} insane"),
    "unconscious": Message("this knocks {who} unconscious"),
}


def usual_note(action: Action, context: QuestionContext) -> str:
    match action:
        case Action(verb="use", detail=AbilityUse() as offer):
            return _use(offer, context.options[action].casting_cost, context)
        case Action(verb="use", detail=WieldedCard() as spell):
            price = payments(Cost(sanity=spell.sanity), context.in_form("infinitive"))
            return listed([*price, say("cast it now, and see the result before you go on")])
        case Action(verb="use"):
            return say("discard it in place of a clue")
        case Action(verb="move", args=(place,)):
            return _what_is_at(place, context)
        case Action(verb="trade", detail=Seat(seat)):
            partner = context.view.investigators[seat]
            return say("exchange items and money with {partner}", partner=partner)
        case Action(verb="fight", args=(monster,)):
            return _fight(context.view.monster_kinds[monster])
        case Action(verb="evade", args=(monster,)):
            risk = escape(action, context.view.monster_kinds[monster], context)
            return say("to slip past with {dice_and_harm} and fight", dice_and_harm=risk)
    return ""


def chance_of(option: Option, view: View) -> str:
    """The words for what an option's percentage is the chance of.

    It is empty if there is none, or if the note reads on from it, as in "33% to slip past".
    """
    assert view.asked is not None
    action, step, roll = option.action, view.asked.step, view.asked.roll
    if option.chance is None or action.verb == "evade":
        return ""
    match action:
        case Action(verb="roll"):
            return say("rolling it")
        case Action(verb="reveal"):
            return say("drawing it")
        case Action(verb="fight", args=(monster,)):
            return say("withstanding it") if view.monster_kinds[monster].instead_of_combat else ""
        case Action(verb="flee"):
            return say("getting away")
        case Action(verb="attack") if isinstance(step, Combat) and not step.check:
            if step.against_monster:
                return say("winning this round")
            return say("at least one success")
    if isinstance(action.detail, WieldedCard) or (
        isinstance(action.detail, AbilityUse) and action.detail.use.casting
    ):
        return say("casting the spell")
    return (
        say("a better result") if roll and roll.more_is_better else say("succeeding at the check")
    )


def chance_phrase(what: str) -> str:
    """The words after a percentage, such as "chance of getting away", or none for no `what`."""
    return what and say("chance of {what}", what=what)


def downfall_note(option: Option) -> str:
    """The warning on a choice that is sure to devour, drive insane or knock out."""
    return _DOWNFALLS[option.downfall.fate](who=option.downfall.who) if option.downfall else ""


def _use(offer: AbilityUse, sanity: int, context: QuestionContext) -> str:
    use, owner = offer.use, context.view.investigators[offer.owner]
    paying = context.in_form("infinitive")
    price = [*payments(use.cost, paying), *payments(Cost(sanity=sanity), paying)]
    if use.wear:
        price.append(say("put a token on it (of {limit})", limit=use.wear))
    elif offer.source in context.content.cards:
        price.append(_SPENT[use.spend]() if use.spend in _SPENT else "")
    elif isinstance(context.content.named[offer.source], Sheet) and use.spend != "keep":
        price.append(say("once a turn"))
    does = clause_if_any(use.effect, Context(context.content, SUCCESS))
    drawback = clause_if_any(use.drawback, context)
    payer = say("from {owner}", owner=owner) if owner.seat != context.who.seat else ""
    lead = commas(payer, listed(price))
    if use.casting:
        lead = say("{pay} to cast it", pay=lead) if lead else say("cast it", "a spell")
    return colon(lead, then(then(does, _given_with_a_card(use.effect, context)), drawback))


def _given_with_a_card(effect: Effect, context: Context) -> str:
    """The words for what the cards that an effect takes give at once, as a loan does."""
    cards = context.content.cards
    taken = [cards[it.card] for it in parts(effect) if isinstance(it, Take) and it.card in cards]
    return listed(clause_if_any(card.on_gain, context) for card in taken)


def _what_is_at(place: str, context: QuestionContext) -> str:
    view = context.view
    spot, gate = context.content.places[place], view.gate_at(place)
    here = [name_of(who) for who in view.investigators if who.place == place]
    kind = (
        say("street") if spot.kind == "street" else say("unstable") * (spot.unstable and not gate)
    )
    walking = isinstance(context.question.step, Moving)  # other lists of places are long enough
    return commas(
        say("gate to {world:the}", world=context.piece(gate.world)) if gate else "",
        context.tally(monster.id for monster in view.monsters if monster.place == place),
        clues(view.clues[place]) if view.clues[place] else "",
        say("sealed", "a location") if place in view.seals else kind * walking,
        "" if gate else ability_name_of(spot),
        *here,
    )


def _fight(foe: MonsterKind) -> str:
    if foe.instead_of_combat:
        return say("face it: there is no combat")
    if foe.horror_rating is None:
        return say("to kill it in combat")
    return say("to kill it in combat, after a Horror check")


def escape(action: Action, foe: MonsterKind, context: QuestionContext) -> str:
    rolled = dice(context.options[action].dice)
    return say("{dice}; if you fail, {harm}", dice=rolled, harm=wound(foe, context))


def wound(foe: MonsterKind, context: QuestionContext) -> str:
    if damage := context.question.combat_damage[foe.id]:
        return say("{you:lose} {what}", what=quantity(damage, "stamina", context))
    return say("suffer its attack")


def monster_facts(context: QuestionContext) -> tuple[str, ...]:
    """A line for each monster to be faced, with its present numbers and its rules."""
    return tuple(_facts(foe, context) for foe in context.question.monsters)


def _facts(foe: MonsterKind, context: Context) -> str:
    horror = say("no horror")
    if foe.horror_rating is not None:
        horror = say(
            "horror {rating:+} ({damage} sanity)",
            rating=foe.horror_rating,
            damage=foe.horror_damage,
        )
    combat = say(
        "combat {rating:+} ({damage} stamina)", rating=foe.combat_rating, damage=foe.combat_damage
    )
    numbers = commas(
        say("awareness {number:+}", number=foe.awareness),
        horror,
        say("no combat") if foe.instead_of_combat else combat,
        toughness(foe),
        *special_abilities(foe),
    )
    rules = monster_rules(evolve(foe, on_move=NOTHING, changes=()), context)
    return joined([f"{colon(name_of(foe), numbers)}.", *rules])
