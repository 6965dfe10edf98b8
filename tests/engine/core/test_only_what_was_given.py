"""A result that is given without its faces is told, recorded and saved without them."""

import re
from fractions import Fraction as F

import pytest
from attrs import evolve

import arkham as ah
from arkham import effects as fx
from arkham import events
from tests.support import of_kind, texts

FACES = re.compile(r"\[[1-6 ]+\]")


def before(action, *dice, **sheet):
    scenario = ah.Scenario(chance="manual").investigator("jenny", at="woods", sneak=3, **sheet)
    scenario = scenario.investigator("dexter").monster("zombie", at="woods").dice(*dice)
    return ah.play(scenario.start("movement"), ["pass", action])


def with_shotgun():
    """Jenny has a clue, and rolls 2 dice against toughness 3: fight 1, 4 for the gun, and -3."""
    content = ah.BASE.replacing(evolve(ah.BASE.monsters["dhole"], abilities=()))
    scenario = ah.Scenario(chance="manual", content=content).monster("dhole", at="woods")
    scenario = scenario.investigator("jenny", at="woods", fight=1, cards=["shotgun"], clues=1)
    return ah.play(scenario.start("movement"), "fight dhole; roll 1 success; attack shotgun")


def after(effect):
    charm = fx.Card("Charm", deck="unique", abilities=[fx.Trigger("upkeep_begins", effect)])
    scenario = ah.Scenario(chance="manual", content=ah.BASE.adding(charm))
    return scenario.investigator("jenny", cards=["charm"]).start("upkeep")


TABLE = fx.Roll({(1, 1): fx.Gain(clues=1), (2, 4): fx.Gain(money=1), (5, 6): fx.Gain(clues=1)})
ROLLS = {
    "check": lambda: before("evade zombie"),
    "check with a clue": lambda: before("evade zombie", clues=2),
    "blessed": lambda: before("evade zombie", cards=["blessing"]),
    "reroll": lambda: ah.play(before("evade zombie", clues=2), "roll 0 successes; spend clue"),
    "shotgun": with_shotgun,
    "sum": lambda: after(fx.Gain(money=fx.Dice(2))),
    "table": lambda: after(fx.Roll({(1, 3): fx.Gain(clues=1), (4, 6): fx.Gain(money=1)})),
    "one die": lambda: after(fx.RollSuccess(ok=fx.Gain(clues=1))),
}


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("roll", ROLLS)
def test_no_line_of_a_menu_invents_a_face(roll, language):
    game = ROLLS[roll]()
    assert sum(action.probability for action in game.actions) == 1
    for number, action in enumerate(game.actions, 1):
        table = ah.Table(game)
        told = table.do(number).events
        seen = ah.view(table.game, language=language)
        assert not FACES.search(" ".join([*seen.story, *seen.facts]))
        assert seen.dice == ()
        assert {row["dice"] for row in told.records() if "dice" in row} == {""}
        assert table.script.endswith(f"{action}\n")
        loaded = ah.loads(ah.dumps(table.game), game.content)
        assert ah.step(game, str(action)) == table.game == loaded
        assert ah.view(loaded).dice == ()
        assert table.undo().note == f'Took back "{action}".'


def test_the_story_tells_the_count_that_was_given():
    game = ah.step(before("evade zombie"), "roll 2 successes")
    assert "4 dice (2 successes). Passed" in " ".join(ah.view(game).story)
    (rolled,) = of_kind(game.events, events.CheckRolled)
    assert (rolled.dice, rolled.unnamed, rolled.successes) == ((), 4, 2)


def test_faces_and_counts_mix_in_one_check():
    game = ah.step(before("evade zombie", 2, clues=3), "roll 0 successes")
    assert ah.view(game).dice == (2,)  # the loaded die
    game = ah.play(game, "spend clue; roll 0 successes")
    assert ah.view(game).dice == ()
    game = ah.play(game, "spend clue; roll 3")
    assert ah.view(game).dice == (3,)
    assert ah.view(game).facts[0].startswith("[3] and 3 dice")
    (checked,) = of_kind(ah.play(game, "spend clue; roll 6").events, events.Checked)
    assert (checked.dice, checked.unnamed, checked.successes) == ((6,), 3, 1)


def test_two_successes_of_a_shotgun_are_told_apart_by_the_failed_dice():
    game = with_shotgun()
    chances = {str(action): action.probability for action in game.actions}
    assert chances["roll 2 successes 0 failures"] == F(1, 36)  # two 5s
    assert chances["roll 2 successes 1 failure"] == 2 * F(1, 6) * F(4, 6)  # a 6 and a failure
    assert not ah.is_legal(game, "roll 2 successes")


def test_a_sum_and_a_row_are_told_as_they_were_given():
    assert "2 dice (7 in all)" in str(ah.step(ROLLS["sum"](), "roll 7 points").events)
    game = after(TABLE)
    assert texts(game) == ["roll 1", "roll 2 to 4", "roll 5 to 6"]
    assert "1 die (2 to 4)" in str(ah.step(game, "roll 2 to 4").events)
    assert "[3]" in str(ah.step(game, "roll 3").events)
