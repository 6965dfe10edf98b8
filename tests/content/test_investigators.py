"""The sixteen investigators and their abilities."""

from collections import Counter

import pytest

import arkham as ah
from tests.harness.readers import checks, encounter_numbers, monsters, of_kind
from tests.harness.run import after
from tests.harness.scenes import HITS, MISSES, RULEBOOK, SUMMARY, for_cards

# Home, sanity, stamina, focus, and speed, sneak, fight, will, lore and luck on the first stops.
SHEETS = [
    ("amanda_sharpe", "bank_of_arkham", 5, 5, 3, (1, 4, 1, 4, 1, 4)),
    ("ashcan_pete", "river_docks", 4, 6, 1, (0, 6, 2, 5, 0, 3)),
    ("bob_jenkins", "general_store", 4, 6, 1, (2, 3, 1, 6, 0, 4)),
    ("carolyn_fern", "arkham_asylum", 6, 4, 2, (0, 3, 1, 4, 2, 5)),
    ("darrell_simmons", "newspaper", 4, 6, 2, (2, 3, 2, 4, 0, 4)),
    ("dexter_drake", "ye_olde_magick_shoppe", 5, 5, 2, (2, 4, 1, 3, 2, 3)),
    ("gloria_goldberg", "velmas_diner", 6, 4, 2, (1, 3, 0, 5, 1, 5)),
    ("harvey_walters", "administration", 7, 3, 2, (0, 5, 0, 3, 3, 4)),
    ("jenny_barnes", "train_station", 6, 4, 1, (0, 4, 1, 5, 1, 5)),
    ("joe_diamond", "police_station", 4, 6, 3, (3, 4, 2, 3, 0, 3)),
    ("kate_winthrop", "science_building", 6, 4, 1, (1, 5, 1, 3, 2, 4)),
    ("mandy_thompson", "library", 5, 5, 2, (1, 5, 0, 5, 1, 3)),
    ("michael_mcglen", "mas_boarding_house", 3, 7, 1, (2, 4, 3, 4, 0, 3)),
    ("monterey_jack", "curiositie_shoppe", 3, 7, 2, (1, 3, 2, 3, 1, 5)),
    ("sister_mary", "south_church", 7, 3, 1, (1, 4, 0, 4, 1, 6)),
    ("vincent_lee", "st_marys_hospital", 5, 5, 2, (0, 5, 0, 4, 2, 4)),
]
# Money, clues, fixed cards, and how many common items, unique items, spells and skills are drawn.
POSSESSIONS = [
    ("amanda_sharpe", 1, 1, [], (1, 1, 1, 2)),
    ("ashcan_pete", 1, 3, ["duke"], (1, 1, 0, 1)),
    ("bob_jenkins", 9, 0, [], (2, 2, 0, 1)),
    ("carolyn_fern", 7, 1, [], (2, 2, 0, 1)),
    ("darrell_simmons", 4, 1, ["retainer"], (1, 2, 0, 1)),
    ("dexter_drake", 5, 0, ["shrivelling"], (1, 1, 2, 1)),
    ("gloria_goldberg", 7, 2, [], (2, 0, 2, 1)),
    ("harvey_walters", 5, 1, [], (0, 2, 2, 1)),
    ("jenny_barnes", 10, 0, [], (2, 1, 1, 1)),
    ("joe_diamond", 8, 3, ["automatic_45"], (2, 0, 0, 1)),
    ("kate_winthrop", 7, 2, [], (1, 1, 2, 1)),
    ("mandy_thompson", 6, 4, [], (2, 1, 0, 1)),
    ("michael_mcglen", 8, 0, ["dynamite", "tommy_gun"], (0, 1, 0, 1)),
    ("monterey_jack", 7, 1, ["bullwhip", "revolver_38"], (0, 2, 0, 1)),
    ("sister_mary", 0, 0, ["blessing", "cross", "holy_water"], (0, 0, 2, 1)),
    ("vincent_lee", 9, 1, [], (2, 0, 2, 1)),
]
EXTRA_DRAWS = [
    ("amanda_sharpe", "skill", "administration", "classes", ["luck", "lore", "will"]),
    (
        "dexter_drake",
        "spell",
        "ye_olde_magick_shoppe",
        "magic_lessons",
        ["wither", "heal", "find_gate"],
    ),
    ("bob_jenkins", "common", "general_store", "shop", ["knife", "axe", "food", "rifle"]),
    (
        "monterey_jack",
        "unique",
        "curiositie_shoppe",
        "shop",
        ["gate_box", "silver_key", "holy_water", "elder_sign"],
    ),
]
HEALERS = [("carolyn_fern", "psychology", "sanity"), ("vincent_lee", "physician", "stamina")]


