"""The questions of checks, losses and combat."""

from attrs import evolve

from arkham.languages import Message, listed, say
from arkham.model import effects as fx
from arkham.model.components import MonsterKind
from arkham.model.state import PASS, Action, WeaponSet, tasks
from arkham.text.context import SUCCESS
from arkham.text.descriptions.amounts import check_name, quantities, quantity
from arkham.text.descriptions.components import card_text
from arkham.text.descriptions.nested_effects import THEN, branch, clause, effect_text
from arkham.text.phrases import (
    colon,
    commas,
    dice,
    faces,
    semicolons,
    successes,
    unnested,
    what_succeeds,
)
from arkham.text.questions.notes import escape, monster_facts, wound
from arkham.text.questions.wording import QuestionContext, Wording, wording
from arkham.text.vocabulary import MONSTER_ABILITIES


def purpose(test: tasks.SkillCheck, context: QuestionContext) -> str:
    if isinstance(test.ok, tasks.WinGate):
        return say(" to close the gate")
    if context.is_foe(context.question.source):
        return say(" against {foe:the}", foe=context.piece(context.question.source))
    return context.cause


def _consequence(step: fx.Step, scored: int, context: QuestionContext) -> str:
    """What comes of a check, where its name does not say."""
    if isinstance(step, tasks.OutcomeBySuccesses):
        step = step.outcome(scored)
    if isinstance(step, tasks.CombatDamage | tasks.BeginCombat):
        harm = wound(context.view.monster_kinds[step.monster], context)
        return say("{harm} and fight", harm=harm) if isinstance(step, tasks.BeginCombat) else harm
    if isinstance(step, fx.Effect) and step != fx.NOTHING:
        return clause(step, evolve(context, unit=SUCCESS))
    return ""


@wording.register
def _test(test: tasks.SkillCheck, context: QuestionContext) -> Wording:
    check = check_name(test.kind) + purpose(test, context)
    question = context.ask("{who} is about to make {check}. Use a card first?", check=check)
    if not context.options[PASS].dice:
        return Wording(question, say("go on with no dice"))
    return Wording(question, say("roll {dice}", dice=context.pool(PASS)))


@wording.register
def _rolled(rolled: tasks.RolledCheck, context: QuestionContext) -> Wording:
    test, roll = rolled.test, context.question.roll
    assert roll is not None
    scored, passed, graded = roll.successes, roll.passed, roll.more_is_better
    if graded:
        standing, result = Message("{successes}, and more would do better"), say("keep the result")
    else:
        standing, result = Message("{successes}, and it takes {needed}"), say("fail the check")
    table = faces(rolled.faces, len(rolled.unnamed)) or say("No dice")
    so_far = standing(successes=successes(scored), needed=test.difficulty)
    prize = "" if passed else _consequence(test.ok, test.difficulty, context)
    return Wording(
        context.ask(
            "{who} may improve {check}.", check=check_name(test.kind) + purpose(test, context)
        ),
        colon(result, _consequence(test.ok if passed else test.fail, scored, context)),
        lambda action: _clue(roll.dice_per_clue, context) if action.verb == "spend" else "",
        (
            f"{colon(table, semicolons([so_far, what_succeeds(roll.lowest_success)]))}.",
            prize and say("If the check succeeds: {do}.", do=unnested(prize)),
        ),
    )


def _clue(added: int, context: QuestionContext) -> str:
    reroll = say("reroll the worst die") if context.view.rules.clues == "reroll" else ""
    does = listed([reroll, say("add {dice}", dice=dice(added)) if added > 0 else ""])
    if (clues := context.question.spendable_clues) > 1:
        return say("{do}; the chance is with up to {count} clues", do=does, count=clues)
    return say("{do}, with your last clue", do=does)


@wording.register
def _loss(loss: tasks.Loss, context: QuestionContext) -> Wording:
    who, lost = context.who, quantities(context, sanity=loss.sanity, stamina=loss.stamina)
    left = [
        quantity(max(0, who.sanity - loss.sanity), "sanity", context) if loss.sanity else "",
        quantity(max(0, who.stamina - loss.stamina), "stamina", context) if loss.stamina else "",
    ]
    return Wording(
        context.ask("{who} is about to lose {amount}{cause}. Prevent it?", amount=lost),
        say("take the loss, which leaves {amount}", amount=listed(left)),
    )


