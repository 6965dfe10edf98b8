"""The reasons for actions, and the words around a ranking of them."""

from collections.abc import Callable
from fractions import Fraction
from typing import Final

from arkham.advice.ranking import Advice
from arkham.advice.reasons.reason import Kind, Purpose, Reason
from arkham.model.components import Content
from arkham.model.effects import FREE, NOTHING
from arkham.text.english.context import Context
from arkham.text.english.descriptions.amounts import payment, quantities
from arkham.text.english.descriptions.nested_effects import clause
from arkham.text.english.grammar import counted, dice, listed, unnested
from arkham.text.language import AdviceText

# Each reads on from the name of the investigator who decides.
_DOES: Final[dict[Kind, str]] = {
    "heads_for": "heads for {place}",
    "turns_back": "steps out and comes back to {place}",
    "stays": "stays {at_place}",
    "returns_at": "comes back {at_place}",
    "goes_deeper": "goes on to the second area of {place}",
    "goes_home": "leaves {place}",
    "ends_movement": "ends the movement",
    "raises": "raises {skill} to {value}",
    "keeps_sliders": "leaves the sliders as they now are",
    "rolls_upkeep": "makes the upkeep rolls first",
    "fights": "fights {foes}",
    "faces": "faces {foes}, with no combat",
    "evades": "tries to slip past {foes}",
    "flees": "tries to flee from {foes}",
    "attacks": "attacks with {cards}",
    "attacks_unarmed": "attacks bare-handed",
    "casts": "casts {cards} first",
    "goes_insane": "gives up against {foes}, and goes insane",
    "rolls": "rolls without using another card",
    "spends_clue": "spends a clue ({number} in hand)",
    "discards_for_clue": "discards {cards} in place of a clue",
    "keeps_roll": "takes the roll as it is, and keeps {clues_and_cards}",
    "fails": "lets the check fail, and keeps {clues_and_cards}",
    "takes_loss": "takes the loss of {health}, and keeps the means to prevent another",
    "closes": "tries to close the gate {at_place} with {skill}",
    "leaves_open": "leaves the gate {at_place} open for now",
    "seals": "seals {place}: seal {number} of the {total} that win",
    "keeps_clues": "keeps {clues}, and leaves {place} unsealed",
    "shuts_gate": "closes the gate {at_place}",
    "carried_to": "goes through the gate {at_place}",
    "uses": "uses {source}",
    "casts_for": "tries to cast {source}",
    "gets_rid_of": "gets rid of {source}",
    "buys": "buys {cards} for ${number} of the ${total} in hand",
    "sells": "sells {cards} for ${number}",
    "takes_card": "takes {cards}",
    "discards": "gives up {cards}",
    "draws_top": "draws an unseen card from the top",
    "draws_bottom": "draws {cards} from the bottom",
    "trades": "opens a trade with {other}",
    "gives_card": "hands {cards} to {other}",
    "gives_money": "hands ${number} to {other}",
    "gets_card": "takes {cards} from {other}",
    "gets_money": "takes ${number} from {other}",
    "ends_trade": "ends the trade with {other}",
    "encounter": "has an encounter {at_place}",
    "chooses": "chooses this: {effect}",
    "pays": "accepts",
    "picks_amount": "picks the amount {number}",
    "declines": "declines, which costs nothing",
    "declines_for": "declines: {effect}",
    "picks_investigator": "picks {other}: {effect}",
    "sends_monster": "sends the monster to {place}",
    "claims": "takes {foes} {at_place} as a trophy",
    "gives_up": "gives up the trophy of {names}",
    "pays_clues": "pays with clue tokens, and keeps the cards that count as clues",
    "picks": "picks {names}",
    "chance": "has no say: chance gives this {percent} of the time",
    "keeps_money": "keeps the ${number} in hand",
    "splits_gain": "regains {health}",
    "passes": "uses nothing now",
}
# Each reads on from what the action does.
_FOR: Final[dict[Purpose, str]] = {
    "to_seal": " with {clues}, to seal it",
    "to_seal_with_card": " with {cards}, to seal it",
    "to_close": ", to close its gate",
    "short_of_seal": ", to close its gate, {clues} short of a seal",
    "for_clues": ", to pick up {clues}",
    "to_fight": ", to face {foes}",
    "to_heal": ", to be treated for {lack}",
    "to_shop": ", to shop with ${number}",
    "for_ability": ", for its ability ({ability}) or an encounter",
    "for_encounter": ", for an encounter",
    "near_gate": ", {steps} from the gate {at_goal}",
    "near_clues": ", {steps} from {clues} {at_goal}",
    "to_reach": ", to reach {place}",
    "for_closing": ", to close the gate {at_place}",
    "against_monster": ", against {foes}",
    "to_attack": ", to attack {foes}",
    "to_defend": ", to withstand the attack of {foes}",
    "for_skill": ", {use_of_skill}",
    "then_seal": " ({percent} before any clue), and can then seal it",
    "to_win": ", with {a_chance} to kill it",
    "to_pass": ", and has {a_chance} to pass with all the clues",
    "to_improve": ", and has {a_chance} to do better with all the clues",
    "with_chance": ", with {a_chance} to succeed",
    "with_dice": ", rolling {dice}",
    "for_effect": ": {cost_and_effect}",
}
_USE_OF_SKILL: Final = {
    "speed": "for more movement",
    "sneak": "for Evade checks",
    "fight": "for Combat checks and gates",
    "will": "for Horror checks",
    "lore": "for spells and gates",
    "luck": "for encounters",
}
_BLANKS: Final[dict[str, Callable[[Reason, Context], object]]] = {
    "place": lambda it, context: context.place(it.place),
    "at_place": lambda it, context: context.at_place(it.place),
    "at_goal": lambda it, context: context.at_place(it.goal),
    "ability": lambda it, context: _ability(it.place, context),
    "source": lambda it, context: _ability(it.things[0], context),
    "cards": lambda it, context: context.cards(it.things),
    "names": lambda it, context: listed(map(context.the, it.things)),
    "foes": lambda it, context: context.monsters(it.foes),
    "other": lambda it, context: context.name(it.other),
    "skill": lambda it, _: it.skills[0][0].title(),
    "value": lambda it, _: it.skills[0][1],
    "use_of_skill": lambda it, _: _USE_OF_SKILL[it.skills[0][0]],
    "number": lambda it, _: it.number,
    "total": lambda it, _: it.total,
    "clues": lambda it, _: counted(it.number, "clue"),
    "clues_and_cards": lambda it, _: counted(it.number, "clue") if it.number else "all cards",
    "steps": lambda it, _: counted(it.total, "step"),
    "dice": lambda it, _: dice(it.number),
    "lack": lambda it, _: f"{it.number} lost {'sanity' if it.sanity else 'stamina'}",
    "health": lambda it, context: quantities(context, sanity=it.sanity, stamina=it.stamina),
    "percent": lambda it, _: _percent(it.chance or 0),
    "a_chance": lambda it, _: f"a chance of {_percent(it.chance)}" if it.chance else "no chance",
    "effect": lambda it, context: clause(it.effect, context),
    "cost_and_effect": lambda it, context: _cost_and_effect(it, context),
}


