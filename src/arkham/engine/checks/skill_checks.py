"""Skill checks: the roll, then clues and rerolls, then the result."""

from collections.abc import Sequence
from typing import Final

from attrs import evolve

from arkham.engine.board.monsters import monster_concerned
from arkham.engine.cards.conditions import check_modifier, source_topics
from arkham.engine.cards.hand import card_actions, discard
from arkham.engine.cards.optional_abilities import use_ability, use_actions
from arkham.engine.cards.relevance import UNLIMITED, best_face
from arkham.engine.cards.triggers import fire_triggers
from arkham.engine.checks.dice_pool import (
    check_bonuses,
    check_topics,
    count_successes,
    dice_per_clue,
    is_passed_unrolled,
    successes_to_improve,
)
from arkham.engine.checks.rolls import lowest_success, success_reading
from arkham.engine.core import chance
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.investigators.costs import SPEND_CLUE, clue_cards, clues_for_checks
from arkham.model.causes import Cause
from arkham.model.components import SHARED, Moment
from arkham.model.effects import NOTHING, AddDice, Check, PassCheck, Reroll, Step
from arkham.model.events import Checked, CheckRolled, Rerolled
from arkham.model.state import (
    PASS,
    AbilityUse,
    Action,
    DiceReading,
    HeldCard,
    InvestigatorState,
    Position,
    tasks,
)
from arkham.model.terms import SKILL_OF

_OUTCOMES: Final[tuple[Moment, Moment]] = ("fails_check", "passes_check")


def outcomes(check: Check) -> tuple[Step, Step]:
    """The steps that follow a check: the one on a pass, and the one on a failure."""
    if check.by_successes:
        graded = tasks.OutcomeBySuccesses(check.by_successes)
        return graded, graded
    return check.ok, check.fail


def round_outcomes(combat: tasks.Combat) -> tuple[Step, Step]:
    """The steps that follow the check of a combat round: on a pass, and on a failure."""
    if combat.against_monster:
        return tasks.Won(), tasks.CombatDamage(combat.foe, True)
    return outcomes(combat.check) if combat.check else (tasks.HitAncientOne(), NOTHING)


@rule(Check)
def check(draft: Draft, who: Actor, effect: Check) -> None:
    modifier = check_modifier(draft, who, effect, draft.round)
    if effect.kind == "combat":
        draft.push(tasks.CheckCollapse())
        draft.push(tasks.Combat(foe="", check=evolve(effect, modifier=modifier)))
        return
    ok, fail = outcomes(effect)
    skill, about = SKILL_OF[effect.kind], source_topics(draft, draft.source)
    draft.push(tasks.SkillCheck(effect.kind, skill, modifier, effect.difficulty, ok, fail, about))


@rule(AddDice)
def add_dice(draft: Draft, who: Actor, effect: AddDice) -> None:
    bonus, index = (draft.source, effect.dice), draft.locate(tasks.SkillCheck, tasks.RolledCheck)
    if index is not None and isinstance(draft.agenda[index][0], tasks.RolledCheck):
        source, more = draft.source, max(0, effect.dice)
        draft.amend(
            tasks.RolledCheck, lambda rolled: _roll_again(draft, who, rolled, [], more, source)
        )
    else:
        draft.amend(tasks.SkillCheck, lambda test: evolve(test, bonuses=(*test.bonuses, bonus)))


@rule(tasks.OutcomeBySuccesses)
def grade(draft: Draft, who: Actor, graded: tasks.OutcomeBySuccesses) -> None:
    draft.push(graded.outcome(draft.number))


@rule(tasks.SkillCheck)
def before_roll(draft: Draft, who: Actor, test: tasks.SkillCheck) -> Options:
    if is_passed_unrolled(draft, who, test):
        _finish(draft, who, tasks.RolledCheck(test, ()), test.difficulty, outright=True)
        return None
    if "before_roll" in who.abilities:
        uses = use_actions(draft, who, "before_roll", check_topics(test))
        # What can also be used after the roll is never worse then, and so raises no question now.
        if any("after_roll" not in it.detail_as(AbilityUse).use.windows for it in uses):
            return [PASS, *uses]
    draft.pass_unasked(who)
    _roll(draft, who, test)
    return None


@answer(tasks.SkillCheck, "check")
def roll_or_use(draft: Draft, who: Actor, test: tasks.SkillCheck, chosen: Action) -> None:
    if chosen.verb == "pass":
        _roll(draft, who, test)
    else:
        use_ability(draft, who, chosen, test, monster_concerned(draft, test.about))


