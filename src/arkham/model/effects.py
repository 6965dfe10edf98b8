"""Effects: what cards do, as values that the engine runs, the display words and a bot weighs.

"He" is the investigator whom the effect befalls. Wherever an effect is expected, a list of effects
means one after another. What remains is dropped if he goes insane, falls unconscious or is
devoured. Class and field names are part of the save format.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Final, Literal, TypeAlias

import attrs
from attrs import field, frozen

from arkham.model.amounts import Amount, ByRound, Cost, Result
from arkham.model.conditions import Condition
from arkham.model.printing import Described
from arkham.model.terms import CardGroup, CheckKind, Deck
from arkham.model.values import Value


class Step(Value):
    """Something that can stand on the agenda: an effect, or one of the engine's own tasks."""

    __slots__ = ()


class Effect(Step, Described):
    __slots__ = ()


Effects: TypeAlias = Effect | Sequence[Effect]


@frozen(repr=False)
class Nothing(Effect):
    """No effect. There is only the one, `NOTHING`, even after pickling or loading."""

    def __new__(cls) -> "Nothing":
        return NOTHING


NOTHING: Final[Nothing] = object.__new__(Nothing)


def as_effect(effects: Effects) -> Effect:
    return InOrder(effects) if isinstance(effects, list | tuple) else effects  # type: ignore[return-value]


def as_optional(effects: Effects | None) -> Effect | None:
    return None if effects is None else as_effect(effects)


def as_effects(effects: Iterable[Effects]) -> tuple[Effect, ...]:
    return tuple(map(as_effect, effects))


