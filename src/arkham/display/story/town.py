"""What happens to the town, its monsters and the Ancient One, in sentences."""

from collections.abc import Sequence
from typing import Final

from arkham.display.descriptions import describe
from arkham.display.descriptions.prose import counted, sentence, successes
from arkham.display.story.lines import BAD, GOOD, HEADING, OMINOUS, Line, line
from arkham.display.words import Words
from arkham.model import events as ev
from arkham.model.terms import IN_ENCOUNTER, ON_RUMOR, OUTSKIRTS, Awakening, Ending

_OFF_THE_MAP: Final = {
    "box": ("leave", "the game"),
    IN_ENCOUNTER: ("appear", ""),
    ON_RUMOR: ("are", "put on the rumor"),
    OUTSKIRTS: ("go", "to the outskirts, since the town is at its monster limit"),
}
_PHASES: Final = {
    "setup": "Setup.",
    "upkeep": "Turn {turn}.",
    "movement": "Movement phase.",
    "encounter": "Encounter phase.",
    "mythos": "Mythos phase.",
    "final_battle": "Final battle, round {turn}.",
}
_MYTHOS: Final = {
    "drawn": "the mythos card is {card}",
    "skipped": "the mythos card {card} goes under the deck unresolved",
    "resolved": "the {kind} {card} takes effect",
    "enters": "the {kind} {card} comes into play",
    "ignored": "the ability of {card} is ignored",
    "leaves": "the {kind} {card} leaves play",
    "passed": "the rumor {card} is passed",
    "failed": "the rumor {card} is failed",
}
_GATES: Final = {
    "opens": ("a gate to {world} opens {at}", OMINOUS),
    "closes": ("the gate to {world} {at} closes", f"bold {GOOD}"),
    "surges": ("the gate {at} is already open, so monsters surge", OMINOUS),
}
_PLACES: Final = {
    "clue": "a clue appears {at}",
    "sealed": "{place} is sealed",
    "unsealed": "the seal {at} is broken",
    "closed": "{place} closes",
    "reopened": "{place} opens again",
    "warded": "nothing can appear {at}, {why}",
}
_TRACKS: Final = {
    "doom": "doom {moves} to {level}",
    "terror": "terror {moves} to {level}",
    "rumor_counter": "the rumor's counter {moves} to {level}",
    "successes": "that makes {successes} toward the next doom token",
    "penalty": "the penalty on the final score {moves} to {level}",
    "extra_gate_cards": "each mythos phase now begins with {cards}, for the gate alone",
}
AWAKENINGS: Final[dict[Awakening, str]] = {
    "doom": "the doom track is full",
    "gates": "too many gates are open",
    "no_gate_markers": "no gate marker is left",
    "no_monsters": "the monster cup is empty",
    "overrun": "monsters have overrun the town",
}
_ENDINGS: Final[dict[Ending, str]] = {
    "closed": "the last gate is closed",
    "sealed": "six locations are sealed",
    "banished": "the Ancient One is banished",
    "devoured": "every investigator is devoured",
    "world_ended": "the world ends",
}


@line.register
def _phase_began(event: ev.PhaseBegan, words: Words) -> Line:
    return Line(_PHASES[event.phase].format(turn=event.turn), HEADING)


@line.register
def _monster_moved(event: ev.MonsterMoved, words: Words) -> Line:
    return monsters_moved([event], words)


def monsters_moved(moves: Sequence[ev.MonsterMoved], words: Words) -> Line:
    """Monsters that go the same way, or from anywhere back to the cup."""
    origin, *others = {move.origin for move in moves}
    verb, way = _way("" if others else origin, moves[0].place, words)
    monsters = words.monsters((move.monster for move in moves), new=origin == "cup" and not others)
    if len(moves) == 1:
        verb = {"are": "is", "go": "goes"}.get(verb, f"{verb}s")
    return Line(sentence(f"{monsters} {verb} {way}".rstrip()))


