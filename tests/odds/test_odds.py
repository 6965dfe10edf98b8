"""The odds, against enumeration, against sums done by hand, and against the engine's own dice."""

import io
from collections import Counter
from fractions import Fraction as F
from functools import cache
from itertools import product
from math import sqrt

import pytest
from attrs import evolve
from rich.console import Console

import arkham as ah
from arkham import effects as fx
from arkham import events, odds
from arkham.model.state.game import Rigged
from tests.support import of_kind, positions, texts, varied_game

REROLL, EXTRA_DIE = ah.Rules(), ah.Rules.rulebook()
BOTH_RULES = pytest.mark.parametrize("rules", [REROLL, EXTRA_DIE], ids=["reroll", "extra_die"])
HIT, MISS = F(1, 3), F(2, 3)


def facing(monster, name="jenny_barnes", *, dice=(), against="azathoth", table=None, **sheet):
    """An investigator who must now fight or evade a monster."""
    scenario = ah.Scenario(against, **(table or {})).gate("abyss", at="woods")
    scenario = scenario.investigator(name, at="uptown", **sheet).monster(monster, at="uptown")
    game = scenario.dice(*dice).start("movement")
    return ah.step(game, "pass") if game.decision.kind == "movement" else game


def at_gate(world, name="jenny_barnes", *, against="azathoth", rules=REROLL, dice=(), **sheet):
    scenario = ah.Scenario(against, rules=rules).gate(world, at="woods").dice(*dice)
    return scenario.investigator(name, at="woods", explored=True, **sheet).start("encounter")


def homebrew(**numbers):
    """The options for a game with a monster of our own, called `thing`."""
    numbers = {"symbol": "circle", "awareness": 0, "toughness": 1, **numbers}
    return {"content": ah.BASE.adding(fx.MonsterKind("Thing", **numbers))}


# A check


@cache
def enumerated(faces, difficulty, clues, lowest, rule):
    """Rule 5.4 played out face by face."""
    failures = [face for face in faces if face < lowest]
    if len(faces) - len(failures) >= difficulty:
        return F(1)
    if not clues or (rule == "reroll" and not failures):
        return F(0)
    kept = faces[1:] if rule == "reroll" else faces
    onward = (tuple(sorted((*kept, face))) for face in range(1, 7))
    return sum(enumerated(it, difficulty, clues - 1, lowest, rule) for it in onward) / 6


@BOTH_RULES
@pytest.mark.parametrize(
    ("lowest", "state"), [(5, {}), (4, {"blessed": True}), (6, {"cursed": True})]
)
def test_a_check_equals_the_enumeration_of_its_faces(rules, lowest, state):
    for dice, difficulty, clues in product(range(5), range(1, 5), range(4)):
        rolls = Counter(tuple(sorted(it)) for it in product(range(1, 7), repeat=dice))
        passed = sum(
            ways * enumerated(faces, difficulty, clues, lowest, rules.clues)
            for faces, ways in rolls.items()
        )
        assert odds.check(dice, difficulty, clues=clues, rules=rules, **state) == passed / 6**dice


def test_a_negative_count_of_dice_is_not_made_up_first():
    assert odds.check(-3, clues=1, rules=EXTRA_DIE) == HIT
    assert odds.check(-3, clues=1) == 0


def test_a_blessing_and_a_curse_cancel():
    assert odds.check(1, blessed=True, cursed=True) == HIT


def test_huge_checks_are_exact():
    assert odds.check(5001, 5001, clues=5000, blessed=True) == F(1, 2)
    assert odds.check(3, 10**100) == 0
    assert isinstance(odds.check(0), F)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("dice", "3"), ("dice", 2.0), ("dice", True), ("dice", 10**9), ("difficulty", 0)],
        *[("clues", -1), ("clues", None), ("blessed", "yes"), ("cursed", 1), ("rules", "reroll")],
    ],
)
def test_a_bad_argument_is_named(name, value):
    with pytest.raises(ah.SetupError, match=f"^{name} must"):
        odds.check(**{"dice": 3, name: value})


# An action, against every way in which the engine's dice can fall


