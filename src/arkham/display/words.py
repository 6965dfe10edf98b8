"""The turns of phrase that the story, the questions and the views share."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Final

from attrs import evolve

from arkham.display.descriptions import describe
from arkham.display.descriptions.prose import Context, counted
from arkham.model.board import Place
from arkham.model.components import Card, MonsterKind, Mythos, Sheet
from arkham.model.effects import NOTHING
from arkham.model.terms import JAIL, LOST, OUTSKIRTS, SKY

_NO_ARTICLE: Final = re.compile(r"'s |^Ye |^Arkham | Square$")
_OFF_THE_STREETS: Final = {
    JAIL: "the jail",
    SKY: "the sky",
    OUTSKIRTS: "the outskirts",
    LOST: "the void beyond time and space",
}


class Words(Context):
    """Names as they stand in a sentence."""

    __slots__ = ()

    def the(self, id: str) -> str:
        """A name with its article, if it takes one."""
        thing, name = self.content.named.get(id), self.name(id)
        if name.startswith("The "):
            return _OFF_THE_STREETS.get(id, f"the{name[3:]}")
        if isinstance(thing, Place):
            common = thing.kind == "location" and not _NO_ARTICLE.search(name)
            common = common or " of " in name or name.endswith(" District")
            return _OFF_THE_STREETS.get(id, f"the {name}" if common else name)
        return f"the {name}" if isinstance(thing, MonsterKind) else name

    def at(self, place: str) -> str:
        known = self.content.places.get(place)
        return f"{'at' if known and known.kind == 'location' else 'in'} {self.the(place)}"

    def source(self, id: str) -> str:
        """What brought something about. An investigator does so by an ability."""
        thing = self.content.named.get(id)
        return (thing.ability_name if isinstance(thing, Sheet) else "") or self.name(id)

    def because(self, source: str) -> str:
        """The end of a sentence that gives its cause, if it has one."""
        return f" {self.at(source)}" if source in self.content.places else self.aside(source)

    def aside(self, source: str) -> str:
        return f" ({self.source(source)})" if source else ""

    def is_foe(self, id: str) -> bool:
        return id in self.content.monsters or id in self.content.ancient_ones

    def tally(self, ids: Iterable[str]) -> str:
        """Such as "Cultist x2, Ghoul"."""
        return tally(map(self.name, ids))

    def card_text(self, card: Card | str) -> str:
        """What a card does, without the first sentence, which gives its deck and price."""
        printed = self.content.cards[card] if isinstance(card, str) else card
        return describe(printed, self.content).partition(". ")[2] or "It does nothing by itself."

    def monster_text(self, kind: MonsterKind) -> str:
        """Its own rules for a meeting, without the first line, which gives its numbers."""
        return describe(evolve(kind, on_move=NOTHING, changes=()), self.content).partition("\n")[2]

    def mythos_text(self, card: Mythos) -> str:
        """A mythos card's ability, without the first line, which gives its gate and arrows."""
        return " ".join(describe(card, self.content).split("\n")[1:])


def tally(names: Iterable[str]) -> str:
    return ", ".join(name if n == 1 else f"{name} x{n}" for name, n in Counter(names).items())


def commas(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def dice(count: int) -> str:
    return counted(count, "die", "dice") if count > 0 else "no dice"


def faces(rolled: Iterable[int]) -> str:
    return f"[{' '.join(map(str, rolled))}]"


def successes(count: int) -> str:
    return counted(count, "success", "successes") if count else "no successes"


def a_check(kind: str) -> str:
    return f"{'an' if kind == 'evade' else 'a'} {kind.title()} check"
