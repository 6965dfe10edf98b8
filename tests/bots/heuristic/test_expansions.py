"""The heuristic bot plays the expansions and packs by their effects."""

import pytest

import arkham as ah
from arkham import effects as fx
from tests.bots.support import BOT, choice, destination, joe, town, until
from tests.support import held

GOAT, KING = ah.box("black goat"), ah.box("king in yellow")


def after_the_mythos_phase(scenario, card):
    return until(scenario.stack(mythos=[card]).start(phase="mythos"), "upkeep")[1]


# Gate bursts


@pytest.mark.parametrize(
    ("burst", "sealed"), [(False, "witch_house"), (True, "silver_twilight_lodge")]
)
def test_it_puts_its_seal_where_it_will_not_burst(burst, sealed):
    tremor = fx.Mythos("Tremor", kind="headline", gate="witch_house", burst=burst, count=8)
    scenario = joe(town(content=ah.BASE.adding(tremor)), at="french_hill", clues=6)
    scenario = scenario.gate("abyss", at="silver_twilight_lodge").gate("abyss", at="witch_house")
    assert destination(scenario) == sealed


# Corruption


def takes_corruption_for(reward, cards_left):
    """Whether Joe accepts a reward that comes with a corruption card."""
    bargain = fx.FirstPlayer(fx.May([reward, fx.Draw("corruption")]))
    content = GOAT.adding(fx.Mythos("Bargain", kind="headline", effect=bargain))
    deck = [card.id for card in GOAT.cards.values() if card.deck == "corruption"]
    scenario = joe(town(content=content)).investigator("jenny", cards=deck[cards_left:])
    game = scenario.stack(mythos=["bargain"]).start(phase="mythos")
    while not (game.decision.investigator == "joe_diamond" and "accept" in game.actions):
        game = ah.step(game, BOT(game))
    return choice(game) == "accept"


def test_it_takes_corruption_for_three_clues_but_not_for_a_dollar():
    assert takes_corruption_for(fx.Gain(clues=3), cards_left=32)
    assert not takes_corruption_for(fx.Gain(money=1), cards_left=32)


def test_it_takes_no_corruption_when_that_would_awaken_the_ancient_one():
    assert not takes_corruption_for(fx.Gain(clues=3), cards_left=0)


@pytest.mark.parametrize(("herald", "verb"), [(None, "fight"), ("black goat", "evade")])
def test_it_slips_past_a_monster_whose_defeat_would_corrupt_it(herald, verb):
    green = [it.id for it in GOAT.cards.values() if it.deck == "corruption" and not it.layer]
    scenario = joe(town(content=GOAT, herald=herald), cards=["tommy_gun", "pallid_mask"], sneak=4)
    scenario = scenario.investigator("bob", cards=green).monster("ghoul", at="rivertown")
    game = ah.step(scenario.start(phase="movement"), "pass")
    assert choice(game) == f"{verb} ghoul"


# A yellow sign on the doom track, or a blight


def under_the_king(*blights_left):
    """A town in which terror is about to rise by one, with only these blights in the deck."""
    content = KING.adding(fx.Mythos("Scare", kind="headline", effect=fx.Terror(1)))
    deck = [card.id for card in KING.cards.values() if card.deck == "blights"]
    dropped = [it for it in deck if blights_left and it not in blights_left]
    return joe(town(content=content.without(*dropped), herald="king in yellow"))


def test_it_takes_a_blight_rather_than_the_last_doom_token():
    game = after_the_mythos_phase(under_the_king("oliver_thomas").tracks(doom=13), "scare")
    assert (game.doom, len(game.town_cards)) == (13, 1)


@pytest.mark.parametrize(("blight", "doom"), [("miriam_beecher", 2), ("the_dean", 3)])
def test_it_takes_a_doom_token_rather_than_a_blight_that_breaks_a_seal(blight, doom):
    scenario = under_the_king(blight).tracks(doom=2).seal("woods")
    assert after_the_mythos_phase(scenario, "scare").doom == doom


