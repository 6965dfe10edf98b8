"""The numbers from which the chance to win is estimated while the Ancient One sleeps."""

from collections import Counter
from collections.abc import Mapping
from math import ceil, log, sqrt
from typing import NamedTuple

from attrs import evolve

from arkham.analysis.estimate.battle_features import battle_features
from arkham.bots.heuristic.battle_forecast import attack_of, check_bonus, success_faces
from arkham.bots.heuristic.dice_odds import pass_chance
from arkham.bots.heuristic.values.gate_values import gate_of, sealing_cards
from arkham.bots.heuristic.weapon_dice import weapon_dice, weapons_of
from arkham.engine import queries
from arkham.model import effects as fx
from arkham.model.state import Game, Gate, Investigator
from arkham.model.terms import JAIL, LOST, MAX_TERROR, SKILL_OF, CheckKind

TRIP_TURNS = 2  # the turns from being drawn through a gate to trying to close it


def best_dice(game: Game, who: Investigator, kind: CheckKind) -> int:
    """The dice of a check before its modifier, with the slider on its best stop for that check."""
    shown: int = max(getattr(who.sheet, SKILL_OF[kind]))
    return shown + check_bonus(game, who, kind)


def weapons_dice(game: Game, who: Investigator, defenses: tuple[str, ...] = ()) -> float:
    """The dice that the investigator's best weapons add against a foe with these defenses."""
    weapons = weapons_of(who)
    return weapon_dice(weapons, defenses, best_dice(game, who, "spell")) if weapons else 0


class Trip(NamedTuple):
    """An investigator's way to closing a gate, whether they have set out or only could."""

    who: Investigator
    gate: Gate
    turns: int  # the turns until they can try to close it: 0 for this turn
    closing: float  # the chance that one try closes it
    spare_clues: int  # their clues beyond the cost of a seal; negative if some are missing
    has_card: bool  # whether they hold a card that seals with no check and no clues

    @property
    def can_seal(self) -> bool:
        return self.has_card or self.spare_clues >= 0

    @property
    def is_under_way(self) -> bool:
        return bool(self.who.area) or self.who.place == self.gate.place


def gate_trips(game: Game) -> list[Trip]:
    """At most one trip for each gate: one under way, or else that of someone who could seal it."""
    trips: list[Trip] = []
    for who in game.investigators:
        if gate := gate_of(game, who):
            trips.append(_trip(game, who, gate, _turns_left(game, who)))
    trips.sort(key=lambda trip: trip.turns)
    by_gate = {it.gate.place: it for it in reversed(trips)}  # the first to reach each gate
    for who in game.investigators:
        free = [gate for gate in game.gates if gate.place not in by_gate]
        if free and not (who.area or game.gate_at(who.place)) and _could_seal(game, who):
            gate = min(free, key=lambda free_gate: steps_to(game, who, free_gate.place))
            turns = turns_to_reach(game, who, gate.place) + TRIP_TURNS
            by_gate[gate.place] = _trip(game, who, gate, turns)
    return list(by_gate.values())


def _could_seal(game: Game, who: Investigator) -> bool:
    return spare_clues(game, who) >= 0 or bool(sealing_cards(who))


def spare_clues(game: Game, who: Investigator) -> int:
    """The investigator's clues beyond the cost of a seal, after any seal that they are placing."""
    cost = queries.seal_cost(game, who)
    is_sealing = place_being_sealed(game) is not None and queries.question(game).who is who
    return queries.spendable_clues(who) - cost - cost * is_sealing


def place_being_sealed(game: Game) -> str | None:
    """Where a gate has just been closed, if the seal is on offer or being paid for."""
    step = queries.pending_seal(game)
    return step.place if step else None


def _trip(game: Game, who: Investigator, gate: Gate, turns: int) -> Trip:
    spare, has_card = spare_clues(game, who), bool(sealing_cards(who))
    check = queries.closing_check(game, who, gate, "fight")
    dice = max(best_dice(game, who, "fight"), best_dice(game, who, "lore")) + check.modifier
    closing = 1.0 if has_card else pass_chance(dice, check.difficulty, success_faces(game, who))
    return Trip(who, gate, turns, closing, spare, has_card)


def _turns_left(game: Game, who: Investigator) -> int:
    """The turns until an investigator who is at a gate, or beyond it, can try to close it."""
    if who.area:
        return 2 - who.area + _has_had(game, who, "movement") + is_held_up(who)
    return _has_had(game, who, "encounter") + (0 if who.explored else TRIP_TURNS)


