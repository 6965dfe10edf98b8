"""Terms and pieces give the numbers of the game that they are looked up in."""

import pytest

import arkham as ah
from arkham import effects as fx
from arkham.model.names import to_id
from arkham.table.live_board.board_state import board_state
from arkham.text.terms import term_names


def flat(thing):
    return " ".join(str(thing).split())


def table_of(ancient_one="yig", players=3, rules=None, content=ah.BASE):
    rules = rules or ah.Rules()
    return ah.Table(ah.new_game(players, ancient_one=ancient_one, rules=rules, content=content))


def test_a_seal_costs_eight_clues_against_hastur_and_the_house_number_wins():
    table = table_of("hastur", rules=ah.Rules(seals_to_win=4))
    _, tooltip = board_state(table, 0)["terms"]["seals"]
    for text in (table.look("seal"), table["seal"], table["seal"]._repr_html_(), tooltip):
        assert "Spend 8 clues" in flat(text)
        assert "with 4 seals" in flat(text)
    assert "8 clues" in flat(table.look("clue"))


@pytest.mark.parametrize(
    ("term", "summary", "rulebook"),
    [
        ("clue", "reroll a die", "add a die"),
        ("how to win", "holds 4 gate trophies", "holds 3 gate trophies"),
        ("outskirts", "At 5 monsters", "At 6 monsters"),
        ("ancient one", "holds 13 monsters", "holds 12 monsters"),
        ("gate", "lose your next turn", "drawn through and delayed"),
        ("flying", "however far", "one step away"),
        ("devoured", "trophies are lost", "pass to the replacement"),
    ],
)
def test_a_term_and_the_rules_follow_each_option(term, summary, rulebook):
    usual, by_the_book = table_of(), table_of(rules=ah.Rules.rulebook())
    assert summary in flat(usual.look(term))
    assert rulebook not in flat(usual.look(term))
    assert rulebook in flat(by_the_book.look(term))
    assert summary.lower() in flat(usual.look("rules")).lower()
    assert rulebook.lower() in flat(by_the_book.look("rules")).lower()


def test_the_limits_follow_the_team_and_the_house_numbers():
    table = table_of(players=5, rules=ah.Rules(extra_monsters=2, extra_gates=-1))
    assert "hold 10 monsters" in flat(table.look("monster limit"))
    assert "5 gates are open" in flat(table.look("gate limit"))


def test_a_term_names_the_ability_that_changes_it():
    table = table_of("yog_sothoth")
    assert "Yog-Sothoth: Closing a gate takes 1 more success." in flat(table.look("close"))
    assert "devoured" in flat(table.look("lost in time and space"))


def test_the_rules_name_their_preset_and_the_house_rules():
    thin_air = fx.HouseRule("Thin Air", abilities=[fx.Modifier("speed", -1)])
    rules = ah.Rules(mythos_abilities=False, starting_terror=2)
    text = flat(table_of(rules=rules, content=ah.BASE.adding(thin_air)).look("rules"))
    for part in ("for beginners", "are ignored", "terror at 2", "Thin Air: -1 Speed."):
        assert part in text
    assert "follows the rulebook" in flat(table_of(rules=ah.Rules.rulebook()).look("rules"))


def test_there_is_no_battle_to_win_against_azathoth():
    assert "final battle" in flat(table_of("yig").look("how to win"))
    assert "final battle" not in flat(table_of("azathoth").look("how to win"))


def test_a_monster_has_its_numbers_in_force_or_says_that_they_are_printed():
    game = ah.Scenario("yig").investigator("joe").monster("cultist", at="woods").start()
    (printed,), table = game.monsters, ah.Table(game)
    for text in (printed, printed._repr_html_(), printed.description):
        assert "lose 1 stamina" in flat(text)
        assert "as printed" in flat(text)
    for monster in (table.look("cultist"), table["cultist"], ah.view(game).monsters[0]):
        assert "lose 4 stamina" in flat(monster)
        assert "as printed" not in flat(monster)


def test_a_monster_in_the_cup_has_its_numbers_in_force():
    table = ah.Table(ah.Scenario("yig").investigator("joe").start())
    assert "lose 4 stamina" in flat(table.look("cultist"))


@pytest.mark.parametrize(
    ("word", "term"),
    [
        ("règles", "Règles"),
        ("comment gagner", "Comment gagner"),
        ("plateau", "Plateau"),
        ("cerveaux", "Dégâts"),
        ("diamant rouge", "Instable"),
        ("bordure bleue", "Volant"),
        ("objet commun", "Objet"),
        ("quartier", "Rue"),
    ],
)
def test_a_french_word_finds_its_term(word, term):
    with ah.languages.speaking("fr"):
        assert table_of()[word].name == term


def test_no_french_word_has_two_meanings():
    words = [name.lower() for names in term_names("fr") for name in names]
    assert len(words) == len(set(words))
    ids = [id for names in term_names("fr") for id in set(map(to_id, names))]
    assert len(ids) == len(set(ids))
