"""`Table`: playing, walking, taking back, and saving."""

import json

import pytest
from attrs import evolve

import arkham as ah
from arkham.table.script_header import read_header
from arkham.table.setup_text import read_options


def new_table(**options):
    game = ah.new_game(["joe", "jenny"], ancient_one="yig", seed=7, **options)
    return ah.Table(game, ah.bots.Random())


def walker(at="rivertown", speed=4):
    return ah.Scenario().investigator("joe", at=at, speed=speed).investigator("jenny", speed=2)


def walking(scenario):
    return ah.Table(scenario.start(phase="movement"))


def actions(table):
    return [line for line in table.script.splitlines() if line and not line.startswith("#")]


@pytest.mark.parametrize("answer", [2, "2", " 2 ", "SET SPEED 3", ah.Action("set", ("speed", "3"))])
def test_do_takes_a_menu_number_from_one_or_a_text(answer):
    table = new_table()
    expected = ah.step(table.game, table.game.actions[1])
    assert table.do(answer).game == table.game == expected


@pytest.mark.parametrize(
    ("call", "argument", "cause"),
    [
        ("do", 0, "from 1 to 10"),
        ("do", -1, "from 1 to 10"),
        ("do", 11, "from 1 to 10"),
        ("do", True, "neither an action"),
        ("do", None, "neither an action"),
        ("do", "dance", "Legal now: pass"),
        ("go", "wods", "Nearest: woods"),
        ("go", "woods", "another question"),
        ("auto", 0, "from 1"),
        ("auto", "2", "from 1"),
    ],
)
def test_a_failed_call_changes_nothing(call, argument, cause):
    table = new_table()
    after = table.do("pass").game
    table.undo()
    before = table.game, table.script, table.log
    with pytest.raises(ah.ArkhamError, match=cause):
        getattr(table, call)(argument)
    assert (table.game, table.script, table.log) == before
    assert table.redo().game == after


def test_an_interrupted_auto_changes_nothing():
    def bot(game):
        if game.turn == 2:
            raise KeyboardInterrupt
        return game.actions[0]

    table = ah.Table(new_table().game, bot)
    with pytest.raises(KeyboardInterrupt):
        table.auto(5)
    assert (table.game, actions(table)) == (new_table().game, [])


@pytest.mark.parametrize(("game", "bot"), [(4, None), (new_table().game, ah.bots.Random)])
def test_a_table_needs_a_game_and_a_bot(game, bot):
    with pytest.raises(ah.SetupError):
        ah.Table(game, bot)


def test_undo_and_redo_go_a_call_at_a_time():
    table = new_table()
    seen = [table.game, table.do(2).game, table.auto(2).game]
    log = table.log
    assert [table.undo().game, table.undo().game] == seen[1::-1]
    with pytest.raises(ah.IllegalAction, match="nothing to undo"):
        table.undo()
    assert [table.redo().game, table.redo().game] == seen[1:]
    assert table.log == log
    table.undo()
    table.do("pass")
    with pytest.raises(ah.IllegalAction, match="nothing to redo"):
        table.redo()


def test_hint_asks_the_heuristic_bot_and_plays_nothing():
    game = new_table().game
    table = ah.Table(game)
    assert table.hint() == ah.bots.Heuristic()(game)
    assert table.game is game


def test_auto_plays_whole_turns_and_stops_at_the_end():
    table = new_table()
    assert [table.auto().game.turn, table.auto(2).game.turn] == [1, 3]
    assert table.auto(1000).game == ah.playout(new_table().game, ah.bots.Random())
    assert ah.play(new_table().game, table.script) == table.game
    assert str(table.game.outcome) in str(table.log)
    for call in (table.hint, table.auto, lambda: table.do(1), lambda: table.go("woods")):
        with pytest.raises(ah.IllegalAction, match="over"):
            call()


def test_auto_counts_a_round_of_the_final_battle_as_a_turn():
    table = ah.Table(ah.Scenario("ithaqua").investigator("joe", clues=3).start("final_battle"))
    assert table.auto().game.round == 2


@pytest.mark.parametrize("short", ["fight", " FIGHT "])
def test_do_takes_a_verb_alone_if_one_action_has_it(short):
    table = walking(walker().monster("cultist", at="rivertown"))
    table.do("pass")
    with pytest.raises(ah.IllegalAction):
        table.do("cultist")  # to fight or to evade
    table.do(short)
    assert actions(table) == ["pass", "fight cultist"]


def test_do_takes_a_name_alone_but_guesses_at_nothing():
    table = walking(walker())
    for vague in ("move", "g", ""):
        with pytest.raises(ah.IllegalAction):
            table.do(vague)
    table.do("Graveyard")
    assert actions(table) == ["move graveyard"]


def test_go_in_the_upkeep_says_how_to_get_to_the_movement():
    with pytest.raises(ah.IllegalAction, match='"pass" ends this one'):
        ah.Table(walker().start("upkeep")).go("woods")


def test_go_walks_the_shortest_way():
    table = walking(walker())
    update = table.go("Witch House")
    assert actions(table) == ["move french_hill", "move witch_house"]
    assert "stops short" not in str(update)
    assert "Already" in str(table.go("witch house"))
    assert table.undo().game.investigator("joe").place == "rivertown"


