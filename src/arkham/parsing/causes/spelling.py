"""The legal text that a misspelled action was probably meant to be."""

from arkham.engine.queries import unlisted_actions
from arkham.model.names import words
from arkham.model.state import Game
from arkham.model.terms import SKILLS
from arkham.parsing.matching import actions_meant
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


def _closest(word: str, known: list[str]) -> str:
    from difflib import get_close_matches  # slow to import, and needed only for errors

    return next(iter(get_close_matches(word, known, 1, 0.7)), word)
