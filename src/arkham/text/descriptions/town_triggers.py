"""How often a trigger befalls the town, on a piece that belongs to nobody."""

from arkham.languages import say
from arkham.model import effects as fx
from arkham.model.components import Trigger
from arkham.model.components.abilities import TOWN_MOMENTS


def how_often(trigger: Trigger) -> str:
    """A sentence to follow the trigger's own, wherever its "you" leaves that in doubt."""
    effects = [it for it in fx.parts(trigger.effect) if isinstance(it, fx.Effect)]
    if not any(map(fx.befalls_town, effects)):
        return ""
    if trigger.moment in TOWN_MOMENTS and fx.befalls_town(trigger.effect):
        once = say(
            "What befalls the town happens once, and the rest to each investigator concerned."
        )
        return once if _concerns_you(trigger) else ""
    if trigger.moment in TOWN_MOMENTS or trigger.moment.startswith("movement"):
        return say("All this happens for each investigator.")
    return ""


def _concerns_you(value: object) -> bool:
    """Whether a value asks about an investigator, or befalls one, whom it has not picked itself."""
    if isinstance(value, fx.Effect) and value.facts.befalls == "investigator":
        return True
    if isinstance(value, fx.Effect) and value.facts.picks_investigators:
        return False
    return isinstance(value, fx.Has | fx.At) or any(map(_concerns_you, fx.nested_in(value)))
