"""The odds of a whole meeting with a monster."""

from fractions import Fraction

from attrs import field, frozen

from arkham.engine.lookahead import meeting_under_way, new_meeting
from arkham.engine.queries import spendable_clues
from arkham.languages import say
from arkham.model.arguments import flag
from arkham.model.components import Content, MonsterKind
from arkham.model.errors import SetupError
from arkham.model.printing import Printable
from arkham.model.state import Game, Investigator, Monster
from arkham.odds.arguments import clues_kept, investigator_meant
from arkham.odds.assumed_play import AssumedPlay
from arkham.odds.fight_endings import End, endings

_OUTCOMES = (
    *("killed", "evaded", "stalemate"),
    *("insane", "unconscious", "devoured", "lost", "carried_off"),
)


@frozen(repr=False, kw_only=True)
class Meeting(Printable):
    """How a meeting ends. The eight outcomes from `killed` to `carried_off` add up to 1."""

    investigator: str
    monster: str
    killed: Fraction
    evaded: Fraction  # or fled
    stalemate: Fraction
    insane: Fraction
    unconscious: Fraction
    devoured: Fraction
    lost: Fraction  # in time and space
    carried_off: Fraction
    pyrrhic: Fraction  # the part of `killed` in which the investigator falls too
    # On average, costs included:
    sanity_lost: Fraction
    stamina_lost: Fraction
    clues_spent: Fraction
    _content: Content | None = field(default=None, eq=False, repr=False)  # for the names

    @property
    def outcomes(self) -> dict[str, Fraction]:
        """The outcomes that can happen, the likeliest first."""
        possible = [(name, chance) for name in _OUTCOMES if (chance := getattr(self, name))]
        return dict(sorted(possible, key=lambda it: -it[1]))

    def __repr__(self) -> str:
        shown = ", ".join(f"{name} {percent(chance)}" for name, chance in self.outcomes.items())
        return f"<Meeting {self.investigator} and {self.monster}: {shown}>"


def percent(chance: Fraction) -> str:
    """Never rounded to a certainty."""
    shown = f"{float(chance):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(shown, shown) if 0 < chance < 1 else shown


def meeting(
    game: Game,
    monster: Monster | MonsterKind | str,
    investigator: Investigator | str | None = None,
    *,
    evade: bool = False,
    clues: int = 0,
) -> Meeting:
    """The odds of meeting a monster now, or of the rest of the meeting if it has begun.

    Each round you make the attack most likely to win it, short of paying your last sanity, and you
    flee only if no attack can win. With `evade` you evade, then flee, and attack only if no
    flight can succeed. You spend up to `clues` in all, on any check that they could still save.
    You use no card or ability that needs a `use` action, other than one that counts as a clue.

    >>> import arkham as ah
    >>> game = ah.Scenario().investigator("jenny", fight=1).start()
    >>> ah.odds.meeting(game, "cultist")
    <Meeting jenny_barnes and cultist: killed 96.1%, unconscious 3.9%>
    """
    who = investigator_meant(game, investigator)
    name = monster.id if isinstance(monster, Monster | MonsterKind) else monster
    foe = game.content.monsters[name]
    if game.awakened_by and not any(it.id == foe.id for it in game.aside):
        raise SetupError(
            say("In the final battle there is no monster to meet, unless one appears.")
        )
    policy = AssumedPlay(clues_kept(who, clues), flag("evade", evade))
    start = meeting_under_way(game, who.seat, foe.id) or new_meeting(game, who.seat, foe.id, evade)
    found = endings(start, who.seat, policy)
    outcomes = dict.fromkeys(_OUTCOMES, Fraction(0))
    for end, chance in found.items():
        outcomes[_outcome(end, foe)] += chance
    outcomes["stalemate"] += 1 - sum(found.values())

    def expected(amounts: list[int]) -> Fraction:
        weighed = zip(amounts, found.values(), strict=True)
        return sum((max(0, amount) * chance for amount, chance in weighed), Fraction(0))

    return Meeting(
        investigator=who.id,
        monster=foe.id,
        **outcomes,
        pyrrhic=expected([end.result == "killed" and bool(end.fate) for end in found]),
        sanity_lost=expected([who.sanity - end.sanity for end in found]),
        stamina_lost=expected([who.stamina - end.stamina for end in found]),
        clues_spent=expected([spendable_clues(who) - end.clues for end in found]),
        content=game.content,
    )


def _outcome(end: End, foe: MonsterKind) -> str:
    if end.result == "killed":
        return end.result
    if end.fate or end.result:
        return end.fate or end.result
    # The monster has been withstood without a combat, or its own effect has ended the combat.
    return "killed" if foe.instead_of_combat else "carried_off"
