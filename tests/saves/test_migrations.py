"""The mechanism, with two made-up versions in place of the real ones."""

import json

import pytest

import arkham as ah
from arkham.saves import migrations
from arkham.saves.positions import DIGEST, digest
from arkham.saves.table_saves import parse_table
from tests.saves.playing import mid_fight

GAME = mid_fight()


def fear_becomes_terror(game, content):
    game["terror"] = game.pop("fear")


def fight_becomes_combat(game, content):
    for task in game["agenda"]:
        if task["step"]["type"] == "Fight":
            task["step"]["type"] = "Combat"


@pytest.fixture(autouse=True)
def _three_versions(monkeypatch):
    monkeypatch.setattr(migrations, "MIGRATIONS", [fear_becomes_terror, fight_becomes_combat])


def older(version):
    text = ah.dumps(GAME).replace('"Combat"', '"Fight"')
    document = json.loads(text.replace('"terror"', '"fear"') if version == 1 else text)
    document["game"][DIGEST] = digest(document["game"]["agenda"])
    return document | {"version": version}


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_save_goes_through_each_later_migration(version):
    assert ah.loads(json.dumps(older(version))) == GAME


def test_a_new_save_has_the_latest_version():
    assert json.loads(ah.dumps(GAME))["version"] == 3
    assert ah.loads(ah.dumps(GAME)) == GAME


def test_the_start_of_a_table_is_migrated_too(tmp_path):
    (tmp_path / "old.json").write_text(json.dumps(older(1) | {"start": older(1)["game"]}))
    assert parse_table((tmp_path / "old.json").read_bytes(), "old.json").start == GAME


def test_a_migration_does_not_bless_a_damaged_agenda():
    document = older(1)
    del document["game"]["agenda"][-2]
    with pytest.raises(ah.SaveError, match="does not match agenda_digest"):
        ah.loads(json.dumps(document))


def test_damage_that_trips_a_migration_is_a_save_error():
    document = older(1)
    del document["game"]["fear"]
    with pytest.raises(ah.SaveError, match=r"not as version 1 wrote it .*fear"):
        ah.loads(json.dumps(document))
