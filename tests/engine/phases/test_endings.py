"""Winning, losing and the score."""

import pytest

import arkham as ah
from tests.harness.readers import texts
from tests.harness.run import Run, after, in_phase
from tests.harness.scenes import AMANDA, DEXTER, MISSES, RULEBOOK, SIXES, SUMMARY, for_rules

WORLDS = ("abyss", "yuggoth", "rlyeh", "the_dreamlands") * 2
SEALS = ("graveyard", "black_cave", "witch_house", "the_unnamable")  # with Independence Square, 5
MONSTERS = ("cultist",) * 6 + ("zombie", "ghoul", "ghost") * 3 + ("witch",) * 2


def closing(scenario):
    return in_phase(scenario.dice(*SIXES).start("encounter"), "close lore")


def won_with(**sheet):
    """Two investigators close the last gate, and hold three gate trophies, against Azathoth."""
    return closing(for_rules.with_partner.at_gate(gate_trophies=WORLDS[:2], **sheet))


PLAIN_SCORE = 14 + 3 + 2


@pytest.mark.parametrize(
    ("option", "trophies", "won"),
    [
        ("more_than_players", 3, False),
        ("more_than_players", 4, True),
        ("at_least_players", 2, False),
        ("at_least_players", 3, True),
    ],
)
def test_closing_the_last_gate_wins_with_enough_gate_trophies_among_all(option, trophies, won):
    scenario = for_rules.with_partner.at_gate(rules=ah.Rules(gate_victory=option))
    game = closing(scenario.investigator("bob", at="uptown", gate_trophies=WORLDS[: trophies - 1]))
    assert (game.outcome and (game.outcome.won, game.outcome.reason)) == (
        (True, "closed") if won else None
    )


@pytest.mark.parametrize("rules", [SUMMARY, RULEBOOK])
def test_there_is_no_such_win_while_a_gate_is_open(rules):
    scenario = for_rules.at_gate(rules=rules, gate_trophies=WORLDS[:4]).gate(
        "abyss", at="graveyard"
    )
    assert closing(scenario).outcome is None


def test_it_takes_the_closing_of_a_gate_to_win():
    assert (
        for_rules.scene(gate_trophies=WORLDS).run("upkeep").until("upkeep", turn=2).game.outcome
        is None
    )


def test_spent_gate_trophies_do_not_count():
    scenario = for_rules.with_partner.scene(at="river_docks", gate_trophies=["abyss"] * 2).gate(
        "rlyeh", at="woods"
    )
    scenario = scenario.investigator("bob", at="woods", explored=True, fight=4)
    scenario = scenario.investigator("joe", at="uptown", gate_trophies=["yuggoth"] * 2)
    game = scenario.dice(*SIXES).start("encounter")
    assert after(game, "use shady_character", "use psychiatric_care", "close fight").outcome is None


def test_a_gate_closed_by_a_card_can_win_the_game():
    scenario = for_rules.scene(at="science_building", lore=3, gate_trophies=WORLDS[:3])
    game = scenario.gate("abyss", at="woods").stack(miskatonic_university=[7]).dice(*SIXES)
    assert in_phase(game.start("encounter"), "encounter", "accept").outcome.reason == "closed"


def test_the_chance_to_seal_comes_before_the_win():
    game = won_with(clues=5)
    assert (game.outcome, texts(game)) == (None, ["pass", "seal"])
    assert after(game, "pass").outcome.reason == "closed"
    assert after(game, "seal").outcome.reason == "closed"


@pytest.mark.parametrize(("seals", "reason"), [(5, None), (6, "sealed")])
def test_six_seals_win_even_with_gates_open(seals, reason):
    scenario = (
        for_rules.at_gate(clues=5).seal(*SEALS[: seals - 2]).gate("abyss", at="unvisited_isle")
    )
    game = in_phase(closing(scenario), "seal")
    assert (len(game.seals), game.outcome and game.outcome.reason) == (seals, reason)


def test_sealing_goes_before_closing_when_both_win():
    game = in_phase(
        closing(for_rules.at_gate(clues=5, gate_trophies=WORLDS[:2]).seal(*SEALS)), "seal"
    )
    assert (game.outcome.won, game.outcome.reason) == (True, "sealed")


def test_banishing_the_ancient_one_scores_its_whole_track_and_only_the_survivors():
    scenario = ah.Scenario("hastur").investigator(DEXTER, fight=4, cards=["sword_of_glory"])
    scenario = scenario.investigator(AMANDA, at="lost_in_time_and_space").dice(*SIXES)
    game = after(scenario.start("final_battle"), *["pass", "attack sword_of_glory"] * 3)
    assert game.outcome == ah.Outcome(True, "banished", 13 + 1)


