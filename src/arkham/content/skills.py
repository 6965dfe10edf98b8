"""The skill cards: two copies of each."""

from functools import partial
from typing import Final

from arkham.model.components.abilities import Modifier, Use
from arkham.model.components.kinds import Card
from arkham.model.effects import Reroll
from arkham.model.effects.conditions import During
from arkham.model.terms import SKILLS, CheckKind, Skill

_skill = partial(Card, deck="skill", count=2)


def _training(skill: Skill) -> Card:
    return _skill(
        skill.title(),
        abilities=[Modifier(skill, +1), Modifier("clue_dice", +1, when=During(skill))],
    )


def _second_try(name: str, check: CheckKind) -> Card:
    return _skill(name, abilities=[Use("after_roll", Reroll("all"), when=During(check))])


SKILL_CARDS: Final = (
    *map(_training, SKILLS),
    _second_try("Bravery", "horror"),
    _second_try("Expert Occultist", "spell"),
    _second_try("Marksman", "combat"),
    _second_try("Stealth", "evade"),
)
