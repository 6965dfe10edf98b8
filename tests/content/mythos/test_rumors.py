"""The rumors: what goes on while each is in play, and how it is passed and failed."""

import pytest

import arkham as ah
from arkham import events as ev
from tests.harness.notation import ScriptedRun
from tests.harness.readers import held, monsters, of_kind, texts
from tests.harness.run import Run, after
from tests.harness.scenes import (
    AMANDA,
    QUIET_MYTHOS,
    TESTER,
    for_decks,
    in_a_street,
    is_partners_encounter,
)
from tests.harness.town import with_next_mythos

DEAD, UNDONE, RITUAL = "disturbing_the_dead", "good_work_undone", "the_great_ritual"
STRANGLER, STARS = "the_southside_strangler_strikes", "the_stars_are_right"
EXPERIMENT = "the_terrible_experiment"
SPECIMENS = ("cultist", "maniac", "witch", "zombie", "gug")


def quietly(rumor, scenario=None):
    """The rumor is in play, and the next mythos cards do nothing."""
    return with_next_mythos((scenario or in_a_street()).in_play(rumor), *QUIET_MYTHOS)


def after_mythos_phases(phases, scenario):
    """The game after so many mythos phases."""
    return Run(scenario.start("mythos")).until("upkeep", turn=1 + phases, or_end=True).game


def is_over(game, rumor):
    return game.rumor is None and rumor in game.boxed and rumor not in game.mythos_deck


@pytest.mark.parametrize("rumor", [DEAD, UNDONE, RITUAL, STRANGLER, STARS, EXPERIMENT])
def test_nothing_goes_on_in_the_phase_in_which_a_rumor_arrives(rumor):
    game = ScriptedRun(with_next_mythos(in_a_street(), rumor), phase="mythos").assert_changes(
        "nothing"
    )
    assert (game.rumor.id, len(game.decks["ally"])) == (rumor, 11)
    assert game.rumor_counter == (6 if rumor == UNDONE else 0)
    assert len(game.aside) == (5 if rumor == EXPERIMENT else 0)


@pytest.mark.parametrize(("rumor", "rise"), [(DEAD, "terror+1"), (STARS, "doom+1")])
@pytest.mark.parametrize("face", range(1, 7))
def test_a_track_rises_on_a_one_or_a_two(rumor, rise, face):
    ScriptedRun(quietly(rumor), f"die {face}", "mythos").assert_changes(
        rise if face <= 2 else "nothing"
    )


# Passing by giving something up

SPELLS = ["heal", "wither", "shrivelling"]
PRICES = {
    # Its street, what is needed, too little, what is given up, and everyone's reward.
    DEAD: (
        "rivertown",
        {"gate_trophies": ["abyss", "rlyeh"]},
        {"gate_trophies": ["abyss"]},
        "-trophy:abyss -trophy:rlyeh",
        "+spell",
    ),
    RITUAL: (
        "french_hill",
        {"cards": SPELLS},
        {"cards": SPELLS[:2]},
        "-heal -wither -shrivelling",
        "clues+2",
    ),
    STRANGLER: ("southside", {"clues": 5}, {"clues": 4}, "clues-5", "money+5"),
}


@pytest.mark.parametrize("rumor", PRICES)
def test_paying_in_its_street_passes_a_rumor_for_everyone(rumor):
    street, enough, _, price, reward = PRICES[rumor]
    scenario = for_decks.scene(at=street, partner={"at": "abyss"}, **enough).in_play(rumor)
    assert is_over(
        ScriptedRun(scenario, f"use {rumor}").assert_changes(f"{price} {reward}", reward), rumor
    )
    assert ScriptedRun(scenario, "decline").assert_changes("nothing").rumor.id == rumor


@pytest.mark.parametrize("rumor", PRICES)
def test_a_rumor_takes_its_whole_price_and_only_in_its_street(rumor):
    street, enough, too_little, _, _ = PRICES[rumor]
    for scenario in (
        for_decks.scene(at=street, **too_little),
        for_decks.scene(at="easttown", **enough),
    ):
        assert ScriptedRun(scenario.in_play(rumor)).assert_changes("nothing").rumor.id == rumor


def test_the_strangler_is_not_caught_at_the_boarding_house():
    scenario = for_decks.scene(at="mas_boarding_house").in_play(STRANGLER)
    assert (
        ScriptedRun(scenario, "card mas_boarding_house 5").assert_changes("+common").rumor.id
        == STRANGLER
    )


# Disturbing the Dead


