"""What investigators do and suffer, in sentences."""

from typing import Final

from arkham.languages import Message, ability_name_of, listed, say
from arkham.model import events as ev
from arkham.model.components import Card, Mythos, Place, Sheet
from arkham.text.context import Context
from arkham.text.descriptions.amounts import maximum, quantity
from arkham.text.descriptions.components import card_text
from arkham.text.descriptions.nested_effects import effect_text
from arkham.text.phrases import dollars
from arkham.text.story.lines import ParagraphText, line
from arkham.text.views.story_paragraphs import Cause, implied_cause
from arkham.text.vocabulary import skill_name

_FATES: Final[dict[ev.Fate, Message]] = {
    "joins": Message("{who} joins the investigation."),
    "insane": Message("{who} goes insane."),
    "unconscious": Message("{who} falls unconscious."),
    "devoured": Message("{who} is devoured."),
    "retires": Message("{who} leaves the investigation."),
    "lost": Message("{who} is lost in time and space, and loses the next turn."),
    "arrested": Message("{who} is arrested, and loses the next turn."),
    "delayed": Message("{who} is delayed."),
    "loses_turn": Message("{who} loses the next turn."),
    "misses_turn": Message("{who} sits this turn out."),
    "stands_up": Message("{who} stands up, and is no longer delayed."),
    "reprieved": Message("{who} does not lose the next turn after all."),
    "spared": Message("{who} is spared that fate{because}."),
}
_TRAVELS: Final[dict[ev.Travel, Message]] = {
    "walks": Message("{who} walks to {place:the}{way}."),
    "rides": Message("{who} rides to {place:the}{way}."),
    "sent": Message("{who} is moved to {place:the}{way}."),
    "drawn": Message("{who} is drawn through the gate to {place:the}{way}."),
    "swallowed": Message("{who} is swallowed by the gate, and falls into {place:the}{way}."),
    "advances": Message("{who} goes on to the second area of {place:the}{way}."),
    "returns": Message("{who} returns to {place:the}, having explored its gate{way}."),
    "visits": Message("{who} is whisked off to {place:the} for one encounter{way}."),
}
_CAUSES: Final[dict[Cause | None, Message]] = {
    "seal": Message(" for the seal"),
    "collapse": Message(" in the collapse"),
}


@line.register
def _befell(event: ev.Befell, context: Context) -> str:
    who = context.piece(event.investigator)
    return _FATES[event.fate](who=who, because=context.because(event.source))


@line.register
def _slider_set(first: ev.SliderSet, context: Context, *more: ev.SliderSet) -> str:
    stops = (
        " / ".join(f"{skill_name(skill)} {value}" for skill, value in it.skills)
        for it in (first, *more)
    )
    said = (
        Message("{who} sets sliders to {stops}.")
        if more
        else Message("{who} sets a slider to {stops}.")
    )
    return said(who=context.piece(first.investigator), stops=listed(stops))


@line.register
def _moved(first: ev.Moved, context: Context, *more: ev.Moved) -> str:
    *through, goal = (context.piece(step.place) for step in (first, *more))
    way = say(" by way of {places:the}", places=through) if through else ""
    return _TRAVELS[first.how](who=context.piece(first.investigator), place=goal, way=way)


@line.register
def _changed(event: ev.Changed, context: Context) -> str:
    size, cause = abs(event.amount), _CAUSES.get(implied_cause(event, event.source))
    if event.what.startswith("max_"):
        amount = maximum(size, event.what.removeprefix("max_"))
    else:
        amount = quantity(size, event.what, context)
    if event.amount > 0:
        said = Message("{who} gains {amount}{because}.")
    elif event.paid and event.what in ("clues", "movement"):
        said = Message("{who} spends {amount}{because}.")
    elif event.paid:
        said = Message("{who} pays {amount}{because}.")
    elif context.is_foe(event.source):
        said = Message("{who} loses {amount} to {foe:the}.")
    else:
        said = Message("{who} loses {amount}{because}.")
    because = cause() if cause else context.because(event.source)
    who, foe = context.piece(event.investigator), context.piece(event.source)
    return said(who=who, amount=amount, because=because, foe=foe)


