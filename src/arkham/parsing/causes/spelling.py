"""The legal text that a misspelled action was probably meant to be."""

from arkham.engine.queries import unlisted_actions
from arkham.languages.typed_names import fillers_of, other_languages, plain_words, wordings
from arkham.model.names import words
from arkham.model.state import Game
from arkham.model.terms import SKILLS
from arkham.parsing.matching import LONGEST_ACTION, actions_meant
from arkham.parsing.other_languages import translated_actions, vocabulary_after
from arkham.parsing.plain_english import is_plain_english
from arkham.parsing.vocabulary import FILLERS, SYNONYMS


def respelled(game: Game, verb: str, rest: list[str]) -> str:
    """Empty if no legal action is near."""
    legal = [*game.options, *unlisted_actions(game)]
    verbs = sorted({option.verb for option in legal})
    meant = SYNONYMS.get(verb) or _closest(verb, verbs)
    args = [arg for option in legal if option.verb == meant for arg in option.args]
    known = [*args, *words(" ".join(args)), *(SKILLS if meant == "set" else ())]
    mended = [
        word if word in FILLERS or word.isdecimal() else _closest(word, known) for word in rest
    ]
    guesses = [[meant, *rest], [meant, *mended], [meant, _closest("_".join(rest), args)]]
    if verb not in verbs and len(verb) > 2:  # the verb may have been left out
        guesses += [[it, verb, *rest] for it in verbs]
    for text in map(" ".join, guesses):
        if len(found := actions_meant(game, text)) == 1:
            # The menu names a slider by its first skill, which may not be the one typed.
            return text if found[0].verb == "set" else str(found[0])
    return ""


def respelled_in_other_language(game: Game, text: str) -> str:
    """The same for text that is not English. What it gives is English."""
    if len(text) > LONGEST_ACTION or is_plain_english(game.content, text):
        return ""
    legal = sorted({option.verb for option in (*game.options, *unlisted_actions(game))})
    for language in other_languages():
        verbs = {
            "".join(words(wording)): verb
            for verb in legal
            for wording in wordings(language.commands.VERBS[verb])
        }
        first, *rest = plain_words(language, text) or [""]
        if verb := verbs.get(_closest(first, list(verbs))):
            names = vocabulary_after(game, verb, language).groups[0].values()
            known = [*fillers_of(language), *(word for it in names for name in it for word in name)]
            typed = wordings(language.commands.VERBS[verb])[0]
            mended = [word if word.isdecimal() else _closest(word, known) for word in rest]
            for guess in (rest, mended):
                if len(found := translated_actions(game, " ".join([typed, *guess]))) == 1:
                    return str(found[0])
    return ""


def _closest(word: str, known: list[str]) -> str:
    from difflib import get_close_matches  # slow to import, and needed only for errors

    return next(iter(get_close_matches(word, known, 1, 0.7)), word)
