"""`QuestionView`: what is being asked, and every number that the answer depends on."""

from collections.abc import Iterator
from fractions import Fraction

from attrs import frozen

from arkham import odds
from arkham.engine import queries
from arkham.model.components import MonsterKind
from arkham.model.effects import NOTHING, Step
from arkham.model.mappings import FrozenMap
from arkham.model.state import AbilityUse, Action, DrawRequest, Game, Investigator, WeaponSet, tasks
from arkham.model.values import distinct
from arkham.text.views.losses import Downfall, combat_damage, downfall, with_reduced_losses
from arkham.text.views.story_paragraphs import Cause, implied_cause


@frozen
class Option:
    action: Action
    chance: Fraction | None  # as `odds.of_action` gives it, if the odds were asked for
    dice: int  # of the check that it rolls, or 0
    difficulty: int  # the successes that this check needs
    casting_cost: int  # in sanity, if it uses a spell
    color: str  # of the gate card that it reveals, if any
    downfall: Downfall | None


@frozen
class Roll:
    """How a check stands while its dice lie on the table."""

    successes: int
    lowest_success: int
    dice_per_clue: int
    passed: bool
    more_is_better: bool  # so a clue buys a better result, and not just a pass


@frozen(kw_only=True)
class QuestionView:
    step: Step  # the task or effect that asks
    who: Investigator
    source: str  # the id of what brought it about, if any
    cause: Cause | None  # if there is no source
    options: tuple[Option, ...]
    monsters: tuple[MonsterKind, ...]  # to be faced now, or else the opponent in a combat
    combat_damage: FrozenMap[str, int]  # what each kind of monster would do to `who`
    movement_points: int
    ways: FrozenMap[str, tuple[str, ...]]  # in a movement, to each place within reach
    spendable_clues: int
    seal_cost: int
    roll: Roll | None
    prices: tuple[tuple[str, int], ...]  # of the cards on sale, affordable or not
    places_odd_monster: bool  # of a surge that does not share out evenly


def question_view(game: Game, with_odds: bool) -> QuestionView:
    step, who, source, _ = queries.question(game)
    return QuestionView(
        step=with_reduced_losses(game, who, step) if isinstance(step, tasks.RolledCheck) else step,
        who=who,
        source=source,
        cause=implied_cause(step, source),
        options=tuple(_option(game, step, who, action, with_odds) for action in game.options),
        monsters=_monsters(game, step, who),
        combat_damage=FrozenMap(
            (id, combat_damage(game, who, queries.effective_monster(game, id)))
            for id in game.content.monsters
        ),
        movement_points=queries.movement_points(game, who),
        ways=FrozenMap(queries.ways_within_reach(game)),
        spendable_clues=queries.spendable_clues(who),
        seal_cost=queries.seal_cost(game, who),
        roll=_roll(game, step, who) if isinstance(step, tasks.RolledCheck) else None,
        prices=tuple(_prices(game, step)) if isinstance(step, tasks.Shopping) else (),
        places_odd_monster=isinstance(step, tasks.Surge)
        and queries.is_placing_odd_monster(game, step),
    )


def _option(game: Game, step: Step, who: Investigator, action: Action, with_odds: bool) -> Option:
    check, offer, cost = _check(game, step, who, action), action.detail, 0
    if isinstance(offer, AbilityUse) and offer.use.casting:
        cost = queries.casting_cost(game, game.investigators[offer.owner], offer.use.casting)
    dice, difficulty = (queries.dice_count(game, who, check), check.difficulty) if check else (0, 1)
    chance = odds.of_action(game, action) if with_odds else None
    color = _gate_card_color(game, action)
    return Option(action, chance, dice, difficulty, cost, color, downfall(game, action))


def _gate_card_color(game: Game, action: Action) -> str:
    request = queries.chance_request(game)
    if isinstance(request, DrawRequest) and request.pile == "gate_cards":
        return game.content.gate_cards[int(action.args[0])].color or ""
    return ""


def _check(game: Game, step: Step, who: Investigator, action: Action) -> tasks.SkillCheck | None:
    """The check that the action rolls, if any."""
    if action.verb == "pass" and isinstance(step, tasks.SkillCheck):
        return step
    if action.verb == "attack" and isinstance(step, tasks.Combat):
        cards = action.detail_as(WeaponSet).cards
        return queries.combat_check(game, who, step, cards, len(cards) == 1)
    if action.verb == "flee" and isinstance(step, tasks.Combat):
        return queries.evade_check(queries.opponent(game, step), NOTHING, NOTHING)
    if action.verb == "evade":
        return queries.evade_check(queries.effective_monster(game, *action.args), NOTHING, NOTHING)
    if action.verb == "close" and isinstance(step, tasks.AtGate):
        gate = next(gate for gate in game.gates if gate.place == who.place)
        return queries.closing_check(game, who, gate, "lore" if "lore" in action.args else "fight")
    return None


def _monsters(game: Game, step: Step, who: Investigator) -> tuple[MonsterKind, ...]:
    if isinstance(step, tasks.Combat):
        return (queries.opponent(game, step),)
    if isinstance(step, tasks.HorrorCheck):
        return (queries.effective_monster(game, step.monster),)
    named = [action.args[0] for action in game.options if action.verb == "fight"]
    ids = queries.unfaced_monsters(game, who) if isinstance(step, tasks.Moving) else named
    return tuple(queries.effective_monster(game, id) for id in ids)


def _roll(game: Game, rolled: tasks.RolledCheck, who: Investigator) -> Roll:
    check, successes = rolled.test, queries.count_successes(game, who, rolled)
    passed = successes >= check.difficulty
    graded = isinstance(check.ok, tasks.OutcomeBySuccesses | tasks.HitAncientOne)
    lowest, per_clue = queries.lowest_success(game, who), queries.dice_per_clue(game, who, check)
    return Roll(successes, lowest, per_clue, passed, passed or graded)


def _prices(game: Game, step: tasks.Shopping) -> Iterator[tuple[str, int]]:
    for card in distinct(step.cards):
        yield card, queries.purchase_price(game.content.cards[card], step.terms)