def _roll(draft: Draft, who: Actor, test: tasks.SkillCheck) -> None:
    value, bonuses = getattr(who, test.skill), check_bonuses(draft, who, test)
    count = value + test.modifier
    for _, extra in bonuses:
        count += extra
    dice, unnamed = chance.roll(draft, count, lambda: _reading(draft, who, test))
    rolled = tasks.RolledCheck(test, dice, tuple(unnamed))
    draft.emit(
        CheckRolled,
        who.sheet.id,
        test.kind,
        test.skill,
        value,
        test.modifier,
        bonuses,
        test.difficulty,
        rolled.faces,
        draft.source,
        type(test.ok) is tasks.WinGate,
        len(unnamed),
        count_successes(draft, who, rolled) if unnamed else None,
    )
    draft.push(rolled)


def _reading(game: Position, who: Actor, test: tasks.SkillCheck) -> DiceReading:
    """What the rules need to know of the dice of a check, when the players roll them.

    Where a 6 counts twice, the successes alone do not say how many dice could be rerolled.
    """
    lowest = lowest_success(game, who)
    if not test.double_sixes:
        return success_reading(lowest)
    cards = who.abilities.get("after_roll") or any(SHARED in it.abilities for it in game.in_play())
    if not (cards or (game.rules.clues == "reroll" and clues_for_checks(who))):
        return success_reading(lowest, six=2)
    more_is_better = successes_to_improve(game, who, test, test.difficulty) is not None
    return success_reading(lowest, 2, UNLIMITED if more_is_better else test.difficulty)


@rule(tasks.RolledCheck)
def after_roll(draft: Draft, who: Actor, rolled: tasks.RolledCheck) -> Options:
    scored = count_successes(draft, who, rolled)
    goal = successes_to_improve(draft, who, rolled.test, scored)
    if goal is not None and (means := _improvements(draft, who, rolled, goal)):
        return [PASS, *means]
    draft.pass_unasked(who)
    _finish(draft, who, rolled, scored)
    return None


def _improvements(draft: Draft, who: Actor, rolled: tasks.RolledCheck, goal: int) -> list[Action]:
    """The clues and cards that could still bring the check to `goal` successes."""
    test = rolled.test
    uses = use_actions(draft, who, "after_roll", check_topics(test))
    stand_ins = clue_cards(who)
    if not (uses or who.clues or stand_ins):
        return []
    can_spend = not why_clue_is_useless(draft, who, rolled.dice, best_face(draft, who, test))
    rerolls = [dice for use in uses if (dice := use.detail_as(AbilityUse).rerolls)]
    # Rerolling everything may bring the failure that a clue needs.
    clues = clues_for_checks(who) if can_spend or "all" in rerolls else 0
    if _best_possible(draft, who, rolled, clues, rerolls) < goal:
        return [use for use in uses if not use.detail_as(AbilityUse).rerolls]
    tokens = [SPEND_CLUE] if can_spend and who.clues else []
    return tokens + (card_actions("use", stand_ins) if can_spend else []) + uses


def why_clue_is_useless(
    game: Position, who: InvestigatorState, dice: tuple[int, ...], best: int
) -> Cause | None:
    """Why a clue cannot improve a roll, or None. No die of `best` or more is worth rerolling."""
    if "no_clues_on_checks" in who.abilities:
        return Cause("forbidden")
    if game.rules.clues == "reroll" and min(dice, default=6) >= best:
        return Cause("no_failed_die" if dice else "no_dice", who=who)
    return None


def _best_possible(
    game: Position, who: Actor, rolled: tasks.RolledCheck, clues: int, rerolls: Sequence[str]
) -> int:
    """The successes that there would be if every die still to be rolled came up 6."""
    per_die = 2 if rolled.test.double_sixes else 1
    added = clues * dice_per_clue(game, who, rolled.test)
    if "all" in rerolls:
        return (len(rolled.dice) + added) * per_die
    mended = len(_failures(game, who, rolled)) if "failures" in rerolls else 0
    mended += clues * (game.rules.clues == "reroll") + rerolls.count("one")
    kept = tuple(sorted(rolled.dice)[mended:])
    sixes = len(rolled.dice) - len(kept) + added
    return count_successes(game, who, tasks.RolledCheck(rolled.test, kept)) + sixes * per_die


