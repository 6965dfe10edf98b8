"""Heralds, tracks, decks, endings and effects in Python, each played in a small situation."""

import pickle
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction

import pytest
from attrs import evolve

import arkham as ah
from arkham import effects as fx
from examples import night_ferry
from tests.vocabulary import CONTENT, PACK, tithe

CALM = fx.Mythos("Calm", kind="headline", gate="woods", clue="library", white="crescent")
DRIZZLE = fx.Mythos("Drizzle", kind="environment", subtype="weather", gate="woods")
MARK = fx.AddTokens("debt")


def under(*abilities, pieces=(), **joe):
    """A town with these abilities on its herald, and two investigators, who draw Calm next."""
    herald = fx.Herald("Stranger", abilities=[*abilities, fx.Modifier("score", 1)])
    content = CONTENT.adding(CALM, DRIZZLE, herald, *pieces)
    town = ah.Scenario("yig", content=content, herald="stranger", rules=ah.Rules.rulebook())
    town = town.investigator("joe", **{"at": "uptown", "money": 5} | joe)
    return town.investigator("jenny", at="downtown", money=5)


def after_mythos(town, card="calm"):
    return town.stack(mythos=[card], cup=["cultist"]).start("mythos", pause_at="turn_end")


def with_encounter(effect, *abilities, **joe):
    card = fx.LocationCard("uptown", 50, {"woods": effect})
    return under(*abilities, pieces=[card], at="woods", **joe).stack(uptown=[50])


def after_encounter(town):
    return town.start("encounter", pause_at="phase_end")


def money(game):
    return [who.money for who in game.investigators]


@pytest.mark.parametrize(
    ("moment", "times"),
    [
        *((it, 1) for it in ("mythos_begins", "gate_opens", "doom_rises", "clue_appears")),
        *((it, 1) for it in ("monsters_moved", "mythos_drawn", "mythos_ends")),
        *((it, 0) for it in ("monster_surge", "terror_rises", "gate_closes", "devoured")),
    ],
)
def test_what_befalls_the_town_happens_once_and_the_rest_to_each(moment, times):
    game = after_mythos(under(fx.Trigger(moment, [MARK, fx.Lose(money=1)])))
    assert (game.tracks["debt"], money(game)) == (times, [5 - times] * 2)


def test_a_herald_that_is_not_named_does_nothing():
    content = CONTENT.adding(fx.Herald("Stranger", abilities=[fx.Trigger("setup_ends", MARK)]))
    games = [ah.new_game(["joe"], seed=1, content=content, herald=it) for it in (None, "stranger")]
    ends = [ah.playout(it, ah.bots.Random(), pause_at="turn_end") for it in games]
    assert [it.tracks["debt"] for it in ends] == [0, 1]


def test_a_surge_is_a_moment_and_can_be_replaced():
    def surge(ability):
        game = after_mythos(under(ability).gate("abyss", at="woods"))
        return game.tracks["debt"], len(game.monsters)

    assert surge(fx.Trigger("monster_surge", MARK)) == (1, 2)
    assert surge(fx.Instead("surge", MARK)) == (1, 0)
    assert surge(fx.Instead("surge", [MARK, fx.AsUsual()])) == (1, 2)


@pytest.mark.parametrize(
    ("moment", "effect"),
    [("terror_rises", fx.Terror(2)), ("doom_rises", fx.Doom(2)), ("ally_leaves", fx.Terror(2))],
)
def test_a_rise_fires_once_a_point(moment, effect):
    assert after_encounter(with_encounter(effect, fx.Trigger(moment, MARK))).tracks["debt"] == 2


@pytest.mark.parametrize(
    ("moment", "effect"),
    [
        ("gains_card", fx.Take("knife")),
        ("gains_clues", fx.Gain(clues=2)),
        ("loses_sanity", fx.Lose(sanity=2)),
        ("enters_other_world", fx.Move("abyss")),
        ("enters_place", fx.Move("street")),
        ("collapses", fx.Lose(stamina="all")),
    ],
)
def test_an_investigators_doing_befalls_them_alone(moment, effect):
    town = with_encounter(effect, fx.Trigger(moment, fx.Gain(money=3)))
    assert money(after_encounter(town)) == [8, 5]


def test_laying_out_and_editing_fire_no_trigger():
    moments = ("enters_place", "enters_other_world", "gains_card", "loses_card", "gains_clues")
    town = under(*(fx.Trigger(it, MARK) for it in moments), cards=["knife"], clues=2)
    edit = ah.edit(town.start("movement")).investigator("jenny", at="abyss", cards=["axe"])
    game = edit.take("joe", "knife").investigator("joe", at="woods", clues=5).done()
    assert game.tracks["debt"] == 0


