"""Why one might take an action: what it does in this position, and what it is for."""

from attrs import evolve

from arkham.analysis.reasons.choices import choice_reason
from arkham.analysis.reasons.plans import movement_reason, slider_reason
from arkham.analysis.reasons.reason import INTENTIONS, Reason, ReasonInBox
from arkham.engine import queries
from arkham.model.printing import words_for
from arkham.model.state import Action, Game


def reason_for(game: Game, action: Action, walk: tuple[str, ...] = ()) -> Reason:
    """The reason for any legal action. It depends on nothing hidden.

    A move is explained by the place where its `walk` ends. If no walk is given, it is the one that
    `Heuristic` would take.
    """
    if action.probability is not None:
        return Reason("chance", chance=action.probability)
    question = queries.question(game)
    if action.verb == "set":
        return slider_reason(game, question.who, action)
    return movement_reason(game, question, action, walk) or choice_reason(game, question, action)


def deed(game: Game, action: Action, walk: tuple[str, ...]) -> Reason:
    """The `Reason` for a player's action, without any purpose that would be a guess at their plan.

    For a move, `walk` holds the places that the investigator really went through.
    """
    reason = reason_for(game, action, walk or action.args)
    if reason.purpose not in INTENTIONS:
        return reason
    is_a_walk = action.verb == "move" and walk[1:] and reason.place == walk[-1]
    return evolve(reason, purpose="by_way_of" if is_a_walk else None, things=walk[:-1], foes=())


def reason_text(game: Game, action: Action) -> str:
    """The reason for a legal action, in words that follow the name of whoever decides."""
    return words_for(ReasonInBox(reason_for(game, action), game.content))
