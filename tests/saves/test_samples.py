"""The kept saves open for good. `python -m tests.saves.make_samples` adds the missing ones."""

import json

import pytest

import arkham as ah
from arkham.engine.core.dispatch import RULES
from arkham.model.state.tasks import Surge
from arkham.saves import schema
from arkham.saves.migrations import _TASKS_OF_VERSION_2 as RENAMED
from arkham.saves.migrations import current_version
from tests.saves.kept import FOLDER, features, missing_features, opened, sample_paths
from tests.saves.playing import play_to_the_end

each_sample = pytest.mark.parametrize("path", sample_paths(), ids=lambda path: path.stem)
# The ids of `marks` have changed since, and so has the way to write these keys.
OF_FORMAT_1 = [it for it in sorted(FOLDER.with_name("format_1").iterdir()) if it.stem != "marks"]
NOT_COMPARED = {"agenda_digest", "from_top", "stalled"}


def test_every_kind_and_each_of_its_fields_has_a_sample():
    assert missing_features() == set()


def test_a_field_at_its_default_is_no_sample_of_it():
    assert features(Surge("woods", odd=("graveyard",))) == {"Surge", "Surge.place", "Surge.odd"}


def test_every_step_that_has_a_rule_can_be_saved():
    assert set(RULES) <= set(schema.KINDS.values())


@each_sample
def test_a_sample_is_written_back_the_same(path):
    game, text = opened(path), path.read_text()
    assert ah.loads(ah.dumps(game), game.content) == game
    if json.loads(text)["version"] == current_version():
        assert ah.dumps(game) == text


def differences(saved, written, path="game"):
    """The values of a save that are not those of its game. A later format may add others."""
    if isinstance(saved, dict) and isinstance(written, dict):
        for key in saved.keys() - NOT_COMPARED:
            yield from differences(saved[key], written.get(key), f"{path}.{key}")
    elif isinstance(saved, list) and isinstance(written, list) and len(saved) == len(written):
        for index, pair in enumerate(zip(saved, written, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif saved != written and not (path.endswith(".type") and written == RENAMED.get(saved)):
        yield path


@pytest.mark.parametrize("path", [*sample_paths(), *OF_FORMAT_1], ids=lambda path: path.stem)
def test_a_sample_opens_as_the_position_that_was_saved(path):
    game, saved = opened(path), json.loads(path.read_text())["game"]
    assert (game.turn, game.phase, game.doom) == (saved["turn"], saved["phase"], saved["doom"])
    for track in ("rumor_counter", "extra_gate_cards"):  # each had a key of its own until version 3
        assert saved.pop(track, None) in (None, getattr(game, track))
    assert list(differences(saved, json.loads(ah.dumps(game))["game"])) == []
    assert not game.events


@each_sample
def test_a_sample_plays_to_its_end(path):
    play_to_the_end(opened(path))
