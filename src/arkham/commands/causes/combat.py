"""Why a monster cannot be fought, evaded, fled or attacked like that."""

from arkham.commands.causes.attempt import Attempt, Causes
from arkham.commands.reasons import Reason
from arkham.engine.queries import (
    cards_of,
    casting_cost,
    has_trait,
    opponent,
    unfaced_monsters,
)
from arkham.model.components import Card
from arkham.model.state.tasks import Combat, Moving
from arkham.model.terms import HANDS, Phase
from arkham.model.values import less_each


def why_not_meet(it: Attempt) -> Causes:
    game, kinds = it.game, it.game.content.monsters
    waiting = unfaced_monsters(game, it.who)
    foe = it.piece(kinds)
    if (combat := game.pending(Combat)) and combat.against_monster:
        nearest = "flee" if it.verb == "evade" else ""
        yield Reason("already_fighting", kinds[combat.foe], nearest=nearest)
    if foe and not any(option.args == (foe.id,) for option in game.options):
        places = [monster.place for monster in game.monsters if monster.id == foe.id]
        if places and it.who.place not in places:
            yield Reason("elsewhere", foe, game.content.places[places[0]])
        if not places and all(monster.id != foe.id for monster in game.aside):
            yield Reason("not_here", foe)
        if foe.id in it.who.faced and foe.id not in waiting:
            yield Reason("already_faced", foe)
    if waiting and (not it.args or (foe and foe.id in waiting)):
        if isinstance(it.step, Moving) and it.step.stage in ("walking", "delayed"):
            yield Reason("pass_comes_first", nearest="pass")
        if game.phase != Phase.MOVEMENT and not it.offered:
            yield Reason("not_in_movement")


def why_not_flee(it: Attempt) -> Causes:
    if not isinstance(it.step, Combat):
        yield _outside_a_round(it, "evade")
    elif not it.step.against_monster:
        yield Reason("no_monster_to_flee")
    elif "ambush" in (foe := opponent(it.game, it.step)).abilities:
        yield Reason("ambush", foe)


def _outside_a_round(it: Attempt, instead: str) -> Reason:
    if it.game.pending(Combat):
        return Reason("question_comes_first")
    return Reason("not_in_combat", nearest=it.only_text(instead))


def why_not_attack(it: Attempt) -> Causes:
    if not isinstance(it.step, Combat):
        yield _outside_a_round(it, "fight")
        return
    if all(key in it.game.content.cards for key in it.args):
        cards = [it.game.content.cards[key] for key in it.args]
        yield from why_not_wield(it, it.step, cards, in_hand=it.step.spells)


def why_not_wield(
    it: Attempt, combat: Combat, cards: list[Card], in_hand: tuple[str, ...] = ()
) -> Causes:
    """`in_hand` are the spells that need no casting."""
    game, who, catalog = it.game, it.who, it.game.content.cards
    named, sanity = [card.id for card in cards], 0
    added = less_each(named, in_hand)
    for card in (catalog[key] for key in added):
        copies, count = cards_of(who, card.id), added.count(card.id)
        if not copies:
            yield Reason("not_held", card)
        if not card.wield:
            yield Reason("no_weapon", card, nearest=f"use {card.id}")
            return
        if len(copies) < count:
            yield Reason("too_few_copies", card, has=len(copies))
        sanity += card.wield.sanity
        if casting := card.wield.casting:
            if sum(not held.exhausted for held in copies) < count:
                yield Reason("exhausted", card)
            if has_trait(game, who, "no_spells"):
                yield Reason("no_spells")
            sanity += casting_cost(game, who, casting)
    # A spell cast in this round keeps its hands, whether or not it is named again.
    others = less_each(named, combat.new_spells) if in_hand else named
    held = (*others, *combat.new_spells, *combat.failed_spells)
    hands = sum(wield.hands for key in held if (wield := catalog[key].wield))
    if hands > HANDS:
        yield Reason("too_many_hands", has=HANDS, needs=hands)
    if sanity > who.sanity:
        yield Reason("cannot_afford", means="sanity", has=who.sanity, needs=sanity)
