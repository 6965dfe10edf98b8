"""What the locations offer in place of an encounter."""

import pytest

import arkham as ah
from tests.harness.readers import checks, copies, held, of_kind
from tests.harness.scenes import HITS, MISSES, for_cards

FIVE = ("gug", "elder_thing")  # toughness 3 and 2
FOUR = ("gug", "cultist")
TEN = ("gug", "gug", "elder_thing", "elder_thing")
NINE = ("gug", "gug", "elder_thing", "cultist")
SHOPS = [
    ("general_store", "common", ["knife", "axe", "tommy_gun"], 2),
    ("curiositie_shoppe", "unique", ["the_king_in_yellow", "book_of_dzyan", "healing_stone"], 2),
]
LESSONS = [
    ("administration", "classes", 8, "skill", ["luck", "lore"]),
    ("ye_olde_magick_shoppe", "magic_lessons", 5, "spell", ["wither", "heal"]),
]


def visitor(place, *cards, **state):
    """Carolyn Fern, whose draws are plain. Her maximums are sanity 6 and stamina 4."""
    return for_cards.scene(*cards, who="carolyn_fern", at=place, **state)


def visit(place, *cards, **state):
    return visitor(place, *cards, **state).run("encounter")


def had_encounter(run):
    return bool(of_kind(run.events, ah.events.EncounterDrawn))


def emptied(deck, leaving=()):
    """The cards of a deck, for someone to hold, less those to be left in it."""
    cards = copies(deck)
    for card in leaving:
        cards.remove(card)
    return cards


def test_twelve_locations_offer_an_ability():
    places = [place for place in ah.BASE.places.values() if place.kind == "location"]
    rich = {"money": 9, "sanity": 5, "stamina": 3, "gate_trophies": ["abyss", "abyss"]}
    assert {place.id for place in places if not had_encounter(visit(place.id, **rich))} == {
        *("curiositie_shoppe", "bank_of_arkham", "arkham_asylum", "police_station"),
        *("river_docks", "general_store", "science_building", "administration"),
        *("st_marys_hospital", "ye_olde_magick_shoppe", "mas_boarding_house", "south_church"),
    }


@pytest.mark.parametrize(("shop", "deck", "wares", "price"), SHOPS)
def test_a_shopper_sees_three_cards_and_must_buy_one_that_is_affordable(shop, deck, wares, price):
    run = visitor(shop, money=5).stack(**{deck: wares}).run("encounter").do("use shop")
    assert run.options == [f"buy {wares[0]}", f"buy {wares[1]}"]
    run.do(f"buy {wares[0]}")
    assert (run.cards, run.investigator.money) == ([wares[0]], 5 - price)
    assert list(run.game.decks[deck][-2:]) == wares[1:]
    assert run.done
    assert not had_encounter(run)


@pytest.mark.parametrize(("shop", "deck", "wares"), [row[:3] for row in SHOPS])
def test_a_dollar_is_enough_to_look_but_a_shopper_needs_that(shop, deck, wares):
    run = visitor(shop, money=1).stack(**{deck: wares}).run("encounter").do("use shop")
    assert (run.cards, run.investigator.money, run.done) == ([], 1, True)
    assert had_encounter(visit(shop, money=0))


def test_two_copies_in_a_shop_are_one_choice():
    store = visitor("general_store", money=5).stack(common=["knife", "knife", "axe"])
    assert store.run("encounter").do("use shop").options == ["buy knife", "buy axe"]


@pytest.mark.parametrize(
    ("place", "deck"),
    [
        ("general_store", "common"),
        ("curiositie_shoppe", "unique"),
        ("administration", "skill"),
        ("ye_olde_magick_shoppe", "spell"),
        ("mas_boarding_house", "ally"),
    ],
)
def test_an_empty_deck_rules_out_its_ability(place, deck):
    town = visitor(place, money=9, gate_trophies=["abyss", "abyss"])
    assert had_encounter(town.investigator("joe", cards=emptied(deck)).run("encounter"))


