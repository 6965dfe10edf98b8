"""Chance: every roll, pick, draw and shuffle of a game goes through this module.

Dice, the mythos deck, the cup, the card decks and the encounter cards each have their own stream of
random numbers, so another choice in a fight meets the same mythos cards. A card that is drawn goes
under its deck at once, and comes out again if somebody keeps it.

Each function first finds what the seed gives. Under manual chance the players then have their say.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from attrs import evolve

from arkham.engine.core.draft import Draft
from arkham.engine.core.outcomes import decide, is_open
from arkham.model import rng
from arkham.model.components import AncientOne, Card, Mythos, Sheet
from arkham.model.state import DiceReading, DiceRequest, DrawRequest, Position
from arkham.model.terms import DECKS, Deck, Pile
from arkham.model.tuples import distinct, less_one


def roll(draft: Draft, count: int, reading: Callable[[], DiceReading]) -> tuple[int, ...]:
    loaded: tuple[int, ...] = ()
    if draft.rigged and draft.rigged.dice and count > 0:
        loaded = draft.rigged.dice[:count]
        draft.rigged = evolve(draft.rigged, dice=draft.rigged.dice[count:])
    draft.dice_stream, faces = rng.roll(draft.dice_stream, count - len(loaded))
    if faces and is_open(draft):
        request = DiceRequest(len(faces), reading(), draft.step, draft.source, faces)
        faces = tuple(map(int, decide(draft, request).split()))
    return loaded + faces


def _request(draft: Draft, pile: str, likely: Iterable[object], seeded: object) -> DrawRequest:
    weights = dict(Counter(map(str, likely)))
    return DrawRequest(pile, weights, tuple(weights), draft.step, draft.source, str(seeded))  # type: ignore[arg-type]


# Piles with an order


def next_pieces(game: Position, name: Pile, seen: int = 0) -> tuple[str, ...]:
    """What can lie on top: any piece that nobody has seen, or else the one that is known to."""
    pile = game.pile(name)
    return pile[: max(1, len(pile) - max(seen, game.seen[name]))]


def _is_stacked(draft: Draft, name: Pile) -> bool:
    """Whether a scenario has put the next piece on top. It is counted off."""
    if not (draft.rigged and (count := draft.rigged.stacked[name])):
        return False
    stacked = draft.rigged.stacked.with_item(name, count - 1)
    draft.rigged = evolve(draft.rigged, stacked=stacked if count > 1 else stacked.without(name))
    return True


def _decide_piece(draft: Draft, name: Pile, request: DrawRequest, on_show: int = 0) -> str:
    """The piece that the players name. If it should have been at the bottom, they have shuffled."""
    pile = draft.pile(name)
    in_pile = pile[: len(pile) - on_show]
    piece = decide(draft, request._replace(allowed=tuple(distinct(request.allowed))))
    if piece not in request.weights:
        draft.deck_stream, in_pile = rng.shuffled(draft.deck_stream, in_pile)
        draft.set_pile(name, in_pile + pile[len(in_pile) :], seen=on_show)
    return piece


def _top_piece(draft: Draft, name: Pile, on_show: int = 0) -> tuple[str, tuple[str, ...]]:
    """The piece that is drawn, and the rest of its pile."""
    pile = draft.pile(name)
    if (draft.rigged and _is_stacked(draft, name)) or not is_open(draft):
        return pile[0], pile[1:]
    request = _request(draft, name, next_pieces(draft, name), pile[0])
    piece = _decide_piece(
        draft, name, request._replace(allowed=pile[: len(pile) - on_show]), on_show
    )
    return piece, less_one(draft.pile(name), piece)


def draw_card(draft: Draft, name: Pile, on_show: int = 0) -> str:
    card, rest = _top_piece(draft, name, on_show)
    draft.set_pile(name, (*rest, card), draft.seen[name] + 1)
    return card


def draw_mythos_card(draft: Draft) -> Mythos:
    return draft.content.mythos[draw_card(draft, "mythos")]


def take_gate_marker(draft: Draft) -> str:
    """The world of the top marker, which leaves the stack."""
    world, rest = _top_piece(draft, "gates")
    draft.set_pile("gates", rest)
    return world


def look_at_bottom(draft: Draft, deck: Deck, on_show: int) -> str:
    """The lowest card of a deck, other than those on show."""
    pile = draft.decks[deck]
    above, shown = pile[: len(pile) - on_show], pile[len(pile) - on_show :]
    card = above[-1]
    if draft.seen[deck] <= on_show:
        if is_open(draft):
            card = decide(draft, _request(draft, deck, above, card)._replace(is_bottom_card=True))
        draft.set_pile(deck, (*less_one(above[::-1], card)[::-1], card, *shown), on_show + 1)
    return card


def draw_first_card(draft: Draft, deck: Deck, fits: Callable[[Card], bool]) -> Card | None:
    """The first card from the top that fits. The players are not asked for those above it."""
    pile, cards = draft.decks[deck], draft.content.cards
    if not (fitting := tuple([card for card in pile if fits(cards[card])])):
        return None
    card, turned = fitting[0], pile.index(fitting[0]) + 1
    was_stacked = all([_is_stacked(draft, deck) for _ in range(turned)])  # noqa: C419 (counts each)
    if was_stacked or not is_open(draft):
        draft.set_pile(deck, pile[turned:] + pile[:turned], draft.seen[deck] + turned)
        return cards[card]
    likely = [it for it in next_pieces(draft, deck) if it in fitting] or [card]
    card = _decide_piece(draft, deck, _request(draft, deck, likely, card)._replace(allowed=fitting))
    # Cards that were passed over went under the deck unnamed, so its order is no longer known.
    pile = draft.decks[deck]
    turned = pile.index(card) + 1
    draft.set_pile(deck, pile[turned:] + pile[:turned], seen=1)
    return cards[card]


def draw_gate_card(draft: Draft, world: str, fitting: Sequence[int]) -> int:
    """The first of these cards to come up. A card with no color has the deck shuffled."""
    weights = _gate_card_weights(draft, fitting) if is_open(draft) else {}
    was_stacked = True
    while True:
        was_stacked &= _is_stacked(draft, "gate_cards")
        deck, number = draft.gate_deck, draft.gate_deck[0]
        draft.set_pile("gate_cards", (*deck[1:], number), draft.seen["gate_cards"] + 1)
        if number in fitting:
            break
        if draft.content.gate_cards[number].color is None:
            draft.encounter_stream, deck = rng.shuffled(draft.encounter_stream, draft.gate_deck)
            draft.set_pile("gate_cards", deck, seen=0)
    if was_stacked or not weights:
        return number
    # The players do not say which cards they passed over, so nothing is known of the deck after.
    draft.set_pile("gate_cards", draft.gate_deck, seen=0)
    request = _request(draft, "gate_cards", fitting, number)
    return int(decide(draft, request._replace(weights=weights, entry=world)))


def _gate_card_weights(draft: Draft, fitting: Sequence[int]) -> dict[str, int]:
    """The first to matter is a fitting card, or else a shuffle, after which all are alike."""
    cards = draft.content.gate_cards
    matter = [it for it in draft.gate_deck if it in fitting or cards[it].color is None]
    unseen = draft.gate_deck[: len(draft.gate_deck) - draft.seen["gate_cards"]]
    first = [it for it in matter if it in unseen] or matter[:1]
    shuffles = sum(it not in fitting for it in first)
    weights = {str(it): shuffles + len(fitting) * (it in first) for it in fitting}
    return {number: weight for number, weight in weights.items() if weight}


# Picks at random


def take_monster(draft: Draft, allowed: Sequence[int]) -> str:
    """One of the monsters at these indexes of the cup, which leaves the cup."""
    cup = draft.cup
    if draft.rigged and allowed[0] < draft.rigged.cup:
        index = allowed[0]
        draft.rigged = evolve(draft.rigged, cup=draft.rigged.cup - 1)
    else:
        draft.cup_stream, pick = rng.below(draft.cup_stream, len(allowed))
        index = allowed[pick]
        if is_open(draft):
            monster = decide(draft, _request(draft, "cup", (cup[it] for it in allowed), cup[index]))
            index = index if monster == cup[index] else cup.index(monster)
    draft.cup = cup[:index] + cup[index + 1 :]
    return cup[index]


def take_ally(draft: Draft) -> str:
    """Any card of the ally deck, which leaves the deck."""
    allies = draft.decks["ally"]
    draft.deck_stream, index = rng.below(draft.deck_stream, len(allies))
    ally = allies[index]
    if is_open(draft):
        ally = decide(draft, _request(draft, "ally", allies, ally))
    draft.take_out("ally", ally)
    return ally


def draw_location_card(draft: Draft, street: str, entry: str, numbers: Sequence[int]) -> int:
    """One of these cards of a neighborhood's deck, which is shuffled before every draw."""
    for card in draft.rigged.location_cards if draft.rigged else ():
        if draft.rigged and card[0] == street and card[1] in numbers:
            rest = less_one(draft.rigged.location_cards, card)
            draft.rigged = evolve(draft.rigged, location_cards=rest)
            return card[1]
    return pick_location_card(draft, entry, numbers)


