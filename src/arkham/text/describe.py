"""`describe`: what anything in the game does or means."""

from arkham.content import BASE
from arkham.languages import speaking
from arkham.model.arguments import check_content
from arkham.model.components import Content, Place
from arkham.model.names import matches
from arkham.text.descriptions import description
from arkham.text.descriptions.components import encounter_lines
from arkham.text.phrases import titled
from arkham.text.terms import Term, term_called, term_or_id


def describe(thing: object, content: Content = BASE, *, language: str | None = None) -> str:
    """What an effect, an ability or a component does, or what a term of the rules means.

    A component may be given by its name. A location lists its encounters.

    >>> import arkham as ah
    >>> ah.describe(ah.effects.Gain(clues=2))
    'Gain 2 clues.'
    >>> ah.describe("knife")
    'Common item, $2, 2 in the box. Physical weapon, 1 hand: +1 to Combat checks.'
    >>> ah.describe("ambush")
    'Once a combat with this monster has begun, you cannot flee.'
    >>> ah.describe(ah.effects.Lose(stamina=1), language="fr")
    'Perdez 1 point de résistance.'
    """
    check_content(content)
    with speaking(language):
        found = term_or_id(thing, content) if isinstance(thing, str) else thing
        if isinstance(found, Term):
            return found.description
        piece = content.named[found] if isinstance(found, str) else found
        lines = [description(piece, content)]
        if isinstance(piece, Place):
            lines += encounter_lines(piece, content)
        if isinstance(thing, str) and isinstance(found, str) and not matches(thing, {found: ()}):
            thing = found  # it was named in another language
        if namesake := term_called(thing):  # "sneak" is a card, and a skill too
            lines.append(titled(namesake.name, namesake.description))
        return "\n".join(lines)
