"""`view`: all that the players can see, as typed values and as plain data."""

import io
import json
import pickle
from fractions import Fraction
from typing import get_args

import cattrs
import pytest

import arkham as ah
from arkham import effects as fx
from arkham.types import ViewDict
from tests.support import positions, varied_game


def joe(**details):
    return ah.Scenario("azathoth").investigator("joe", at="rivertown", **details)


def meeting():
    return ah.step(joe(sneak=4).monster("cultist", at="rivertown").start("movement"), "pass")


@pytest.fixture(scope="module")
def views():
    games = [list(positions(varied_game(seed))) for seed in (2, 19, 33)]
    return [(game, ah.view(game)) for each in games for game in each[::-4]]


def test_a_field_with_a_name_of_the_game_means_the_same(views):
    shared = set(dir(views[0][1])) & set(dir(views[0][0]))
    assert set(dir(views[0][0])) - shared >= {"seed", "actions"}
    assert shared >= {"turn", "phase", "doom", "terror", "investigators", "gates", "seals", "clues"}
    for game, seen in views:
        same = shared - {"monsters", "tracks"}  # of which a view says more
        assert all(getattr(seen, name) == getattr(game, name) for name in same)
        assert [(it.id, it.place) for it in seen.monsters] == [
            (it.id, it.place) for it in game.monsters
        ]


def test_the_options_are_the_menu_in_words(views):
    for game, seen in views:
        assert [it.text for it in seen.options] == [str(it) for it in game.actions]
        assert [it.chance for it in seen.options] == [
            ah.odds.of_action(game, it) for it in game.actions
        ]
        assert all(it.label.strip() and it.label != it.text for it in seen.options)
        assert (seen.question is None) == (game.outcome is not None)


@pytest.mark.slow
def test_nothing_depends_on_what_is_hidden(views):
    for game, seen in views:
        other = ah.view(ah.reshuffle(game, 5))
        assert (other, hash(other), other.to_dict()) == (seen, hash(seen), seen.to_dict())


@pytest.mark.slow
def test_the_dict_is_plain_data(views):
    for _, seen in views[::3]:
        assert json.loads(json.dumps(seen.to_dict())) == seen.to_dict()


@pytest.mark.slow
def test_the_dict_has_the_types_that_it_declares(views):
    def exactly(value, kind):
        assert type(value) in (get_args(kind) or [kind])
        return value

    strict = cattrs.Converter(forbid_extra_keys=True)
    for kind in (int, str, bool, float, str | int, str | int | bool):
        strict.register_structure_hook(kind, exactly)
    for _, seen in views[::3]:
        assert strict.structure(seen.to_dict(), ViewDict) == seen.to_dict()


def test_a_view_holds_nothing_hidden_even_privately():
    class Inspector(pickle.Pickler):
        def persistent_id(self, held):
            assert not isinstance(held, ah.Game)

    games = ah.trace(ah.new_game(2, seed=4, chance="manual"), ah.bots.Random(4))
    for game in games[:200:2]:
        seen = ah.view(game)
        Inspector(io.BytesIO()).dump(seen)
        # The request for a roll or a draw is no part of equality, and knows what the seed gives.
        other = ah.view(ah.reshuffle(game, 1))
        requests = (getattr(it.asked and it.asked.step, "request", None) for it in (seen, other))
        assert len(set(map(repr, requests))) == 1


def test_the_piles_are_counted_and_named():
    empty, holding = (ah.view(joe(cards=cards).start()) for cards in ([], ["knife"]))
    assert empty.piles["common"] - holding.piles["common"] == 1
    assert empty.piles["gates"] == 16
    french = ah.view(joe().start(), language="fr")
    assert (french.pile_names["cup"], french.track_names["doom"]) == ("Sac de monstres", "Destin")


def test_the_seed_is_nowhere():
    seen = ah.view(ah.new_game(2, seed=987654321))
    assert not hasattr(seen, "seed")
    assert "987654321" not in json.dumps(seen.to_dict())


def test_the_keys_of_the_dict_are_kept_for_good():
    town = joe(cards=["knife"], monster_trophies=["witch"]).monster("ghoul", at="woods")
    data = ah.view(town.gate("yuggoth", at="woods").in_play("things_of_darkness").start()).to_dict()
    fields = set(dir(ah.view(town.start()))) - {"content", "events", "to_dict"}
    assert set(data) == fields | {"places", "trophy_names"} == set(ViewDict.__annotations__)
    assert data["trophy_names"] == {"witch": "Witch"}
    assert data["gates"] == [
        {"place": "woods", "world": "yuggoth", "modifier": -2, "symbol": "circle"}
    ]
    (who,), (ghoul,) = data["investigators"], data["monsters"]
    assert (who["id"], who["name"], who["sheet"]["focus"]) == ("joe_diamond", "Joe Diamond", 3)
    assert set(who["cards"][0]) >= {"id", "name", "deck", "exhausted", "tokens", "description"}
    assert (ghoul["name"], ghoul["place"], ghoul["toughness"]) == ("Ghoul", "woods", 2)
    assert set(data["options"][0]) == {"text", "label", "chance"}
    assert data["places"]["woods"]["neighbors"] == ["uptown"]