def test_a_mythos_card_is_known_by_its_kind():
    in_weather = fx.Trigger("mythos_drawn", MARK, when=fx.About("weather"))
    marks = [after_mythos(under(in_weather), it).tracks["debt"] for it in ("calm", "drizzle")]
    assert marks == [0, 1]


def test_a_mythos_card_is_noticed_before_its_gate_awakens_the_ancient_one():
    game = after_mythos(under(fx.Trigger("mythos_drawn", MARK)).tracks(doom=9))
    assert (game.awakened_by, game.tracks["debt"]) == ("doom", 1)


@pytest.mark.parametrize(("answer", "sanity", "debt"), [("accept", 3, 2), ("pass", 1, 0)])
def test_a_spell_can_be_paid_for_in_another_way(answer, sanity, debt):
    borrowed = fx.Instead("spell_payment", fx.May(fx.AddTokens("debt", fx.Result()), fx.AsUsual()))
    town = under(borrowed, sanity=3, lore=3, cards=["dread curse of azathoth"])
    game = town.monster("cultist", at="uptown").dice(*[6] * 20).start("movement")
    game = ah.play(
        game, ["pass", "fight cultist", "attack dread curse", answer], pause_at="phase_end"
    )
    assert (game.investigator("joe").sanity, game.tracks["debt"]) == (sanity, debt)


@pytest.mark.parametrize(("spell", "check"), [("shrivelling", "spell"), ("dread curse", "combat")])
def test_the_usual_payment_may_take_the_last_sanity_and_no_more(spell, check):
    town = under(fx.Instead("spell_payment", fx.AsUsual()), sanity=1, lore=3, cards=[spell])
    game = town.monster("cultist", at="uptown").dice(*[6] * 20).start("movement")
    game = ah.play(game, ["pass", "fight cultist", f"attack {spell}"], pause_at=ah.events.Checked)
    assert [it.kind for it in game.events if isinstance(it, ah.events.Checked)] == [check]


def test_a_check_can_be_passed_with_no_roll_and_the_odds_know_it():
    unseen = fx.Trait("passes_checks", when=fx.Both(fx.During("evade"), fx.At("streets")))
    town = under(unseen).monster("ghoul", at="uptown").dice(*[1] * 9)
    game = ah.step(town.start("movement"), "pass")
    assert ah.odds.of_action(game, "evade ghoul") == 1
    assert ah.odds.meeting(game, "ghoul", evade=True).outcomes == {"evaded": 1}
    assert ah.step(game, "evade ghoul", pause_at="phase_end").investigator("joe").stamina == 6


def test_a_trigger_can_name_the_place_that_it_is_about():
    game = after_mythos(under(fx.Trigger("clue_appears", fx.PlaceClues("there"))))
    assert game.clues["library"] == 2


@pytest.mark.parametrize(("foe", "marks"), [("cultist", 1), ("ghoul", 0)])
def test_the_end_of_a_combat_knows_its_monster(foe, marks):
    town = under(fx.Trigger("combat_ends", MARK, when=fx.Against(foe)), fight=4)
    game = town.monster("cultist", at="uptown").dice(*[6] * 9).start("movement")
    assert ah.play(game, "pass; fight cultist; attack").tracks["debt"] == marks


def test_a_gate_closes_before_the_offer_to_seal_it():
    town = under(fx.Trigger("gate_closes", fx.Gain(clues=1)), at="woods", explored=True, clues=4)
    game = town.gate("abyss", at="woods").dice(*[6] * 9).start("encounter")
    game = ah.step(ah.edit(game).investigator("joe", fight=5).done(), "close fight")
    assert "seal" in game.actions


def test_a_gate_at_a_seal_can_be_replaced():
    breaks = fx.Instead("gate_at_seal", [fx.RemoveSeals("there"), MARK])
    game = after_mythos(under(breaks).seal("woods", "graveyard"))
    assert (game.seals, game.gates, game.tracks["debt"]) == ({"graveyard"}, (), 1)


def test_a_collapse_can_be_replaced():
    scarred = fx.Instead("collapse", [fx.Draw("scars"), fx.Gain(stamina="all")])
    town = with_encounter(fx.Lose(stamina="all"), scarred, clues=4)
    joe = after_encounter(town).investigator("joe")
    assert (joe.place, joe.stamina, joe.clues) == ("woods", 6, 4)
    assert [card.id for card in joe.cards] == ["limp"]