def as_names(names: str | Iterable[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def _by_successes(
    table: Mapping[int, Effects] | tuple[tuple[int, Effect], ...],
) -> tuple[tuple[int, Effect], ...]:
    return tuple((key, as_effect(effect)) for key, effect in sorted(dict(table).items()))


def _by_faces(
    table: Mapping[tuple[int, int], Effects] | tuple[tuple[tuple[int, int], Effect], ...],
) -> tuple[tuple[tuple[int, int], Effect], ...]:
    rows = table.items() if isinstance(table, Mapping) else table
    return tuple((faces, as_effect(effect)) for faces, effect in rows)


def parts(value: Any) -> Iterator[Any]:
    """A value and everything nested in it."""
    yield value
    if isinstance(value, tuple):
        for part in value:
            yield from parts(part)
    elif attrs.has(type(value)):
        for attribute in attrs.fields(type(value)):
            if attribute.init:
                yield from parts(getattr(value, attribute.name))


# Order, chance and choice


@frozen(repr=False)
class InOrder(Effect):
    """One effect after another; a plain list means the same."""

    effects: tuple[Effect, ...] = field(converter=as_effects)


@frozen(repr=False)
class Repeat(Effect):
    times: int
    effect: Effect = field(converter=as_effect)


@frozen(repr=False)
class When(Effect):
    condition: Condition
    then: Effect = field(default=NOTHING, converter=as_effect)
    otherwise: Effect = field(default=NOTHING, converter=as_effect)


@frozen(repr=False)
class Check(Effect):
    """A skill check. In a `"combat"` check he may use weapons and spells.

    `by_successes` replaces `ok` and `fail`: the highest key that he reaches applies.
    """

    kind: CheckKind
    modifier: int | ByRound = 0
    difficulty: int = field(default=1, kw_only=True)
    ok: Effect = field(default=NOTHING, converter=as_effect, kw_only=True)
    fail: Effect = field(default=NOTHING, converter=as_effect, kw_only=True)
    by_successes: tuple[tuple[int, Effect], ...] = field(
        default=(), converter=_by_successes, kw_only=True
    )

    def modifier_in(self, battle_round: int) -> int:
        modifier = self.modifier
        return modifier if isinstance(modifier, int) else modifier.in_round(battle_round)


@frozen(repr=False)
class Roll(Effect):
    """One die, which is no skill check: `{(lowest, highest): effect}`. Other faces do nothing."""

    outcomes: tuple[tuple[tuple[int, int], Effect], ...] = field(converter=_by_faces)


@frozen(repr=False, kw_only=True)
class RollSuccess(Effect):
    """One die, a success or not as in a check, but with no clues or rerolls."""

    ok: Effect = field(default=NOTHING, converter=as_effect)
    fail: Effect = field(default=NOTHING, converter=as_effect)


@frozen(repr=False)
class Ordeal(Effect):
    """He rolls a die for each point he has, and loses a point for each that is no success.

    If he is still standing, `then` follows. At 0, a `fatal` ordeal devours him.
    """

    of: Literal["sanity", "stamina"]
    then: Effect = field(default=NOTHING, converter=as_effect)
    fatal: bool = False


@frozen(repr=False)
class May(Effect):
    """He may decline, and then suffers `otherwise`."""

    effect: Effect = field(converter=as_effect)
    otherwise: Effect = field(default=NOTHING, converter=as_effect)


@frozen(repr=False)
class Choose(Effect):
    """He picks one of the options that he can meet in full.

    If he can meet none, `otherwise` happens; without it he picks among them all.
    """

    options: tuple[Effect, ...] = field(converter=as_effects)
    otherwise: Effect | None = field(default=None, converter=as_optional)


@frozen(repr=False)
class Pay(Effect):
    """He may pay the whole cost for `then`. If he will not or cannot, `otherwise` happens."""

    cost: Cost
    then: Effect = field(default=NOTHING, converter=as_effect)
    otherwise: Effect = field(default=NOTHING, converter=as_effect)


@frozen(repr=False)
class PickAmount(Effect):
    """He may pick a number from 1 to `most` as the `Result` for `then`, `paying` that much."""

    most: int
    then: Effect = field(converter=as_effect)
    paying: Literal["money", "clues"] | None = None


@frozen(repr=False)
class EachInvestigator(Effect):
    """Everyone in turn from the first player, or only those for whom `where` holds."""

    effect: Effect = field(converter=as_effect)
    where: Condition | None = None


@frozen(repr=False)
class FirstPlayer(Effect):
    effect: Effect = field(converter=as_effect)


@frozen(repr=False)
class ChosenInvestigator(Effect):
    """An investigator of his choice, himself included: `"anywhere"`, `"here"`, or in a place."""

    effect: Effect = field(converter=as_effect)
    place: str = "anywhere"


# Sanity, stamina, money, clues and trophies


@frozen(repr=False, kw_only=True)
class Gain(Effect):
    """A `treatment` works even while gaining sanity or stamina is barred."""

    sanity: Amount = 0
    stamina: Amount = 0
    money: Amount = 0
    clues: Amount = 0
    movement: int = 0
    treatment: bool = False


@frozen(repr=False)
class GainSplit(Effect):
    """Points that he shares between sanity and stamina as he likes."""

    points: Amount


@frozen(repr=False, kw_only=True)
class Lose(Effect):
    """He loses as much of this as he has. Sanity and stamina go at once, as one loss."""

    sanity: Amount = 0
    stamina: Amount = 0
    money: Amount = 0
    clues: Amount = 0
    monster_trophies: int = 0
    gate_trophies: int = 0


@frozen(repr=False, kw_only=True)
class LowerMax(Effect):
    """His maximum falls for good. At 0 he is devoured."""

    sanity: int = 0
    stamina: int = 0


@frozen(repr=False)
class Boost(Effect):
    """More dice on all his checks until the turn ends."""

    dice: int


@frozen(repr=False)
class Penalty(Effect):
    """Points off the final score."""

    points: int = 1


# Cards


@frozen(repr=False)
class Draw(Effect):
    """He draws `count` cards and keeps `keep` of them, or all. The rest go under the deck."""

    deck: Deck
    count: int = 1
    keep: int | None = None


@frozen(repr=False)
class Take(Effect):
    """He takes this very card if it is to be had, and gets `otherwise` if not."""

    card: str
    otherwise: Effect = field(default=NOTHING, converter=as_effect)


@frozen(repr=False)
class Search(Effect):
    """He takes any card of the deck, or if `buying` may buy one. The deck is then shuffled."""

    deck: Deck
    buying: bool = False


@frozen(repr=False)
class TakeFirst(Effect):
    """He takes the first card of a kind from the top. Those above it go under the deck."""

    deck: Deck
    kind: Literal["weapon", "tome"]


@frozen(repr=False)
class Buy(Effect):
    """He sees `count` cards, and one from the deck `also`, and may buy up to `most` of them.

    With `must`, he buys one if he can afford any. With `everyone`, all may buy in turn.
    """

    deck: Deck
    count: int = 1
    also: Deck | None = field(default=None, kw_only=True)
    most: int = field(default=1, kw_only=True)
    surcharge: int = field(default=0, kw_only=True)
    half_price: bool = field(default=False, kw_only=True)
    must: bool = field(default=False, kw_only=True)
    everyone: bool = field(default=False, kw_only=True)


@frozen(repr=False)
class Sell(Effect):
    """He may discard one card of the group for `times` its list price."""

    group: CardGroup
    times: int = 1


@frozen(repr=False)
class Discard(Effect):
    """He discards cards of his choice: `what` is a `CardGroup` or a card's id."""

    what: str
    count: Amount = 1


@frozen(repr=False)
class EachItem(Effect):
    """Once for each item that can be lost against his will, with that item as "it"."""

    effect: Effect = field(converter=as_effect)


@frozen(repr=False)
class DiscardIt(Effect):
    """This card goes under its deck. If `barred`, he can never take it again."""

    barred: bool = False


@frozen(repr=False)
class BoxIt(Effect):
    """This card leaves the game."""


@frozen(repr=False)
class Wear(Effect):
    """A token goes on this card, which is discarded when it bears `limit` tokens."""

    limit: int


@frozen(repr=False)
class BanishAlly(Effect):
    """A random card of the ally deck leaves the game."""


# Fates


@frozen(repr=False)
class Delayed(Effect):
    """He is delayed."""


@frozen(repr=False)
class LoseTurn(Effect):
    """He loses his next turn."""


@frozen(repr=False)
class Reprieve(Effect):
    """He no longer loses his next turn. With `stand_up`, he is no longer delayed either."""

    stand_up: bool = False


@frozen(repr=False)
class Arrested(Effect):
    """He goes to the jail, and loses half his money and his next turn."""


@frozen(repr=False)
class LostInTimeAndSpace(Effect):
    """He is lost in time and space."""


@frozen(repr=False)
class Devoured(Effect):
    """He is devoured."""


@frozen(repr=False)
class Retire(Effect):
    """He leaves the game with all he has, and his player picks an unused investigator."""


# Going places


@frozen(repr=False)
class Move(Effect):
    """He is put in a place, with no monsters to face and no clues to take.

    `to` is a place, `"street"` (of this neighborhood), `"any_place"` or `"any_location"` (his
    choice), or `"next_gate"` (the gate location of the next mythos card that names one).
    """

    to: str


@frozen(repr=False)
class Ride(Effect):
    """In place of all his walking, he goes straight to any street or open location."""


@frozen(repr=False)
class Encounter(Effect):
    """His encounter starts over where he now is. He draws this many cards and picks one."""

    cards: int = 1


@frozen(repr=False)
class Visit(Effect):
    """He has one encounter in another world, and is then back where he was."""

    world: str


@frozen(repr=False)
class Advance(Effect):
    """In another world, he goes to the second area, or from there back to Arkham."""


@frozen(repr=False)
class ReturnToArkham(Effect):
    """He comes out of a gate to the world he is in. Without one he is lost in time and space."""


@frozen(repr=False)
class CarriedOff(Effect):
    """The combat ends. He goes through the nearest gate, or from another world back to Arkham."""


@frozen(repr=False)
class RevealLocationCard(Effect):
    """He picks a location deck. A random card of it is turned up, and is the next one drawn."""


# Gates, monsters and the tracks


@frozen(repr=False)
class GateAppears(Effect):
    """A gate opens where he is, with this many monsters."""

    monsters: int = 1


@frozen(repr=False)
class CloseGate(Effect):
    """A gate closes, with no trophy and no seal.

    It is the one `"chosen"`, the one he `"entered"` by, or each for which a success is `"rolled"`.
    """

    which: Literal["chosen", "entered", "rolled"] = "chosen"


@frozen(repr=False)
class SealGate(Effect):
    """He closes and seals the gate that he has explored, with no check and no clues."""


@frozen(repr=False)
class RemoveSeals(Effect):
    """Every seal leaves the board."""


@frozen(repr=False)
class MonsterAppears(Effect):
    """He fights or evades a monster from the cup, which never stays."""


@frozen(repr=False)
class ClaimMonster(Effect):
    """A trophy without a fight: drawn from the `"cup"`, or his pick from the `"board"`.

    An endless monster from the board goes to the cup instead.
    """

    origin: Literal["cup", "board"]


@frozen(repr=False)
class ReleaseMonsters(Effect):
    """Monsters from the cup come to a place, as far as the monster limit lets them."""

    place: str
    count: int


@frozen(repr=False)
class ReleaseTrophies(Effect):
    """Every trophy of this monster comes alive in a place."""

    monster: str
    place: str


@frozen(repr=False)
class ReturnMonsters(Effect):
    """The monsters in these places or `Region`s go to the cup, or only those of some `kinds`.

    Here the sky counts among the streets and as in Arkham. `if_any` happens once if any went.
    """

    places: tuple[str, ...] = field(converter=as_names)
    kinds: tuple[str, ...] = field(default=(), converter=as_names)
    if_any: Effect = field(default=NOTHING, converter=as_effect)


@frozen(repr=False)
class Terror(Effect):
    """Terror rises by this much; `"max"` takes it to the top of its track."""

    points: int | Literal["max"] = 1


@frozen(repr=False)
class Doom(Effect):
    """Doom tokens are added, or with a negative number removed."""

    tokens: int = 1


# The mythos deck and rumors


@frozen(repr=False)
class ReshuffleMythos(Effect):
    """The mythos deck is shuffled, and another card is resolved."""


@frozen(repr=False)
class ExtraGateCard(Effect):
    """From now on each mythos phase begins with one more card, for its gate step alone."""


@frozen(repr=False)
class AddToRumor(Effect):
    """The rumor's counter changes, and monsters from the cup go onto the card."""

    counter: int | Result = field(default=0, kw_only=True)
    monsters: int = field(default=0, kw_only=True)


@frozen(repr=False)
class FightRumorMonsters(Effect):
    """He fights as many of the monsters on the rumor as he likes, each at most once."""


@frozen(repr=False)
class ReleaseRumorMonsters(Effect):
    """The monsters on the rumor come to a place."""

    place: str


@frozen(repr=False)
class EndRumor(Effect):
    passed: bool


# Reactions: each changes what is under way, and belongs in the window that it names


@frozen(repr=False, kw_only=True)
class Prevent(Effect):
    """`"loss"`: the loss is this much smaller."""

    sanity: int | Literal["all"] = 0
    stamina: int | Literal["all"] = 0


@frozen(repr=False)
class Reroll(Effect):
    """`"after_roll"`: `"all"` the dice, the `"failures"`, or the worst `"one"`."""

    dice: Literal["all", "failures", "one"] = "all"


@frozen(repr=False)
class PassCheck(Effect):
    """`"before_roll"`, `"after_roll"`, `"combat_round"`, or a combat spell: the check is passed."""


@frozen(repr=False)
class DefeatMonstersHere(Effect):
    """`"combat_round"`: every monster in his place is defeated, with no combat check."""


@frozen(repr=False)
class EnchantWeapon(Effect):
    """`"combat_round"`: one of his physical weapons is magical until the combat ends."""


@frozen(repr=False)
class WeakenMonster(Effect):
    """A combat spell: while it is in hand, the monster has 1 toughness less, but at least 1.

    It also loses one ability of his choice, though never magical immunity.
    """


@frozen(repr=False)
class CaughtOffGuard(Effect):
    """A monster's `before_horror`: he fails the horror check and the first combat check."""


@frozen(repr=False)
class Redraw(Effect):
    """`"card_drawn"`: he draws another encounter card instead."""


@frozen(repr=False)
class CancelAttack(Effect):
    """`"ancient_one_attacks"`: this round's attack does not happen, to anyone."""
