"""What investigators do, roll and suffer, in sentences, with the reason for every die."""

from typing import Final

from arkham.languages import Message, ability_name_of, listed, say
from arkham.model import events as ev
from arkham.model.components import Card, Mythos, Place, Sheet
from arkham.model.terms import SKILLS
from arkham.text.descriptions.amounts import check_name, maximum, quantity
from arkham.text.descriptions.components import card_text
from arkham.text.descriptions.nested_effects import effect_text
from arkham.text.paragraphs import Cause, implied_cause
from arkham.text.phrases import (
    MONSTER_ABILITIES,
    commas,
    dice,
    dollars,
    faces,
    joined,
    needing,
    skill_name,
    successes,
    what_succeeds,
    with_note,
)
from arkham.text.story.lines import EventContext, ParagraphText, line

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
def _befell(event: ev.Befell, context: EventContext) -> str:
    return context.say(_FATES[event.fate])


@line.register
def _slider_set(first: ev.SliderSet, context: EventContext, *more: ev.SliderSet) -> str:
    stops = (
        " / ".join(f"{skill_name(skill)} {value}" for skill, value in it.skills)
        for it in (first, *more)
    )
    if more:
        return context.say("{who} sets sliders to {stops}.", stops=listed(stops))
    return context.say("{who} sets a slider to {stops}.", stops=listed(stops))


@line.register
def _moved(first: ev.Moved, context: EventContext, *more: ev.Moved) -> str:
    *through, goal = (context.piece(step.place) for step in (first, *more))
    way = say(" by way of {places:the}", places=through) if through else ""
    return context.say(_TRAVELS[first.how], place=goal, way=way)


@line.register
def _changed(event: ev.Changed, context: EventContext) -> str:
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
    return context.say(said, amount=amount, because=because, foe=context.piece(event.source))


@line.register
def _prevented(event: ev.Prevented, context: EventContext) -> str:
    amount = quantity(event.amount, event.what, context)
    return context.say("{who} is spared the loss of {amount}{because}.", amount=amount)


@line.register
def _cards_shown(event: ev.CardsShown, context: EventContext) -> str:
    return context.say("{who} looks at {cards}.", cards=context.cards(event.cards))


@line.register
def _card_moved(
    first: ev.CardMoved, context: EventContext, *more: ev.CardMoved
) -> str | ParagraphText:
    ids = [move.card for move in (first, *more)]
    cards = context.cards(ids)
    because = "" if first.source in ids else context.because(first.source)
    if first.how == "gains":
        too_many = more or implied_cause(first, first.source) == "starting_possessions"
        is_read = first.card in context.content.cards and not too_many
        gains = context.say("{who} gains {cards}.", cards=cards)
        return ParagraphText(gains, card_text(first.card, context) if is_read else "")
    if first.how == "discards":
        return context.say("{who} discards {cards}{because}.", cards=cards, because=because)
    return context.say(
        "{who} removes {cards} from the game{because}.", cards=cards, because=because
    )


@line.register
def _used(event: ev.Used, context: EventContext) -> str:
    source = context.piece(event.source)
    match source:
        case Card(deck="spell"):
            return context.say("{who} casts {spell}.", spell=source)
        case Place():
            ability = ability_name_of(source) or say("the ability")
            return context.say("{who} chooses {ability} {place:at}.", ability=ability, place=source)
        case Sheet():
            ability = context.source_name(source.id)
            return context.say("{who} uses the ability {ability}.", ability=ability)
    used = context.card(source.id) if isinstance(source, Card | Mythos) else source
    return context.say("{who} uses {card}.", card=used)


@line.register
def _gave(event: ev.Gave, context: EventContext) -> str:
    gift = context.card(event.card) if event.card else dollars(event.money)
    return context.say("{who} gives {gift} to {receiver}.", gift=gift)


@line.register
def _trophy_moved(first: ev.TrophyMoved, context: EventContext, *more: ev.TrophyMoved) -> str:
    ids = [move.trophy for move in (first, *more)]
    worlds = [id for id in ids if id in context.content.places]
    monsters = say("{piece:the}", piece=context.monsters(id for id in ids if id not in worlds))
    gates = listed(say("the gate to {world:the}", world=context.piece(id)) for id in worlds)
    trophies = say(", and ").join(filter(None, [monsters, gates]))
    if first.gained:
        return context.say("{who} takes {trophies} as a trophy.", trophies=trophies)
    if more:
        return context.say("{who} gives up trophies: {trophies}.", trophies=trophies)
    return context.say("{who} gives up a trophy: {trophy}.", trophy=trophies)


@line.register
def _encounter_drawn(
    first: ev.EncounterDrawn, context: EventContext, *more: ev.EncounterDrawn
) -> ParagraphText:
    draws = (first, *more)
    where = context.for_encounter(first.entry)
    texts = [effect_text(context.content.encounter(it.entry, it.number), context) for it in draws]
    if not more:
        drawn = context.say("{who} draws an encounter {where} (card {number}).", where=where)
        return ParagraphText(drawn, texts[0])
    cards = (
        say("Card {number}: {text}", number=it.number, text=text)
        for it, text in zip(draws, texts, strict=True)
    )
    said = Message("{who} draws {count} encounters {where}, to pick one.")
    return ParagraphText(context.say(said, count=len(draws), where=where), " ".join(cards))