def test_the_dead_curse_everyone_when_terror_reaches_ten():
    scenario = quietly(DEAD, in_a_street("abyss").tracks(terror=9))
    game = ScriptedRun(scenario, "die 2", "mythos").assert_changes(
        "terror+1 doom+1 +curse", partner="+curse"
    )
    assert is_over(game, DEAD)


def test_terror_from_any_cause_fails_the_dead_before_their_roll():
    scenario = with_next_mythos(
        in_a_street().tracks(terror=9).in_play(DEAD), "family_found_butchered"
    )
    ScriptedRun(scenario, phase="mythos").assert_changes("terror+1 doom+1 +curse", partner="+curse")


def test_the_dead_fail_at_once_if_terror_is_ten_already():
    scenario = with_next_mythos(in_a_street().tracks(terror=10), DEAD)
    assert is_over(
        ScriptedRun(scenario, phase="mythos").assert_changes("+curse", partner="+curse"), DEAD
    )


# Good Work Undone


@pytest.mark.parametrize(("dice", "counter"), [("3 6", 6), ("2 3", 7), ("4 1", 7), ("1 2", 8)])
def test_good_work_is_undone_by_each_one_or_two(dice, counter):
    game = ScriptedRun(quietly(UNDONE), f"die {dice}", "mythos").assert_changes("nothing")
    assert game.rumor_counter == counter


def test_any_number_of_clues_can_be_put_on_good_work():
    scenario = for_decks.scene(at="easttown", clues=9).in_play(UNDONE)
    menu = texts(ScriptedRun(scenario, f"use {UNDONE}").game)
    assert menu == ["pass", *(f"pay {clues}" for clues in range(1, 7))]
    assert (
        ScriptedRun(scenario, f"use {UNDONE}, pay 5").assert_changes("clues-5").rumor_counter == 1
    )
    ScriptedRun(for_decks.scene(at="downtown").in_play(UNDONE)).assert_changes("nothing")


def test_clues_from_several_investigators_and_turns_pass_good_work():
    scenario = quietly(UNDONE, in_a_street(partner={"at": "easttown", "clues": 3}))
    game = scenario.dice(6, 6).start("encounter")
    game = Run(game).do(f"use {UNDONE}", "pay 4", "pass").until("encounter", turn=2).game
    game = after(game, f"use {UNDONE}", "pay 2")
    assert is_over(game, UNDONE)
    assert [who.clues for who in game.investigators] == [1, 1]
    assert "alien_statue" in held(game, AMANDA)
    assert "gate_box" in held(game, TESTER)


def test_at_ten_every_seal_is_gone_and_doom_stays():
    scenario = quietly(UNDONE, in_a_street("uptown")).seal("woods")
    game = after_mythos_phases(2, scenario.dice(1, 1, 1, 3))
    assert (game.rumor_counter, game.seals) == (9, {"woods", "independence_square"})
    game = after_mythos_phases(2, scenario.dice(1, 1, 1, 2))
    assert is_over(game, UNDONE)
    assert (game.seals, game.doom) == (frozenset(), 0)
    assert [gate.place for gate in Run(game).until("upkeep", turn=4).game.gates] == [
        "independence_square"
    ]


# The Great Ritual


@pytest.mark.parametrize(("players", "price"), [(4, 3), (5, 4)])
def test_the_ritual_takes_a_fourth_spell_from_five_players(players, price):
    def with_spells(count):
        scenario = for_decks.scene(at="french_hill", cards=["wither"] * count).in_play(RITUAL)
        for name in ("joe", "jenny", "bob")[: players - 2]:
            scenario = scenario.investigator(name)
        return scenario.start("encounter")

    assert with_spells(price - 1).decision.kind == "pause"
    game = Run(with_spells(5), is_partners_encounter).do(f"use {RITUAL}").game
    assert held(game, TESTER) == ["wither"] * (5 - price)
    assert [who.clues for who in game.investigators] == [7] + [2] * (players - 1)


def test_the_rituals_monsters_are_as_usual_once_it_is_passed():
    scenario = for_decks.scene(
        at="french_hill", cards=SPELLS, partner={"at": "black_cave", "fight": 4}
    )
    scenario = scenario.in_play(RITUAL).stack(rivertown=[4], cup=["cultist"])
    run = Run(scenario.start("encounter")).do(f"use {RITUAL}", "fight cultist", "attack")
    assert of_kind(run.events, ev.CheckRolled)[0].difficulty == 1


def test_the_ritual_counts_to_five():
    assert [
        after_mythos_phases(phases, quietly(RITUAL)).rumor_counter for phases in (1, 2, 3, 4)
    ] == [1, 2, 3, 4]
    assert is_over(after_mythos_phases(5, quietly(RITUAL)), RITUAL)


