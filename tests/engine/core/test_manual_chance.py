"""Chance as a decision. `ARKHAM_GAMES=500` follows that many seeded games by hand."""

import os
import pickle
from collections import defaultdict
from fractions import Fraction as F
from math import comb

import pytest

import arkham as ah
from arkham import events
from arkham.engine.core import chance
from arkham.engine.queries import chance_request
from arkham.testing import check_invariants
from tests.support import PRESETS, held, of_kind, texts

GAMES = int(os.environ.get("ARKHAM_GAMES", 8))
HIT, MISS = F(1, 3), F(2, 3)


def manual(ancient_one=None, **options):
    return ah.Scenario(ancient_one, chance="manual", **options)


def facing(monster, name="joe", **sheet):
    scenario = manual().investigator(name, at="woods", **sheet).investigator("dexter")
    return ah.step(scenario.monster(monster, at="woods").start("movement"), "pass")


def is_chance(game):
    return game.decision is not None and game.decision.kind in ("dice", "reveal")


def chances(game):
    return {str(action): action.probability for action in game.actions}


# Dice


def test_a_roll_has_one_action_for_each_number_of_successes():
    game = ah.step(facing("zombie", sneak=2), "evade zombie")  # awareness +1
    assert game.decision == ah.Decision("joe_diamond", "dice")
    assert texts(game) == [
        "roll 0 successes",
        "roll 1 success",
        "roll 2 successes",
        "roll 3 successes",
    ]
    expected = [comb(3, hits) * HIT**hits * MISS ** (3 - hits) for hits in range(4)]
    assert list(chances(game).values()) == expected


@pytest.mark.parametrize(
    "text", ["roll 2 6 4", "roll 6, 4 and 2", "4 2 6", "roll 1 success", "1 success"]
)
def test_a_roll_takes_real_faces_in_any_order_or_only_the_successes(text):
    game = ah.step(ah.step(facing("zombie", sneak=2), "evade zombie"), text)
    (check,) = of_kind(game.events, events.Checked)
    assert (check.passed, check.successes) == (True, 1)


def test_the_story_tells_the_faces_that_were_given():
    game = ah.play(facing("zombie", sneak=2), ["evade zombie", "roll 2 6 4"])
    assert of_kind(game.events, events.CheckRolled)[0].dice == (2, 6, 4)


def test_many_dice_make_a_short_menu():
    cards = ["shotgun", "blessing", "fight", "tom_murphy", "thomas_malone"]
    game = ah.play(facing("cultist", fight=5, cards=cards), ["fight cultist", "attack shotgun"])
    assert chance_request(game).dice == 5 + 1 + 4 + 1 + 2 + 1
    assert len(game.actions) == 2 * 14 + 1  # a 6 counts twice
    assert sum(chances(game).values()) == 1


def test_a_cards_table_has_one_roll_for_each_of_its_rows():
    game = manual().investigator("joe", cards=["retainer"]).start("upkeep")
    assert chances(game) == {"roll 1": F(1, 6), "roll 2 to 6": F(5, 6)}
    assert held(ah.step(game, "roll 6"), "joe") == ["retainer"]
    assert held(ah.step(game, "roll 1"), "joe") == []


def test_no_dice_are_not_asked_for():
    game = ah.step(facing("cultist", sneak=3), "evade cultist")  # awareness -3
    assert game.decision.kind == "combat"


def test_what_a_scenario_has_stacked_comes_first_and_is_not_asked_for():
    scenario = manual().investigator("joe", at="uptown").stack(mythos=["the_festival"])
    game = scenario.stack(gates=["abyss"]).start("mythos")
    assert [(gate.place, gate.world) for gate in game.gates] == [("woods", "abyss")]
    assert "reveal ghoul" in game.actions


# Draws


