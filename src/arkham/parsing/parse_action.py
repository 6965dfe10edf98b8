"""Reading one action as a person would type it, or else refusing it."""

from arkham.model.errors import IllegalAction
from arkham.model.names import words
from arkham.model.printing import text_module
from arkham.model.state import Action, Game
from arkham.parsing.causes import cause_of
from arkham.parsing.matching import LONGEST_ACTION, actions_meant
from arkham.parsing.refusals import Reason, Refusal
from arkham.parsing.vocabulary import VERBS
from arkham.parsing.who_acts import investigators_called, split_name


def parse_action(game: Game, wanted: object) -> Action:
    """The one legal action that is meant."""
    if not isinstance(wanted, Action | str):
        raise refusal(game, wanted, Reason("not_an_action"))
    found = actions_meant(game, wanted)
    if len(found) == 1:
        return found[0]
    text = own_command(game, str(wanted))
    reason = Reason("ambiguous", candidates=found) if found else cause_of(game, text)
    raise refusal(game, text, reason)


def own_command(game: Game, text: str, verbs: frozenset[str] = VERBS) -> str:
    """What follows the name of the investigator who decides. Any other name is refused."""
    name, rest = split_name(text)
    if not name or game.decision is None:
        return text
    deciding = game.investigator(game.decision.investigator)
    match investigators_called(game, name):
        case [who] if who is deciding:
            return rest
        case [who]:
            reason = Reason("anothers_decision", who=deciding)
            raise IllegalAction(
                text_module("refusals").refusal_text(Refusal(rest, who, reason, game.options))
            )
        case [_, _, *_]:
            raise refusal(game, text, Reason("several_investigators", word=name))
    if verbs.isdisjoint(words(rest[:LONGEST_ACTION])[:1]):  # the colon is for something else
        return text
    raise refusal(game, text, Reason("unknown_name", word=name, kind="investigator"))


def refusal(game: Game, wanted: object, reason: Reason) -> IllegalAction:
    """The error to raise, worded in the current language."""
    who = game.investigator(game.decision.investigator) if game.decision else None
    return IllegalAction(
        text_module("refusals").refusal_text(Refusal(wanted, who, reason, game.options))
    )