class _Blanks:
    """Works out only those that a sentence has."""

    def __init__(self, reason: Reason, context: Context) -> None:
        self.reason, self.context = reason, context

    def __getitem__(self, blank: str) -> object:
        return _BLANKS[blank](self.reason, self.context)


def reason_text(reason: Reason, content: Content) -> str:
    context = Context(content)
    sentence = _DOES[reason.kind] + (_FOR[reason.purpose] if reason.purpose else "")
    said = unnested(sentence.format_map(_Blanks(reason, context)))
    if reason.kind == "raises":
        skill, value = reason.skills[1]
        return f"{said}; {skill.title()} falls to {value}"
    if reason.kind in ("heads_for", "turns_back") and reason.foes and reason.purpose != "to_fight":
        return f"{said}, and must face {context.monsters(reason.foes)} there"
    return said


def _ability(source: str, context: Context) -> str:
    return getattr(context.content.named.get(source), "ability_name", "") or context.name(source)


def _cost_and_effect(reason: Reason, context: Context) -> str:
    cost = payment(reason.cost, context) if reason.cost != FREE else ""
    effect = clause(reason.effect, context) if reason.effect != NOTHING else ""
    return ", then ".join(filter(None, [cost, effect])) or "nothing happens"


def _percent(chance: Fraction | int) -> str:
    """Only what is certain or impossible reads as 100% or 0%."""
    if 0 < chance < 0.005 or 0.995 <= chance < 1:
        return "under 1%" if chance < 0.5 else "over 99%"
    return f"{float(chance):.0%}"


def advice_text(advice: Advice) -> AdviceText:
    best, close = advice[0], [it for it in advice if not it.is_clearly_worse]
    futures = counted(best.futures, "future")
    if best.action.probability is not None:
        verdict = "Chance decides here. These are its outcomes, the best first."
    elif advice.is_clear:
        verdict = f'"{best.action}" is clearly the best, over {futures}.'
    else:
        more = f"{len(close) - 3} more" if len(close) > 3 else ""
        tied = listed([*(f'"{it.action}"' for it in close[:3]), more])
        verdict = f"Too close to call: {futures} cannot tell {tied} apart."
    return AdviceText(
        verdict,
        columns=("win chance", "vs. the best", "action"),
        chances=tuple(f"{100 * it.win_chance:.1f}% +/-{100 * it.error:.1f}" for it in advice),
        gaps=tuple(
            "" if it is best else f"{-100 * it.behind:+z.1f} +/-{100 * it.behind_error:.1f}"
            for it in advice
        ),
    )
