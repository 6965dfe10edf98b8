"""A refusal names the true cause, and the nearest legal text."""

import random
import re
from itertools import islice

import pytest

import arkham as ah
from arkham.commands.grammar import ACTION_VERBS as VERBS
from tests.support import positions, varied_game

YIG = ah.Scenario("yig")
RULEBOOK = ah.Scenario("yig", rules=ah.Rules.rulebook())


def joe(town=YIG, at="rivertown", **sheet):
    return town.investigator("joe", at=at, **sheet)


def after(scenario, script="", phase="movement"):
    return ah.play(scenario.start(phase), script)


def meeting(monster="cultist", script="", dice=(), **sheet):
    return after(joe(**sheet).monster(monster, at="rivertown").dice(*dice), script)


def fighting(script="", **sheet):
    return meeting(script=f"pass; fight cultist; {script}", **sheet)


def at_gate(script="", at="woods", town=YIG, dice=(6,) * 6, **sheet):
    scenario = joe(town, at, explored=True, **sheet).gate("yuggoth", at=at)
    return after(scenario.gate("abyss", at="graveyard").dice(*dice), script, "encounter")


def pair(script="", at="rivertown", **sheet):
    return after(joe(**sheet).investigator("jenny", at=at, money=2), script)


def offered(effect, **sheet):
    """Joe uses a homebrew card that has this effect."""
    card = ah.effects.Card("Lamp", deck="common", abilities=[ah.effects.Use("movement", effect)])
    town = ah.Scenario("yig", content=ah.BASE.adding(card)).stack(common=["rifle", "knife"])
    return after(joe(town, cards=["lamp", "axe"], **sheet), "use lamp")


GAME = after(joe())
SETUP = ah.new_game(["joe"], seed=7)
UPKEEP = after(joe(speed=3), phase="upkeep")  # Joe has speed 3 to 6, and focus 3
SHOP = offered(ah.effects.Buy("common", 2), money=3)
PAYING = offered(
    ah.effects.PickAmount(4, ah.effects.Gain(clues=ah.effects.Result()), paying="money"), money=2
)
TRADE = pair("trade jenny", money=3, cards=["knife", "duke", "axe"])
ROLLING = at_gate("close fight", town=ah.Scenario("yig", chance="manual"), dice=(), fight=5)