@answer(tasks.RolledCheck, "check")
def improve(draft: Draft, who: Actor, rolled: tasks.RolledCheck, chosen: Action) -> None:
    if chosen.verb == "pass":
        _finish(draft, who, rolled, count_successes(draft, who, rolled))
        return
    if isinstance(chosen.detail, AbilityUse):
        use_ability(draft, who, chosen, rolled, monster_concerned(draft, rolled.test.about))
        return
    if chosen.verb == "spend":
        who.clues -= 1
    else:
        discard(draft, who, chosen.detail_as(HeldCard))
    again = _worst(draft, who, rolled) if draft.rules.clues == "reroll" else []
    added = dice_per_clue(draft, who, rolled.test)
    source = chosen.args[0] if chosen.verb == "use" else ""
    draft.push(_roll_again(draft, who, rolled, again, added, source))


def _failures(game: Position, who: Actor, rolled: tasks.RolledCheck) -> list[int]:
    lowest = lowest_success(game, who)
    return [index for index, face in enumerate(rolled.dice) if face < lowest]


def _worst(game: Position, who: Actor, rolled: tasks.RolledCheck) -> list[int]:
    """The position of the one die that is best rerolled: a failure, or else the lowest success."""
    lowest = [rolled.dice.index(face) for face in sorted(rolled.dice)[:1]]
    return _failures(game, who, rolled)[:1] or lowest


def _roll_again(
    draft: Draft, who: Actor, rolled: tasks.RolledCheck, again: list[int], added: int, source: str
) -> tasks.RolledCheck:
    """Reroll the dice at some positions, and add more."""
    faces, unnamed = chance.roll(
        draft, len(again) + added, lambda: _reading(draft, who, rolled.test)
    )
    dice = [*rolled.dice, *faces[len(again) :]]
    for index, face in zip(again, faces, strict=False):
        dice[index] = face
    thrown = [*again, *range(len(rolled.dice), len(dice))]
    stand_ins = sorted({*rolled.unnamed}.difference(again).union(thrown[it] for it in unnamed))
    rolled = tasks.RolledCheck(rolled.test, tuple(dice), tuple(stand_ins))
    scored = count_successes(draft, who, rolled) if stand_ins else None
    named = faces[: len(faces) - len(unnamed)]
    draft.emit(Rerolled, who.id, named, rolled.faces, source, len(stand_ins), scored)
    return rolled


@rule(Reroll)
def reroll(draft: Draft, who: Actor, effect: Reroll) -> None:
    def change(rolled: tasks.RolledCheck) -> tasks.RolledCheck:
        failures, worst = _failures(draft, who, rolled), _worst(draft, who, rolled)
        again = {"all": range(len(rolled.dice)), "failures": failures, "one": worst}
        return _roll_again(draft, who, rolled, list(again[effect.dice]), 0, draft.source)

    draft.amend(tasks.RolledCheck, change)


def _finish(
    draft: Draft, who: Actor, rolled: tasks.RolledCheck, scored: int, outright: bool = False
) -> None:
    test, dice, unnamed = rolled.test, rolled.faces, len(rolled.unnamed)
    passed = scored >= test.difficulty
    lowest = lowest_success(draft, who)
    draft.emit(Checked, who.sheet.id, test.kind, dice, passed, scored, outright, lowest, unnamed)
    draft.push_counted(test.ok if passed else test.fail, scored)
    if (moment := _OUTCOMES[passed]) in who.abilities:
        fire_triggers(draft, who, moment, check_topics(test), scored)


@rule(PassCheck)
def pass_check(draft: Draft, who: Actor, effect: PassCheck) -> None:
    if (
        index := draft.locate(tasks.SkillCheck, tasks.RolledCheck, tasks.CombatCheck, tasks.Combat)
    ) is None:
        return
    pending, draft.owner, draft.source, _ = draft.agenda[index]
    if not isinstance(pending, tasks.Combat):
        del draft.agenda[index]
    if not isinstance(pending, tasks.RolledCheck):
        test = pending if isinstance(pending, tasks.SkillCheck) else _combat_check(draft)
        pending = tasks.RolledCheck(test, ())
    _finish(draft, who, pending, pending.test.difficulty, outright=True)


def _combat_check(draft: Draft) -> tasks.SkillCheck:
    """The round's combat check, for passing it without dice."""
    combat = draft.pending(tasks.Combat) or tasks.Combat(foe="")
    if not combat.against_monster:
        draft.cancel(tasks.Combat)
    difficulty = combat.check.difficulty if combat.check else 1
    return tasks.SkillCheck("combat", "fight", 0, difficulty, *round_outcomes(combat))
