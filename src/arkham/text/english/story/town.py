"""What happens to the town, its monsters and the Ancient One, in sentences."""

from typing import Final

from arkham.model import events as ev
from arkham.model.terms import IN_ENCOUNTER, ON_RUMOR, OUTSKIRTS, Awakening, Ending
from arkham.text.english.context import Context
from arkham.text.english.descriptions.components import lines, mythos_rules
from arkham.text.english.grammar import counted, joined, sentence, successes
from arkham.text.english.story.lines import line
from arkham.text.language import ParagraphText
from arkham.views.causes import implied_cause

# The verb for one monster and for several, and the rest of the sentence.
_OFF_THE_MAP: Final = {
    "box": ("leaves", "leave", "the game"),
    IN_ENCOUNTER: ("appears", "appear", ""),
    ON_RUMOR: ("is", "are", "put on the rumor"),
    OUTSKIRTS: ("goes", "go", "to the outskirts, since the town is at its monster limit"),
}
_PHASES: Final = {
    "setup": "Setup",
    "upkeep": "Turn {turn}",
    "movement": "Movement phase",
    "encounter": "Encounter phase",
    "mythos": "Mythos phase",
    "final_battle": "Final battle, round {turn}",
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
    "opens": "a gate to {world} opens {at}",
    "closes": "the gate to {world} {at} closes",
    "surges": "the gate {at} is already open, so monsters surge",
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
    "sealed": "enough locations are sealed",
    "banished": "the Ancient One is banished",
    "devoured": "every investigator is devoured",
    "world_ended": "the world ends",
}


@line.register
def _phase_began(event: ev.PhaseBegan, context: Context) -> str:
    return sentence(phase_title(event))


def phase_title(event: ev.PhaseBegan) -> str:
    return _PHASES[event.phase].format(turn=event.turn)


@line.register
def _monsters_moved(first: ev.MonsterMoved, context: Context, *more: ev.MonsterMoved) -> str:
    """Monsters that go the same way, or from anywhere back to the cup."""
    origin = first.origin if all(move.origin == first.origin for move in more) else ""
    one, several, way = _way(origin, first.place, context)
    monsters = context.monsters((move.monster for move in (first, *more)), new=origin == "cup")
    return sentence(joined([monsters, several if more else one, way]))


def _way(origin: str, goal: str, context: Context) -> tuple[str, str, str]:
    leaving = f"from {context.the(origin)} " * (origin in context.content.places)
    if goal == "cup":
        return "goes", "go", f"{leaving}back to the cup"
    if goal in _OFF_THE_MAP:
        return _OFF_THE_MAP[goal]
    if leaving:
        return "moves", "move", f"{leaving}to {context.the(goal)}"
    if origin == "trophy":
        return "comes", "come", f"back to life {context.at(goal)}"
    if origin == ON_RUMOR:
        return "breaks", "break", f"loose {context.at(goal)}"
    return "appears", "appear", context.at(goal)


@line.register
def _card_revealed(event: ev.LocationCardRevealed, context: Context) -> ParagraphText:
    card = context.content.location_cards.get((event.neighborhood, event.number))
    text = f"Card {event.number} of the {context.name(event.neighborhood)} deck is turned up."
    return ParagraphText(text, joined(lines(card, context)) if card else "")


@line.register
def _mythos_changed(event: ev.MythosChanged, context: Context) -> ParagraphText:
    card = context.content.mythos.get(event.card)
    kind = card.kind if card else "mythos card"
    text = sentence(_MYTHOS[event.how].format(card=f'"{context.name(event.card)}"', kind=kind))
    # Its ability is read out when its turn comes, next to what it causes.
    acts = event.how in (("drawn",) if kind == "special" else ("resolved", "enters"))
    return ParagraphText(text, joined(mythos_rules(card, context)) if card and acts else "")


@line.register
def _gate_changed(event: ev.GateChanged, context: Context) -> str:
    text = _GATES[event.how]
    return sentence(text.format(world=context.the(event.world), at=context.at(event.place)))


@line.register
def _place_changed(event: ev.PlaceChanged, context: Context) -> str:
    by_seal = implied_cause(event, event.source) == "seal"
    why = "which is sealed" if by_seal else f"which {context.name(event.source)} protects"
    text = _PLACES[event.how].format(
        place=context.the(event.place), at=context.at(event.place), why=why
    )
    return sentence(text)


@line.register
def _track_moved(event: ev.TrackMoved, context: Context) -> str:
    text = _TRACKS[event.track].format(
        moves="rises" if event.amount > 0 else "falls",
        level=event.level,
        successes=successes(event.level),
        cards=counted(event.level, "extra card"),
    )
    # Any other doom token comes with its cause: a gate, a card just used, a blow in the battle.
    if event.amount > 0 and context.is_foe(event.source):
        text += context.aside(event.source)
    return sentence(text)


@line.register
def _ally_left(event: ev.AllyLeft, context: Context) -> str:
    return f"The ally {context.name(event.card)} leaves town for good."


@line.register
def _awakened(event: ev.Awakened, context: Context) -> str:
    text = f"{AWAKENINGS[event.cause]}: {context.name(event.ancient_one)} awakens"
    return sentence(text)


@line.register
def _ancient_one_attacked(event: ev.AncientOneAttacked, context: Context) -> str:
    name = context.name(event.ancient_one)
    if event.cancelled:
        return f"The attack of {name} is cancelled."
    return f"{name} attacks."


@line.register
def _ended(event: ev.Ended, context: Context) -> str:
    ending = sentence(_ENDINGS[event.reason])
    if event.won:
        return f"{ending} The investigators win, and score {event.score}."
    return f"{ending} The investigators lose."
