"""The page of each printable thing, and the pages that a table shows after a call."""

from collections.abc import Iterator, Sequence
from functools import partial, singledispatch
from typing import Final

from rich.text import Text

from arkham.analysis.advice import Advice, AdvisedAction, Hint
from arkham.analysis.progress_bar import Progress
from arkham.analysis.report import Report
from arkham.analysis.review.records import Review, TurningPoint
from arkham.analysis.study import Study
from arkham.commands.shown import command_text
from arkham.display import figures, odds
from arkham.display.blocks import BLANK_ROW, COMMAND, Block, Fitted, Heading, Image, ProgressBar
from arkham.display.board import BoardMap, board_svg
from arkham.display.board.terminal import pieces_at, terminal_map
from arkham.display.components import component, investigator
from arkham.display.menu import brief_view, menu_of_color, question_and_menu
from arkham.display.situation import board_description, in_every_detail, on_one_screen, situation
from arkham.display.story import event_line, excerpt, outcome_line, story, told_paragraphs
from arkham.display.terminal import height, terminal_height
from arkham.languages import speaking
from arkham.model.components import Ability, MonsterKind, Mythos, Place
from arkham.model.effects import Effect
from arkham.model.events import Awakened, Event, PhaseBegan, Story
from arkham.model.printing import Printable
from arkham.model.state import Action, Decision, Game, Investigator, Menu, Monster, Outcome
from arkham.odds.dice_pools import DicePool
from arkham.odds.encounters import EncounterOdds
from arkham.odds.gates import GateChances
from arkham.odds.meetings import Meeting
from arkham.text.captions import caption
from arkham.text.context import content_of
from arkham.text.describe import describe
from arkham.text.labels import label_text
from arkham.text.paragraphs import begins_turn
from arkham.text.phrases import lead_in, titled
from arkham.text.terms import term_called
from arkham.text.view import View, wordless_view
from arkham.text.view_parts import rules_view
from arkham.text.words import words

_MOST_ROWS_RECALLED: Final = 6


class CloseLook(Printable):
    """What `look` shows: a piece or a term, the gate cards of a color, or for None everything."""

    def __init__(self, game: Game, thing: object) -> None:
        self.at_width = partial(_close_look, game, thing)  # unlike a lambda, this can be pickled

    def __repr__(self) -> str:
        return "<Page to print>"


@singledispatch
def page_of(thing: object) -> Block:
    """The page of any printable thing. A package above this one registers its own types here."""
    match thing:
        case Game():
            return situation(wordless_view(thing, with_odds=True))
        case BoardMap(game):
            view = wordless_view(game)
            return Fitted(
                lambda width: terminal_map(view, width),
                lambda: Image(board_svg(game), board_description(view)),
            )
        case CloseLook():
            return Fitted(thing.at_width)
        case Menu():
            return [*question_and_menu(wordless_view(thing.game, with_odds=True))]
        case View():
            with speaking(thing.language):
                return brief_view(thing)
        case Story():
            return story(thing, thing.content) or label_text("nothing_happened")
        case Event():
            return event_line(thing)
        case Outcome():
            return outcome_line(thing)
        case Hint():
            return figures.reasoned(command_text(thing, thing.game.content), thing.reason)
        case Action():
            return Text(str(thing), COMMAND)
        case Decision():
            return caption(thing, content_of(thing))
        case Investigator():
            return investigator(thing, content_of(thing))
        case Effect() | Ability():
            return describe(thing)
        case Meeting():
            return odds.meeting_page(thing)
        case EncounterOdds():
            return odds.encounter_page(thing)
        case DicePool():
            return odds.pool_page(thing)
        case GateChances():
            return odds.next_gate_page(thing)
        case Advice():
            return figures.advice_page(thing)
        case AdvisedAction():
            return figures.advised_line(thing)
        case Review():
            return figures.review_page(thing)
        case TurningPoint():
            return figures.turning_point_line(thing)
        case Report():
            return figures.report_page(thing)
        case Study():
            return figures.study_page(thing)
        case Progress(finished, games):
            return ProgressBar(finished, games, words(thing))
        case Text() | list():
            return thing
    return component(thing, content_of(thing))


def after_moves(events: Story, note: str, game: Game) -> Block:
    """The page that follows a call on a table: its note, what happened, and the next question.

    Before an upkeep or a movement, a terminal shows the whole situation too.
    """
    told: list[Block] = [Text(note, "italic")] if note else []
    told += story(events, events.content)
    if game.outcome and events:  # which have told the outcome
        return told
    view = wordless_view(game, with_odds=True)
    question: Block = [*question_and_menu(view)]

    def for_terminal(width: int) -> Block:
        room = terminal_height() - height(question, width) - 2  # a blank row, and the prompt
        lines = [*told, *_scrolled_away(events, room, width)]
        if _calls_for_the_situation(events):
            return on_one_screen(view, width, lines)
        return [lines, BLANK_ROW if lines else "", question]

    return Fitted(for_terminal, lambda: [told, question])


def _scrolled_away(events: Story, room: int, width: int) -> Sequence[Block]:
    """The start of one turn's story once more, if the story is taller than the room left for it."""
    rows = min(_MOST_ROWS_RECALLED, room - 1)
    if rows < 1 or sum(isinstance(it, PhaseBegan) and begins_turn(it) for it in events) > 1:
        return []
    told = list(told_paragraphs(events, events.content))
    heights = [height(text, width) for _, text in told]
    if sum(heights) <= room:
        return []
    hidden = [it for number, it in enumerate(told) if sum(heights[number:]) > room - rows - 1]
    recalled = excerpt(hidden, rows, width)
    return [Heading(label_text("out_of_sight"), is_minor=True), *recalled] if recalled else []


def _calls_for_the_situation(events: Story) -> bool:
    """True if the events awaken the Ancient One, or stop in an upkeep or a movement they began."""
    phases = [event.phase for event in events if isinstance(event, PhaseBegan)]
    is_planning = bool(phases) and phases[-1] in ("upkeep", "movement")
    return is_planning or any(isinstance(event, Awakened) for event in events)


def offers_gate_cards(game: Game, color: str) -> bool:
    """True if the players are asked which gate card they drew, and it may be of this color."""
    if not color or game.decision is None or game.decision.kind != "reveal":
        return False
    question = wordless_view(game).asked
    return question is not None and any(option.color == color for option in question.options)


def _close_look(game: Game, thing: object, width: int) -> Block:
    match thing:
        case None:
            return in_every_detail(wordless_view(game, with_odds=True), width)
        case str():
            return menu_of_color(wordless_view(game, with_odds=True), thing)
        case Investigator():
            return investigator(thing, game.content)
    pieces = pieces_at(wordless_view(game), thing, width) if isinstance(thing, Place) else ""
    return [component(thing, game.content, in_force=True), *_terms_explained(thing, game), pieces]


def _terms_explained(thing: object, game: Game) -> Iterator[Text]:
    """The terms on a monster's marker, or the term that a card or a place is named after."""
    kind = thing.kind if isinstance(thing, Monster) else thing
    names: list[str] = [getattr(thing, "id", "")]
    if isinstance(kind, MonsterKind):
        numbered = (name for name in ("nightmarish", "overwhelming") if getattr(kind, name))
        names = [kind.movement, *kind.abilities, *numbered]
    elif isinstance(kind, Mythos) and not game.rules.mythos_abilities:
        names = ["mythos"]
    for name in names:
        if term := term_called(name, rules_view(game)):
            line = Text(titled(term.name, term.description))
            line.stylize("bold", end=len(lead_in(term.name)))
            yield line
