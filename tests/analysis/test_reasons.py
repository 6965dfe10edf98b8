"""The reasons for actions, and the hint that shows one."""

import pickle
from typing import get_args

import pytest
from attrs import evolve
from IPython.lib.pretty import pretty

import arkham as ah
from arkham import effects as fx
from arkham.analysis.reasons import reason_for, reason_text
from arkham.analysis.reasons.reason import Kind, Purpose
from arkham.commands.refusing import read_action
from arkham.text import reasons as words
from tests.support import positions, varied_game


def joe(at="uptown", **details):
    return ah.Scenario("azathoth").investigator("joe", at=at, **details)


def near_gate(at="uptown", **details):
    return joe(at, **details).gate("yuggoth", at="woods")


def explored(**details):
    return near_gate("woods", explored=True, fight=5, **details)


def reason(game, text):
    return reason_text(game, read_action(game, text))


# The kinds of reason whose words, without a purpose, would be only those of the action.
ONLY_THE_ACTION = {
    *("heads_for", "turns_back", "stays", "returns_at", "raises", "fights", "evades", "flees"),
    *("attacks", "closes", "uses", "buys", "sells", "takes_card", "discards", "draws_bottom"),
    *("gives_card", "gets_card", "pays", "sends_monster", "gives_up", "picks"),
}
GHOUL = joe(sneak=4).monster("ghoul", at="uptown").start("movement")
CASES = [
    (near_gate("southside", clues=5), "movement", "move uptown"),
    "heads for the Woods with 5 clues, to seal it",
    (near_gate(cards=["elder sign"]), "movement", "move woods"),
    "heads for the Woods with Elder Sign, to seal it",
    (near_gate("woods", clues=3), "movement", "pass"),
    "stays at the Woods, to close its gate, 2 clues short of a seal",
    (joe("rivertown").clues(3, at="graveyard"), "movement", "move graveyard"),
    "heads for the Graveyard, to pick up 3 clues",
    (near_gate(clues=5), "movement", "pass"),
    "stays in the Uptown street, 1 step from the gate at the Woods",
    (joe("hospital", stamina=2), "movement", "pass"),
    "stays at St. Mary's Hospital, to be treated for 4 lost stamina",
    (joe("hospital"), "movement", "pass"),
    "stays at St. Mary's Hospital, for an encounter",
    (near_gate("woods", explored=True, fight=2), "upkeep", "set fight 4"),
    "raises Fight to 4, to close the gate at the Woods; Will falls to 1",
    (near_gate("northside", clues=5, speed=3), "upkeep", "set speed 4"),
    "raises Speed to 4, to reach the Woods; Sneak falls to 3",
    # Yuggoth takes 2 of the 5 dice, and 3 dice pass 19 times in 27.
    (explored(clues=5), "encounter", "close fight"),
    (
        "tries to close the gate at the Woods with Fight, with a chance of 70% before any clue, "
        "and can then seal it"
    ),
]


@pytest.mark.parametrize(("case", "expected"), list(zip(CASES[::2], CASES[1::2], strict=True)))
def test_a_reason_is_true_to_the_position(case, expected):
    scenario, phase, action = case
    assert reason(scenario.start(phase), action) == expected


def test_a_chance_in_a_reason_is_the_menus():
    # The Ghoul's awareness leaves 1 of the 4 dice.
    said = reason(ah.step(GHOUL, "pass"), "evade ghoul")
    assert said == "tries to slip past the Ghoul, with a chance of 33% to succeed"


def test_every_kind_and_purpose_has_words():
    assert set(words._DOES) == set(get_args(Kind))
    assert set(words._FOR) == set(get_args(Purpose))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(0, 72, 9))
def test_every_legal_action_has_a_reason_that_depends_on_nothing_hidden(seed):
    games = list(positions(varied_game(seed)))[:-1]
    by_menu = {tuple(sorted({it.verb for it in game.actions})): game for game in games}
    for game in by_menu.values():
        for action in game.actions[:12]:
            said = reason_text(game, action)
            assert said[0].islower()
            assert not {"_", "{"} & set(said)
            assert reason_for(game, action) == reason_for(ah.reshuffle(game, 1), action)


