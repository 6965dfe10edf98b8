"""Effects on gates, monsters, terror and doom."""

from typing import Annotated, Literal

from attrs import field, frozen

from arkham.model.effects.base import (
    NOTHING,
    Effect,
    Facts,
    as_effect,
    as_names,
)
from arkham.model.effects.field_limits import IdOf, Positive, Signed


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
