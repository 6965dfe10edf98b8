"""`edit`: what each change does, what follows from it, and what is refused."""

import pickle

import pytest
from attrs import evolve

import arkham as ah

TEAM = ah.Scenario("yig").investigator("joe", at="woods", cards=["rifle"], clues=1, fight=4)
TEAM = TEAM.investigator("jenny", at="uptown", cards=["knife"], money=9)
MOVING = TEAM.monster("ghoul", at="uptown").start("movement")
FIGHT = ah.play(TEAM.monster("cultist", at="woods").start("movement"), "pass; fight cultist")
ROLLED = ah.step(ah.edit(FIGHT).dice(*[1] * 10).done(), "attack rifle")
SHOPPER = ah.Scenario().investigator("joe", at="general_store", money=20)
SHOP = ah.step(SHOPPER.stack(common=["rifle", "rifle", "knife"]).start("encounter"), "use shop")
EXPLORER = ah.Scenario().investigator("joe", at="woods", explored=True).gate("abyss", at="woods")
AT_GATE = EXPLORER.start("encounter")
BATTLE = TEAM.start("final_battle")
UNSTABLE = [place.id for place in ah.BASE.places.values() if place.unstable]


def joe(game):
    return game.investigator("joe")


def hand(game, name="joe"):
    return [held.id for held in game.investigator(name).cards]


@pytest.mark.parametrize("game", [MOVING, FIGHT, ROLLED, SHOP, AT_GATE, BATTLE, ah.new_game()])
def test_an_empty_edit_gives_the_same_position_and_question(game):
    same = ah.edit(game).done()
    assert (same, same.actions) == (game, game.actions)


def test_an_edit_is_immutable_and_can_be_pickled():
    base = ah.edit(MOVING).tracks(doom=2)
    base.tracks(doom=5).give("joe", "knife").dice(6)
    assert pickle.loads(pickle.dumps(base)).done() == evolve(MOVING, doom=2)


def test_only_what_is_named_changes():
    game = ah.edit(MOVING).investigator("joe", stamina=2, sneak=1).done()
    assert joe(game) == evolve(joe(MOVING), stamina=2, stops=joe(game).stops)
    assert (joe(game).speed, joe(game).fight) == (6, 4)


def test_cards_come_out_of_their_deck_and_go_back_under_it():
    game = ah.edit(MOVING).give("joe", "rifle").take("jenny", "knife").done()
    assert (hand(game), hand(game, "jenny")) == (["rifle", "rifle"], [])
    assert "rifle" not in game.decks["common"]
    assert game.decks["common"][-1] == "knife"
    assert game.unseen("common")["knife"] == 1


def test_a_list_replaces_the_one_there_is():
    first = ah.edit(MOVING).investigator("joe", cards=["wither", "rifle"], exhausted=["wither"])
    game = first.investigator("joe", monster_trophies=["dhole"], gate_trophies=["abyss"]).done()
    assert {it.id: it.exhausted for it in joe(game).cards} == {"rifle": False, "wither": True}
    assert "dhole" not in game.unseen("cup")
    game = ah.edit(game).investigator("joe", exhausted=[], monster_trophies=[]).done()
    assert not any(it.exhausted for it in joe(game).cards)
    assert (joe(game).gate_trophies, game.unseen("cup")["dhole"]) == (("abyss",), 1)


def test_sanity_falls_with_its_maximum_when_duke_is_taken():
    with_duke = ah.edit(MOVING).give("joe", "duke").investigator("joe", sanity=5).done()
    without = joe(ah.edit(with_duke).take("joe", "duke").done())
    assert (without.sanity, without.max_sanity) == (4, 4)


def test_the_one_who_is_moving_goes_on_from_the_new_place():
    game = ah.edit(MOVING).investigator("joe", at="graveyard").done()
    assert list(map(str, game.actions)) == ["pass", "move rivertown"]


def test_one_who_is_moved_away_from_a_monster_need_not_face_it():
    leaving = ah.play(MOVING, "move uptown; move southside")
    assert leaving.decision.kind == "monster"
    game = ah.edit(leaving).investigator("joe", at="graveyard").done()
    assert (joe(game).place, game.decision.kind) == ("graveyard", "movement")


def test_one_who_is_moved_to_another_world_advances_in_it():
    game = ah.edit(MOVING).investigator("joe", at="abyss").done()
    assert (joe(game).area, game.decision.investigator) == (2, "jenny_barnes")


def test_one_who_is_moved_indoors_before_their_go_has_an_encounter():
    game = SHOPPER.investigator("jenny", at="uptown", money=9).start("encounter")
    game = ah.edit(game).investigator("jenny", at="curiositie_shoppe").done()
    game = ah.play(game, "use shop")
    game = ah.step(game, game.actions[0])
    assert game.decision == ah.Decision("jenny_barnes", "encounter")


