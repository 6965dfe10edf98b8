"""Why a slider cannot be set."""

from arkham.commands.causes.attempt import Attempt, Causes
from arkham.commands.reasons import Reason
from arkham.model.state.tasks import SetSliders, Upkeep
from arkham.model.terms import SKILLS, SLIDERS, STOPS, Phase


def why_not_set(it: Attempt) -> Causes:
    if not isinstance(it.step, SetSliders | Upkeep):
        is_early = it.game.phase in (Phase.SETUP, Phase.UPKEEP)
        yield Reason("question_comes_first" if is_early else "not_in_upkeep")
        return
    if not it.args or it.args[0] not in SKILLS:
        return
    skill, wanted = it.args[0], it.number
    slider = next(number for number, pair in enumerate(SLIDERS) if skill in pair)
    values, now = getattr(it.who.sheet, skill), it.who.stops[slider]
    if wanted == values[now]:
        yield Reason("slider_already_there", word=skill, has=values[now])
    if slider in it.step.sliders_set:
        yield Reason("slider_already_set", word=skill)
    if wanted is None:
        yield Reason("incomplete")
        return
    focus = it.step.focus if isinstance(it.step, Upkeep) else STOPS
    in_reach = [value for stop, value in enumerate(values) if abs(stop - now) <= focus]
    nearest = f"set {skill} {min(in_reach, key=lambda value: abs(value - wanted))}"
    if wanted not in values:
        yield Reason("no_such_stop", word=skill, stops=values, nearest=nearest)
    if wanted not in in_reach:
        needs = min(abs(stop - now) for stop, value in enumerate(values) if value == wanted)
        yield Reason("too_little_focus", has=focus, needs=needs, nearest=nearest)
