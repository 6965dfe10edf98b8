"""The words for what an effect can name: regions, kinds of monster, tracks and decks."""

from collections.abc import Iterable
from typing import Final, NamedTuple, get_args

from arkham.languages import Message, listed, say
from arkham.model.components import MonsterKind
from arkham.model.terms import JAIL, LOST, NEIGHBORHOOD, ON_RUMOR, STAND_INS, MonsterAbility
from arkham.text.context import Context
from arkham.text.phrases import MONSTER_ABILITIES, MOVEMENTS, SYMBOLS, every_kind


class _Region(NamedTuple):
    where: Message  # of one investigator
    one: Message  # of its places


_REGIONS: Final = {
    "arkham": _Region(Message("in Arkham"), Message("a street or a location")),
    "streets": _Region(Message("in a street"), Message("a street")),
    "locations": _Region(Message("in a location"), Message("a location")),
    "other_worlds": _Region(Message("in another world"), Message("another world")),
    "stable_locations": _Region(Message("in a stable location"), Message("a stable location")),
    "unstable_locations": _Region(
        Message("in an unstable location"), Message("an unstable location")
    ),
    "gate_places": _Region(Message("at an open gate"), Message("a location with a gate")),
    "sealed_places": _Region(Message("in a sealed location"), Message("a sealed location")),
    "clue_places": _Region(Message("in a location with a clue"), Message("a location with a clue")),
    "occupied_places": _Region(
        Message("in a place with an investigator"), Message("a place with an investigator")
    ),
    JAIL: _Region(Message("in jail"), Message("the jail")),
    LOST: _Region(Message("lost in time and space"), Message("the void beyond time and space")),
}
# Where monsters are, if that is said otherwise than of an investigator.
_MONSTER_REGIONS: Final = {
    "arkham": Message("in Arkham (the sky included)"),
    "streets": Message("in the streets and the sky"),
    "locations": Message("in the locations"),
    "other_worlds": Message("in the other worlds"),
    ON_RUMOR: Message("on the rumor"),
    "trophies": Message("among your trophies"),
}
# A monster "is" one of these, and "has" any other ability.
ADJECTIVES: Final = {
    "mask": Message("is a mask"),
    "endless": Message("is endless"),
    "spawn": Message("is a spawn monster"),
    "undead": Message("is undead"),
}
_TRACKS: Final = {
    "terror": Message("the terror level"),
    "doom": Message("the doom track"),
    "turn": Message("the number of the turn"),
    "seals": Message("the number of seals"),
    "gates": Message("the number of open gates"),
    "players": Message("the number of players"),
    "allies_left": Message("the number of allies in the deck"),
    "rumor_counter": Message("the rumor's counter"),
    "rumor_monsters": Message("the number of monsters on the rumor"),
    "extra_gate_cards": Message("the number of extra gate cards"),
    "monsters": Message("the number of monsters in town"),
    "outskirts": Message("the number of monsters in the outskirts"),
    "monster_limit": Message("the monster limit"),
}
# What a card of each deck is, and the deck itself.
DECKS: Final[dict[str, tuple[Message, Message]]] = {
    "common": (Message("common item"), Message("common item deck")),
    "unique": (Message("unique item"), Message("unique item deck")),
    "spell": (Message("spell"), Message("spell deck")),
    "skill": (Message("skill"), Message("skill deck")),
    "ally": (Message("ally"), Message("ally deck")),
    "special": (Message("special card"), Message("special card deck")),
    "mythos": (Message("mythos card", "a kind of card"), Message("mythos deck")),
}


def deck_name(deck: str, context: Context) -> str:
    """The name of a deck, without an article."""
    return DECKS[deck][1]() if deck in DECKS else say("{name} deck", name=context.piece(deck))


def is_region(place: str) -> bool:
    return (place in _REGIONS and place not in (JAIL, LOST)) or place.endswith(NEIGHBORHOOD)


def whereabouts(place: str, context: Context) -> str:
    """The words that say where an investigator is, in a place or in a region."""
    if place in _REGIONS:
        return _REGIONS[place].where()
    if place.endswith(NEIGHBORHOOD):
        return say(
            "in the {name} neighborhood", name=context.piece(place.removesuffix(NEIGHBORHOOD))
        )
    return say("{place:at}", place=context.place(place))


def one_place(place: str, context: Context) -> str:
    """A place with its article, or the words for any one place of a region."""
    if place in _REGIONS:
        return _REGIONS[place].one()
    if place.endswith(NEIGHBORHOOD):
        return say("a place {where}", where=whereabouts(place, context))
    return say("{piece:the}", piece=context.place(place))


def monsters_whereabouts(places: Iterable[str], context: Context) -> str:
    """The words that say where monsters are, in several places and regions."""
    areas = [
        _MONSTER_REGIONS[it]() if it in _MONSTER_REGIONS else whereabouts(it, context)
        for it in places
        if it in _MONSTER_REGIONS or is_region(it)
    ]
    named = [context.place(it) for it in places if it not in _MONSTER_REGIONS and not is_region(it)]
    return listed([*areas, say("in {places:the}", places=named) if named else ""])


def is_quality(word: str) -> bool:
    """True if a word names monsters by what they have, and not by an id."""
    is_printed = word in SYMBOLS or word in MOVEMENTS or word.startswith("toughness_")
    return is_printed or word in get_args(MonsterAbility)


def monster_quality(word: str) -> str:
    """The words that follow "a monster that", such as "is undead"."""
    if word in ADJECTIVES:
        return ADJECTIVES[word]()
    if word in SYMBOLS:
        return say("has the {symbol} symbol", symbol=SYMBOLS[word]())
    if word in MOVEMENTS:
        return say(
            "has {movement}", movement=say("{movement}", "that it has", movement=MOVEMENTS[word]())
        )
    if word.startswith("toughness_"):
        return say("has toughness {number}", number=word.removeprefix("toughness_"))
    return say("has {ability}", ability=MONSTER_ABILITIES[word]())


def one_monster(kinds: Iterable[str], context: Context) -> str:
    """The words for a monster of any of these kinds, or of any at all."""
    each = [
        say("a monster that {is_so}", is_so=monster_quality(it))
        if is_quality(it)
        else context.name(it)
        if it in STAND_INS
        else say("{monster:one}", monster=context.piece(it))
        for it in kinds
    ]
    return listed(each, either=True) or say("a monster")


def every_monster(kinds: Iterable[str], context: Context) -> str:
    """The words for every monster of these kinds, or for all."""
    each = [
        say("monster that {is_so}", is_so=monster_quality(it))
        if is_quality(it)
        else say("monster of that kind")
        if it in STAND_INS
        else context.name(it)
        for it in kinds
    ]
    return say("every {monster}", monster=every_kind(each)) if each else say("every monster")


def track_name(track: str, context: Context) -> str:
    """The words for the level of a track, with their article."""
    if track in _TRACKS:
        return _TRACKS[track]()
    if track in context.content.card_decks:
        return say("the number of cards in the {deck}", deck=deck_name(track, context))
    if is_quality(track) or track in STAND_INS or isinstance(context.piece(track), MonsterKind):
        return say("the count of {monsters} in town", monsters=every_monster([track], context))
    return say("the {name} track", name=context.piece(track))
