"""The words that Tab offers in an edit."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from arkham.languages.finishing import finished
from arkham.languages.shown_commands import edit_text
from arkham.model.errors import UnknownName
from arkham.model.state import Game
from arkham.parsing.edit_words import EXAMPLES, NUMBER_OPTIONS, OPTIONS, YES_NO_OPTIONS
from arkham.parsing.translated_edits import change_in_english
from arkham.scenario.arguments import pile_names

_MOST_WORDS_BEGUN = 6


def next_edit_words(game: Game, typed: str) -> list[str]:
    """What can follow the whole words that have been typed."""
    return sorted(set(_offers(game, typed.lower().rpartition(",")[2].split())))


def translated_edit_texts(game: Game, typed: str) -> list[str]:
    """The ways to finish an edit in another language, where a name may have several words."""
    change = typed.rpartition(",")[2].lstrip().split(" ")
    for whole in range(max(0, len(change) - _MOST_WORDS_BEGUN), len(change)):
        done, begun = " ".join(change[:whole]), " ".join(change[whole:])
        with suppress(UnknownName):  # an ambiguous name
            english = change_in_english(game, done) or done.lower().split()
            if found := finished(begun, _translated_offers(game, english)):
                return [typed.removesuffix(begun) + it for it in found]
    return []


def _translated_offers(game: Game, words: list[str]) -> Iterator[str]:
    for word in next_edit_words(game, " ".join(words)):
        if word == "at":  # the preposition depends on the place
            places = _offers(game, [*words, "at"])
            yield from (edit_text(f"at {place}", game.content) for place in places)
        else:
            yield edit_text(word, game.content)


def _offers(game: Game, words: list[str]) -> Iterable[str]:
    content, team = game.content, [who.id for who in game.investigators]
    match words:
        case []:
            return [*team, *(EXAMPLES.keys() - {"investigator"})]
        case ["give" | "take" | "first_player"]:
            return team
        case ["give", *_]:
            return content.cards
        case ["take", name, *_]:
            owners = [who for who in game.investigators if name in who.id]
            return [held.id for who in owners for held in who.cards]
        case ["monster"] | ["stack", "cup", *_]:
            return content.monsters
        case ["gate"] | ["stack", "gates", *_]:
            return _places(game, "world")
        case ["seal", *_] | ["gate" | "clues", _, "at"]:
            return _places(game, "location")
        case ["remove"]:
            cards = [card.id for card in game.mythos_in_play]
            return ["gate", "seal", *cards, *(monster.id for monster in game.monsters)]
        case ["monster" | "gate" | "clues" | "remove", _]:
            return ["at"]
        case [*_, "at"]:
            return content.places
        case ["in_play"] | ["stack", "mythos", *_]:
            return content.mythos
        case ["stack"]:
            return pile_names(content)
        case ["stack", deck, *_]:
            return [card.id for card in content.cards.values() if card.deck == deck]
        case ["chance"]:
            return ["manual", "seeded"]
    return () if words[0] in EXAMPLES else _investigator_offers(game, words[-1])


def _investigator_offers(game: Game, last: str) -> Iterable[str]:
    values: dict[str, Iterable[str]] = {
        **dict.fromkeys(NUMBER_OPTIONS, ()),
        **dict.fromkeys(YES_NO_OPTIONS, ("yes", "no")),
        **dict.fromkeys(("cards", "exhausted"), game.content.cards),
        "monster_trophies": game.content.monsters,
        "gate_trophies": _places(game, "world"),
    }
    return values.get(last, OPTIONS)


def _places(game: Game, kind: str) -> list[str]:
    return [place.id for place in game.content.places.values() if place.kind == kind]
