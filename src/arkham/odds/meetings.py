"""The odds of a whole meeting with a monster."""

from collections.abc import Iterable
from fractions import Fraction

from attrs import field, frozen

from arkham.engine.lookahead import meeting_under_way, new_meeting, with_hand
from arkham.engine.queries import clues_for_checks
from arkham.languages import say
from arkham.model.arguments import flag
from arkham.model.components import Content, MonsterKind
from arkham.model.errors import SetupError
from arkham.model.printing import Printable
from arkham.model.state import Game, Investigator, Monster
from arkham.odds.arguments import CardName, cards_named, clues_kept, investigator_meant
from arkham.odds.assumed_play import AssumedPlay
from arkham.odds.fight_endings import End, endings

_MOST_BRANCHES = 40_000  # a few seconds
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
    assumed: AssumedPlay = field(default=AssumedPlay(), eq=False)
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
    """A chance as a percentage with one decimal, which is never rounded to a certainty."""
    shown = f"{float(chance):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(shown, shown) if 0 < chance < 1 else shown


def meeting(
    game: Game,
    monster: Monster | MonsterKind | str,
    investigator: Investigator | str | None = None,
    *,
    evade: bool = False,
    clues: int = 0,
    cards: Iterable[CardName] | None = None,
) -> Meeting:
    """The odds of meeting a monster now, or of the rest of the meeting if it has begun.

    The investigator plays for the best chance to kill it, or with `evade` to get away. They choose
    each attack to that end, and use their rerolls and up to `clues` clues where these help most.
    They use no other ability. With `cards`, they hold those in place of all their own.

    >>> import arkham as ah
    >>> game = ah.Scenario().investigator("jenny", fight=1).start()
    >>> ah.odds.meeting(game, "cultist")
    <Meeting jenny_barnes and cultist: killed 96.1%, unconscious 3.9%>
    """
    return meeting_within(_MOST_BRANCHES, game, monster, investigator, evade, clues, cards)


def meeting_within(
    most_branches: int,
    game: Game,
    monster: Monster | MonsterKind | str,
    investigator: Investigator | str | None,
    evade: bool = False,
    clues: int = 0,
    cards: Iterable[CardName] | None = None,
) -> Meeting:
    """The odds of a meeting, with plainer play if the best has more than so many branches."""
    who = investigator_meant(game, investigator)
    name = monster.id if isinstance(monster, Monster | MonsterKind) else monster
    foe = game.content.monsters[name]
    held = None if cards is None else cards_named(game, cards)
    if held is not None:
        game = with_hand(game, who.seat, held)
        who = game.investigators[who.seat]
    if game.awakened_by and not any(it.id == foe.id for it in game.aside):
        raise SetupError(
            say("In the final battle there is no monster to meet, unless one appears.")
        )
    kept, ids = clues_kept(who, clues), None if held is None else tuple(it.id for it in held)
    play = AssumedPlay(clues_for_checks(who) - kept, kept, flag("evade", evade), ids)
    start = meeting_under_way(game, who.seat, foe.id) or new_meeting(game, who.seat, foe.id, evade)
    found, play = endings(start, who.seat, play, most_branches)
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
        clues_spent=expected([clues_for_checks(who) - end.clues for end in found]),
        assumed=play,
        content=game.content,
    )


def _outcome(end: End, foe: MonsterKind) -> str:
    if end.result == "killed":
        return end.result
    if end.fate or end.result:
        return end.fate or end.result
    # The monster has been withstood without a combat, or its own effect has ended the combat.
    return "killed" if foe.instead_of_combat else "carried_off"
