"""`Game`: one immutable position."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, Final, Protocol, Self, TypeAlias, TypeVar

from attrs import Factory, field, frozen

from arkham.model.components import (
    NO_ABILITIES,
    AbilityIndex,
    AncientOne,
    CardDeck,
    Content,
    Fixture,
    Herald,
    Mythos,
    TokenTrack,
)
from arkham.model.effects import IdOf, MonsterIds, Step
from arkham.model.events import PendingEvent, Story, built
from arkham.model.mappings import Catalog, Counts, FrozenMap, PileCounts
from arkham.model.printing import Picture, Printable, board_picture, board_svg, unseen_pieces
from arkham.model.state.actions import Action, Decision, Menu
from arkham.model.state.pieces import Gate, Investigator, InvestigatorState, Monster, TownCard
from arkham.model.state.rule_options import Rules
from arkham.model.terms import Awakening, ChanceMode, Ending, Phase, Pile
from arkham.model.values import shared_fields

S = TypeVar("S", bound=Step)
W = TypeVar("W", bound=InvestigatorState, covariant=True)
# (step, the seat that it belongs to, the id of its source, the number that `Result` stands for)
Task: TypeAlias = tuple[Step, int, str, int]
# The seat of a task that belongs to no investigator. The first player decides for it.
NOBODY: Final = -1
PILE_FIELDS: Final = {"mythos": "mythos_deck", "gates": "gate_stack", "gate_cards": "gate_deck"}
_PUBLIC: Final = """
    actions ancient_one awakened_by boxed chance closed clues content decision doom environment
    events first_citizen first_player gates herald investigator investigators map monsters
    mythos_in_play outcome phase round rules rumor rumor_counter seals seed successes svg terror
    town_cards tracks turn unseen
"""


@frozen(cache_hash=True)
class Outcome(Printable):
    won: bool
    reason: Ending
    score: int | None
    # The piece that brought a "victory" or a "defeat".
    source: Annotated[str, IdOf.COMPONENT] = field(default="", repr=False)


@frozen(cache_hash=True)
class Rigged:
    """What a `Scenario` has arranged to come first."""

    dice: tuple[int, ...] = ()
    cup: int = 0  # how many monsters come from the top of the cup, and not at random
    location_cards: tuple[tuple[str, int], ...] = ()
    stacked: PileCounts = Factory(PileCounts)  # how many are on top, and never asked for


class _Seated(Protocol[W]):
    @property
    def investigators(self) -> Sequence[W]: ...


class _Slots:
    """What `Game` and the engine's draft add to `Position`.

    With the very same slots, a draft can become a game without being copied.
    """

    __slots__ = (
        *("investigators", "agenda", "pending_events", "skipped", "decision", "options"),
        *("thawed", "step", "owner", "source", "number", "given"),
    )


@shared_fields(eq=False, repr=False, weakref_slot=False)
class Position(_Slots):
    """The fields that the frozen `Game` and the engine's mutable draft of it share."""

    seed: int
    rules: Rules
    content: Content = field(eq=False)
    ancient_one: AncientOne
    turn: int = 0
    phase: Phase = Phase.SETUP
    first_player: int = 0  # a seat
    doom: int = 0
    terror: int = 0
    herald: Herald | None = None
    tracks: Counts = field(factory=Counts)  # each `TokenTrack`, and any `RuleTrack` above 0
    town_cards: tuple[TownCard, ...] = ()
    monsters: tuple[Monster, ...] = ()
    aside: tuple[Monster, ...] = ()  # in an encounter, or on the rumor
    gates: tuple[Gate, ...] = ()
    seals: Annotated[frozenset[str], IdOf.LOCATION] = frozenset()
    closed: frozenset[str] = frozenset()  # derived from terror, mythos cards, gates and `shut`
    shut: Annotated[frozenset[str], IdOf.TOWN_PLACE] = frozenset()  # by `ClosePlace`
    clues: Counts = field(factory=Counts)
    environment: Mythos | None = None
    rumor: Mythos | None = None
    rumor_turn: int = 0  # in which it arrived
    headlines: tuple[tuple[Mythos, int], ...] = ()  # in play until that turn ends
    face_up: tuple[tuple[str, int], ...] = ()  # location cards, as (neighborhood, number)
    boxed: Annotated[tuple[str, ...], IdOf.BOXED] = ()  # what has left the game
    penalty: int = 0  # points off the score
    awakened_by: Awakening | None = None
    round: int = 0  # of the final battle
    successes: int = 0  # against the Ancient One, toward the next doom token
    outcome: Outcome | None = None
    # Derived from the pieces in play that belong to nobody.
    town_abilities: AbilityIndex = field(default=NO_ABILITIES, eq=False)
    chance: ChanceMode = "seeded"
    # How many pieces at the bottom of each pile the players have seen go there.
    seen: PileCounts = field(factory=PileCounts)
    # Hidden from the players. Piles are listed from the top.
    decks: FrozenMap[str, tuple[str, ...]] = field(factory=FrozenMap)
    mythos_deck: Annotated[tuple[str, ...], IdOf.MYTHOS] = ()
    gate_deck: tuple[int, ...] = ()
    gate_stack: Annotated[tuple[str, ...], IdOf.GATE_MARKER] = ()  # by world
    cup: MonsterIds = ()
    rigged: Rigged | None = None
    dice_stream: int = 0
    mythos_stream: int = 0
    cup_stream: int = 0
    deck_stream: int = 0
    encounter_stream: int = 0

    if TYPE_CHECKING:

        @property
        def investigators(self) -> Sequence[InvestigatorState]: ...
        @property
        def agenda(self) -> Sequence[Task]: ...

    def pending(self, kind: type[S]) -> S | None:
        """The innermost step of a kind that is under way."""
        for task in reversed(self.agenda):
            if isinstance(task[0], kind):
                return task[0]
        return None

    def seats(self, start: int | None = None) -> list[int]:
        """The seats of those in play, clockwise from `start` or the first player."""
        first = self.first_player if start is None else start
        seated = self.investigators
        clockwise = (*seated[first:], *seated[:first])
        return [who.seat for who in clockwise if not (who.devoured or who.waiting)]

    def in_play(self: "_Seated[W]") -> list[W]:
        """The investigators on the board, in seating order."""
        return [who for who in self.investigators if not (who.devoured or who.waiting)]

    def pile(self, name: Pile) -> tuple[Any, ...]:
        """The ids in a pile from the top down, or for gate cards their numbers."""
        field = PILE_FIELDS.get(name)
        return getattr(self, field) if field else self.decks[name]

    def gate_at(self, place: str) -> Gate | None:
        for gate in self.gates:
            if gate.place == place:
                return gate
        return None

    @property
    def piles(self) -> tuple[Pile, ...]:
        """The name of every pile that has an order."""
        return (*self.decks, *PILE_FIELDS)

    @property
    def rumor_counter(self) -> int:
        return self.tracks["rumor_counter"]

    @property
    def extra_gate_cards(self) -> int:
        return self.tracks["extra_gate_cards"]

    @property
    def token_tracks(self) -> list[TokenTrack]:
        """The content's own tracks that this game is played with."""
        return [track for track in self.content.token_tracks.values() if self._has(track)]

    @property
    def card_decks(self) -> list[CardDeck]:
        """The content's own decks that this game is played with."""
        return [deck for deck in self.content.card_decks.values() if self._has(deck)]

    def _has(self, fixture: Fixture) -> bool:
        return fixture.herald in ("", self.herald and self.herald.id)

    @property
    def mythos_in_play(self) -> tuple[Mythos, ...]:
        cards = (self.environment, self.rumor, *[card for card, _ in self.headlines])
        return tuple([card for card in cards if card])


