"""No term, question, event or refusal is without words."""

from typing import get_args

import pytest

from arkham import BASE, events
from arkham.engine.core.dispatch import ANSWERS
from arkham.model.causes import Cause, Refusal
from arkham.model.terms import CheckKind, MonsterAbility, Movement, Symbol
from arkham.text import phrases
from arkham.text.questions.wording import wording
from arkham.text.refusals import CAUSES, refusal_text
from arkham.text.story.lines import line
from tests.support import varied_game


@pytest.mark.parametrize(
    ("words", "terms"),
    [
        (phrases.CHECKS, CheckKind),
        (phrases.MONSTER_ABILITIES, MonsterAbility),
        (phrases.MOVEMENTS, Movement),
        (phrases.SYMBOLS, Symbol),
    ],
)
def test_every_term_has_its_word(words, terms):
    assert set(get_args(terms)) <= set(words)


@pytest.mark.parametrize("step", ANSWERS, ids=lambda step: step.__name__)
def test_every_question_has_its_wording(step):
    assert step in wording.registry


@pytest.mark.parametrize("name", sorted(set(events.__all__) - {"Event"}))
def test_every_event_has_its_sentence(name):
    assert getattr(events, name) in line.registry


def test_every_reason_for_a_refusal_has_words_of_its_own():
    who, rules = varied_game(0).investigators[0], [*CAUSES, "unknown_name"]
    texts = {
        refusal_text(Refusal("x", who, Cause(rule, place=BASE.places["woods"]), (), BASE))
        for rule in rules
    }
    assert len(texts) == len(rules)
