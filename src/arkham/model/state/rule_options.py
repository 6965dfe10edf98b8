"""The rule options."""

from typing import Any, Literal, Self, get_args

from attrs import Attribute, asdict, field, frozen

from arkham.model.errors import SetupError
from arkham.model.names import quoted


def _allowed(rules: object, option: "Attribute[Any]", value: object) -> None:
    choices = get_args(option.type) or (True, False)
    if not any(isinstance(value, type(choice)) and value == choice for choice in choices):
        listed = " or ".join(map(repr, choices))
        raise SetupError(f"Rules.{option.name} must be {listed}, not {quoted(value)}.")


@frozen(kw_only=True)
class Rules:
    """Which rules to play by. The defaults follow the French rules summary.

    >>> import arkham as ah
    >>> ah.Rules().clues, ah.Rules.rulebook().clues
    ('reroll', 'extra_die')
    >>> game = ah.new_game(rules=ah.Rules(clues="extra_die"))
    """

    clues: Literal["reroll", "extra_die"] = field(default="reroll", validator=_allowed)
    gate_victory: Literal["more_than_players", "at_least_players"] = field(
        default="more_than_players", validator=_allowed
    )
    outskirts: Literal["when_reached", "when_exceeded"] = field(
        default="when_reached", validator=_allowed
    )
    overrun: Literal["more_than_double", "double"] = field(
        default="more_than_double", validator=_allowed
    )
    swallowed: Literal["loses_turn", "delayed"] = field(default="loses_turn", validator=_allowed)
    devoured_keeps_trophies: bool = field(default=False, validator=_allowed)
    mythos_abilities: bool = field(default=True, validator=_allowed)
    fliers: Literal["nearest", "adjacent"] = field(default="nearest", validator=_allowed)

    @classmethod
    def rulebook(cls) -> Self:
        """The published rulebook with its official FAQ."""
        return cls(
            clues="extra_die",
            gate_victory="at_least_players",
            outskirts="when_exceeded",
            overrun="double",
            swallowed="delayed",
            devoured_keeps_trophies=True,
            fliers="adjacent",
        )

    @classmethod
    def beginner(cls) -> Self:
        """No mythos abilities, and the beginners' Ancient One unless another is named."""
        return cls(mythos_abilities=False)


DEFAULT_RULES = Rules()


def changed_options(rules: Rules) -> dict[str, Any]:
    """The options that are not at their defaults."""
    return asdict(rules, filter=lambda option, value: value != option.default)
