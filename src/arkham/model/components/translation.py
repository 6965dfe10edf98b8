"""`Translation`: what a piece is called in another language."""

from collections.abc import Iterable, Mapping
from typing import Literal

from attrs import field, frozen

from arkham.model.names import as_printable
from arkham.model.tuples import as_pairs
from arkham.model.values import ShortValue


@frozen(cache_hash=True, repr=False)
class Translation(ShortValue):
    """A name, and what a language needs in order to put it in a sentence.

    >>> import arkham as ah
    >>> from arkham import effects as fx
    >>> french = fx.Translation("Barre à Mine", gender="f")
    >>> crowbar = fx.Card("Crowbar", deck="common", translations={"fr": french})
    >>> ah.describe(fx.Take("crowbar"), ah.BASE.adding(crowbar), language="fr")
    'Prenez la carte Barre à Mine.'
    """

    name: str = field(converter=as_printable)
    gender: Literal["m", "f"] | None = field(default=None, kw_only=True)
    plural: bool = field(default=False, kw_only=True)
    proper: bool = field(default=False, kw_only=True)  # it takes no article
    ability: str = field(default="", converter=as_printable, kw_only=True)  # or a slumber's name
    occupation: str = field(default="", converter=as_printable, kw_only=True)


def as_translations(
    given: Mapping[str, Translation | str] | Iterable[tuple[str, Translation]],
) -> tuple[tuple[str, Translation], ...]:
    """A name by itself will do."""
    if given == ():
        return ()
    rows = dict(as_pairs(given, "translations by language")).items()
    return tuple((code, Translation(it) if isinstance(it, str) else it) for code, it in rows)
