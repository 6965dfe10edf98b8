"""Each decision is a clear question with a numbered menu."""

import re
from fractions import Fraction

import pytest

import arkham as ah
from arkham import effects as fx
from arkham.display import plain_text
from arkham.display.menu import question_and_menu
from arkham.model.components.pieces import Card
from arkham.text.phrases import percentage
from arkham.text.view import wordless_view
from tests.engine.board.test_surge import surge
from tests.support import positions, varied_game


def joe(at="rivertown", content=ah.BASE, **details):
    scenario = ah.Scenario(ancient_one="azathoth", content=content)
    return scenario.investigator("joe_diamond", at=at, **details)


def question(game):
    return question_and_menu(wordless_view(game))[0]


def menu(game):
    return question_and_menu(wordless_view(game, with_odds=True))[1]


def entry(game, action):
    """The action's line of the menu, with any lines that continue it."""
    number = [str(it) for it in game.actions].index(action) + 1
    found = re.search(rf"^ +{number} {action}.*(\n {{5,}}\w.*)*", plain_text(menu(game)), re.M)
    return " ".join(found[0].split())


def test_a_move_says_what_is_there():
    town = joe(speed=3).clues(2, at="graveyard").gate("yuggoth", at="black_cave")
    game = town.monster("ghoul", at="easttown").start(phase="movement")
    assert question(game).plain == "Joe Diamond is in Rivertown, with 3 movement points left."
    assert entry(game, "pass") == "1 pass stop here"
    assert "2 clues" in entry(game, "move graveyard")
    assert "gate to Yuggoth" in entry(game, "move black_cave")
    assert "Ghoul" in entry(game, "move easttown")
    assert "Shop" in entry(game, "move general_store")


def test_a_meeting_shows_the_monster_and_the_chances():
    game = joe(sneak=4).monster("cultist", at="rivertown").start(phase="movement")
    game = ah.step(game, "pass")
    assert "awareness -3, no horror, combat +1 (1 stamina), toughness 1" in question(game).plain
    assert "33% to slip past with 1 die" in entry(game, "evade cultist")
    assert "% to kill" in entry(game, "fight cultist")


def test_a_monster_shows_its_numbers_as_they_now_stand():
    town = joe().monster("ghoul", at="rivertown").in_play("things_of_darkness")
    assert "toughness 2" in question(town.start(phase="movement")).plain


WINNING, CASTING = "chance of winning this round", "chance of casting the spell"


def test_an_attack_shows_its_dice():
    town = joe(fight=2, cards=["revolver_38"]).monster("cultist", at="rivertown")
    game = ah.play(town.start(phase="movement"), ["pass", "fight cultist"])
    assert entry(game, "attack").endswith(f"70% {WINNING}: bare-handed, 3 dice")  # 1 - (2/3)**3
    assert entry(game, "attack revolver_38").endswith(f"91% {WINNING}: 6 dice")  # 1 - (2/3)**6


def test_a_spell_cast_by_itself_shows_its_chance_and_its_cost():
    town = joe(lore=2, cards=["wither", "shrivelling"]).monster("cultist", at="rivertown")
    game = ah.play(town.start(phase="movement"), ["pass", "fight cultist"])
    assert f"56% {CASTING}: cast it now, and see" in entry(game, "use wither")  # 1 - (2/3)**2
    assert f"33% {CASTING}: pay 1 sanity and cast it now" in entry(game, "use shrivelling")


def test_a_drawback_is_shown_after_what_the_card_does():
    cards = ["powder_of_ibn_ghazi", "blue_watcher_of_the_pyramid"]
    town = joe(cards=cards).monster("cultist", at="rivertown")
    game = ah.play(town.start(phase="movement"), ["pass", "fight cultist"])
    assert entry(game, f"attack {cards[0]}").endswith("then lose 1 sanity")
    assert entry(game, f"use {cards[1]}").endswith("then lose 2 stamina")


def test_waiting_upkeep_rolls_are_shown_beside_roll_and_pass():
    game = joe(money=10, cards=["bank_loan"]).start()
    assert entry(game, "roll").endswith("make the upkeep rolls now, and then go on")
    assert entry(game, "pass").endswith("make the upkeep rolls, and end the upkeep")


