"""The mythos phase, and the cards that stay in play: environments, headlines and rumors."""

from functools import lru_cache
from typing import Final

from arkham.engine.board.gates import open_gate
from arkham.engine.board.monster_movement import move_monsters, release_monster
from arkham.engine.board.monsters import remove_marker, set_aside
from arkham.engine.board.places import update_closures
from arkham.engine.board.tracks import move_track, review_rumor, set_track
from arkham.engine.cards.conditions import condition_holds
from arkham.engine.cards.expanding import expands
from arkham.engine.cards.optional_abilities import use_ability, with_any_phase_uses
from arkham.engine.cards.standing_abilities import town_has_trait, update_town_abilities
from arkham.engine.cards.triggers import announce, fire_town_triggers, fire_triggers
from arkham.engine.checks.rolls import signed_amount
from arkham.engine.combat.evade_horror_defeat import meet
from arkham.engine.core import chance
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.model import effects as fx
from arkham.model.components import Mythos
from arkham.model.events import MythosChanged, PlaceChanged
from arkham.model.state import NOBODY, PASS, Action, Monster, Position, action, tasks
from arkham.model.terms import ON_RUMOR
from arkham.model.values import distinct, less_each

_mythos_step = lru_cache(maxsize=1024)(tasks.MythosStep)
_opening = lru_cache(maxsize=64)(fx.OpenGate)
_WHOLE_CARD: Final = fx.AnotherMythos().steps


@rule(tasks.DrawMythos)
def draw_mythos(draft: Draft, who: Actor, step: tasks.DrawMythos) -> None:
    _draw(draft, ("gate",) if step.gate_only else _WHOLE_CARD)


@rule(fx.AnotherMythos)
def another_mythos(draft: Draft, who: Actor, effect: fx.AnotherMythos) -> None:
    if not draft.awakened_by:
        draft.owner = NOBODY
        _draw(draft, effect.steps)


def _draw(draft: Draft, parts: tuple[fx.MythosPart, ...]) -> None:
    """Draw a mythos card, and resolve these parts of it."""
    if not draft.mythos_deck:
        return
    card = chance.draw_mythos_card(draft)
    if draft.phase == "setup" and (card.kind == "rumor" or not card.gate):
        draft.emit(MythosChanged, card.id, "skipped")
        draft.push(draft.step)
        return
    draft.emit(MythosChanged, card.id, "drawn")
    draft.source = card.id
    if card.kind == "special" and "ability" in parts:
        draft.push(card.effect)
    else:
        for part in ("ability", "movement", "clue", "gate"):
            if part in parts:
                is_bare = part == "movement" and "gate" not in parts
                draft.push(_mythos_step(card.id, "symbols" if is_bare else part))
    if "ability" in parts:
        topics = (card.id, "", card.kind, card.subtype or "", "burst" * card.burst)
        announce(draft, "mythos_drawn", topics)


@rule(tasks.MythosStep)
def mythos_step(draft: Draft, who: Actor, step: tasks.MythosStep) -> None:
    card = draft.content.mythos[step.card]
    if step.part == "ability":
        _resolve_ability(draft, card)
    elif step.part == "gate":
        draft.push(card.gate_step)
        if card.gate:
            open_gate(draft, _opening(card.gate), card.burst)
    elif step.part == "clue":
        for place in (card.clue, card.second_clue):
            if place and not draft.gate_at(place):
                _place_clue(draft, place)
    else:
        moving, about = _movement_of(card)
        announce(draft, "monsters_moved", about)
        move_monsters(draft, moving, card.burst and step.part == "movement")


@lru_cache(maxsize=256)
def _movement_of(card: Mythos) -> tuple[fx.MoveMonsters, tuple[str, ...]]:
    """The movement that a card calls for, and the topics of that moment."""
    arrows = [f"white_{it}" for it in card.white] + [f"black_{it}" for it in card.black]
    about = (card.id, "", *arrows, *card.white, *card.black, "burst" * card.burst)
    return fx.MoveMonsters(white=card.white, black=card.black), about


