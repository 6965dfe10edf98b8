"""The questions of checks, losses and combat."""

from arkham.model import effects as fx
from arkham.model.components import MonsterKind
from arkham.model.state import PASS, Action, WeaponSet, tasks
from arkham.text.english.descriptions.amounts import check_name, quantities
from arkham.text.english.descriptions.components import card_text
from arkham.text.english.descriptions.nested_effects import clause, effect_text
from arkham.text.english.grammar import (
    commas,
    dice,
    faces,
    listed,
    spaced,
    successes,
    unnested,
    what_succeeds,
)
from arkham.text.english.questions.notes import escape, monster_facts, wound
from arkham.text.english.questions.wording import QuestionContext, Wording, wording


def purpose(test: tasks.SkillCheck, context: QuestionContext) -> str:
    if isinstance(test.ok, tasks.WinGate):
        return " to close the gate"
    if context.is_foe(context.question.source):
        return f" against {context.the(context.question.source)}"
    return context.cause


def _consequence(step: fx.Step, scored: int, context: QuestionContext) -> str:
    """What comes of a check, where its name does not say."""
    if isinstance(step, tasks.OutcomeBySuccesses):
        step = step.outcome(scored)
    if isinstance(step, tasks.CombatDamage | tasks.BeginCombat):
        harm = wound(context.view.monster_kinds[step.monster])
        return f"{harm} and fight" if isinstance(step, tasks.BeginCombat) else harm
    if isinstance(step, fx.Effect) and step != fx.NOTHING:
        return clause(step, context)
    return ""


@wording.register
def _test(test: tasks.SkillCheck, context: QuestionContext) -> Wording:
    check = f"{check_name(test.kind)}{purpose(test, context)}"
    return Wording(f"is about to make {check}. Use a card first?", f"roll {context.pool(PASS)}")


@wording.register
def _rolled(rolled: tasks.RolledCheck, context: QuestionContext) -> Wording:
    test, roll = rolled.test, context.question.roll
    assert roll is not None
    scored, passed, graded = roll.successes, roll.passed, roll.more_is_better
    if graded:
        standing, result = f"{successes(scored)}, and more would do better", "keep the result"
    else:
        standing, result = f"{successes(scored)}, and it takes {test.difficulty}", "fail the check"
    table = faces(rolled.dice) if rolled.dice else "No dice"
    follows = _consequence(test.ok if passed else test.fail, scored, context)
    prize = "" if passed else _consequence(test.ok, test.difficulty, context)
    rerolls, added = context.view.rules.clues == "reroll", roll.dice_per_clue
    clue = listed(["reroll a failed die" * rerolls, f"add {dice(added)}" * (added > 0)])
    clues = context.question.spendable_clues
    clue += f"; the chance is with up to {clues} clues" if clues > 1 else ", with your last clue"
    return Wording(
        f"may improve {check_name(test.kind)}{purpose(test, context)}.",
        f"{result}: {follows}" if follows else result,
        lambda action: clue if action.verb == "spend" else "",
        (
            f"{table}: {standing}; {what_succeeds(roll.lowest_success)}.",
            f"On a pass: {unnested(prize)}." if prize else "",
        ),
        "a better result" if graded else "passing the check",
    )


@wording.register
def _loss(loss: tasks.Loss, context: QuestionContext) -> Wording:
    who, lost = context.who, quantities(context, sanity=loss.sanity, stamina=loss.stamina)
    left = [
        f"{max(0, who.sanity - loss.sanity)} sanity" if loss.sanity else "",
        f"{max(0, who.stamina - loss.stamina)} stamina" if loss.stamina else "",
    ]
    return Wording(
        f"is about to lose {lost}{context.cause}. Prevent it?",
        f"take the loss, which leaves {listed(left)}",
    )


@wording.register
def _meet(step: tasks.Meet, context: QuestionContext) -> Wording:
    foes = listed(context.the(monster.id) for monster in context.question.monsters)
    question = f"must fight or evade {foes}, which {'have' if step.others else 'has'} appeared."
    return Wording(question, facts=monster_facts(context))


@wording.register
def _face_monsters(step: tasks.FaceMonsters, context: QuestionContext) -> Wording:
    question = f"must fight or evade each monster {context.at(context.who.place)}."
    return Wording(question, facts=monster_facts(context))


@wording.register
def _rumor_fight(step: tasks.RumorFight, context: QuestionContext) -> Wording:
    question = "may fight the monsters on the rumor, once each."
    return Wording(question, "leave them be", facts=monster_facts(context))


@wording.register
def _horror_check(step: tasks.HorrorCheck, context: QuestionContext) -> Wording:
    question = (
        f"is about to make a Horror check against {context.the(step.monster)}. Cast a spell first?"
    )
    return Wording(question, "make the check", facts=monster_facts(context))


@wording.register
def _combat(combat: tasks.Combat, context: QuestionContext) -> Wording:
    who, (foe,) = context.who, context.question.monsters

    def note(action: Action) -> str:
        if action.verb == "attack":
            return _attack(action, context)
        return escape(action, foe, context) if action.verb == "flee" else ""

    passing = "go insane: neither side can harm the other, and there is no way out"
    if combat.against_monster:
        health = f"{who.sanity} sanity and {who.stamina} stamina"
        question = f"is in combat with {context.the(foe.id)}, and has {health}."
        (facts,) = monster_facts(context)
    elif combat.check:
        question = f"must make a Combat check{context.cause}. With what?"
        facts = effect_text(combat.check, context)
    else:
        question = f"attacks {context.view.ancient_one.name}. With what?"
        return Wording(question, passing, note, (_battle(foe, context),), "at least one success")
    return Wording(question, passing, note, (facts,))


def _battle(foe: MonsterKind, context: QuestionContext) -> str:
    numbers = commas(f"Combat {foe.combat_rating:+}", *map(spaced, foe.abilities))
    so_far, needed = context.view.tracks.successes
    return f"{numbers}. A doom token takes {successes(needed)}, with {so_far} so far."


def _attack(action: Action, context: QuestionContext) -> str:
    weapons = action.detail_as(WeaponSet)
    name, costly = context.name, [item for item in weapons.wielded if item.costly]
    spells = listed(name(item.card) for item in costly if item.wield.casting)
    spent = listed(name(item.card) for item in costly if item.wield.one_use)
    sanity = sum(item.sanity for item in costly)
    drawbacks = [item.wield.drawback for item in costly]
    parts = [
        commas("" if weapons.cards else "bare-handed", context.pool(action)),
        f"first cast {spells}" if spells else "",
        f"costs {sanity} sanity" if sanity else "",
        f"uses up {spent}" if spent else "",
        *(f"then {clause(it, context)}" for it in drawbacks if it != fx.NOTHING),
    ]
    return "; ".join(filter(None, parts))


@wording.register
def _enchant_weapon(effect: fx.EnchantWeapon, context: QuestionContext) -> Wording:
    question = "makes a weapon magical for this combat. Which one?"
    return Wording(question, note=lambda action: card_text(action.args[0], context))


@wording.register
def _weaken_monster(effect: fx.WeakenMonster, context: QuestionContext) -> Wording:
    question = f"weakens the monster{context.cause}. Which ability does it lose?"
    return Wording(question, note=lambda action: f"it loses {spaced(action.args[0])}")


@wording.register
def _before_attack(step: tasks.BeforeAncientOneAttacks, context: QuestionContext) -> Wording:
    question = f"may act before {context.view.ancient_one.name} attacks."
    return Wording(question, "let the attack come")
