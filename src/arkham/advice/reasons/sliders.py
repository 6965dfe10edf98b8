"""Reasons for moving a slider: what the skill that rises will be needed for."""

from attrs import evolve

from arkham.advice.reasons.movement import planned_walk
from arkham.advice.reasons.reason import Reason
from arkham.bots.heuristic.ancient_one_attack import attack_of
from arkham.bots.heuristic.values.gate_values import gate_of
from arkham.engine import queries
from arkham.model.state import Action, Game, Investigator, SliderSetting
from arkham.model.terms import SKILL_OF, SLIDERS


def slider_reason(game: Game, who: Investigator, action: Action) -> Reason:
    slider, stop = action.detail_as(SliderSetting)
    skills = [(skill, getattr(who.sheet, skill)[stop]) for skill in SLIDERS[slider]]
    skills.sort(key=lambda it: getattr(who, it[0]) - it[1])
    reason, raised = Reason("raises", "for_skill", skills=tuple(skills)), skills[0][0]
    if game.awakened_by:
        check, reason = (
            attack_of(game.ancient_one).check,
            evolve(reason, foes=(game.ancient_one.id,)),
        )
        if check and SKILL_OF[check.kind] == raised and raised != "fight":
            return evolve(reason, purpose="to_defend")
        return evolve(reason, purpose="to_attack") if raised == "fight" else reason
    if game.phase != "upkeep" or who.waiting:
        return reason
    closes_now = who.explored or (who.area == 2 and not who.delayed)
    if raised in ("fight", "lore") and closes_now and (gate := gate_of(game, who)):
        return evolve(reason, purpose="for_closing", place=gate.place)
    if who.area or raised in ("lore", "luck"):
        return reason
    walk = planned_walk(game, who, action)
    if raised == "speed":
        is_needed = len(walk) > queries.movement_points(game, who)
        return evolve(reason, purpose="to_reach", place=walk[-1]) if is_needed else reason
    met = [it.id for it in game.monsters if it.place in (who.place, *walk)]
    if raised == "will":
        met = [it for it in met if queries.effective_monster(game, it).horror_rating is not None]
    return evolve(reason, purpose="against_monster", foes=tuple(met)) if met else reason
