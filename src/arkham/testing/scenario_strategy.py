"""A strategy for scenarios: positions that are laid out, and not played to."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from hypothesis import note
from hypothesis import strategies as st

from arkham.content import BASE
from arkham.engine.editing import empty_town, pick_herald, pick_team
from arkham.engine.editing.scenario import Scenario
from arkham.engine.queries import gate_limit, monster_limit, stays_in_play
from arkham.model.components import Content, Sheet
from arkham.model.errors import SetupError
from arkham.model.state import Game
from arkham.model.terms import MAX_TERROR, SLIDERS
from arkham.testing.game_strategies import RulesFilter, rules_and_setups, team_enemy_and_seed
from arkham.testing.replay_code import Call, scenario_code, scenario_of
from arkham.testing.setup_choices import SetupChoices

T = TypeVar("T")
_MOST_GATES = 4
_MOST_TOKENS = 10  # on a track that has no top


def scenarios(
    *,
    investigators: int | str | Iterable[str] | None = None,
    ancient_one: str | None = None,
    herald: str | None = None,
    rules: RulesFilter = None,
    content: Content = BASE,
) -> st.SearchStrategy[Scenario]:
    """A strategy for scenarios with gates, monsters, cards and more, which start in any phase.

    A failing test reports the Python that builds its scenario.

    >>> import arkham as ah
    >>> from hypothesis import find
    >>> scenario = find(ah.testing.scenarios(investigators=["joe"]), lambda scenario: True)
    >>> scenario.start("movement").investigator("joe").name
    'Joe Diamond'
    """
    allowed = rules_and_setups(
        rules, SetupChoices.allowed(investigators, ancient_one, content, herald)
    )

    @st.composite
    def laid_out(draw: st.DrawFn) -> Scenario:
        options, playable = draw(allowed)
        team, enemy, seed = draw(team_enemy_and_seed(playable))
        sheets = pick_team(team, seed, content)
        present = pick_herald(playable.herald_for(seed), content)
        box = empty_town(sheets, content.ancient_ones[enemy], seed, options, content, present)
        calls = list(_Dealer(draw, box).calls(sheets))
        note("\n    ".join(["scenario = (", *scenario_code(box, calls)]) + "\n)")
        return scenario_of(box, calls)

    return laid_out().filter(_starts)


def _starts(scenario: Scenario) -> bool:
    """True if the scenario can start. Homebrew may forbid what was dealt, such as full stamina."""
    try:
        scenario.start()
    except SetupError:
        return False
    return True


class _Dealer:
    """Draws the pieces of a scenario from what is left in the box, so that none is used twice."""

    def __init__(self, draw: st.DrawFn, box: Game) -> None:
        self.draw, self.box, places = draw, box, box.content.places.values()
        self.cup, self.markers = list(box.cup), sorted(box.gate_stack)
        for_town = {deck.id for deck in box.card_decks if deck.for_town}
        cards = [it for it in box.content.cards.values() if it.deck in box.decks]
        dealt = [card.id for card in cards for _ in range(card.count or 0)]
        self.for_town = [
            it
            for it in dealt
            if box.content.cards[it].deck in for_town and box.content.cards[it].abilities
        ]
        self.cards = [it for it in dealt if box.content.cards[it].deck not in for_town]
        self.cards += [card.id for card in cards if card.count is None]
        self.unstable = [place.id for place in places if place.unstable]
        self.town = [place.id for place in places if place.kind in ("street", "location")]
        self.gates: dict[str, str] = {}

    def one(self, choices: Sequence[T]) -> T:
        return choices[self.draw(st.integers(0, len(choices) - 1))]

    def take(self, pile: list[T], most: int) -> list[T]:
        count = self.one(range(min(most, len(pile)) + 1))
        return [pile.pop(self.one(range(len(pile)))) for _ in range(count)]

    def calls(self, sheets: Sequence[Sheet]) -> Iterator[Call]:
        yield from self.board()
        yield from map(self.investigator, sheets)
        doom, terror = self.one(range(self.box.ancient_one.doom_track)), self.one(range(MAX_TERROR))
        if (doom, terror) != (self.box.doom, self.box.terror):
            yield Call("tracks", [], {"doom": doom, "terror": terror})
        if own := {it.id: self.one(range(it.top or _MOST_TOKENS)) for it in self.box.token_tracks}:
            yield Call("tracks", [], own)
        if self.for_town:
            yield from (Call("in_play", [card], {}) for card in self.take(self.for_town, 2))
        if self.box.rules.mythos_abilities:
            lasting = [card.id for card in self.box.content.mythos.values() if stays_in_play(card)]
            yield from (Call("in_play", [card], {}) for card in self.take(lasting, 1))

    def board(self) -> Iterator[Call]:
        most_gates = min(_MOST_GATES, gate_limit(self.box) - 1, len(self.unstable))
        for world in self.take(self.markers, most_gates):
            place = self.unstable.pop(self.one(range(len(self.unstable))))
            self.gates[place] = world
            yield Call("gate", [world], {"at": place})
        if sealed := self.take(self.unstable, self.box.rules.seals_to_win - 1):
            yield Call("seal", sealed, {})
        for place in self.take(self.unstable, 2):
            yield Call("clues", [self.one((1, 2, 3))], {"at": place})
        for monster in self.take(self.cup, monster_limit(self.box)):
            yield Call("monster", [monster], {"at": self.one(self.town)})

    def investigator(self, sheet: Sheet) -> Call:
        # Favor gates and other worlds, which random play seldom reaches.
        places: list[Sequence[str]] = [[""], self.town, [*self.gates], [*self.gates.values()]]
        place = self.one(self.one([group for group in places if group]))
        options = {
            "at": place,
            "area": place in self.gates.values() and self.one((1, 2)),
            "explored": place in self.gates and self.one((False, True)),
            "sanity": self.one(range(sheet.sanity)),
            "stamina": self.one(range(sheet.stamina)),
            "money": self.one(range(11)),
            "clues": self.one(range(9)),
            "cards": self.hand(),
            "monster_trophies": self.take(self.cup, 2),
            "gate_trophies": self.take(self.markers, 1),
        }
        given = {name: value for name, value in options.items() if value}
        for skill, _ in SLIDERS:
            stops = getattr(sheet, skill)
            if (value := self.one(stops)) != stops[0]:
                given[skill] = value
        return Call("investigator", [sheet.id], given)

    def hand(self) -> list[str]:
        hand: list[str] = []
        for name in self.take(self.cards, 5):
            card = self.box.content.cards[name]
            if card.deck != "special" or not {name, card.cancels}.intersection(hand):
                hand.append(name)
        return hand
