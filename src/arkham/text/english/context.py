"""`Context`: names as they stand in a sentence, and what its pronouns stand for."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Final

from attrs import frozen

from arkham.model.components import Content, MonsterKind, Place, Sheet
from arkham.model.terms import JAIL, LOST, OUTSKIRTS, SKILLS, SKY
from arkham.text.english.grammar import indefinite, listed, plural, tally

_NO_ARTICLE: Final = re.compile(r"'s |^Ye |^Arkham | Square$")
_OFF_THE_STREETS: Final = {
    JAIL: "the jail",
    SKY: "the sky",
    OUTSKIRTS: "the outskirts",
    LOST: "the void beyond time and space",
}


@frozen
class Context:
    content: Content
    unit: str = "point of the result"  # what a `Result` counts
    it: str = "this card"
    your: str = "your"  # or "their", if the subject is somebody else

    def name(self, id: str) -> str:
        """The name of the component with this id, or else the id in title case."""
        component = self.content.named.get(id)
        return component.name if component else id.replace("_", " ").title()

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

    def place(self, id: str) -> str:
        """A street says that it is one, since it shares its name with a neighborhood."""
        place = self.content.places.get(id)
        if place and place.kind == "street":
            return f"the {place.name} street"
        return self.name(id) if id == LOST else self.the(id)

    def preposition(self, place: str) -> str:
        """One is at a location, and in anything else."""
        known = self.content.places.get(place)
        return "at" if known and known.kind == "location" else "in"

    def at(self, place: str) -> str:
        return f"{self.preposition(place)} {self.the(place)}"

    def at_place(self, place: str) -> str:
        return f"{self.preposition(place)} {self.place(place)}"

    def source_name(self, id: str) -> str:
        """What brought something about. An investigator does so by an ability."""
        thing = self.content.named.get(id)
        return (thing.ability_name if isinstance(thing, Sheet) else "") or self.name(id)

    def because(self, source: str) -> str:
        """The end of a sentence that gives its cause, if it has one."""
        return f" {self.at(source)}" if source in self.content.places else self.aside(source)

    def aside(self, source: str) -> str:
        return f" ({self.source_name(source)})" if source else ""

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
            return f"{count} {plural(name)}"
        if new and kind and "mask" not in kind.abilities and not name.startswith("The "):
            return indefinite(name)
        return self.the(id)

    def cards(self, ids: Iterable[str]) -> str:
        """Such as "Wither (x2) and the Lore skill"."""
        return listed(
            (f"the {self.name(id)} skill" if id in SKILLS else self.name(id)) + f" (x{n})" * (n > 1)
            for id, n in Counter(ids).items()
        )
