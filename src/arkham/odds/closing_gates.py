"""The odds of closing a gate."""

from fractions import Fraction
from typing import Literal

from attrs import evolve

from arkham.engine.queries import closing_check, dice_count, spendable_clues
from arkham.languages import say
from arkham.languages.shown_commands import id_text
from arkham.model.errors import SetupError
from arkham.model.names import resolve
from arkham.model.state import Game, Gate, Investigator
from arkham.odds.arguments import clues_kept, investigator_meant
from arkham.odds.checks import Pool, chance_of_reaching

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
    spending = spendable_clues(who) - clues_kept(who, clues)
    named = skill if skill is None else resolve(skill, dict.fromkeys(_SKILLS, ()), "closing skill")
    who = evolve(who, place=gate.place, area=None)
    tests = [closing_check(game, who, gate, it) for it in _SKILLS if named in (None, it)]
    return max(
        chance_of_reaching(
            Pool.of(game, who, it), (), dice_count(game, who, it), it.difficulty, spending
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