def test_a_short_deck_shows_what_is_left():
    hoard = emptied("common", leaving=["knife", "axe"])
    town = visitor("general_store", money=9).investigator("joe", cards=hoard)
    assert sorted(town.run("encounter").do("use shop").options) == ["buy axe", "buy knife"]


@pytest.mark.parametrize(("place", "ability", "price", "deck", "cards"), LESSONS)
def test_lessons_show_two_cards_and_give_one(place, ability, price, deck, cards):
    run = visitor(place, money=price).stack(**{deck: cards}).run("encounter")
    assert run.do(f"use {ability}").options == [f"take {card}" for card in cards]
    run.do(f"take {cards[1]}")
    assert (run.cards, run.investigator.money, run.game.decks[deck][-1]) == (
        [cards[1]],
        0,
        cards[0],
    )
    assert had_encounter(visit(place, money=price - 1))


def test_the_bank_lends_ten_dollars_but_only_once_at_a_time():
    run = visit("bank_of_arkham").do("use bank_loan")
    assert (run.cards, run.investigator.money) == (["bank_loan"], 10)
    assert had_encounter(visit("bank_of_arkham", "bank_loan"))


@pytest.mark.parametrize(
    ("place", "care", "what", "most"),
    [
        ("arkham_asylum", "psychiatric_care", "sanity", 6),
        ("st_marys_hospital", "medical_care", "stamina", 4),
    ],
)
def test_care_gives_one_point_for_nothing_or_all_for_two_dollars(place, care, what, most):
    free = visit(place, money=2, **{what: 1}).do(f"use {care}")
    assert (getattr(free.investigator, what), free.investigator.money, free.done) == (2, 2, True)
    paid = visit(place, money=2, **{what: 1}).do(f"use {care} $2")
    assert (getattr(paid.investigator, what), paid.investigator.money) == (most, 0)
    assert visit(place, money=1, **{what: 1}).options == ["encounter", f"use {care}"]
    assert had_encounter(visit(place, money=2))


@pytest.mark.parametrize(
    ("place", "care", "environment"),
    [
        ("arkham_asylum", "psychiatric_care", "dreams_of_a_sunken_city"),
        ("st_marys_hospital", "medical_care", "a_strange_plague"),
    ],
)
def test_care_works_while_healing_is_barred(place, care, environment):
    town = visitor(place, money=2, sanity=4, stamina=2).in_play(environment)
    assert sum(town.run("encounter").do(f"use {care}").health) == 4 + 2 + 1
    assert sum(town.run("encounter").do(f"use {care} $2").health) == 4 + 2 + 2


@pytest.mark.parametrize(
    ("place", "ability", "what", "amount"),
    [
        ("river_docks", "shady_character", "money", 5),
        ("science_building", "dissection", "clues", 2),
    ],
)
def test_five_toughness_or_a_gate_is_traded_in(place, ability, what, amount):
    run = visit(place, monster_trophies=FIVE).do(f"use {ability}")
    assert (getattr(run.investigator, what), run.investigator.monster_trophies) == (amount, ())
    assert run.game.cup.count("gug") == 2
    run = visit(place, gate_trophies=["abyss"]).do(f"use {ability}")
    assert (getattr(run.investigator, what), run.investigator.gate_trophies) == (amount, ())
    assert run.game.gate_stack[-1] == "abyss"
    assert had_encounter(visit(place, monster_trophies=FOUR))


def test_trophies_give_no_change():
    run = visit("river_docks", monster_trophies=["gug", "gug"]).do("use shady_character")
    assert (run.investigator.money, run.investigator.monster_trophies) == (5, ())


