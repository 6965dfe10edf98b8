"""`odds.meeting` assumes the best play, which an expectimax over `odds.outcomes` finds too."""

from fractions import Fraction as F
from functools import cache

import pytest

import arkham as ah
from arkham import effects as fx
from arkham import events, odds
from tests.odds.test_odds import EXTRA_DIE, HIT, MISS, REROLL, facing, homebrew


def is_ending(event):
    if isinstance(event, events.Fought):
        return event.what in ("defeats", "evades", "flees")
    return isinstance(event, events.Befell)


def expectimax(game, first, is_won):
    """The best chance of winning, over every legal action. It knows nothing of the rules."""

    def after(position, action):
        ends = odds.outcomes(position, action, pause_at=is_ending)
        return sum(chance * best(it) for it, chance in ends.items())

    @cache
    def best(position):
        if position.decision.kind == "pause":
            return is_won(position)
        return max(after(position, action) for action in position.actions)

    return after(game, first)


def test_jenny_keeps_her_clues_for_the_dhole_itself():
    game = facing("dhole", table={"rules": EXTRA_DIE}, fight=4, clues=3, cards=["shotgun"])
    # One round with 3 dice and 3 clues. It fails with no hit, one hit, or two fives alone.
    failing = MISS**6 + 6 * HIT * MISS**5 + 15 * F(1, 6) ** 2 * MISS**4
    assert odds.meeting(game, "dhole", clues=3).killed == 1 - failing
    assert "56.7%" in str(odds.meeting(game, "dhole", clues=3))


@pytest.mark.slow
@pytest.mark.parametrize("rules", [REROLL, EXTRA_DIE], ids=["reroll", "extra_die"])
@pytest.mark.parametrize(
    ("monster", "name", "sheet"),
    [
        ("dhole", "jenny", {"fight": 4, "clues": 3, "cards": ["shotgun"]}),
        ("zombie", "jenny", {"fight": 2, "sanity": 1, "stamina": 3, "clues": 2}),
        ("zombie", "mandy", {"fight": 3, "stamina": 2, "clues": 1, "cards": ["bullwhip"]}),
        ("gug", "joe", {"fight": 5, "stamina": 4, "clues": 1, "cards": ["marksman"]}),
        ("zombie", "jenny", {"fight": 2, "sanity": 1, "cards": ["lucky_cigarette_case"]}),
        ("elder_thing", "jenny", {"fight": 3, "stamina": 2, "cards": ["knife", "bullwhip"]}),
    ],
)
def test_a_meeting_agrees_with_an_expectimax(rules, monster, name, sheet):
    game = facing(monster, name, table={"rules": rules}, **sheet)
    killed = odds.meeting(game, monster, clues=9).killed
    assert 0 < killed == expectimax(game, f"fight {monster}", lambda end: not end.monsters) < 1


def test_an_evasion_agrees_with_an_expectimax():
    game = facing("witch", sneak=2, stamina=3, clues=1, cards=["stealth"])
    evaded = odds.meeting(game, "witch", evade=True, clues=1).evaded
    assert evaded == expectimax(
        game, "evade witch", lambda end: end.monsters != () and not end.investigators[0].absent
    )


def test_a_reroll_in_hand_is_one_more_try():
    game = facing("cultist", fight=1, stamina=1, cards=["marksman"])
    assert odds.meeting(game, "cultist").unconscious == MISS**4
    assert odds.of_action(game, "fight cultist") == 1 - MISS**4


def test_a_reroll_is_paid_for():
    use = fx.Use("after_roll", fx.Reroll("all"), cost=fx.Cost(money=2))
    table = {"content": ah.BASE.adding(fx.Card("Charm", deck="common", abilities=[use]))}
    game = facing("cultist", table=table, fight=1, stamina=1, money=5, cards=["charm"])
    assert odds.meeting(game, "cultist").unconscious == MISS**4
    assert odds.meeting(game, "cultist", cards=["charm"] * 3).unconscious == MISS**6


def test_no_clue_is_spent_on_a_monster_that_can_be_fought_for_ever():
    game = facing("thing", table=homebrew(), clues=2)
    meeting = odds.meeting(game, "thing", clues=2)
    assert (meeting.killed, meeting.clues_spent) == (1, 0)


def test_cards_take_the_place_of_the_hand():
    game, armed = facing("gug", cards=["knife"]), facing("gug", cards=["tommy_gun", "blessing"])
    assert odds.meeting(game, "gug", cards=["tommy gun", "blessing"]) == odds.meeting(armed, "gug")
    assert odds.meeting(armed, "gug", cards=[]) == odds.meeting(facing("gug", cards=[]), "gug")
    assert odds.meeting(armed, "gug").killed > odds.meeting(game, "gug").killed
    with pytest.raises(ah.UnknownName, match="tommy"):
        odds.meeting(game, "gug", cards=["tomy gnu"])


def test_a_meeting_says_what_it_assumed():
    game = facing("gug", clues=2)
    said = " ".join(str(odds.meeting(game, "gug", clues=9, cards=["rifle"])).split())
    assert "to kill it, with any rerolls in hand and up to 2 clues. Cards assumed: Rifle." in said
    said = " ".join(str(odds.meeting(game, "gug", evade=True)).split())
    assert "to get away, with any rerolls in hand and no clue. Pass clues=2" in said


@pytest.mark.slow
def test_a_hand_rich_in_choices_gets_plainer_play_in_a_menu():
    cards = ["shrivelling", "wither", "dynamite", "bullwhip", "marksman", "enchanted_knife"]
    game = facing("star_spawn", lore=4, fight=3, cards=cards)
    assert 0 < odds.of_action(game, "fight star spawn") <= odds.meeting(game, "star_spawn").killed


def test_a_reroll_that_is_paid_for_and_not_yet_thrown_counts():
    game = facing("cultist", fight=1, stamina=1, cards=["marksman"], dice=[1, 1])
    paused = ah.play(game, "fight cultist; attack; use marksman", pause_at=events.Used)
    assert odds.meeting(paused, "cultist").unconscious == MISS**2
