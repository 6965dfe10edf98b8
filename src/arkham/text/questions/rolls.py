"""The questions of checks, losses and combat, and of the rolls and draws that players give."""

from functools import partial

from attrs import evolve

from arkham.languages import Message, listed, say
from arkham.model import effects as fx
from arkham.model.components import EncounterDeck, MonsterKind
from arkham.model.state import PASS, Action, DiceRequest, DrawRequest, WeaponSet, tasks
from arkham.text.context import SUCCESS
from arkham.text.descriptions.amounts import check_name, quantities, quantity, things_name
from arkham.text.descriptions.components import card_text
from arkham.text.descriptions.nested_effects import THEN, branch, clause, effect_text
from arkham.text.descriptions.subjects import deck_name
from arkham.text.phrases import (
    MONSTER_ABILITIES,
    colon,
    color_name,
    commas,
    dice,
    faces,
    semicolons,
    successes,
    unnested,
    what_succeeds,
)
from arkham.text.questions.wording import (
    QuestionContext,
    Wording,
    asks,
    escape,
    monster_facts,
    wording,
    wound,
)


def _named_check(test: tasks.SkillCheck, context: QuestionContext) -> str:
    """The name of a check and what it is for, such as "a Lore check to close the gate"."""
    name, source = check_name(test.kind), context.question.source
    if isinstance(test.ok, tasks.WinGate):
        return name + say(" to close the gate")
    if context.is_foe(source):
        return name + say(" against {foe:the}", foe=context.piece(source))
    return name + context.cause


def _consequence(step: fx.Step, scored: int, context: QuestionContext) -> str:
    """The words for the harm or the effect that follows a check, or "" for any other step."""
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
    check = _named_check(test, context)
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
        context.ask("{who} may improve {check}.", check=_named_check(test, context)),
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
    said = Message("{who} must fight or evade {foes:the}, which {foes:has|have} appeared.")
    question = context.ask(said, foes=list(context.question.monsters))
    return Wording(question, facts=monster_facts(context))


asks(
    tasks.FaceMonsters,
    Message("{who} must fight or evade each monster {here:at}."),
    facts=monster_facts,
)
asks(
    tasks.RumorFight,
    Message("{who} may fight the monsters on the rumor, once each."),
    Message("leave them be"),
    facts=monster_facts,
)