def test_after_the_ritual_every_phase_has_a_first_card_for_its_gate_alone():
    cards = ["family_found_butchered", STARS, "slum_murders_continue", "the_festival"]
    scenario = quietly(RITUAL).stack(mythos=cards, cup=["cultist", "ghost"]).seal("woods")
    game = after_mythos_phases(6, scenario)
    assert [gate.place for gate in game.gates] == ["graveyard", "science_building"]
    assert monsters(game) == [("cultist", "graveyard"), ("ghost", "science_building")]
    assert (game.terror, game.clues["unvisited_isle"]) == (0, 0)
    assert (game.doom, game.rumor.id, game.mythos_deck[-1]) == (2, STARS, cards[0])
    game = Run(game).until("upkeep", turn=8).game
    assert (len(game.monsters), game.environment.id) == (2, "the_festival")


def test_the_story_continues_does_nothing_as_the_first_of_two_cards():
    cards = ("the_story_continues", "family_found_butchered")
    game = after_mythos_phases(6, with_next_mythos(quietly(RITUAL), *cards))
    assert (game.terror, game.mythos_deck[-2:]) == (1, cards)


# The Southside Strangler Strikes

ALLIES = [card.id for card in ah.BASE.cards.values() if card.deck == "ally"]


def test_the_strangler_takes_an_ally_each_turn():
    game = after_mythos_phases(2, quietly(STRANGLER))
    assert (len(game.decks["ally"]), len(set(game.boxed) & set(ALLIES))) == (9, 2)


def with_allies_left(count, **state):
    partner = {"cards": ALLIES[count:], "sanity": 5, "stamina": 2}
    return quietly(STRANGLER, in_a_street(partner=partner, **state))


def test_taking_the_last_ally_does_not_yet_fail_the_strangler():
    game = ScriptedRun(with_allies_left(1), phase="mythos").assert_changes("nothing")
    assert (game.decks["ally"], game.rumor.id) == ((), STRANGLER)


@pytest.mark.parametrize(
    ("lowered", "changes"), [("sanity", "max_sanity-1 sanity-1"), ("stamina", "max_stamina-1")]
)
def test_with_no_ally_left_everyone_lowers_a_maximum(lowered, changes):
    steps = f"choose lower_max_{lowered}, choose lower_max_stamina"
    run = ScriptedRun(with_allies_left(0, sanity=20), steps, "mythos")
    assert is_over(run.assert_changes(changes, partner="max_stamina-1"), STRANGLER)


def test_a_lowered_maximum_does_not_pass_to_a_replacement():
    scenario = with_allies_left(0, at="the_dreamlands", clues=0, cards=[]).stack(other_world=[28])
    game = scenario.dice(*[1] * 5).start("mythos")
    game = after(game, *["choose lower_max_sanity"] * 2)
    while game.investigators[0].id == TESTER:
        game = after(game, "pass")
    newcomer = game.investigators[0]
    assert (game.turn, newcomer.max_sanity) == (2, newcomer.sheet.sanity)


# The Stars Are Right


def test_an_ally_given_up_passes_the_stars_without_using_the_allys_ability():
    scenario = for_decks.scene(at="downtown", cards=["duke"]).in_play(STARS).stack(common=["axe"])
    game = ScriptedRun(scenario, f"use {STARS}").assert_changes(
        "-duke max_sanity-1 +common +common", partner="+rifle +axe"
    )
    assert is_over(game, STARS)


@pytest.mark.parametrize(("at", "cards"), [("downtown", []), ("uptown", ["anna_kaslow"])])
def test_the_stars_need_an_ally_in_downtown(at, cards):
    assert (
        ScriptedRun(for_decks.scene(at=at, cards=cards).in_play(STARS))
        .assert_changes("nothing")
        .rumor.id
        == STARS
    )


def test_the_stars_end_with_the_awakening():
    scenario = quietly(STARS, in_a_street(against="yig")).tracks(doom=9)
    game = scenario.dice(1).start("mythos")
    assert (game.awakened_by, game.phase, game.rumor) == ("doom", "final_battle", None)


# The Terrible Experiment


def on_campus(*specimens, **state):
    scenario = for_decks.scene(at="miskatonic_university", **state).in_play(EXPERIMENT)
    return scenario.stack(cup=specimens or SPECIMENS)


def on_the_card(game):
    return sorted(monster.id for monster in game.aside)


def test_the_specimens_need_no_evading_and_may_be_left_alone():
    game = ScriptedRun(on_campus(), "decline", "movement").assert_changes("nothing")
    assert (on_the_card(game), game.monsters) == (sorted(SPECIMENS), ())
    ScriptedRun(on_campus(), "decline").assert_changes("nothing")
    ScriptedRun(for_decks.scene(at="uptown").in_play(EXPERIMENT)).assert_changes("nothing")


