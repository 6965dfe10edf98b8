"""Which layout each printable thing gets."""

from rich.console import ConsoleRenderable, Group, RenderableType
from rich.text import Text

from arkham.analysis.advice import Advice, AdvisedAction, Hint
from arkham.analysis.review.records import Review, TurningPoint
from arkham.commands.shown import command_text
from arkham.display.advice import advice_table, advised_line, with_reason
from arkham.display.board import BoardMap
from arkham.display.board.terminal import terminal_map
from arkham.display.menu import brief_view, question_and_menu
from arkham.display.pages import Page, described
from arkham.display.review import review_page, turning_point
from arkham.display.sheets import sheet
from arkham.display.situation import situation
from arkham.display.story import event_line, outcome_line, story
from arkham.display.text_rows import WIDTH
from arkham.languages import speaking
from arkham.model.components import Ability
from arkham.model.effects import Effect
from arkham.model.events import Event, Story
from arkham.model.printing import Printable
from arkham.model.state import Action, Decision, Game, Investigator, Menu, Outcome
from arkham.text.captions import caption
from arkham.text.context import content_of
from arkham.text.describe import describe
from arkham.text.labels import label_text
from arkham.text.view import View, wordless_view


def layout(thing: object, width: int = WIDTH) -> RenderableType:
    """The layout of any printable thing, chosen by its type."""
    match thing:
        case Page():
            return thing.at_width(width)
        case Game():
            return situation(wordless_view(thing, with_odds=True), width)
        case BoardMap():
            return terminal_map(wordless_view(thing.game), width)
        case Menu():
            return Group(*question_and_menu(wordless_view(thing.game, with_odds=True), width))
        case View():
            with speaking(thing.language):
                return brief_view(thing, width)
        case Story():
            return Group(*story(thing, thing.content) or [Text(label_text("nothing_happened"))])
        case Event():
            return event_line(thing)
        case Outcome():
            return outcome_line(thing)
        case Advice():
            return advice_table(thing)
        case AdvisedAction():
            return advised_line(thing)
        case Hint():
            return with_reason(command_text(thing, thing.game.content), thing.reason)
        case Action():
            return Text(str(thing), "cyan")
        case Decision():
            return Text(caption(thing, content_of(thing)))
        case Investigator():
            return sheet(thing, content_of(thing), width)
        case Review():
            return review_page(thing, width)
        case TurningPoint():
            return turning_point(thing)
        case Effect() | Ability():
            return Text(describe(thing))
        case Printable() if type(thing).__rich__ is not Printable.__rich__:
            own: RenderableType = thing.__rich__()
            return own
        case ConsoleRenderable():
            return thing
    return described(thing, content_of(thing))
