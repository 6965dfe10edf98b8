"""Sheets, cards, markers and places in words: a line for each thing that they say."""

from collections.abc import Iterable, Iterator
from functools import singledispatch
from itertools import groupby
from typing import Final

from arkham.model.components import (
    Ability,
    AncientOne,
    Card,
    Content,
    GateCard,
    HouseRule,
    LocationCard,
    MonsterChange,
    MonsterKind,
    Mythos,
    Place,
    Rumor,
    Sheet,
    Stalk,
)
from arkham.model.effects import NOTHING, Effect
from arkham.model.errors import WrongType
from arkham.model.names import quoted
from arkham.model.state import Gate, HeldCard, Monster
from arkham.model.terms import SKILLS
from arkham.text.english.context import Context
from arkham.text.english.descriptions.abilities import ability_texts, changes
from arkham.text.english.descriptions.amounts import NOUNS, quantity
from arkham.text.english.descriptions.conditions import holds
from arkham.text.english.descriptions.nested_effects import effect_text
from arkham.text.english.descriptions.uses import wield_text
from arkham.text.english.grammar import commas, counted, joined, listed, sentence, sentences, spaced

_PLACES: Final = {
    "street": "street",
    "location": "stable location",
    "world": "other world",
    "area": "area off the streets",
}


@singledispatch
def lines(thing: object, context: Context) -> Iterator[str]:
    """Some of them may be empty."""
    raise WrongType(f"Expected an effect, an ability, a component or a name, not {quoted(thing)}.")


def _on(lead: str, effect: Effect | None, context: Context) -> str:
    return "" if effect is None or effect == NOTHING else effect_text(effect, context, f"{lead} ")


def _abilities(abilities: Iterable[Ability], context: Context, title: str = "") -> str:
    text = joined(ability_texts(abilities, context, on_card=False))
    return f"{title}: {text}" if title and text else text


@lines.register
def _sheet(sheet: Sheet, context: Context) -> Iterator[str]:
    yield sentences(
        sheet.occupation,
        f"home: {context.place(sheet.home)}",
        f"sanity {sheet.sanity}, stamina {sheet.stamina}, focus {sheet.focus}",
    )
    stops = (f"{skill.title()} {'/'.join(map(str, getattr(sheet, skill)))}" for skill in SKILLS)
    yield sentence(", ".join(stops))
    yield from sheet_rules(sheet, context)


def sheet_rules(sheet: Sheet, context: Context) -> Iterator[str]:
    """What the investigator starts with, and their ability."""
    purse = {"money": sheet.money, "clues": sheet.clues}
    owned = [quantity(amount, what, context) for what, amount in purse.items() if amount]
    owned += map(context.name, sheet.fixed)
    drawn = listed(quantity(count, deck, context) for deck, count in sheet.random)
    start = f"start with {listed(owned) or 'nothing'}"
    yield sentence(f"{start}, and draw {drawn}" if drawn else start)
    yield _abilities(sheet.abilities, context, sheet.ability_name)


@lines.register
def _card(card: Card, context: Context) -> Iterator[str]:
    yield joined([sentence(card_kind(card)), _card_rules(card, context)])


def card_kind(card: Card) -> str:
    facts = [NOUNS[card.deck][0], "tome" * card.tome, f"${card.price}" if card.price else ""]
    return commas(*facts, _copies(card.count))


def card_text(card: Card | str, context: Context) -> str:
    """What a card does, without its deck and price."""
    card = context.content.cards[card] if isinstance(card, str) else card
    return _card_rules(card, context) or "It does nothing by itself."


def _card_rules(card: Card, context: Context) -> str:
    traded = ", other than by trade" if card.item else ""
    return joined(
        [
            wield_text(card.wield, context) if card.wield else "",
            _on(f"when you gain this card{traded},", card.on_gain, context),
            *ability_texts(card.abilities, context, on_card=True),
            sentences(*_card_properties(card, context)),
        ]
    )


def _copies(count: int | None) -> str:
    return "" if count in (1, None) else f"{count} in the box"


