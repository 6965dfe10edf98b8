"""Draw a game in full swing. `python examples/draw_board.py docs/board.svg` makes the manual's."""

import sys

import arkham as ah

game = (
    ah.Scenario("Cthulhu")
    .investigator("Joe Diamond", at="Rivertown")
    .investigator("Jenny Barnes", at="Woods", explored=True)
    .investigator("Harvey Walters", at="The Dreamlands", area=2)
    .investigator("Sister Mary", at="St. Mary's Hospital")
    .gate("Yuggoth", at="Woods")
    .gate("The Dreamlands", at="Unvisited Isle")
    .gate("R'lyeh", at="The Witch House")
    .seal("Independence Square", "Graveyard")
    .monster("Cultist", at="Merchant District")
    .monster("Dark Young", at="Unvisited Isle")
    .monster("Shoggoth", at="French Hill")
    .monster("Ghost", at="The Witch House")
    .monster("Byakhee", at="sky")
    .monster("Zombie", at="outskirts")
    .clues(2, at="Black Cave")
    .clues(1, at="Science Building")
    .clues(1, at="Historical Society")
    .tracks(doom=6, terror=3)
    .start(phase="movement")
)

path = sys.argv[1] if len(sys.argv) > 1 else "board.svg"
game.map().save(path)
print(game.map())
print(f"The drawing is in {path}.")
