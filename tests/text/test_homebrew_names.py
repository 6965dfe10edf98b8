"""A homebrew piece keeps its name, in each language, wherever it is shown apart from its game."""

import attrs
import pytest

import arkham as ah
from arkham import effects as fx
from arkham.languages import speaking


def named(piece, id, name, french):
    translations = {"fr": fx.Translation(french, gender="f")}
    return attrs.evolve(piece, id=id, name=name, translations=translations)


@pytest.fixture(scope="module")
def game():
    content = ah.BASE.adding(
        named(ah.BASE.monsters["ghoul"], "gs", "Giant Spider", "Araignée Géante"),
        named(ah.BASE.cards["rifle"], "hg", "Harpoon Gun", "Arbalète"),
        named(ah.BASE.investigators["jenny"], "aw", "Ada West", "Adèle Ouest"),
        fx.Card("Voucher", deck="common", abilities=[fx.Use("gate", fx.Take("hg"))]),
    )
    scenario = ah.Scenario(content=content).investigator(
        "aw", at="woods", speed=3, cards=["hg", "voucher"], monster_trophies=["gs"]
    )
    return ah.step(scenario.investigator("joe").start("movement"), "move uptown")


def shown(thing):
    return " ".join(str(thing).split()), thing._repr_html_()


@pytest.mark.parametrize(
    ("language", "monster", "weapon", "who"),
    [
        ("en", "Giant Spider", "Harpoon Gun", "Ada West"),
        ("fr", "Araignée Géante", "Arbalète", "Adèle Ouest"),
    ],
)
def test_values_shown_by_themselves_have_homebrew_names(game, language, monster, weapon, who):
    investigator = game.investigators[0]
    things = [
        (ah.odds.meeting(game, "gs"), monster),
        (ah.odds.meeting(game, "gs"), who),
        (investigator, monster),
        (game.content.cards["voucher"], weapon),
        (game.decision, who),
        (game.events[0], who),
    ]
    with speaking(language):
        for thing, name in things:
            assert all(name in text for text in shown(thing)), thing
        pool = ah.odds.pool(game, "combat", against="gs", cards=["hg"])._repr_html_()
    assert monster in pool
    assert weapon in pool


def test_a_renamed_piece_has_its_new_name_only_in_its_own_game():
    content = ah.BASE.replacing(attrs.evolve(ah.BASE.monsters["cultist"], name="Zealot"))
    for box, name in ((content, "Zealot"), (ah.BASE, "Cultist")):
        scenario = ah.Scenario(content=box).investigator("joe", at="woods")
        game = ah.play(scenario.monster("cultist", at="woods").start("movement"), "pass")
        assert name in str(ah.odds.meeting(game, "cultist"))
        assert name in str(ah.step(game, "fight cultist").events[0])
