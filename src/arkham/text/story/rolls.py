"""Dice and combat in sentences, with the reason for every die."""

from typing import Final

from arkham.languages import Message, listed, say
from arkham.model import events as ev
from arkham.model.terms import SKILLS
from arkham.text.context import Context
from arkham.text.descriptions.amounts import check_name
from arkham.text.phrases import (
    commas,
    dice,
    faces,
    joined,
    needing,
    successes,
    what_succeeds,
    with_note,
)
from arkham.text.story.lines import line
from arkham.text.views.story_paragraphs import implied_cause
from arkham.text.vocabulary import MONSTER_ABILITIES, skill_name

_TURNS: Final = {
    "begins": Message("{who} enters combat with {foe}."),
    "attacks": Message("{who} attacks {foe} {arms}."),
    "evades": Message("{who} slips past {foe}."),
    "flees": Message("{who} flees from {foe}."),
    "defeats": Message("{who} defeats {foe}."),
    "stalemate": Message("{who} can neither beat {foe}, nor get away, nor be hurt by it."),
}


@line.register
def _check_rolled(event: ev.CheckRolled, context: Context) -> str:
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
    return say(
        "{who} makes {check}{purpose}{needing}. {pool}: {dice}.",
        who=context.piece(event.investigator),
        check=check_name(event.kind),
        purpose=purpose,
        needing=needing(event.difficulty),
        pool=pool,
        dice=_with_result(
            joined([dice(len(event.dice) + event.unnamed), faces(event.dice)]), event
        ),
    )


def _with_result(rolled: str, event: ev.CheckRolled | ev.DiceRolled) -> str:
    """Where faces are missing, the successes that were given follow the dice."""
    return rolled if event.successes is None else with_note(rolled, successes(event.successes))


def _bonus(giver: str, extra: int, context: Context) -> str:
    name = context.source_name(giver)
    return f"{extra:+} {say('{card} card', card=name) if giver in SKILLS else name}"


@line.register
def _rerolled(event: ev.Rerolled, context: Context) -> str:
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
    return said(
        who=context.piece(event.investigator),
        faces=faces(event.rolled),
        because=context.because(event.source),
        table="" if event.rolled == event.dice and not event.unnamed else table,
    )


@line.register
def _checked(event: ev.Checked, context: Context) -> str:
    if event.outright:
        how = say("outright")
    else:
        scored = say("with {successes}", successes=successes(event.successes))
        how = joined([scored, faces(event.dice)]) + _unusual_faces(event)
    passes, fails = (
        Message("{who} passes the {skill} check {how}."),
        Message("{who} fails the {skill} check {how}."),
    )
    who = context.piece(event.investigator)
    return (passes if event.passed else fails)(who=who, skill=skill_name(event.kind), how=how)


def verdict(event: ev.Checked) -> str:
    """The result of a check, right after its dice."""
    result = say("Passed") if event.passed else say("Failed")
    scored = (
        say("with {successes}", successes=successes(event.successes)) if event.successes else ""
    )
    return f"{commas(result, scored)}{_unusual_faces(event)}."


def _unusual_faces(event: ev.Checked) -> str:
    """For the blessed and the cursed, whose dice would seem miscounted."""
    is_usual = event.lowest == 5 or event.outright or not event.dice
    return "" if is_usual else f" ({what_succeeds(event.lowest)})"


@line.register
def _dice_rolled(event: ev.DiceRolled, context: Context) -> str:
    who = context.name(event.investigator) if event.investigator else say("The first player")
    because = context.because(event.source)
    rolled = _with_result(faces(event.dice, event.unnamed), event)
    if not rolled:
        return say("{who} rolls no dice{because}.", who=who, because=because)
    if event.between:
        least, most = event.between
        total = say("{total} in all", total=least)
        span = say("{least} to {most}", "faces of a die", least=least, most=most)
        rolled = with_note(rolled, total if least == most else span)
    if event.unnamed:
        return say("{who} rolls {dice}{because}.", who=who, dice=rolled, because=because)
    return say("{who} rolls {faces}{because}.", who=who, faces=rolled, because=because)


@line.register
def _fought(event: ev.Fought, context: Context) -> str:
    cards = listed(map(context.card, event.cards))
    return _TURNS[event.what](
        who=context.piece(event.investigator),
        foe=context.the(event.foe) if event.foe else say("the threat"),
        arms=say("with {cards}", cards=cards) if cards else say("bare-handed"),
    )


@line.register
def _monster_altered(event: ev.MonsterAltered, context: Context) -> str:
    who = context.piece(event.investigator)
    if event.how == "magical":
        return say(
            "{who} makes {weapon} magical for this combat.",
            who=who,
            weapon=context.piece(event.what),
        )
    ability = MONSTER_ABILITIES[event.what]() if event.what in MONSTER_ABILITIES else ""
    lost = listed([say("1 toughness (not below 1)"), ability])
    return say("{who} weakens the monster, which loses {what}.", who=who, what=lost)
