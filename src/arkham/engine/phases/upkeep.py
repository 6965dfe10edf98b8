"""The upkeep phase, and the sliders."""

from functools import lru_cache
from typing import Final, NamedTuple

from arkham.engine.cards.conditions import number_of
from arkham.engine.cards.hand import make_upkeep_rolls, replace_card
from arkham.engine.cards.optional_abilities import use_ability, use_actions, with_any_phase_uses
from arkham.engine.cards.relevance import stop_after
from arkham.engine.cards.standing_abilities import focus_of
from arkham.engine.cards.triggers import announce, due_triggers, fire_triggers, replaced
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.phases.trading import open_trade, trade_actions
from arkham.model.causes import Cause
from arkham.model.components import INSTEAD_OF, Sheet
from arkham.model.effects import Check, Discard, Move, Refresh, Slide, parts
from arkham.model.events import Befell, SliderSet
from arkham.model.state import (
    PASS,
    AbilityUse,
    Action,
    InvestigatorState,
    Position,
    SliderSetting,
    action,
)
from arkham.model.state.tasks import BeginUpkeep, SetSliders, Upkeep
from arkham.model.terms import LOST, SLIDERS, STOPS

_upkeep = lru_cache(maxsize=256)(Upkeep)  # the commonest step, shared by all positions
_ROLL = action("roll")  # now, and not as the upkeep ends


@rule(BeginUpkeep)
def begin_upkeep(draft: Draft, who: Actor, step: BeginUpkeep) -> None:
    if who.absent:
        draft.emit(Befell, who.id, "misses_turn", "")
        return
    who.trades = ()
    if not replaced(draft, who, "upkeep", step):
        draft.push(_upkeep(focus_of(draft, who), (), "upkeep_roll" in who.abilities))
        if draft.awakened_by:  # in the final battle, all have refreshed before anyone can trade
            fire_triggers(draft, who, "upkeep_begins")
        elif _ON_EACH_CARD.isdisjoint(who.abilities):
            refresh_cards(draft, who)
            fire_triggers(draft, who, "upkeep_begins")
        else:
            announce(draft, "upkeep_begins", (), who.seat)
            refresh_cards(draft, who)
    if who.place == LOST:
        draft.push(Move("any_place"))


# For an investigator with any of these abilities, the cards are refreshed by steps of their own.
_ON_EACH_CARD: Final = frozenset(
    {INSTEAD_OF["refreshing"], INSTEAD_OF["card_refresh"], "refreshes_card"}
)


def refresh_cards(draft: Draft, who: Actor) -> None:
    for held in who.cards:
        if not held.exhausted:
            continue
        if not _ON_EACH_CARD.isdisjoint(who.abilities):
            if not replaced(draft, who, "refreshing", Refresh()):
                draft.push_for(who.seat, Refresh())
            return
        replace_card(who, held, held.turned(exhausted=False))


@rule(Slide)
def slide(draft: Draft, who: Actor, effect: Slide) -> None:
    setting = stop_after(who, effect)
    if setting.stop != who.stops[setting.slider]:
        _set_slider(draft, who, setting, ())


class _Slider(NamedTuple):
    """One of an investigator's sliders, as it stands while they are asked to set it."""

    skill: str
    values: tuple[int, ...]  # of that skill, at each stop
    stop: int
    focus: int
    is_set: bool

    def why_not_slide(self, stop: int | None) -> Cause | None:
        """Why the slider cannot go to a stop, or None if it can. None is a stop that it lacks."""
        if stop == self.stop:
            return Cause("slider_already_there", word=self.skill, has=self.values[self.stop])
        if self.is_set:
            return Cause("slider_already_set", word=self.skill)
        if stop is None:
            return Cause("no_such_stop", word=self.skill, stops=self.values)
        if (distance := abs(stop - self.stop)) > self.focus:
            return Cause("too_little_focus", has=self.focus, needs=distance)
        return None


def _slider_menu(who: Actor, focus: int, sliders_set: tuple[int, ...]) -> list[Action]:
    menu = [PASS]
    if focus:
        for number, settings in enumerate(_settings(who.sheet, focus)):
            if number not in sliders_set:
                menu += settings[who.stops[number]]
    return menu


@lru_cache(maxsize=128)
def _settings(sheet: Sheet, focus: int) -> list[list[list[Action]]]:
    """The actions that set each slider, for each stop that it can stand at before it is set."""

    def settings(number: int, skill: str, now: int) -> list[Action]:
        slider = _Slider(skill, getattr(sheet, skill), now, focus, is_set=False)
        return [
            Action("set", (skill, str(value)), SliderSetting(number, stop))
            for stop, value in enumerate(slider.values)
            if not slider.why_not_slide(stop)
        ]

    return [
        [settings(number, skill, now) for now in range(STOPS)]
        for number, (skill, _) in enumerate(SLIDERS)
    ]


