"""The parts of a `View` that the engine works out: the question, and the numbers of the rules."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from attrs import evolve, field, frozen

from arkham import odds
from arkham.engine import queries
from arkham.engine.queries import Downfall, combat_damage, downfall, with_reduced_losses
from arkham.model.components import NO_ABILITIES, AbilityIndex, Content, MonsterKind
from arkham.model.effects import NOTHING, Step
from arkham.model.mappings import FrozenMap
from arkham.model.state import (
    DEFAULT_RULES,
    AbilityUse,
    Action,
    DiceRequest,
    DrawRequest,
    Game,
    Investigator,
    Rules,
    WeaponSet,
    tasks,
)
from arkham.model.values import distinct
from arkham.text.paragraphs import Cause, implied_cause


@frozen
class Option:
    """One answer to the question."""

    text: str  # what `step` takes
    label: str  # what it does, in words
    chance: Fraction | None
    action: Action = field(repr=False)
    # The numbers from which its label is worded.
    dice: int = field(repr=False)  # of the check that it rolls, or 0
    difficulty: int = field(repr=False)  # the successes that this check needs
    casting_cost: int = field(repr=False)  # in sanity, if it uses a spell
    color: str = field(repr=False)  # of the gate card that it reveals, if any
    downfall: Downfall | None = field(repr=False)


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
    """What is being asked, and every number that the answer depends on."""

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
    is_surge: bool  # the players are asked where one of its monsters goes
    places_odd_monster: bool  # of a surge that does not share out evenly
    others_follow: bool  # someone's turn in this phase comes after that of `who`


def question_view(game: Game, with_odds: bool) -> QuestionView:
    step, who, source, _ = queries.question(game)
    return QuestionView(
        step=_as_shown(game, step, who),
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
        is_surge=queries.is_at_surge(game),
        places_odd_monster=isinstance(step, tasks.Surge)
        and queries.is_placing_odd_monster(game, step),
        others_follow=who.seat in game.seats()[:-1],
    )


def _as_shown(game: Game, step: Step, who: Investigator) -> Step:
    """The step with the losses that `who` would really take, and without what is hidden."""
    match step:
        case tasks.RolledCheck():
            return with_reduced_losses(game, who, step)
        case tasks.AwaitChance(request=DiceRequest() as roll):
            return evolve(step, request=roll._replace(seeded=()))
        case tasks.AwaitChance(request=DrawRequest() as draw):
            # The request lists the pile in its order, and names the piece that the seed would give.
            shown = draw._replace(
                weights=dict(sorted(draw.weights.items())),
                allowed=tuple(sorted(draw.allowed)),
                seeded="",
                top=draw.top and "unknown",
            )
            return evolve(step, request=shown)
    return step


def _option(game: Game, step: Step, who: Investigator, action: Action, with_odds: bool) -> Option:
    check, offer, cost = _check(game, step, who, action), action.detail, 0
    if isinstance(offer, AbilityUse) and offer.use.casting:
        cost = queries.casting_cost(game, game.investigators[offer.owner], offer.use.casting)
    dice, difficulty = (queries.dice_count(game, who, check), check.difficulty) if check else (0, 1)
    chance = odds.of_action(game, action) if with_odds else None
    color, fall = _gate_card_color(game, action), downfall(game, action)
    return Option(str(action), "", chance, action, dice, difficulty, cost, color, fall)


def _gate_card_color(game: Game, action: Action) -> str:
    request = queries.chance_request(game)
    if isinstance(request, DrawRequest) and request.pile == "gate_cards":
        return game.content.gate_cards[int(action.args[0])].color or ""
    return ""


def _check(game: Game, step: Step, who: Investigator, action: Action) -> tasks.SkillCheck | None:
    """The check that an action rolls, or None if it rolls none."""
    if action.verb == "pass" and isinstance(step, tasks.SkillCheck):
        return step
    if action.verb == "attack" and isinstance(step, tasks.Combat):
        cards = action.detail_as(WeaponSet).cards
        return queries.combat_check(game, who, step, cards, queries.is_one_in_hand(game, cards))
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
        yield (
            card,
            queries.purchase_price(
                game, queries.question(game).who, game.content.cards[card], step.terms
            ),
        )


class Limits(NamedTuple):
    """The numbers that depend on the size of the team."""

    monsters: int
    outskirts: int  # the most that they hold without emptying
    overrun: int
    gates: int
    gate_trophies: int


@frozen
class RulesView:
    """The rules that a game is played by, with the numbers that they come to.

    Outside any game, the rules are the usual ones, and there is no team to give them limits.
    """

    content: Content
    rules: Rules = DEFAULT_RULES
    seal_clues: int = DEFAULT_RULES.seal_clues  # for whoever decides
    limits: Limits | None = None
    town_abilities: AbilityIndex = field(default=NO_ABILITIES, hash=False)
    can_win_battle: bool = True


def rules_view(game: Game) -> RulesView:
    who = game.investigators[game.first_player] if game.outcome else queries.question(game).who
    limits = Limits(
        queries.monster_limit(game),
        queries.outskirts_room(game),
        queries.overrun_limit(game),
        queries.gate_limit(game),
        queries.gate_trophies_to_win(game),
    )
    return RulesView(
        game.content,
        game.rules,
        queries.seal_cost(game, who),
        limits,
        game.town_abilities,
        can_win_battle=game.ancient_one.attack is not None,
    )
