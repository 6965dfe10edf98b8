import pytest


@pytest.fixture(autouse=True)
def _own_directory(tmp_path, monkeypatch):
    """A live board saves its game in the current directory."""
    monkeypatch.chdir(tmp_path)
