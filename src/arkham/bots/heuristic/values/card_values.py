"""The value of a card, from its abilities, and of the effects that give and take cards."""

from attrs import evolve

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.battle_forecast import LORE_SLIDER
from arkham.bots.heuristic.dice_odds import add_up
from arkham.bots.heuristic.evaluation import TYPICAL_STOPS, Evaluation, cached
from arkham.bots.heuristic.values.effect_values import use_value, value_of, value_rule
from arkham.bots.heuristic.weapon_dice import Weapons, average_dice, weapon_dice, weapons_of
from arkham.engine.queries import can_pay, cards_of
from arkham.model import effects as fx
from arkham.model.components import Ability, Card, Modifier, Trait, Trigger, Use
from arkham.model.components.abilities import TOWN_MOMENTS
from arkham.model.effects import During
from arkham.model.state import Game, HeldCard
from arkham.model.terms import STAND_INS
from arkham.model.values import less_one


@cached
def held_weapons(evaluation: Evaluation) -> Weapons:
    return weapons_of(evaluation.who)


@cached
def weapons_value(evaluation: Evaluation, weapons: Weapons) -> float:
    """The value of holding exactly these weapons, against monsters and the Ancient One."""
    game, value = evaluation.game, 0.0
    lore = evaluation.who.sheet.lore[TYPICAL_STOPS[LORE_SLIDER]] + evaluation.bonus("spell")
    if not game.awakened_by:
        dice = average_dice(weapons, lore)
        value += weights.WEAPON_DIE * dice / (1 + dice * weights.WEAPON_SURPLUS)
    if per_die := evaluation.battle.weapon_die:
        value += per_die * weapon_dice(weapons, game.ancient_one.defenses, lore, True)
    return value


_EVERY_TURN = ("upkeep_begins", "upkeep_roll", "movement_begins", "movement_ends", "mythos_ends")
_PLURAL = {"ally": "allies", "spell": "spells", "skill": "skills"}  # as a cost names them
_TURNS_HELD = 6
_TYPICAL_HAND = 4
_SPARE_WEAPON = 0.1  # the share of its value that a weapon keeps as a spare, or to give away


def standing_value(evaluation: Evaluation, ability: Ability) -> float:
    """The value of having an ability for the rest of the game."""
    match ability:
        case Modifier():
            amount = evaluation.expected(ability.amount)
            return amount * weights.STATS.get(ability.stat, weights.OTHER_STAT)
        case Trait():
            return -weights.TRAIT if ability.name.startswith("no_") else weights.TRAIT
        case Trigger() if ability.moment in _EVERY_TURN:
            return value_of(evaluation, ability.effect) * _TURNS_HELD
        case Trigger() if ability.moment in TOWN_MOMENTS:
            return value_of(evaluation, ability.effect) * weights.RARE_TRIGGER
        case Trigger() if ability.moment == "gains_clues":
            return value_of(evaluation, ability.effect) * weights.USES
        case Use():
            once = ability.spend in ("discard", "box") or fx.DiscardIt() in fx.parts(ability.effect)
            narrow = weights.NARROW_USE if isinstance(ability.when, During) else 1
            # A card that is used up only by a passed check can be tried again.
            tries = weights.TRIES if ability.spend == "exhaust" else 1
            uses = tries if once else weights.USES
            return max(0, use_value(evaluation, ability)) * narrow * uses
    return 0


@cached
def _abilities_value(typical: Evaluation, card: Card) -> float:
    """The value of all that a card does besides being a weapon."""
    if card.id in typical.valuing:
        return 0
    holder = evolve(typical.who, cards=(HeldCard(card),))
    inner = Evaluation(typical.game, holder, True, (*typical.valuing, card.id))
    abilities = add_up(standing_value(inner, ability) for ability in card.abilities)
    return abilities + card.counts_as_clue * weights.CLUE


def card_value(evaluation: Evaluation, card: Card, *, held: bool = False) -> float:
    """The value of one more copy of a card or, if `held`, of a copy that the investigator has."""
    value = 0 if evaluation.game.awakened_by else _abilities_value(evaluation.typical, card)
    if stats := evaluation.battle.stats:
        for ability in card.abilities:
            if isinstance(ability, Modifier):
                value += evaluation.expected(ability.amount) * stats.get(ability.stat, 0)
    if not card.wield:
        other_copies = evaluation.held_ids.count(card.id) - held
        return value * weights.SECOND_COPY if other_copies > 0 else value
    others = less_one(held_weapons(evaluation), card) if held else held_weapons(evaluation)
    added = weapons_value(evaluation, (*others, card)) - weapons_value(evaluation, others)
    return value + added + _SPARE_WEAPON * weapons_value(evaluation, (card,))


