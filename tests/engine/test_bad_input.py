"""Whatever a user gets wrong, the error is one of ours and names the cause."""

import attrs
import pytest

import arkham as ah


@pytest.fixture
def walking():
    return ah.Scenario().investigator("joe", at="rivertown", cards=["map"]).start("movement")


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"investigators": 0}, ah.SetupError, "1 to 8 investigators, not 0"),
        ({"investigators": 9}, ah.SetupError, "1 to 8 investigators, not 9"),
        ({"investigators": list(ah.BASE.investigators)[:9]}, ah.SetupError, "not 9"),
        ({"investigators": []}, ah.SetupError, "not 0"),
        ({"investigators": 2.0}, ah.SetupError, "as a count or as names"),
        ({"investigators": True}, ah.SetupError, "as a count or as names"),
        ({"investigators": {"joe", "kate"}}, ah.SetupError, "seating order"),
        ({"investigators": ["joe", "Joe Diamond"]}, ah.SetupError, "Joe Diamond is named twice"),
        ({"investigators": ["Joe Dimond"]}, ah.UnknownName, "Nearest: joe_diamond"),
        ({"investigators": ["j"]}, ah.UnknownName, "ambiguous: .*jenny_barnes, joe_diamond"),
        ({"investigators": [3]}, ah.UnknownName, "as text, not 3"),
        ({"ancient_one": "Ctulhu"}, ah.UnknownName, "Nearest: cthulhu"),
        ({"seed": "7"}, ah.SetupError, "must be an integer"),
        ({"seed": 1.0}, ah.SetupError, "must be an integer"),
        ({"seed": True}, ah.SetupError, "must be an integer"),
        ({"rules": "rulebook"}, ah.SetupError, "must be a Rules"),
        ({"content": None}, ah.SetupError, "must be a Content"),
    ],
)
def test_a_game_that_cannot_be_set_up(arguments, error, message):
    with pytest.raises(error, match=message):
        ah.new_game(**arguments)


def test_an_option_that_does_not_exist():
    with pytest.raises(ah.SetupError, match="'reroll' or 'extra_die'"):
        ah.Rules(clues="extra")
    with pytest.raises(ah.SetupError, match="True or False"):
        ah.Rules(mythos_abilities=0)


def test_something_else_in_place_of_a_game_or_a_bot(walking):
    for function, second in ((ah.step, "pass"), (ah.reshuffle, 1), (ah.playout, ah.bots.Random())):
        with pytest.raises(ah.SetupError, match="Expected a Game"):
            function(ah.Scenario(), second)
    with pytest.raises(ah.SetupError, match=r"write Random\(\)"):
        ah.playout(walking, ah.bots.Random)


def test_a_piece_stands_for_its_name_unless_it_has_been_changed():
    yig = ah.BASE.ancient_ones["yig"]
    assert ah.new_game(1, ancient_one=yig, seed=1) == ah.new_game(1, ancient_one="yig", seed=1)
    with pytest.raises(ah.SetupError, match="differs from the one in the content"):
        ah.new_game(1, ancient_one=attrs.evolve(yig, doom_track=5))


def test_any_piece_can_be_replaced_but_only_if_it_is_there():
    windfall = ah.effects.LocationCard("uptown", 1, {"woods": ah.effects.Gain(money=9)})
    scenario = ah.Scenario(content=ah.BASE.replacing(windfall)).investigator("joe", at="woods")
    game = scenario.stack(uptown=[1], mythos=["feds_raid_arkham"]).start("encounter")
    assert game.investigator("joe").money == 9
    with pytest.raises(ah.SetupError, match="no counterpart"):
        ah.BASE.replacing(attrs.evolve(windfall, number=8))


def test_is_legal_reads_an_action_as_step_does():
    game = ah.Scenario().investigator("joe").start("upkeep")
    verdicts = [ah.is_legal(game, it) for it in ("Set Sneak 1", game.actions[0], "set sneak 9")]
    assert verdicts == [True, True, False]


def test_a_missing_seed_is_drawn_and_kept():
    game = ah.new_game()
    assert ah.new_game(seed=game.seed) == game


