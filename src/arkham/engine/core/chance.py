"""Chance: every roll, pick, draw and shuffle of a game goes through this module.

Dice, the mythos deck, the cup, the card decks and the encounter cards each have their own stream of
random numbers, so another choice in a fight meets the same mythos cards. A card that is drawn goes
under its deck at once, and comes out again if somebody keeps it.

Each function first finds what the seed gives. Under manual chance the players then have their say.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, Final, TypeVar

from attrs import evolve

from arkham.engine.core.draft import Draft
from arkham.engine.core.manual_chance import decide, faces_meant, players_give_outcomes
from arkham.model import rng
from arkham.model.components import AncientOne, Card, Mythos, Sheet
from arkham.model.state import DiceReading, DiceRequest, DrawRequest, Position
from arkham.model.terms import DECKS, Pile, on_top, searched
from arkham.model.values import distinct, less_one

_NO_STAND_INS: Final = range(0)
P = TypeVar("P", str, int)  # a card's id, or a gate card's number


def roll(
    draft: Draft, count: int, reading: Callable[[], DiceReading]
) -> tuple[tuple[int, ...], range]:
    """Roll dice: their faces, and the positions of any that stand in for a result without faces."""
    loaded: tuple[int, ...] = ()
    if draft.rigged and draft.rigged.dice and count > 0:
        loaded = draft.rigged.dice[:count]
        draft.rigged = evolve(draft.rigged, dice=draft.rigged.dice[count:])
    draft.dice_stream, faces = rng.roll(draft.dice_stream, count - len(loaded))
    if faces and players_give_outcomes(draft):
        request = DiceRequest(len(faces), reading(), draft.step, draft.source, faces)
        words = tuple(decide(draft, request).split())
        faces = faces_meant(request, words)
        if words != tuple(map(str, faces)):
            return loaded + faces, range(len(loaded), count)
    return loaded + faces, _NO_STAND_INS


def _request(draft: Draft, pile: str, likely: Iterable[object], seeded: object) -> DrawRequest:
    weights = dict(Counter(map(str, likely)))
    return DrawRequest(pile, weights, tuple(weights), draft.step, draft.source, str(seeded))


# Piles with an order


def next_pieces(game: Position, name: Pile, seen: int = 0) -> tuple[str, ...]:
    """The pieces that could be on top of a pile: any unseen one, or else the one known to be."""
    pile = game.pile(name)
    pieces = pile[
        : 1 if on_top(name) in game.seen else max(1, len(pile) - max(seen, game.seen[name]))
    ]
    if name in game.content.card_decks:
        cards = game.content.cards
        return tuple([it for it in pieces if cards[it].layer == cards[pile[0]].layer])
    return pieces


def _shuffled(
    game: Position, name: Pile, stream: int, pieces: Sequence[P]
) -> tuple[int, tuple[P, ...]]:
    """The stream's next state, and some pieces of a pile shuffled, each layer by itself."""
    stream, mixed = rng.shuffled(stream, pieces)
    if name in game.content.card_decks:
        return stream, tuple(sorted(mixed, key=lambda it: game.content.cards[str(it)].layer))
    return stream, mixed


def _is_stacked(draft: Draft, name: Pile) -> bool:
    """True if a scenario or a card has stacked a pile's next piece, which this call uses up."""
    if known := draft.seen[on_top(name)]:
        draft.know_top(name, known - 1)
        return True
    if not (draft.rigged and (count := draft.rigged.stacked[name])):
        return False
    stacked = draft.rigged.stacked.with_item(name, count - 1)
    draft.rigged = evolve(draft.rigged, stacked=stacked if count > 1 else stacked.without(name))
    return True


def _forget(draft: Draft, name: Pile, pieces: tuple[P, ...], but: int = 0) -> None:
    """Set a pile, of which the players now know only the `but` lowest pieces."""
    draft.set_pile(name, pieces, seen=but)
    if on_top(name) in draft.seen:
        draft.know_top(name, 0)
    if searched(name) in draft.seen:
        draft.seen = draft.seen.without(searched(name))


