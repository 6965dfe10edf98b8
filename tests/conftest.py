import pytest


@pytest.fixture(autouse=True)
def _eighty_columns(monkeypatch):
    """What is printed must not depend on the terminal that the tests are run from."""
    monkeypatch.setenv("COLUMNS", "80")
