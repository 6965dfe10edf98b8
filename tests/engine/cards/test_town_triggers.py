"""On a piece that belongs to nobody, what befalls the town happens once."""

import pytest
from attrs import evolve

import arkham as ah
from arkham import effects as fx
from tests.harness.run import Run

TERROR, TAX = fx.Terror(1), fx.Lose(money=1)
ONCE = "What befalls the town happens once, and the rest to each investigator concerned."
PLACES = {"joe": "uptown", "bob": "uptown", "dexter": "woods", "amanda": "rivertown"}


def town(*triggers, on="house rule", chance="seeded"):
    """Four investigators with $5 each, three of them in the streets, and a quiet mythos card."""
    content, foe = ah.BASE, "yig"
    if on == "house rule":
        content = content.adding(fx.HouseRule("Dread", abilities=triggers))
    elif on == "ancient one":
        content = content.replacing(evolve(content.ancient_ones[foe], abilities=triggers))
    else:
        content = content.replacing(evolve(content.mythos["estate_sale"], abilities=triggers))
    scenario = ah.Scenario(foe, content=content, chance=chance).seal("independence_square")
    for name, place in PLACES.items():
        scenario = scenario.investigator(name, at=place, money=5)
    scenario = scenario.stack(mythos=["strange_tremors_cease"])
    return scenario.in_play("estate_sale") if on == "mythos card" else scenario


def terror_and_taxes(game):
    return game.terror, [5 - who.money for who in game.investigators]


@pytest.mark.slow
@pytest.mark.parametrize("on", ["house rule", "ancient one", "mythos card"])
@pytest.mark.parametrize(
    ("effect", "terror", "taxes"),
    [
        (TERROR, 1, [0, 0, 0, 0]),
        (TAX, 0, [1, 1, 1, 1]),
        (fx.EachInvestigator(TAX), 0, [1, 1, 1, 1]),
        ([TERROR, TAX], 1, [1, 1, 1, 1]),
        (fx.Repeat(2, [TAX, TERROR]), 2, [2, 2, 2, 2]),
        (fx.When(fx.Reached("players", 4), [TERROR, TAX]), 1, [1, 1, 1, 1]),
        (fx.When(fx.At("uptown"), [TERROR, TAX]), 1, [1, 1, 0, 0]),
        (fx.When(fx.At("streets"), TERROR, TAX), 1, [0, 0, 1, 0]),
        (fx.When(fx.At("graveyard"), TERROR), 0, [0, 0, 0, 0]),
        (fx.Roll({(1, 6): [TERROR, TAX]}), 1, [1, 1, 1, 1]),
    ],
)
def test_as_the_mythos_phase_ends(on, effect, terror, taxes):
    game = town(fx.Trigger("mythos_ends", effect), on=on).start("mythos")
    assert terror_and_taxes(game) == (terror, taxes)


@pytest.mark.parametrize(
    ("moment", "phase"),
    [
        ("upkeep_begins", "upkeep"),
        ("upkeep_roll", "upkeep"),
        ("upkeep_begins", "final_battle"),
        ("awakening", "final_battle"),
    ],
)
def test_at_the_other_moments_of_the_whole_town(moment, phase):
    run = Run(town(fx.Trigger(moment, [TERROR, TAX], when=fx.At("streets"))).start(phase))
    assert terror_and_taxes(run.game) == (1, [1, 1, 0, 1])
    assert run.do("pass", "pass", "pass").game.terror == 1


def test_a_moment_that_is_somebodys_doing_befalls_the_town_each_time():
    trigger = fx.Trigger("movement_ends", [TERROR, TAX], when=fx.At("uptown"))
    run = Run(town(trigger).start("movement")).do("pass")
    assert (run.game.terror, [who.money for who in run.game.investigators]) == (1, [4, 5, 5, 5])


def test_the_towns_part_outlasts_the_investigator():
    game = town(fx.Trigger("movement_ends", [fx.Devoured(), TERROR])).start("movement")
    assert ah.play(game, "pass; pass").terror == 1  # the second keeps the newcomer's sliders


def test_the_players_roll_one_die_for_the_town_and_can_save_at_it():
    trigger = fx.Trigger("upkeep_begins", fx.Roll({(1, 3): [fx.Doom(1), TAX]}))
    game = town(trigger, chance="manual").start("upkeep")
    assert "roll" in str(game)
    game = ah.step(ah.loads(ah.dumps(game), game.content), "roll 2")
    assert (game.doom, terror_and_taxes(game)[1], game.decision.kind) == (1, [1] * 4, "upkeep")


@pytest.mark.parametrize(
    ("moment", "effect", "ending"),
    [
        ("mythos_ends", [TERROR, TAX], ONCE),
        ("mythos_ends", fx.When(fx.At("streets"), TERROR), ONCE),
        ("mythos_ends", fx.Check("will", fail=TERROR), "All this happens for each investigator."),
        ("movement_ends", TERROR, "All this happens for each investigator."),
        (
            "upkeep_begins",
            TERROR,
            "At the start of each upkeep phase, raise the terror level by 1.",
        ),
    ],
)
def test_the_description_says_how_often(moment, effect, ending):
    rule = fx.HouseRule("Dread", abilities=[fx.Trigger(moment, effect)])
    assert rule.description.endswith(ending)