def rolled_out(
    game,
    action,
    kind,
    spending=False,
    faces=((1, F(1, 2)), (4, F(1, 6)), (5, F(1, 6)), (6, F(1, 6))),
):
    """The engine's chance of passing. Dice are loaded one by one, for as long as it wants more."""

    def chance(loaded):
        now, answer, thrown = evolve(game, rigged=Rigged(dice=(*loaded, *[1] * 20))), action, 0
        while True:
            now = ah.step(now, answer)
            for event in now.events:
                thrown += len(event.dice) if isinstance(event, events.CheckRolled) else 0
                thrown += len(event.rolled) if isinstance(event, events.Rerolled) else 0
                if thrown > len(loaded):
                    return sum(share * chance((*loaded, face)) for face, share in faces)
                if isinstance(event, events.Checked) and event.kind == kind:
                    return F(event.passed)
            answer = "spend clue" if spending and "spend clue" in now.actions else "pass"

    return chance(())


@pytest.mark.parametrize(
    ("monster", "sheet", "script", "action", "kind"),
    [
        ("maniac", {"sneak": 3, "cards": ["dark_cloak"]}, [], "evade maniac", "evade"),
        ("maniac", {"cards": ["curse"]}, ["fight maniac"], "flee", "evade"),
        ("maniac", {"cards": ["blessing", "knife"]}, ["fight maniac"], "attack knife", "combat"),
        (
            "witch",
            {"fight": 3, "lore": 2, "cards": ["wither"]},
            ["fight witch"],
            "attack wither",
            "combat",
        ),
        (
            "star_spawn",
            {"dice": [6, 6], "fight": 2, "cards": ["shotgun"]},
            ["fight star"],
            "attack shotgun",
            "combat",
        ),
        (
            "witch",
            {"cards": ["bind_monster"], "name": "joe", "fight": 4},
            ["fight witch"],
            "attack bind_monster",
            "combat",
        ),
        (
            "witch",
            {"lore": 3, "cards": ["enchant_weapon", "knife"], "fight": 1},
            ["fight witch"],
            "attack knife",
            "combat",
        ),
    ],
)
def test_an_action_has_the_chance_that_the_engine_gives_it(monster, sheet, script, action, kind):
    game = ah.play(facing(monster, **sheet), script)
    assert odds.of_action(game, action) == rolled_out(game, action, kind)


@BOTH_RULES
@pytest.mark.parametrize("name", ["jenny_barnes", "joe_diamond"])
@pytest.mark.parametrize("lore", [1, 2, 3])
def test_closing_with_clues_has_the_chance_that_the_engine_gives_it(rules, name, lore):
    game = at_gate("plateau_of_leng", name, against="yog_sothoth", rules=rules, lore=lore, clues=2)
    rolled = rolled_out(game, "close lore", "lore", spending=True, faces=((1, MISS), (5, HIT)))
    assert odds.closing(game, skill="lore", clues=2) == rolled
    assert odds.of_action(game, "close lore", clues=2) == rolled


@BOTH_RULES
@pytest.mark.parametrize("action", ["spend clue", "use marksman", "use bullwhip", "use research"])
def test_a_second_try_has_the_chance_that_the_engine_gives_it(rules, action):
    table = {"rules": rules, **homebrew(combat_rating=-3, combat_damage=1, toughness=3)}
    sheet = {"cards": ["marksman", "bullwhip", "shotgun"], "clues": 2, "fight": 2}
    game = facing("thing", "mandy", dice=[5, 1, 2], table=table, **sheet)
    game = ah.play(game, ["fight thing", "attack shotgun"])
    rolled = rolled_out(game, action, "combat", spending=action == "spend clue")
    assert 0 < odds.of_action(game, action) == rolled


def test_a_card_that_counts_as_a_clue_is_one():
    game = at_gate("another_dimension", lore=1, cards=["research_materials"], clues=1, dice=[1])
    assert odds.closing(game, skill="lore", clues=9) == 1 - MISS**3
    assert odds.of_action(ah.step(game, "close lore"), "use research_materials") == 1 - MISS**2


def test_tomes_and_spells_have_the_chance_of_their_lore_check():
    cards = ["necronomicon", "voice_of_ra", "motorcycle"]
    scenario = ah.Scenario().investigator("jenny", lore=4, speed=2, cards=cards)
    assert odds.of_action(scenario.start("upkeep"), "use voice_of_ra") == 1 - MISS**3
    game = scenario.start("movement")
    assert odds.of_action(game, "use necronomicon") == 1 - MISS**2
    assert [odds.of_action(game, it) for it in ("use motorcycle", "pass")] == [None, None]


