"""Combats that could go on for ever, because the monster cannot hurt him.

A round is given by its loadout, or by None for fleeing.
"""

from arkham.engine.loadouts import Loadout
from arkham.engine.meeting import evade_check
from arkham.engine.opponents import tags
from arkham.engine.pools import dice_count, most_dice, topics
from arkham.engine.powers import total
from arkham.engine.relevance import can_matter
from arkham.engine.uses import offers
from arkham.model.components import MonsterKind
from arkham.model.effects import NOTHING, CarriedOff, Devoured, Discard, LostInTimeAndSpace
from arkham.model.game import Position
from arkham.model.investigator import InvestigatorState
from arkham.model.tasks import Test


def is_harmless(game: Position, who: InvestigatorState, foe: MonsterKind) -> bool:
    """Whether its damage brings the end of the combat no nearer."""
    if foe.combat_damage + total(game, who, "stamina_loss", tags(foe)) > 0 < foe.combat_damage:
        return False
    if isinstance(foe.on_damage, Discard):
        return not can_matter(game, who, foe.on_damage)
    return not isinstance(foe.on_damage, CarriedOff | LostInTimeAndSpace | Devoured)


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
