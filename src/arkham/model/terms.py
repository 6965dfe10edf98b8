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
    "spawn",  # never in the cup, outside the monster limit, and never a trophy
    "undead",
]
CardGroup = Literal[
    "items", "common", "unique", "spells", "skills", "allies", "weapons", "weapons_or_spells",
    "common_or_unique", "tomes", "exhausted_cards",
]  # fmt: skip
Holding = Literal["sanity", "stamina", "money", "clues", "monster_trophies", "gate_trophies"]
# What `Count` can count besides a holding, some cards or a stat.
Tally = Literal[
    "missing_sanity", "missing_stamina", "trophies", "toughness_on_card", "tokens_on_card"
]
# The counts that the rules keep as they keep a `TokenTrack`, though no piece declares them.
RuleTrack = Literal["rumor_counter", "extra_gate_cards"]
TrackName = Literal[
    RuleTrack, "terror", "doom", "turn", "seals", "gates", "players", "allies_left",
    "rumor_monsters", "monsters", "outskirts", "monster_limit",
]  # fmt: skip
# Kinds of place. Arkham is the streets, the locations and the jail.
Region = Literal[
    "arkham", "streets", "locations", "other_worlds", "stable_locations", "unstable_locations",
    "gate_places", "sealed_places", "clue_places", "occupied_places",
]  # fmt: skip
NEIGHBORHOOD: Final = "_neighborhood"  # after the id of a street, it makes a region too
# A pile that has an order: the id of a card deck, "mythos", "gates" or "gate_cards".
# The cup and the location decks have none.
Pile = str
ChanceMode = Literal["seeded", "manual"]
Awakening = Literal["doom", "gates", "no_gate_markers", "no_monsters", "overrun", "effect"]
Ending = Literal["closed", "sealed", "banished", "devoured", "world_ended", "victory", "defeat"]

SKILLS: Final[tuple[Skill, ...]] = get_args(Skill)
DECKS: Final[tuple[Deck, ...]] = get_args(Deck)
WINNING: Final[tuple[Ending, ...]] = ("closed", "sealed", "banished", "victory")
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

# Words that stand for an id which is known only when an effect happens.
IT: Final = "it"  # the card, monster or world that a moment is about, or that was picked
THERE: Final = "there"  # the place that a moment is about, that was picked, or where a card lies
HERE: Final = "here"  # the investigator's place
SHOWN: Final = "shown_cards"  # all the cards that were revealed
ARROW: Final = "its_arrow"  # the color of the arrows that a monster is to follow
STAND_INS: Final = frozenset({IT, THERE, HERE, SHOWN, ARROW})

# Marks among one's `trades`. Without the second, a trade could be opened and closed for ever.
MONEY_TRADED: Final = "$"
TRADE_DECLINED: Final = "-"

MAX_INVESTIGATORS: Final = 8
MAX_TERROR: Final = 10
HANDS: Final = 2
STOPS: Final = 4  # of a slider


def searched(pile: Pile) -> str:
    """The key in `Game.seen` for a pile whose seen cards lie above some that nobody named."""
    return f"{pile}_searched"


def on_top(pile: Pile) -> str:
    """The key in `Game.seen` that counts the cards which the players have put on top of a pile."""
    return f"{pile}_on_top"