_TURNS: Final = {
    "begins": Message("{who} enters combat with {foe}."),
    "attacks": Message("{who} attacks {foe} {arms}."),
    "evades": Message("{who} slips past {foe}."),
    "flees": Message("{who} flees from {foe}."),
    "defeats": Message("{who} defeats {foe}."),
    "stalemate": Message("{who} can neither beat {foe}, nor get away, nor be hurt by it."),
}


@line.register
def _check_rolled(event: ev.CheckRolled, context: EventContext) -> str:
    source = context.piece(event.source)
    if event.closing:
        purpose, setter = say(" to close the gate to {world:the}", world=source), say("the gate")
    elif context.is_foe(source.id):
        purpose, setter = say(" against {foe:the}", foe=source), context.the(source.id)
    elif event.kind == "spell" and source.id in context.content.cards:
        purpose, setter = say(" to cast {spell}", spell=source), say("the spell")
    else:
        purpose, setter = context.aside(source.id), say("the check")
    pool = commas(
        f"{skill_name(event.skill)} {event.value}",
        say("{dice:+} for {what}", dice=event.modifier, what=setter) if event.modifier else "",
        *(_bonus(giver, extra, context) for giver, extra in event.bonuses),
    )
    rolled = joined([dice(len(event.dice) + event.unnamed), faces(event.dice)])
    return context.say(
        "{who} makes {check}{purpose}{needing}. {pool}: {dice}.",
        check=check_name(event.kind),
        purpose=purpose,
        needing=needing(event.difficulty),
        pool=pool,
        dice=_with_result(rolled, event),
    )


def _with_result(rolled: str, event: ev.CheckRolled | ev.DiceRolled) -> str:
    """The dice in words, and then the successes that were given in place of their faces."""
    return rolled if event.successes is None else with_note(rolled, successes(event.successes))


def _bonus(giver: str, extra: int, context: EventContext) -> str:
    name = context.source_name(giver)
    return f"{extra:+} {say('{card} card', card=name) if giver in SKILLS else name}"


@line.register
def _rerolled(event: ev.Rerolled, context: EventContext) -> str:
    is_clue = implied_cause(event, event.source) == "clue"
    if is_clue and event.rolled:
        said = Message("{who} spends a clue and rolls {faces}{table}.")
    elif is_clue:
        said = Message("{who} spends a clue and rolls again{table}.")
    elif event.rolled:
        said = Message("{who} rolls {faces}{because}{table}.")
    else:
        said = Message("{who} rolls again{because}{table}.")
    if event.unnamed:
        table = say(": that makes {successes}", successes=successes(event.successes or 0))
    else:
        table = say(": the dice now show {faces}", faces=faces(event.dice))
    table = "" if event.rolled == event.dice and not event.unnamed else table
    return context.say(said, faces=faces(event.rolled), table=table)


@line.register
def _checked(event: ev.Checked, context: EventContext) -> str:
    if event.outright:
        how = say("outright")
    else:
        scored = say("with {successes}", successes=successes(event.successes))
        how = joined([scored, faces(event.dice)]) + _unusual_faces(event)
    skill = skill_name(event.kind)
    if event.passed:
        return context.say("{who} passes the {skill} check {how}.", skill=skill, how=how)
    return context.say("{who} fails the {skill} check {how}.", skill=skill, how=how)


def verdict(event: ev.Checked) -> str:
    """The sentence that gives the result of a check, right after its dice."""
    result = say("Passed") if event.passed else say("Failed")
    scored = say("with {successes}", successes=successes(event.successes))
    return f"{commas(result, scored) if event.successes else result}{_unusual_faces(event)}."


def _unusual_faces(event: ev.Checked) -> str:
    """A note of what succeeds for the blessed or the cursed, whose dice would seem wrong."""
    is_usual = event.lowest == 5 or event.outright or not event.dice
    return "" if is_usual else f" ({what_succeeds(event.lowest)})"


@line.register
def _dice_rolled(event: ev.DiceRolled, context: EventContext) -> str:
    who = context.name(event.investigator) if event.investigator else say("The first player")
    rolled = _with_result(faces(event.dice, event.unnamed), event)
    if not rolled:
        return context.say("{who} rolls no dice{because}.", who=who)
    if event.between:
        least, most = event.between
        total = say("{total} in all", total=least)
        span = say("{least} to {most}", "faces of a die", least=least, most=most)
        rolled = with_note(rolled, total if least == most else span)
    if event.unnamed:
        return context.say("{who} rolls {dice}{because}.", who=who, dice=rolled)
    return context.say("{who} rolls {faces}{because}.", who=who, faces=rolled)


@line.register
def _fought(event: ev.Fought, context: EventContext) -> str:
    cards = listed(map(context.card, event.cards))
    foe = context.the(event.foe) if event.foe else say("the threat")
    arms = say("with {cards}", cards=cards) if cards else say("bare-handed")
    return context.say(_TURNS[event.what], foe=foe, arms=arms)


@line.register
def _monster_altered(event: ev.MonsterAltered, context: EventContext) -> str:
    weapon = context.piece(event.what)
    if event.how == "stronger":
        return context.say("{who} gets more dice from {weapon}.", weapon=weapon)
    if event.how == "magical":
        return context.say("{who} makes {weapon} magical for this combat.", weapon=weapon)
    ability = MONSTER_ABILITIES[event.what]() if event.what in MONSTER_ABILITIES else ""
    lost = listed([say("1 toughness (not below 1)"), ability])
    return context.say("{who} weakens the monster, which loses {what}.", what=lost)
