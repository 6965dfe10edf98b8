"""Finding what a typed text means in a position: who is named, and which legal actions fit."""

from collections.abc import Iterable, Iterator
from itertools import islice, product
from typing import Final

from attrs import evolve

from arkham.commands.causes import cause_of
from arkham.commands.grammar import ACTIONS, ANY_VERB, BARE_HANDS
from arkham.commands.slots import Command, Line, Name, Part
from arkham.commands.tokens import without_list_number
from arkham.engine.queries import (
    SPEND_CLUE,
    chance_request,
    legal_action,
    outcome_action,
    question,
    unlisted_actions,
)
from arkham.languages.typed_names import id_text, matches_in_any_language
from arkham.model.causes import Cause
from arkham.model.effects import PickAmount
from arkham.model.mappings import Named, aliases_of
from arkham.model.names import ambiguous_name, closest
from arkham.model.state import Action, DiceRequest, Game, Investigator, SliderSetting
from arkham.model.state.tasks import Combat, Trading
from arkham.model.terms import SLIDERS
from arkham.model.values import distinct

LONGEST_COMMAND: Final = 400
_LONGEST_NAME: Final = 60
_MOST_READINGS: Final = 500
FEWEST_LETTERS_WITHOUT_A_VERB: Final = 3  # one or two are likely a slip of the finger
_VERBS_ALONE: Final = distinct(evolve(form, slots=form.slots[:1]) for form in ACTIONS)
_COUNTS_IN_WORDS: Final = {"no_success": ("0", "success"), "1_success": ("1", "success")}


def actions_meant(game: Game, wanted: object, *, at_table: bool = False) -> tuple[Action, ...]:
    """The legal actions that fit best. Only text may be loosely spelled, and not an `Action`."""
    if game.decision is None or not isinstance(wanted, Action | str):
        return ()
    verb, *args = str(wanted).split(" ")
    if exact := legal_action(game, verb, tuple(args)):
        return (exact,)
    if isinstance(wanted, Action) or len(wanted) > LONGEST_COMMAND:
        return ()
    name, text = split_actor(game, wanted)
    if name and not is_name_of(game, name, question(game).who):
        return ()
    line = line_in(game, text)
    found = _closest_legal(game, list(line.commands(ACTIONS)))
    found = found or _closest_legal(game, commands_without_verb(game, line, at_table))
    if found or not at_table:
        return found
    verbs = {command.form.name for command in line.commands(_VERBS_ALONE)}
    return tuple(option for option in game.options if option.verb in verbs)


def skipped_as_far_as(game: Game, wanted: object, start: int, *, at_table: bool = False) -> int:
    """How many of `game.skipped` there are up to the one that a command means, or 0 for none.

    The search begins at `start`. A command that is legal now means none of them.
    """
    for count, (seat, action) in enumerate(game.skipped[start:], start + 1):
        if _means(game, wanted, action, game.investigators[seat]):
            return 0 if actions_meant(game, wanted, at_table=at_table) else count
    return 0


def _means(game: Game, wanted: object, action: Action, who: Investigator) -> bool:
    """True if a command is a way to write this action of this investigator."""
    if not isinstance(wanted, str) or len(wanted) > LONGEST_COMMAND:
        return wanted == action
    name, text = split_actor(game, wanted)
    if name and not is_name_of(game, name, who):
        return False
    forms = [form for form in ACTIONS if form.name == action.verb]
    for command in Line(text, game.content, action.args).commands(forms):
        readings = islice(product(*(it.meant for it in command.arguments)), _MOST_READINGS)
        if any(sorted(args) == sorted(action.args) for args in readings):
            return True
    return text == str(action)


def line_in(game: Game, text: str) -> Line:
    """A text as a line to read, in which the arguments of the legal actions are known words."""
    offered = distinct(arg for it in legal_actions(game) for arg in it.args)
    return Line(text, game.content, tuple(offered))


def legal_actions(game: Game) -> list[Action]:
    """The actions of the menu, and then the legal ones that it leaves out."""
    return [*game.options, *unlisted_actions(game)]


def commands_without_verb(game: Game, line: Line, at_table: bool) -> list[Command]:
    """The readings of a line as what follows one of the verbs of the menu."""
    if isinstance(request := chance_request(game), DiceRequest):
        # One die alone needs its verb, since a bare number is a line of the menu.
        verbs = {"roll"} if len(line.tokens) > 1 or request.dice > 1 else set()
    else:
        has_a_name = sum(map(str.isalpha, line.text)) >= FEWEST_LETTERS_WITHOUT_A_VERB
        verbs = {it.verb for it in game.options if at_table and has_a_name}
    forms = (evolve(form, slots=form.slots[1:]) for form in ACTIONS if form.name in verbs)
    found = [it for it in evolve(line, failed=[]).commands(forms) if it.arguments]
    # "pass" is no way to say "choose pass_check".
    return [it for it in found if not ANY_VERB.read(line, 0) or are_whole(it.parts)]


def are_whole(parts: Iterable[Part]) -> bool:
    """True if each of the parts was typed in full."""
    return all(match.is_whole for part in parts for match in part.meant.values())


def _closest_legal(game: Game, commands: Iterable[Command]) -> tuple[Action, ...]:
    """The legal actions that the commands fit best, in the order of the menu.

    A word of a name fits as well as a prefix, so "river" is two places.
    """
    fits: dict[Action, tuple[bool, int]] = {}
    for command in commands:
        if why_aside_is_wrong(game, command):
            continue
        for keys in islice(product(*(it.meant for it in command.arguments)), _MOST_READINGS):
            if found := _legal(game, command.form.name, keys):
                matches = (it.meant[key] for it, key in zip(command.arguments, keys, strict=True))
                worst = min((it[:2] for it in matches if not it.is_whole), default=(True, 0))
                fits[found] = max(worst, fits.get(found, worst))
    best = [it for it in fits if fits[it] == max(fits.values())]
    return tuple(sorted(best, key=lambda it: (*game.options, it).index(it)))


