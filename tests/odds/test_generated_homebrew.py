"""Properties of homebrew that hypothesis writes. `ARKHAM_HOMEBREW=500` tries more of it."""

import os
from collections import Counter
from itertools import islice
from math import sqrt
from typing import get_args

import pytest
from hypothesis import HealthCheck, Phase, given, reject, settings
from hypothesis import strategies as st

import arkham as ah
from arkham import effects as fx
from arkham import events, odds
from arkham.testing import check_invariants
from tests.support import positions
from tests.vocabulary import CONTENT, is_richer, tithe

EXAMPLES, TRIALS = int(os.environ.get("ARKHAM_HOMEBREW", 15)), 120
seeded = settings(
    max_examples=EXAMPLES,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate, Phase.shrink],
    suppress_health_check=list(HealthCheck),
)

# What the odds follow: it draws nothing hidden, and leaves the town alone.
PERSONAL = [
    *(fx.Lose(stamina=1), fx.Lose(sanity=1), fx.Lose(stamina=fx.Dice()), fx.Lose(money="half")),
    *(fx.Gain(stamina=1), fx.Gain(sanity=1), fx.GainSplit(1), fx.LowerMax(stamina=1)),
    *(fx.Ordeal("sanity"), fx.Discard("items"), fx.EachItem(fx.DiscardIt()), fx.Sell("items")),
    *(fx.Take("curse"), fx.Take("blessing"), fx.Delayed(), fx.LoseTurn(), fx.Arrested()),
    *(fx.LostInTimeAndSpace(), fx.Devoured(), fx.Move("woods"), fx.Move("street"), fx.Advance()),
    *(
        fx.ReduceTo(stamina=1),
        fx.Lose(stamina=fx.Count("money", per=2)),
        fx.Slide("fight"),
        tithe(1),
    ),
    fx.RollDice(fx.Level("players"), ok=fx.Gain(sanity=fx.Result()), fail=fx.Lose(sanity=1)),
    fx.When(is_richer(1), fx.Lose(stamina=1)),
]
OTHERS = [
    *(fx.Draw("common"), fx.Search("spell"), fx.TakeFirst("common", "weapon"), fx.Buy("unique")),
    *(fx.BanishAlly(), fx.Retire(), fx.Reprieve(), fx.Boost(1), fx.Penalty(), fx.Encounter()),
    *(fx.Visit("abyss"), fx.ReturnToArkham(), fx.RevealLocationCard(), fx.Move("next_gate")),
    *(fx.GateAppears(), fx.CloseGate("rolled"), fx.CloseGate(), fx.RemoveSeals(), fx.Terror()),
    *(fx.MonsterAppears(), fx.ClaimMonster("cup"), fx.ClaimMonster("board"), fx.Doom()),
    *(fx.ReleaseMonsters("uptown", 1), fx.ReturnMonsters("streets"), fx.ExtraGateCard()),
    *(fx.AddTokens("tide", 2), fx.AddTokens("debt", -1), fx.Draw("scars"), fx.PutInPlay("omens")),
    *(fx.RemoveFromPlay("omens"), fx.Encounter(deck="seances"), fx.OpenGate("woods"), fx.Awaken()),
    *(fx.MonsterSurge(), fx.PlaceClues("here"), fx.ClosePlace("library"), fx.Banish("scars")),
    *(fx.PutMonsters("arkham", "woods", most=1), fx.MoveMonsters(white="circle"), fx.Win()),
    *(fx.AnotherMythos(), fx.Pick("streets", fx.Move("there")), fx.Reveal("common", fx.Take("it"))),
]
FATES = ("insane", "unconscious", "devoured")
RESULTS = {"defeats": "killed", "flees": "evaded", "stalemate": "stalemate", "lost": "lost"}


def effects(plain):
    def wrapped(inner):
        return st.one_of(
            st.builds(fx.InOrder, st.lists(inner, min_size=2, max_size=2)),
            st.builds(fx.Repeat, st.integers(1, 2), inner),
            st.builds(lambda low, high: fx.Roll({(1, 2): low, (5, 6): high}), inner, inner),
            st.builds(fx.RollSuccess, ok=inner, fail=inner),
            st.builds(fx.When, st.just(fx.Has("stamina", 3)), inner, inner),
            st.builds(fx.Check, st.just("luck"), ok=inner, fail=inner),
            st.builds(fx.May, inner, inner),
            st.builds(fx.Pay, st.just(fx.Cost(money=1)), inner, inner),
            st.builds(fx.Choose, st.lists(inner, min_size=2, max_size=2)),
            *(st.builds(it, inner) for it in (fx.EachInvestigator, fx.FirstPlayer)),
            st.builds(fx.ChosenInvestigator, inner),
        )

    return st.recursive(st.sampled_from(plain), wrapped, max_leaves=4)


def monsters(effect):
    return st.builds(
        fx.MonsterKind,
        st.just("Thing"),
        symbol=st.just("circle"),
        awareness=st.integers(-2, 0),
        toughness=st.sampled_from([1, 2, 2, 9]),
        combat_damage=st.integers(0, 1),
        abilities=st.sampled_from([(), ("ambush",)]),
        on_damage=effect,
    )


