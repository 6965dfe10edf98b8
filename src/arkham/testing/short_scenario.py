"""A position that was reached by play, written as the shortest `Scenario` that is as good."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations, product
from typing import Any, Final, NamedTuple

from arkham.commands.playing import play, step
from arkham.engine.editing.edit import edit
from arkham.engine.queries import chance_request, is_paused, seeded_answer_with_faces
from arkham.model.errors import ArkhamError
from arkham.model.events import Event
from arkham.model.state import PASS, DiceRequest, Game, Investigator
from arkham.model.terms import ON_RUMOR, SLIDERS, Phase
from arkham.model.values import distinct
from arkham.testing.replay_code import (
    Call,
    RecordedGame,
    pause_code,
    play_code,
    scenario_code,
    scenario_of,
)

_MOST_STARTS: Final = 100
_MOST_NEXT_ACTIONS: Final = 8
_MOST_CUTS: Final = 100  # of runs of actions out of a script, the shortest runs
_COUNTS: Final = ("money", "clues", "doom", "terror")  # the options that shrink toward 0


class _Recipe(NamedTuple):
    """The calls that lay out and start a scenario, and the actions to play from there."""

    calls: tuple[Call, ...]
    script: tuple[str, ...]


def short_scenario_code(record: RecordedGame, is_wanted: Callable[[Game], bool]) -> str:
    """Python for a short scenario that leads to a wanted position, or "" if none is found.

    It is laid out from the record's position or one just before, and then all that can go, goes.
    """
    game = record.game
    # Of the events that a step may pause at, only the last one's class can be named.
    pause_at = type(game.events[-1]) if record.pause_at is Event else record.pause_at

    def is_good(recipe: _Recipe) -> bool:
        *layout, start = recipe.calls
        try:
            scenario = scenario_of(game, layout)
            first = scenario.start(*start.args, **start.options, pause_at=start_pause(recipe))
            last = play(first, recipe.script, pause_at=pause_at)
        except Exception:  # most often a refusal. No error here may hide the test's own failure.
            return False
        return is_wanted(last)

    def start_pause(recipe: _Recipe) -> Any:
        return None if recipe.script else pause_at

    if not (found := next(filter(is_good, _recipes(record)), None)):
        return ""
    (*layout, start), script = recipe = _shrunk(found, is_good)
    start_code = start.code(pause_at=pause_code(start_pause(recipe)))
    lines = [*scenario_code(game, layout, record.content_name), start_code]
    return play_code("\n    ".join(lines), script, pause_at)


# Laying out


def _recipes(record: RecordedGame) -> Iterator[_Recipe]:
    """Recipes for the record's position, laid out from ever earlier moments of its last phase."""
    end, script = record.game, list[str]()
    to_act = end.decision and end.decision.investigator
    futures, stacked = _next_outcomes(end), list[Call]()
    for position, action in reversed(_last_moments(record)[-_MOST_STARTS:]):
        if chance_request(position):
            stacked[:0] = _stacking(position)
            continue
        if action:
            script.insert(0, action)
            to_act = position.decision and position.decision.investigator
        if position.phase != Phase.SETUP:
            for future, options in product(futures, ({"to_act": to_act}, {})):
                start = Call("start", [position.phase.value], options)
                calls = (*_layout(position), *_merged([*stacked, *future]), start)
                yield _Recipe(calls, tuple(script))


def _next_outcomes(game: Game) -> list[list[Call]]:
    """The rolls and draws that each of the first actions would bring, since a test may play on."""
    found: list[list[Call]] = [[]]
    for action in game.options[:_MOST_NEXT_ACTIONS]:
        calls = [call for it, _ in _moments(game, [str(action)]) for call in _stacking(it)]
        found += [calls] * (calls not in found)
    return found


def _last_moments(record: RecordedGame) -> list[tuple[Game, str]]:
    """The moments of the record from the last decision before its last phase."""
    end, actions = record.game, [it for it in record.script if it]
    game = record.opening
    while len(actions) > 1 and _when(after := step(game, actions[0])) < _when(end):
        game, actions = after, actions[1:]
    # If the record ends at a pause, its last step runs on here, and perhaps into a later phase.
    return [*(it for it in _moments(game, actions) if _when(it[0]) <= _when(end)), (end, "")]


def _when(game: Game) -> tuple[int, int, int]:
    return game.turn, list(Phase).index(game.phase), game.round


def _moments(game: Game, actions: Sequence[str]) -> list[tuple[Game, str]]:
    """Each position at which one of the actions is taken, and with "" each event, roll and draw."""
    moments = []
    with suppress(ArkhamError):  # the edit may be refused, and then nothing is known
        game = edit(game).chance("manual").done()
        for action in actions:
            moments.append((game, action))
            game = step(game, action, pause_at=Event)
            while unasked := PASS if is_paused(game) else seeded_answer_with_faces(game):
                moments.append((game, ""))
                game = step(game, unasked, pause_at=Event)
    return moments


