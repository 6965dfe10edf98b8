"""Effects on gates, monsters, the tracks, the mythos deck and the rumor in play."""

from typing import Annotated, Literal

from attrs import field, frozen

from arkham.model.effects.base import (
    NOTHING,
    Effect,
    Facts,
    IdOf,
    Positive,
    Result,
    Signed,
    as_effect,
    as_names,
)


@frozen(cache_hash=True, repr=False)
class GateAppears(Effect):
    """A gate opens where the investigator is, with this many monsters."""

    facts = Facts("gate_appears", draws_hidden=True)
    monsters: int = 1


@frozen(cache_hash=True, repr=False)
class CloseGate(Effect):
    """A gate closes, with no trophy and no seal.

    It is the one `"chosen"`, the one `"entered"` by, or each for which a success is `"rolled"`.
    """

    facts = Facts("close_gate_{which}")
    which: Literal["chosen", "entered", "rolled"] = "chosen"


@frozen(cache_hash=True, repr=False)
class SealGate(Effect):
    """The investigator closes and seals the gate they have explored, with no check and no clues."""

    facts = Facts("seal_gate", only_in=("gate",))


@frozen(cache_hash=True, repr=False)
class RemoveSeals(Effect):
    """Every seal leaves the board."""

    facts = Facts("remove_seals", befalls="town")


@frozen(cache_hash=True, repr=False)
class MonsterAppears(Effect):
    """The investigator fights or evades a monster from the cup, which never stays."""

    facts = Facts("monster_appears", draws_hidden=True)


@frozen(cache_hash=True, repr=False)
class ClaimMonster(Effect):
    """A trophy without a fight: drawn from the `"cup"`, or picked from the `"board"`.

    An endless monster from the board goes to the cup instead.
    """

    facts = Facts("claim_monster_{origin}", draws_hidden=True)
    origin: Literal["cup", "board"]


@frozen(cache_hash=True, repr=False)
class ReleaseMonsters(Effect):
    """Monsters from the cup come to a place, as far as the monster limit lets them."""

    facts = Facts("release_monsters_{place}", befalls="town", draws_hidden=True)
    place: Annotated[str, IdOf.TOWN_PLACE]
    count: Positive[int]


@frozen(cache_hash=True, repr=False)
class ReleaseTrophies(Effect):
    """Every trophy of this monster comes alive in a place."""

    facts = Facts("release_trophies_{monster}", befalls="town")
    monster: Annotated[str, IdOf.MONSTER]
    place: Annotated[str, IdOf.TOWN_PLACE]


@frozen(cache_hash=True, repr=False)
class ReturnMonsters(Effect):
    """The monsters in these places or `Region`s go to the cup, or only those of some `kinds`.

    Here the sky counts among the streets and as in Arkham. `if_any` happens once if any went.
    """

    facts = Facts("return_monsters", befalls="town")
    needs_one_of = ("places",)
    places: Annotated[tuple[str, ...], IdOf.MONSTER_REGION] = field(converter=as_names)
    kinds: Annotated[tuple[str, ...], IdOf.MONSTER] = field(default=(), converter=as_names)
    if_any: Effect = field(default=NOTHING, converter=as_effect)


@frozen(cache_hash=True, repr=False)
class Terror(Effect):
    """Terror rises by this much; `"max"` takes it to the top of its track."""

    facts = Facts("terror", befalls="town")
    points: Positive[int | Literal["max"]] = 1

    def label(self) -> str:
        return self.facts.label + "_max" * (self.points == "max")


@frozen(cache_hash=True, repr=False)
class Doom(Effect):
    """Doom tokens are added, or with a negative number removed."""

    facts = Facts("doom", befalls="town")
    needs_one_of = ("tokens",)
    tokens: Signed[int] = 1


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
