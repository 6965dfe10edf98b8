"""`view` and `View`: all that the players can see, with the question and the story in words."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any, Final, NamedTuple

import attrs
from attrs import field, frozen

from arkham.languages import current_language, name_of, occupation_of, speaking
from arkham.model.arguments import check_game
from arkham.model.components import AncientOne, Content, HouseRule, Mythos, Place, Sheet
from arkham.model.events import Event
from arkham.model.mappings import FrozenMap
from arkham.model.printing import Printable
from arkham.model.state import (
    Action,
    Decision,
    Game,
    Gate,
    HeldCard,
    Investigator,
    Monster,
    Outcome,
    Rules,
)
from arkham.model.state.tasks import RolledCheck
from arkham.model.terms import Awakening, ChanceMode, Phase
from arkham.text.board import situation_text
from arkham.text.descriptions import description
from arkham.text.questions import QuestionText, action_label, question_text
from arkham.text.story import paragraph_text
from arkham.text.views.game_view import GameView, game_view
from arkham.text.views.story_paragraphs import paragraphs

# The fields that are written for each kind of piece. Any other value is written whole.
_FIELDS: Final[dict[type, str]] = {
    Investigator: """
        id name sheet place area sanity max_sanity stamina max_stamina money clues
        speed sneak fight will lore luck cards monster_trophies gate_trophies
        delayed explored loses_turn devoured
    """,
    Sheet: "occupation focus speed sneak fight will lore luck",
    HeldCard: "id name exhausted tokens",
    Monster: """
        id name place movement symbol awareness horror_rating horror_damage
        combat_rating combat_damage toughness abilities nightmarish overwhelming
    """,
    Gate: "place world modifier symbol",
    AncientOne: "id name doom_track",
    HouseRule: "id name",
    Mythos: "id name kind activity",
    Place: "id name kind x y street neighbors white black unstable",
}
_LEFT_OUT: Final = ("content", "events", "action")


def view_as_dict(view: Any) -> dict[str, Any]:
    content: Content = view.content

    def plain(value: Any) -> Any:
        if type(value) in _FIELDS:
            written = fields(value, _FIELDS[type(value)].split())
            if "name" in written:
                written["name"] = name_of(value)
            if isinstance(value, Sheet):
                written["occupation"] = occupation_of(value)
            if isinstance(value, HeldCard):
                written["deck"] = value.card.deck
            if not isinstance(value, Investigator | Gate):
                written["description"] = description(value, content)
            return written
        if attrs.has(type(value)):
            return fields(value, list(attrs.fields_dict(type(value))))
        match value:
            case Mapping():
                return {key: plain(item) for key, item in value.items()}
            case tuple() if hasattr(value, "_asdict"):
                return plain(value._asdict())
            case tuple():
                return [plain(item) for item in value]
            case frozenset():
                return sorted(value)
            case Fraction():
                return float(value)
            case Phase():
                return value.value
        return value

    def fields(value: object, names: list[str]) -> dict[str, Any]:
        return {name: plain(getattr(value, name)) for name in names if name not in _LEFT_OUT}

    trophies = [it for who in view.investigators for it in who.monster_trophies + who.gate_trophies]
    return {
        **plain(view),
        "places": plain(content.places),
        "trophy_names": {id: name_of(content.named[id]) for id in trophies},
    }


_AS_IN_GAME: Final = """
    content rules chance ancient_one turn phase round successes doom terror awakened_by
    investigators first_player gates seals closed clues face_up environment rumor mythos_in_play
    rumor_counter extra_gate_cards decision outcome first_citizen events