def is_held_up(who: Investigator) -> bool:
    """True if the investigator is delayed, lost, in jail or otherwise unable to move."""
    return who.delayed or who.loses_turn or who.absent or who.place in (LOST, JAIL)


def _has_had(game: Game, who: Investigator, phase: str) -> bool:
    """True if the investigator's "movement" or "encounter" of this turn is over.

    It is False in the mythos phase, which counts as the start of the next turn.
    """
    if game.phase != phase:
        return (game.phase, phase) == ("encounter", "movement")
    acting, first, players = queries.question(game).who, game.first_player, len(game.investigators)
    if (who.seat - first) % players < (acting.seat - first) % players:
        return True
    if phase == "encounter":
        return not queries.are_other_worlds_to_come(game)
    moving = queries.pending_movement(game)
    return who is acting and moving is not None and moving.stage == "after"


def steps_to(game: Game, who: Investigator, place: str) -> int:
    """The steps from the investigator to a place. From off the streets it is a typical distance."""
    return game.content.distances[who.place].get(place, 4)


def turns_to_reach(game: Game, who: Investigator, place: str) -> int:
    """The turns that the investigator needs to reach a place: 0 if they can in this turn."""
    speed = max(1, best_dice(game, who, "speed"))
    steps = steps_to(game, who, place)
    if _has_had(game, who, "movement") or is_held_up(who):
        now = 0
    else:
        now = queries.movement_points(game, who) if game.phase == "movement" else speed
    return ceil(max(0, steps - now) / speed)


Features = dict[str, float]

# The chance that the clues for a seal outlast a turn on the way, by how many there are to spare.
_CLUES_LAST = (0.85, 0.93, 0.97)
_TURN_DISCOUNT = 0.8
_BATTLE_FEATURES = (
    *("margin", "narrow_margin", "expected_to_needed", "standing", "lives"),
    *("regains_doom", "takes_clues", "takes_trophies"),
)


def town_features(game: Game) -> Features:
    """The town network's inputs, for a game in which the Ancient One still sleeps."""
    if game.phase == "setup":  # sanity and stamina are still 0 then, so they count as full
        healthy = (
            evolve(it, sanity=it.max_sanity, stamina=it.max_stamina) for it in game.investigators
        )
        game = evolve(game, investigators=tuple(healthy))
    each = [_investigator(game, who) for who in game.investigators]
    team = {name: sum(it[name] for it in each) / len(each) for name in each[0]}
    return _moment(game) | _race(game) | _monsters(game) | _battle(game) | _clues(game) | team


def _moment(game: Game) -> Features:
    """The features of the team's size, the rules, and how far the turn has gone."""
    players, who = len(game.investigators), queries.question(game).who
    done = (who.seat - game.first_player) % players / players
    combat = queries.pending_combat(game)
    in_combat = combat is not None and combat.against_monster
    return {
        "players": log(players),
        "per_player": 1 / players,
        "turn": min(game.turn, 25),
        "setup": game.phase == "setup",
        "moved": {"movement": done, "encounter": 1}.get(game.phase, 0),
        "encountered": done if game.phase == "encounter" else 0,
        "mythos": game.phase == "mythos",
        "in_combat": in_combat / players,
        "extra_die": game.rules.clues == "extra_die",
        "mythos_abilities": game.rules.mythos_abilities,
    }


