"""The corruption deck: when its cards trigger, what each does, and how they go."""

import pytest

import arkham as ah
from tests.content.expansions.black_goat_scenes import (
    BOX,
    FIRST,
    QUIET,
    SECOND,
    SYMBOLS,
    THIRD,
    added,
    mythos,
    partner_of,
    town,
    where,
    with_monsters,
    without_a_test,
)
from tests.harness.readers import checks, fates, held
from tests.harness.scenes import AMANDA, HITS, MISSES, TESTER

GREEN = {
    "call_the_beast": "square",
    "creeping_doom": "slash",
    "downward_spiral": "plus",
    "endless_greed": "hexagon",
    "jealous_guardian": "circle",
    "nightmarish_visions": "star",
    "primal_surge": "diamond",
    "speak_to_your_friend": "triangle",
}
RED = {
    "fate_and_fortune": "square",
    "mental_paralysis": "circle",
    "ruination": "plus",
    "strength_of_flesh": "star",
    "the_skin_crawls": "triangle",
    "uncontrollable_rage": "slash",
    "vessel_of_the_mythos": "hexagon",
    "weakness_of_mind": "diamond",
}
SYMBOL_OF = GREEN | RED
COLORS = ("white", "black")
EVERY_CARD = [f"{kind}_{color}" for kind in SYMBOL_OF for color in COLORS]
GREED, GUARDIAN = "endless_greed_white", "jealous_guardian_white"
SKIN, VESSEL = "the_skin_crawls_white", "vessel_of_the_mythos_white"
# The partner holds this card to be corrupted. No test in which she does shows its symbol.
TAINT = "speak_to_your_friend_black"
BOB = "bob_jenkins"


@pytest.fixture(params=COLORS)
def trigger(request):
    """A function that runs the mythos phase which triggers the Tester's card of some kind.

    A test that takes it runs once for each of the kind's two cards.
    """

    def run(kind, *cards, prepare=lambda scene: scene, **state):
        card, color = f"{kind}_{request.param}", request.param
        scene = prepare(town(card, *cards, **state))
        scene = scene.stack(corruption=[it for it in (FIRST, SECOND, THIRD) if it != card])
        return mythos(scene, f"only_{color}_{SYMBOL_OF[kind]}", QUIET, QUIET)

    return run


def with_bob(scene):
    """Bob Jenkins joins the scene, with no corruption card and 2 sanity and stamina."""
    return scene.investigator(BOB, at="uptown", sanity=2, stamina=2)


def corruption(run, name=TESTER):
    return [it for it in held(run.game, name) if it in EVERY_CARD]


def of_each(run, what):
    return [getattr(who, what) for who in run.game.investigators]


def test_no_corruption_card_is_left_out():
    assert {it.id: it.count for it in added("cards") if it.deck == "corruption"} == dict.fromkeys(
        EVERY_CARD, 1
    )
    assert without_a_test(SYMBOL_OF, globals()) == []


# The green cards


def test_call_the_beast_swaps_a_monster_in_town_with_one_in_the_outskirts(trigger):
    run = trigger(
        "call_the_beast",
        prepare=lambda it: with_monsters(it, woods="gug", sky="byakhee", outskirts="ghost witch"),
    )
    run.do("choose gug woods", "choose witch")
    assert where(run) == {"woods": "witch", "sky": "byakhee", "outskirts": "ghost gug"}


@pytest.mark.parametrize("place", ["woods", "outskirts"])
def test_call_the_beast_needs_both_monsters(trigger, place):
    run = trigger("call_the_beast", prepare=lambda it: it.monster("gug", at=place))
    assert (run.done, where(run)) == (True, {place: "gug"})


def test_creeping_doom_removes_two_cards_from_the_deck_bg18(trigger):
    run = trigger("creeping_doom")
    assert (len(run.game.boxed), len(run.game.decks["corruption"])) == (2, 29)
    assert SECOND in run.game.boxed


def test_downward_spiral_draws_two_cards_bg13(trigger):
    run = trigger("downward_spiral")
    assert (FIRST in run.cards, SECOND in run.cards, len(run.cards)) == (True, True, 3)