def _decide_piece(
    draft: Draft, name: Pile, request: Callable[[], DrawRequest], on_show: int = 0
) -> str:
    """The piece that the players drew. If it was known to lie lower, the pile is shuffled."""
    pile = draft.pile(name)
    in_pile = pile[: len(pile) - on_show]
    if len(request().weights) == 1 and draft.seen[searched(name)]:
        _forget(draft, name, pile, on_show)  # that one piece may have been passed over unnamed
    asked = request()._replace(allowed=tuple(distinct(map(str, in_pile))))
    piece = decide(draft, asked)
    if len(asked.weights) > 1 and piece not in map(str, next_pieces(draft, name)):
        draft.deck_stream, in_pile = _shuffled(draft, name, draft.deck_stream, in_pile)
        _forget(draft, name, in_pile + pile[len(in_pile) :], on_show)
    return piece


def _top_piece(draft: Draft, name: Pile, on_show: int = 0) -> tuple[str, tuple[str, ...]]:
    """The piece that is drawn, and the rest of its pile."""
    pile = draft.pile(name)
    if _is_stacked(draft, name) or not players_give_outcomes(draft):
        return pile[0], pile[1:]
    piece = _decide_piece(
        draft, name, lambda: _request(draft, name, next_pieces(draft, name), pile[0]), on_show
    )
    return piece, less_one(draft.pile(name), piece)


def draw_card(draft: Draft, name: Pile, on_show: int = 0) -> str:
    card, rest = _top_piece(draft, name, on_show)
    draft.set_pile(name, (*rest, card), draft.seen[name] + 1)
    return card


def draw_mythos_card(draft: Draft) -> Mythos:
    return draft.content.mythos[draw_card(draft, "mythos")]


def take_gate_marker(draft: Draft) -> str:
    """Take the top marker off the gate stack, and return its world."""
    world, rest = _top_piece(draft, "gates")
    draft.set_pile("gates", rest)
    return world


def find_gate_marker(draft: Draft, world: str) -> str:
    """Take the marker of a world out of the gate stack, which is then shuffled."""
    draft.deck_stream, rest = rng.shuffled(draft.deck_stream, less_one(draft.gate_stack, world))
    _set_shuffled(draft, "gates", rest)
    return world


def look_at_bottom(draft: Draft, deck: str, on_show: int) -> str:
    """The lowest card of a deck, other than those on show."""
    pile = draft.decks[deck]
    above, shown = pile[: len(pile) - on_show], pile[len(pile) - on_show :]
    card = above[-1]
    if draft.seen[deck] <= on_show:
        if players_give_outcomes(draft):
            card = decide(draft, _request(draft, deck, above, card)._replace(is_bottom_card=True))
        draft.set_pile(deck, (*less_one(above[::-1], card)[::-1], card, *shown), on_show + 1)
    return card


def draw_first_card(draft: Draft, deck: str, fits: Callable[[Card], bool]) -> Card | None:
    """The first card from the top that fits, if the deck has one."""
    cards = draft.content.cards
    fitting = [card for card in draft.decks[deck] if fits(cards[card])]
    return cards[_turn_up(draft, deck, fitting)] if fitting else None


def draw_gate_card(draft: Draft, world: str, fitting: Sequence[int]) -> int:
    """Turn up gate cards until one of the fitting ones comes, and return its number."""
    return _turn_up(draft, "gate_cards", fitting, world)


def _turn_up(draft: Draft, name: Pile, fitting: Sequence[P], entry: str = "") -> P:
    """Put cards under their pile until one fits. The players need not name those passed over."""
    passed: tuple[str, ...] = ()
    while True:
        pile = draft.pile(name)
        card: P = pile[0]
        rest: tuple[P, ...] = pile[1:]
        if not _is_stacked(draft, name) and players_give_outcomes(draft):
            request = partial(_search_request, draft, name, fitting, entry, passed)
            card = type(card)(_decide_piece(draft, name, request))
            _reach(draft, name, card)
            rest, passed = less_one(draft.pile(name), card), (*passed, str(card))
        draft.set_pile(name, (*rest, card), draft.seen[name] + 1)
        if card in fitting:
            return card
        if _shuffles(draft, card):
            draft.encounter_stream, pile = rng.shuffled(draft.encounter_stream, draft.pile(name))
            _forget(draft, name, pile)


