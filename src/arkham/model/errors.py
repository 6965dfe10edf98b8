"""The errors that bad input raises."""


class ArkhamError(ValueError):
    """The base of every error that this library raises for bad input."""


class IllegalAction(ArkhamError):
    """The action is not among `game.actions`."""


class UnknownName(ArkhamError, KeyError):
    """A name matches nothing, or more than one thing."""

    # KeyError would print the message in quotes.
    __str__ = ValueError.__str__


class SetupError(ArkhamError):
    """A game, a scenario, a set of rules or homebrew content cannot be built as asked."""


class WrongType(SetupError, TypeError):
    """An argument is of the wrong type altogether."""


class SaveError(ArkhamError):
    """A save cannot be read or written."""
