"""Where the next gate will open."""

from collections import Counter
from copy import copy
from fractions import Fraction
from typing import Any, Self, cast

from arkham.content import BASE
from arkham.model.arguments import check_game
from arkham.model.components import Mythos
from arkham.model.effects import ReshuffleMythos, parts
from arkham.model.printing import Printable, display
from arkham.model.state import Game


class GateChances(Printable, Counter[str]):
    """Chances by the id of a location. They print as a table, with the locations' names."""

    content = BASE

    def __reduce__(self) -> tuple[Any, ...]:
        return GateChances, (dict(self),), vars(self)

    def copy(self) -> Self:
        return copy(self)

    def __repr__(self) -> str:
        shown = ", ".join(f"{place} {chance}" for place, chance in self.items())
        return f"<GateChances {shown}>"

    def __rich__(self) -> Any:
        return display().renderable(display().gate_chances_table(self))

    def _repr_html_(self) -> str:
        return str(display().gate_chances_html(self))


def next_gate(game: Game) -> dict[str, Fraction]:
    """By location, the chance that the next mythos card resolved names it, the likeliest first.

    A location that cannot be named is no key, and reads as 0. A few cards name none.

    >>> import arkham as ah
    >>> chances = ah.odds.next_gate(ah.Scenario().investigator("joe").start())
    >>> chances["woods"], chances["library"]
    (Fraction(5, 33), 0)
    """
    check_game(game)
    deck = [game.content.mythos[card] for card in game.mythos_deck]
    # Setup passes over some cards, and so does a draw that is only for its gate.
    count = [it for it in deck if not _is_passed_over(game, it)]
    unseen = game.mythos_deck[: len(deck) - game.seen["mythos"]]
    first = [card for card in count if card.id in unseen] or count[:1]
    after_shuffle = [card for card in count if not _shuffles(card)]
    chances: dict[str, Fraction] = cast(dict[str, Fraction], Counter())
    for card in first:
        resolved = after_shuffle if _shuffles(card) else [card]
        for gate in filter(None, (it.gate for it in resolved)):
            chances[gate] += Fraction(1, len(first) * len(resolved))
    likeliest = sorted(chances.items(), key=lambda it: (-it[1], it[0]))
    found = GateChances(cast(Any, dict(likeliest)))
    found.content = game.content
    return cast(dict[str, Fraction], found)


def _is_passed_over(game: Game, card: Mythos) -> bool:
    if game.phase == "setup":
        return card.kind == "rumor" or not card.gate
    return card.kind == "special" and game.extra_gate_cards > 0


def _shuffles(card: Mythos) -> bool:
    return card.kind == "special" and ReshuffleMythos() in parts(card.effect)
