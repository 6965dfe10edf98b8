"""The environments that act on whoever ends their movement in a street."""

import pytest

import arkham as ah
from arkham import events as ev
from tests.harness.notation import ScriptedRun
from tests.harness.readers import of_kind
from tests.harness.run import after
from tests.harness.scenes import AMANDA, during


@pytest.mark.parametrize(
    ("card", "at", "steps", "changes"),
    [
        ("blood_magic", "rivertown", "decline", "nothing"),
        ("blood_magic", "rivertown", "accept, die 5 6 5", "clues+3"),
        ("blood_magic", "rivertown", "accept, die 5 4 1", "stamina-2 clues+3"),
        ("the_man_in_black", "french_hill", "decline", "nothing"),
        ("the_man_in_black", "french_hill", "accept, die 5 6 5 6", "clues+1 +spell"),
        ("the_man_in_black", "french_hill", "accept, die 5 4 1 2", "sanity-3 clues+1 +spell"),
        ("curfew_enforced", "uptown", "will+0=1", "nothing"),
        ("curfew_enforced", "northside", "will+0=0", "jailed money-5"),
        ("darkes_carnival_arrives", "northside", "will-1=1", "clues+1"),
        ("darkes_carnival_arrives", "northside", "will-1=0", "clues+1 sanity-1"),
        ("egyptian_exhibit", "miskatonic_university", "decline", "nothing"),
        ("egyptian_exhibit", "miskatonic_university", "accept, lore-1=1", "clues+1"),
        ("egyptian_exhibit", "miskatonic_university", "accept, lore-1=0", "nothing"),
        ("estate_sale", "uptown", "decline", "nothing"),
        ("estate_sale", "uptown", "accept, sees 2, decline", "nothing"),
        ("estate_sale", "uptown", "accept, sees 2, buy gate_box, decline", "money-4 +unique"),
        (
            "estate_sale",
            "uptown",
            "accept, sees 2, buy gate_box, buy alien_statue",
            "money-9 +unique +unique",
        ),
    ],
)
def test_staying_put_in_the_street(card, at, steps, changes):
    scenario = during(card, at, sanity=4, stamina=3)
    ScriptedRun(scenario, f"decline, {steps}", "movement").assert_changes(changes)


@pytest.mark.parametrize(
    ("card", "street", "location"),
    [
        ("blood_magic", "rivertown", "graveyard"),
        ("the_man_in_black", "french_hill", "witch_house"),
        ("curfew_enforced", "uptown", "woods"),
        ("darkes_carnival_arrives", "northside", "train_station"),
        ("egyptian_exhibit", "miskatonic_university", "library"),
        ("estate_sale", "uptown", "woods"),
    ],
)
def test_passing_through_the_street_does_nothing(card, street, location):
    steps = f"move {street}, move {location}, decline"
    ScriptedRun(during(card, location), steps, "movement").assert_changes("nothing")
    if card != "curfew_enforced":
        ScriptedRun(during(card, "easttown"), "decline", "movement").assert_changes("nothing")


def test_the_street_acts_after_its_monsters_have_been_faced():
    scenario = during("darkes_carnival_arrives", "train_station").monster("cultist", "northside")
    steps = "move northside, decline, evade cultist, evade-3=1, will-1=1"
    ScriptedRun(scenario, steps, "movement").assert_changes("@northside clues+1")


def test_the_street_does_not_act_on_one_who_collapsed_there():
    scenario = during("darkes_carnival_arrives", "northside", stamina=1, clues=0, cards=[])
    ScriptedRun(
        scenario.monster("cultist", "northside"), "decline, evade cultist, evade-3=0", "movement"
    ).assert_changes("unconscious @st_marys_hospital")


def test_being_put_in_the_street_later_does_not_count():
    scenario = during("curfew_enforced", "ye_olde_magick_shoppe")
    ScriptedRun(scenario, "card ye_olde_magick_shoppe 7").assert_changes("@uptown sanity-1")


def test_the_deputy_is_exempt_from_the_curfew():
    run = ScriptedRun(
        during("curfew_enforced", "uptown", cards=["deputy_of_arkham"]), "decline", "movement"
    )
    assert not of_kind(run.events, ev.CheckRolled)
    assert run.game.decision.investigator == AMANDA


ORDEALS = pytest.mark.parametrize(
    ("card", "at", "vital", "prize"),
    [
        ("blood_magic", "rivertown", "stamina", "clues+3"),
        ("the_man_in_black", "french_hill", "sanity", "clues+1 +spell"),
    ],
)


@ORDEALS
@pytest.mark.parametrize(
    ("cards", "dice", "loss"), [(["blessing"], "4 4 3", 1), (["curse"], "6 5 5", 2)]
)
def test_an_ordeal_obeys_blessing_and_curse(card, at, vital, prize, cards, dice, loss):
    scenario = during(card, at, cards=cards, **{vital: 3})
    ScriptedRun(scenario, f"decline, accept, die {dice}", "movement").assert_changes(
        f"{vital}-{loss} {prize}"
    )


@ORDEALS
def test_an_ordeal_that_takes_the_last_point_devours_the_investigator(card, at, vital, prize):
    scenario = during(card, at, **{vital: 2})
    game = ScriptedRun(scenario, "decline, accept, die 4 1", "movement").assert_changes("devoured")
    assert game.investigators[0].clues == game.investigators[0].sheet.clues


@pytest.mark.parametrize(
    ("card", "at", "name", "vital", "clues"),
    [
        ("blood_magic", "rivertown", "michael_mcglen", "stamina", 3),
        ("the_man_in_black", "french_hill", "harvey_walters", "sanity", 1),
    ],
)
def test_an_ordeals_loss_is_reduced_once(card, at, name, vital, clues):
    scenario = ah.Scenario().investigator(name, at=at, speed=3, **{vital: 3}).investigator("joe")
    game = after(scenario.in_play(card).dice(1, 1, 1).start("movement"), "pass", "accept")
    assert (getattr(game.investigator(name), vital), game.investigator(name).clues) == (1, clues)
