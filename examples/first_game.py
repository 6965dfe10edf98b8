"""Set up a game, make a decision yourself, and let a bot play the rest."""

import arkham as ah

game = ah.new_game(["Joe Diamond", "Jenny Barnes"], ancient_one="Yig", seed=7)

# The first action is always the plainest: it is enough to get through the setup.
while game.phase != "movement":
    game = ah.step(game, game.actions[0])
print(game)

# An action can be given as its text. The game that was stepped stays as it was.
game = ah.step(game, "move easttown")
print(game.events)

end = ah.playout(game, ah.bots.Heuristic())
print(f"\nThe game ended on turn {end.turn}.")
print(end.outcome)