def test_endless_greed_gives_four_dollars_and_a_card(trigger):
    run = trigger("endless_greed")
    assert (run.investigator.money, FIRST in run.cards, len(run.cards)) == (15, True, 2)


def test_endless_greed_keeps_money_from_a_loss_and_an_arrest_but_not_from_a_payment():
    robbed = town(GREED, at="train_station").stack(northside=[104]).run("encounter", MISSES)
    jailed = town(GREED, "crowbar").run("movement", MISSES).do("use crowbar")
    paying = town(GREED, at="newspaper").stack(northside=[103]).run("encounter").do("pay")
    assert [it.investigator.money for it in (robbed, jailed, paying)] == [11, 11, 8]


def test_endless_greed_spares_the_retainer_its_roll():
    run = town(GREED, "retainer").run("upkeep", MISSES)
    assert (run.investigator.money, "retainer" in run.cards) == (13, True)


def test_endless_greed_still_pays_for_a_loan():
    run = town(GREED, "bank_loan").run("upkeep", MISSES).do("roll")
    assert (run.investigator.money, "bank_loan" in run.cards) == (10, True)


def trade_options(card):
    made = town(card, "knife", partner={"at": "easttown", "money": 2, "cards": ["rifle"]})
    return " / ".join(made.run("movement").do(f"trade {AMANDA}").options)


def test_endless_greed_takes_money_in_a_trade_and_gives_none():
    options = trade_options(GREED)
    assert ("give $" in options, "take $" in options, "give knife" in options) == (
        False,
        True,
        True,
    )


def test_jealous_guardian_trades_money_and_no_items():
    options = trade_options(GUARDIAN)
    assert ("give $" in options, "knife" in options, "rifle" in options) == (True, False, False)


def test_jealous_guardian_takes_half_the_items(trigger):
    run = trigger("jealous_guardian", "knife", "rifle", "wither").do("pay", "discard rifle")
    assert (run.done, run.cards[1:]) == (True, ["knife", "wither"])


def test_jealous_guardian_gives_a_card_to_one_who_keeps_the_items(trigger):
    assert len(trigger("jealous_guardian", "knife", "rifle").do("pass").cards) == 4
    assert FIRST in trigger("jealous_guardian", "knife").cards


def test_jealous_guardian_keeps_items_from_a_loss():
    run = town(GUARDIAN, "knife", "rifle", at="rlyeh").stack(other_world=[120]).run("encounter")
    assert (run.done, len(run.cards)) == (True, 3)


def test_jealous_guardian_lets_its_holder_give_up_an_item_by_choice():
    run = town(GUARDIAN, "cult_membership", "rifle", at="woods", money=0).stack(cult=[18])
    assert "rifle" not in run.run("encounter").do("accept").cards


def test_nightmarish_visions_give_two_clues_for_two_sanity(trigger):
    run = trigger("nightmarish_visions")
    assert (run.investigator.clues, run.health) == (2, (8, 10))


def test_primal_surge_moves_three_stops_of_the_holder_and_one_of_each_other(trigger):
    run = trigger("primal_surge", partner={})
    run.do(*["accept", "choose speed"] * 2, "accept", "choose lore")
    assert (run.game.decision.investigator, "pass" in run.options) == (AMANDA, False)
    run.do("choose fight")
    assert (run.investigator.speed, run.investigator.lore) == (8, 7)
    assert (run.done, partner_of(run).fight) == (True, 2)


def test_primal_surge_lets_the_holder_move_no_slider(trigger):
    run = trigger("primal_surge")
    while not run.done:
        run.do("pass")
    assert (run.investigator.speed, run.investigator.fight, run.investigator.lore) == (6, 6, 6)


@pytest.mark.parametrize(
    ("answer", "cards", "gone"), [("accept", ["cult_membership"], ()), ("pass", [], (FIRST,))]
)
def test_speak_to_your_friend_invites_anybody_into_the_cult_bg9(trigger, answer, cards, gone):
    run = trigger("speak_to_your_friend", partner={}).do(f"choose {AMANDA}")
    assert run.game.decision.investigator == AMANDA
    run.do(answer)
    assert (held(run.game, AMANDA), run.game.boxed) == (cards, gone)


