"""The allies, the skills, and the special cards that are taken by name."""

from functools import partial
from typing import Final

from arkham.content.shared import BEFORE_FINAL_BATTLE
from arkham.effects import *
from arkham.model.components import Window
from arkham.model.terms import SKILLS, CheckKind, Skill

_HEALING_WINDOWS: Final[tuple[Window, ...]] = ("upkeep", "movement", "combat_round", "any_phase")

_ally = partial(Card, deck="ally")

ALLIES: Final = (
    _ally("Anna Kaslow", abilities=[Modifier("luck", +2)], on_gain=Gain(clues=2)),
    _ally(
        "Duke",
        abilities=[
            Modifier("max_sanity", +1),
            Use(_HEALING_WINDOWS, Gain(sanity="all"), when=Has("sanity"), spend="discard"),
        ],
    ),
    _ally("Eric Colt", abilities=[Modifier("speed", +2), Trait("ignores_nightmarish")]),
    _ally("John Legrasse", abilities=[Modifier("will", +2), Trait("ignores_endless")]),
    _ally(
        "Professor Armitage", abilities=[Modifier("lore", +2), Trait("ignores_magical_resistance")]
    ),
    _ally(
        "Richard Upton Pickman",
        id="richard_pickman",
        abilities=[
            Modifier("speed", +1),
            Modifier("luck", +1),
            Trait("ignores_physical_resistance"),
        ],
    ),
    _ally("Ruby Standish", abilities=[Modifier("sneak", +2)], on_gain=Draw("unique")),
    _ally(
        "Ryan Dean", abilities=[Modifier("sneak", +1), Modifier("will", +1)], on_gain=Draw("common")
    ),
    _ally(
        "Sir William Brinton",
        id="william_brinton",
        abilities=[
            Modifier("max_stamina", +1),
            Use(_HEALING_WINDOWS, Gain(stamina="all"), when=Has("stamina"), spend="discard"),
        ],
    ),
    _ally(
        "Thomas F. Malone",
        id="thomas_malone",
        abilities=[Modifier("fight", +1), Modifier("lore", +1)],
        on_gain=Draw("spell"),
    ),
    _ally(
        'Tom "Mountain" Murphy',
        id="tom_murphy",
        abilities=[Modifier("fight", +2), Trait("ignores_overwhelming")],
    ),
)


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


_DISCARDED_ON_A_ONE: Final = Roll({(1, 1): DiscardIt()})
_BOXED_ON_A_ONE: Final = Roll({(1, 1): BoxIt()})
_LOAN_UNPAID: Final = (Discard("items", "all"), DiscardIt(barred=True), Penalty(1))

_special = partial(Card, deck="special")

SPECIAL_CARDS: Final = (
    _special(
        "Blessing",
        count=None,
        cancels="curse",
        abilities=[Modifier("success_faces", +1), Trigger("upkeep_roll", _DISCARDED_ON_A_ONE)],
    ),
    _special(
        "Curse",
        count=None,
        cancels="blessing",
        abilities=[Modifier("success_faces", -1), Trigger("upkeep_roll", _DISCARDED_ON_A_ONE)],
    ),
    _special(
        "Retainer",
        count=None,
        abilities=[
            Trigger("upkeep_begins", Gain(money=2)),
            Trigger("upkeep_roll", _DISCARDED_ON_A_ONE, when=BEFORE_FINAL_BATTLE),
            Trigger("collapses", DiscardIt()),
        ],
    ),
    _special(
        "Bank Loan",
        count=None,
        on_gain=Gain(money=10),
        abilities=[
            Modifier("score", -1),
            Trigger(
                "upkeep_roll",
                Roll({(1, 3): When(Has("money"), Lose(money=1), _LOAN_UNPAID)}),
                when=BEFORE_FINAL_BATTLE,
            ),
            Use(("upkeep", "any_phase"), NOTHING, cost=Cost(money=10), spend="discard"),
        ],
    ),
    _special("Silver Twilight Lodge Membership", id="silver_twilight_membership", count=None),
    _special(
        "Deputy of Arkham",
        on_gain=[Take("deputys_revolver"), Take("patrol_wagon")],
        abilities=[Trigger("upkeep_begins", Gain(money=1))],
    ),
    _special("Deputy's Revolver", item=True, safe=True, wield=Wield(hands=1, bonus=3)),
    _special(
        "Patrol Wagon",
        item=True,
        abilities=[
            Use("movement", Ride(), spend="keep"),
            Trigger("combat_ends", _BOXED_ON_A_ONE),
            Trigger("returns", _BOXED_ON_A_ONE),
        ],
    ),
)