def test_the_jail_costs_a_turn_until_one_is_moved_out_of_it():
    jailed = ah.edit(MOVING).investigator("jenny", at="jail").done()
    assert ah.step(jailed, "pass").investigator("jenny").place == "police_station"
    freed = ah.edit(jailed).investigator("jenny", at="uptown").done()
    assert freed == MOVING


def test_one_who_is_no_longer_delayed_can_move():
    scenario = ah.Scenario().investigator("joe", at="woods", delayed=True, money=1)
    game = scenario.investigator("jenny", at="woods").start("movement")
    assert "move uptown" not in game.actions
    assert "move uptown" in ah.edit(game).investigator("joe", delayed=False).done().actions


def test_a_fight_goes_on_with_other_stamina_and_weapons():
    game = ah.edit(FIGHT).investigator("joe", stamina=1, cards=["tommy_gun"]).done()
    assert "attack tommy_gun" in game.actions
    assert not ah.is_legal(game, "attack rifle")
    assert joe(game).stamina == 1


def test_a_question_with_one_answer_left_is_not_asked():
    game = ah.edit(ROLLED).investigator("joe", clues=0).done()
    assert (ROLLED.decision.kind, game.decision.kind) == ("check", "combat")
    assert joe(game).stamina == joe(ROLLED).stamina - 4  # what a cultist deals under Yig


def test_cards_on_offer_stay_on_offer():
    game = ah.edit(SHOP).give("joe", "knife", "lantern").take("joe", "lantern").done()
    assert game.actions == SHOP.actions
    assert sorted(game.decks["common"][-3:]) == ["knife", "rifle", "rifle"]


def test_pieces_are_removed_to_their_piles():
    town = EXPLORER.seal("graveyard").monster("ghoul", at="uptown").monster("ghoul", at="sky")
    game = town.in_play("the_terrible_experiment").start("movement")
    edit = ah.edit(game).remove("gate", at="woods").remove("seal").remove("terrible experiment")
    game = edit.remove("ghoul", at="uptown").done()
    assert (game.gates, game.seals, game.rumor, game.aside) == ((), frozenset(), None, ())
    assert [monster.place for monster in game.monsters] == ["sky"]
    assert not joe(game).explored
    assert (game.gate_stack[-1], game.mythos_deck[-1]) == ("abyss", "the_terrible_experiment")


@pytest.mark.parametrize("name", ["gate", "abyss", "woods"])
def test_a_gate_goes_by_its_world_or_its_place_too(name):
    assert ah.edit(EXPLORER.start()).remove(name).done().gates == ()


def test_clues_are_set_and_not_added():
    game = TEAM.clues(2, at="woods").clues(2, at="graveyard").start()
    game = ah.edit(game).clues(0, at="woods").clues(1, at="graveyard").done()
    assert game.clues == {"graveyard": 1}


def test_a_full_doom_track_awakens_the_ancient_one_and_an_empty_one_banishes_it():
    awake = ah.edit(FIGHT).tracks(doom=10).done()
    assert (awake.awakened_by, awake.phase) == ("doom", "final_battle")
    assert ah.edit(awake).tracks(doom=0).done().outcome.reason == "banished"


def test_the_eighth_gate_awakens_the_ancient_one():
    edit = ah.edit(MOVING)
    worlds = ["abyss", "yuggoth", "rlyeh", "dreamlands"] * 2
    for world, place in zip(worlds, UNSTABLE[:7], strict=False):
        edit = edit.gate(world, at=place)
    assert edit.done().awakened_by is None
    assert edit.gate(worlds[7], at=UNSTABLE[7]).done().awakened_by == "gates"


def test_the_sixth_seal_wins():
    assert ah.edit(MOVING).seal(*UNSTABLE[:5]).done().outcome is None
    assert ah.edit(MOVING).seal(*UNSTABLE[:6]).done().outcome.reason == "sealed"


def test_terror_closes_a_shop_and_its_customer_moves_on_from_the_street():
    game = ah.edit(SHOPPER.start("movement")).tracks(terror=3).done()
    assert (game.closed, joe(game).place) == ({"general_store"}, "rivertown")
    assert "move graveyard" in game.actions
    assert ah.edit(game).tracks(terror=2).done().closed == set()


def test_a_headline_lasts_as_long_whatever_the_turn_becomes():
    game = ah.edit(MOVING).in_play("fourth_of_july_parade").turn(7).first_player("jenny").done()
    assert (game.turn, game.first_player) == (7, 1)
    assert [last_turn for _, last_turn in game.headlines] == [7]


def test_stacked_pieces_go_on_top_and_dice_replace_the_earlier_ones():
    game = TEAM.stack(cup=["ghoul", "dhole"]).dice(1, 2).start()
    game = ah.edit(game).stack(cup=["zombie"]).monster("dhole", at="sky").dice(6).done()
    assert (game.cup[: game.rigged.cup], game.rigged.dice) == (("zombie", "ghoul"), (6,))


