"""`Evaluation`: one investigator's dice, and what their health, clues and money are worth now."""

from collections.abc import Callable
from functools import cached_property, lru_cache, wraps
from typing import Any, TypeVar

from attrs import evolve

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.battle_forecast import (
    check_bonus,
    seals_needed,
    success_faces,
    turns_to_awakening,
    turns_to_seal,
)
from arkham.bots.heuristic.content_facts import ContentFacts, content_facts
from arkham.bots.heuristic.dice_odds import RollTerms, add_up
from arkham.bots.heuristic.values.battle_values import BattleValues, battle_values
from arkham.engine import queries
from arkham.model.components import AncientOne, Card, Sheet, index_abilities
from arkham.model.effects import Amount, Dice
from arkham.model.mappings import Counts, FrozenMap
from arkham.model.state import Game, HeldCard, Investigator, Rules
from arkham.model.terms import DECKS, SKILL_OF, CheckKind

F = TypeVar("F", bound=Callable[..., Any])
Stops = tuple[int, ...]  # the stop that each of the three sliders is on

TYPICAL_STOPS = (2, 1, 2)
_FAR_FROM_A_SEAL = 5  # with this many clues missing, being near a seal adds nothing to a clue


def cached(function: F) -> F:
    """Keep a function's results in the `Evaluation` that is its first argument."""

    @wraps(function)
    def look_up(evaluation: "Evaluation", *args: object) -> Any:
        key = function, args
        if (result := evaluation.cache.get(key)) is None:
            result = evaluation.cache[key] = function(evaluation, *args)
        return result

    return look_up  # type: ignore[return-value]


@lru_cache(maxsize=64)
def health_value(points: int) -> float:
    """The value of so much sanity or stamina: the last points count most."""
    return add_up(weights.HEALTH / point**weights.HEALTH_DECLINE for point in range(1, points))


def loss_cost(points: int, lost: int, collapse_cost: float) -> float:
    """The cost of losing `lost` sanity or stamina, to an investigator who has `points` of it."""
    if lost <= 0:
        return 0
    after = -collapse_cost if lost >= points else health_value(points - lost)
    return health_value(points) - after


def _cash_value(money: int) -> float:
    useful = min(money, weights.ENOUGH_MONEY) * weights.DOLLAR
    reserved = min(money, weights.RESERVE) * weights.RESERVED_DOLLAR
    return useful + reserved + money * weights.SURPLUS_DOLLAR


