"""The kept saves open for good. `python -m tests.saves.make_samples` adds the missing ones."""

import json

import pytest

import arkham as ah
from arkham.engine.core.dispatch import RULES
from arkham.model.state.tasks import Surge
from arkham.saves import schema
from arkham.saves.migrations import current_version
from tests.saves.kept import features, missing_features, opened, sample_paths
from tests.saves.playing import play_to_the_end

each_sample = pytest.mark.parametrize("path", sample_paths(), ids=lambda path: path.stem)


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


@each_sample
def test_a_sample_plays_to_its_end(path):
    play_to_the_end(opened(path))