def test_a_label_can_stand_alone():
    labels = {it.text: it.label for it in ah.view(joe().start("movement")).options}
    assert labels["pass"] == "Stop here"
    assert labels["move graveyard"] == "Move to the Graveyard: unstable"
    evade = ah.view(meeting()).options[1]  # Sneak 4, awareness -3
    assert evade.label.startswith("Evade the Cultist, to slip past with 1 die")
    assert (evade.chance, evade.action) == (Fraction(1, 3), meeting().actions[1])


def test_a_label_tells_an_exhausted_copy_from_a_fresh_one():
    town = joe(cards=["heal", "heal"], exhausted=["heal"]).investigator("jenny", at="rivertown")
    game = ah.step(town.start("movement"), "trade jenny")
    labels = {it.text: it.label for it in ah.view(game).options}
    assert labels["give heal"] == "Give Heal: spell"
    assert labels["give heal exhausted"] == "Give Heal (exhausted): spell"


def test_the_story_and_the_dice_of_a_check():
    town = joe(sneak=4, clues=1).monster("cultist", at="rivertown").dice(2)
    seen = ah.view(ah.play(town.start("movement"), "pass; evade cultist"))
    assert seen.dice == (2,)
    assert ["[2]" in it for it in seen.story] == [True]


@pytest.mark.slow
def test_a_roll_or_a_draw_has_its_probability():
    games = ah.trace(ah.new_game(2, seed=4, chance="manual"), ah.bots.Random(4))
    asked = [it for it in games[:150] if it.decision and it.decision.kind in ("dice", "reveal")]
    assert {game.decision.kind for game in asked} == {"dice", "reveal"}
    for game in asked:
        seen = ah.view(game)
        assert [it.chance for it in seen.options] == [it.probability for it in game.actions]
        assert all(it.label and it.label != it.text for it in seen.options)
        assert seen.to_dict() == ah.view(ah.reshuffle(game, 1)).to_dict()


def test_terror_lifts_the_monster_limit():
    assert ah.view(joe().start()).tracks["monsters"] == (0, 4)
    assert ah.view(joe().tracks(terror=10).start()).tracks["monsters"] == (0, None)


def test_a_view_is_a_frozen_value():
    game = meeting()
    seen = ah.view(game)
    copied = pickle.loads(pickle.dumps(seen))
    assert (copied, copied.to_dict()) == (seen, seen.to_dict())
    assert ah.view(ah.loads(ah.dumps(game))) == seen != ah.view(joe().start())
    with pytest.raises(AttributeError):
        seen.doom = 3


def test_a_view_prints_briefly():
    seen = ah.view(meeting())
    assert repr(seen) == "<View Turn 1, movement | Azathoth, doom 0/14 | terror 0/10>"
    assert str(seen).splitlines()[:2] == [seen.summary, seen.question]
    assert "33%" in str(seen)
    end = ah.playout(meeting(), ah.bots.Random())
    assert str(end.outcome).split() == str(ah.view(end)).partition("\n")[2].split()


def test_homebrew_keeps_its_names():
    card = fx.Card("[b]<Bar>", id="bar", deck="common", wield=fx.Wield(hands=1, bonus=2))
    town = ah.Scenario(content=ah.BASE.adding(card)).investigator("joe", at="woods", cards=["bar"])
    town = town.monster("cultist", at="woods")
    seen = ah.view(ah.play(town.start("movement"), "pass; fight cultist"))
    assert "Attack with [b]<Bar>" in str(seen)
    assert "[b]&lt;Bar&gt;" in seen._repr_html_()
    assert seen.to_dict()["investigators"][0]["cards"][0]["name"] == "[b]<Bar>"


def test_a_language_is_named_or_refused():
    assert ah.view(meeting(), language="en") == ah.view(meeting())
    with pytest.raises(ah.UnknownName, match=r"No language is called .de.\. There are: en, fr"):
        ah.view(meeting(), language="de")
    with pytest.raises(ah.SetupError, match="Expected a Game"):
        ah.view(ah.Table(meeting()))
