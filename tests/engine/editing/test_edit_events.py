"""Every edit leaves events, and text that reads back as itself."""

import json
import random

import pytest
from attrs import evolve

import arkham as ah
from arkham import effects as fx
from arkham.events import Edited
from tests.engine.editing.random_edits import random_change

JOE = "joe_diamond"


def town(content=ah.BASE):
    scenario = ah.Scenario("yig", content=content).investigator("joe", at="woods", cards=["knife"])
    scenario = scenario.investigator("jenny", at="graveyard").gate("abyss", at="graveyard")
    return scenario.monster("ghoul", at="uptown").seal("black_cave").start("movement")


GAME = town()
EDITS = {
    "joe stamina 2": Edited("stamina", JOE, None, 6, 2),
    "joe at library": Edited("place", JOE, None, "woods", "library"),
    "joe cards rifle": Edited("cards", JOE, None, ("knife",), ("rifle",)),
    "give joe axe": Edited("cards", JOE, None, ("knife",), ("axe", "knife")),
    "take joe knife": Edited("cards", JOE, None, ("knife",), ()),
    "joe exhausted knife": Edited("exhausted", JOE, None, (), ("knife",)),
    "joe gate_trophies yuggoth": Edited("gate_trophies", JOE, None, (), ("yuggoth",)),
    "joe loses_turn yes": Edited("loses_turn", JOE, None, False, True),
    "jenny explored yes": Edited("explored", "jenny_barnes", None, False, True),
    "monster zombie at uptown": Edited("monsters", None, "uptown", ("ghoul",), ("ghoul", "zombie")),
    "remove ghoul": Edited("monsters", None, "uptown", ("ghoul",), ()),
    "gate rlyeh at witch_house": Edited("gate", None, "witch_house", None, "rlyeh"),
    "remove gate": Edited("gate", None, "graveyard", "abyss", None),
    "seal woods": Edited("sealed", None, "woods", False, True),
    "remove seal": Edited("sealed", None, "black_cave", True, False),
    "clues 2 at library": Edited("clues", None, "library", 0, 2),
    "in_play blue_flu": Edited("in_play", None, None, (), ("blue_flu",)),
    "doom 5": Edited("doom", None, None, 0, 5),
    "terror 2": Edited("terror", None, None, 0, 2),
    "turn 4": Edited("turn", None, None, 1, 4),
    "first_player jenny": Edited("first_player", None, None, JOE, "jenny_barnes"),
    "chance manual": Edited("chance", None, None, "seeded", "manual"),
    "stack cup dhole": Edited("stack", new="cup"),
    "stack spell wither": Edited("stack", new="spell"),
    "stack uptown 3": Edited("stack", new="uptown"),
    "dice 6 6": Edited("dice"),
    "doom 0": Edited("nothing"),
}


@pytest.mark.parametrize("text", EDITS)
def test_each_kind_of_change_is_an_event_with_its_values(text):
    table = ah.Table(GAME)
    update = table.edit(text)
    assert [it for it in update.events if isinstance(it, Edited)] == [EDITS[text]]
    assert EDITS[text] in table.log
    assert json.loads(json.dumps(update.events.records()))[0]["what"] == EDITS[text].what
    assert str(update).count("Edited") == 1
    assert ah.view(table.game, language="fr").story[0].startswith("Modifié")


def test_a_swapped_card_is_in_the_story():
    story = ah.view(ah.edit(GAME).investigator("joe", cards=["rifle"]).done()).story
    assert story == ("Edited: Joe Diamond's cards, adding Rifle, removing Knife.",)


def test_a_view_does_not_show_what_was_stacked():
    one = ah.edit(GAME).stack(cup=["dhole"], mythos=["blue flu"]).dice(6).done()
    other = ah.edit(GAME).stack(cup=["ghoul", "zombie"], mythos=["the festival"]).dice(1, 2).done()
    assert ah.view(one).to_dict() == ah.view(other).to_dict()
    assert one.events == other.events


@pytest.mark.parametrize("chance", ["seeded", "manual"])
def test_any_edit_of_any_position_begins_its_story(chance):
    rng, told = random.Random(1), 0
    for game in ah.trace(ah.new_game(3, seed=2, chance=chance), ah.bots.Random(2))[:-1:2]:
        try:
            changed = random_change(ah.edit(game), game, rng).done()
        except ah.ArkhamError:
            continue
        assert isinstance(changed.events[0], Edited)
        for language in ("en", "fr"):
            assert "_" not in ah.view(changed, language=language).story[0]
        told += 1
    assert told > 20


def test_a_list_stands_alone_where_a_card_has_the_id_of_an_option():
    game = town(ah.BASE.adding(fx.Card("Exhausted", deck="common")))
    edit = ah.edit(game).investigator("joe", money=2, cards=["axe", "exhausted"], exhausted=["axe"])
    assert str(edit) == f"{JOE} cards axe exhausted, {JOE} exhausted axe, {JOE} money 2"


def test_an_investigator_with_the_id_of_a_verb_is_announced():
    content = ah.BASE.adding(evolve(ah.BASE.investigators["joe"], name="Seal", id="seal"))
    game = ah.Scenario(content=content).investigator("seal", at="uptown").start("movement")
    edit = ah.edit(game).investigator("seal", at="woods")
    assert ah.play(game, f"edit {edit}") == edit.done()