def test_the_random_possessions_and_the_first_mythos_card_are_asked_for():
    game = ah.new_game(["joe"], ancient_one="yig", seed=1, chance="manual")
    # 44 common items, less his .45.
    assert (chances(game)["reveal rifle"], chances(game)["reveal automatic_45"]) == (
        F(2, 43),
        F(1, 43),
    )
    game = ah.play(game, ["reveal Rifle", "reveal whiskey", "reveal bravery", "pass"])
    assert held(game, "joe") == ["automatic_45", "bravery", "rifle", "whiskey"]
    game = ah.play(game, ["reveal the festival", "reveal R'lyeh", "reveal ghost"])
    assert (game.turn, game.gates[0].world, game.monsters[0].id) == (1, "rlyeh", "ghost")


def test_the_story_so_far_is_told_before_each_question_and_never_twice():
    game, told = manual().investigator("joe", at="uptown").start("mythos"), []
    for action in ["reveal the_festival", "reveal abyss", "reveal ghost"]:
        game = ah.step(game, action)
        told.append([type(event).__name__ for event in game.events])
    assert told[:2] == [["MythosChanged", "TrackMoved"], ["GateChanged"]]
    assert told[2][0] == "MonsterMoved"


def at_the_general_store():
    scenario = manual().investigator("joe", at="general_store", money=1)
    return ah.step(
        scenario.investigator("jenny", at="general_store", money=9).start("encounter"), "use shop"
    )


def test_cards_seen_to_go_under_a_deck_are_not_expected_but_are_accepted():
    game = ah.play(
        at_the_general_store(), ["reveal rifle", "reveal rifle", "reveal shotgun", "use shop"]
    )
    assert "reveal rifle" not in game.actions
    assert (game.unseen("common")["rifle"], chances(game)["reveal shotgun"]) == (0, F(1, 41))
    shuffled = ah.step(game, "reveal rifle")
    assert chances(shuffled)["reveal shotgun"] == F(2, 43)


def test_an_encounter_card_is_told_apart_by_what_it_does_here():
    game = manual().investigator("joe", at="independence_square").start("encounter")
    assert chances(game) == {f"reveal {number}": F(1, 7) for number in range(1, 8)}
    assert "gain 1 stamina" in str(game.actions)


def test_only_gate_cards_of_the_worlds_colors_are_asked_for():
    game = manual().investigator("joe", at="rlyeh").start("encounter")
    colors = {ah.BASE.gate_cards[int(action.args[0])].color for action in game.actions}
    assert (colors, set(chances(game).values())) == ({"red", "yellow"}, {F(1, 24)})


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        (ah.step(facing("zombie", sneak=2), "evade zombie"), text, cause)
        for text, cause in [
            ("roll 7 1 1", '"7" is no face of a die'),
            ("roll 5 1", "the roll is of 3 dice, and not of 2"),
            ("roll 4 successes", "3 successes at most"),
            ("roll -1 success", "roll -1 success"),
            ("pass", "another question must be answered first"),
        ]
    ]
    + [
        (ah.new_game(["pete", "mary"], seed=1, chance="manual"), "reveal ghoul", "does not belong"),
        (
            ah.step(at_the_general_store(), "reveal rifle"),
            "reveal rifel",
            "Did you mean: reveal rifle",
        ),
        (
            ah.step(
                manual()
                .investigator("joe", at="general_store", money=1, cards=["rifle"] * 2)
                .start("encounter"),
                "use shop",
            ),
            "reveal rifle",
            "no Rifle is left in the pile, and Joe Diamond holds one",
        ),
    ],
)
def test_wrong_input_is_refused_with_its_cause(game, text, cause):
    assert not ah.is_legal(game, text)
    with pytest.raises(ah.IllegalAction, match=cause):
        ah.step(game, text)


def test_at_a_table_a_face_is_not_taken_for_a_line_of_the_menu():
    table = ah.Table(ah.step(facing("cultist", sneak=4), "evade cultist"))
    with pytest.raises(ah.IllegalAction, match="Did you mean: roll 2"):
        table.do("2")
    assert of_kind(table.do(2).events, events.Checked)[0].passed


