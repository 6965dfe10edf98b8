"""The game's words. Most are plain strings, spelled out here for type checkers and validation."""

from enum import StrEnum
from typing import Final, Literal, get_args


class Phase(StrEnum):
    SETUP = "setup"
    UPKEEP = "upkeep"
    MOVEMENT = "movement"
    ENCOUNTER = "encounter"
    MYTHOS = "mythos"
    FINAL_BATTLE = "final_battle"

    def __repr__(self) -> str:
        return repr(self.value)


Skill = Literal["speed", "sneak", "fight", "will", "lore", "luck"]
CheckKind = Literal[Skill, "evade", "horror", "combat", "spell"]
Deck = Literal["common", "unique", "spell", "skill", "ally", "special"]
Color = Literal["blue", "green", "red", "yellow"]
Symbol = Literal[
    "circle", "crescent", "diamond", "hexagon", "plus", "slash", "square", "star", "triangle"
]
Movement = Literal["normal", "stationary", "fast", "flying", "unique"]
MonsterAbility = Literal[
    "ambush",
    "endless",
    "magical_immunity",
    "magical_resistance",
    "mask",
    "physical_immunity",
    "physical_resistance",
    "undead",
]
CardGroup = Literal[
    "items", "common", "unique", "spells", "skills", "allies", "weapons", "weapons_or_spells"
]
Holding = Literal["sanity", "stamina", "money", "clues", "monster_trophies", "gate_trophies"]
TrackName = Literal["terror", "doom", "players", "allies_left", "rumor_counter", "rumor_monsters"]
# Kinds of place. Arkham is the streets, the locations and the jail.
Region = Literal["arkham", "streets", "locations", "other_worlds"]
# The piles that have an order. The cup and the location decks have none.
Pile = Literal[Deck, "mythos", "gates", "gate_cards"]
ChanceMode = Literal["seeded", "manual"]
Awakening = Literal["doom", "gates", "no_gate_markers", "no_monsters", "overrun"]
Ending = Literal["closed", "sealed", "banished", "devoured", "world_ended"]

SKILLS: Final[tuple[Skill, ...]] = get_args(Skill)
PILES: Final[tuple[Pile, ...]] = get_args(Pile)
# The key in `Game.seen` that marks a pile whose seen cards lie above some that nobody named.
SEARCHED: Final = {pile: f"{pile}_searched" for pile in PILES}
DECKS: Final[tuple[Deck, ...]] = get_args(Deck)
SLIDERS: Final[tuple[tuple[Skill, Skill], ...]] = (
    ("speed", "sneak"),
    ("fight", "will"),
    ("lore", "luck"),
)
SKILL_OF: Final[dict[CheckKind, Skill]] = {
    **{skill: skill for skill in SKILLS},
    "evade": "sneak",
    "horror": "will",
    "combat": "fight",
    "spell": "lore",
}

# The places that the rules themselves speak of.
SKY: Final = "sky"
OUTSKIRTS: Final = "outskirts"
LOST: Final = "lost_in_time_and_space"
JAIL: Final = "jail"
POLICE_STATION: Final = "police_station"
ASYLUM: Final = "arkham_asylum"
HOSPITAL: Final = "st_marys_hospital"
# Where a monster is while it is out of the cup but off the board.
IN_ENCOUNTER: Final = "encounter"
ON_RUMOR: Final = "rumor"

MAX_INVESTIGATORS: Final = 8
MAX_TERROR: Final = 10
HANDS: Final = 2
STOPS: Final = 4  # of a slider
