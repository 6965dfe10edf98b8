"""`arkham play`, on a real terminal and with typed lines."""

import signal
from pathlib import Path

import pexpect
import pytest

import arkham as ah

NEW_GAME = ("play", "--investigators", "joe,jenny", "--ancient-one", "yig", "--seed", "7")
START = ah.new_game(["joe", "jenny"], ancient_one="yig", seed=7)
PROMPT = r"\n(\x1b\[\?\d+h)*> "


@pytest.mark.slow
def test_a_whole_game_on_a_terminal(terminal):
    child = terminal(*NEW_GAME)
    child.expect(PROMPT)
    for line, reply in [
        ("set spe\t5", "to Speed 5 / Sneak 2"),
        ("undo", 'Took back "set speed 5"'),
        ("redo", "to Speed 5 / Sneak 2"),
        ("udno", 'Did you mean "undo"'),
        ("help", "go PLACE"),
        ("edit jen\tstam\t2", "Edited: Jenny Barnes's stamina, from 4 to 2"),
        ("review", "Win chance"),
        ("hint", "The bot would choose"),
        ("hint", "\nJoe Diamond "),
        ("advise", "win chance"),
        ("look culti\t", "toughness 1"),
        ("look woods", "There now: 1 clue"),
        ("sheet jenny", "Dilettante"),
        ("map", "@Joe Diamond"),
        ("1", "Jenny Barnes"),
        ("1", "Turn 1, upkeep"),
        ("pass", "Jenny Barnes"),
        ("PASS", "movement points"),
        ("go hibb", "Hibb's Roadhouse"),
    ]:
        child.sendline(line)
        child.expect(PROMPT)
        assert reply in child.before, line
    child.sendline("auto 999")
    child.expect(pexpect.EOF)
    assert child.wait() == 0
    assert str(ah.load("arkham-7.json").outcome) in " ".join(child.before.split())
    assert "arkham replay arkham-7.json" in child.before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("leave", "ending"),
    [
        (lambda child: child.sendintr(), (None, signal.SIGINT)),
        (lambda child: child.sendeof(), (0, None)),
        (lambda child: child.kill(signal.SIGTERM), (None, signal.SIGTERM)),
    ],
    ids=["ctrl-c", "ctrl-d", "terminated"],
)
def test_leaving_saves_and_says_how_to_resume(terminal, leave, ending):
    Path("arkham-7.json").write_text("my notes")
    child = terminal(*NEW_GAME)
    child.expect(PROMPT)
    child.sendline("set speed 5")
    child.expect(PROMPT)
    leave(child)
    child.expect(pexpect.EOF)
    assert (child.wait(), child.signalstatus) == ending
    assert child.before.strip().endswith("To resume: arkham play arkham-7-2.json")
    assert ah.load("arkham-7-2.json") == ah.step(START, "set speed 5")
    assert Path("arkham-7.json").read_text() == "my notes"


@pytest.mark.slow
def test_closing_the_terminal_saves(terminal):
    child = terminal(*NEW_GAME)
    child.expect(PROMPT)
    child.sendline("2")
    child.expect(PROMPT)
    child.ptyproc.fileobj.close()
    child.wait()
    assert ah.load("arkham-7.json") == ah.step(START, START.actions[1])


@pytest.mark.parametrize("resume", [["game.json"], ["--save", "game.json"]])
def test_a_game_is_kept_after_every_move_and_resumes_with_its_history(arkham, resume):
    def check():
        assert ah.load("game.json") == ah.play(START, ["pass", "pass"])
        return "quit"

    assert arkham(*NEW_GAME, "--save", "game.json", typed=["1", "pass", check])[0] == 0
    assert arkham("play", *resume, typed=["undo"])[0] == 0
    assert ah.load("game.json") == ah.step(START, "pass")
    assert [path.name for path in Path().iterdir()] == ["game.json"]


def test_no_way_of_saving_writes_over_another_file(arkham):
    Path("notes.txt").write_text("mine")
    ah.save(START, "other.json")
    other = Path("other.json").read_text()
    for name in ("notes.txt", "other.json"):
        assert arkham(*NEW_GAME, "--save", name)[0] == 1
        assert f"{name} already exists" in arkham(*NEW_GAME, typed=["1", f"save {name}"])[1]
    assert arkham("play", "--save", "notes.txt")[0] == 1
    assert (Path("notes.txt").read_text(), Path("other.json").read_text()) == ("mine", other)


def test_a_save_that_changed_meanwhile_is_left_alone(arkham):
    def meddle():
        Path("game.json").write_text("someone else's")
        return "pass"

    _, out, _ = arkham(*NEW_GAME, "--save", "game.json", typed=[meddle])
    assert "arkham play arkham-7.json" in out
    assert Path("game.json").read_text() == "someone else's"
    assert ah.load("arkham-7.json") == ah.step(START, "pass")


def test_if_nothing_can_be_written_the_script_is_printed(arkham, monkeypatch):
    def full(path, text, keep_earlier):
        raise ah.SaveError("No space left on device.")

    monkeypatch.setattr("arkham.table.autosave.write_text", full)
    code, _, errors = arkham(*NEW_GAME, typed=["set speed 5"])
    assert code == 1
    assert ah.play(START, errors[errors.index("# investigators") :]) == ah.step(
        START, "set speed 5"
    )


