"""Every public function, method and bot refuses a wrong argument with an `ArkhamError`."""

import inspect
from functools import partial
from itertools import product

import pytest

import arkham as ah
from tests.test_public_api import recorded

SCENARIO = ah.Scenario("yig").investigator("joe", at="rivertown")
GAME = SCENARIO.gate("yuggoth", at="woods").tracks(doom=9).start("movement")
LATE = ah.Scenario("azathoth").investigator("joe").tracks(doom=13).start()
WRONG = (ah.Table(GAME), None, 1.5, -1, [object()], b"\xff")
PATH = "game.json"
EDIT = ah.edit(GAME)
# Each with right values for the arguments that it needs.
CALLS = {
    "Content": (ah.Content, {"pieces": ah.BASE.pieces}),
    "Content.adding": (ah.BASE.adding, {}),
    "Content.replacing": (ah.BASE.replacing, {}),
    "Content.without": (ah.BASE.without, {}),
    "Game.investigator": (GAME.investigator, {"name": "joe"}),
    "Game.unseen": (GAME.unseen, {"pile": "cup"}),
    "Report.to_csv": (ah.simulate(1, start=LATE).to_csv, {"path": "games.csv"}),
    "Rules": (ah.Rules, {}),
    "Scenario": (ah.Scenario, {}),
    "Scenario.clues": (SCENARIO.clues, {"count": 1, "at": "woods"}),
    "Scenario.dice": (SCENARIO.dice, {}),
    "Scenario.first_player": (SCENARIO.first_player, {"name": "joe"}),
    "Scenario.gate": (SCENARIO.gate, {"world": "yuggoth", "at": "woods"}),
    "Scenario.in_play": (SCENARIO.in_play, {"mythos": "blackest night"}),
    "Scenario.investigator": (SCENARIO.investigator, {"name": "jenny"}),
    "Scenario.monster": (SCENARIO.monster, {"name": "ghoul", "at": "woods"}),
    "Scenario.seal": (SCENARIO.seal, {}),
    "Scenario.stack": (SCENARIO.stack, {}),
    "Scenario.start": (SCENARIO.start, {}),
    "Scenario.starting_possessions": (SCENARIO.starting_possessions, {}),
    "Scenario.tracks": (SCENARIO.tracks, {}),
    "Scenario.turn": (SCENARIO.turn, {"number": 2}),
    "Table": (ah.Table, {"game": GAME}),
    "Table.auto": (lambda turns=1: ah.Table(GAME).auto(turns), {}),
    "Table.do": (lambda action, *more: ah.Table(GAME).do(action, *more), {"action": "pass"}),
    "Table.edit": (lambda changes: ah.Table(GAME).edit(changes), {"changes": "doom 3"}),
    "Table.go": (lambda place, stop=False: ah.Table(GAME).go(place, stop), {"place": "graveyard"}),
    "Table.load": (ah.Table.load, {"path": PATH}),
    "Table.look": (ah.Table(GAME).look, {}),
    "Table.open": (ah.Table.open, {"path": PATH}),
    "Table.redo": (lambda n=1: halfway().redo(n), {}),
    "Table.undo": (lambda n=1: halfway().undo(n), {}),
    "Table.save": (ah.Table(GAME).save, {"path": PATH}),
    "Table[]": (ah.Table(GAME).__getitem__, {"name": "joe"}),
    "Content.cards[]": (ah.BASE.cards.__getitem__, {"name": "knife"}),
    "Table.advise": (ah.Table(GAME).advise, {"futures": 2}),
    "advise": (ah.advise, {"game": GAME, "futures": 2}),
    "bots.Heuristic()": (ah.bots.Heuristic(), {"game": GAME}),
    "bots.Random": (ah.bots.Random, {}),
    "bots.Random()": (ah.bots.Random(), {"game": GAME}),
    "describe": (ah.describe, {"thing": "knife"}),
    "dumps": (ah.dumps, {"game": GAME}),
    "edit": (ah.edit, {"game": GAME}),
    "gym.ArkhamEnv": (ah.gym.ArkhamEnv, {}),
    "is_legal": (ah.is_legal, {"game": GAME, "action": "pass"}),
    "load": (ah.load, {"path": PATH}),
    "loads": (ah.loads, {"text": ah.dumps(GAME)}),
    "new_game": (ah.new_game, {}),
    "box": (ah.box, {}),
    "compare": (
        partial(ah.compare, investigators=1, bot=ah.bots.Random()),
        {"games": 1, "variants": {"one": {}, "other": {}}},
    ),
    "set_language": (ah.set_language, {"language": None}),
    "odds.check": (ah.odds.check, {"dice": 3}),
    "odds.closing": (ah.odds.closing, {"game": GAME, "gate": "woods"}),
    "odds.encounter": (ah.odds.encounter, {"game": GAME, "place": "woods"}),
    "odds.meeting": (ah.odds.meeting, {"game": GAME, "monster": "ghoul"}),
    "odds.next_gate": (ah.odds.next_gate, {"game": GAME}),
    "odds.outcomes": (ah.odds.outcomes, {"game": GAME, "action": "move graveyard"}),
    "odds.of_action": (ah.odds.of_action, {"game": GAME, "action": "pass"}),
    "odds.pool": (ah.odds.pool, {"game": GAME, "check": "combat"}),
    "play": (ah.play, {"game": GAME, "script": ""}),
    "playout": (ah.playout, {"game": LATE, "bot": ah.bots.Random()}),
    "reshuffle": (ah.reshuffle, {"game": GAME, "seed": 1}),
    "save": (ah.save, {"game": GAME, "path": PATH}),
    "simulate": (ah.simulate, {"games": 1, "investigators": 1, "bot": ah.bots.Random()}),
    "step": (ah.step, {"game": GAME, "action": "pass"}),
    "testing.actions": (ah.testing.actions, {"game": GAME}),
    "testing.check_invariants": (ah.testing.check_invariants, {"game": GAME}),
    "testing.games": (ah.testing.games, {}),
    "testing.scenarios": (ah.testing.scenarios, {}),
    "trace": (ah.trace, {"game": LATE, "bot": ah.bots.Random()}),
    "types.Edit.chance": (EDIT.chance, {"mode": "manual"}),
    "types.Edit.clues": (EDIT.clues, {"count": 1, "at": "graveyard"}),
    "types.Edit.dice": (EDIT.dice, {}),
    "types.Edit.first_player": (EDIT.first_player, {"name": "joe"}),
    "types.Edit.gate": (EDIT.gate, {"world": "abyss", "at": "graveyard"}),
    "types.Edit.give": (lambda *cards, name="joe": EDIT.give(name, "axe", *cards), {}),
    "types.Edit.in_play": (EDIT.in_play, {"mythos": "blackest night"}),
    "types.Edit.investigator": (EDIT.investigator, {"name": "joe"}),
    "types.Edit.monster": (EDIT.monster, {"name": "ghoul", "at": "woods"}),
    "types.Edit.remove": (EDIT.remove, {"name": "gate"}),
    "types.Edit.seal": (EDIT.seal, {}),
    "types.Edit.stack": (EDIT.stack, {}),
    "types.Edit.take": (lambda *cards, name="joe": EDIT.take(name, "axe", *cards), {}),
    "types.Edit.tracks": (EDIT.tracks, {}),
    "types.Edit.turn": (EDIT.turn, {"number": 2}),
    "view": (ah.view, {"game": GAME}),
    "win_chance": (ah.win_chance, {"game": GAME}),
}
KEYWORDS = {"skills": "speed", "piles": "mythos"}  # one for each ** parameter


