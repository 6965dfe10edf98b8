"""The fixed labels of the terminal, the picture of the board and the notebook."""

from typing import Final

from arkham.languages import Message
from arkham.model.terms import SKILLS
from arkham.text.phrases import CHECKS

_LABELS: Final[dict[str, Message]] = {
    **{skill: CHECKS[skill] for skill in SKILLS},
    "place": Message("Place"),
    "sanity": Message("sanity"),
    "stamina": Message("stamina"),
    "trophies": Message("Trophies"),
    "first_player": Message("first player"),
    "investigator": Message("investigator"),
    "monster": Message("monster"),
    "gate": Message("gate"),
    "seal": Message("seal"),
    "clue": Message("clue"),
    "activity": Message("activity"),
    "closed": Message("closed", "a location"),
    "gate_sign": Message("GATE"),
    "mythos_activity": Message("mythos activity"),
    "unstable": Message("unstable: gates open there"),
    "street": Message("In the street"),
    "worlds": Message("Other worlds"),
    "area": Message("area"),
    "off_the_streets": Message("Off the streets"),
    "there_now": Message("There now"),
    "nothing_there": Message("Nothing is there now."),
    "nothing_happened": Message("Nothing happened."),
    "more_to_see": Message("details: look NAME, or look all"),
    "reveal_by_name": Message('Answer "reveal" and a word of its name:'),
    "reveal_by_color": Message("To read the cards of the color that you drew:"),
    "place_rest": Message("let the bot place all that are left"),
    "within_reach": Message('Also within reach, with "go PLACE":'),
    "reach_in_part": Message('Gates and clues within reach of "go PLACE" (the rest: "look all"):'),
    "reach_left_out": Message('"go PLACE" walks further, and "look all" says where.'),
    "out_of_sight": Message("From the start of the story above"),
    "game_over": Message("The game is over."),
    # In a notebook
    "story": Message("What just happened"),
    "sheets": Message("Sheets and cards"),
    "town": Message("Mythos cards and the town"),
    "threats": Message("The Ancient One and the monsters"),
    # Around tables and charts
    "next_gate": Message("The next mythos card names"),
    "gate_chance": Message("Chance", "of the next gate"),
    "no_location": Message("No location"),
    "review_chart": Message("The win chance and the tracks at the end of each turn"),
    "turning_points": Message("When the game turned"),
    "turn": Message("Turn"),
    "win_chance": Message("Win chance"),
    "endings": Message("Endings"),
    "turns": Message("Turns"),
    "games": Message("Games"),
    "share": Message("Share"),
}


def label_text(key: str) -> str:
    """The fixed label with this key, in the language in use."""
    return _LABELS[key]()
