"""A line plays what it says or is refused, and all that is shown reads back as itself."""

import random
from itertools import islice

import pytest

import arkham as ah
from arkham import effects as fx
from arkham.commands.edits import read_edit
from arkham.commands.reading import actions_meant
from arkham.commands.shown import command_text, edit_text
from arkham.engine.queries import unlisted_actions
from arkham.languages import speaking
from tests.commands.test_refusals import UPKEEP, fighting, joe, offered, pair, refused
from tests.engine.editing.random_edits import random_change
from tests.support import positions

LANGUAGES = pytest.mark.parametrize("language", ["en", "fr"])


def weapon(name, french="", **fields):
    wield, translations = fx.Wield(hands=1, bonus=2), {"fr": french or name}
    return fx.Card(name, deck="common", wield=wield, translations=translations, **fields)


# Names that are also numbers, sums, small words, keywords, or the names of other pieces.
AWKWARD = [
    weapon("AK-47"),
    weapon("$100 Bill", "Billet de 100 $"),
    weapon("Smith & Wesson, No. 3", "Fusil"),
    weapon("Rifle Knife", "Couteau et Fusil"),
    weapon("With", "Avec"),
    weapon("Doom", "Le Destin"),
    weapon("Jenny", "Sœur Marie"),
    weapon("Ghoul", "Goule", id="toy_ghoul"),
    weapon("Тесак", "?"),
    weapon("7"),
    fx.MonsterKind("Woods", id="walking_woods", symbol="star", awareness=0, count=9),
]
HOMEBREW = ah.BASE.adding(*AWKWARD)


def start(seed):
    """Two investigators in one place, who hold the awkward cards between them."""
    cards = [it.id for it in AWKWARD[:-1]] + ["rifle", "knife", "revolver_38", "automatic_45"]
    random.Random(seed).shuffle(cards)
    town = ah.Scenario("yig", content=HOMEBREW, seed=seed, chance=("seeded", "manual")[seed % 2])
    town = town.investigator("jenny", at="uptown", cards=cards[:4], money=seed + 1, clues=3)
    town = town.investigator("mary", at="uptown", cards=cards[4:8], money=45)
    return town.monster("walking_woods", at="uptown").start("upkeep")


@pytest.fixture(scope="module")
def questions():
    games = (game for seed in range(8) for game in islice(positions(start(seed)), 50))
    return [game for game in games if game.decision]


@pytest.mark.slow
@LANGUAGES
def test_every_action_that_is_shown_reads_back_as_itself(questions, language):
    for number, game in enumerate(questions):
        legal = [*game.actions, *unlisted_actions(game)]
        for action in random.Random(number).sample(legal, min(len(legal), 6)):
            with speaking(language):
                shown = command_text(action, game.content)
            for typed in (shown, shown.upper()):
                assert actions_meant(game, typed, at_table=True) == (action,), typed


@pytest.mark.slow
@LANGUAGES
def test_every_edit_that_is_shown_reads_back_as_itself(questions, language):
    chance, count = random.Random(1), 0
    for game in questions:
        try:
            edit = random_change(ah.edit(game), game, chance)
        except ah.ArkhamError:
            continue
        with speaking(language):
            shown = edit_text(str(edit), game.content)
        count += bool(shown)
        assert not shown or str(read_edit(game, shown)) == str(edit), shown
    assert count > 100


@LANGUAGES
@pytest.mark.parametrize("piece", [*HOMEBREW.monsters, *(it.id for it in AWKWARD[:-1])])
def test_an_edit_of_any_monster_or_awkward_card_reads_back(piece, language):
    game = ah.Scenario(content=HOMEBREW).investigator("joe").investigator("jenny").start()
    edit = ah.edit(game)
    if piece in HOMEBREW.monsters:
        edit = edit.monster(piece, at="woods").remove(piece)
    else:
        edit = edit.give("jenny", piece, "knife").investigator("joe", cards=["axe", piece], will=1)
    with speaking(language):
        assert str(read_edit(game, edit_text(str(edit), HOMEBREW))) == str(edit)


@pytest.mark.slow
@LANGUAGES
def test_a_sum_a_sign_or_a_stray_word_is_never_dropped(questions, language):
    """None of these says anything that an action could do, wherever it is put."""
    chance = random.Random(2)
    for game in questions:
        with speaking(language):
            words = command_text(chance.choice(game.actions), game.content).split(" ")
        for extra in ("$977", "977 $", "+1", "-2", "zzz", "not", "jamais", "2.5", "50%", "x2"):
            at = chance.randint(1, len(words))
            typed = " ".join([*words[:at], extra, *words[at:]])
            assert not actions_meant(game, typed, at_table=True), typed


