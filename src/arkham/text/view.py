"""`View`: the one description of a position, from which every screen and front end draws."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Final, Literal, NamedTuple, cast

from attrs import field, frozen

from arkham.engine import queries
from arkham.languages import Message, current_language, name_of, speaking
from arkham.model.components import (
    AncientOne,
    Content,
    Herald,
    HouseRule,
    MonsterKind,
    Mythos,
)
from arkham.model.events import Story
from arkham.model.mappings import Counts, FrozenMap
from arkham.model.printing import Printable
from arkham.model.state import (
    Decision,
    Game,
    Gate,
    Investigator,
    Monster,
    Outcome,
    Rules,
    TownCard,
)
from arkham.model.state.tasks import RolledCheck
from arkham.model.terms import MAX_TERROR, ON_RUMOR, Awakening, ChanceMode, Phase
from arkham.text.descriptions.subjects import DECKS
from arkham.text.phrases import capitalized
from arkham.text.view_dict import ViewDict, plain_data
from arkham.text.view_parts import (
    Limits,
    Option,
    QuestionView,
    RulesView,
    question_view,
    rules_view,
)

# The tracks and piles of the base box. Any other is named by its piece of the content.
_TRACK_NAMES: Final[dict[str, Callable[[], str]]] = {
    "doom": Message("Doom"),
    "terror": Message("Terror"),
    "gates": Message("Gates"),
    "seals": Message("Seals"),
    "monsters": Message("Monsters"),
    "outskirts": Message("Outskirts"),
    "successes": Message("Successes"),
}
_PILE_NAMES: Final[dict[str, Callable[[], str]]] = {
    **{deck: name for deck, (_, name) in DECKS.items()},
    "gates": Message("gate stack"),
    "gate_cards": Message("gate card deck"),
    "cup": Message("monster cup"),
}

TokenKind = Literal["investigator", "monster", "gate", "seal", "clue", "activity", "closed"]


class Token(NamedTuple):
    """A piece in a place, or several that are alike."""

    kind: TokenKind
    piece: Investigator | Monster | Gate | Mythos | TownCard | None = None
    copies: int = 1


class Track(NamedTuple):
    """A number of the whole table, and the limit that it is measured against."""

    level: int
    limit: int | None  # None for a track with no top, and for the monsters once terror is at 10


@frozen(repr=False, kw_only=True)
class View(Printable):
    """All that the players can see of a position, as `view` gives it.

    A field with the name of one of `Game` means the same. Like two games, two views are equal
    whatever events led to them.
    """

    language: str
    content: Content = field(eq=False)
    rules: Rules
    chance: ChanceMode
    ancient_one: AncientOne
    herald: Herald | None
    turn: int
    phase: Phase
    round: int
    tracks: Mapping[str, Track]
    piles: Mapping[str, int]  # how many pieces each one holds
    awakened_by: Awakening | None
    investigators: tuple[Investigator, ...]
    first_player: int
    monsters: tuple[Monster, ...]  # with the numbers now in force
    monsters_aside: tuple[Monster, ...]  # the same, for those in an encounter or on the rumor
    gates: tuple[Gate, ...]
    seals: frozenset[str]
    closed: frozenset[str]
    clues: Counts
    face_up: tuple[tuple[str, int], ...]  # location cards, as (neighborhood, number)
    environment: Mythos | None
    rumor: Mythos | None
    mythos_in_play: tuple[Mythos, ...]
    town_cards: tuple[TownCard, ...]
    rumor_counter: int
    extra_gate_cards: int
    events: Story = field(eq=False)
    decision: Decision | None
    outcome: Outcome | None
    first_citizen: Investigator | None
    # These three are for the library's own screens.
    asked: QuestionView | None  # None once the game is over
    monster_kinds: Mapping[str, MonsterKind] = field(eq=False)  # with the numbers now in force
    rules_in_force: RulesView = field(eq=False)
    # These four are worded from the rest, as are the options' labels.
    summary: str = ""  # the turn, the Ancient One, doom and terror, in one line
    story: tuple[str, ...] = field(default=(), eq=False)  # the events as sentences
    question: str | None = None
    facts: tuple[str, ...] = ()  # the lines that bear on the question

    @property
    def doom(self) -> int:
        return self.tracks["doom"].level

    @property
    def terror(self) -> int:
        return self.tracks["terror"].level

    @property
    def successes(self) -> int:
        return self.tracks["successes"].level

    @property
    def house_rules(self) -> tuple[HouseRule, ...]:
        return self.content.house_rules

    @property
    def options(self) -> tuple[Option, ...]:
        """The answers to the question, in the order of the menu."""
        return self.asked.options if self.asked else ()

    @property
    def dice(self) -> tuple[int, ...]:
        """The known faces of the check that the question is about, once they are rolled."""
        step = self.asked and self.asked.step
        return step.faces if isinstance(step, RolledCheck) else ()

    @property
    def reachable(self) -> Mapping[str, int]:
        """The number of steps to each place within reach, in a movement."""
        ways = self.asked.ways.items() if self.asked else ()
        return FrozenMap((goal, len(way)) for goal, way in ways)

    @property
    def seal_clues(self) -> int | None:
        """The clues that a seal now costs whoever decides."""
        return self.asked.seal_cost if self.asked else None

    @property
    def track_names(self) -> Mapping[str, str]:
        """The name of each track, by id."""
        return self._names(self.tracks, _TRACK_NAMES)

    @property
    def pile_names(self) -> Mapping[str, str]:
        """The name of each pile, by id."""
        return self._names(self.piles, _PILE_NAMES)

    @property
    def added_tracks(self) -> list[str]:
        """The ids of the tracks that the base box lacks. Every screen lists these."""
        return [id for id in self.tracks if id not in _TRACK_NAMES]

    @property
    def added_piles(self) -> list[str]:
        """The ids of the piles that the base box lacks. Every screen lists these."""
        return [id for id in self.piles if id not in _PILE_NAMES]

    @property
    def rumor_monsters(self) -> tuple[MonsterKind, ...]:
        return tuple(it.kind for it in self.monsters_aside if it.place == ON_RUMOR)

    def gate_at(self, place: str) -> Gate | None:
        return next((gate for gate in self.gates if gate.place == place), None)

    def has_gate_or_clue(self, place: str) -> bool:
        return bool(self.gate_at(place) or self.clues[place])

    def tokens_at(self, place: str, area: int | None = None) -> Iterator[Token]:
        """The pieces in a place, or in one area of another world, in the order they are drawn."""
        if place in self.closed:
            yield Token("closed")
        if place in self.seals:
            yield Token("seal")
        if gate := self.gate_at(place):
            yield Token("gate", gate)
        if clues := self.clues[place]:
            yield Token("clue", copies=clues)
        yield from (Token("activity", it) for it in self.mythos_in_play if it.activity == place)
        yield from (Token("activity", it) for it in self.town_cards if it.place == place)
        here = Counter(monster for monster in self.monsters if monster.place == place)
        yield from (Token("monster", monster, copies) for monster, copies in here.items())
        for who in self.investigators:
            if (who.place, who.area) == (place, area) and not who.devoured:
                yield Token("investigator", who)

    def to_dict(self) -> ViewDict:
        """The view as plain data for `json.dumps`, with ids, names and what each piece does.

        >>> import arkham as ah
        >>> game = ah.Scenario("yig").investigator("joe").tracks(doom=3).start()
        >>> ah.view(game).to_dict()["tracks"]["doom"]
        {'level': 3, 'limit': 10}
        """
        content, team = self.content, self.investigators
        trophies = (id for who in team for id in who.monster_trophies + who.gate_trophies)
        with speaking(self.language):
            values = {key: getattr(self, key) for key in _ATTRIBUTE_KEYS}
            values["places"] = content.places
            values["trophy_names"] = {id: name_of(content.named[id]) for id in trophies}
            return cast(ViewDict, plain_data(values, content))

    def _names(self, ids: Iterable[str], usual: Mapping[str, Callable[[], str]]) -> dict[str, str]:
        def name(id: str) -> str:
            if id in usual:
                return capitalized(usual[id]())
            piece = self.content.named.get(id)
            return name_of(piece) if piece else capitalized(id.replace("_", " "))

        with speaking(self.language):
            return {id: name(id) for id in ids}

    def __dir__(self) -> list[str]:
        """Tab offers the public names, and not those that serve the library's own screens."""
        return [*_ATTRIBUTE_KEYS, "content", "events", "to_dict"]

    def __repr__(self) -> str:
        return f"<View {self.summary}>"


