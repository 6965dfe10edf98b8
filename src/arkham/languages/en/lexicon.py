"""What a player types in English, besides the verbs, keywords and ids themselves."""

from typing import Final

VERBS: Final = {
    "advise": "advise, advice",
    "go": "go, walk",
    "look": "look, l, status",
    "map": "map, board",
    "quit": "quit, q, exit",
    "sheet": "sheet, inventory",
    "undo": "undo, u",
}
NEAR_VERBS: Final = {
    "accept": "yes",
    "discard": "drop",
    "evade": "sneak",
    "flee": "run",
    "move": "go, walk",
    "pass": "done, end, no, skip, stop",
    "take": "keep",
    "use": "cast, read",
}
WORDS: Final = {
    "1_success": "one success",
    "at": "at, in",
    "clues": "clues, clue",
    "dollars": "dollars, dollar",
    "failure": "failure, failures",
    "no": "no, false",
    "no_success": "no success, no successes",
    "point": "point, points",
    "success": "success, successes",
    "to": "to, at",
    "yes": "yes, true",
}
OTHER_NAMES: Final[dict[str, str]] = {}
DOLLARS: Final = "${}"
AT: Final = "at"
NEAR_OPTIONS: Final = {
    "investigators": "players, team, characters, party, heroes",
    "ancient_one": "ancient, old one, great old one, goo, ao, boss, enemy, villain",
    "rules": "ruleset, house rules, preset, variant, mode",
}
NOTE_WORDS: Final = "author, by, comment, from, name, note, see, source, title, todo"


def in_a_command(name: str) -> str:
    return name