def test_before_a_roll_passing_rolls_and_a_sure_card_is_sure():
    game = ah.step(facing("maniac", sneak=3, cards=["silver_key"]), "evade maniac")
    assert [odds.of_action(game, it) for it in ("pass", "use silver_key")] == [1 - MISS**2, 1]


LUCK = fx.Check("luck", -3, ok=fx.Gain(money=1))  # two dice for Jenny Barnes


@pytest.mark.parametrize(
    ("effect", "chances"),
    [
        (fx.May(LUCK), [None, F(5, 9)]),
        (fx.May(fx.Gain(money=1), otherwise=[LUCK, fx.Delayed()]), [F(5, 9), None]),
        (fx.May([fx.Draw("spell"), LUCK]), [None, None]),
        (fx.Pay(fx.Cost(sanity=1), fx.When(fx.Has("sanity"), LUCK)), [None, F(5, 9)]),
        (fx.Choose([fx.Gain(money=1), LUCK]), [None, F(5, 9)]),
        (fx.May(fx.Check("combat", -2, ok=fx.Gain(money=1))), [None, 1 - MISS**4]),
    ],
)
def test_an_offer_has_a_chance_if_it_begins_with_a_check(effect, chances):
    card = fx.Card("Omen", deck="common", abilities=[fx.Trigger("movement_begins", effect)])
    scenario = ah.Scenario(content=ah.BASE.adding(card))
    game = scenario.investigator("jenny", cards=["omen", "rifle"]).start("movement")
    assert [odds.of_action(game, action) for action in game.actions] == chances


def test_in_the_final_battle_an_attack_has_the_chance_of_one_success():
    game = (
        ah.Scenario("ithaqua")
        .investigator("jenny", fight=4, cards=["fight"])
        .investigator("joe", fight=5, cards=["rifle"])
        .dice(6)
        .start("final_battle")
    )
    while "attack rifle" not in game.actions:
        game = ah.step(game, "pass")
    assert odds.of_action(game, "attack rifle") == 1 - MISS**7


def test_every_action_of_random_games_has_odds_that_ignore_what_is_hidden():
    verbs = set()
    for seed in range(0, 64, 9):
        for game in positions(varied_game(seed)):
            chances = [odds.of_action(game, action) for action in game.actions]
            priced = {it.verb for it, p in zip(game.actions, chances, strict=True) if p is not None}
            assert priced >= {it.verb for it in game.actions} & {
                "fight",
                "evade",
                "attack",
                "flee",
                "close",
            }
            if priced:
                assert all(chance is None or 0 <= chance <= 1 for chance in chances)
                other = ah.reshuffle(game, seed)
                assert [odds.of_action(other, text) for text in texts(game)] == chances
            verbs |= priced
    assert verbs >= {"fight", "evade", "attack", "flee", "spend", "use", "accept"}


def test_an_illegal_action_has_no_odds():
    with pytest.raises(ah.IllegalAction):
        odds.of_action(facing("maniac"), "fight dhole")
    with pytest.raises(ah.IllegalAction):
        odds.of_action(ah.playout(facing("maniac"), ah.bots.Random()), "pass")


# A gate


def test_closing_takes_the_better_skill_and_only_the_clues_he_has():
    game = at_gate("yuggoth", fight=4, lore=3, clues=1, cards=["tommy_gun"])
    assert odds.closing(game) == odds.closing(game, "Yuggoth", "jenny") == 1 - MISS**2
    assert odds.closing(game, "woods", skill="lore") == HIT
    assert odds.closing(game, game.gates[0], clues=5) == 1 - MISS**3


def test_a_gate_that_is_not_there_is_refused():
    with pytest.raises(ah.SetupError, match=r"at no gate.*woods"):
        odds.closing(facing("maniac"))
    with pytest.raises(ah.UnknownName, match="open gate"):
        odds.closing(at_gate("yuggoth"), "graveyard")
    with pytest.raises(ah.UnknownName, match="skill"):
        odds.closing(at_gate("yuggoth"), skill="luck")


# A meeting, by hand. Jenny Barnes has 6 sanity and 4 stamina.


def test_each_failed_round_costs_its_damage():
    game, miss = facing("cultist", fight=1), MISS**2
    meeting = odds.meeting(game, "cultist")
    assert meeting.outcomes == {"killed": 1 - miss**4, "unconscious": miss**4}
    assert (meeting.sanity_lost, meeting.stamina_lost) == (0, miss + miss**2 + miss**3 + miss**4)
    assert odds.of_action(game, "fight cultist") == meeting.killed


