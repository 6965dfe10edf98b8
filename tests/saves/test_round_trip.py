"""A saved game opens equal and plays on the same, wherever the text has been."""

import json
import os
import pickle
import subprocess
import sys
from itertools import islice

import attrs
import pytest

import arkham as ah
from arkham import effects as fx
from arkham.model.mappings import Counts
from tests.saves.homebrew import HOMEBREW, at_the_long_encounter
from tests.saves.kept import opened, sample_paths
from tests.saves.playing import edited, mid_fight
from tests.support import positions, varied_game

GAME = mid_fight()
TEXT = ah.dumps(GAME)


def derived(game):
    powers = [(who.abilities, who.max_sanity, who.max_stamina) for who in game.investigators]
    return game.decision, game.options, game.closed, game.town_abilities, powers


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 17, 42])
def test_a_game_saved_at_any_decision_opens_equal_and_plays_on_the_same(seed):
    bot = ah.bots.Random(seed)
    for game in positions(varied_game(seed), bot):
        twin = ah.loads(ah.dumps(game))
        assert (twin, hash(twin), derived(twin)) == (game, hash(game), derived(game))
        assert twin.events == ()
        if game.decision:
            later, twin_later = ah.step(game, bot(game)), ah.step(twin, str(bot(game)))
            assert (twin_later, twin_later.events) == (later, later.events)


ELSEWHERE = """
import pickle, sys
import arkham as ah
from tests.support import positions

for pickled, text, content, future in pickle.load(sys.stdin.buffer):
    loaded = ah.loads(text, content)
    assert loaded == pickled and hash(loaded) == hash(pickled)
    assert ah.dumps(loaded) == ah.dumps(pickled) == text
    for game in (loaded, pickled):
        for position, expected in zip(positions(game), future):
            assert position == expected and hash(position) == hash(expected)
    print("same")
"""


@pytest.mark.slow
@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_saved_or_pickled_game_is_the_same_in_another_process(hash_seed, pytestconfig):
    battle = ah.Scenario("yig").investigator("joe", clues=9).start(phase="final_battle")
    games = [GAME, battle, *map(opened, sample_paths())]
    parcel = [(it, ah.dumps(it), it.content, [*islice(positions(it), 25)]) for it in games]
    output = subprocess.check_output(
        [sys.executable, "-c", ELSEWHERE],
        input=pickle.dumps(parcel),
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        cwd=pytestconfig.rootpath,
    )
    assert output.split() == [b"same"] * len(games)


def test_equal_games_give_the_same_text():
    places = ["the_unnamable", "graveyard", "black_cave", "witch_house"]
    one, other = (
        attrs.evolve(GAME, seals=frozenset(order), clues=Counts((it, 1) for it in order))
        for order in (places, places[::-1])
    )
    assert ah.dumps(one) == ah.dumps(other)
    assert json.loads(ah.dumps(one))["game"]["seals"] == sorted(places)


def test_the_text_names_content_by_id_and_leaves_out_what_is_derived():
    document = json.loads(TEXT)
    game = document["game"]
    assert (document["format"], document["version"]) == ("arkham-save", 3)
    assert (game["seed"], game["ancient_one"]) == ("3", "yig")
    assert game["dice_stream"] == str(GAME.dice_stream)
    assert game["gates"] == [{"place": "woods", "world": "abyss"}]
    assert game["investigators"][0]["cards"] == [{"id": "revolver_38"}]
    assert game["agenda"][0] == {"step": {"type": "BeginPhase", "phase": "encounter"}}
    assert not {"closed", "decision", "options", "pending_events", "content"} & set(game)
    assert max(map(len, TEXT.splitlines())) <= 100


@pytest.mark.parametrize("seed", [-5, 2**53 + 1, 2**4096 - 1], ids=["negative", "odd", "longest"])
def test_any_seed_is_kept(seed):
    assert ah.loads(ah.dumps(ah.new_game(1, seed=seed))).seed == seed


EDITORS = {
    "bytes": str.encode,
    "bytearray": lambda text: bytearray(text.encode()),
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n\n"),
    "one line": lambda text: json.dumps(json.loads(text), separators=(",", ":")),
    "sorted keys": lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True),
    **{
        encoding: lambda text, encoding=encoding: text.replace("\n", "\r\n").encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
}


@pytest.mark.parametrize("editor", EDITORS)
def test_a_save_that_went_through_an_editor_reads_like_a_clean_one(editor, tmp_path):
    changed, path = EDITORS[editor](TEXT), tmp_path / "game.json"
    path.write_bytes(changed.encode() if isinstance(changed, str) else changed)
    assert ah.loads(changed) == ah.load(path) == GAME


def test_a_valid_hand_edit_loads():
    assert ah.loads(edited(GAME, {"investigators.0.money": 999})).investigator("joe").money == 999


def test_what_is_derived_follows_an_edit():
    assert "general_store" in ah.loads(edited(GAME, {"terror": 3})).closed


def test_a_check_with_no_clue_left_to_spend_waits_for_its_pass():
    game = ah.loads(edited(GAME, {"investigators.0.clues": 0}))
    assert (game.decision, [*map(str, game.actions)]) == (GAME.decision, ["pass"])
    assert (game.agenda, game.investigator("joe").stamina) == (GAME.agenda, 6)
    assert "1 pass" in str(game)
    assert ah.step(game, "pass").investigator("joe").stamina == 6 - 4  # a cultist of Yig


def test_a_maximum_of_zero_is_not_settled_by_loading():
    game = ah.loads(
        edited(GAME, {"investigators.1.lowered.max_sanity": 6, "investigators.1.sanity": 0})
    )
    assert game.agenda == GAME.agenda


def test_homebrew_opens_with_its_content_and_not_without():
    game = at_the_long_encounter()
    assert ah.loads(ah.dumps(game), content=HOMEBREW) == game
    with pytest.raises(ah.SaveError, match="brass_compass, rivertown card 99 added"):
        ah.loads(ah.dumps(game))


def test_what_could_not_be_opened_is_not_written():
    effect = fx.Gain(money=1)
    for _ in range(110):
        effect = fx.May(effect)
    with pytest.raises(ah.SaveError, match="nested deeper"):
        ah.dumps(attrs.evolve(GAME, agenda=(*GAME.agenda, (effect, 0, "", 0))))


def jenny_after_her_income(money):
    game = ah.Scenario().investigator("jenny", at="uptown").start("movement")
    return ah.step(ah.loads(edited(game, {"investigators.0.money": money})), "pass")


def test_a_game_edited_to_a_fortune_earns_more_and_still_saves():
    game = jenny_after_her_income(50_000)
    assert ah.loads(ah.dumps(game)).investigator("jenny").money == 50_001


def test_a_game_past_the_limit_is_not_written():
    with pytest.raises(ah.SaveError, match=r"Cannot save the game: investigators\[0\].money"):
        ah.dumps(jenny_after_her_income(1_000_000))
