"""All that other packages may ask of a position. Nothing here changes one.

A function named `why_...` is a guard: it gives the `Cause` that forbids something, or None if that
is allowed. The menus are built from the same guards that explain a refusal.
"""

import re
from collections.abc import Iterator, Sequence

from arkham.engine.board.gates import (
    can_close,
    closing_check,
    is_placing_odd_monster,
    seal_cost,
    why_not_seal,
)
from arkham.engine.board.monsters import (
    effective_monster,
    effective_monsters,
    in_second_cup,
    monster_topics,
    monsters_to_put,
    spare_spawn,
    total_toughness,
)
from arkham.engine.board.places import (
    closed_places,
    gates_back_to_arkham,
    may_enter,
    open_places,
    shortest_way,
    ways_within_reach,
)
from arkham.engine.board.tracks import (
    gate_limit,
    gate_trophies_to_win,
    in_outskirts,
    outskirts_room,
    overrun_limit,
    seals_to_win,
    successes_per_doom,
)
from arkham.engine.cards.card_effects import (
    cards_to_deal,
    prices_on_offer,
    purchase_price,
    why_not_buy,
)
from arkham.engine.cards.conditions import (
    cards_of,
    check_modifier,
    condition_holds,
    count_of,
    in_same_place,
    known_amount,
    level_of,
    lies_in,
    modifier_total,
    monster_limit,
    monsters_in_town,
    number_of,
    town_total,
)
from arkham.engine.cards.expanding import expanded
from arkham.engine.cards.optional_abilities import spell_check, why_not_at_hand, why_not_use
from arkham.engine.cards.relevance import best_face, can_seal, highest_amount, why_not_pick
from arkham.engine.cards.standing_abilities import (
    focus_of,
    has_trait,
    is_safe,
    reduced_loss,
    town_sources,
)
from arkham.engine.cards.unseen import unseen
from arkham.engine.checks.dice_pool import (
    CHECK_STATS,
    check_bonuses,
    check_topics,
    count_successes,
    dice_count,
    dice_per_clue,
    is_passed_unrolled,
    successes_to_improve,
)
from arkham.engine.checks.rolls import lowest_success
from arkham.engine.checks.skill_checks import why_clue_is_useless
from arkham.engine.combat.evade_horror_defeat import evade_check, horror_check
from arkham.engine.combat.opponents import opponent, weapon_bonus, worth_enchanting
from arkham.engine.combat.rounds import combat_check, why_not_flee
from arkham.engine.combat.weapons_and_spells import hands_of, is_one_in_hand, why_not_wield
from arkham.engine.core.dispatch import QUESTIONS, UNLISTED, WITH_AMOUNT, question
from arkham.engine.core.manual_chance import (
    chance_request,
    outcome_action,
    outcome_actions,
    seeded_answer,
    seeded_answer_with_faces,
    why_not_drawn,
)
from arkham.engine.investigators.costs import (
    SPEND_CLUE,
    can_pay,
    casting_cost,
    clues_for_checks,
    cost_of,
    cost_words,
    movement_points,
    spendable_clues,
)
from arkham.engine.investigators.fates import fate_at_zero
from arkham.engine.investigators.gains_and_losses import (
    Downfall,
    combat_damage,
    downfall,
    with_reduced_losses,
)
from arkham.engine.phases.encounters import why_not_close
from arkham.engine.phases.movement import (
    unfaced_monsters,
    why_no_step,
    why_not_face,
    why_not_reach,
    why_out_of_reach,
)
from arkham.engine.phases.mythos import on_rumor, stays_in_play
from arkham.engine.phases.trading import why_no_deal, why_not_pass_card, why_not_pass_money
from arkham.engine.phases.upkeep import why_not_set
from arkham.model.components import Window
from arkham.model.state import Action, DiceRequest, Game, Investigator, tasks

_PLAIN_WINDOWS: dict[type, Window] = {
    tasks.Upkeep: "upkeep",
    tasks.Moving: "movement",
    tasks.Encountering: "card_drawn",
    tasks.BeforeAncientOneAttacks: "ancient_one_attacks",
}


def pending_step_count(game: Game) -> int:
    """How many steps are under way or waiting, including the one that asks."""
    return len(game.agenda)


