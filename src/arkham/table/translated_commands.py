"""A table's command in another language, turned into English."""

import re
from typing import Final

from arkham.model.state import Game
from arkham.model.terms import SKILLS
from arkham.parsing.other_languages import (
    split_actor,
    translated_actions,
    translated_verb,
    translations,
)
from arkham.parsing.parse_action import in_english
from arkham.parsing.plain_english import is_plain_english

_WALKS: Final = {"move": "go", "go": "go", "stop": "stop"}
_ONE_SETTING: Final = re.compile(rf"({'|'.join(SKILLS)}) \d+\Z")


def command_in_english(game: Game, typed: str) -> str:
    """Empty unless it is in another language."""
    if is_plain_english(game.content, typed):
        return ""
    name, command = split_actor(typed)
    lead, verb = f"{name}: " if name else "", translated_verb(command)
    if verb and verb.english in ("edit", "auto"):
        return f"{lead}{verb.english} {verb.rest}"
    if verb and verb.english in _WALKS and not translated_actions(game, command):
        is_here = translations(game, command) == ["stop here"]
        return f"{lead}{_WALKS[verb.english]} {'' if is_here else verb.rest}"
    english = in_english(game, typed)
    is_setting = not verb and _ONE_SETTING.match(english.removeprefix(lead))
    return f"{lead}set {is_setting[0]}" if is_setting else english
