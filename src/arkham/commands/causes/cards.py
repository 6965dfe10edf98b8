"""Why a card or an ability cannot be used, or a card given up."""

from typing import Final

from arkham.commands.causes.attempt import Attempt, Causes
from arkham.commands.causes.clues_and_gates import why_no_clue
from arkham.commands.causes.combat import why_not_wield
from arkham.commands.reasons import Means, Reason
from arkham.engine.queries import (
    cards_of,
    casting_cost,
    condition_holds,
    could_change_something,
    has_trait,
    movement_points,
    spendable_clues,
    total_toughness,
)
from arkham.languages.typed_names import named_abilities
from arkham.model.components import Card, Component, Mythos, Place, Sheet, Use, Window
from arkham.model.effects import Against, Cost, During, Step, parts
from arkham.model.state import tasks
from arkham.model.values import distinct

_WINDOWS: Final[dict[type[Step], Window]] = {
    tasks.Upkeep: "upkeep",
    tasks.Moving: "movement",
    tasks.AtGate: "gate",
    tasks.Encountering: "card_drawn",
    tasks.Combat: "combat_round",
    tasks.SkillCheck: "before_roll",
    tasks.RolledCheck: "after_roll",
    tasks.Loss: "loss",
    tasks.BeforeAncientOneAttacks: "ancient_one_attacks",
}


def why_not_use(it: Attempt) -> Causes:
    source = _source(it)
    if not source:
        return
    if offered := [
        option for option in it.offered if getattr(option.detail, "source", "") == source.id
    ]:
        yield Reason("wrong_arguments", nearest=str(offered[0]))
    uses = [use for use in getattr(source, "abilities", ()) if isinstance(use, Use)]
    if any(use.anyone for use in uses):  # another investigator may be the one to pay
        return
    yield from _why_not_at_hand(it, source)
    if isinstance(source, Card) and source.counts_as_clue:
        yield from why_no_clue(it, clues=1)
    elif isinstance(source, Card) and source.wield and not uses:
        if not source.wield.casting:
            yield Reason("for_attacks", source, nearest=f"attack {source.id}")
        elif combat := it.game.pending(tasks.Combat):
            yield from why_not_wield(it, combat, [source])
        else:
            yield Reason("wrong_window", source, windows=("combat_round",))
    elif not uses:
        yield Reason("no_use", source)
    elif timely := [use for use in uses if {_window(it), "any_phase"} & set(use.windows)]:
        causes = [next(_why_not_now(it, source, use), None) for use in timely]
        if all(causes):
            yield from filter(None, causes)
    else:
        windows = distinct(window for use in uses for window in use.windows)
        yield Reason("wrong_window", source, windows=tuple(windows))


def _source(attempt: Attempt) -> Component | None:
    """The piece that is named, or whose ability is. One that is at hand comes first."""
    content = attempt.game.content
    owners: list[Component] = attempt.piece(named_abilities(content)) or []
    at_hand = [it for it in owners if it.id in (attempt.who.id, attempt.here.id)]
    return next(iter(at_hand), None) or attempt.piece(content.named) or next(iter(owners), None)


def _window(it: Attempt) -> Window | None:
    if isinstance(it.step, tasks.ArkhamEncounter):
        return "street" if it.here.kind == "street" else "location"
    return _WINDOWS.get(type(it.step))


def _why_not_at_hand(it: Attempt, source: Component) -> Causes:
    match source:
        case Card() if not cards_of(it.who, source.id):
            yield Reason("not_held", source)
        case Card() if all(held.exhausted for held in cards_of(it.who, source.id)):
            yield Reason("exhausted", source)
        case Sheet() if source.id != it.who.id:
            yield Reason("not_their_ability", source)
        case Sheet() if it.who.ability_used:
            yield Reason("used_this_turn")
        case Place() if source.id != it.here.id:
            yield Reason("elsewhere", it.who, it.here)
        case Mythos() if source not in it.game.mythos_in_play:
            yield Reason("not_here", source)


def _why_not_now(it: Attempt, source: Component, use: Use) -> Causes:
    game, who = it.game, it.who
    # A condition about the check or the monster at hand cannot be judged from here.
    is_plain = use.when and not any(isinstance(part, Against | During) for part in parts(use.when))
    if is_plain and not condition_holds(game, who, use.when):
        yield Reason("condition_unmet", source)
    yield from _why_not_afford(it, use.cost)
    if use.casting:
        if has_trait(game, who, "no_spells"):
            yield Reason("no_spells")
        yield from _why_not_afford(it, Cost(sanity=casting_cost(game, who, use.casting)))
    if not could_change_something(game, who, source.id, use):
        yield Reason("no_effect", source)


def _why_not_afford(it: Attempt, cost: Cost) -> Causes:
    game, who = it.game, it.who
    amounts: dict[Means, tuple[int, int]] = {
        "money": (who.money, cost.money),
        "clues": (spendable_clues(who), cost.clues),
        "sanity": (who.sanity, cost.sanity),
        "stamina": (who.stamina, cost.stamina),
        "movement": (movement_points(game, who), cost.movement),
        "toughness": (total_toughness(game, who.monster_trophies), cost.toughness),
        "gate_trophies": (len(who.gate_trophies), cost.gate_trophies),
        "cards": (len(cards_of(who, cost.discard)), cost.count if cost.discard else 0),
    }
    for means, (has, needs) in amounts.items():
        if has < needs:
            yield Reason("cannot_afford", means=means, has=has, needs=needs)


def why_not_part_with(it: Attempt) -> Causes:
    cards = it.game.content.cards
    if it.offered:
        card = it.piece(cards)
        if card and not cards_of(it.who, card.id):
            yield Reason("not_held", card)
    elif it.verb == "discard":
        yield Reason("nothing_to_discard")
