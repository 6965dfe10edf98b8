"""What investigators do and suffer, in sentences."""

from collections.abc import Sequence
from typing import Final

from arkham.display.descriptions import describe
from arkham.display.descriptions.amounts import quantity
from arkham.display.descriptions.prose import listed
from arkham.display.story.lines import BAD, GOOD, Line, line
from arkham.display.words import Words
from arkham.model import events as ev
from arkham.model.components.board import Place
from arkham.model.components.kinds import Card, Sheet

_FATES: Final[dict[ev.Fate, tuple[str, str]]] = {
    "joins": ("joins the investigation", ""),
    "insane": ("goes insane", BAD),
    "unconscious": ("falls unconscious", BAD),
    "devoured": ("is devoured", f"bold {BAD}"),
    "retires": ("leaves the investigation", ""),
    "lost": ("is lost in time and space, and loses the next turn", BAD),
    "arrested": ("is arrested, and loses the next turn", BAD),
    "delayed": ("is delayed", BAD),
    "loses_turn": ("loses the next turn", BAD),
    "misses_turn": ("sits this turn out", ""),
    "stands_up": ("stands up, and is no longer delayed", ""),
    "reprieved": ("does not lose the next turn after all", GOOD),
    "spared": ("is spared that fate{because}", GOOD),
}
_TRAVELS: Final[dict[ev.Travel, str]] = {
    "walks": "walks to {place}",
    "rides": "rides to {place}",
    "sent": "is moved to {place}",
    "drawn": "is drawn through the gate to {place}",
    "swallowed": "is swallowed by the gate, and falls into {place}",
    "advances": "goes on to the second area of {place}",
    "returns": "returns to {place}, having explored its gate",
    "visits": "is whisked off to {place} for one encounter",
}
# Only going insane and falling unconscious take things away with no source.
_IN_COLLAPSE: Final = " in the collapse"


@line.register
def _befell(event: ev.Befell, words: Words) -> Line:
    fate, style = _FATES[event.fate]
    fate = fate.format(because=words.because(event.source))
    return Line(f"{words.name(event.investigator)} {fate}.", style)


@line.register
def _slider_set(event: ev.SliderSet, words: Words) -> Line:
    return sliders_set([event], words)


def sliders_set(sliders: Sequence[ev.SliderSet], words: Words) -> Line:
    stops = (" / ".join(f"{s.title()} {value}" for s, value in it.skills) for it in sliders)
    which = "sliders" if sliders[1:] else "a slider"
    return Line(f"{words.name(sliders[0].investigator)} sets {which} to {listed(stops)}.")


@line.register
def _moved(event: ev.Moved, words: Words) -> Line:
    return journey([event], words)


def journey(steps: Sequence[ev.Moved], words: Words) -> Line:
    *through, goal = (words.the(step.place) for step in steps)
    travel = _TRAVELS[steps[0].how].format(place=goal)
    way = f" by way of {listed(through)}" if through else ""
    return Line(f"{words.name(steps[0].investigator)} {travel}{way}.")


@line.register
def _changed(event: ev.Changed, words: Words) -> Line:
    who, size, because = words.name(event.investigator), abs(event.amount), words.because
    if event.what.startswith("max_"):
        amount = f"{size} maximum {event.what.removeprefix('max_')}"
    else:
        amount = quantity(size, event.what, words)
    if event.amount > 0:
        return Line(f"{who} gains {amount}{because(event.source)}.", GOOD)
    if event.paid:
        verb = "spends" if event.what in ("clues", "movement") else "pays"
        return Line(f"{who} {verb} {amount}{because(event.source) or ' for the seal'}.")
    cause = f" to {words.the(event.source)}" if words.is_foe(event.source) else ""
    return Line(f"{who} loses {amount}{cause or because(event.source) or _IN_COLLAPSE}.", BAD)


@line.register
def _prevented(event: ev.Prevented, words: Words) -> Line:
    spared = f"the loss of {event.amount} {event.what}{words.because(event.source)}"
    return Line(f"{words.name(event.investigator)} is spared {spared}.", GOOD)


@line.register
def _cards_shown(event: ev.CardsShown, words: Words) -> Line:
    return Line(f"{words.name(event.investigator)} looks at {words.cards(event.cards)}.")


@line.register
def _card_moved(event: ev.CardMoved, words: Words) -> Line:
    return cards_moved([event], words)


def cards_moved(moves: Sequence[ev.CardMoved], words: Words) -> Line:
    first = moves[0]
    ids = [move.card for move in moves]
    who, cards = words.name(first.investigator), words.cards(ids)
    because = "" if first.source in ids else words.because(first.source)
    if first.how == "gains":
        text = words.card_text(first.card) if first.card in words.content.cards else ""
        # Starting possessions have no source, and are too many to read out.
        return Line(f"{who} gains {cards}.", "", text if first.source and not moves[1:] else "")
    if first.how == "discards":
        return Line(f"{who} discards {cards}{because}.")
    return Line(f"{who} removes {cards} from the game{because}.")


@line.register
def _used(event: ev.Used, words: Words) -> Line:
    source, used = words.content.named.get(event.source), words.source(event.source)
    if isinstance(source, Card) and source.deck == "spell":
        deed = f"casts {used}"
    elif isinstance(source, Place):
        deed = f"chooses {source.ability_name or 'the ability'} {words.at(source.id)}"
    else:
        deed = f"uses {'the ability ' * isinstance(source, Sheet)}{used}"
    return Line(f"{words.name(event.investigator)} {deed}.")


@line.register
def _gave(event: ev.Gave, words: Words) -> Line:
    gift = words.name(event.card) if event.card else f"${event.money}"
    return Line(f"{words.name(event.investigator)} gives {gift} to {words.name(event.receiver)}.")


@line.register
def _trophy_moved(event: ev.TrophyMoved, words: Words) -> Line:
    return trophies_moved([event], words)


def trophies_moved(moves: Sequence[ev.TrophyMoved], words: Words) -> Line:
    who, ids = words.name(moves[0].investigator), [move.trophy for move in moves]
    worlds = [id for id in ids if id in words.content.places]
    monsters = words.monsters(id for id in ids if id not in worlds)
    gates = listed(f"the gate to {words.the(world)}" for world in worlds)
    trophies = ", and ".join(filter(None, [monsters, gates]))
    if moves[0].gained:
        return Line(f"{who} takes {trophies} as a trophy.", GOOD)
    return Line(f"{who} gives up {'trophies' if moves[1:] else 'a trophy'}: {trophies}.")


@line.register
def _encounter_drawn(event: ev.EncounterDrawn, words: Words) -> Line:
    return encounters_drawn([event], words)


def encounters_drawn(draws: Sequence[ev.EncounterDrawn], words: Words) -> Line:
    first = draws[0]
    who, here = words.name(first.investigator), words.at(first.entry)
    effects = [words.content.encounter(it.entry, it.number) for it in draws]
    texts = [describe(effect, words.content) for effect in effects]
    if len(draws) == 1:
        return Line(f"{who} draws an encounter {here} (card {first.number}).", "", texts[0])
    cards = (f"Card {it.number}: {text}" for it, text in zip(draws, texts, strict=True))
    return Line(f"{who} draws {len(draws)} encounters {here}, to pick one.", "", " ".join(cards))