class Evaluation:
    """A position, with the investigator for whom things are valued and the values found so far."""

    def __init__(
        self, game: Game, who: Investigator, is_typical: bool = False, valuing: tuple[str, ...] = ()
    ) -> None:
        self.game, self.who, self.facts = game, who, content_facts(game.content)
        self.is_typical = is_typical  # whether it is the average position that `typical` makes up
        self.valuing = valuing  # the cards being valued, in case their effects lead back to them
        self.cache: dict[object, Any] = {}

    def while_valuing(self, card: str) -> "Evaluation":
        """A copy that knows this card is being valued, so that no card is valued inside itself."""
        return Evaluation(self.game, self.who, self.is_typical, (*self.valuing, card))

    @cached
    def for_seat(self, seat: int) -> "Evaluation":
        """The evaluation of the same position for the investigator in another seat."""
        who = self.game.investigators[seat]
        return (
            self if who is self.who else Evaluation(self.game, who, self.is_typical, self.valuing)
        )

    @cached_property
    def typical(self) -> "Evaluation":
        """The same investigator in an average position, for valuing what is still to come."""
        if self.is_typical:
            return self
        seal_clues = queries.seal_cost(self.game, self.who)
        return _typical_evaluation(self.facts, self.who.sheet, seal_clues)

    @cached_property
    def held_ids(self) -> list[str]:
        return [held.card.id for held in self.who.cards]

    @property
    def others(self) -> tuple[Investigator, ...]:
        everyone, seat = self.game.investigators, self.who.seat
        return everyone[:seat] + everyone[seat + 1 :]

    def expected(self, amount: Amount, whole: int = 0, result: int = 0) -> int:
        """The number that an amount is expected to come to. `whole` is what "all" stands for."""
        if isinstance(amount, int):
            return amount
        if isinstance(amount, Dice):
            return amount.count * 7 // 2
        if isinstance(amount, str):
            return whole if amount == "all" else (whole + (amount == "half_up")) // 2
        return queries.known_amount(self.game, self.who, amount, result)

    def bonus(self, kind: CheckKind) -> int:
        """The dice that abilities and boosts add to the slider's value in a kind of check."""
        if (extra := self.cache.get(kind)) is None:
            boosts = sum(it.dice for it in self.who.boosts if not it.when) if self.who.boosts else 0
            extra = self.cache[kind] = boosts + check_bonus(self.game, self.who, kind)
        return extra

    def dice(self, kind: CheckKind) -> int:
        """The investigator's dice in a kind of check, before the check's own modifier."""
        shown: int = getattr(self.who, SKILL_OF[kind])
        return shown + self.bonus(kind)

    @cached_property
    def faces(self) -> int:
        """How many faces of a die are a success."""
        return success_faces(self.game, self.who)

    @cached_property
    def spare_clues(self) -> int:
        """The clues held beyond the cost of a seal. It is negative if some are missing."""
        return queries.spendable_clues(self.who) - queries.seal_cost(self.game, self.who)

    @cached_property
    def needed_clue(self) -> float:
        """The value of a clue toward a seal. It is higher if that seal or the last one is near."""
        missing = min(-self.spare_clues, _FAR_FROM_A_SEAL)
        value = weights.CLUE + weights.CLUE_NEAR_SEAL * (1 - max(0, missing) / _FAR_FROM_A_SEAL)
        return value + weights.CLUE_NEAR_VICTORY / seals_needed(self.game) ** 2

    @cached_property
    def roll_terms(self) -> RollTerms:
        """The investigator's terms for any check: which clues they would spend, at what cost."""
        game, who, spare = self.game, self.who, self.spare_clues
        clues, cost = queries.spendable_clues(who), self.needed_clue
        if game.awakened_by:
            cost = weights.SAVED_BATTLE_CLUE * self.survival_value("clues")
        elif spare > 0:
            clues, cost = spare, weights.SPARE_CLUE
        elif spare == 0:
            cost = weights.LAST_CLUE if who.area or who.explored else weights.LAST_CLUE_IN_TOWN
        if not game.awakened_by:
            cost = max(cost, round(self.survival_value("clues"), 1))
        each = 1 + queries.modifier_total(game, who, "clue_dice")
        clues = min(clues, weights.MOST_CLUES_ON_A_CHECK)
        return RollTerms(self.faces, clues, cost, each, game.rules.clues == "reroll")

    def clues_value(self, more: int) -> float:
        """The value of gaining `more` clues, or of losing some if the number is negative."""
        if self.game.awakened_by:
            return more * self.survival_value("clues")
        if more < 0:
            return more * min(self.roll_terms.clue_cost, weights.CLUE + weights.LAST_CLUE / -more)
        wanted = min(more, max(0, weights.CLUE_MARGIN - self.spare_clues))
        spare = max(weights.SPARE_CLUE, self.survival_value("clues"))
        return wanted * max(spare, self.needed_clue) + (more - wanted) * spare

    def money_value(self, more: int) -> float:
        """The value of gaining `more` dollars, or of losing some if the number is negative.

        The first few dollars count most, since they pay for interest and for cures.
        """
        before, after = self.who.money, max(0, self.who.money + more)
        value = _cash_value(after) - _cash_value(before)
        if not self.is_typical:
            can_shop = [it >= weights.SHOPPING_MONEY for it in (before, after)]
            value += weights.SHOPPING_CHANCE * (can_shop[1] - can_shop[0])
        if due := self.interest_due:
            items = sum(held.card.item for held in self.who.cards)
            value += (min(after, due) - min(before, due)) * items * weights.INTEREST_DOLLAR
        return value

    @property
    def turns_left(self) -> float:
        """A guess at the turns before the Ancient One awakens or the last seal is placed."""
        return min(turns_to_awakening(self.game), turns_to_seal(self.game, self.who))

    @cached_property
    def interest_due(self) -> int:
        """The dollars that the investigator's debts will take in the turns that are left."""
        if self.game.awakened_by or self.facts.debts.isdisjoint(self.held_ids):
            return 0
        return round(weights.INTEREST * self.turns_left)

    @cached_property
    def spare_trophies(self) -> int:
        """How many gate trophies a closing victory would leave over, once every gate is closed."""
        game = self.game
        needed = queries.gate_trophies_to_win(game)
        return sum(len(who.gate_trophies) for who in game.investigators) + len(game.gates) - needed

    @cached_property
    def battle(self) -> BattleValues:
        return battle_values(self.game, self.who)

    def survival_value(self, holding: str) -> float:
        """What a clue, a trophy, or a point of sanity or stamina is worth for the final battle."""
        return self.battle.holdings.get(holding, 0)

    @cached_property
    def collapse_cost(self) -> float:
        """The cost of going insane or falling unconscious."""
        who = self.who
        if self.game.awakened_by:
            return weights.DEVOURED_IN_BATTLE
        items = sum(held.card.item for held in who.cards)
        cost = weights.COLLAPSE + who.clues // 2 * weights.CLUE + items // 2 * weights.LOST_ITEM
        if 0 <= self.spare_clues < who.clues // 2:  # the clues left would no longer pay for a seal
            cost += weights.LAST_CLUE
        return cost + (weights.LOST + self.battle.absence if who.area or who.explored else 0)

    def damage_cost(self, sanity: int, stamina: int) -> float:
        """The cost of losing this sanity and stamina, with the collapse that it may bring."""
        who = self.who
        collapses = 0 < who.sanity <= sanity or 0 < who.stamina <= stamina
        collapse = self.collapse_cost if collapses else 0
        cost = sanity * self.survival_value("sanity") + stamina * self.survival_value("stamina")
        if self.game.awakened_by:
            return cost + collapse + (sanity + stamina) * weights.HEALTH_IN_BATTLE
        cost += loss_cost(who.sanity, sanity, collapse)
        return cost + loss_cost(who.stamina, stamina, collapse)


