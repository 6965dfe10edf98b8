"""Every language has every message and every name, with the same placeholders as English."""

from string import Formatter
from typing import get_args

import pytest

import arkham as ah
from arkham.languages import Form, Subject, language_called, say, speaking
from tests import catalogues

pytestmark = pytest.mark.parametrize("code", catalogues.TRANSLATED)


def fields(text):
    return [(name, form) for _, name, form, _ in Formatter().parse(text) if name]


def pairs(code):
    """The English and the translation of each message, and of each form of a count."""
    for message in catalogues.read(code):
        if message.pluralizable:
            yield from ((message.id[1], text) for text in message.string)
        elif message.id:
            yield message.id, message.string


@pytest.mark.slow
def test_the_catalogue_has_the_messages_of_the_source(code):
    """If this fails, run `python -m tests.catalogues`."""
    written = {(it.id, it.context) for it in catalogues.read(code) if it.id}
    assert written == set(catalogues.source_messages())


def test_every_message_is_translated(code):
    assert [it.id for it in catalogues.untranslated(catalogues.read(code))] == []


def test_the_compiled_catalogue_is_up_to_date(code):
    """If this fails, run `python -m tests.catalogues`."""
    compiled = language_called(code).catalogue
    for it in catalogues.read(code):
        if it.pluralizable:
            assert {compiled.ngettext(*it.id, count) for count in range(9)} == set(it.string)
        elif it.id:
            found = compiled.pgettext(it.context, it.id) if it.context else compiled.gettext(it.id)
            assert found == it.string


def test_a_translation_has_the_placeholders_of_its_message(code):
    """Any message may conjugate a verb for `you`, and may name a piece only to agree with it."""

    def shown(text):
        return {name for name, form in fields(text) if name != "you" and not {"/", "|"} & set(form)}

    assert [(one, other) for one, other in pairs(code) if shown(one) != shown(other)] == []


def test_a_translation_keeps_the_format_of_a_number(code):
    def formats(text):
        return {(name, form) for name, form in fields(text) if form[:1] in ("+", ".", ",")}

    assert [(one, other) for one, other in pairs(code) if formats(one) != formats(other)] == []


def test_every_form_in_a_translation_is_one_that_its_grammar_has(code):
    forms = {(name == "you", form) for _, text in pairs(code) for name, form in fields(text)}
    with speaking(code):
        for is_verb, form in forms:
            if is_verb:
                assert all(say(f"{{you:{form}}}", you=Subject(it)) for it in get_args(Form))
            elif form.isalpha() and not accepts(form, ah.BASE.places["woods"]):
                assert accepts(form, "indices"), form


def accepts(form, value):
    try:
        return bool(say(f"{{it:{form}}}", it=value))
    except ValueError:
        return False


def test_every_name_of_the_base_box_is_translated(code):
    names = {
        getattr(piece, field, "")
        for piece in ah.BASE.named.values()
        for field in ("name", "ability_name", "occupation", "slumber_name")
    }
    assert names - {""} <= set(language_called(code).grammar.NAMES)