def test_auto_on_a_chance_lets_the_seed_answer_only_that():
    table = ah.Table(ah.new_game(["joe"], seed=1, chance="manual"))
    table.auto()
    assert (len(table.history), table.game.decision.kind) == (2, "reveal")


def test_the_seed_answers_a_roll_with_the_faces_that_it_rolls_in_a_seeded_game():
    def faces(chance):
        scenario = ah.Scenario(chance=chance).investigator("joe", at="woods", sneak=4)
        table = ah.Table(scenario.monster("zombie", at="woods").start("movement"))
        table.do("pass")
        table.do("evade zombie")
        if chance == "manual":
            assert table.hint() in table.game.actions
            table.auto()
        return next(it.dice for it in table.log if isinstance(it, ah.events.CheckRolled))

    assert faces("manual") == faces("seeded")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_the_seed_answers_a_whole_game_as_it_deals_a_seeded_one(seed):
    def story(chance):
        positions = ah.trace(ah.new_game(2, seed=seed, chance=chance), ah.bots.Heuristic())
        return [record for game in positions for record in game.events.records()]

    assert story("manual") == story("seeded")


def test_a_bot_is_never_asked_for_a_roll_or_a_draw():
    def first(game):
        assert not is_chance(game)
        return game.actions[0]

    game = ah.new_game(2, seed=3, chance="manual")
    assert ah.playout(game, first).outcome
    assert ah.simulate(2, start=game, bot=first, progress=False).games == 2


# Whole games


@pytest.mark.parametrize("seed", range(3))
def test_a_manual_game_can_be_saved_pickled_and_undone_at_every_question(seed, tmp_path):
    table = ah.Table(ah.new_game(2, seed=seed, chance="manual"), ah.bots.Random(seed))
    while table.game.outcome is None and table.game.turn < 5:
        game = table.game
        check_invariants(game)
        if is_chance(game):
            assert sum(action.probability for action in game.actions) == 1
            for copy in (ah.loads(ah.dumps(game)), pickle.loads(pickle.dumps(game))):
                assert (copy, chances(copy)) == (game, chances(game))
                assert ah.step(copy, game.actions[-1]) == ah.step(game, game.actions[-1])
        else:
            assert {action.probability for action in game.actions} == {None}
        table.do(table.hint())
        assert table.undo().game == game
        table.redo()
    table.save(tmp_path / "game.json")
    assert ah.Table.load(tmp_path / "game.json").script == table.script
    assert "# chance: manual" in table.script


def visible(game):
    fields = [name for name in dir(game) if name not in ("chance", "seed", "events", "content")]
    return {name: it for name in fields if not callable(it := getattr(game, name))}


def listen_to_chance(monkeypatch):
    """What the engine rolls and draws from now on, as text by pile."""
    dealt = defaultdict(list)

    def listen(name, pile_of, text=str):
        original = getattr(chance, name)

        def listening(draft, *args):
            outcome = original(draft, *args)
            if (outcome[0] if name == "roll" else outcome) and draft.chance == "seeded":
                dealt[pile_of(*args)].append(text(outcome))
            return outcome

        monkeypatch.setattr(chance, name, listening)

    listen("roll", lambda *_: "dice", lambda rolled: " ".join(map(str, rolled[0])))
    listen("draw_card", lambda pile, *_: pile)
    listen("draw_first_card", lambda deck, _: deck, lambda card: card.id)
    listen("look_at_bottom", lambda deck, _: f"bottom of {deck}")
    listen("take_gate_marker", lambda: "gates")
    listen("draw_gate_card", lambda *_: "gate_cards")
    listen("take_monster", lambda _: "cup")
    listen("take_ally", lambda: "ally")
    listen("pick_location_card", lambda *_: "location_cards")
    listen("pick_replacement", lambda _: "investigators", lambda sheet: sheet.id)
    return dealt


