"""What all mythos cards share: the gate, the clue, the arrows, and where the card goes."""

import pytest

import arkham as ah
from arkham import events as ev
from arkham.effects import MonsterKind
from tests.content.mythos.table import MYTHOS
from tests.harness.notation import ScriptedRun
from tests.harness.readers import monsters, of_kind
from tests.harness.run import Run
from tests.harness.scenes import in_a_street
from tests.harness.town import with_next_mythos

SYMBOLS = (
    "circle",
    "crescent",
    "diamond",
    "hexagon",
    "plus",
    "slash",
    "square",
    "star",
    "triangle",
)
WALKERS = ah.BASE.adding(*(MonsterKind(symbol, symbol=symbol, awareness=0) for symbol in SYMBOLS))
LASTING = {
    "blue_flu",
    "city_gripped_by_blackouts",
    "fourth_of_july_parade",
    "strange_lights_on_campus",
    "temperence_fever_sweeps_city",
}


def read_table():
    for line in filter(None, MYTHOS.splitlines()):
        if line.startswith("["):
            white, black = (symbols.split() for symbols in line.strip("[]").split("|"))
        else:
            yield (*line.split(), white, black)


CARDS = {card: facts for card, *facts in read_table()}


def test_no_card_is_left_out():
    assert {*CARDS, "the_story_continues"} == set(ah.BASE.mythos)
    assert len(CARDS) == 66


@pytest.mark.parametrize("card", CARDS)
def test_gate_clue_and_arrows(card):
    _, gate, clue, white, black = CARDS[card]
    scenario = ah.Scenario(rules=ah.Rules(mythos_abilities=False), content=WALKERS)
    scenario = scenario.investigator("joe", at="abyss").investigator("bob", at="abyss")
    scenario = scenario.tracks(terror=10)  # lifts the monster limit
    for symbol in SYMBOLS:
        scenario = scenario.monster(symbol, at="downtown")
    game = scenario.stack(mythos=[card], cup=["ghost"]).start("mythos")
    goals = dict.fromkeys(white, "easttown") | dict.fromkeys(black, "northside")
    walkers = [(symbol, goals.get(symbol, "downtown")) for symbol in SYMBOLS]
    assert monsters(game) == sorted([("ghost", gate), *walkers])
    assert ([it.place for it in game.gates], game.doom) == ([gate], 1)
    assert dict(game.clues) == ({} if clue == "-" else {clue: 1})


@pytest.mark.parametrize("ancient_one", ["azathoth", "ithaqua"])
@pytest.mark.parametrize("card", CARDS)
def test_a_card_stays_in_play_or_goes_under_the_deck(card, ancient_one):
    kind = CARDS[card][0]
    scenario = ah.Scenario(ancient_one).investigator("joe", at="library")
    game = Run(with_next_mythos(scenario, card).start("mythos")).until("upkeep", turn=2).game
    blown_away = kind == "weather" and ancient_one == "ithaqua"
    is_environment = kind in ("weather", "urban", "mystic") and not blown_away
    assert game.environment == (ah.BASE.mythos[card] if is_environment else None)
    assert game.rumor == (ah.BASE.mythos[card] if kind == "rumor" else None)
    stays = is_environment or kind == "rumor" or card in LASTING
    assert (card not in game.mythos_deck) if stays else (game.mythos_deck[-1] == card)
    assert ah.BASE.mythos[card].subtype == (None if kind in ("headline", "rumor") else kind)


def test_against_ithaqua_weather_leaves_the_environment_as_it_is():
    scenario = in_a_street("library", against="ithaqua").in_play("the_festival")
    assert with_next_mythos(scenario, "heat_wave").start("mythos").environment.id == "the_festival"


def test_a_second_rumor_opens_its_gate_and_goes_under_the_deck():
    scenario = in_a_street().in_play("the_great_ritual")
    scenario = scenario.stack(mythos=["the_terrible_experiment"], cup=["ghost"])
    game = ScriptedRun(scenario, phase="mythos").assert_changes(
        "doom+1 +gate@unvisited_isle +ghost@unvisited_isle"
    )
    assert (game.rumor.id, game.aside) == ("the_great_ritual", ())
    assert game.mythos_deck[-1] == "the_terrible_experiment"


def test_the_story_continues_with_a_shuffle_and_another_card():
    scenario = in_a_street().in_play("the_festival").stack(mythos=["the_story_continues"])
    run = ScriptedRun(scenario, phase="mythos")
    cards = [it.card for it in of_kind(run.events, ev.MythosChanged) if it.how == "drawn"]
    assert cards[0] == "the_story_continues"
    assert [gate.place for gate in run.game.gates] == [CARDS[cards[-1]][1]]
    deck = run.game.mythos_deck
    assert "the_story_continues" in deck
    assert "the_festival" not in deck[:-1]
    unshuffled = [card for card in run.before.mythos_deck if card not in cards]
    assert [card for card in deck if card in unshuffled] != unshuffled
