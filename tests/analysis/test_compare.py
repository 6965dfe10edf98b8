"""`compare`, and what it shares with `simulate`: open seats, `setup=` and `measure=`."""

import csv
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
from attrs import evolve

import arkham as ah
from arkham import effects as fx
from arkham.engine.core.chance import best_ranked

RANDOM = ah.bots.Random()
# A lone investigator against Azathoth, who is about to wake: a game of a few turns.
QUICK = {"investigators": 1, "ancient_one": "azathoth", "bot": RANDOM, "progress": False}
QUICK["rules"] = ah.Rules(starting_doom=10)


def rich(game):
    return ah.edit(game).investigator(game.investigators[0].id, money=50).done()


def money(trace):
    return {"first_money": trace[0].investigators[0].money, "positions": len(trace)}


def teams(study, variant):
    return [row.investigators for row in study.reports[variant].results]


def test_an_open_seat_is_drawn_and_naming_one_leaves_the_others():
    for seed in range(60):
        anyone = [who.id for who in ah.new_game(4, seed=seed).investigators]
        named = [
            who.id for who in ah.new_game(["mandy", None, None, None], seed=seed).investigators
        ]
        assert named[0] == "mandy_thompson"
        assert len(set(named)) == 4
        assert all(
            old in (new, "mandy_thompson") for old, new in zip(anyone[1:], named[1:], strict=True)
        )
    assert ah.new_game([None, None], seed=3) == ah.new_game(2, seed=3)


def test_setup_makes_the_game_that_is_played_and_measure_reads_its_trace():
    report = ah.simulate(2, setup=rich, measure=money, **QUICK)
    for record in report.records():
        game = rich(
            ah.new_game(1, ancient_one="azathoth", rules=QUICK["rules"], seed=record["seed"])
        )
        assert (record["first_money"], record["positions"]) == (50, len(ah.trace(game, RANDOM)))
        assert record["investigators"] == game.investigators[0].id


def test_two_equal_variants_differ_by_exactly_nothing():
    study = ah.compare(5, {"one": {}, "other": {}}, measure=money, **QUICK)
    for number in ("won", "turns", "terror", "positions"):
        assert study.difference("other", of=number)[:2] == (0, (0, 0))
    assert "the same games" in str(study)


@pytest.mark.slow
def test_about_95_of_100_intervals_cover_nothing_changed():
    covered = 0
    for seed in range(200):
        study = ah.compare(8, {"one": {"seed": 2 * seed}, "other": {"seed": 2 * seed + 1}}, **QUICK)
        covered += not study.difference("other", of="turns").is_clear
    assert 180 <= covered <= 198  # three standard deviations either side of 190


def test_the_interval_of_a_change_in_wins_is_bonett_and_prices():
    (row,) = ah.simulate(1, **QUICK).results
    won, lost = row._replace(won=True), row._replace(won=False)
    before, after = [lost] * 12 + [won] * 4 + [won] * 82, [won] * 12 + [lost] * 4 + [won] * 82
    study = ah.types.Study({"before": ah.Report(tuple(before)), "after": ah.Report(tuple(after))})
    change, (low, high), games = study.difference("after")
    # The shares are 13 and 5 of 100, so the margin is 1.96 * sqrt((0.18 - 0.08 ** 2) / 100).
    assert (change, games) == (pytest.approx(8 / 98), 98)
    assert (low, high) == pytest.approx((0.08 - 0.08166, 0.08 + 0.08166), abs=1e-4)
    assert "too close to call" in str(study)


def test_a_homebrew_sheet_leaves_the_rest_of_the_team_and_the_ancient_one():
    sheet = evolve(ah.BASE.investigators["joe"], name="Ada", id="ada", fixed=())
    more = ah.BASE.adding(sheet, evolve(ah.BASE.ancient_ones["yig"], name="Zig", id="zig"))
    variants = {
        "base": {},
        "in the box": {"content": more},
        "seated": {"content": more, "investigators": ["ada", None, None]},
    }
    study = ah.compare(4, variants, **{**QUICK, "investigators": 3, "ancient_one": None})
    assert teams(study, "in the box") == teams(study, "base")
    assert teams(study, "seated") == [("ada", *team[1:]) for team in teams(study, "base")]
    assert (
        len({tuple(it.ancient_one for it in each.results) for each in study.reports.values()}) == 1
    )


