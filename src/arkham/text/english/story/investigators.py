"""What investigators do and suffer, in sentences."""

from typing import Final

from arkham.model import events as ev
from arkham.model.components import Card, Place, Sheet
from arkham.text.english.context import Context
from arkham.text.english.descriptions.amounts import quantity
from arkham.text.english.descriptions.components import card_text
from arkham.text.english.descriptions.nested_effects import effect_text
from arkham.text.english.grammar import listed
from arkham.text.english.story.lines import line
from arkham.text.language import ParagraphText
from arkham.views.causes import Cause, implied_cause

_FATES: Final[dict[ev.Fate, str]] = {
    "joins": "joins the investigation",
    "insane": "goes insane",
    "unconscious": "falls unconscious",
    "devoured": "is devoured",
    "retires": "leaves the investigation",
    "lost": "is lost in time and space, and loses the next turn",
    "arrested": "is arrested, and loses the next turn",
    "delayed": "is delayed",
    "loses_turn": "loses the next turn",
    "misses_turn": "sits this turn out",
    "stands_up": "stands up, and is no longer delayed",
    "reprieved": "does not lose the next turn after all",
    "spared": "is spared that fate{because}",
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
_CAUSES: Final[dict[Cause | None, str]] = {"seal": " for the seal", "collapse": " in the collapse"}
_MAXIMUMS: Final = {"max_sanity": "maximum sanity", "max_stamina": "maximum stamina"}


@line.register
def _befell(event: ev.Befell, context: Context) -> str:
    fate = _FATES[event.fate].format(because=context.because(event.source))
    return f"{context.name(event.investigator)} {fate}."


@line.register
def _slider_set(first: ev.SliderSet, context: Context, *more: ev.SliderSet) -> str:
    stops = (" / ".join(f"{s.title()} {value}" for s, value in it.skills) for it in (first, *more))
    which = "sliders" if more else "a slider"
    return f"{context.name(first.investigator)} sets {which} to {listed(stops)}."


@line.register
def _moved(first: ev.Moved, context: Context, *more: ev.Moved) -> str:
    *through, goal = (context.the(step.place) for step in (first, *more))
    travel = _TRAVELS[first.how].format(place=goal)
    way = f" by way of {listed(through)}" if through else ""
    return f"{context.name(first.investigator)} {travel}{way}."


@line.register
def _changed(event: ev.Changed, context: Context) -> str:
    who, size = context.name(event.investigator), abs(event.amount)
    maximum = _MAXIMUMS.get(event.what)
    amount = f"{size} {maximum}" if maximum else quantity(size, event.what, context)
    because = _CAUSES.get(implied_cause(event, event.source)) or context.because(event.source)
    if event.amount > 0:
        return f"{who} gains {amount}{because}."
    if event.paid:
        verb = "spends" if event.what in ("clues", "movement") else "pays"
        return f"{who} {verb} {amount}{because}."
    to_foe = f" to {context.the(event.source)}" if context.is_foe(event.source) else ""
    return f"{who} loses {amount}{to_foe or because}."


@line.register
def _prevented(event: ev.Prevented, context: Context) -> str:
    spared = f"the loss of {event.amount} {event.what}{context.because(event.source)}"
    return f"{context.name(event.investigator)} is spared {spared}."


@line.register
def _cards_shown(event: ev.CardsShown, context: Context) -> str:
    return f"{context.name(event.investigator)} looks at {context.cards(event.cards)}."


@line.register
def _card_moved(first: ev.CardMoved, context: Context, *more: ev.CardMoved) -> str | ParagraphText:
    ids = [move.card for move in (first, *more)]
    who, cards = context.name(first.investigator), context.cards(ids)
    because = "" if first.source in ids else context.because(first.source)
    if first.how == "gains":
        too_many = more or implied_cause(first, first.source) == "starting_possessions"
        is_read = first.card in context.content.cards and not too_many
        return ParagraphText(
            f"{who} gains {cards}.", card_text(first.card, context) if is_read else ""
        )
    if first.how == "discards":
        return f"{who} discards {cards}{because}."
    return f"{who} removes {cards} from the game{because}."


@line.register
def _used(event: ev.Used, context: Context) -> str:
    source, used = context.content.named.get(event.source), context.source_name(event.source)
    if isinstance(source, Card) and source.deck == "spell":
        does = f"casts {used}"
    elif isinstance(source, Place):
        does = f"chooses {source.ability_name or 'the ability'} {context.at(source.id)}"
    else:
        does = f"uses {'the ability ' * isinstance(source, Sheet)}{used}"
    return f"{context.name(event.investigator)} {does}."


@line.register
def _gave(event: ev.Gave, context: Context) -> str:
    gift = context.name(event.card) if event.card else f"${event.money}"
    return f"{context.name(event.investigator)} gives {gift} to {context.name(event.receiver)}."


@line.register
def _trophy_moved(first: ev.TrophyMoved, context: Context, *more: ev.TrophyMoved) -> str:
    who, ids = context.name(first.investigator), [move.trophy for move in (first, *more)]
    worlds = [id for id in ids if id in context.content.places]
    monsters = context.monsters(id for id in ids if id not in worlds)
    gates = listed(f"the gate to {context.the(world)}" for world in worlds)
    trophies = ", and ".join(filter(None, [monsters, gates]))
    if first.gained:
        return f"{who} takes {trophies} as a trophy."
    return f"{who} gives up {'trophies' if more else 'a trophy'}: {trophies}."


@line.register
def _encounter_drawn(
    first: ev.EncounterDrawn, context: Context, *more: ev.EncounterDrawn
) -> ParagraphText:
    draws = (first, *more)
    who, here = context.name(first.investigator), context.at(first.entry)
    effects = [context.content.encounter(it.entry, it.number) for it in draws]
    texts = [effect_text(effect, context) for effect in effects]
    if len(draws) == 1:
        return ParagraphText(f"{who} draws an encounter {here} (card {first.number}).", texts[0])
    cards = (f"Card {it.number}: {text}" for it, text in zip(draws, texts, strict=True))
    return ParagraphText(
        f"{who} draws {len(draws)} encounters {here}, to pick one.", " ".join(cards)
    )
