"""Telling French from anything else: every word must come from the French package."""

import re
from base64 import b64decode
from functools import cache
from html.parser import HTMLParser
from typing import get_args

from arkham.languages import Form, language_called
from tests import catalogues

_WORD = re.compile(r"[^\W\d_]{2,}")
_PLACEHOLDER = re.compile(r"\{(\w*):?([^}]*)\}")
_ARTICLES = {"le", "la", "les", "un", "une", "des", "du", "de", "au", "aux", "rue", "zone", "qu"}
# Errors and help quote ids and flags on purpose, which must not pass for French in a game.
_IN_A_GAME = re.compile("display/|languages/|commands/(at_table|walking)|text/(?!play_help)")


def words_in(text):
    return set(_WORD.findall(text.lower()))


@cache
def french_words():
    grammar, found = language_called("fr").grammar, set(_ARTICLES)

    def choices(placeholder):
        name, form = placeholder.groups()
        if "/" in form or "|" in form:
            return f" {form} "
        if name == "you":
            return f" {' '.join(grammar.verb(form, it) for it in get_args(Form))} "
        return " "

    for message in catalogues.read("fr"):
        if any(_IN_A_GAME.match(file) for file, _ in message.locations):
            for text in message.string if message.pluralizable else [message.string]:
                found |= words_in(_PLACEHOLDER.sub(choices, text))
    lexicon = language_called("fr").lexicon
    found |= words_in(" ".join([*lexicon.VERBS.values(), *lexicon.WORDS.values()]))
    names = words_in(" ".join(it.name for it in grammar.NAMES.values()))
    return found | names | {f"{word}s" for word in names}


def foreign_words(texts):
    """Each word that is not French, with a line that has it."""
    known = french_words()
    lines = {line for text in texts for line in text.splitlines()}
    return {word: line for line in lines for word in words_in(line) - known}


def english_typography(texts):
    """Lines with "$3", "50%", "1.5" or a colon, say, that has no no-break space before it."""
    fault = re.compile(r"\$\d|\d ?%|\d\.\d|(?:\w ?|^ *)[:;?!»](?: |$)|« |\"")
    return {line for text in texts for line in text.splitlines() if fault.search(line)}


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts = []

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name in ("alt", "title"):
                self.texts.append(value)
            elif name == "src":
                self.texts += texts_of_markup(b64decode(value.partition(",")[2]).decode())

    def handle_data(self, data):
        self.texts.append(data)


def texts_of_markup(markup):
    """What a reader gets from HTML or SVG, and from the drawings inside it."""
    reader = _Reader()
    reader.feed(markup)
    reader.close()
    return reader.texts


# Under these keys, `View.to_dict()` and the live board have ids and actions.
_ID_KEYS = """
    id language chance phase kind deck place street world neighbors white black symbol movement
    abilities monster_trophies gate_trophies seals closed face_up activity awakened_by
    investigator reason rules layout sliders entry command way text
"""


def texts_of_data(value):
    if isinstance(value, dict):
        value = [it for key, it in value.items() if key not in _ID_KEYS.split()]
    if isinstance(value, list | tuple):
        return [text for it in value for text in texts_of_data(it)]
    return [value] if isinstance(value, str) else []
