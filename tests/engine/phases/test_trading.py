"""Trading between investigators."""

import pytest

from tests.harness.readers import asked, held, investigator, texts, verbs
from tests.harness.run import Run, after, in_phase
from tests.harness.scenes import BOB, DEXTER, SIXES, for_rules
from tests.harness.town import GATE_AT_WOODS


def trading(bob=None, **sheet):
    scenario = for_rules.with_partner.scene(**sheet).investigator(BOB, at="rivertown", **bob or {})
    return after(scenario.dice(*SIXES).start("movement"), "trade bob_jenkins")


def test_the_investigator_trades_only_with_those_in_their_place():
    game = for_rules.with_partner.scene(money=1).investigator(BOB, at="easttown").start("movement")
    assert "trade" not in verbs(game)
    assert "trade bob_jenkins" in after(game, "move easttown").actions


@pytest.mark.parametrize(
    "card", ["knife", "elder_sign", "wither", "deputys_revolver", "patrol_wagon"]
)
def test_items_change_hands_in_both_directions(card):
    game = after(trading(cards=[card]), f"give {card}")
    assert (held(game, DEXTER), held(game, BOB)) == ([], [card])
    game = after(trading({"cards": [card]}), f"take {card}")
    assert (held(game, DEXTER), held(game, BOB)) == ([card], [])


@pytest.mark.parametrize(("gift", "purses"), [("give $2", (0, 3)), ("take $1", (3, 0))])
def test_money_changes_hands_once_between_a_pair(gift, purses):
    game = trading({"money": 1}, money=2)
    assert texts(game) == ["pass", "give $1", "give $2", "take $1"]
    game = after(game, gift)
    assert (investigator(game).money, game.investigator(BOB).money) == purses
    assert verbs(game) == {"pass", "move"}


def test_clues_trophies_allies_skills_and_other_special_cards_are_never_traded():
    special = ["blessing", "retainer", "bank_loan", "silver_twilight_membership"]
    cards = ["knife", "duke", "bravery", "deputy_of_arkham", *special]
    game = trading(cards=cards, clues=2, monster_trophies=["ghoul"], gate_trophies=["abyss"])
    assert texts(game) == ["pass", "give knife"]


def test_there_is_no_trading_in_a_combat_or_outside_movement():
    scenario = for_rules.beside("cultist", money=1).investigator(BOB, at="rivertown")
    assert "trade" not in verbs(scenario.start())
    game = in_phase(scenario.start("movement"), "pass", "fight cultist")
    assert verbs(game) == {"attack", "flee"}


def test_an_investigator_stopped_by_a_combat_may_still_trade():
    scenario = for_rules.beside("cultist", money=1).investigator(BOB, at="rivertown").dice(*SIXES)
    game = in_phase(scenario.start("movement"), "move easttown", "fight cultist", "attack")
    assert texts(game) == ["pass", "trade bob_jenkins"]


def test_a_traded_card_keeps_its_exhaustion_and_its_tokens():
    scenario = for_rules.scene(cards=["book_of_dzyan"], speed=3).investigator(BOB, at="rivertown")
    game = scenario.stack(spell=["wither", "wither"]).dice(*SIXES).start("movement")
    game = in_phase(game, "use book_of_dzyan", "trade bob_jenkins", "give book_of_dzyan")
    (book,) = game.investigator(BOB).cards
    assert (book.exhausted, book.tokens) == (True, 1)


def test_a_card_changes_hands_once_in_a_movement():
    game = after(trading({"cards": ["axe"]}, cards=["knife", "rifle"]), "give knife", "take axe")
    assert texts(game) == ["pass", "give rifle"]


def test_a_card_can_come_back_in_its_new_owners_movement():
    game = after(trading(cards=["knife"]), "give knife", "pass", "pass")
    assert "give knife" in after(game, "trade dexter_drake").actions


def test_opening_and_closing_a_trade_cannot_go_on_for_ever():
    game = after(trading(money=1), "pass")
    assert (asked(game), verbs(game)) == ((DEXTER, "movement"), {"pass", "move"})
    assert "trade" in verbs(after(game, "move easttown", "move rivertown"))


def test_trading_costs_no_movement_point():
    game = after(trading(cards=["knife"]), "give knife", "move easttown", "move downtown")
    assert investigator(game).place == "downtown"


def swallowed_together(**dexter):
    """A gate has opened on Dexter and Bob, who both lose the turn that is about to begin."""
    woods = for_rules.with_partner.scene(at="woods", **dexter).investigator(BOB, at="woods")
    woods = woods.stack(mythos=[GATE_AT_WOODS], gates=["abyss"], cup=["ghost"])
    return Run(woods.start("mythos")).until("movement", turn=2).idle()


def test_two_who_have_both_lost_the_turn_can_trade_and_do_nothing_else():
    # Amanda is now the first player, so Dexter comes after Bob.
    run = swallowed_together(cards=["find_gate"])
    assert (asked(run.game), run.options) == ((DEXTER, "movement"), ["pass", "trade bob_jenkins"])
    run.do("trade bob_jenkins", "give find_gate")
    assert held(run.game, BOB) == ["find_gate"]
    assert (run.game.phase, run.investigator.place, run.investigator.area) == (
        "encounter",
        "abyss",
        1,
    )


def test_two_who_have_lost_the_turn_are_not_asked_if_they_have_nothing_to_trade():
    assert swallowed_together().game.phase == "encounter"