def test_a_location_can_draw_from_another_deck():
    seance = fx.Instead("location_deck", fx.Encounter(deck="seances"), when=fx.About("woods"))
    town = with_encounter(fx.Gain(money=9), seance).stack(seances=[1])
    joe = after_encounter(town).investigator("joe")
    assert (joe.clues, joe.money) == (1, 5)


def test_a_number_follows_a_track():
    tougher = fx.MonsterChange("cultist", toughness=fx.Level("tide", per=2))
    game = under(tougher).monster("cultist", at="woods").tracks(tide=4).start()
    assert ah.view(game).monsters[0].toughness == 3


def test_the_monster_limit_is_a_number_that_a_piece_can_change():
    town = under(fx.Modifier("monster_limit", -4)).monster("ghoul", at="library")
    assert {it.id: it.place for it in after_mythos(town).monsters}["cultist"] == "outskirts"


def test_a_full_track_takes_effect():
    game = after_mythos(under(fx.Trigger("gate_opens", fx.AddTokens("tide", 9))))
    assert (game.tracks["tide"], game.awakened_by) == (5, "effect")


@pytest.mark.parametrize(("ending", "won"), [(fx.Win(), True), (fx.LoseGame(), False)])
def test_an_ending_names_its_piece(ending, won):
    outcome = after_mythos(under(fx.Trigger("gate_opens", ending))).outcome
    assert (outcome.won, outcome.source) == (won, "stranger")
    assert str(outcome).startswith("Stranger brings")


def test_a_card_for_the_town_is_laid_in_a_place_and_moves_along_an_arrow():
    moves = fx.Trigger("monsters_moved", fx.PutInPlay("whisper", at="white"))
    whisper = fx.Card("Whisper", deck="omens", laid=[moves])
    game = after_mythos(under(pieces=[whisper]).in_play("whisper", "woods"))
    assert "white arrows" in ah.describe(whisper, game.content)
    assert [(it.id, it.place) for it in game.town_cards] == [("whisper", "uptown")]


def test_tokens_go_on_a_card_and_come_off_it():
    saving = fx.Use("upkeep", [fx.Wear(tokens=3), fx.Wear(tokens=-1)])
    paying = fx.Trigger("movement_ends", fx.Gain(money=fx.Count("tokens_on_card")))
    purse = fx.Card("Purse", deck="common", abilities=[saving, paying])
    game = under(pieces=[purse], cards=["purse"]).start()
    game = ah.playout(ah.step(game, "use purse"), lambda _: "pass", pause_at="turn_end")
    joe = game.investigator("joe")
    assert (joe.cards[0].tokens, joe.money) == (2, 7)


def test_a_paid_use_adds_dice_to_anyones_roll_for_as_long_as_it_can_be_paid():
    lends = fx.Use("after_roll", fx.AddDice(), cost=fx.Cost(money=2), spend="keep", anyone=True)
    violin = fx.Card("Violin", deck="common", abilities=[lends])
    card = fx.LocationCard("uptown", 50, {"woods": fx.Check("luck", -9, ok=fx.Gain(clues=1))})
    town = under(pieces=[violin, card], at="woods").stack(uptown=[50])
    game = ah.edit(town.dice(1, 6).start("movement")).give("jenny", "violin").done()
    game = ah.play(game, "pass; use violin; use violin", pause_at="phase_end")
    assert (game.investigator("joe").clues, money(game)) == (1, [5, 1])


@pytest.mark.parametrize("fate", [fx.Lose(stamina=9), fx.Devoured()])
@pytest.mark.parametrize("is_owned", [True, False])
def test_a_step_of_the_town_goes_on_as_usual_though_its_replacement_fells_someone(fate, is_owned):
    instead = fx.Instead("surge", [fate, fx.AsUsual()])
    omen = fx.Card("Omen", deck="ally", abilities=[instead])
    town = under(pieces=[omen], cards=["omen"]) if is_owned else under(instead)
    game = after_mythos(town.gate("yuggoth", at="woods"))
    if game.decision.kind != "pause":  # a new investigator is being set up
        game = ah.playout(game, ah.bots.Random(), pause_at="turn_end")
    assert len(game.monsters) == 2  # one for each player


