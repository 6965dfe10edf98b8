"""Come back from another world, close its gate, and seal the location."""

import arkham as ah

before = (
    ah.Scenario("Azathoth")
    .investigator("Harvey Walters", at="Yuggoth", area=2, lore=5, clues=5)
    .gate("Yuggoth", at="Woods")
    .dice(2, 6, 3)  # lore 5, less 2 for this gate
    .start("movement")
)
print(before.actions)

game = before
for action in ["close lore", "seal"]:
    game = ah.step(game, action)
    print(f"> {action}\n{game.events}")

harvey = game.investigator("harvey")
print(f"\nSealed: {', '.join(sorted(game.seals))}. Harvey has {harvey.clues} clues left.")