@cached
def gain_value(evaluation: Evaluation, card_id: str) -> float:
    """The value of gaining a card, with the card that it cancels or the effect that it brings."""
    card = evaluation.game.content.cards[card_id]
    if card.cancels and (cancelled := cards_of(evaluation.who, card.cancels)):
        return -card_value(evaluation, cancelled[0].card, held=True)
    if card.deck == "special" and cards_of(evaluation.who, card.id):
        return 0
    value = card_value(evaluation, card)
    if any(it.keys == ("refreshes_card",) for it in card.abilities):  # it may last only this turn
        value /= _TURNS_HELD
    if card.on_gain is fx.NOTHING or card.id in evaluation.valuing:
        return value
    return value + value_of(evaluation.while_valuing(card.id), card.on_gain)


@cached
def cards_gone(evaluation: Evaluation) -> list[str]:
    """The id of each card that an investigator holds, or that is back in the box."""
    game = evaluation.game
    return [*[held.card.id for who in game.investigators for held in who.cards], *game.boxed]


def _is_available(evaluation: Evaluation, card_id: str) -> bool:
    count = evaluation.game.content.cards[card_id].count
    return count is None or count > cards_gone(evaluation).count(card_id)


@value_rule(fx.Take)
def _take(evaluation: Evaluation, effect: fx.Take, result: int) -> float:
    if effect.card in STAND_INS:  # which is not yet known
        return weights.DRAWN["special"]
    if not _is_available(evaluation, effect.card) or effect.card in evaluation.who.barred:
        return value_of(evaluation, effect.otherwise, result)
    return gain_value(evaluation, effect.card)


@cached
def drawn_value(evaluation: Evaluation, deck: str) -> float:
    """The value of an unseen card from a deck.

    For a pack's own deck it is the mean of the cards left, with a share of what the deck's running
    out brings. Those in a lower layer count too, since each draw brings them nearer.
    """
    game = evaluation.game
    if not (own := game.content.card_decks.get(deck)) or deck in evaluation.valuing:
        return weights.DRAWN.get(deck, 0)
    inner = evaluation.while_valuing(deck)
    typical = inner if inner.is_typical else evaluation.typical
    left = sorted(game.decks[deck])
    mean = add_up(gain_value(typical, card) for card in left) / max(1, len(left))
    return mean + value_of(inner, own.on_empty) / (len(left) + 1)


@value_rule(fx.Draw)
def _draw(evaluation: Evaluation, draw: fx.Draw, result: int) -> float:
    count = evaluation.expected(draw.count, 0, result)
    kept = count if draw.keep is None else min(count, draw.keep)
    return drawn_value(evaluation, draw.deck) * (kept + weights.WIDER_DRAW * (count - kept))


@value_rule(fx.Reveal)
def _reveal(evaluation: Evaluation, reveal: fx.Reveal, result: int) -> float:
    return value_of(evaluation, reveal.then, result)


@value_rule(fx.TakeFirst)
def _take_first(evaluation: Evaluation, effect: fx.TakeFirst, result: int) -> float:
    return drawn_value(evaluation, effect.deck)


@value_rule(fx.Search)
def _search(evaluation: Evaluation, search: fx.Search, result: int) -> float:
    if not (evaluation.is_typical or evaluation.game.decks[search.deck]):
        return 0
    value = drawn_value(evaluation, search.deck) * (1 if search.buying else weights.PICKED)
    if search.deck == "ally":  # the best of them add two to a skill
        value += 2 * evaluation.battle.stats.get("fight", 0)
    return value + _wanted_for_rumor(evaluation, search.deck)


def rumor_uses(game: Game) -> list[Use]:
    return [it for it in game.rumor.abilities if isinstance(it, Use)] if game.rumor else []


def _wanted_for_rumor(evaluation: Evaluation, deck: str) -> float:
    """The extra value of a card from this deck, if the rumor asks for one and nobody has any."""
    game, wanted = evaluation.game, fx.Cost(discard=_PLURAL.get(deck, "items"))
    for use in rumor_uses(game):
        if use.cost == wanted and not any(can_pay(game, it, wanted) for it in game.investigators):
            return weights.CARD_FOR_RUMOR * max(0, value_of(evaluation, use.effect))
    return 0


@value_rule(fx.EachItem)
def _each_item(evaluation: Evaluation, each: fx.EachItem, result: int) -> float:
    """The value of an effect on every item. If it can discard them, half are taken to be lost."""
    items = len(cards_of(evaluation.who, "items"))
    lost = weights.LOST_ITEM / 2 if fx.DiscardIt() in fx.parts(each.effect) else 0
    return items * (value_of(evaluation, each.effect, result) - lost)


@value_rule(fx.Discard)
def _discard(evaluation: Evaluation, effect: fx.Discard, result: int) -> float:
    cards = cards_of(evaluation.who, effect.what)
    values = sorted(card_value(evaluation, it.card, held=True) for it in cards)
    if evaluation.is_typical and effect.what not in evaluation.game.content.named:
        values = [weights.LOST_ITEM] * _TYPICAL_HAND
    return -add_up(values[: max(0, evaluation.expected(effect.count, len(values), result))])
