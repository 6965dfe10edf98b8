"""Effects that repeat, roll for, choose between or pass on other effects."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from attrs import field, frozen

from arkham.model.effects.base import (
    FREE,
    NOTHING,
    ByRound,
    CardId,
    Cost,
    Effect,
    Effects,
    Facts,
    IdOf,
    Number,
    Positive,
    Quantity,
    Result,
    Signed,
    as_effect,
    as_effects,
    as_names,
    as_optional,
)
from arkham.model.effects.conditions import Condition
from arkham.model.terms import CheckKind
from arkham.model.values import as_pairs, as_tuple


def _by_successes(
    table: Mapping[int, Effects] | tuple[tuple[int, Effect], ...],
) -> tuple[tuple[int, Effect], ...]:
    rows = as_pairs(table, "effects by successes")
    return tuple((key, as_effect(effect)) for key, effect in sorted(dict(rows).items()))


def _by_faces(
    table: Mapping[tuple[int, int], Effects] | tuple[tuple[tuple[int, int], Effect], ...],
) -> tuple[tuple[tuple[int, int], Effect], ...]:
    given = table.items() if isinstance(table, Mapping) else table
    rows = as_pairs(given, "effects by faces")
    return tuple((faces, as_effect(effect)) for faces, effect in rows)


@frozen(cache_hash=True, repr=False)
class Repeat(Effect):
    """An effect happens so many times over."""

    facts = Facts("repeat", befalls="as_its_parts")
    times: Positive[Quantity]
    effect: Effect = field(converter=as_effect)

    def sure_parts(self) -> list[Effect]:
        return self.effect.sure_parts() if isinstance(self.times, int) else [self]


@frozen(cache_hash=True, repr=False)
class When(Effect):
    """`then` happens if the condition holds, and `otherwise` if it does not."""

    facts = Facts("when", befalls="as_its_parts")
    needs_one_of = ("then", "otherwise")
    condition: Condition
    then: Effect = field(default=NOTHING, converter=as_effect)
    otherwise: Effect = field(default=NOTHING, converter=as_effect)


@frozen(cache_hash=True, repr=False)
class Check(Effect):
    """A skill check. In a `"combat"` check the investigator may use weapons and spells.

    `by_successes` replaces `ok` and `fail`: the highest key that is reached applies.
    """

    facts = Facts("check_{kind}", sets_result=True)
    needs_one_of = ("ok", "fail", "by_successes")
    kind: CheckKind
    modifier: Signed[Number | ByRound] = 0
    difficulty: Positive[int] = field(default=1, kw_only=True)
    ok: Effect = field(default=NOTHING, converter=as_effect, kw_only=True)
    fail: Effect = field(default=NOTHING, converter=as_effect, kw_only=True)
    by_successes: tuple[tuple[int, Effect], ...] = field(
        default=(), converter=_by_successes, kw_only=True
    )


@frozen(cache_hash=True, repr=False)
class Roll(Effect):
    """A roll of one die, and no check: `{(lowest, highest): effect}`. Other faces do nothing."""

    facts = Facts("roll", befalls="as_its_parts", sets_result=True)
    needs_one_of = ("outcomes",)
    outcomes: tuple[tuple[tuple[int, int], Effect], ...] = field(converter=_by_faces)

    def sure_parts(self) -> list[Effect]:
        faces = [effect for (low, high), effect in self.outcomes for _ in range(low, high + 1)]
        return faces[0].sure_parts() if faces == faces[:1] * 6 and faces else [self]


@frozen(kw_only=True, cache_hash=True, repr=False)
class RollSuccess(Effect):
    """A roll of one die, which succeeds as in a check, but with no clues or rerolls."""

    facts = Facts("roll_success")
    needs_one_of = ("ok", "fail")
    ok: Effect = field(default=NOTHING, converter=as_effect)
    fail: Effect = field(default=NOTHING, converter=as_effect)


@frozen(cache_hash=True, repr=False)
class RollDice(Effect):
    """A roll of so many dice, with no clues or rerolls. `ok` needs one success or more."""

    facts = Facts("roll_dice", sets_result=True)
    needs_one_of = ("ok", "fail")
    count: Positive[Quantity]
    ok: Effect = field(default=NOTHING, converter=as_effect, kw_only=True)
    fail: Effect = field(default=NOTHING, converter=as_effect, kw_only=True)


@frozen(cache_hash=True, repr=False)
class Cast(Effect):
    """The investigator pays the sanity and makes the spell check, if they can cast a spell."""

    facts = Facts("cast", sets_result=True)
    needs_one_of = ("ok",)
    modifier: Signed[int]
    sanity: int = 0
    cost: Cost = field(default=FREE, kw_only=True)  # besides the sanity
    ok: Effect = field(default=NOTHING, converter=as_effect, kw_only=True)


@frozen(cache_hash=True, repr=False)
class May(Effect):
    """The investigator may decline, and then suffers `otherwise`."""

    facts = Facts("may")
    effect: Effect = field(converter=as_effect)
    otherwise: Effect = field(default=NOTHING, converter=as_effect)


@frozen(cache_hash=True, repr=False)
class Choose(Effect):
    """The investigator picks one of the options that they can meet in full.

    If they can meet none, `otherwise` happens; without it they pick among all the options.
    """

    facts = Facts("choose")
    needs_one_of = ("options",)
    options: tuple[Effect, ...] = field(converter=as_effects)
    otherwise: Effect | None = field(default=None, converter=as_optional)


@frozen(cache_hash=True, repr=False)
class Pay(Effect):
    """The investigator may pay the whole cost for `then`. If not, `otherwise` happens.

    With `must`, whoever can pay does.
    """

    facts = Facts("pay")
    needs_one_of = ("then", "otherwise")
    cost: Cost
    then: Effect = field(default=NOTHING, converter=as_effect)
    otherwise: Effect = field(default=NOTHING, converter=as_effect)
    must: bool = field(default=False, kw_only=True)


def _as_costs(costs: Iterable[Cost]) -> tuple[Cost, ...]:
    return as_tuple(costs, "costs")


@frozen(cache_hash=True, repr=False)
class PayAny(Effect):
    """This is `Pay` with several costs, of which the investigator picks one."""

    facts = Facts("pay_any")
    needs_one_of = ("costs",)
    costs: tuple[Cost, ...] = field(converter=_as_costs)
    then: Effect = field(default=NOTHING, converter=as_effect)
    otherwise: Effect = field(default=NOTHING, converter=as_effect)
    must: bool = field(default=False, kw_only=True)


@frozen(cache_hash=True, repr=False)
class Pick(Effect):
    """The investigator picks one thing, and `then` happens. With nothing to pick, it does not.

    A place, or one of a `Region`, is `"there"` in `then`. Anything else is `"it"`: a card that they
    hold of a group or a deck, one of the `"gate_markers"` in the stack, a symbol or a monster.
    """

    facts = Facts("pick")
    needs_one_of = ("among",)
    among: Annotated[tuple[str, ...], IdOf.THINGS_TO_PICK] = field(converter=as_names)
    then: Effect = field(converter=as_effect)


@frozen(cache_hash=True, repr=False)
class Labeled(Effect):
    """An option of `Choose` with a name of its own, by which a player picks it."""

    facts = Facts("{name}", befalls="as_its_parts")
    needs_one_of = ("name",)
    name: str
    effect: Effect = field(converter=as_effect)

    def sure_parts(self) -> list[Effect]:
        return self.effect.sure_parts()


@frozen(cache_hash=True, repr=False)
class AsCard(Effect):
    """An effect happens as if it were printed on this card, which the investigator holds."""

    facts = Facts("as_{card}")
    card: CardId
    effect: Effect = field(converter=as_effect)


@frozen(cache_hash=True, repr=False)
class PickAmount(Effect):
    """The investigator may pick 1 to `most` as the `Result` for `then`, `paying` that much.

    They can pay `"money"`, `"clues"`, `"sanity"`, `"stamina"`, or cards of a group.
    """

    facts = Facts("pick_amount", sets_result=True)
    most: Positive[Number | Result]
    then: Effect = field(converter=as_effect)
    paying: Annotated[str | None, IdOf.PAYMENT] = None

    def label(self) -> str:
        return f"{self.facts.label}_{self.paying}" if self.paying else self.facts.label


@frozen(cache_hash=True, repr=False)
class EachInvestigator(Effect):
    """An effect befalls everyone from the first player on, or those for whom `where` holds.

    With `others`, the investigator who brought it about is left out.
    """

    facts = Facts("each_investigator", befalls="as_its_parts", picks_investigators=True)
    effect: Effect = field(converter=as_effect)
    where: Condition | None = None
    others: bool = field(default=False, kw_only=True)


@frozen(cache_hash=True, repr=False)
class FirstPlayer(Effect):
    """An effect befalls the first player."""

    facts = Facts("first_player", befalls="as_its_parts", picks_investigators=True)
    effect: Effect = field(converter=as_effect)


@frozen(cache_hash=True, repr=False)
class ChosenInvestigator(Effect):
    """The investigator picks anyone, even themselves: `"anywhere"`, `"here"`, or in a place.

    `where` and `others` narrow the choice, as they do for `EachInvestigator`.
    """

    facts = Facts("chosen_investigator_{place}", picks_investigators=True)
    effect: Effect = field(converter=as_effect)
    place: Annotated[str, IdOf.PLACE_TO_CHOOSE_FROM] = "anywhere"
    where: Condition | None = field(default=None, kw_only=True)
    others: bool = field(default=False, kw_only=True)
