"""What the summary of a game and the map say about the town and the Ancient One."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from attrs import asdict

from arkham.languages import Message, name_of, say
from arkham.languages.typed_names import id_text
from arkham.model.components import Content, Mythos
from arkham.model.state import Gate, Investigator, Monster, Rules, house_numbers, with_usual_numbers
from arkham.model.terms import OUTSKIRTS, Phase
from arkham.text.context import Context
from arkham.text.descriptions.components import mythos_rules
from arkham.text.descriptions.nested_effects import effect_text
from arkham.text.phrases import (
    MYTHOS_KINDS,
    PHASES,
    SYMBOLS,
    capitalized,
    clues,
    colon,
    commas,
    joined,
    semicolons,
    sentence,
    tally,
    with_note,
)
from arkham.text.sheets import TeamRowText, team_row
from arkham.text.story.town import AWAKENINGS, extra_cards
from arkham.text.terms import RULE_SETS
from arkham.text.views.game_view import GameView, Token, Track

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


class SituationText(NamedTuple):
    moment: str
    doom: str
    terror: str
    rules: tuple[tuple[str, str], ...]  # the house rules, and during setup the set of rules too
    rows: tuple[tuple[str, str], ...]  # the town or the final battle, as (label, text)
    short_rows: tuple[tuple[str, str], ...]  # the same, without what the mythos cards do
    shortest_rows: tuple[tuple[str, str], ...]  # and without where the seals and clues are
    counts: tuple[tuple[str, str], ...]  # and without where the gates and monsters are
    columns: tuple[str, ...]
    team: tuple[TeamRowText, ...]
    first_citizen: str


class MapText(NamedTuple):
    heading: str
    limits: tuple[str, ...]  # gates, seals and monsters
    mythos_in_play: tuple[str, ...]
    house_rules: tuple[str, ...]  # a line, if there are any


def situation_text(view: GameView) -> SituationText:
    context, citizen = Context(view.content), view.first_citizen
    if view.outcome:
        moment = say("Game over on turn {turn}", turn=view.turn)
    elif view.awakened_by:
        moment = (
            say("Final battle, round {turn}", turn=view.round)
            if view.round
            else say("Final battle")
        )
    else:
        moment = capitalized(_turn_and_phase(view)) if view.turn else say("Setup")
    rules = tuple(rules_rows(view) if view.phase == Phase.SETUP else _house_rules(view))
    rows, short_rows, shortest_rows, counts = (
        (*rules, *(_battle if view.awakened_by else town)(view, context))
        for town in (_town, _short_town, _shortest_town, _counts)
    )
    return SituationText(
        moment,
        say("doom {level}", level=_level(view.tracks.doom)),
        say("terror {level}", level=_level(view.tracks.terror)),
        rules,
        rows,
        short_rows,
        shortest_rows,
        counts,
        tuple(_COLUMNS().split()),
        tuple(team_row(who, context) for who in view.investigators),
        say("{who} is the First Citizen of Arkham.", who=citizen) if citizen else "",
    )


def map_text(view: GameView) -> MapText:
    if view.outcome:
        said = Message("won on turn {turn}") if view.outcome.won else Message("lost on turn {turn}")
        moment = said(turn=view.turn)
    else:
        moment = PHASES[view.phase]() if view.phase == Phase.SETUP else _turn_and_phase(view)
    return MapText(
        f"{name_of(view.ancient_one)} - {moment}",
        _limits(view, say("no limit")),
        tuple(colon(_kind(card), name_of(card)) for card in view.mythos_in_play),
        tuple(colon(*row) for row in _house_rules(view)),
    )


def rules_rows(view: GameView) -> Iterator[tuple[str, str]]:
    """The nearest set of rules with any options that depart from it, and then any house rules."""
    options = asdict(with_usual_numbers(view.rules))

    def changes(rules: Rules) -> list[str]:
        changed = (name for name, it in options.items() if it != getattr(rules, name))
        return [f"{id_text(name)}={id_text(str(options[name]).lower())}" for name in changed]

    nearest = min(RULE_SETS, key=lambda rules: len(changes(rules)))
    yield say("Rules"), with_note(RULE_SETS[nearest](), commas(*changes(nearest)))
    yield from _house_rules(view)


def token_text(token: Token, content: Content) -> str:
    match token.piece:
        case Investigator() as who:
            delayed, explored = say("delayed", who=who), say("explored")
            return with_note(name_of(who), commas(delayed * who.delayed, explored * who.explored))
        case Gate(world=world, modifier=modifier):
            return f"{name_of(content.places[world])} {modifier:+}"
        case Monster() | Mythos() as piece:
            return tally([name_of(piece)] * token.copies)
    if token.kind == "clue":
        return clues(token.copies)
    return say("CLOSED") if token.kind == "closed" else say("SEALED")


def _turn_and_phase(view: GameView) -> str:
    return say("turn {turn}, {phase}", turn=view.turn, phase=PHASES[view.phase]())


def _kind(card: Mythos) -> str:
    return capitalized(MYTHOS_KINDS[card.kind]())


def _level(track: Track) -> str:
    return f"{track.level}/{track.limit}"


def _limits(view: GameView, unlimited: str = "") -> tuple[str, ...]:
    tracks = view.tracks
    monsters = (
        _level(tracks.monsters)
        if view.has_monster_limit
        else with_note(str(tracks.monsters.level), unlimited)
    )
    return (
        f"{say('Gates')} {_level(tracks.gates)}",
        f"{say('Seals')} {_level(tracks.seals)}",
        f"{say('Monsters')} {monsters}",
        f"{say('Outskirts')} {_level(tracks.outskirts)}",
    )


def _house_rules(view: GameView) -> Iterator[tuple[str, str]]:
    numbers = (_HOUSE_NUMBERS[name](number=it) for name, it in house_numbers(view.rules).items())
    if text := commas(*map(name_of, view.content.house_rules), *numbers):
        yield say("House rules"), text


def _town(view: GameView, context: Context) -> Iterator[tuple[str, str]]:
    for card in view.mythos_in_play:
        rules = mythos_rules(card, context, in_play=True)
        yield _kind(card), joined([sentence(_mythos_title(card, view)), *rules])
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


def _short_town(view: GameView, context: Context) -> Iterator[tuple[str, str]]:
    gates, seals, monsters, outskirts = _limits(view)
    yield say("In play"), commas(*(_mythos_title(card, view) for card in view.mythos_in_play))
    worlds = (
        say("{place} to {world}", place=context.piece(it.place), world=context.piece(it.world))
        for it in view.gates
    )
    yield gates, commas(*worlds) or _NONE()
    yield seals, context.tally(sorted(view.seals)) or _NONE()
    yield monsters, f"{_monsters(view, context) or _NONE()} | {colon(outskirts, _outskirts(view))}"
    yield say("Clues"), _clues(view, context)
    yield from _rare_rows(view, context)


def _shortest_town(view: GameView, context: Context) -> Iterator[tuple[str, str]]:
    gates, seals, monsters, outskirts = _limits(view)
    yield say("In play"), commas(*(_mythos_title(card, view) for card in view.mythos_in_play))
    yield gates, f"{context.tally(gate.place for gate in view.gates) or _NONE()} | {seals}"
    places = context.tally(it.place for it in view.monsters if it.place != OUTSKIRTS)
    yield monsters, f"{places or _NONE()} | {outskirts}"


def _counts(view: GameView, context: Context) -> Iterator[tuple[str, str]]:
    gates, *others = _limits(view)
    yield say("In play"), commas(*map(name_of, view.mythos_in_play))
    yield gates, " | ".join(others)


def _monsters(view: GameView, context: Context) -> str:
    by_place: dict[str, list[str]] = {}
    for monster in view.monsters:
        if monster.place != OUTSKIRTS:
            by_place.setdefault(monster.place, []).append(name_of(monster))
    return semicolons(colon(context.name(place), tally(names)) for place, names in by_place.items())


def _outskirts(view: GameView) -> str:
    return tally(name_of(monster) for monster in view.monsters if monster.place == OUTSKIRTS)


def _clues(view: GameView, context: Context) -> str:
    return context.tally(place for place, count in sorted(view.clues.items()) for _ in range(count))


def _mythos_title(card: Mythos, view: GameView) -> str:
    counter = say("counter {level}", level=view.rumor_counter) if view.rumor_counter > 0 else ""
    on_rumor = commas(counter, tally(map(name_of, view.rumor_monsters)))
    return with_note(name_of(card), on_rumor if card.kind == "rumor" else "")


def _rare_rows(view: GameView, context: Context) -> Iterator[tuple[str, str]]:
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


def _battle(view: GameView, context: Context) -> Iterator[tuple[str, str]]:
    """Once the Ancient One is awake, the town no longer matters."""
    if view.awakened_by:
        yield say("Awakened"), say("because {cause}", cause=AWAKENINGS[view.awakened_by]())
    if (attack := view.ancient_one.attack) and not view.outcome:
        yield say("Its attack"), effect_text(attack, context)
        yield (
            say("Successes"),
            say("{level} toward the next doom token", level=_level(view.tracks.successes)),
        )
