"""The rule options."""

from typing import Any, Final, Literal, Self, get_args

from attrs import Attribute, asdict, evolve, field, frozen

from arkham.model.errors import Fault, SetupError
from arkham.model.names import quoted
from arkham.model.terms import MAX_TERROR
from arkham.model.values import integer

_MOST: Final = 1000  # far above any real game
# The options that are numbers, with the bounds outside which no team could play by them.
HOUSE_NUMBERS: Final = {
    "seal_clues": (0, _MOST),
    "seals_to_win": (1, _MOST),
    "extra_monsters": (-11, _MOST),  # the highest monster limit is 11, and may fall to 0
    "extra_gates": (-6, _MOST),  # the highest gate limit is 8, and may fall to 2
    "starting_doom": (0, _MOST),
    "starting_terror": (0, MAX_TERROR),
}


def _allowed(rules: object, option: "Attribute[Any]", value: object) -> None:
    choices = get_args(option.type) or (True, False)
    if not any(isinstance(value, type(choice)) and value == choice for choice in choices):
        name = Fault("rule_option", name=option.name)
        raise SetupError(
            Fault("neither_choice", option=name, choices=list(choices), typed=quoted(value))
        )


@frozen(kw_only=True)
class Rules:
    """Which rules to play by. The defaults follow the French rules summary.

    >>> import arkham as ah
    >>> ah.Rules().clues, ah.Rules.rulebook().clues
    ('reroll', 'extra_die')
    >>> game = ah.new_game(rules=ah.Rules(clues="extra_die"))

    The numbers are house rules. `extra_monsters` and `extra_gates` are added to those two limits.

    >>> ah.new_game(rules=ah.Rules(seal_clues=4, extra_gates=-1, starting_terror=2)).terror
    2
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
    seal_clues: int = 5
    seals_to_win: int = 6
    extra_monsters: int = 0
    extra_gates: int = 0
    starting_doom: int = 0
    starting_terror: int = 0

    def __attrs_post_init__(self) -> None:
        for name, bounds in HOUSE_NUMBERS.items():
            number = integer(Fault("rule_option", name=name), getattr(self, name), *bounds)
            object.__setattr__(self, name, number)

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
        """The rules with no mythos abilities, and by default the beginners' Ancient One."""
        return cls(mythos_abilities=False)


DEFAULT_RULES = Rules()


def changed_options(rules: Rules) -> dict[str, Any]:
    """The options that are not at their defaults."""
    return asdict(rules, filter=lambda option, value: value != option.default)


def house_numbers(rules: Rules) -> dict[str, int]:
    """The options that are numbers and are not at their defaults."""
    return {name: it for name, it in changed_options(rules).items() if name in HOUSE_NUMBERS}


def with_usual_numbers(rules: Rules) -> Rules:
    return evolve(rules, **{name: getattr(DEFAULT_RULES, name) for name in HOUSE_NUMBERS})


def is_beginner_game(rules: Rules) -> bool:
    """Whether these are `Rules.beginner()`, whatever their numbers and their `fliers`."""
    if rules.mythos_abilities:
        return False
    return evolve(with_usual_numbers(rules), fliers=DEFAULT_RULES.fliers) == Rules.beginner()
