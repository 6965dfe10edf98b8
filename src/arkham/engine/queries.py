"""All that other packages may ask of a position. Nothing here changes one."""

import re
from collections.abc import Iterator, Sequence

from arkham.engine.board.gates import closing_check, is_placing_odd_monster, seal_cost
from arkham.engine.board.monsters import effective_monster, effective_monsters, total_toughness
from arkham.engine.board.places import (
    closed_places,
    gates_back_to_arkham,
    open_places,
    shortest_way,
    ways_within_reach,
)
from arkham.engine.board.tracks import (
    gate_limit,
    gate_trophies_to_win,
    in_outskirts,
    monster_limit,
    monsters_in_town,
    outskirts_room,
    overrun_limit,
)
from arkham.engine.cards.conditions import cards_of, condition_holds, in_same_place
from arkham.engine.cards.drawing import cards_to_deal, purchase_price
from arkham.engine.cards.optional_abilities import cost_words, could_change_something, spell_check
from arkham.engine.cards.relevance import can_seal
from arkham.engine.cards.standing_abilities import has_trait, modifier_total
from arkham.engine.cards.unseen import unseen
from arkham.engine.checks.dice_pool import (
    CHECK_STATS,
    check_bonuses,
    count_successes,
    dice_count,
    dice_per_clue,
    successes_to_improve,
)
from arkham.engine.checks.rolls import lowest_success
from arkham.engine.combat.evade_horror_defeat import evade_check, horror_check
from arkham.engine.combat.opponents import monster_topics, opponent, weapon_bonus, worth_enchanting
from arkham.engine.combat.rounds import combat_check
from arkham.engine.core.dispatch import QUESTIONS, UNLISTED, WITH_AMOUNT
from arkham.engine.core.manual_chance import chance_request, seeded_answer, seeded_answer_with_faces
from arkham.engine.core.outcomes import listed_roll, outcome_action, outcome_actions
from arkham.engine.investigators.costs import (
    can_pay,
    casting_cost,
    clue_cards,
    movement_points,
    spendable_clues,
)
from arkham.engine.investigators.fates import fate_at_zero
from arkham.engine.phases.movement import unfaced_monsters
from arkham.engine.phases.mythos import stays_in_play
from arkham.engine.phases.rumors import on_rumor
from arkham.model.state import NOBODY, Action, DiceRequest, Game, Investigator, Question
from arkham.model.state.tasks import Combat


def pending_step_count(game: Game) -> int:
    """How many steps are under way or waiting, the one that asks included."""
    return len(game.agenda)


def question(game: Game) -> Question:
    """What is being asked, in a game that is not over."""
    step, seat, source, result = game.agenda[-1]
    who = game.investigators[game.first_player if seat == NOBODY else seat]
    return Question(step, who, source, result)


def combat_of(game: Game, who: Investigator) -> Combat | None:
    """The combat that the investigator is in, if any."""
    steps = (step for step, seat, _, _ in reversed(game.agenda) if seat == who.seat)
    return next((step for step in steps if isinstance(step, Combat)), None)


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
    """The legal actions, among them all that have these arguments."""
    yield from game.options
    yield from unlisted_actions(game)
    if isinstance(request := chance_request(game), DiceRequest):
        yield outcome_action(request, args)
    elif game.decision and (amount := re.fullmatch(r"\$?([1-9][0-9]{0,17})", " ".join(args))):
        step, who, _, _ = question(game)
        if type(step) in WITH_AMOUNT:
            yield from WITH_AMOUNT[type(step)](game, who, step, int(amount[1]))
