"""What the summary of a game, the map and a sheet say about the town and the team."""

from collections import Counter
from collections.abc import Iterator
from typing import Final, NamedTuple

from attrs import asdict

from arkham.languages import Message, ability_name_of, name_of, say
from arkham.languages.typed_names import id_text
from arkham.model.components import Content, Mythos
from arkham.model.state import (
    Gate,
    HeldCard,
    Investigator,
    Monster,
    Rules,
    TownCard,
    house_numbers,
    with_usual_numbers,
)
from arkham.model.terms import OUTSKIRTS, Phase
from arkham.text.context import Context
from arkham.text.descriptions.abilities import ability_texts
from arkham.text.descriptions.components import card_text, mythos_rules, town_card_text
from arkham.text.descriptions.nested_effects import effect_text
from arkham.text.phrases import (
    MYTHOS_KINDS,
    PHASES,
    SYMBOLS,
    capitalized,
    clues,
    colon,
    commas,
    dollars,
    joined,
    monsters,
    semicolons,
    sentence,
    tally,
    tokens,
    with_note,
)
from arkham.text.story.town import AWAKENINGS, extra_cards
from arkham.text.terms import RULE_SETS
from arkham.text.view import Token, Track, View


class SheetText(NamedTuple):
    place: str
    means: str  # money, clues and focus
    ability: tuple[str, str]  # its name, and what it does
    trophies: str
    cards: tuple[tuple[str, str, str], ...]  # the name, state and rules of each


class TeamRowText(NamedTuple):
    place: str
    states: str
    cards: str
    trophies: str


def sheet_text(who: Investigator, content: Content) -> SheetText:
    context, sheet = Context(content), who.sheet
    used = say("(Used this turn.)") if who.ability_used else ""
    ability = joined([*ability_texts(sheet.abilities, context, on_card=False), used])
    return SheetText(
        commas(_place(who, context), _states(who, context)),
        commas(dollars(who.money), clues(who.clues), say("focus {focus}", focus=sheet.focus)),
        (ability_name_of(sheet) or say("Ability"), ability),
        _trophies(who, context),
        tuple((name_of(it), card_state(it), card_text(it.card, context)) for it in who.cards),
    )


def team_row(who: Investigator, context: Context) -> TeamRowText:
    cards = tally(with_note(name_of(held), card_state(held)) for held in who.cards)
    trophies = _trophies(who, context)
    trophies = trophies and say("trophies: {trophies}", trophies=trophies)
    return TeamRowText(_place(who, context), _states(who, context), cards, trophies)


def card_state(held: HeldCard) -> str:
    return commas(
        say("exhausted") * held.exhausted,
        tokens(held.tokens) if held.tokens else "",
        monsters(len(held.monsters)) if held.monsters else "",
    )


def _place(who: Investigator, context: Context) -> str:
    return f"{context.name(who.place)} {who.area}" if who.area else context.name(who.place)


def _states(who: Investigator, context: Context) -> str:
    decks = Counter(it.card.deck for it in who.cards if it.card.deck in context.content.card_decks)
    return commas(
        say("devoured", who=who) if who.devoured else "",
        *(f"{context.name(deck)} {count}" for deck, count in decks.items()),
        say("delayed", who=who) if who.delayed else "",
        say("has explored the gate") if who.explored else "",
        say("loses the next turn") if who.loses_turn else "",
        say("out for this turn") if who.absent else "",
        *(
            say(
                "{dice:+} to checks this turn ({source})",
                dice=it.dice,
                source=context.source_name(it.source),
            )
            for it in who.boosts
        ),
    )


def _trophies(who: Investigator, context: Context) -> str:
    gates = (say("gate to {world}", world=context.piece(world)) for world in who.gate_trophies)
    return commas(tally(gates), context.tally(who.monster_trophies))


