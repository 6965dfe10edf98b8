"""The value of what befalls the town: its tracks, gates, monsters and cards, and the game's end."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.battle_forecast import seals_needed
from arkham.bots.heuristic.dice_odds import add_up, pass_chance
from arkham.bots.heuristic.evaluation import Evaluation
from arkham.bots.heuristic.values.card_values import standing_value
from arkham.bots.heuristic.values.effect_values import value_of, value_rule
from arkham.engine import queries
from arkham.model import effects as fx
from arkham.model.components import Ability, Card, Modifier, Moment
from arkham.model.terms import MAX_TERROR


def triggered_value(evaluation: Evaluation, moment: Moment) -> float:
    """The value of what the town's own pieces, such as a herald, do each time a moment comes."""
    triggers = evaluation.game.town_abilities.get(moment)
    if not triggers or moment in evaluation.valuing:
        return 0
    game, who, inner = evaluation.game, evaluation.who, evaluation.while_valuing(moment)
    due = [it for _, it in triggers if queries.condition_holds(game, who, it.when)]
    return add_up(value_of(inner, trigger.effect) for trigger in due)


@value_rule(fx.Doom)
def _doom(evaluation: Evaluation, effect: fx.Doom, result: int) -> float:
    tokens = evaluation.expected(effect.tokens, 0, result)
    value = -tokens * weights.DOOM + max(0, tokens) * triggered_value(evaluation, "doom_rises")
    return value - weights.AWAKENING * (0 < _doom_left(evaluation) <= tokens)


def _doom_left(evaluation: Evaluation) -> int:
    """How many more doom tokens awaken the Ancient One: none, once it is awake."""
    game = evaluation.game
    if evaluation.is_typical:
        return weights.TYPICAL_DOOM_LEFT
    return 0 if game.awakened_by else game.ancient_one.doom_track - game.doom


@value_rule(fx.Terror)
def _terror(evaluation: Evaluation, effect: fx.Terror, result: int) -> float:
    left = MAX_TERROR - evaluation.game.terror
    points = left if effect.points == "max" else evaluation.expected(effect.points, 0, result)
    lost_dice = -evaluation.game.ancient_one.rating_per_terror * len(evaluation.game.investigators)
    each = weights.TERROR + lost_dice * evaluation.battle.stats.get("combat_checks", 0)
    each -= triggered_value(evaluation, "terror_rises")
    return -each * points - weights.OVERRUN * (0 < left <= points)


@value_rule(fx.AddTokens)
def _add_tokens(evaluation: Evaluation, effect: fx.AddTokens, result: int) -> float:
    """Tokens are worth what a full track brings, times the chance of it that they add."""
    game, tokens = evaluation.game, evaluation.expected(effect.tokens, 0, result)
    if effect.track == "extra_gate_cards":
        return tokens * weights.FIXED_VALUES[fx.ExtraGateCard]
    track = game.content.token_tracks.get(effect.track)
    if not (track and track.top) or track.id in evaluation.valuing:
        return 0
    when_full = value_of(evaluation.while_valuing(track.id), track.on_full)
    level, is_wanted = game.tracks[track.id], when_full > 0
    before = _chance_of_filling(evaluation, level, track.top, is_wanted)
    return when_full * (
        _chance_of_filling(evaluation, level + tokens, track.top, is_wanted) - before
    )


def _chance_of_filling(evaluation: Evaluation, level: int, top: int, is_wanted: bool) -> float:
    """A guess at the chance that a track at this level is filled before the game ends."""
    if level >= top:
        return 1
    share = max(0, level) / (top + 1)
    if is_wanted:
        return share
    source = queries.question(evaluation.game).source if evaluation.game.decision else ""
    if frequency := evaluation.facts.headline_frequency.get(source):
        # A headline adds these tokens, so each turn is like a die that may bring another of them.
        return pass_chance(round(evaluation.turns_left), top - level, faces=6 * frequency)
    return pow(share, weights.TRACK_STEEPNESS)


@value_rule(fx.Awaken)
def _awaken(evaluation: Evaluation, effect: fx.Awaken, result: int) -> float:
    left = _doom_left(evaluation)
    return -left * weights.DOOM - weights.AWAKENING if left else 0


@value_rule(fx.GateAppears)
def _gate_appears(evaluation: Evaluation, effect: fx.GateAppears, result: int) -> float:
    return 0 if _is_warded(evaluation) else -weights.GATE_APPEARS


@value_rule(fx.MonsterAppears)
def _monster_appears(evaluation: Evaluation, effect: fx.MonsterAppears, result: int) -> float:
    if _is_warded(evaluation):
        return 0
    reward = value_of(evaluation, effect.reward)
    return weights.MONSTER_BEATEN * reward - weights.MONSTER_APPEARS


def _is_warded(evaluation: Evaluation) -> bool:
    game, who = evaluation.game, evaluation.who
    return who.place in game.seals or queries.has_trait(game, who, "wards_place")


@value_rule(fx.MonsterSurge)
def _surge(evaluation: Evaluation, effect: fx.MonsterSurge, result: int) -> float:
    game = evaluation.game
    if not (game.gates or evaluation.is_typical):
        return 0
    monsters = max(len(game.gates), len(game.investigators))
    return triggered_value(evaluation, "monster_surge") - monsters * weights.MONSTER_GONE


@value_rule(fx.PlaceClues)
def _place_clues(evaluation: Evaluation, effect: fx.PlaceClues, result: int) -> float:
    return evaluation.expected(effect.count, 0, result) * weights.CLUE_ON_THE_BOARD


@value_rule(fx.PutMonsters)
def _put_monsters(evaluation: Evaluation, effect: fx.PutMonsters, result: int) -> float:
    """Monsters are best off the board. Where else they go counts for nothing."""
    if effect.to in evaluation.game.content.places or "trophies" in effect.places:
        return 0
    count = len(queries.monsters_to_put(evaluation.game, evaluation.who, effect))
    count = max(count, evaluation.is_typical)
    if effect.most is not None:
        count = min(count, evaluation.expected(effect.most, 0, result))
    return count * weights.MONSTER_GONE


@value_rule(fx.PutInPlay)
def _put_in_play(evaluation: Evaluation, effect: fx.PutInPlay, result: int) -> float:
    """The value of the card, or the mean value of those that are left in the deck."""
    game = evaluation.game
    left = game.decks.get(effect.what, (effect.what,))
    cards = [game.content.cards[it] for it in sorted(left) if it in game.content.cards]
    if not cards or effect.what in evaluation.valuing:
        return 0
    inner = evaluation.while_valuing(effect.what)
    return add_up(_town_card_value(inner, card) for card in cards) / len(cards)


def _town_card_value(evaluation: Evaluation, card: Card) -> float:
    standing = add_up(_town_ability_value(evaluation, it) for it in card.abilities)
    return value_of(evaluation, card.on_gain) + standing


def _town_ability_value(evaluation: Evaluation, ability: Ability) -> float:
    """The value to the whole team of an ability that stays in play."""
    game, stat = evaluation.game, ability.keys[0]
    amount = evaluation.expected(ability.amount) if isinstance(ability, Modifier) else 0
    if stat == "seal_clues":
        return -amount * weights.CLUE * seals_needed(game)
    if stat == "gate_limit" and len(game.gates) >= queries.gate_limit(game) + amount:
        return value_of(evaluation, fx.Awaken())
    holders = 1 if stat in weights.TOWN_STATS else len(game.investigators)
    return holders * standing_value(evaluation, ability)
