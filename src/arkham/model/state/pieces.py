"""Pieces in play: a monster in its place, an open gate, a card in hand."""

from functools import lru_cache

from attrs import frozen

from arkham.model.components import Card, MonsterKind
from arkham.model.printing import Described, Printable
from arkham.model.terms import MonsterAbility, Movement, Symbol


@frozen(cache_hash=True)
class Monster(Described):
    """A marker in play, with its printed numbers. Two of a kind in one place are equal."""

    kind: MonsterKind
    place: str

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

    @property
    def id(self) -> str:
        return self.card.id

    @property
    def name(self) -> str:
        return self.card.name

    def turned(self, exhausted: bool) -> "HeldCard":
        return held_card(self.card, exhausted, self.tokens, self.fresh)

    def __repr__(self) -> str:
        return f"<HeldCard {self.id}{', exhausted' if self.exhausted else ''}>"


# Equal cards are then one object, which is far quicker to compare.
held_card = lru_cache(maxsize=1024)(HeldCard)
