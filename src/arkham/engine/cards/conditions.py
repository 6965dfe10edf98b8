"""Reading the position: conditions, counts of what an investigator has, and levels of tracks."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Final, TypeVar, get_args

from arkham.engine.cards.custom import call_custom
from arkham.model import effects as fx
from arkham.model.components import Card, Stat, TownStat
from arkham.model.state import HeldCard, InvestigatorState, Position
from arkham.model.terms import (
    DECKS,
    IT,
    LOST,
    NEIGHBORHOOD,
    ON_RUMOR,
    OUTSKIRTS,
    SKILLS,
    SKY,
    THERE,
)

T = TypeVar("T")
_GROUPS: Final[dict[str, Callable[[Card], bool]]] = {
    "items": lambda card: card.item,
    "common": lambda card: card.deck == "common",
    "unique": lambda card: card.deck == "unique",
    "spells": lambda card: card.deck == "spell",
    "skills": lambda card: card.deck == "skill",
    "allies": lambda card: card.deck == "ally",
    "weapons": lambda card: card.weapon and card.item,
    "weapons_or_spells": lambda card: (card.weapon and card.item) or card.deck == "spell",
    "common_or_unique": lambda card: card.deck in ("common", "unique"),
    "tomes": lambda card: card.tome,
}
_STATS: Final[dict[str, Stat]] = {stat: stat for stat in get_args(Stat)}


def cards_of(who: InvestigatorState, what: str) -> list[HeldCard]:
    """The investigator's cards of a group or of a `CardDeck`, or their copies of one card."""
    if belongs := _GROUPS.get(what):
        return [held for held in who.cards if belongs(held.card)]
    if what == "exhausted_cards":
        return [held for held in who.cards if held.exhausted]
    return [held for held in who.cards if held.card.id == what or held.card.deck == what]


@lru_cache(maxsize=1024)
def groups_of(card: Card) -> tuple[str, ...]:
    """The groups that a card is in, with its deck if that is a `CardDeck`."""
    groups = tuple([name for name, belongs in _GROUPS.items() if belongs(card)])
    return groups if card.deck in DECKS else (*groups, card.deck)


def card_topics(card: Card) -> tuple[str, ...]:
    """The words that a condition can match when a moment or a step is about this card.

    They are the card's id, an empty string where a place would stand, and the card's groups.
    """
    return (card.id, "", *groups_of(card))


def source_topics(game: Position, source: str) -> tuple[str, ...]:
    """The words that a condition can match when the piece `source` calls for a check.

    They are the card's id and its groups. There are none if the piece is no card, or if its id is
    that of a skill.
    """
    card = game.content.cards.get(source)
    return (card.id, *groups_of(card)) if card and card.id not in SKILLS else ()


def count_of(who: InvestigatorState, what: str) -> int:
    """How much the investigator has of a `Holding`, or how many of some cards."""
    if what in ("sanity", "stamina", "money", "clues"):
        count: int = getattr(who, what)
        return count
    if what in ("monster_trophies", "gate_trophies"):
        return len(getattr(who, what))
    if what == "trophies":
        return len(who.monster_trophies + who.gate_trophies)
    if what in ("missing_sanity", "missing_stamina"):
        is_sanity = what == "missing_sanity"
        return who.max_sanity - who.sanity if is_sanity else who.max_stamina - who.stamina
    return len(cards_of(who, what))


def number_of(game: Position, who: InvestigatorState, number: fx.Number) -> int:
    """What a number that follows a track, or a count of the investigator's, now comes to."""
    if isinstance(number, int):
        return number
    if isinstance(number, fx.Level):
        return number.scaled(level_of(game, number.track))
    if number.what not in _STATS:
        return number.scaled(count_of(who, number.what))
    stat: Stat = _STATS[number.what]
    printed = getattr(who, stat) if stat in SKILLS else who.sheet.focus * (stat == "focus")
    return number.scaled(printed + modifier_total(game, who, stat))


def modifier_total(
    game: Position, who: InvestigatorState, stat: Stat, about: tuple[str, ...] = ()
) -> int:
    """The sum of the modifiers to one of an investigator's numbers."""
    amount = 0
    for _, modifier in who.abilities.get(stat, ()):
        if modifier.when is None or condition_holds(game, who, modifier.when, about):
            amount += number_of(game, who, modifier.amount)
    return amount


def once_a_copy(
    entries: Sequence[tuple[str, T]], about: tuple[str, ...]
) -> Sequence[tuple[str, T]]:
    """These abilities, without those of the spare copies of a card that `about` names.

    So an investigator who casts a spell gets nothing from a second copy that stays in the hand.
    """
    if len(entries) < 2:
        return entries
    return [
        entry
        for index, entry in enumerate(entries)
        if entry[0] not in about or entries[:index].count(entry) < about.count(entry[0])
    ]


def town_total(game: Position, stat: TownStat, about: tuple[str, ...] = ()) -> int:
    """The sum of the modifiers to one of the numbers that are the same for the whole town."""
    if stat not in game.town_abilities:
        return 0
    return modifier_total(game, game.investigators[game.first_player], stat, about)


def monster_limit(game: Position) -> int:
    limit = len(game.investigators) + 3 + game.rules.extra_monsters
    return max(0, limit + change) if (change := town_total(game, "monster_limit")) else limit


def monsters_in_town(game: Position) -> int:
    """How many monsters count toward the monster limit."""
    return len(
        [it for it in game.monsters if it.place != OUTSKIRTS and "spawn" not in it.kind.abilities]
    )


