"""`view`: the `View` of a position, with its question, options and story put into words."""

from attrs import evolve

from arkham.languages import speaking
from arkham.model.arguments import check_game
from arkham.model.state import Game
from arkham.text.board import summary_text
from arkham.text.paragraphs import paragraphs
from arkham.text.questions import action_label, question_text
from arkham.text.story import paragraph_text
from arkham.text.view import View, wordless_view


def view(game: Game, *, language: str | None = None) -> View:
    """All that the players can see of a position, and nothing that is hidden.

    >>> import arkham as ah
    >>> scenario = ah.Scenario().investigator("joe", at="woods", sneak=4)
    >>> seen = ah.view(ah.step(scenario.monster("cultist", at="woods").start("movement"), "pass"))
    >>> seen.question
    'Joe Diamond must fight or evade each monster at the Woods.'
    >>> seen.options[1].text, seen.options[1].chance, seen.monsters[0].toughness
    ('evade cultist', Fraction(1, 3), 1)
    """
    check_game(game)
    with speaking(language):
        seen = wordless_view(game, with_odds=True)
        told = (paragraph_text(it, seen.content) for it in paragraphs(seen.events))
        story = tuple(" ".join(filter(None, parts)) for parts in told)
        seen = evolve(seen, summary=summary_text(seen), story=story)
        if seen.asked is None:
            return seen
        said = question_text(seen.asked, seen)
        options = tuple(
            evolve(option, label=action_label(option.action, note, seen))
            for option, note in zip(seen.options, said.notes, strict=True)
        )
        asked = evolve(seen.asked, options=options)
        return evolve(seen, asked=asked, question=said.sentence, facts=said.facts)
