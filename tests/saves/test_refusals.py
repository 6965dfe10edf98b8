"""A save that cannot be opened says where and why."""

import json
import re

import pytest

import arkham as ah
from arkham.files import MAX_SIZE
from tests.saves.playing import REMOVED, edited, mid_fight

GAME = mid_fight()
TEXT = ah.dumps(GAME)
JOE = "investigators.0."


def refused(text, *expected):
    with pytest.raises(ah.SaveError, match=".*".join(map(re.escape, expected))):
        ah.loads(text)


FOREIGN = {
    "empty": ("", "it is empty"),
    "blank": (b"\xef\xbb\xbf \r\n", "it is empty"),
    "cut off": (TEXT[:2000], "it seems cut off"),
    "cut in a character": (TEXT.encode("utf-16")[:2001], "it is cut off"),
    "stray comma": (TEXT.replace('"doom": 0', '"doom": 0,'), "it is not valid JSON"),
    "twice over": (TEXT + TEXT, "Extra data"),
    "a path": ("game.json", 'it is not JSON, and begins "game.json"'),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "it is not text"),
    "a list": ("[1]", "it is no Arkham save"),
    "other JSON": ('{"version": 1}', "it is no Arkham save"),
    "no game": ('{"format": "arkham-save", "version": 1}', "game: it is missing"),
    "no version": ('{"format": "arkham-save"}', "version: it is missing"),
    "newer": ('{"format": "arkham-save", "version": 4, "new": 0}', "version: 4 is newer"),
    "version 0": ('{"format": "arkham-save", "version": 0}', "there is no version 0"),
    "version true": ('{"format": "arkham-save", "version": true}', "version: expected a whole"),
    "too large": (" " * MAX_SIZE + TEXT, "larger than the limit of 4 MB"),
    "too deep to parse": ("[" * 500_000, "deeper than the limit of 100"),
    "too deep": (TEXT.replace('"seals": []', '"seals": ' + "[" * 101 + "]" * 101), "deeper"),
    "too many": (edited(GAME, {"cup": ["gug"] * 20_000}), "limit of 20,000 values"),
    "no text": (None, "Expected the text of a save"),
}