def test_horror_comes_first():
    meeting = odds.meeting(facing("zombie", fight=4, sanity=1, stamina=2), "zombie")
    won = 1 - MISS**3
    assert meeting.outcomes == {"insane": MISS, "killed": HIT * won, "unconscious": HIT * (1 - won)}


def test_nightmarish_and_overwhelming_cost_even_when_he_succeeds():
    game = facing("dhole", fight=4, stamina=1, cards=["sword_of_glory"])
    meeting, three_of_four = odds.meeting(game, "dhole"), 4 * HIT**3 * MISS + HIT**4
    assert meeting.killed == meeting.pyrrhic == three_of_four
    assert meeting.sanity_lost == HIT * 1 + MISS * 4


def test_he_evades_and_then_flees_unless_it_is_an_ambush():
    fled = odds.meeting(facing("witch", sneak=2), "witch", evade=True)
    assert fled.outcomes == {"evaded": 1 - MISS**2, "unconscious": MISS**2}
    ambushed = odds.meeting(facing("fire_vampire", sneak=1, fight=3), "fire_vampire", evade=True)
    assert ambushed.outcomes == {"evaded": HIT, "killed": MISS * HIT, "unconscious": MISS**2}


def test_he_flees_if_no_attack_can_win():
    meeting = odds.meeting(facing("witch", sneak=2, cards=["knife"]), "witch")
    assert meeting.outcomes == {"evaded": 1 - MISS**2, "unconscious": MISS**2}


def test_a_one_use_weapon_serves_one_round():
    meeting = odds.meeting(facing("witch", fight=4, cards=["dynamite"]), "witch")
    assert meeting.unconscious == MISS**9 * MISS


def test_a_spell_is_paid_for_once_and_works_until_the_end():
    game = facing("witch", fight=4, lore=2, cards=["shrivelling"])
    meeting = odds.meeting(game, "witch")
    assert meeting.unconscious == HIT * MISS**8 + MISS * MISS**2
    assert meeting.sanity_lost == 1


def test_he_never_pays_his_last_sanity():
    game = facing("witch", fight=4, lore=4, sanity=1, cards=["shrivelling"])
    assert odds.meeting(game, "witch").outcomes == {"killed": 1 - MISS**2, "unconscious": MISS**2}


def test_a_harmless_monster_is_fought_until_it_dies_or_is_a_stalemate():
    assert odds.meeting(facing("ghoul", "michael", fight=3), "ghoul").outcomes == {"killed": 1}
    table = homebrew(combat_rating=-9, combat_damage=1, abilities=["ambush"])
    assert odds.meeting(facing("thing", "michael", table=table), "thing").outcomes == {"insane": 1}


@pytest.mark.parametrize(
    ("monster", "name", "against", "fate"),
    [
        ("dimensional_shambler", "jenny", "azathoth", "lost"),
        ("dimensional_shambler", "jenny", "yog_sothoth", "devoured"),
        ("dimensional_shambler", "sister_mary", "azathoth", "carried_off"),
    ],
)
def test_a_monster_can_take_him_away(monster, name, against, fate):
    meeting = odds.meeting(facing(monster, name, against=against, fight=3), monster)
    assert meeting.outcomes == {"killed": HIT, fate: MISS}


def test_what_a_monster_does_in_place_of_a_combat_counts():
    game = facing("the_black_man", against="nyarlathotep", luck=2)
    assert odds.meeting(game, "black man").outcomes == {"killed": HIT, "devoured": MISS}


def test_dice_outside_checks_are_followed_and_so_are_loops():
    table = homebrew(combat_damage=1, on_damage=fx.Lose(stamina=fx.Dice(2)))
    meeting = odds.meeting(facing("thing", table=table), "thing")
    assert meeting.killed == HIT + MISS * F(1, 36) * HIT
    # After a miss the investigator is at 1 stamina or, with 1 chance in 3, back at 2.
    table = homebrew(combat_damage=1, on_damage=fx.RollSuccess(ok=fx.Gain(stamina=2)))
    game = facing("thing", "harvey", fight=1, stamina=2, table=table)
    # With x, y, z the chances of falling from 1, 2 and 3 stamina: x = 2/3,
    # y = 2/3 (2/3 x + 1/3 z) and z = 2/3 (2/3 y + 1/3 z), so z = 4/7 y and y = 56/165.
    assert odds.meeting(game, "thing").unconscious == F(56, 165)


