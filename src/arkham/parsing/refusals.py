"""Why an action is illegal."""

from arkham.model.errors import IllegalAction
from arkham.model.names import quoted, words
from arkham.model.state.game import Game
from arkham.model.state.investigator import Investigator

_MOST_LISTED = 40
_REASONS = {
    "set": "no slider can reach that value now",
    "fight": "no such monster is to be faced here",
    "evade": "no such monster is to be faced here",
    "attack": "those cards are not a set worth holding in this round",
    "use": "that is not at hand, cannot be paid for, or would change nothing now",
    "trade": "nobody of that name is here with anything left to trade",
    "buy": "that is not on sale at a price within reach",
    "discard": "that is not one of the cards that can go",
}


def refusal(game: Game, wanted: object, reason: str = "") -> IllegalAction:
    if game.decision is None:
        return IllegalAction(f"Nobody can {quoted(wanted)}: the game is over.")
    who = game.investigator(game.decision.investigator)
    reason = reason or _reason(game, who, str(wanted)[:100])
    legal = [str(option) for option in game.options]
    if len(legal) > _MOST_LISTED:
        legal[_MOST_LISTED:] = [f"and {len(legal) - _MOST_LISTED} more"]
    return IllegalAction(
        f"{who.name} cannot {quoted(wanted)}: {reason}.\nLegal now: {', '.join(legal)}"
    )


def _reason(game: Game, who: Investigator, text: str) -> str:
    verb, *rest = words(text) or [""]
    kind = game.decision and game.decision.kind
    if not any(option.verb == verb for option in game.options):
        if verb == "move" and kind == "movement":
            return f"no step is left to take from {game.content.places[who.place].name}"
        return "that is no answer to the question at hand"
    if not rest:
        return "the action is incomplete"
    if verb == "move" and kind == "movement":
        return f"that is not an open place one step from {game.content.places[who.place].name}"
    return _REASONS.get(verb, "that is not among the choices")
