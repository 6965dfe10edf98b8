import pytest

import arkham as ah
from arkham.languages import language_codes


@pytest.fixture(autouse=True)
def _eighty_columns(monkeypatch):
    """What is printed must not depend on the terminal that the tests are run from."""
    monkeypatch.setenv("COLUMNS", "80")


@pytest.fixture(autouse=True)
def _english(monkeypatch):
    """Nor on the language of whoever runs them, or of the test before."""
    monkeypatch.delenv("ARKHAM_LANG", raising=False)
    monkeypatch.setenv("LANGUAGE", "en")
    yield
    ah.set_language(None)


@pytest.fixture(params=language_codes())
def language(request, _english):
    """The test runs once in each language."""
    ah.set_language(request.param)
    return request.param
