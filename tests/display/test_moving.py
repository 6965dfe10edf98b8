"""A movement says what is within reach, and a long menu is grouped under its own numbers."""

import re

import pytest

import arkham as ah
from arkham import effects as fx
from arkham.languages import name_of
from tests.display.test_html import parsed, words
from tests.support import positions, varied_game


def joe(at="police_station", ancient_one="azathoth", content=ah.BASE, **details):
    return ah.Scenario(ancient_one, content=content).investigator("joe", at=at, **details)


def text_and_html(thing):
    in_html = " ".join(" ".join(parsed(thing).itertext()).split())
    return " ".join(str(thing).split()), re.sub(r"\) ([,;])", r")\1", in_html)


def test_a_view_has_the_steps_to_each_place_within_reach():
    seen = ah.view(ah.step(joe(speed=3).start("movement"), "move easttown"))
    steps = dict.fromkeys(["police_station", "hibbs_roadhouse", "velmas_diner"], 1)
    steps |= dict.fromkeys(["downtown", "rivertown"], 1)
    steps |= dict.fromkeys(["bank_of_arkham", "arkham_asylum", "independence_square"], 2)
    steps |= dict.fromkeys(["graveyard", "black_cave", "general_store"], 2)
    steps |= dict.fromkeys(["northside", "merchant_district", "french_hill"], 2)
    assert seen.reachable == seen.to_dict()["reachable"] == steps


def test_a_closed_place_is_out_of_reach():
    assert "general_store" in ah.view(joe(speed=3).start("movement")).reachable
    closed = joe(speed=3).tracks(terror=3).start("movement")
    assert "general_store" not in ah.view(closed).reachable


def test_the_reach_is_all_that_single_moves_can_get_to():
    for game in list(positions(varied_game(3)))[::5]:
        walks = game.decision and game.decision.kind == "movement"
        seen = ah.view(game)
        near = {it.args[0] for it in game.actions if it.verb == "move" and walks}
        assert {place for place, steps in seen.reachable.items() if steps == 1} == near
        for place, steps in seen.reachable.items():
            before = (seen.reachable.get(it) for it in game.content.places[place].neighbors)
            assert steps == 1 or min(filter(None, before)) == steps - 1


@pytest.mark.parametrize(("ancient_one", "clues"), [("yig", 5), ("hastur", 8)])
def test_a_view_has_the_price_of_a_seal(ancient_one, clues):
    seen = ah.view(joe(ancient_one=ancient_one).start("movement"))
    assert seen.seal_clues == seen.to_dict()["seal_clues"] == clues


def test_the_question_lists_the_far_places_with_what_is_there_and_in_the_way():
    town = joe(speed=3).clues(2, at="graveyard").gate("yuggoth", at="independence_square")
    game = town.monster("ghoul", at="rivertown").start("movement")
    for shown in (*text_and_html(game.actions), *text_and_html(game)):
        assert '"go PLACE"' in shown
        assert "2 steps Downtown, Hibb's Roadhouse, Rivertown (Ghoul), Velma's Diner" in shown
        assert "3 steps Independence Square (gate), Arkham Asylum," in shown
        assert "; past the Ghoul: Graveyard (2 clues), Black Cave," in shown
        assert "4 steps" not in shown


def test_every_place_within_reach_is_named(language):
    table = ah.Table(joe("rivertown", speed=6).start("movement"))
    far = [id for id, steps in ah.view(table.game).reachable.items() if steps > 1]
    for shown in (*text_and_html(table.game.actions), " ".join(str(table.look()).split())):
        assert all(name_of(ah.BASE.places[id]) in shown for id in far)
    assert len(str(table.game).splitlines()) <= 28


def test_a_crowded_screen_keeps_the_gates_and_clues_within_reach():
    town = joe("rivertown", speed=6).clues(1, at="woods")
    town = town.investigator("jenny").investigator("kate").in_play("things_of_darkness")
    shown = str(town.investigator("harvey").start("movement"))
    assert shown.endswith('(the rest: "look all"):\n  4 steps  Woods (1 clue)')


def test_a_choice_of_any_place_leads_with_gates_and_clues_and_groups_the_rest(language):
    charm = fx.Card("Charm", deck="skill", abilities=[fx.Use("movement", fx.Ride())])
    town = joe(content=ah.BASE.adding(charm), cards=["charm"]).clues(1, at="woods")
    game = ah.step(town.gate("yuggoth", at="graveyard").start("movement"), "use charm")
    numbers = {it.args[0]: number for number, it in enumerate(game.actions, 1)}
    first = [numbers.pop("graveyard"), numbers.pop("woods")]
    assert len(str(game.actions).splitlines()) <= 18
    for shown in text_and_html(game.actions):
        assert [int(it) for it in re.findall(r"(\d+) (?:move|aller) ", shown)] == first
        rest = re.split(r"\d+ (?:move|aller) ", shown)[-1]
        assert all(f" {it} {name_of(ah.BASE.places[id])}" in rest for id, it in numbers.items())


def test_the_sliders_take_a_row_each_after_the_other_choices():
    game = joe(cards=["voice_of_ra"]).start()
    assert game.actions[-1].verb == "use"
    lines = str(game.actions).splitlines()
    paragraphs = [words(it) for it in parsed(game.actions).iter("p")]
    for rows in (lines, paragraphs):
        skills = [set(re.findall(r"set (\w+)", row)) for row in rows if " set " in row]
        assert skills == [{"speed"}, {"fight"}, {"lore"}]
    assert all(it.index("use voice") < it.index("set speed") for it in text_and_html(game.actions))


def test_a_trade_has_all_that_can_be_given_before_all_that_can_be_taken():
    town = joe(money=20, cards=["knife"]).investigator(
        "jenny", at="police_station", money=9, cards=["rifle"]
    )
    for shown in text_and_html(ah.step(town.start("movement"), "trade jenny").actions):
        assert shown.endswith(
            "2 give knife (weapon +1) 4 give $1 ... 23 give $20 "
            "3 take rifle (weapon +5) 24 take $1 ... 32 take $9"
        )