def _card_properties(card: Card, context: Context) -> Iterator[str]:
    if card.counts_as_clue:
        yield "you may discard this card instead of spending a clue"
    if card.safe:
        yield "you never lose it against your will"
    if card.item != (card.deck in ("common", "unique", "spell")):
        yield f"it {'counts' if card.item else 'does not count'} as an item"
    if card.cancels:
        other = context.name(card.cancels)
        yield f"if you would gain it while you have the {other} card, discard that card instead"
    for place in context.content.places.values():
        if place.inner_room and place.inner_room[0] == card.id:
            room = context.name(place.inner_room[1])
            yield f"your encounters at {place.name} are those of the {room}"


@lines.register
def _held_card(held: HeldCard, context: Context) -> Iterator[str]:
    yield from lines(held.card, context)
    yield held_state(held)


def held_state(held: HeldCard) -> str:
    return sentences(
        "it is exhausted" * held.exhausted,
        f"it bears {counted(held.tokens, 'token')}" if held.tokens else "",
    )


@lines.register
def _monster_kind(kind: MonsterKind, context: Context) -> Iterator[str]:
    horror = "no Horror check"
    if kind.horror_rating is not None:
        horror = f"horror {kind.horror_rating:+} (lose {kind.horror_damage} sanity)"
    combat = f"combat {kind.combat_rating:+} (lose {kind.combat_damage} stamina)"
    yield sentences(
        marker_kind(kind),
        f"awareness {kind.awareness:+}, {horror}, "
        f"{'no combat' if kind.instead_of_combat else combat}, toughness {kind.toughness}",
        ", ".join(special_abilities(kind)),
    )
    yield joined(monster_rules(kind, context))


def marker_kind(kind: MonsterKind) -> str:
    return commas(f"{kind.movement} movement, {kind.symbol} symbol", _copies(kind.count))


def special_abilities(kind: MonsterKind) -> list[str]:
    numbered = {"nightmarish": kind.nightmarish, "overwhelming": kind.overwhelming}
    return [*map(spaced, kind.abilities), *(f"{name} {n}" for name, n in numbered.items() if n)]


def monster_rules(kind: MonsterKind, context: Context) -> Iterator[str]:
    if kind.combat_skill != "fight":
        yield f"Combat checks against it use {kind.combat_skill.title()} instead of Fight."
    for change in kind.changes:
        if isinstance(change, MonsterChange):
            yield sentence(changes("it", change, context))
    if isinstance(kind.on_move, Stalk):
        spared = listed(map(context.place, kind.on_move.avoiding), "or")
        goal = "when it moves, it goes straight to the nearest location with an investigator"
        yield sentence(f"{goal}, but never to {spared}" if spared else goal)
    else:
        yield _on("when it would move,", kind.on_move, context)
    yield _on("before the Horror check,", kind.before_horror, context)
    yield _on("when it deals you its combat damage,", kind.on_damage, context)
    if kind.reward is not None:
        lead = "if you pass a Combat check against it, it leaves the game and is no trophy: "
        yield effect_text(kind.reward, context, lead)
    if kind.instead_of_combat is not None:
        lead = "instead of any combat, it goes back to the cup: "
        yield effect_text(kind.instead_of_combat, context, lead)


@lines.register
def _monster(monster: Monster, context: Context) -> Iterator[str]:
    return lines(monster.kind, context)


@lines.register
def _gate(gate: Gate, context: Context) -> Iterator[str]:
    check = f"a Lore or Fight {gate.modifier:+} check"
    yield f"Closing it takes {check}. Its symbol is the {gate.symbol}."


@lines.register
def _ancient_one(one: AncientOne, context: Context) -> Iterator[str]:
    per_terror = f"{one.rating_per_terror:+} per point of terror" if one.rating_per_terror else ""
    fixed = f"{one.combat_rating:+}" if one.combat_rating or not per_terror else ""
    fights = one.attack is not None
    yield sentences(
        f"doom track {one.doom_track}",
        f"combat rating {listed([fixed, per_terror])}" if fights else "",
        listed(map(spaced, one.defenses)),
        one.slumber_name and f"slumber: {one.slumber_name}",
    )
    yield _abilities(one.abilities, context)
    if one.attack is None:
        yield "If it awakens, the world ends and the game is lost."
    else:
        yield effect_text(one.attack, context, "when it attacks you, ")
    yield _on("after each round's attack,", one.after_attack, context)


@lines.register
def _house_rule(rule: HouseRule, context: Context) -> Iterator[str]:
    yield joined(["House rule.", _abilities(rule.abilities, context)])


