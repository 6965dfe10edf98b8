"""The words for the game's own terms: skills, abilities, symbols, colors and kinds of card."""

from typing import Final

from arkham.languages import Message
from arkham.model.terms import Movement, Symbol

CHECKS: Final[dict[str, Message]] = {
    "speed": Message("Speed"),
    "sneak": Message("Sneak"),
    "fight": Message("Fight"),
    "will": Message("Will"),
    "lore": Message("Lore"),
    "luck": Message("Luck"),
    "evade": Message("Evade", "check"),
    "horror": Message("Horror", "check"),
    "combat": Message("Combat", "check"),
    "spell": Message("Spell", "check"),
}
MONSTER_ABILITIES: Final[dict[str, Message]] = {
    "ambush": Message("ambush"),
    "endless": Message("endless"),
    "magical_immunity": Message("magical immunity"),
    "magical_resistance": Message("magical resistance"),
    "mask": Message("mask"),
    "physical_immunity": Message("physical immunity"),
    "physical_resistance": Message("physical resistance"),
    "undead": Message("undead"),
    "nightmarish": Message("nightmarish"),
    "overwhelming": Message("overwhelming"),
}
MOVEMENTS: Final[dict[Movement, Message]] = {
    "normal": Message("normal movement"),
    "stationary": Message("stationary movement"),
    "fast": Message("fast movement"),
    "flying": Message("flying movement"),
    "unique": Message("unique movement"),
}
SYMBOLS: Final[dict[Symbol, Message]] = {
    "circle": Message("circle", "symbol"),
    "crescent": Message("crescent", "symbol"),
    "diamond": Message("diamond", "symbol"),
    "hexagon": Message("hexagon", "symbol"),
    "plus": Message("plus", "symbol"),
    "slash": Message("slash", "symbol"),
    "square": Message("square", "symbol"),
    "star": Message("star", "symbol"),
    "triangle": Message("triangle", "symbol"),
}
MYTHOS_KINDS: Final[dict[str, Message]] = {
    "headline": Message("headline", "mythos card"),
    "environment": Message("environment", "mythos card"),
    "rumor": Message("rumor", "mythos card"),
    "special": Message("special", "mythos card"),
    "weather": Message("weather", "mythos card"),
    "urban": Message("urban", "mythos card"),
    "mystic": Message("mystic", "mythos card"),
}
PHASES: Final[dict[str, Message]] = {
    "setup": Message("setup", "phase"),
    "upkeep": Message("upkeep", "phase"),
    "movement": Message("movement", "phase"),
    "encounter": Message("encounter", "phase"),
    "mythos": Message("mythos", "phase"),
    "final_battle": Message("final battle", "phase"),
}
_COLORS: Final[dict[str, Message]] = {
    "blue": Message("blue"),
    "brown": Message("brown"),
    "gray": Message("gray"),
    "green": Message("green"),
    "orange": Message("orange"),
    "purple": Message("purple"),
    "red": Message("red"),
    "white": Message("white"),
    "yellow": Message("yellow"),
}


def skill_name(kind: str) -> str:
    """Of a skill, or of a kind of check."""
    return CHECKS[kind]()


def color_name(color: str) -> str:
    """A homebrew place may have any color."""
    return _COLORS[color]() if color in _COLORS else color
