"""The arithmetic of a skill check: its dice, its successes, and what could still improve it."""

from typing import Any

from arkham.engine.cards.conditions import condition_holds, modifier_total, number_of, once_a_copy
from arkham.engine.cards.relevance import any_matters, highest_useful_result
from arkham.engine.cards.standing_abilities import has_trait
from arkham.engine.checks.rolls import lowest_success
from arkham.engine.investigators.costs import clues_for_checks
from arkham.model.state import InvestigatorState, Position
from arkham.model.state.tasks import OutcomeBySuccesses, RolledCheck, SkillCheck
from arkham.model.terms import SKILL_OF, SKILLS, CheckKind, Skill

# What adds dice to each kind of check, by the skill that it is made with.
CHECK_STATS: dict[tuple[CheckKind, Skill], tuple[Any, ...]] = {
    (kind, skill): tuple(dict.fromkeys((skill, f"{skill}_checks", f"{kind}_checks")))
    for kind in SKILL_OF
    for skill in SKILLS
}


def check_topics(test: SkillCheck) -> tuple[str, ...]:
    """The words that a condition about a check can match: its kind, its skill and its subject."""
    return (test.kind, test.skill, *test.about)


def check_bonuses(
    game: Position, who: InvestigatorState, test: SkillCheck
) -> tuple[tuple[str, int], ...]:
    """Each source that adds dice to a check or takes some away, with how many."""
    found = test.bonuses
    for boost in who.boosts:
        if condition_holds(game, who, boost.when, check_topics(test)):
            found += ((boost.source, boost.dice),)
    for stat in CHECK_STATS[test.kind, test.skill]:
        modifiers = who.abilities.get(stat, ())
        for source, modifier in (
            once_a_copy(modifiers, test.about) if test.kind == "spell" else modifiers
        ):
            if modifier.when is None or condition_holds(
                game, who, modifier.when, check_topics(test)
            ):
                found += ((source, number_of(game, who, modifier.amount)),)
    if "ignores_penalties" in who.abilities:
        return tuple([it for it in found if it[1] > 0 or not _is_ignored(game, who, it[0])])
    return found


def _is_ignored(game: Position, who: InvestigatorState, source: str) -> bool:
    """True if the investigator ignores the dice that this piece takes from their checks."""
    is_environment = game.environment is not None and game.environment.id == source
    return has_trait(game, who, "ignores_penalties", (source, "", "environment" * is_environment))


def dice_count(game: Position, who: InvestigatorState, test: SkillCheck) -> int:
    value: int = getattr(who, test.skill)
    return max(0, value + test.modifier + sum(dice for _, dice in check_bonuses(game, who, test)))


def count_successes(game: Position, who: InvestigatorState, rolled: RolledCheck) -> int:
    lowest = lowest_success(game, who)
    count = rolled.dice.count(6) if rolled.test.double_sixes else 0
    for face in rolled.dice:
        count += face >= lowest
    return count


def dice_per_clue(game: Position, who: InvestigatorState, test: SkillCheck) -> int:
    """The dice that a clue adds, besides the one that it may reroll."""
    return (game.rules.clues == "extra_die") + modifier_total(
        game, who, "clue_dice", check_topics(test)
    )


def is_passed_unrolled(game: Position, who: InvestigatorState, test: SkillCheck) -> bool:
    """True if a standing ability has the investigator pass a check with no roll."""
    has_any = "passes_checks" in who.abilities
    return has_any and has_trait(game, who, "passes_checks", check_topics(test))


def most_dice(game: Position, who: InvestigatorState, test: SkillCheck, dice: int) -> int:
    """How many dice a check that starts with `dice` could have, if every clue were spent."""
    if dice == 0 and game.rules.clues == "reroll":
        return 0
    return dice + clues_for_checks(who) * dice_per_clue(game, who, test)


def successes_to_improve(
    game: Position, who: InvestigatorState, test: SkillCheck, scored: int
) -> int | None:
    """The fewest successes that would give another result than `scored` does, if any would."""
    if isinstance(test.ok, OutcomeBySuccesses):
        now = test.ok.outcome(scored)
        higher = [least for least, it in test.ok.outcomes if least > scored and it != now]
        return min(higher, default=None)
    if scored < test.difficulty:
        return test.difficulty if any_matters(game, who, test.ok, test.fail) else None
    return scored + 1 if scored < highest_useful_result(game, who, test.ok) else None