_ATTRIBUTE_KEYS: Final = [key for key in ViewDict.__annotations__ if hasattr(View, key)]


def wordless_view(game: Game, *, with_odds: bool = False) -> View:
    """The view of a position before `view` words it, for a reader that needs only the data.

    The odds take far longer than the rest, so the options have a chance only `with_odds`.
    """
    kinds, rules = queries.effective_monsters(game), rules_view(game)
    assert rules.limits is not None
    return View(
        language=current_language().code,
        content=game.content,
        rules=game.rules,
        chance=game.chance,
        ancient_one=game.ancient_one,
        herald=game.herald,
        turn=game.turn,
        phase=game.phase,
        round=game.round,
        tracks=FrozenMap(_tracks(game, rules.limits)),
        piles=FrozenMap(_piles(game)),
        awakened_by=game.awakened_by,
        investigators=game.investigators,
        first_player=game.first_player,
        monsters=_as_changed(game.monsters, kinds),
        monsters_aside=_as_changed(game.aside, kinds),
        gates=game.gates,
        seals=game.seals,
        closed=game.closed,
        clues=game.clues,
        face_up=game.face_up,
        environment=game.environment,
        rumor=game.rumor,
        mythos_in_play=game.mythos_in_play,
        town_cards=game.town_cards,
        rumor_counter=game.rumor_counter,
        extra_gate_cards=game.extra_gate_cards,
        events=game.events,
        decision=game.decision,
        outcome=game.outcome,
        first_citizen=game.first_citizen,
        asked=None if game.outcome else question_view(game, with_odds),
        monster_kinds=kinds,
        rules_in_force=rules,
    )