def test_mistakes_change_nothing(arkham):
    typed = ["0", "99", "[/x]", "go", "go ?", "look zzz", "auto x", "auto 0", "undo", "redo 2"]
    typed += ["sheet bob", "save no/where.json", "save \0", "\u00b2", "auto \u00b2", "x" * 9999, ""]
    code, out, errors = arkham(*NEW_GAME, typed=typed)
    assert (code, errors) == (0, "")
    assert 'cannot "[/x]"' in out
    assert ah.load("arkham-7.json") == START


def test_undo_and_redo_take_a_count_and_tell_every_step(arkham):
    _, out, _ = arkham(*NEW_GAME, typed=["set speed 5", "set lore 2", "undo 9", "redo 2"])
    assert 'Took back "set lore 2". Took back "set speed 5".' in out
    assert "to Speed 5 / Sneak 2" in out.partition("redo 2")[2]
    assert ah.load("arkham-7.json") == ah.play(START, ["set speed 5", "set lore 2"])


def test_a_lone_verb_or_name_will_do_and_go_remembers_its_goal(arkham):
    scenario = ah.Scenario().investigator("joe", at="rivertown", speed=6).dice(6, 6, 6, 6)
    start = scenario.monster("zombie", at="french_hill").start(phase="movement")
    ah.save(start, "game.json")
    arkham("play", "game.json", typed=["go to south church", "evade", "go", "southside"])
    assert ah.Table.load("game.json").script.splitlines()[-5:] == [
        "move french_hill",
        "move southside",
        "evade zombie",
        "move south_church",
        "move southside",
    ]


def test_moves_share_a_line_up_to_the_first_mistake(arkham):
    _, out, _ = arkham(*NEW_GAME, typed=["speed 5; lore 2;; dance; pass"])
    assert ah.load("arkham-7.json") == ah.play(START, ["set speed 5", "set lore 2"])
    told, _, refused = out.partition("; pass\n")[2].partition('cannot "dance"')
    assert "sets sliders to Speed 5 / Sneak 2 and Lore 2 / Luck 1." in told
    assert (told.count("may set each slider"), "Legal now" in refused) == (1, True)


def test_a_script_can_be_pasted_and_its_header_is_said_to_be_ignored(arkham):
    _, out, _ = arkham(*NEW_GAME, typed=["# seed: 8", "# ours", "1. set speed 6; 2) set fight 2"])
    assert ah.load("arkham-7.json") == ah.play(START, ["set speed 6", "set fight 2"])
    assert out.count("Ignored") == 1


def test_nothing_is_played_after_quit(arkham):
    arkham(*NEW_GAME, typed=["speed 5; quit; pass"])
    assert ah.load("arkham-7.json") == ah.step(START, "set speed 5")


def test_the_awakening_shows_what_the_ancient_one_does(arkham):
    town = ah.Scenario("yig").investigator("joe", at="rivertown").tracks(doom=9)
    ah.save(town.stack(mythos=["icy_conditions"]).start("movement"), "game.json")
    _, out, _ = arkham("play", "game.json", typed=["pass"])
    assert "Its attack" in out.partition("pass\n")[2].partition("Yig awakens")[0]


def test_sentences_are_understood_and_a_typo_gets_one_suggestion(arkham):
    start = ah.Scenario().investigator("joe", at="rivertown", speed=6).start("movement")
    ah.save(start, "game.json")
    typed = ["mvoe easttown", "1. move to French Hill; go to the witch house"]
    _, out, _ = arkham("play", "game.json", typed=typed)
    assert ah.load("game.json") == ah.play(start, ["move french_hill", "move witch_house"])
    assert out.count("Did you mean") == 1


def test_an_edit_is_saved_and_shown_in_the_replay(arkham):
    typed = ["help edit", "edit joe stamina 9", "edit joe stamina 2, doom 5; pass", "quit"]
    _, shown, _ = arkham(*NEW_GAME, typed=typed)
    assert "edit give joe rifle" in shown
    assert "stamina must be from 1 to 6" in shown
    saved = ah.load("arkham-7.json")
    assert (saved.investigator("joe").stamina, saved.doom) == (2, 5)
    code, told, _ = arkham("replay", "arkham-7.json")
    assert (code, "Edited: Joe Diamond's stamina, from 6 to 2." in told) == (0, True)


def test_a_new_turn_ends_with_its_story_and_its_question(arkham):
    _, out, _ = arkham(*NEW_GAME, typed=["pass all"])
    game = ah.play(START, "pass; pass")
    status, _, rest = out.partition("pass all\n")[2].partition(f"{game.events}\n\n")
    assert "Turn 1, upkeep | Yig" in status
    assert rest.startswith(f"{game.actions}\n")


def test_typing_ahead_stops_at_another_investigators_decision(arkham):
    _, out, _ = arkham(*NEW_GAME, typed=["pass all; pass all; jenny: go woods; pass"])
    assert ah.load("arkham-7.json") == ah.play(START, ["pass"] * 4)
    assert "the decision is Joe Diamond's" in out
    assert "Not played: pass" in out


@pytest.mark.slow
def test_tab_completes_after_a_semicolon_and_a_name(terminal):
    child = terminal(*NEW_GAME)
    child.expect(PROMPT)
    child.sendline("pass al\t; pass all;joe:stop grave\t")
    child.expect("Joe Diamond gains 1 clue at the Graveyard")
