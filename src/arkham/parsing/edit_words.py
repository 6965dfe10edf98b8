"""The words of an edit that are not names."""

from typing import Final

from arkham.model.terms import SKILLS

# The first word of each kind of change, with an example of it.
EXAMPLES: Final = {
    "investigator": "joe stamina 2 at woods",
    "give": "give joe rifle",
    "take": "take jenny knife",
    "monster": "monster ghoul at woods",
    "gate": "gate yuggoth at woods",
    "seal": "seal woods",
    "clues": "clues 2 at woods",
    "remove": "remove ghoul at uptown",
    "in_play": "in_play blue flu",
    "stack": "stack cup ghoul zombie",
    "doom": "doom 5",
    "terror": "terror 3",
    "turn": "turn 4",
    "first_player": "first_player jenny",
    "dice": "dice 6 6",
    "chance": "chance manual",
}
NUMBER_OPTIONS: Final = ("sanity", "stamina", "money", "clues", "area", *SKILLS)
LIST_OPTIONS: Final = ("cards", "exhausted", "monster_trophies", "gate_trophies")
YES_NO_OPTIONS: Final = ("explored", "delayed", "loses_turn")
OPTIONS: Final = ("at", *NUMBER_OPTIONS, *LIST_OPTIONS, *YES_NO_OPTIONS)
