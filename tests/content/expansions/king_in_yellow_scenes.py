"""The settings of the harness with The King in Yellow added, and what its tests share."""

from attrs import evolve, fields

import arkham as ah
from arkham import events as ev
from arkham.content.king_in_yellow import PACK
from arkham.effects import Pack
from tests.harness import scenes
from tests.harness.readers import of_kind
from tests.harness.run import Run
from tests.harness.scenes import SUMMARY, TESTER, TESTER_CONTENT, Scene, Setting

HERALD = "the_king_in_yellow_herald"
BOX = ah.box("king in yellow")
TESTER_PIECES = (TESTER_CONTENT.ancient_ones["sleeper"], TESTER_CONTENT.investigators[TESTER])
TESTER_PACK = Pack("Tester", TESTER_PIECES)
CONTENT = ah.box("king in yellow", TESTER_PACK)

for_cards = evolve(scenes.for_cards, content=CONTENT)
for_decks = evolve(scenes.for_decks, content=CONTENT)
# The Tester alone in a street, with nothing in hand. The next mythos cards do nothing.
alone = Setting(
    who=TESTER,
    state={"at": "rivertown", "sanity": 10, "stamina": 10},
    ancient_one="sleeper",
    content=CONTENT,
    seals=("independence_square",),
    mythos=scenes.QUIET_MYTHOS,
    gate_at="graveyard",
)


class _HeraldSetting(Setting):
    def empty_town(self, against=None, rules=SUMMARY):
        scenario = ah.Scenario(
            against or self.ancient_one, rules=rules, content=self.content, herald=HERALD
        )
        return Scene(scenario, self)


class _HeraldDeckSetting(_HeraldSetting, type(for_decks)):
    pass


def _as_kind(kind, setting):
    return kind(**{field.name: getattr(setting, field.name) for field in fields(Setting)})


with_herald = _as_kind(_HeraldSetting, alone)
for_decks_with_herald = _as_kind(_HeraldDeckSetting, for_decks)


def drawing(card, scene, dice=()):
    """A run of a mythos phase that draws this card. A seal keeps its gate from opening."""
    gate = CONTENT.mythos[card].gate
    if gate not in (None, *scene.setting.seals):
        scene = scene.seal(gate)
    return scene.stack(mythos=[card]).run("mythos", dice)


def playing_on(scene, phase, dice=()):
    """A run that pauses nowhere, so that it can go on into later turns."""
    return Run(evolve(scene, setting=evolve(scene.setting, pause_at=None)).run(phase, dice).game)


def dice_rolled(played):
    """Each check, as its kind and the number of its dice."""
    return [(it.kind, len(it.dice)) for it in of_kind(played.events, ev.Checked)]


def laid(game):
    """The cards that are in play for the whole town, each with its place if it has one."""
    return [(card.id, card.place) for card in game.town_cards]


def pieces_of_the_box(kind):
    return [piece for piece in PACK.pieces if isinstance(piece, kind)]


def untested(ids, module):
    """The ids that no test of a module has in its name, or as one of its parameters.

    `module` is that module's `globals()`.
    """
    names = {name: test for name, test in module.items() if name.startswith("test_")}
    marks = [mark for test in names.values() for mark in getattr(test, "pytestmark", ())]
    rows = [row for mark in marks if mark.name == "parametrize" for row in mark.args[1]]
    firsts = [row[0] if isinstance(row, tuple) else row for row in rows]
    return [id for id in ids if id not in firsts and not any(f"_{id}_" in f"{it}_" for it in names)]
