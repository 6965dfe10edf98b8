"""The public names and signatures are kept for good.

A line of public_api.txt must never change or go. To add the lines for something new, run
`python -m tests.test_public_api`.
"""

import inspect
import re
from pathlib import Path

import attrs
import pytest

import arkham as ah

RECORD = Path(__file__).with_name("public_api.txt")
MANUAL = " ".join(
    page.read_text(encoding="utf-8") for page in Path(__file__).parent.parent.glob("docs/*.md")
)
MODULES = (ah, ah.bots, ah.effects, ah.events, ah.gym, ah.odds, ah.testing, ah.types)
# These are only ever given out, so how to build one is not public.
GIVEN_OUT = (ah.Game, ah.Investigator, ah.Monster, ah.Action, ah.Report, ah.odds.Meeting, ah.View)
GAME = ah.Scenario().investigator("joe", cards=["knife"]).monster("ghoul", at="woods").start()


def parameters(function):
    """A line for each parameter, so that adding one changes no other line."""
    for index, it in enumerate(inspect.signature(function).parameters.values()):
        position = "" if it.kind in (it.KEYWORD_ONLY, it.VAR_KEYWORD) else f"{index}: "
        stars = {it.VAR_POSITIONAL: "*", it.VAR_KEYWORD: "**"}.get(it.kind, "")
        plain = isinstance(it.default, int | str | tuple | None)
        default = "" if it.default is it.empty else f"={it.default!r}" if plain else "=..."
        yield f"({position}{stars}{it.name}{default})"


def members(kind):
    if kind in (ah.Game, ah.Investigator):
        return dir(GAME if kind is ah.Game else GAME.investigators[0])
    if kind is ah.View:
        return dir(ah.view(GAME))
    if kind in (ah.Scenario, ah.types.Edit):  # they inherit some methods
        return [name for name in dir(kind) if name[0] != "_"]
    if kind is ah.Content:
        catalogs = ["investigators", "monsters", "ancient_ones", "cards", "mythos", "places"]
        return [*catalogs, "heralds", "pieces", "packs", "adding", "without", "replacing"]
    if kind is ah.gym.ArkhamEnv:  # `metadata`, `step` and the like are Gymnasium's names
        return [name for name in vars(kind) if name[0] != "_" and not hasattr(kind.__base__, name)]
    internal = {"detail", "detail_as", "keys", "concerns", "in_round", "modifier_in"}
    internal |= {"facts", "sure_parts", "label", "label_with_first", "needs_one_of", "is_of"}
    fields = attrs.fields_dict(kind) if attrs.has(kind) else {}
    return [name for name in {*vars(kind), *fields} if name[0] != "_" and name not in internal]


def surface():
    for module in MODULES:
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            yield path
            if module is ah.types and thing is not ah.types.Edit:
                continue
            if inspect.isclass(thing):
                for member in members(thing):
                    yield f"{path}.{member}"
                    if inspect.isroutine(method := getattr(thing, member, None)):
                        yield from (f"{path}.{member}{it}" for it in parameters(method))
                given_out = (
                    thing in GIVEN_OUT or module in (ah.events, ah.types) or thing is ah.Phase
                )
                if given_out or issubclass(thing, Exception) or module is ah.testing:
                    continue
            if callable(thing):
                yield from (f"{path}{it}" for it in parameters(thing))


def recorded():
    return set(RECORD.read_text(encoding="utf-8").splitlines())


def test_nothing_public_has_changed_or_gone():
    assert sorted(recorded() - set(surface())) == []


def test_everything_public_is_on_record():
    assert sorted(set(surface()) - recorded()) == []


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.__name__)
def test_every_public_name_is_in_the_manual(module):
    assert [name for name in module.__all__ if not re.search(rf"\b{name}\b", MANUAL)] == []


if __name__ == "__main__":
    RECORD.touch()
    RECORD.write_text("\n".join(sorted(recorded() | set(surface()))) + "\n", encoding="utf-8")
