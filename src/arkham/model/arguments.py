"""Checking a user's arguments at the edges of the library."""

from arkham.model.components import Content
from arkham.model.errors import ArkhamError, Fault, SetupError
from arkham.model.names import quoted
from arkham.model.state import Game, Rules
from arkham.model.terms import ChanceMode
from arkham.model.values import integer as integer

_A_GAME = Fault("game_expected")
_LONGEST_SEED = 4096  # bits


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise SetupError(Fault("not_a_flag", name=name, typed=quoted(value)))
    return value


def checked_seed(seed: object) -> int:
    number = integer(Fault("the_seed"), seed)
    if number.bit_length() > _LONGEST_SEED:
        raise SetupError(Fault("seed_too_long", bits=_LONGEST_SEED))
    return number


def check_game(
    game: object, expected: str | Fault = _A_GAME, error: type[ArkhamError] = SetupError
) -> None:
    if isinstance(game, Game):
        return
    if type(game).__name__ == "Table":  # which lies in a layer above this one
        raise error(Fault("table_for_game", expected=expected))
    raise error(Fault("not_a_game", expected=expected, typed=quoted(game)))


def checked_chance(chance: object) -> ChanceMode:
    if not isinstance(chance, str) or chance not in ("seeded", "manual"):
        raise SetupError(Fault("not_a_chance_mode", typed=quoted(chance)))
    return "manual" if chance == "manual" else "seeded"


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise SetupError(Fault("not_rules", typed=quoted(rules)))


def check_content(content: object) -> None:
    if not isinstance(content, Content):
        raise SetupError(Fault("not_content", typed=quoted(content)))
