"""`odds.encounter`, against sums done by hand and against play with the engine's own dice."""

import os
from collections import Counter
from fractions import Fraction as F
from itertools import combinations
from math import sqrt
from statistics import fmean, pstdev

import pytest
from attrs import evolve

import arkham as ah
from arkham import effects as fx
from arkham import events, odds

HIT, MISS = F(1, 3), F(2, 3)
SUPPLIES = ("money", "clues", "sanity", "stamina")
ENDINGS = ("insane", "unconscious", "devoured", "retires", "lost", "arrested")
PLACES = [it.id for it in ah.BASE.places.values() if it.kind in ("location", "world")]
BOT, TRIALS = ah.bots.Heuristic(), int(os.environ.get("ARKHAM_TRIALS", 150))


def in_the_woods(*effects, name="jenny", **sheet):
    """A game in which the encounters of the Woods are these effects, in turn."""
    cards = [it for it in ah.BASE.location_cards.values() if "woods" in dict(it.entries)]
    ours = [
        evolve(card, entries={**dict(card.entries), "woods": effects[index % len(effects)]})
        for index, card in enumerate(cards)
    ]
    scenario = ah.Scenario(content=ah.BASE.replacing(*ours))
    return scenario.investigator(name, **sheet).start("encounter", pause_at=events.PhaseBegan)


def test_means_and_chances_follow_from_the_card():
    card = fx.Check("luck", -3, ok=fx.Gain(money=9), fail=[fx.Lose(sanity=1), fx.MonsterAppears()])
    found = odds.encounter(in_the_woods(card, luck=5), "woods")
    assert (found.money, found.sanity) == (9 * (1 - MISS**2), -(MISS**2))
    assert found.chances == {"monster": MISS**2}
    assert (found.clues, found.cards, found.chances["gate"]) == (0, 0, 0)


@pytest.mark.parametrize(
    ("effect", "brought", "stamina"),
    [
        (fx.Lose(stamina=9), "unconscious", -4),
        (fx.Arrested(), "arrested", 0),
        (fx.Devoured(), "devoured", 0),
        (fx.LostInTimeAndSpace(), "lost", 0),
        (fx.Delayed(), "delayed", 0),
        (fx.GateAppears(), "gate", 0),
        (fx.Visit("abyss"), "encounter", 0),
    ],
)
def test_what_is_counted_is_not_followed(effect, brought, stamina):
    found = odds.encounter(in_the_woods(effect, clues=4), "woods")
    assert (found.chances, found.stamina) == ({brought: 1}, stamina)
    assert (found.money, found.clues, found.sanity) == (0, 0, 0)


def test_nothing_appears_where_it_is_warded_off():
    game = in_the_woods(fx.GateAppears(), fx.MonsterAppears(), name="kate")
    assert odds.encounter(game, "woods").chances == {}


@pytest.mark.slow
def test_a_shop_equals_the_mean_of_every_hand_that_it_can_deal():
    game = in_the_woods(fx.Buy("common", 2, most=2), money=9)
    hands = Counter(combinations(sorted(game.decks["common"]), 2))
    spent = 0
    for hand, ways in hands.items():
        scenario = ah.Scenario(content=game.content).investigator("jenny", at="woods", money=9)
        now = scenario.stack(common=hand).start("encounter", pause_at="phase_end")
        while now.decision.kind != "pause":
            now = ah.step(now, BOT(now), pause_at="phase_end")
        spent += ways * (now.investigators[0].money - 9)
    assert odds.encounter(game, "woods").money == F(spent, hands.total()) < 0


def played(game):
    """What one encounter brings, as the bot plays it up to the first thing that is only counted."""
    seen, has_drawn = Counter(), False
    while True:
        action = "encounter" if "encounter" in game.actions else BOT(game)
        game = ah.step(game, action, pause_at="phase_end")
        for event in game.events:
            match event:
                case events.Changed():
                    seen[event.what] += event.amount
                case events.Rerolled(source=""):
                    seen["clues"] -= 1
                case events.CardMoved(how="gains"):
                    seen["cards"] += 1
                case events.EncounterDrawn() if not has_drawn:
                    has_drawn = True
                case events.EncounterDrawn() | events.Moved(how="drawn"):
                    return {**seen, "encounter": 1}
                case events.GateChanged(how="opens"):
                    return {**seen, "gate": 1}
                case events.MonsterMoved(place="encounter"):
                    return {**seen, "monster": 1}
                case events.Befell() if event.fate in ENDINGS:
                    return {**seen, event.fate: 1}
                case events.Befell(fate="delayed" | "loses_turn"):
                    seen[event.fate] = 1
        if game.decision.kind == "pause":
            return dict(seen)


@pytest.mark.slow
@pytest.mark.parametrize("place", PLACES)
def test_an_encounter_agrees_with_sampled_play(place):
    is_world = ah.BASE.places[place].kind == "world"
    scenario = ah.Scenario().gate(place, at="woods") if is_world else ah.Scenario()
    scenario = scenario.investigator("jenny", at=place, money=6, clues=2, sanity=3, stamina=3)
    game = scenario.start("encounter", pause_at=events.PhaseBegan)
    found = odds.encounter(game, place)
    expected = {**{it: getattr(found, it) for it in (*SUPPLIES, "cards")}, **found.chances}

    def disagreements(trials):
        samples = [played(ah.reshuffle(game, seed)) for seed in range(trials)]
        assert {name for sample in samples for name in sample} <= set(expected)
        values = {name: [sample.get(name, 0) for sample in samples] for name in expected}
        return [
            name
            for name, each in values.items()
            if abs(fmean(each) - expected[name]) > 4 * pstdev(each) / sqrt(trials) + 6 / trials
        ]

    # A small sample can miss a rare purchase. A larger one, with its tighter bound, then decides.
    assert not (disagreements(TRIALS) and disagreements(10 * TRIALS))


def test_nothing_hidden_is_read_and_the_investigator_need_not_be_there():
    game = ah.Scenario().investigator("joe", money=0).investigator("jenny").start()
    there = ah.Scenario().investigator("jenny", at="library").start()
    found = odds.encounter(game, "library", "jenny")
    assert found == odds.encounter(ah.reshuffle(game, 1), "library", "jenny")
    assert found == odds.encounter(there, "library") != odds.encounter(game, "library")


def test_a_gate_does_not_hide_the_cards_of_its_location():
    scenario = ah.Scenario().investigator("joe")
    with_gate = scenario.gate("abyss", at="woods").start()
    assert odds.encounter(with_gate, "woods") == odds.encounter(scenario.start(), "woods")


def test_a_place_with_no_cards_is_refused():
    scenario = ah.Scenario("ithaqua").investigator("joe")
    with pytest.raises(ah.SetupError, match="only a location or another world"):
        odds.encounter(scenario.start(), "uptown")
    with pytest.raises(ah.UnknownName, match="woods"):
        odds.encounter(scenario.start(), "wodos")
    with pytest.raises(ah.SetupError, match="final battle"):
        odds.encounter(scenario.start("final_battle"), "woods")


def test_an_encounter_prints_its_means_and_its_chances():
    found = odds.encounter(in_the_woods([fx.Gain(money=2), fx.MonsterAppears()]), "woods")
    assert repr(found) == "<EncounterOdds jenny_barnes at woods: money +2.00, monster 100.0%>"
    said = " ".join(str(found).split())
    assert "money +2.00" in said
    assert "a monster appears 100.0%" in said
    assert "+2.00" in found._repr_html_()
