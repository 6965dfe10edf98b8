"""What one encounter card brings at a location or in another world."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import Final, NamedTuple, cast

from attrs import field, frozen

from arkham.bots import Heuristic
from arkham.engine.encounter_ahead import encounter_stops, new_encounter
from arkham.engine.lookahead import Stop, with_chance_of
from arkham.languages import say
from arkham.model.components import Content, Place
from arkham.model.errors import SetupError
from arkham.model.events import Befell, CardMoved
from arkham.model.printing import Printable
from arkham.model.state import Game, Investigator
from arkham.odds.arguments import investigator_meant
from arkham.odds.branches import Branches, TooManyWays, absorb, explore
from arkham.odds.meetings import percent

MEANS: Final = ("money", "clues", "sanity", "stamina", "cards")
_SUPPLIES: Final = MEANS[:-1]
_MOST_BRANCHES: Final = 300_000


@frozen(repr=False, kw_only=True)
class EncounterOdds(Printable):
    """What one encounter card brings: the mean changes, and the chances of what else may come.

    `chances` has `"monster"`, `"gate"`, `"encounter"` and the fates, the likeliest first. What
    cannot happen is no key, and reads as 0.
    """

    investigator: str
    place: str
    money: Fraction
    clues: Fraction
    sanity: Fraction
    stamina: Fraction
    cards: Fraction  # gained, of any deck
    chances: dict[str, Fraction] = field(hash=False)
    _content: Content | None = field(default=None, eq=False, repr=False)  # for the names

    def __repr__(self) -> str:
        means = [f"{it} {float(mean):+.2f}" for it in MEANS if (mean := getattr(self, it))]
        chances = [f"{name} {percent(chance)}" for name, chance in self.chances.items()]
        shown = ", ".join(means + chances) or "nothing"
        return f"<EncounterOdds {self.investigator} at {self.place}: {shown}>"


class _Tally(NamedTuple):
    """What an encounter has changed and brought so far."""

    money: int = 0
    clues: int = 0
    sanity: int = 0
    stamina: int = 0
    cards: int = 0
    brought: frozenset[str] = frozenset()


class _State(NamedTuple):
    """A position within an encounter. Those that will go on in the same way are equal."""

    game: Game
    is_asking: bool = False
    tally: _Tally = _Tally()


def encounter(
    game: Game, place: Place | str, investigator: Investigator | str | None = None
) -> EncounterOdds:
    """What one card drawn at a location or in another world would bring the investigator now.

    Every choice is made as `Heuristic` would make it, which includes spending clues on a check.
    A monster, a gate, a further encounter and a fate are counted in `chances`, and not followed.

    >>> import arkham as ah
    >>> game = ah.Scenario().investigator("jenny").start()
    >>> ah.odds.encounter(game, "woods").chances["gate"]
    Fraction(1, 7)
    """
    who = investigator_meant(game, investigator)
    where = game.content.places[place]
    if game.awakened_by:
        raise SetupError(say("There are no encounters in the final battle."))
    if where.kind not in ("location", "world"):
        raise SetupError(
            say("{place}: only a location or another world has encounter cards.", place=where)
        )
    bot, start = Heuristic(), _State(new_encounter(game, who.seat, where))

    def reached(stop: Stop, before: _Tally) -> _State | _Tally:
        now = stop.game.investigators[who.seat]
        cards, brought = before.cards, {stop.fate, stop.passed_over} - {""}
        for event in stop.game.events:
            if isinstance(event, CardMoved) and event.investigator == who.id:
                cards += event.how == "gains"
            elif isinstance(event, Befell) and event.investigator == who.id:
                brought |= {event.fate} & {"delayed", "loses_turn"}
        changes = {it: getattr(now, it) - getattr(who, it) for it in _SUPPLIES}
        tally = _Tally(**changes, cards=cards, brought=before.brought | brought)
        if stop.is_final:
            return tally
        position = with_chance_of(stop.game, start.game, is_final=False)
        return _State(position, position.decision is not None, tally)

    def options(state: _State) -> Iterator[Branches[_State | _Tally]]:
        stops = encounter_stops(state.game, who.seat, bot)
        yield [(reached(stop, state.tally), chance) for stop, chance in stops]

    if not (choices := explore([(start, Fraction(1))], options, _Tally, _MOST_BRANCHES)):
        raise TooManyWays(say("This encounter can go too many ways to count them all."))
    ends = absorb([only for (only,) in choices])
    chances = cast(dict[str, Fraction], Counter())
    for end, chance in ends.items():
        for name in end.brought:
            chances[name] += chance
    likeliest = dict(sorted(chances.items(), key=lambda it: (-it[1], it[0])))
    return EncounterOdds(
        investigator=who.id,
        place=where.id,
        **{it: sum((getattr(end, it) * ends[end] for end in ends), Fraction(0)) for it in MEANS},
        chances=cast(dict[str, Fraction], Counter(likeliest)),
        content=game.content,
    )