@frozen(repr=False, weakref_slot=False)
class Game(Position, Printable):
    """One position. `step` gives the next, and leaves this one as it is.

    Two games are equal if their positions are, whatever events led there.

    >>> import arkham as ah
    >>> game = ah.new_game(["joe", "jenny"], ancient_one="yig", seed=7)
    >>> game.decision
    Decision(investigator='joe_diamond', kind='sliders')
    >>> game.investigator("jenny").money, game.ancient_one.doom_track
    (10, 10)
    """

    investigators: tuple[Investigator, ...] = ()
    agenda: tuple[Task, ...] = ()  # what is still to happen, the last first
    # These two follow from the task on top of the agenda.
    decision: Decision | None = field(default=None, eq=False)
    options: tuple[Action, ...] = field(default=(), eq=False)
    pending_events: tuple[PendingEvent, ...] = field(default=(), eq=False)
    # The only answers that the step which led here took unasked, each with who would have decided.
    skipped: tuple[tuple[int, Action], ...] = field(default=(), eq=False)

    @property
    def actions(self) -> Menu:
        """Every legal answer to `decision`, the plainest first."""
        menu = Menu(self.options)
        menu.game = self
        return menu

    @property
    def events(self) -> Story:
        """What the step that led here caused."""
        return built(self.pending_events, self.content)

    def investigator(self, name: str) -> Investigator:
        for who in self.investigators:
            if who.sheet.id == name:
                return who
        team = Catalog("investigator in this game", [who.sheet for who in self.investigators])
        return self.investigator(team[name].id)

    @property
    def first_citizen(self) -> Investigator | None:
        """After a win, the survivor with the most gate trophies, and then monster trophies."""
        if not (self.outcome and self.outcome.won):
            return None
        return max(
            (who for who in self.investigators if not who.devoured),
            key=lambda who: (len(who.gate_trophies), len(who.monster_trophies)),
        )

    def unseen(self, pile: str) -> Counter[str]:
        """A count by id of what can come next from `"mythos"`, `"cup"`, `"gates"` or a card deck.

        It leaves out what the players saw go under the pile, until that comes round again.

        >>> import arkham as ah
        >>> ah.Scenario().investigator("joe", cards=["rifle"]).start().unseen("common")["rifle"]
        1
        """
        return unseen_pieces(self, pile)

    def map(self) -> Picture:
        """The board as a picture: text in a terminal, and a drawing in Jupyter."""
        return board_picture(self)

    def svg(self) -> str:
        """The board as an SVG document."""
        return board_svg(self)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __dir__(self) -> list[str]:
        """Tab offers the public names, and not the engine's bookkeeping or the hidden piles."""
        return _PUBLIC.split()

    def __repr__(self) -> str:
        if self.outcome:
            now = f"{'won' if self.outcome.won else 'lost'} ({self.outcome.reason})"
        else:
            now = f"{self.phase}, {self.decision and self.decision.investigator} to decide"
        doom = f"{self.doom}/{self.ancient_one.doom_track}"
        return f"<Game turn {self.turn}, {now}; {self.ancient_one.id}, doom {doom}>"