def _race(game: Game) -> Features:
    """The features of the race: seals and closed gates, against doom and the gate limit."""
    under_way = gate_trips(game)
    sealed = game.seals | {it for it in [place_being_sealed(game)] if it}
    next_gate = _gate_shares(game)
    sealed_share = sum(next_gate[place] for place in sorted(sealed))
    open_share = sum(next_gate[gate.place] for gate in game.gates)
    new_share = max(0.05, 1 - sealed_share - open_share)
    doom_left = max(1, game.ancient_one.doom_track - game.doom)
    gate_room = max(1, queries.gate_limit(game) - len(game.gates))

    sealing = [(it, _sealing_chance(it)) for it in under_way if it.can_seal]
    seals_left = max(0, game.rules.seals_to_win - len(sealed))
    seals_beyond = max(0, seals_left - sum(chance for _, chance in sealing))
    entered = [it for it in under_way if it.is_under_way]
    closings = sum(_in_two_tries(it) * _TURN_DISCOUNT**it.turns for it in entered)
    trophies = sum(len(who.gate_trophies) for who in game.investigators)
    trophies_short = max(0, queries.gate_trophies_to_win(game) - trophies - len(game.gates))
    return {
        "doom_left": doom_left,
        "doom_left_log": log(doom_left),
        "doom_near": 1 / doom_left,
        "turns_left_log": log(doom_left / new_share),
        "doom_triggers": _doom_triggers(game),
        "gates": len(game.gates),
        "gate_room": gate_room,
        "gate_limit_near": new_share / (gate_room + closings),
        "gate_limit_next": new_share * (gate_room == 1),
        "sealed_share": sealed_share,
        "open_share": open_share,
        "sealing_share": sum(next_gate[it.gate.place] * chance for it, chance in sealing),
        "seals_left": seals_left,
        "seals_left_log": log(0.5 + seals_left),
        "seals_beyond": seals_beyond,
        "seals_beyond_log": log(0.5 + seals_beyond),
        "seals_soon": sum(chance * _TURN_DISCOUNT**it.turns for it, chance in sealing),
        "seals_now": sum(it.closing for it, _ in sealing if it.turns == 0),
        "seals_entered": sum(chance for it, chance in sealing if it.is_under_way),
        "sealing_victory": _chance_of_all([it for it, _ in sealing], seals_left, doom_left),
        "one_clue_short": sum(it.spare_clues == -1 and not it.has_card for it in entered),
        "closings": closings,
        "closings_now": sum(it.closing for it in entered if it.turns == 0),
        "free_gates_log": log(1 + len(game.gates) - len(entered)),
        "gate_modifiers": sum(it.modifier for it in game.gates) / max(1, len(game.gates)),
        "trophies_short": trophies_short,
        "closing_in_reach": (trophies_short == 0) / (1 + len(game.gates) - closings),
        "closing_victory": (trophies_short == 0) * _closing_victory(game, entered, new_share),
        "rumor": game.rumor is not None,
        "rumor_counter": game.rumor_counter if game.rumor else 0,
        "rumor_age": min(6, game.turn - game.rumor_turn) if game.rumor else 0,
    }


def _gate_shares(game: Game) -> Mapping[str | None, float]:
    """By place, the share of the mythos cards to come that open a gate there."""
    unseen, cards = queries.unseen(game, "mythos"), game.content.mythos
    counts = Counter(cards[card].gate for card in unseen)
    return {place: counts[place] / max(1, len(unseen)) for place in game.content.places}


def _doom_triggers(game: Game) -> int:
    """How many of the Ancient One's abilities add doom."""
    effects = (getattr(it, "effect", None) for it in game.ancient_one.abilities)
    return sum(isinstance(it, fx.Doom) for it in effects)


def _in_two_tries(trip: Trip) -> float:
    return 1 - (1 - trip.closing) ** 2


def _sealing_chance(trip: Trip) -> float:
    """The chance that a trip ends in a seal: the clues and health last, and the gate closes."""
    lasts = _CLUES_LAST[-1 if trip.has_card else min(trip.spare_clues, 2)]
    weakest = max(1, min(trip.who.sanity, trip.who.stamina))
    return _in_two_tries(trip) * (lasts * (1 - 0.25 / weakest**2)) ** trip.turns


def _chance_of_all(sealing: list[Trip], wanted: int, doom_left: int) -> float:
    """The chance that the nearest of these trips bring `wanted` seals before doom runs out."""
    if len(sealing) < wanted:
        return 0
    chance, turns = 1.0, 0
    for trip in sorted(sealing, key=lambda trip: trip.turns)[:wanted]:
        chance, turns = chance * _sealing_chance(trip), trip.turns
    return chance * (1 - 0.4 / doom_left) ** turns


def _closing_victory(game: Game, entered: list[Trip], new_share: float) -> float:
    """The chance that every gate is closed before another opens."""
    if len(entered) < len(game.gates):
        return 0
    chance = (1 - new_share) ** max((it.turns for it in entered), default=3)
    for trip in entered:
        chance *= (trip.closing + _in_two_tries(trip)) / 2
    return chance


