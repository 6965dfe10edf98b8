"""Numbers, cards and costs in words."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple, get_args

from attrs import evolve

from arkham.languages import CountMessage, Message, listed, say, say_count
from arkham.model.components import Stat
from arkham.model.effects import (
    Amount,
    ByRound,
    Check,
    Cost,
    Count,
    Dice,
    Gain,
    Level,
    Lose,
    Measure,
    Number,
    Quantity,
    Result,
)
from arkham.model.terms import SKILLS, STAND_INS
from arkham.text.context import Context
from arkham.text.descriptions.subjects import track_name
from arkham.text.phrases import skill_name, times, with_note


class _Things(NamedTuple):
    counted: CountMessage
    name: Message
    yours: Message
    all_yours: Message


# What can be counted: holdings, groups of cards and decks.
THINGS: Final = {
    "sanity": _Things(
        CountMessage("{count} sanity"),
        Message("sanity"),
        Message("{you:your/their} sanity"),
        Message("all {you:your/their} sanity"),
    ),
    "stamina": _Things(
        CountMessage("{count} stamina"),
        Message("stamina"),
        Message("{you:your/their} stamina"),
        Message("all {you:your/their} stamina"),
    ),
    "money": _Things(
        CountMessage("${count}"),
        Message("money"),
        Message("{you:your/their} money"),
        Message("all {you:your/their} money"),
    ),
    "clues": _Things(
        CountMessage("{count} clue", "{count} clues"),
        Message("clues"),
        Message("{you:your/their} clues"),
        Message("all {you:your/their} clues"),
    ),
    "movement": _Things(
        CountMessage("{count} movement point", "{count} movement points"),
        Message("movement points"),
        Message("{you:your/their} movement points"),
        Message("all {you:your/their} movement points"),
    ),
    "monster_trophies": _Things(
        CountMessage("{count} monster trophy", "{count} monster trophies"),
        Message("monster trophies"),
        Message("{you:your/their} monster trophies"),
        Message("all {you:your/their} monster trophies"),
    ),
    "gate_trophies": _Things(
        CountMessage("{count} gate trophy", "{count} gate trophies"),
        Message("gate trophies"),
        Message("{you:your/their} gate trophies"),
        Message("all {you:your/their} gate trophies"),
    ),
    "points": _Things(
        CountMessage("{count} point", "{count} points"),
        Message("points"),
        Message("{you:your/their} points"),
        Message("all {you:your/their} points"),
    ),
    "items": _Things(
        CountMessage("{count} item", "{count} items"),
        Message("items"),
        Message("{you:your/their} items"),
        Message("all {you:your/their} items"),
    ),
    "common": _Things(
        CountMessage("{count} common item", "{count} common items"),
        Message("common items"),
        Message("{you:your/their} common items"),
        Message("all {you:your/their} common items"),
    ),
    "unique": _Things(
        CountMessage("{count} unique item", "{count} unique items"),
        Message("unique items"),
        Message("{you:your/their} unique items"),
        Message("all {you:your/their} unique items"),
    ),
    "weapons": _Things(
        CountMessage("{count} weapon", "{count} weapons"),
        Message("weapons"),
        Message("{you:your/their} weapons"),
        Message("all {you:your/their} weapons"),
    ),
    "weapons_or_spells": _Things(
        CountMessage("{count} weapon or spell", "{count} weapons or spells"),
        Message("weapons or spells"),
        Message("{you:your/their} weapons or spells"),
        Message("all {you:your/their} weapons or spells"),
    ),
    "common_or_unique": _Things(
        CountMessage("{count} common or unique item", "{count} common or unique items"),
        Message("common or unique items"),
        Message("{you:your/their} common and unique items"),
        Message("all {you:your/their} common and unique items"),
    ),
    "tomes": _Things(
        CountMessage("{count} tome", "{count} tomes"),
        Message("tomes"),
        Message("{you:your/their} tomes"),
        Message("all {you:your/their} tomes"),
    ),
    "exhausted_cards": _Things(
        CountMessage("{count} exhausted card", "{count} exhausted cards"),
        Message("exhausted cards"),
        Message("{you:your/their} exhausted cards"),
        Message("all {you:your/their} exhausted cards"),
    ),
    "trophies": _Things(
        CountMessage("{count} trophy of any kind", "{count} trophies of any kind"),
        Message("trophies"),
        Message("{you:your/their} trophies"),
        Message("all {you:your/their} trophies"),
    ),
    "special": _Things(
        CountMessage("{count} special card", "{count} special cards"),
        Message("special cards"),
        Message("{you:your/their} special cards"),
        Message("all {you:your/their} special cards"),
    ),
    "spells": _Things(
        CountMessage("{count} spell", "{count} spells"),
        Message("spells"),
        Message("{you:your/their} spells"),
        Message("all {you:your/their} spells"),
    ),
    "skills": _Things(
        CountMessage("{count} skill", "{count} skills"),
        Message("skills"),
        Message("{you:your/their} skills"),
        Message("all {you:your/their} skills"),
    ),
    "allies": _Things(
        CountMessage("{count} ally", "{count} allies"),
        Message("allies"),
        Message("{you:your/their} allies"),
        Message("all {you:your/their} allies"),
    ),
}
THINGS.update(spell=THINGS["spells"], skill=THINGS["skills"], ally=THINGS["allies"])
_NAMED_CARDS: Final = _Things(
    CountMessage("{count} {card} card", "{count} {card} cards"),
    Message("{card} cards"),
    Message("{you:your/their} {card} cards"),
    Message("all {you:your/their} {card} cards"),
)
_MYTHOS_CARDS: Final = CountMessage("{count} mythos card", "{count} mythos cards")
# The counts that are not simply a number of things.
_TALLIES: Final = {
    "missing_sanity": Message("the sanity that you lack"),
    "missing_stamina": Message("the stamina that you lack"),
    "toughness_on_card": Message("the toughness of the monsters on this card"),
    "tokens_on_card": Message("the number of tokens on this card"),
    "focus": Message("your focus"),
}


def things_name(what: str, context: Context) -> str:
    """The plural for one of the `THINGS`, for the cards of a deck, or for the copies of a card."""
    return THINGS[what].name() if what in THINGS else _NAMED_CARDS.name(card=context.piece(what))


def is_one_card(what: str, context: Context) -> bool:
    """True if a word names a card, and not a holding, a group or a deck."""
    return what not in THINGS and what not in context.content.card_decks


def _counted(count: Count, context: Context) -> str:
    what = count.what
    if what in _TALLIES:
        return _TALLIES[what]()
    if what in SKILLS:
        return say("your {skill}", skill=skill_name(what))
    if what in get_args(Stat):
        return say("your modifier to {stat}", stat=what.replace("_", " "))
    if what in ("sanity", "stamina", "money"):
        return THINGS[what].yours()
    return say("the number of your {things}", things=things_name(what, context))


def formula(amount: Quantity, context: Context) -> str:
    """The words for what an amount comes to, such as "twice the terror level, plus 1"."""
    match amount:
        case int():
            return str(amount)
        case Dice(count):
            return f"{count}d6"
        case Result():
            base = say("1 per {unit}", unit=context.unit())
        case Level():
            base = track_name(amount.track, context)
        case Count():
            base = _counted(amount, context)
    if isinstance(amount, Measure) and amount.per > 1:
        base = say("{number} divided by {per}, rounded down", number=base, per=amount.per)
    if abs(amount.times) > 1:
        base = say("{times} {number}", "a product", times=times(abs(amount.times)), number=base)
    if amount.times < 0:
        return say("{first} minus {second}", first=amount.plus, second=base)
    said = (
        Message("{first} plus {second}") if amount.plus > 0 else Message("{first} minus {second}")
    )
    return said(first=base, second=abs(amount.plus)) if amount.plus else base


def with_amount(amount: Quantity, context: Context, said: Callable[[int, str], str]) -> str:
    """Words that hold an amount. `said` gets a number to agree with, and the text to show.

    An amount that is not printed is shown as X, which a note then explains.
    """
    if isinstance(amount, int | Dice):
        return said(amount if isinstance(amount, int) else 2, formula(amount, context))
    return with_note(said(2, "X"), f"X = {formula(amount, context)}")


def counted(amount: Quantity, things: CountMessage, context: Context, **values: object) -> str:
    """The words for an amount of some things, in the singular or the plural as the amount needs."""
    if isinstance(amount, int):
        return things(amount, **values)
    return with_amount(amount, context, lambda number, shown: things(number, count=shown, **values))


def by_sign(amount: Quantity) -> tuple[bool, Quantity]:
    """Whether a signed amount is a rise, and its size."""
    if isinstance(amount, int):
        return amount >= 0, abs(amount)
    if isinstance(amount, Dice) or amount.times > 0 or amount.plus > 0:
        return True, amount
    return False, evolve(amount, times=-amount.times, plus=-amount.plus)


def with_sign(amount: Number, context: Context, said: Callable[[str], str]) -> str:
    """Words that hold a signed amount, which `said` gets as text such as "+2" or "-X"."""
    rises, size = by_sign(amount)
    return with_amount(size, context, lambda _, shown: said(f"{'+' if rises else '-'}{shown}"))


def quantity(amount: Amount, what: str, context: Context) -> str:
    """The words for an amount of one of the `THINGS`, or of the card with this id."""
    things = THINGS.get(what, _NAMED_CARDS)
    values = {"you": context.you, "card": None if what in THINGS else context.piece(what)}
    match amount:
        case Dice(count) if what == "money":
            return say("{count}d6 dollars", count=count)
        case Result(factor, 0):
            return per(quantity(factor, what, context), context)
        case "all":
            return things.all_yours(**values)
        case "half":
            return say("half {things} (rounded down)", things=things.yours(**values))
        case str():
            return say("half {things} (rounded up)", things=things.yours(**values))
    return counted(amount, _MYTHOS_CARDS if what == "mythos" else things.counted, context, **values)


def per(amount: str, context: Context) -> str:
    return say("{amount} per {unit}", amount=amount, unit=context.unit())


def quantities(context: Context, **amounts: Amount) -> str:
    return listed(quantity(amount, what, context) for what, amount in amounts.items() if amount)


def maximum(points: int, what: str) -> str:
    if what == "sanity":
        return say_count(points, "{count} maximum sanity")
    return say_count(points, "{count} maximum stamina")


def cards(count: Amount, what: str, context: Context) -> str:
    """The words for a number of cards held. A single card that is named is "your" card."""
    if what in STAND_INS:
        return context.name(what)
    if count == 1 and is_one_card(what, context):
        return context.say("{you:your/their} {card} card", card=context.piece(what))
    return quantity(count, what, context)


def check_name(kind: str, modifier: int | ByRound | None = None) -> str:
    """The name of a check with its article, such as "a Luck -1 check"."""
    skill = skill_name(kind)
    if modifier is None:
        return say("{skill:a} check", skill=skill)
    if not isinstance(modifier, ByRound):
        return say("{skill:a} {modifier:+} check", skill=skill, modifier=modifier)
    said = (
        Message("{skill:a} check at {first:+} in the first round, then {step} lower each round")
        if modifier.step < 0
        else Message(
            "{skill:a} check at {first:+} in the first round, then {step} higher each round"
        )
    )
    return said(skill=skill, first=modifier.first, step=abs(modifier.step))


def check_with_modifier(check: Check, context: Context) -> str:
    """The name of a card's check, whose modifier may follow a count."""
    if isinstance(check.modifier, int | ByRound):
        return check_name(check.kind, check.modifier)
    said = partial(Message("{skill:a} {modifier} check"), skill=skill_name(check.kind))
    return with_sign(check.modifier, context, lambda shown: said(modifier=shown))


