"""The picture of each thing that prints itself."""

from rich.console import ConsoleRenderable, Group, RenderableType
from rich.text import Text

from arkham.content import BASE
from arkham.display.board import BoardMap, terminal_map
from arkham.display.descriptions import describe
from arkham.display.questions import menu, question
from arkham.display.story import tell, tell_one, tell_outcome
from arkham.display.views.investigators import sheet
from arkham.display.views.pieces import decision, piece
from arkham.display.views.situation import situation
from arkham.display.words import Words
from arkham.model.components.abilities import Ability
from arkham.model.components.content import Content
from arkham.model.effects import Effect
from arkham.model.events import Event, Story
from arkham.model.printing import Printable
from arkham.model.state.actions import Action, Decision, Menu
from arkham.model.state.game import Game, Outcome
from arkham.model.state.investigator import Investigator

__all__ = ["view"]


def view(thing: object, content: Content = BASE) -> RenderableType:
    """`content` names what a thing refers to by id, unless it knows its own."""
    match thing:
        case Game():
            return situation(thing)
        case BoardMap():
            return terminal_map(thing.game)
        case Menu():
            return Group(question(thing.game), menu(thing.game))
        case Story():
            return Group(*tell(thing, thing.content) or [Text("Nothing happened.")])
        case Event():
            return tell_one(thing)
        case Outcome():
            return tell_outcome(thing)
        case Action():
            return Text(str(thing), "cyan")
        case Decision():
            return decision(thing, Words(content))
        case Investigator():
            return sheet(thing, Words(content))
        case Effect() | Ability():
            return Text(describe(thing, content))
        case Printable() if type(thing).__rich__ is not Printable.__rich__:
            own: RenderableType = thing.__rich__()
            return own
        case ConsoleRenderable():
            return thing
    return piece(thing, Words(content))