@pytest.mark.parametrize(
    "trophies",
    [
        {"monster_trophies": TEN},
        {"gate_trophies": ["abyss", "rlyeh"]},
        {"monster_trophies": FIVE, "gate_trophies": ["abyss"]},
    ],
)
@pytest.mark.parametrize(
    ("place", "script", "cards"),
    [
        (
            "police_station",
            ["use deputized"],
            ["deputy_of_arkham", "deputys_revolver", "patrol_wagon"],
        ),
        ("mas_boarding_house", ["use recruit", "take tom_murphy"], ["tom_murphy"]),
    ],
)
def test_the_three_ways_to_pay_for_being_deputized_or_an_ally(place, script, cards, trophies):
    run = visit(place, **trophies).do(*script)
    assert (run.cards, run.investigator.monster_trophies, run.investigator.gate_trophies) == (
        cards,
        (),
        (),
    )


@pytest.mark.parametrize("place", ["police_station", "mas_boarding_house"])
def test_fewer_trophies_buy_neither(place):
    assert had_encounter(visit(place, monster_trophies=NINE))
    assert had_encounter(visit(place, monster_trophies=FOUR, gate_trophies=["abyss"]))


def test_any_ally_in_the_deck_can_be_recruited():
    run = visit("mas_boarding_house", "duke", monster_trophies=TEN).do("use recruit")
    assert len(run.options) == 10
    assert "take duke" not in run.options


def test_there_is_one_deputy():
    town = visitor("police_station", monster_trophies=TEN)
    assert had_encounter(town.investigator("joe", cards=["deputy_of_arkham"]).run("encounter"))


@pytest.mark.parametrize("trophies", [{"monster_trophies": FIVE}, {"gate_trophies": ["abyss"]}])
@pytest.mark.parametrize("chosen", ["carolyn_fern", "joe_diamond"])
def test_the_church_blesses_anyone_anywhere(chosen, trophies):
    town = visitor("south_church", **trophies).investigator("joe", at="rlyeh")
    run = town.run("encounter").do("use blessing", f"choose {chosen}")
    assert [who.id for who in run.game.investigators if who.cards] == [chosen]
    assert held(run.game, chosen) == ["blessing"]
    assert (run.investigator.monster_trophies, run.investigator.gate_trophies) == ((), ())


def test_the_church_passes_over_the_blessed_and_only_lifts_a_curse():
    town = visitor("south_church", "blessing", gate_trophies=["abyss"])
    run = (
        town.investigator("joe", at="rlyeh", cards=["curse"]).investigator("jack").run("encounter")
    )
    assert "choose carolyn_fern" not in run.do("use blessing").options
    assert held(run.do("choose joe_diamond").game, "joe") == []


def test_a_gate_blocks_an_ability_and_a_seal_does_not():
    town = visitor("science_building", gate_trophies=["abyss"])
    assert "use dissection" in town.seal("science_building").run("encounter").options
    assert town.gate("rlyeh", at="science_building").run("encounter").investigator.place == "rlyeh"
    back = visitor("science_building", gate_trophies=["abyss"], explored=True)
    run = back.gate("rlyeh", at="science_building").run("encounter")
    assert run.options == ["pass", "close lore", "close fight"]


def test_an_encounter_may_be_drawn_instead():
    assert had_encounter(visit("bank_of_arkham").do("encounter"))


@pytest.mark.parametrize(
    ("cards", "entry", "check"),
    [
        ([], "silver_twilight_lodge", ("lore", 1, True)),
        (["silver_twilight_membership"], "inner_sanctum", ("luck", 3, True)),
    ],
)
def test_a_member_of_the_lodge_must_go_on_to_the_inner_sanctum(cards, entry, check):
    run = visitor("silver_twilight_lodge", *cards).stack(french_hill=[5]).run("encounter", HITS)
    assert [drawn.entry for drawn in of_kind(run.events, ah.events.EncounterDrawn)] == [entry]
    assert (checks(run), run.investigator.place) == ([check], "silver_twilight_lodge")


def test_the_insane_wake_in_the_asylum_and_the_unconscious_in_the_hospital():
    assert for_cards.fight("zombie", sanity=1, dice=MISSES).investigator.place == "arkham_asylum"
    assert (
        for_cards.fight("cultist", stamina=1, dice=MISSES).do("attack").investigator.place
        == "st_marys_hospital"
    )
