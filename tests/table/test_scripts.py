"""Scripts as people type them: their lines and their headers."""

import json

import pytest

import arkham as ah
from arkham.table.script_header import read_header

START = ah.new_game(["joe"], ancient_one="yig", seed=7)
END = ah.play(START, ["set speed 6", "set fight 2"])
FULL_HEADER = ah.Table(START).script
LINES = [
    "1. set speed 6\n2. set fight 2",
    " 9) set speed 6\n(10) set fight 2",
    "1.set speed 6\n2: set fight 2",
    "1\tset speed 6\n2\tset fight 2",
    "- set speed 6\n* set fight 2",
    "set speed 6; set fight 2",
    "1. set speed 6;; 2. set fight 2; # not this; pass",
]


@pytest.mark.parametrize("script", LINES)
def test_lines_may_be_numbered_or_hold_several_actions(script, tmp_path):
    assert ah.play(START, script) == ah.play(START, script.splitlines()) == END
    table, path = ah.Table(START), tmp_path / "game.json"
    table.do("set speed 6")
    table.do("set fight 2")
    table.save(path)
    path.write_text(json.dumps({**json.loads(path.read_text()), "script": script.splitlines()}))
    assert ah.Table.load(path).undo().game == ah.step(START, "set speed 6")


@pytest.mark.parametrize("line", ["2", "2.", "2 pass", "pass; dance"])
def test_a_number_is_never_an_action_or_a_count(line):
    with pytest.raises(ah.IllegalAction, match="Line 2"):
        ah.play(START, f"set speed 6; set fight 2\n{line}")


@pytest.mark.parametrize(
    ("comment", "meant"),
    [
        ("ancien one: yig", "ancient one: yig"),
        ("ancien one: yigg", "ancient one: yigg"),
        ("AncientOnes = Yig", "ancient one: Yig"),
        ("Grand Ancein : Yig", "ancient one: Yig"),
        ("opponent: Shub-Niggurath", "ancient one: Shub-Niggurath"),
        ("ancient one - yig", "ancient one: yig"),
        ("--ancient-one yig", "ancient one: yig"),
        ("Tuesday, ancient one: yig", "ancient one: yig"),
        ("Tuesday # ancient one: yig", "ancient one: yig"),
        ("rule: rulebook", "rules: rulebook"),
        ("rules rulebook", "rules: rulebook"),
        ("r\u00e8gle: beginner", "rules: beginner"),
        ("clues: extra_die", "rules: summary, clues=extra_die"),
        ("players: joe", "investigators: joe"),
        ("players: 2", "investigators: 2"),
        ("investigator: joe, jeny", "investigators: joe, jeny"),
        ("cast: Joe Diamond, Jenny Barnes", "investigators: Joe Diamond, Jenny Barnes"),
    ],
)
def test_a_comment_that_is_nearly_an_option_is_refused_by_name(comment, meant):
    with pytest.raises(ah.SetupError, match="Line 2") as caught:
        read_header(f"# seed: 7\n# {comment}\npass\n")
    assert f'"# {meant}"' in str(caught.value)


@pytest.mark.parametrize(
    "rest", ["# rules: rulebook", "# rule: rulebook", "pass\n# ancient one: hastur", "# seed: -7"]
)
def test_a_second_value_for_an_option_is_refused(rest):
    with pytest.raises(ah.SetupError, match=r"Line [56]"):
        read_header(FULL_HEADER + rest)


@pytest.mark.parametrize(
    "comment",
    [
        "Joe against Yig",
        "Note: Yig is next",
        "Rule: never fight alone",
        "author: Joe",
        "Joe: goes first",
        "speed: 6",
        "Turn 1: 2",
        "date: 2026-12-25",
        "see: rulebook",
        "the rules are hard",
        "https://example.org/?seed=3",
        "",
    ],
)
def test_a_plain_comment_stays_a_comment(comment):
    assert read_header(f"# {comment}\n# seed: 7\npass # {comment}\n") == {"seed": "7"}


@pytest.mark.parametrize(
    "comment", ["players: Alice, Bob", "Investigator 1: Jenny", "Ancient One: Yig"]
)
def test_a_comment_may_name_what_the_header_has_settled(comment):
    assert read_header(f"{FULL_HEADER}# {comment}\n") == read_header(FULL_HEADER)


def test_the_spaces_of_an_option_do_not_matter():
    assert read_header("# AncientOne = Yig\npass\n") == {"ancient_one": "Yig"}
