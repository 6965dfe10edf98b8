"""Under manual chance, what went under a pile is remembered until the rules shuffle it."""

from fractions import Fraction as F
from pathlib import Path

import arkham as ah
from arkham import effects as fx
from arkham.engine.core.chance import next_pieces
from arkham.engine.queries import chance_request

RED = [it.number for it in ah.BASE.gate_cards.values() if it.color == "red"]
BLUE = [it.number for it in ah.BASE.gate_cards.values() if it.color == "blue"]
(SHUFFLE,) = (it.number for it in ah.BASE.gate_cards.values() if it.color is None)
QUIET = ah.BASE.replacing(*(fx.GateCard(it, "red", {"other": fx.Gain(money=1)}) for it in RED))


def chances(game):
    return {action.args[0]: action.probability for action in game.actions}


def in_rlyeh(*drawn):
    """R'lyeh takes 24 cards, the red and the yellow. Three investigators draw in turn."""
    scenario = ah.Scenario(chance="manual", content=QUIET)
    for name in ("joe", "jenny", "kate"):
        scenario = scenario.investigator(name, at="rlyeh")
    return ah.play(scenario.start("encounter"), [f"reveal {it}" for it in drawn])


def test_a_gate_card_that_was_drawn_comes_again_only_after_a_shuffle():
    game = in_rlyeh(RED[0])
    # The first to matter is one of 23 cards or the shuffle, after which all 24 are alike.
    for position in (game, ah.reshuffle(game, 3), ah.loads(ah.dumps(game), QUIET)):
        found = chances(position)
        assert found.pop(str(RED[0])) == F(1, 24) * F(1, 24)
        assert set(found.values()) == {F(1, 24) + F(1, 24) * F(1, 24)}
    found = chances(in_rlyeh(RED[0], RED[1]))
    assert found[str(RED[0])] == found[str(RED[1])] == F(1, 23) * F(1, 24)


def test_a_shuffle_of_the_gate_deck_forgets_the_cards_before_it():
    assert set(chances(in_rlyeh(RED[0], SHUFFLE)).values()) == {F(1, 24)}
    assert chances(in_rlyeh(RED[0], SHUFFLE, RED[1])) == chances(in_rlyeh(RED[1]))


def test_a_gate_card_that_comes_twice_shows_that_the_deck_was_shuffled():
    game = in_rlyeh(RED[0], BLUE[0], RED[0])
    assert game.gate_deck[-game.seen["gate_cards"] :] == (RED[0],)


def test_a_gate_card_that_is_passed_over_is_remembered_if_it_is_named():
    game = in_rlyeh(BLUE[0])
    assert game.decision.investigator == "joe_diamond"
    assert f"Passed over so far: {BLUE[0]}." in ah.view(game).facts
    assert BLUE[0] not in next_pieces(ah.step(game, f"reveal {RED[0]}"), "gate_cards")


def test_auto_answers_a_whole_search():
    table = ah.Table(in_rlyeh())
    table.auto()
    assert sum(isinstance(it, ah.events.EncounterDrawn) for it in table.log) == 1
    assert ah.play(in_rlyeh(), table.script) == table.game


def searching(*effects):
    """Joe has seen both Shotguns go under the common deck, and takes its first weapon."""
    steps = [fx.TakeFirst("common", "weapon"), *effects]
    charm = fx.Card("Charm", deck="unique", abilities=[fx.Trigger("mythos_ends", steps)])
    scenario = ah.Scenario(chance="manual", content=ah.BASE.adding(charm))
    game = scenario.investigator("joe", cards=["charm", "shotgun", "shotgun"]).start("mythos")
    game = ah.edit(game).take("joe", "shotgun", "shotgun").stack(mythos=["the_festival"]).done()
    while chance_request(game).pile != "common":
        game = ah.step(game, game.actions[0])
    return game


def test_a_search_keeps_what_was_known_of_its_deck():
    game = searching(fx.Draw("common"))
    assert "shotgun" not in chances(game)
    game = ah.play(game, "reveal whiskey; reveal rifle")
    for position in (game, ah.reshuffle(game, 1), ah.loads(ah.dumps(game), game.content)):
        unseen = position.unseen("common")
        assert (unseen["shotgun"], unseen["whiskey"], unseen.total()) == (0, 1, 44 - 4)
        assert chances(position) == {it: F(count, 40) for it, count in unseen.items()}
    assert len(ah.odds.outcomes(game, "reveal axe")) == 1


def test_a_card_that_may_have_been_passed_over_is_not_taken_for_the_next():
    game = searching(fx.Draw("common"))
    deck = game.decks["common"]
    others = [it for it in deck if it not in ("whiskey", "rifle", "shotgun")]
    game = ah.edit(game).give("joe", *others, "rifle").done()
    # Only whiskey is unseen once the rifle is found, but it may have lain above the rifle.
    assert set(chances(game)) == {"whiskey", "shotgun"}


def test_a_table_that_was_saved_with_another_order_of_the_gate_deck_keeps_its_history():
    path = Path(__file__).with_name("gate_card_by_hand.json")
    table = ah.Table.load(path)
    assert table.game == ah.load(path)
    assert table.undo(2).game.decision == ah.Decision("joe_diamond", "reveal")
