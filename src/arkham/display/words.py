"""The turns of phrase that the story, the questions and the views share."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Final

from attrs import evolve

from arkham.display.descriptions import describe
from arkham.display.descriptions.prose import Context, counted, indefinite, listed
from arkham.model.components.kinds import Card, MonsterKind, Mythos, Sheet
from arkham.model.effects import NOTHING
from arkham.model.terms import SKILLS

_SAME_PLURAL: Final = re.compile(r"(Byakhee|Mi-Go|Spawn|Young)$")


class Words(Context):
    """Names as they stand in a sentence."""

    __slots__ = ()

    def at(self, place: str) -> str:
        return f"{self.preposition(place)} {self.the(place)}"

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

    def monsters(self, ids: Iterable[str], *, new: bool = False) -> str:
        """Such as "the Ghoul and 2 Witches", or "a Ghoul" for one that is `new` to the story."""
        return listed(self._monsters(id, count, new) for id, count in Counter(ids).items())

    def _monsters(self, id: str, count: int, new: bool) -> str:
        kind, name = self.content.monsters.get(id), self.name(id)
        if count > 1:
            return f"{count} {_plural(name)}"
        if new and kind and "mask" not in kind.abilities and not name.startswith("The "):
            return indefinite(name)
        return self.the(id)

    def cards(self, ids: Iterable[str]) -> str:
        """Such as "Wither (x2) and the Lore skill"."""
        return listed(
            (f"the {self.name(id)} skill" if id in SKILLS else self.name(id)) + f" (x{n})" * (n > 1)
            for id, n in Counter(ids).items()
        )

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


def _plural(name: str) -> str:
    head, of, rest = name.removeprefix("The ").partition(" of ")
    if not _SAME_PLURAL.search(head):
        head += "es" if head.endswith(("ch", "sh", "s", "x")) else "s"
    return head + of + rest


def tally(names: Iterable[str]) -> str:
    return ", ".join(name if n == 1 else f"{name} x{n}" for name, n in Counter(names).items())


def commas(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def dice(count: int) -> str:
    return counted(count, "die", "dice") if count > 0 else "no dice"


def faces(rolled: Iterable[int]) -> str:
    return f"[{' '.join(map(str, rolled))}]"


def what_succeeds(lowest: int) -> str:
    return "only a 6 succeeds" if lowest == 6 else f"a {lowest} or more succeeds"
