"""Scripts: a game as plain text, under a header of comments that says how it was set up."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Final, NamedTuple

from attrs import asdict, evolve

from arkham.content import BASE
from arkham.model.errors import IllegalAction, SetupError
from arkham.model.names import quoted, resolve, to_id
from arkham.model.state.actions import Action
from arkham.model.state.game import Game
from arkham.model.state.rule_options import Rules, changed_options
from arkham.model.terms import Phase
from arkham.parsing.parse_action import parse_action, script_lines
from arkham.playing import new_game, step

PRESETS: Final = {"summary": Rules(), "rulebook": Rules.rulebook(), "beginner": Rules.beginner()}
SETUP_OPTIONS: Final = ("investigators", "ancient_one", "seed", "rules")


class Move(NamedTuple):
    """An action, and the position after it."""

    action: Action
    game: Game


def replay(game: Game, script: str) -> Iterator[Move]:
    for number, text in script_lines(script):
        try:
            action = parse_action(game, text)
        except IllegalAction as error:
            raise IllegalAction(f"Line {number}: {error}") from None
        game = step(game, action)
        yield Move(action, game)


def script_text(game: Game, moves: Iterable[Move]) -> str:
    """An action a line, with a comment wherever a turn begins."""
    lines, moment = [], ""
    for move in moves:
        if moment != (moment := _turn_heading(game)):
            lines += ["", f"# {moment}"]
        lines.append(str(move.action))
        game = move.game
    return "".join(f"{line}\n" for line in lines)


def _turn_heading(game: Game) -> str:
    if game.phase == Phase.FINAL_BATTLE:
        return f"Final battle, round {game.round}"
    return f"Turn {game.turn}" if game.turn else "Setup"


def set_up_again(start: Game) -> Game | None:
    """The same position with its events, if `new_game` gives it."""
    if start.turn > 1:
        return None
    team = [who.id for who in start.investigators]
    fresh = new_game(
        team,
        ancient_one=start.ancient_one.id,
        seed=start.seed,
        rules=start.rules,
        content=start.content,
    )
    return fresh if fresh == start else None


def header(start: Game) -> str:
    """The options that set up a game of the base box, or a note that no options can."""
    if start.content != BASE or not set_up_again(start):
        return "# This script starts from a position of its own, which Table.save keeps.\n"
    return (
        f"# investigators: {', '.join(who.id for who in start.investigators)}\n"
        f"# ancient one: {start.ancient_one.id}\n"
        f"# seed: {start.seed}\n"
        f"# rules: {_rules_text(start.rules)}\n"
    )


def _rules_text(rules: Rules) -> str:
    for name, preset in PRESETS.items():
        if rules == preset:
            return name
    changes = changed_options(rules)
    return ", ".join(["summary", *(f"{name}={value}" for name, value in changes.items())])


def read_header(script: str) -> dict[str, str]:
    """The options in the comments above the first action."""
    options: dict[str, str] = {}
    for line in filter(None, map(str.strip, script.replace("\ufeff", "").splitlines())):
        if not line.startswith("#"):
            break
        name, *value = re.split("[:=]", line.lstrip("#").partition("#")[0], maxsplit=1)
        if value and to_id(name) in SETUP_OPTIONS:
            options.setdefault(to_id(name), value[0].strip())
    return options


def read_options(texts: Mapping[str, str]) -> dict[str, Any]:
    """`new_game`'s options, from their text in a header or on the command line."""
    readers: dict[str, Callable[[str], object]]
    readers = {"investigators": _team, "ancient_one": str, "seed": _seed, "rules": _rules}
    return {name: readers[name](text) for name, text in texts.items()}


def _items(text: str) -> list[str]:
    return [part.strip() for part in re.split("[,;]", text) if part.strip()]


def _team(text: str) -> int | list[str]:
    return int(text) if re.fullmatch(r"\s*[-+]?\d{1,9}\s*", text) else _items(text)


def _seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise SetupError(f"The seed must be an integer, not {quoted(text)}.") from None


def _rules(text: str) -> Rules:
    """A preset and any changes to it, such as "rulebook, clues=reroll"."""
    parts = _items(text)
    preset = parts.pop(0) if parts and "=" not in parts[0] else "summary"
    rules = PRESETS[resolve(preset, dict.fromkeys(PRESETS, ()), "set of rules")]
    for part in parts:
        name, _, value = part.partition("=")
        option = resolve(name, dict.fromkeys(asdict(rules), ()), "rule option")
        choice: Any = {"true": True, "false": False}.get(to_id(value), to_id(value))
        rules = evolve(rules, **{option: choice})
    return rules
