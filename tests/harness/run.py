"""Plays actions, checks the invariants after each, and collects the events."""

import arkham as ah
from arkham.engine.invariants import check_invariants
from tests.harness.readers import held, investigator, texts

_PHASES = list(ah.Phase)
# A patient at the asylum or the hospital cannot pass, but these draw no card.
_IDLE_ACTIONS = ("pass", "use psychiatric_care", "use medical_care")


class Run:
    """A game under way, with all its events so far. Each action changes the run and returns it.

    Each step stops at `pause_at`. `do` refuses to pass a pause, or to act for the `partner`, and
    `options` is then empty, so that a test cannot mistake either for the decision that it is about.
    """

    def __init__(self, game, pause_at=None, partner=None):
        self.events, self._pause_at, self._partner = [], pause_at, partner
        self._reach(game)

    def _reach(self, game):
        check_invariants(game)
        self.game = game
        self.events += game.events
        return self

    def do(self, *actions):
        for action in actions:
            assert not self.done, f"Nothing more is asked, so nobody can {action!r}."
            self._reach(ah.step(self.game, action, pause_at=self._pause_at))
        return self

    def idle(self):
        """Whoever must decide does as little as possible, and a paused game goes on."""
        action = next((it for it in _IDLE_ACTIONS if it in self.game.actions), "pass")
        return self._reach(ah.step(self.game, action, pause_at=self._pause_at))

    def until(self, phase, turn=1, *, own_decision=False, or_end=False):
        """Everyone idles until the first decision or pause in this phase or after it.

        With `own_decision`, until the investigator under test has a decision in this very phase.
        It is an error for the game to end first, except with `or_end`.
        """
        while (self.game.turn, _PHASES.index(self.game.phase)) < (turn, _PHASES.index(phase)):
            if or_end and self.game.outcome:
                break
            self.idle()
        if own_decision:
            while self.done or self.game.decision.investigator != self.investigator.id:
                self.idle()
            assert (self.game.turn, self.game.phase) == (turn, phase)
        return self

    def count_steps(self):
        """Walk between Rivertown and Easttown until the movement points run out, and count."""
        steps = 0
        while moves := {"move rivertown", "move easttown"} & set(self.options):
            self.do(min(moves))
            steps += 1
        return steps

    @property
    def done(self):
        """Whether the game has ended or is paused, or only the partner is asked."""
        asked = self.game.decision
        return not asked or asked.kind == "pause" or asked.investigator == self._partner

    @property
    def options(self):
        return [] if self.done else texts(self.game)

    @property
    def investigator(self):
        return investigator(self.game)

    @property
    def health(self):
        return self.investigator.sanity, self.investigator.stamina

    @property
    def cards(self):
        return held(self.game, self.investigator.id)

    @property
    def exhausted(self):
        return sorted(card.id for card in self.investigator.cards if card.exhausted)


def after(game, *actions):
    """The game after these actions. `game` is unchanged, so a test can branch from it."""
    return Run(game).do(*actions).game


def in_phase(game, *actions):
    """The game after these actions, like `after`, but paused if its phase comes to an end."""
    return Run(game, "phase_end").do(*actions).game
