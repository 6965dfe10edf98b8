"""`odds.pool`: the dice of a check, and their sources."""

from collections import Counter
from itertools import pairwise

import pytest

import arkham as ah
from arkham import events as ev
from arkham.odds import pool
from tests.support import positions, varied_game

CARDS = ["rifle", "knife", "knife", "wither", "shrivelling", "mists_of_releh", "food"]
GAME = (
    ah.Scenario("yig")
    .investigator("joe", at="woods", speed=4, fight=3, lore=1, cards=CARDS)
    .investigator("jenny", fight=1)
    .gate("yuggoth", at="graveyard")
    .start()
)


@pytest.mark.parametrize(
    ("check", "against", "cards", "dice", "parts"),
    [
        ("speed", None, (), 4, [("slider", 4)]),
        ("evade", "cultist", (), 0, [("slider", 3), ("cultist", -3)]),
        ("horror", "zombie", (), 1, [("slider", 2), ("zombie", -1)]),
        ("fight", "graveyard", (), 1, [("slider", 3), ("yuggoth", -2)]),
        ("lore", "Yuggoth", (), 0, [("slider", 1), ("yuggoth", -2), ("minimum", 1)]),
        ("combat", None, ["knife"] * 2, 5, [("slider", 3), ("knife", 1), ("knife", 1)]),
        ("combat", "ghost", "rifle", 0, [("slider", 3), ("ghost", -3), ("rifle", 0)]),
        ("combat", "yig", ["wither"], 3, [("slider", 3), ("yig", -3), ("wither", 3)]),
        ("speed", GAME.ancient_one, (), 5, [("slider", 4), ("yig", 1)]),
        ("spell", None, ["shrivelling"], 0, [("slider", 1), ("shrivelling", -1)]),
        ("spell", "zombie", ["mists"], 2, [("slider", 1), ("mists_of_releh", 1)]),
    ],
)
def test_the_parts_of_a_pool(check, against, cards, dice, parts):
    found = pool(GAME, check, against=against, cards=cards)
    assert (found.dice, list(found.parts)) == (dice, parts)


def test_another_investigator_and_the_difficulty():
    found = pool(GAME, "combat", "jenny", against="gug")
    assert (found.parts[0].dice, found.skill, found.difficulty) == (1, "fight", 3)


@pytest.mark.parametrize(
    ("check", "against", "cards", "cause"),
    [
        ("sped", None, (), "No check is called"),
        ("lore", "woods", (), "No monster, open gate or Ancient One"),
        ("combat", "hastur", (), "No monster, open gate or Ancient One"),
        ("will", "yuggoth", (), "closed with Lore or Fight, not Will"),
        ("horror", "cultist", (), "no Horror check against Cultist"),
        ("fight", "ghoul", (), "no Fight check against Ghoul"),
        ("evade", "yig", (), "no Evade check against Yig"),
        ("evade", "ghoul", ["knife"], "Only a Combat or a Spell check takes cards"),
        ("combat", "ghoul", ["shotgun"], "Joe Diamond has no Shotgun"),
        ("combat", "ghoul", ["wither"] * 2, "Joe Diamond has no other Wither"),
        ("combat", "ghoul", ["food"], "Food is no weapon"),
        ("combat", "ghoul", ["rifle", "knife"], "take 3 hands"),
        ("combat", "ghoul", 3, "as text"),
        ("spell", None, ["rifle"], "Rifle is not cast"),
        ("spell", None, ["wither", "shrivelling"], "one spell, not 2"),
    ],
)
def test_a_check_that_makes_no_sense_is_refused(check, against, cards, cause):
    with pytest.raises(ah.ArkhamError, match=cause):
        pool(GAME, check, against=against, cards=cards)


def first_roll(game, after):
    """The step's first roll and what `pool` is to be asked, if nothing changed before that roll."""
    cards, foe = (), None
    for event in after.events:
        if isinstance(event, ev.Fought) and event.what in ("begins", "attacks"):
            cards, foe = event.cards, event.foe or None
        elif isinstance(event, ev.CheckRolled):
            if event.kind == "spell":
                needs_foe = event.source in ("mists_of_releh", "bind_monster")
                return None if needs_foe and not foe else (event, foe, [event.source])
            if event.kind == "combat":
                return (event, foe, cards) if foe else None
            is_meeting = event.source in game.content.monsters and event.kind in ("evade", "horror")
            return (event, event.source, ()) if is_meeting or event.closing else None
        elif not (isinstance(event, ev.Used) or (isinstance(event, ev.Changed) and event.paid)):
            return None
    return None


@pytest.mark.slow
def test_a_pool_is_the_dice_that_are_really_rolled():
    compared = Counter()
    for seed in range(1, 60, 4):
        games = list(positions(varied_game(seed), ah.bots.Heuristic()))
        for game, after in pairwise(games):
            if roll := first_roll(game, after):
                event, against, cards = roll
                found = pool(game, event.kind, event.investigator, against=against, cards=cards)
                assert (found.dice, found.difficulty) == (len(event.dice), event.difficulty), event
                assert sum(part.dice for part in found.parts) == found.dice
                compared[event.kind] += 1
    assert set(compared) == {"evade", "horror", "combat", "spell", "lore", "fight"}
    assert compared.total() > 200
