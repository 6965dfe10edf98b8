"""Pieces in play: an investigator, a monster in its place, an open gate, a card in hand."""

from functools import lru_cache
from typing import Annotated

from attrs import field, frozen

from arkham.model.components import NO_ABILITIES, AbilityIndex, Card, MonsterKind, Sheet
from arkham.model.effects import Condition, IdOf, MarkerPlace, MonsterIds
from arkham.model.printing import Described, Printable
from arkham.model.terms import MonsterAbility, Movement, Symbol
from arkham.model.values import shared_fields


@frozen(cache_hash=True)
class Monster(Described):
    """A marker in play, with its printed numbers. Two of a kind in one place are equal."""

    kind: MonsterKind
    place: MarkerPlace

    @property
    def id(self) -> str:
        return self.kind.id

    @property
    def name(self) -> str:
        return self.kind.name

    @property
    def movement(self) -> Movement:
        return self.kind.movement

    @property
    def symbol(self) -> Symbol:
        return self.kind.symbol

    @property
    def awareness(self) -> int:
        return self.kind.awareness

    @property
    def horror_rating(self) -> int | None:
        return self.kind.horror_rating

    @property
    def horror_damage(self) -> int:
        return self.kind.horror_damage

    @property
    def combat_rating(self) -> int:
        return self.kind.combat_rating

    @property
    def combat_damage(self) -> int:
        return self.kind.combat_damage

    @property
    def toughness(self) -> int:
        return self.kind.toughness

    @property
    def abilities(self) -> tuple[MonsterAbility, ...]:
        return self.kind.abilities

    @property
    def nightmarish(self) -> int:
        return self.kind.nightmarish

    @property
    def overwhelming(self) -> int:
        return self.kind.overwhelming

    def __repr__(self) -> str:
        return f"<Monster {self.id} at {self.place}>"


@frozen(cache_hash=True)
class Gate(Printable):
    place: str
    world: str
    modifier: int
    symbol: Symbol


@frozen(cache_hash=True)
class HeldCard(Described):
    card: Card
    exhausted: bool = False
    tokens: int = 0
    fresh: bool = False  # gained since the last upkeep, and so spared its upkeep roll
    monsters: MonsterIds = ()  # that lie on it

    @property
    def id(self) -> str:
        return self.card.id

    @property
    def name(self) -> str:
        return self.card.name

    def turned(self, exhausted: bool) -> "HeldCard":
        return held_card(self.card, exhausted, self.tokens, self.fresh, self.monsters)

    def __repr__(self) -> str:
        return f"<HeldCard {self.id}{', exhausted' if self.exhausted else ''}>"


@frozen(cache_hash=True)
class TownCard(Described):
    """A card that is in play for everyone: one of a deck for the town, or one laid in a `place`."""

    card: Card
    place: Annotated[str, IdOf.TOWN_PLACE] = ""
    wait: int = 0  # the upkeeps that are to go by before its abilities apply

    @property
    def id(self) -> str:
        return self.card.id

    @property
    def name(self) -> str:
        return self.card.name


@frozen(cache_hash=True)
class TurnBonus:
    """Dice on an investigator's checks, until the turn ends."""

    source: Annotated[str, IdOf.COMPONENT]
    dice: int
    when: Condition | None = None


# Equal cards are then one object, which is far quicker to compare.
held_card = lru_cache(maxsize=1024)(HeldCard)


_PUBLIC = """
    area cards clues delayed devoured entered_by explored fight gate_trophies id lore loses_turn
    luck max_sanity max_stamina money monster_trophies name place sanity sheet sneak speed stamina
    will
"""


@shared_fields(eq=False, repr=False, weakref_slot=False)
class InvestigatorState:
    """The fields that the frozen `Investigator` and the engine's mutable copy of it share."""

    sheet: Sheet
    seat: int
    place: Annotated[str, IdOf.INVESTIGATOR_PLACE]
    area: int | None = None  # 1 or 2 in another world
    sanity: int = 0
    stamina: int = 0
    max_sanity: int = 0  # derived from the sheet, `abilities` and `lowered`
    max_stamina: int = 0
    lowered: tuple[int, int] = (0, 0)  # maximum sanity and stamina lost for good
    money: int = 0
    clues: int = 0
    stops: tuple[int, ...] = (1, 1, 1)  # of the three sliders, from 0
    cards: tuple[HeldCard, ...] = ()
    barred: Annotated[tuple[str, ...], IdOf.COMPONENT] = ()  # cards that can never be taken again
    monster_trophies: MonsterIds = ()
    gate_trophies: Annotated[tuple[str, ...], IdOf.GATE_MARKER] = ()  # by world
    delayed: bool = False
    explored: bool = False
    loses_turn: bool = False  # the next one
    absent: bool = False  # for what is left of this one
    waiting: bool = False  # a replacement, who comes into play as the next turn begins
    devoured: bool = False  # in the final battle, where nobody is replaced
    entered_by: Annotated[str | None, IdOf.LOCATION] = None  # the gate last entered, while open
    # The place to go back to after one encounter in another world.
    visiting_from: Annotated[str | None, IdOf.INVESTIGATOR_PLACE] = None
    ability_used: bool = False  # this turn
    # The pieces of the town whose ability they have used this turn.
    used: Annotated[tuple[str, ...], IdOf.COMPONENT] = ()
    boosts: tuple[TurnBonus, ...] = ()
    # These last only as long as the investigator's movement.
    points_spent: int = 0  # less those gained from cards
    moved: bool = False
    halted: bool = False
    faced: MonsterIds = ()  # monsters here that have been evaded or fled
    trades: tuple[tuple[int, str], ...] = ()  # (seat, card received, or a mark)
    # Derived from the investigator's sheet and cards, and the game's `town_abilities`.
    abilities: AbilityIndex = field(default=NO_ABILITIES, eq=False)

    @property
    def id(self) -> str:
        return self.sheet.id

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def speed(self) -> int:
        return self.sheet.speed[self.stops[0]]

    @property
    def sneak(self) -> int:
        return self.sheet.sneak[self.stops[0]]

    @property
    def fight(self) -> int:
        return self.sheet.fight[self.stops[1]]

    @property
    def will(self) -> int:
        return self.sheet.will[self.stops[1]]

    @property
    def lore(self) -> int:
        return self.sheet.lore[self.stops[2]]

    @property
    def luck(self) -> int:
        return self.sheet.luck[self.stops[2]]


@frozen(repr=False, weakref_slot=False)
class Investigator(InvestigatorState, Printable):
    """An investigator in play. The six skills are what the sliders show, without cards."""

    def __dir__(self) -> list[str]:
        """Tab offers the public names, and not the engine's bookkeeping."""
        return _PUBLIC.split()

    def __repr__(self) -> str:
        if self.devoured:
            return f"<Investigator {self.id}, devoured>"
        return (
            f"<Investigator {self.id} at {self.place}: sanity {self.sanity}, "
            f"stamina {self.stamina}, ${self.money}, clues {self.clues}>"
        )
