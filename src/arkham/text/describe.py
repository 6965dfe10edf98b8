"""`describe`: what anything in the game does or means."""

from arkham.content import BASE
from arkham.languages import speaking
from arkham.model.arguments import check_content
from arkham.model.components import Content, Place
from arkham.model.names import matches
from arkham.model.printing import Described
from arkham.text.context import content_of
from arkham.text.descriptions import description
from arkham.text.descriptions.components import as_printed, encounter_lines
from arkham.text.phrases import titled
from arkham.text.terms import Term, term_called, term_or_id
from arkham.text.view_parts import RulesView
from arkham.text.words import words


def describe(thing: object, content: Content = BASE, *, language: str | None = None) -> str:
    """What an effect, an ability or a component does, or what a term of the rules means.

    A component may be given by its name. A location lists its encounters. Numbers are the
    printed ones, under the usual rules: `Table.look` gives those of a game.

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
    if content is BASE and not isinstance(thing, str):
        content = content_of(thing)
    with speaking(language):
        rules = RulesView(content)
        found = term_or_id(thing, rules) if isinstance(thing, str) else thing
        if isinstance(found, Term):
            return found.description
        piece = content.named[found] if isinstance(found, str) else found
        lines = [description(piece, content), as_printed(piece, content)]
        if isinstance(piece, Place):
            lines += encounter_lines(piece, content)
        if isinstance(thing, str) and isinstance(found, str) and not matches(thing, {found: ()}):
            thing = found  # it was named in another language
        if namesake := term_called(thing, rules):  # "sneak" is a card, and a skill too
            lines.append(titled(namesake.name, namesake.description))
        return "\n".join(filter(None, lines))


words.register(Described, describe)
