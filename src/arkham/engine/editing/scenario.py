"""`Scenario`: a position built up from an empty town."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Self, Unpack

from attrs import evolve

from arkham.content import BASE
from arkham.engine.core.draft import Draft, Interrupted
from arkham.engine.core.pausing import PauseAt
from arkham.engine.editing import (
    ask_again,
    changed,
    changes,
    empty_town,
    pick_ancient_one,
    pick_herald,
    pick_team,
)
from arkham.engine.editing.builder import (
    MOST_TURNS,
    Builder,
    Skills,
    clue_place,
    read_investigator,
    token_count,
)
from arkham.engine.editing.changes import check_explored, set_turn, settle_in
from arkham.engine.editing.investigator_changes import InvestigatorChange, seat_investigator
from arkham.engine.phases.endings import awaken
from arkham.engine.phases.mythos import update_town
from arkham.engine.phases.setup import deal_random_possessions
from arkham.engine.phases.turn import begin_phase
from arkham.languages.typed_names import resolve
from arkham.model.arguments import check_content, check_rules, checked_chance, checked_seed, flag
from arkham.model.components import Content
from arkham.model.effects import Encounter
from arkham.model.errors import Fault, SetupError
from arkham.model.state import DEFAULT_RULES, NOBODY, Game, Rules, is_beginner_game
from arkham.model.state.tasks import BeginPhase, OtherWorldEncounters
from arkham.model.terms import ChanceMode, Phase
from arkham.model.values import integer


def start_in(
    phase: Phase, turn: int, to_act: int | None, dealt_to: Sequence[int], draft: Draft
) -> None:
    """The position will begin with this phase, once the seats `dealt_to` have their cards."""
    check_explored(draft)
    update_town(draft)
    draft.turn, draft.phase = 1, phase
    set_turn(turn, draft)
    draft.pending_events.clear()
    if to_act is None:
        draft.agenda.insert(0, (BeginPhase(phase), NOBODY, "", 0))
    else:
        _begin_with(draft, phase, to_act)
    for seat in draft.seats():
        settle_in(draft, draft.actor(seat))
    if phase == Phase.FINAL_BATTLE:
        with suppress(Interrupted):
            awaken(draft, "doom")
    for seat in reversed(dealt_to):
        deal_random_possessions(draft, draft.actor(seat))


def _begin_with(draft: Draft, phase: Phase, to_act: int) -> None:
    """Begin the phase without those who come before a seat."""
    beforehand = list(draft.agenda)
    draft.agenda.clear()
    begin_phase(draft, draft.actor(to_act), BeginPhase(phase))
    order = draft.seats()
    done = order[: order.index(to_act)]
    if phase == Phase.ENCOUNTER and draft.investigators[to_act].area:
        # Every encounter in Arkham comes before the first in another world.
        del draft.agenda[draft.locate(OtherWorldEncounters) :]
        away = [draft.investigators[seat] for seat in order if seat not in done]
        draft.push_each([who.seat for who in away if who.area], Encounter())
    draft.agenda[:] = [task for task in draft.agenda if task[1] not in done] + beforehand


_START_PHASES: dict[str, tuple[str, ...]] = {phase: () for phase in Phase if phase != Phase.SETUP}


class Scenario(Builder):
    """A situation, built up from an empty town. Each method returns a new scenario.

    An investigator starts at home, healthy, with the sliders on their first stops and nothing in
    hand. Named pieces come out of their decks, so the result is a position like any other.

    >>> import arkham as ah
    >>> scenario = ah.Scenario("yig").investigator("joe", at="woods", cards=["rifle"])
    >>> game = scenario.monster("ghoul", at="woods").start("movement")
    >>> ah.step(game, "pass").actions
    <Menu: fight ghoul, evade ghoul>
    """

    __slots__ = ("_ancient_one", "_herald", "_possessions", "_rules", "_seed", "_team", "_turn")

    def __init__(
        self,
        ancient_one: str | None = None,
        *,
        rules: Rules = DEFAULT_RULES,
        seed: int = 0,
        content: Content = BASE,
        chance: ChanceMode = "seeded",
        herald: str | None = None,
    ) -> None:
        check_rules(rules)
        check_content(content)
        self._seed, self._rules, self._turn = checked_seed(seed), rules, 1
        if ancient_one is None and not is_beginner_game(rules):
            ancient_one = next(iter(content.ancient_ones))
        self._ancient_one = pick_ancient_one(ancient_one, self._seed, rules, content)
        self._herald = pick_herald(herald, content)
        self._team: tuple[InvestigatorChange, ...] = ()
        # The seats that get their starting possessions, each with whether the random ones too.
        self._possessions: dict[int, bool] = {}
        super().__init__(content, (), self._ancient_one.doom_track - 1)
        self._changes = (partial(changes.set_chance, checked_chance(chance)),)

    def investigator(
        self,
        name: str,
        *,
        at: str | None = None,
        area: int | None = None,
        sanity: int | None = None,
        stamina: int | None = None,
        money: int = 0,
        clues: int = 0,
        cards: Iterable[str] = (),
        exhausted: Iterable[str] = (),
        monster_trophies: Iterable[str] = (),
        gate_trophies: Iterable[str] = (),
        explored: bool = False,
        delayed: bool = False,
        loses_turn: bool = False,
        **skills: Unpack[Skills],
    ) -> Self:
        """Seat an investigator, the first player first. A skill (`fight=4`) sets its slider."""
        named = self._content.investigators[name]  # for a scenario has no seat that is drawn
        sheets = pick_team([sheet.id for sheet in (*self._sheets, named)], 0, self._content)
        change = read_investigator(
            self._content,
            sheets[-1],
            skills,
            at=at or sheets[-1].home,
            area=area,
            sanity=sanity,
            stamina=stamina,
            money=money,
            clues=clues,
            cards=cards,
            exhausted=exhausted,
            monster_trophies=monster_trophies,
            gate_trophies=gate_trophies,
            explored=explored,
            delayed=delayed,
            loses_turn=loses_turn,
        )
        change = evolve(change, stops=tuple(stop or 0 for stop in change.stops))
        return self._with(_sheets=tuple(sheets), _team=(*self._team, change))

    def starting_possessions(self, *names: str, random: bool = True) -> Self:
        """Add the money, clues and cards of their sheets to these investigators, or to all so far.

        With `random=False` only the fixed cards are added, so that you can name the others.
        """
        seats = [self._seat(name) for name in names] or range(len(self._team))
        if not seats:
            raise SetupError(Fault("nobody_seated"))
        added = dict.fromkeys(seats, flag("random", random))
        return self._with(_possessions=self._possessions | added)

    def clues(self, count: int, at: str) -> Self:
        """Lay clues on a location, or with `at="rumor"` set the rumor's counter."""
        place = clue_place(self._content, at)
        return self._changing(changes.add_clues, token_count("clues", count), place)

    def turn(self, number: int) -> Self:
        """Say which turn it is, from 1."""
        return self._with(_turn=integer(Fault("the_turn"), number, least=1, most=MOST_TURNS))

    def start(
        self, phase: str = "upkeep", *, to_act: str | None = None, pause_at: PauseAt | None = None
    ) -> Game:
        """The game, run from the start of a phase to its first decision, or to `pause_at`.

        With `to_act`, those who come before that investigator have already had their go in it.
        """
        first = Phase(resolve(phase, _START_PHASES, "phase to start in"))
        if not self._team:
            raise SetupError(Fault("empty_scenario"))
        if to_act is not None and first in (Phase.MYTHOS, Phase.FINAL_BATTLE):
            raise SetupError(Fault("to_act_in_wrong_phase", first=first))
        acting = None if to_act is None else self._seat(to_act)
        dealt_to = sorted(seat for seat, random in self._possessions.items() if random)
        town = empty_town(
            self._sheets, self._ancient_one, self._seed, self._rules, self._content, self._herald
        )
        seats = [partial(seat_investigator, it, self._seating(it)) for it in range(len(self._team))]
        finish = partial(start_in, first, self._turn, acting, dealt_to)
        return ask_again(changed(town, [*seats, *self._all_changes(), finish]), pause_at)

    def _seating(self, seat: int) -> InvestigatorChange:
        change, sheet = self._team[seat], self._sheets[seat]
        if seat not in self._possessions:
            return change
        return evolve(
            change,
            money=sheet.money + (change.money or 0),
            clues=sheet.clues + (change.clues or 0),
            cards=(*sheet.fixed, *(change.cards or ())),
        )

    def __repr__(self) -> str:
        team = ", ".join(sheet.id for sheet in self._sheets) or "nobody yet"
        return f"<Scenario: {team} against {self._ancient_one.id}>"
