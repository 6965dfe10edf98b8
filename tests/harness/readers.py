"""Plain values read off a game, to compare with what a test expects.

Those that read events take a game, for the events of its last step, or a `Run`, for all of them.
"""

import arkham as ah
from arkham.events import Befell, Checked, EncounterDrawn


def investigator(game):
    """The investigator under test, who sits first."""
    return game.investigators[0]


def asked(game):
    """Who must decide, and the kind of decision. A pause has its phase in place of a name."""
    if game.decision.kind == "pause":
        return game.phase, "pause"
    return game.decision.investigator, game.decision.kind


def texts(game):
    """The legal actions, as text."""
    return [str(action) for action in game.actions]


def attack_texts(game):
    return {text for text in texts(game) if text.startswith("attack")}


def verbs(game):
    return {action.verb for action in game.actions}


def held(game, name):
    """The ids of an investigator's cards, sorted."""
    return sorted(card.id for card in game.investigator(name).cards)


def monsters(game):
    """The monsters on the board, as sorted (id, place) pairs."""
    return sorted((monster.id, monster.place) for monster in game.monsters)


def count_at(game, place):
    """The number of monsters in a place."""
    return sum(monster.place == place for monster in game.monsters)


def copies(deck):
    """The ids of a full deck's cards, one for each copy."""
    cards = ah.BASE.cards.values()
    return [card.id for card in cards if card.deck == deck for _ in range(card.count)]


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]


def checks(played):
    """Each finished check, as (kind, number of dice, passed)."""
    return [(it.kind, len(it.dice), it.passed) for it in of_kind(played.events, Checked)]


def fates(played, name=None):
    """What befell the investigator with this id, or anyone: "insane", "devoured" and so on."""
    return [it.fate for it in of_kind(played.events, Befell) if name in (None, it.investigator)]


def encounters(played):
    """Each encounter card drawn, as (investigator, location or world)."""
    return [(it.investigator, it.entry) for it in of_kind(played.events, EncounterDrawn)]


def encounter_numbers(played):
    """The number of each encounter card drawn."""
    return [it.number for it in of_kind(played.events, EncounterDrawn)]