def _way(origin: str, goal: str, words: Words) -> tuple[str, str]:
    """A verb in the plural, and the rest of its sentence."""
    leaving = f"from {words.the(origin)} " * (origin in words.content.places)
    if goal == "cup":
        return "go", f"{leaving}back to the cup"
    if goal in _OFF_THE_MAP:
        return _OFF_THE_MAP[goal]
    if leaving:
        return "move", f"{leaving}to {words.the(goal)}"
    if origin == "trophy":
        return "come", f"back to life {words.at(goal)}"
    return (
        ("break", f"loose {words.at(goal)}") if origin == ON_RUMOR else ("appear", words.at(goal))
    )


@line.register
def _card_revealed(event: ev.LocationCardRevealed, words: Words) -> Line:
    card = words.content.location_cards.get((event.neighborhood, event.number))
    text = describe(card, words.content).replace("\n", " ") if card else ""
    deck = words.name(event.neighborhood)
    return Line(f"Card {event.number} of the {deck} deck is turned up.", "", text)


@line.register
def _mythos_changed(event: ev.MythosChanged, words: Words) -> Line:
    card = words.content.mythos.get(event.card)
    kind = card.kind if card else "mythos card"
    told = sentence(_MYTHOS[event.how].format(card=f'"{words.name(event.card)}"', kind=kind))
    # Its ability is read out when its turn comes, next to what it causes.
    acts = event.how in (("drawn",) if kind == "special" else ("resolved", "enters"))
    style = {"drawn": OMINOUS, "passed": GOOD, "failed": BAD}.get(event.how, "")
    return Line(told, style, words.mythos_text(card) if card and acts else "")


@line.register
def _gate_changed(event: ev.GateChanged, words: Words) -> Line:
    told, style = _GATES[event.how]
    return Line(
        sentence(told.format(world=words.the(event.world), at=words.at(event.place))), style
    )


@line.register
def _place_changed(event: ev.PlaceChanged, words: Words) -> Line:
    why = f"which {words.name(event.source)} protects" if event.source else "which is sealed"
    told = _PLACES[event.how].format(
        place=words.the(event.place), at=words.at(event.place), why=why
    )
    return Line(sentence(told), f"bold {GOOD}" if event.how == "sealed" else "")


@line.register
def _track_moved(event: ev.TrackMoved, words: Words) -> Line:
    told = _TRACKS[event.track].format(
        moves="rises" if event.amount > 0 else "falls",
        level=event.level,
        successes=successes(event.level),
        cards=counted(event.level, "extra card"),
    )
    # Any other doom token comes with its cause: a gate, a card just used, a blow in the battle.
    if event.amount > 0 and words.is_foe(event.source):
        told += words.aside(event.source)
    style = (OMINOUS if event.amount > 0 else GOOD) if event.track in ("doom", "terror") else ""
    return Line(sentence(told), style)


@line.register
def _ally_left(event: ev.AllyLeft, words: Words) -> Line:
    return Line(f"The ally {words.name(event.card)} leaves town for good.")


@line.register
def _awakened(event: ev.Awakened, words: Words) -> Line:
    told = f"{AWAKENINGS[event.cause]}: {words.name(event.ancient_one)} awakens"
    return Line(sentence(told), f"bold {OMINOUS}")


@line.register
def _ancient_one_attacked(event: ev.AncientOneAttacked, words: Words) -> Line:
    name = words.name(event.ancient_one)
    if event.cancelled:
        return Line(f"The attack of {name} is cancelled.", GOOD)
    return Line(f"{name} attacks.", OMINOUS)


@line.register
def _ended(event: ev.Ended, words: Words) -> Line:
    ending = sentence(_ENDINGS[event.reason])
    if event.won:
        return Line(f"{ending} The investigators win, and score {event.score}.", f"bold {GOOD}")
    return Line(f"{ending} The investigators lose.", f"bold {BAD}")
