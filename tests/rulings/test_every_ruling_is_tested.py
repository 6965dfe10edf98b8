"""The 144 official rulings are numbered, and each test of one starts with its number."""

import re
from pathlib import Path


def test_every_ruling_from_1_to_144_has_a_test():
    tests = "".join(file.read_text("utf-8") for file in Path(__file__).parent.glob("test_*.py"))
    numbers = {int(number) for number in re.findall(r"^def test_r(\d+)_", tests, re.MULTILINE)}
    assert numbers == set(range(1, 145))