def mythos_cards(trace):
    drawn = [
        it.card
        for game in trace
        for it in game.events
        if getattr(it, "how", "") == "drawn" and hasattr(it, "card")
    ]
    return {"third": list(ah.BASE.mythos).index(drawn[2]) if drawn[2] in ah.BASE.mythos else -1}


@pytest.mark.slow
def test_one_more_mythos_card_changes_a_draw_only_if_it_is_the_one_drawn():
    lull = fx.Mythos("Lull", kind="headline", gate="woods")
    variants = {"base": {}, "more": {"content": ah.BASE.adding(lull)}}
    study = ah.compare(
        20, variants, measure=mythos_cards, **{**QUICK, "rules": ah.Rules(starting_doom=6)}
    )
    base, more = (study.reports[it].measures for it in variants)
    assert sum(one == other for one, other in zip(base, more, strict=True)) >= 16


def test_a_ranked_draw_has_the_chances_of_its_weights():
    drawn = Counter(best_ranked(seed, "cup", {"a": 1, "b": 3}) for seed in range(2000))
    assert drawn["a"] == pytest.approx(500, abs=60)


@pytest.mark.slow
def test_a_study_is_the_same_on_every_executor():
    from distributed import Client

    variants, options = {"poor": {}, "rich": {"setup": rich}}, {"measure": money, **QUICK}
    alone = ah.compare(6, variants, **options)
    for pool in (ThreadPoolExecutor(2), ProcessPoolExecutor(2)):
        with pool:
            assert ah.compare(6, variants, executor=pool, **options) == alone
    with Client(processes=False, dashboard_address=None) as client:
        assert ah.compare(6, variants, executor=client.get_executor(), **options) == alone


def test_ctrl_c_keeps_the_pairs_that_are_finished():
    started = []

    def interrupting(game):
        started.append(game)
        if len(started) == 3:
            raise KeyboardInterrupt
        return game

    study = ah.compare(9, {"one": {}, "other": {"setup": interrupting}}, **QUICK)
    assert (study.interrupted, [it.games for it in study.reports.values()]) == (True, [2, 2])
    assert "interrupted" in str(study)


def test_a_study_is_a_table_a_chart_and_a_file_in_which_names_stay_text(tmp_path, language):
    name = "=<b>[red]rich"
    study = ah.compare(3, {"poor": {}, name: {"setup": rich}}, measure=money, **QUICK)
    assert name in str(study)
    assert "first_money" in str(study)
    page = ElementTree.fromstring(study._repr_html_().replace('height:auto">', 'height:auto"/>'))
    assert name in "".join(page.itertext())
    assert page.find("img").get("src").startswith("data:image/svg+xml")
    study.to_csv(tmp_path / "study.csv")
    with open(tmp_path / "study.csv", encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(it["variant"], it["first_money"]) for it in rows[3:]] == [(f"'{name}", "50")] * 3


def test_a_bot_that_fails_in_a_comparison_gives_its_position():
    with pytest.raises(ah.BotError, match=r"error\.game") as caught:
        ah.compare(1, {"one": {}, "other": {"bot": lambda game: "fly"}}, **QUICK)
    assert caught.value.game.decision.kind == "sliders"


@pytest.mark.parametrize(
    ("variants", "options", "said"),
    [
        ({"one": {}}, {}, "two or more"),
        ({"one": {}, "other": None}, {}, "a name and a dict"),
        ({"one": {}, "other": {"rule": 1}}, {}, 'variant "other" has no option "rule"'),
        ({"one": {}, "other": {}}, {"team": 2}, 'compare has no option "team"'),
        ({"one": {}, "other": {"setup": 3}}, {}, "setup must be a function"),
        ({"one": {}, "other": {"setup": ah.edit}}, {}, "setup must return a Game"),
        ({"one": {}, "other": {"measure": len}}, {}, "a dict of numbers"),
        ({"one": {}, "other": {"measure": lambda it: {"won": 1}}}, {}, "a name of its own"),
        ({"one": {}, "other": {"measure": lambda it: {"who": "joe"}}}, {}, "no number"),
    ],
)
def test_a_mistake_is_named(variants, options, said):
    with pytest.raises(ah.SetupError, match=said):
        ah.compare(1, variants, **QUICK, **options)


def test_an_unknown_variant_or_number_lists_the_known_ones():
    study = ah.compare(1, {"one": {}, "other": {}}, **QUICK)
    with pytest.raises(ah.UnknownName, match="It has one, other"):
        study.difference("third")
    with pytest.raises(ah.UnknownName, match="It has won, turns"):
        study.difference("other", of="luck")
