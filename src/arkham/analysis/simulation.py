"""`simulate` and `compare`: many games of one variant, or of several with the same luck."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import Any

from attrs import fields_dict

from arkham.analysis.executors import play_all
from arkham.analysis.one_game import MOST_GAMES, Measures, Row, Shared, Trace, Variant
from arkham.analysis.report import Report
from arkham.analysis.study import Study
from arkham.commands.playing import Bot
from arkham.content import BASE
from arkham.engine import Team
from arkham.model.components import Content
from arkham.model.errors import ArkhamError, SetupError
from arkham.model.mappings import FrozenMap
from arkham.model.names import quoted
from arkham.model.state import DEFAULT_RULES, Game, Rules, is_beginner_game
from arkham.model.values import integer


def simulate(
    games: int,
    *,
    bot: Bot | None = None,
    seed: int = 0,
    start: Game | None = None,
    executor: Executor | None = None,
    progress: bool | None = None,
    investigators: Team = 4,
    ancient_one: str | None = None,
    herald: str | None = None,
    rules: Rules = DEFAULT_RULES,
    content: Content = BASE,
    setup: Callable[[Game], Game] | None = None,
    measure: Callable[[Trace], Mapping[str, float]] | None = None,
) -> Report:
    """Let a bot, by default `bots.Heuristic()`, play many new games, or many futures of `start`.

    `setup` turns each new game into the one that is played, and `measure` turns the trace of each
    into a dict of numbers for the report.

    The report is the same on any `executor`. The progress bar is shown by default in a notebook or
    a terminal. Ctrl-C, or the death of a worker, gives the report of the games finished so far.

    >>> import arkham as ah
    >>> report = ah.simulate(3, investigators=2, ancient_one="Yig", progress=False)
    >>> report.games, report.results[0].ancient_one
    (3, 'yig')
    """
    games = integer("games", games, least=1, most=MOST_GAMES)
    variant = Variant(
        bot=bot,
        seed=seed,
        start=start,
        investigators=investigators,
        ancient_one=ancient_one,
        herald=herald,
        rules=rules,
        content=content,
        setup=setup,
        measure=measure,
    )
    return _report(play_all(variant.play, games, executor, progress), games)


def compare(
    games: int,
    variants: Mapping[str, Mapping[str, Any]],
    *,
    executor: Executor | None = None,
    progress: bool | None = None,
    **options: Any,
) -> Study:
    """Play the same games in each variant, and find how each differs from the first.

    A variant is a dict of `simulate`'s options, on top of those given here. The variants share all
    the luck that they can: what none of them names is drawn once, and the dice and cards that come
    to an investigator are the same for as long as they mean the same.

    >>> import arkham as ah
    >>> variants = {"usual": {}, "late start": {"rules": ah.Rules(starting_doom=5)}}
    >>> study = ah.compare(8, variants, investigators=1, bot=ah.bots.Random(), progress=False)
    >>> study.difference("late start", of="turns").change < 0
    True
    """
    games = integer("games", games, least=1, most=MOST_GAMES)
    if not isinstance(variants, Mapping) or len(variants) < 2:
        raise SetupError(f"variants must be a dict of two or more, not {quoted(variants)}.")
    _check_options("compare", options)
    checked = [_variant(name, own, options) for name, own in variants.items()]
    played = play_all(partial(_play_each, checked, _shared(checked)), games, executor, progress)
    reports = (_report([each[index] for each in played], games) for index in range(len(checked)))
    return Study(FrozenMap(zip(variants, reports, strict=True)))


def _check_options(owner: str, options: Mapping[str, Any]) -> None:
    for name in options:
        if name not in (known := fields_dict(Variant)):
            raise SetupError(f"{owner} has no option {quoted(name)}. It has {', '.join(known)}.")


def _variant(name: object, own: object, options: Mapping[str, Any]) -> Variant:
    if not (isinstance(name, str) and isinstance(own, Mapping)):
        raise SetupError(f"A variant is a name and a dict, not {quoted(name)} and {quoted(own)}.")
    _check_options(label := f"The variant {quoted(name)}", own)
    try:
        return Variant(**{**options, **own})
    except ArkhamError as error:
        error.add_note(f"{label} has that mistake.")
        raise


def _shared(variants: Sequence[Variant]) -> Shared:
    """The sheets and Ancient Ones that all the variants can have, and the rules for drawing one."""
    ids = [{*it.content.investigators, *it.content.ancient_ones} for it in variants]
    doom = max(it.rules.starting_doom for it in variants)
    are_beginners = all(is_beginner_game(it.rules) for it in variants)
    rules = Rules(starting_doom=doom, mythos_abilities=not are_beginners)
    return Shared(frozenset(set.intersection(*ids)), rules)


def _play_each(
    variants: Sequence[Variant], shared: Shared, number: int
) -> list[tuple[Row, Measures]]:
    return [variant.play(number, shared) for variant in variants]


def _report(played: Sequence[tuple[Row, Measures]], games: int) -> Report:
    measures = tuple([it for _, it in played]) if any(it for _, it in played) else ()
    return Report(tuple([row for row, _ in played]), len(played) < games, measures)