# The headings of sanity, stamina, money, clues and the six skills.
_COLUMNS: Final = Message("San Sta $ Clues Sp Sn Fi Wi Lo Lu")
_HOUSE_NUMBERS: Final = {
    "seal_clues": Message("clues to seal {number}"),
    "seals_to_win": Message("seals to win {number}"),
    "extra_monsters": Message("monster limit {number:+}"),
    "extra_gates": Message("gate limit {number:+}"),
    "starting_doom": Message("starting doom {number}"),
    "starting_terror": Message("starting terror {number}"),
}
_NONE: Final = Message("none")
MAIN_TRACKS: Final = ("doom", "terror")  # which head every page, and whose rise is bad news
TOWN_TRACKS: Final = ("gates", "seals", "monsters", "outskirts")


class SituationText(NamedTuple):
    moment: str
    tracks: tuple[tuple[str, Track], ...]  # those of the headline, each with its words
    rules: tuple[tuple[str, str], ...]  # the house rules, and during setup the set of rules too
    rows: tuple[tuple[str, str], ...]  # the town or the final battle, as (label, text)
    short_rows: tuple[tuple[str, str], ...]  # the same, without what the mythos cards do
    shortest_rows: tuple[tuple[str, str], ...]  # and without where the seals and clues are
    counts: tuple[tuple[str, str], ...]  # and without where gates and monsters are, or packs' decks
    columns: tuple[str, ...]
    team: tuple[TeamRowText, ...]
    first_citizen: str


class MapText(NamedTuple):
    heading: str
    limits: tuple[str, ...]  # gates, seals, monsters, and any tracks and piles that were added
    mythos_in_play: tuple[str, ...]
    house_rules: tuple[str, ...]  # a line, if there are any


def summary_text(view: View) -> str:
    """The turn, the Ancient One, doom and terror, in one line."""
    return f"{_moment(view)} | {name_of(view.ancient_one)}, {_doom(view)} | {_terror(view)}"


def situation_text(view: View) -> SituationText:
    """The words of a game's summary, with the town at four levels of detail."""
    context, citizen = Context(view.content), view.first_citizen
    added = _added(view)
    but_decks = added[: len(added) - len(view.added_piles)]
    rules = tuple(rules_rows(view) if view.phase == Phase.SETUP else _house_rules(view))
    levels = (_town, added), (_short_town, added), (_shortest_town, added), (_counts, but_decks)
    rows, short_rows, shortest_rows, counts = (
        (
            *rules,
            *(_battle if view.awakened_by else town)(view, context),
            (say("Also"), " | ".join(also)),
        )
        for town, also in levels
    )
    return SituationText(
        _moment(view),
        ((_doom(view), view.tracks["doom"]), (_terror(view), view.tracks["terror"])),
        rules,
        rows,
        short_rows,
        shortest_rows,
        counts,
        tuple(_COLUMNS().split()),
        tuple(team_row(who, context) for who in view.investigators),
        say("{who} is the First Citizen of Arkham.", who=citizen) if citizen else "",
    )


def map_text(view: View) -> MapText:
    """The words above a picture of the board."""
    if view.outcome:
        said = Message("won on turn {turn}") if view.outcome.won else Message("lost on turn {turn}")
        moment = said(turn=view.turn)
    else:
        moment = PHASES[view.phase]() if view.phase == Phase.SETUP else _turn_and_phase(view)
    return MapText(
        f"{name_of(view.ancient_one)} - {moment}",
        (*_limits(view, say("no limit")), *_added(view)),
        (
            *(colon(_kind(card), name_of(card)) for card in view.mythos_in_play),
            *(_town_card_title(it, Context(view.content)) for it in view.town_cards),
        ),
        tuple(colon(*row) for row in _house_rules(view)),
    )


def added_counts(view: View) -> list[tuple[str, Track]]:
    """The name and the count of each track and pile that the base box lacks."""
    tracks = [(view.track_names[id], view.tracks[id]) for id in view.added_tracks]
    piles = [(view.pile_names[id], Track(view.piles[id], None)) for id in view.added_piles]
    return tracks + [(say("{name} deck", name=name), count) for name, count in piles]


