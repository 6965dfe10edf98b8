"""Numbers out of bounds, and fields that contradict each other or would be ignored."""

import re
from collections.abc import Iterator
from functools import cache, singledispatch
from typing import Final

import attrs

from arkham.model import effects as e
from arkham.model.components import (
    AncientOne,
    Card,
    GateCard,
    MonsterKind,
    Mythos,
    Sheet,
    Translation,
)
from arkham.model.components import abilities as a
from arkham.model.effects import FREE, Cost, Result
from arkham.model.effects.base import Least
from arkham.model.names import quoted
from arkham.model.terms import HANDS, SKILLS, STOPS
from arkham.model.validation.field_types import declared_limits

_FACES: Final = 6


def value_mistakes(node: object) -> Iterator[str]:
    kind: type = type(node)
    for name, least in _minimums(kind):
        value = getattr(node, name)
        if type(value) is int and value < least:
            yield f"{kind.__name__}.{name} must be {least} or more, not {value}"
        if type(value) is Result and value.times < 0:
            yield f"{kind.__name__}.{name} cannot be a negative Result"
    needed = getattr(node, "needs_one_of", ())
    if needed and not any(_is_set(node, name) for name in needed):
        yield f"this {kind.__name__} does nothing without {' or '.join(needed)}"
    for code, _ in getattr(node, "translations", ()):
        if not re.fullmatch("[a-z]{2,3}", code):
            yield f'a translation goes under the code of its language, as "fr", not {quoted(code)}'
    yield from _contradictions(node)


@cache
def _minimums(kind: type) -> tuple[tuple[str, int], ...]:
    declared = dict(declared_limits(kind, Least))
    least = {
        it.name: declared[it.name].value if it.name in declared else 0 for it in attrs.fields(kind)
    }
    return tuple((name, number) for name, number in least.items() if number is not None)


def _is_set(node: object, name: str) -> bool:
    value = getattr(node, name)
    if isinstance(node, a.MonsterChange) and name.endswith(("_rating", "_damage")):
        return value is not None  # it replaces the marker's number, so 0 counts
    return bool(value) and value != e.NOTHING


@singledispatch
def _contradictions(node: object) -> Iterator[str]:
    yield from ()


@_contradictions.register
def _translation(translation: Translation) -> Iterator[str]:
    if not translation.name.strip():
        yield "a translation needs a name"


@_contradictions.register
def _sheet(sheet: Sheet) -> Iterator[str]:
    for skill in SKILLS:
        stops = getattr(sheet, skill)
        if len(stops) != STOPS or min(stops) < 0:
            yield f"{skill} needs exactly {STOPS} stops of 0 or more, not {stops}"
    for deck, count in sheet.random:
        if count < 0:
            yield f"the number of random {deck} cards must be 0 or more, not {count}"
        yield from _never_drawn(deck)


def _never_drawn(*decks: str | None) -> Iterator[str]:
    if "special" in decks:
        yield "special cards are never drawn, only taken by name"


@_contradictions.register
def _card(card: Card) -> Iterator[str]:
    if card.count is None and card.deck != "special":
        yield "only a special card can have count=None"
    if card.cancels == card.id:
        yield "a card cannot cancel itself"


@_contradictions.register
def _monster(kind: MonsterKind) -> Iterator[str]:
    if (kind.movement == "unique") != (kind.on_move != e.NOTHING):
        yield 'on_move and movement="unique" go together'
    if kind.horror_rating is None and (kind.horror_damage or kind.nightmarish):
        yield "horror_damage and nightmarish do nothing without a horror_rating"
    if not all(isinstance(own, a.MonsterChange) and not own.monsters for own in kind.changes):
        yield "its changes must be MonsterChanges that name no monsters: they change it alone"


@_contradictions.register
def _ancient_one(one: AncientOne) -> Iterator[str]:
    if one.attack is None and one.after_attack != e.NOTHING:
        yield "after_attack does nothing without an attack"
    for defense in one.defenses:
        if not defense.endswith(("_resistance", "_immunity")):
            yield f"a defense is a resistance or an immunity, not {defense}"


@_contradictions.register
def _mythos(card: Mythos) -> Iterator[str]:
    if (card.kind == "rumor") != (card.rumor is not None):
        yield 'kind="rumor" and rumor=Rumor(...) go together'
    if card.subtype and card.kind != "environment":
        yield "only an environment has a subtype"
    ignored = (card.gate, card.clue, card.white, card.black, card.abilities, card.closes)
    if card.kind == "special" and any(ignored):
        yield "a special mythos card has only an effect"


@_contradictions.register
def _gate_card(card: GateCard) -> Iterator[str]:
    if (card.color is None) != (not card.entries):
        yield "a gate card has both a color and entries, or neither"


@_contradictions.register
def _wield(wield: a.Wield) -> Iterator[str]:
    if wield.hands > HANDS:
        yield f"Wield.hands must be 1 or {HANDS}, not {wield.hands}"
    if wield.alone is not None and wield.hands == HANDS:
        yield "Wield.alone does nothing, since no hand is left empty"
    if wield.on_cast != e.NOTHING and wield.casting is None:
        yield "Wield.on_cast does nothing without a casting"
    if wield.sanity and wield.casting is not None:
        yield "a spell's cost is Casting.sanity, not Wield.sanity"


@_contradictions.register
def _use(use: a.Use) -> Iterator[str]:
    leaves = use.spend in ("discard", "box")
    if use.wear and leaves:
        yield f'a Use cannot have both wear and spend="{use.spend}"'
    if use.effect == e.NOTHING and not leaves:
        yield "this Use does nothing without an effect"


@_contradictions.register
def _cost(cost: Cost) -> Iterator[str]:
    if cost.count != FREE.count and not cost.discard:
        yield "Cost.count does nothing without discard"


@_contradictions.register
def _check(check: e.Check) -> Iterator[str]:
    if check.by_successes and (check.ok, check.fail) != (e.NOTHING, e.NOTHING):
        yield "a Check has either by_successes, or ok and fail"
    if any(successes < 0 for successes, _ in check.by_successes):
        yield "the keys of Check.by_successes must be 0 or more"


@_contradictions.register
def _roll(roll: e.Roll) -> Iterator[str]:
    faces: list[int] = []
    for (low, high), _ in roll.outcomes:
        if not 1 <= low <= high <= _FACES:
            yield f"a Roll takes (lowest, highest) faces from 1 to {_FACES}, not {(low, high)}"
        faces += range(low, high + 1)
    if len(faces) != len(set(faces)):
        yield "a Roll has two outcomes for one face"


@_contradictions.register
def _gain(gain: e.Gain | e.GainSplit) -> Iterator[str]:
    for name, amount in attrs.asdict(gain, recurse=False).items():
        if isinstance(amount, str) and (amount != "all" or name not in ("sanity", "stamina")):
            yield f'{type(gain).__name__}.{name} cannot be "{amount}"'


@_contradictions.register
def _draw(draw: e.Draw) -> Iterator[str]:
    if draw.keep is not None and draw.keep > draw.count:
        yield f"a Draw cannot keep {draw.keep} of {draw.count}"
    yield from _never_drawn(draw.deck)


@_contradictions.register
def _look_through(effect: e.Search | e.TakeFirst | e.Buy) -> Iterator[str]:
    return _never_drawn(effect.deck, effect.also if isinstance(effect, e.Buy) else None)
