"""What a message can hold besides text and numbers, for a language's grammar to inflect."""

from typing import Final, Literal, NamedTuple

from arkham.model.components import Component

# As in "you are delayed" or "gain $1"; after "may" or "to"; and of somebody else.
Form = Literal["second_person", "infinitive", "third_person"]


class Subject(NamedTuple):
    """Whoever a card speaks to or of. `{you:gain}` is the verb as it is said of them."""

    form: Form = "second_person"


YOU: Final = Subject()


class Noun(NamedTuple):
    """A piece in a sentence. A piece by itself stands for one of these with no more said."""

    piece: Component
    copies: int = 1
    says_street: bool = False  # since a street shares its name with a neighborhood


class Nouns(NamedTuple):
    """Several, each with its own article and preposition. A list stands for one of these."""

    nouns: tuple[Noun, ...]
    either: bool = False  # joined by "or"