@line.register
def _prevented(event: ev.Prevented, context: Context) -> str:
    return say(
        "{who} is spared the loss of {amount}{because}.",
        who=context.piece(event.investigator),
        amount=quantity(event.amount, event.what, context),
        because=context.because(event.source),
    )


@line.register
def _cards_shown(event: ev.CardsShown, context: Context) -> str:
    who = context.piece(event.investigator)
    return say("{who} looks at {cards}.", who=who, cards=context.cards(event.cards))


@line.register
def _card_moved(first: ev.CardMoved, context: Context, *more: ev.CardMoved) -> str | ParagraphText:
    ids = [move.card for move in (first, *more)]
    who, cards = context.piece(first.investigator), context.cards(ids)
    because = "" if first.source in ids else context.because(first.source)
    if first.how == "gains":
        too_many = more or implied_cause(first, first.source) == "starting_possessions"
        is_read = first.card in context.content.cards and not too_many
        gains = say("{who} gains {cards}.", who=who, cards=cards)
        return ParagraphText(gains, card_text(first.card, context) if is_read else "")
    if first.how == "discards":
        return say("{who} discards {cards}{because}.", who=who, cards=cards, because=because)
    return say(
        "{who} removes {cards} from the game{because}.", who=who, cards=cards, because=because
    )


@line.register
def _used(event: ev.Used, context: Context) -> str:
    who, source = context.piece(event.investigator), context.piece(event.source)
    match source:
        case Card(deck="spell"):
            return say("{who} casts {spell}.", who=who, spell=source)
        case Place():
            ability = ability_name_of(source) or say("the ability")
            return say(
                "{who} chooses {ability} {place:at}.", who=who, ability=ability, place=source
            )
        case Sheet():
            ability = context.source_name(source.id)
            return say("{who} uses the ability {ability}.", who=who, ability=ability)
    used = context.card(source.id) if isinstance(source, Card | Mythos) else source
    return say("{who} uses {card}.", who=who, card=used)


@line.register
def _gave(event: ev.Gave, context: Context) -> str:
    return say(
        "{who} gives {gift} to {receiver}.",
        who=context.piece(event.investigator),
        gift=context.card(event.card) if event.card else dollars(event.money),
        receiver=context.piece(event.receiver),
    )


@line.register
def _trophy_moved(first: ev.TrophyMoved, context: Context, *more: ev.TrophyMoved) -> str:
    who, ids = context.piece(first.investigator), [move.trophy for move in (first, *more)]
    worlds = [id for id in ids if id in context.content.places]
    monsters = say("{piece:the}", piece=context.monsters(id for id in ids if id not in worlds))
    gates = listed(say("the gate to {world:the}", world=context.piece(id)) for id in worlds)
    trophies = say(", and ").join(filter(None, [monsters, gates]))
    if first.gained:
        return say("{who} takes {trophies} as a trophy.", who=who, trophies=trophies)
    if more:
        return say("{who} gives up trophies: {trophies}.", who=who, trophies=trophies)
    return say("{who} gives up a trophy: {trophy}.", who=who, trophy=trophies)


@line.register
def _encounter_drawn(
    first: ev.EncounterDrawn, context: Context, *more: ev.EncounterDrawn
) -> ParagraphText:
    draws = (first, *more)
    who, place = context.piece(first.investigator), context.piece(first.entry)
    effects = [context.content.encounter(it.entry, it.number) for it in draws]
    texts = [effect_text(effect, context) for effect in effects]
    if not more:
        said = Message("{who} draws an encounter {place:at} (card {number}).")
        return ParagraphText(said(who=who, place=place, number=first.number), texts[0])
    cards = (
        say("Card {number}: {text}", number=it.number, text=text)
        for it, text in zip(draws, texts, strict=True)
    )
    said = Message("{who} draws {count} encounters {place:at}, to pick one.")
    return ParagraphText(said(who=who, count=len(draws), place=place), " ".join(cards))
