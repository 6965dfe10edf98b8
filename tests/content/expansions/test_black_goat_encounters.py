"""The Black Goat's location cards, gate cards and cult encounters, and joining the cult."""

import pytest

from arkham import events as ev
from tests.content.expansions.black_goat_scenes import (
    BOX,
    FIRST,
    QUIET,
    SECOND,
    THIRD,
    CultRun,
    added,
    for_encounters,
    town,
    with_monsters,
)
from tests.content.expansions.black_goat_table import CULT, LOCATIONS, WORLDS
from tests.harness.notation import branches
from tests.harness.readers import asked, checks, encounter_numbers, encounters, fates, of_kind
from tests.harness.scenes import HITS, MISSES, TESTER, TESTER_CARDS

MEMBER, LODGE = "cult_membership", "silver_twilight_membership"
MILK = "milk_of_shub_niggurath"
CULT_PLACES = {"black_cave": "rivertown", "unvisited_isle": "merchant_district", "woods": "uptown"}
LOCATION_ROWS, WORLD_ROWS = branches(LOCATIONS), branches(WORLDS)
CULT_ROWS = branches(
    "[cult]\n"
    + "\n".join(
        f"{number} | {row.strip()}"
        for numbers, rows in CULT.items()
        for number in numbers
        for row in rows.strip().splitlines()
    )
)
# These need monsters, gates or the ally deck, and have tests of their own below.
SET_APART = {("inner_sanctum", 102), ("cult", 7), ("cult", 14)}


def scene(entry, **state):
    """The Tester is about to have an encounter for this entry of a card, with doom at 2."""
    at = {"inner_sanctum": "silver_twilight_lodge", "other": "another_dimension", "cult": "woods"}
    needed = {"inner_sanctum": (LODGE,), "cult": (MEMBER,)}.get(entry, ())
    cards = (*state.pop("cards", TESTER_CARDS), *needed)
    made = for_encounters.scene(at=at.get(entry, entry), cards=cards, **state).tracks(doom=2)
    made = made.stack(unique=["enchanted_knife"], ally=["eric_colt"], mythos=[QUIET])
    return made.stack(corruption=[FIRST, SECOND])


def play(entry, number, steps, changes, made=None, partner="nothing"):
    """Assert what an encounter does. Besides the usual changes there are three for the cult."""
    made = made or scene(entry)
    if "ghost" in changes and "-ghost" not in changes:
        made = made.stack(cup=["ghost"])
    if "+gate" in changes:
        made = made.stack(gates=["yuggoth"])
    words = {"corrupted": f"+{FIRST}", "street": "@uptown", "expelled": f"-{MEMBER} @uptown"}
    changes = " ".join(words.get(word, word) for word in changes.split())
    drawn_for = "another_dimension" if entry == "other" else entry
    run = CultRun(made, f"card {drawn_for} {number}, {steps}")
    if asked(run.game) == (TESTER, "sliders"):  # the Tester's own sheet can be the replacement
        run.do("pass")
    return run.assert_changes(changes, partner)


@pytest.mark.parametrize(
    ("entry", "number", "steps", "changes"), LOCATION_ROWS + WORLD_ROWS + CULT_ROWS
)
def test_encounter(entry, number, steps, changes):
    play(entry, number, steps, changes)


def test_no_encounter_is_left_out():
    tested = {row.values[:2] for row in LOCATION_ROWS + WORLD_ROWS + CULT_ROWS} | SET_APART
    cards = added("location_cards") + added("gate_cards")
    printed = {(entry, card.number) for card in cards for entry, _ in card.entries}
    assert tested == printed | {("cult", number) for number in BOX.card_numbers("cult")}
    assert len(tested) == 36 * 3 + 24 * 3 + 24


def test_the_gate_cards_have_six_of_each_color():
    colors = [BOX.gate_cards[number].color for number in range(101, 125)]
    assert colors == ["blue"] * 6 + ["green"] * 6 + ["red"] * 6 + ["yellow"] * 6