@pytest.mark.parametrize("money", [2, 38, 50])
@pytest.mark.parametrize("amount", [1, 3, 4, 38, 45])
@pytest.mark.parametrize("wording", ["give ${}", "give {}$", "donner {} $", "give {} dollars"])
def test_a_sum_is_given_as_money_or_not_at_all(money, amount, wording):
    game = pair("trade jenny", money=money, cards=["revolver_38", "automatic_45"])
    assert ah.is_legal(game, wording.format(amount)) == (amount <= money)
    if amount <= money:
        giver = ah.step(game, wording.format(amount)).investigator("joe")
        assert (giver.money, len(giver.cards)) == (money - amount, 2)


def test_a_number_is_a_name_only_as_a_whole_word():
    game = pair("trade jenny", money=2, cards=["revolver_38"])
    assert not ah.is_legal(game, "give 3")
    assert ah.step(game, "give 38") == ah.step(game, "give .38") == ah.step(game, "give revolver")
    rich = pair("trade jenny", money=40, cards=["revolver_38"])
    assert "could be give revolver_38 or give $38" in refused(rich, "give 38")
    for name in ("3", "$38", "$4"):
        with pytest.raises(ah.UnknownName):
            ah.BASE.cards[name]


def test_a_refusal_has_its_cause_and_the_legal_actions():
    game = pair("trade jenny", money=2, cards=["revolver_38"])
    for call in (ah.step, ah.play, lambda game, text: ah.Table(game).do(text)):
        with pytest.raises(ah.IllegalAction) as caught:
            call(game, "give $3")
        assert caught.value.cause == "Joe Diamond has $2, and cannot give $3."
        assert caught.value.legal == game.actions


def test_dollars_are_no_clues():
    game = offered(fx.PickAmount(4, fx.Gain(money=fx.Result()), paying="clues"), clues=3, money=3)
    assert ah.is_legal(game, "pay 2")
    assert "paid in clues" in refused(game, "pay $2")


@pytest.mark.parametrize(
    "typed", ["give knife to harvey", "give knife from jenny", "take $1 from joe", "give $1,000"]
)
def test_a_sentence_that_says_something_else_is_refused(typed):
    assert not ah.is_legal(pair("trade jenny", money=3, cards=["knife"]), typed)


def test_another_foe_than_the_one_in_the_fight_is_refused():
    assert "(Cultist)" in refused(fighting(cards=["knife"]), "attack the ghoul with the knife")


TOWN = joe(money=2, clues=3, stamina=4, speed=4).tracks(doom=5).clues(1, at="woods").start()


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("edit doom +1", "doom 6"),
        ("modifier destin +1", "doom 6"),
        ("modifier destin + 1", "doom 6"),
        ("edit doom\N{MINUS SIGN}2 terror += 2", "doom 3, terror 2"),
        ("edit doom +1, doom +1", "doom 6, doom 7"),
        ("edit doom 1, doom +1", "doom 1, doom 2"),
        ("edit joe stamina -1", "joe_diamond stamina 3"),
        ("modifier joe résistance -1 argent +3 $", "joe_diamond stamina 3 money 5"),
        ("edit joe speed +1", "joe_diamond speed 5"),
        ("edit clues +2 at woods", "clues 3 at woods"),
        ("edit turn +1", "turn 2"),
        ("edit give joe $4", "joe_diamond money 6"),
        ("modifier donner 4 $ à joe", "joe_diamond money 6"),
        ("edit take $1 from joe", "joe_diamond money 1"),
        ("edit give joe 2 clues", "joe_diamond clues 5"),
        ("edit give 2 clues to joe", "joe_diamond clues 5"),
        ("edit joe in woods", "joe_diamond at woods"),
        ("edit give joe .45", "give joe_diamond automatic_45"),
    ],
)
def test_a_signed_number_is_a_change_and_a_sum_is_money(typed, written):
    table = ah.Table(TOWN)
    assert table.do(typed).game == ah.play(TOWN, typed)
    assert table.script.endswith(f"\nedit {written}\n")


