"""Sheets, cards, markers and places in words: a line for each thing that they say."""

from collections.abc import Iterable, Iterator
from itertools import groupby, starmap
from typing import Final

from arkham.languages import (
    Message,
    Nouns,
    ability_name_of,
    listed,
    name_of,
    occupation_of,
    say,
    say_count,
)
from arkham.model.components import (
    Ability,
    AncientOne,
    Card,
    CardDeck,
    Content,
    EncounterDeck,
    Fixture,
    GateCard,
    Herald,
    HouseRule,
    LocationCard,
    MonsterChange,
    MonsterKind,
    Mythos,
    Pack,
    Place,
    Rumor,
    Sheet,
    Stalk,
    TokenTrack,
)
from arkham.model.effects import NOTHING, Effect
from arkham.model.errors import WrongType
from arkham.model.names import quoted
from arkham.model.state import Gate, HeldCard, Monster, TownCard
from arkham.model.terms import SKILLS
from arkham.text.context import Context
from arkham.text.descriptions.abilities import ability_texts, at_occasion, changes, wield_text
from arkham.text.descriptions.amounts import quantity
from arkham.text.descriptions.conditions import holds
from arkham.text.descriptions.nested_effects import effect_text
from arkham.text.descriptions.subjects import DECKS, one_monster
from arkham.text.phrases import (
    MONSTER_ABILITIES,
    MOVEMENTS,
    MYTHOS_KINDS,
    SYMBOLS,
    color_name,
    commas,
    dollars,
    joined,
    sentence,
    sentences,
    skill_name,
    titled,
    tokens,
    with_note,
)

_PLACES: Final = {
    "street": Message("street"),
    "location": Message("stable location"),
    "world": Message("other world"),
    "area": Message("area off the streets"),
}


def lines(thing: object, context: Context) -> Iterable[str]:
    """The lines that describe a component or a piece in play. Some of them may be empty."""
    match thing:
        case Sheet():
            return _sheet(thing, context)
        case Card():
            return [joined([sentence(card_kind(thing, context)), _card_rules(thing, context)])]
        case HeldCard():
            return [*lines(thing.card, context), held_state(thing, context)]
        case TownCard():
            return [town_card_text(thing, context)]
        case MonsterKind():
            return _monster_kind(thing, context)
        case Monster():
            return _monster_kind(thing.kind, context)
        case Gate():
            said = Message(
                "Closing it takes a Lore or Fight {modifier:+} check. Its symbol is the {symbol}."
            )
            return [said(modifier=thing.modifier, symbol=SYMBOLS[thing.symbol]())]
        case AncientOne():
            return _ancient_one(thing, context)
        case HouseRule():
            return [joined([say("House rule."), _abilities(thing.abilities, context)])]
        case Herald():
            return [say("Herald."), *ability_texts(thing.abilities, context, False, ownerless=True)]
        case TokenTrack():
            return _token_track(thing, context)
        case CardDeck():
            return _card_deck(thing, context)
        case EncounterDeck():
            numbered = enumerate(thing.encounters, 1)
            return [
                titled(say("Encounter {number}", number=n), effect_text(it, context))
                for n, it in numbered
            ]
        case Pack():
            return [_pack(thing)]
        case Mythos():
            return _mythos(thing, context)
        case Rumor():
            return _rumor(thing, context)
        case Place():
            return _place(thing, context)
        case LocationCard():
            return starmap(titled, encounters(thing, context))
        case GateCard(color=color):
            heading = color_name(color) if color else say("shuffle the gate deck and draw again")
            return [sentence(heading), *starmap(titled, encounters(thing, context))]
    raise WrongType(f"Expected an effect, an ability, a component or a name, not {quoted(thing)}.")


def _on(lead: Message, effect: Effect | None, context: Context) -> str:
    return "" if effect is None or effect == NOTHING else effect_text(effect, context, lead)