@lines.register
def _mythos(card: Mythos, context: Context) -> Iterator[str]:
    yield sentences(
        f"{card.kind} ({card.subtype})" if card.subtype else card.kind,
        f"gate: {context.place(card.gate)}" if card.gate else "",
        f"clue: {context.place(card.clue)}" if card.clue else "",
        f"white arrows: {', '.join(card.white)}" if card.white else "",
        f"black arrows: {', '.join(card.black)}" if card.black else "",
        f"activity: {context.place(card.activity)}" if card.activity else "",
    )
    yield from mythos_rules(card, context)


def mythos_rules(card: Mythos, context: Context, in_play: bool = False) -> Iterator[str]:
    """Its ability. Of an environment or a rumor `in_play`, only the lasting part, if it has one."""
    once = "" if card.effect == NOTHING else effect_text(card.effect, context)
    lasting = joined([*_closures(card.closes, context), _abilities(card.abilities, context)])
    if lasting and in_play and card.kind != "headline":
        yield lasting
    else:
        lasts = "Until the next turn ends" if card.kind == "headline" else "While it is in play"
        yield from (once, lasting and f"{lasts}: {lasting}")
    if card.rumor:
        yield from lines(card.rumor, context)


def _closures(closed: Iterable[str], context: Context) -> Iterator[str]:
    for kind, ids in groupby(
        closed, lambda id: getattr(context.content.places.get(id), "kind", "")
    ):
        places = [context.place(id) for id in ids]
        if kind == "street":
            yield f"No investigator enters or leaves {listed(places, 'or')}."
        else:
            yield sentence(f"{listed(places)} {'are' if places[1:] else 'is'} closed")


@lines.register
def _rumor(rumor: Rumor, context: Context) -> Iterator[str]:
    yield joined(
        [
            f"Its counter starts at {rumor.counter}." if rumor.counter else "",
            _on("at the end of each later mythos phase,", rumor.ongoing, context),
        ]
    )
    for verb, condition, effect in (
        ("passed", rumor.passes_when, rumor.passed),
        ("failed", rumor.fails_when, rumor.failed),
    ):
        when = f"It is {verb} as soon as {holds(condition, context)}." if condition else ""
        yield joined([when, _on(f"once it is {verb},", effect, context)])


@lines.register
def _place(place: Place, context: Context) -> Iterator[str]:
    arrows = {"white": place.white, "black": place.black}
    yield sentences(
        "unstable location" if place.unstable else _PLACES[place.kind],
        f"neighborhood: {context.name(place.street)}" if place.street not in ("", place.id) else "",
        f"colors: {listed(place.colors)}" if place.kind == "world" else "",
        f"it leads to {listed(map(context.name, place.neighbors))}"
        if place.neighbors not in ((), (place.street,))
        else "",
        *(
            f"{color} arrow: {context.name(to)}"
            for color, to in arrows.items()
            if to and (to,) != place.neighbors
        ),
        f"it closes at terror level {place.closes_at_terror}" if place.closes_at_terror else "",
    )
    yield _abilities(place.abilities, context, place.ability_name)
    if place.inner_room:
        card, room = map(context.name, place.inner_room)
        yield f"With the {card} card, your encounters here are those of the {room}."


def encounter_lines(place: Place, content: Content) -> Iterator[str]:
    return map(": ".join, place_encounters(place, content))


def place_encounters(place: Place, content: Content) -> Iterator[tuple[str, str]]:
    context, titles = Context(content), {place.id: "Encounter"}
    if place.inner_room:
        titles[place.inner_room[1]] = f"{context.name(place.inner_room[1])} encounter"
    for entry, title in titles.items():
        for number, effect in content.encounters.get(entry, {}).items():
            yield f"{title} {number}", effect_text(effect, context)


@lines.register
def _location_card(card: LocationCard, context: Context) -> Iterator[str]:
    return map(": ".join, encounters(card, context))


@lines.register
def _gate_card(card: GateCard, context: Context) -> Iterator[str]:
    yield sentence(card.color or "shuffle the gate deck and draw again")
    yield from map(": ".join, encounters(card, context))


def encounters(card: LocationCard | GateCard, context: Context) -> Iterator[tuple[str, str]]:
    """Each place on the card, and what happens there."""
    for entry, effect in card.entries:
        place = "Any other world" if entry == "other" else context.name(entry)
        yield place, effect_text(effect, context)
