"""A whole game on one screen: only what lies face up on the table."""

from collections.abc import Iterator
from textwrap import shorten
from typing import Final

from rich.console import Group, RenderableType
from rich.text import Text

from arkham.display.descriptions import describe
from arkham.display.descriptions.prose import counted
from arkham.display.page import WIDTH, labelled
from arkham.display.questions import menu, question
from arkham.display.story import tell
from arkham.display.story.town import AWAKENINGS
from arkham.display.views.investigators import team
from arkham.display.words import Words, commas, tally
from arkham.engine import queries
from arkham.engine.queries import on_rumor
from arkham.model.events import Ended, PhaseBegan
from arkham.model.state.game import Game
from arkham.model.terms import MAX_TERROR, OUTSKIRTS, SEALS_TO_WIN

_STORY_ROWS: Final = 6
_MYTHOS_LETTERS: Final = 310  # five rows
_RULE: Final = Text("-" * WIDTH, "dim", no_wrap=True, overflow="crop")


def situation(game: Game) -> RenderableType:
    words = Words(game.content)
    town = _battle(game, words) if game.awakened_by else _town(game, words)
    parts = [_headline(game), labelled(town), _RULE, *team(game, words), _RULE]
    if story := _latest(game):
        parts += [*story, Text()]
    return Group(*parts, question(game), *_ending(game) if game.outcome else [menu(game)])


def _headline(game: Game) -> Text:
    if game.outcome:
        now = f"Game over on turn {game.turn}"
    elif game.awakened_by:
        now = f"Final battle, round {game.round}" if game.round else "Final battle"
    else:
        now = f"Turn {game.turn}, {game.phase}" if game.turn else "Setup"
    track = game.ancient_one.doom_track
    return Text.assemble(
        (now, "bold"),
        " | ",
        (game.ancient_one.name, "bold magenta"),
        f", doom {game.doom}/{track} ",
        ("#" * game.doom, "magenta"),
        ("." * (track - game.doom), "dim"),
        f" | terror {game.terror}/{MAX_TERROR}",
    )


def _town(game: Game, words: Words) -> Iterator[tuple[str, str]]:
    name = words.name
    yield from _mythos(game, words)
    gates = (
        f"{name(g.place)} to {words.the(g.world)} ({g.modifier:+}, {g.symbol})" for g in game.gates
    )
    yield f"Gates {len(game.gates)}/{queries.gate_limit(game)}", "\n".join(gates) or "none"
    yield f"Seals {len(game.seals)}/{SEALS_TO_WIN}", words.tally(sorted(game.seals)) or "none"
    limit = f"/{queries.monster_limit(game)}" if game.terror < MAX_TERROR else ""
    yield f"Monsters {queries.monsters_in_town(game)}{limit}", _monsters(game, words) or "none"
    waiting = [monster.id for monster in queries.in_outskirts(game)]
    yield f"Outskirts {len(waiting)}/{queries.outskirts_room(game)}", words.tally(waiting) or "none"
    clues = (place for place, count in sorted(game.clues.items()) for _ in range(count))
    yield "Clues", words.tally(clues)
    yield "Closed", words.tally(sorted(game.closed))
    yield "Face up", commas(*(f"{name(deck)} card {number}" for deck, number in game.face_up))


def _mythos(game: Game, words: Words) -> Iterator[tuple[str, str]]:
    for card in game.mythos_in_play:
        state = ""
        if card is game.rumor:
            monsters = words.tally(monster.id for monster in on_rumor(game))
            state = commas(f"counter {game.rumor_counter}" * (game.rumor_counter > 0), monsters)
        text = words.mythos_text(card).rpartition("While it is in play: ")[2]
        told = f"{card.name}{f' ({state})' if state else ''}. {text}"
        yield card.kind.title(), shorten(told, _MYTHOS_LETTERS, placeholder=" ... (see the card)")
    if game.extra_gate_cards:
        yield "Mythos", f"{counted(game.extra_gate_cards, 'extra card')} a turn, for the gate alone"


def _monsters(game: Game, words: Words) -> str:
    by_place: dict[str, list[str]] = {}
    for monster in game.monsters:
        if monster.place != OUTSKIRTS:
            by_place.setdefault(monster.place, []).append(monster.name)
    return "; ".join(f"{words.name(place)}: {tally(names)}" for place, names in by_place.items())


def _battle(game: Game, words: Words) -> Iterator[tuple[str, str]]:
    """Once the Ancient One is awake, the town no longer matters."""
    yield "Awakened", f"because {AWAKENINGS[game.awakened_by]}" if game.awakened_by else ""
    if (attack := game.ancient_one.attack) and not game.outcome:
        yield "Its attack", describe(attack, game.content)
        yield "Successes", f"{game.successes}/{len(game.investigators)} toward the next doom token"


def _latest(game: Game) -> list[Text]:
    """As much of what has just happened as fits a few rows, and at least the last of it."""
    events = [event for event in game.events if not isinstance(event, PhaseBegan | Ended)]
    story = tell(events, game.content)
    shown = story[-1:]
    for text in reversed(story[:-1]):
        if sum(it.cell_len // WIDTH + 1 for it in (text, *shown)) > _STORY_ROWS:
            return [Text("...", "dim"), *shown]
        shown.insert(0, text)
    return shown


def _ending(game: Game) -> list[Text]:
    citizen = game.first_citizen
    return [Text(f"{citizen.name} is the First Citizen of Arkham.")] if citizen else []