def _legal(game: Game, verb: str, args: tuple[str, ...]) -> Action | None:
    """The legal action that is one reading of a command, if any."""
    step, who, _, _ = question(game)
    match verb, args:
        case "attack", _:  # cards come in any order
            attacks = (it for it in legal_actions(game) if it.verb == verb)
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
            return outcome_action(request, as_rolled(request, args))
    return legal_action(game, verb, args)


def as_rolled(request: DiceRequest, args: tuple[str, ...]) -> tuple[str, ...]:
    """The words of a roll, which may be a count in words, or faces run together as in "521"."""
    if len(args) != 1:
        return args
    return _COUNTS_IN_WORDS.get(args[0]) or (tuple(args[0]) if request.dice > 1 else args)


def why_aside_is_wrong(game: Game, command: Command) -> Cause | None:
    """Why the foe or the trading partner that a sentence names is not the one at hand."""
    step = question(game).step
    for part in command.parts:
        if not isinstance(part.slot, Name) or part.slot.is_argument:
            continue
        if isinstance(step, Trading) and game.investigators[step.partner].id not in part.meant:
            return Cause("trading_with_another", game.investigators[step.partner])
        if not isinstance(step, Trading | Combat):
            return cause_of(game, command.form.name)
        if isinstance(step, Combat) and step.foe not in part.meant:
            return Cause("already_fighting", game.content.named.get(step.foe) or game.ancient_one)
        attacks = [it for it in game.options if it.verb == command.form.name == "attack"]
        has_hands = command.arguments or command.parts[-1].slot == BARE_HANDS
        if len(attacks) > 1 and not has_hands:  # "attack the ghoul" must not put down a rifle
            return Cause("incomplete", nearest=str(attacks[1]))
    return None


def split_actor(game: Game, text: str) -> tuple[str, str]:
    """The name in "harvey: move woods", or "" if there is none, and then the command."""
    name, colon, rest = (text := without_list_number(text)).partition(":")
    looks_like_name = name[:1].isalpha() and len(name) <= _LONGEST_NAME and ";" not in name
    if not (colon and looks_like_name) or begins_with_verb(game, name):
        return "", text
    is_name = investigators_called(game, name) or begins_with_verb(game, rest)
    return (name.strip(), rest.strip()) if is_name else ("", text)


def begins_with_verb(game: Game, text: str) -> bool:
    return bool(ANY_VERB.read(Line(text[:_LONGEST_NAME], game.content), 0))


def investigators_called(game: Game, name: str) -> list[Investigator]:
    """The investigators at the table whom a typed name could mean."""
    known = {who.id: aliases_of(who.sheet) for who in game.investigators}
    ids = matches_in_any_language(name, known, game.content.investigators)
    return [who for who in game.investigators if who.id in ids]


def is_name_of(game: Game, name: str, who: Investigator) -> bool:
    """True if a typed name fits this investigator and no other."""
    return [it.id for it in investigators_called(game, name)] == [who.id]


def next_command(game: Game, parts: list[str]) -> tuple[str, list[str]]:
    """The first command of a line that was cut at its semicolons, and the parts after it.

    A spreadsheet puts a semicolon for a space, so "attack rifle; knife" and "close; fight" are
    one command each.
    """
    line = Line(split_actor(game, parts[0])[1][:LONGEST_COMMAND], game.content)
    is_attack = any(form.name == "attack" for form in line.begun(ACTIONS))
    count = 1
    while is_attack and count < len(parts) and _could_be_a_card(game, parts[count]):
        count += 1
    if count == 1 < len(parts) and len(actions_meant(game, parts[0], at_table=True)) != 1:
        ends = range(2, min(len(parts), _LONGEST_NAME) + 1)
        count = next((end for end in ends if actions_meant(game, "; ".join(parts[:end]))), 1)
    return "; ".join(parts[:count]), parts[count:]


def _could_be_a_card(game: Game, part: str) -> bool:
    return not (part.isdecimal() or split_actor(game, part)[0] or begins_with_verb(game, part))


def likeliest(game: Game, part: Part) -> list[str]:
    """The closest meanings of a part. For a piece in play, those in play come first."""
    is_in_play = isinstance(part.slot, Name) and part.slot.is_in_play
    for ids in ids_in_play(game) if is_in_play else ():
        if meant := {key: match for key, match in part.meant.items() if key in ids}:
            return closest(meant)
    return closest(part.meant)


def only_meaning(game: Game, line: Line, part: Part) -> str:
    """The one id, keyword or number that a part of a line means. An ambiguous name is an error."""
    first, *others = found = likeliest(game, part) if game.decision else list(part.meant)
    if others and isinstance(part.slot, Name):
        typed, named = line.typed(part.start, part.end), game.content.named
        raise ambiguous_name(typed, found, part.slot.kind, lambda key: id_text(key, named))
    return first


def ids_in_play(game: Game) -> Iterator[list[str]]:
    """The ids of what is in play: first what the deciding investigator has, and then the rest."""
    who = question(game).who
    yield [*(it.id for it in who.cards), *who.monster_trophies, *who.gate_trophies]
    pieces: list[Named] = [*game.investigators, *game.monsters, *game.aside, *game.mythos_in_play]
    cards = (held.id for other in game.investigators for held in other.cards)
    yield ["gate", "seal", *(it.id for it in pieces), *cards]
