"""An action or a command as a player types it in the language in use."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, Final

from arkham.languages.choosing import current_language
from arkham.languages.language import SOURCE_LANGUAGE, Language
from arkham.languages.names import name_of
from arkham.languages.parts_of_speech import Noun
from arkham.languages.typed_names import name_words, piece_names, wordings
from arkham.model.components import Content, Place
from arkham.model.names import to_id, words
from arkham.model.state import Action

_PUNCTUATION: Final = re.compile(r"[!\"#(),.:;=?«»“”]")


def command_text(action: Action | str, content: Content) -> str:
    """`str(action)` in English. Text must be as `str` writes it, with an id for each name."""
    language = current_language()
    if language.code == SOURCE_LANGUAGE:
        return str(action)
    verb, *args = str(action).split() or [""]
    if verb == "edit":
        return f"{verb_text(verb)} {edit_text(' '.join(args), content)}".strip()
    if verb in ("set", "close"):  # "fight" is then the skill, whatever the card is called
        names = list(map(keyword_text, args))
    else:
        names = [name_text(arg, content) for arg in args]
    if verb == "attack" and names:
        names = [f" {keyword_text('and')} ".join(names)]
    return " ".join([verb_text(verb), *names])


def verb_text(verb: str) -> str:
    language = current_language()
    return (
        verb
        if language.code == SOURCE_LANGUAGE
        else _first(language.commands.VERBS.get(verb, verb))
    )


def keyword_text(keyword: str) -> str:
    language = current_language()
    if language.code == SOURCE_LANGUAGE:
        return keyword
    return _first(language.commands.WORDS.get(keyword, keyword))


def id_text(key: str, pieces: Mapping[str, Any]) -> str:
    """For the id of one of the pieces, or a keyword, in a message. English shows it as it is."""
    if key in pieces and current_language().code != SOURCE_LANGUAGE:
        return name_of(pieces[key])
    return keyword_text(key)


def name_text(arg: str, content: Content) -> str:
    """For an id, or any other argument of an action."""
    language = current_language()
    if language.code == SOURCE_LANGUAGE:
        return arg
    if arg.startswith("$"):
        return language.commands.DOLLARS.format(arg[1:])
    return argument_names(language, content, arg)[0]


def edit_text(changes: str, content: Content) -> str:
    """For changes as an `Edit` writes them."""
    if current_language().code == SOURCE_LANGUAGE:
        return changes
    # An id may have been written with spaces, as in the help's "in_play blue flu".
    changes = re.sub("(?<=in_play )[^,]+", lambda name: to_id(name[0]), changes)
    return ", ".join(" ".join(_edit_words(it.split(), content)) for it in changes.split(","))


def _edit_words(change: Sequence[str], content: Content) -> Iterator[str]:
    language, pieces = current_language(), content.named
    for before, word, after in zip(["", *change], change, [*change[1:], ""], strict=False):
        piece, is_option = pieces.get(word), after.isdecimal() and word in language.commands.WORDS
        if word == "at" and after:
            continue
        if before == "at" and isinstance(piece, Place):
            yield _typable(language.grammar.noun(Noun(piece), language.commands.AT)).lower()
        elif piece is None or is_option:
            yield keyword_text(word)
        else:
            yield from [keyword_text("and")] * (type(pieces.get(before)) is type(piece))
            yield name_text(word, content)


def argument_names(language: Language, content: Content, arg: str) -> list[str]:
    """What a language calls an argument of an action. The first is the one for a menu."""
    if names := names_by_id(language, content).get(arg):
        return names
    if arg in language.commands.WORDS:
        return wordings(language.commands.WORDS[arg])
    parts = arg.split("_")  # such as "draw_spell", an option of a choice
    for cut in range(len(parts) - 1, 0, -1):
        start, rest = "_".join(parts[:cut]), "_".join(parts[cut:])
        if start in language.commands.WORDS:
            ends = argument_names(language, content, rest)
            return [f"{_first(language.commands.WORDS[start])} {end}" for end in ends]
    return [arg.replace("_", " ")]


@lru_cache(maxsize=8)
def names_by_id(language: Language, content: Content) -> dict[str, list[str]]:
    """Those of the pieces and their abilities. A name that two of them share is never first."""
    names = {key: piece_names(language, piece) for key, piece in content.named.items()}
    kinds: dict[str, type] = {key: type(piece) for key, piece in content.named.items()}
    for piece in content.named.values():
        if english := getattr(piece, "ability_name", ""):
            known = language.grammar.NAMES.get(english)
            name = language.grammar.translation_of(piece).ability or (known and known.name)
            names.setdefault(to_id(english), []).append(name or english)
            kinds.setdefault(to_id(english), str)
    owners: dict[tuple[type, str], set[str]] = {}
    for key, its_names in names.items():
        for name in (key, *its_names):
            owners.setdefault((kinds[key], _letters(language, name)), set()).add(key)

    def for_a_menu(key: str) -> str:
        name = _typable(language.commands.in_a_command(names[key][0]))
        is_clear = owners.get((kinds[key], _letters(language, name))) == {key}
        return name if is_clear and words(name) else key

    return {key: [for_a_menu(key), *its_names] for key, its_names in names.items()}


def _letters(language: Language, name: str) -> str:
    return "".join(name_words(language, name))


def _typable(name: str) -> str:
    """Without the marks that a script or a table would take for something else."""
    return " ".join(_PUNCTUATION.sub(" ", name).split())


def _first(listed: str) -> str:
    return wordings(listed)[0]