def set_up(who):
    """A new game, just before the investigator sets the sliders."""
    game = ah.new_game([who], ancient_one="azathoth", seed=1)
    while game.decision.kind != "sliders":
        assert game.decision.kind in ("keep", "draw")
        game = after(game, game.actions[0])
    return game.investigator(who)


@pytest.mark.parametrize(("who", "home", "sanity", "stamina", "focus", "first"), SHEETS)
def test_a_sheet(who, home, sanity, stamina, focus, first):
    speed, sneak, fight, will, lore, luck = first
    for stop in range(4):
        sliders = {"speed": speed + stop, "fight": fight + stop, "lore": lore + stop}
        (investigator,) = ah.Scenario().investigator(who, **sliders).start().investigators
        assert (investigator.sneak, investigator.will, investigator.luck) == (
            sneak - stop,
            will - stop,
            luck - stop,
        )
    assert (investigator.place, investigator.sanity, investigator.stamina) == (
        home,
        sanity,
        stamina,
    )
    options = map(str, ah.Scenario().investigator(who).start().actions)
    assert sum(option.startswith("set speed") for option in options) == focus


@pytest.mark.parametrize(("who", "money", "clues", "fixed", "drawn"), POSSESSIONS)
def test_starting_possessions(who, money, clues, fixed, drawn):
    investigator = set_up(who)
    assert (investigator.money, investigator.clues) == (money, clues)
    cards = [card.id for card in investigator.cards]
    for card in fixed:
        cards.remove(card)
    decks = Counter(ah.BASE.cards[card].deck for card in cards)
    assert decks == +Counter(dict(zip(["common", "unique", "spell", "skill"], drawn, strict=True)))


@pytest.mark.parametrize(("who", "deck", "place", "ability", "cards"), EXTRA_DRAWS)
def test_a_specialist_sees_one_card_more_and_still_gets_one(who, deck, place, ability, cards):
    run = for_cards.unpaused(who=who, at=place, money=9).stack(**{deck: cards}).run("encounter")
    assert [option.split()[1] for option in run.do(f"use {ability}").options] == cards
    assert run.do(run.options[-1]).cards == [cards[-1]]


@pytest.mark.parametrize("who", [row[0] for row in EXTRA_DRAWS])
def test_a_specialist_chooses_at_setup_too(who):
    assert ah.new_game([who], seed=1).decision.kind == "keep"


def test_a_single_draw_becomes_a_choice_of_two_from_the_specialists_own_deck_only():
    def reads(who):
        reader = for_cards.scene("ancient_tome", who=who, speed=2, lore=2).stack(
            spell=["wither", "heal"]
        )
        return reader.run("movement", dice=HITS).do("use ancient_tome")

    run = reads("dexter").do("take heal")
    assert (run.cards, run.game.decks["spell"][-1]) == (["heal"], "wither")
    assert reads("bob").cards == ["wither"]


def test_taking_a_named_card_is_no_draw():
    woods = for_cards.scene(who="bob", at="woods").stack(uptown=[3])
    run = woods.run("encounter", HITS)
    assert (run.cards, run.done) == (["shotgun"], True)


def test_pete_starts_full_with_duke():
    assert set_up("ashcan_pete").sanity == 4 + 1


@pytest.mark.parametrize(
    ("deck", "place", "ability", "seen"),
    [
        ("common", "general_store", "shop", 3),
        ("unique", "curiositie_shoppe", "shop", 3),
        ("spell", "ye_olde_magick_shoppe", "magic_lessons", 2),
    ],
)
def test_pete_chooses_top_or_bottom_card_by_card(deck, place, ability, seen):
    run = for_cards.scene(who="pete", at=place, money=9).run("encounter")
    pile = run.game.decks[deck]
    assert run.do(f"use {ability}").options == ["draw top", "draw bottom"]
    run.do("draw top", *["draw bottom"] * (seen - 1))
    (shown,) = of_kind(run.events, ah.events.CardsShown)
    assert shown.cards == (pile[0], pile[-1], pile[-2])[:seen]