def trophies_worth(toughness: int) -> str:
    return say("monster trophies worth {toughness} toughness", toughness=toughness)


def payments(cost: Cost, context: Context) -> list[str]:
    """The clauses that say what paying a cost takes, one for each verb."""
    paid = quantities(context, money=cost.money, sanity=cost.sanity, stamina=cost.stamina)
    spent = [
        quantities(
            context,
            clues=cost.clues,
            movement=cost.movement,
            gate_trophies=cost.gate_trophies,
            trophies=cost.trophies,
        ),
        trophies_worth(cost.toughness) if cost.toughness else "",
    ]
    discarded = cards(cost.count, cost.discard, context) if cost.discard else ""
    parts = (
        (Message("{you:pay} {what}"), paid),
        (Message("{you:spend} {what}"), listed(spent)),
        (Message("{you:discard} {what}"), discarded),
        (Message("{you:exhaust} {what}"), cards(1, cost.exhaust, context) if cost.exhaust else ""),
    )
    return [said(you=context.you, what=what) for said, what in parts if what]


def payment(cost: Cost, context: Context) -> str:
    return listed(payments(cost, context)) or context.say("{you:pay} nothing")


def amounts_of(effect: Gain | Lose, context: Context) -> str:
    """The words for all that an effect gives or takes: its fields that are among the `THINGS`."""
    held = {what: getattr(effect, what) for what in THINGS if hasattr(effect, what)}
    return quantities(context, **held) or say("nothing")