@pytest.mark.parametrize(
    ("entry", "number", "state", "steps", "changes"),
    [
        ("black_cave", 103, {"cards": ["whiskey"]}, "pay", "-whiskey +tom_murphy"),
        ("black_cave", 103, {"cards": ["whiskey"]}, "decline, luck-2=0", "nothing"),
        ("curiositie_shoppe", 104, {"money": 3}, "speed-1=0", "money-3"),
        ("curiositie_shoppe", 104, {"money": 2}, "speed-1=0", "@northside"),
        ("historical_society", 103, {"cards": [MEMBER]}, "", "clues+3 sanity-1"),
        (
            "inner_sanctum",
            103,
            {"cards": [MEMBER]},
            f"choose discard_{LODGE}",
            f"-{LODGE} stamina-2",
        ),
        (
            "inner_sanctum",
            103,
            {"cards": [MEMBER]},
            f"choose discard_{MEMBER}",
            f"-{MEMBER} stamina-2",
        ),
        ("science_building", 102, {"cards": ["blessing"]}, "", "-blessing"),
        ("science_building", 102, {"cards": ["curse"]}, "", "-curse"),
        ("plateau_of_leng", 115, {"cards": ["heal"]}, "", "stamina-1"),
        ("abyss", 104, {"clues": 1}, "will-1=2", "nothing"),
        ("other", 117, {"cards": ["heal"]}, "", "sanity+1"),
        ("other", 102, {"cards": [], "clues": 0}, "will-2=0", "insane lost sanity-9"),
        ("cult", 1, {"cards": []}, "", "+common corrupted"),
        ("cult", 1, {"cards": ["map_of_arkham"]}, "choose map_of_arkham", "nothing"),
        ("cult", 5, {"stamina": 2}, "", "expelled"),
        ("cult", 13, {"clues": 1}, "", "street stamina-2"),
        ("cult", 13, {"cards": [THIRD]}, "pay", "clues-1"),
        ("cult", 13, {"cards": [THIRD]}, "decline", "street stamina-2"),
        ("cult", 13, {"cards": [THIRD, "ruination_white"]}, "", "nothing"),
        ("cult", 18, {"money": 2, "cards": ["knife", "heal"]}, "", "expelled"),
        ("cult", 20, {"partner": {"cards": [MILK] * 3}}, "", "street"),
    ],
)
def test_an_encounter_depends_on_what_the_investigator_has(entry, number, state, steps, changes):
    play(entry, number, steps, changes, scene(entry, **state))


@pytest.mark.parametrize(
    ("ally", "entry", "number", "steps", "instead"),
    [
        ("anna_kaslow", "independence_square", 101, "will-1=1", "clues+2"),
        ("ryan_dean", "hibbs_roadhouse", 101, "pay", "clues-3 +common +common"),
        ("thomas_malone", "witch_house", 102, "lore-1=1", "clues+2"),
        ("john_legrasse", "unvisited_isle", 104, "sneak-1=1", "sanity+10 stamina+10"),
        ("tom_murphy", "black_cave", 103, "luck-2=1", "+rifle"),
    ],
)
def test_an_ally_who_is_taken_leaves_something_else(ally, entry, number, steps, instead):
    play(entry, number, steps, instead, scene(entry, partner={"cards": [ally]}))


# Location cards


@pytest.mark.parametrize(("successes", "closed"), [(1, set()), (0, {"bank_of_arkham"})])
def test_the_bank_closes_for_good_on_a_failure(successes, closed):
    run = town(at="bank_of_arkham").stack(downtown=[104], mythos=[QUIET])
    run = run.run("encounter", HITS if successes else MISSES).do("encounter")
    assert run.until("movement", turn=2).game.closed == closed


def test_the_police_clear_one_place_of_monsters():
    made = with_monsters(scene("police_station"), uptown="ghost gug", woods="ghoul")
    play("police_station", 104, "will-3=1, choose uptown", "-ghost@uptown -gug@uptown", made)


def test_the_inner_sanctum_cancels_the_loan_of_anybody():
    made = scene("inner_sanctum", partner={"cards": ["bank_loan"]})
    game = play("inner_sanctum", 101, "accept", "nothing", made, partner="-bank_loan")
    assert game.investigators[1].barred == ()


def test_the_inner_sanctum_banishes_one_symbol_from_arkham_but_never_the_crescent():
    made = with_monsters(
        scene("inner_sanctum"), uptown="witch cultist gug", sky="byakhee", outskirts="mi_go"
    )
    assert "choose crescent" not in CultRun(made, "card inner_sanctum 102").options
    play("inner_sanctum", 102, "choose circle", "-witch@uptown -byakhee@sky", made)


