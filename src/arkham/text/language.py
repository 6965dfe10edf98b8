"""`Language`: what the package of a language provides. It returns plain text, with no layout."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from arkham.advice.ranking import Advice
from arkham.advice.reasons.reason import Reason
from arkham.advice.review.records import Review, TurnFigures, TurningPoint
from arkham.model.components import Content, Place
from arkham.model.state import Action, Gate, Investigator
from arkham.model.terms import Ending, Skill
from arkham.odds import Meeting
from arkham.odds.dice_pools import DicePool
from arkham.parsing.refusals import Refusal
from arkham.views.game_view import GameView, Token, TokenKind
from arkham.views.question_view import QuestionView
from arkham.views.story_paragraphs import Paragraph

_SheetLabel = Literal[Skill, "place", "has", "sanity", "stamina", "sliders", "trophies"]
_TeamLabel = Literal["first_player", "devoured"]
_MapLabel = Literal[TokenKind, "doom", "terror", "gate_sign", "mythos_activity", "unstable"]
_PlaceLabel = Literal["street", "worlds", "area", "off_the_streets", "there_now", "nothing_there"]
_ScreenLabel = Literal["nothing_happened", "game_over", "more_to_see", "reveal_by_name"]
Label = Literal[_SheetLabel, _TeamLabel, _MapLabel, _PlaceLabel, _ScreenLabel]

_WalkMessage = Literal["already_there", "stops_short", "go_where", "upkeep_is_over"]
_EditMessage = Literal["edited", "not_an_edit", "edit_of_another_position", "empty_edit"]
_HistoryMessage = Literal[
    "took_back", "took_back_many", "nothing_to_undo", "script_is_stale", "nothing_to_redo"
]
_PromptMessage = Literal["introduction", "welcome", "help", "edit_help", "header_ignored", "hint"]
_MistakeMessage = Literal[
    "not_a_count", "not_yes_or_no", "try_command", "try_look", "try_go", "try_help", "rest_dropped"
]
_SaveMessage = Literal["file_is_taken", "saved", "saved_at_the_end"]
Message = Literal[
    _WalkMessage, _EditMessage, _HistoryMessage, _PromptMessage, _MistakeMessage, _SaveMessage
]


class ParagraphText(NamedTuple):
    text: str
    card_text: str = ""  # what the card in it says
    verdict: str = ""


class QuestionText(NamedTuple):
    sentence: str
    facts: tuple[str, ...]  # a line each, under the sentence
    notes: tuple[str, ...]  # what each option costs and does
    footnote: str  # what the chances measure, unless the notes say so


class SheetText(NamedTuple):
    place: str
    means: str  # money, clues and focus
    ability: tuple[str, str]  # its name, and what it does
    trophies: str
    cards: tuple[tuple[str, str, str], ...]  # the name, state and rules of each


class TeamRowText(NamedTuple):
    place: str
    states: str
    cards: str
    trophies: str


class SituationText(NamedTuple):
    moment: str
    doom: str
    terror: str
    rows: tuple[tuple[str, str], ...]  # the town or the final battle, as (label, text)
    short_rows: tuple[tuple[str, str], ...]  # the same, without what the mythos cards do
    shortest_rows: tuple[tuple[str, str], ...]  # and without where the seals and clues are
    columns: tuple[str, ...]  # the headings of sanity, stamina, money, clues and the skills
    team: tuple[TeamRowText, ...]
    first_citizen: str


class MapText(NamedTuple):
    heading: str
    limits: tuple[str, ...]  # gates, seals and monsters
    mythos_in_play: tuple[str, ...]
    house_rules: tuple[str, ...]  # a line, if there are any


class ReportFigures(Protocol):
    """What a language reads of a simulation's `Report`, which lies in a layer above it."""

    games: int
    wins: int
    win_rate: float
    interval: tuple[float, float]
    mean_turns: float
    mean_score: float | None
    interrupted: bool


class ReportText(NamedTuple):
    headline: str
    averages: str
    endings: str  # the headings of the two charts
    turns: str
    ending: Callable[[Ending, bool], str]  # the label of an ending, won or lost


