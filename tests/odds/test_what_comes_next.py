"""What the players know of the piles, and the exact chances that follow from it."""

import pickle
import re
from collections import Counter
from fractions import Fraction as F
from math import sqrt

import pytest

import arkham as ah
from arkham import events, odds
from tests.support import of_kind, positions

TRIALS = 600


def is_likely(seen, chance):
    return abs(seen - TRIALS * chance) <= 1 + 4 * sqrt(TRIALS * chance * (1 - chance))


def on_turn(turn, seed):
    """A position, and the mythos cards drawn since the deck was last shuffled."""
    drawn = []
    for game in positions(ah.new_game(2, ancient_one="azathoth", seed=seed), ah.bots.Heuristic()):
        for event in of_kind(game.events, events.MythosChanged):
            drawn = [] if event.card == "the_story_continues" else [*drawn, event.card]
        if game.turn == turn:
            return game, set(drawn)
    raise AssertionError("The game ended too soon.")


def test_a_new_table_has_seen_nothing():
    game = ah.Scenario().investigator("joe", cards=["rifle"]).gate("abyss", at="woods").start()
    sizes = {pile: game.unseen(pile).total() for pile in ("mythos", "cup", "gates", "common")}
    assert sizes == {"mythos": 67, "cup": 55, "gates": 15, "common": 43}
    assert (game.unseen("gates")["abyss"], game.unseen("cup")["cultist"]) == (1, 6)


def test_a_monster_that_the_weather_bans_cannot_come_next():
    game = ah.Scenario().investigator("joe").in_play("raining_cats_and_dogs").start()
    assert "fire_vampire" not in game.unseen("cup")


def test_an_unknown_pile_is_refused_by_name():
    with pytest.raises(ah.UnknownName, match="mythos"):
        ah.new_game(seed=1).unseen("mithos")


@pytest.mark.parametrize("seed", range(3))
def test_no_future_begins_with_a_mythos_card_that_was_already_played(seed):
    game, drawn = on_turn(6, seed)
    in_play = {card.id for card in game.mythos_in_play}
    assert set(game.unseen("mythos")) == set(ah.BASE.mythos) - drawn - in_play
    for future in (ah.reshuffle(game, it) for it in range(60)):
        assert future.mythos_deck[0] not in drawn
        assert future.unseen("mythos") == game.unseen("mythos")
    assert ah.loads(ah.dumps(game)).unseen("mythos") == game.unseen("mythos")


def test_the_next_gate_is_counted_over_the_cards_that_are_resolved():
    chances = odds.next_gate(ah.Scenario().investigator("joe").start())
    named = Counter(card.gate for card in ah.BASE.mythos.values() if card.gate)
    # The Story Continues only has another of the 66 drawn.
    assert chances == {place: F(count, 66) for place, count in named.items()}


def test_the_next_gate_agrees_with_what_seeded_games_deal():
    game, _ = on_turn(6, 1)
    seen = Counter()
    for seed in range(TRIALS):
        future = ah.reshuffle(game, seed)
        card = ah.BASE.mythos[future.mythos_deck[0]]
        seen[card.gate] += 1
    for place, chance in odds.next_gate(game).items():
        assert is_likely(seen[place], chance)


def facing(monster, chance="seeded", **sheet):
    scenario = ah.Scenario(chance=chance).investigator("joe", at="woods", **sheet)
    game = scenario.investigator("michael").monster(monster, at="woods").start("movement")
    return ah.step(game, "pass")


def passed(game):
    """Whether the zombie is evaded: a failure brings its damage."""
    return game.investigator("joe").stamina == 6 and game.decision.kind == "movement"


@pytest.mark.parametrize("chance", ["seeded", "manual"])
def test_the_outcomes_of_a_check_agree_with_its_odds(chance):
    found = odds.outcomes(facing("zombie", chance, sneak=3), "evade zombie")
    assert sum(found.values()) == 1
    assert sum(share for game, share in found.items() if passed(game)) == odds.check(4)
    assert {game.chance for game in found} == {chance}
    assert not any(game.decision.kind in ("dice", "reveal") for game in found)


def chance_to_kill(game, action):
    total = F(0)
    for after, chance in odds.outcomes(game, action).items():
        if after.investigator("joe").monster_trophies:
            total += chance
        elif after.decision.kind == "combat":
            total += chance * chance_to_kill(after, after.actions[0])
    return total


@pytest.mark.parametrize("monster", ["cultist", "ghoul", "gug"])
def test_the_outcomes_of_a_fight_agree_with_its_odds(monster):
    game = facing(monster, fight=5, sanity=2, stamina=5)
    assert chance_to_kill(game, f"fight {monster}") == odds.meeting(game, monster).killed


def test_the_outcomes_of_a_draw_agree_with_what_seeded_games_deal():
    scenario = ah.Scenario().investigator("joe", at="rlyeh", cards=["dragons_eye"])
    game = scenario.investigator("michael", at="uptown").start("movement")
    found = odds.outcomes(game, "pass")
    assert (len(found), set(found.values())) == (24, {F(1, 24)})
    seen = Counter(
        str(ah.step(ah.reshuffle(game, seed), "pass").agenda[-1]) for seed in range(TRIALS)
    )
    assert set(seen) == {str(it.agenda[-1]) for it in found}
    assert all(is_likely(count, F(1, 24)) for count in seen.values())


def test_outcomes_read_nothing_hidden():
    game = facing("ghoul")
    chances = [
        list(odds.outcomes(it, "fight ghoul").values()) for it in (game, ah.reshuffle(game, 5))
    ]
    assert chances[0] == chances[1]


def test_past_the_limit_outcomes_are_refused():
    game = facing("zombie", sneak=3)
    count = len(odds.outcomes(game, "evade zombie"))
    assert len(odds.outcomes(game, "evade zombie", limit=count)) == count
    with pytest.raises(ah.ArkhamError, match=f"more than {count - 1} positions"):
        odds.outcomes(game, "evade zombie", limit=count - 1)


def test_the_next_gate_prints_as_a_table_of_names():
    chances = odds.next_gate(ah.Scenario().investigator("joe").start())
    for copied in (chances, chances.copy(), pickle.loads(pickle.dumps(chances))):
        assert copied == dict(chances)
        assert re.search(r"The next mythos card names +Chance\n", str(copied))
        assert re.search(r"\nWoods +15.2%\n", str(copied))  # 10 of 66 cards
        assert re.search(r">Woods<.*>15.2%<", copied._repr_html_())
