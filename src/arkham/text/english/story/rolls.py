"""Dice and combat in sentences, with the reason for every die."""

from typing import Final

from arkham.model import events as ev
from arkham.model.terms import SKILLS
from arkham.text.english.context import Context
from arkham.text.english.descriptions.amounts import check_name
from arkham.text.english.grammar import (
    commas,
    dice,
    faces,
    listed,
    spaced,
    successes,
    what_succeeds,
)
from arkham.text.english.story.lines import line
from arkham.views.causes import implied_cause

_TURNS: Final = {
    "begins": "enters combat with {foe}",
    "attacks": "attacks {foe} {arms}",
    "evades": "slips past {foe}",
    "flees": "flees from {foe}",
    "defeats": "defeats {foe}",
    "stalemate": "can neither beat {foe}, nor get away, nor be hurt by it",
}


@line.register
def _check_rolled(event: ev.CheckRolled, context: Context) -> str:
    source = event.source
    if event.closing:
        purpose, setter = f" to close the gate to {context.the(source)}", "the gate"
    elif context.is_foe(source):
        purpose, setter = f" against {context.the(source)}", context.the(source)
    elif event.kind == "spell" and source in context.content.cards:
        purpose, setter = f" to cast {context.name(source)}", "the spell"
    else:
        purpose, setter = context.aside(source), "the check"
    pool = commas(
        f"{event.skill.title()} {event.value}",
        f"{event.modifier:+} for {setter}" if event.modifier else "",
        *(
            f"{extra:+} {context.source_name(giver)}{' card' * (giver in SKILLS)}"
            for giver, extra in event.bonuses
        ),
    )
    needs = f", needing {successes(event.difficulty)}" if event.difficulty != 1 else ""
    rolled = f"{dice(len(event.dice))} {faces(event.dice)}" if event.dice else dice(0)
    who = context.name(event.investigator)
    return f"{who} makes {check_name(event.kind)}{purpose}{needs}. {pool}: {rolled}."


@line.register
def _rerolled(event: ev.Rerolled, context: Context) -> str:
    roll = f"rolls {faces(event.rolled)}"
    by_clue = implied_cause(event, event.source) == "clue"
    does = f"spends a clue and {roll}" if by_clue else roll + context.because(event.source)
    table = "" if event.rolled == event.dice else f": the dice now show {faces(event.dice)}"
    return f"{context.name(event.investigator)} {does}{table}."


@line.register
def _checked(event: ev.Checked, context: Context) -> str:
    how = "outright" if event.outright else f"with {successes(event.successes)}"
    shown = f" {faces(event.dice)}" if event.dice and not event.outright else ""
    result = f"{'passes' if event.passed else 'fails'} the {event.kind.title()} check {how}{shown}"
    result += _unusual_faces(event)
    return f"{context.name(event.investigator)} {result}."


def verdict(event: ev.Checked) -> str:
    """The result of a check, right after its dice."""
    scored = f", with {successes(event.successes)}" if event.successes else ""
    return f"{'Passed' if event.passed else 'Failed'}{scored}{_unusual_faces(event)}."


def _unusual_faces(event: ev.Checked) -> str:
    """For the blessed and the cursed, whose dice would seem miscounted."""
    is_usual = event.lowest == 5 or event.outright or not event.dice
    return "" if is_usual else f" ({what_succeeds(event.lowest)})"


@line.register
def _dice_rolled(event: ev.DiceRolled, context: Context) -> str:
    who = context.name(event.investigator) if event.investigator else "The first player"
    rolled = faces(event.dice) if event.dice else dice(0)
    return f"{who} rolls {rolled}{context.because(event.source)}."


@line.register
def _fought(event: ev.Fought, context: Context) -> str:
    arms = f"with {listed(map(context.name, event.cards))}" if event.cards else "bare-handed"
    turn = _TURNS[event.what].format(foe=context.the(event.foe) or "the threat", arms=arms)
    return f"{context.name(event.investigator)} {turn}."


@line.register
def _monster_altered(event: ev.MonsterAltered, context: Context) -> str:
    if event.how == "magical":
        does = f"makes {context.name(event.what)} magical for this combat"
    else:
        lost = listed(["1 toughness (not below 1)", spaced(event.what)])
        does = f"weakens the monster, which loses {lost}"
    return f"{context.name(event.investigator)} {does}."
