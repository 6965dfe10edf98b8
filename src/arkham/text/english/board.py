"""What the summary of a game and the map say about the town and the Ancient One."""

from collections.abc import Iterator
from typing import Final

from arkham.model.components import Content, Mythos
from arkham.model.state import Gate, Investigator, Monster, house_numbers
from arkham.model.terms import OUTSKIRTS, Phase
from arkham.text.english.context import Context
from arkham.text.english.descriptions.components import mythos_rules
from arkham.text.english.descriptions.nested_effects import effect_text
from arkham.text.english.grammar import commas, counted, joined, spaced, tally, with_note
from arkham.text.english.sheets import team_row
from arkham.text.english.story.town import AWAKENINGS
from arkham.text.language import MapText, SituationText
from arkham.views.game_view import GameView, Token, Track

_COLUMNS: Final = ("San", "Sta", "$", "Clues", "Sp", "Sn", "Fi", "Wi", "Lo", "Lu")
_HOUSE_NUMBERS: Final = {
    "seal_clues": "clues to seal {}",
    "seals_to_win": "seals to win {}",
    "extra_monsters": "monster limit {:+}",
    "extra_gates": "gate limit {:+}",
    "starting_doom": "starting doom {}",
    "starting_terror": "starting terror {}",
}


def situation_text(view: GameView) -> SituationText:
    context, citizen = Context(view.content), view.first_citizen
    if view.outcome:
        moment = f"Game over on turn {view.turn}"
    elif view.awakened_by:
        moment = f"Final battle, round {view.round}" if view.round else "Final battle"
    else:
        moment = f"Turn {view.turn}, {view.phase}" if view.turn else "Setup"
    rows, short_rows, shortest_rows = (
        (*_house_rules(view), *(_battle if view.awakened_by else town)(view, context))
        for town in (_town, _short_town, _shortest_town)
    )
    return SituationText(
        moment,
        f"doom {_level(view.tracks.doom)}",
        f"terror {_level(view.tracks.terror)}",
        rows,
        short_rows,
        shortest_rows,
        _COLUMNS,
        tuple(team_row(who, context) for who in view.investigators),
        f"{citizen.name} is the First Citizen of Arkham." if citizen else "",
    )


def map_text(view: GameView) -> MapText:
    if view.outcome:
        moment = f"{'won' if view.outcome.won else 'lost'} on turn {view.turn}"
    else:
        moment = "setup" if view.phase == Phase.SETUP else f"turn {view.turn}, {spaced(view.phase)}"
    in_play = tuple(f"{card.kind.title()}: {card.name}" for card in view.mythos_in_play)
    heading, house_rules = f"{view.ancient_one.name} - {moment}", map(": ".join, _house_rules(view))
    return MapText(heading, _limits(view, " (no limit)"), in_play, tuple(house_rules))


def token_text(token: Token, content: Content) -> str:
    match token.piece:
        case Investigator() as who:
            return with_note(who.name, commas("delayed" * who.delayed, "explored" * who.explored))
        case Gate(world=world, modifier=modifier):
            return f"{content.places[world].name} {modifier:+}"
        case Monster() | Mythos() as piece:
            return tally([piece.name] * token.copies)
    return {"closed": "CLOSED", "seal": "SEALED"}.get(token.kind) or counted(token.copies, "clue")


def _level(track: Track) -> str:
    return f"{track.level}/{track.limit}"


def _limits(view: GameView, unlimited: str = "") -> tuple[str, ...]:
    tracks = view.tracks
    limit = f"/{tracks.monsters.limit}" if view.has_monster_limit else unlimited
    return (
        f"Gates {_level(tracks.gates)}",
        f"Seals {_level(tracks.seals)}",
        f"Monsters {tracks.monsters.level}{limit}",
        f"Outskirts {_level(tracks.outskirts)}",
    )