def test_a_roll_shows_the_dice_and_what_is_needed():
    town = joe(fight=2, clues=2).monster("cultist", at="rivertown").dice(1, 4, 2)
    game = ah.play(town.start(phase="movement"), ["pass", "fight cultist", "attack"])
    assert "[1 4 2]: no successes, and it takes 1" in question(game).plain
    assert entry(game, "pass") == "1 pass fail the check: lose 1 stamina"
    assert "reroll the worst die and add 1 die" in entry(game, "spend clue")


def test_a_roll_that_can_only_get_better_says_what_its_chance_is_of():
    town = ah.Scenario("yig").investigator("joe_diamond", fight=5, clues=1).dice(6, 1)
    game = ah.step(town.start("final_battle"), "pass")
    assert "(% is the chance of a better result)" in plain_text(menu(game))


def test_sums_of_money_take_one_row_each_way():
    town = joe(money=20).investigator("jenny_barnes", at="rivertown", money=9)
    game = ah.step(town.start(phase="movement"), "trade jenny")
    assert [row.split() for row in plain_text(menu(game)).splitlines()[1:]] == [
        ["2", "give", "$1", "...", "21", "give", "$20"],
        ["22", "take", "$1", "...", "30", "take", "$9"],
    ]
    assert [str(game.actions[number - 1]) for number in (21, 22)] == ["give $20", "take $1"]


def test_the_monsters_on_a_rumor_are_shown_with_their_numbers():
    town = joe("miskatonic_university").stack(
        mythos=["the_terrible_experiment"], cup=["dhole", "cultist", "cultist", *["zombie"] * 3]
    )
    game = ah.play(town.start("mythos"), ["pass", "pass", "use the_terrible_experiment"])
    asked = question(game).plain
    assert asked.startswith("Joe Diamond may fight the monsters on the rumor, once each.")
    assert asked.count("Cultist: awareness -3, no horror, combat +1 (1 stamina)") == 1
    assert entry(game, "pass") == "1 pass leave them be"
    assert "% to kill it in combat, after a Horror check" in entry(game, "fight zombie")


def test_a_seal_may_be_paid_with_clues_or_a_card():
    town = joe("woods", clues=6, fight=5, explored=True, cards=["research_materials"])
    start = town.gate("another_dimension", at="woods").dice(6, 6, 6, 6, 6).start("encounter")
    game = ah.play(start, ["close fight", "seal"])
    assert question(game).plain == "Joe Diamond must spend 5 clues, or a card that counts as one."
    assert entry(game, "spend clues").endswith("5 of the 6 clues in hand")
    assert entry(game, "use research_materials").endswith("discard it in place of a clue")


def test_a_shop_shows_prices_and_cards():
    town = joe("general_store", money=4).stack(common=["knife", "revolver_38", "rifle"])
    game = ah.step(town.start(phase="encounter"), "use shop")
    assert "Too dear: Rifle ($6)" in question(game).plain
    assert "$4. Physical weapon, 1 hand: +3" in entry(game, "buy revolver_38")


