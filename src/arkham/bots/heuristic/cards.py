"""What a card is worth, from its abilities, and the effects that give and take cards."""

from collections import Counter

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.almanac import typical
from arkham.bots.heuristic.arms import Arms, arms_of, arms_worth
from arkham.bots.heuristic.outlook import Outlook, remembered
from arkham.bots.heuristic.sums import add_up
from arkham.bots.heuristic.worth import use_worth, weighs, worth
from arkham.engine.queries import cards_of, cards_to_deal
from arkham.model import effects as fx
from arkham.model.components.abilities import Ability, Modifier, Trait, Trigger, Use
from arkham.model.components.kinds import Card
from arkham.model.effects.conditions import During
from arkham.model.terms import Deck
from arkham.model.tuples import less_one

_EVERY_TURN = ("upkeep_begins", "upkeep_roll", "movement_begins", "movement_ends", "mythos_ends")
_TURNS_HELD = 6
_TYPICAL_HAND = 4
_SPARE_WEAPON = 0.1  # a die of a weapon that he has no hand for: it can be lost, or given away


def _ability_worth(outlook: Outlook, ability: Ability) -> float:
    match ability:
        case Modifier():
            stat = weights.STATS.get(ability.stat, weights.OTHER_STAT)
            return ability.amount * stat
        case Trait():
            return -weights.TRAIT if ability.name.startswith("no_") else weights.TRAIT
        case Trigger():
            return worth(outlook, ability.effect) * _TURNS_HELD * (ability.moment in _EVERY_TURN)
        case Use():
            once = ability.spend in ("discard", "box") or fx.DiscardIt() in fx.parts(ability.effect)
            narrow = weights.NARROW_USE if isinstance(ability.when, During) else 1
            return max(0, use_worth(outlook, ability)) * narrow * (1 if once else weights.USES)
    return 0


@remembered
def _powers_worth(ordinary: Outlook, card: Card) -> float:
    """What a card does besides being wielded."""
    if card.id in ordinary.pondering:
        return 0
    inner = ordinary.about(card.id)
    abilities = add_up(_ability_worth(inner, ability) for ability in card.abilities)
    return abilities + card.counts_as_clue * weights.CLUE


def _battle_worth(card: Card) -> float:
    """What its modifiers add to his attacks on the Ancient One."""
    modifiers = [it for it in card.abilities if isinstance(it, Modifier)]
    return add_up(it.amount * weights.IN_BATTLE.get(it.stat, 0) for it in modifiers)


def _worth_beside(outlook: Outlook, card: Card, arms: Arms) -> float:
    powers = _powers_worth(typical(outlook), card)
    if outlook.dread:
        powers += outlook.dread * _battle_worth(card)
    if not card.wield:
        return powers
    added = arms_worth(outlook, (*arms, card)) - arms_worth(outlook, arms)
    return powers + added + _SPARE_WEAPON * arms_worth(outlook, (card,))


def card_worth(outlook: Outlook, card: Card) -> float:
    """What one more of this card would be worth to him."""
    return _worth_beside(outlook, card, arms_of(outlook)) * _novelty(outlook, card, 0)


def held_worth(outlook: Outlook, card: Card) -> float:
    """What he would lose with a card that he holds."""
    arms = arms_of(outlook)
    rest = less_one(arms, card) if card.wield else arms
    return _worth_beside(outlook, card, rest) * _novelty(outlook, card, 1)


def _novelty(outlook: Outlook, card: Card, held: int) -> float:
    """A further copy does less for him than it would for another."""
    return 1 if card.wield or _hand(outlook).count(card.id) <= held else weights.SECOND_COPY


@remembered
def _hand(outlook: Outlook) -> list[str]:
    return [held.card.id for held in outlook.who.cards]


def gain_worth(outlook: Outlook, card: Card) -> float:
    """What it is worth to gain a card, with all that comes with it."""
    if card.cancels and (cancelled := cards_of(outlook.who, card.cancels)):
        return -held_worth(outlook, cancelled[0].card)
    if card.deck == "special" and cards_of(outlook.who, card.id):
        return 0
    if isinstance(card.on_gain, fx.Nothing) or card.id in outlook.pondering:
        return card_worth(outlook, card)
    return card_worth(outlook, card) + worth(outlook.about(card.id), card.on_gain)


@remembered
def _left_in_box(outlook: Outlook, name: str) -> int:
    game = outlook.game
    count = game.content.cards[name].count
    if count is None:
        return 1
    held = sum(it.card.id == name for who in game.investigators for it in who.cards)
    return count - held - game.boxed.count(name)


@weighs(fx.Take)
def _take(outlook: Outlook, effect: fx.Take, result: int) -> float:
    if _left_in_box(outlook, effect.card) <= 0 or effect.card in outlook.who.barred:
        return worth(outlook, effect.otherwise, result)
    return gain_worth(outlook, outlook.game.content.cards[effect.card])


@weighs(fx.Draw)
def _draw(outlook: Outlook, draw: fx.Draw, result: int) -> float:
    kept = draw.count if draw.keep is None else draw.keep
    return weights.DRAWN[draw.deck] * (kept + weights.WIDER_DRAW * (draw.count - kept))


@weighs(fx.TakeFirst)
def _take_first(outlook: Outlook, effect: fx.TakeFirst, result: int) -> float:
    return weights.DRAWN[effect.deck]


@weighs(fx.Search)
def _search(outlook: Outlook, search: fx.Search, result: int) -> float:
    return weights.DRAWN[search.deck] * (1 if search.buying else weights.PICKED)


@weighs(fx.Discard)
def _discard(outlook: Outlook, effect: fx.Discard, result: int) -> float:
    cards = sorted(held_worth(outlook, held.card) for held in cards_of(outlook.who, effect.what))
    if outlook.ordinary and effect.what not in outlook.game.content.cards:
        cards = [weights.LOST_ITEM] * _TYPICAL_HAND
    count = effect.count if isinstance(effect.count, int) else len(cards) // 2
    return -add_up(cards if effect.count == "all" else cards[:count])


@weighs(fx.Buy)
def _buy(outlook: Outlook, buy: fx.Buy, result: int) -> float:
    if outlook.ordinary:
        return weights.DRAWN[buy.deck] / 2
    who = outlook.who
    seen = len(cards_to_deal(outlook.game, who, buy.deck, buy.count))
    budget = (who.money - buy.surcharge) * (2 if buy.half_price else 1)
    return _best_bargain(
        typical(outlook), buy.deck, seen, min(budget, weights.PLENTY), _armed(outlook)
    )


@remembered
def _armed(outlook: Outlook) -> int:
    """The worth of his weapons, roughly enough to share the sums for shops."""
    return round(arms_worth(outlook, arms_of(outlook)) / weights.WEAPON_DIE)


@remembered
def _best_bargain(ordinary: Outlook, deck: Deck, seen: int, budget: int, armed: int) -> float:
    """What he can expect from buying the best of so many cards."""
    stock: Counter[float] = Counter()
    for card in ordinary.game.content.cards.values():
        if card.deck == deck:
            gain = card_worth(ordinary, card)
            if card.wield:
                gain -= weights.WEAPON_DIE * armed * (1 if card.wield.hands > 1 else 0.5)
            profit = gain - card.price * weights.DOLLAR if card.price <= budget else 0
            stock[max(0, profit)] += card.count or 1
    expectation, worse = 0.0, 0.0
    for profit, copies in sorted(stock.items()):
        no_better = worse + copies / stock.total()
        expectation += profit * (no_better**seen - worse**seen)
        worse = no_better
    return expectation
