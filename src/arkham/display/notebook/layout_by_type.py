"""Which HTML each printable thing gets."""

from arkham.analysis.advice import Advice, AdvisedAction, Hint
from arkham.analysis.review.records import Review, TurningPoint
from arkham.commands.shown import command_text
from arkham.display.advice import advised_line
from arkham.display.board import BoardMap
from arkham.display.notebook import charts, components, menu, review, story
from arkham.display.notebook.advice import advice_table
from arkham.display.notebook.board import whole_board
from arkham.display.notebook.markup import Html, code, output, paragraph, tag
from arkham.display.notebook.situation import situation
from arkham.display.story import event_line, outcome_line
from arkham.languages import speaking
from arkham.model.components import Ability
from arkham.model.effects import Effect
from arkham.model.events import Event, Story
from arkham.model.state import Action, Decision, Game, Investigator, Menu, Outcome
from arkham.odds.dice_pools import DicePool
from arkham.odds.meetings import Meeting
from arkham.text.captions import caption
from arkham.text.context import content_of
from arkham.text.describe import describe
from arkham.text.labels import label_text
from arkham.text.view import View, wordless_view


def html(thing: object) -> str:
    return output(_layout(thing))


def update_html(events: Story, note: str, game: Game) -> str:
    """What a call on a table caused, and the next question."""
    has_told_outcome = game.outcome and events
    return output(
        paragraph(note and tag("em", note)),
        story.story(events, events.content),
        "" if has_told_outcome else _layout(game.actions),
    )


def _layout(thing: object) -> Html:
    """The layout of any printable thing, chosen by its type."""
    match thing:
        case Game():
            return situation(wordless_view(thing, with_odds=True))
        case BoardMap():
            return whole_board(wordless_view(thing.game))
        case Menu():
            return menu.question_and_menu(wordless_view(thing.game, with_odds=True))
        case View():
            with speaking(thing.language):
                return menu.brief_view(thing)
        case Story():
            told = story.story(thing, thing.content)
            return told or paragraph(label_text("nothing_happened"))
        case Event():
            return story.line(event_line(thing))
        case Outcome():
            return story.line(outcome_line(thing))
        case Advice():
            return advice_table(thing)
        case AdvisedAction():
            return story.line(advised_line(thing))
        case Hint():
            return paragraph(code(command_text(thing, thing.game.content)), thing.reason)
        case Action():
            return code(str(thing))
        case Decision():
            return paragraph(caption(thing, content_of(thing)))
        case Investigator():
            return components.investigator(thing, content_of(thing))
        case Effect() | Ability():
            return paragraph(describe(thing))
        case Review():
            return review.review_html(thing)
        case TurningPoint():
            return paragraph(review.turning_point(thing))
        case Meeting():
            return charts.meeting(thing)
        case DicePool():
            return charts.dice_pool(thing)
    return components.component(thing, content_of(thing))
