"""The comments at the top of a script that say how its game was set up."""

import re
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from math import inf
from typing import NamedTuple

from attrs import fields_dict

from arkham.commands.playing import new_game
from arkham.commands.tokens import script_lines
from arkham.content import BASE, OUR_PACKS, box
from arkham.languages import say
from arkham.languages.typed_names import (
    all_languages,
    as_keyword,
    keyword_text,
    keywords_meant,
    matches_in_any_language,
    wordings,
)
from arkham.model.errors import ArkhamError, SetupError
from arkham.model.names import quoted, to_id, words
from arkham.model.state import Game, Rules
from arkham.table.setup_text import SETUP_OPTIONS, listed, read_options, rules_text

_LONGEST_COMMENT = 200  # the rest is not searched for options


class _Comment(NamedTuple):
    line: int
    text: str
    in_header: bool
    begins_line: bool


def set_up_again(start: Game) -> Game | None:
    """The same position with its events, if `new_game` gives it."""
    if start.turn > 1:
        return None
    team = [who.id for who in start.investigators]
    fresh = new_game(
        team,
        ancient_one=start.ancient_one.id,
        seed=start.seed,
        rules=start.rules,
        content=start.content,
        chance=start.chance,
        herald=start.herald.id if start.herald else None,
    )
    return fresh if fresh == start else None


def header(start: Game) -> str:
    """The options that set up a game, or a note that no options can."""
    packs = start.content.packs
    if start.content != box(*packs) or not set_up_again(start):
        return "# This script starts from a position of its own, which Table.save keeps.\n"
    options = {
        "content": ", ".join(pack.id for pack in packs),
        "investigators": ", ".join(who.id for who in start.investigators),
        "ancient one": start.ancient_one.id,
        "herald": start.herald and start.herald.id,
        "seed": str(start.seed),
        "rules": rules_text(start.rules),
        "chance": "manual" * (start.chance == "manual"),
    }
    return "".join(f"# {option}: {value}\n" for option, value in options.items() if value)


def is_option_line(line: str) -> bool:
    return any(it.begins_line and _option_in(it.text)[0] for it in _comments(line))


def read_header(script: str, overridden: Collection[str] = ()) -> dict[str, str]:
    """The options in the comments above the first action, as text.

    A comment that seems meant as an option is refused, since another game would be set up.
    """
    options: dict[str, str] = {}
    others, comments = [], list(_comments(script))
    in_english = {_split(it.text)[0] for it in comments if it.in_header and it.begins_line}
    for comment in comments:
        may_be_option = comment.in_header and comment.begins_line
        key, value = _option_in(comment.text, in_english) if may_be_option else ("", "")
        if not key:
            others.append(comment)
        elif key not in overridden and _differ(options.setdefault(key, value), value):
            raise SetupError(
                say(
                    "Line {number}: {comment} contradicts {earlier} above it. Keep one of the two.",
                    number=comment.line,
                    comment=quoted(comment.text),
                    earlier=quoted(options[key]),
                )
            )
    for comment in others:
        for option in SETUP_OPTIONS:
            if option not in overridden and (setting := _value_meant(comment, option, options)):
                meant = quoted(f"# {keyword_text(option).replace('_', ' ')}: {setting}")
                raise SetupError(
                    say(
                        "Line {number}: {comment} looks like an option, but would be ignored. "
                        "Write {option} on a line of its own above the first action, or reword "
                        "the comment.",
                        number=comment.line,
                        comment=quoted(comment.text),
                        option=meant,
                    )
                )
    return options


def _comments(script: str) -> Iterator[_Comment]:
    first_action = next((number for number, _ in script_lines(script)), inf)
    for number, line in enumerate(script.splitlines(), 1):
        before, *texts = re.split("#+", line)
        for index, text in enumerate(texts):
            begins_line = index == 0 and not words(before)
            if text.strip():
                yield _Comment(number, text.strip(), number < first_action, begins_line)


def _split(comment: str) -> tuple[str, str]:
    """The two sides of "key: value", or two empty strings."""
    key, *value = re.split("[:=]", comment, maxsplit=1)
    is_note = to_id(key) == "chance" and not _is_value("chance", "".join(value))  # "chance: 33%"
    return (to_id(key), value[0].strip()) if value and not is_note else ("", "")