_LEVELS: Final[dict[str, Callable[[Position], int]]] = {
    "terror": lambda game: game.terror,
    "doom": lambda game: game.doom,
    "turn": lambda game: game.turn,
    "seals": lambda game: len(game.seals),
    "gates": lambda game: len(game.gates),
    "players": lambda game: len(game.investigators),
    "allies_left": lambda game: len(game.decks["ally"]),
    "rumor_monsters": lambda game: sum(it.place == ON_RUMOR for it in game.aside),
    "monsters": monsters_in_town,
    "outskirts": lambda game: sum(it.place == OUTSKIRTS for it in game.monsters),
    "monster_limit": monster_limit,
}


def level_of(game: Position, track: str) -> int:
    """The level of a track, the cards left in a deck, or how many of some monsters are in town."""
    if level := _LEVELS.get(track):
        return level(game)
    if track in game.content.card_decks:
        return len(game.decks[track])
    in_town = [it for it in game.monsters if it.place != OUTSKIRTS and it.kind.is_of((track,))]
    return game.tracks[track] + len(in_town)  # no id is both a track's and a monster's


def lies_in(game: Position, place: str, region: str) -> bool:
    """Whether a place is, or is part of, a region. The sky counts as a street."""
    if place == region:
        return True
    if not (known := game.content.places.get(place)):
        return False
    match region:
        case "arkham":
            return known.kind != "world" and place not in (LOST, OUTSKIRTS)
        case "streets":
            return known.kind == "street" or place == SKY
        case "locations":
            return known.kind == "location"
        case "other_worlds":
            return known.kind == "world"
        case "stable_locations":
            return known.kind == "location" and (place in game.seals or not known.unstable)
        case "unstable_locations":
            return known.unstable and place not in game.seals
        case "gate_places":
            return game.gate_at(place) is not None
        case "sealed_places":
            return place in game.seals
        case "clue_places":
            return place in game.clues
        case "occupied_places":
            return any(who.place == place for who in game.in_play())
    return region == known.street + NEIGHBORHOOD


def places_in(game: Position, region: str) -> list[str]:
    """The streets, locations and other worlds that lie in a region."""
    places = game.content.places.values()
    return [it.id for it in places if it.kind != "area" and lies_in(game, it.id, region)]


def in_same_place(game: Position, one: InvestigatorState, other: InvestigatorState) -> bool:
    """True if two investigators in play are in one place, as all are in the final battle."""
    if (one.place == other.place and one.area == other.area) or game.awakened_by:
        return not (other.devoured or other.waiting)
    return False


def is_about(game: Position, topics: tuple[str, ...], about: tuple[str, ...]) -> bool:
    """True if one of the topics is in `about`, or is a region that holds the place in `about`."""
    there = about[1] if len(about) > 1 else ""
    return any(topic in about or lies_in(game, there, topic) for topic in topics)


def condition_holds(
    game: Position,
    who: InvestigatorState,
    condition: fx.Condition | None,
    about: tuple[str, ...] = (),
) -> bool:
    """Whether a condition holds. `about` names the moment, check, monster or gate at hand."""
    match condition:
        case None:
            return True
        case fx.During():
            return condition.check in about or condition.check == game.phase
        case fx.At():
            return lies_in(game, who.place, _meant(condition.place, about))
        case fx.Against():
            return condition.target in about
        case fx.Has():
            return count_of(who, _meant(condition.what, about)) >= condition.count
        case fx.Reached():
            level = level_of(game, _meant(condition.track, about))
            return level >= number_of(game, who, condition.level)
        case fx.Not():
            return not condition_holds(game, who, condition.condition, about)
        case fx.Both():
            first, second = condition.first, condition.second
            return condition_holds(game, who, first, about) and condition_holds(
                game, who, second, about
            )
        case fx.Either():
            either = (condition.first, condition.second)
            return any(condition_holds(game, who, it, about) for it in either)
        case fx.InFinalBattle():
            return game.awakened_by is not None
        case fx.InPlay():
            return _is_in_play(game, _meant(condition.mythos, about))
        case fx.About():
            return is_about(game, condition.topics, about)
        case fx.Is():
            return who.id == condition.investigator
    assert isinstance(condition, fx.CustomCondition)
    args = [_meant(it, about) if isinstance(it, str) else it for it in condition.args]
    return bool(call_custom(game, who, condition, arguments(game, who, args, 0)))


def _meant(word: str, about: tuple[str, ...]) -> str:
    """The id that "it" or "there" stands for among these topics, or else the word itself."""
    if word in (IT, THERE) and len(about) > 1:
        return about[word == THERE]
    return word


def _is_in_play(game: Position, what: str) -> bool:
    if any(what in (card.id, card.kind) for card in game.mythos_in_play):
        return True
    if game.herald and game.herald.id == what:
        return True
    return any(what in (it.id, it.card.deck) for it in game.town_cards)


def arguments(
    game: Position, who: InvestigatorState, args: Iterable[fx.Argument], result: int
) -> list[str | int]:
    """The arguments of a custom function, with ids unchanged and amounts made into numbers."""
    return [it if isinstance(it, str) else known_amount(game, who, it, result) for it in args]


def known_amount(
    game: Position, who: InvestigatorState, amount: fx.Number | fx.Result, result: int
) -> int:
    """The number that an amount with no dice comes to, where `Result` stands for `result`."""
    if isinstance(amount, fx.Result):
        return amount.times * result + amount.plus
    return number_of(game, who, amount)


def check_modifier(
    game: Position, who: InvestigatorState, check: fx.Check, battle_round: int
) -> int:
    """The modifier of a check for an investigator, in a round of the final battle."""
    if isinstance(check.modifier, fx.ByRound):
        return check.modifier.in_round(battle_round)
    return number_of(game, who, check.modifier)
