"""What a table knows about its box before the game begins."""

from collections import Counter

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.outlook import Outlook
from arkham.model.components.abilities import Use, index_abilities
from arkham.model.components.content import Content
from arkham.model.components.kinds import AncientOne, Sheet
from arkham.model.mappings import FrozenMap
from arkham.model.state.game import Game
from arkham.model.state.investigator import Investigator
from arkham.model.state.rule_options import Rules
from arkham.model.terms import DECKS, Deck

_BOXES_KEPT = 8
TYPICAL_STOPS = (2, 1, 2)
_TYPICAL_MONEY = 4
_TYPICAL_CLUES = 2


def _discount(steps: int, pace: int) -> float:
    turns = (steps - 1) // pace + 1
    return weights.PATIENCE**turns * (1 - steps * weights.TRIFLE) if steps else 0


class Almanac:
    """Facts that follow from the content alone."""

    def __init__(self, content: Content) -> None:
        self.content = content
        town = [it for it in content.places.values() if it.kind in ("street", "location")]
        self.neighbors = {place.id: place.neighbors for place in content.places.values()}
        self.town = [place.id for place in town]
        # A place, and the locations that can only be reached through it.
        self.behind = {
            place: [it.id for it in town if place in (it.id, it.street)] for place in self.town
        }
        self.offers = [(it.id, use) for it in town for use in it.abilities if isinstance(use, Use)]
        self.steps = {
            start: {place: content.distances[start].get(place, len(town)) for place in self.town}
            for start in self.town
        }
        gates = Counter(card.gate for card in content.mythos.values() if card.gate)
        # The share of the mythos cards that open a gate in each place.
        self.traffic = {place: gates[place] / max(1, gates.total()) for place in self.town}
        self._discounts: dict[int, dict[str, dict[str, float]]] = {}
        self._typical: dict[str, Outlook] = {}

    def within(self, region: str) -> list[str]:
        """The places in town that lie in a region."""
        places = self.content.places
        return [it for it in self.town if region in (it, f"{places[it].kind}s", "arkham")]

    def discounts(self, pace: int) -> dict[str, dict[str, float]]:
        """What is left of a goal's worth for one who is yet to walk there, by start and goal."""
        if pace not in self._discounts:
            self._discounts[pace] = {
                start: {goal: _discount(away, pace) for goal, away in steps.items()}
                for start, steps in self.steps.items()
            }
        return self._discounts[pace]

    def typical(self, sheet: Sheet) -> Outlook:
        """An investigator on an ordinary day, for weighing what he has not met yet."""
        if sheet.id not in self._typical:
            self._typical[sheet.id] = _on_an_ordinary_day(self.content, sheet)
        return self._typical[sheet.id]


def _on_an_ordinary_day(content: Content, sheet: Sheet) -> Outlook:
    who = Investigator(
        sheet,
        0,
        sheet.home,
        sanity=max(1, sheet.sanity - 1),
        stamina=max(1, sheet.stamina - 1),
        max_sanity=sheet.sanity,
        max_stamina=sheet.stamina,
        money=_TYPICAL_MONEY,
        clues=_TYPICAL_CLUES,
        stops=TYPICAL_STOPS,
        abilities=index_abilities([sheet]),
    )
    asleep = AncientOne("", doom_track=1)
    decks: FrozenMap[Deck, tuple[str, ...]] = FrozenMap(dict.fromkeys(DECKS, ()))
    game = Game(0, Rules(), content, asleep, decks=decks, investigators=(who,))
    return Outlook(game, who, ordinary=True)


_almanacs: dict[int, Almanac] = {}


def almanac(content: Content) -> Almanac:
    """Cached by identity, since comparing two boxes would take longer than a whole decision."""
    if (known := _almanacs.get(id(content))) is None:
        if len(_almanacs) >= _BOXES_KEPT:
            _almanacs.clear()
        known = _almanacs[id(content)] = Almanac(content)
    return known


def typical(outlook: Outlook) -> Outlook:
    return outlook if outlook.ordinary else almanac(outlook.game.content).typical(outlook.who.sheet)
