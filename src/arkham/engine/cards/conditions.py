"""Reading the position: conditions, and counts of what an investigator has."""

from collections.abc import Callable

from arkham.model import effects as fx
from arkham.model.components import Card
from arkham.model.state import HeldCard, InvestigatorState, Position
from arkham.model.terms import LOST, ON_RUMOR, OUTSKIRTS, SKY, TrackName

_GROUPS: dict[str, Callable[[Card], bool]] = {
    "items": lambda card: card.item,
    "common": lambda card: card.deck == "common",
    "unique": lambda card: card.deck == "unique",
    "spells": lambda card: card.deck == "spell",
    "skills": lambda card: card.deck == "skill",
    "allies": lambda card: card.deck == "ally",
    "weapons": lambda card: card.weapon,
    "weapons_or_spells": lambda card: card.weapon or card.deck == "spell",
}


def cards_of(who: InvestigatorState, what: str) -> list[HeldCard]:
    """The investigator's cards of a group, or their copies of one card."""
    if belongs := _GROUPS.get(what):
        return [held for held in who.cards if belongs(held.card)]
    return [held for held in who.cards if held.card.id == what]


def count_of(who: InvestigatorState, what: str) -> int:
    if what in ("sanity", "stamina", "money", "clues"):
        count: int = getattr(who, what)
        return count
    if what in ("monster_trophies", "gate_trophies"):
        return len(getattr(who, what))
    return len(cards_of(who, what))


def level_of(game: Position, track: TrackName) -> int:
    if track == "players":
        return len(game.investigators)
    if track == "allies_left":
        return len(game.decks["ally"])
    if track == "rumor_monsters":
        return sum(monster.place == ON_RUMOR for monster in game.aside)
    level: int = getattr(game, track)
    return level


def lies_in(game: Position, place: str, region: str) -> bool:
    """Whether a place is, or is part of, a region. The sky counts as a street."""
    if place == region:
        return True
    kind = game.content.places[place].kind
    if region == "arkham":
        return kind != "world" and place not in (LOST, OUTSKIRTS)
    if region == "streets":
        return kind == "street" or place == SKY
    return (region, kind) in (("locations", "location"), ("other_worlds", "world"))


def in_same_place(game: Position, one: InvestigatorState, other: InvestigatorState) -> bool:
    """True if two investigators in play are in one place, as all are in the final battle."""
    if (one.place == other.place and one.area == other.area) or game.awakened_by:
        return not (other.devoured or other.waiting)
    return False


def condition_holds(
    game: Position,
    who: InvestigatorState,
    condition: fx.Condition | None,
    about: tuple[str, ...] = (),
) -> bool:
    """Whether a condition holds. `about` names the check, monster or gate at hand."""
    match condition:
        case None:
            return True
        case fx.During():
            return condition.check in about
        case fx.At():
            return lies_in(game, who.place, condition.place)
        case fx.Against():
            return condition.target in about
        case fx.Has():
            return count_of(who, condition.what) >= condition.count
        case fx.Reached():
            return level_of(game, condition.track) >= condition.level
        case fx.Not():
            return not condition_holds(game, who, condition.condition, about)
        case fx.Both():
            first, second = condition.first, condition.second
            return condition_holds(game, who, first, about) and condition_holds(
                game, who, second, about
            )
        case fx.InFinalBattle():
            return game.awakened_by is not None
        case fx.InPlay():
            return any(card.id == condition.mythos for card in game.mythos_in_play)
    raise TypeError(f"{condition!r} is not a condition that the engine knows.")
