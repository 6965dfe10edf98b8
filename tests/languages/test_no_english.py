"""In French, nothing that a player reads is English. `ARKHAM_GAMES=200` reads that many games."""

import os
import re
from gettext import NullTranslations

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import arkham as ah
from arkham import effects as fx
from arkham.languages import language_called, say
from arkham.model.components.pieces import GateMarker
from arkham.table.live_board.board_state import board_state, recent_story
from arkham.text.questions import action_label, question_text
from arkham.text.terms import term_called, term_names
from arkham.text.view import wordless_view
from tests.display.test_layouts import busy_town, through_rich
from tests.languages.french_words import (
    english_typography,
    foreign_words,
    texts_of_data,
    texts_of_markup,
)
from tests.odds.test_generated_homebrew import OTHERS, PERSONAL, effects, seeded
from tests.support import PRESETS
from tests.table.live_board.positions import evading_with_real_dice
from tests.table.live_board.test_live_board import click
from tests.text.test_descriptions import COMPONENTS, FIELDLESS, SAMPLES
from tests.vocabulary import CONTENT

GAMES = int(os.environ.get("ARKHAM_GAMES", 8))


class Refusing(NullTranslations):
    """What a catalogue falls back on, for a message that it does not have."""

    def gettext(self, *message):
        raise LookupError(f"Not in the catalogue: {message}")

    ngettext = pgettext = gettext


@pytest.fixture(autouse=True)
def _french(_english, monkeypatch):
    ah.set_language("fr")
    monkeypatch.setattr(language_called("fr").catalogue, "_fallback", Refusing())


@pytest.fixture(scope="module")
def seen():
    """What the games so far have shown in full."""
    return set()


def assert_french(texts):
    texts = set(texts)
    faults = [*map(": ".join, foreign_words(texts).items()), *english_typography(texts)]
    assert not faults, "\n".join(faults[:20])


def printed(*things):
    """In a terminal and in a notebook."""
    return [text for it in things for text in (str(it), *texts_of_markup(it._repr_html_()))]


