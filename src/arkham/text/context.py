"""`Context`: the pieces that a sentence names, and what its pronouns stand for."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final, Self, cast

from attrs import astuple, evolve, frozen, has

from arkham.content import BASE
from arkham.languages import Form, Message, Noun, Subject, ability_name_of, listed, name_of, say
from arkham.languages.language import YOU
from arkham.model.components import Component, Content, EncounterDeck, Mythos, Sheet
from arkham.model.components.content import CONTENTS_IN_USE
from arkham.model.terms import HERE, IT, SHOWN, SKILLS, STAND_INS, THERE
from arkham.text.phrases import tally

SUCCESS: Final = Message("success", "per")
_RESULT: Final = Message("point of the result")
_THIS_CARD: Final = Message("this card")
THAT_MONSTER: Final = Message("that monster")
_THAT: Final = Message("that one")
# What the other words that stand for ids are called.
_STAND_INS: Final = {
    THERE: Message("that place"),
    HERE: Message("your place"),
    SHOWN: Message("the cards shown"),
}
_CARD_IN_A_SENTENCE: Final = {
    "spell": Message("{card}", "a spell"),
    "skill": Message("{card}", "a skill card"),
    "special": Message("{card}", "a special card"),
}


def content_of(thing: object) -> Content:
    """The content in which to find the names for a value that is shown apart from its game.

    Events and odds carry theirs. For any other value it is the content that has the most of the
    pieces that the value mentions: the base box if that will do, or else the newest.
    """
    if carried := getattr(thing, "_content", None):
        return cast(Content, carried)
    mentioned = set(_pieces_mentioned(thing))

    def known(content: Content) -> int:
        return len(mentioned.intersection([*content.named, *content.named.values()]))

    return max([BASE, *reversed(list(CONTENTS_IN_USE.values()))], key=known)


def _pieces_mentioned(value: object) -> Iterator[Component | str]:
    """The components at any depth of a value, and every text in it, which may be an id."""
    if isinstance(value, Component | str):
        yield value
    for inner in astuple(value, recurse=False) if has(type(value)) else ():  # type: ignore[arg-type]
        yield from _pieces_mentioned(inner)
    for inner in value if isinstance(value, tuple) else ():
        yield from _pieces_mentioned(inner)


@frozen
class Context:
    content: Content
    unit: Message = _RESULT  # what a `Result` counts
    it: Message = _THIS_CARD
    you: Subject = YOU
    subject: Message = _THAT  # what the word "it" stands for in an id

    def say(self, message: str, /, sense: str = "", **values: object) -> str:
        return say(message, sense, you=self.you, **values)

    def in_form(self, form: Form) -> Self:
        return self if form == self.you.form else evolve(self, you=Subject(form))

    def piece(self, id: str) -> Component:
        """The component with this id, or else one that is named after the id."""
        if said := self.subject if id == IT else _STAND_INS.get(id):
            return Component(said(), id=id)
        return self.content.named.get(id) or Component(id.replace("_", " ").title(), id=id)

    def the_card(self, id: str) -> str:
        """A card as in "the Rifle card", or the words for what stands for one."""
        name = self.name(id)
        return name if id in STAND_INS else say("the {card} card", card=name.removeprefix("The "))

    def place(self, id: str) -> Noun:
        """A street says that it is one, since it shares its name with a neighborhood."""
        return Noun(self.piece(id), says_street=True)

    def name(self, id: str) -> str:
        return name_of(self.piece(id))

    def the(self, id: str) -> str:
        return say("{piece:the}", piece=self.piece(id))

    def at(self, place: str) -> str:
        return say("{place:at}", place=self.piece(place))

    def for_encounter(self, entry: str) -> str:
        """The words that say where an encounter is had, or from which deck of its own."""
        if isinstance(deck := self.piece(entry), EncounterDeck):
            return say("from the {name} deck", name=deck)
        return self.at(entry)

    def source_name(self, id: str) -> str:
        """What brought something about. An investigator does so by an ability."""
        piece = self.piece(id)
        return (ability_name_of(piece) if isinstance(piece, Sheet) else "") or name_of(piece)

    def because(self, source: str) -> str:
        """The end of a sentence that gives its cause, if it has one."""
        return f" {self.at(source)}" if source in self.content.places else self.aside(source)

    def aside(self, source: str) -> str:
        return f" ({self.source_name(source)})" if source else ""

    def is_foe(self, id: str) -> bool:
        return id in self.content.monsters or id in self.content.ancient_ones

    def tally(self, ids: Iterable[str]) -> str:
        """The names of the pieces with their counts, such as "Cultist x2, Ghoul"."""
        return tally(map(self.name, ids))

    def monsters(self, ids: Iterable[str]) -> list[Noun]:
        """A noun with its count for each kind of monster, as in "the Ghoul and 2 Witches"."""
        return [Noun(self.piece(id), copies) for id, copies in Counter(ids).items()]

    def card(self, id: str) -> str:
        """A card as it stands in a sentence."""
        card = self.piece(id)
        if isinstance(card, Mythos):
            return say("{card}", "a mythos card", card=card)
        said = _CARD_IN_A_SENTENCE.get(getattr(card, "deck", ""))
        return said(card=card) if said else say("{card}", "an item or an ally", card=card)

    def cards(self, ids: Iterable[str]) -> str:
        """The names of the cards as a list in words, such as "Wither (x2) and the Lore skill"."""
        return listed(
            (say("the {card} skill", card=self.piece(id)) if id in SKILLS else self.card(id))
            + f" (x{copies})" * (copies > 1)
            for id, copies in Counter(ids).items()
        )
