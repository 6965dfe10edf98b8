"""Finding a term of the rules, or else a component, by its name."""

from attrs import frozen

from arkham.model.components import Content
from arkham.model.mappings import aliases_of
from arkham.model.names import matches, resolve, to_id
from arkham.model.printing import Printable
from arkham.text.language import Language


@frozen(repr=False)
class Term(Printable):
    """A term of the rules, such as ambush."""

    name: str
    description: str

    def __repr__(self) -> str:
        return f"<Term {self.name}>"


def term_called(name: object, language: Language) -> Term | None:
    """Only by a whole name, since a part of one more likely means a card."""
    wanted = to_id(name) if isinstance(name, str) else ""
    entries = language.glossary.items()
    return next((Term(key[0], text) for key, text in entries if wanted in map(to_id, key)), None)


def term_or_id(name: str, content: Content, language: Language) -> Term | str:
    """The id of the component that is meant, or else the term."""
    term = term_called(name, language)
    if term and to_id(name) not in content.named:
        return term
    known = {key: aliases_of(it) for key, it in content.named.items()}
    if isinstance(name, str) and not matches(name, known):
        known |= {to_id(key[0]): key for key in language.glossary if to_id(key[0]) not in known}
    key = resolve(name, known, "piece, card, place or term")
    return key if key in content.named else term_called(key, language) or key