def test_whoever_cannot_spend_clues_on_checks_is_not_asked_and_has_the_odds_of_none():
    forgetful = fx.Trait("no_clues_on_checks")
    town = with_encounter(fx.Check("luck", fail=fx.Lose(money=5)), forgetful, clues=3)
    game = after_encounter(town.dice(*[1] * 9))
    assert (game.investigator("joe").clues, money(game)) == (3, [0, 5])
    game = under(forgetful, clues=3, fight=3).gate("yuggoth", at="woods").start()
    assert ah.odds.closing(game, "woods", "joe", skill="fight", clues=3) == Fraction(1, 3)


@pytest.mark.parametrize(
    ("ability", "mistake"),
    [
        (fx.Trigger("mythos_ends", MARK, when=fx.About("environment")), "never holds"),
        (fx.Trigger("monster_arrives", MARK, when=fx.About("step")), "never holds"),
        (fx.Trigger("upkeep_begins", fx.When(fx.About("woods"), MARK)), "never holds"),
        (fx.Trigger("gate_open", MARK), "gate_opens"),
        (fx.Modifier("monsters_limit", 1), "monster_limit"),
        (fx.Trigger("mythos_ends", fx.Take("it")), "stands for nothing"),
    ],
)
def test_an_ability_that_could_never_work_is_refused(ability, mistake):
    with pytest.raises(ah.SetupError, match=f'Herald "Stranger": .*{mistake}'):
        under(ability)


def test_triggers_that_set_each_other_off_for_ever_are_an_error_that_names_them():
    town = with_encounter(
        fx.Gain(clues=1),
        fx.Trigger("gains_clues", [fx.Gain(sanity=1), fx.Lose(sanity=1)]),
        fx.Trigger("loses_sanity", fx.Gain(clues=1)),
    )
    with pytest.raises(ah.SetupError, match="Stranger never end"):
        after_encounter(town)


# Effects in Python


@fx.custom_effect("It follows its arrow twice.")
def hurries(game, who):
    return fx.MoveMonster(steps=2)


@fx.custom_effect("Something goes wrong.")
def divides(game, who):
    return fx.Gain(money=1 // who.clues)


@fx.custom_effect("Nothing is returned.")
def forgets(game, who):
    pass


def test_a_function_can_return_what_the_words_of_its_moment_stand_for():
    hare = evolve(ah.BASE.monsters["cultist"], name="Hare", id="hare", movement="unique")
    town = under(pieces=[evolve(hare, on_move=hurries)], at="abyss")
    game = after_mythos(town.monster("hare", at="woods"))
    assert {it.id: it.place for it in game.monsters}["hare"] == ah.BASE.places["uptown"].white


@pytest.mark.parametrize(("broken", "says"), [(divides, "ZeroDivision"), (forgets, "None")])
def test_a_function_that_fails_is_named_with_its_piece_and_the_game_goes_on(broken, says):
    table = ah.Table(under(fx.Trigger("movement_ends", broken)).start("movement"))
    before = table.game
    with pytest.raises(ah.SetupError, match=f"Stranger.*{broken.name}.*{says}"):
        table.do("pass")
    assert table.game == before
    assert table.do("move woods")


def test_a_function_counts_in_the_odds():
    def mean_money(effect):
        return ah.odds.encounter(with_encounter(effect).start(), "woods").money

    assert mean_money(tithe(2)) == mean_money(fx.Lose(money=2)) < mean_money(tithe(1))


def test_a_save_holds_a_function_by_name_and_needs_its_pack():
    game = with_encounter([fx.May(fx.Gain(clues=1)), tithe(2)]).start("encounter")
    text = ah.dumps(game)
    assert ah.step(ah.loads(text, game.content), "pass").investigator("joe").money == 3
    with pytest.raises(ah.SaveError, match=r"pack foul_weather.*--content"):
        ah.loads(text)


@pytest.mark.slow
def test_a_pack_with_functions_plays_the_same_in_worker_processes():
    options = {"content": ah.box(night_ferry.PACK), "herald": "ferryman", "investigators": 2}
    assert pickle.loads(pickle.dumps(PACK)) == PACK
    with ProcessPoolExecutor(1) as pool:
        there = ah.simulate(2, executor=pool, **options)
    assert there.records() == ah.simulate(2, **options).records()


def test_a_pack_is_played_to_the_end_under_manual_chance():
    start = ah.new_game(2, seed=4, content=ah.box(night_ferry.PACK), herald="ferryman")
    manual = ah.edit(start).chance("manual").done()
    trace = ah.trace(manual, ah.bots.Random(1))
    assert {"dice", "reveal"} <= {game.decision.kind for game in trace[:-1]}
    assert any(game.tracks["passengers"] for game in trace)
    assert trace[-1].outcome