class ReviewText(NamedTuple):
    headline: str
    columns: Mapping[str, str]  # the heading of each figure, the turn first
    chart: str  # what the chart shows
    turning_points: str  # their heading
    notes: tuple[str, ...]
    turn: Callable[[TurnFigures], str]  # the short label of a turn, or of a round
    chance: Callable[[float], str]


class TurningPointText(NamedTuple):
    heading: str
    story: str


NotebookLabel = Literal["story", "sheets", "town", "threats", "games", "share"]


class ComponentText(NamedTuple):
    """What `describe` says, in parts that a notebook can lay out. Some rules may be empty."""

    kind: str = ""  # beside its name
    numbers: tuple[tuple[str, str], ...] = ()  # each under its heading
    rules: tuple[str, ...] = ()
    entries: tuple[tuple[str, str], ...] = ()  # encounters: where or which, and what happens


class ChartText(NamedTuple):
    heading: str
    labels: tuple[str, ...]  # one for each bar
    notes: tuple[str, ...] = ()


class AdviceText(NamedTuple):
    verdict: str  # whether the futures tell the best action from the others
    columns: tuple[str, ...]  # the headings of the chance, the gap and the action
    chances: tuple[str, ...]  # one for each action
    gaps: tuple[str, ...]  # to the best


class Language(Protocol):
    @property
    def code(self) -> str: ...
    @property
    def labels(self) -> Mapping[Label, str]: ...
    @property
    def messages(self) -> Mapping[Message, str]: ...
    @property
    def glossary(self) -> Mapping[tuple[str, ...], str]:
        """What each term of the rules means, by its name and any other words for it."""

    def describe(self, thing: object, content: Content) -> str:
        """What an effect, an ability or a component does."""

    def encounter_lines(self, place: Place, content: Content) -> Iterable[str]: ...
    def caption(self, thing: object, content: Content) -> str:
        """The title of a card or a piece, or the sentence for a `Decision`."""

    def paragraph_text(self, paragraph: Paragraph, content: Content) -> ParagraphText: ...
    def repeated(self, count: int) -> str:
        """The sentence that follows a paragraph in place of its repeats."""

    def question_text(self, question: QuestionView, view: GameView) -> QuestionText: ...
    def some_names(self, names: Sequence[str], left_out: int) -> str: ...
    def action_label(self, action: Action, note: str, view: GameView) -> str:
        """The action and its note from the menu, as words that can stand alone on a button."""

    @property
    def widget_labels(self) -> Mapping[str, str]: ...
    def walk_label(self, way: Sequence[str], monsters: Sequence[str], content: Content) -> str:
        """A walk through these places, on which these monsters must be evaded."""

    def gate_label(self, gate: Gate, content: Content) -> str: ...
    def hint_text(self, label: str, reason: str) -> str: ...
    def sheet_text(self, who: Investigator, content: Content) -> SheetText: ...
    def situation_text(self, view: GameView) -> SituationText: ...
    def map_text(self, view: GameView) -> MapText: ...
    def token_text(self, token: Token, content: Content) -> str: ...
    def refusal_text(self, refusal: Refusal) -> str: ...
    def meeting_text(self, meeting: Meeting) -> str: ...
    def reason_text(self, reason: Reason, content: Content) -> str: ...
    def advice_text(self, advice: Advice) -> AdviceText: ...
    def report_text(self, report: ReportFigures) -> ReportText: ...
    def review_text(self, review: Review) -> ReviewText: ...
    def turning_point_text(self, point: TurningPoint) -> TurningPointText: ...

    # For the static output in a notebook.
    @property
    def notebook_labels(self) -> Mapping[NotebookLabel, str]: ...
    def more_actions(self, count: int) -> str: ...
    def component_text(self, thing: object, content: Content) -> ComponentText: ...
    def meeting_chart_text(self, meeting: Meeting, content: Content) -> ChartText: ...
    def pool_chart_text(self, pool: DicePool, content: Content) -> ChartText: ...
    def progress_text(self, finished: int, games: int, seconds: float) -> str:
        """How far a simulation is after so many seconds."""