def _shuffles(game: Position, card: str | int) -> bool:
    """Whether this is a gate card with no color, which has its deck shuffled."""
    return isinstance(card, int) and game.content.gate_cards[card].color is None


def _reach(draft: Draft, name: Pile, card: P) -> None:
    """Account for the cards that a search may have passed over, unnamed, on its way to this one."""
    pile, unseen = draft.pile(name), len(next_pieces(draft, name))
    if (depth := pile.index(card)) >= unseen:  # so the search went through all that was unseen
        is_known = unseen == 1 and not draft.seen[searched(name)]
        _forget(draft, name, pile[depth:] + pile[:depth], len(pile) if is_known else depth - unseen)
    elif unseen > 1 and draft.seen[name]:
        draft.seen = draft.seen.with_item(searched(name), 1)


def _search_request(
    game: Draft, name: Pile, fitting: Sequence[P], entry: str, passed: tuple[str, ...]
) -> DrawRequest:
    """The request for the first fitting card of a search, weighted for any shuffle on the way."""

    def that_matter(cards: Iterable[Any]) -> list[P]:
        return [it for it in cards if it in fitting or _shuffles(game, it)]

    pile, stream = game.pile(name), game.encounter_stream
    first = that_matter(next_pieces(game, name)) or that_matter(pile)[:1]
    likely = [card for it in first for card in ([it] * len(fitting) if it in fitting else fitting)]
    top = str(pile[0])
    while (seeded := that_matter(pile)[0]) not in fitting:
        turned = pile.index(seeded) + 1
        stream, pile = rng.shuffled(stream, pile[turned:] + pile[:turned])
    return _request(game, name, likely, seeded)._replace(entry=entry, top=top, passed=passed)


# Picks at random


def take_monster(draft: Draft, allowed: Sequence[int]) -> str:
    """Take one of the monsters at these indexes out of the cup."""
    cup = draft.cup
    if draft.rigged and allowed[0] < draft.rigged.cup:
        index = allowed[0]
        draft.rigged = evolve(draft.rigged, cup=draft.rigged.cup - 1)
    else:
        draft.cup_stream, pick = rng.below(draft.cup_stream, len(allowed))
        index = allowed[pick]
        if players_give_outcomes(draft):
            monster = decide(draft, _request(draft, "cup", (cup[it] for it in allowed), cup[index]))
            index = index if monster == cup[index] else cup.index(monster)
    draft.cup = cup[:index] + cup[index + 1 :]
    return cup[index]


def take_ally(draft: Draft) -> str:
    """Take a random card out of the ally deck."""
    allies = draft.decks["ally"]
    draft.deck_stream, index = rng.below(draft.deck_stream, len(allies))
    ally = allies[index]
    if players_give_outcomes(draft):
        ally = decide(draft, _request(draft, "ally", allies, ally))
    draft.take_out("ally", ally)
    return ally


def draw_location_card(draft: Draft, street: str, entry: str, numbers: Sequence[int]) -> int:
    """Draw one of these cards of a neighborhood's deck: a stacked one, or else one at random."""
    for card in draft.rigged.location_cards if draft.rigged else ():
        if draft.rigged and card[0] == street and card[1] in numbers:
            rest = less_one(draft.rigged.location_cards, card)
            draft.rigged = evolve(draft.rigged, location_cards=rest)
            return card[1]
    return pick_location_card(draft, entry, numbers)


def pick_location_card(draft: Draft, entry: str, numbers: Sequence[int]) -> int:
    """Pick one of these location cards at random, whatever a scenario has stacked."""
    draft.encounter_stream, index = rng.below(draft.encounter_stream, len(numbers))
    if not players_give_outcomes(draft):
        return numbers[index]
    request = _request(draft, "location_cards", numbers, numbers[index])
    return int(decide(draft, request._replace(entry=entry)))


def pick_replacement(draft: Draft, sheets: Sequence[Sheet]) -> Sheet:
    draft.deck_stream, index = rng.below(draft.deck_stream, len(sheets))
    if not players_give_outcomes(draft):
        return sheets[index]
    request = _request(draft, "investigators", (it.id for it in sheets), sheets[index].id)
    return draft.content.investigators[decide(draft, request)]