def test_go_stops_when_the_movement_points_run_out():
    table = walking(walker(speed=3))
    assert "It is 4 steps to the Woods. With 3 movement points, Joe Diamond gets no farther" in str(
        table.go("woods")
    )
    assert table.game.investigator("joe").place == "uptown"
    assert table.game.decision == ah.Decision("jenny_barnes", "movement")


def test_go_stops_at_a_monster():
    table = walking(walker().monster("cultist", at="french_hill"))
    table.go("witch house")
    assert table.game.investigator("joe").place == "french_hill"
    assert table.game.decision.kind == "monster"


@pytest.mark.parametrize(
    ("blocked", "free"),
    [("french_hill", "merchant_district"), ("merchant_district", "french_hill")],
)
def test_of_two_ways_as_short_go_takes_the_one_without_monsters(blocked, free):
    table = walking(walker().monster("cultist", at=blocked))
    table.go("miskatonic_university")
    assert actions(table) == [f"move {free}", "move miskatonic_university"]


def test_go_walks_around_a_closed_street():
    closing = next(
        card.id for card in ah.BASE.mythos.values() if "merchant_district" in card.closes
    )
    table = walking(walker("downtown", speed=6).in_play(closing))
    table.go("miskatonic_university")
    assert actions(table)[:3] == ["move easttown", "move rivertown", "move french_hill"]


@pytest.mark.parametrize(("goal", "cause"), [("general store", "closed"), ("abyss", "no open way")])
def test_go_refuses_what_cannot_be_reached(goal, cause):
    with pytest.raises(ah.IllegalAction, match=cause):
        walking(walker().tracks(terror=3)).go(goal)


def test_a_call_prints_what_happened_and_the_next_question():
    table = walking(walker())
    update = table.go("graveyard")
    assert str(update) == f"{update.events}\n\n{table.game.actions}"
    assert "Graveyard" in update._repr_html_()
    assert str(table) == str(table.game)
    assert table._repr_html_() == table.game._repr_html_()
    assert "\n" not in repr(table) + repr(update)


def test_any_slice_of_the_log_is_a_story():
    table = new_table()
    first, second = table.auto(2).events, table.auto().events
    log = table.log
    for start in range(len(log)):
        part = log[start : start + 4]
        assert (type(part), part) == (ah.types.Story, tuple(log)[start : start + 4])
        assert "Story of" not in str(part)
    assert str(log[:]) == str(log[:3] + log[3:]) == str(log)
    assert type(first + second) is ah.types.Story
    assert log[-1] == second[-1]


def test_square_brackets_look_things_up():
    table = new_table()
    assert table["pass"] == table.game.actions[0]
    assert table["Joe"] == table.game.investigator("joe")
    assert table["rifle"] == ah.BASE.cards["rifle"]
    with pytest.raises(ah.UnknownName, match="rifle"):
        table["rifel"]


@pytest.mark.parametrize(
    "rules", [ah.Rules(), ah.Rules.beginner(), ah.Rules(clues="extra_die", mythos_abilities=False)]
)
def test_the_header_of_a_script_sets_its_game_up_again(rules):
    table = ah.Table(ah.new_game(3, rules=rules, seed=-(2**70)), ah.bots.Random())
    table.auto(2)
    assert "\n# Turn 1\n" in table.script
    start = ah.new_game(**read_options(read_header(table.script)))
    assert ah.play(start, table.script) == table.game


def test_only_a_new_game_of_the_base_box_has_a_header():
    homebrew = ah.BASE.replacing(evolve(ah.BASE.cards["rifle"], price=1))
    for table in (walking(walker()), ah.Table(new_table().do(2).game), new_table(content=homebrew)):
        assert read_header(table.script) == {}


@pytest.mark.parametrize("make", [new_table, lambda: walking(walker())])
def test_a_save_keeps_the_position_the_script_and_the_history(make, tmp_path):
    table = make()
    first = table.do(2).game
    table.do(1)
    table.save(tmp_path / "game.json")
    loaded = ah.Table.load(tmp_path / "game.json")
    assert (loaded.game, loaded.script) == (table.game, table.script)
    assert loaded.undo().game == first
    assert ah.load(tmp_path / "game.json") == table.game


@pytest.mark.parametrize(
    "damage",
    [
        lambda save: save["script"].append("dance"),
        lambda save: save["script"].append("pass"),
        lambda save: save.update(start=None),
    ],
    ids=["illegal line", "other position", "no start"],
)
def test_the_position_opens_and_the_script_is_kept_when_it_no_longer_replays(damage, tmp_path):
    table, path = new_table(), tmp_path / "game.json"
    table.auto(2)
    table.save(path)
    save = json.loads(path.read_text())
    damage(save)
    path.write_text(json.dumps(save))
    loaded = ah.Table.load(path)
    assert loaded.game == table.game
    if save["start"]:
        assert loaded.history[: len(table.history)] == table.history
    else:
        with pytest.raises(ah.IllegalAction, match="no longer replays"):
            loaded.undo()
    loaded.do("pass")
    loaded.save(path)
    again = ah.Table.load(path)
    assert again.game == ah.step(table.game, "pass")
    assert again.script.startswith("\n".join(save["script"]).rstrip())
    assert again.script.endswith("\npass\n")


def test_a_table_opens_the_save_of_a_bare_game(tmp_path):
    game = new_table().auto(2).game
    ah.save(game, tmp_path / "game.json")
    table = ah.Table.load(tmp_path / "game.json")
    assert (table.game, actions(table)) == (game, [])
