"""Reading typed actions and scripts, and saying why one is illegal."""

import pytest

import arkham as ah


@pytest.fixture
def walking():
    return ah.Scenario().investigator("joe", at="rivertown", cards=["map"]).start("movement")


def test_is_legal_reads_an_action_as_step_does():
    game = ah.Scenario().investigator("joe").start("upkeep")
    verdicts = [ah.is_legal(game, it) for it in ("Set Sneak 1", game.actions[0], "set sneak 9")]
    assert verdicts == [True, True, False]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("move woods", "4 steps from Rivertown"),
        ("move", "incomplete"),
        ("move g", "could be move graveyard or move general_store"),
        ("flee", "no round of combat is under way"),
        ("use knife", "does not hold Knife"),
        ("", "no answer"),
        ("pass pass", "takes nothing after it"),
        ("move " + "x " * 50_000, "is no place"),
        (0, "neither an action nor its text"),
        (None, "neither an action nor its text"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_an_illegal_action_says_why_and_what_is_legal(walking, action, reason):
    with pytest.raises(ah.IllegalAction, match=reason) as caught:
        ah.step(walking, action)
    assert str(caught.value).startswith("Joe Diamond cannot")
    assert str(caught.value).endswith("Legal now: " + ", ".join(map(str, walking.actions)))


def test_an_action_of_another_position_is_illegal(walking):
    elsewhere = ah.step(walking, "move graveyard")
    with pytest.raises(ah.IllegalAction):
        ah.step(walking, next(it for it in elsewhere.actions if it.verb == "move"))


def test_nothing_is_legal_after_the_end():
    over = ah.Scenario("azathoth").investigator("joe").start("final_battle")
    with pytest.raises(ah.IllegalAction, match="the game is over"):
        ah.step(over, "pass")


def test_a_slider_goes_by_either_skill_and_cards_in_any_order():
    game = ah.Scenario().investigator("joe").start("upkeep")
    assert ah.step(game, "set sneak 3") == ah.step(game, "set speed 4")
    armed = (
        ah.Scenario("yig").investigator("joe", cards=["knife", "bullwhip"]).start("final_battle")
    )
    armed = ah.step(armed, "pass")
    assert ah.step(armed, "attack Knife, Bullwhip") == ah.step(armed, "attack bullwhip knife")


def test_the_name_of_one_card_never_means_another():
    game = ah.Scenario("yig").investigator("joe", cards=["enchanted_knife"]).start("final_battle")
    game = ah.step(game, "pass")
    assert ah.step(game, "attack ench") == ah.step(game, "attack enchanted_knife")
    with pytest.raises(ah.IllegalAction):
        ah.step(game, "attack knife")


def test_an_ordinary_script_reads_like_a_clean_one(walking):
    script = "\ufeff# a walk\r\n\r\n  MOVE Easttown  # north\r\nmove velma's\r\n"
    assert ah.play(walking, script) == ah.play(walking, ["move easttown", "move velmas_diner"])


def test_an_illegal_line_of_a_script_gives_its_number(walking):
    with pytest.raises(ah.IllegalAction, match=r"(?s)^Line 3: .*Legal now: pass, move downtown"):
        ah.play(walking, "move easttown\n\nmove woods")