def _stacking(game: Game) -> list[Call]:
    """The call that makes the roll or draw at hand come out as the seed has it, if there is one."""
    if not (request := chance_request(game)):
        return []
    if isinstance(request, DiceRequest):
        return [Call("dice", request.seeded, {})]
    drawn = request.top or request.seeded
    if request.pile == "gate_cards":
        return [Call("stack", [], {"other_world": [int(drawn)]})]
    if request.pile == "location_cards":
        place = game.content.places.get(request.entry)
        return [Call("stack", [], {place.street: [int(drawn)]})] if place and place.street else []
    is_stackable = request.pile != "investigators" and not request.is_bottom_card
    return [Call("stack", [], {request.pile: [drawn]})] if is_stackable else []


def _merged(stacked: Sequence[Call]) -> list[Call]:
    """The same calls of `dice` and of `stack`, as one of each."""
    piles: dict[str, list[object]] = {}
    for call in stacked:
        for pile, pieces in call.options.items():
            piles.setdefault(pile, []).extend(pieces)
    faces = [face for call in stacked for face in call.args]
    return [Call("dice", faces, {})] * bool(faces) + [Call("stack", [], piles)] * bool(piles)


def _layout(game: Game) -> Iterator[Call]:
    """The calls that put every piece of a position where it is."""
    yield from (_seating(who) for who in game.investigators if not who.devoured)
    if not (first := game.investigators[game.first_player]).devoured:
        yield Call("first_player", [first.id], {})
    yield Call("turn", [game.turn], {})
    doom = min(game.doom, game.ancient_one.doom_track - 1)
    yield Call("tracks", [], {"doom": doom, "terror": game.terror})
    yield from (Call("in_play", [card.id], {}) for card in game.mythos_in_play)
    yield from (Call("tracks", [], {it.id: game.tracks[it.id]}) for it in game.token_tracks)
    for card in game.town_cards:
        yield Call("in_play", [card.id], {"at": card.place} if card.place else {})
    yield from (Call("gate", [gate.world], {"at": gate.place}) for gate in game.gates)
    yield Call("seal", sorted(game.seals), {})
    yield from (Call("clues", [count], {"at": place}) for place, count in game.clues.items())
    if game.rumor_counter:
        yield Call("clues", [game.rumor_counter], {"at": ON_RUMOR})
    for monster in (*game.monsters, *(it for it in game.aside if it.place == ON_RUMOR)):
        yield Call("monster", [monster.id], {"at": monster.place})


def _seating(who: Investigator) -> Call:
    names = ("area", "sanity", "stamina", "money", "clues", "explored", "delayed", "loses_turn")
    options = {
        "at": who.place,
        **{name: getattr(who, name) for name in names},
        "cards": [held.id for held in who.cards],
        "exhausted": [held.id for held in who.cards if held.exhausted],
        "monster_trophies": list(who.monster_trophies),
        "gate_trophies": list(who.gate_trophies),
    }
    skills = {
        skill: getattr(who.sheet, skill)[stop]
        for (skill, _), stop in zip(SLIDERS, who.stops, strict=True)
    }
    return Call("investigator", [who.id], {key: it for key, it in options.items() if it} | skills)


# Shrinking


def _shrunk(recipe: _Recipe, is_good: Callable[[_Recipe], bool]) -> _Recipe:
    """A good recipe, of which no simpler form is good."""
    while simpler := next(filter(is_good, _simpler_recipes(recipe)), None):
        recipe = simpler
    return recipe


def _simpler_recipes(recipe: _Recipe) -> Iterator[_Recipe]:
    calls, script = recipe
    yield from (_Recipe((*rest, calls[-1]), script) for rest in _less_one(calls[:-1]))
    cuts = [script[:start] + script[end:] for start, end in combinations(range(len(script) + 1), 2)]
    cuts = sorted(distinct(cuts), key=len)[-_MOST_CUTS:]
    yield from (_Recipe(calls, rest) for rest in cuts)
    for index, call in enumerate(calls):
        for simpler in _simpler_calls(call):
            yield _Recipe((*calls[:index], simpler, *calls[index + 1 :]), script)
    for call, rest in product(calls, cuts):  # an investigator can go only along with their actions
        if call.method == "investigator":
            yield _Recipe(tuple(it for it in calls if it is not call), rest)


def _simpler_calls(call: Call) -> Iterator[Call]:
    options = call.options
    for name in options if call.method in ("investigator", "tracks", "stack", "start") else ():
        yield call._replace(options={key: it for key, it in options.items() if key != name})
    if call.method in ("dice", "seal"):
        yield from (call._replace(args=rest) for rest in _less_one(call.args))
    for name, value in options.items():
        if isinstance(value, list) or name in _COUNTS:
            smaller = range(value) if name in _COUNTS else _less_one(value)
            yield from (call._replace(options=options | {name: it}) for it in smaller)


def _less_one(items: Sequence[Any]) -> Iterator[list[Any]]:
    """The items without the first of them, then without the second, and so on."""
    return ([*items[:index], *items[index + 1 :]] for index in range(len(items)))