def test_the_inner_sanctum_restores_the_sanity_of_everyone():
    made = scene("inner_sanctum", partner={"sanity": 1})
    play("inner_sanctum", 104, "lore+0=3", "sanity+3", made, partner="sanity+3")


def test_everyone_may_buy_at_the_curiositie_shoppe():
    made = town(at="curiositie_shoppe", partner={"at": "abyss", "money": 7})
    run = made.stack(northside=[102]).run("encounter").do("encounter", "buy gate_box", "pass")
    run.do("buy alien_statue", "buy dark_cloak")
    bought = [(it.investigator, it.card) for it in of_kind(run.events, ev.CardMoved)][:3]
    assert [card for _, card in bought] == ["gate_box", "alien_statue", "dark_cloak"]
    assert [who == TESTER for who, _ in bought] == [True, False, False]


def test_the_historical_society_leads_to_one_of_two_cards_at_the_unnamable():
    made = town(at="historical_society").stack(southside=[101], merchant_district=[102, 104])
    run = made.run("encounter").do("accept")
    assert encounter_numbers(run) == [101, 102, 104]
    run.do(run.options[1])
    assert (run.investigator.place, run.health) == ("the_unnamable", (10, 8))
    assert not run.investigator.delayed


@pytest.mark.parametrize(("terror", "outside"), [(0, 1), (10, 0)])
def test_the_train_brings_a_monster_to_the_outskirts_while_there_are_any(terror, outside):
    made = town(at="train_station").tracks(terror=terror).stack(northside=[101])
    assert [it.place for it in made.run("encounter").game.monsters] == ["outskirts"] * outside


def test_south_church_brings_back_an_ally_who_has_left_the_game():
    made = town(at="newspaper", partner={"at": "south_church", "sanity": 2})
    run = made.stack(northside=[101], southside=[104]).run("encounter", MISSES)
    (gone,) = run.game.boxed
    run.do("accept")
    assert (run.game.boxed, gone in run.game.decks["ally"]) == ((), True)
    assert run.game.investigators[1].sanity == 2


@pytest.mark.parametrize(
    ("steps", "changes"),
    [
        (f"pay, discard {THIRD}, decline", f"money-3 -{THIRD}"),
        (f"pay, discard {THIRD}, pay", f"money-6 -{THIRD} -ruination_white"),
    ],
)
def test_bg20_the_science_building_removes_corruption_at_three_dollars_a_card(steps, changes):
    made = scene("science_building", cards=[THIRD, "ruination_white"])
    assert THIRD in play("science_building", 104, steps, changes, made).boxed


def test_bg31_the_second_outcome_at_mas_boarding_house_is_the_failure():
    play("mas_boarding_house", 101, "accept, fight-1=0", "stamina-1 delayed")


# Gate cards


def test_a_monster_of_the_dreamlands_gives_a_unique_item_and_no_trophy():
    made = town(at="the_dreamlands").stack(other_world=[116], cup=["cultist"])
    run = made.run("encounter", HITS).do("fight cultist", "attack")
    assert (run.cards, run.investigator.monster_trophies) == (["alien_statue"], ())
    assert run.game.cup.count("cultist") == 6


def test_the_last_sanity_still_buys_a_spell_in_celeano():
    made = town(at="great_hall_of_celeano", sanity=1).stack(other_world=[103])
    run = made.run("encounter").do("pay 1")
    assert (run.cards, fates(run)[0]) == (["find_gate"], "insane")


def test_a_trophy_from_the_cup_may_be_an_endless_monster():
    made = town(at="plateau_of_leng", against="nyarlathotep")
    run = made.stack(other_world=[114], cup=["the_black_man"]).run("encounter")
    assert run.investigator.monster_trophies == ("the_black_man",)


# The cult


def test_calling_forth_the_darkness_corrupts_everyone():
    made = scene("cult").gate("abyss", at="graveyard")
    play("cult", 7, "choose each_investigator", "corrupted", made, partner=f"+{SECOND}")


def test_calling_forth_the_darkness_brings_a_surge():
    made = scene("cult").gate("abyss", at="graveyard").stack(cup=["gug", "witch"])
    play("cult", 7, "choose monster_surge", "+gug@graveyard +witch@graveyard", made)


def test_calling_forth_the_darkness_offers_the_surge_with_no_gate_open():
    play("cult", 7, "choose monster_surge", "nothing")


