"""Short scenes for testing one card, sheet or marker at a time.

Unless a scene says otherwise, its hero is Amanda Sharpe, in the Rivertown street: sanity and
stamina 5; speed, fight and lore 1; sneak, will and luck 4.
"""

import arkham as ah
from tests.support import held, of_kind, texts, told

HITS, MISSES = "5" * 60, "1" * 60
SUMMARY, RULEBOOK = ah.Rules(), ah.Rules.rulebook()
# He lies in the hospital and has a choice in every phase, so the game halts after the hero's part.
ONLOOKER = "monterey_jack"
# Their gates are in the woods, which are sealed.
QUIET_MYTHOS = ("private_security_hired_in_uptown", "happy_days_are_here_again")
# Gate cards that call for a check at -1 in Another Dimension.
PLAIN_CHECKS = {"speed": 28, "sneak": 16, "fight": 1, "will": 38, "lore": 10, "luck": 13}


class Run:
    """A game under way, with all that has happened in it. The hero sits first."""

    def __init__(self, game, onlooker=None):
        self.game, self.events = told(game)
        self.onlooker = onlooker

    def _step(self, action):
        self.game, _ = told(self.game, action)
        self.events += self.game.events

    def do(self, *script):
        for action in script:
            assert not self.over, f"Nothing more is asked, so nobody can {action!r}."
            self._step(action)
        return self

    def idle(self):
        """Whoever must decide does as little as he can."""
        self._step("pass" if "pass" in self.game.actions else "use medical_care")
        return self

    def until(self, phase, turn=1):
        """Everyone idles until the hero has a decision in this phase."""
        game = self.game
        while (game.turn, game.phase, game.decision.investigator) != (turn, phase, self.hero.id):
            assert game.turn <= turn
            game = self.idle().game
        return self

    def walk(self):
        """How many steps he can still take, up and down the street."""
        steps = 0
        while ways := {"move rivertown", "move easttown"} & set(self.options):
            self.do(min(ways))
            steps += 1
        return steps

    @property
    def over(self):
        """Whether nothing more is asked of anyone but the onlooker."""
        return not self.game.decision or self.game.decision.investigator == self.onlooker

    @property
    def options(self):
        return [] if self.over else texts(self.game)

    @property
    def hero(self):
        return self.game.investigators[0]

    @property
    def health(self):
        return self.hero.sanity, self.hero.stamina

    @property
    def cards(self):
        return held(self.game, self.hero.id)

    @property
    def exhausted(self):
        return sorted(card.id for card in self.hero.cards if card.exhausted)

    @property
    def checks(self):
        """Each finished check, as (kind, number of dice, passed)."""
        done = of_kind(self.events, ah.events.Checked)
        return [(check.kind, len(check.dice), check.passed) for check in done]

    @property
    def fates(self):
        return [event.fate for event in of_kind(self.events, ah.events.Befell)]


def scene(*cards, who="amanda_sharpe", at="rivertown", against="azathoth", rules=SUMMARY, **state):
    return ah.Scenario(against, rules=rules).investigator(who, at=at, cards=cards, **state)


def _rolling(scenario, dice):
    return scenario.dice(*(int(face) for face in dice if face != " "))


def begin(scenario, phase="movement", dice=""):
    """Start a scene, with the onlooker and a quiet town. Spaces among the dice are for the eye."""
    watched = scenario.investigator(ONLOOKER, at="st_marys_hospital", stamina=2)
    quiet = watched.seal("woods").stack(mythos=QUIET_MYTHOS)
    return Run(_rolling(quiet, dice).start(phase), ONLOOKER)


def meet(monster, *cards, dice="", **state):
    """He ends his movement beside a monster, and must fight or evade it."""
    return begin(scene(*cards, **state).monster(monster, at="rivertown"), dice=dice).do("pass")


def fight(monster, *cards, dice="", **state):
    return meet(monster, *cards, dice=dice, **state).do(f"fight {monster}")


def evade(monster, *cards, dice="", **state):
    return meet(monster, *cards, dice=dice, **state).do(f"evade {monster}")


def roll(skill, *cards, dice="", **state):
    """He makes a plain check at -1. His slider shows 4 unless it is given."""
    scenario = scene(*cards, at="another_dimension", **{skill: 4, **state})
    return begin(scenario.stack(other_world=[PLAIN_CHECKS[skill]]), "encounter", dice).idle()


def at_gate(*cards, dice="", **state):
    """He has explored a gate whose modifier is 0, and may try to close it."""
    scenario = scene(*cards, at="graveyard", explored=True, **state)
    return begin(
        scenario.gate("another_dimension", at="graveyard").tracks(doom=3), "encounter", dice
    )


def battle(scenario, dice=""):
    """The final battle, with no onlooker."""
    return Run(_rolling(scenario, dice).start("final_battle"))


def assert_weapon(card, bonus, hands, magical):
    """It adds its bonus, takes its hands, and is useless against immunity to its kind."""
    run = fight("cultist", card, dice=HITS).do(f"attack {card}")
    assert run.checks == [("combat", 1 + 1 + bonus, True)]

    paired = " ".join(["attack", *sorted([card, "automatic_45"])])
    assert (paired in fight("cultist", card, "automatic_45").options) == (hands == 1)

    immune, exposed = ("high_priest", "ghost") if magical else ("ghost", "high_priest")
    assert f"attack {card}" not in fight(immune, card, dice=HITS).options
    assert f"attack {card}" in fight(exposed, card, dice=HITS).options


def read(tome, dice, **state):
    """Carolyn Fern uses it in her movement, with sanity 6, stamina 4, speed 3 and lore 4."""
    reader = scene(tome, who="carolyn_fern", speed=3, lore=4, **state)
    return begin(reader.stack(spell=["wither", "heal"], skill=["luck"]), dice=dice).do(
        f"use {tome}"
    )
