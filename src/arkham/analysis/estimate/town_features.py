"""The numbers from which the chance to win is estimated while the Ancient One sleeps."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from math import exp, factorial, log, sqrt, tanh

from attrs import evolve

from arkham.analysis.estimate.battle_features import battle_features, rerolls
from arkham.analysis.estimate.gate_trips import (
    Trip,
    best_dice,
    gate_trips,
    is_held_up,
    place_being_sealed,
    turns_to_reach,
    weapons_dice,
)
from arkham.analysis.estimate.threat_features import threat_features
from arkham.bots.heuristic.battle_forecast import attack_of, success_faces
from arkham.engine import queries
from arkham.model import effects as fx
from arkham.model.components import Mythos
from arkham.model.state import Game, Investigator
from arkham.model.terms import LOST, MAX_TERROR

Features = dict[str, float]

# The chance that the clues for a seal outlast a turn on the way, by how many there are to spare.
_CLUES_LAST = (0.85, 0.93, 0.97)
_TURN_DISCOUNT = 0.8
_SEALS_A_TURN = 0.1  # that one investigator places, with the clues still to find
_LONGEST_WAIT = 30  # doom tokens to come, beyond which there is time for anything
_SLIGHT = 0.002  # the least chance that a feature gives, which keeps its logarithm finite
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
    found = _moment(game) | _race(game) | _monsters(game) | _battle(game) | _clues(game) | team
    found |= threat_features(game) | _extremes(each)
    found |= _turns_left(game, found)
    return found | _prospects(game, found)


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
    next_gate, bursts = _gate_shares(game)
    burst_share = sum(bursts[place] for place in sorted(sealed))
    sealed_share = sum(next_gate[place] for place in sorted(sealed)) - burst_share
    open_share = sum(next_gate[gate.place] for gate in game.gates)
    new_share = max(0.05, 1 - sealed_share - open_share)
    doom_left = max(1, game.ancient_one.doom_track - game.doom)
    gate_room = max(1, queries.gate_limit(game) - len(game.gates))

    sealing = [(it, _sealing_chance(it)) for it in under_way if it.can_seal]
    seals_left = max(0, queries.seals_to_win(game) - len(sealed))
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
        "gates": len(game.gates),
        "gate_room": gate_room,
        "gate_limit_near": new_share / (gate_room + closings),
        "gate_limit_next": new_share * (gate_room == 1),
        "sealed_share": sealed_share,
        "burst_share": burst_share,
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
    }


def _cards_to_come(game: Game) -> list[Mythos]:
    return [game.content.mythos[card] for card in queries.unseen(game, "mythos").elements()]


def _gate_shares(game: Game) -> tuple[Mapping[str, float], Mapping[str, float]]:
    """By place, the shares of the mythos cards to come that open a gate there, and that burst."""
    cards = _cards_to_come(game)
    gates, bursts = defaultdict[str, float](float), defaultdict[str, float](float)
    for card in cards:
        if card.gate:
            gates[card.gate] += 1 / len(cards)
            bursts[card.gate] += card.burst / len(cards)
    return gates, bursts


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
    if not game.gates and place_being_sealed(game):  # the last one has just been closed
        return 1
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
        "extra_toughness": sum(it for _, it in toughness) - sum(it.kind.toughness for it in town),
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


def _turns_left(game: Game, found: Features) -> Features:
    """The turns that doom, the gate limit and an overrun leave, if no gate is closed meanwhile."""
    players, cards = len(game.investigators), 1 + game.extra_gate_cards
    surges = cards * found["open_share"]
    new_gates = cards * max(0.05, 1 - found["sealed_share"] - found["open_share"])
    doom = new_gates + found["rumor_adds_doom"] / 3 + found["surge_triggers"] * surges
    monsters = new_gates * (1 + (players > 4)) + surges * max(players, len(game.gates))
    outskirts = 1 + queries.outskirts_room(game)
    room = (MAX_TERROR - game.terror) * outskirts - len(queries.in_outskirts(game))
    room = max(0, room) + queries.overrun_limit(game) - queries.monsters_in_town(game)
    by_overrun = max(1, room) / (monsters + found["rumor_adds_terror"] * outskirts / 3)
    by_doom, by_gates = found["doom_left"] / doom, found["gate_room"] / new_gates
    soon = sqrt(by_doom**-2 + (2 * by_gates) ** -2 + by_overrun**-2)
    return {
        "extra_gate_cards": game.extra_gate_cards,
        "turns_by_doom_log": log(by_doom),
        "turns_by_gates_log": log(by_gates),
        "turns_by_overrun_log": log(by_overrun),
        "awakening_soon": soon,
        "defeat_soon": tanh(4 * soon) * (1 - found["battle_narrow_margin"]),
    }


def _extremes(each: list[Features]) -> Features:
    """The features of the team's best fighter and best closer, which an average would hide."""
    return {
        "best_fighter": max(it["combat"] + it["weapons"] for it in each),
        "best_closer": max(it["closing"] for it in each),
    }


def _prospects(game: Game, found: Features) -> Features:
    """The features of the ways to win, as log odds, so that they can settle a game by themselves.

    The team wins if it can seal or close in time, or else if it wins the final battle.
    """
    victory = max(found["sealing_victory"], found["closing_victory"])
    pace = _SEALS_A_TURN * len(game.investigators) + found["seals_soon"] / 4
    to_seal = found["seals_beyond"] / pace + 2 * (found["seals_left"] > found["seals_now"])
    to_close = (found["gates"] - found["closings"] + found["trophies_short"]) / pace + 2
    turns = (1 - victory) * min(to_seal, to_close + 4)
    doom = turns * found["doom_left"] / exp(found["turns_by_doom_log"])
    # The number of doom tokens in that time follows Poisson's law, near enough.
    in_time = sum(
        exp(-doom) * doom**count / factorial(count)
        for count in range(min(int(found["doom_left"]), _LONGEST_WAIT))
    )
    battle = 0 if found["no_battle"] else 1 / (1 + exp(-found["battle_margin"]))
    return {
        "victory_odds": -log(1 + _SLIGHT - victory),
        "in_time_odds": log(_SLIGHT + in_time),
        "any_way_odds": log(_SLIGHT + 1 - (1 - in_time) * (1 - battle)),
        "no_way_but_time": found["no_battle"] * log(_SLIGHT + in_time),
        "in_time": in_time,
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
        "burdens": min(sum(decks[it.id] for it in game.card_decks), 6),
        "upkeep_gains": len(who.abilities.get("upkeep_begins", ())),
        "upkeep_uses": min(len(who.abilities.get("upkeep", ())), 2),
        "movement_uses": min(len(who.abilities.get("movement", ())), 3),
        "rerolls": rerolls(who),
        "extra_draws": sum(it in who.abilities for it in ("location_draws", "gate_draws")),
        "reduced_losses": sum(it in who.abilities for it in ("sanity_loss", "stamina_loss")),
        "unique_draws": "unique_draws" in who.abilities,
        "quick_return": any(
            isinstance(use.effect, fx.ReturnToArkham)
            for _, use in who.abilities.get("movement", ())
        ),
        "away": bool(who.area),
        "no_way_back": bool(who.area) and not queries.gates_back_to_arkham(game, who),
        "held_up": is_held_up(who),
        "lost": who.place == LOST,
    }