"""


class Track(NamedTuple):
    level: int
    limit: int | None  # None for the monsters, once terror has lifted their limit


@frozen
class Option:
    """One answer to the question."""

    text: str  # what `step` takes
    label: str  # what it does, in words
    chance: Fraction | None
    action: Action = field(repr=False)


@frozen(repr=False, kw_only=True)
class View(Printable):
    """What `view` gives. A field with the name of one of `Game` means the same.

    Like two games, two views are equal whatever events led to them.
    """

    language: str
    content: Content = field(eq=False)
    rules: Rules
    house_rules: tuple[HouseRule, ...]  # those of the content
    chance: ChanceMode
    summary: str  # the turn, the Ancient One, doom and terror, in one line
    ancient_one: AncientOne
    turn: int
    phase: Phase
    round: int
    successes: int
    doom: int
    terror: int
    tracks: Mapping[str, Track]
    awakened_by: Awakening | None
    investigators: tuple[Investigator, ...]
    first_player: int
    monsters: tuple[Monster, ...]  # with the numbers now in force
    monsters_aside: tuple[Monster, ...]  # the same, for those in an encounter or on the rumor
    gates: tuple[Gate, ...]
    seals: frozenset[str]
    closed: frozenset[str]
    clues: Mapping[str, int]
    face_up: tuple[tuple[str, int], ...]  # location cards, as (neighborhood, number)
    environment: Mythos | None
    rumor: Mythos | None
    mythos_in_play: tuple[Mythos, ...]
    rumor_counter: int
    extra_gate_cards: int
    events: tuple[Event, ...] = field(eq=False)
    story: tuple[str, ...] = field(eq=False)  # the events as sentences
    decision: Decision | None
    question: str | None
    facts: tuple[str, ...]  # that bear on the question
    dice: tuple[int, ...]  # of the check that the question is about, once they are rolled
    reachable: Mapping[str, int]  # in a movement, the number of steps to each place within reach
    seal_clues: int | None  # what a seal now costs whoever decides
    options: tuple[Option, ...]
    outcome: Outcome | None
    first_citizen: Investigator | None

    def to_dict(self) -> dict[str, Any]:
        """The same as plain data for `json.dumps`, with ids, names and what each piece does.

        >>> import arkham as ah
        >>> game = ah.Scenario("yig").investigator("joe").tracks(doom=3).start()
        >>> ah.view(game).to_dict()["tracks"]["doom"]
        {'level': 3, 'limit': 10}
        """
        with speaking(self.language):
            return view_as_dict(self)

    def __repr__(self) -> str:
        return f"<View {self.summary}>"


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
        return _view(game)


def _view(game: Game) -> View:
    seen = game_view(game, with_odds=True)
    asked, situation = seen.question, situation_text(seen)
    said = question_text(asked, seen) if asked else QuestionText("", (), (), "")
    return View(
        **{name: getattr(game, name) for name in _AS_IN_GAME.split()},
        language=current_language().code,
        house_rules=game.content.house_rules,
        summary=" | ".join(
            [situation.moment, f"{name_of(seen.ancient_one)}, {situation.doom}", situation.terror]
        ),
        tracks=FrozenMap(_tracks(seen)),
        monsters=seen.monsters,
        monsters_aside=tuple(Monster(seen.monster_kinds[it.id], it.place) for it in game.aside),
        story=tuple(_story(seen)),
        question=said.sentence or None,
        facts=said.facts,
        dice=asked.step.faces if asked and isinstance(asked.step, RolledCheck) else (),
        reachable=FrozenMap(
            (goal, len(way)) for goal, way in (asked.ways if asked else {}).items()
        ),
        seal_clues=asked.seal_cost if asked else None,
        options=tuple(
            Option(str(it.action), action_label(it.action, note, seen), it.chance, it.action)
            for it, note in zip(asked.options if asked else (), said.notes, strict=True)
        ),
    )


def _tracks(seen: GameView) -> Iterator[tuple[str, Track]]:
    for name, (level, limit) in seen.tracks._asdict().items():
        is_lifted = name == "monsters" and not seen.has_monster_limit
        yield name, Track(level, None if is_lifted else limit)


def _story(seen: GameView) -> Iterator[str]:
    for paragraph in paragraphs(seen.events):
        yield " ".join(filter(None, paragraph_text(paragraph, seen.content)))
