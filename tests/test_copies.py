"""Every public value keeps its type and its behaviour through `copy`, `deepcopy` and `pickle`."""

import copy
import inspect
import pickle
from collections.abc import Mapping
from functools import cache

import attrs
import pytest

import arkham as ah
from arkham import effects as fx

DUPLICATES = {
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda value: pickle.loads(pickle.dumps(value)),
}
CROWBAR = fx.Card("Crowbar", deck="common", wield=fx.Wield(hands=1, bonus=2))
CONTENT = ah.BASE.adding(CROWBAR, fx.HouseRule("Thin Air", abilities=[fx.Modifier("luck", -1)]))
TOWN = (
    ah.Scenario("yig", content=CONTENT)
    .investigator("joe", at="uptown", cards=["crowbar"], clues=1)
    .monster("ghoul", at="uptown")
    .gate("abyss", at="woods")
)
GAME = ah.step(TOWN.start("movement"), "pass")
# These have no equality of their own, so a copy is judged by what it leads to.
LEADS_TO = {
    ah.Table: lambda table: (table.script, table.history, table.log.records()),
    type(ah.Table(GAME).look()): str,
    ah.Scenario: lambda scenario: scenario.start(),
    ah.types.Edit: lambda edit: edit.done(),
    ah.gym.ArkhamEnv: lambda env: (env.game, env.action_numbers),
}


def raised(function, *arguments, **options):
    with pytest.raises(ah.ArkhamError) as caught:
        function(*arguments, **options)
    caught.value.add_note("A note.")
    return caught.value


def at_a_gate_card():
    return ah.Scenario(chance="manual").investigator("joe", at="abyss").start("encounter")


@cache
def values():
    table, env = ah.Table(ah.new_game(2, seed=3)), ah.gym.ArkhamEnv(1)
    update = table.auto()
    table.edit("doom 9")
    env.reset(seed=1)
    report = ah.simulate(1, bot=ah.bots.Random(), investigators=1, progress=False)
    variants = {"one": {}, "other": {"ancient_one": "yig"}}
    study = ah.compare(2, variants, bot=ah.bots.Random(), investigators=1, progress=False)
    finished = ah.playout(GAME, ah.bots.Random())
    return [
        *(GAME, GAME.actions, GAME.map(), GAME.unseen("cup"), finished, finished.outcome),
        *(GAME.events, table.log, table.log[2:9], table.log + GAME.events, table.log[-1]),
        *(ah.view(GAME), ah.view(GAME, language="fr"), ah.advise(GAME, futures=2)),
        *(table, update, table.hint(), table.review(), table.look(), table.look("woods")),
        *(table["ambush"], TOWN, ah.edit(GAME).tracks(doom=2), env, report),
        *(ah.BASE, CONTENT, CONTENT.cards, CONTENT.pieces, ah.Rules.rulebook()),
        *(ah.bots.Random(3), ah.bots.Heuristic(), ah.events.Moved("joe", "woods", None, "walks")),
        ah.Table(at_a_gate_card()).look("red"),
        ah.odds.meeting(GAME, "ghoul"),
        ah.odds.encounter(GAME, "woods"),
        ah.odds.pool(GAME, "sneak"),
        study,
        study.difference("other", of="won"),
        ah.odds.next_gate(GAME),
        ah.odds.outcomes(GAME, "fight ghoul"),
        raised(ah.step, GAME, "fly"),
        raised(GAME.investigator, "nobody"),
        raised(ah.Rules, seal_clues=-1),
        raised(ah.Table, None),
        raised(lambda: ah.edit(GAME).tracks(doom=99).done()),
        raised(ah.loads, "{}"),
        raised(ah.simulate, 1, bot=lambda game: "fly", progress=False),
    ]


@cache
def one_of_each_type():
    """The values, and one of each further type that is found inside them."""
    found, left = {}, list(values())
    while left:
        value = left.pop()
        if isinstance(value, Mapping):
            left += value.values()
        elif isinstance(value, tuple | list):
            left += value
        elif attrs.has(type(value)):
            left += attrs.astuple(value, recurse=False)
        if type(value).__module__.startswith("arkham"):
            found.setdefault(type(value), value)
    return [*values(), *found.values()]


def behaviour(value):
    seen = [type(value), LEADS_TO.get(type(value), str)(value)]
    if isinstance(value, Exception):
        return [*seen, value.args, vars(value)]
    if type(value) not in LEADS_TO:
        seen += [value, hash(value) if type(value).__hash__ else None]
    methods = ("_repr_html_", "records", "to_dict")
    return seen + [getattr(value, name)() for name in methods if hasattr(value, name)]


def test_every_public_class_is_among_the_values():
    public = [getattr(it, name) for it in (ah, ah.bots, ah.odds, ah.types) for name in it.__all__]
    classes = {it for it in public if inspect.isclass(it)} - {ah.types.Picture, ah.types.ViewDict}
    assert {it for it in classes if not any(isinstance(v, it) for v in one_of_each_type())} == set()


@pytest.mark.slow
@pytest.mark.parametrize("duplicate", DUPLICATES.values(), ids=DUPLICATES)
def test_a_copy_behaves_as_the_original(duplicate):
    for value in one_of_each_type():
        assert behaviour(duplicate(value)) == behaviour(value), type(value)


@pytest.mark.parametrize("duplicate", DUPLICATES.values(), ids=DUPLICATES)
def test_a_copy_still_takes_text_and_names(duplicate):
    assert "evade ghoul" in duplicate(GAME.actions)
    assert duplicate(CONTENT.cards)["Crowbar"] == CROWBAR
    assert duplicate(GAME.clues)["rivertown"] == 0
    assert duplicate(fx.NOTHING) is fx.NOTHING


def test_a_copy_of_a_game_is_the_game_itself():
    assert copy.copy(GAME) is copy.deepcopy(GAME) is copy.deepcopy([GAME])[0] is GAME


@pytest.mark.parametrize("duplicate", DUPLICATES.values(), ids=DUPLICATES)
def test_a_copy_of_a_table_plays_on_by_itself(duplicate):
    table = ah.Table(GAME)
    twin = duplicate(table)
    twin.do("evade ghoul")
    assert (table.game, twin.game) == (GAME, ah.step(GAME, "evade ghoul"))