def _monsters(game: Game) -> Features:
    limit, in_town = max(1, queries.monster_limit(game)), queries.monsters_in_town(game)
    places, waiting = game.content.places, queries.in_outskirts(game)
    town = [it for it in game.monsters if places[it.place].kind in ("street", "location")]
    gates, team = {it.place for it in game.gates}, {it.place for it in game.investigators}
    toughness = [(it.place, queries.effective_monster(game, it.id).toughness) for it in town]
    return {
        "terror": game.terror,
        "terror_near": 1 / (1 + MAX_TERROR - game.terror),
        "overrun_near": (game.terror == MAX_TERROR) * in_town / limit,
        "monsters": in_town / limit,
        "outskirts": len(waiting) / (1 + queries.outskirts_room(game)),
        "toughness": sum(it for _, it in toughness) / limit,
        "in_streets": sum(it for at, it in toughness if places[at].kind == "street") / limit,
        "on_gates": sum(it for at, it in toughness if at in gates) / max(1, len(gates)),
        "beside_team": sum(it for at, it in toughness if at in team) / len(game.investigators),
    }


def _battle(game: Game) -> Features:
    """The features of the final battle, as if the Ancient One awoke now."""
    if game.ancient_one.attack is None:
        hopeless = {"margin": -8, "narrow_margin": -1, "expected_to_needed": -4}
        battle = dict.fromkeys(_BATTLE_FEATURES, 0.0) | hopeless
    else:
        battle = battle_features(game)
    attack = attack_of(game.ancient_one)
    return {f"battle_{name}": battle[name] for name in _BATTLE_FEATURES} | {
        "no_battle": game.ancient_one.attack is None,
        "battle_takes_items": attack.takes_items,
        "battle_gives_cards": bool(attack.gives),
    }


def _clues(game: Game) -> Features:
    """The features of the clues held and on the board, in units of what a seal costs."""
    team = game.investigators
    cost = max(1, sum(queries.seal_cost(game, who) for who in team) / len(team))
    held = [queries.spendable_clues(who) / cost for who in team]
    in_town = [who for who in team if not who.area]
    near = [
        count * max((0.6 ** turns_to_reach(game, who, place) for who in in_town), default=0.2)
        for place, count in game.clues.items()
    ]
    return {
        "seal_cost": cost,
        "clues_held": sum(min(it, 2.5) for it in held),
        "clues_gathered": sum(min(it, 1) ** 2 for it in held),
        "clues_on_board": sum(game.clues.values()) / cost,
        "clues_near": sum(sorted(near)[-len(team) :]) / cost,
        "sealing_cards": sum(
            any(isinstance(it, fx.SealGate) for it in fx.parts(use.effect))
            for who in team
            for _, use in who.abilities.get("gate", ())
        ),
    }


def _investigator(game: Game, who: Investigator) -> Features:
    """The features of one investigator. The network reads their averages over the team."""
    decks = Counter(held.card.deck for held in who.cards)
    frailty = 1 / max(1, who.sanity) + 1 / max(1, who.stamina)
    closing = max(best_dice(game, who, "fight"), best_dice(game, who, "lore"))
    return {
        "sanity": sqrt(who.sanity),
        "stamina": sqrt(who.stamina),
        "maximums": who.max_sanity + who.max_stamina,
        "frailty": frailty,
        "frailty_away": frailty * bool(who.area),
        "clues": sqrt(queries.spendable_clues(who)),
        "money": sqrt(min(who.money, 16)),
        "debt": queries.modifier_total(game, who, "score") < 0,
        "monster_trophies": sqrt(min(len(who.monster_trophies), 9)),
        "gate_trophies": min(len(who.gate_trophies), 4),
        "faces": success_faces(game, who),
        "weapons": weapons_dice(game, who),
        "magical_weapons": weapons_dice(game, who, ("physical_immunity",)),
        "combat": best_dice(game, who, "combat"),
        "horror": best_dice(game, who, "horror"),
        "evade": best_dice(game, who, "evade"),
        "speed": best_dice(game, who, "speed"),
        "closing": closing,
        "close_difficulty": queries.modifier_total(game, who, "close_difficulty", ("closing",)),
        "focus": min(who.sheet.focus, 3),
        "common_items": min(decks["common"], 6),
        "unique_items": min(decks["unique"], 6),
        "spells": min(decks["spell"], 6),
        "allies_and_skills": decks["ally"] + decks["skill"],
        "upkeep_gains": len(who.abilities.get("upkeep_begins", ())),
        "away": bool(who.area),
        "no_way_back": bool(who.area) and not queries.gates_back_to_arkham(game, who),
        "held_up": is_held_up(who),
        "lost": who.place == LOST,
    }
