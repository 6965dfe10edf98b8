"""An action or an edit as a player types it in the language in use.

What is shown is read again before it is given out. Where a name would not read back as itself,
its id is shown instead.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from attrs import evolve

from arkham.commands.grammar import ACTIONS, CHANGES, TABLE_COMMANDS
from arkham.commands.slots import Command, Form, Keyword, Line, Name, Part
from arkham.languages import Noun, current_language
from arkham.languages.language import Language
from arkham.languages.typed_names import (
    keyword_text,
    name_text,
    named_abilities,
    shows_ids,
    typable,
    verb_text,
)
from arkham.model.components import Content
from arkham.model.names import closest
from arkham.model.state import Action


def command_text(action: Action | str, content: Content) -> str:
    """An action, or text as `str` writes one, in the language in use."""
    verb, _, rest = str(action).partition(" ")
    if verb == "edit":
        return f"{verb_text(verb)} {edit_text(rest, content)}".strip()
    return _shown(str(action), content, current_language(), is_change=False)


def edit_text(changes: str, content: Content) -> str:
    """Changes as an `Edit` writes them, in the language in use."""
    language = current_language()
    return ", ".join(_shown(it, content, language, is_change=True) for it in changes.split(", "))


@lru_cache(maxsize=4096)
def _shown(text: str, content: Content, language: Language, is_change: bool) -> str:
    if shows_ids():
        return text
    forms: Sequence[Form] = CHANGES if is_change else (*ACTIONS, *TABLE_COMMANDS)
    line = Line(text, content, tuple(text.split()[1:]))
    commands = sorted(line.commands(forms), key=_count_of_loose_names)
    if not commands:
        return text
    shown = " ".join(_words(line, commands[0]))
    again = evolve(line, text=shown).commands(forms)
    return shown if any(_means_the_same(it, commands[0]) for it in again) else text


def _all_parts(command: Command) -> list[Part]:
    return [*command.arguments, *(part for it in command.clauses for part in it.arguments)]


def _count_of_loose_names(command: Command) -> int:
    return sum(not match.is_whole for part in _all_parts(command) for match in part.meant.values())


def _means_the_same(command: Command, original: Command) -> bool:
    parts, originals = _all_parts(command), _all_parts(original)
    return (command.form, len(parts)) == (original.form, len(originals)) and all(
        closest(earlier.meant)[0] in part.meant
        for part, earlier in zip(parts, originals, strict=True)
    )


def _words(line: Line, command: Command) -> Iterator[str]:
    for before, part in zip((None, *command.parts), command.parts, strict=False):
        slot, (key, *_) = part.slot, closest(part.meant)
        if isinstance(slot, Keyword):
            if key != "at":  # the preposition depends on the place, and comes with it
                yield verb_text(key) if slot.is_verb else keyword_text(key)
        elif isinstance(slot, Name) and part.meant[key].is_whole:
            if before and before.slot == slot and not slot.takes_numbers:
                yield keyword_text("and")
            yield shown_name(line, slot, key)
        else:
            typed = line.typed(part.start, part.end)
            yield name_text(typed, line.content) if typed.startswith("$") else typed
    for clause in command.clauses:
        yield from _words(line, clause)


def shown_name(line: Line, slot: Name, key: str) -> str:
    """What to type in a slot for an id. It is the id itself if its name is another's too."""
    content, language = line.content, current_language()
    if slot.are_keywords:
        return keyword_text(key)
    if shows_ids() or not (key in content.named or key in named_abilities(content)):
        return name_text(key, content)
    name = name_text(key, content)
    if slot.says_where:
        name = typable(language.grammar.noun(Noun(content.named[key]), language.lexicon.AT)).lower()
    alone = evolve(line, text=name)
    part = slot.read(alone, 0)
    return name if part and (part.end, list(part.meant)) == (len(alone.tokens), [key]) else key
