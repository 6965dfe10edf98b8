"""Small tools that the tests share."""

import arkham as ah
from arkham.engine.invariants import check_invariants

PRESETS = (ah.Rules(), ah.Rules.rulebook(), ah.Rules.beginner())


def texts(game):
    """The legal actions, as text."""
    return [str(action) for action in game.actions]


def held(game, name):
    """The ids of an investigator's cards, sorted."""
    return sorted(card.id for card in game.investigator(name).cards)


def monsters(game):
    """The monsters on the board, as sorted (id, place) pairs."""
    return sorted((monster.id, monster.place) for monster in game.monsters)


def told(game, *script):
    """The game after a script, and all its events from those of `game` on."""
    events = list(game.events)
    check_invariants(game)
    for action in script:
        game = ah.step(game, action)
        check_invariants(game)
        events += game.events
    return game, events


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]


def varied_game(seed):
    """Successive seeds cover every team size, Ancient One and preset, in every combination."""
    ancient_one = list(ah.BASE.ancient_ones)[seed // 8 % 8]
    return ah.new_game(1 + seed % 8, ancient_one=ancient_one, seed=seed, rules=PRESETS[seed % 3])


def positions(game, bot=None):
    """Every position from this one to the end."""
    bot = bot or ah.bots.Random(game.seed)
    yield game
    while game.outcome is None:
        game = ah.step(game, bot(game))
        yield game
