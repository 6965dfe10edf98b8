"""`harvey: move woods` is Harvey's action, or nobody's."""

import pytest

import arkham as ah

TEAM = ah.Scenario().investigator("joe", at="uptown", cards=["rifle", "knife"])
GAME = TEAM.investigator("jenny", at="uptown").investigator("harvey").start("movement")


@pytest.mark.parametrize(
    "typed", ["joe: move woods", "Joe Diamond : move to the Woods", "2. diamond:move woods"]
)
def test_the_one_who_decides_may_be_named(typed):
    assert ah.step(GAME, typed) == ah.play(GAME, typed) == ah.step(GAME, "move woods")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("jenny: move woods", 'Jenny Barnes cannot "move woods": the decision is Joe Diamond\'s.'),
        ("j: move woods", '"j" could be more than one investigator'),
        ("kate: move woods", '"kate" is no investigator in play'),
        ("joe: move wods", "Did you mean: move woods?"),
    ],
)
def test_any_other_name_is_refused(typed, cause):
    assert not ah.is_legal(GAME, typed)
    for call in (ah.step, ah.play):
        with pytest.raises(ah.IllegalAction) as refused:
            call(GAME, typed)
        assert cause in str(refused.value)


def test_a_colon_after_a_verb_names_nobody():
    assert ah.step(GAME, "move: woods") == ah.step(GAME, "move woods")


def test_a_name_after_an_attack_is_no_weapon():
    town = ah.Scenario().investigator("joe", at="uptown", cards=["axe", "knife"], speed=3)
    game = town.investigator("jenny").monster("cultist", at="uptown").dice(*[6] * 20)
    game = ah.play(game.start("movement"), "pass; fight cultist")
    named = ah.play(game, "joe: attack axe; knife; jenny: pass")
    assert named == ah.play(game, ["attack axe knife", "pass"])