def whole_game(number):
    """Any eight in a row have every Ancient One and team size, both bots and both chance modes."""
    start = ah.new_game(
        1 + number % 8,
        ancient_one=list(ah.BASE.ancient_ones)[(number + number // 8) % 8],
        seed=number,
        rules=PRESETS[number % 3],
        chance="manual" if (number + number // 8) % 2 else "seeded",
    )
    return ah.trace(start, ah.bots.Random(number) if number % 5 % 2 == 0 else ah.bots.Heuristic())


def question_and_labels(game):
    view = wordless_view(game)
    said = question_text(view.asked, view)
    labels = (action_label(*it, view) for it in zip(game.actions, said.notes, strict=True))
    return [said.sentence, *said.facts, said.footnote, *labels]


def live_board(game):
    state = board_state(ah.Table(game), 0)
    del state["initials"]  # which are no words
    told = [it["text"] for it in state["story"]] + [it["place"] for it in state["sheets"].values()]
    return [*texts_of_data(state), *told, *state["labels"].values()]


@pytest.mark.slow
@pytest.mark.parametrize("number", range(GAMES))
def test_a_whole_game(number, seen):
    """Every event and question. A menu is laid out for a new action, a screen for a new kind."""

    def is_new(*keys):
        before = len(seen)
        seen.update(keys)
        return len(seen) > before

    *positions, end = games = whole_game(number)
    texts = set(printed(end, end.events))
    for game in games:
        texts.update(
            text for it in recent_story([game], 0) for text in it.values() if str(text) == text
        )
    for game in positions:
        kind = game.decision.kind
        texts.update(question_and_labels(game))
        if is_new(*((kind, it.verb, it.args[:1]) for it in game.actions)):
            texts.add(str(game.actions))
        if is_new((kind, bool(game.awakened_by))):
            texts.update([str(game), *printed(game.actions, ah.view(game)), *live_board(game)])
    middle = positions[len(positions) // 2]
    texts.update([*printed(middle), str(middle.map()), str(middle.investigators[0])])
    assert_french(texts)


def test_the_drawing_and_a_close_look_at_everything_in_a_town():
    table = ah.Table(game := busy_town())
    names = ("all", "joe", "rivertown", "woods", "rlyeh", "ghoul", "byakhee", "knife", "yig")
    pieces = (*game.investigators, *game.monsters, *game.gates, game.decision)
    assert_french(printed(game.map(), *pieces, *map(table.look, names), table.do("pass")))


@pytest.mark.slow
def test_the_notices_of_the_live_board(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    notices = []
    for game, *clicks in (
        (
            busy_town(),
            ("hint", ""),
            ("advise", ""),
            ("do", "fuir"),
            ("go", "graveyard"),
            ("undo", ""),
        ),
        (evading_with_real_dice(), ("do", "lancer 5 2")),
    ):
        board = ah.Table(game).widget()
        for clicked in clicks:
            click(board, *clicked)
            notices.append(board._notice.get("text", ""))
    assert "3 dés" in notices[-1]
    assert_french(notices)
    click(board, "do", board._state["roll_verb"] + " 5 6 6")
    assert "roll 5 6 6" in board._table.script


@pytest.mark.slow
def test_odds_advice_reviews_and_reports():
    game, table = busy_town(), ah.Table(ah.new_game(1, seed=1))
    table.auto(turns=30)
    pool = ah.odds.pool(game, "combat", against="ghoul", cards=["knife"])
    advice = ah.advise(game, futures=4)
    report = ah.simulate(4, investigators=1, seed=1, progress=False)
    hint = ah.Table(game).hint()  # whose `str` is that of an action
    texts = printed(ah.odds.meeting(game, "dhole"), advice, advice[0], report, table.review())
    texts += [through_rich(hint), *texts_of_markup(hint._repr_html_() + pool._repr_html_())]
    assert_french(texts)


@pytest.mark.slow
def test_every_piece_and_term():
    pieces = [it for it in ah.BASE.pieces if not isinstance(it, GateMarker)]
    terms = [term_called(names[0]) for names in term_names("en")]
    assert_french([*printed(*pieces, *terms), *map(ah.describe, ah.BASE.places.values())])


def test_every_piece_of_the_expansions():
    both = ah.box("black goat", "king in yellow")
    pieces = set(both.pieces) - set(ah.BASE.pieces)
    names = [it for it in pieces if hasattr(it, "name")]
    assert [it for it in names if "fr" not in dict(it.translations)] == []
    english = re.compile(r"\b(the|you|your|and|or|card|with|each|of|if|to|is)\b", re.IGNORECASE)
    texts = [ah.describe(it, both) for it in pieces]
    assert [it for it in texts if english.search(it)] == []
    assert list(english_typography(texts)) == []


def test_homebrew_with_every_kind_of_effect_and_every_field():
    values = [*FIELDLESS]
    for value, others in SAMPLES + COMPONENTS:
        values += [value, *(attrs.evolve(value, **{name: new}) for name, new in others.items())]
    assert_french(ah.describe(it, CONTENT) for it in values)


@pytest.mark.slow
@seeded
@given(st.lists(effects(PERSONAL + OTHERS), min_size=20, max_size=20))
def test_generated_homebrew(generated):
    cards = (fx.Use("upkeep", effect, cost=fx.Cost(money=1)) for effect in generated)
    assert_french(ah.describe(it, CONTENT) for it in [*generated, *cards])


@pytest.mark.parametrize("english", ["aller aux Woods", "Rifle", "evade", "the_abyss", "Xyzzy"])
def test_a_word_that_is_not_french_is_found(english):
    assert foreign_words([english])


@pytest.mark.parametrize("english", ["$3", "50%", "1.5", "Bois: Goule", "Bois\n: Goule"])
def test_english_typography_is_found(english):
    assert english_typography([english])


def test_a_message_that_the_catalogue_lacks_is_found():
    with pytest.raises(LookupError, match="Not in the catalogue"):
        say("Combat à Arkham")