def test_a_roll_that_is_asked_for_follows_the_edit():
    asked = ah.step(ah.edit(FIGHT).chance("manual").done(), "attack")
    fewer = ah.edit(asked).investigator("joe", fight=2).done()
    assert len(asked.actions) - len(fewer.actions) == 2  # a line for each number of successes
    assert ah.edit(asked).chance("seeded").done() == ah.step(FIGHT, "attack")
    with pytest.raises(ah.SetupError, match="in a fight with the Cultist"):
        ah.edit(asked).remove("cultist").done()


@pytest.mark.parametrize(
    ("game", "change", "message"),
    [
        (MOVING, lambda it: it.investigator("kate", money=1), "Kate Winthrop is not at the table"),
        (MOVING, lambda it: it.investigator("joe", stamina=7), "stamina must be from 1 to 6"),
        (MOVING, lambda it: it.investigator("joe", area=2), "Woods has no areas"),
        (MOVING, lambda it: it.investigator("joe", explored=True), "cannot have explored"),
        (MOVING, lambda it: it.investigator("joe", exhausted=["knife"]), "no Knife to exhaust"),
        (MOVING, lambda it: it.investigator("joe", cards=3), "cards must be a list"),
        (MOVING, lambda it: it.tracks(terror=3).monster("ghoul", "general_store"), "is closed"),
        (MOVING, lambda it: it.give("joe", "rifle", "rifle"), "one more Rifle"),
        (MOVING, lambda it: it.give("joe"), "Name the cards"),
        (MOVING, lambda it: it.take("joe", "knife"), "Joe Diamond has no Knife"),
        (MOVING, lambda it: it.remove("ghoul", at="woods"), "only at uptown"),
        (MOVING, lambda it: it.monster("ghoul", at="sky").remove("ghoul"), "Say which Ghoul"),
        (MOVING, lambda it: it.remove("seal", at="woods"), "no seal at Woods"),
        (MOVING, lambda it: it.remove("blue_flu"), "not in play"),
        (MOVING, lambda it: it.tracks(doom=11), "from 0 to 10"),
        (MOVING, lambda it: it.chance("loaded"), "seeded"),
        (FIGHT, lambda it: it.remove("cultist", at="woods"), "in a fight with the Cultist"),
        (FIGHT, lambda it: it.investigator("joe", at="uptown"), "cannot be moved"),
        (ROLLED, lambda it: it.take("joe", "rifle"), "is using Rifle"),
        (SHOP, lambda it: it.give("joe", "rifle"), "Rifle is on offer"),
        (SHOP, lambda it: it.stack(common=["rifle"]), "Rifle is on offer"),
        (AT_GATE, lambda it: it.remove("gate"), "is closing the gate at Woods"),
        (BATTLE, lambda it: it.in_play("blue_flu"), "final battle"),
        (BATTLE, lambda it: it.investigator("joe", at="jail"), "final battle"),
        (ah.new_game(seed=1), lambda it: it.turn(3), "during setup"),
        (ah.playout(BATTLE, ah.bots.Random()), lambda it: it, "The game is over"),
    ],
)
def test_an_edit_that_cannot_be_made(game, change, message):
    with pytest.raises(ah.SetupError, match=message):
        change(ah.edit(game)).done()


def test_health_that_setup_would_fill_again_cannot_be_lowered():
    dealing = ah.new_game(["joe"], ancient_one="yig", seed=1, chance="manual")
    with pytest.raises(ah.SetupError, match="once the possessions are dealt"):
        ah.edit(dealing).investigator("joe", stamina=2).done()


def test_clues_on_the_rumor_are_its_counter():
    game = TEAM.in_play("good work undone").clues(8, at="rumor").start("movement")
    assert (game.rumor_counter, dict(game.clues)) == (8, {})
    assert ah.play(game, "edit clues 3 at rumor").rumor_counter == 3
    for count, how in [(0, "passed"), (10, "failed")]:
        ended = ah.edit(game).clues(count, at="rumor").done()
        assert ah.events.MythosChanged("good_work_undone", how) in ended.events


def test_monsters_go_on_the_rumor_and_come_off_it():
    rumor = TEAM.stack(cup=["cultist"] * 5).in_play("the terrible experiment")
    game = rumor.monster("ghoul", at="rumor").monster("ghoul", at="woods").start("movement")
    assert sorted(it.id for it in ah.view(game).monsters_aside) == [*["cultist"] * 5, "ghoul"]
    assert ah.loads(ah.dumps(game)) == game
    fewer = ah.play(game, "edit remove ghoul at rumor")
    assert (len(ah.view(fewer).monsters_aside), len(fewer.monsters)) == (5, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("clues 2 at rumor", "No rumor is in play"),
        ("monster ghoul at rumor", "No rumor is in play"),
        ("remove gate at rumor", "no gate on the rumor"),
    ],
)
def test_what_cannot_be_on_the_rumor(text, cause):
    with pytest.raises(ah.SetupError, match=cause):
        ah.Table(MOVING).edit(text)
