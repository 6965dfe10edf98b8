"""The terms of the rules, a location's encounters, and parentheses that stay readable."""

import re
from typing import get_args

import pytest

import arkham as ah
from arkham.model.names import to_id
from arkham.model.terms import SKILLS, MonsterAbility
from arkham.text.phrases import unnested
from arkham.text.terms import term_names

NESTED = re.compile(r"\([^)]*\(")


@pytest.mark.parametrize(
    ("term", "says"),
    [
        ("Ambush", "cannot flee"),
        ("focus", "sliders"),
        ("monster surge", "whichever is more"),
        ("physical_resistance", "half its bonus, rounded up"),
        ("terror", "3, 6 and 9"),
    ],
)
def test_a_term_is_explained(term, says):
    assert says in ah.describe(term)
    assert says in " ".join(str(ah.Table(ah.new_game(seed=1))[term]).split())


def test_every_word_on_a_monster_or_a_sheet_is_a_term_and_no_word_has_two_meanings():
    known = [to_id(word) for key in term_names() for word in key]
    assert len(known) == len(set(known))
    assert {*get_args(MonsterAbility), *SKILLS, "nightmarish", "overwhelming"} <= set(known)


def test_a_card_with_the_name_of_a_term_is_both():
    card, skill = ah.describe("sneak").split("\n")
    assert (card, skill[:16]) == (ah.BASE.cards["sneak"].description, "Sneak: The skill")


def test_a_misspelled_term_is_suggested():
    with pytest.raises(ah.UnknownName, match="Nearest: ambush"):
        ah.describe("ambsh")


@pytest.mark.parametrize(("place", "count"), [("woods", 7), ("lodge", 14), ("uptown", 0)])
def test_a_location_lists_its_encounters(place, count):
    assert len(re.findall(r"[Ee]ncounter \d: ", ah.describe(ah.BASE.places[place]))) == count


@pytest.mark.slow
def test_nothing_in_the_box_has_parentheses_within_parentheses():
    assert [it for it in ah.BASE.pieces if NESTED.search(getattr(it, "description", ""))] == []


def test_parentheses_stay_where_something_follows_them():
    assert unnested("a (b (c); d)") == "a: b (c); d"
    assert unnested("a (b (c)), then d (e)") == "a (b (c)), then d (e)"
