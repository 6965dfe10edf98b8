"""Positions and shortcuts that the tests of the heuristic bot share."""

import arkham as ah

BOT = ah.bots.Heuristic()
RULEBOOK = ah.Rules.rulebook()


def town(ancient_one="azathoth", **options):
    return ah.Scenario(ancient_one=ancient_one, rules=RULEBOOK, **options)


def joe(scenario, at="rivertown", **state):
    return scenario.investigator("joe_diamond", at=at, **state)


def choice(game):
    return str(BOT(game))


def until(game, phase):
    """The bot's choices up to the first question of a phase, and that position."""
    said = []
    while game.phase != phase and not game.outcome:
        said.append(choice(game))
        game = ah.step(game, said[-1])
    return said, game


def walks(game):
    """Where each investigator stands when the movement phase is over."""
    stops = {who.id: who.place for who in game.investigators}
    while game.phase == "movement" and game.turn == 1:
        action = BOT(game)
        if action.verb == "move" and game.decision.kind == "movement":
            stops[game.decision.investigator] = action.args[0]
        game = ah.step(game, action)
    return stops


def destination(scenario):
    (place,) = walks(scenario.start(phase="movement")).values()
    return place