def _abilities(
    abilities: Iterable[Ability], context: Context, title: str = "", ownerless: bool = True
) -> str:
    text = joined(ability_texts(abilities, context, on_card=False, ownerless=ownerless))
    return text and titled(title, text)


def _sheet(sheet: Sheet, context: Context) -> Iterator[str]:
    yield sentences(
        occupation_of(sheet),
        say("home: {place:the}", place=context.place(sheet.home)),
        commas(health(sheet.sanity, sheet.stamina), say("focus {focus}", focus=sheet.focus)),
    )
    stops = (f"{skill_name(it)} {'/'.join(map(str, getattr(sheet, it)))}" for it in SKILLS)
    yield sentence(", ".join(stops))
    yield from sheet_rules(sheet, context)


def health(sanity: object, stamina: object) -> str:
    return say("sanity {sanity}, stamina {stamina}", sanity=sanity, stamina=stamina)


def sheet_rules(sheet: Sheet, context: Context) -> Iterator[str]:
    """The lines that say what an investigator starts with, and what their ability is."""
    purse = {"money": sheet.money, "clues": sheet.clues}
    counted = [quantity(amount, what, context) for what, amount in purse.items() if amount]
    owned = listed([*counted, *map(context.card, sheet.fixed)])
    start = say("start with {owned}", owned=owned) if owned else say("start with nothing")
    if drawn := listed(quantity(count, deck, context) for deck, count in sheet.random):
        start = say("{start}, and draw {cards}", start=start, cards=drawn)
    yield sentence(start)
    yield _abilities(sheet.abilities, context, ability_name_of(sheet), ownerless=False)


def card_kind(card: Card, context: Context) -> str:
    price = dollars(card.price) if card.price else ""
    kind = (
        DECKS[card.deck][0]()
        if card.deck in DECKS
        else say("{deck} card", deck=context.piece(card.deck))
    )
    return commas(kind, say("tome") * card.tome, price, _copies(card.count))


def card_text(card: Card | str, context: Context) -> str:
    """The sentences that say what a card does, without its deck and price."""
    card = context.content.cards[card] if isinstance(card, str) else card
    return _card_rules(card, context) or say("It does nothing by itself.")


def _card_rules(card: Card, context: Context) -> str:
    laid = _abilities(card.laid, context, say("Once it is laid in a place"))
    if (deck := context.content.card_decks.get(card.deck)) and deck.for_town:
        arrival = _on(Message("when it comes into play, {do}"), card.on_gain, context)
        return joined([arrival, _abilities(card.abilities, context), laid])
    if card.item:
        gained = Message("when you gain this card, other than by trade, {do}")
    else:
        gained = Message("when you gain this card, {do}")
    return joined(
        [
            wield_text(card.wield, context) if card.wield else "",
            _on(gained, card.on_gain, context),
            *ability_texts(card.abilities, context, on_card=True),
            laid,
            sentences(*_card_properties(card, context)),
        ]
    )


def _copies(count: int | None) -> str:
    return "" if count in (1, None) else say("{count} in the box", count=count)


def _card_properties(card: Card, context: Context) -> Iterator[str]:
    if card.counts_as_clue:
        yield say("you may discard this card instead of spending a clue")
    if card.safe:
        yield say("you never lose it against your will")
    if card.item != (card.deck in ("common", "unique", "spell")):
        yield say("it counts as an item") if card.item else say("it does not count as an item")
    if card.cancels:
        yield say(
            "if you would gain it while you have the {card} card, discard that card instead",
            card=context.piece(card.cancels),
        )
    for place in context.content.places.values():
        if place.inner_room and place.inner_room[0] == card.id:
            room = context.piece(place.inner_room[1])
            yield say("your encounters at {place} are those of the {room}", place=place, room=room)


def held_state(held: HeldCard, context: Context) -> str:
    return sentences(
        say("it is exhausted") if held.exhausted else "",
        say("it bears {tokens}", tokens=tokens(held.tokens)) if held.tokens else "",
        say("on it: {monsters}", monsters=context.tally(held.monsters)) if held.monsters else "",
    )


