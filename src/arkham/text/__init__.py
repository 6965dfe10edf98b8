"""Every sentence that a player reads about the game, in a package for each language."""

from arkham.content import BASE
from arkham.model.arguments import check_content
from arkham.model.components import Content, Place
from arkham.model.errors import UnknownName
from arkham.model.names import quoted
from arkham.text import english
from arkham.text.language import Language, Message
from arkham.text.terms import Term, term_called, term_or_id


def current_language() -> Language:
    """The only way in which other packages reach a language."""
    return english


def language_called(code: str | None) -> Language:
    """The language with this code, or for None the current one."""
    if code is None:
        return current_language()
    if code != english.code:
        raise UnknownName(f"No language is called {quoted(code)}. There is only: {english.code}.")
    return english


def message(key: Message, **values: object) -> str:
    return current_language().messages[key].format(**values)


def describe(thing: object, content: Content = BASE) -> str:
    """What an effect, an ability or a component does, or what a term of the rules means.

    A component may be given by its name. A location lists its encounters.

    >>> import arkham as ah
    >>> ah.describe(ah.effects.Gain(clues=2))
    'Gain 2 clues.'
    >>> ah.describe("knife")
    'Common item, $2, 2 in the box. Physical weapon, 1 hand: +1 to Combat checks.'
    >>> ah.describe("ambush")
    'Once a combat with this monster has begun, you cannot flee.'
    """
    check_content(content)
    language = current_language()
    found = term_or_id(thing, content, language) if isinstance(thing, str) else thing
    if isinstance(found, Term):
        return found.description
    piece = content.named[found] if isinstance(found, str) else found
    lines = [language.describe(piece, content)]
    if isinstance(piece, Place):
        lines += language.encounter_lines(piece, content)
    if namesake := term_called(thing, language):  # "sneak" is a card, and a skill too
        lines.append(f"{namesake.name}: {namesake.description}")
    return "\n".join(lines)
