"""The gate deck: every branch of every entry, how a card is drawn, and the special cases."""

import pytest

import arkham as ah
from tests.content.gate_cards.table import WORLDS
from tests.harness.notation import ScriptedRun, branches
from tests.harness.readers import encounter_numbers, texts
from tests.harness.scenes import TESTER, TESTER_CONTENT, TOP_CARDS, for_decks

BRANCHES = branches(WORLDS)
UNNAMED = "another_dimension"  # it has every color, and no card names it
BLUE, GREEN, RED, YELLOW = (set(range(first, first + 12)) for first in (1, 13, 25, 37))
EVERY_COLOR = BLUE | GREEN | RED | YELLOW


@pytest.mark.parametrize(("entry", "number", "steps", "changes"), BRANCHES)
def test_encounter(entry, number, steps, changes):
    world = UNNAMED if entry == "other" else entry
    scenario = for_decks.scene(at=world).stack(cup=["ghost"] if "ghost" in changes else [])
    ScriptedRun(scenario, f"card {world} {number}, {steps}").assert_changes(changes)


def test_no_entry_is_left_out():
    tested = {branch.values[:2] for branch in BRANCHES}
    cards = ah.BASE.gate_cards.values()
    assert tested == {(entry, card.number) for card in cards for entry, _ in card.entries}
    assert len(tested) == 48 * 3


# Drawing


def drawing_in(world, cards):
    """The game as the first of these cards that fits the world is seen."""
    scenario = ah.Scenario(content=TESTER_CONTENT).investigator(
        TESTER, at=world, cards=["dragons_eye"]
    )
    return scenario.stack(other_world=cards).start("encounter")


@pytest.mark.parametrize(
    ("world", "numbers"),
    [
        ("abyss", BLUE | RED),
        ("city_of_the_great_race", GREEN | YELLOW),
        ("great_hall_of_celeano", BLUE | GREEN),
        ("plateau_of_leng", GREEN | RED),
        ("rlyeh", RED | YELLOW),
        ("yuggoth", BLUE | YELLOW),
        ("the_dreamlands", EVERY_COLOR),
        ("another_dimension", EVERY_COLOR),
    ],
)
def test_cards_go_under_the_deck_until_one_has_a_color_of_the_world(world, numbers):
    misfits = sorted(EVERY_COLOR - numbers)
    for number in numbers:
        game = drawing_in(world, [*misfits, number])
        assert encounter_numbers(game) == [number]
        assert list(game.gate_deck[-len(misfits) - 1 :]) == [*misfits, number]


def test_a_world_that_the_card_does_not_name_has_the_other_entry():
    ScriptedRun(for_decks.scene(at="plateau_of_leng"), "card plateau_of_leng 15").assert_changes(
        "money+3"
    )


def test_the_colorless_card_shuffles_the_deck_and_is_no_encounter():
    order = [49, *range(1, 49)]
    game = drawing_in("rlyeh", order)
    (number,) = encounter_numbers(game)
    assert number in RED | YELLOW
    assert sorted(game.gate_deck) == sorted(order)
    assert list(game.gate_deck) not in [order[cut:] + order[:cut] for cut in range(49)]


# Going home


def test_the_investigator_picks_among_the_gates_to_their_world():
    scenario = for_decks.scene(at="abyss").gate("abyss", "woods").gate("rlyeh", "black_cave")
    game = ScriptedRun(scenario, "card abyss 1, luck-1=1").game
    assert texts(game) == ["move graveyard", "move woods"]


def without_a_gate(world):
    return (
        for_decks.empty_town("azathoth")
        .investigator(TESTER, at=world)
        .investigator("amanda_sharpe", at="the_dreamlands")
        .gate("rlyeh", "woods")
    )


def test_with_no_gate_to_return_by_the_investigator_is_lost():
    ScriptedRun(without_a_gate("abyss"), "card abyss 1, luck-1=1").assert_changes("lost")


@pytest.mark.parametrize("successes", [0, 1])
def test_nothing_closes_behind_one_who_came_by_no_gate(successes):
    ScriptedRun(without_a_gate(UNNAMED), f"card {UNNAMED} 2, speed-2={successes}").assert_changes(
        "lost"
    )


