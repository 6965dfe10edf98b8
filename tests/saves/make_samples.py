"""Adds sample saves for whatever the kept ones lack: `python -m tests.saves.make_samples`."""

import re
import sys
from functools import partial
from itertools import islice

from attrs import evolve

import arkham as ah
from arkham import effects as fx
from arkham.engine.board.places import update_closures
from arkham.engine.core.agenda_loop import run
from arkham.engine.core.draft import thaw
from arkham.model.state import tasks
from arkham.model.state.game import NOBODY
from arkham.model.values import less_one
from tests.saves.homebrew import at_the_long_encounter
from tests.saves.kept import FOLDER, features, missing_features
from tests.support import PRESETS, positions
from tests.vocabulary import CONTENT, SAMPLES, tithe

GAMES = 400
# No encounter may hold these effects, and no question is ever asked while they wait.
REACTIONS = [
    fx.Check("will", fx.ByRound(2, -2), fail=fx.Prevent(sanity=1, stamina="all")),
    fx.Pay(fx.Cost(movement=1), fx.Gain(movement=2)),
    *(fx.Reroll("one"), fx.PassCheck(), fx.Redraw(), fx.CancelAttack(), fx.SealGate()),
    *(fx.DefeatMonstersHere(), fx.EnchantWeapon(), fx.WeakenMonster(), fx.CaughtOffGuard()),
    *(fx.AddToRumor(counter=1, monsters=1), fx.FightRumorMonsters(), fx.EndRumor(passed=True)),
    *(fx.ReleaseRumorMonsters("uptown"), fx.ReshuffleMythos(), fx.CarriedOff(), fx.Ride()),
]


def staged():
    """The one position that is put together and not played, for what all but never waits."""
    game = ah.Scenario("yig").investigator("joe_diamond").start(phase="final_battle")
    draft = thaw(game)
    draft.round, draft.agenda = 0, []
    draft.push_for(NOBODY, tasks.BeginBattle())
    draft.push_for(NOBODY, tasks.DrawMythos(gate_only=True))
    draft.push_for(0, tasks.Meet("ghoul", "encounter", others=("cultist",)))
    draft.push_for(0, tasks.Combat("ghoul", "uptown", futile_rounds=3))
    draft.push_for(0, tasks.HorrorCheck("ghoul", off_guard=True))
    draft.push_for(0, tasks.LastTrades(unless_still=(1, 2)))
    draft.push_for(0, tasks.AnyPhaseOffer())
    draft.push_for(0, tasks.Price(fx.Lose(money=1)))
    draft.push_for(NOBODY, tasks.TownEffect(fx.Terror(1), (0,)))
    draft.push_for(0, fx.InOrder(REACTIONS))
    draft.push_for(0, fx.May(fx.Lose(sanity=1)))
    return run(draft)


def staged_with_a_pack():
    """The same for a pack, and for all the vocabulary. The game is won before the rest comes up."""
    town = ah.Scenario("yig", content=CONTENT, herald="fog").in_play("red_moon")
    draft = thaw(town.investigator("joe_diamond", cards=["knife"]).tracks(tide=2).start())
    joe = draft.actor(0)
    draft.shut, joe.used = frozenset({"library"}), ("the_fog",)
    update_closures(draft)
    draft.cup = less_one(draft.cup, "gug")
    joe.cards = (evolve(joe.cards[0], monsters=("gug",)),)
    samples = [it for value, others in SAMPLES for it in (value, evolve(value, **others))]
    arrest = tasks.Replacement(fx.AsUsual(), 0, "the_fog")
    waiting = [
        *(it for it in samples if isinstance(it, fx.Effect)),
        *(fx.When(it, fx.LoseGame()) for it in samples if isinstance(it, fx.Condition)),
        *(fx.Pay(it, fx.LoseGame()) for it in samples if isinstance(it, fx.Cost)),
        tasks.Announce("gate_sealed", 0, ("abyss", "woods")),
        evolve(tithe(2), meanings=(("it", "ghoul"),)),
        tasks.CombatEnds("ghoul"),
        tasks.SpellPayment(2),
        tasks.Collapse("insane"),
        tasks.MonsterMove("ghoul", "woods", "white", 1),
        tasks.PlaceGate("woods", 1, world="abyss", burst=True),
        tasks.SpawnMonster("woods", kinds=("undead",), second_cup=True),
        tasks.Reward(fx.MonsterAppears(reward=fx.Gain(clues=1)), toughness=2),
        tasks.Withheld("arrest", fx.Arrested(), others=(arrest,), released=True),
        tasks.Combat("ghoul", "uptown", empowered=(tasks.Empowered("knife", 2, True),)),
        *(fx.AsUsual(), tasks.Won(pierced=("endless",)), tasks.ReviewLimits(), tasks.Swallowed()),
    ]
    for step in (*waiting, fx.Win(), fx.May(fx.Lose(sanity=1))):
        draft.push_for(0, step, "the_fog")
    return run(draft)


