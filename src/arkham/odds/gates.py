"""The odds of closing a gate, and where the next one will open."""

from collections import Counter
from copy import copy
from fractions import Fraction
from typing import Any, Literal, Self, cast

from attrs import evolve

from arkham.content import BASE
from arkham.engine.queries import closing_check, clues_for_checks, dice_count, is_passed_unrolled
from arkham.languages import say
from arkham.languages.typed_names import id_text, resolve
from arkham.model.arguments import check_game
from arkham.model.components import Mythos
from arkham.model.effects import ReshuffleMythos, parts
from arkham.model.errors import SetupError
from arkham.model.printing import Printable
from arkham.model.state import Game, Gate, Investigator
from arkham.odds.arguments import clues_kept, investigator_meant
from arkham.odds.checks import Pool, Throw, chance_of_reaching

_SKILLS: tuple[Literal["lore", "fight"], ...] = ("lore", "fight")


def closing(
    game: Game,
    gate: Gate | str | None = None,
    investigator: Investigator | str | None = None,
    *,
    skill: Literal["lore", "fight"] | None = None,
    clues: int = 0,
) -> Fraction:
    """The chance that one try closes a gate, spending up to `clues`.

    The gate is named by its place or its world. By default the investigator is the one who is to
    decide, the gate is the one where they stand, and they use the better skill.

    >>> import arkham as ah
    >>> game = ah.Scenario().investigator("joe", fight=3).gate("yuggoth", at="woods").start()
    >>> ah.odds.closing(game, "woods")
    Fraction(1, 3)
    """
    who = investigator_meant(game, investigator)
    if game.awakened_by:
        raise SetupError(say("There are no gates to close in the final battle."))
    gate = _gate_meant(game, who, gate)
    spending = clues_for_checks(who) - clues_kept(who, clues)
    named = skill if skill is None else resolve(skill, dict.fromkeys(_SKILLS, ()), "closing skill")
    who = evolve(who, place=gate.place, area=None)
    tests = [closing_check(game, who, gate, it) for it in _SKILLS if named in (None, it)]
    if any(is_passed_unrolled(game, who, it) for it in tests):
        return Fraction(1)
    return max(
        chance_of_reaching(
            Pool.of(game, who, it), Throw(dice_count(game, who, it)), it.difficulty, spending
        )
        for it in tests
    )


def _gate_meant(game: Game, who: Investigator, wanted: Gate | str | None) -> Gate:
    if isinstance(wanted, Gate):
        return wanted
    if not game.gates:
        raise SetupError(say("No gate is open."))
    places = game.content.places
    if wanted is None:
        # Gates to one world are alike, so from another world any way home will do.
        here = [gate for gate in game.gates if who.place in (gate.place, gate.world)]
        if not here:
            gates = ", ".join(id_text(gate.place, places) for gate in game.gates)
            raise SetupError(
                say("{who} is at no gate. Name one of these: {gates}.", who=who, gates=gates)
            )
        return here[0]
    gates_by_name = {name: gate for gate in game.gates for name in (gate.place, gate.world)}
    known = {name: (places[name].name,) for name in gates_by_name}
    return gates_by_name[resolve(wanted, known, "open gate", pieces=places)]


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
    unseen = [game.content.mythos[card] for card in game.unseen("mythos").elements()]
    first = [card for card in unseen if card in count] or count[:1]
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