@lru_cache(maxsize=256)
def armed_with(typical: Evaluation, weapons: tuple[Card, ...]) -> Evaluation:
    """A typical position in which the investigator holds these weapons."""
    who = evolve(typical.who, cards=tuple(map(HeldCard, weapons)))
    return Evaluation(typical.game, who, is_typical=True) if weapons else typical


@lru_cache(maxsize=128)
def _typical_evaluation(facts: ContentFacts, sheet: Sheet, seal_clues: int) -> Evaluation:
    house_rules = index_abilities(facts.content.house_rules)
    who = Investigator(
        sheet,
        0,
        sheet.home,
        sanity=max(1, sheet.sanity - 1),
        stamina=max(1, sheet.stamina - 1),
        max_sanity=sheet.sanity,
        max_stamina=sheet.stamina,
        money=4,
        clues=2,
        stops=TYPICAL_STOPS,
        abilities=index_abilities([sheet], house_rules),
    )
    asleep = AncientOne("", doom_track=1)
    cards = facts.content.cards.values()
    own = {id: tuple(it.id for it in cards if it.deck == id) for id in facts.content.card_decks}
    decks = FrozenMap([*((deck, ()) for deck in DECKS), *own.items()])
    game = Game(
        0,
        Rules(seal_clues=seal_clues),
        facts.content,
        asleep,
        town_abilities=house_rules,
        decks=decks,
        tracks=Counts((it.id, it.start) for it in facts.content.token_tracks.values()),
        investigators=(who,),
    )
    return Evaluation(game, who, is_typical=True)