def type_in(game, dealt):
    """The manual game once it has been given all that was dealt, and the events on the way."""
    story = list(game.events)
    while request := chance_request(game):
        assert sum(action.probability for action in game.actions) == 1
        if game.decision.kind == "dice":
            game = ah.step(game, f"roll {dealt['dice'].pop(0)}")
        else:
            pile = "bottom of " * request.is_bottom_card + request.pile
            game = ah.step(game, f"reveal {dealt[pile].pop(0)}")
        story += game.events
    dealt.clear()
    return game, story


# In games 275 and 315 a deck goes all the way round after a search that passed over some cards.
@pytest.mark.slow
@pytest.mark.parametrize("seed", sorted({*range(GAMES), 275, 315}))
def test_a_seeded_game_typed_into_a_manual_one_passes_through_the_same_positions(seed, monkeypatch):
    options = {"rules": PRESETS[seed % 3], "ancient_one": list(ah.BASE.ancient_ones)[seed // 8 % 8]}
    bot = ah.bots.Random(seed) if seed % 5 else ah.bots.Heuristic()
    team = [who.id for who in ah.new_game(1 + seed % 8, seed=seed).investigators]
    dealt = listen_to_chance(monkeypatch)
    game = ah.new_game(team, seed=seed, **options)
    # Another seed, so that nothing can agree by having been shuffled alike.
    followed = ah.new_game(team, seed=seed + 1, chance="manual", **options)
    while True:
        followed, story = type_in(followed, dealt)
        assert story == list(game.events)
        assert visible(followed) == visible(game)
        if game.outcome:
            break
        action = str(bot(game))
        game, followed = ah.step(game, action), ah.step(followed, action)


def test_an_action_may_be_built_from_faces_as_numbers():
    game = ah.step(facing("zombie", sneak=2), "evade zombie")
    assert ah.step(game, ah.Action("roll", (5, 2, 1))) == ah.step(game, "roll 5 2 1")


def test_a_number_is_not_the_start_of_a_cards_name():
    game = ah.new_game(["joe"], seed=1, chance="manual")
    assert not any(ah.is_legal(game, f"reveal {number}") for number in range(10))
    assert ah.step(game, "reveal 38") == ah.step(game, "reveal revolver_38")


# Questions in the middle of a step

EXPERIMENT = manual().investigator("joe").in_play("the terrible experiment")
ZOMBIE = manual().investigator("joe", at="woods", sneak=2).investigator("dexter")
ONE_DIE_LOADED = ah.play(
    ZOMBIE.monster("zombie", at="woods").dice(6).start("movement"), "pass; evade zombie"
)


@pytest.mark.parametrize(
    "game",
    [
        ONE_DIE_LOADED,
        EXPERIMENT.stack(cup=["dhole", "ghoul"]).start(),
        ah.step(EXPERIMENT.stack(cup=["dhole"]).start(), "reveal ghoul"),
        manual().investigator("darrell", at="woods").stack(uptown=[3]).start("encounter"),
    ],
)
def test_a_reshuffle_keeps_what_was_stacked_and_has_come_up(game):
    assert is_chance(game)
    assert ah.view(ah.reshuffle(game, 5)).to_dict() == ah.view(game).to_dict()


def test_a_reshuffle_forgets_what_was_stacked_and_is_still_to_come():
    stacked = ah.edit(ONE_DIE_LOADED).stack(cup=["dhole"], mythos=["blue flu"]).done()
    assert ah.reshuffle(stacked, 5) == ah.reshuffle(ONE_DIE_LOADED, 5)


def test_the_outcomes_of_a_roll_count_the_loaded_die_that_came_before_it():
    [(position, chance)] = ah.odds.outcomes(ONE_DIE_LOADED, "roll 1 1").items()
    assert (position.decision.investigator, chance) == ("dexter_drake", 1)


def test_a_piece_that_was_just_revealed_is_no_longer_unseen():
    game = ah.step(EXPERIMENT.start(), "reveal dhole")  # the cup holds one
    cup = game.unseen("cup")
    assert "dhole" not in cup
    assert chances(game) == {f"reveal {it}": F(count, cup.total()) for it, count in cup.items()}
