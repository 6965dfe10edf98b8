"""Combats that could go on for ever, because the monster cannot hurt him.

A round is given by its loadout, or by None for fleeing.
"""

from arkham.engine.loadouts import Loadout
from arkham.engine.meeting import evade_check
from arkham.engine.opponents import tags
from arkham.engine.pools import dice_count, most_dice, topics
from arkham.engine.relevance import can_matter, gets_through
from arkham.engine.uses import offers
from arkham.model.components import MonsterKind
from arkham.model.effects import (
    NOTHING,
    CarriedOff,
    Devoured,
    Discard,
    Effect,
    InOrder,
    Lose,
    LostInTimeAndSpace,
    LowerMax,
)
from arkham.model.game import Position
from arkham.model.investigator import InvestigatorState
from arkham.model.tasks import Test


def is_harmless(game: Position, who: InvestigatorState, foe: MonsterKind) -> bool:
    """Whether its damage brings the end of the combat no nearer."""
    if gets_through(game, who, "stamina_loss", foe.combat_damage, tags(foe)):
        return False
    return not _wears_down(game, who, foe.on_damage)


def _wears_down(game: Position, who: InvestigatorState, effect: Effect) -> bool:
    """Whether an effect ends the combat, or takes something of which he has only so much."""
    match effect:
        case InOrder():
            return any(_wears_down(game, who, part) for part in effect.effects)
        case Lose() | Discard():
            return can_matter(game, who, effect)
    return isinstance(effect, CarriedOff | LostInTimeAndSpace | Devoured | LowerMax)


def _check(foe: MonsterKind, loadout: Loadout | None) -> Test:
    if loadout is None:
        return evade_check(foe, NOTHING, NOTHING)
    return Test(
        "combat",
        foe.combat_skill,
        foe.combat_rating + loadout.dice,
        foe.toughness,
        about=tags(foe),
        double_sixes=any(arm.wield.double_sixes for arm in loadout.arms),
    )


def _enough(test: Test, dice: int) -> bool:
    return dice * (2 if test.double_sixes else 1) >= test.difficulty


def sure_to_end(
    game: Position, who: InvestigatorState, foe: MonsterKind, loadout: Loadout | None
) -> bool:
    """Whether repeating the round must come to an end, whatever else he declines to do."""
    if loadout and any(arm.costly and arm.special for arm in loadout.arms):
        return True
    test = _check(foe, loadout)
    return _enough(test, dice_count(game, who, test))


def could_end(
    game: Position, who: InvestigatorState, foe: MonsterKind, loadout: Loadout | None
) -> bool:
    """Whether the round could end the combat, with the help of his clues and cards."""
    test = _check(foe, loadout)
    return (
        sure_to_end(game, who, foe, loadout)
        or _enough(test, most_dice(game, who, test, dice_count(game, who, test)))
        or bool(offers(game, who, "before_roll", topics(test)))
        or bool(offers(game, who, "after_roll", topics(test)))
    )
