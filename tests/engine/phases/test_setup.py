"""Setting up a game."""

from collections import Counter

import pytest

import arkham as ah
from arkham.events import CardMoved, MonsterMoved, MythosChanged
from tests.harness.readers import asked, held, investigator, of_kind, texts
from tests.harness.run import Run, after
from tests.harness.scenes import DEXTER
from tests.harness.town import TEAM

UNSTABLE = (
    "black_cave",
    "graveyard",
    "hibbs_roadhouse",
    "historical_society",
    "independence_square",
    "science_building",
    "silver_twilight_lodge",
    "the_unnamable",
    "unvisited_isle",
    "witch_house",
    "woods",
)


def new_game(investigators, against="azathoth", seed=0, **options):
    return ah.new_game(investigators, ancient_one=against, seed=seed, **options)


def through_setup(game):
    run = Run(game)
    while run.game.phase == "setup":
        run.do(run.game.actions[0])
    return run


def test_the_tracks_start_at_zero_and_each_unstable_location_has_a_clue():
    game = new_game(["joe"])
    assert (game.phase, game.doom, game.terror) == ("setup", 0, 0)
    assert dict(game.clues) == dict.fromkeys(UNSTABLE, 1)
    assert not any([game.gates, game.monsters, game.seals, game.closed])


def test_named_investigators_sit_in_order_and_the_first_is_first_player():
    game = new_game(["jenny", "joe"], "yig")
    assert [who.id for who in game.investigators] == ["jenny_barnes", "joe_diamond"]
    assert game.ancient_one.id == "yig"
    assert asked(game) == ("jenny_barnes", "sliders")
    assert asked(through_setup(game).game) == ("jenny_barnes", "upkeep")


@pytest.mark.parametrize("size", range(1, 9))
def test_a_count_draws_so_many_different_investigators(size):
    assert len({who.id for who in new_game(size).investigators}) == size


def test_any_investigator_and_any_ancient_one_can_be_drawn():
    games = [ah.new_game(2, seed=seed) for seed in range(80)]
    assert len({game.ancient_one.id for game in games}) == 8
    assert len({who.id for game in games for who in game.investigators}) == 16


def test_beginners_face_yig_unless_they_name_another():
    rules = ah.Rules.beginner()
    assert {ah.new_game(1, seed=seed, rules=rules).ancient_one.id for seed in range(8)} == {"yig"}
    assert new_game(1, "hastur", rules=rules).ancient_one.id == "hastur"


def test_all_fixed_possessions_are_handed_out_before_any_random_one():
    gained = [
        (it.investigator, it.card) for it in of_kind(new_game(["joe", "michael"]).events, CardMoved)
    ]
    assert gained[:3] == [
        ("joe_diamond", "automatic_45"),
        ("michael_mcglen", "dynamite"),
        ("michael_mcglen", "tommy_gun"),
    ]
    assert len(gained) == 3 + 3 + 2


def test_random_possessions_come_from_the_decks_on_the_sheet():
    decks = Counter(held.card.deck for held in investigator(new_game(["jenny"])).cards)
    assert decks == {"common": 2, "unique": 1, "spell": 1, "skill": 1}


def test_an_investigator_starts_at_home_healthy_with_their_money_and_clues():
    joe = investigator(new_game(["joe"]))
    assert joe.place == "police_station"
    assert (joe.sanity, joe.stamina, joe.money, joe.clues) == (4, 6, 8, 3)


def test_a_fixed_ally_raises_the_starting_sanity():
    game = after(new_game(["pete"]), "draw top", "draw top")
    assert "duke" in held(game, "pete")
    assert investigator(game).sanity == 4 + 1


def test_kate_starts_with_only_her_own_clues_and_none_at_her_home():
    game = new_game(["kate"])
    assert (investigator(game).place, investigator(game).clues) == ("science_building", 2)
    assert game.clues["science_building"] == 0


def test_the_sliders_stand_on_their_second_stops_and_can_go_anywhere():
    game = new_game(["jenny"])
    jenny = investigator(game)
    assert (jenny.speed, jenny.fight, jenny.lore) == (1, 2, 2)
    assert set(texts(game)) == {
        "pass",
        *(f"set speed {value}" for value in (0, 2, 3)),
        *(f"set {skill} {value}" for skill in ("fight", "lore") for value in (1, 3, 4)),
    }


def test_focus_does_not_limit_the_first_setting_of_the_sliders():
    game = after(new_game(["jenny", "joe"]), "set speed 3", "set fight 4", "set luck 2")
    jenny = investigator(game)
    assert (jenny.speed, jenny.sneak, jenny.fight, jenny.will) == (3, 1, 4, 2)
    assert (jenny.lore, jenny.luck) == (4, 2)
    assert asked(game) == ("joe_diamond", "sliders")


@pytest.mark.parametrize("against", list(ah.BASE.ancient_ones))
def test_the_masks_are_in_the_cup_only_against_nyarlathotep(against):
    cup = new_game(["joe"], against).cup
    masks = against == "nyarlathotep"
    assert (len(cup), "the_black_man" in cup) == (60 if masks else 55, masks)


def test_the_gate_markers_and_every_deck_are_shuffled():
    one, other = new_game(["joe"], seed=1), new_game(["joe"], seed=2)
    assert (len(one.gate_stack), len(one.mythos_deck), len(one.gate_deck)) == (16, 67, 49)
    assert one.gate_stack != other.gate_stack
    assert one.mythos_deck != other.mythos_deck
    assert one.gate_deck != other.gate_deck
    for deck in ("common", "unique", "spell", "skill", "ally"):
        assert one.decks[deck][:8] != other.decks[deck][:8]


@pytest.mark.parametrize(("size", "monsters"), [(1, 1), (4, 1), (5, 2), (8, 2)])
def test_the_game_opens_with_a_gate_a_doom_token_and_its_monsters(size, monsters):
    run = through_setup(new_game(TEAM[:size], rules=ah.Rules.beginner()))
    game = run.game
    assert (game.turn, game.phase, game.doom, len(game.gates)) == (1, "upkeep", 1, 1)
    drawn = [it.place for it in of_kind(run.events, MonsterMoved) if it.origin == "cup"]
    assert drawn == [game.gates[0].place] * monsters


def opening_with(wanted):
    games = (new_game(["joe"], seed=seed) for seed in range(1000))
    return next(game for game in games if wanted(ah.BASE.mythos[game.mythos_deck[0]]))


def test_the_first_mythos_card_is_resolved_in_full():
    start = opening_with(lambda card: card.kind == "environment")
    card = ah.BASE.mythos[start.mythos_deck[0]]
    game = through_setup(start).game
    assert (game.environment, game.gates[0].place, game.clues[card.clue]) == (card, card.gate, 2)


@pytest.mark.parametrize("kind", ["rumor", "special"])
def test_a_rumor_or_a_card_without_a_gate_goes_under_the_deck_at_setup(kind):
    start = opening_with(lambda card: card.kind == kind)
    run = through_setup(start)
    game = run.game
    assert of_kind(run.events, MythosChanged)[0] == MythosChanged(start.mythos_deck[0], "skipped")
    assert start.mythos_deck[0] in game.mythos_deck[-4:]
    assert (game.rumor, game.doom, len(game.gates)) == (None, 1, 1)


def test_the_first_turn_begins_with_the_first_player():
    game = through_setup(new_game(TEAM[:3])).game
    assert asked(Run(game).until("movement").game) == (DEXTER, "movement")


def test_a_missing_seed_is_drawn_and_kept():
    game = ah.new_game()
    assert ah.new_game(seed=game.seed) == game