@pytest.mark.parametrize(
    ("effect", "asked", "answer"),
    [
        (fx.Retire(), "Who takes over?", "choose sister_mary"),
        (fx.Ride(), "rides to", "move woods"),
        (fx.CloseGate(), "closes a gate (Charm)", "gate to Yuggoth"),
        (fx.Search("spell"), "any card of the spell deck", "take wither"),
        (fx.Sell("items", 2), "may sell 1 item", "for $8"),
        (fx.GainSplit(1), "shares a gain", "to sanity 2/4, stamina 1/6"),
        (fx.ClaimMonster("board"), "as a trophy", "toughness 1"),
        (fx.Lose(monster_trophies=1), "give up 1 monster trophy", "toughness 3"),
        (fx.Lose(gate_trophies=1), "give up 1 gate trophy", "the gate to R'lyeh"),
        (fx.Pay(fx.Cost(clues=1), fx.Gain(money=3)), "may spend 1 clue", "gain $3"),
        (fx.ChosenInvestigator(fx.Gain(money=1)), "who is to gain $1", "sanity 1/4"),
        (fx.Check("combat", -1, fail=fx.Delayed()), "a Combat check (Charm)", "4 dice"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_the_rarer_questions(effect, asked, answer):
    charm = Card("Charm", deck="skill", abilities=[fx.Use("movement", effect)])
    town = joe(
        content=ah.BASE.adding(charm),
        cards=["charm", "revolver_38"],
        sanity=1,
        stamina=1,
        clues=1,
        fight=2,
        monster_trophies=["cultist", "dhole"],
        gate_trophies=["rlyeh", "abyss"],
    ).investigator("jenny_barnes")
    town = town.gate("yuggoth", at="woods").gate("yuggoth", at="graveyard")
    town = town.monster("ghoul", at="woods").monster("witch", at="woods")
    game = ah.step(town.start(phase="movement"), "use charm")
    assert asked in question(game).plain
    assert answer in plain_text(menu(game))


@pytest.mark.slow
@pytest.mark.parametrize("seed", [3, 12, 33])
def test_every_menu_numbers_every_action_and_explains_pass(seed):
    for game in positions(varied_game(seed)):
        if game.outcome is None:
            assert question(game).plain.startswith(
                game.investigator(game.decision.investigator).name
            )
            shown = plain_text(menu(game))
            for number, action in enumerate(game.actions, 1):
                start = " ".join(str(action).split()[:2])
                assert f" {number} {start}" in shown or ("$" in start and " ... " in shown)
            assert not re.search(r" pass *$", shown.splitlines()[0])


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0%"), (1, "100%"), ("1/1000", "<1%"), ("999/1000", ">99%")]
)
def test_only_a_sure_thing_is_shown_as_sure(chance, shown):
    assert percentage(Fraction(chance)) == shown


@pytest.mark.parametrize(
    ("who", "monster", "follows"),
    [
        ("joe", "dark_young", ": lose 3 sanity"),
        ("harvey", "dark_young", ": lose 2 sanity"),
    ],
)
def test_a_failed_check_shows_the_loss_less_what_the_investigator_ignores(who, monster, follows):
    town = ah.Scenario("azathoth").investigator(who, at="woods", clues=1, will=2)
    game = town.monster(monster, at="woods").dice(1, 1).start("movement")
    game = ah.play(game, ["pass"] * (game.decision.kind == "movement") + ["fight " + monster])
    assert entry(game, "pass").endswith("fail the check" + follows)


def test_gate_cards_are_listed_a_color_at_a_time():
    town = ah.Scenario("azathoth", chance="manual").investigator("joe", at="dreamlands", area=1)
    table = ah.Table(town.gate("dreamlands", at="woods").start("encounter"))
    shown = str(table.game.actions)
    assert len(shown.splitlines()) <= 8
    assert re.findall(r"25% look (\w+)", shown) == ["blue", "green", "red", "yellow"]
    red = [str(number) for number, card in ah.BASE.gate_cards.items() if card.color == "red"]
    assert re.findall(r"reveal (\d+) +2%  red: ", str(table.look("Red"))) == red
    assert len(str(table.look("red")).splitlines()) <= 24
    assert len(re.findall(r"(?m)^ +\d+ reveal", str(table.look("all")))) == 48


def test_a_surge_offers_to_place_the_rest():
    assert str(surge(2, 4, town=2).actions).endswith(
        "place rest  let the bot place all that are left"
    )


@pytest.mark.parametrize(
    ("health", "answer", "last"),
    [
        ({"sanity": 3}, "fight", ["insane"]),
        ({"sanity": 4}, "fight", []),
        ({"stamina": 3}, "evade", ["unconscious"]),
        ({"stamina": 4}, "evade", []),
    ],
)
def test_a_check_warns_when_failing_takes_the_last_sanity_or_stamina(health, answer, last):
    town = joe(clues=1, **health).monster("dark_young", at="rivertown").dice(1, 1, 1, 1)
    game = ah.play(town.start("movement"), ["pass", f"{answer} dark_young"])
    assert re.findall(r"this \w+ Joe Diamond (\w+)", ah.view(game).options[0].label) == last


def test_a_card_that_is_held_only_once_is_named_only_once():
    town = joe("south_church", gate_trophies=["yuggoth"]).investigator("jenny")
    game = town.start("encounter")
    assert entry(game, "use blessing").endswith(
        "who takes the Blessing card, but never a second one"
    )
    assert "who is to take the Blessing card, but never a second one" in (
        question(ah.step(game, "use blessing")).plain
    )


def test_the_bank_says_what_a_loan_gives():
    loan = ah.view(joe("bank_of_arkham").start("encounter")).options[1]
    assert (loan.text, loan.label[-8:]) == ("use bank_loan", "gain $10")