@rule(fx.PlaceClues)
def place_clues(draft: Draft, who: Actor, effect: fx.PlaceClues) -> None:
    if expands(draft, who, effect) or draft.gate_at(place := effect.place):
        return
    had = draft.clues[place]
    now = max(0, had + signed_amount(draft, who, effect.count))
    draft.clues = draft.clues.with_item(place, now) if now else draft.clues.without(place)
    for _ in range(abs(now - had)):
        draft.emit(PlaceChanged, place, "clue" if now > had else "clue_removed")


@rule(fx.ClosePlace)
def close_place(draft: Draft, who: Actor, effect: fx.ClosePlace) -> None:
    if not expands(draft, who, effect):
        draft.shut = draft.shut - {effect.place} if effect.reopen else draft.shut | {effect.place}
        update_closures(draft)


def _place_clue(draft: Draft, place: str) -> None:
    draft.emit(PlaceChanged, place, "clue")
    announce(draft, "clue_appears", ("", place))
    if any(who.place == place for who in draft.in_play()):
        draft.push_for(NOBODY, fx.ChosenInvestigator(fx.Gain(clues=1), place), place)
    else:
        draft.clues = draft.clues.with_item(place, draft.clues[place] + 1)


def _resolve_ability(draft: Draft, card: Mythos) -> None:
    if (
        not draft.rules.mythos_abilities
        or (card.kind == "rumor" and draft.rumor)
        or (card.subtype == "weather" and town_has_trait(draft, "no_weather"))
    ):
        draft.emit(MythosChanged, card.id, "ignored")
        return
    if stays_in_play(card):
        enter_play(draft, card)
    else:
        draft.emit(MythosChanged, card.id, "resolved")
    draft.push(card.effect)


def stays_in_play(card: Mythos) -> bool:
    return card.kind in ("environment", "rumor") or bool(card.abilities or card.closes)


def enter_play(draft: Draft, card: Mythos) -> None:
    draft.take_out("mythos", card.id)
    if card.rumor:
        draft.rumor, draft.rumor_turn = card, draft.turn
        set_track(draft, "rumor_counter", card.rumor.counter)
        review_rumor(draft)
    elif card.kind == "environment":
        if draft.environment:
            _discard(draft, draft.environment)
        draft.environment = card
    else:
        draft.headlines += ((card, draft.turn + 1),)
    draft.emit(MythosChanged, card.id, "enters")
    update_town(draft)


def _discard(draft: Draft, card: Mythos) -> None:
    draft.put_under("mythos", card.id)
    draft.emit(MythosChanged, card.id, "leaves")


def update_town(draft: Draft) -> None:
    """Bring up to date all that follows from the mythos cards in play."""
    update_town_abilities(draft)
    update_closures(draft)


def retire_headlines(draft: Draft) -> None:
    if over := [card for card, last_turn in draft.headlines if last_turn <= draft.turn]:
        leave_play(draft, *over)


def discard_all(draft: Draft) -> None:
    leave_play(draft, *draft.mythos_in_play)


def leave_play(draft: Draft, *cards: Mythos) -> None:
    for card in cards:
        _discard(draft, card)
        oldest = [entry for entry in draft.headlines if entry[0] == card][:1]
        draft.headlines = less_each(draft.headlines, oldest)
    if draft.environment in cards:
        draft.environment = None
    if draft.rumor in cards:
        clear_rumor(draft)
    else:
        update_town(draft)


def clear_rumor(draft: Draft) -> None:
    draft.rumor, draft.rumor_turn = None, 0
    set_track(draft, "rumor_counter", 0)
    update_town(draft)