CASES = [
    (GAME, 3, "that is neither an action nor its text."),
    (GAME, "accept", "that is no answer to the question at hand."),
    (GAME, "move", "the action is incomplete."),
    (GAME, "move g", "that could be move graveyard or move general_store."),
    (GAME, "pass twice", '"pass" takes nothing after it here. Did you mean: pass?'),
    (GAME, "pass; pass", "that is more than one action."),
    (GAME, "mvoe graveyard", '"mvoe" is no action. Did you mean: move graveyard?'),
    (GAME, "walk to the graveyard", '"walk" is no action. Did you mean: move graveyard?'),
    (GAME, "dance", '"dance" is no action.'),
    # Sliders
    (SETUP, "set sped 6", '"sped" is no skill. Did you mean: set speed 6?'),
    (SETUP, "set snek 1", '"snek" is no skill. Did you mean: set sneak 1?'),
    (UPKEEP, "set speed 9", "speed can be 3, 4, 5 or 6. Did you mean: set speed 6?"),
    (UPKEEP, "set speed 3", "Joe Diamond's speed is already 3."),
    (ah.step(UPKEEP, "set speed 4"), "set sneak 1", "already been set, and moves only once."),
    (
        ah.step(UPKEEP, "set speed 5"),
        "set fight 5",
        "has 1 focus left, and that takes 3. Did you mean: set fight 3?",
    ),
    (GAME, "set speed 5", "sliders move only during an upkeep."),
    # Movement
    (GAME, "move gravyard", '"gravyard" is no place. Did you mean: move graveyard?'),
    (
        GAME,
        "move to the woods",
        "Woods is 4 steps from Rivertown, and a move is one step. Did you mean: move french_hill?",
    ),
    (GAME, "move rivertown", "Joe Diamond is already there (Rivertown)."),
    (GAME, "move abyss", "no open way leads to The Abyss."),
    (after(joe().tracks(terror=3)), "move general store", "General Store is closed."),
    (UPKEEP, "move graveyard", 'and "pass" ends this one.'),
    (
        pair("move easttown; move downtown; move northside", at="northside"),
        "move downtown",
        "has no movement points left.",
    ),
    (pair(delayed=True), "move graveyard", "standing up takes the place of moving."),
    (meeting(script="pass"), "move graveyard", "must be fought or evaded first."),
    (
        fighting("attack", dice=[6] * 6),
        "move graveyard",
        "a fight has ended Joe Diamond's movement.",
    ),
    # Monsters
    (meeting(), "evade cultist", 'or on stopping there with "pass". Did you mean: pass?'),
    (
        meeting(script="pass"),
        "fight cultsit",
        '"cultsit" is no monster. Did you mean: fight cultist?',
    ),
    (after(joe().monster("ghoul", at="woods")), "fight ghoul", "Ghoul is elsewhere (Woods)."),
    (meeting(script="pass"), "fight ghoul", "Ghoul is not here."),
    (
        meeting(script="pass"),
        "attack",
        "no round of combat is under way. Did you mean: fight cultist?",
    ),
    (
        fighting(cards=["knife"]),
        "evade cultist",
        "a combat is under way (Cultist). Did you mean: flee?",
    ),
    (
        meeting("ghoul", "pass; fight ghoul", [6] * 6, cards=["knife"]),
        "flee",
        "Ghoul has ambush, so nobody can flee from it.",
    ),
    (
        after(joe(cards=["knife"]), "pass", "final_battle"),
        "flee",
        "only a monster can be fled from.",
    ),
    (fighting(cards=["knife"]), "attack rifle", "Joe Diamond does not hold Rifle."),
    (fighting(cards=["knife"]), "attack knfie", '"knfie" is no card. Did you mean: attack knife?'),
    (fighting(cards=["knife"]), "attack knife knife", "holds only 1 of Knife."),
    (fighting(cards=["food"]), "attack food", "Food is neither a weapon nor a combat spell."),
    (
        fighting(cards=["knife", "rifle"]),
        "attack with rifle and knife",
        "that takes 3 hands in this round, and Joe Diamond has 2.",
    ),
    (
        fighting("use wither", dice=[1] * 6, cards=["wither"], lore=3),
        "attack wither",
        "Wither is exhausted.",
    ),
    (
        fighting(cards=["dread curse"], sanity=1),
        "attack dread curse",
        "has 1 sanity, and that takes 2.",
    ),
    (
        fighting(cards=["red sign"]),
        "attack red_sig_of_shudde_mell",
        "is no card. Did you mean: attack red_sign_of_shudde_mell?",
    ),
    (ROLLING, "spend clue", "another question must be answered first."),
    (ROLLING, "roll 9", '"9" is no face of a die, which shows 1 to 6.'),
    # Clues
    (after(joe(clues=2)), "spend clue", "no check is under way."),
    (fighting("attack", dice=[1] * 6), "spend clue", "Joe Diamond has no clue tokens."),
    (
        at_gate("close lore", lore=0, clues=2),
        "spend clue",
        "check had no dice, and a clue only rerolls a die.",
    ),
    (
        at_gate("close fight", fight=5, clues=2),
        "spend clue",
        "had no failed die for a clue to reroll.",
    ),
    (
        at_gate("close fight", town=RULEBOOK, fight=5, clues=2),
        "spend clue",
        "the last check has already been passed.",
    ),
    # Gates
    (
        at_gate("close fight", fight=5, clues=3),
        "seal",
        "Joe Diamond has 3 clues, and sealing takes 5.",
    ),
    (at_gate(clues=3), "seal", "Joe Diamond has 3 clues, and sealing takes 5."),
    (at_gate(clues=5), "seal", "the gate must be closed before it is sealed."),
    (
        at_gate("close fight", at="library", fight=5, clues=5),
        "seal",
        "only an unstable location can be sealed.",
    ),
    (at_gate(), "close luck", "a gate is closed with lore or with fight."),
    (GAME, "close lore", "no gate is open here (Rivertown)."),
    (
        after(joe(at="woods").gate("abyss", at="woods")),
        "close lore",
        "has not explored the world behind this gate.",
    ),
    # Cards
    (GAME, "use food", "Joe Diamond does not hold Food."),
    (after(joe(cards=["map"]), "use map"), "use map", "Map of Arkham is exhausted."),
    (
        after(joe(cards=["map"])),
        "use mapp",
        "is no card or ability. Did you mean: use map_of_arkham?",
    ),
    (after(joe(cards=["map"]), phase="upkeep"), "use map", "Map of Arkham is used while moving."),
    (
        after(joe(cards=["ancient tome"]), "move easttown; move downtown"),
        "use ancient tome",
        "has 1 movement point, and that takes 2.",
    ),
    (after(joe(cards=["heal"]), phase="upkeep"), "use heal", "Heal would change nothing now."),
    (
        fighting(cards=["knife"]),
        "use knife",
        "to be named in an attack. Did you mean: attack knife?",
    ),
    (GAME, "discard knife", "nothing calls for a discard now."),
    (offered(ah.effects.Discard("items")), "discard rifle", "Joe Diamond does not hold Rifle."),
    # Trading and paying
    (pair(at="woods"), "trade jenny", "Jenny Barnes is elsewhere (Woods)."),
    (pair(), "trade jeny", "is no investigator in play. Did you mean: trade jenny_barnes?"),
    (pair(), "trade joe", "a trade needs another investigator."),
    (pair("trade jenny; pass"), "trade jenny", "a trade with Jenny Barnes has just been declined."),
    (pair(), "give $1", "no trade is under way. Did you mean: trade jenny_barnes?"),
    (TRADE, "give $5", "Joe Diamond has $3, and cannot give $5. Did you mean: give $3?"),
    (TRADE, "take the axe from jenny", "Jenny Barnes does not hold Axe."),
    (TRADE, "give duke", "Duke is not an item, and cannot be traded."),
    (ah.step(TRADE, "give knife"), "take knife", "that has already changed hands."),
    (GAME, "buy rifle", "nothing is for sale now."),
    (SHOP, "buy rifle", "Joe Diamond has $3, and that takes $6."),
    (SHOP, "buy shotgun", "Shotgun is not on offer."),
    (GAME, "pay", "nothing calls for a payment now."),
    (PAYING, "pay 3", "has $2, and that takes $3. Did you mean: pay 2?"),
    (PAYING, "pay 9", "the most that can be paid is 4. Did you mean: pay 2?"),
]


