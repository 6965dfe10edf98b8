"""Reading one action as a person would type it, or else refusing it with its true cause."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from itertools import islice, product
from typing import Final

from attrs import evolve

from arkham.commands.causes import cause_of
from arkham.commands.grammar import ACTIONS, ANY_VERB, BARE_HANDS
from arkham.commands.reasons import Reason, Refusal
from arkham.commands.slots import Command, Form, Line, Name, Part
from arkham.commands.tokens import parts_of, without_list_number
from arkham.engine.queries import (
    chance_request,
    legal_action,
    outcome_action,
    question,
    unlisted_actions,
)
from arkham.languages.typed_names import (
    all_languages,
    argument_names,
    matches_in_any_language,
    wordings,
)
from arkham.model.effects import PickAmount
from arkham.model.errors import IllegalAction
from arkham.model.mappings import Named, aliases_of
from arkham.model.names import LEADING_WORDS, closest, plain_words
from arkham.model.printing import text_module
from arkham.model.state import Action, DiceRequest, Game, Investigator, SliderSetting, action
from arkham.model.state.tasks import Combat, Trading
from arkham.model.terms import SKILLS, SLIDERS
from arkham.model.values import distinct

SPEND_CLUE: Final = action("spend", "clue")

_LONGEST_ACTION: Final = 400
_LONGEST_NAME: Final = 60
_MOST_READINGS: Final = 500
_FEWEST_LETTERS_WITHOUT_A_VERB: Final = 3  # one or two are likely a slip of the finger
_VERBS_ALONE: Final = distinct(evolve(form, slots=form.slots[:1]) for form in ACTIONS)
_COUNTS_IN_WORDS: Final = {"no_success": ("0", "success"), "1_success": ("1", "success")}


def read_action(game: Game, wanted: object, *, at_table: bool = False) -> Action:
    """The one legal action that is meant. `at_table`, a verb alone or a name alone will do."""
    if len(found := actions_meant(game, wanted, at_table=at_table)) == 1:
        return found[0]
    if isinstance(wanted, Action):
        raise refusal(game, str(wanted), cause_of(game, wanted.verb, tuple(map(str, wanted.args))))
    if not isinstance(wanted, str):
        raise refusal(game, wanted, Reason("not_an_action"))
    text = own_command(game, wanted)
    reason = Reason("ambiguous", candidates=found) if found else _why_not(game, text, at_table)
    raise refusal(game, text, reason)


def actions_meant(game: Game, wanted: object, *, at_table: bool = False) -> tuple[Action, ...]:
    """The legal actions that fit best. Only text may be loosely spelled, and not an `Action`."""
    if game.decision is None or not isinstance(wanted, Action | str):
        return ()
    verb, *args = str(wanted).split(" ")
    if exact := legal_action(game, verb, tuple(args)):
        return (exact,)
    if isinstance(wanted, Action) or len(wanted) > _LONGEST_ACTION:
        return ()
    name, text = split_actor(game, wanted)
    if name and [who.id for who in investigators_called(game, name)] != [_deciding(game).id]:
        return ()
    line = line_in(game, text)
    found = _closest_legal(game, list(line.commands(ACTIONS)))
    found = found or _closest_legal(game, _without_verb(game, line, at_table))
    if not found and at_table and (verb_alone := list(line.commands(_VERBS_ALONE))):
        return tuple(it for it in game.options if it.verb in {c.form.name for c in verb_alone})
    return found


def line_in(game: Game, text: str) -> Line:
    """A line to read in a position, whose legal actions say what words there are for options."""
    offered = distinct(arg for it in _legal_actions(game) for arg in it.args)
    return Line(text, game.content, tuple(offered))


def _legal_actions(game: Game) -> list[Action]:
    return [*game.options, *unlisted_actions(game)]


def _without_verb(game: Game, line: Line, at_table: bool) -> list[Command]:
    """The readings of a line as what follows one of the verbs of the menu."""
    if isinstance(request := chance_request(game), DiceRequest):
        # One die alone needs its verb, since a bare number is a line of the menu.
        verbs = {"roll"} if len(line.tokens) > 1 or request.dice > 1 else set()
    else:
        has_a_name = sum(map(str.isalpha, line.text)) >= _FEWEST_LETTERS_WITHOUT_A_VERB
        verbs = {it.verb for it in game.options if at_table and has_a_name}
    forms = (evolve(form, slots=form.slots[1:]) for form in ACTIONS if form.name in verbs)
    found = [it for it in evolve(line, failed=[]).commands(forms) if it.arguments]
    # "pass" is no way to say "choose pass_check".
    return [it for it in found if not ANY_VERB.read(line, 0) or _is_whole(it.parts)]


def _is_whole(parts: Iterable[Part]) -> bool:
    return all(match.is_whole for part in parts for match in part.meant.values())


def _closest_legal(game: Game, commands: Iterable[Command]) -> tuple[Action, ...]:
    """Of the legal actions, a word of a name fits as well as a prefix: "river" is two places."""
    fits: dict[Action, tuple[bool, int]] = {}
    for command in commands:
        for keys in _readings(command) if not _wrong_aside(game, command) else ():
            if found := _legal(game, command.form.name, keys):
                matches = (it.meant[key] for it, key in zip(command.arguments, keys, strict=True))
                worst = min((it[:2] for it in matches if not it.is_whole), default=(True, 0))
                fits[found] = max(worst, fits.get(found, worst))
    best = [it for it in fits if fits[it] == max(fits.values())]
    return tuple(sorted(best, key=lambda it: (*game.options, it).index(it)))


def _readings(command: Command) -> Iterator[tuple[str, ...]]:
    return islice(product(*(part.meant for part in command.arguments)), _MOST_READINGS)


def _legal(game: Game, verb: str, args: tuple[str, ...]) -> Action | None:
    """The legal action that is one reading of a command, if any."""
    step, who, _, _ = question(game)
    match verb, args:
        case "attack", _:  # cards come in any order
            attacks = (it for it in _legal_actions(game) if it.verb == verb)
            return next((it for it in attacks if sorted(it.args) == sorted(args)), None)
        case "set", (skill, value):  # a slider goes by either of its skills
            for option in game.options:
                if isinstance(setting := option.detail, SliderSetting):
                    is_its_slider = skill in SLIDERS[setting.slider]
                    if is_its_slider and getattr(who.sheet, skill)[setting.stop] == int(value):
                        return option
            return None
        case "pay", (amount,) if isinstance(step, PickAmount) and step.paying == "money":
            args = (amount.lstrip("$"),)
        case "reroll", () if game.rules.clues == "reroll":
            return SPEND_CLUE if SPEND_CLUE in game.options else None
        case "roll", _ if isinstance(request := chance_request(game), DiceRequest):
            return outcome_action(request, _as_rolled(request, args))
    return legal_action(game, verb, args)


def _as_rolled(request: DiceRequest, args: tuple[str, ...]) -> tuple[str, ...]:
    """The words of a roll, which may be a count in words, or faces run together as in "521"."""
    if len(args) != 1:
        return args
    return _COUNTS_IN_WORDS.get(args[0]) or (tuple(args[0]) if request.dice > 1 else args)


def _wrong_aside(game: Game, command: Command) -> Reason | None:
    """Why the foe or the trading partner that a sentence names is not the one at hand."""
    step = question(game).step
    for part in command.parts:
        if not isinstance(part.slot, Name) or part.slot.is_argument:
            continue
        if isinstance(step, Trading) and game.investigators[step.partner].id not in part.meant:
            return Reason("trading_with_another", game.investigators[step.partner])
        if not isinstance(step, Trading | Combat):
            return cause_of(game, command.form.name)
        if isinstance(step, Combat) and step.foe not in part.meant:
            return Reason("already_fighting", game.content.named.get(step.foe) or game.ancient_one)
        attacks = [it for it in game.options if it.verb == command.form.name == "attack"]
        has_hands = command.arguments or command.parts[-1].slot == BARE_HANDS
        if len(attacks) > 1 and not has_hands:  # "attack the ghoul" must not put down a rifle
            return Reason("incomplete", nearest=str(attacks[1]))
    return None


def split_actor(game: Game, text: str) -> tuple[str, str]:
    """The name in "harvey: move woods", or "" if there is none, and then the command."""
    name, colon, rest = (text := without_list_number(text)).partition(":")
    is_name = colon and len(name) <= _LONGEST_NAME and ";" not in name and name[:1].isalpha()
    if is_name and investigators_called(game, name):
        return (name.strip(), rest.strip()) if not begins_with_verb(game, name) else ("", text)
    is_stranger = is_name and not begins_with_verb(game, name) and begins_with_verb(game, rest)
    return (name.strip(), rest.strip()) if is_stranger else ("", text)


def begins_with_verb(game: Game, text: str) -> bool:
    return bool(ANY_VERB.read(Line(text[:_LONGEST_NAME], game.content), 0))


def investigators_called(game: Game, name: str) -> list[Investigator]:
    known = {who.id: aliases_of(who.sheet) for who in game.investigators}
    ids = matches_in_any_language(name, known, game.content.investigators)
    return [who for who in game.investigators if who.id in ids]


def own_command(game: Game, text: str) -> str:
    """What follows the name of the investigator who decides. Any other name is refused."""
    name, rest = split_actor(game, text)
    if not name or game.decision is None:
        return rest
    match investigators_called(game, name):
        case [who] if who is _deciding(game):
            return rest
        case [who]:
            raise refusal(game, rest, Reason("anothers_decision", who=_deciding(game)), who)
        case []:
            raise refusal(game, text, Reason("unknown_name", word=name, kind="investigator"))
    raise refusal(game, text, Reason("several_investigators", word=name))


def next_command(game: Game, parts: list[str]) -> tuple[str, list[str]]:
    """The first command of a line that was cut at its semicolons, and the parts after it.

    A spreadsheet puts a semicolon for a space, so "attack rifle; knife" and "close; fight" are
    one command each.
    """
    line = Line(split_actor(game, parts[0])[1][:_LONGEST_ACTION], game.content)
    is_attack = any(form.slots[0].read(line, 0) for form in ACTIONS if form.name == "attack")
    count = 1
    while is_attack and count < len(parts) and _could_be_a_card(game, parts[count]):
        count += 1
    if count == 1 < len(parts) and len(actions_meant(game, parts[0], at_table=True)) != 1:
        ends = range(2, min(len(parts), _LONGEST_NAME) + 1)
        count = next((end for end in ends if actions_meant(game, "; ".join(parts[:end]))), 1)
    return "; ".join(parts[:count]), parts[count:]


def _could_be_a_card(game: Game, part: str) -> bool:
    return not (part.isdecimal() or split_actor(game, part)[0] or begins_with_verb(game, part))


def refusal(
    game: Game, wanted: object, reason: Reason, who: Investigator | None = None
) -> IllegalAction:
    """The error to raise, worded in the current language. It suggests only what is legal."""
    if reason.nearest and len(actions_meant(game, reason.nearest)) != 1:
        reason = reason._replace(nearest="")
    who = who or (_deciding(game) if game.decision else None)
    refused, words = (
        Refusal(wanted, who, reason, game.options, game.content),
        text_module("refusals"),
    )
    return IllegalAction(words.refusal_text(refused), game.options, words.refusal_cause(refused))


def _deciding(game: Game) -> Investigator:
    return question(game).who


def _why_not(game: Game, text: str, at_table: bool) -> Reason:
    """Why a text means no legal action."""
    if game.decision is None:
        return Reason("wrong_verb")
    line = line_in(game, text[:_LONGEST_ACTION])
    if any(begins_with_verb(game, part) for part in parts_of(line.text)[1:]):
        return Reason("several_actions")
    commands = list(line.commands(ACTIONS)) if len(text) <= _LONGEST_ACTION else []
    if commands := commands or _without_verb(game, line, at_table):
        offered = [it for it in commands if _is_offered(game, it.form.name)]
        reason = _why_illegal(game, (offered or commands)[0])
    else:
        reason = why_unread(game, line, ACTIONS)
    is_misspelled = reason.rule in ("unknown_verb", "unknown_name", "wrong_arguments")
    if is_misspelled and not reason.nearest:
        return reason._replace(nearest=_respelled(game, line))
    return reason


def _why_illegal(game: Game, command: Command) -> Reason:
    """The cause that every reading of a command has, or else a general one."""
    verb, request = command.form.name, chance_request(game)
    readings = product(*(likeliest(game, part) for part in command.arguments))
    if verb == "roll" and isinstance(request, DiceRequest):
        return cause_of(game, verb, _as_rolled(request, next(readings)))
    if reason := _wrong_aside(game, command):
        return reason
    first, *others = (cause_of(game, verb, args) for args in islice(readings, 16))
    if all(it == first for it in others):
        return first
    return Reason("wrong_arguments" if _is_offered(game, verb) else "wrong_verb")


def _is_offered(game: Game, verb: str) -> bool:
    return any(it.verb == verb for it in game.options)


def likeliest(game: Game, part: Part) -> list[str]:
    """The closest meanings of a part. For a piece in play, those in play come first."""
    is_in_play = isinstance(part.slot, Name) and part.slot.is_in_play
    for ids in ids_in_play(game) if is_in_play else ():
        if meant := {key: match for key, match in part.meant.items() if key in ids}:
            return closest(meant)
    return closest(part.meant)


def ids_in_play(game: Game) -> Iterator[list[str]]:
    """The ids of what is in play: first what the deciding investigator has, and then the rest."""
    who = _deciding(game)
    yield [*(it.id for it in who.cards), *who.monster_trophies, *who.gate_trophies]
    pieces: list[Named] = [*game.investigators, *game.monsters, *game.aside, *game.mythos_in_play]
    cards = (held.id for other in game.investigators for held in other.cards)
    yield ["gate", "seal", *(it.id for it in pieces), *cards]


def why_unread(game: Game, line: Line, forms: Sequence[Form]) -> Reason:
    """Why a line fits none of the forms."""
    if not line.tokens:
        return Reason("wrong_verb")
    if not (begun := [form for form in forms if form.slots[0].read(line, 0)]):
        return Reason("unknown_verb", word=line.typed(0, 1))
    offered = [form for form in begun if _is_offered(game, form.name)]
    line = evolve(line, failed=[])
    if any(line.commands(offered or begun)):  # it is the start of a far longer text
        return Reason("stray_words", word=line.text)
    start, slot, form, before = line.failure()
    first = min(line.starts(start)[-1], len(line.tokens) - 1) if start < len(line.tokens) else start
    if chance_request(game) and not offered:
        return Reason("question_comes_first")
    if start == len(line.tokens):
        args = (likeliest(game, it)[0] for it in before if it.slot.is_argument)
        return cause_of(game, form.name, tuple(args))
    last = form.slots[-1]
    if not slot and isinstance(last, Name) and not _is_whole(before[-1:]):
        first, slot = before[-1].start, last  # "the blue house" is no place, though "blue" is one
    if isinstance(slot, Name) and not (slot.takes_numbers and slot.is_optional):
        end = None if slot == last and not slot.is_repeated else first + 1
        return Reason("unknown_name", word=line.typed(first, end), kind=slot.kind)
    if len(form.slots) == 1:
        return Reason("extra_words", word=line.typed(0, start), nearest=form.name)
    return Reason("stray_words", word=line.typed(first))


def _respelled(game: Game, line: Line) -> str:
    """The legal text that a misspelled line was probably meant to be, or else an empty one."""
    legal = _legal_actions(game)
    verbs = _verbs_by_wording(distinct(it.verb for it in legal))
    first, *rest = [line.typed(at, at + 1) for at in range(len(line.tokens))] or [""]
    verb = verbs.get(_nearest_word(first, verbs), "")
    args = distinct(arg for it in legal if it.verb == verb for arg in it.args)
    known = [*args, *LEADING_WORDS]
    for language, arg in product(all_languages(), SKILLS if verb == "set" else args):
        known += plain_words(" ".join(argument_names(language, game.content, arg)))
    mended = [_nearest_word(word, known) if word[0].isalpha() else word for word in rest]
    guesses = [[verb, *rest], [verb, *mended], [verb, _nearest_word("_".join(rest), args)]]
    if len(first) >= _FEWEST_LETTERS_WITHOUT_A_VERB and not begins_with_verb(game, first):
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
    """The verbs by all that any language calls them, or that people type in their place."""
    return {
        "".join(plain_words(wording)): verb
        for verb, language in product(verbs, all_languages())
        for listed in (language.lexicon.NEAR_VERBS, {verb: verb, **language.lexicon.VERBS})
        for wording in wordings(listed.get(verb, ""))
    }


def _nearest_word(typed: str, known: Iterable[str]) -> str:
    word = "_".join(plain_words(typed))
    return next(iter(get_close_matches(word, known, 1, 0.7)), typed)
