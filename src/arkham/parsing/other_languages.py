"""Turning a command in another language into English, for the parser to read.

It is tried only on text that English has failed to read, so it changes the meaning of none.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, dropwhile, islice, product
from typing import Final, NamedTuple

from arkham.engine.queries import unlisted_actions
from arkham.languages.language import Language
from arkham.languages.typed_names import other_languages, plain_words, wordings
from arkham.model.names import to_id, words
from arkham.model.state import Action, Game
from arkham.model.terms import SKILLS
from arkham.model.tuples import distinct
from arkham.parsing.matching import LONGEST_ACTION, actions_meant
from arkham.parsing.name_cutting import Name, Vocabulary
from arkham.parsing.plain_english import is_plain_english
from arkham.parsing.vocabulary import VERBS, without_list_number
from arkham.parsing.who_acts import split_name

_MOST_WORDS_IN_A_VERB: Final = 3
_MOST_READINGS: Final = 16
_SUCCESSES: Final = ("no_success", "1_success", "success")
# The words besides names that may follow a verb. "" is for text with no verb.
_KEYWORDS: Final = {
    "": (*SKILLS, *_SUCCESSES),
    "attack": ("bare_hands",),
    "close": ("gate", *SKILLS),
    "give": ("dollars",),
    "pass": ("all",),
    "pay": ("dollars",),
    "place": ("rest",),
    "roll": _SUCCESSES,
    "seal": ("gate",),
    "spend": ("all",),
    "stop": ("here",),
    "take": ("dollars",),
}
# The parts of the box that a verb takes its names from, if not all.
_PIECES: Final = {
    "": "",
    "attack": "cards monsters ancient_ones",
    "give": "cards investigators",
    **dict.fromkeys(("move", "go", "walk", "stop"), "places"),
    **dict.fromkeys(("fight", "evade", "flee"), "monsters ancient_ones"),
    **dict.fromkeys(("buy", "sell", "discard"), "cards"),
    **dict.fromkeys(("pass", "trade"), "investigators"),
    **dict.fromkeys(("close", "draw", "gain", "pay", "place", "roll", "seal", "set"), ""),
}


class Verb(NamedTuple):
    english: str
    typed: str
    rest: str  # as it was typed


def actions_in_any_language(game: Game, wanted: object) -> tuple[Action, ...]:
    found = actions_meant(game, wanted)
    return found if found or not isinstance(wanted, str) else translated_actions(game, wanted)


def translated_actions(game: Game, text: str) -> tuple[Action, ...]:
    """The legal actions that the text means, if it is not in English."""
    # A translation has ids, so it is first read as exactly as an `Action` is.
    found = (
        actions_meant(game, Action(english)) or actions_meant(game, english)
        for english in translations(game, text)
    )
    return tuple(distinct(chain.from_iterable(found)))


def translations(game: Game, text: str) -> list[str]:
    """The English texts that it could stand for: several, if a name is ambiguous."""
    if len(text) > LONGEST_ACTION or game.decision is None or is_plain_english(game.content, text):
        return []
    name, command = split_actor(text)
    for language in other_languages():
        if found := _translations(game, command, language):
            return [f"{name}: {it}" if name else it for it in found]
    return []


def split_actor(text: str) -> tuple[str, str]:
    """As `split_name`, but "attaquer : fusil" names nobody either."""
    name, rest = split_name(text)
    return (name, rest) if name and not translated_verb(name) else ("", without_list_number(text))


def translated_verb(text: str) -> Verb | None:
    """The verb or command of another language that the text begins with."""
    first = "".join(words(text[:LONGEST_ACTION])[:1])
    if first in VERBS or not first.isalpha():
        return None
    return next((it for each in other_languages() for it in _verbs(text, each)), None)


def _verbs(text: str, language: Language) -> list[Verb]:
    """More than one, where a word of the language does for several."""
    text = text.strip()
    start = text[:LONGEST_ACTION] + " "
    ends = (at for at, it in enumerate(start) if it.isspace() or it in ":;,.!")
    for end in reversed(list(islice(ends, _MOST_WORDS_IN_A_VERB))):
        if found := _verbs_by_words(language).get(tuple(plain_words(language, start[:end]))):
            typed = start[:end].rstrip(":;,.! \N{NO-BREAK SPACE}")
            return [Verb(it, typed, text[len(typed) :].strip()) for it in found]
    return []


@cache
def _verbs_by_words(language: Language) -> dict[tuple[str, ...], list[str]]:
    verbs: dict[tuple[str, ...], list[str]] = {}
    for english, listed in language.commands.VERBS.items():
        for wording in wordings(listed):
            verbs.setdefault(tuple(plain_words(language, wording)), []).append(english)
    return verbs


def _translations(game: Game, text: str, language: Language) -> list[str]:
    first, _, later = text.partition(";")
    if later.strip() and all(both := [_english_verb(it, language) for it in (first, later)]):
        return ["; ".join(both)]  # which is refused as two actions
    if verbs := _verbs(text, language):
        readings = [(it.english, _names(game, it.english, it.rest, language)) for it in verbs]
        verb, names = next((it for it in readings if _are_known(it[1])), readings[0])
        return _english_texts(game, verb, names)
    verb = _english_verb(text, language)
    names = _names(game, verb, text[text.lower().find(verb) + len(verb) :], language)
    if all(name.is_english for name in names) or not (verb or _are_known(names)):
        return []
    return _english_texts(game, verb, names)


def _english_verb(text: str, language: Language) -> str:
    first = "".join(words(text)[:1])
    if first in VERBS or first in _PIECES:
        return first
    return next((verb.english for verb in _verbs(text, language)), "")


def _names(game: Game, verb: str, text: str, language: Language) -> list[Name]:
    if not text.strip():
        return []
    names = list(vocabulary_after(game, verb, language).cut(text))
    if verb in ("attack", "set", "roll", "give", "take") or _are_known(names):
        return names
    # The other verbs take one name, which a refusal must quote whole.
    whole = " ".join(it.typed for it in dropwhile(lambda it: it.is_filler, names))
    return [Name(whole, (), is_english=True)]


def _are_known(names: list[Name]) -> bool:
    return all(name.ids or name.is_filler for name in names)


def vocabulary_after(game: Game, verb: str, language: Language) -> Vocabulary:
    """First what the legal actions name, then what is in play, and then the rest of the box."""
    content = game.content
    legal = [it for it in (*game.options, *unlisted_actions(game)) if verb in ("", it.verb)]
    parts = _PIECES.get(verb, "named").split()
    in_box = [key for part in parts for key in getattr(content, part)]
    groups: list[Iterable[str]] = [
        SKILLS if verb == "set" else [arg for it in legal for arg in it.args],
        [key for key in _in_play(game) if key in in_box],
        in_box,
    ]
    if verb == "use":
        groups.append(to_id(getattr(it, "ability_name", "")) for it in content.named.values())
    if verb == "spend":
        groups.append(("clue", "clues"))
    # With no verb, one or two letters are likely a typo.
    return Vocabulary(language, content, groups, _KEYWORDS.get(verb, ()), 1 if verb else 3)


def _in_play(game: Game) -> Iterator[str]:
    yield from (monster.id for monster in game.monsters)
    for who in game.investigators:
        yield who.id
        if game.decision and who.id == game.decision.investigator:
            yield from (held.id for held in who.cards)


def _english_texts(game: Game, verb: str, names: list[Name]) -> list[str]:
    def wording(key: str) -> str:
        is_partner = verb in ("give", "take", "pass") and key in game.content.investigators
        return f"to {key}" if is_partner else key

    # With nothing after it, "avec" stays: "attaquer avec" must not attack with bare hands.
    names = [it for it in names if not it.is_filler] or [
        it._replace(ids=()) for it in names if it.typed
    ]
    if verb in ("give", "take"):  # "donner à Jenny le fusil"
        names = sorted(
            names, key=lambda it: any(key in game.content.investigators for key in it.ids)
        )
    choices = product(*(map(wording, name.ids) if name.ids else [name.typed] for name in names))
    return [" ".join([verb, *it]).strip() for it in islice(choices, _MOST_READINGS)]