def _tracks(game: Game, limits: Limits) -> dict[str, Track]:
    monster_limit = limits.monsters if game.terror < MAX_TERROR else None
    return {
        "doom": Track(game.doom, game.ancient_one.doom_track),
        "terror": Track(game.terror, MAX_TERROR),
        "gates": Track(len(game.gates), limits.gates),
        "seals": Track(len(game.seals), queries.seals_to_win(game)),
        "monsters": Track(queries.monsters_in_town(game), monster_limit),
        "outskirts": Track(len(queries.in_outskirts(game)), limits.outskirts),
        "successes": Track(game.successes, queries.successes_per_doom(game)),
        **{it.id: Track(game.tracks[it.id], it.top) for it in game.token_tracks},
    }


def _piles(game: Game) -> dict[str, int]:
    unused = game.content.card_decks.keys() - {deck.id for deck in game.card_decks}
    piles = {id: len(game.pile(id)) for id in game.piles if id not in unused}
    return {**piles, "cup": len(game.cup)}


def _as_changed(
    monsters: Iterable[Monster], kinds: Mapping[str, MonsterKind]
) -> tuple[Monster, ...]:
    """The monsters with the numbers now in force, which may not be the printed ones."""
    return tuple(
        it if kinds[it.id] is it.kind else Monster(kinds[it.id], it.place) for it in monsters
    )
