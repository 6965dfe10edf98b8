"""A view holds what the players can see, and no more."""

from fractions import Fraction

import pytest

import arkham as ah
from arkham.text.view import wordless_view
from tests.support import positions, varied_game


def joe(**details):
    return ah.Scenario("azathoth").investigator("joe", at="rivertown", **details)


@pytest.mark.parametrize("seed", [2, 19])
def test_a_view_does_not_depend_on_the_hidden_piles(seed):
    for game in list(positions(varied_game(seed)))[::5]:
        assert wordless_view(game, with_odds=True) == wordless_view(
            ah.reshuffle(game, 1), with_odds=True
        )


def test_the_tracks_have_their_limits():
    town = joe().investigator("jenny").gate("yuggoth", at="woods").seal("graveyard")
    town = town.monster("ghoul", at="woods").monster("zombie", at="outskirts")
    tracks = wordless_view(town.tracks(doom=3, terror=2).start()).tracks
    assert (tracks["doom"], tracks["terror"], tracks["seals"]) == ((3, 14), (2, 10), (1, 6))
    # Two investigators: 8 gates, 2 + 3 monsters, and outskirts that empty at 8 - 2.
    assert (tracks["gates"], tracks["monsters"], tracks["outskirts"]) == ((1, 8), (1, 5), (1, 5))


def test_monsters_have_the_numbers_now_in_force():
    game = joe().monster("ghoul", at="woods").in_play("things_of_darkness").start()
    assert (game.monsters[0].toughness, wordless_view(game).monsters[0].toughness) == (1, 2)


def test_pieces_that_are_alike_make_one_token():
    town = joe().monster("cultist", at="rivertown").monster("cultist", at="rivertown")
    tokens = wordless_view(town.start()).tokens_at("rivertown")
    assert [(it.kind, it.copies) for it in tokens] == [("monster", 2), ("investigator", 1)]


def test_an_option_has_its_dice_and_its_chance():
    game = ah.step(joe(sneak=4).monster("cultist", at="rivertown").start("movement"), "pass")
    options = {str(it.action): it for it in wordless_view(game, with_odds=True).asked.options}
    evade = options["evade cultist"]  # Sneak 4, awareness -3
    assert (evade.dice, evade.difficulty, evade.chance) == (1, 1, Fraction(1, 3))


def test_no_odds_are_worked_out_unless_asked_for(monkeypatch):
    game = ah.step(joe().monster("cultist", at="rivertown").start("movement"), "pass")
    monkeypatch.delattr(ah.odds, "of_action")
    assert {option.chance for option in wordless_view(game).asked.options} == {None}
    assert "Cultist" in str(game.map())


@pytest.mark.parametrize(("who", "damage"), [("joe", (3, 1)), ("michael", (2, 0))])
def test_a_question_has_the_damage_that_this_investigator_would_take(who, damage):
    asked = wordless_view(ah.Scenario("azathoth").investigator(who).start()).asked
    assert (asked.combat_damage["dark_young"], asked.combat_damage["cultist"]) == damage
