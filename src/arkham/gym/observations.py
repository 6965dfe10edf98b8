"""A position as one flat array: the name of each feature, and its value."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final, TypeAlias, get_args

import numpy as np
from attrs import fields_dict
from numpy.typing import NDArray

from arkham.engine.queries import QUESTIONS
from arkham.model.components import Content, MonsterKind
from arkham.model.effects import Cost, Effect, Pay, parts
from arkham.model.state import BottomCard, DecisionKind, Investigator, tasks
from arkham.model.terms import (
    IN_ENCOUNTER,
    SKILLS,
    Awakening,
    CheckKind,
    Ending,
    MonsterAbility,
    Phase,
    Symbol,
)
from arkham.text.view import View
from arkham.text.view_parts import Option, QuestionView

# A feature is a pair such as `("clues at", "woods")`. One that is not given a value is 0.

Feature: TypeAlias = tuple[str, str]
Values: TypeAlias = Iterator[tuple[Feature, int]]

_SHEET: Final = (
    *("sanity", "stamina", "max_sanity", "max_stamina", "money", "clues", *SKILLS),
    *("delayed", "explored", "loses_turn", "absent", "waiting", "devoured", "ability_used"),
)
_MONSTER: Final = (
    *("awareness", "horror_rating", "horror_damage", "combat_rating", "combat_damage"),
    *("toughness", "nightmarish", "overwhelming"),
)
_GAME: Final = ("turn", "round", "rumor_counter", "extra_gate_cards", "first_player")
_QUESTION: Final = ("movement_points", "spendable_clues", "seal_cost")
_ROLL: Final = ("successes", "lowest_success", "dice_per_clue", "passed", "more_is_better")
_COST: Final = tuple(
    name for name in fields_dict(Cost) if name not in ("discard", "count", "exhaust")
)
_ROLLING: Final = ("pass", "attack", "flee", "evade", "close lore", "close fight")


def _features(groups: dict[str, Iterable[str]]) -> list[Feature]:
    return [(group, item) for group, items in groups.items() for item in items]


def _attributes(group: str, thing: object, names: Iterable[str]) -> Values:
    for name in names:
        if value := getattr(thing, name):
            yield (group, name), value


def game_features(seen: View) -> list[Feature]:
    return _features(
        {
            "game": (*_GAME, "has_monster_limit"),
            "phase": Phase,
            "track": seen.tracks,
            "limit of": seen.tracks,
            "pile": seen.piles,
            "ancient one": seen.content.ancient_ones,
            "herald": seen.content.heralds,
            "awakened by": get_args(Awakening),
            "ended by": get_args(Ending),
        }
    )


def game_values(seen: View) -> Values:
    yield from _attributes("game", seen, _GAME)
    yield ("phase", seen.phase), 1
    for id, (level, limit) in seen.tracks.items():
        yield ("track", id), level
        yield ("limit of", id), limit or 0
    if seen.tracks["monsters"].limit is not None:
        yield ("game", "has_monster_limit"), 1
    elif limits := seen.rules_in_force.limits:  # the town is overrun at twice the lifted limit
        yield ("limit of", "monsters"), limits.monsters
    yield from ((("pile", id), size) for id, size in seen.piles.items())
    yield ("herald", seen.herald.id if seen.herald else ""), 1
    yield ("awakened by", seen.awakened_by or ""), 1
    yield ("ended by", seen.outcome.reason if seen.outcome else ""), 1
    yield ("ancient one", seen.ancient_one.id), 1


def board_features(content: Content) -> list[Feature]:
    town = [place.id for place in content.places.values() if place.kind != "world"]
    on_places = ("clues at", "gate at", "gate modifier at", "seal at", "closed")
    locations = [id for id in town if content.places[id].kind == "location"]
    for_town = [id for id, deck in content.card_decks.items() if deck.for_town]
    return _features(
        {
            **{f"gate to {world} at": locations for world in content.gate_markers},
            **{f"{monster} at": [*town, IN_ENCOUNTER] for monster in content.monsters},
            **{f"{card.id} laid at": town for card in content.cards.values() if card.laid},
            "face up": [f"{street} {number}" for street, number in content.location_cards],
            "in play for all": [id for id, card in content.cards.items() if card.deck in for_town],
            **dict.fromkeys((*on_places, "monsters at", "toughness at"), town),
            "gates to": content.gate_markers,
            "gates with": get_args(Symbol),
            "on the board": content.monsters,
            "on the rumor": content.monsters,
            "in play": content.mythos,
        }
    )


def board_pieces(seen: View) -> tuple[object, ...]:
    """The parts of a view that `board_values` reads, which tell whether the board has changed."""
    return (
        *(seen.clues, seen.gates, seen.seals, seen.closed),
        *(seen.monsters, seen.monsters_aside, seen.mythos_in_play, seen.town_cards, seen.face_up),
    )


def board_values(seen: View) -> Values:
    yield from ((("clues at", place), count) for place, count in seen.clues.items())
    for gate in seen.gates:
        yield ("gate at", gate.place), 1
        yield ("gate modifier at", gate.place), gate.modifier
        yield (f"gate to {gate.world} at", gate.place), 1
        yield ("gates to", gate.world), 1
        yield ("gates with", gate.symbol), 1
    yield from ((("seal at", place), 1) for place in seen.seals)
    yield from ((("closed", place), 1) for place in seen.closed)
    for monster in seen.monsters:
        yield ("monsters at", monster.place), 1
        yield ("toughness at", monster.place), monster.toughness
        yield ("on the board", monster.id), 1
    yield from (((f"{it.id} at", it.place), 1) for it in seen.monsters + seen.monsters_aside)
    yield from ((("face up", f"{street} {number}"), 1) for street, number in seen.face_up)
    for card in seen.town_cards:
        where = (f"{card.id} laid at", card.place) if card.place else ("in play for all", card.id)
        yield where, 1 + card.wait
    yield from ((("on the rumor", kind.id), 1) for kind in seen.rumor_monsters)
    yield from ((("in play", card.id), 1) for card in seen.mythos_in_play)


def investigator_features(content: Content) -> list[Feature]:
    return _features(
        {
            "is": content.investigators,
            "at": content.places,
            "has": (*_SHEET, "area", "monster_trophies", "trophy_toughness", "gate_trophies"),
            "holds": content.cards,
            "has exhausted": content.cards,
            "has tokens on": content.cards,
            "has on a card": content.monsters,
            "has the trophy": [*content.monsters, *content.gate_markers],
        }
    )


def investigator_values(who: Investigator, seen: View) -> Values:
    yield ("is", who.id), 1
    yield ("at", who.place), 1
    yield from _attributes("has", who, _SHEET)
    yield ("has", "area"), who.area or 0
    yield ("has", "gate_trophies"), len(who.gate_trophies)
    yield ("has", "monster_trophies"), len(who.monster_trophies)
    for trophy in who.monster_trophies:
        yield ("has", "trophy_toughness"), seen.content.monsters[trophy].toughness
    yield from ((("has the trophy", it), 1) for it in who.monster_trophies + who.gate_trophies)
    for held in who.cards:
        yield ("holds", held.id), 1
        yield ("has tokens on", held.id), held.tokens
        yield from ((("has on a card", monster), 1) for monster in held.monsters)
        if held.exhausted:
            yield ("has exhausted", held.id), 1


def question_features(content: Content) -> list[Feature]:
    labels = {part.label() for part in parts(content.pieces) if isinstance(part, Effect)}
    return _features(
        {
            "decision": [kind for kind in get_args(DecisionKind) if kind != "pause"],
            "asked by": sorted(step.__name__ for step in QUESTIONS if QUESTIONS[step] != "pause"),
            "source": content.named,
            "question": (*_QUESTION, "focus", "count", "options", "seats_after_first_player"),
            "dice to": _ROLLING,
            "difficulty to": _ROLLING,
            "check": (*get_args(CheckKind), "difficulty"),
            "roll": (*_ROLL, "dice"),
            "dice showing": "123456",
            "loss of": ("sanity", "stamina"),
            "facing": content.monsters,
            "monster": (*_MONSTER, *get_args(MonsterAbility)),
            "on show": content.cards,
            "trading with": content.investigators,
            "may lead to": sorted(labels),
            "costs": _COST,
        }
    )


def question_values(asked: QuestionView, seen: View) -> Values:
    yield ("decision", QUESTIONS[type(asked.step)]), 1
    yield ("asked by", type(asked.step).__name__), 1
    yield ("source", asked.source), 1
    yield from _attributes("question", asked, _QUESTION)
    yield ("question", "options"), len(asked.options)
    seats_after = (asked.who.seat - seen.first_player) % len(seen.investigators)
    yield ("question", "seats_after_first_player"), seats_after
    yield from _option_values(asked)
    yield from _step_values(asked, seen)
    if asked.roll:
        yield from _attributes("roll", asked.roll, _ROLL)
    if asked.monsters:
        yield from ((("facing", kind.id), 1) for kind in asked.monsters)
        yield from _monster_values(max(asked.monsters, key=lambda kind: kind.toughness))


def _option_values(asked: QuestionView) -> Values:
    """The dice that each kind of action rolls. Of several attacks or evasions, the best counts."""
    best: dict[str, Option] = {}
    for option in asked.options:
        action = option.action
        if option.dice:
            name = str(action) if action.verb == "close" else action.verb
            if name not in best or option.dice > best[name].dice:
                best[name] = option
        elif isinstance(action.detail, BottomCard):
            yield ("on show", action.detail.card), 1
    for name, option in best.items():
        yield ("dice to", name), option.dice
        yield ("difficulty to", name), option.difficulty


def _step_values(asked: QuestionView, seen: View) -> Values:
    match step := asked.step:
        case tasks.Upkeep():
            yield ("question", "focus"), step.focus
        case tasks.SkillCheck():
            yield from _check_values(step)
        case tasks.RolledCheck():
            yield from _check_values(step.test)
            yield ("roll", "dice"), len(step.dice)
            yield from ((("dice showing", str(face)), 1) for face in step.faces)
        case tasks.Loss():
            yield from _attributes("loss of", step, ("sanity", "stamina"))
        case tasks.Trading():
            yield ("trading with", seen.investigators[step.partner].id), 1
        case tasks.Keeping() | tasks.Shopping():
            yield from ((("on show", card), 1) for card in step.cards)
        case tasks.Discarding() | tasks.SpendClues() | tasks.SpendTrophies():
            yield ("question", "count"), step.count
        case tasks.Encountering():
            yield from _effect_values(seen.content.encounter(step.entry, step.number))
        case Effect():
            yield from _effect_values(step)


def _check_values(check: tasks.SkillCheck) -> Values:
    yield ("check", check.kind), 1
    yield ("check", "difficulty"), check.difficulty


def _monster_values(kind: MonsterKind) -> Values:
    yield from _attributes("monster", kind, _MONSTER)
    yield from ((("monster", ability), 1) for ability in kind.abilities)


@lru_cache(maxsize=1024)
def _effect_values(effect: Effect) -> tuple[tuple[Feature, int], ...]:
    outcomes = [(("may lead to", it.label()), 1) for it in parts(effect) if isinstance(it, Effect)]
    costs = _attributes("costs", effect.cost, _COST) if isinstance(effect, Pay) else ()
    return (*outcomes, *costs)


Observation: TypeAlias = NDArray[np.float32]
LARGEST_VALUE: Final = 99


class _Section:
    """A part of the observation: some features, and their latest values."""

    def __init__(self, names: list[Feature]) -> None:
        self.index_of = {name: index for index, name in enumerate(names)}
        self.array = np.zeros(len(self.index_of), np.float32)
        self._made_from: object = None

    def fill(self, values: Values) -> None:
        """Set each feature to the sum of its values. A feature that has no entry is left out."""
        totals: dict[int, int] = {}
        for feature, value in values:
            if (index := self.index_of.get(feature)) is not None:
                totals[index] = totals.get(index, 0) + value
        array = self.array
        array.fill(0)
        for index, total in totals.items():
            is_in_range = -LARGEST_VALUE <= total <= LARGEST_VALUE
            array[index] = total if is_in_range else LARGEST_VALUE * np.sign(total)

    def fill_if_changed(self, pieces: tuple[object, ...], values: Values) -> None:
        """Fill the section, unless it was last made from the same pieces, as after most steps."""
        if pieces != self._made_from:
            self.fill(values)
            self._made_from = pieces

    def names(self, prefix: str = "") -> Iterator[str]:
        return (f"{prefix}{group} {item}" for group, item in self.index_of)


class Observer:
    """An observer makes the observations of games with one content and one size of team."""

    def __init__(self, example: View) -> None:
        content = example.content
        self._game = _Section(game_features(example))
        self._board = _Section(board_features(content))
        self._question = _Section(question_features(content))
        self._seats = [_Section(investigator_features(content)) for _ in example.investigators]
        self._page = _Section([("page of", "spares")])  # the environment fills this in
        self.names = (
            *(name for part in (self._game, self._board, self._question) for name in part.names()),
            *(name for n, it in enumerate(self._seats) for name in it.names(f"investigator {n} ")),
            *self._page.names(),
        )

    def observe(self, seen: View) -> Observation:
        """The view as an array. Its investigators go clockwise from the one who decides."""
        asked = seen.asked
        self._game.fill(game_values(seen))
        self._board.fill_if_changed(board_pieces(seen), board_values(seen))
        self._question.fill(question_values(asked, seen) if asked else iter(()))
        for seat, who in zip(self._seats, seen.investigators, strict=True):
            seat.fill_if_changed((who,), investigator_values(who, seen))
        first = asked.who.seat if asked else seen.first_player
        seats = self._seats[first:] + self._seats[:first]
        sections = (self._game, self._board, self._question, *seats, self._page)
        return np.concatenate([section.array for section in sections])
