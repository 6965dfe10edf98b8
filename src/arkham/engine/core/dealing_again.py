"""Dealing again all that is hidden, and playing on so that two lines of play meet the same luck."""

from operator import attrgetter

from arkham.engine.cards.unseen import seen_in
from arkham.engine.core import chance
from arkham.engine.core.agenda_loop import run
from arkham.engine.core.dispatch import RULES, Options
from arkham.engine.core.draft import Actor, Draft, freeze, thaw
from arkham.engine.core.manual_chance import chance_request, stacked_and_used
from arkham.model.arguments import check_game, checked_seed
from arkham.model.effects import Step
from arkham.model.state import Action, Game


def reshuffle(game: Game, seed: int) -> Game:
    """The same visible position, with the decks, cup, gate stack and dice dealt anew.

    What the players saw go under a deck stays there.

    >>> import arkham as ah
    >>> game = ah.new_game(seed=1)
    >>> future = ah.reshuffle(game, seed=2)
    >>> future.investigators == game.investigators, future == game
    (True, False)
    """
    check_game(game)
    draft = thaw(game)
    draft.rigged = stacked_and_used(game)
    chance.deal_again(draft, checked_seed(seed), lambda deck: seen_in(game, deck))
    draft.pending_events += game.pending_events
    if chance_request(game):  # what the seed would answer has changed
        return run(draft)
    return freeze(draft, game.decision, game.options)


_STREAMS = attrgetter("dice_stream", "cup_stream", "encounter_stream")
_HIDDEN = attrgetter(
    "deck_stream", "mythos_stream", "decks", "mythos_deck", "gate_deck", "gate_stack"
)


class PairedDice:
    """Each investigator has dice of their own for each phase, and so has the town.

    With one stream of dice, a check more or less would change everyone's later rolls. An instance
    serves one line of play, and the seed gives every outcome, under manual chance too.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._rules = dict.fromkeys(RULES, self._run_rule)
        self._roller: tuple[object, ...] = ()
        self._waiting: dict[tuple[object, ...], tuple[int, int, int]] = {}

    def take_action(self, game: Game, chosen: Action) -> Game:
        draft = thaw(game)
        draft.chance = "seeded"
        self._hand_dice_to(draft, game.agenda[-1][1])
        return run(draft, chosen, self._rules)

    def _run_rule(self, draft: Draft, who: Actor, step: Step) -> Options:
        self._hand_dice_to(draft, draft.owner)
        return RULES[type(step)](draft, who, step)

    def _hand_dice_to(self, draft: Draft, seat: int) -> None:
        if (roller := (draft.turn, draft.round, draft.phase, seat)) != self._roller:
            self._waiting[self._roller], self._roller = _STREAMS(draft), roller
            streams = self._waiting.get(roller) or chance.dice_streams(self._seed, repr(roller))
            draft.dice_stream, draft.cup_stream, draft.encounter_stream = streams


def met_chance(before: Game, after: Game) -> bool:
    """Whether the step between two positions rolled, drew or shuffled anything, or asks to."""
    is_same = _STREAMS(before) == _STREAMS(after) and _HIDDEN(before) == _HIDDEN(after)
    return not is_same or chance_request(after) is not None
