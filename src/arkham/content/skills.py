"""The skill cards: two copies of each."""

from functools import partial
from typing import Final

from arkham.effects import *
from arkham.model.terms import SKILLS, CheckKind, Skill

_skill = partial(Card, deck="skill", count=2)


def _bonus_card(skill: Skill) -> Card:
    return _skill(
        skill.title(),
        abilities=[Modifier(skill, +1), Modifier("clue_dice", +1, when=During(skill))],
    )


def _reroll_card(name: str, check: CheckKind) -> Card:
    return _skill(name, abilities=[Use("after_roll", Reroll("all"), when=During(check))])


SKILL_CARDS: Final = (
    *map(_bonus_card, SKILLS),
    _reroll_card("Bravery", "horror"),
    _reroll_card("Expert Occultist", "spell"),
    _reroll_card("Marksman", "combat"),
    _reroll_card("Stealth", "evade"),
)
