"""A fixed number for each action that the content can lead to, and spare numbers for the rest."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, product
from typing import Final, get_args

from arkham.engine.queries import cost_words
from arkham.model.components import Content, Use
from arkham.model.effects import Choose, PickAmount, parts
from arkham.model.names import to_id
from arkham.model.state import Action, Monster
from arkham.model.terms import HANDS, SLIDERS, MonsterAbility

_LARGEST_AMOUNT: Final = 20  # of dollars or clues. A larger one takes a spare number.
_SPARES: Final = 16
_PLAIN: Final = (
    *("pass", "roll", "encounter", "flee", "seal", "accept", "pay", "spend clue", "spend clues"),
    *("close lore", "close fight", "draw top", "draw bottom"),
)


class ActionNumbers:
    """The action numbers of one content. The last ones are the spares, and then "next page"."""

    def __init__(self, content: Content) -> None:
        texts = tuple(dict.fromkeys(_action_texts(content)))
        self._number_of = {tuple(text.split()): number for number, text in enumerate(texts)}
        self._spares = range(len(texts), len(texts) + _SPARES)
        self.next_page = self._spares.stop
        self.names = (*texts, *(f"spare {n}" for n in range(1, _SPARES + 1)), "next page")

    def numbered(self, menu: Sequence[Action], page: int) -> tuple[dict[int, Action], int]:
        """The menu by number, and how many pages the actions without a number of their own fill.

        Of those actions, only the ones on this page are given.
        """
        numbered: dict[int, Action] = {}
        others = []
        for action in menu:
            # A monster that is claimed from the board goes by its kind, wherever it stands.
            args = action.args[:1] if isinstance(action.detail, Monster) else action.args
            number = self._number_of.get((action.verb, *args))
            if number is None or number in numbered:
                others.append(action)
            else:
                numbered[number] = action
        if not others:
            return numbered, 1
        numbered.update(zip(self._spares, others[page * _SPARES :], strict=False))
        return numbered, len(range(0, len(others), _SPARES))


def _action_texts(content: Content) -> Iterator[str]:
    sheets, cards = content.investigators.values(), content.cards.values()
    yield from _PLAIN
    for skill, _ in SLIDERS:
        values = {value for sheet in sheets for value in getattr(sheet, skill)}
        yield from (f"set {skill} {value}" for value in sorted(values))
    verbs_and_things: list[tuple[str, Iterable[str]]] = [
        ("move", content.places),
        ("fight evade take spend", content.monsters),
        ("spend", content.gate_markers),
        ("trade choose", content.investigators),
        ("take buy discard", content.cards),
        ("give sell", [card.id for card in cards if card.item]),
        ("give take", [f"${amount}" for amount in range(1, _LARGEST_AMOUNT + 1)]),
        ("choose", [card.id for card in cards if card.weapon]),
        ("choose", get_args(MonsterAbility)),
    ]
    for verbs, things in verbs_and_things:
        yield from map(" ".join, product(verbs.split(), things))
    yield from _attacks(content)
    yield from _uses(content)
    yield from _choices(content)
    numbers = {*content.gate_cards, *(number for _, number in content.location_cards)}
    yield from (f"choose card {number}" for number in sorted(numbers))
    most_sanity = min(max(sheet.sanity for sheet in sheets), _LARGEST_AMOUNT)
    most_stamina = min(max(sheet.stamina for sheet in sheets), _LARGEST_AMOUNT)
    for sanity, stamina in product(range(most_sanity + 1), range(most_stamina + 1)):
        yield f"gain {sanity} sanity {stamina} stamina"


def _attacks(content: Content) -> Iterator[str]:
    """The text of an attack with each set of weapons and spells that two hands can hold."""
    hands = {card.id: card.wield.hands for card in content.cards.values() if card.wield}
    for size in range(HANDS + 1):
        for held in combinations_with_replacement(sorted(hands), size):
            if sum(hands[card] for card in held) <= HANDS:
                yield " ".join(("attack", *held))


def _uses(content: Content) -> Iterator[str]:
    for card in content.cards.values():
        if card.counts_as_clue or (card.wield and card.wield.casting):
            yield f"use {card.id}"
    for piece in content.named.values():
        name = to_id(getattr(piece, "ability_name", "")) or piece.id
        uses = [it for it in getattr(piece, "abilities", ()) if isinstance(it, Use)]
        if uses:
            yield f"use {name}"
        if len(uses) > 1:  # a menu tells them apart by their costs
            yield from (" ".join(("use", name, *cost_words(use.cost))) for use in uses)


def _choices(content: Content) -> Iterator[str]:
    for effect in parts(content.pieces):
        if isinstance(effect, Choose):
            for label, count in Counter(option.label() for option in effect.options).items():
                yield f"choose {label}"
                if count > 1:  # a menu tells them apart by their places in it
                    yield from (f"choose {label} {n + 1}" for n in range(len(effect.options)))
        elif isinstance(effect, PickAmount):
            verb = "pay" if effect.paying else "choose"
            most = effect.most if isinstance(effect.most, int) else _LARGEST_AMOUNT
            yield from (f"{verb} {n + 1}" for n in range(min(most, _LARGEST_AMOUNT)))
