"""The kept sample saves, and which parts of the format they cover."""

from functools import cache
from pathlib import Path

import attrs

import arkham as ah
from arkham.model.effects import Step
from arkham.model.state.game import Rigged
from arkham.model.state.pieces import HeldCard
from arkham.saves import schema
from tests.saves.homebrew import HOMEBREW
from tests.vocabulary import CONTENT

FOLDER = Path(__file__).with_name("samples")
PIECES = (ah.Game, ah.Investigator, ah.Monster, ah.Outcome, ah.Rules, HeldCard, Rigged)


def sample_paths():
    return sorted(FOLDER.glob("*.json"))


def content_of(path):
    return {"homebrew": HOMEBREW, "pack": CONTENT}.get(path.stem.partition("-")[0], ah.BASE)


@cache
def opened(path):
    return ah.load(path, content_of(path))


@cache
def _defaults(kind):
    """By field. A piece's empty tuple or mapping may come from a factory."""
    fields = attrs.fields_dict(kind)
    return {
        it.name: default.factory() if isinstance(default, attrs.Factory) else default
        for it in schema.saved_fields(kind)
        for default in [fields[it.name].default]
    }


def every_feature():
    """Each class that a save can hold, and each of its fields, such as "Check.difficulty"."""
    return {
        feature
        for kind in (*schema.KINDS.values(), *PIECES)
        for feature in (kind.__name__, *(f"{kind.__name__}.{name}" for name in _defaults(kind)))
    }


def features(value):
    """Those that a value shows. A field counts only if it is not at its default."""
    kind = type(value)
    if kind is tuple:
        return set().union(*map(features, value))
    if not (kind in PIECES or isinstance(value, Step) or kind in schema.NAMES):
        return set()
    found = {kind.__name__}
    for name, default in _defaults(kind).items():
        if (inner := getattr(value, name)) != default:
            found |= {f"{kind.__name__}.{name}", *features(inner)}
    return found


def missing_features():
    return every_feature() - features(tuple(map(opened, sample_paths())))
