"""The questions of manual chance: what to roll or to draw, and why."""

from arkham.languages import listed, say
from arkham.model import effects as fx
from arkham.model.state import Action, DiceRequest, DrawRequest, tasks
from arkham.text.descriptions.amounts import THINGS, check_name, deck_name
from arkham.text.descriptions.nested_effects import clause, effect_text
from arkham.text.phrases import colon, dice, successes, what_succeeds
from arkham.text.questions.checks_and_combat import purpose
from arkham.text.questions.wording import QuestionContext, Wording, wording
from arkham.text.vocabulary import color_name


@wording.register
def _await_chance(waiting: tasks.AwaitChance, context: QuestionContext) -> Wording:
    request = waiting.request
    assert request is not None
    if isinstance(request, DiceRequest):
        return _roll(request, context)
    return Wording(
        say("{drawing}. Which is it?", drawing=_drawing(request, context)),
        note=lambda it: _piece(it, request, context),
        facts=_passing_over(request, context),
    )


def _roll(request: DiceRequest, context: QuestionContext) -> Wording:
    step, reading, rolled = request.step, request.reading, dice(request.dice)
    check = step.test if isinstance(step, tasks.RolledCheck) else step
    facts = []
    if isinstance(check, tasks.SkillCheck):
        name = check_name(check.kind) + purpose(check, context)
        if check is step:
            question = context.ask("{who} rolls {dice} for {check}.", dice=rolled, check=name)
        else:
            question = context.ask(
                "{who} rolls {dice} to improve {check}.", dice=rolled, check=name
            )
        facts.append(say("It takes {successes}.", successes=successes(check.difficulty)))
    else:
        question = context.ask(
            "{who} rolls {dice}{why}.", dice=rolled, why=context.aside(request.source)
        )
        facts += [effect_text(step, context)] if isinstance(step, fx.Effect) else []
    if reading.unit == "successes":
        counting = what_succeeds(next(face for face, it in enumerate(reading.worths, 1) if it))
        facts.append(
            say("Give the number of successes, or the faces; {counting}.", counting=counting)
        )
    return Wording(question, "", lambda it: _result(it, request, context), tuple(facts))


def _result(roll: Action, request: DiceRequest, context: QuestionContext) -> str:
    """What a line of a card's table does. Any other roll says its result itself."""
    if not isinstance(request.step, fx.Roll) or request.reading.unit != "row":
        return ""
    rows, face = request.step.outcomes, int(roll.args[0])
    return clause(
        next((it for (low, high), it in rows if low <= face <= high), fx.NOTHING), context
    )


def _passing_over(request: DrawRequest, context: QuestionContext) -> tuple[str, ...]:
    """The facts of a search for the first card that fits."""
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
    ask, why, entry = context.ask, context.aside(request.source), context.piece(request.entry)
    match request.pile, request.step:
        case "cup", tasks.SpawnMonster(place):
            return ask(
                "{who} draws a monster from the cup, to appear {place:at}{why}",
                place=context.piece(place),
                why=why,
            )
        case "cup", _:
            return ask("{who} draws a monster from the cup{why}", why=why)
        case "mythos", _:
            return ask("{who} draws a mythos card{why}", why=why)
        case "gates", tasks.PlaceGate(place):
            return ask(
                "{who} turns up the gate marker that opens {place:at}{why}",
                place=context.piece(place),
                why=why,
            )
        case "gate_cards", _:
            colors = listed(
                map(color_name, context.content.places[request.entry].colors), either=True
            )
            return ask(
                "{who} draws gate cards until one is {colors}, for an encounter {world:at}",
                colors=colors,
                world=entry,
            )
        case "location_cards", fx.RevealLocationCard():
            return ask(
                "{who} turns up a card of the {neighborhood} deck{why}", neighborhood=entry, why=why
            )
        case "location_cards", _:
            return ask("{who} draws a location card, for an encounter {place:at}", place=entry)
        case "investigators", _:
            return ask("{who} is replaced by an investigator drawn at random")
        case "ally", tasks.SpawnMonster() | fx.Terror() | fx.BanishAlly():
            return ask("{who} draws the ally who leaves town{why}", why=why)
        case deck, fx.TakeFirst(kind="tome"):
            return ask(
                "{who} turns up {cards} until one is a tome{why}",
                cards=THINGS[deck].name(),
                why=why,
            )
        case deck, fx.TakeFirst():
            return ask(
                "{who} turns up {cards} until one is a weapon{why}",
                cards=THINGS[deck].name(),
                why=why,
            )
    name = deck_name(request.pile)
    if request.is_bottom_card:
        return ask("{who} looks at the bottom card of the {deck}{why}", deck=name, why=why)
    return ask("{who} draws from the {deck}{why}", deck=name, why=why)


def _piece(reveal: Action, request: DrawRequest, context: QuestionContext) -> str:
    """Real location and gate cards bear no number, so each is known by what it does here."""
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