def test_a_meeting_that_has_begun_is_taken_up_where_it_stands():
    game = ah.step(facing("zombie", fight=4, sanity=1, stamina=2, dice=[6]), "fight zombie")
    assert odds.meeting(game, "zombie").outcomes == {"killed": 1 - MISS**3, "unconscious": MISS**3}


def test_a_monster_need_not_be_on_the_board():
    game = ah.Scenario().investigator("joe").investigator("jenny").start()
    assert odds.meeting(game, "cultist", "jenny").unconscious == MISS**8


def test_a_meeting_that_cannot_be_is_refused():
    with pytest.raises(ah.UnknownName, match="cultist"):
        odds.meeting(facing("maniac"), "cultits")
    with pytest.raises(ah.SetupError, match="clues"):
        odds.meeting(facing("maniac"), "maniac", clues=-1)
    with pytest.raises(ah.SetupError, match="Expected a Game"):
        odds.meeting("maniac", "maniac")
    with pytest.raises(ah.SetupError, match="final battle"):
        odds.meeting(ah.Scenario("ithaqua").investigator("joe").start("final_battle"), "maniac")


def test_a_meeting_prints_as_percentages():
    meeting = odds.meeting(facing("cultist", fight=1), "cultist")
    assert repr(meeting) == "<Meeting jenny_barnes and cultist: killed 96.1%, unconscious 3.9%>"
    assert str(meeting).startswith("Jenny Barnes meets the Cultist\n")
    assert "0.77 stamina lost" in str(meeting)
    console = Console(file=io.StringIO(), width=80)
    console.print(meeting)
    assert console.file.getvalue() == f"{meeting}\n"
    nearly_sure = odds.meeting(facing("cultist", fight=4), "cultist")
    assert repr(nearly_sure).endswith("killed >99.9%, unconscious <0.1%>")


# A meeting, against the engine's seeded dice

ENDINGS = {"defeats": "killed", "evades": "evaded", "flees": "evaded", "stalemate": "stalemate"}


def by_the_policy(game):
    """The policy of the manual, for one who fights and spends all their clues."""
    if game.decision.kind == "check":
        return "spend clue" if "spend clue" in game.actions else "pass"
    if game.decision.kind == "discard":
        return min(game.actions, key=lambda it: it.detail.card.wield.bonus)
    sanity = game.investigators[0].sanity
    attacks = [it for it in game.actions if it.verb == "attack"]
    attacks = [it for it in attacks if sum(arm.sanity for arm in it.detail.wielded) < sanity]
    best = max(attacks, key=lambda it: odds.of_action(game, it, clues=9))
    if odds.of_action(game, best, clues=9) or "flee" not in game.actions:
        return best
    return "flee" if odds.of_action(game, "flee", clues=9) else best


def fought_out(game, monster):
    action = f"fight {monster}"
    while True:
        game = ah.step(game, action)
        for event in of_kind(game.events, events.Fought | events.Befell | events.Moved):
            if isinstance(event, events.Moved):
                return "carried_off"
            if isinstance(event, events.Befell):
                return event.fate
            if event.what in ENDINGS:
                return ENDINGS[event.what]
        action = by_the_policy(game)


@pytest.mark.parametrize(
    ("monster", "name", "rules", "sheet"),
    [
        ("shoggoth", "joe", REROLL, {"fight": 4, "clues": 1, "cards": ["shotgun"], "stamina": 4}),
        ("elder_thing", "jenny", EXTRA_DIE, {"fight": 1, "stamina": 2, "cards": ["knife", "axe"]}),
        ("nightgaunt", "harvey", EXTRA_DIE, {"fight": 2, "clues": 1, "cards": ["wither"]}),
        ("the_bloated_woman", "michael", REROLL, {"stamina": 2, "cards": ["blessing", "cross"]}),
    ],
)
def test_a_meeting_ends_in_the_engine_as_often_as_its_odds_say(monster, name, rules, sheet):
    game = facing(monster, name, against="nyarlathotep", table={"rules": rules}, **sheet)
    expected, trials = odds.meeting(game, monster, clues=9).outcomes, 250
    seen = Counter(fought_out(ah.reshuffle(game, seed), monster) for seed in range(trials))
    assert len(seen) > 1
    assert set(seen) <= set(expected)
    for outcome, chance in expected.items():
        assert abs(seen[outcome] - trials * chance) <= 3.5 * sqrt(trials * chance * (1 - chance))