def pick_sheets(seed: int, sheets: Sequence[Sheet], seats: Sequence[Sheet | None]) -> list[Sheet]:
    """A sheet for each seat that has none. Naming one changes the others as little as it can."""
    order = rng.shuffled(rng.stream(seed, "team"), sheets)[1]
    named = {sheet.id for sheet in seats if sheet}
    own = [it if it and it.id not in named else None for it in (*order, *[None] * len(seats))]
    team = [sheet or drawn for sheet, drawn in zip(seats, own, strict=False)]
    spare = (it for it in order if it.id not in named and it not in team)
    return [sheet or next(spare) for sheet in team]


def best_ranked(seed: int, name: str, weights: Mapping[str, int]) -> str:
    """One of the pieces, with a chance in proportion to its weight, by a random rank for each."""
    state = rng.stream(seed, name)
    return max(weights, key=lambda it: (rng.stream(state, it) / rng.STATES) ** (1 / weights[it]))


def pick_foe(seed: int, choices: Sequence[AncientOne]) -> AncientOne:
    return choices[rng.below(rng.stream(seed, "ancient one"), len(choices))[1]]


# Shuffles


def shuffle_deck(draft: Draft, deck: str) -> None:
    draft.deck_stream, cards = _shuffled(draft, deck, draft.deck_stream, draft.decks[deck])
    _set_shuffled(draft, deck, cards)


def shuffle_decks(draft: Draft) -> None:
    for deck in DECKS:
        if deck != "special":
            shuffle_deck(draft, deck)


def shuffle_mythos_deck(draft: Draft) -> None:
    draft.mythos_stream, cards = rng.shuffled(draft.mythos_stream, draft.mythos_deck)
    _set_shuffled(draft, "mythos", cards)


def _set_shuffled(draft: Draft, name: Pile, pieces: tuple[str, ...]) -> None:
    _forget(draft, name, pieces)
    if draft.rigged:
        draft.rigged = evolve(draft.rigged, stacked=draft.rigged.stacked.without(name))


def start_streams(draft: Draft, seed: int) -> None:
    """Start each stream from the seed, and shuffle all piles but the base box's card decks."""
    draft.dice_stream = rng.stream(seed, "dice")
    draft.cup_stream = rng.stream(seed, "cup")
    draft.deck_stream = rng.stream(seed, "decks")
    draft.mythos_stream = _shuffle_unseen(draft, "mythos", rng.stream(seed, "mythos"))
    draft.encounter_stream = _shuffle_unseen(draft, "gate_cards", rng.stream(seed, "encounters"))
    for name in ("gates", *draft.content.card_decks):
        _shuffle_unseen(draft, name, rng.stream(seed, name))


def dice_streams(seed: int, name: str) -> tuple[int, int, int]:
    """New streams for the dice, the cup and the encounter cards, from a seed and a name."""
    state, dice = rng.next_value(rng.stream(seed, name))
    state, cup = rng.next_value(state)
    return dice, cup, rng.next_value(state)[1]


def deal_again(draft: Draft, seed: int, seen_in: Callable[[str], int]) -> None:
    """Deal anew all that the players have not seen. What is stacked stays on top."""
    start_streams(draft, rng.stream(seed, "reshuffle"))
    stacked = draft.rigged.cup if draft.rigged else 0
    draft.cup = (*draft.cup[:stacked], *sorted(draft.cup[stacked:]))
    for deck in DECKS:
        if deck != "special":
            draft.deck_stream = _shuffle_unseen(draft, deck, draft.deck_stream, seen_in(deck))


def _shuffle_unseen(draft: Draft, name: Pile, stream: int, seen: int = 0) -> int:
    """Shuffle the unseen part of a pile, and return the stream's next state.

    The pieces are sorted first, so that their old order leaves no trace.
    """
    pile = draft.pile(name)
    start = draft.seen[on_top(name)] + (draft.rigged.stacked[name] if draft.rigged else 0)
    end = max(start, len(pile) - max(seen, draft.seen[name]))
    stream, unseen = _shuffled(draft, name, stream, sorted(pile[start:end]))
    draft.set_pile(name, pile[:start] + unseen + pile[end:])
    return stream
