"""Reading an edit as a person would type it: `joe stamina 2, give jenny rifle, doom 5`."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypeAlias

from arkham.languages import Message, say
from arkham.languages.shown_commands import command_text, edit_text, id_text, keyword_text
from arkham.model.arguments import checked_chance
from arkham.model.components import Content
from arkham.model.errors import SetupError, UnknownName
from arkham.model.mappings import Catalog, aliases_of
from arkham.model.names import matches, nearest, quoted, resolve, unknown_name
from arkham.model.state import Game
from arkham.model.terms import SKILLS
from arkham.parsing.edit_words import (
    EXAMPLES,
    LIST_OPTIONS,
    NUMBER_OPTIONS,
    OPTIONS,
    YES_NO_OPTIONS,
)
from arkham.parsing.other_languages import translated_verb
from arkham.parsing.translated_edits import change_in_english
from arkham.parsing.who_acts import split_name
from arkham.scenario import Edit, edit
from arkham.scenario.arguments import pile_names
from arkham.scenario.from_game import removable

Words: TypeAlias = list[str]

_LONGEST_EDIT = 10_000
_MOST_WORDS_IN_A_NAME = 8
_YES_NO = {"yes": True, "true": True, "no": False, "false": False}
_NUMBER = re.compile(r"\$?(-?[0-9]{1,9})")
_EDIT_LINE = re.compile(r"\s*edit(?:\s+|\Z)", re.IGNORECASE)
_TWO_WORD_KEYWORD = re.compile(
    r"(?<!\S)(in play|first player|loses turn|monster trophies|gate trophies)(?!\S)"
)


def edit_in(line: object) -> str | None:
    """What follows `edit`, if a line of a script begins with that word."""
    found = _EDIT_LINE.match(line) if isinstance(line, str) else None
    return found.string[found.end() :] if found else None


def edit_in_any_language(line: object) -> str | None:
    if (changes := edit_in(line)) is not None or not isinstance(line, str):
        return changes
    verb = None if split_name(line)[0] else translated_verb(line)
    return verb.rest if verb and verb.english == "edit" else None


def parse_edit(game: Game, text: str) -> Edit:
    """The unfinished edit that a text stands for. Commas separate its changes."""
    result = edit(game)
    if len(text) > _LONGEST_EDIT:
        raise SetupError(
            say("An edit can be {most:,} characters long at most.", most=_LONGEST_EDIT)
        )
    spaced = " ".join(text.lower().replace("=", " ").split())
    joined = _TWO_WORD_KEYWORD.sub(lambda found: found[0].replace(" ", "_"), spaced)
    phrases = [words for phrase in joined.split(",") if (words := phrase.split())]
    if not phrases:
        example = command_text(f"edit {EXAMPLES['investigator']}", game.content)
        raise SetupError(say("Say what to change, as in: {example}", example=example))
    for words in phrases:
        result = _with_change_in_any_language(result, game, words)
    return result


def _with_change_in_any_language(result: Edit, game: Game, words: Words) -> Edit:
    try:
        return _with_change(result, game, words)
    except (SetupError, UnknownName):
        if not (english := change_in_english(game, " ".join(words))):
            raise
    return _with_change(result, game, english, typed=words)


def _with_change(result: Edit, game: Game, words: Words, typed: Words | None = None) -> Edit:
    """`typed` has the player's own words, if these are a translation."""
    content = game.content
    match words:
        case ["give" | "take" as verb, _, _, *_]:
            who, cards = _leading_investigator(game, words[1:])
            move = result.give if verb == "give" else result.take
            return move(who, *_names(cards, content.cards))
        case ["monster" | "gate" as verb, *rest] if "at" in rest[1:-1]:
            return (result.monster if verb == "monster" else result.gate)(*_split_at(rest))
        case ["seal", "at", _, *_] | ["seal", _, *_]:
            return result.seal(*_names(words[1 + (words[1] == "at") :], content.places))
        case ["clues", count, "at", _, *_]:
            return result.clues(_number("clues", count), " ".join(words[3:]))
        case ["remove", *rest] if rest:
            name = " ".join(rest)  # which may itself hold an "at"
            if "at" in rest[1:-1] and not matches(name, removable(content)):
                return result.remove(*_split_at(rest))
            return result.remove(name)
        case ["in_play", _, *_]:
            return result.in_play(" ".join(words[1:]))
        case ["stack", _, _, *_]:
            return _stacked(result, content, words[1:])
        case ["tracks", "doom" | "terror", *_]:
            return _with_change(result, game, words[1:])
        case ["doom" | "terror" as track, level, *rest] if rest[:1] in ([], ["doom"], ["terror"]):
            result = result.tracks(**{track: _number(track, level)})
            return _with_change(result, game, rest) if rest else result
        case ["turn", number]:
            return result.turn(_number("turn", number))
        case ["first_player", _, *_]:
            return result.first_player(" ".join(words[1:]))
        case ["dice", "none"]:
            return result.dice()
        case ["dice", _, *_]:
            return result.dice(*(_number(say("A die"), face) for face in words[1:]))
        case ["chance", mode]:
            return result.chance(checked_chance(mode))
        case ["investigator", _, *_]:
            return _investigator(result, game, words[1:])
        case [verb, *_] if verb in EXAMPLES:
            raise SetupError(
                say(
                    "{typed} is not understood. Write it like: {example}",
                    typed=quoted(" ".join(typed or words)),
                    example=edit_text(EXAMPLES[verb], content),
                )
            )
    if not matches(words[0], _known(content.investigators)):
        known = [*EXAMPLES, *(who.id for who in game.investigators)]
        near = nearest(words[0], known, partial(id_text, pieces=content.investigators))
        raise UnknownName(
            say(
                "An edit begins with an investigator or a word such as give, monster or doom, "
                "not with {typed}. Nearest: {names}.",
                typed=quoted(words[0]),
                names=near,
            )
        )
    return _investigator(result, game, words)


