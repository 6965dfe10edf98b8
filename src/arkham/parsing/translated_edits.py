"""Turning one change of an edit, typed in another language, into English words."""

from collections.abc import Iterable
from typing import Final

from arkham.languages.language import Language
from arkham.languages.typed_names import other_languages
from arkham.model.components import Content
from arkham.model.names import resolve
from arkham.model.state import Game
from arkham.model.terms import ON_RUMOR
from arkham.parsing.edit_words import EXAMPLES, LIST_OPTIONS, OPTIONS
from arkham.parsing.name_cutting import Vocabulary
from arkham.parsing.other_languages import translated_verb
from arkham.scenario.arguments import pile_names
from arkham.scenario.from_game import removable

_LONGEST_CHANGE: Final = 400
_AT_A_PLACE: Final = ("monster", "gate", "clues", "remove")


def change_in_english(game: Game, typed: str) -> list[str]:
    """Empty unless it is in another language. A word that names nothing stays as it is."""
    if len(typed) > _LONGEST_CHANGE:
        return []
    if (verb := translated_verb(typed)) and verb.english == "edit":  # as `Table.edit` allows
        return change_in_english(game, verb.rest) or verb.rest.split()
    return next(filter(None, (_translated(game, typed, it) for it in other_languages())), [])


def _translated(game: Game, rest: str, language: Language) -> list[str]:
    content, done = game.content, list[str]()
    is_english, says_where = True, False
    while rest:
        name, rest = Vocabulary(language, content, *_expected(game, done)).leading_name(rest)
        is_english = is_english and name.is_english
        if name.is_filler or name.ids == ("at",):
            says_where = says_where or name.ids == ("at",)
            continue
        word = name.ids[0] if name.ids else name.typed
        if len(name.ids) > 1:  # which is refused, unless the English of one is nearer
            known = dict.fromkeys(name.ids, ())
            word = resolve(name.typed, known, "component", pieces=content.named)
        if says_where or _needs_at(content, done, word):
            done.append("at")
        says_where = False
        # "donner le fusil à Jenny"
        is_receiver = done[:1] in (["give"], ["take"]) and word in content.investigators
        done.insert(1 if is_receiver else len(done), word)
    return [] if is_english else done


def _expected(game: Game, done: list[str]) -> tuple[list[Iterable[str]], Iterable[str]]:
    """The ids that can come next, the likeliest first, and then the keywords."""
    content, team = game.content, [who.id for who in game.investigators]
    match done:
        case []:
            return [team, content.investigators], EXAMPLES
        case ["investigator" | "first_player"]:
            return [team, content.investigators], ()
        case ["give" | "take", *rest]:
            has_receiver = any(word in content.investigators for word in rest)
            return [content.cards if has_receiver else [*team, *content.cards]], ()
        case ["monster"] | ["stack", "cup", *_]:
            return [content.monsters], ()
        case ["remove"]:
            return [removable(content)], ("gate", "seal")
        case ["in_play"] | ["stack", "mythos", *_]:
            return [content.mythos], ()
        case ["monster" | "gate" | "clues" | "remove" | "seal", *_] | ["stack", "gates", *_]:
            return [content.places], (ON_RUMOR,)
        case ["stack"]:
            return [pile_names(content)], ()
        case ["stack", *_]:
            return [content.cards], ()
        case [first, *_] if first in EXAMPLES and first != "investigator":
            return [], ("doom", "terror", "none", "manual", "seeded")
    lists: dict[str, Iterable[str]] = dict.fromkeys(("cards", "exhausted"), content.cards)
    listed = (lists | {"monster_trophies": content.monsters}).get(_open_list(done), ())
    return [listed, content.places], (*OPTIONS, "yes", "no", "none")


def _open_list(done: list[str]) -> str:
    """The option of an investigator whose list of names is being given, if any."""
    last = next((it for it in reversed(done) if it in ("at", *LIST_OPTIONS) or it.isdecimal()), "")
    return last if last in LIST_OPTIONS else ""


def _needs_at(content: Content, done: list[str], word: str) -> bool:
    """Whether this is a place that says where, with or without a preposition."""
    if not done or "at" in done or not (word in content.places or word == ON_RUMOR):
        return False
    if done[0] in EXAMPLES and done[0] != "investigator":
        return done[0] in _AT_A_PLACE and len(done) > 1
    return _open_list(done) != "gate_trophies" or content.places[word].kind != "world"
