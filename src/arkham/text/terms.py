"""Finding a term of the rules, or else a component, by its name."""

from functools import cache, partial

from attrs import frozen

from arkham.languages import current_language, speaking
from arkham.languages.language import SOURCE_LANGUAGE
from arkham.languages.shown_commands import id_text
from arkham.languages.typed_names import ids_meant, name_words, other_languages
from arkham.model.components import Content
from arkham.model.mappings import aliases_of
from arkham.model.names import matches, resolve, to_id
from arkham.model.printing import Printable
from arkham.text.glossary import GLOSSARY

_LONGEST_TERM = 200


@frozen(repr=False)
class Term(Printable):
    """A term of the rules, such as ambush."""

    name: str
    description: str

    def __repr__(self) -> str:
        return f"<Term {self.name}>"


def term_names(language: str | None = None) -> list[list[str]]:
    """For each term, its name and any other words for it."""
    with speaking(language):
        return [names().split(", ") for names, _ in GLOSSARY]


@cache
def _terms_by_name(language: str) -> dict[str, int]:
    """Where each is in the glossary. The first to have a name keeps it."""
    rows = reversed(list(enumerate(term_names(language))))
    return {to_id(name): index for index, names in rows for name in names}


def term_called(name: object, language: str = SOURCE_LANGUAGE) -> Term | None:
    """Only by a whole name, since a part of one more likely means a card."""
    index = _terms_by_name(language).get(to_id(name) if isinstance(name, str) else "")
    if index is None:
        return None
    names, meaning = GLOSSARY[index]
    return Term(names().split(", ")[0], meaning())


def term_or_id(name: str, content: Content) -> Term | str:
    """The id of the component that is meant, or else the term."""
    term = term_called(name)
    if term and to_id(name) not in content.named:
        return term
    known = {key: aliases_of(it) for key, it in content.named.items()}
    if isinstance(name, str) and not matches(name, known):
        terms = {to_id(names[0]): tuple(names) for names in term_names(SOURCE_LANGUAGE)}
        known |= {key: names for key, names in terms.items() if key not in known}
    if isinstance(name, str) and len(matches(name, known)) != 1:
        english = whole_name_in_english(name, content)
        if meant := english if english in content.named else term_called(english):
            return meant
    shown = partial(_shown, content)
    key = resolve(name, known, "piece, card, place or term", shown, content.named)
    return key if key in content.named else term_called(key) or key


def whole_name_in_english(name: str, content: Content) -> str:
    """The id or the term of which this is the whole name in another language, if any."""
    if len(found := ids_meant(name, content.named, content.named, whole=True)) == 1:
        return found[0]
    for language in other_languages():
        typed = name_words(language, name[:_LONGEST_TERM])
        for own, english in zip(
            term_names(language.code), term_names(SOURCE_LANGUAGE), strict=True
        ):
            if typed in (name_words(language, it) for it in own):
                return english[0]
    return ""


def _shown(content: Content, key: str) -> str:
    if key in content.named or current_language().code == SOURCE_LANGUAGE:
        return id_text(key, content.named)
    return term.name if (term := term_called(key)) else key
