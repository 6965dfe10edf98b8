"""Finding a term of the rules, or else a component, by its name."""

from collections.abc import Collection
from functools import cache, lru_cache, partial

from attrs import frozen

from arkham.content import BASE
from arkham.languages import current_language, speaking
from arkham.languages.language import SOURCE_LANGUAGE, Language
from arkham.languages.shown_commands import id_text
from arkham.languages.typed_names import Names, all_languages, closest, piece_names, plain_words
from arkham.model.components import Content
from arkham.model.errors import UnknownName
from arkham.model.names import ambiguous_name, quoted, to_id, unknown_name
from arkham.model.printing import Printable
from arkham.text.glossary import GLOSSARY
from arkham.text.rules_in_force import meaning_in_force
from arkham.text.views.rules_view import RulesView

_LONGEST_TERM = 200
_USUAL_RULES = RulesView(BASE)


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
def _terms_by_name() -> dict[str, int]:
    """Where each is in the glossary. The first to have a name keeps it."""
    rows = reversed(list(enumerate(term_names(SOURCE_LANGUAGE))))
    return {to_id(name): index for index, names in rows for name in names}


def term_called(name: object, rules: RulesView = _USUAL_RULES) -> Term | None:
    """The term with this whole English name, since a part of one more likely means a card."""
    index = _terms_by_name().get(to_id(name) if isinstance(name, str) else "")
    if index is None:
        return None
    names, meaning = GLOSSARY[index]
    key = to_id(names.text.split(", ")[0])
    return Term(names().split(", ")[0], meaning_in_force(key, meaning, rules))


def term_or_id(name: str, rules: RulesView, in_play: Collection[str] = ()) -> Term | str:
    """The id of the component that is meant, or else the term.

    Of the names that fit, a piece `in_play` comes first, and any piece before a term.
    """
    if not isinstance(name, str):
        raise UnknownName(f"Expected a name as text, not {quoted(name)}.")
    content = rules.content
    if to_id(name) in content.named:
        return to_id(name)
    if term := term_called(name, rules):
        return term
    meant = _names(content).meant(plain_words(name[:_LONGEST_TERM]), all_languages()[0])
    pieces = closest({key: match for key, match in meant.items() if key in content.named})
    found = [key for key in pieces if key in in_play] or pieces or closest(meant)
    what, shown = "piece, card, place or term", partial(_shown, content)
    if not found:
        raise unknown_name(name, dict.fromkeys([*content.named, *_term_ids()]), what, shown)
    if len(found) > 1:
        raise ambiguous_name(name, found, what, shown)
    return found[0] if pieces else term_called(found[0], rules) or found[0]


def _term_ids() -> list[str]:
    return [to_id(names[0]) for names in term_names(SOURCE_LANGUAGE)]


@lru_cache(maxsize=8)
def _names(content: Content) -> Names:
    terms = {it: dict(zip(_term_ids(), term_names(it.code), strict=True)) for it in all_languages()}

    def called(language: Language, key: str) -> list[str]:
        piece = content.named.get(key)
        return [*(piece_names(language, piece) if piece else ()), *terms[language].get(key, ())]

    return Names(dict.fromkeys([*content.named, *_term_ids()]), called)


def _shown(content: Content, key: str) -> str:
    if key in content.named or current_language().code == SOURCE_LANGUAGE:
        return id_text(key, content.named)
    return term.name if (term := term_called(key)) else key