def as_the_odds_assume(game):
    """The manual's way to play, for an investigator with no weapon and no clue."""
    if "attack" in game.actions and "flee" in game.actions:
        hopeless = not odds.of_action(game, "attack") and odds.of_action(game, "flee")
        return "flee" if hopeless else "attack"
    return game.actions[0]


def ending(game):
    """How the fight that Jenny is about to begin ends for her."""
    action, results, fates = "fight thing", [], []
    while action:
        game = ah.step(game, action)
        for event in game.events:
            if getattr(event, "investigator", None) != "jenny_barnes":
                continue
            word = getattr(event, "fate", None) or getattr(event, "what", None)
            if word in FATES:
                fates.append(word)
            elif word in RESULTS or isinstance(event, events.Moved):
                results.append(RESULTS.get(word, "carried_off"))
        # Dexter's movement comes next.
        goes_on = game.phase == "movement" and game.decision.kind != "movement" and not fates
        action = goes_on and as_the_odds_assume(game)
    return "killed" if results[:1] == ["killed"] else (fates + results)[0]


@pytest.mark.slow
@seeded
@given(monsters(effects(PERSONAL)))
def test_the_odds_of_a_fight_agree_with_play(thing):
    scenario = ah.Scenario(content=CONTENT.adding(thing)).monster("thing", at="uptown")
    scenario = scenario.investigator("jenny", at="uptown", fight=3, money=2, cards=["lantern"])
    game = scenario.investigator("dexter", at="library").start("movement")
    game = ah.step(game, "pass") if game.decision.kind == "movement" else game
    expected = odds.meeting(game, "thing")
    assert sum(expected.outcomes.values()) == 1
    seen = Counter(ending(ah.reshuffle(game, seed)) for seed in range(TRIALS))
    assert set(seen) <= set(expected.outcomes)
    for outcome, chance in expected.outcomes.items():
        assert abs(seen[outcome] - TRIALS * chance) <= 1 + 4.5 * sqrt(
            TRIALS * chance * (1 - chance)
        )


@pytest.mark.slow
@seeded
@given(
    monsters(effects(PERSONAL + OTHERS)),
    st.lists(effects(PERSONAL + OTHERS), min_size=3, max_size=3),
    st.sampled_from(["movement", "final_battle"]),
)
def test_whatever_content_accepts_can_be_played_printed_and_saved(thing, others, phase):
    attack, each_upkeep, use = others
    foe = fx.AncientOne("Sleeper", doom_track=6, attack=attack)
    abilities = [
        fx.Trigger("upkeep_begins", each_upkeep),
        fx.Use(["upkeep", "combat_round", "loss"], use),
    ]
    content = CONTENT.adding(thing, foe, fx.Card("Idol", deck="unique", abilities=abilities))
    scenario = ah.Scenario("sleeper", content=content).monster("thing", at="uptown")
    scenario = scenario.investigator("jenny", at="uptown", cards=["idol"]).investigator("dexter")
    for game in islice(positions(scenario.start(phase)), 20):
        check_invariants(game)
        assert str(game)
        assert ah.loads(ah.dumps(game), content) == game


STANDING = st.one_of(
    st.builds(fx.Trigger, st.sampled_from(get_args(ah.types.Moment)), effects(PERSONAL + OTHERS)),
    st.builds(
        lambda step, effect, then: fx.Instead(step, [effect, then]),
        st.sampled_from(get_args(ah.types.RuleStep)),
        effects(PERSONAL + OTHERS),
        st.sampled_from([fx.NOTHING, fx.AsUsual()]),
    ),
    st.builds(fx.Modifier, st.sampled_from(get_args(ah.types.Stat)), st.just(fx.Level("tide"))),
)


@pytest.mark.slow
@seeded
@given(st.lists(STANDING, min_size=3, max_size=6), st.integers(0, 99))
def test_each_step_under_any_herald_ends_in_a_position_that_can_be_saved(abilities, seed):
    try:
        content = CONTENT.adding(fx.Herald("Stranger", abilities=abilities))
    except ah.SetupError:
        reject()
    assert ah.describe("stranger", content, language="fr")
    reached = []
    try:
        start = ah.new_game(2, seed=seed, content=content, herald="stranger")
        reached += islice(positions(start), 60)
    except ah.SetupError as error:
        endless = str(error)
    else:
        endless = ""
    assert not endless or "never end" in endless
    for game in reached:
        check_invariants(game)
    for game in reached[::-15]:
        assert str(game)
        assert ah.loads(ah.dumps(game), content) == game


@pytest.mark.slow
def test_a_fight_that_goes_round_in_too_many_ways_is_refused_and_its_menu_still_prints():
    swing = fx.RollDice(2, ok=fx.Gain(sanity=fx.Result()), fail=fx.Lose(sanity=1))
    numbers = {"symbol": "circle", "awareness": -1, "toughness": 9, "combat_damage": 0}
    thing = fx.MonsterKind("Thing", on_damage=fx.ChosenInvestigator(swing), **numbers)
    scenario = ah.Scenario(content=ah.BASE.adding(thing)).monster("thing", at="uptown")
    game = scenario.investigator("jenny", at="uptown").investigator("dexter").start("movement")
    assert "fight thing" in str(game)
    with pytest.raises(ah.ArkhamError, match="too many ways"):
        odds.meeting(game, "thing")