def test_pete_draws_skills_from_the_top():
    classes = for_cards.scene(who="pete", at="administration", money=8).stack(
        skill=["luck", "lore"]
    )
    assert classes.run("encounter").do("use classes").options == ["take luck", "take lore"]


@pytest.mark.parametrize(("who", "ability", "what"), HEALERS)
def test_a_healer_gives_one_point_once_in_each_upkeep(who, ability, what):
    run = for_cards.scene(who=who, **{what: 1}).run("upkeep").do(f"use {ability}")
    assert getattr(run.investigator, what) == 2
    assert f"use {ability}" not in run.options
    assert (
        getattr(
            run.until("upkeep", turn=2, own_decision=True).do(f"use {ability}").investigator, what
        )
        == 3
    )


@pytest.mark.parametrize(("who", "ability", "what"), HEALERS)
def test_a_healer_reaches_only_those_in_the_same_place(who, ability, what):
    def upkeep(area):
        town = for_cards.with_partner.scene(who=who, at="abyss", area=1)
        return town.investigator("joe", at="abyss", area=area, **{what: 1}).run("upkeep")

    assert getattr(upkeep(1).do(f"use {ability}").game.investigator("joe"), what) == 2
    assert f"use {ability}" not in upkeep(2).options


@pytest.mark.parametrize(
    ("who", "ability", "what", "environment"),
    [
        ("carolyn", "psychology", "sanity", "dreams_of_a_sunken_city"),
        ("vincent", "physician", "stamina", "a_strange_plague"),
    ],
)
def test_a_healer_works_while_healing_is_barred(who, ability, what, environment):
    run = for_cards.scene(who=who, **{what: 1}).in_play(environment).run("upkeep")
    assert getattr(run.do(f"use {ability}").investigator, what) == 2


@pytest.mark.parametrize(("card", "money", "sanity"), [(2, 5, 4), (7, 0, 3)])
def test_darrell_picks_one_of_two_location_cards(card, money, sanity):
    run = for_cards.scene(who="darrell", at="newspaper").stack(northside=[7, 2]).run("encounter")
    assert run.options == ["choose card 7", "choose card 2"]
    assert (run.do(f"choose card {card}").investigator.money, run.investigator.sanity) == (
        money,
        sanity,
    )


def test_gloria_picks_one_of_two_gate_cards_of_the_worlds_colors():
    abyss = for_cards.scene(who="gloria", at="abyss").stack(
        other_world=[29, 18, 9]
    )  # red, green, blue
    run = abyss.run("encounter")
    assert run.options == ["choose card 29", "choose card 9"]
    assert run.do("choose card 9").health == (5, 4)


def test_darrell_and_gloria_draw_the_other_cards_as_usual():
    abyss = for_cards.scene(who="darrell", at="abyss").stack(other_world=[29])
    assert encounter_numbers(abyss.run("encounter").idle()) == [29]
    newspaper = for_cards.scene(who="gloria", at="newspaper").stack(northside=[2])
    assert encounter_numbers(newspaper.run("encounter")) == [2]


@pytest.mark.parametrize(("monster", "sanity"), [("zombie", 7), ("gug", 6)])
def test_harvey_loses_one_sanity_less(monster, sanity):
    assert (
        for_cards.fight(monster, who="harvey", speed=1, dice=MISSES).investigator.sanity == sanity
    )


def test_harvey_pays_for_spells_and_loses_stamina_in_full():
    run = for_cards.fight("cultist", "shrivelling", who="harvey", speed=1, dice=MISSES)
    assert run.do("attack shrivelling").health == (6, 2)


@pytest.mark.parametrize(("monster", "stamina"), [("cultist", 7), ("witch", 6)])
def test_michael_loses_one_stamina_less(monster, stamina):
    assert for_cards.evade(monster, who="michael", dice=MISSES).investigator.stamina == stamina


def test_michael_loses_sanity_in_full():
    assert for_cards.fight("gug", who="michael", dice=MISSES).investigator.sanity == 1


def test_jenny_gains_a_dollar_in_each_upkeep():
    run = for_cards.scene(who="jenny").run("upkeep")
    assert run.investigator.money == 1
    assert run.until("upkeep", turn=2, own_decision=True).investigator.money == 2