def town_card_text(card: TownCard, context: Context) -> str:
    """The sentences that say what a card in play for everyone does, now that it is there."""
    if not card.place:
        return _abilities(card.card.abilities, context)
    waits = say_count(
        card.wait, "It waits for {count} more upkeep.", "It waits for {count} more upkeeps."
    )
    return joined([waits * bool(card.wait), _abilities(card.card.laid, context)])


def _token_track(track: TokenTrack, context: Context) -> Iterator[str]:
    kind = say("track from 0 to {top}", top=track.top) if track.top else say("track")
    start = say("it starts at {level}", level=track.start) if track.start else ""
    yield joined(
        [sentences(kind, start), _on(Message("when it fills, {do}"), track.on_full, context)]
    )
    yield from _fixture(track, context)


def _card_deck(deck: CardDeck, context: Context) -> Iterator[str]:
    cards = [it for it in context.content.cards.values() if it.deck == deck.id]
    size = say_count(
        sum(it.count or 0 for it in cards), "deck of {count} card", "deck of {count} cards"
    )
    facts = sentences(
        size if cards else say("deck", "a kind of piece"),
        say("its cards come into play for everyone") * deck.for_town,
        say("it is in layers, each shuffled by itself") * (len({it.layer for it in cards}) > 1),
        say("its discards leave the game") * (deck.discards == "box"),
    )
    yield joined(
        [facts, _on(Message("if a card is due and it is empty, {do}"), deck.on_empty, context)]
    )
    yield from _fixture(deck, context)


def _fixture(fixture: Fixture, context: Context) -> Iterator[str]:
    yield _abilities(fixture.abilities, context)
    if fixture.herald:
        yield say("It is used only with the herald {herald}.", herald=context.piece(fixture.herald))


def _pack(pack: Pack) -> str:
    names = [name_of(it) for it in pack.pieces if isinstance(it, Herald | Fixture | HouseRule)]
    pieces = say_count(
        len(pack.pieces + pack.replacing), "pack of {count} piece", "pack of {count} pieces"
    )
    return sentence(with_note(pieces, commas(*names)))


def _monster_kind(kind: MonsterKind, context: Context) -> Iterator[str]:
    horror, combat = horror_numbers(kind, context), combat_numbers(kind, context)
    numbers = commas(
        say("awareness {number:+}", number=kind.awareness),
        say("horror {numbers}", numbers=horror) if horror else say("no Horror check"),
        say("combat {numbers}", numbers=combat) if combat else say("no combat"),
        toughness(kind),
    )
    yield sentences(marker_kind(kind), numbers, commas(*special_abilities(kind)))
    yield joined(monster_rules(kind, context))


def horror_numbers(kind: MonsterKind, context: Context) -> str:
    if kind.horror_rating is None:
        return ""
    return _rating(kind.horror_rating, quantity(kind.horror_damage, "sanity", context))


def combat_numbers(kind: MonsterKind, context: Context) -> str:
    if kind.instead_of_combat:
        return ""
    return _rating(kind.combat_rating, quantity(kind.combat_damage, "stamina", context))


def _rating(rating: int, damage: str) -> str:
    return say("{rating:+} (lose {damage})", rating=rating, damage=damage)


def toughness(kind: MonsterKind) -> str:
    return say("toughness {number}", number=kind.toughness)


def marker_kind(kind: MonsterKind) -> str:
    symbol = say("{symbol} symbol", symbol=SYMBOLS[kind.symbol]())
    return commas(MOVEMENTS[kind.movement](), symbol, _copies(kind.count))


def special_abilities(kind: MonsterKind) -> list[str]:
    numbered = {"nightmarish": kind.nightmarish, "overwhelming": kind.overwhelming}
    return [
        *(MONSTER_ABILITIES[name]() for name in kind.abilities),
        *(f"{MONSTER_ABILITIES[name]()} {n}" for name, n in numbered.items() if n),
    ]


