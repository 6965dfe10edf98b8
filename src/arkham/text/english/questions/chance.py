"""The questions of manual chance: what to roll or to draw, and why."""

from arkham.model import effects as fx
from arkham.model.state import Action, DiceRequest, DrawRequest, tasks
from arkham.text.english.descriptions.amounts import NOUNS, check_name
from arkham.text.english.descriptions.nested_effects import clause, effect_text
from arkham.text.english.grammar import counted, dice, listed, successes, what_succeeds
from arkham.text.english.questions.checks_and_combat import purpose
from arkham.text.english.questions.wording import QuestionContext, Wording, wording


@wording.register
def _await_chance(waiting: tasks.AwaitChance, context: QuestionContext) -> Wording:
    request = waiting.request
    assert request is not None
    if isinstance(request, DiceRequest):
        return _roll(request, context)
    question = f"{_drawing(request, context)}. Which is it?"
    return Wording(question, note=lambda it: _piece(it, request, context), chance_of="drawing it")


def _roll(request: DiceRequest, context: QuestionContext) -> Wording:
    step, reading, rolled = request.step, request.reading, dice(request.dice)
    check = step.test if isinstance(step, tasks.RolledCheck) else step
    facts = []
    if isinstance(check, tasks.SkillCheck):
        aim = "for" if check is step else "to improve"
        question = f"rolls {rolled} {aim} {check_name(check.kind)}{purpose(check, context)}."
        facts.append(f"It takes {successes(check.difficulty)}.")
    else:
        question = f"rolls {rolled}{context.aside(request.source)}."
        facts += [effect_text(step, context)] if isinstance(step, fx.Effect) else []
    if reading.unit == "successes":
        counting = what_succeeds(next(face for face, it in enumerate(reading.worths, 1) if it))
        facts.append(f'Give the faces in any order, or just "roll 1 success"; {counting}.')
    return Wording(
        question, "", lambda it: _result(it, request, context), tuple(facts), "rolling it"
    )


def _result(roll: Action, request: DiceRequest, context: QuestionContext) -> str:
    faces, reading = tuple(map(int, roll.args)), request.reading
    total, failures = reading.result(faces)
    if reading.unit == "points":
        return f"{total} in all"
    if reading.unit == "successes":
        return successes(total) + (
            f", {counted(failures, 'failed die', 'failed dice')}" if failures else ""
        )
    alike = [str(face) for face, worth in enumerate(reading.worths, 1) if worth == total]
    rows = request.step.outcomes if isinstance(request.step, fx.Roll) else ()
    effect = next((it for (low, high), it in rows if low <= faces[0] <= high), fx.NOTHING)
    return f"on {', '.join(alike)}: {clause(effect, context)}"


def _drawing(request: DrawRequest, context: QuestionContext) -> str:
    step, why = request.step, context.aside(request.source)
    match request.pile, step:
        case "cup", tasks.SpawnMonster(place):
            return f"draws a monster from the cup, to appear {context.at(place)}{why}"
        case "cup", _:
            return f"draws a monster from the cup{why}"
        case "mythos", _:
            return f"draws a mythos card{why}"
        case "gates", tasks.PlaceGate(place):
            return f"turns up the gate marker that opens {context.at(place)}{why}"
        case "gate_cards", _:
            colors = listed(context.content.places[request.entry].colors, "or")
            where = context.at(request.entry)
            return f"draws gate cards until one is {colors}, for an encounter {where}"
        case "location_cards", fx.RevealLocationCard():
            return f"turns up a card of the {context.name(request.entry)} deck{why}"
        case "location_cards", _:
            return f"draws a location card, for an encounter {context.at(request.entry)}"
        case "investigators", _:
            return "is replaced by an investigator drawn at random"
        case "ally", tasks.SpawnMonster() | fx.Terror() | fx.BanishAlly():
            return f"draws the ally who leaves town{why}"
        case deck, fx.TakeFirst(kind=kind):
            return f"turns up {NOUNS[deck][1]} until one is a {kind}{why}"
    deed = "looks at the bottom card of" if request.is_bottom_card else "draws from"
    return f"{deed} the {NOUNS[request.pile][0]} deck{why}"


def _piece(reveal: Action, request: DrawRequest, context: QuestionContext) -> str:
    """Real location and gate cards bear no number, so each is known by what it does here."""
    (piece,), content = reveal.args, context.content
    if isinstance(request.step, fx.RevealLocationCard):
        entry, effect = content.location_cards[request.entry, int(piece)].entries[0]
        return f"{context.at(entry)}: {clause(effect, context)}"
    if request.pile == "gate_cards":
        does = clause(content.encounter(request.entry, int(piece)), context)
        return f"{content.gate_cards[int(piece)].color}: {does}"
    if request.pile == "location_cards":
        return clause(content.encounter(request.entry, int(piece)), context)
    return ""
