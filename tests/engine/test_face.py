"""Other packages ask the engine about a position, and do not work its rules out themselves."""

import ast
from pathlib import Path

import pytest

import arkham as ah
from arkham.commands.causes import cause_of
from arkham.engine import queries
from arkham.text.refusals import CAUSES

SOURCE = Path(ah.__file__).parent


@pytest.mark.slow
def test_only_the_engine_and_the_saves_read_the_agenda():
    readers = [
        f"{path.relative_to(SOURCE)}:{node.lineno}"
        for path in SOURCE.rglob("*.py")
        if path.relative_to(SOURCE).parts[0] not in ("model", "engine", "saves")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in ("agenda", "pending")
    ]
    assert readers == []


def _kinds(argument):
    if isinstance(argument, ast.IfExp):
        return _kinds(argument.body) | _kinds(argument.orelse)
    return {argument.value}


def test_every_cause_has_a_sentence_and_every_sentence_a_cause():
    given = {
        kind
        for package in ("engine", "commands")
        for path in (SOURCE / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "Cause"
        for kind in _kinds(node.args[0])
    }
    assert given == {*CAUSES, "unknown_name"}


@pytest.mark.parametrize("seed", range(3))
def test_the_guards_allow_every_use_attack_and_setting_of_a_menu(seed):
    for game in ah.trace(ah.new_game(3, seed=seed), ah.bots.Random(seed))[:-1]:
        step, who, _, _ = queries.question(game)
        for action in game.actions:
            if action.verb == "attack":
                assert queries.why_not_wield(game, who, step, action.args) is None
            elif action.verb == "set":
                assert queries.why_not_set(who, step, action.args[0], int(action.args[1])) is None
            elif use := getattr(action.detail, "use", None):
                owner, source = game.investigators[action.detail.owner], action.detail.source
                about = queries.open_window(game)[1]
                assert queries.why_not_use(game, who, owner, source, use, about) is None


def test_a_card_for_another_kind_of_check_is_refused_for_its_condition():
    scenario = ah.Scenario().investigator("joe", at="woods", cards=["marksman"], clues=1, will=3)
    scenario = scenario.monster("ghoul", "woods").dice(*[1] * 6)
    game = ah.play(scenario.start("movement"), "pass; fight ghoul")
    assert game.decision.kind == "check"
    assert cause_of(game, "use", ("marksman",)).kind == "condition_unmet"