def monster_rules(kind: MonsterKind, context: Context) -> Iterator[str]:
    if kind.combat_skill != "fight":
        skill = skill_name(kind.combat_skill)
        yield say("Combat checks against it use {skill} instead of Fight.", skill=skill)
    for change in kind.changes:
        if isinstance(change, MonsterChange):
            yield sentence(changes(say("it", "a monster"), change, context))
    if isinstance(kind.on_move, Stalk):
        goal = say("when it moves, it goes straight to the nearest location with an investigator")
        if spared := tuple(map(context.place, kind.on_move.avoiding)):
            goal = say(
                "{moves}, but never to {places:the}", moves=goal, places=Nouns(spared, either=True)
            )
        yield sentence(goal)
    else:
        moving = at_occasion("MonsterKind.on_move", context)
        yield _on(Message("when it would move, {do}"), kind.on_move, moving)
    if kind.counts_as:
        yield say(
            "It counts as {monsters}.",
            monsters=listed(one_monster([it], context) for it in kind.counts_as),
        )
    yield _on(Message("when you defeat it, {do}"), kind.on_defeat, context)
    yield _on(Message("before the Horror check, {do}"), kind.before_horror, context)
    yield _on(Message("when it deals you its combat damage, {do}"), kind.on_damage, context)
    if kind.reward is not None:
        lead = Message(
            "if you pass a Combat check against it, it leaves the game and is no trophy: {do}"
        )
        yield effect_text(kind.reward, context, lead)
    if kind.instead_of_combat is not None:
        lead = Message("instead of any combat, it goes back to the cup: {do}")
        yield effect_text(kind.instead_of_combat, context, lead)


def as_printed(piece: object, content: Content) -> str:
    """The label of a marker in play whose numbers are shown with none of its game's changes."""
    if isinstance(piece, Gate) or (
        isinstance(piece, Monster) and piece.kind == content.monsters.get(piece.id)
    ):
        return say("These numbers are as printed: the Ancient One or a card may change them.")
    return ""


def _ancient_one(one: AncientOne, context: Context) -> Iterator[str]:
    per_terror = say("{number:+} per point of terror", number=one.rating_per_terror)
    per_terror = per_terror if one.rating_per_terror else ""
    fixed = f"{one.combat_rating:+}" if one.combat_rating or not per_terror else ""
    rating = say("combat rating {rating}", rating=listed([fixed, per_terror]))
    yield sentences(
        say("doom track {length}", length=one.doom_track),
        "" if one.attack is None else rating,
        listed(MONSTER_ABILITIES[name]() for name in one.defenses),
        one.slumber_name and say("slumber: {name}", name=ability_name_of(one)),
    )
    yield _abilities(one.abilities, context)
    if one.attack is None:
        yield say("If it awakens, the world ends and the game is lost.")
    else:
        yield effect_text(one.attack, context, Message("when it attacks you, {do}"))
    yield _on(Message("after each round's attack, {do}"), one.after_attack, context)


def _mythos(card: Mythos, context: Context) -> Iterator[str]:
    def place(said: Message, id: str | None) -> str:
        return said(place=context.place(id)) if id else ""

    white, black = (commas(*(SYMBOLS[it]() for it in shown)) for shown in (card.white, card.black))
    yield sentences(
        with_note(MYTHOS_KINDS[card.kind](), MYTHOS_KINDS[card.subtype]() if card.subtype else ""),
        _copies(card.count),
        place(
            Message("gate burst: {place:the}") if card.burst else Message("gate: {place:the}"),
            card.gate,
        ),
        *(place(Message("clue: {place:the}"), it) for it in (card.clue, card.second_clue)),
        white and say("white arrows: {symbols}", symbols=white),
        black and say("black arrows: {symbols}", symbols=black),
        place(Message("activity: {place:the}"), card.activity),
    )
    yield gate_step_text(card, context)
    yield from mythos_rules(card, context)


def gate_step_text(card: Mythos, context: Context) -> str:
    return _on(Message("in the gate step, {do}"), card.gate_step, context)


