"""Every English word that is typed has its French, what is shown is accepted, and English wins."""

from typing import get_args

import attrs
import pytest

import arkham as ah
from arkham import effects as fx
from arkham.commands.grammar import ACTION_VERBS as VERBS
from arkham.commands.grammar import ANY_VERB, CHANGES, EXAMPLES, INVESTIGATOR_OPTIONS
from arkham.commands.reading import actions_meant
from arkham.commands.refusing import read_action
from arkham.commands.shown import command_text
from arkham.engine.queries import unlisted_actions
from arkham.gym.action_numbers import ActionNumbers
from arkham.languages import speaking
from arkham.languages.typed_names import all_languages
from arkham.model import terms
from arkham.model.mappings import aliases_of
from arkham.model.names import matches, to_id, words
from arkham.table.script_header import read_header
from arkham.table.setup_text import PRESETS, SETUP_OPTIONS
from tests.support import positions, varied_game

LANGUAGES = pytest.mark.parametrize("language", all_languages()[1:], ids=lambda it: it.code)
LONGEST_COMMAND = 52  # which leaves a menu room for its notes


def in_french(action, content=ah.BASE):
    with speaking("fr"):
        return command_text(action, content)


@pytest.fixture(scope="module")
def offered():
    """Each action of varied games, half of them with manual chance, and a position that has it."""
    found = {}
    for seed in range(16):
        start = ah.edit(varied_game(seed)).chance("manual" if seed % 2 else "seeded").done()
        for game in positions(start, ah.bots.Heuristic() if seed in (2, 4) else None):
            for action in (*game.options, *unlisted_actions(game)):
                found.setdefault((action, game.decision.kind), game)
    return [(action, game) for (action, _), game in found.items()]


@LANGUAGES
def test_every_verb_and_command_has_a_translation(language):
    assert set(ANY_VERB.keywords) <= language.lexicon.VERBS.keys()


@LANGUAGES
def test_every_keyword_has_a_translation(language):
    literals = (
        "CheckKind",
        "Deck",
        "Color",
        "MonsterAbility",
        "CardGroup",
        "Holding",
        "ChanceMode",
    )
    rules = attrs.fields(ah.Rules)
    keywords = {
        *(word for name in literals for word in get_args(getattr(terms, name))),
        *terms.Phase,
        *(form.name for form in CHANGES),
        *INVESTIGATOR_OPTIONS,
        *SETUP_OPTIONS,
        *PRESETS,
        *(option.name for option in rules),
        *(value for option in rules for value in get_args(option.type)),
    }
    assert keywords <= language.lexicon.WORDS.keys()


@LANGUAGES
def test_every_effect_has_a_name_as_the_option_of_a_choice(language):
    kinds = [it for it in vars(fx).values() if isinstance(it, type) and issubclass(it, fx.Effect)]
    labels = {it.facts.label.partition("_{")[0] for it in kinds if it is not fx.Effect}
    labels.remove("{name}")  # a name that the piece gives
    assert labels - ah.BASE.named.keys() <= language.lexicon.WORDS.keys()


@LANGUAGES
def test_every_argument_that_the_box_can_offer_has_a_translation(language):
    content = ah.box("black goat", "king in yellow")
    named, known = content.named, language.lexicon.WORDS
    abilities = {to_id(getattr(it, "ability_name", "")) for it in named.values()}
    texts = [it for it in ActionNumbers(content).names if it.split()[0] in VERBS]
    args = {arg for text in texts for arg in text.split()[1:] if not arg.strip("$").isdecimal()}
    for arg in args - {*named, *abilities, *known}:
        cuts = [(arg[:at], arg[at + 1 :]) for at, letter in enumerate(arg) if letter == "_"]
        assert any(start in known and end in {*known, *named} for start, end in cuts), arg


@LANGUAGES
def test_other_names_are_those_of_pieces(language):
    names = {it.name for it in language.grammar.NAMES.values()}
    assert language.lexicon.OTHER_NAMES.keys() <= names