def is_at_surge(game: Game) -> bool:
    """True if the players are asked where a monster of a surge goes."""
    return game.decision is not None and isinstance(question(game).step, tasks.Surge)


def is_paused(game: Game) -> bool:
    """True if `pause_at` has stopped the game, and `pass` lets it go on."""
    return game.decision is not None and game.decision.kind == "pause"


def open_window(game: Game) -> tuple[Window | None, tuple[str, ...]]:
    """The window for abilities that the question at hand opens, and what it is about."""
    step, who, _, _ = question(game)
    match step:
        case tasks.ArkhamEncounter():
            return "street" if game.content.places[who.place].kind == "street" else "location", ()
        case tasks.AtGate():
            return "gate", tuple(gate.world for gate in game.gates if gate.place == who.place)
        case tasks.Combat():
            return "combat_round", monster_topics(opponent(game, step))
        case tasks.SkillCheck():
            return "before_roll", check_topics(step)
        case tasks.RolledCheck():
            return "after_roll", check_topics(step.test)
        case tasks.Loss():
            return "loss", step.about
    return _PLAIN_WINDOWS.get(type(step)), ()


def pending_combat(game: Game) -> tasks.Combat | None:
    """The combat that is under way or comes next, if any."""
    return game.pending(tasks.Combat)


def pending_check(game: Game) -> tasks.SkillCheck | None:
    """The skill check whose dice are still to be rolled, if any."""
    return game.pending(tasks.SkillCheck)


def pending_roll(game: Game) -> tasks.RolledCheck | None:
    """The skill check that has been rolled and can still be improved, if any."""
    return game.pending(tasks.RolledCheck)


def pending_loss(game: Game) -> tasks.Loss | None:
    """The loss of sanity or stamina that is about to be suffered, if any."""
    return game.pending(tasks.Loss)


def pending_movement(game: Game) -> tasks.Moving | None:
    """The movement that is under way, if any."""
    return game.pending(tasks.Moving)


def pending_seal(game: Game) -> tasks.OfferSeal | tasks.Seal | None:
    """The seal that is on offer or being paid for, if any."""
    return game.pending(tasks.OfferSeal) or game.pending(tasks.Seal)


def is_leaving_place(game: Game) -> bool:
    """True if an investigator is to take a step, once past the monsters in their place."""
    return game.pending(tasks.Arrive) is not None


def are_other_worlds_to_come(game: Game) -> bool:
    """True if this phase's encounters in other worlds have not yet begun."""
    return game.pending(tasks.OtherWorldEncounters) is not None


def are_attacks_to_come(game: Game) -> bool:
    """True if the investigators' attacks of this round of the final battle have not yet begun."""
    return game.pending(tasks.InvestigatorsAttack) is not None


def combat_of(game: Game, who: Investigator) -> tasks.Combat | None:
    """The combat that the investigator is in, if any."""
    steps = (step for step, seat, _, _ in reversed(game.agenda) if seat == who.seat)
    return next((step for step in steps if isinstance(step, tasks.Combat)), None)


def unlisted_actions(game: Game) -> list[Action]:
    """The legal answers that `game.actions` leaves out, but for large amounts and dice faces."""
    if game.decision is None:
        return []
    step, who, _, _ = question(game)
    allowed = UNLISTED[type(step)](game, who, step) if type(step) in UNLISTED else ()
    listed = set(game.options)
    return [action for action in dict.fromkeys(allowed) if action not in listed]


def legal_action(game: Game, verb: str, args: Sequence[str] = ()) -> Action | None:
    """The legal action with exactly these words, whether or not the menu lists it."""
    wanted = Action(verb, tuple(args))
    return next((it for it in _legal_with(game, wanted.args) if it == wanted), None)


def _legal_with(game: Game, args: tuple[str, ...]) -> Iterator[Action | None]:
    """Yield candidates among which is every legal action that has these arguments.

    Other legal actions, and None, may be among them too.
    """
    yield from game.options
    yield from unlisted_actions(game)
    if isinstance(request := chance_request(game), DiceRequest):
        yield outcome_action(request, args)
    elif game.decision and (amount := re.fullmatch(r"\$?([1-9][0-9]{0,17})", " ".join(args))):
        step, who, _, _ = question(game)
        if type(step) in WITH_AMOUNT:
            yield from WITH_AMOUNT[type(step)](game, who, step, int(amount[1]))
