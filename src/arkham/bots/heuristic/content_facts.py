"""Facts that follow from the content alone, worked out once for all its games."""

from collections import Counter

from arkham.model import effects as fx
from arkham.model.components import Card, Content, Trigger, Use

_CONTENTS_CACHED = 8
_RAISING_A_TRACK = (fx.AddTokens, fx.Doom, fx.Terror)


def _charges_interest(card: Card) -> bool:
    rolls = [it for it in card.abilities if isinstance(it, Trigger) and it.moment == "upkeep_roll"]
    return any(isinstance(it, fx.Lose) and it.money for it in fx.parts(tuple(rolls)))


class ContentFacts:
    """Facts about the town, the monsters and the mythos deck, ready to be looked up."""

    def __init__(self, content: Content) -> None:
        self.content = content
        town = [it for it in content.places.values() if it.kind in ("street", "location")]
        self.town = [place.id for place in town]
        places = content.places
        # The neighbors of each place, split into those that lead further and the dead ends.
        self.ways_on = {
            place.id: [it for it in place.neighbors if len(places[it].neighbors) > 1]
            for place in places.values()
        }
        self.dead_ends = {
            place.id: [it for it in place.neighbors if it not in self.ways_on[place.id]]
            for place in places.values()
        }
        self.streets = {place.id: place.street for place in town}  # a street's is itself
        self.location_abilities = [
            (it.id, use) for it in town for use in it.abilities if isinstance(use, Use)
        ]
        offers = [(place, use.effect) for place, use in self.location_abilities]
        self.shops = [(place, it) for place, it in offers if isinstance(it, fx.Buy)]
        self.debts = {card.id for card in content.cards.values() if _charges_interest(card)}
        # The debt that a location's ability brings, for those that bring one.
        self.loans = {
            use: content.cards[it.card]
            for _, use in self.location_abilities
            for it in fx.parts(use.effect)
            if isinstance(it, fx.Take) and it.card in self.debts
        }
        self.distances = {
            start: {place: content.distances[start].get(place, len(town)) for place in self.town}
            for start in self.town
        }
        self.raised_on_move = {
            kind.id: [it for it in fx.parts(kind.on_move) if isinstance(it, _RAISING_A_TRACK)]
            for kind in content.monsters.values()
        }
        deck = [card for card in content.mythos.values() for _ in range(card.count)]
        gates = Counter(card.gate for card in deck if card.gate)
        # The share of the mythos cards that open a gate in each place.
        self.gate_frequency = {place: gates[place] / max(1, gates.total()) for place in self.town}
        bursts = Counter(card.gate for card in deck if card.burst)
        self.burst_frequency = {it: bursts[it] / len(deck) for it in self.town}
        effects = Counter(card.effect for card in deck)
        # For each headline, the share of the mythos cards that have its effect.
        self.headline_frequency = {
            card.id: effects[card.effect] / len(deck) for card in deck if card.kind == "headline"
        }

    def places_in(self, region: str) -> list[str]:
        """The places in town that lie in a region."""
        places = self.content.places
        return [it for it in self.town if region in (it, f"{places[it].kind}s", "arkham")]


_facts_by_id: dict[int, ContentFacts] = {}


def content_facts(content: Content) -> ContentFacts:
    """The facts of a content. They are cached by its identity, since comparing contents is slow."""
    if (facts := _facts_by_id.get(id(content))) is None:
        if len(_facts_by_id) >= _CONTENTS_CACHED:
            _facts_by_id.clear()
        facts = _facts_by_id[id(content)] = ContentFacts(content)
    return facts