def _added(view: View) -> list[str]:
    """The herald, and the tracks and piles that the base box lacks."""
    herald = [colon(say("Herald"), name_of(view.herald))] if view.herald else []
    return herald + [f"{name} {_level(track)}" for name, track in added_counts(view)]


def _town_card_title(card: TownCard, context: Context) -> str:
    return with_note(name_of(card.card), card.place and context.name(card.place))


def _in_play(view: View, context: Context) -> tuple[str, str]:
    """The row that names the mythos cards and the other cards that are in play for everyone."""
    mythos = (_mythos_title(card, view) for card in view.mythos_in_play)
    return say("In play"), commas(
        *mythos, *(_town_card_title(it, context) for it in view.town_cards)
    )


def rules_rows(view: View) -> Iterator[tuple[str, str]]:
    """Rows that name the nearest set of rules, the options that differ, and any house rules."""
    options = asdict(with_usual_numbers(view.rules))

    def changes(rules: Rules) -> list[str]:
        changed = (name for name, it in options.items() if it != getattr(rules, name))
        return [f"{id_text(name)}={id_text(str(options[name]).lower())}" for name in changed]

    nearest = min(RULE_SETS, key=lambda rules: len(changes(rules)))
    yield say("Rules"), with_note(RULE_SETS[nearest](), commas(*changes(nearest)))
    yield from _house_rules(view)


def token_text(token: Token, content: Content) -> str:
    """The label of a piece on the map, such as "Yuggoth -2" for a gate."""
    match token.piece:
        case Investigator() as who:
            delayed, explored = say("delayed", who=who), say("explored")
            return with_note(name_of(who), commas(delayed * who.delayed, explored * who.explored))
        case Gate(world=world, modifier=modifier):
            return f"{name_of(content.places[world])} {modifier:+}"
        case TownCard(card):
            return name_of(card)
        case Monster() | Mythos() as piece:
            return tally([name_of(piece)] * token.copies)
    if token.kind == "clue":
        return clues(token.copies)
    return say("CLOSED") if token.kind == "closed" else say("SEALED")


def _moment(view: View) -> str:
    if view.outcome:
        return say("Game over on turn {turn}", turn=view.turn)
    if view.awakened_by and view.round:
        return say("Final battle, round {turn}", turn=view.round)
    if view.awakened_by:
        return say("Final battle")
    return capitalized(_turn_and_phase(view)) if view.turn else say("Setup")


def _doom(view: View) -> str:
    return say("doom {level}", level=_level(view.tracks["doom"]))


def _terror(view: View) -> str:
    return say("terror {level}", level=_level(view.tracks["terror"]))


def _turn_and_phase(view: View) -> str:
    return say("turn {turn}, {phase}", turn=view.turn, phase=PHASES[view.phase]())


def _kind(card: Mythos) -> str:
    return capitalized(MYTHOS_KINDS[card.kind]())


def _level(track: Track, unlimited: str = "") -> str:
    level, limit = track
    return with_note(str(level), unlimited) if limit is None else f"{level}/{limit}"


def _limits(view: View, unlimited: str = "") -> list[str]:
    names = view.track_names
    return [f"{names[id]} {_level(view.tracks[id], unlimited)}" for id in TOWN_TRACKS]


def _house_rules(view: View) -> Iterator[tuple[str, str]]:
    numbers = (_HOUSE_NUMBERS[name](number=it) for name, it in house_numbers(view.rules).items())
    if text := commas(*map(name_of, view.content.house_rules), *numbers):
        yield say("House rules"), text


