"""Reading one action as a person would type it, or else refusing it."""

from arkham.model.errors import IllegalAction
from arkham.model.printing import language
from arkham.model.state import Action, Game
from arkham.parsing.causes import cause_of
from arkham.parsing.matching import actions_meant
from arkham.parsing.refusals import Reason, Refusal


def parse_action(game: Game, wanted: object) -> Action:
    """The one legal action that is meant."""
    if not isinstance(wanted, Action | str):
        raise refusal(game, wanted, Reason("not_an_action"))
    found = actions_meant(game, wanted)
    if len(found) == 1:
        return found[0]
    reason = Reason("ambiguous", candidates=found) if found else cause_of(game, str(wanted))
    raise refusal(game, str(wanted), reason)


def refusal(game: Game, wanted: object, reason: Reason) -> IllegalAction:
    """The error to raise, worded in the current language."""
    who = game.investigator(game.decision.investigator) if game.decision else None
    return IllegalAction(language().refusal_text(Refusal(wanted, who, reason, game.options)))
