"""The allies."""

from functools import partial
from typing import Final

from arkham.effects import *
from arkham.model.components import Window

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
