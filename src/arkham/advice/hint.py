"""`Hint`: an action that a bot suggests, which shows its reason when it is printed."""

from attrs import field, frozen

from arkham.advice.reasons import reason_text
from arkham.model.state import Action, Game


@frozen(eq=False, repr=False)
class Hint(Action):
    """It is equal to the plain action, and `str` still gives only the action's text."""

    game: Game = field(kw_only=True)

    @property
    def reason(self) -> str:
        return reason_text(self.game, self._plain)

    @property
    def _plain(self) -> Action:
        return Action(self.verb, self.args, self.detail)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action) and (self.verb, self.args) == (other.verb, other.args)

    def __hash__(self) -> int:
        return hash(self._plain)
