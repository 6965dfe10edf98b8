"""Random edits of the positions of seeded games.

`python -m tests.engine.editing.random_edits 0 200` checks those of 200 seeds, 20 edits for each.
"""

import random
import sys
from collections import Counter

import arkham as ah
from arkham.commands.edits import read_edit
from arkham.engine.editing import ImpossiblePosition
from arkham.testing import check_invariants

BOX = ah.BASE
TOWN = [it.id for it in BOX.places.values() if it.kind in ("street", "location")]
LOCATIONS = [it.id for it in BOX.places.values() if it.kind == "location"]
WORLDS = [it.id for it in BOX.places.values() if it.kind == "world"]
LASTING = [it.id for it in BOX.mythos.values() if it.kind != "headline" or it.closes]


def random_change(edit, game, rng):
    """One more change, mostly to what the question is about."""
    pick, number = rng.choice, rng.randint
    asked = game.investigator(game.decision.investigator)
    who = pick([asked, asked, pick(game.investigators)])
    held = [it.id for it in who.cards] or ["knife"]
    named = [arg for it in game.actions for arg in it.args if arg in BOX.cards]
    card = pick([pick(list(BOX.cards)), pick(named or held)])
    here = who.place if who.place in LOCATIONS else pick(LOCATIONS)
    location = pick([here, pick(LOCATIONS), pick([it.place for it in game.gates] or LOCATIONS)])
    monster = pick(game.monsters + game.aside) if game.monsters + game.aside else None
    skill = pick(["speed", "sneak", "fight", "will", "lore", "luck"])
    options = {
        "at": pick([location, pick(TOWN), pick(WORLDS), pick(["jail", "lost_in_time_and_space"])]),
        "area": number(1, 2),
        "sanity": number(1, 5),
        "stamina": number(1, 5),
        "money": number(0, 9),
        "clues": pick([0, 0, 1, 6]),
        "cards": [*rng.sample(held, number(0, len(held))), card],
        "exhausted": rng.sample(held, number(0, len(held))),
        "monster_trophies": rng.sample(list(BOX.monsters), number(0, 2)),
        "gate_trophies": rng.sample(WORLDS, number(0, 3)),
        "explored": pick([True, False]),
        "delayed": pick([True, False]),
        "loses_turn": pick([True, False]),
        skill: pick(getattr(who.sheet, skill)),
    }
    some = {key: options[key] for key in rng.sample(list(options), number(1, 2))}
    deck = BOX.cards[card].deck
    piles = {
        "cup": rng.sample(list(BOX.monsters), 2),
        "mythos": [pick([game.mythos_deck[-1], pick(list(BOX.mythos))])],
        "gates": [pick(WORLDS)],
        "uptown": [number(1, 7)],
        "other_world": [number(1, 40)],
        **({} if deck == "special" else {deck: [card]}),
    }
    pile = pick(list(piles))
    changes = [
        *[lambda: edit.investigator(who.id, **some)] * 4,
        *[lambda: edit.investigator(who.id, at=options["at"])] * 3,
        lambda: edit.give(who.id, card),
        lambda: edit.take(who.id, pick(held)),
        lambda: edit.monster(pick(list(BOX.monsters)), at=pick([here, pick(TOWN), "sky"])),
        lambda: edit.remove(monster.id if monster else "ghoul"),
        lambda: edit.remove(pick(["gate", "gate", "seal"]), at=location),
        lambda: edit.remove(pick(game.mythos_in_play or LASTING)),
        lambda: edit.gate(pick(WORLDS), at=location),
        lambda: edit.seal(*rng.sample(LOCATIONS, pick([1, 1, 1, 6]))),
        lambda: edit.clues(number(0, 2), at=location),
        lambda: edit.in_play(pick(LASTING)),
        lambda: edit.stack(**{pile: piles[pile]}),
        lambda: edit.tracks(doom=number(0, game.ancient_one.doom_track)),
        lambda: edit.tracks(terror=number(0, 10)),
        lambda: edit.dice(*(number(1, 6) for _ in range(number(0, 4)))),
        lambda: edit.turn(number(1, 30)),
        lambda: edit.first_player(who.id),
        lambda: edit.chance(pick(["seeded", "manual"])),
    ]
    return pick(changes)()


def positions(seed, count, rng):
    """So many positions of one game, with the rare kinds of question as likely as the others."""
    rules = rng.choice([ah.Rules(), ah.Rules.rulebook()])
    chance = "manual" if seed % 3 == 2 else "seeded"
    game = ah.new_game(rng.randint(1, 6), seed=seed, rules=rules, chance=chance)
    bot = rng.choice([ah.bots.Heuristic(), ah.bots.Random(seed)])
    by_kind = {}
    while not game.outcome:
        by_kind.setdefault((game.phase, game.decision.kind), []).append(game)
        game = ah.step(game, bot(game))
    return [rng.choice(rng.choice(list(by_kind.values()))) for _ in range(count)]


def check_edit(game, edit):
    """The edited game, or `None` if the edit is refused."""
    try:
        result = edit.done()
    except ah.SetupError as error:
        if isinstance(error, ImpossiblePosition):  # a refusal must name its own cause
            raise
        return None
    check_invariants(result)
    assert ah.loads(ah.dumps(result)) == result
    assert str(result)
    assert all(map(str, result.events))
    assert read_edit(game, str(edit)).done() == result
    return result


def check_seed(seed, count):
    """How many of the edits were made, and how many refused."""
    rng, tally = random.Random(seed), Counter()
    for game in positions(seed, count, rng):
        for _ in range(rng.choice([1, 1, 2])):
            edit = ah.edit(game)
            for _ in range(rng.choice([1, 1, 2, 4])):
                edit = random_change(edit, game, rng)
            try:
                result = check_edit(game, edit)
                tally["made" if result else "refused"] += 1
                if result:
                    play_to_the_end(result, seed)
            except Exception as error:
                error.add_note(f"seed {seed}: {edit!r} of {game!r}, asking {game.decision}")
                raise
            game = result if result and not result.outcome else game
    return tally


def play_to_the_end(game, seed):
    """The first steps are the ones that an edit can upset, so both bots take them."""
    for bot in [ah.bots.Heuristic(), ah.bots.Random(seed)] * 4:
        if not game.outcome:
            game = ah.step(game, bot(game))
            check_invariants(game)
    check_invariants(ah.playout(game, ah.bots.Random(seed)))


if __name__ == "__main__":
    print(sum((check_seed(seed, 20) for seed in range(*map(int, sys.argv[1:]))), Counter()))