def test_the_bot_goes_where_its_reason_says():
    bot, checked = ah.bots.Heuristic(), 0
    for game in ah.trace(ah.new_game(2, seed=2), bot)[:-1]:
        said = reason_for(game, bot(game))
        if said.kind == "heads_for" and game.decision.kind == "movement":
            name, later, checked = game.decision.investigator, game, checked + 1
            walked, met_monster = [], False
            while later.decision == game.decision and later.turn == game.turn:
                later = ah.step(later, bot(later))
                moves = (it for it in later.events if isinstance(it, ah.events.Moved))
                walked += [it.place for it in moves if (it.investigator, it.how) == (name, "walks")]
                met_monster = later.phase == "movement" and later.decision.investigator == name
            assert met_monster or walked[-1] == said.place
    assert checked > 10


def test_a_hint_is_the_plain_action_and_shows_its_reason():
    table = ah.Table(near_gate(clues=5).start("movement"))
    hint, plain = table.hint(), ah.bots.Heuristic()(table.game)
    assert hint == plain
    assert plain == hint != table.game.actions[0]
    assert (hash(hint), str(hint), repr(hint)) == (hash(plain), "move woods", repr(plain))
    assert pickle.loads(pickle.dumps(hint)) == plain
    assert pretty(hint) == "move woods: heads for the Woods with 5 clues, to seal it"
    assert hint.reason in hint._repr_html_()
    assert table.do(hint).game == ah.step(table.history[0], plain)


def test_an_exhausted_copy_is_given_as_one_card():
    town = joe(cards=["heal", "heal"], exhausted=["heal"]).investigator("jenny", at="uptown")
    game = ah.step(town.start("movement"), "trade jenny")
    assert reason(game, "give heal exhausted").startswith("hands Heal to Jenny Barnes, who then")


def offered(effect, **details):
    """The position in which Joe is asked about an effect."""
    trinket = fx.Card("Odd Trinket", deck="common", abilities=[fx.Use("movement", effect)])
    town = ah.Scenario("azathoth", content=ah.BASE.adding(trinket))
    town = town.investigator("joe", at="uptown", cards=["odd trinket"], **details)
    return ah.step(town.monster("ghoul", at="woods").start("movement"), "use odd trinket")


def test_a_payment_says_what_it_avoids_and_a_refusal_what_it_brings():
    game = offered(fx.Pay(fx.Cost(money=2), otherwise=fx.Lose(sanity=1)), money=3)
    assert reason(game, "pay") == "accepts: pay $2, to avoid this: lose 1 sanity"
    assert reason(game, "pass") == "declines, and gets this instead: lose 1 sanity"


def test_a_trophy_says_how_much_of_the_price_it_pays():
    cost = fx.Cost(toughness=2)
    game = offered(fx.Pay(cost, fx.Gain(money=1)), monster_trophies=["cultist", "dhole", "zombie"])
    game = ah.step(game, "pay")
    said = reason(game, "spend cultist")
    assert said == "pays with the trophy of the Cultist, for 1 toughness of the 2 still owed"


def test_a_gift_of_money_says_what_its_receiver_then_has():
    town = joe(money=3).investigator("jenny", at="uptown", money=4)
    game = ah.step(town.start("movement"), "trade jenny")
    assert reason(game, "give $2") == "hands $2 to Jenny Barnes, who then has $6"
    assert reason(game, "take $1") == "takes $1 from Jenny Barnes, and then has $4"


@pytest.mark.parametrize("seed", [1, 10, 19])
def test_a_reason_says_more_than_its_action_and_shows_no_id(seed, language):
    ids = [id for id in ah.BASE.named if "_" in id]
    games = list(positions(varied_game(seed)))[:-1]
    by_menu = {(game.decision.kind, *{it.verb for it in game.actions}): game for game in games}
    for game in by_menu.values():
        for action in game.actions[:6]:
            facts, said = reason_for(game, action), reason_text(game, action)
            assert not any(id in said for id in ids)
            assert facts.purpose or facts.kind not in ONLY_THE_ACTION, said


def test_homebrew_goes_by_its_name_and_a_lone_figure_has_its_label():
    axe = evolve(ah.BASE.cards["axe"], name="Great Cleaver", id="gc")
    spider = evolve(ah.BASE.monsters["ghoul"], name="Giant Spider", id="gs")
    town = ah.Scenario("azathoth", content=ah.BASE.adding(axe, spider))
    town = town.investigator("joe", at="uptown", cards=["gc"]).investigator("jenny", at="uptown")
    game = town.monster("gs", at="uptown").start("movement")
    assert "Great Cleaver" in reason(ah.step(game, "trade jenny"), "give gc")
    best = ah.advise(ah.step(game, "pass"), futures=2)[0]
    assert "the Giant Spider" in best.reason
    assert str(best).startswith("win chance ")
