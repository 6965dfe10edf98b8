"""Effects on the mythos deck and on the rumor in play."""

from typing import Annotated

from attrs import field, frozen

from arkham.model.effects.amounts import Result
from arkham.model.effects.base import Effect, Facts
from arkham.model.effects.field_limits import IdOf, Signed


@frozen(cache_hash=True, repr=False)
class ReshuffleMythos(Effect):
    """The mythos deck is shuffled, and another card is resolved."""

    facts = Facts("reshuffle_mythos", befalls="town", draws_hidden=True, only_in=("Mythos.effect",))


@frozen(cache_hash=True, repr=False)
class ExtraGateCard(Effect):
    """From now on each mythos phase begins with one more card, for its gate step alone."""

    facts = Facts("extra_gate_card", befalls="town")


@frozen(cache_hash=True, repr=False)
class AddToRumor(Effect):
    """The rumor's counter changes, and monsters from the cup go onto the card."""

    facts = Facts("add_to_rumor", befalls="town", draws_hidden=True, acts_on="rumor")
    needs_one_of = ("counter", "monsters")
    counter: Signed[int | Result] = field(default=0, kw_only=True)
    monsters: int = field(default=0, kw_only=True)

    def label(self) -> str:
        return self.label_with_first(*self.needs_one_of)


@frozen(cache_hash=True, repr=False)
class FightRumorMonsters(Effect):
    """The investigator fights any of the monsters on the rumor, each at most once."""

    facts = Facts("fight_rumor_monsters", acts_on="rumor")


@frozen(cache_hash=True, repr=False)
class ReleaseRumorMonsters(Effect):
    """The monsters on the rumor come to a place."""

    facts = Facts("release_rumor_monsters_{place}", befalls="town", acts_on="rumor")
    place: Annotated[str, IdOf.TOWN_PLACE]


@frozen(cache_hash=True, repr=False)
class EndRumor(Effect):
    facts = Facts("end_rumor", befalls="town", acts_on="rumor")
    passed: bool