def _option_in(comment: str, in_english: Collection[str] = ()) -> tuple[str, str]:
    """The English key and the value that a comment gives in any language, or two empty strings.

    A translated key is ignored if it is no setup option, if `in_english` already has that option,
    or if the comment reads as a plain note.
    """
    key, value = _split(comment)
    if not key or key in SETUP_OPTIONS:
        return key, value
    option = as_keyword(key, SETUP_OPTIONS)
    if option not in SETUP_OPTIONS or option in in_english:
        return "", ""
    # "Règles : on verra plus tard" is a plain comment, and "livret, sauf un point" is not.
    parts = [it for it in words(value[:_LONGEST_COMMENT]) if len(it) > 2]
    has_value = any(_is_value(option, it) for it in (value, *parts))
    is_note = not has_value and (option == "chance" or _is_prose(value))
    return ("", "") if is_note else (option, value)


def _is_prose(value: str) -> bool:
    return any(len(words(it)) > 2 for it in listed(value))


def _value_meant(comment: _Comment, option: str, options: Mapping[str, str]) -> str | None:
    """The value that a comment, which is not read, seems to give to an option."""
    text = comment.text[:_LONGEST_COMMENT]
    key, value = _split(text)
    is_rule = option == "rules" and key and key not in SETUP_OPTIONS
    if (
        is_rule
        and as_keyword(key, fields_dict(Rules)) in fields_dict(Rules)
        and _is_value(option, f"{key}={value}")
    ):
        return f"{options.get(option, keyword_text('summary'))}, {key}={value}"
    is_missing = option not in options
    # "Investigator: Joe" may say whose move it is, once the team is known.
    may_be_misspelled = is_missing or (comment.in_header and option != "investigators")
    for name, rest in _readings(text):
        is_option = name == option or (may_be_misspelled and _resembles(name, option, is_missing))
        if is_option and _is_value(option, rest):
            return rest if _differ(rest, options.get(option, "")) else None
    if not (is_missing and comment.in_header and key) or key in _note_words():
        return None
    if _resembles(key, option, other_words=True):
        return None if _is_prose(value) else value
    if keywords_meant(value, ["summary"]):  # "Tour 1 : résumé". Those rules are the default anyway.
        return None
    return value if not value.isdecimal() and _is_value(option, value) else None


@lru_cache(maxsize=4096)
def _resembles(key: str, option: str, other_words: bool) -> bool:
    if option in ("seed", "chance", "content"):  # without these, a script is soon refused anyway
        return False
    known = [option, *(_other_words(option) if other_words else ())]
    return bool(get_close_matches(key, known, 1, 0.8))


def _other_words(option: str) -> Iterator[str]:
    for lexicon in (language.lexicon for language in all_languages()):
        for its_words in (lexicon.WORDS, lexicon.NEAR_OPTIONS):
            yield from map(to_id, wordings(its_words.get(option, "")))


def _note_words() -> Iterator[str]:
    for language in all_languages():
        yield from map(to_id, wordings(language.lexicon.NOTE_WORDS))


@lru_cache(maxsize=1)  # each comment is tried for every option in turn
def _readings(comment: str) -> list[tuple[str, str]]:
    """Each way to take a clause for a key of up to three words and a value, colon or not."""
    clauses = [comment, *(comment[mark.end() :] for mark in re.finditer("[,;.(]", comment))]
    return [
        (
            to_id(clause[: word.end()]),
            clause[word.end() :].strip(" \t:\uff1a=.)").removeprefix("- "),
        )
        for clause in clauses
        for word in islice(re.finditer(r"[^\W_]+", clause), 3)
    ]


def _is_value(option: str, text: str) -> bool:
    if option in ("content", "herald"):  # no pack is loaded to find out what a comment means
        return option == "content" and to_id(text) in OUR_PACKS
    try:
        value = read_options({option: text})[option]
    except ArkhamError:
        return False
    if option == "ancient_one":
        return _is_one_of(value, BASE.ancient_ones)
    if option == "investigators" and isinstance(value, list):
        return bool(value) and all(_is_one_of(name, BASE.investigators) for name in value)
    return True


def _differ(one: str, other: str) -> bool:
    """True if two texts differ in their words, or in the sign of a number."""
    one, other = (re.sub(r"-(?=\d)", " minus ", text) for text in (one, other))
    return words(one) != words(other)


def _is_one_of(name: str, pieces: Mapping[str, object]) -> bool:
    ids = dict.fromkeys(pieces, ())
    return len(name) > 2 and len(matches_in_any_language(name, ids, pieces)) == 1
