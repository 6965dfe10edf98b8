"""Calling the function of an effect or a condition that is written in Python."""

from collections.abc import Sequence

from arkham.engine.core.draft import snapshot
from arkham.model import effects as fx
from arkham.model.components import customs_of
from arkham.model.errors import Fault, SetupError
from arkham.model.names import quoted
from arkham.model.state import InvestigatorState, Position
from arkham.model.validation import piece_label, returned_mistakes


def call_custom(
    game: Position, who: InvestigatorState, custom: fx.Custom, args: Sequence[str | int]
) -> object:
    """What the function returns for a frozen copy of the position. If it raises, so do we."""
    if custom.name not in (customs := customs_of(game.content)):
        raise SetupError(Fault("custom_unknown", name=custom.name))
    try:
        returned = customs[custom.name][0].function(*snapshot(game, who), *args)
    except Exception as error:
        raise _failure(game, custom, Fault("custom_raised", error=repr(error))) from error
    if isinstance(custom, fx.CustomCondition) and isinstance(
        returned, fx.Effect | fx.Condition | None
    ):
        raise _failure(game, custom, Fault("custom_returned_no_truth", typed=quoted(returned)))
    return returned


def custom_outcome(
    game: Position, who: InvestigatorState, custom: fx.CustomEffect, args: Sequence[str | int]
) -> fx.Effect:
    """The effect that the function returns, checked as the effects of a piece are."""
    returned = call_custom(game, who, custom, args)
    effect = fx.InOrder(returned) if isinstance(returned, list | tuple) else returned
    if not isinstance(effect, fx.Effect):
        raise _failure(game, custom, Fault("custom_returned_no_effect", typed=quoted(returned)))
    for mistake in returned_mistakes(effect, game.content, tuple(dict(custom.meanings))):
        raise _failure(game, custom, Fault("custom_returned_mistake", mistake=mistake))
    return effect


def _failure(game: Position, custom: fx.Custom, mistake: Fault) -> SetupError:
    _, piece = customs_of(game.content)[custom.name]
    blame = Fault("custom_failed", name=custom.name, mistake=mistake)
    return SetupError(Fault("mistake_in", label=piece_label(piece), mistake=blame))
