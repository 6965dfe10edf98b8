"""What Tab offers, in IPython and in `arkham play`."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from arkham.commands.at_table import Commands, moving_investigator
from arkham.commands.edits import changes_in
from arkham.commands.grammar import ANY_VERB, CHANGES, TABLE_COMMANDS
from arkham.commands.playing import play
from arkham.commands.reading import ids_in_play, split_actor
from arkham.commands.shown import command_text, shown_name
from arkham.commands.slots import Form, Keyword, Line, Name, Slot
from arkham.engine.queries import is_at_surge
from arkham.languages import current_language, speaking
from arkham.languages.typed_names import all_languages, keyword_text, shows_ids, verb_text
from arkham.model.errors import ArkhamError
from arkham.model.names import LEADING_WORDS, plain_words
from arkham.model.state import Game
from arkham.model.values import distinct


def endings(
    game: Game,
    earlier: Iterable[str],
    typed: str,
    *,
    at_table: bool,
    more: Callable[[], Iterable[str]] = tuple,
) -> list[str]:
    """The ways to finish what is typed, once the commands before it have been played."""
    done, semicolon, last = typed.rpartition(";")
    commands = Commands(game, bot=lambda _: "", look=lambda *_: "")  # Tab waits for neither
    with suppress(ArkhamError):  # such as a command that only `arkham play` has
        for text in filter(str.strip, (*earlier, done)):
            if at_table:
                commands.do(text)
            else:
                commands.game = play(commands.game, text)
    game = commands.game
    names_actor = split_actor(game, last)[0] or last.rstrip().endswith(":")
    command = (last.partition(":")[2] if names_actor else last).lstrip()
    lead = done + semicolon + last.removesuffix(command)

    def offers() -> list[str]:
        actions = (command_text(it, game.content) for it in game.options)
        found = finished(command, [*actions, *more()])
        return distinct(found + _table_endings(game, command)) if at_table and command else found

    line = Line(command, game.content)
    ANY_VERB.read(line, 0)  # which tells the language of the command
    with speaking(None if line.language is all_languages()[0] else line.language.code):
        return [lead + text for text in in_first_language_with_any(offers)]


def _table_endings(game: Game, typed: str) -> list[str]:
    """The ways to finish an edit, or a command that only a table takes."""
    if (changes := changes_in(game, typed)) is not None and " " in typed:
        changes += " " * bool(changes and typed.endswith(" "))
        return [typed.removesuffix(changes) + it for it in edit_endings(game, changes)]
    verbs = {"go", "stop"} if moving_investigator(game) or " " in typed else set()
    verbs |= {"place"} if is_at_surge(game) else {"pass"} if " " in typed else set()
    return _next_words(game, typed, [it for it in TABLE_COMMANDS if it.name in verbs])


def edit_endings(game: Game, typed: str) -> list[str]:
    """The ways to finish the last word or name of an edit."""
    change = typed.rpartition(",")[2].lstrip()
    return sorted({typed.removesuffix(change) + it for it in _next_words(game, change, CHANGES)})


def _next_words(game: Game, typed: str, forms: Sequence[Form]) -> list[str]:
    """The text with each word or name that one of the forms could take where it ends."""
    line = Line(typed, game.content)
    list(line.commands(forms))
    found: dict[int, list[str]] = {}
    for start, slot, _, before in line.tried:
        if before and list(before[-1].meant) == ["at"] and not shows_ids():
            start = before[-1].start  # the preposition is offered with the place
        is_begun = start < len(line.tokens)
        if slot and (is_begun or typed[-1:] in ("", " ")):
            cut = line.tokens[start].start if is_begun else len(typed)
            for text in finished(typed[cut:], _choices(game, line, slot)):
                found.setdefault(cut, []).append(typed[:cut] + text)
    # In "fusil à", the last word goes on with a name, and begins no other.
    cuts = sorted(found)[: None if typed.endswith(" ") else 1]
    return distinct(text for cut in cuts for text in found[cut])


def _choices(game: Game, line: Line, slot: Slot) -> list[str]:
    """The words or names that Tab offers for a slot."""
    if isinstance(slot, Keyword):
        if slot.keywords == ("at",):  # a language with names offers it with the place
            return [keyword_text("at")] if shows_ids() else []
        is_filler = slot.is_optional and not slot.is_argument
        shown = verb_text if slot.is_verb else keyword_text
        return [] if is_filler else [*map(shown, slot.keywords)]
    if not isinstance(slot, Name) or slot.must_be_whole:
        return []
    in_play = {key for ids in ids_in_play(game) for key in ids} if game.decision else set()
    keys = (key for key in slot.ids(line)[0] if key in in_play or not slot.is_in_play)
    return [shown_name(line, slot, key) for key in keys]


def in_first_language_with_any(offers: Callable[[], list[str]]) -> list[str]:
    """The offers in the language in use, or else in the first other language that has any."""
    for language in distinct([current_language(), *all_languages()]):
        with speaking(language.code):
            if found := offers():
                return found
    return []


def finished(typed: str, texts: Iterable[str]) -> list[str]:
    """The texts that begin as `typed` does. Its whole words stay as they were typed."""
    return distinct(filter(None, (_finished(typed, text) for text in texts)))


def _finished(typed: str, text: str) -> str:
    """The typed text finished as `text`, or "" if it is no beginning of that."""
    lead, space, last = typed.rpartition(" ")
    left = text.split(" ")
    for word in lead.split():
        if left and plain_words(word) == plain_words(left[0]):
            del left[0]
        elif not LEADING_WORDS.issuperset(plain_words(word)):
            return ""
    if left and _begins(left[0], last):
        return lead + space + " ".join(left)
    article, apostrophe, begun = last.replace("\u2019", "'").partition("'")  # as in "l'as"
    if left and apostrophe and article.lower() in LEADING_WORDS and _begins(left[0], begun):
        return typed.removesuffix(begun) + " ".join(left)
    return ""


def _begins(word: str, start: str) -> bool:
    return "".join(plain_words(word)).startswith("".join(plain_words(start)))
