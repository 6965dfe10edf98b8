"""Dice and combat in sentences, with the reason for every die."""

from typing import Final

from arkham.display.descriptions.amounts import check_name
from arkham.display.descriptions.prose import listed, spaced, successes
from arkham.display.story.lines import BAD, GOOD, Line, line
from arkham.display.words import Words, commas, dice, faces, what_succeeds
from arkham.model import events as ev
from arkham.model.terms import SKILLS

_TURNS: Final = {
    "begins": "enters combat with {foe}",
    "attacks": "attacks {foe} {arms}",
    "evades": "slips past {foe}",
    "flees": "flees from {foe}",
    "defeats": "defeats {foe}",
    "stalemate": "breaks off the combat with {foe}, since neither can harm the other",
}


@line.register
def _check_rolled(event: ev.CheckRolled, words: Words) -> Line:
    source = event.source
    if event.closing:
        purpose, setter = f" to close the gate to {words.the(source)}", "the gate"
    elif words.is_foe(source):
        purpose, setter = f" against {words.the(source)}", words.the(source)
    elif event.kind == "spell" and source in words.content.cards:
        purpose, setter = f" to cast {words.name(source)}", "the spell"
    else:
        purpose, setter = words.aside(source), "the check"
    pool = commas(
        f"{event.skill.title()} {event.value}",
        f"{event.modifier:+} for {setter}" if event.modifier else "",
        *(
            f"{extra:+} {words.source(giver)}{' card' * (giver in SKILLS)}"
            for giver, extra in event.bonuses
        ),
    )
    needs = f", needing {successes(event.difficulty)}" if event.difficulty != 1 else ""
    rolled = f"{dice(len(event.dice))} {faces(event.dice)}" if event.dice else dice(0)
    who = words.name(event.investigator)
    return Line(f"{who} makes {check_name(event.kind)}{purpose}{needs}. {pool}: {rolled}.")


@line.register
def _rerolled(event: ev.Rerolled, words: Words) -> Line:
    roll = f"rolls {faces(event.rolled)}"
    deed = f"{roll}{words.because(event.source)}" if event.source else f"spends a clue and {roll}"
    table = "" if event.rolled == event.dice else f": the dice now show {faces(event.dice)}"
    return Line(f"{words.name(event.investigator)} {deed}{table}.")


@line.register
def _checked(event: ev.Checked, words: Words) -> Line:
    how = "outright" if event.outright else f"with {successes(event.successes)}"
    shown = f" {faces(event.dice)}" if event.dice and not event.outright else ""
    result = f"{'passes' if event.passed else 'fails'} the {event.kind.title()} check {how}{shown}"
    result += _unusual_faces(event)
    return Line(f"{words.name(event.investigator)} {result}.", GOOD if event.passed else BAD)


def verdict(event: ev.Checked) -> str:
    """The result of a check, right after its dice."""
    scored = f", with {successes(event.successes)}" if event.successes else ""
    return f"{'Passed' if event.passed else 'Failed'}{scored}{_unusual_faces(event)}."


def _unusual_faces(event: ev.Checked) -> str:
    """For the blessed and the cursed, whose dice would seem miscounted."""
    is_usual = event.lowest == 5 or event.outright or not event.dice
    return "" if is_usual else f" ({what_succeeds(event.lowest)})"


@line.register
def _dice_rolled(event: ev.DiceRolled, words: Words) -> Line:
    who = words.name(event.investigator) if event.investigator else "The first player"
    rolled = faces(event.dice) if event.dice else dice(0)
    return Line(f"{who} rolls {rolled}{words.because(event.source)}.")


@line.register
def _fought(event: ev.Fought, words: Words) -> Line:
    arms = f"with {listed(map(words.name, event.cards))}" if event.cards else "bare-handed"
    turn = _TURNS[event.what].format(foe=words.the(event.foe) or "the threat", arms=arms)
    return Line(f"{words.name(event.investigator)} {turn}.", GOOD * (event.what == "defeats"))


@line.register
def _monster_altered(event: ev.MonsterAltered, words: Words) -> Line:
    if event.how == "magical":
        deed = f"makes {words.name(event.what)} magical for this combat"
    else:
        lost = listed(["1 toughness (not below 1)", spaced(event.what)])
        deed = f"weakens the monster, which loses {lost}"
    return Line(f"{words.name(event.investigator)} {deed}.")