def test_it_takes_a_doom_token_rather_than_a_blight_that_awakens_the_ancient_one():
    scenario = under_the_king("abigail_foreman").tracks(doom=7)
    places = [it.id for it in KING.places.values() if it.unstable]
    for world, place in zip(list(KING.gate_markers)[:7], places, strict=False):
        scenario = scenario.gate(world, at=place)
    game = after_the_mythos_phase(scenario, "scare")
    assert (game.doom, game.awakened_by) == (8, None)


# The Acts


def test_it_lets_the_first_act_begin_rather_than_awaken_the_ancient_one():
    scenario = joe(town(content=KING)).tracks(doom=12)
    game = after_the_mythos_phase(scenario, "the_next_act_begins_1")
    assert (game.doom, game.tracks["acts"]) == (12, 1)


def test_it_lets_the_second_act_begin_rather_than_give_up_a_near_win():
    scenario = joe(town(content=KING)).investigator("bob").tracks(acts=1)
    scenario = scenario.seal("woods", "graveyard", "black_cave", "witch_house", "unvisited_isle")
    game = after_the_mythos_phase(scenario, "the_next_act_begins_1")
    assert (len(game.seals), game.tracks["acts"]) == (5, 2)


def test_it_pays_doom_to_put_off_the_first_act_of_a_long_game():
    game = after_the_mythos_phase(joe(town(content=KING)), "the_next_act_begins_1")
    assert (game.doom, game.tracks["acts"]) == (2, 0)


# Tracks that end the game


def with_a_track(on_full, *pieces):
    return ah.BASE.adding(fx.TokenTrack("Candles", top=4, on_full=on_full), *pieces)


@pytest.mark.parametrize(("candles", "accepts"), [(0, True), (3, False)])
def test_it_adds_to_a_track_that_loses_the_game_only_while_there_is_room(candles, accepts):
    offer = fx.FirstPlayer(fx.May([fx.Gain(clues=3), fx.AddTokens("candles", 1)]))
    omen = fx.Mythos("Omen", kind="headline", effect=offer)
    scenario = joe(town(content=with_a_track(fx.LoseGame(), omen))).tracks(candles=candles)
    assert after_the_mythos_phase(scenario, "omen").tracks["candles"] == candles + accepts


def test_it_walks_to_where_a_herald_lets_it_fill_a_track_that_wins():
    light = fx.AddTokens("candles", 1)
    use = fx.Use("location", light, cost=fx.Cost(clues=1), when=fx.At("river_docks"))
    content = with_a_track(fx.Win(), fx.Herald("Chandler", abilities=[use]))
    scenario = joe(town(content=content, herald="chandler"), clues=6).tracks(candles=3)
    game = scenario.gate("abyss", at="graveyard").start(phase="movement")
    _, game = until(game, "mythos")
    assert (game.outcome.reason, game.turn) == ("victory", 1)


@pytest.mark.parametrize(("tokens", "place"), [(0, "graveyard"), (1, "easttown")])
def test_it_hunts_a_monster_whose_moves_would_fill_a_track_that_loses(tokens, place):
    on_move = fx.AddTokens("candles", 1) if tokens else fx.MoveMonster()
    moth = fx.MonsterKind(
        "Moth", movement="unique", on_move=on_move, symbol="crescent", awareness=0
    )
    scenario = joe(town(content=with_a_track(fx.LoseGame(), moth)), cards=["rifle"])
    scenario = scenario.monster("moth", at="easttown").clues(2, at="graveyard")
    assert destination(scenario.tracks(candles=3)) == place


# Spells that last


def test_it_does_not_go_insane_for_a_spell_that_lapses_each_turn():
    scenario = joe(town(content=KING), sanity=1, lore=3, cards=["call_the_azure_flame"])
    _, game = until(scenario.start(phase="upkeep"), "movement")
    assert game.investigator("joe").place == "rivertown"
    assert held(game, "joe") == ["call_the_azure_flame"]