@pytest.mark.parametrize(
    ("catalog", "name", "expected"),
    [
        ("places", "Velma's Diner", "velmas_diner"),
        ("places", "VELMA\u2019S", "velmas_diner"),
        ("places", "cimetiere", "graveyard"),
        ("places", "R'lyeh", "rlyeh"),
        ("investigators", "jóe", "joe_diamond"),
        ("investigators", "Mc Glen", "michael_mcglen"),
        ("cards", ".38 revolver", "revolver_38"),
        ("cards", "Knife", "knife"),
        ("monsters", "mi go", "mi_go"),
    ],
)
def test_names_are_read_as_a_player_types_them(catalog, name, expected):
    assert getattr(ah.BASE, catalog)[name].id == expected


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("move woods", "not an open place one step from Rivertown"),
        ("move", "incomplete"),
        ("move g", "could be move graveyard or move general_store"),
        ("flee", "no answer to the question at hand"),
        ("use knife", "not at hand"),
        ("", "no answer"),
        ("pass pass", "not among the choices"),
        ("move " + "x " * 50_000, "not an open place"),
        (0, "neither an action nor its text"),
        (None, "neither an action nor its text"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_an_illegal_action_says_why_and_what_is_legal(walking, action, reason):
    with pytest.raises(ah.IllegalAction, match=reason) as caught:
        ah.step(walking, action)
    assert str(caught.value).startswith("Joe Diamond cannot")
    assert str(caught.value).endswith("Legal now: " + ", ".join(map(str, walking.actions)))


def test_an_action_of_another_position_is_illegal(walking):
    elsewhere = ah.step(walking, "move graveyard")
    with pytest.raises(ah.IllegalAction):
        ah.step(walking, next(it for it in elsewhere.actions if it.verb == "move"))


def test_nothing_is_legal_after_the_end():
    over = ah.Scenario("azathoth").investigator("joe").start("final_battle")
    with pytest.raises(ah.IllegalAction, match="the game is over"):
        ah.step(over, "pass")


def test_a_slider_goes_by_either_skill_and_cards_in_any_order():
    game = ah.Scenario().investigator("joe").start("upkeep")
    assert ah.step(game, "set sneak 3") == ah.step(game, "set speed 4")
    armed = (
        ah.Scenario("yig").investigator("joe", cards=["knife", "bullwhip"]).start("final_battle")
    )
    armed = ah.step(armed, "pass")
    assert ah.step(armed, "attack Knife, Bullwhip") == ah.step(armed, "attack bullwhip knife")


def test_the_name_of_one_card_never_means_another():
    game = ah.Scenario("yig").investigator("joe", cards=["enchanted_knife"]).start("final_battle")
    game = ah.step(game, "pass")
    assert ah.step(game, "attack ench") == ah.step(game, "attack enchanted_knife")
    with pytest.raises(ah.IllegalAction):
        ah.step(game, "attack knife")


def test_an_ordinary_script_reads_like_a_clean_one(walking):
    script = "\ufeff# a walk\r\n\r\n  MOVE Easttown  # north\r\nmove velma's\r\n"
    assert ah.play(walking, script) == ah.play(walking, ["move easttown", "move velmas_diner"])


def test_an_illegal_line_of_a_script_gives_its_number(walking):
    with pytest.raises(ah.IllegalAction, match=r"(?s)^Line 3: .*Legal now: pass, move downtown"):
        ah.play(walking, "move easttown\n\nmove woods")


JOE = ah.Scenario().investigator("joe")


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: ah.Scenario(), "at least one investigator"),
        (lambda: JOE.investigator("joe"), "named twice"),
        (lambda: JOE.investigator("kate", fight=9), "fight can be 1, 2, 3, 4"),
        (lambda: JOE.investigator("kate", fight=4, will=3), "share a slider"),
        (lambda: JOE.investigator("kate", charm=1), 'no "charm"'),
        (lambda: JOE.investigator("kate", sanity=7), "sanity must be from 1 to 6"),
        (lambda: JOE.investigator("kate", money=-1), "money must be"),
        (lambda: JOE.investigator("kate", at="sky"), "not a street"),
        (lambda: JOE.investigator("kate", area=2), "no areas"),
        (lambda: JOE.investigator("kate", explored=True), "cannot have explored"),
        (lambda: JOE.investigator("kate", cards=["rifle"] * 3), "one more rifle"),
        (lambda: JOE.investigator("kate", cards=["blessing", "curse"]), "cannot hold both"),
        (lambda: JOE.monster("dhole", at="woods").stack(cup=["dhole"]), "one more dhole"),
        (lambda: JOE.monster("ghost", at="abyss"), "not a street"),
        (lambda: JOE.gate("abyss", at="uptown"), "not a location"),
        (lambda: JOE.gate("abyss", at="woods").seal("woods"), "already has a gate"),
        (lambda: JOE.tracks(doom=14), "from 0 to 13"),
        (lambda: JOE.seal(["woods"]), "as text"),
        (lambda: JOE.dice(7), "from 1 to 6"),
        (lambda: JOE.stack(northside=[8]), "no card number 8"),
        (lambda: JOE.stack(common=["wither"]), "common deck"),
        (lambda: JOE.stack(mithos=["blue_flu"]), "Nearest: mythos"),
        (lambda: JOE.in_play("feds_raid_arkham"), "never stays in play"),
    ],
)
def test_a_scenario_that_cannot_be_built(build, message):
    with pytest.raises(ah.ArkhamError, match=message):
        build().start()


def test_a_scenario_is_immutable():
    JOE.monster("ghoul", at="woods").tracks(doom=3).dice(6)
    game = JOE.start()
    assert (game.monsters, game.doom, game.rigged) == ((), 0, None)
