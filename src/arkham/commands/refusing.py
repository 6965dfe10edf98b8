"""Taking the one action that a text means, or else refusing the text with its true cause."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from itertools import islice, product
from typing import Any

from attrs import evolve

from arkham.commands.causes import cause_of
from arkham.commands.grammar import ACTIONS, ANY_SETTING, PROMPT_COMMANDS, TABLE_COMMANDS
from arkham.commands.reading import (
    FEWEST_LETTERS_WITHOUT_A_VERB,
    LONGEST_COMMAND,
    actions_meant,
    are_whole,
    as_rolled,
    begins_with_verb,
    commands_without_verb,
    investigators_called,
    legal_actions,
    likeliest,
    line_in,
    split_actor,
    why_aside_is_wrong,
)
from arkham.commands.slots import Command, Form, Line, Name
from arkham.commands.tokens import parts_of
from arkham.engine.queries import chance_request, question
from arkham.languages.typed_names import all_languages, argument_names, verb_text, wordings
from arkham.model.causes import Cause, CauseAlone, Refusal
from arkham.model.errors import IllegalAction
from arkham.model.names import LEADING_WORDS, closest, plain_words, quoted
from arkham.model.state import Action, DiceRequest, Game, Investigator
from arkham.model.terms import SKILLS
from arkham.model.values import distinct


def read_action(game: Game, wanted: object, *, at_table: bool = False) -> Action:
    """The one legal action that is meant. At a table, a verb alone or a name alone will do."""
    if len(found := actions_meant(game, wanted, at_table=at_table)) == 1:
        return found[0]
    if isinstance(wanted, Action):
        raise refusal(game, str(wanted), cause_of(game, wanted.verb, tuple(map(str, wanted.args))))
    if not isinstance(wanted, str):
        raise refusal(game, wanted, Cause("not_an_action"))
    text = own_command(game, wanted)
    cause = Cause("ambiguous", candidates=found) if found else _why_not(game, text, at_table)
    raise refusal(game, text, cause)


def read_table_action(game: Game, text: str) -> Action:
    """The action that a text means at a table. A mistyped table command is refused as that."""
    if text.isdecimal():
        return numbered_action(game, text)
    line = line_in(game, text[:LONGEST_COMMAND])
    if game.decision and not actions_meant(game, text, at_table=True):
        if any(line.commands(PROMPT_COMMANDS)):
            raise refusal(game, text, Cause("for_the_prompt"))
        if game.decision.kind in ("upkeep", "sliders") and any(line.commands([ANY_SETTING])):
            raise refusal(game, text, _why_not(game, f"set {text}", at_table=False))
        if (begun := line.begun(TABLE_COMMANDS)) and not line.begun(ACTIONS):
            raise refusal(game, text, _why_unread(game, line, begun))
    return read_action(game, text, at_table=True)


def numbered_action(game: Game, typed: Any) -> Action:
    """The action that a number stands for in the menu, or an `Action` itself."""
    if isinstance(typed, bool) or not (isinstance(typed, str) or hasattr(typed, "__index__")):
        return read_action(game, typed)
    number = int(typed[:20]) if isinstance(typed, str) else typed
    is_listed = 1 <= number <= len(game.options)
    if isinstance(typed, str) and isinstance(chance_request(game), DiceRequest):
        for roll in actions_meant(game, f"roll {typed}"):
            if len(roll.args) > 1 and not is_listed:
                return roll
            # One who has rolled a 2 on one die must not get the second line, which is a success.
            if not is_listed or roll.detail is not game.options[number - 1].detail:
                raise refusal(game, typed, Cause("face_or_menu_line", nearest=str(roll)))
    if not is_listed:
        raise refusal(game, f"{verb_text('choose')} {quoted(number)}", Cause("not_on_menu"))
    return game.options[int(number) - 1]


def own_command(game: Game, text: str) -> str:
    """What follows the name of the investigator who decides. Any other name is refused."""
    name, rest = split_actor(game, text)
    if not name or game.decision is None:
        return rest
    match investigators_called(game, name):
        case [who] if who is question(game).who:
            return rest
        case [who]:
            raise refusal(game, rest, Cause("anothers_decision", who=question(game).who), who)
        case []:
            raise refusal(game, text, Cause("unknown_name", word=name, expected="investigator"))
    raise refusal(game, text, Cause("several_investigators", word=name))


def refusal(
    game: Game, wanted: object, cause: Cause, who: Investigator | None = None
) -> IllegalAction:
    """The error to raise for an action that is refused. It suggests only what is legal."""
    if cause.nearest and len(actions_meant(game, cause.nearest)) != 1:
        cause = cause._replace(nearest="")
    who = who or (question(game).who if game.decision else None)
    refused = Refusal(wanted, who, cause, game.options, game.content)
    return IllegalAction(refused, game.options, CauseAlone(refused))


def _why_not(game: Game, text: str, at_table: bool) -> Cause:
    """Why a text means no legal action."""
    if game.decision is None:
        return Cause("wrong_verb")
    line = line_in(game, text[:LONGEST_COMMAND])
    if any(begins_with_verb(game, part) for part in parts_of(line.text)[1:]):
        return Cause("several_actions")
    commands = list(line.commands(ACTIONS)) if len(text) <= LONGEST_COMMAND else []
    if not commands and not line.begun(ACTIONS):
        commands = commands_without_verb(game, line, at_table)
    if commands:
        offered = [it for it in commands if _is_offered(game, it.form.name)]
        cause = _why_illegal(game, (offered or commands)[0])
    else:
        cause = _why_unread(game, line, ACTIONS)
    is_misspelled = cause.kind in ("unknown_verb", "unknown_name", "wrong_arguments")
    if is_misspelled and not cause.nearest:
        return cause._replace(nearest=_respelled(game, line))
    return cause


def _why_illegal(game: Game, command: Command) -> Cause:
    """The cause that every reading of a command has, or else a general one."""
    verb, request = command.form.name, chance_request(game)
    readings = product(*(likeliest(game, part) for part in command.arguments))
    if verb == "roll" and isinstance(request, DiceRequest):
        return cause_of(game, verb, as_rolled(request, next(readings)))
    if cause := why_aside_is_wrong(game, command):
        return cause
    first, *others = (cause_of(game, verb, args) for args in islice(readings, 16))
    if all(it == first for it in others):
        return first
    return Cause("wrong_arguments" if _is_offered(game, verb) else "wrong_verb")


def _is_offered(game: Game, verb: str) -> bool:
    return any(it.verb == verb for it in game.options)


def _why_unread(game: Game, line: Line, forms: Sequence[Form]) -> Cause:
    """Why a line fits none of the forms."""
    if not line.tokens:
        return Cause("wrong_verb")
    if not (begun := line.begun(forms)):
        return Cause("unknown_verb", word=line.typed(0, 1))
    offered = [form for form in begun if _is_offered(game, form.name)]
    line = evolve(line, failed=[])
    if any(line.commands(offered or begun)):  # it is the start of a far longer text
        return Cause("stray_words", word=line.text)
    start, slot, form, before = line.failure()
    if chance_request(game) and not offered:
        return Cause("question_comes_first")
    if start == len(line.tokens):
        args = (likeliest(game, it)[0] for it in before if it.slot.is_argument)
        return cause_of(game, form.name, tuple(args))
    first, last = line.first_word(start), form.slots[-1]
    if not slot and isinstance(last, Name) and last.is_argument and not are_whole(before[-1:]):
        first, slot = before[-1].start, last  # "the blue house" is no place, though "blue" is one
    if isinstance(slot, Name) and not (slot.takes_numbers and slot.is_optional):
        end = None if slot == last and not slot.is_repeated else first + 1
        return Cause("unknown_name", word=line.typed(first, end), expected=slot.kind)
    if len(form.slots) == 1:
        return Cause("extra_words", word=line.typed(0, start), nearest=form.name)
    return Cause("stray_words", word=line.typed(first))


def _respelled(game: Game, line: Line) -> str:
    """The legal text that a misspelled line was probably meant to be, or else an empty one."""
    legal = legal_actions(game)
    verbs = _verbs_by_wording(distinct(it.verb for it in legal))
    first, *rest = [line.typed(at, at + 1) for at in range(len(line.tokens))] or [""]
    verb = verbs.get(_nearest_word(first, verbs), "")
    args = distinct(arg for it in legal if it.verb == verb for arg in it.args)
    known = [*args, *LEADING_WORDS]
    for language, arg in product(all_languages(), SKILLS if verb == "set" else args):
        known += plain_words(" ".join(argument_names(language, game.content, arg)))
    mended = [_nearest_word(word, known) if word[0].isalpha() else word for word in rest]
    guesses = [[verb, *rest], [verb, *mended], [verb, _nearest_word("_".join(rest), args)]]
    if len(first) >= FEWEST_LETTERS_WITHOUT_A_VERB and not begins_with_verb(game, first):
        guesses += [[it, first, *rest] for it in distinct(verbs.values())]
    for text in map(" ".join, guesses):
        if len(found := actions_meant(game, text)) == 1:
            if found[0].verb != "set":
                return str(found[0])
            # The menu names a slider by its first skill, which may not be the one typed.
            skill, value = next(Line(text, game.content).commands(ACTIONS)).arguments
            return f"set {closest(skill.meant)[0]} {closest(value.meant)[0]}"
    return ""


def _verbs_by_wording(verbs: Iterable[str]) -> dict[str, str]:
    """The verbs, keyed by what any language calls them and by what people type instead."""
    return {
        "".join(plain_words(wording)): verb
        for verb, language in product(verbs, all_languages())
        for listed in (language.lexicon.NEAR_VERBS, {verb: verb, **language.lexicon.VERBS})
        for wording in wordings(listed.get(verb, ""))
    }


def _nearest_word(typed: str, known: Iterable[str]) -> str:
    word = "_".join(plain_words(typed))
    return next(iter(get_close_matches(word, known, 1, 0.7)), typed)