def refused(game, wanted):
    """The first line of the refusal."""
    with pytest.raises(ah.IllegalAction) as caught:
        ah.step(game, wanted)
    return str(caught.value).partition("\n")[0]


@pytest.mark.parametrize(("game", "wanted", "ending"), CASES, ids=[str(it[1]) for it in CASES])
def test_the_cause_is_given(game, wanted, ending):
    assert not ah.is_legal(game, wanted)
    assert refused(game, wanted).startswith("Joe Diamond cannot ")
    assert refused(game, wanted).endswith(ending)


def test_the_cause_names_whom_it_concerns_when_another_is_deciding():
    scenario = joe(at="woods", explored=True, fight=5, clues=3).investigator("jenny")
    game = after(scenario.gate("yuggoth", at="woods").dice(6, 6, 6), "close fight", "encounter")
    assert "Joe Diamond has 3 clues, and sealing takes 5." in refused(game, "seal")


def wrong_texts(game, chance):
    who = game.investigator(game.decision.investigator)
    near = [who.id, who.place, "clue", "speed 3", "$2", "", *(held.id for held in who.cards)]
    near += [arg for action in game.actions for arg in action.args]
    for verb in [*chance.sample(sorted(VERBS), 4), chance.choice(game.actions).verb]:
        names = chance.choices(
            chance.choice([near, near, list(ah.BASE.named)]), k=chance.choice([1, 1, 2])
        )
        yield " ".join([verb, *names])
    legal = str(chance.choice(game.actions))
    cut = chance.randrange(len(legal))
    yield legal[:cut] + legal[cut + 1 :]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_any_wrong_action_is_worded_and_what_it_suggests_is_legal(seed):
    chance, suggestions = random.Random(seed), 0
    for game in islice(positions(varied_game(seed)), 0, 300, 4):
        assert {action.verb for action in game.actions} <= VERBS
        for wanted in wrong_texts(game, chance) if game.decision else ():
            if not ah.is_legal(game, wanted):
                line = refused(game, wanted)
                assert "None" not in line
                for nearest in re.findall(r"Did you mean: (.*)\?", line):
                    assert ah.is_legal(game, nearest), line
                    suggestions += 1
    assert suggestions


def test_is_legal_needs_no_language(monkeypatch):
    monkeypatch.delattr("arkham.text.refusals.refusal_text")
    assert not ah.is_legal(GAME, "move woods")
    assert ah.is_legal(GAME, "move grave")
