"""The table of rules is complete."""

from arkham.engine.core.dispatch import ANSWERS, RULES
from arkham.model.effects import Effect, Step
from arkham.model.state.tasks import EndsOnRelocation


def test_every_kind_of_step_has_its_rule():
    def kinds(base):
        return {kind for sub in base.__subclasses__() for kind in (sub, *kinds(sub))}

    ours = {kind.__name__ for kind in kinds(Step) if kind.__module__.startswith("arkham.")}
    assert ours - {Effect.__name__, EndsOnRelocation.__name__} == {kind.__name__ for kind in RULES}
    assert set(ANSWERS) <= set(RULES)
