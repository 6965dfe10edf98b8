"""The special cards, which are taken by name and never drawn."""

from functools import partial
from typing import Final

from arkham.content.shared_effects import BEFORE_FINAL_BATTLE
from arkham.effects import *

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
