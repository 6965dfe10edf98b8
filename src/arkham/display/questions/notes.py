"""What an action costs and does, where that is the same in any question."""

from typing import Final

from arkham.display.descriptions.amounts import payments
from arkham.display.descriptions.components import special_abilities
from arkham.display.descriptions.effects import clause
from arkham.display.descriptions.prose import Context, counted, listed
from arkham.display.questions.asking import Scene
from arkham.display.words import commas, dice
from arkham.engine.queries import casting_cost, dice_count, effective_monster, evade_check, question
from arkham.model.components.kinds import MonsterKind, Sheet
from arkham.model.effects import NOTHING
from arkham.model.state.actions import Action
from arkham.model.state.details import AbilityUse, Seat
from arkham.model.state.tasks import Moving

_SPENT: Final = {"exhaust": "exhaust it", "discard": "discard it", "box": "remove it from the game"}


def usual_note(action: Action, scene: Scene) -> str:
    match action:
        case Action(verb="use", detail=AbilityUse() as offer):
            return _use(offer, scene)
        case Action(verb="use"):
            return "discard it in place of a clue"
        case Action(verb="move", args=(place,)):
            return _what_is_at(place, scene)
        case Action(verb="trade", detail=Seat(seat)):
            return f"exchange items and money with {scene.game.investigators[seat].name}"
        case Action(verb="fight", args=(monster,)):
            return _fight(effective_monster(scene.game, monster))
        case Action(verb="evade", args=(monster,)):
            return (
                f"to slip past: {escape(effective_monster(scene.game, monster), scene)} and fight"
            )
    return ""


def _use(offer: AbilityUse, scene: Scene) -> str:
    game, use = scene.game, offer.use
    owner, price = game.investigators[offer.owner], payments(use.cost, scene.words)
    if use.casting and (sanity := casting_cost(game, owner, use.casting)):
        price.append(f"pay {sanity} sanity")
    if use.wear:
        price.append(f"put a token on it (of {use.wear})")
    elif offer.source in game.content.cards:
        price.append(_SPENT.get(use.spend, ""))
    elif isinstance(game.content.named[offer.source], Sheet) and use.spend != "keep":
        price.append("once a turn")
    does = clause(use.effect, Context(game.content, "success")) if use.effect != NOTHING else ""
    payer = f"from {owner.name}" if owner.seat != scene.who.seat else ""
    lead = commas(payer, listed(price), "and cast it" if use.casting else "")
    return ": ".join(filter(None, [lead.removeprefix("and "), does]))


def _what_is_at(place: str, scene: Scene) -> str:
    game, words = scene.game, scene.words
    spot, gate = game.content.places[place], game.gate_at(place)
    here = [who.name for who in game.investigators if who.place == place]
    kind = "street" if spot.kind == "street" else "unstable" * (spot.unstable and not gate)
    walking = isinstance(question(game).step, Moving)  # other lists of places are long enough
    return commas(
        f"gate to {words.the(gate.world)}" if gate else "",
        words.tally(monster.id for monster in game.monsters if monster.place == place),
        counted(game.clues[place], "clue") if game.clues[place] else "",
        "sealed" if place in game.seals else kind * walking,
        "" if gate else spot.ability_name,
        *here,
    )


def _fight(foe: MonsterKind) -> str:
    if foe.instead_of_combat:
        return "face it: there is no combat"
    return f"to kill it: {'' if foe.horror_rating is None else 'a Horror check, then '}combat"


def escape(foe: MonsterKind, scene: Scene) -> str:
    count = dice_count(scene.game, scene.who, evade_check(foe, NOTHING, NOTHING))
    return f"{dice(count)}; if you fail, {wound(foe)}"


def wound(foe: MonsterKind) -> str:
    return f"lose {foe.combat_damage} stamina" if foe.combat_damage else "suffer its attack"


def monster_facts(foe: MonsterKind, scene: Scene) -> str:
    """A monster's numbers as they now stand, and its own rules."""
    horror = "no horror"
    if foe.horror_rating is not None:
        horror = f"horror {foe.horror_rating:+} ({foe.horror_damage} sanity)"
    combat = f"combat {foe.combat_rating:+} ({foe.combat_damage} stamina)"
    numbers = commas(
        f"awareness {foe.awareness:+}",
        horror,
        "no combat" if foe.instead_of_combat else combat,
        f"toughness {foe.toughness}",
        *special_abilities(foe),
    )
    return f"{foe.name}: {numbers}. {scene.words.monster_text(foe)}".strip()
