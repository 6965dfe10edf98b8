"""Finding anything in a game by its name."""

from collections.abc import Mapping
from typing import Final, get_args

from arkham.engine.queries import effective_monster
from arkham.languages.typed_names import as_keyword, ids_meant, keywords_meant
from arkham.model.mappings import Named, aliases_of
from arkham.model.names import matches, words
from arkham.model.printing import Printable
from arkham.model.state import Action, Game, Monster
from arkham.model.terms import Color
from arkham.parsing.matching import actions_meant
from arkham.parsing.parse_action import parse_english_action
from arkham.parsing.plain_english import is_plain_english
from arkham.parsing.vocabulary import after_fillers, without_list_number
from arkham.text.terms import Term, term_called, term_or_id, whole_name_in_english

_LOOK_KEYWORDS: Final = ("all", *get_args(Color))


def find_action(game: Game, text: object) -> Action:
    """A legal action by its text, or else by its verb or its name alone, if only one has it."""
    return _only_action(game, text) or parse_english_action(game, text)  # which gives the cause


def is_english_answer(game: Game, text: str) -> bool:
    """Whether no other language need be tried for it."""
    return is_plain_english(game.content, text) or _only_action(game, text) is not None


def _only_action(game: Game, text: object) -> Action | None:
    if len(meant := actions_meant(game, text)) == 1:
        return meant[0]
    if isinstance(text, str):
        bare = " ".join(after_fillers(words(without_list_number(text[:200]))))
        for wording in (text[:200], bare):
            if len(found := _by_verb_or_name(wording, game.options)) == 1:
                return found[0]
    return None


def bare_name(name: str, pieces: Mapping[str, Named]) -> str:
    """The name in "to the woods". What already names a piece is left as it is."""
    known = {key: aliases_of(it) for key, it in pieces.items()}
    if not isinstance(name, str) or matches(name, known):
        return name
    typed = words(name)
    bare = " ".join(after_fillers(typed))
    if bare in ("", " ".join(typed)):
        return name
    # The "à" of "à l'asile" is no English article.
    return bare if matches(bare, known) or not ids_meant(name, pieces, pieces) else name


def _by_verb_or_name(text: str, actions: tuple[Action, ...]) -> list[Action]:
    found = [action for action in actions if [action.verb] == words(text)]
    if found or sum(map(str.isalpha, text)) < 3:  # one or two letters are likely a typo
        return found
    named = matches(text, {" ".join(action.args): () for action in actions})
    return [action for action in actions if " ".join(action.args) in named]


def _in_play(game: Game) -> dict[str, Printable]:
    """The pieces that have a state of their own, by id."""
    return {
        **{it.id: Monster(effective_monster(game, it.id), it.place) for it in game.monsters},
        **{who.id: who for who in game.investigators},
    }


def look_up(game: Game, name: str) -> Printable:
    """An investigator or a monster as it stands, any other component, or a term of the rules."""
    pieces, named = _in_play(game), game.content.named
    if not term_called(name):
        name = bare_name(name, named)
        # "joe" is the investigator at the table, even if a card has that word in its name too.
        known = {key: aliases_of(it) for key, it in named.items()}
        found = matches(name, known) if isinstance(name, str) else []
        if len(playing := [key for key in found if key in pieces]) == 1:
            return pieces[playing[0]]
    meant = term_or_id(name, game.content)
    return meant if isinstance(meant, Term) else pieces.get(meant) or named[meant]


def look_keyword(game: Game, name: object) -> str:
    """The name in lower case, or the English for "all" or a color."""
    word = name.strip().lower() if isinstance(name, str) else ""
    known = {key: aliases_of(it) for key, it in game.content.named.items()}
    is_english = not word or term_called(word) or matches(word, known)
    return word if is_english else as_keyword(word, _LOOK_KEYWORDS)


def translated_name(game: Game, name: str) -> str:
    """For a name after a verb that is not English: "goule" is then no part of an English name."""
    playing = ids_meant(name, _in_play(game), game.content.named)
    return (
        "".join(keywords_meant(name, _LOOK_KEYWORDS))
        or whole_name_in_english(name, game.content)
        or (playing[0] if len(playing) == 1 else name)
    )