@pytest.mark.parametrize(
    ("rules", "cards", "dice"),
    [(RULEBOOK, [], 2 + 2 * 2), (SUMMARY, [], 2 + 2), (RULEBOOK, ["luck"], 3 + 2 * 3)],
)
def test_joe_gets_a_bonus_die_for_each_clue(rules, cards, dice):
    run = for_cards.skill_check(
        "luck", *cards, who="joe", luck=3, clues=2, rules=rules, dice=MISSES
    )
    assert checks(run.do("spend clue", "spend clue")) == [("luck", dice, False)]


def opening_at_the_graveyard(town):
    return town.stack(mythos=["family_found_butchered"]).run("mythos").game


def test_no_gate_opens_where_kate_is():
    game = opening_at_the_graveyard(for_cards.scene(who="kate", at="graveyard"))
    assert (game.gates, game.monsters, game.doom) == ((), (), 0)
    assert opening_at_the_graveyard(for_cards.scene(who="kate", at="rivertown")).doom == 1
    game = (
        for_cards.scene(who="kate", at="the_unnamable")
        .stack(merchant_district=[3])
        .run("encounter")
        .game
    )
    assert (game.gates, game.monsters, game.doom) == ((), (), 0)


def test_no_monster_appears_where_kate_is_even_in_another_world():
    assert for_cards.scene(who="kate", at="black_cave").stack(rivertown=[4]).run("encounter").done
    assert (
        for_cards.scene(who="kate", at="abyss").stack(other_world=[25]).run("encounter").idle().done
    )


def test_monsters_still_walk_up_to_kate():
    town = (
        for_cards.scene(who="kate", at="rivertown")
        .monster("cultist", at="easttown")
        .seal("graveyard")
    )
    assert monsters(opening_at_the_graveyard(town)) == [("cultist", "rivertown")]


def test_kates_gate_has_no_surge_and_takes_no_part_in_another():
    def surge(place):
        town = for_cards.scene(who="kate", at=place, explored=True).stack(cup=["ghost", "ghost"])
        town = town.gate("abyss", at="graveyard").gate("rlyeh", at="black_cave")
        return monsters(opening_at_the_graveyard(town))

    assert surge("graveyard") == []
    assert surge("black_cave") == [("ghost", "graveyard")] * 2


def test_mandy_has_anyone_anywhere_reroll_their_failures():
    town = (
        for_cards.scene(fight=2)
        .monster("elder_thing", at="rivertown")
        .investigator("mandy", at="abyss")
    )
    run = town.run("movement", dice="51 5").do(
        "pass", "fight elder_thing"
    )  # no dice for its horror
    assert checks(run.do("attack", "use research"))[-1] == ("combat", 2, True)


def test_mandy_helps_herself_too_but_once_a_turn():
    run = for_cards.fight("cultist", who="mandy", dice="1 1 1 55 11").do(
        "attack", "use research", "attack"
    )
    assert checks(run) == [("combat", 1, False)] * 2
    run.do("flee").until("movement", turn=2, own_decision=True).do("pass", "evade cultist")
    assert run.options == ["pass", "use research"]


def test_mandy_helps_once_in_each_round_of_the_final_battle():
    run = for_cards.scene(who="mandy", against="hastur", fight=1).run("final_battle", MISSES)
    assert run.do("pass", "use research").health == (3, 5)  # not again, against the attack
    assert run.do("pass").options == ["pass", "use research"]


@pytest.mark.parametrize("against", ["azathoth", "yig", "yog_sothoth"])
def test_mary_is_never_lost(against):
    run = for_cards.scene(who="mary", at="abyss", area=2, against=against).run("movement")
    assert (run.investigator.id, run.investigator.place, run.game.doom) == (
        "sister_mary",
        "south_church",
        0,
    )
    assert (run.investigator.delayed, run.investigator.loses_turn) == (False, False)


@pytest.mark.parametrize(
    ("what", "card", "place"),
    [("sanity", 9, "arkham_asylum"), ("stamina", 29, "st_marys_hospital")],
)
def test_mary_collapses_in_another_world_as_if_in_arkham(what, card, place):
    abyss = for_cards.with_partner.scene(
        "knife", "knife", who="mary", at="abyss", clues=4, against="yig", **{what: 1}
    )
    run = abyss.stack(other_world=[card]).run("encounter").idle()
    assert (run.investigator.place, run.cards, run.investigator.clues) == (place, ["knife"], 2)
    assert (run.game.doom, run.investigator.delayed, run.investigator.absent) == (0, False, False)
