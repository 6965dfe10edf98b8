"""Saves of format 1 open and play on.

The files in `format_1/` were written by the release with that format. Never change them.
"""

import json
from pathlib import Path

import pytest

import arkham as ah
from arkham import effects as fx
from tests.harness.readers import checks, held, monsters, texts
from tests.harness.run import Run
from tests.saves.kept import opened, sample_paths
from tests.saves.playing import play_to_the_end

FOLDER = Path(__file__).with_name("format_1")
WITH_MARKS = ah.BASE.adding(
    fx.Card("Чайник", deck="common", price=1, wield=fx.Wield(hands=1, bonus=2)),
    fx.MonsterKind("ガス", symbol="circle", awareness=0),
)


def version_of(path):
    return json.loads(path.read_text())["version"]


def load(name):
    return ah.load(FOLDER / f"{name}.json", WITH_MARKS if name == "marks" else ah.BASE)


@pytest.mark.slow
def test_each_released_sample_keeps_the_fliers_that_it_was_played_with():
    fliers = [opened(path).rules.fliers for path in sample_paths() if version_of(path) == 1]
    assert fliers == ["adjacent"] * 35


@pytest.mark.parametrize("path", sorted(FOLDER.iterdir()), ids=lambda path: path.stem)
def test_a_game_opens_is_saved_again_and_plays_to_its_end(path):
    game = load(path.stem)
    assert (version_of(path), game.rules) == (1, ah.Rules(fliers="adjacent"))
    assert ah.loads(ah.dumps(game), game.content) == game
    play_to_the_end(game)


def test_a_table_keeps_its_script_and_can_be_undone(tmp_path):
    table = ah.Table.load(FOLDER / "table.json")
    assert (table.game, table.game.decision.investigator) == (load("table"), "jenny_barnes")
    table.save(tmp_path / "again.json")
    for reopened in (table, ah.Table.load(tmp_path / "again.json")):
        assert "set speed 6" in reopened.script
        reopened.undo()
        assert reopened.game.decision == ah.Decision("joe_diamond", "movement")
        assert reopened.game.rules.fliers == "adjacent"


def test_a_visitor_to_another_world_goes_back_to_where_the_visit_began():
    run = Run(load("visit"))
    assert run.investigator.place == "the_dreamlands"
    assert run.do("evade cultist").investigator.place == "library"


def test_a_spell_that_was_in_hand_need_not_be_cast_again():
    run = Run(load("spell_in_hand")).do("attack wither")
    assert checks(run) == [("combat", 1 + 1 + 3, True)]


def test_an_attack_goes_on_from_the_first_of_its_two_spells_which_were_paid_for():
    # Dexter has failed to cast Shrivelling, and has a clue. Only sixes are left to roll.
    run = Run(load("casting")).do("spend clue")
    assert checks(run) == [("spell", 2, True), ("spell", 3, True), ("combat", 1 + 1 + 6 + 3, True)]
    assert run.investigator.sanity == 5 - 1


def test_setup_goes_on_and_pete_now_chooses_where_to_draw():
    run = Run(load("setup"))
    while run.game.decision.investigator == "dexter_drake":
        run.do(run.options[0])
    assert (run.game.phase, run.options) == ("setup", ["draw top", "draw bottom"])


def test_a_payment_that_now_has_one_answer_is_still_asked_for():
    # Joe owes 2 toughness. Format 1 also offered his Maniac, which a Cultist of 3 makes needless.
    game = load("one_answer")
    assert (game.decision.kind, texts(game)) == ("spend", ["spend cultist"])
    assert ah.Table(game).hint() == game.actions[0]


def test_a_payment_with_no_answer_left_waits_too():
    save = json.loads((FOLDER / "one_answer.json").read_text())
    for who in save["game"]["investigators"]:
        save["game"]["cup"] += who["monster_trophies"]
        who["monster_trophies"] = []
    game = ah.loads(json.dumps(save))
    assert (texts(game), game.turn) == (["choose nothing"], save["game"]["turn"])
    assert json.loads(ah.dumps(game))["game"]["agenda"] == save["game"]["agenda"]
    assert ah.loads(ah.dumps(game)) == game
    play_to_the_end(game)


def test_one_who_has_just_stood_up_takes_no_clues():
    game = Run(load("delayed")).do("evade cultist").game
    assert (game.investigator("joe").clues, game.clues["woods"]) == (0, 2)


def test_an_id_that_had_lost_its_marks_gets_them_back():
    text = json.dumps(json.loads((FOLDER / "marks.json").read_text()), ensure_ascii=False)
    assert ("чаиник" in text, "чайник" in text, "ガス" in text) == (True, False, False)
    game = load("marks")
    assert (held(game, "dexter"), monsters(game)) == (["чайник"], [("ガス", "uptown")])
    assert texts(game) == ["attack", "attack чайник", "flee"]


def test_homebrew_was_not_recorded_and_so_is_refused_as_an_unknown_id():
    with pytest.raises(ah.SaveError, match='"カス" is no monster'):
        ah.load(FOLDER / "marks.json")
