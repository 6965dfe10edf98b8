"""`GameView`: all that lies face up on the table, and nothing that is hidden."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from attrs import field, frozen

from arkham.engine import queries
from arkham.model.components import AncientOne, Content, MonsterKind, Mythos
from arkham.model.events import Story
from arkham.model.mappings import Counts, FrozenMap
from arkham.model.state import Game, Gate, Investigator, Monster, Outcome, Rules
from arkham.model.terms import MAX_TERROR, Awakening, Phase
from arkham.text.views.question_view import QuestionView, question_view

TokenKind = Literal["investigator", "monster", "gate", "seal", "clue", "activity", "closed"]


class Token(NamedTuple):
    """A piece in a place, or several that are alike."""

    kind: TokenKind
    piece: Investigator | Monster | Gate | Mythos | None = None
    copies: int = 1


class Track(NamedTuple):
    level: int
    limit: int


class Tracks(NamedTuple):
    doom: Track
    terror: Track
    gates: Track
    seals: Track
    monsters: Track  # in town. See `GameView.has_monster_limit`.
    outskirts: Track
    successes: Track  # in the final battle, toward the next doom token


@frozen(kw_only=True)
class GameView:
    """A field with the name of one of `Game` means the same."""

    content: Content = field(eq=False)
    rules: Rules
    ancient_one: AncientOne
    turn: int
    phase: Phase
    round: int
    awakened_by: Awakening | None
    outcome: Outcome | None
    first_citizen: Investigator | None
    investigators: tuple[Investigator, ...]
    first_player: int
    gates: tuple[Gate, ...]
    seals: frozenset[str]
    closed: frozenset[str]
    clues: Counts
    face_up: tuple[tuple[str, int], ...]
    mythos_in_play: tuple[Mythos, ...]
    rumor_counter: int
    extra_gate_cards: int
    events: Story
    tracks: Tracks
    has_monster_limit: bool
    # Monsters have the numbers now in force, which may not be the printed ones.
    monsters: tuple[Monster, ...]
    rumor_monsters: tuple[MonsterKind, ...]
    monster_kinds: FrozenMap[str, MonsterKind]  # every kind in the box, by id
    question: QuestionView | None  # None once the game is over

    def gate_at(self, place: str) -> Gate | None:
        return next((gate for gate in self.gates if gate.place == place), None)

    def has_gate_or_clue(self, place: str) -> bool:
        return bool(self.gate_at(place) or self.clues[place])

    def tokens_at(self, place: str, area: int | None = None) -> Iterator[Token]:
        if place in self.closed:
            yield Token("closed")
        if place in self.seals:
            yield Token("seal")
        if gate := self.gate_at(place):
            yield Token("gate", gate)
        if clues := self.clues[place]:
            yield Token("clue", copies=clues)
        yield from (Token("activity", it) for it in self.mythos_in_play if it.activity == place)
        here = [monster for monster in self.monsters if monster.place == place]
        for name, copies in Counter(monster.name for monster in here).items():
            yield Token("monster", next(it for it in here if it.name == name), copies)
        for who in self.investigators:
            if (who.place, who.area) == (place, area) and not who.devoured:
                yield Token("investigator", who)


def game_view(game: Game, *, with_odds: bool = False) -> GameView:
    """The odds take far longer than the rest, so the options have a chance only if asked."""
    kinds = queries.effective_monsters(game)
    return GameView(
        content=game.content,
        rules=game.rules,
        ancient_one=game.ancient_one,
        turn=game.turn,
        phase=game.phase,
        round=game.round,
        awakened_by=game.awakened_by,
        outcome=game.outcome,
        first_citizen=game.first_citizen,
        investigators=game.investigators,
        first_player=game.first_player,
        gates=game.gates,
        seals=game.seals,
        closed=game.closed,
        clues=game.clues,
        face_up=game.face_up,
        mythos_in_play=game.mythos_in_play,
        rumor_counter=game.rumor_counter,
        extra_gate_cards=game.extra_gate_cards,
        events=game.events,
        tracks=Tracks(
            doom=Track(game.doom, game.ancient_one.doom_track),
            terror=Track(game.terror, MAX_TERROR),
            gates=Track(len(game.gates), queries.gate_limit(game)),
            seals=Track(len(game.seals), game.rules.seals_to_win),
            monsters=Track(queries.monsters_in_town(game), queries.monster_limit(game)),
            outskirts=Track(len(queries.in_outskirts(game)), queries.outskirts_room(game)),
            successes=Track(game.successes, len(game.investigators)),
        ),
        has_monster_limit=game.terror < MAX_TERROR,
        monsters=tuple([_as_changed(monster, kinds[monster.id]) for monster in game.monsters]),
        rumor_monsters=tuple(kinds[monster.id] for monster in queries.on_rumor(game)),
        monster_kinds=kinds,
        question=None if game.outcome else question_view(game, with_odds),
    )


def _as_changed(monster: Monster, kind: MonsterKind) -> Monster:
    return monster if kind is monster.kind else Monster(kind, monster.place)