@pytest.mark.parametrize(
    "typed",
    [
        "doom $5",
        "doom 1.5",
        "doom 5 +",
        "doom *2",
        "doom to -1",
        "doom -6",
        "destin de 1",
        "joe money 1,000",
        "joe stamina 2 lost",
        "joe clues 2 zzz",
        "give joe 4",
        "give joe -$4",
        "take joe $3",
        "dice +6",
        "joe cards +axe",
        "joe cards - knife",
        "monster ghoul from woods",
        "remove zzz gate",
    ],
)
def test_an_edit_that_says_anything_else_is_refused(typed):
    with pytest.raises(ah.ArkhamError):
        ah.Table(TOWN).edit(typed)


def walkers():
    town = ah.Scenario().investigator("mary", at="uptown", speed=1)
    return ah.Table(town.investigator("jenny", at="uptown", speed=3).start("movement"))


@pytest.mark.parametrize(
    "typed",
    [
        ["go southside; pass"],
        ["go southside", "pass"],
        ["go southside; look; edit doom 2; pass"],
        ["go south church; stop"],
        ["move southside; pass"],
        ["aller au quartier sud ; marie : passer"],
    ],
)
def test_a_pass_typed_after_the_last_step_is_the_walkers(typed):
    table = walkers()
    table.edit("jenny at library")
    assert table.do(*typed).game.decision == ah.Decision("jenny_barnes", "movement")


def test_no_other_command_typed_ahead_goes_to_the_next_investigator():
    table = walkers()
    table.edit("jenny at miskatonic university")
    with pytest.raises(ah.IllegalAction, match="nothing left for Sister Mary"):
        table.do("go woods; go uptown")
    assert table.do("go woods; jenny: go uptown").game.investigator("jenny").place == "uptown"


def test_a_script_means_each_line_as_it_stands():
    table = walkers()
    game = table.edit("jenny at library").game
    assert table.do("move woods\npass").game == ah.play(game, "move woods\npass")
    assert table.game.phase != "movement" or table.game.turn == 2


def test_a_pass_typed_after_the_last_focus_is_that_investigators():
    town = ah.Scenario().investigator("jenny", speed=1).investigator("joe")
    table = ah.Table(town.start("upkeep"))
    assert table.do("speed 2; pass").game.decision == ah.Decision("joe_diamond", "upkeep")


def test_an_exact_name_wins():
    town = ah.Scenario(chance="manual").investigator("joe").stack(mythos=["blue_flu"])
    table = ah.Table(town.start("mythos"))
    while "reveal vampire" not in table.game.actions:
        table.do(1)
    table.do("Vampire")
    assert table.script.endswith("reveal vampire\n")


def test_a_command_without_its_verb_has_its_true_cause():
    with pytest.raises(ah.IllegalAction, match="speed is already 3"):
        ah.Table(UPKEEP).do("speed 3")
    with pytest.raises(ah.IllegalAction, match=r'"\+1" has no meaning there'):
        ah.Table(UPKEEP).do("speed +1")
    with pytest.raises(ah.IllegalAction, match="a combat is under way"):
        ah.Table(fighting(cards=["knife"])).do("fight")
    town = ah.Scenario(chance="manual").investigator("joe", at="general_store", money=9)
    town = town.investigator("jenny", cards=["automatic_45"] * 2)
    table = ah.Table(ah.step(town.start("encounter"), "use shop"))
    with pytest.raises(ah.IllegalAction, match=r"no \.45 Automatic is left .* Jenny Barnes holds"):
        table.do(".45 Automatic")
    with pytest.raises(ah.IllegalAction, match='"wods" is no place'):
        walkers().do("go wods")


@pytest.mark.parametrize("typed", ["relancer", "relancer un dé", "reroll"])
def test_a_reroll_is_a_clue_where_the_rules_make_it_one(typed):
    game = fighting("attack", dice=[1] * 9, clues=1)
    assert ah.step(game, typed) == ah.step(game, "spend clue")
    town = ah.Scenario("yig", rules=ah.Rules.rulebook())
    assert "adds a die" in refused(fighting("attack", dice=[1] * 9, clues=1, town=town), typed)


@pytest.mark.parametrize(
    "typed", ["5 2 1 1 1", "roll 52111", "52111", "5,2,1,1,1", "5; 2; 1; 1; 1"]
)
def test_faces_are_read_however_they_are_spaced(typed):
    town = ah.Scenario(chance="manual").investigator("joe", at="woods", sneak=4)
    game = ah.play(town.monster("zombie", at="woods").start("movement"), "pass; evade zombie")
    table = ah.Table(game)
    assert table.do(typed).game == ah.play(game, typed)
    assert table.script.endswith("roll 5 2 1 1 1\n")