@pytest.mark.slow
def test_every_command_shown_means_its_action(offered):
    assert {action.verb for action, _ in offered} >= VERBS - {"gain", "sell"}
    for action, game in offered:
        assert read_action(game, in_french(action)) == action


def test_a_table_takes_every_command_shown(offered):
    for action, game in offered[::15]:
        assert ah.Table(game).do(in_french(action)).game == ah.step(game, action)


def test_commands_are_short_enough_for_a_menu(offered):
    """The titles of mythos cards are not: a menu lists those as names."""
    in_rows = (it for it, _ in offered if not set(it.args) & ah.BASE.mythos.keys())
    assert max(len(in_french(action)) for action in in_rows) <= LONGEST_COMMAND


def test_the_skill_the_card_and_the_verb_are_told_apart():
    assert in_french("set fight 3") == "régler combat 3"
    assert in_french("discard fight") == "défausser combat"
    assert in_french("fight ghoul") == "combattre goule"


@pytest.mark.parametrize("name", ["Fusil", "Knife", "Le Fusil", "Fusil ; #1 : (neuf)", "?"])
def test_homebrew_with_a_clashing_name_can_still_be_typed(name):
    wield = fx.Wield(hands=1, bonus=9)
    card = fx.Card("Musket", deck="common", wield=wield, translations={"fr": name})
    town = ah.Scenario(content=ah.BASE.adding(card))
    town = town.investigator("joe", at="woods", cards=["musket", "rifle", "knife"])
    game = ah.play(town.monster("cultist", at="woods").start("movement"), "pass; fight cultist")
    for action in (*game.options, *unlisted_actions(game)):
        assert ah.play(game, in_french(action, game.content)) == ah.step(game, action)


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_edit_is_read_as_it_is_shown(example):
    town = ah.Scenario().investigator("joe").investigator("jenny", cards=["knife"])
    game = town.monster("ghoul", at="uptown").start()
    edited = ah.Table(game).edit(example)
    ah.set_language("fr")
    assert ah.play(game, in_french(f"edit {example}")) == edited.game


def test_what_is_shown_is_french_and_what_is_kept_is_english():
    table = ah.Table(ah.Scenario().investigator("joe", at="uptown").start("movement"))
    ah.set_language("fr")
    for shown in (str(table.game.actions), table._repr_html_(), str(table.advise(futures=2))):
        assert "aller quartier sud" in shown
        assert "move " not in shown
    assert "move woods" in [option.text for option in ah.view(table.game).options]
    assert in_french(table.hint()) in table.hint()._repr_html_()
    table.do("aller aux bois")
    assert table.script.endswith("move woods\n")
    assert "aller bois" in table.undo().note


def beginnings(name):
    return {word[:end] for word in words(name) for end in range(1, len(word) + 1)}


@pytest.mark.parametrize("part", ["investigators", "monsters", "cards", "places"])
def test_no_french_name_changes_what_an_english_one_means(part):
    catalog = getattr(ah.BASE, part)
    known = {key: aliases_of(piece) for key, piece in catalog.items()}
    french = (it.name for it in all_languages()[1:][0].grammar.NAMES.values())
    for text in set().union(*map(beginnings, french)) & set().union(*map(beginnings, known)):
        if len(found := matches(text, known)) == 1:
            assert catalog[text].id == found[0]


def test_no_french_word_changes_what_an_english_action_means(offered):
    for action, game in offered[::25]:
        for text in (f"{action.verb} {it}" for it in beginnings(in_french(action))):
            if len(found := actions_meant(game, text)) == 1:
                assert read_action(game, text) == found[0]


def test_a_whole_name_wins_and_then_english():
    assert ah.BASE.named["goule"].id == ah.BASE.named["la goule"].id == "ghoul"
    assert ah.BASE.named["sorcière"].id == "witch"
    assert ah.BASE.named["goules"].id == "cultes_des_goules"
    assert read_header("# seed: 5\n# graine : 7") == {"seed": "5"}
    table = ah.Table(ah.Scenario().investigator("joe").start())
    assert table.edit("chance manual").game.chance == "manual"
