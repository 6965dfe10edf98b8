"""Why an investigator would take an action, as words that follow their name."""

from collections.abc import Callable
from fractions import Fraction
from typing import Final

from arkham.analysis.reasons.reason import Kind, Purpose, Reason, ReasonInBox
from arkham.languages import (
    Message,
    ability_name_of,
    listed,
    name_of,
    say,
    say_count,
    written_number,
)
from arkham.model.components import Card, Content, Mythos, Place, Sheet
from arkham.model.effects import FREE
from arkham.text.context import Context
from arkham.text.descriptions.amounts import payment, quantities
from arkham.text.descriptions.components import card_text
from arkham.text.descriptions.nested_effects import clause, clause_if_any
from arkham.text.phrases import (
    MONSTER_ABILITIES,
    clues,
    dice,
    dollars,
    skill_name,
    steps,
    then,
    unnested,
)
from arkham.text.words import words

# Each reads on from the name of the investigator who decides.
_DOES: Final[dict[Kind, Message]] = {
    "heads_for": Message("heads for {place:the}"),
    "turns_back": Message("steps out and comes back to {place:the}"),
    "stays": Message("stays {place:at}"),
    "returns_at": Message("comes back {place:at}"),
    "goes_deeper": Message("goes on to the second area of {place:the}, the last before Arkham"),
    "goes_home": Message("leaves {place:the}, to look for a gate back to Arkham"),
    "ends_movement": Message("ends the movement {place:at}, and uses nothing more in it"),
    "raises": Message("raises {skill} to {value}"),
    "keeps_sliders": Message("leaves the sliders at {skills}"),
    "rolls_upkeep": Message("makes the upkeep rolls first, to decide the rest with their results"),
    "fights": Message("fights {foes:the}"),
    "faces": Message("faces {foes:the}, with no combat"),
    "evades": Message("tries to slip past {foes:the}"),
    "flees": Message("tries to flee from {foes:the}"),
    "attacks": Message("attacks with {cards}"),
    "attacks_unarmed": Message("attacks bare-handed"),
    "casts": Message("tries to cast {cards} before attacking"),
    "goes_insane": Message("gives up against {foes:the}, and goes insane"),
    "rolls": Message("rolls without using another card"),
    "spends_clue": Message("spends a clue ({number} in hand)"),
    "discards_for_clue": Message("discards {cards} in place of a clue"),
    "keeps_roll": Message("takes the roll as it is, and keeps {kept}"),
    "fails": Message("lets the check fail, and keeps {kept}"),
    "takes_loss": Message("takes the loss of {health}, and keeps the means to prevent another"),
    "closes": Message("tries to close the gate {place:at} with {skill}"),
    "leaves_open": Message("leaves the gate {place:at} open, and gains no trophy or seal for now"),
    "seals": Message("seals {place:the}: seal {number} of the {total} that win"),
    "keeps_clues": Message("keeps {clues}, and leaves {place:the} unsealed"),
    "shuts_gate": Message("closes the gate {place:at}, with no trophy or seal"),
    "carried_to": Message("goes through the gate {place:at}, which leads to {goal:the}"),
    "uses": Message("uses {source}"),
    "casts_for": Message("tries to cast {source}"),
    "gets_rid_of": Message("gets rid of {source}"),
    "buys": Message("buys {cards} for {money} of the {all_money} in hand"),
    "sells": Message("sells {cards} for {money}"),
    "takes_card": Message("takes {cards}"),
    "discards": Message("gives up {cards}"),
    "draws_top": Message("draws an unseen card from the top"),
    "draws_bottom": Message("draws {cards} from the bottom"),
    "trades": Message("opens a trade with {other}, to exchange items and money"),
    "gives_card": Message("hands {cards} to {other}"),
    "gives_money": Message("hands {money} to {other}, who then has {all_money}"),
    "gets_card": Message("takes {cards} from {other}"),
    "gets_money": Message("takes {money} from {other}, and then has {all_money}"),
    "ends_trade": Message("ends the trade with {other}, and goes on with the turn"),
    "encounter": Message("draws an encounter {place:at}, instead of using an ability there"),
    "chooses": Message("chooses this: {effect}"),
    "pays": Message("accepts", "an offer"),
    "picks_amount": Message("picks {number} as the amount in this: {effect}"),
    "declines": Message("declines, which costs nothing"),
    "declines_for": Message("declines, and gets this instead: {effect}"),
    "picks_investigator": Message("picks {other}: {effect}"),
    "sends_monster": Message("sends the monster to {place:the}"),
    "claims": Message("takes {foes:the} {place:at} as a trophy, without a fight"),
    "gives_up": Message("pays with the trophy of {names:the}"),
    "pays_clues": Message("pays with clue tokens, and keeps the cards that count as clues"),
    "picks": Message("picks {names:the}"),
    "chance": Message("has no say: chance gives this {percent} of the time"),
    "keeps_money": Message("keeps the {money} in hand"),
    "splits_gain": Message("regains {health}"),
    "passes": Message("uses nothing now, and so spends nothing"),
    "turns_up": Message("turns up the next card of the {other} deck, to see it before it is drawn"),
    "weakens": Message("weakens the monster, which loses {monster_ability} for this combat"),
    "enchants": Message("makes {cards} magical for this combat"),
    "retires": Message("gives way to {other}, who has {health}"),
}
# Each reads on from what the action does.
_FOR: Final[dict[Purpose, Message]] = {
    "to_seal": Message(" with {clues}, to seal it"),
    "to_seal_with_card": Message(" with {cards}, to seal it"),
    "to_close": Message(", to close its gate"),
    "short_of_seal": Message(", to close its gate, {clues} short of a seal"),
    "for_clues": Message(", to pick up {clues}"),
    "to_fight": Message(", to face {foes:the}"),
    "to_heal": Message(", to be treated for {lack}"),
    "to_shop": Message(", to shop with {money}"),
    "for_ability": Message(", for its ability ({ability}) or an encounter"),
    "for_encounter": Message(", for an encounter"),
    "near_gate": Message(", {steps} from the gate {goal:at}"),
    "near_clues": Message(", {steps} from {clues} {goal:at}"),
    "no_encounter": Message(", where no encounter card is drawn"),
    "to_reach": Message(", to reach {place:the}"),
    "for_closing": Message(", to close the gate {place:at}"),
    "against_monster": Message(", against {foes:the}"),
    "to_attack": Message(", to attack {foes:the}"),
    "to_defend": Message(", to withstand the attack of {foes:the}"),
    "for_skill": Message(", {use_of_skill}"),
    "then_seal": Message(", with {a_chance} before any clue, and can then seal it"),
    "to_win": Message(", with {a_chance} to kill it"),
    "to_pass": Message(", and has {a_chance} to pass with all the clues"),
    "to_improve": Message(", and has {a_chance} to do better with all the clues"),
    "to_hit": Message(", with {a_chance} to pass the Combat check"),
    "with_chance": Message(", with {a_chance} to succeed"),
    "with_dice": Message(", rolling {dice}"),
    "for_effect": Message(": {cost_and_effect}"),
    "to_avoid": Message(": {cost}, to avoid this: {effect}"),
    "to_have": Message(", to have this: {text}"),
    "to_lose": Message(", and so loses this: {text}"),
    "to_share": Message(", who then has this: {text}"),
    "owed_toughness": Message(", for {number} toughness of the {total} still owed"),
    "owed_trophies": Message(", as 1 trophy of the {total} still owed"),
    "by_way_of": Message(" by way of {names:the}"),
    "finds": Message(", where it finds {names:the}"),
    "finds_nobody": Message(", where it finds no investigator"),
}
_USE_OF_SKILL: Final = {
    "speed": Message("for more movement"),
    "sneak": Message("for Evade checks"),
    "fight": Message("for Combat checks and gates"),
    "will": Message("for Horror checks"),
    "lore": Message("for spells and gates"),
    "luck": Message("for encounters"),
}
_PLACEHOLDERS: Final[dict[str, Callable[[Reason, Context], object]]] = {
    "place": lambda why, context: context.place(why.place),
    "goal": lambda why, context: context.place(why.goal),
    "ability": lambda why, context: _ability(why.place, context),
    "source": lambda why, context: _ability(why.things[0], context),
    "cards": lambda why, context: context.cards(why.things),
    "names": lambda why, context: [context.piece(id) for id in why.things],
    "text": lambda why, context: card_text(why.things[0], context).removesuffix("."),
    "monster_ability": lambda why, _: MONSTER_ABILITIES[why.things[0]](),
    "skills": lambda why, _: listed(f"{skill_name(skill)} {value}" for skill, value in why.skills),
    "foes": lambda why, context: context.monsters(why.foes),
    "other": lambda why, context: context.piece(why.other),
    "skill": lambda why, _: skill_name(why.skills[0][0]),
    "value": lambda why, _: why.skills[0][1],
    "use_of_skill": lambda why, _: _USE_OF_SKILL[why.skills[0][0]](),
    "number": lambda why, _: why.number,
    "total": lambda why, _: why.total,
    "money": lambda why, _: dollars(why.number),
    "all_money": lambda why, _: dollars(why.total),
    "clues": lambda why, _: clues(why.number),
    "kept": lambda why, _: clues(why.number) if why.number else say("all cards"),
    "steps": lambda why, _: steps(why.total),
    "dice": lambda why, _: dice(why.number),
    "lack": lambda why, _: _lack(why),
    "health": lambda why, context: quantities(context, sanity=why.sanity, stamina=why.stamina),
    "percent": lambda why, _: _percent(why.chance or 0),
    "a_chance": lambda why, _: _a_chance(why.chance),
    "effect": lambda why, context: clause(why.effect, context),
    "cost": lambda why, context: payment(why.cost, context),
    "cost_and_effect": lambda why, context: _cost_and_effect(why, context),
}


