"""The words for the terms of the game, the phrases that sentences share, and how clauses join."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Final

from arkham.languages import Message, listed, say, say_count, written_number


def unnested(clause: str) -> str:
    """The clause with a colon in place of any final parentheses that hold others."""
    depth = 0
    for start in reversed(range(len(clause))):
        depth += (clause[start] == ")") - (clause[start] == "(")
        if depth == 0:
            inside = clause[start + 1 : -1]
            return colon(clause[:start].rstrip(), unnested(inside)) if "(" in inside else clause
    return clause


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(clause: str) -> str:
    """The clause with a capital, and a full stop unless it has its own mark at the end."""
    return clause and capitalized(unnested(clause)) + "." * (clause[-1] not in ".!?")


def sentences(*clauses: str) -> str:
    return joined(map(sentence, clauses))


def joined(texts: Iterable[str]) -> str:
    return " ".join(filter(None, texts))


def commas(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def semicolons(parts: Iterable[str]) -> str:
    return say("; ").join(filter(None, parts))


def colon(lead: str, rest: str) -> str:
    """The two texts with a colon between them, or either by itself if the other is empty."""
    return say("{lead}: {rest}", lead=lead, rest=rest) if lead and rest else lead or rest


def titled(title: str, text: str) -> str:
    """A title and a colon before whole sentences, whose capital some languages then drop."""
    return say("{title}: {text}", title=title, text=text) if title and text else title or text


def lead_in(lead: str) -> str:
    """The text with a colon after it, to introduce what is laid out next."""
    return say("{lead}: {rest}", lead=lead, rest="").rstrip()


def then(earlier: str, later: str) -> str:
    if earlier and later:
        return say("{earlier}, then {later}", earlier=earlier, later=later)
    return earlier or later


def with_note(name: str, note: str) -> str:
    return f"{name} ({note})" if note else name


def tally(names: Iterable[str]) -> str:
    return ", ".join(name if n == 1 else f"{name} x{n}" for name, n in Counter(names).items())


def every_kind(names: Sequence[str]) -> str:
    """The names as they follow "every": "Gug and Nightgaunt". Some languages use "or"."""
    if len(names) < 2:
        return "".join(names)
    return say("{first} and {last}", "after every", first=commas(*names[:-1]), last=names[-1])


def times(count: int) -> str:
    if count == 1:
        return say("once")
    return say("twice") if count == 2 else say("{count} times", count=count)


def percentage(chance: Fraction | None) -> str:
    """The chance as a percentage. Only what is certain or impossible reads as 100% or 0%."""
    if chance is None:
        return ""
    percent = round(chance * 100)
    if chance not in (0, 1) and percent in (0, 100):
        return written_number(">99%" if percent else "<1%")
    return written_number(f"{percent}%")


def monsters(count: int) -> str:
    return say_count(count, "{count} monster", "{count} monsters")


def steps(count: int) -> str:
    return say_count(count, "{count} step", "{count} steps")


def dollars(amount: int) -> str:
    return say("${amount}", amount=amount)


def clues(count: int) -> str:
    return say_count(count, "{count} clue", "{count} clues")


def tokens(count: int) -> str:
    return say_count(count, "{count} token", "{count} tokens")


def successes(count: int) -> str:
    return (
        say_count(count, "{count} success", "{count} successes") if count else say("no successes")
    )


def needing(difficulty: int) -> str:
    """The words that follow the name of a check if it takes more than one success."""
    return "" if difficulty == 1 else say(", needing {successes}", successes=successes(difficulty))


def dice(count: int) -> str:
    return say_count(count, "{count} die", "{count} dice") if count > 0 else say("no dice")


def faces(rolled: Sequence[int], unnamed: int = 0) -> str:
    """The faces in brackets, and the number of dice whose faces were not given."""
    shown = f"[{' '.join(map(str, rolled))}]" if rolled else ""
    return listed([shown, dice(unnamed) if unnamed else ""])


def what_succeeds(lowest: int) -> str:
    return (
        say("only a 6 succeeds") if lowest == 6 else say("a {face} or more succeeds", face=lowest)
    )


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
    "spawn": Message("spawn", "monster ability"),
    "undead": Message("undead"),
    "nightmarish": Message("nightmarish"),
    "overwhelming": Message("overwhelming"),
}
MOVEMENTS: Final[dict[str, Message]] = {
    "normal": Message("normal movement"),
    "stationary": Message("stationary movement"),
    "fast": Message("fast movement"),
    "flying": Message("flying movement"),
    "unique": Message("unique movement"),
}
SYMBOLS: Final[dict[str, Message]] = {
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
    """The name of a skill, or of a kind of check."""
    return CHECKS[kind]()


def color_name(color: str) -> str:
    """The name of a color. One that only a homebrew place has stays as it is."""
    return _COLORS[color]() if color in _COLORS else color