@wording.register
def _horror_check(step: tasks.HorrorCheck, context: QuestionContext) -> Wording:
    said = Message("{who} is about to make a Horror check against {foe:the}. Cast a spell first?")
    question = context.ask(said, foe=context.piece(step.monster))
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
    so_far, needed = context.view.tracks["successes"]
    return say(
        "{numbers}. A doom token takes {successes}, with {so_far} so far.",
        numbers=commas(rating, *(MONSTER_ABILITIES[name]() for name in foe.abilities)),
        successes=successes(needed or 0),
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


asks(
    fx.EnchantWeapon,
    Message("{who} makes a weapon magical for this combat. Which one?"),
    note=lambda action, context: card_text(action.args[0], context),
)
asks(
    fx.WeakenMonster,
    Message("{who} weakens the monster{cause}. Which ability does it lose?"),
    note=lambda action, _: say("it loses {ability}", ability=MONSTER_ABILITIES[action.args[0]]()),
)


@wording.register
def _before_attack(step: tasks.BeforeAncientOneAttacks, context: QuestionContext) -> Wording:
    question = context.ask("{who} may act before {foe} attacks.", foe=context.view.ancient_one)
    return Wording(question, say("let the attack come"))


@wording.register
def _await_chance(waiting: tasks.AwaitChance, context: QuestionContext) -> Wording:
    request = waiting.request
    assert request is not None
    if isinstance(request, DiceRequest):
        return _roll(request, context)
    return Wording(
        say("{drawing}. Which is it?", drawing=_drawing(request, context)),
        note=lambda reveal: _piece(reveal, request, context),
        facts=_passing_over(request, context),
    )


def _roll(request: DiceRequest, context: QuestionContext) -> Wording:
    step, reading, rolled = request.step, request.reading, dice(request.dice)
    check = step.test if isinstance(step, tasks.RolledCheck) else step
    facts = []
    if isinstance(check, tasks.SkillCheck):
        if check is step:
            said = Message("{who} rolls {dice} for {check}.")
        else:
            said = Message("{who} rolls {dice} to improve {check}.")
        question = context.ask(said, dice=rolled, check=_named_check(check, context))
        facts.append(say("It takes {successes}.", successes=successes(check.difficulty)))
    else:
        why = context.aside(request.source)
        question = context.ask("{who} rolls {dice}{why}.", dice=rolled, why=why)
        facts += [effect_text(step, context)] if isinstance(step, fx.Effect) else []
    if reading.unit == "successes":
        counting = what_succeeds(next(face for face, it in enumerate(reading.worths, 1) if it))
        facts.append(
            say("Give the number of successes, or the faces; {counting}.", counting=counting)
        )
    return Wording(question, "", lambda roll: _result(roll, request, context), tuple(facts))


def _result(roll: Action, request: DiceRequest, context: QuestionContext) -> str:
    """The words for the row of a card's table that a roll gives. Other rolls need none."""
    if not isinstance(request.step, fx.Roll) or request.reading.unit != "row":
        return ""
    rows, face = request.step.outcomes, int(roll.args[0])
    effect = next((it for (low, high), it in rows if low <= face <= high), fx.NOTHING)
    return clause(effect, context)


def _passing_over(request: DrawRequest, context: QuestionContext) -> tuple[str, ...]:
    """The facts to show during a search for the first card that fits."""
    if not request.top:
        return ()
    if request.passed:
        names = (
            request.passed if request.pile == "gate_cards" else map(context.name, request.passed)
        )
        return (say("Passed over so far: {cards}.", cards=listed(names)),)
    if request.pile != "gate_cards":
        return (say("You may first reveal each card that you pass over."),)
    return tuple(
        say("If the card with no color came up on the way, first reveal {number}.", number=number)
        for number, card in context.content.gate_cards.items()
        if card.color is None and len(set(request.weights.values())) > 1
    )[:1]


def _drawing(request: DrawRequest, context: QuestionContext) -> str:
    """The clause that says who draws what, and why."""
    entry = context.piece(request.entry)
    ask = partial(context.ask, why=context.aside(request.source))
    match request.pile, request.step:
        case "cup", tasks.SpawnMonster(place):
            goal = context.piece(place)
            return ask("{who} draws a monster from the cup, to appear {place:at}{why}", place=goal)
        case "cup", _:
            return ask("{who} draws a monster from the cup{why}")
        case "mythos", _:
            return ask("{who} draws a mythos card{why}")
        case "gates", tasks.PlaceGate(place):
            goal = context.piece(place)
            return ask("{who} turns up the gate marker that opens {place:at}{why}", place=goal)
        case "gates", _:
            return ask("{who} turns up a gate marker{why}")
        case "gate_cards", _:
            colors = map(color_name, context.content.places[request.entry].colors)
            return ask(
                "{who} draws gate cards until one is {colors}, for an encounter {world:at}",
                colors=listed(colors, either=True),
                world=entry,
            )
        case "location_cards", fx.RevealLocationCard():
            return ask("{who} turns up a card of the {neighborhood} deck{why}", neighborhood=entry)
        case "location_cards", _ if isinstance(entry, EncounterDeck):
            return ask("{who} draws from the {deck}{why}", deck=deck_name(entry.id, context))
        case "location_cards", _:
            return ask("{who} draws a location card, for an encounter {place:at}", place=entry)
        case "investigators", _:
            return ask("{who} is replaced by an investigator drawn at random")
        case "ally", tasks.SpawnMonster() | fx.Terror() | fx.BanishAlly():
            return ask("{who} draws the ally who leaves town{why}")
        case deck, fx.TakeFirst(kind="tome"):
            cards = things_name(deck, context)
            return ask("{who} turns up {cards} until one is a tome{why}", cards=cards)
        case deck, fx.TakeFirst():
            cards = things_name(deck, context)
            return ask("{who} turns up {cards} until one is a weapon{why}", cards=cards)
    name = deck_name(request.pile, context)
    if request.is_bottom_card:
        return ask("{who} looks at the bottom card of the {deck}{why}", deck=name)
    return ask("{who} draws from the {deck}{why}", deck=name)


def _piece(reveal: Action, request: DrawRequest, context: QuestionContext) -> str:
    """The note on a location or gate card: what it does here, since it bears no number."""
    (piece,), content = reveal.args, context.content
    if isinstance(request.step, fx.RevealLocationCard):
        entry, effect = content.location_cards[request.entry, int(piece)].entries[0]
        return colon(context.at(entry), clause(effect, context))
    if request.pile == "gate_cards":
        does = clause(content.encounter(request.entry, int(piece)), context)
        return colon(color_name(context.options[reveal].color), does)
    if request.pile == "location_cards":
        return clause(content.encounter(request.entry, int(piece)), context)
    return ""