def test_speak_to_your_friend_changes_nothing_for_a_member_who_accepts(trigger):
    run = trigger("speak_to_your_friend", "cult_membership").do("accept")
    assert (run.cards.count("cult_membership"), run.game.boxed) == (1, ())


# The red cards


def test_fate_and_fortune_curses_the_corrupted_and_blesses_the_others(trigger):
    run = trigger("fate_and_fortune", partner={"cards": [TAINT]}, prepare=with_bob)
    assert ("curse" in run.cards, "curse" in held(run.game, AMANDA)) == (True, True)
    assert held(run.game, BOB) == ["blessing"]


def test_mental_paralysis_takes_one_upkeep_from_the_corrupted(trigger):
    partner = {"cards": [TAINT, "heal"], "exhausted": ["heal"]}
    run = trigger(
        "mental_paralysis",
        partner=partner,
        prepare=lambda it: it.investigator("jenny_barnes", at="uptown"),
    )
    assert run.idle().game.decision.investigator == "jenny_barnes"
    assert run.idle().done
    assert partner_of(run).cards[1].exhausted
    assert not partner_of(run.until("movement", turn=3)).cards[1].exhausted


def test_mental_paralysis_does_not_add_up():
    made = town("mental_paralysis_white", "mental_paralysis_black", "heal", exhausted=["heal"])
    run = mythos(
        made.in_play("endlessly_breeding"), *(f"only_{it}_circle" for it in COLORS), QUIET, QUIET
    )
    assert run.until("movement", turn=2).exhausted == ["heal"]
    assert run.until("movement", turn=3).exhausted == []


def test_mental_paralysis_does_not_hold_back_a_return_from_time_and_space(trigger):
    run = trigger("mental_paralysis", at="lost_in_time_and_space").idle()
    assert run.do("move library").investigator.place == "library"


def test_mental_paralysis_is_cancelled_by_the_final_battle():
    made = town("mental_paralysis_white", "heal", exhausted=["heal"], against="yig")
    made = made.tracks(doom=9)
    made = made.investigator(AMANDA, at="uptown", cards=[VESSEL]).in_play("endlessly_breeding")
    run = mythos(made, "only_white_circle", "only_white_hexagon")
    run.until("final_battle", own_decision=True)
    assert (run.exhausted, "paralysed" in run.cards) == ([], False)


def test_ruination_gives_the_corrupted_a_card_and_takes_a_sanity(trigger):
    run = trigger("ruination", partner={"cards": [TAINT]}, prepare=with_bob)
    assert [len(corruption(run, it)) for it in (TESTER, AMANDA, BOB)] == [2, 2, 0]
    assert of_each(run, "sanity") == [9, 4, 2]


def test_strength_of_flesh_heals_the_holder_and_takes_a_sanity_from_the_corrupted(trigger):
    run = trigger("strength_of_flesh", partner={"cards": [TAINT], "stamina": 1}, prepare=with_bob)
    assert (of_each(run, "stamina"), of_each(run, "sanity")) == ([20, 1, 2], [9, 4, 2])


def test_the_skin_crawls_raises_terror_and_draws_a_card(trigger):
    run = trigger("the_skin_crawls")
    assert (run.game.terror, FIRST in run.cards, len(run.cards)) == (1, True, 2)


