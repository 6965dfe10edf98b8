"""Positions for the tests in JupyterLab, whose kernel imports them."""

import attrs

import arkham as ah

MARKUP = '<img src=x onerror="window.hacked=1">'
EIGHT = ["joe", "jenny", "harvey", "kate", "mandy", "bob", "monterey", "amanda"]


def played(investigators, turn, kind):
    game, bot = ah.new_game(investigators, ancient_one="yig", seed=3), ah.bots.Heuristic()
    while game.turn < turn or game.decision.kind != kind:
        game = ah.step(game, bot(game))
    return game


def middle_game():
    return played(4, 4, "movement")


def eight_investigators():
    return played(8, 3, "upkeep")


def crowded_board():
    scenario = ah.Scenario("shub-niggurath").tracks(doom=9, terror=6)
    cards = ["rifle", "knife", "wither", "lantern", "whiskey", "elder_sign", "shotgun", "axe"]
    for name in EIGHT:
        scenario = scenario.investigator(name, at="uptown", cards=cards if name == "joe" else [])
    for monster in ("ghoul", "zombie", "cultist", "cultist", "dhole", "witch"):
        scenario = scenario.monster(monster, at="uptown")
    gates = {"woods": "abyss", "graveyard": "rlyeh", "independence_square": "yuggoth"}
    for place, world in gates.items():
        scenario = scenario.gate(world, at=place).monster("cultist", at=place)
    scenario = scenario.monster("byakhee", at="sky").monster("maniac", at="outskirts")
    return ah.step(scenario.seal("black_cave").start("movement"), "pass")


def final_battle():
    scenario = ah.Scenario("hastur").tracks(doom=12)
    for name in EIGHT[:4]:
        scenario = scenario.investigator(name, cards=["knife"] if name == "joe" else [])
    game = scenario.start("mythos")
    while game.decision.kind != "combat":
        game = ah.step(game, game.actions[0])
    return game


def markup_names():
    box = ah.BASE
    pieces = (box.investigators["joe"], box.monsters["ghoul"], box.cards["knife"])
    pieces += (box.places["woods"], box.ancient_ones["yig"])
    renamed = [attrs.evolve(it, name=f"{MARKUP} {it.id}") for it in pieces]
    scenario = ah.Scenario("yig", content=box.replacing(*renamed))
    scenario = scenario.investigator("joe_diamond", at="woods", cards=["knife"])
    return ah.step(scenario.monster("ghoul", at="woods").start("movement"), "pass")


def before_a_gate():
    scenario = ah.Scenario("azathoth").investigator(
        "joe", at="black_cave", clues=5, cards=["rifle"]
    )
    scenario = scenario.gate("the_dreamlands", at="graveyard").monster("cultist", at="graveyard")
    return scenario.dice(*[6] * 60).start("upkeep")


def evading_with_real_dice():
    scenario = ah.Scenario("azathoth", chance="manual").investigator("joe", at="uptown", sneak=2)
    return ah.play(scenario.monster("zombie", at="uptown").start("movement"), "pass; evade zombie")
