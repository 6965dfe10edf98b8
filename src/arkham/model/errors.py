"""The errors that bad input raises."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from arkham.model.state import Action


class ArkhamError(ValueError):
    """The base of every error that this library raises for bad input."""

    def _render_traceback_(self) -> list[str]:
        """What IPython shows: the caller's own functions, if any, and the message."""
        from traceback import StackSummary, format_exception, walk_tb

        theirs = (
            (frame, line)
            for frame, line in walk_tb(self.__traceback__)
            if frame.f_code.co_name != "<module>"
            and frame.f_globals.get("__name__", "").partition(".")[0] not in ("arkham", "IPython")
        )
        cause = format_exception(self.__cause__) if self.__cause__ else []  # such as a bot's bug
        frames = [*cause, *StackSummary.extract(theirs).format()]
        return [*(text.rstrip() for text in frames), f"{type(self).__name__}: {self}"]


class IllegalAction(ArkhamError):
    """The action is not among `game.actions`.

    `legal` holds the actions that are, and `cause` is the reason alone, as a sentence.
    """

    def __init__(self, message: str, legal: "tuple[Action, ...]" = (), cause: str = "") -> None:
        super().__init__(message)
        self.legal, self.cause = legal, cause or message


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
