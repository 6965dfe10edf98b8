"""The questions of checks, losses and combat."""

from arkham.display.descriptions import describe, phrase
from arkham.display.descriptions.amounts import check_name, quantities
from arkham.display.descriptions.prose import listed, spaced, successes
from arkham.display.questions.asking import Scene, Wording, wording
from arkham.display.questions.notes import escape, monster_facts, wound
from arkham.display.words import commas, dice, faces, what_succeeds
from arkham.engine import queries
from arkham.engine.queries import (
    combat_check,
    effective_monster,
    lowest_success,
    opponent,
    spendable_clues,
)
from arkham.model import effects as fx
from arkham.model.components.kinds import MonsterKind
from arkham.model.state import tasks
from arkham.model.state.actions import Action
from arkham.model.state.details import WeaponSet


def _purpose(test: tasks.SkillCheck, scene: Scene) -> str:
    if isinstance(test.ok, tasks.WinGate):
        return " to close the gate"
    if scene.words.is_foe(scene.source):
        return f" against {scene.words.the(scene.source)}"
    return scene.cause


def _consequence(step: fx.Step, scored: int, scene: Scene) -> str:
    """What comes of a check, where its name does not say."""
    if isinstance(step, tasks.OutcomeBySuccesses):
        step = step.outcome(scored)
    if isinstance(step, tasks.CombatDamage | tasks.BeginCombat):
        harm = wound(effective_monster(scene.game, step.monster))
        return f"{harm} and fight" if isinstance(step, tasks.BeginCombat) else harm
    if isinstance(step, fx.Effect) and step != fx.NOTHING:
        return phrase(step, scene.game.content)
    return ""


@wording.register
def _test(test: tasks.SkillCheck, scene: Scene) -> Wording:
    check = f"{check_name(test.kind)}{_purpose(test, scene)}"
    return Wording(f"is about to make {check}. Use a card first?", f"roll {scene.pool(test)}")


@wording.register
def _rolled(rolled: tasks.RolledCheck, scene: Scene) -> Wording:
    game, who, test = scene.game, scene.who, rolled.test
    scored, lowest = queries.count_successes(game, who, rolled), lowest_success(game, who)
    passed = scored >= test.difficulty
    graded = isinstance(test.ok, tasks.OutcomeBySuccesses | tasks.HitAncientOne) or passed
    if graded:
        standing, result = f"{successes(scored)}, and more would do better", "keep the result"
    else:
        standing, result = f"{successes(scored)}, and it takes {test.difficulty}", "fail the check"
    table = faces(rolled.dice) if rolled.dice else "No dice"
    follows = _consequence(test.ok if passed else test.fail, scored, scene)
    prize = "" if passed else _consequence(test.ok, test.difficulty, scene)
    added = queries.dice_per_clue(game, who, test)
    clue = listed(
        ["reroll a failed die" * (game.rules.clues == "reroll"), f"add {dice(added)}" * (added > 0)]
    )
    clues = spendable_clues(who)
    clue += f" (% if you spend up to {clues} clues)" if clues > 1 else " (the last clue)"
    return Wording(
        f"may improve {check_name(test.kind)}{_purpose(test, scene)}.",
        f"{result}: {follows}" if follows else result,
        lambda action: clue if action.verb == "spend" else "",
        (f"{table}: {standing}; {what_succeeds(lowest)}.", f"On a pass: {prize}." if prize else ""),
        "a better result" if graded else "passing the check",
    )


@wording.register
def _loss(loss: tasks.Loss, scene: Scene) -> Wording:
    who, lost = scene.who, quantities(scene.words, sanity=loss.sanity, stamina=loss.stamina)
    left = [
        f"{max(0, who.sanity - loss.sanity)} sanity" if loss.sanity else "",
        f"{max(0, who.stamina - loss.stamina)} stamina" if loss.stamina else "",
    ]
    return Wording(
        f"is about to lose {lost}{scene.cause}. Prevent it?",
        f"take the loss, which leaves {listed(left)}",
    )


