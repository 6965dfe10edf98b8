"""Chance: every roll, pick, draw and shuffle of a game goes through this module.

Dice, the mythos deck, the cup, the card decks and the encounter cards each have their own stream of
random numbers, so another choice in a fight meets the same mythos cards. A card that is drawn goes
under its deck at once, and comes out again if somebody keeps it.
"""

from collections.abc import Callable, Sequence

from attrs import evolve

from arkham.engine.core.draft import Draft
from arkham.model import rng
from arkham.model.components import AncientOne, Card, Mythos, Sheet
from arkham.model.terms import DECKS, Deck
from arkham.model.tuples import less_one


class DiceNeeded(Exception):
    """The draft's `given_rolls` have run out. Drop it, and run the step again with one more."""

    def __init__(self, count: int) -> None:
        self.count = count


def roll(draft: Draft, count: int) -> tuple[int, ...]:
    if count <= 0:
        return ()
    if draft.given_rolls is not None:
        if not draft.given_rolls:
            raise DiceNeeded(count)
        return draft.given_rolls.pop(0)
    loaded: tuple[int, ...] = ()
    if draft.rigged and draft.rigged.dice:
        loaded = draft.rigged.dice[:count]
        draft.rigged = evolve(draft.rigged, dice=draft.rigged.dice[count:])
    draft.dice_stream, faces = rng.roll(draft.dice_stream, count - len(loaded))
    return loaded + faces


# Piles with an order


def draw_card(draft: Draft, deck: Deck) -> str:
    pile = draft.decks[deck]
    draft.set_deck(deck, pile[1:] + pile[:1])
    return pile[0]


def draw_first_card(draft: Draft, deck: Deck, fits: Callable[[Card], bool]) -> Card | None:
    """The first card from the top that fits. Those above it go under the deck too."""
    pile = draft.decks[deck]
    for index, name in enumerate(pile, 1):
        if fits(card := draft.content.cards[name]):
            draft.set_deck(deck, pile[index:] + pile[:index])
            return card
    return None


def draw_mythos_card(draft: Draft) -> Mythos:
    pile = draft.mythos_deck
    draft.mythos_deck = pile[1:] + pile[:1]
    return draft.content.mythos[pile[0]]


def draw_gate_card(draft: Draft, fitting: Sequence[int]) -> int:
    """The first of these cards to come up. A card with no color has the deck shuffled."""
    while True:
        number = draft.gate_deck[0]
        draft.gate_deck = (*draft.gate_deck[1:], number)
        if number in fitting:
            return number
        if draft.content.gate_cards[number].color is None:
            stream = draft.encounter_stream
            draft.encounter_stream, draft.gate_deck = rng.shuffled(stream, draft.gate_deck)


def take_gate_marker(draft: Draft) -> str:
    """The world of the top marker, which leaves the stack."""
    world, draft.gate_stack = draft.gate_stack[0], draft.gate_stack[1:]
    return world


# Picks at random


def take_monster(draft: Draft, allowed: Sequence[int]) -> str:
    """One of the monsters at these indexes of the cup, which leaves the cup."""
    if draft.rigged and allowed[0] < draft.rigged.cup:
        index = allowed[0]
        draft.rigged = evolve(draft.rigged, cup=draft.rigged.cup - 1)
    else:
        draft.cup_stream, pick = rng.below(draft.cup_stream, len(allowed))
        index = allowed[pick]
    monster, draft.cup = draft.cup[index], draft.cup[:index] + draft.cup[index + 1 :]
    return monster


def take_ally(draft: Draft) -> str:
    """Any card of the ally deck, which leaves the deck."""
    allies = draft.decks["ally"]
    draft.deck_stream, index = rng.below(draft.deck_stream, len(allies))
    draft.set_deck("ally", allies[:index] + allies[index + 1 :])
    return allies[index]


def draw_location_card(draft: Draft, street: str, numbers: Sequence[int]) -> int:
    """One of these cards of a neighborhood's deck, which is shuffled before every draw."""
    for card in draft.rigged.location_cards if draft.rigged else ():
        if draft.rigged and card[0] == street and card[1] in numbers:
            rest = less_one(draft.rigged.location_cards, card)
            draft.rigged = evolve(draft.rigged, location_cards=rest)
            return card[1]
    return pick_location_card(draft, numbers)


def pick_location_card(draft: Draft, numbers: Sequence[int]) -> int:
    """The same, but leaving alone the cards that a scenario has stacked."""
    draft.encounter_stream, index = rng.below(draft.encounter_stream, len(numbers))
    return numbers[index]


def pick_replacement(draft: Draft, sheets: Sequence[Sheet]) -> Sheet:
    draft.deck_stream, index = rng.below(draft.deck_stream, len(sheets))
    return sheets[index]


def pick_sheets(seed: int, sheets: Sequence[Sheet], count: int) -> Sequence[Sheet]:
    return rng.shuffled(rng.stream(seed, "team"), sheets)[1][:count]


def pick_foe(seed: int, choices: Sequence[AncientOne]) -> AncientOne:
    return choices[rng.below(rng.stream(seed, "ancient one"), len(choices))[1]]


# Shuffles


def shuffle_deck(draft: Draft, deck: Deck) -> None:
    draft.deck_stream, cards = rng.shuffled(draft.deck_stream, draft.decks[deck])
    draft.set_deck(deck, cards)


def shuffle_decks(draft: Draft) -> None:
    for deck in DECKS:
        if deck != "special":
            shuffle_deck(draft, deck)


def shuffle_mythos_deck(draft: Draft) -> None:
    draft.mythos_stream, draft.mythos_deck = rng.shuffled(draft.mythos_stream, draft.mythos_deck)


def start_streams(draft: Draft, seed: int) -> None:
    """Start each stream from the seed, and shuffle the piles that are not card decks."""
    draft.dice_stream = rng.stream(seed, "dice")
    draft.cup_stream = rng.stream(seed, "cup")
    draft.deck_stream = rng.stream(seed, "decks")
    mythos, encounters = rng.stream(seed, "mythos"), rng.stream(seed, "encounters")
    draft.mythos_stream, draft.mythos_deck = rng.shuffled(mythos, sorted(draft.mythos_deck))
    draft.encounter_stream, draft.gate_deck = rng.shuffled(encounters, sorted(draft.gate_deck))
    _, draft.gate_stack = rng.shuffled(rng.stream(seed, "gates"), sorted(draft.gate_stack))


def deal_again(draft: Draft, seed: int, known_at_bottom: Callable[[Deck], int]) -> None:
    """Deal all that is hidden anew. Each pile is sorted first, so its old order leaves no trace."""
    start_streams(draft, rng.stream(seed, "reshuffle"))
    draft.rigged, draft.cup = None, tuple(sorted(draft.cup))
    for deck in DECKS:
        if deck != "special":
            pile = draft.decks[deck]
            unseen = max(0, len(pile) - known_at_bottom(deck))
            draft.deck_stream, top = rng.shuffled(draft.deck_stream, sorted(pile[:unseen]))
            draft.set_deck(deck, top + pile[unseen:])