@wording.register
def _meet(step: tasks.Meet, context: QuestionContext) -> Wording:
    foes = list(context.question.monsters)
    question = context.ask(
        "{who} must fight or evade {foes:the}, which {foes:has|have} appeared.", foes=foes
    )
    return Wording(question, facts=monster_facts(context))


@wording.register
def _face_monsters(step: tasks.FaceMonsters, context: QuestionContext) -> Wording:
    question = context.ask("{who} must fight or evade each monster {here:at}.")
    return Wording(question, facts=monster_facts(context))


@wording.register
def _rumor_fight(step: tasks.RumorFight, context: QuestionContext) -> Wording:
    question = context.ask("{who} may fight the monsters on the rumor, once each.")
    return Wording(question, say("leave them be"), facts=monster_facts(context))


@wording.register
def _horror_check(step: tasks.HorrorCheck, context: QuestionContext) -> Wording:
    question = context.ask(
        "{who} is about to make a Horror check against {foe:the}. Cast a spell first?",
        foe=context.piece(step.monster),
    )
    return Wording(question, say("make the check"), facts=monster_facts(context))


@wording.register
def _combat(combat: tasks.Combat, context: QuestionContext) -> Wording:
    who, (foe,) = context.who, context.question.monsters

    def note(action: Action) -> str:
        if action.verb == "attack":
            return _attack(action, context)
        return escape(action, foe, context) if action.verb == "flee" else ""

    passing = say("go insane: neither side can harm the other, and there is no way out")
    if combat.against_monster:
        question = context.ask(
            "{who} is in combat with {foe:the}, and has {sanity} sanity and {stamina} stamina.",
            foe=foe,
            sanity=who.sanity,
            stamina=who.stamina,
        )
        return Wording(question, passing, note, monster_facts(context))
    if combat.check:
        question = context.ask("{who} must make a Combat check{cause}. With what?")
        return Wording(question, passing, note, (effect_text(combat.check, context),))
    question = context.ask("{who} attacks {foe}. With what?", foe=context.view.ancient_one)
    return Wording(question, passing, note, (_battle(foe, context),))


def _battle(foe: MonsterKind, context: QuestionContext) -> str:
    rating = say("Combat {rating:+}", rating=foe.combat_rating)
    so_far, needed = context.view.tracks.successes
    return say(
        "{numbers}. A doom token takes {successes}, with {so_far} so far.",
        numbers=commas(rating, *(MONSTER_ABILITIES[name]() for name in foe.abilities)),
        successes=successes(needed),
        so_far=so_far,
    )


def _attack(action: Action, context: QuestionContext) -> str:
    weapons = action.detail_as(WeaponSet)
    costly = [item for item in weapons.wielded if item.costly]
    spells = listed(context.name(item.card) for item in costly if item.wield.casting)
    spent = listed(context.card(item.card) for item in costly if item.wield.one_use)
    sanity = sum(item.sanity for item in costly)
    return semicolons(
        [
            commas("" if weapons.cards else say("bare-handed"), context.pool(action)),
            spells and say("first cast {spells}", spells=spells),
            say("costs {amount}", amount=quantity(sanity, "sanity", context)) if sanity else "",
            spent and say("uses up {cards}", cards=spent),
            *(branch(THEN, item.wield.drawback, context) for item in costly),
        ]
    )


@wording.register
def _enchant_weapon(effect: fx.EnchantWeapon, context: QuestionContext) -> Wording:
    question = context.ask("{who} makes a weapon magical for this combat. Which one?")
    return Wording(question, note=lambda action: card_text(action.args[0], context))


@wording.register
def _weaken_monster(effect: fx.WeakenMonster, context: QuestionContext) -> Wording:
    return Wording(
        context.ask("{who} weakens the monster{cause}. Which ability does it lose?"),
        note=lambda action: say("it loses {ability}", ability=MONSTER_ABILITIES[action.args[0]]()),
    )


@wording.register
def _before_attack(step: tasks.BeforeAncientOneAttacks, context: QuestionContext) -> Wording:
    question = context.ask("{who} may act before {foe} attacks.", foe=context.view.ancient_one)
    return Wording(question, say("let the attack come"))