@pytest.mark.parametrize(("against", "reason"), [("azathoth", "world_ended"), ("yig", "devoured")])
def test_a_lost_game_has_no_score_no_decision_and_no_first_citizen(against, reason):
    scenario = ah.Scenario(against).investigator(DEXTER, cards=["curse"]).dice(*MISSES)
    game = scenario.start("final_battle")
    assert game.outcome == ah.Outcome(False, reason, None)
    assert (game.decision, texts(game), game.first_citizen) == (None, [], None)


def test_a_win_scores_the_doom_track_the_gate_trophies_and_the_survivors():
    game = won_with()
    assert game.outcome == ah.Outcome(True, "closed", PLAIN_SCORE)
    assert (game.decision, texts(game)) == (None, [])
    assert won_with(against="yig").outcome.score == 10 + 3 + 2


def test_terror_counts_against_the_score_and_doom_does_not():
    game = closing(
        for_rules.with_partner.at_gate(gate_trophies=WORLDS[:2]).tracks(terror=4, doom=7)
    )
    assert game.outcome.score == PLAIN_SCORE - 4


@pytest.mark.parametrize(("count", "points"), [(2, 0), (3, 1), (5, 1), (6, 2)])
def test_every_three_monster_trophies_score_a_point(count, points):
    assert won_with(monster_trophies=MONSTERS[:count]).outcome.score == PLAIN_SCORE + points


def test_monster_trophies_are_counted_together():
    scenario = for_rules.with_partner.at_gate(
        gate_trophies=WORLDS[:3], monster_trophies=["witch"] * 2
    )
    game = closing(scenario.investigator("bob", at="uptown", monster_trophies=["ghoul"]))
    assert game.outcome.score == 14 + 4 + 3 + 1


@pytest.mark.parametrize(
    ("money", "face", "script", "cost"),
    [(0, 6, [], 1), (0, 1, [], 1), (10, 6, ["use bank_loan"], 0)],
    ids=["unpaid", "defaulted", "repaid"],
)
def test_a_loan_costs_a_point_unless_it_is_repaid(money, face, script, cost):
    scenario = for_rules.with_partner.at_gate(
        gate_trophies=WORLDS[:2], cards=["bank_loan"], money=money
    )
    game = Run(scenario.dice(face, *SIXES).start()).do(*script).until("encounter").game
    assert after(game, "close lore").outcome.score == PLAIN_SCORE - cost


def test_an_elder_sign_costs_a_point_only_if_it_is_used():
    assert won_with(cards=["elder_sign"]).outcome.score == PLAIN_SCORE
    game = for_rules.with_partner.at_gate(gate_trophies=WORLDS[:2], cards=["elder_sign"]).start(
        "encounter"
    )
    assert after(game, "use elder_sign").outcome.score == PLAIN_SCORE - 1


def test_a_game_with_a_little_of_everything_scores_twenty_one():
    """A track of 14, terror 6, 2 loans, 3 Elder Signs, 8 gates, 17 monsters and 5 survivors."""
    scenario = ah.Scenario("azathoth").tracks(terror=6)
    gates = [("joe", "woods"), ("bob", "graveyard"), ("jenny", "black_cave")]
    for (name, place), world in zip(gates, WORLDS[1:], strict=False):
        scenario = scenario.gate(world, at=place)
        scenario = scenario.investigator(name, at=place, explored=True, cards=["elder_sign"])
    game = (
        scenario.investigator(DEXTER, cards=["bank_loan"], gate_trophies=WORLDS[:5])
        .investigator(AMANDA, cards=["bank_loan"], monster_trophies=MONSTERS)
        .start("encounter")
    )
    assert after(game, *["use elder_sign"] * 3).outcome == ah.Outcome(True, "closed", 21)


@pytest.mark.parametrize(
    ("gates", "monsters", "first"),
    [(3, 0, "bob_jenkins"), (1, 9, DEXTER), (2, 3, "bob_jenkins"), (2, 1, DEXTER)],
)
def test_the_first_citizen_has_the_most_gate_and_then_monster_trophies(gates, monsters, first):
    scenario = for_rules.at_gate(
        gate_trophies=["rlyeh"], monster_trophies=["witch"] * 2, rules=RULEBOOK
    )
    scenario = scenario.investigator(
        "bob", at="uptown", gate_trophies=WORLDS[:gates], monster_trophies=MONSTERS[:monsters]
    )
    assert closing(scenario).first_citizen.id == first


def test_the_loan_of_a_devoured_investigator_still_costs_a_point():
    def score(cards):
        game = (
            ah.Scenario("nyarlathotep")
            .investigator("dexter", cards=cards)  # with no clue, Dexter is devoured as it awakens
            .investigator("amanda", clues=1, fight=4, lore=4, cards=["tommy_gun"])
            .dice(*SIXES)
            .start("final_battle")
        )
        while game.decision:
            game = after(game, "attack tommy_gun" if game.decision.kind == "combat" else "pass")
        return game.outcome.score

    assert (score([]), score(["bank_loan"])) == (11 + 1, 11 + 1 - 1)