def why_not_set(
    who: InvestigatorState, step: SetSliders | Upkeep, skill: str, value: int | None
) -> Cause | None:
    """Why the investigator cannot set a skill to a value, or None. It names the nearest setting."""
    number = next(number for number, pair in enumerate(SLIDERS) if skill in pair)
    values, now = getattr(who.sheet, skill), who.stops[number]
    focus = step.focus if isinstance(step, Upkeep) else STOPS
    slider = _Slider(skill, values, now, focus, number in step.sliders_set)
    stops = [stop for stop in range(STOPS) if values[stop] == value]
    cause = slider.why_not_slide(min(stops, key=lambda stop: abs(stop - now), default=None))
    if value is None:
        return cause if slider.is_set else Cause("incomplete")
    allowed = [values[it] for it in range(STOPS) if it == now or not slider.why_not_slide(it)]
    nearest = min(allowed, key=lambda other: abs(other - value))
    return cause and cause._replace(nearest=f"set {skill} {nearest}")


def _set_slider(
    draft: Draft, who: Actor, setting: SliderSetting, sliders_set: tuple[int, ...]
) -> tuple[int, ...]:
    slider, stop = setting
    who.stops = (*who.stops[:slider], stop, *who.stops[slider + 1 :])
    first, second = SLIDERS[slider]
    sheet = who.sheet
    shown = ((first, getattr(sheet, first)[stop]), (second, getattr(sheet, second)[stop]))
    draft.emit(SliderSet, sheet.id, shown)
    return tuple(sorted((*sliders_set, slider)))


@rule(SetSliders)
def first_sliders(draft: Draft, who: Actor, step: SetSliders) -> Options:
    return _slider_menu(who, STOPS, step.sliders_set)


@answer(SetSliders, "sliders")
def set_freely(draft: Draft, who: Actor, step: SetSliders, chosen: Action) -> None:
    if isinstance(chosen.detail, SliderSetting):
        draft.push(SetSliders(_set_slider(draft, who, chosen.detail, step.sliders_set)))


@rule(Upkeep)
def upkeep_menu(draft: Draft, who: Actor, upkeep: Upkeep) -> Options:
    uses = use_actions(draft, who, "upkeep") if "upkeep" in who.abilities else []
    if upkeep.rolls_due and not any(_is_better_before_rolls(draft, who, it) for it in uses):
        draft.push(_upkeep(upkeep.focus, upkeep.sliders_set))
        make_upkeep_rolls(draft, who)
        return None
    menu = _slider_menu(who, upkeep.focus, upkeep.sliders_set)
    if not (uses or draft.awakened_by or "any_phase" in who.abilities):
        return menu
    trades = trade_actions(draft, who) if draft.awakened_by else []
    return with_any_phase_uses(draft, who, [*menu, *uses, *trades, *[_ROLL] * upkeep.rolls_due])


def _is_better_before_rolls(game: Position, who: Actor, option: Action) -> bool:
    """True if a use gets rid of a card that is rolled for, or needs what a roll could take."""
    _, source, use = option.detail_as(AbilityUse)
    rolls = due_triggers(game, who, "upkeep_roll")
    rolled_for = [card for card, _ in rolls]
    is_item = source in game.content.cards and game.content.cards[source].item
    if is_item and any(Discard in map(type, parts(roll.effect)) for _, roll in rolls):
        return True
    if source in rolled_for and use.spend in ("discard", "box"):
        return True
    has_check = use.casting or any(isinstance(part, Check) for part in parts(use.effect))
    blessings = [
        card
        for card, it in who.abilities.get("success_faces", ())
        if number_of(game, who, it.amount) > 0
    ]
    return bool(has_check) and any(card in rolled_for for card in blessings)


@answer(Upkeep, "upkeep")
def do_upkeep(draft: Draft, who: Actor, upkeep: Upkeep, chosen: Action) -> None:
    if isinstance(setting := chosen.detail, SliderSetting):
        focus = upkeep.focus - abs(setting.stop - who.stops[setting.slider])
        sliders_set = _set_slider(draft, who, setting, upkeep.sliders_set)
        draft.push(_upkeep(focus, sliders_set, upkeep.rolls_due))
    elif chosen.verb == "use":
        draft.push(upkeep)
        use_ability(draft, who, chosen)
    elif chosen.verb == "trade":
        draft.push(upkeep)
        open_trade(draft, chosen)
    elif upkeep.rolls_due:
        if chosen == _ROLL:
            draft.push(_upkeep(upkeep.focus, upkeep.sliders_set))
        make_upkeep_rolls(draft, who)
