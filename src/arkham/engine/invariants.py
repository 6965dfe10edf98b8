"""What holds in every position: no piece is lost or doubled, and every number is in bounds."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final, TypeAlias, get_args

from arkham.engine.board.monsters import spare_spawn
from arkham.engine.board.places import closed_places
from arkham.engine.cards.standing_abilities import maximums
from arkham.engine.phases.setup import house_rule_faults, monsters_of_cup
from arkham.engine.phases.turn import MAX_ROUNDS
from arkham.model.arguments import check_game
from arkham.model.effects import Step
from arkham.model.errors import Fault
from arkham.model.state import NOBODY, Game, Investigator, tasks
from arkham.model.terms import (
    IN_ENCOUNTER,
    JAIL,
    LOST,
    MAX_INVESTIGATORS,
    MAX_TERROR,
    ON_RUMOR,
    OUTSKIRTS,
    SKY,
    STOPS,
    WINNING,
    Phase,
    RuleTrack,
    on_top,
)

# A field, and what is wrong with it.
Violations: TypeAlias = Iterator[tuple[str, Fault]]

_HUGE = 10_000_000


def check_invariants(game: Game) -> None:
    """Raise `AssertionError`, naming each field and fault, if the position is impossible.

    >>> import arkham as ah
    >>> ah.testing.check_invariants(ah.new_game(seed=7))
    """
    check_game(game)
    if broken := list(violations(game)):
        raise AssertionError("; ".join(f"{field}: {fault}" for field, fault in broken))


def violations(game: Game) -> Violations:
    yield from _tracks(game)
    yield from _board(game)
    for seat, who in enumerate(game.investigators):
        for field, fault in _investigator(game, who, seat):
            yield f"investigators[{seat}].{field}", fault
    yield from _pieces(game)
    over = game.outcome is not None
    if (game.decision is None, not game.options, not game.agenda) != (over,) * 3:
        yield "agenda", Fault("decision_mismatch")
    if len(set(map(str, game.options))) < len(game.options):
        yield "actions", Fault("actions_alike")


def _within(field: str, value: int, least: int, most: int = _HUGE) -> Violations:
    if not least <= value <= most:
        yield field, Fault("out_of_range", value=value, least=least, most=most)


def _tracks(game: Game) -> Violations:
    team, awake = len(game.investigators), game.awakened_by is not None
    yield from _within("investigators", team, 1, MAX_INVESTIGATORS)
    yield from _within("first_player", game.first_player, 0, team - 1)
    yield from _within("doom", game.doom, 0, game.ancient_one.doom_track - (not awake))
    yield from _within("terror", game.terror, 0, MAX_TERROR)
    yield from _within("round", game.round, 0, MAX_ROUNDS * awake)
    yield from _within(
        "successes",
        game.successes,
        0,
        _HUGE * awake if "successes_per_doom" in game.content.ability_keys else (team - 1) * awake,
    )
    tops = {track.id: track.top or MAX_COUNT for track in game.token_tracks}
    for name in {**tops, **game.tracks}:
        if name in tops or name in get_args(RuleTrack):
            yield from _within(
                f"tracks[{name}]",
                game.tracks.get(name, -1),
                name not in tops,
                tops.get(name, MAX_COUNT),
            )
        else:
            yield "tracks", Fault("track_not_in_play", name=name)
    yield from _within("penalty", game.penalty, -_HUGE)
    for field in ("turn", "rumor_turn"):
        yield from _within(field, getattr(game, field), 0)
    if awake != (game.phase == Phase.FINAL_BATTLE):
        yield "phase", Fault("battle_mismatch")
    if len({who.id for who in game.investigators}) < team:
        yield "investigators", Fault("two_seats")
    if not game.outcome and all(who.devoured for who in game.investigators):
        yield "investigators", Fault("all_devoured")
    for field, card in (("environment", game.environment), ("rumor", game.rumor)):
        if card and card.kind != field:
            yield field, Fault("wrong_kind_of_mythos", card=card.id, field=field)


def _kind(game: Game, place: str) -> str | None:
    known = game.content.places.get(place)
    return known.kind if known else None


def _board(game: Game) -> Violations:
    gates = [gate.place for gate in game.gates]
    for field, places in (("gates", gates), ("seals", sorted(game.seals)), ("clues", game.clues)):
        for place in places:
            if _kind(game, place) != "location":
                yield field, Fault("not_a_location", place=place)
    for place, count in game.clues.items():
        yield from _within(f"clues[{place}]", count, 1)
    if len(game.seals.union(gates)) < len(gates) + len(game.seals):
        yield "gates", Fault("shared_location")
    if game.closed != closed_places(game):
        yield "closed", Fault("closures_mismatch")
    for monster in game.monsters:
        in_town = _kind(game, monster.place) in ("street", "location")
        if not in_town and monster.place not in (SKY, OUTSKIRTS):
            yield "monsters", Fault("monster_misplaced", monster=monster.id, place=monster.place)
    for monster in game.aside:
        if monster.place not in (IN_ENCOUNTER, ON_RUMOR):
            yield "aside", Fault("monster_aside", monster=monster.id, place=monster.place)


def _investigator(game: Game, who: Investigator, seat: int) -> Violations:
    yield from _within("seat", who.seat, seat, seat)
    yield from _within("sanity", who.sanity, 0, who.max_sanity)
    yield from _within("stamina", who.stamina, 0, who.max_stamina)
    yield from _within("money", who.money, 0)
    yield from _within("clues", who.clues, 0)
    yield from _within("points_spent", who.points_spent, -_HUGE)
    yield from _all_within("lowered", who.lowered, 0, _HUGE)
    for field, most in zip(("max_sanity", "max_stamina"), maximums(game, who), strict=True):
        if not game.outcome:  # the step that ended the game has left no time to follow a track
            yield from _within(field, getattr(who, field), most, most)
    if len(who.stops) != 3 or not all(0 <= stop < STOPS for stop in who.stops):
        yield "stops", Fault("stops_out_of_range", most=STOPS - 1)
    kind = _kind(game, who.place)
    if kind not in ("street", "location", "world") and who.place not in (JAIL, LOST):
        yield "place", Fault("investigator_misplaced", place=who.place)
    if who.area not in ((1, 2) if kind == "world" else (None,)):
        yield "area", Fault("wrong_area")
    if who.visiting_from and (kind != "world" or not _kind(game, who.visiting_from)):
        yield "visiting_from", Fault("not_a_visitor")
    if kind == "location" and who.place in game.closed and not who.devoured:
        yield "place", Fault("in_closed_place", place=who.place)
    if who.explored and not game.gate_at(who.place):
        yield "explored", Fault("explored_nothing")
    if who.devoured and not game.awakened_by:
        yield "devoured", Fault("not_replaced")
    specials = [held.id for held in who.cards if held.card.deck == "special"]
    if len(set(specials)) < len(specials) or any(it.card.cancels in specials for it in who.cards):
        yield "cards", Fault("special_cards_clash")
    for held in who.cards:
        yield from _within(f"cards[{held.id}].tokens", held.tokens, 0)


def _same(field: str, found: Iterable[object], expected: Iterable[object]) -> Violations:
    counted, wanted = Counter(found), Counter(expected)
    if counted.items() != wanted.items():  # far quicker than comparing the counters
        for piece in {**counted, **wanted}:
            if counted[piece] != wanted[piece]:
                yield (
                    field,
                    Fault("wrong_count", piece=piece, found=counted[piece], wanted=wanted[piece]),
                )


def _pieces(game: Game) -> Violations:
    box, team = game.content, game.investigators
    for deck in game.decks:
        for name in game.decks.get(deck, ()):
            if not (card := box.cards.get(name)) or card.deck != deck:
                yield f"decks[{deck}]", Fault("wrong_deck", piece=name)
    for name in game.boxed:
        if name not in box.cards and name not in box.monsters and name not in box.mythos:
            yield "boxed", Fault("not_boxable", name=name)
    cards = [name for pile in game.decks.values() for name in pile]
    cards += [held.id for who in team for held in who.cards if held.card.count is not None]
    cards += [it.id for it in game.town_cards if it.card.count is not None]
    cards += [name for name in game.boxed if name in box.cards]
    copies = (card.id for card in box.cards.values() for _ in range(card.count or 0))
    yield from _same("cards", cards, copies)

    kinds = monsters_of_cup(game)
    markers = [*game.cup, *(monster.id for monster in game.monsters + game.aside)]
    markers += [name for who in team for name in who.monster_trophies]
    markers += [name for name in game.boxed if name in box.monsters]
    markers += [name for who in team for held in who.cards for name in held.monsters]
    spawn = [kind for kind in box.monsters.values() if "spawn" in kind.abilities]
    markers += [kind.id for kind in spawn for _ in range(spare_spawn(game, kind))]
    yield from _same(
        "monsters", markers, (kind.id for kind in kinds + spawn for _ in range(kind.count))
    )

    gates = [*game.gate_stack, *(gate.world for gate in game.gates)]
    gates += [world for who in team for world in who.gate_trophies]
    printed = (it.world for it in box.gate_markers.values() for _ in range(it.count))
    yield from _same("gate markers", gates, printed)

    mythos = [*game.mythos_deck, *(card.id for card in game.mythos_in_play)]
    mythos += [name for name in game.boxed if name in box.mythos]
    copies = (card.id for card in box.mythos.values() for _ in range(card.count))
    yield from _same("mythos cards", mythos, copies)
    yield from _same("gate_deck", game.gate_deck, list(box.gate_cards))


# A check here must never refuse a position that play can reach, with any content.

MAX_COUNT: Final = 1_000_000  # far above any real game
MAX_BONUS_DICE: Final = 1_000


def seating_faults(game: Game) -> Violations:
    """What must be right before the engine can so much as copy the position."""
    team = len(game.investigators)
    yield from _all_within("investigators", [team], 1, MAX_INVESTIGATORS)
    yield from _all_within("first_player", [game.first_player], 0, team - 1)
    for seat, who in enumerate(game.investigators):
        if who.seat != seat:
            yield f"investigators[{seat}].seat", Fault("wrong_seat", seat=who.seat)


def playability_faults(game: Game) -> Violations:
    """What a position lacks, beyond its invariants, for the engine to play it on to an end.

    A check here must never refuse a position that play can reach, with any content.
    """
    yield from (("rules", fault) for fault in house_rule_faults(game))
    yield from _numbers(game)
    yield from _mythos_cards(game)
    yield from _ending(game)
    for index, (step, seat, _, _) in enumerate(game.agenda):
        for fault in _task(game, step, seat):
            yield f"agenda[{index}]", fault


def _all_within(field: str, values: Iterable[int], least: int, most: int) -> Violations:
    for value in values:
        yield from _within(field, value, least, most)


def _numbers(game: Game) -> Violations:
    yield from _all_within("turn", [game.turn], 0, MAX_COUNT)
    yield from _all_within("penalty", [game.penalty], -MAX_COUNT, MAX_COUNT)
    yield from _all_within("clues", game.clues.values(), 1, MAX_COUNT)
    for pile in game.piles:
        counts = [game.seen[key] for key in (pile, on_top(pile)) if key in game.seen]
        yield from _all_within("seen", counts, 1, len(game.pile(pile)))
    if game.rigged:
        yield from _all_within("rigged.stacked", game.rigged.stacked.values(), 1, MAX_COUNT)
        yield from _all_within("rigged.dice", game.rigged.dice, 1, 6)
        yield from _all_within("rigged.cup", [game.rigged.cup], 0, len(game.cup))
    last_seat = len(game.investigators) - 1
    for who in game.investigators:
        path = f"investigators[{who.seat}]"
        yield from _all_within(f"{path}.money", [who.money], 0, MAX_COUNT)
        yield from _all_within(f"{path}.clues", [who.clues], 0, MAX_COUNT)
        yield from _all_within(f"{path}.lowered", who.lowered, 0, MAX_COUNT)
        yield from _all_within(f"{path}.points_spent", [who.points_spent], -MAX_COUNT, MAX_COUNT)
        yield from _all_within(f"{path}.trades", [seat for seat, _ in who.trades], 0, last_seat)
        boost = sum(abs(it.dice) for it in who.boosts)
        yield from _all_within(f"{path}.boosts", [boost], 0, MAX_BONUS_DICE)


def _mythos_cards(game: Game) -> Violations:
    for card, _ in game.headlines:
        if card.kind != "headline":
            yield "headlines", Fault("not_a_headline", card=card.id)
    for name in game.boxed:  # with all of them gone, no gate would ever open
        if (boxed := game.content.mythos.get(name)) and boxed.kind != "rumor":
            yield "boxed", Fault("boxed_mythos", name=name)


def _ending(game: Game) -> Violations:
    if outcome := game.outcome:
        if game.agenda:
            yield "outcome", Fault("agenda_after_end")
        if outcome.won != (outcome.reason in WINNING):
            yield "outcome.won", Fault("won_against_reason", reason=outcome.reason)
        if outcome.won == (outcome.score is None):
            yield "outcome.score", Fault("score_mismatch")
    elif not game.agenda:
        yield "agenda", Fault("empty_agenda")
    elif game.agenda[0][0] not in (tasks.AFTER_PHASE[game.phase], *_openings(game.phase)):
        yield "phase", Fault("agenda_of_other_phase", phase=game.phase)


def _openings(phase: Phase) -> list[Step]:
    """The bottom of the agenda before a `Scenario` has begun its phase, or between two turns."""
    if phase == Phase.FINAL_BATTLE:
        return [tasks.BeginBattle()]
    is_last_of_turn = phase in (Phase.SETUP, Phase.MYTHOS)
    return [tasks.BeginPhase(phase), *[tasks.BeginPhase(Phase.UPKEEP)] * is_last_of_turn]


def _task(game: Game, step: Step, seat: int) -> Iterable[Fault]:
    seats = [] if seat == NOBODY else [seat]
    if isinstance(step, tasks.Trading):
        seats.append(step.partner)
    elif isinstance(step, tasks.Announce) and step.concerned != NOBODY:
        seats.append(step.concerned)
    elif isinstance(step, tasks.Shopping):
        seats += step.waiting
    for it in seats:
        if not 0 <= it < len(game.investigators):
            yield Fault("no_such_seat", seat=it, count=len(game.investigators))
            return
    who = game.investigators[seat]
    if isinstance(step, tasks.OfferSeal | tasks.Seal) and game.gate_at(step.place):
        yield Fault("sealing_open_gate", place=step.place)
    if isinstance(step, tasks.MythosStep) and step.card not in game.mythos_deck:
        yield Fault("mythos_not_in_deck", card=step.card)
    if isinstance(step, tasks.Arrive) and step.place in game.closed and not who.halted:
        yield Fault("bound_for_closed_place", who=who.id, place=step.place)