def _monsters_offered(scene: Scene) -> tuple[str, ...]:
    named = [action.args[0] for action in scene.game.options if action.verb == "fight"]
    return tuple(monster_facts(effective_monster(scene.game, monster), scene) for monster in named)


@wording.register
def _meet(step: tasks.Meet, scene: Scene) -> Wording:
    question = f"must fight or evade {scene.words.the(step.monster)}, which has appeared."
    return Wording(question, facts=_monsters_offered(scene))


@wording.register
def _face_monsters(step: tasks.FaceMonsters, scene: Scene) -> Wording:
    question = f"must fight or evade each monster {scene.words.at(scene.who.place)}."
    return Wording(question, facts=_monsters_offered(scene))


@wording.register
def _rumor_fight(step: tasks.RumorFight, scene: Scene) -> Wording:
    question = "may fight the monsters on the rumor, once each."
    return Wording(question, "leave them be", facts=_monsters_offered(scene))


@wording.register
def _combat(combat: tasks.Combat, scene: Scene) -> Wording:
    game, who = scene.game, scene.who
    foe = opponent(game, combat)

    def note(action: Action) -> str:
        if action.verb == "attack":
            return _attack(action.detail_as(WeaponSet), combat, scene)
        return escape(foe, scene) if action.verb == "flee" else ""

    passing = "break off: neither side can harm the other"
    if combat.against_monster:
        health = f"{who.sanity} sanity and {who.stamina} stamina"
        question = f"is in combat with {scene.words.the(foe.id)}, and has {health}."
        facts = monster_facts(foe, scene)
    elif combat.check:
        question = f"must make a Combat check{scene.cause}. With what?"
        facts = describe(combat.check, game.content)
    else:
        question = f"attacks {game.ancient_one.name}. With what?"
        return Wording(question, passing, note, (_battle(foe, scene),), "at least one success")
    return Wording(question, passing, note, (facts,))


def _battle(foe: MonsterKind, scene: Scene) -> str:
    numbers = commas(f"Combat {foe.combat_rating:+}", *map(spaced, foe.abilities))
    each = len(scene.game.investigators)
    return f"{numbers}. A doom token takes {successes(each)}, with {scene.game.successes} so far."


def _attack(loadout: WeaponSet, combat: tasks.Combat, scene: Scene) -> str:
    test = combat_check(scene.game, scene.who, combat, loadout.cards, len(loadout.cards) == 1)
    name, costly = scene.words.name, [arm for arm in loadout.wielded if arm.costly]
    spells = listed(name(arm.card) for arm in costly if arm.wield.casting)
    spent = listed(name(arm.card) for arm in costly if arm.wield.one_use)
    sanity = sum(arm.sanity for arm in costly)
    parts = [
        commas("" if loadout.cards else "bare-handed", scene.pool(test)),
        f"first cast {spells}" if spells else "",
        f"costs {sanity} sanity" if sanity else "",
        f"uses up {spent}" if spent else "",
    ]
    return "; ".join(filter(None, parts))


@wording.register
def _enchant_weapon(effect: fx.EnchantWeapon, scene: Scene) -> Wording:
    question = "makes a weapon magical for this combat. Which one?"
    return Wording(question, note=lambda action: scene.words.card_text(action.args[0]))


@wording.register
def _weaken_monster(effect: fx.WeakenMonster, scene: Scene) -> Wording:
    question = f"weakens the monster{scene.cause}. Which ability does it lose?"
    return Wording(question, note=lambda action: f"it loses {spaced(action.args[0])}")


@wording.register
def _brace(step: tasks.BeforeAncientOneAttacks, scene: Scene) -> Wording:
    question = f"may act before {scene.game.ancient_one.name} attacks."
    return Wording(question, "let the attack come")
