"""Reading one action as a person would type it, or else refusing it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Final

from arkham.model.errors import IllegalAction
from arkham.model.names import words
from arkham.model.printing import text_module
from arkham.model.state import Action, Game, Investigator
from arkham.parsing.causes import cause_of
from arkham.parsing.causes.spelling import respelled_in_other_language
from arkham.parsing.matching import LONGEST_ACTION, actions_meant
from arkham.parsing.other_languages import (
    actions_in_any_language,
    split_actor,
    translated_actions,
    translated_verb,
    translations,
)
from arkham.parsing.refusals import MISSPELLINGS, Reason, Refusal
from arkham.parsing.vocabulary import VERBS
from arkham.parsing.who_acts import investigators_called, split_name

_typed: Final = ContextVar("typed", default="")  # while its English translation is being read


def parse_action(game: Game, wanted: object) -> Action:
    """The one legal action that is meant, in any language."""
    if len(found := actions_in_any_language(game, wanted)) == 1:
        return found[0]
    if (
        isinstance(wanted, str)
        and not actions_meant(game, wanted)
        and (english := in_english(game, wanted))
    ):
        with quoting(wanted):
            return parse_english_action(game, english)
    return parse_english_action(game, wanted)


def parse_english_action(game: Game, wanted: object) -> Action:
    if not isinstance(wanted, Action | str):
        raise refusal(game, wanted, Reason("not_an_action"))
    found = actions_meant(game, wanted)
    if len(found) == 1:
        return found[0]
    text = own_command(game, str(wanted))
    reason = Reason("ambiguous", candidates=found) if found else cause_of(game, text)
    if reason.rule in MISSPELLINGS and not reason.nearest:
        reason = reason._replace(nearest=respelled_in_other_language(game, _as_typed(text)))
    raise refusal(game, text, reason)


def in_english(game: Game, typed: str) -> str:
    """Empty unless the text is in another language. An ambiguous name is refused."""
    texts = translations(game, typed)
    if len(texts) < 2:
        return "".join(texts)
    with quoting(typed):
        commands = [own_command(game, text) for text in texts]
        if len(found := translated_actions(game, typed)) == 1:
            return str(found[0])
        if found:
            raise refusal(game, commands[0], Reason("ambiguous", candidates=found))
        if all(cause_of(game, it) == cause_of(game, commands[0]) for it in commands[1:]):
            return texts[0]
        is_offered = any(it.verb == commands[0].split()[0] for it in game.options)
        raise refusal(game, commands[0], Reason("wrong_arguments" if is_offered else "wrong_verb"))


@contextmanager
def quoting(typed: str) -> Iterator[None]:
    """Inside the `with` block, a refusal quotes this text, and not its translation."""
    token = _typed.set(typed)
    try:
        yield
    finally:
        _typed.reset(token)


def own_command(game: Game, text: str, verbs: frozenset[str] = VERBS) -> str:
    """What follows the name of the investigator who decides. Any other name is refused."""
    name, rest = split_name(text)
    if not name or game.decision is None:
        return text
    deciding = game.investigator(game.decision.investigator)
    match investigators_called(game, name):
        case [who] if who is deciding:
            return rest
        case [who]:
            raise _refusal_to(who, game, rest, Reason("anothers_decision", who=deciding))
        case [_, _, *_]:
            raise refusal(game, text, Reason("several_investigators", word=name))
    if verbs.isdisjoint(words(rest[:LONGEST_ACTION])[:1]):  # the colon is for something else
        return text
    raise refusal(game, text, Reason("unknown_name", word=name, kind="investigator"))


def refusal(game: Game, wanted: object, reason: Reason) -> IllegalAction:
    """The error to raise, worded in the current language."""
    who = game.investigator(game.decision.investigator) if game.decision else None
    return _refusal_to(who, game, wanted, reason)


def _refusal_to(
    who: Investigator | None, game: Game, wanted: object, reason: Reason
) -> IllegalAction:
    if _typed.get():
        wanted = typed = _as_typed(str(wanted))
        if reason.rule in ("unknown_verb", "extra_words"):
            verb = translated_verb(typed)
            reason = reason._replace(word=verb.typed if verb else typed.split()[0])
    refused = Refusal(wanted, who, reason, game.options, game.content)
    return IllegalAction(text_module("refusals").refusal_text(refused))


def _as_typed(english: str) -> str:
    """With the investigator's name in front only if the English still has it."""
    if not (typed := _typed.get()):
        return english
    return typed if split_name(english)[0] else split_actor(typed)[1]
