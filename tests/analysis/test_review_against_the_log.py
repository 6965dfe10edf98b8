"""Each sentence of a review is held against the log, whatever was chosen or edited."""

import random
import re
import sys
from contextlib import suppress
from itertools import takewhile

import pytest

import arkham as ah
from arkham import effects as fx
from arkham import events as ev
from arkham.analysis.review import measuring
from arkham.analysis.review import review as review_of
from arkham.languages import name_of
from arkham.text.paragraphs import Paragraph
from arkham.text.reports import turning_point_text
from arkham.text.story import paragraph_text

EDITS = [
    "{who} clues 6",
    "{who} stamina 1",
    "{who} sanity 1, {who} clues 2",
    "give {who} automatic_45",
    "give {who} elder_sign",
    "{who} at black_cave",
    "gate another_dimension at witch_house",
    "monster star_spawn at french_hill",
    "doom 8",
    "terror 3",
]
COLLAPSES = ("insane", "unconscious", "lost", "devoured")
# What the review may deny, in English and in French, and the events that would belie it.
DENIALS = {
    ("No gate opens.", "Aucun portail ne s'ouvre."): lambda it: is_a(
        it, ev.GateChanged, how="opens"
    ),
    ("No gate closes.", "Aucun portail ne se ferme."): lambda it: is_a(
        it, ev.GateChanged, how="closes"
    ),
    (
        "Nobody goes insane, falls unconscious or is lost.",
        "Personne ne devient fou, ne tombe inconscient ni ne se perd.",
    ): lambda it: is_a(it, ev.Befell) and it.fate in COLLAPSES,
    ("The Ancient One does not awaken.", "Le Grand Ancien ne se réveille pas."): lambda it: is_a(
        it, ev.Awakened
    ),
    ("The game could have been won here.", "La partie aurait pu être gagnée ici."): lambda it: is_a(
        it, ev.Ended, won=True
    ),
    ("The game could have been lost here.", "La partie aurait pu être perdue ici."): lambda it: (
        is_a(it, ev.Ended, won=False)
    ),
}
# What a player may be said to have done, and the event that the log must then hold.
DEEDS = {
    "buys|takes (?!the (roll|loss)|.* from |.* as a trophy)": (ev.CardMoved, {"how": "gains"}),
    "hands": (ev.Gave, {}),
    "raises": (ev.SliderSet, {}),
    "lets the check fail": (ev.Checked, {"passed": False}),
    "spends a clue": (ev.Rerolled, {"source": ""}),
    "attacks": (ev.Fought, {"what": "attacks"}),
    "seals": (ev.PlaceChanged, {"how": "sealed"}),
    "draws an encounter": (ev.EncounterDrawn, {}),
    "uses (?!nothing)": (ev.Used, {}),
    "gives up against": (ev.Befell, {}),
}


def is_a(event, kind, **fields):
    return isinstance(event, kind) and all(getattr(event, k) == v for k, v in fields.items())


def wayward_table(seed, decisions=110):
    """A game in which a player often departs from the bot, and sometimes edits."""
    rng, foes = random.Random(seed), list(ah.BASE.ancient_ones)
    chance = "manual" if seed % 3 == 2 else "seeded"
    game = ah.new_game(1 + seed % 4 % 3, ancient_one=foes[seed % 8], seed=seed, chance=chance)
    table = ah.Table(game)
    while decisions and not (game := table.game).outcome:
        chances = [it.probability for it in game.actions]
        if None not in chances:
            table.do(rng.choices(game.actions, chances)[0])
            continue
        decisions -= 1
        if rng.random() < 0.04:
            with suppress(ah.ArkhamError):  # some edits do not fit the position
                table.edit(rng.choice(EDITS).format(who=rng.choice(game.investigators).id))
        elif rng.random() < (0.6 if game.decision.kind == "check" else 0.2):
            table.do(rng.choice(game.actions))
        else:
            table.do(table.hint())
    return table


def events_after(table, index):
    return [event for game in table.history[index + 1 :] for event in game.events]


def begins_a_turn(event):
    return is_a(event, ev.PhaseBegan) and event.phase in ("upkeep", "final_battle")


def check_story(table, point, story):
    """The story is the log's sentences in the log's order, and then denials that it bears out."""
    records = zip(table.log, table.log.records(), strict=True)
    turn = [event for event, record in records if record["turn"] == point.turn]
    for sentences, belies in DENIALS.items():
        for sentence in filter(story.__contains__, sentences):
            assert not any(map(belies, turn)), story
            story = story.replace(sentence, "").strip()
    assert story, "The moment names no cause."
    is_dated = True
    for event in events_after(table, point.index):
        said = paragraph_text(Paragraph((event,)), table.game.content)
        if begins_a_turn(event):  # what follows is told only under the name of its own turn
            title = re.match(rf"{said.text[:-1]}\s?: ", story)
            is_dated, story = bool(title), story[title.end() :] if title else story
        elif is_dated and story.startswith(said.text):
            story = story.removeprefix(said.text).strip().removeprefix(said.card_text).strip()
    assert not story


def check_choice(table, point, story):
    """What the player is said to have done is in the log, and names no place that was not seen."""
    game, who = point.position, point.position.decision.investigator
    done = story.split(". The bot's choice")[0].removeprefix(f"{game.investigator(who).name} ")
    later = events_after(table, point.index)
    turn = list(takewhile(lambda it: not begins_a_turn(it), later))
    for words, (kind, fields) in DEEDS.items():
        if re.match(words, done) and len(turn) < len(later):
            assert any(is_a(it, kind, **fields) for it in turn), story
    if re.match("heads for|steps out|stays|raises", done):
        seen = {it.place for it in turn if is_a(it, ev.Moved, investigator=who)}
        seen |= {game.investigator(who).place, *point.action.args}
        named = {id for id, place in game.content.places.items() if place.name in done}
        assert named <= seen, story
        assert not re.search(", (to|for|against) ", done), "It guesses what the player meant."


