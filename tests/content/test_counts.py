"""What is in the box, and what each item costs."""

from collections import Counter

import pytest

import arkham as ah

BOX = ah.BASE


# By price.
COMMON_ITEMS = {
    1: "food lucky_cigarette_case old_journal research_materials whiskey",
    2: "bullwhip dark_cloak knife map_of_arkham",
    3: "derringer_18 axe cavalry_saber cross lantern",
    4: "revolver_38 ancient_tome dynamite motorcycle",
    5: "automatic_45",
    6: "rifle shotgun",
    7: "tommy_gun",
}
UNIQUE_ITEMS = {
    2: "the_king_in_yellow",
    3: "book_of_dzyan cultes_des_goules enchanted_jewelry nameless_cults",
    4: "blue_watcher_of_the_pyramid gate_box holy_water obsidian_statue pallid_mask silver_key",
    5: "alien_statue cabala_of_saboth elder_sign enchanted_knife",
    6: "dragons_eye enchanted_blade necronomicon powder_of_ibn_ghazi warding_statue",
    7: "lamp_of_alhazred",
    8: "ancient_tablet flute_of_the_outer_gods healing_stone ruby_of_rlyeh sword_of_glory",
}
# By number of copies.
SEVERAL_UNIQUE_ITEMS = {
    2: "cabala_of_saboth cultes_des_goules enchanted_blade enchanted_knife nameless_cults "
    "powder_of_ibn_ghazi the_king_in_yellow",
    4: "elder_sign holy_water",
}
SPELLS = {
    2: "bind_monster red_sign_of_shudde_mell",
    3: "enchant_weapon heal voice_of_ra",
    4: "dread_curse_of_azathoth find_gate flesh_ward mists_of_releh",
    5: "shrivelling",
    6: "wither",
}


def by_id(table):
    return {card: number for number, cards in table.items() for card in cards.split()}


def deck(name):
    return [card for card in BOX.cards.values() if card.deck == name]


@pytest.mark.parametrize(
    ("name", "size"), [("common", 44), ("unique", 39), ("spell", 40), ("skill", 20), ("ally", 11)]
)
def test_each_deck_is_complete_on_the_table(name, size):
    game = ah.Scenario().investigator("joe_diamond").start()
    assert len(game.decks[name]) == size


@pytest.mark.parametrize(("name", "prices"), [("common", COMMON_ITEMS), ("unique", UNIQUE_ITEMS)])
def test_the_prices(name, prices):
    assert {card.id: card.price for card in deck(name)} == by_id(prices)


def test_the_copies_of_each_card():
    assert {card.count for card in deck("common") + deck("skill")} == {2}
    assert {card.count for card in deck("ally")} == {1}
    assert {card.id: card.count for card in deck("spell")} == by_id(SPELLS)
    several = {card.id: card.count for card in deck("unique") if card.count > 1}
    assert several == by_id(SEVERAL_UNIQUE_ITEMS)


def test_the_tomes():
    assert {card.id for card in BOX.cards.values() if card.tome} == {
        *("ancient_tome", "old_journal", "book_of_dzyan", "cabala_of_saboth"),
        *("cultes_des_goules", "nameless_cults", "necronomicon", "the_king_in_yellow"),
    }


def test_only_the_deputys_special_cards_can_run_out():
    assert {card.id: card.count for card in deck("special")} == {
        **dict.fromkeys(["blessing", "curse", "retainer", "bank_loan"]),
        "silver_twilight_membership": None,
        **dict.fromkeys(["deputy_of_arkham", "deputys_revolver", "patrol_wagon"], 1),
    }


def test_the_sheets_and_markers():
    assert len(BOX.investigators) == 16
    assert len(BOX.ancient_ones) == 8
    assert sum(monster.count for monster in BOX.monsters.values()) == 60
    assert sum(it.count for it in BOX.monsters.values() if "mask" in it.abilities) == 5
    assert [marker.count for marker in BOX.gate_markers.values()] == [2] * 8


def test_the_places():
    kinds = Counter(place.kind for place in BOX.places.values())
    assert (kinds["street"], kinds["location"], kinds["world"]) == (9, 26, 8)


def test_the_mythos_and_encounter_decks():
    assert len(BOX.mythos) == 67
    assert len(BOX.location_cards) == 63
    assert sum(len(card.entries) for card in BOX.location_cards.values()) == 189
    colors = Counter(card.color for card in BOX.gate_cards.values())
    assert colors == {"blue": 12, "green": 12, "red": 12, "yellow": 12, None: 1}
