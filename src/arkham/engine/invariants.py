"""What holds in every position: no piece is lost or doubled, and every number is in bounds."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from arkham.engine.board.places import closed_places
from arkham.engine.cards.standing_abilities import modifier_total, town_has_trait
from arkham.engine.phases.final_battle import MAX_ROUNDS
from arkham.languages import say
from arkham.model.arguments import check_game
from arkham.model.state import Game, Investigator
from arkham.model.terms import (
    DECKS,
    IN_ENCOUNTER,
    JAIL,
    LOST,
    MAX_INVESTIGATORS,
    MAX_TERROR,
    ON_RUMOR,
    OUTSKIRTS,
    SKY,
    STOPS,
    Phase,
)

# A field, and what is wrong with it.
Violations: TypeAlias = Iterator[tuple[str, str]]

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
        yield "agenda", "there must be a decision exactly until the game has an outcome"
    if len(set(map(str, game.options))) < len(game.options):
        yield "actions", "each action of a decision needs its own text"


def _within(field: str, value: int, least: int, most: int = _HUGE) -> Violations:
    if not least <= value <= most:
        yield (
            field,
            say("{value} is not from {least} to {most}", value=value, least=least, most=most),
        )


def _tracks(game: Game) -> Violations:
    team, awake = len(game.investigators), game.awakened_by is not None
    yield from _within("investigators", team, 1, MAX_INVESTIGATORS)
    yield from _within("first_player", game.first_player, 0, team - 1)
    yield from _within("doom", game.doom, 0, game.ancient_one.doom_track - (not awake))
    yield from _within("terror", game.terror, 0, MAX_TERROR)
    yield from _within("round", game.round, 0, MAX_ROUNDS * awake)
    yield from _within("successes", game.successes, 0, (team - 1) * awake)
    yield from _within("extra_gate_cards", game.extra_gate_cards, 0, len(game.content.mythos))
    yield from _within("penalty", game.penalty, -_HUGE)
    for field in ("turn", "rumor_counter", "rumor_turn"):
        yield from _within(field, getattr(game, field), 0)
    if awake != (game.phase == Phase.FINAL_BATTLE):
        yield "phase", "it is the final battle exactly when the Ancient One is awake"
    if len({who.id for who in game.investigators}) < team:
        yield "investigators", "one investigator has two seats"
    if not game.outcome and all(who.devoured for who in game.investigators):
        yield "investigators", "all are devoured, but the game is not over"
    for field, card in (("environment", game.environment), ("rumor", game.rumor)):
        if card and card.kind != field:
            yield field, f"{card.id} is no {field}"


def _kind(game: Game, place: str) -> str | None:
    known = game.content.places.get(place)
    return known.kind if known else None


def _board(game: Game) -> Violations:
    gates = [gate.place for gate in game.gates]
    for field, places in (("gates", gates), ("seals", sorted(game.seals)), ("clues", game.clues)):
        for place in places:
            if _kind(game, place) != "location":
                yield field, f"{place} is no location"
    for place, count in game.clues.items():
        yield from _within(f"clues[{place}]", count, 1)
    if len(game.seals.union(gates)) < len(gates) + len(game.seals):
        yield "gates", "a gate shares its location with a seal or another gate"
    if game.closed != closed_places(game):
        yield "closed", "it does not follow from terror, the mythos cards and the gates"
    for monster in game.monsters:
        in_town = _kind(game, monster.place) in ("street", "location")
        if not in_town and monster.place not in (SKY, OUTSKIRTS):
            yield "monsters", f"{monster.id} cannot be in {monster.place}"
    for monster in game.aside:
        if monster.place not in (IN_ENCOUNTER, ON_RUMOR):
            yield "aside", f"{monster.id} cannot be set aside in {monster.place}"


def _investigator(game: Game, who: Investigator, seat: int) -> Violations:
    yield from _within("seat", who.seat, seat, seat)
    yield from _within("sanity", who.sanity, 0, who.max_sanity)
    yield from _within("stamina", who.stamina, 0, who.max_stamina)
    yield from _within("money", who.money, 0)
    yield from _within("clues", who.clues, 0)
    yield from _within("points_spent", who.points_spent, -_HUGE)
    for what, lowered in zip(("sanity", "stamina"), who.lowered, strict=True):
        yield from _within("lowered", lowered, 0)
        most = getattr(who.sheet, what) - lowered
        most += modifier_total(game, who, "max_sanity" if what == "sanity" else "max_stamina")
        yield from _within(f"max_{what}", getattr(who, f"max_{what}"), max(0, most), max(0, most))
    if len(who.stops) != 3 or not all(0 <= stop < STOPS for stop in who.stops):
        yield "stops", f"three sliders each stand on a stop from 0 to {STOPS - 1}"
    kind = _kind(game, who.place)
    if kind not in ("street", "location", "world") and who.place not in (JAIL, LOST):
        yield "place", f"nobody can be in {who.place}"
    if who.area not in ((1, 2) if kind == "world" else (None,)):
        yield "area", "it is 1 or 2 in another world, and nothing elsewhere"
    if who.visiting_from and (kind != "world" or not _kind(game, who.visiting_from)):
        yield "visiting_from", "only a visitor to another world has a place to go back to"
    if kind == "location" and who.place in game.closed and not who.devoured:
        yield "place", f"{who.place} is closed"
    if who.explored and not game.gate_at(who.place):
        yield "explored", "there is no gate in the investigator's place"
    if who.devoured and not game.awakened_by:
        yield "devoured", "before the final battle the investigator would have been replaced"
    specials = [held.id for held in who.cards if held.card.deck == "special"]
    if len(set(specials)) < len(specials) or any(it.card.cancels in specials for it in who.cards):
        yield "cards", "a special card is held twice, or two cancel each other"
    for held in who.cards:
        yield from _within(f"cards[{held.id}].tokens", held.tokens, 0)


def _same(field: str, found: Iterable[object], expected: Iterable[object]) -> Violations:
    counted, wanted = Counter(found), Counter(expected)
    if counted.items() != wanted.items():  # far quicker than comparing the counters
        for piece in {**counted, **wanted}:
            if counted[piece] != wanted[piece]:
                yield (
                    field,
                    say(
                        "{piece} is there {found} times, and not {wanted}",
                        piece=piece,
                        found=counted[piece],
                        wanted=wanted[piece],
                    ),
                )


def _pieces(game: Game) -> Violations:
    box, team = game.content, game.investigators
    for deck in DECKS:
        for name in game.decks.get(deck, ()):
            if not (card := box.cards.get(name)) or card.deck != deck:
                yield f"decks[{deck}]", say("{piece} does not belong there", piece=name)
    for name in game.boxed:
        if name not in box.cards and name not in box.monsters and name not in box.mythos:
            yield "boxed", f"{name} is no card or monster"
    cards = [name for pile in game.decks.values() for name in pile]
    cards += [held.id for who in team for held in who.cards if held.card.count is not None]
    cards += [name for name in game.boxed if name in box.cards]
    copies = (card.id for card in box.cards.values() for _ in range(card.count or 0))
    yield from _same("cards", cards, copies)

    masks = town_has_trait(game, "masks_in_cup")
    kinds = [kind for kind in box.monsters.values() if masks or "mask" not in kind.abilities]
    markers = [*game.cup, *(monster.id for monster in game.monsters + game.aside)]
    markers += [name for who in team for name in who.monster_trophies]
    markers += [name for name in game.boxed if name in box.monsters]
    yield from _same("monsters", markers, (kind.id for kind in kinds for _ in range(kind.count)))

    gates = [*game.gate_stack, *(gate.world for gate in game.gates)]
    gates += [world for who in team for world in who.gate_trophies]
    printed = (it.world for it in box.gate_markers.values() for _ in range(it.count))
    yield from _same("gate markers", gates, printed)

    mythos = [*game.mythos_deck, *(card.id for card in game.mythos_in_play)]
    mythos += [name for name in game.boxed if name in box.mythos]
    yield from _same("mythos cards", mythos, list(box.mythos))
    yield from _same("gate_deck", game.gate_deck, list(box.gate_cards))
