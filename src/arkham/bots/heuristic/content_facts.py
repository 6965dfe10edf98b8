"""Facts that follow from the content alone, worked out once for all its games."""

from collections import Counter

from arkham.model.components import Content, Use

_CONTENTS_CACHED = 8


class ContentFacts:
    """The town's layout and gate frequencies, in the forms that planning looks them up in."""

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
        # For each place, itself and the locations that can only be reached through it.
        self.reached_through = {
            place: [it.id for it in town if place in (it.id, it.street)] for place in self.town
        }
        self.location_abilities = [
            (it.id, use) for it in town for use in it.abilities if isinstance(use, Use)
        ]
        self.distances = {
            start: {place: content.distances[start].get(place, len(town)) for place in self.town}
            for start in self.town
        }
        deck = [card for card in content.mythos.values() for _ in range(card.count)]
        gates = Counter(card.gate for card in deck if card.gate)
        # The share of the mythos cards that open a gate in each place.
        self.gate_frequency = {place: gates[place] / max(1, gates.total()) for place in self.town}
        bursts = Counter(card.gate for card in deck if card.burst)
        self.burst_frequency = {it: bursts[it] / len(deck) for it in self.town}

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
