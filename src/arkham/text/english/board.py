"""What the summary of a game and the map say about the town and the Ancient One."""

from collections.abc import Iterator
from textwrap import shorten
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

_MYTHOS_LETTERS: Final = 310  # five rows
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
    rows = _battle(view, context) if view.awakened_by else _town(view, context)
    return SituationText(
        moment,
        f"doom {_level(view.tracks.doom)}",
        f"terror {_level(view.tracks.terror)}",
        (*_house_rules(view), *rows),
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
    name = context.name
    yield from _mythos(view, context)
    by_place: dict[str, list[str]] = {}
    for monster in view.monsters:
        by_place.setdefault(monster.place, []).append(monster.name)
    outskirts = tally(by_place.pop(OUTSKIRTS, []))
    monsters = "; ".join(f"{name(place)}: {tally(names)}" for place, names in by_place.items())
    gates = "\n".join(
        f"{name(gate.place)} to {context.the(gate.world)} ({gate.modifier:+}, {gate.symbol})"
        for gate in view.gates
    )
    texts = (gates, context.tally(sorted(view.seals)), monsters, outskirts)
    yield from zip(_limits(view), (text or "none" for text in texts), strict=True)
    clues = (place for place, count in sorted(view.clues.items()) for _ in range(count))
    yield "Clues", context.tally(clues)
    yield "Closed", context.tally(sorted(view.closed))
    yield "Face up", commas(*(f"{name(deck)} card {number}" for deck, number in view.face_up))


def _mythos(view: GameView, context: Context) -> Iterator[tuple[str, str]]:
    counter = f"counter {view.rumor_counter}" * (view.rumor_counter > 0)
    on_rumor = commas(counter, tally(monster.name for monster in view.rumor_monsters))
    for card in view.mythos_in_play:
        title = with_note(card.name, on_rumor if card.kind == "rumor" else "")
        text = joined([f"{title}.", *mythos_rules(card, context, in_play=True)])
        yield card.kind.title(), shorten(text, _MYTHOS_LETTERS, placeholder=" ... (see the card)")
    if view.extra_gate_cards:
        yield "Mythos", f"{counted(view.extra_gate_cards, 'extra card')} a turn, for the gate alone"


def _battle(view: GameView, context: Context) -> Iterator[tuple[str, str]]:
    """Once the Ancient One is awake, the town no longer matters."""
    yield "Awakened", f"because {AWAKENINGS[view.awakened_by]}" if view.awakened_by else ""
    if (attack := view.ancient_one.attack) and not view.outcome:
        yield "Its attack", effect_text(attack, context)
        yield "Successes", f"{_level(view.tracks.successes)} toward the next doom token"