@rule(tasks.EndMythos)
def end_mythos(draft: Draft, who: Actor, step: tasks.EndMythos) -> None:
    review_rumor(draft)
    if draft.rumor and draft.rumor.rumor and draft.rumor_turn < draft.turn:
        draft.push_for(NOBODY, draft.rumor.rumor.ongoing, draft.rumor.id)
    fire_town_triggers(draft, "mythos_ends")
    for seat in reversed(draft.seats()):
        if "mythos_ends" in draft.investigators[seat].abilities:
            fire_triggers(draft, draft.actor(seat), "mythos_ends")


@rule(fx.ReshuffleMythos)
def reshuffle_mythos(draft: Draft, who: Actor, effect: fx.ReshuffleMythos) -> None:
    chance.shuffle_mythos_deck(draft)
    if not draft.awakened_by:
        draft.push_for(NOBODY, tasks.DrawMythos())


@rule(fx.ExtraGateCard)
def extra_gate_card(draft: Draft, who: Actor, effect: fx.ExtraGateCard) -> None:
    move_track(draft, "extra_gate_cards", 1)


def on_rumor(game: Position) -> list[Monster]:
    return [monster for monster in game.aside if monster.place == ON_RUMOR]


@rule(tasks.ReviewRumor)
def review(draft: Draft, who: Actor, step: tasks.ReviewRumor) -> None:
    if not (rumor := draft.rumor and draft.rumor.rumor):
        return
    if rumor.fails_when and condition_holds(draft, who, rumor.fails_when):
        draft.push(fx.EndRumor(passed=False))
    elif rumor.passes_when and condition_holds(draft, who, rumor.passes_when):
        draft.push(fx.EndRumor(passed=True))


@rule(fx.EndRumor)
def end_rumor(draft: Draft, who: Actor, effect: fx.EndRumor) -> None:
    if not (card := draft.rumor) or not card.rumor:
        return
    draft.boxed += (card.id,)
    draft.emit(MythosChanged, card.id, "passed" if effect.passed else "failed")
    clear_rumor(draft)
    draft.push_for(NOBODY, tasks.ReturnSetAside(ON_RUMOR))
    draft.push_for(NOBODY, card.rumor.passed if effect.passed else card.rumor.failed, card.id)


@rule(fx.AddToRumor)
def add_to_rumor(draft: Draft, who: Actor, effect: fx.AddToRumor) -> None:
    if not draft.rumor:
        return
    move_track(draft, "rumor_counter", signed_amount(draft, who, effect.counter))
    for _ in range(effect.monsters):
        set_aside(draft, ON_RUMOR)
    review_rumor(draft)


@rule(fx.ReleaseRumorMonsters)
def release_rumor_monsters(draft: Draft, who: Actor, effect: fx.ReleaseRumorMonsters) -> None:
    for monster in on_rumor(draft):
        remove_marker(draft, monster)
        release_monster(draft, monster.id, effect.place, ON_RUMOR)


@rule(fx.FightRumorMonsters)
def take_on_rumor(draft: Draft, who: Actor, effect: fx.FightRumorMonsters) -> None:
    review_rumor(draft)
    draft.push(tasks.RumorFight(tuple([monster.id for monster in on_rumor(draft)])))


@rule(tasks.RumorFight)
def rumor_monsters(draft: Draft, who: Actor, step: tasks.RumorFight) -> Options:
    standing = [monster.id for monster in on_rumor(draft)]
    fights = [action("fight", it) for it in distinct(step.waiting) if it in standing]
    return with_any_phase_uses(draft, who, [PASS, *fights])


@answer(tasks.RumorFight, "monster")
def fight_one(draft: Draft, who: Actor, step: tasks.RumorFight, chosen: Action) -> None:
    if chosen.verb == "use":
        use_ability(draft, who, chosen, step)
    elif chosen.verb == "fight":
        draft.push(tasks.RumorFight(less_each(step.waiting, chosen.args)))
        meet(draft, who, chosen, ON_RUMOR)
