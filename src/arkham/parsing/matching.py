"""Which legal actions a typed text could mean."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations

from arkham.engine.queries import chance_request, question, unlisted_actions
from arkham.model.mappings import aliases_of
from arkham.model.names import matches, to_id, words
from arkham.model.state import Action, DiceRequest, Game, SliderSetting
from arkham.model.state.tasks import Combat, Trading
from arkham.model.terms import SLIDERS
from arkham.parsing.typed_rolls import rolls_meant
from arkham.parsing.vocabulary import after_fillers, without_list_number
from arkham.parsing.who_acts import without_deciders_name

LONGEST_ACTION = 200


def actions_meant(game: Game, wanted: object) -> tuple[Action, ...]:
    """The legal actions that match most closely. Only typed text may be loosely spelled."""
    text = str(wanted) if isinstance(wanted, Action) else wanted
    if not isinstance(text, str):
        return ()
    is_typed = text is wanted and len(text) <= LONGEST_ACTION
    text = without_deciders_name(game, text)
    if isinstance(request := chance_request(game), DiceRequest):
        return rolls_meant(request, without_list_number(text))
    if exact := _with_text(game.options, text):
        return exact
    typed = words(without_list_number(text)) if is_typed else []
    # Words are taken for names first, so that allowing a filler changes the meaning of no text.
    if found := _closest(game, game.options, typed, in_prose=False):
        # Two names may differ only in a mark, which `words` drops.
        return tuple(it for it in found if to_id(str(it)) == to_id(text)) or found
    unlisted = unlisted_actions(game)
    return (
        _with_text(unlisted, text)
        or _closest(game, game.options, typed, in_prose=True)
        or _closest(game, unlisted, typed, in_prose=True)
        or _closest(game, unlisted, typed, in_prose=False)
    )


def _with_text(options: Sequence[Action], text: str) -> tuple[Action, ...]:
    return next(((option,) for option in options if str(option) == text), ())


def _closest(
    game: Game, options: Sequence[Action], typed: list[str], in_prose: bool
) -> tuple[Action, ...]:
    spellings = _prose_spellings if in_prose else _spellings
    for loosely in (False, True):
        found = tuple(
            option
            for option in options
            if typed[:1] == [option.verb]
            and any(
                _spell_out(game, typed[1:], args, loosely, in_prose)
                for args in spellings(game, option)
            )
        )
        if found:
            break
    return found


def _spellings(game: Game, option: Action) -> Iterable[Sequence[str]]:
    """Cards in hand come in any order, and a slider goes by either of its skills."""
    if option.verb == "attack":
        return permutations(option.args)
    if isinstance(option.detail, SliderSetting) and game.decision:
        slider, stop = option.detail
        sheet = game.investigator(game.decision.investigator).sheet
        return [(skill, str(getattr(sheet, skill)[stop])) for skill in SLIDERS[slider]]
    return [option.args]


def _prose_spellings(game: Game, option: Action) -> Iterator[Sequence[str]]:
    """Besides the arguments, a sentence may name the gate, the foe or the trading partner."""
    step = question(game).step
    for args in _spellings(game, option):
        yield args
        if option.verb in ("close", "seal"):
            yield ("gate", *args)
        elif isinstance(step, Trading) and args:
            yield (*args, game.investigators[step.partner].id)
        elif isinstance(step, Combat) and option.verb in ("attack", "flee"):
            held = args or (("bare_hands",) if option.verb == "attack" else ())
            yield from (held, (step.foe, *held))
            # "attack the ghoul" must not put down a rifle.
            if not args and sum(it.verb == option.verb for it in game.options) == 1:
                yield (step.foe,)


def _spell_out(
    game: Game, typed: list[str], args: Sequence[str], loosely: bool, in_prose: bool
) -> bool:
    """Whether the words can be cut into one name for each argument."""
    if not args or not typed:
        return not args and not typed
    typed = after_fillers(typed) if in_prose else typed
    return bool(typed) and any(
        _names(game, "".join(typed[:cut]), args[0], loosely)
        and _spell_out(game, typed[cut:], args[1:], loosely, in_prose)
        for cut in (range(1, len(typed) + 1) if len(args) > 1 else [len(typed)])
    )


def _names(game: Game, typed: str, arg: str, loosely: bool) -> bool:
    component = game.content.named.get(arg)
    aliases = aliases_of(component) if component else ()
    if any(typed == "".join(words(name)) for name in (arg, *aliases)):
        return True
    if not loosely or arg.lstrip("$").isdigit() or not matches(typed, {arg: aliases}):
        return False
    # "reveal 3" names a card by its number, and is not the start of the .38 Revolver.
    if typed.isdecimal() and typed not in words(arg) and chance_request(game):
        return False
    # The whole name of one card must not be taken for a part of another's.
    namesake = game.content.named.get(typed)
    return namesake is None or type(namesake) is not type(component)