@pytest.mark.parametrize(
    ("cards", "at", "lost"),
    [
        ([SKIN], "library", 2),
        ([SKIN, "the_skin_crawls_black"], "library", 4),
        ([SKIN], "uptown", 0),
    ],
)
def test_the_skin_crawls_frightens_whoever_stops_in_the_holders_location(cards, at, lost):
    run = town(*cards, at=at, partner={"at": at}).run("movement", MISSES).do("pass", "pass")
    assert checks(run) == [("will", 2, False)] * (lost // 2)
    assert of_each(run, "sanity") == [10, 5 - lost]


@pytest.mark.parametrize(
    ("at", "ends_at", "sanity", "befell", "allies"),
    [
        ("easttown", "jail", 9, "arrested", 10),
        ("abyss", "abyss", 9, "delayed", 11),
        ("lost_in_time_and_space", "lost_in_time_and_space", 10, None, 11),
    ],
)
def test_uncontrollable_rage_depends_on_where_the_holder_is(
    trigger, at, ends_at, sanity, befell, allies
):
    run = trigger("uncontrollable_rage", at=at)
    assert (run.investigator.place, run.investigator.sanity) == (ends_at, sanity)
    assert (next(iter(fates(run)), None), len(run.game.decks["ally"])) == (befell, allies)


def test_vessel_of_the_mythos_adds_a_doom_token(trigger):
    assert trigger("vessel_of_the_mythos").game.doom == 1


@pytest.mark.parametrize(
    ("others", "change"), [([], 1), ([FIRST], 2), (["vessel_of_the_mythos_black"], 4)]
)
def test_vessel_of_the_mythos_turns_maximum_sanity_into_maximum_stamina(others, change):
    who = town(VESSEL, *others).run("movement").investigator
    assert (who.max_sanity, who.max_stamina) == (20 - change, 20 + change)


def test_vessel_of_the_mythos_lowers_sanity_to_its_maximum_and_restores_nothing():
    made = town("cult_membership", at="woods", sanity=20, stamina=20)
    assert made.stack(cult=[11], corruption=[VESSEL]).run("encounter").health == (19, 20)


def test_vessel_of_the_mythos_devours_at_a_maximum_sanity_of_zero():
    cards = ["cult_membership", VESSEL, FIRST, SECOND, THIRD]
    run = town(partner={"at": "woods", "cards": cards}).stack(cult=[11]).run("encounter")
    assert fates(run, AMANDA)[0] == "devoured"


def test_vessel_of_the_mythos_bars_stable_and_sealed_locations():
    run = town(VESSEL, at="rivertown").seal("graveyard").run("movement")
    assert set(run.options) - {"pass", "move easttown", "move french_hill"} == {
        "move black_cave",
        "move merchant_district",
    }


def test_vessel_of_the_mythos_leaves_in_the_street_one_who_is_sent_to_a_sealed_location():
    made = town(VESSEL, at="historical_society").seal("the_unnamable").stack(southside=[101])
    assert made.run("encounter").do("accept").investigator.place == "merchant_district"


def test_vessel_of_the_mythos_does_not_bar_the_asylum_to_the_insane_bg13():
    run = town(VESSEL, at="velmas_diner", sanity=1).stack(easttown=[103]).run("encounter")
    assert (run.investigator.place, run.cards) == ("arkham_asylum", [VESSEL])


def test_weakness_of_mind_leaves_one_sanity_and_heals_the_corrupted(trigger):
    run = trigger("weakness_of_mind", partner={"cards": [TAINT], "stamina": 1}, prepare=with_bob)
    assert (of_each(run, "sanity"), of_each(run, "stamina")) == ([1, 5, 2], [11, 2, 2])


# The rules


def test_bg2_the_green_cards_lie_above_the_red_ones():
    decks = [ah.new_game(["joe"], content=BOX, seed=seed).decks["corruption"] for seed in range(2)]
    for deck in decks:
        kinds = [card.rpartition("_")[0] for card in deck]
        assert (sorted(kinds[:16]), sorted(kinds[16:])) == (
            sorted([*GREEN] * 2),
            sorted([*RED] * 2),
        )
    assert decks[0][:16] != decks[1][:16]
    assert decks[0][16:] != decks[1][16:]


def test_bg13_a_corruption_card_cannot_be_traded():
    assert FIRST not in trade_options(FIRST)


@pytest.mark.parametrize("color", COLORS)
@pytest.mark.parametrize("symbol", SYMBOLS)
def test_bg14_a_card_triggers_only_on_its_symbol_in_its_own_color(color, symbol):
    run = mythos(town("nightmarish_visions_black"), f"only_{color}_{symbol}")
    assert run.investigator.clues == (2 if (color, symbol) == ("black", "star") else 0)


def test_bg15_a_trigger_comes_after_the_monsters_move_and_before_the_ability():
    made = town("nightmarish_visions_white", at="abyss", partner={"clues": 1})
    run = mythos(made.monster("gug", at="uptown"), "tongue_tied_teacher_taunted")
    records = run.game.events.records()
    told = [
        it["event"] for it in records if it.get("monster") == "gug" or it.get("what") == "clues"
    ]
    assert told[:2] == ["MonsterMoved", "Changed"]
    assert of_each(run, "clues") == [1, 2]


def test_bg15_a_card_that_a_trigger_draws_waits_for_a_later_mythos_card():
    made = town("downward_spiral_white").stack(corruption=["ruination_white", FIRST])
    run = mythos(made, "only_white_plus")
    assert (len(run.cards), run.health) == (3, (10, 10))


def test_bg15_a_holder_who_goes_insane_still_resolves_the_other_cards():
    made = town("nightmarish_visions_white", "strength_of_flesh_white", sanity=2)
    assert mythos(made, "only_white_star").investigator.stamina == 20


def test_bg16_a_standing_rule_lasts_into_the_final_battle():
    who = town(VESSEL, against="yig").run("final_battle").investigator
    assert (who.max_sanity, who.max_stamina) == (19, 21)


WORLD_OF = {
    "plus": "rlyeh",
    "diamond": "plateau_of_leng",
    "slash": "the_dreamlands",
    "star": "great_hall_of_celeano",
    "circle": "yuggoth",
    "triangle": "city_of_the_great_race",
    "hexagon": "abyss",
    "square": "another_dimension",
}


@pytest.mark.parametrize(("symbol", "world"), WORLD_OF.items())
def test_bg17_a_gate_that_closes_takes_the_cards_with_its_symbol_from_everyone(symbol, world):
    green = [it for it in EVERY_CARD if it.rpartition("_")[0] in GREEN]
    red = [f"{kind}_{color}" for kind in RED for color in COLORS if RED[kind] == symbol]
    made = town(*red, at="woods", explored=True, partner={"cards": green}).gate(world, at="woods")
    run = made.run("encounter", HITS).do("close lore")
    gone = [it for it in EVERY_CARD if SYMBOL_OF[it.rpartition("_")[0]] == symbol]
    assert sorted(run.game.boxed) == sorted(gone)
    assert (corruption(run), len(corruption(run, AMANDA))) == ([], 14)


def test_bg17_an_elder_sign_takes_the_cards_too():
    made = town("elder_sign", GREED, at="woods", explored=True).gate("abyss", at="woods")
    assert made.run("encounter").do("use elder_sign").cards == []


def test_bg17_a_gate_that_an_encounter_closes_takes_the_cards_too():
    made = town(
        "silver_twilight_membership",
        at="silver_twilight_lodge",
        clues=2,
        partner={"cards": [GREED]},
    )
    run = made.gate("abyss", at="woods").stack(french_hill=[7]).run("encounter", HITS)
    run.do("pay")
    while not run.done:
        run.do("pass")
    assert (run.game.gates, held(run.game, AMANDA)) == ((), [])


def test_bg18_the_cards_of_the_devoured_leave_the_game():
    run = town(FIRST, at="abyss").stack(other_world=[114]).run("encounter", MISSES)
    assert (run.game.boxed, len(run.game.decks["corruption"])) == ((FIRST,), 31)


@pytest.mark.parametrize(("left", "awake"), [(1, False), (0, True)])
def test_bg19_only_a_draw_from_the_empty_deck_awakens_the_ancient_one(left, awake):
    harmless = [it for it in EVERY_CARD if "vessel" not in it]
    made = town("cult_membership", *harmless[left:], at="woods")
    made = made.investigator(AMANDA, at="uptown", cards=[VESSEL])
    made = made.investigator(BOB, at="uptown", cards=["vessel_of_the_mythos_black"])
    assert bool(made.stack(cult=[11]).run("encounter").game.awakened_by) == awake


def test_bg19_discarding_from_the_empty_deck_does_not_awaken_it():
    harmless = [it for it in EVERY_CARD if "vessel" not in it and "rage" not in it]
    made = town(*harmless).investigator(AMANDA, at="uptown", cards=[VESSEL])
    run = mythos(made, "only_white_slash", "only_black_slash").until("mythos", turn=2)
    run.until("upkeep", turn=3)
    assert (run.game.decks["corruption"], run.game.awakened_by) == ((), None)