@pytest.mark.parametrize(
    ("steps", "changes"),
    [
        ("speed-2=1, move graveyard", "@graveyard"),
        ("speed-2=1, move woods", "@woods explored"),
        ("speed-2=0", "lost"),
    ],
)
def test_only_the_gate_the_investigator_came_by_closes_with_no_trophy_or_seal(steps, changes):
    run = ScriptedRun(
        for_decks.scene(at=UNNAMED).gate(UNNAMED, "woods"), f"card {UNNAMED} 2, {steps}"
    )
    game = run.assert_changes(f"{changes} -gate@graveyard")
    assert (game.gate_stack[-1], game.seals) == (UNNAMED, frozenset())


def test_the_way_to_the_black_cave_is_no_return():
    scenario = for_decks.scene(at="abyss").gate("abyss", "black_cave").monster("gug", "black_cave")
    ScriptedRun(scenario, "card abyss 4, luck+1=0").assert_changes("@black_cave")


def test_the_way_to_the_black_cave_gives_no_clues():
    run = ScriptedRun(for_decks.scene(at="abyss").clues(2, "black_cave"), "card abyss 4, luck+1=1")
    assert run.assert_changes("@black_cave").clues["black_cave"] == 2


def test_the_way_to_the_dreamlands_leads_to_the_first_area():
    game = ScriptedRun(
        for_decks.scene(at="abyss", area=2), "card abyss 4, luck+1=2"
    ).assert_changes("@the_dreamlands")
    assert game.investigator(TESTER).area == 1


def test_a_step_on_from_the_second_area_is_a_return():
    ScriptedRun(
        for_decks.scene(at="the_dreamlands", area=2), "card the_dreamlands 23, luck-1=1"
    ).assert_changes("returned")


# Cards and trophies


@pytest.mark.parametrize("spells", [[], ["heal"]])
def test_without_two_spells_to_give_the_investigator_loses_sanity(spells):
    ScriptedRun(
        for_decks.scene(at="yuggoth", cards=spells), "card yuggoth 12, will-2=0"
    ).assert_changes("sanity-2")


def test_an_endless_monster_from_the_cup_is_a_trophy_too():
    scenario = for_decks.scene(at=UNNAMED, against="nyarlathotep").stack(cup=["the_dark_pharaoh"])
    ScriptedRun(scenario, f"card {UNNAMED} 23, luck-1=1").assert_changes(
        "+trophy:the_dark_pharaoh clues+2"
    )


def test_taking_the_first_tome_puts_the_cards_above_it_under_the_deck():
    world = "great_hall_of_celeano"
    run = ScriptedRun(for_decks.scene(at=world), f"card {world} 17, luck-2=1")
    assert run.game.decks["unique"] == run.before.decks["unique"][3:] + TOP_CARDS["unique"][:2]


def test_the_deputys_gear_counts_among_the_items():
    scenario = for_decks.scene(at="yuggoth", cards=["patrol_wagon", "stealth", "duke"])
    ScriptedRun(scenario, "card yuggoth 9, will-2=0").assert_changes("-patrol_wagon")


# Losses


def test_both_losses_land_at_once():
    scenario = for_decks.scene(at="plateau_of_leng", sanity=3, stamina=3)
    game = ScriptedRun(scenario, "card plateau_of_leng 28, sneak-1=0").assert_changes("devoured")
    assert not game.investigators[0].delayed


@pytest.mark.parametrize(
    ("number", "vital", "fate"), [(27, "stamina", "unconscious"), (47, "sanity", "insane")]
)
@pytest.mark.parametrize(
    ("cards", "dice", "changes"),
    [
        ([], "5 6 5", "clues+3"),
        ([], "5 4 4", "{vital}-2 clues+1"),
        ([], "4 4 4", "{vital}-2 {fate} lost"),
        (["blessing"], "4 4 3", "{vital}-1 clues+2"),
        (["curse"], "6 5 5", "{vital}-2 clues+1"),
    ],
)
def test_a_die_for_each_point_the_investigator_has(number, vital, fate, cards, dice, changes):
    run = ScriptedRun(
        for_decks.scene(at=UNNAMED, cards=cards, clues=1, **{vital: 3}),
        f"card {UNNAMED} {number}, die {dice}",
    )
    run.assert_changes(changes.format(vital=vital, fate=fate))