def _investigator(result: Edit, game: Game, words: Words) -> Edit:
    who, rest = _leading_investigator(game, words)
    if not rest:
        every = ", ".join(map(keyword_text, OPTIONS))
        raise SetupError(
            say("Say what to change about {who}: {options}.", who=quoted(who), options=every)
        )
    options: dict[str, Any] = {}
    while rest:
        option = resolve(rest[0], dict.fromkeys(OPTIONS, ()), "option of an investigator")
        if option in options:
            raise SetupError(say("{option} is given twice.", option=keyword_text(option)))
        end = next((it for it in range(1, len(rest)) if _begins_option(rest[it:])), len(rest))
        if option in NUMBER_OPTIONS:
            end = min(end, 2)
        options[option], rest = _value(game.content, option, rest[1:end]), rest[end:]
    return result.investigator(who, **options)


def _begins_option(words: Words) -> bool:
    """A skill is also the name of a card, unless a number follows."""
    has_number = len(words) > 1 and _NUMBER.fullmatch(words[1])
    return words[0] in OPTIONS and (words[0] not in SKILLS or bool(has_number))


def _value(content: Content, option: str, words: Words) -> object:
    text = " ".join(words)
    if option in YES_NO_OPTIONS:
        if text and text not in _YES_NO:
            raise SetupError(
                say(
                    "{option} takes yes or no, not {typed}.",
                    option=keyword_text(option),
                    typed=quoted(text),
                )
            )
        return _YES_NO.get(text, True)
    if not words:
        raise SetupError(_missing_value(option)(option=keyword_text(option)))
    if option in LIST_OPTIONS:
        trophies: dict[str, Catalog[Any]] = {
            "monster_trophies": content.monsters,
            "gate_trophies": content.places,
        }
        return [] if text == "none" else _names(words, trophies.get(option, content.cards))
    return text if option == "at" else _number(option, text)


def _missing_value(option: str) -> Message:
    if option == "at":
        return Message("{option} must be followed by a place.")
    if option in NUMBER_OPTIONS:
        return Message("{option} must be followed by a number.")
    return Message("{option} must be followed by names, or none.")


def _stacked(result: Edit, content: Content, words: Words) -> Edit:
    piles = dict.fromkeys(pile_names(content), ())
    pile, rest = _leading_name(words, lambda name: bool(matches(name, piles)))
    pile = resolve(pile, piles, "pile")
    shown = id_text(pile, content.places)
    if not rest:
        raise SetupError(say("Say what to put on top of {pile}.", pile=shown))
    if pile == "other_world" or pile in content.places:
        what = say("A card of {pile}", pile=shown)
        return result.stack(**{pile: [_number(what, word) for word in rest]})
    catalogs: dict[str, Catalog[Any]] = {
        "mythos": content.mythos,
        "cup": content.monsters,
        "gates": content.places,
    }
    return result.stack(**{pile: _names(rest, catalogs.get(pile, content.cards))})


def _number(what: str, word: str) -> int:
    if not (found := _NUMBER.fullmatch(word)):
        raise SetupError(
            say(
                "{what} takes a plain number, not {typed}.",
                what=keyword_text(what),
                typed=quoted(word),
            )
        )
    return int(found[1])


def _split_at(words: Words) -> tuple[str, str]:
    cut = words.index("at", 1)
    return " ".join(words[:cut]), " ".join(words[cut + 1 :])


def _known(pieces: Mapping[str, Any]) -> dict[str, Iterable[str]]:
    return {key: aliases_of(piece) for key, piece in pieces.items()}


def _leading_name(words: Words, is_name: Callable[[str], bool]) -> tuple[str, Words]:
    """The most words from the start that make a name, or else the first word; and the rest."""
    cuts = range(min(len(words), _MOST_WORDS_IN_A_NAME), 1, -1)
    cut = next((cut for cut in cuts if is_name(" ".join(words[:cut]))), 1)
    return " ".join(words[:cut]), words[cut:]


def _leading_investigator(game: Game, words: Words) -> tuple[str, Words]:
    known = _known(game.content.investigators)
    return _leading_name(words, lambda name: bool(matches(name, known)))


def _names(words: Words, catalog: Catalog[Any]) -> list[str]:
    """The words cut into names, each as long as can be: `tommy gun rifle` is two."""
    if all(word in catalog for word in words):
        return words
    known, names = _known(catalog), []
    while words:
        name, words = _leading_name(words, lambda name: bool(matches(name, known)))
        if not matches(name, known):  # one word of a French name must not pass for all of it
            raise unknown_name(name, known, catalog.what, partial(id_text, pieces=catalog))
        names.append(catalog[name].id)
    return names