def _town(view: View, context: Context) -> Iterator[tuple[str, str]]:
    for card in view.mythos_in_play:
        rules = mythos_rules(card, context, in_play=True)
        yield _kind(card), joined([sentence(_mythos_title(card, view)), *rules])
    for it in view.town_cards:
        yield (
            say("In play"),
            joined([sentence(_town_card_title(it, context)), town_card_text(it, context)]),
        )
    gates = "\n".join(
        with_note(
            say(
                "{place} to {world:the}",
                place=context.piece(it.place),
                world=context.piece(it.world),
            ),
            f"{it.modifier:+}, {SYMBOLS[it.symbol]()}",
        )
        for it in view.gates
    )
    texts = (gates, context.tally(sorted(view.seals)), _monsters(view, context), _outskirts(view))
    yield from zip(_limits(view), (text or _NONE() for text in texts), strict=True)
    yield say("Clues"), _clues(view, context)
    yield from _rare_rows(view, context)


def _short_town(view: View, context: Context) -> Iterator[tuple[str, str]]:
    gates, seals, in_town, outskirts = _limits(view)
    yield _in_play(view, context)
    worlds = (
        say("{place} to {world}", place=context.piece(it.place), world=context.piece(it.world))
        for it in view.gates
    )
    yield gates, commas(*worlds) or _NONE()
    yield seals, context.tally(sorted(view.seals)) or _NONE()
    yield in_town, f"{_monsters(view, context) or _NONE()} | {colon(outskirts, _outskirts(view))}"
    yield say("Clues"), _clues(view, context)
    yield from _rare_rows(view, context)


def _shortest_town(view: View, context: Context) -> Iterator[tuple[str, str]]:
    gates, seals, in_town, outskirts = _limits(view)
    yield _in_play(view, context)
    yield gates, f"{context.tally(gate.place for gate in view.gates) or _NONE()} | {seals}"
    places = context.tally(it.place for it in view.monsters if it.place != OUTSKIRTS)
    yield in_town, f"{places or _NONE()} | {outskirts}"


def _counts(view: View, context: Context) -> Iterator[tuple[str, str]]:
    gates, *others = _limits(view)
    yield (
        say("In play"),
        commas(*map(name_of, (*view.mythos_in_play, *(it.card for it in view.town_cards)))),
    )
    yield gates, " | ".join(others)


def _monsters(view: View, context: Context) -> str:
    by_place: dict[str, list[str]] = {}
    for monster in view.monsters:
        if monster.place != OUTSKIRTS:
            by_place.setdefault(monster.place, []).append(name_of(monster))
    return semicolons(colon(context.name(place), tally(names)) for place, names in by_place.items())


def _outskirts(view: View) -> str:
    return tally(name_of(monster) for monster in view.monsters if monster.place == OUTSKIRTS)


def _clues(view: View, context: Context) -> str:
    return context.tally(place for place, count in sorted(view.clues.items()) for _ in range(count))


def _mythos_title(card: Mythos, view: View) -> str:
    counter = say("counter {level}", level=view.rumor_counter) if view.rumor_counter > 0 else ""
    on_rumor = commas(counter, tally(map(name_of, view.rumor_monsters)))
    return with_note(name_of(card), on_rumor if card.kind == "rumor" else "")


def _rare_rows(view: View, context: Context) -> Iterator[tuple[str, str]]:
    yield say("Closed", "locations"), context.tally(sorted(view.closed))
    cards = (
        say("{neighborhood} card {number}", neighborhood=context.piece(deck), number=number)
        for deck, number in view.face_up
    )
    yield say("Face up"), commas(*cards)
    if view.extra_gate_cards:
        yield (
            say("Mythos"),
            say("{cards} a turn, for the gate alone", cards=extra_cards(view.extra_gate_cards)),
        )


def _battle(view: View, context: Context) -> Iterator[tuple[str, str]]:
    """The rows of the final battle, which take the place of the town's."""
    if view.awakened_by:
        yield say("Awakened"), say("because {cause}", cause=AWAKENINGS[view.awakened_by]())
    yield _in_play(view, context)
    if (attack := view.ancient_one.attack) and not view.outcome:
        yield say("Its attack"), effect_text(attack, context)
        yield (
            view.track_names["successes"],
            say("{level} toward the next doom token", level=_level(view.tracks["successes"])),
        )
