"""Numbers, cards and costs in words."""

from typing import Final, NamedTuple

from arkham.languages import CountMessage, Message, listed, say, say_count
from arkham.model.effects import Amount, ByRound, Cost, Dice, Gain, Lose, Result
from arkham.text.context import Context
from arkham.text.phrases import skill_name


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
# What a card of each deck is, and the deck itself.
DECKS: Final[dict[str, tuple[Message, Message]]] = {
    "common": (Message("common item"), Message("common item deck")),
    "unique": (Message("unique item"), Message("unique item deck")),
    "spell": (Message("spell"), Message("spell deck")),
    "skill": (Message("skill"), Message("skill deck")),
    "ally": (Message("ally"), Message("ally deck")),
    "special": (Message("special card"), Message("special card deck")),
}


def deck_name(deck: str) -> str:
    """The name of a deck, without an article."""
    return DECKS[deck][1]()


def quantity(amount: Amount, what: str, context: Context) -> str:
    """The words for an amount of one of the `THINGS`, or of the card with this id."""
    things = THINGS.get(what, _NAMED_CARDS)
    values = {"you": context.you, "card": None if what in THINGS else context.piece(what)}
    match amount:
        case Dice(count) if what == "money":
            return say("{count}d6 dollars", count=count)
        case Dice(count):
            return things.counted(2, count=f"{count}d6", **values)
        case Result(factor):
            return per(quantity(factor, what, context), context)
        case "all":
            return things.all_yours(**values)
        case "half":
            return say("half {things} (rounded down)", things=things.yours(**values))
        case str():
            return say("half {things} (rounded up)", things=things.yours(**values))
    return things.counted(amount, **values)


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
    if count == 1 and what not in THINGS:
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


def trophies_worth(toughness: int) -> str:
    return say("monster trophies worth {toughness} toughness", toughness=toughness)


def payments(cost: Cost, context: Context) -> list[str]:
    """The clauses that say what paying a cost takes, one for each verb."""
    paid = quantities(context, money=cost.money, sanity=cost.sanity, stamina=cost.stamina)
    spent = [
        quantities(
            context, clues=cost.clues, movement=cost.movement, gate_trophies=cost.gate_trophies
        ),
        trophies_worth(cost.toughness) if cost.toughness else "",
    ]
    discarded = cards(cost.count, cost.discard, context) if cost.discard else ""
    parts = (
        (Message("{you:pay} {what}"), paid),
        (Message("{you:spend} {what}"), listed(spent)),
        (Message("{you:discard} {what}"), discarded),
    )
    return [said(you=context.you, what=what) for said, what in parts if what]


def payment(cost: Cost, context: Context) -> str:
    return listed(payments(cost, context)) or context.say("{you:pay} nothing")


def amounts_of(effect: Gain | Lose, context: Context) -> str:
    """The words for all that an effect gives or takes: its fields that are among the `THINGS`."""
    held = {what: getattr(effect, what) for what in THINGS if hasattr(effect, what)}
    return quantities(context, **held) or say("nothing")