def mythos_rules(card: Mythos, context: Context, in_play: bool = False) -> Iterator[str]:
    """The lines of a mythos card's ability. With `in_play`, a lasting part stands alone."""
    once = "" if card.effect == NOTHING else effect_text(card.effect, context)
    lasting = joined([*_closures(card.closes, context), _abilities(card.abilities, context)])
    if lasting and in_play and card.kind != "headline":
        yield lasting
    else:
        is_brief = card.kind == "headline"
        lasts = say("Until the next turn ends") if is_brief else say("While it is in play")
        yield from (once, lasting and titled(lasts, lasting))
    if card.rumor:
        yield from lines(card.rumor, context)


def _closures(closed: Iterable[str], context: Context) -> Iterator[str]:
    for kind, ids in groupby(closed, lambda id: getattr(context.piece(id), "kind", "")):
        places = tuple(map(context.place, ids))
        if kind == "street":
            yield say(
                "No investigator enters or leaves {streets:the}.",
                streets=Nouns(places, either=True),
            )
        else:
            yield sentence(say("{places:the} {places:is|are} closed", places=Nouns(places)))


def _rumor(rumor: Rumor, context: Context) -> Iterator[str]:
    yield joined(
        [
            say("Its counter starts at {level}.", level=rumor.counter) if rumor.counter else "",
            _on(Message("at the end of each later mythos phase, {do}"), rumor.ongoing, context),
        ]
    )
    passed = Message("It is passed as soon as {fact}."), Message("once it is passed, {do}")
    failed = Message("It is failed as soon as {fact}."), Message("once it is failed, {do}")
    for (when, once), condition, effect in (
        (passed, rumor.passes_when, rumor.passed),
        (failed, rumor.fails_when, rumor.failed),
    ):
        yield joined(
            [when(fact=holds(condition, context)) if condition else "", _on(once, effect, context)]
        )


def _place(place: Place, context: Context) -> Iterator[str]:
    yield sentences(*_place_facts(place, context))
    yield _abilities(place.abilities, context, ability_name_of(place))
    if place.inner_room:
        card, room = map(context.piece, place.inner_room)
        yield say(
            "With the {card} card, your encounters here are those of the {room}.",
            card=card,
            room=room,
        )


def _place_facts(place: Place, context: Context) -> Iterator[str]:
    yield say("unstable location") if place.unstable else _PLACES[place.kind]()
    if place.street not in ("", place.id):
        yield say("neighborhood: {name}", name=context.piece(place.street))
    if place.kind == "world":
        yield say("colors: {colors}", colors=listed(map(color_name, place.colors)))
    if place.neighbors not in ((), (place.street,)):
        yield say("it leads to {places}", places=[context.piece(id) for id in place.neighbors])
    arrows = (
        (Message("white arrow: {to}"), place.white),
        (Message("black arrow: {to}"), place.black),
    )
    yield from (
        said(to=context.piece(to)) for said, to in arrows if to and (to,) != place.neighbors
    )
    if place.closes_at_terror:
        yield say("it closes at terror level {level}", level=place.closes_at_terror)


def encounter_lines(place: Place, content: Content) -> Iterator[str]:
    return (titled(*entry) for entry in place_encounters(place, content))


def place_encounters(place: Place, content: Content) -> Iterator[tuple[str, str]]:
    context, titles = Context(content), {place.id: Message("Encounter {number}")}
    if place.inner_room:
        titles[place.inner_room[1]] = Message("{room} encounter {number}")
    for entry, title in titles.items():
        for number, effect in content.encounters.get(entry, {}).items():
            yield title(room=context.piece(entry), number=number), effect_text(effect, context)


def encounters(card: LocationCard | GateCard, context: Context) -> Iterator[tuple[str, str]]:
    """The name of each place on an encounter card, with the text of what happens there."""
    for entry, effect in card.entries:
        place = say("Any other world") if entry == "other" else context.name(entry)
        yield place, effect_text(effect, context)