def situations():
    """Starts from which random play soon meets what whole games seldom do."""
    limits = {"seal_clues": 4, "seals_to_win": 5, "extra_monsters": 1, "extra_gates": -1}
    yield ah.new_game(1, seed=1, rules=ah.Rules(**limits, starting_doom=1, starting_terror=3))
    town = ah.Scenario("nyarlathotep", rules=ah.Rules.beginner())
    joe = partial(town.investigator, "joe_diamond", clues=6)
    rider = joe(at="uptown", cards=["patrol_wagon", "food", "whiskey"])
    yield rider.monster("the_bloated_woman", at="uptown").dice(*[1] * 40).start("movement")
    yield joe(at="rivertown", cards=["food"]).in_play("blood_magic").start("movement")
    sealer = joe(at="woods", explored=True, cards=["research_materials"])
    yield sealer.gate("abyss", at="woods").dice(6, 6).start("encounter")
    allied = joe(at="downtown", cards=["duke", "anna_kaslow"])
    yield allied.in_play("the_stars_are_right").start("encounter")
    unhurt = ah.Scenario("shub", rules=ah.Rules.rulebook()).in_play("things_of_darkness")
    unhurt = unhurt.investigator("michael", at="uptown", clues=2).monster("ghoul", at="uptown")
    yield unhurt.start("movement")
    caster = joe(at="uptown", lore=3, cards=["wither", "shrivelling", "bank_loan"], money=10)
    yield caster.monster("zombie", at="uptown").start("upkeep")
    yield caster.monster("zombie", at="uptown").start("movement")
    delayed = joe(at="uptown", delayed=True).monster("cultist", at="uptown")
    yield delayed.start("movement")
    seller = joe(at="river_docks", monster_trophies=["cultist", "ghoul", "gug", "shoggoth"])
    yield seller.start("encounter")
    crowd = town.gate("abyss", "woods").gate("rlyeh", "graveyard").gate("yuggoth", "black_cave")
    crowd = crowd.gate("abyss", "witch_house")
    for name in list(ah.BASE.investigators)[:7]:
        crowd = crowd.investigator(name)
    surging = next(card.id for card in ah.BASE.mythos.values() if card.gate == "woods")
    yield crowd.stack(mythos=[surging]).start("mythos")
    yield ah.new_game(5, seed=0, chance="manual")
    by_hand = ah.Scenario(chance="manual").investigator("joe_diamond", at="uptown")
    yield by_hand.stack(mythos=[surging], common=["knife"]).start("mythos")
    yield by_hand.investigator("darrell", at="woods").start("encounter")
    counted = ah.Scenario(chance="manual").investigator("joe_diamond", at="woods", clues=1)
    counted = counted.monster("zombie", at="woods").start("movement")
    yield ah.play(counted, "pass; evade zombie; roll 0 successes")
    yield joe().start("mythos", pause_at="turn_end")


def candidates():
    """Positions that play reaches. Small teams keep the files small."""
    for start in situations():
        for seed in range(20):
            yield from islice(positions(start, ah.bots.Random(seed)), 30)
    for seed in range(GAMES):
        yield from positions(ah.new_game(1 + seed % 3, seed=seed, rules=PRESETS[seed % 2]))


def keep(game, name):
    names = (f"{name}-{number}.json" for number in range(1, 100))
    path = next(FOLDER / it for it in names if not (FOLDER / it).exists())
    ah.save(game, path)
    print("added", path.name)


def add_missing():
    with_pack = staged_with_a_pack()
    town = ah.Scenario(content=ah.box("black goat", "king in yellow"), herald="black goat")
    if not any(FOLDER.glob("expansions-*")):
        keep(
            ah.playout(town.investigator("joe").start(), ah.bots.Random(), pause_at="turn_end"),
            "expansions",
        )
    won = ah.step(with_pack, "pass")
    made = [("homebrew", at_the_long_encounter()), ("staged", staged())]
    for name, game in (*made, ("pack", with_pack), ("pack", won)):
        if features(game) & missing_features():
            keep(game, name)
    missing, offers = missing_features(), {}
    for game in candidates() if missing else ():
        offers.setdefault(frozenset(features(game) & missing), game)
        if missing == set().union(*offers):
            break
    while offers and (best := max(offers, key=lambda offer: len(offer & missing))) & missing:
        missing -= best
        top = type(offers[best].agenda[-1][0]).__name__ if offers[best].agenda else "Over"
        keep(offers[best], re.sub(r"(?<=.)([A-Z])", r"_\1", top).lower())
    return missing


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    if unmet := add_missing():
        sys.exit(f"No position has {', '.join(sorted(unmet))}. Add one to situations().")
