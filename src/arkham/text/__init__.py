"""Every sentence that a player reads about the game, in a package for each language."""

from arkham.content import BASE
from arkham.model.arguments import check_content
from arkham.model.components import Content
from arkham.model.errors import UnknownName
from arkham.model.names import quoted
from arkham.text import english
from arkham.text.language import Language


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


def describe(thing: object, content: Content = BASE) -> str:
    """What an effect, an ability or a component does. A component may be given by its name.

    >>> import arkham as ah
    >>> ah.describe(ah.effects.Gain(clues=2))
    'Gain 2 clues.'
    >>> ah.describe("knife")
    'Common item, $2, 2 in the box. Physical weapon, 1 hand: +1 to Combat checks.'
    """
    check_content(content)
    thing = content.named[thing] if isinstance(thing, str) else thing
    return current_language().describe(thing, content)
