"""What the tests of the rules and of the box are written with.

scenes     sets up a position: `for_rules.scene("rifle").monster("ghoul", at="rivertown")`
run        plays actions from it, checks the invariants and collects the events
readers    reads checks, fates, cards and monsters off a game or a run
town       fills the town with investigators, monsters, gates and mythos cards
cards      the steps that the tests of several decks of cards share
notation   a run written as text, for the tables of encounters
"""

import pytest

pytest.register_assert_rewrite("tests.harness.cards", "tests.harness.notation", "tests.harness.run")
