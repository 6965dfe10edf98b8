"""A menu says what each percentage measures, and which choice is fatal."""

import pytest

import arkham as ah
from arkham import effects as fx

WARNINGS = {"devoured": "leaves", "insane": "drives", "unconscious": "knocks"}


def labels(game):
    return {option.text: option.label for option in ah.view(game).options}


def warned(game):
    return {
        text: fate
        for text, label in labels(game).items()
        for fate, verb in WARNINGS.items()
        if f"this {verb} Joe Diamond {fate}" in label
    }


def joe(content=ah.BASE, **state):
    return ah.Scenario("yig", content=content).investigator("joe", at="woods", **state)


def in_combat(**state):
    scenario = joe(lore=3, **state).monster("cultist", at="woods")
    return ah.play(scenario.start("movement"), "pass; fight cultist")


def test_each_percentage_of_a_mixed_menu_says_what_it_measures():
    game = in_combat(cards=["shrivelling"])
    measures = {
        "attack shrivelling": "chance of winning this round",
        "use shrivelling": "chance of casting the spell",
        "flee": "chance of getting away",
    }
    for action, measure in measures.items():
        assert measure in labels(game)[action]
        assert measure in " ".join(str(game.actions).split())
        assert measure in game.actions._repr_html_()


def test_the_prize_of_a_check_is_not_worded_as_the_command_that_fails_it():
    check = fx.Check("luck", 0, ok=fx.Draw("common"), fail=fx.Lose(sanity=1))
    card = fx.Card("Charm", deck="common", abilities=[fx.Use("movement", check)])
    scenario = joe(ah.BASE.adding(card), cards=["charm"], clues=1, luck=1, sanity=1).dice(1)
    game = ah.step(scenario.start("movement"), "use charm")
    assert "If the check succeeds: draw 1 common item." in ah.view(game).facts
    assert warned(game) == {"pass": "insane"}


def test_a_spell_paid_with_the_last_sanity_devours_in_the_final_battle():
    game = joe(lore=3, sanity=1, cards=["shrivelling"]).start("final_battle")
    while game.decision.kind != "combat":
        game = ah.step(game, "pass")
    assert warned(game) == {"attack shrivelling": "devoured", "use shrivelling": "devoured"}
    assert ah.step(game, "use shrivelling").investigators[0].devoured


@pytest.mark.parametrize(
    ("sanity", "stamina", "fate"),
    [(4, 4, None), (3, 4, "insane"), (4, 3, "unconscious"), (3, 3, "devoured")],
)
def test_the_flute_takes_three_of_each(sanity, stamina, fate):
    game = in_combat(sanity=sanity, stamina=stamina, cards=["flute"])
    assert warned(game).get("use flute_of_the_outer_gods") == fate


@pytest.mark.parametrize(
    ("effect", "expected"),
    [
        (fx.May([fx.Lose(sanity=2), fx.Gain(clues=1)]), {"accept": "insane"}),
        (fx.May([fx.Gain(sanity=1), fx.Lose(sanity=2)]), {}),
        (fx.Pay(fx.Cost(sanity=2), fx.Gain(clues=1)), {"pay": "insane"}),
        (fx.Pay(fx.Cost(sanity=2), fx.Gain(sanity=1)), {"pay": "insane"}),  # at 0 it is too late
        (fx.Pay(fx.Cost(money=1), otherwise=fx.Devoured()), {"pass": "devoured"}),
        (
            fx.Choose([fx.Lose(stamina="all"), fx.Lose(sanity=1)]),
            {"choose lose_stamina": "unconscious"},
        ),
        (
            fx.PickAmount(2, [fx.Gain(clues=fx.Result()), fx.Lose(sanity=fx.Result())]),
            {"choose 2": "insane"},
        ),
    ],
)
def test_a_choice_warns_of_just_the_fate_that_it_brings(effect, expected):
    card = fx.Card("Charm", deck="common", abilities=[fx.Use("movement", effect)])
    scenario = joe(ah.BASE.adding(card), cards=["charm"], sanity=2, money=1).investigator("jenny")
    game = ah.step(scenario.start("movement"), "use charm")
    assert warned(game) == expected
    for action in game.actions:
        events = ah.step(game, action).events
        fates = [it.fate for it in events if isinstance(it, ah.events.Befell)]
        assert next(iter(fates), None) == expected.get(str(action))


def test_a_price_is_not_told_as_a_purpose():
    assert "game and take 1 point off the final score to remove" in ah.describe("elder sign")
    assert "pour perdre" not in ah.describe("elder sign", language="fr")
    assert " to lose" not in ah.describe(fx.Pay(fx.Cost(money=1), fx.Lose(sanity=1)))


def test_two_numbers_in_a_row_are_one_or_the_other_in_french():
    assert "avec 1 ou 2 succès" in ah.describe("arkham asylum", language="fr")
    assert "Sur un 1 ou un 2" in ah.describe("the stars are right", language="fr")
    assert "de 1 à 3" in ah.describe("bank loan", language="fr")


def test_the_story_says_what_keeps_terror_from_rising():
    scenario = joe().in_play("happy days").stack(mythos=["family found butchered"])
    assert "Terror stays at 0 (Happy Days are Here Again)." in str(scenario.start("mythos").events)
