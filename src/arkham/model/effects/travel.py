"""Effects that move an investigator, or give them an encounter."""

from typing import Annotated

from attrs import frozen

from arkham.model.effects.base import Effect, Facts
from arkham.model.effects.field_limits import IdOf, Positive


@frozen(cache_hash=True, repr=False)
class Move(Effect):
    """The investigator is put in a place, with no monsters to face and no clues to take.

    `to` is a place, `"street"` (of this neighborhood), `"any_place"` or `"any_location"` (their
    choice), or `"next_gate"` (the gate location of the next mythos card that names one).
    """

    facts = Facts("move_{to}", wears_down=True)
    to: Annotated[str, IdOf.DESTINATION]


@frozen(cache_hash=True, repr=False)
class Ride(Effect):
    """In place of all walking, the investigator goes straight to any street or open location."""

    facts = Facts("ride", only_in=("movement",))


@frozen(cache_hash=True, repr=False)
class Encounter(Effect):
    """The investigator has a new encounter where they now are: the one picked of these `cards`."""

    facts = Facts("encounter", draws_hidden=True)
    cards: Positive[int] = 1


@frozen(cache_hash=True, repr=False)
class Visit(Effect):
    """The investigator has one encounter in another world, and is then back where they were."""

    facts = Facts("visit_{world}", wears_down=True)
    world: Annotated[str, IdOf.WORLD]


@frozen(cache_hash=True, repr=False)
class Advance(Effect):
    """In another world, the investigator goes to the second area, or from there back to Arkham."""

    facts = Facts("advance", wears_down=True)


@frozen(cache_hash=True, repr=False)
class ReturnToArkham(Effect):
    """The investigator comes out of a gate to their world, or is lost if there is none."""

    facts = Facts("return_to_arkham", wears_down=True)


@frozen(cache_hash=True, repr=False)
class CarriedOff(Effect):
    """The combat ends. The investigator goes through the nearest gate, or back to Arkham."""

    facts = Facts(
        "carried_off",
        wears_down=True,
        only_in=("MonsterKind.on_damage", "MonsterKind.before_horror", "combat_round"),
    )


@frozen(cache_hash=True, repr=False)
class RevealLocationCard(Effect):
    """A random card of a chosen location deck is turned up, and is the next one drawn from it."""

    facts = Facts("reveal_location_card", draws_hidden=True)