def _house_rules(view: GameView) -> Iterator[tuple[str, str]]:
    numbers = (_HOUSE_NUMBERS[name].format(it) for name, it in house_numbers(view.rules).items())
    if text := commas(*(rule.name for rule in view.content.house_rules), *numbers):
        yield "House rules", text


def _town(view: GameView, context: Context) -> Iterator[tuple[str, str]]:
    for card in view.mythos_in_play:
        rules = mythos_rules(card, context, in_play=True)
        yield card.kind.title(), joined([f"{_mythos_title(card, view)}.", *rules])
    gates = "\n".join(
        f"{context.name(it.place)} to {context.the(it.world)} ({it.modifier:+}, {it.symbol})"
        for it in view.gates
    )
    texts = (gates, context.tally(sorted(view.seals)), _monsters(view, context), _outskirts(view))
    yield from zip(_limits(view), (text or "none" for text in texts), strict=True)
    yield "Clues", _clues(view, context)
    yield from _rare_rows(view, context)


def _short_town(view: GameView, context: Context) -> Iterator[tuple[str, str]]:
    gates, seals, monsters, outskirts = _limits(view)
    yield "In play", commas(*(_mythos_title(card, view) for card in view.mythos_in_play))
    worlds = (f"{context.name(it.place)} to {context.name(it.world)}" for it in view.gates)
    yield gates, commas(*worlds) or "none"
    yield seals, context.tally(sorted(view.seals)) or "none"
    beyond = ": ".join(filter(None, [outskirts, _outskirts(view)]))
    yield monsters, f"{_monsters(view, context) or 'none'} | {beyond}"
    yield "Clues", _clues(view, context)
    yield from _rare_rows(view, context)


def _shortest_town(view: GameView, context: Context) -> Iterator[tuple[str, str]]:
    gates, seals, monsters, outskirts = _limits(view)
    yield "In play", commas(*(_mythos_title(card, view) for card in view.mythos_in_play))
    yield gates, f"{context.tally(gate.place for gate in view.gates) or 'none'} | {seals}"
    places = context.tally(it.place for it in view.monsters if it.place != OUTSKIRTS)
    yield monsters, f"{places or 'none'} | {outskirts}"


def _monsters(view: GameView, context: Context) -> str:
    by_place: dict[str, list[str]] = {}
    for monster in view.monsters:
        if monster.place != OUTSKIRTS:
            by_place.setdefault(monster.place, []).append(monster.name)
    return "; ".join(f"{context.name(place)}: {tally(names)}" for place, names in by_place.items())


def _outskirts(view: GameView) -> str:
    return tally(monster.name for monster in view.monsters if monster.place == OUTSKIRTS)


def _clues(view: GameView, context: Context) -> str:
    return context.tally(place for place, count in sorted(view.clues.items()) for _ in range(count))


def _mythos_title(card: Mythos, view: GameView) -> str:
    counter = f"counter {view.rumor_counter}" * (view.rumor_counter > 0)
    on_rumor = commas(counter, tally(monster.name for monster in view.rumor_monsters))
    return with_note(card.name, on_rumor if card.kind == "rumor" else "")


def _rare_rows(view: GameView, context: Context) -> Iterator[tuple[str, str]]:
    yield "Closed", context.tally(sorted(view.closed))
    yield "Face up", commas(*(f"{context.name(deck)} card {it}" for deck, it in view.face_up))
    if view.extra_gate_cards:
        yield "Mythos", f"{counted(view.extra_gate_cards, 'extra card')} a turn, for the gate alone"


def _battle(view: GameView, context: Context) -> Iterator[tuple[str, str]]:
    """Once the Ancient One is awake, the town no longer matters."""
    yield "Awakened", f"because {AWAKENINGS[view.awakened_by]}" if view.awakened_by else ""
    if (attack := view.ancient_one.attack) and not view.outcome:
        yield "Its attack", effect_text(attack, context)
        yield "Successes", f"{_level(view.tracks.successes)} toward the next doom token"
