"""A line for a question that had one answer, and so was not asked, is passed over once."""

import pytest

import arkham as ah
from arkham import events as ev
from arkham.cli import main
from tests.harness.readers import of_kind


def beside_a_cultist(sneak, *dice, chance="seeded"):
    """A cultist cannot hurt Michael, so at Sneak 1, with no dice to flee, he can only attack."""
    scenario = ah.Scenario(chance=chance).investigator(
        "michael", at="rivertown", fight=4, sneak=sneak
    )
    return scenario.monster("cultist", "rivertown").dice(*dice).start("movement")


FORCED = beside_a_cultist(1, 5)
WON = ah.step(ah.step(FORCED, "pass"), "fight cultist")


@pytest.mark.parametrize("sneak", [1, 4])
@pytest.mark.parametrize(
    "script",
    [
        "pass; fight cultist; attack",
        "pass\nfight cultist\nMichael: Attack the cultist",
        "passer; combattre cultiste; attaquer",
        ["pass", "fight cultist", ah.Action("attack")],
    ],
)
def test_a_script_works_whether_or_not_the_attack_is_a_choice(sneak, script):
    game = beside_a_cultist(sneak, 5)
    assert ("attack" in ah.play(game, "pass; fight cultist").actions) == (sneak == 4)
    table = ah.Table(game)
    table.do(*[script] if isinstance(script, str) else script)
    assert table.game == ah.play(game, script) == ah.play(game, table.script)
    assert table.game.investigator("michael").monster_trophies == ("cultist",)


def test_each_skipped_question_serves_one_line():
    with pytest.raises(ah.IllegalAction, match=r'Line 2: .* cannot "attack"'):
        ah.play(FORCED, "pass; fight cultist; attack\nattack")
    with pytest.raises(ah.IllegalAction):
        ah.play(ah.play(WON, "attack"), "attack")
    two_rounds = beside_a_cultist(1, 1, 1, 1, 1, 1, 5)
    game = ah.play(two_rounds, "pass; fight cultist; attack; attack")
    assert [it.passed for it in of_kind(game.events, ev.Checked)] == [False, True]


@pytest.mark.parametrize("line", ["flee", "attack rifle", "jenny: attack", "set speed 5; attack"])
def test_only_the_very_action_that_was_just_taken_is_passed_over(line):
    with pytest.raises(ah.IllegalAction):
        ah.play(WON, line)


def test_step_stays_strict():
    assert not ah.is_legal(WON, "attack")
    with pytest.raises(ah.IllegalAction):
        ah.step(WON, "attack")


def test_a_line_that_is_legal_is_played():
    assert ah.play(WON, "pass") == ah.step(WON, "pass") != WON


def test_a_table_says_so_once_and_keeps_no_move():
    table = ah.Table(FORCED)
    table.do("pass; fight cultist")
    assert table.do("attack").note == '"attack" was the only choice, and is already done.'
    assert len(table.history) == 3
    with pytest.raises(ah.IllegalAction):
        table.do("attack")


def test_the_question_may_be_skipped_before_a_roll_that_the_players_give():
    script = "pass; fight cultist; attack; roll 1 success"
    game = ah.play(beside_a_cultist(1, chance="manual"), script)
    assert game.investigator("michael").monster_trophies == ("cultist",)


def test_a_pause_applies_from_a_last_line_that_is_passed_over():
    scenario = ah.Scenario().investigator("michael", at="rivertown", sneak=1, fight=4)
    game = scenario.monster("ghoul", "rivertown").dice(*[5] * 9).start("movement")
    game = ah.play(game, "pass; fight ghoul; attack", pause_at=ev.Checked)
    assert [it.kind for it in of_kind(game.events, ev.Checked)] == ["horror", "combat"]
    assert game.decision.kind == "pause"


def test_a_script_file_may_hold_such_a_line(tmp_path, capsys):
    header = "# seed: 1\n# investigators: michael\n# ancient one: yig\n"
    lines = "edit michael at rivertown sneak 1 cards none clues 0, monster cultist at rivertown"
    script = f"{header}pass\npass\n{lines}, dice 5\npass\nfight cultist\nattack\n"
    (path := tmp_path / "game.txt").write_text(script, encoding="utf-8")
    assert main(["replay", str(path)]) == 0
    assert "trophy" in capsys.readouterr().out


@pytest.mark.parametrize("clues", [0, 1])
def test_a_pass_after_a_failed_check_works_with_or_without_a_clue_to_decline(clues):
    scenario = ah.Scenario().investigator("joe", at="rivertown", sneak=4, clues=clues)
    game = scenario.monster("cultist", "rivertown").dice(1, 5).start("movement")
    game = ah.play(game, "pass; evade cultist; pass; attack")
    assert game.investigator("joe").monster_trophies == ("cultist",)
