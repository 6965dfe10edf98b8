"""The upkeep phase, and the sliders."""

from functools import lru_cache

from attrs import evolve

from arkham.engine.cards.hand import replace_card
from arkham.engine.cards.optional_abilities import use_ability, use_actions
from arkham.engine.cards.standing_abilities import fire_triggers
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.phases.trading import open_trade, trade_actions
from arkham.model.components import Sheet
from arkham.model.effects import Move
from arkham.model.events import Befell, SliderSet
from arkham.model.state import PASS, Action, SliderSetting
from arkham.model.state.tasks import BeginUpkeep, SetSliders, Upkeep
from arkham.model.terms import LOST, SLIDERS, STOPS

_upkeep = lru_cache(maxsize=256)(Upkeep)


@rule(BeginUpkeep)
def begin_upkeep(draft: Draft, who: Actor, step: BeginUpkeep) -> None:
    if who.absent:
        draft.emit(Befell, who.id, "misses_turn", "")
        return
    who.trades = ()
    draft.push(_upkeep(who.sheet.focus))
    if not draft.awakened_by:  # in the final battle, all refresh before anyone can trade
        refresh_cards(who)
    if who.abilities.get("upkeep_roll"):
        fire_triggers(draft, who, "upkeep_roll")
        for held in who.cards:
            if held.fresh:
                replace_card(who, held, evolve(held, fresh=False))
    fire_triggers(draft, who, "upkeep_begins")
    if who.place == LOST:
        draft.push(Move("any_place"))


def refresh_cards(who: Actor) -> None:
    for held in who.cards:
        if held.exhausted:
            replace_card(who, held, held.turned(exhausted=False))


@lru_cache(maxsize=4096)
def _slider_menu(
    sheet: Sheet, stops: tuple[int, ...], focus: int, sliders_set: tuple[int, ...]
) -> tuple[Action, ...]:
    return PASS, *(
        _setting(slider, stop, getattr(sheet, skill)[stop])
        for slider, (skill, _) in enumerate(SLIDERS)
        if slider not in sliders_set
        for stop in range(STOPS)
        if 0 < abs(stop - stops[slider]) <= focus
    )


@lru_cache(maxsize=256)
def _setting(slider: int, stop: int, value: int) -> Action:
    return Action("set", (SLIDERS[slider][0], str(value)), SliderSetting(slider, stop))


def _set_slider(
    draft: Draft, who: Actor, setting: SliderSetting, sliders_set: tuple[int, ...]
) -> tuple[int, ...]:
    slider, stop = setting
    who.stops = (*who.stops[:slider], stop, *who.stops[slider + 1 :])
    first, second = SLIDERS[slider]
    draft.emit(SliderSet, who.id, ((first, getattr(who, first)), (second, getattr(who, second))))
    return tuple(sorted((*sliders_set, slider)))


@rule(SetSliders)
def first_sliders(draft: Draft, who: Actor, step: SetSliders) -> Options:
    return _slider_menu(who.sheet, who.stops, STOPS, step.sliders_set)


@answer(SetSliders, "sliders")
def set_freely(draft: Draft, who: Actor, step: SetSliders, chosen: Action) -> None:
    if isinstance(chosen.detail, SliderSetting):
        draft.push(SetSliders(_set_slider(draft, who, chosen.detail, step.sliders_set)))


@rule(Upkeep)
def upkeep_menu(draft: Draft, who: Actor, upkeep: Upkeep) -> Options:
    menu = _slider_menu(who.sheet, who.stops, upkeep.focus, upkeep.sliders_set)
    if who.abilities.get("upkeep"):
        menu += tuple(use_actions(draft, who, "upkeep"))
    if draft.awakened_by:
        menu += tuple(trade_actions(draft, who))
    return menu


@answer(Upkeep, "upkeep")
def do_upkeep(draft: Draft, who: Actor, upkeep: Upkeep, chosen: Action) -> None:
    if isinstance(setting := chosen.detail, SliderSetting):
        focus = upkeep.focus - abs(setting.stop - who.stops[setting.slider])
        draft.push(_upkeep(focus, _set_slider(draft, who, setting, upkeep.sliders_set)))
    elif chosen.verb == "use":
        draft.push(upkeep)
        use_ability(draft, who, chosen)
    elif chosen.verb == "trade":
        draft.push(upkeep)
        open_trade(draft, chosen)
