"""Sets up the position that a test starts from.

A scene has the investigator under test in the first seat, and pauses at the end of each phase.
`for_rules`, `for_cards` and `for_decks`, at the end of this file, say who that is. A test that is
about a second investigator too takes the setting's `with_partner`.
"""

import pytest
from attrs import Factory, evolve, frozen

import arkham as ah
from arkham.effects import AncientOne, Sheet
from arkham.events import EncounterDrawn
from tests.harness.run import Run

# More dice than any test rolls. A cursed investigator needs sixes, and the shotgun doubles them.
MISSES, HITS, SIXES = (1,) * 60, (5,) * 60, (6,) * 60

SUMMARY, RULEBOOK = ah.Rules(), ah.Rules.rulebook()
REROLL, EXTRA_DIE = ah.Rules(clues="reroll"), ah.Rules(clues="extra_die")
either_clue_rule = pytest.mark.parametrize("rules", [REROLL, EXTRA_DIE], ids=lambda it: it.clues)

DEXTER, AMANDA, BOB, TESTER = "dexter_drake", "amanda_sharpe", "bob_jenkins", "tester"
# What `asked` gives once a phase is over.
UPKEEP_OVER, MOVEMENT_OVER = ("upkeep", "pause"), ("movement", "pause")
ENCOUNTERS_OVER = ("encounter", "pause")
# What it gives in `for_rules.with_partner` once the first investigator's part of a phase is over.
AMANDAS_MOVE, AMANDAS_ENCOUNTER = (AMANDA, "movement"), (AMANDA, "encounter")

# These mythos cards do nothing in an empty town once Independence Square is sealed. Their clue
# is at the Unnamable, and they move no cultist.
QUIET_MYTHOS = (
    "campus_security_increased",
    "merchants_march_on_crime",
    "strange_tremors_cease",
    "goat_like_creature_spotted_in_woods",
    "big_storm_sweeps_arkham",
)
# In Another Dimension, these gate cards just give a clue, and these call for a check at -1.
_CLUE_CARDS = (18, 39, 44)
_CHECK_CARDS = {"speed": 28, "sneak": 16, "fight": 1, "will": 38, "lore": 10, "luck": 13}


@frozen
class Scene:
    """A `Scenario`, with all its methods, that its setting completes when it starts."""

    scenario: ah.Scenario
    setting: "Setting"

    def __getattr__(self, name):
        method = getattr(self.scenario, name)
        return lambda *args, **options: evolve(self, scenario=method(*args, **options))

    def dice(self, *faces):
        """The next dice, as numbers or as text such as "51 5", in which spaces are ignored."""
        digits = "".join(map(str, faces)).replace(" ", "")
        return evolve(self, scenario=self.scenario.dice(*map(int, digits)))

    def start(self, phase="upkeep"):
        return self.run(phase).game

    def run(self, phase, dice=()):
        setting = self.setting
        scenario = self.dice(*dice).scenario.seal(*setting.seals).stack(mythos=setting.mythos)
        if phase == "final_battle":
            return Run(scenario.start(phase))
        partner = setting.partner if setting.seats_partner else None
        if partner and setting.partner_sits_last:
            scenario = scenario.investigator(partner, **setting.partner_state)
        return Run(scenario.start(phase, pause_at=setting.pause_at), setting.pause_at, partner)


@frozen(kw_only=True)
class Setting:
    """Who is in a scene, and what keeps the town quiet, unless a test says otherwise."""

    who: str
    state: dict
    pause_at: object = "phase_end"
    partner: str | None = None
    partner_state: dict = Factory(dict)
    seats_partner: bool = False
    # Otherwise second, before anyone whom the test adds. The last seat is empty in a final battle.
    partner_sits_last: bool = False
    ancient_one: str = "azathoth"
    content: ah.Content = ah.BASE
    seals: tuple = ()
    mythos: tuple = ()  # drawn after those that the test stacks
    gate_at: str = "woods"

    def empty_town(self, against=None, rules=SUMMARY):
        """A scene to which the test adds the investigators."""
        scenario = ah.Scenario(against or self.ancient_one, rules=rules, content=self.content)
        return Scene(scenario, self)

    def scene(self, *cards, who=None, against=None, rules=SUMMARY, **state):
        """`state` takes what `Scenario.investigator` does. Cards may also come first, unnamed."""
        state = self.state | state | ({"cards": cards} if cards else {})
        scene = self.empty_town(against, rules).investigator(who or self.who, **state)
        if self.seats_partner and not self.partner_sits_last:
            return scene.investigator(self.partner, **self.partner_state)
        return scene

    @property
    def with_partner(self):
        """The same setting with its partner, who has a decision in every phase but the mythos."""
        return evolve(self, seats_partner=True, pause_at=None)

    def unpaused(self, *cards, **state):
        """A scene without the partner, which plays on from one phase into the next."""
        return evolve(self, seats_partner=False, pause_at=None).scene(*cards, **state)

    def in_other_world(self, *cards, **state):
        """A scene in Another Dimension, whose next encounters each give a clue."""
        scene = self.scene(*cards, at="another_dimension", **state)
        return scene.gate("another_dimension", at=self.gate_at).stack(other_world=_CLUE_CARDS)

    def at_gate(self, *cards, world="another_dimension", **state):
        """A scene at an explored gate, whose modifier is 0 unless a world is named."""
        scene = self.scene(*cards, at=self.gate_at, explored=True, **state)
        return scene.gate(world, at=self.gate_at)

    def may_close_gate(self, *cards, dice=(), **state):
        """A run in which the investigator may try to close that gate, with doom at 3."""
        return self.at_gate(*cards, **state).tracks(doom=3).run("encounter", dice)

    def beside(self, *monsters, at="rivertown", **state):
        """A scene with these monsters in the investigator's place."""
        scene = self.scene(at=at, **state)
        for monster in monsters:
            scene = scene.monster(monster, at=at)
        return scene

    def meet(self, monster, *cards, dice=(), **state):
        """A run in which the investigator has stopped beside a monster, to fight or evade it."""
        scene = self.scene(*cards, **state).monster(monster, at="rivertown")
        return scene.run("movement", dice).do("pass")

    def fight(self, monster, *cards, **options):
        return self.meet(monster, *cards, **options).do(f"fight {monster}")

    def evade(self, monster, *cards, **options):
        return self.meet(monster, *cards, **options).do(f"evade {monster}")

    def skill_check(self, skill, *cards, dice=(), **state):
        """A run in which the investigator has rolled a check at -1. The skill is 4 unless given."""
        scene = self.scene(*cards, at="another_dimension", **{skill: 4, **state})
        return scene.stack(other_world=[_CHECK_CARDS[skill]]).run("encounter", dice)


