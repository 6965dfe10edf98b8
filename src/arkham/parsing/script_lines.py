"""Cutting a script into its lines, and a line into its actions."""

from collections.abc import Iterable, Iterator

from arkham.model.errors import IllegalAction
from arkham.model.names import quoted, words
from arkham.model.state import Action, Game
from arkham.parsing.matching import actions_meant
from arkham.parsing.other_languages import translated_verb
from arkham.parsing.plain_english import is_plain_english
from arkham.parsing.vocabulary import VERBS, without_list_number
from arkham.parsing.who_acts import split_name


def script_lines(script: str | Iterable[Action | str]) -> Iterator[tuple[int, Action | str]]:
    """Each line that holds more than a comment, with its number."""
    if isinstance(script, Action):
        script = [script]
    if isinstance(script, bytes) or not isinstance(script, Iterable):
        raise IllegalAction(f"A script is text or a list of actions, not {quoted(script)}.")
    for number, line in enumerate(script.splitlines() if isinstance(script, str) else script, 1):
        if not isinstance(line, str):
            yield number, line
        elif text := line.partition("#")[0].replace("\ufeff", "").strip():
            yield number, text


def parts_of(line: str) -> list[str]:
    """What stands between the semicolons, without list numbers."""
    return [text for part in line.split(";") if (text := without_list_number(part))]


def actions_in(
    game: Game, line: Action | str, verbs: frozenset[str] = VERBS
) -> Iterable[Action | str]:
    """The actions of a line: two in "pass; flee", and one in "attack rifle; knife"."""
    if not isinstance(line, str) or ";" not in line or len(actions_meant(game, line)) == 1:
        return [line]
    actions: list[str] = []
    for part in parts_of(line):
        if actions and _is_card(game, part, verbs) and _is_attack(game, actions[-1]):
            actions[-1] += f"; {part}"
        else:
            actions.append(part)
    return actions


def _is_card(game: Game, part: str, verbs: frozenset[str]) -> bool:
    if split_name(part)[0] or part.isdecimal() or verbs & set(words(part)[:1]):
        return False
    return is_plain_english(game.content, part) or not translated_verb(part)


def _is_attack(game: Game, action: str) -> bool:
    command = split_name(action)[1]
    if is_plain_english(game.content, command) or not (verb := translated_verb(command)):
        return words(command)[:1] == ["attack"]
    return verb.english == "attack"