def test_the_investigator_picks_the_specimens_to_fight_and_may_stop():
    steps = (
        f"use {EXPERIMENT}, fight zombie, horror-1=0, attack, combat-1=1, "
        "fight witch, attack, combat-3=0, flee, evade-1=1, decline"
    )
    game = ScriptedRun(on_campus(), steps).assert_changes("sanity-1 +trophy:zombie stamina-2")
    assert on_the_card(game) == ["cultist", "gug", "maniac", "witch"]


def test_a_specimen_keeps_its_own_rule_on_defeat():
    steps = f"use {EXPERIMENT}, fight mi_go, horror-1=1, attack, combat+0=1, decline"
    game = ScriptedRun(on_campus("mi_go", *SPECIMENS[:4]), steps).assert_changes("+unique")
    assert on_the_card(game) == sorted(SPECIMENS[:4])


def test_one_specimen_left_keeps_the_experiment_going():
    steps = f"use {EXPERIMENT}" + ", fight cultist, attack, combat+1=1" * 4 + ", decline"
    game = ScriptedRun(on_campus(*["cultist"] * 5), steps).assert_changes("+trophy:cultist " * 4)
    assert game.rumor.id == EXPERIMENT


def test_with_the_last_specimen_beaten_everyone_draws_a_skill():
    steps = f"use {EXPERIMENT}" + ", fight cultist, attack, combat+1=1" * 5
    scenario = on_campus(*["cultist"] * 5, partner={"at": "abyss"})
    run = ScriptedRun(scenario, f"{steps}, take bravery")  # Amanda draws one more and keeps one
    assert is_over(
        run.assert_changes("+trophy:cultist " * 5 + "+skill", partner="+skill"), EXPERIMENT
    )


def test_nothing_on_the_board_reaches_the_specimens():
    scenario = in_a_street().in_play(EXPERIMENT).stack(cup=[*SPECIMENS, "ghoul"])
    scenario = with_next_mythos(scenario, "campus_security_increased")
    game = ScriptedRun(scenario, phase="mythos").assert_changes("nothing")
    assert on_the_card(game) == sorted([*SPECIMENS, "ghoul"])


def test_a_closing_gate_does_not_reach_the_specimens():
    scenario = (
        for_decks.scene(at="woods", explored=True, clues=0)
        .gate("abyss", "woods")
        .in_play(EXPERIMENT)
    )
    run = ScriptedRun(scenario.stack(cup=["ghoul", *SPECIMENS[:4]]), "close lore, lore-2=1")
    assert "ghoul" in on_the_card(run.assert_changes("-gate@woods +trophy:abyss"))


def test_the_specimens_count_toward_no_limit():
    scenario = in_a_street().in_play(EXPERIMENT).stack(cup=[*SPECIMENS, "ghost"])
    game = scenario.stack(mythos=["family_found_butchered"]).start("mythos")
    assert monsters(game) == [("ghost", "graveyard")]


def test_eight_specimens_raise_terror_to_ten_and_break_loose():
    assert [len(after_mythos_phases(phases, quietly(EXPERIMENT)).aside) for phases in (1, 2)] == [
        6,
        7,
    ]
    game = after_mythos_phases(3, quietly(EXPERIMENT))
    assert is_over(game, EXPERIMENT)
    assert (game.terror, game.doom, len(game.decks["ally"]), game.aside) == (10, 1, 1, ())
    assert game.closed == {"general_store", "curiositie_shoppe", "ye_olde_magick_shoppe"}
    assert [monster.place for monster in game.monsters] == ["miskatonic_university"] * 8


def test_at_terror_ten_the_specimens_add_no_doom():
    game = after_mythos_phases(3, quietly(EXPERIMENT).tracks(terror=10))
    assert (game.doom, len(game.monsters)) == (0, 8)


def test_the_specimens_can_overrun_the_town():
    scenario = quietly(EXPERIMENT, in_a_street(rules=ah.Rules.rulebook()))
    scenario = scenario.monster("ghost", "woods").stack(cup=SPECIMENS)
    assert after_mythos_phases(3, scenario).awakened_by is None
    assert after_mythos_phases(3, scenario.monster("ghost", "woods")).awakened_by == "overrun"


def test_in_happy_days_the_limit_holds_for_the_specimens():
    game = after_mythos_phases(3, quietly(EXPERIMENT).in_play("happy_days_are_here_again"))
    places = [monster.place for monster in game.monsters]
    assert (game.terror, places) == (0, ["miskatonic_university"] * 5 + ["outskirts"] * 3)