@words.register
def _reason_in_box_text(value: ReasonInBox) -> str:
    return reason_text(value.reason, value.content)


def reason_text(reason: Reason, content: Content) -> str:
    context = Context(content)

    def filled(message: Message) -> str:
        return message(**{it: _PLACEHOLDERS[it](reason, context) for it in message.placeholders})

    said = unnested(
        filled(_DOES[reason.kind]) + (filled(_FOR[reason.purpose]) if reason.purpose else "")
    )
    if reason.kind == "raises":
        skill, value = reason.skills[1]
        return say(
            "{raises}; {skill} falls to {value}", raises=said, skill=skill_name(skill), value=value
        )
    if reason.kind in ("heads_for", "turns_back") and reason.foes and reason.purpose != "to_fight":
        return say(
            "{goes}, and must face {foes:the} there", goes=said, foes=context.monsters(reason.foes)
        )
    return said


def _ability(source: str, context: Context) -> str:
    piece = context.piece(source)
    if isinstance(piece, Sheet | Place) and ability_name_of(piece):
        return say("{ability}", "that is used", ability=ability_name_of(piece))
    return context.card(source) if isinstance(piece, Card | Mythos) else name_of(piece)


def _lack(reason: Reason) -> str:
    if reason.sanity:
        return say_count(reason.number, "{count} lost sanity")
    return say_count(reason.number, "{count} lost stamina")


def _cost_and_effect(reason: Reason, context: Context) -> str:
    cost = payment(reason.cost, context) if reason.cost != FREE else ""
    return then(cost, clause_if_any(reason.effect, context)) or say("nothing happens")


def _a_chance(chance: Fraction | None) -> str:
    return say("a chance of {percent}", percent=_percent(chance)) if chance else say("no chance")


def _percent(chance: Fraction | int) -> str:
    """The chance in words. Only what is certain or impossible reads as 100% or 0%."""
    if 0 < chance < 0.005 or 0.995 <= chance < 1:
        return say("under 1%") if chance < 0.5 else say("over 99%")
    return written_number(f"{float(chance):.0%}")