@pytest.mark.parametrize("case", FOREIGN)
def test_what_is_no_save(case):
    refused(*FOREIGN[case])


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("NaN", "NaN is no whole number"),
        ("-Infinity", "-Infinity is no whole number"),
        ("1e999", "1e999 is no whole number"),
        ("1.9", "1.9 is no whole number"),
        pytest.param("9" * 5000, "a number has at most 15 digits", id="huge"),
        ('0, "doom": 0', "it is given twice"),
        ('"7"', 'expected a whole number, not "7"'),
        ("true", "expected a whole number, not true"),
        ("null", "expected a whole number, not null"),
    ],
)
def test_a_number_is_never_coerced(written, cause):
    refused(TEXT.replace('"doom": 0', f'"doom": {written}'), f"game.doom: {cause}")


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        # Types and keys
        ("seed", 3, "seed: expected a whole number in quotes"),
        pytest.param("seed", "9" * 1500, "seed: it is too long", id="long seed"),
        ("dice_stream", str(2**64), 'dice_stream: "18446744073709551616" is not from 0'),
        ("cup", "cultist", 'cup: expected a list, not "cultist"'),
        ("rules", [], "rules: expected an object, not a list"),
        ("rules.clues", "both", 'rules.clues: expected "reroll" or "extra_die"'),
        ("phase", "movment", 'phase: "movment" is no phase. Nearest: movement'),
        ("decks.ally", REMOVED, "decks.ally: it is missing"),
        ("agenda_digest", REMOVED, "agenda_digest: it is missing"),
        ("homebrew", REMOVED, "homebrew: it is missing"),
        ("homebrew.added", "knife", "homebrew: expected a list"),
        ("homebrew.removed", [7], "homebrew: expected text"),
        ("content", None, '"content" is no field here'),
        (JOE + "delayed", "false", "investigators[0].delayed: expected true or false"),
        (JOE + "area", "1", "investigators[0].area: expected a whole number or null"),
        (JOE + "money", REMOVED, "investigators[0].money: it is missing"),
        (JOE + "mony", 4, 'investigators[0]: "mony" is no field here. Nearest: money'),
        # Ids
        ("ancient_one", "yug", 'ancient_one: "yug" is no Ancient One. Nearest: yig'),
        ("rumor", "blue_flew", 'rumor: "blue_flew" is no mythos card. Nearest: blue_flu'),
        ("cup.0", "goul", 'cup: "goul" is no monster. Nearest: ghoul'),
        ("decks.common.0", "rifel", 'decks.common: "rifel" is no card. Nearest: rifle'),
        ("gates.0.world", "woods", 'gates[0].world: "woods" is no gate marker'),
        ("clues.wood", 1, 'clues: "wood" is no location. Nearest: woods'),
        ("monsters.0.id", "\ud800", r'monsters[0].id: "\ud800" is no monster'),
        (JOE + "cards.0.id", "nife", 'cards[0].id: "nife" is no card. Nearest: knife'),
        (JOE + "monsters_faced", ["cult"], 'monsters_faced: "cult" is no monster'),
        (JOE + "place", "sky", 'place: "sky" is no place for an investigator'),
        ("face_up_location_cards", [{"neighborhood": "uptown", "number": 8}], "no card number 8"),
        # Impossible positions
        (JOE + "stamina", -1, "investigators[0].stamina: -1 is not from 0 to 6"),
        (JOE + "sanity", 5, "investigators[0].sanity: 5 is not from 0 to 4"),
        (JOE + "money", 1_000_001, "investigators[0].money: 1000001 is not from 0 to 1000000"),
        (JOE + "seat", 1, "investigators[0].seat: 1 is not its place in the list"),
        (JOE + "slider_stops", [0, 4, 0], "investigators[0].slider_stops: three sliders"),
        ("investigators.1.cards", [{"id": "knife"}], "cards: knife is there 3 times, and not 2"),
        (JOE + "boosts", [{"source": "", "dice": 10**9}], "boosts: 1000000000 is not from"),
        (JOE + "trades", [{"seat": 2, "what": "$"}], "trades: 2 is not from 0 to 1"),
        ("investigators", [], "investigators: 0 is not from 1 to 8"),
        ("first_player", 2, "first_player: 2 is not from 0 to 1"),
        ("battle_round", 1, "battle_round: 1 is not from 0 to 0"),
        ("seals", ["woods"], "gates: a gate shares its location"),
        ("seals", ["graveyard"] * 2, "seals: an id is listed twice"),
        ("rigged.dice", [7], "rigged.dice: 7 is not from 1 to 6"),
        ("phase", "mythos", 'phase: the agenda is not that of the phase "mythos"'),
        (
            "outcome",
            {"won": True, "reason": "sealed", "score": 1, "source": ""},
            "outcome: the game is over",
        ),
        ("agenda", [], "agenda: it is empty, but the game has no outcome"),
        ("investigators.1", REMOVED, "agenda[1]: there is no seat 1 among 1 investigators"),
        # The agenda
        ("agenda.-1.step.type", "Roled", 'type: "Roled" is no type that can stand here'),
        ("agenda.-1.step.type", "os.system", 'type: "os.system" is no type'),
        ("agenda.-1.step.test", {"type": "Won"}, 'test.type: "Won" is no type that can stand'),
        ("agenda.-1.step.type", REMOVED, "step.type: it is missing"),
        ("agenda.-1.step.test.fail.monster", "cultis", 'fail.monster: "cultis" is no monster'),
        ("agenda.-1.step", {"type": "Take", "card": "nife"}, '"nife" in Take.card is no card'),
        ("agenda.-1.source", "cultis", 'source: "cultis" is no component. Nearest: cultist'),
        ("agenda.-1.seat", -2, "there is no seat -2"),
        ("agenda.-1.step.dice", [6], "agenda: it does not match agenda_digest"),
        ("agenda.-2", REMOVED, "agenda: it does not match agenda_digest"),
    ],
)
def test_a_fault_is_named_with_its_field(path, value, message):
    refused(edited(GAME, {path: value}), "Cannot open the save: game", message)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"agenda.-1.step": {"type": "Seal", "place": "woods"}}, "woods is about to be sealed"),
        (
            {
                "agenda.-1.step": {"type": "MythosStep", "card": "heat_wave", "part": "ability"},
                "environment": "heat_wave",
                "mythos_deck": [name for name in GAME.mythos_deck if name != "heat_wave"],
            },
            "heat_wave is still being resolved",
        ),
        ({"agenda.-1.step": {"type": "Trading", "partner": 2}}, "there is no seat 2"),
        (
            {"agenda.-1.step": {"type": "Arrive", "place": "general_store"}}
            | {"terror": 3, JOE + "halted": False},
            "on the way to general_store, which is closed",
        ),
    ],
)
def test_an_agenda_must_fit_its_position(changes, message):
    refused(edited(GAME, changes, new_digest=True), "game.agenda[", message)


@pytest.mark.parametrize(
    ("pile", "card", "entry", "message"),
    [
        ("boxed", "blue_flu", "blue_flu", "blue_flu is no rumor"),
        ("headlines", "heat_wave", {"id": "heat_wave", "last_turn": 1}, "heat_wave is no headline"),
    ],
)
def test_a_mythos_card_lies_only_where_its_kind_can(pile, card, entry, message):
    rest = [name for name in GAME.mythos_deck if name != card]
    refused(edited(GAME, {"mythos_deck": rest, pile: [entry]}), f"game.{pile}: {message}")


@pytest.mark.parametrize(("field", "value"), [("won", True), ("score", 12)])
def test_an_outcome_must_agree_with_itself(field, value):
    lost = ah.Scenario("azathoth").investigator("joe").start(phase="final_battle")
    refused(edited(lost, {f"outcome.{field}": value}), f"game.outcome.{field}")


def test_an_unknown_part_of_the_document():
    refused(json.dumps(json.loads(TEXT) | {"scrip": []}), '"scrip" is no field', "script")


def test_wrong_arguments(tmp_path):
    with pytest.raises(ah.SaveError, match="Expected a Game"):
        ah.save(tmp_path / "game.json", GAME)
    with pytest.raises(ah.SaveError, match="content must be a Content"):
        ah.loads(TEXT, content="base")
