"""The examples in the docstrings of the package, whether it is installed or in a checkout."""

import doctest
import pkgutil
from importlib import import_module

import pytest

import arkham as ah

MODULES = ["arkham", *(module.name for module in pkgutil.walk_packages(ah.__path__, "arkham."))]
DOCTESTS = [
    test
    for name in MODULES
    for test in doctest.DocTestFinder().find(import_module(name))
    if test.examples
]


@pytest.mark.slow
@pytest.mark.parametrize("test", DOCTESTS, ids=lambda test: test.name)
def test_an_example_prints_what_it_shows(test, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    report = []
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    results = doctest.DocTestRunner(verbose=False, optionflags=flags).run(test, out=report.append)
    assert not results.failed, "".join(report)


def test_every_public_function_and_main_class_has_an_example():
    public = [getattr(it, name) for it in (ah, ah.odds, ah.testing) for name in it.__all__]
    functions = [it for it in public if callable(it) and not isinstance(it, type)]
    classes = [ah.Game, ah.Rules, ah.Scenario, ah.Table, ah.Content]
    assert [it.__name__ for it in functions + classes if ">>>" not in (it.__doc__ or "")] == []