def pick_location_card(draft: Draft, entry: str, numbers: Sequence[int]) -> int:
    """The same, but leaving alone the cards that a scenario has stacked."""
    draft.encounter_stream, index = rng.below(draft.encounter_stream, len(numbers))
    if not is_open(draft):
        return numbers[index]
    request = _request(draft, "location_cards", numbers, numbers[index])
    return int(decide(draft, request._replace(entry=entry)))


def pick_replacement(draft: Draft, sheets: Sequence[Sheet]) -> Sheet:
    draft.deck_stream, index = rng.below(draft.deck_stream, len(sheets))
    if not is_open(draft):
        return sheets[index]
    request = _request(draft, "investigators", (it.id for it in sheets), sheets[index].id)
    return draft.content.investigators[decide(draft, request)]


def pick_sheets(seed: int, sheets: Sequence[Sheet], count: int) -> Sequence[Sheet]:
    return rng.shuffled(rng.stream(seed, "team"), sheets)[1][:count]


def pick_foe(seed: int, choices: Sequence[AncientOne]) -> AncientOne:
    return choices[rng.below(rng.stream(seed, "ancient one"), len(choices))[1]]


# Shuffles


def shuffle_deck(draft: Draft, deck: Deck) -> None:
    draft.deck_stream, cards = rng.shuffled(draft.deck_stream, draft.decks[deck])
    _set_shuffled(draft, deck, cards)