# Dexter Drake's ability touches no rule. He has 5 sanity, 5 stamina and 2 focus, and speed 2,
# sneak 4, fight 1, will 3, lore 2 and luck 3.
for_rules = Setting(
    who=DEXTER,
    state={"at": "rivertown"},
    partner=AMANDA,
    partner_state={"at": "arkham_asylum", "sanity": 1},
    seals=("independence_square",),
    mythos=QUIET_MYTHOS,
)

# Amanda Sharpe draws items and spells as anyone does. She has 5 sanity and 5 stamina; speed,
# fight and lore 1; and sneak, will and luck 4.
for_cards = Setting(
    who=AMANDA,
    state={"at": "rivertown"},
    partner="monterey_jack",
    partner_state={"at": "st_marys_hospital", "stamina": 2},
    partner_sits_last=True,
    seals=("woods",),
    mythos=("private_security_hired_in_uptown", "happy_days_are_here_again"),
    gate_at="graveyard",
)

TESTER_SKILL = 6
TESTER_CARDS = ("knife", "motorcycle", "old_journal", "heal", "wither", "stealth")
TESTER_CONTENT = ah.BASE.adding(
    AncientOne("Sleeper", doom_track=14),
    Sheet(
        "Tester",
        home="velmas_diner",
        sanity=20,
        stamina=20,
        focus=1,
        **dict.fromkeys(("speed", "fight", "lore"), (TESTER_SKILL, 7, 8, 9)),
        **dict.fromkeys(("sneak", "will", "luck"), (TESTER_SKILL, 5, 4, 3)),
    ),
)
TOP_CARDS = {
    "common": ("map_of_arkham", "dark_cloak", "rifle"),  # $2, $2, and the first weapon at $6
    "unique": ("alien_statue", "gate_box", "necronomicon"),  # $5, $4, and the first tome
    "spell": ("find_gate", "voice_of_ra", "bind_monster"),
    "skill": ("marksman", "bravery"),
}


def is_partners_encounter(event):
    """The moment at which a scene `for_decks` pauses: the Tester's encounter is then over."""
    return isinstance(event, EncounterDrawn) and event.investigator == AMANDA


class _DeckSetting(Setting):
    def scene(self, *cards, at, partner=None, **state):
        """With `TOP_CARDS` stacked. An other world has its gate, and the partner is in one too."""
        in_other_world = self.content.places[at].kind == "world"
        other = {"at": "another_dimension" if in_other_world else "newspaper", **(partner or {})}
        scene = Setting.scene(evolve(self, partner_state=other), *cards, at=at, **state)
        scene = scene.stack(**TOP_CARDS)
        return scene.gate(at, at=self.gate_at) if in_other_world else scene


# For location, gate and mythos cards. Neither the Tester nor the Ancient One has an ability, and
# the Tester has room for any gain and enough for any loss. The partner is always there, since
# each of these tests also asserts what the card does, or does not do, to somebody else.
for_decks = _DeckSetting(
    who=TESTER,
    state={"sanity": 10, "stamina": 10, "money": 11, "clues": 5, "cards": TESTER_CARDS},
    partner=AMANDA,
    ancient_one="sleeper",
    content=TESTER_CONTENT,
    gate_at="graveyard",
    seats_partner=True,
    pause_at=is_partners_encounter,
)


def in_a_street(at="easttown", partner=None, **state):
    """A scene `for_decks` for a mythos card. In a street, nobody has an encounter before it."""
    return for_decks.scene(at=at, partner={"at": "southside", **(partner or {})}, **state)


def during(card, at, **state):
    """A scene `for_decks` with this mythos card in play."""
    return for_decks.scene(at=at, **state).in_play(card)
