"""The upkeep phase, and the sliders."""

from functools import lru_cache

from arkham.engine.cards.hand import make_upkeep_rolls, replace_card
from arkham.engine.cards.optional_abilities import use_ability, use_actions, with_any_phase_uses
from arkham.engine.cards.standing_abilities import due_triggers, fire_triggers
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.phases.trading import open_trade, trade_actions
from arkham.model.components import Sheet
from arkham.model.effects import Check, Discard, Move, parts
from arkham.model.events import Befell, SliderSet
from arkham.model.state import PASS, AbilityUse, Action, Position, SliderSetting, action
from arkham.model.state.tasks import BeginUpkeep, SetSliders, Upkeep
from arkham.model.terms import LOST, SLIDERS, STOPS

_upkeep = lru_cache(maxsize=256)(Upkeep)
_set_sliders = lru_cache(maxsize=8)(SetSliders)
_ROLL = action("roll")  # now, and not as the upkeep ends


@rule(BeginUpkeep)
def begin_upkeep(draft: Draft, who: Actor, step: BeginUpkeep) -> None:
    if who.absent:
        draft.emit(Befell, who.id, "misses_turn", "")
        return
    who.trades = ()
    draft.push(_upkeep(who.sheet.focus, (), "upkeep_roll" in who.abilities))
    if not draft.awakened_by:  # in the final battle, all refresh before anyone can trade
        refresh_cards(who)
    fire_triggers(draft, who, "upkeep_begins")
    if who.place == LOST:
        draft.push(Move("any_place"))


def refresh_cards(who: Actor) -> None:
    for held in who.cards:
        if held.exhausted:
            replace_card(who, held, held.turned(exhausted=False))


def _slider_menu(who: Actor, focus: int, sliders_set: tuple[int, ...]) -> list[Action]:
    menu = [PASS]
    if focus:
        for slider, settings in enumerate(_settings(who.sheet, focus)):
            if slider not in sliders_set:
                menu += settings[who.stops[slider]]
    return menu


@lru_cache(maxsize=128)
def _settings(sheet: Sheet, focus: int) -> list[list[list[Action]]]:
    """For each slider, and each stop that it can stand at, the settings within reach."""
    by_slider = []
    for slider, (skill, _) in enumerate(SLIDERS):
        settings = [
            Action("set", (skill, str(value)), SliderSetting(slider, stop))
            for stop, value in enumerate(getattr(sheet, skill))
        ]
        by_slider.append(
            [
                [it for stop, it in enumerate(settings) if 0 < abs(stop - now) <= focus]
                for now in range(STOPS)
            ]
        )
    return by_slider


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
        draft.push(_set_sliders(_set_slider(draft, who, chosen.detail, step.sliders_set)))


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
    """Whether it gets rid of a card that is rolled for, or needs what a roll could take away."""
    _, source, use = option.detail_as(AbilityUse)
    rolls = due_triggers(game, who, "upkeep_roll")
    rolled_for = [card for card, _ in rolls]
    is_item = source in game.content.cards and game.content.cards[source].item
    if is_item and any(Discard in map(type, parts(roll.effect)) for _, roll in rolls):
        return True
    if source in rolled_for and use.spend in ("discard", "box"):
        return True
    has_check = use.casting or any(isinstance(part, Check) for part in parts(use.effect))
    blessings = [card for card, it in who.abilities.get("success_faces", ()) if it.amount > 0]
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