def test_startling_revelation_removes_two_allies_from_the_game():
    game = play("cult", 14, "", "nothing")
    assert [BOX.cards[card].deck for card in game.boxed] == ["ally", "ally"]
    assert len(game.decks["ally"]) == 9


def test_the_chosen_one_may_be_devoured_with_no_doom_token_to_remove():
    run = town(MEMBER, at="woods").stack(cult=[17]).run("encounter").do("choose doom")
    assert (fates(run)[0], run.game.doom) == ("devoured", 0)


def test_a_simple_choice_takes_any_item_once_no_common_item_is_left():
    common = [it.id for it in BOX.cards.values() if it.deck == "common" for _ in range(it.count)]
    made = town(MEMBER, "heal", at="woods", partner={"cards": common}, stacked=False)
    assert made.stack(cult=[1]).run("encounter").options == ["choose heal", "choose corruption"]


@pytest.mark.parametrize(
    ("entry", "number"),
    [("black_cave", 101), ("unvisited_isle", 102), ("woods", 103), ("woods", 104), ("cult", 5)],
)
@pytest.mark.parametrize(
    ("steps", "changes"),
    [
        ("accept, choose monsters", "-trophy:gug"),
        ("accept, choose stamina", "stamina-3"),
        ("accept, choose allies", "-ruby_standish"),
    ],
)
def test_bg10_the_cult_takes_trophies_or_stamina_or_an_ally(entry, number, steps, changes):
    made = scene(entry, cards=["ruby_standish"], monster_trophies=["gug"])
    play(entry, number, steps, changes + f" +{MEMBER}" * (entry != "cult"), made)


def test_bg10_the_last_three_stamina_buy_the_membership():
    run = town(at="woods", stamina=3).stack(uptown=[103]).run("encounter").do("pay")
    assert (run.cards, fates(run)) == ([MEMBER], ["unconscious"])


def test_bg9_the_membership_cannot_be_traded():
    run = (
        town(MEMBER, "knife", partner={"at": "easttown"}).run("movement").do("trade amanda_sharpe")
    )
    assert [it for it in run.options if "knife" in it]
    assert not [it for it in run.options if MEMBER in it]


def test_bg9_an_expelled_member_may_join_again():
    made = town(MEMBER, at="woods").stack(cult=[5], uptown=[103], mythos=[QUIET])
    run = made.run("encounter").do("pass")
    assert run.cards == []
    run.until("movement", turn=2, own_decision=True).do("move woods")
    assert run.until("encounter", turn=2, own_decision=True).do("pay").cards == [MEMBER]


@pytest.mark.parametrize(("at", "street"), CULT_PLACES.items())
def test_bg11_a_member_meets_the_cult_in_three_locations(at, street):
    run = town(MEMBER, at=at).stack(cult=[23]).run("encounter").do("choose move_street")
    assert (encounters(run), run.investigator.place) == ([(TESTER, "cult")], street)


def test_bg11_a_member_has_the_usual_encounter_elsewhere():
    play("graveyard", 104, "", "+trophy:ghost", scene("graveyard", cards=[MEMBER]))


def test_bg11_a_gate_draws_a_member_in():
    made = town(MEMBER, at="woods").gate("abyss", at="woods").stack(other_world=[117])
    assert encounters(made.run("encounter")) == [(TESTER, "abyss")]


def test_bg12_the_cult_deck_serves_a_member_who_is_sent_to_the_woods():
    made = scene("train_station", cards=[MEMBER])
    play("train_station", 103, "accept, move woods, card cult 15", "@woods sanity-2", made)


def test_bg12_darrell_simmons_draws_two_cult_encounters():
    made = town().investigator("darrell_simmons", at="woods", cards=[MEMBER])
    run = made.stack(cult=[6, 15]).run("encounter")
    assert encounter_numbers(run) == [6, 15]
    run.do(run.options[0])
    assert (run.game.terror, run.game.investigators[1].sanity, checks(run)) == (1, 4, [])


def test_bg12_a_cult_encounter_goes_back_into_its_deck():
    made = town(MEMBER, at="woods", partner={"at": "black_cave", "cards": [MEMBER]})
    run = made.stack(cult=[15, 15]).run("encounter")
    assert [who.sanity for who in run.game.investigators] == [8, 3]