def shuffle_decks(draft: Draft) -> None:
    for deck in DECKS:
        if deck != "special":
            shuffle_deck(draft, deck)


def shuffle_mythos_deck(draft: Draft) -> None:
    draft.mythos_stream, cards = rng.shuffled(draft.mythos_stream, draft.mythos_deck)
    _set_shuffled(draft, "mythos", cards)


def _set_shuffled(draft: Draft, name: Pile, pieces: tuple[str, ...]) -> None:
    draft.set_pile(name, pieces, seen=0)
    if draft.rigged:
        draft.rigged = evolve(draft.rigged, stacked=draft.rigged.stacked.without(name))


def start_streams(draft: Draft, seed: int) -> None:
    """Start each stream from the seed, and shuffle the piles that are not card decks."""
    draft.dice_stream = rng.stream(seed, "dice")
    draft.cup_stream = rng.stream(seed, "cup")
    draft.deck_stream = rng.stream(seed, "decks")
    draft.mythos_stream = _shuffle_unseen(draft, "mythos", rng.stream(seed, "mythos"))
    draft.encounter_stream = _shuffle_unseen(draft, "gate_cards", rng.stream(seed, "encounters"))
    _shuffle_unseen(draft, "gates", rng.stream(seed, "gates"))


def dice_streams(seed: int, name: str) -> tuple[int, int, int]:
    """Fresh streams for the dice, the cup and the encounter cards, by any name."""
    state, dice = rng.next_value(rng.stream(seed, name))
    state, cup = rng.next_value(state)
    return dice, cup, rng.next_value(state)[1]


def deal_again(draft: Draft, seed: int, seen_in: Callable[[Deck], int]) -> None:
    """Deal anew all that the players have not seen. What is stacked stays on top."""
    start_streams(draft, rng.stream(seed, "reshuffle"))
    stacked = draft.rigged.cup if draft.rigged else 0
    draft.cup = (*draft.cup[:stacked], *sorted(draft.cup[stacked:]))
    for deck in DECKS:
        if deck != "special":
            draft.deck_stream = _shuffle_unseen(draft, deck, draft.deck_stream, seen_in(deck))


def _shuffle_unseen(draft: Draft, name: Pile, stream: int, seen: int = 0) -> int:
    """They are sorted first, so their old order leaves no trace. Gives the stream's next state."""
    pile = draft.pile(name)
    start = draft.rigged.stacked[name] if draft.rigged else 0
    end = max(start, len(pile) - max(seen, draft.seen[name]))
    stream, unseen = rng.shuffled(stream, sorted(pile[start:end]))
    draft.set_pile(name, pile[:start] + unseen + pile[end:])
    return stream