def check_rows(table, review):
    """Each row has the doom of the last position that was reached from its turn."""
    for row in review.turns[1:]:
        before = [
            n for n, it in enumerate(table.history) if (it.turn, it.round) <= (row.turn, row.round)
        ]
        end = table.history[min(before[-1] + 1, len(table.history) - 1)]
        assert (row.doom, row.terror, row.seals) == (end.doom, end.terror, len(end.seals))
        assert end.turn + end.round <= row.turn + row.round + (not end.outcome)


def check_review(table):
    review = table.review()
    check_rows(table, review)
    ids = [id for id in table.game.content.named if "_" in id]
    for language in ("en", "fr"):
        ah.set_language(language)
        for point in review.turning_points:
            heading, story = turning_point_text(point)
            assert not any(id in story for id in ids), story
            assert point.position is table.history[point.index]
            when = re.match(r"(?:Turn|Tour|Round) (\d+)", heading)
            assert int(when[1] if when else 0) == (point.position.round or point.position.turn)
            if point.cause != "choice":
                check_story(table, point, story)
            elif language == "en":
                check_choice(table, point, story)
            else:
                decider = point.position.investigator(point.position.decision.investigator)
                assert story.startswith(name_of(decider))
    ah.set_language("en")
    return review


@pytest.fixture
def every_moment(monkeypatch):
    """The review tells every moment, however small, and measures each on only a few futures."""
    monkeypatch.setattr(
        sys.modules["arkham.analysis.review"], "_largest", lambda points, _: list(points)
    )
    monkeypatch.setattr(measuring, "_MOST_LUCK_FUTURES", 6)
    monkeypatch.setattr(measuring, "_LAST_LOOKS", [range(2)])
    monkeypatch.setattr(measuring, "MOST_CHOICES", 1000)
    monkeypatch.setattr(measuring, "_CANDIDATES", 1000)


@pytest.mark.slow
@pytest.mark.usefixtures("every_moment")
@pytest.mark.parametrize("seed", range(12))
def test_every_moment_agrees_with_the_log(seed):
    review = check_review(wayward_table(seed))
    assert {point.cause for point in review.turning_points} >= {"luck", "choice"}


@pytest.mark.usefixtures("every_moment")
@pytest.mark.parametrize("face", [1, 6])
def test_a_roll_before_a_players_own_choice_is_told_without_the_rest_of_the_turn(face):
    """The bot would spend a clue on a failure, and would seal after a success."""
    town = ah.Scenario("yig").gate("abyss", at="woods").tracks(doom=6).dice(face)
    town = town.investigator("joe", at="woods", explored=True, lore=3, clues=9)
    table = ah.Table(town.stack(mythos=["things of darkness"]).start("encounter"))
    table.do("close lore", "pass")
    assert any(is_a(it, ev.GateChanged, how="opens") for it in table.log)
    first = next(it for it in check_review(table).turning_points if it.cause == "luck")
    assert re.search(rf"Lore check.*\[{face}\]", turning_point_text(first).story)


def test_a_turn_that_asks_nothing_ends_the_row_that_shows_its_doom():
    town = ah.Scenario("azathoth").investigator("joe", at="uptown", loses_turn=True)
    town = town.stack(mythos=["things of darkness", "fourth of july parade"])
    table = ah.Table(town.start("movement"))
    table.do("pass")
    assert (table.game.turn, table.game.doom) == (3, 2)
    assert [(row.turn, row.doom) for row in table.review().turns] == [(0, 0), (2, 2)]


def test_a_review_says_how_many_choices_it_did_not_measure(monkeypatch):
    monkeypatch.setattr(measuring, "_LAST_LOOKS", [range(2)])
    table = ah.Table(ah.new_game(4, seed=1))
    for _ in range(10):
        table.do(next(it for it in table.game.actions[::-1] if it != table.hint()))
    assert "6 choices that were not the bot's were not measured" in str(table.review())


@pytest.mark.usefixtures("every_moment")
def test_the_choice_of_a_newcomer_who_is_not_yet_in_play_is_reviewed():
    doomed = fx.Card("Last Page", deck="common", abilities=[fx.Use("movement", fx.Devoured())])
    town = ah.Scenario("azathoth", content=ah.BASE.adding(doomed))
    town = town.investigator("joe", cards=["last page"]).investigator("jenny")
    table = ah.Table(town.start("movement"))
    table.do("use last page")
    while table.game.decision.kind != "sliders":
        table.do(table.hint())
    table.do(next(it for it in table.game.actions[::-1] if it != table.hint()))
    assert check_review(table).turning_points[-1].cause == "choice"


def test_a_jump_to_a_saved_position_is_told_as_one_and_has_its_own_row():
    town = ah.Scenario("azathoth").seal("woods", "graveyard", "black cave", "witch house")
    start = town.investigator("joe", cards=["elder sign"], clues=9).start()
    saved = ah.edit(start).tracks(doom=13).turn(9).done()
    told = review_of([start, saved], [ah.Action("edit", ("",))])
    assert (told.turns[-1].turn, told.turns[-1].doom) == (9, 13)
    assert "The history jumps to the saved position." in str(told)
