"""Stage a fight with chosen dice, and follow it blow by blow."""

import arkham as ah

game = (
    ah.Scenario("Azathoth")
    .investigator("Joe Diamond", at="Rivertown", fight=4, clues=1, cards=["revolver_38"])
    .monster("Ghoul", at="Rivertown")
    .dice(5)  # horror: will 1
    .dice(1, 2, 2, 4, 3, 1)  # combat: fight 4, less 1 for the ghoul, plus 3 for the revolver
    .dice(6, 3)  # the clue rerolls one die, and Joe's ability adds another
    .start("movement")
)

for action in ["pass", "fight ghoul", "attack revolver_38", "spend clue"]:
    game = ah.step(game, action)
    print(f"> {action}")
    if game.events:
        print(game.events)

joe = game.investigator("joe")
print(f"\nJoe has {joe.stamina} stamina and these trophies: {', '.join(joe.monster_trophies)}.")
