"""Numbers, cards and costs in words."""

from typing import Final

from arkham.model.effects import Amount, ByRound, Cost, Dice, Result
from arkham.text.english.context import Context
from arkham.text.english.grammar import counted, indefinite, listed

# What can be counted, as (one, many): holdings, groups of cards and decks.
NOUNS: Final = {
    "sanity": ("sanity", "sanity"),
    "stamina": ("stamina", "stamina"),
    "money": ("money", "money"),
    "clues": ("clue", "clues"),
    "movement": ("movement point", "movement points"),
    "monster_trophies": ("monster trophy", "monster trophies"),
    "gate_trophies": ("gate trophy", "gate trophies"),
    "points": ("point", "points"),
    "items": ("item", "items"),
    "common": ("common item", "common items"),
    "unique": ("unique item", "unique items"),
    "weapons": ("weapon", "weapons"),
    "weapons_or_spells": ("weapon or spell", "weapons or spells"),
    "special": ("special card", "special cards"),
    **dict.fromkeys(("spell", "spells"), ("spell", "spells")),
    **dict.fromkeys(("skill", "skills"), ("skill", "skills")),
    **dict.fromkeys(("ally", "allies"), ("ally", "allies")),
}
_SHARES: Final = {
    "all": "all {your} {many}",
    "half": "half {your} {many} (rounded down)",
    "half_up": "half {your} {many} (rounded up)",
}


def quantity(amount: Amount, what: str, context: Context) -> str:
    """So much of one of the `NOUNS`, or of the card with this id."""
    name = context.name(what)
    one, many = NOUNS.get(what, (f"{name} card", f"{name} cards"))
    match amount:
        case Dice(count):
            return f"{count}d6 {'dollars' if what == 'money' else many}"
        case Result(factor):
            return f"{quantity(factor, what, context)} per {context.unit}"
        case str():
            return _SHARES[amount].format(your=context.your, many=many)
    return f"${amount}" if what == "money" else counted(amount, one, many)


def quantities(context: Context, **amounts: Amount) -> str:
    return listed(quantity(amount, what, context) for what, amount in amounts.items() if amount)


def cards(count: Amount, what: str, context: Context) -> str:
    """Like `quantity`, but one card that is named is "your" card."""
    if count == 1 and what not in NOUNS:
        return f"{context.your} {context.name(what)} card"
    return quantity(count, what, context)


def check_name(kind: str, modifier: int | ByRound | None = None) -> str:
    """Such as "a Luck -1 check"."""
    name = indefinite(kind.title())
    if isinstance(modifier, ByRound):
        return (
            f"{name} check at {modifier.first:+} in the first round, "
            f"then {abs(modifier.step)} {'lower' if modifier.step < 0 else 'higher'} each round"
        )
    return f"{name} check" if modifier is None else f"{name} {modifier:+} check"


def payments(cost: Cost, context: Context) -> list[str]:
    """What paying a cost takes, a clause for each verb."""
    paid = quantities(context, money=cost.money, sanity=cost.sanity, stamina=cost.stamina)
    spent = [
        quantities(
            context, clues=cost.clues, movement=cost.movement, gate_trophies=cost.gate_trophies
        ),
        f"monster trophies worth {cost.toughness} toughness" if cost.toughness else "",
    ]
    discarded = cards(cost.count, cost.discard, context) if cost.discard else ""
    parts = {"pay": paid, "spend": listed(spent), "discard": discarded}
    return [f"{verb} {what}" for verb, what in parts.items() if what]


def payment(cost: Cost, context: Context) -> str:
    return listed(payments(cost, context)) or "pay nothing"
