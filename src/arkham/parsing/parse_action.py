"""Reading an action, or a script of them, as a person would type it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations

from arkham.engine.queries import chance_request, unlisted_actions
from arkham.model.errors import IllegalAction
from arkham.model.mappings import aliases_of
from arkham.model.names import matches, quoted, words
from arkham.model.state import Action, DiceRequest, Game, SliderSetting
from arkham.model.terms import SLIDERS
from arkham.parsing.refusals import Reason, refusal
from arkham.parsing.typed_rolls import rolls_meant

_LONGEST_ACTION = 200
_LIST_NUMBER = re.compile(r"\A\(?\d+ ?[.):\t]\s*(?=[^\d\s])")  # as in "1. pass" or "2) flee"


def script_lines(script: str | Iterable[Action | str]) -> Iterator[tuple[int, Action | str]]:
    """Each action of a script, with its line number. A line may hold several: "1. pass; flee"."""
    if isinstance(script, Action):
        script = [script]
    if isinstance(script, bytes) or not isinstance(script, Iterable):
        raise IllegalAction(f"A script is text or a list of actions, not {quoted(script)}.")
    for number, line in enumerate(script.splitlines() if isinstance(script, str) else script, 1):
        if not isinstance(line, str):
            yield number, line
            continue
        for part in line.partition("#")[0].replace("\ufeff", "").split(";"):
            if text := _LIST_NUMBER.sub("", part.strip()):
                yield number, text


def parse_action(game: Game, wanted: object) -> Action:
    """The one legal action that is meant."""
    if not isinstance(wanted, Action | str):
        raise refusal(game, wanted, Reason("not_an_action"))
    found = actions_meant(game, wanted)
    if len(found) == 1:
        return found[0]
    raise refusal(game, str(wanted), Reason("ambiguous", candidates=found) if found else None)


def actions_meant(game: Game, wanted: object) -> tuple[Action, ...]:
    """The legal actions that match most closely. Only typed text may be loosely spelled."""
    text = str(wanted) if isinstance(wanted, Action) else wanted
    if not isinstance(text, str):
        return ()
    if isinstance(request := chance_request(game), DiceRequest):
        return rolls_meant(request, text)
    is_typed = text is wanted
    return _among(game, game.options, text, is_typed) or _among(
        game, unlisted_actions(game), text, is_typed
    )


def _among(game: Game, options: Sequence[Action], text: str, is_typed: bool) -> tuple[Action, ...]:
    for option in options:
        if str(option) == text:
            return (option,)
    typed = words(text) if len(text) <= _LONGEST_ACTION and is_typed else []
    for loosely in (False, True):
        if found := tuple(it for it in options if _means(game, typed, it, loosely)):
            break
    return found


def _means(game: Game, typed: list[str], option: Action, loosely: bool) -> bool:
    if not typed or typed[0] != option.verb:
        return False
    return any(_spell_out(game, typed[1:], args, loosely) for args in _spellings(game, option))


def _spellings(game: Game, option: Action) -> Iterable[Sequence[str]]:
    """Cards in hand come in any order, and a slider goes by either of its skills."""
    if option.verb == "attack":
        return permutations(option.args)
    if isinstance(option.detail, SliderSetting) and game.decision:
        slider, stop = option.detail
        sheet = game.investigator(game.decision.investigator).sheet
        return [(skill, str(getattr(sheet, skill)[stop])) for skill in SLIDERS[slider]]
    return [option.args]


def _spell_out(game: Game, typed: list[str], args: Sequence[str], loosely: bool) -> bool:
    """Whether the words can be cut into one name for each argument."""
    if not args or not typed:
        return not args and not typed
    return any(
        _names(game, "".join(typed[:cut]), args[0], loosely)
        and _spell_out(game, typed[cut:], args[1:], loosely)
        for cut in (range(1, len(typed) + 1) if len(args) > 1 else [len(typed)])
    )


def _names(game: Game, typed: str, arg: str, loosely: bool) -> bool:
    component = game.content.named.get(arg)
    aliases = aliases_of(component) if component else ()
    if any(typed == "".join(words(name)) for name in (arg, *aliases)):
        return True
    if not loosely or arg.lstrip("$").isdigit() or not matches(typed, {arg: aliases}):
        return False
    # The whole name of one card must not be taken for a part of another's.
    namesake = game.content.named.get(typed)
    return namesake is None or type(namesake) is not type(component)
