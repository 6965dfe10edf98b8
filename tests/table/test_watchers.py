"""How a change of a table reaches its widgets."""

import copy
import gc
import pickle

import pytest

import arkham as ah
from arkham.table.watchers import watchers_of


class Watcher:
    def __init__(self, table):
        self.table, self.places = table, []
        watchers_of(table).add(self)

    def table_changed(self):
        self.places.append(self.table.game.investigator("joe").place)


@pytest.fixture
def table():
    return ah.Table(ah.Scenario().investigator("joe", at="rivertown").start("movement"))


def test_each_change_is_told_once_and_a_refusal_is_not(table):
    watcher = Watcher(table)
    table.go("graveyard")
    table.undo()
    table.redo()
    with pytest.raises(ah.IllegalAction):
        table.do("move woods")
    table.do("move rivertown")
    assert watcher.places == ["graveyard", "rivertown", "graveyard", "rivertown"]


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_has_no_watchers(table, duplicate):
    watcher = Watcher(table)
    duplicate(table).go("graveyard")
    assert watcher.places == []


@pytest.mark.slow
def test_a_table_keeps_no_watcher_alive(table):
    Watcher(table)
    gc.collect()
    assert len(watchers_of(table)) == 0