def halfway():
    """A table with something to undo, and something to redo."""
    table = ah.Table(GAME)
    table.do("move easttown")
    table.do("move rivertown")
    table.undo()
    return table


def is_right(name, parameter, value):
    if value is None:
        is_option = name == "Scenario.investigator" and parameter.kind is parameter.KEYWORD_ONLY
        return is_option or parameter.default is None or parameter.name in ("finished", "language")
    return value == -1 and (
        parameter.name in ("seed", "extra_monsters", "extra_gates")
        or (name == "odds.check" and parameter.name == "dice")
    )


def call(function, right, parameter, value):
    if parameter.kind is parameter.VAR_POSITIONAL:
        return function(value)
    result = function(**right | {KEYWORDS.get(parameter.name, parameter.name): value})
    if parameter.name not in ("sanity", "stamina"):
        return result
    # Their limits depend on the cards, and so are checked last.
    finish = getattr(result, "start", None) or getattr(result, "done", None)
    return finish() if finish else result


def test_the_sweep_has_every_public_function_and_method_with_an_argument():
    lines = [line.removeprefix("arkham.") for line in recorded() if "(" in line]
    names = {line.partition("(")[0] for line in lines if "self)" not in line}
    records = {"Decision", "Gate", "Outcome"}  # which only hold what they are given
    others = ("effects.", "events.", "testing.GameMachine.")  # hypothesis calls the machine
    assert {name for name in names - records if not name.startswith(others)} <= set(CALLS)


@pytest.mark.parametrize("name", CALLS)
def test_each_argument_wrong_in_turn(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ah.Table(GAME).save(PATH)
    function, right = CALLS[name]
    function(**right)
    for parameter, value in product(inspect.signature(function).parameters.values(), WRONG):
        if (name, parameter.name) == ("is_legal", "action"):
            assert call(function, right, parameter, value) is False  # as `step` would refuse it
        elif not is_right(name, parameter, value):
            wants_game = parameter.name in ("game", "start") and isinstance(value, ah.Table)
            with pytest.raises(ah.ArkhamError, match="pass table.game" if wants_game else None):
                call(function, right, parameter, value)


@pytest.mark.parametrize("name", [it for it in ah.effects.__all__ if it != "NOTHING"])
def test_a_wrong_field_of_homebrew_raises_no_raw_error(name):
    """Most fields are checked later, when the piece is added to a `Content`."""
    kind = getattr(ah.effects, name)
    parameters = inspect.signature(kind).parameters.values()
    needed = {it.name: () for it in parameters if it.default is it.empty}
    raised = set()
    for parameter, value in product(parameters, WRONG):
        try:
            call(kind, needed, parameter, value)
        except Exception as error:
            raised.add(type(error))
    assert all(issubclass(error, ah.ArkhamError) for error in raised)
