"""Effects and conditions that are written in Python, for what the vocabulary cannot say."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Self, TypeAlias, TypeVar

from attrs import evolve, field, frozen

from arkham.model.effects.base import Effect, Facts, Number, Result, Signed
from arkham.model.effects.conditions import Condition
from arkham.model.errors import Fault, WrongType
from arkham.model.names import as_printable, quoted
from arkham.model.values import as_pairs

if TYPE_CHECKING:
    from arkham.model.effects.base import Effects

Argument: TypeAlias = str | Number | Result


@frozen(cache_hash=True, repr=False)
class Custom:
    """A function of the position, with the words that describe it. A save holds only its name."""

    name: str
    text: str = field(converter=as_printable)
    function: Callable[..., Any] = field(eq=False)
    translations: tuple[tuple[str, str], ...] = ()  # of the text, by the code of a language
    args: Signed[tuple[Argument, ...]] = ()

    def __call__(self, *args: Argument) -> Self:
        """A copy whose function also gets these, after `game` and `who`.

        An amount arrives as a number, and a word such as `"it"` as the id that it stands for. In
        the text, `{0}` stands for the first of them, and `{*}` for any one of the ids.
        """
        return evolve(self, args=args)

    def __repr__(self) -> str:
        return f"{self.name}({', '.join(map(repr, self.args))})" if self.args else self.name


@frozen(cache_hash=True, repr=False)
class CustomEffect(Custom, Effect):
    """An effect that `custom_effect` has made of a function."""

    # What the function will return is not known, so it may concern anyone.
    facts = Facts("{name}", befalls="as_its_parts", picks_investigators=True, wears_down=True)
    # The ids that words such as "it" stand for, in the effects that it returns.
    meanings: tuple[tuple[str, str], ...] = ()


@frozen(cache_hash=True, repr=False)
class CustomCondition(Custom, Condition):
    """A condition that `custom_condition` has made of a function."""


C = TypeVar("C", bound=Custom)


def custom_effect(
    text: str, *, translations: Mapping[str, str] | None = None
) -> Callable[[Callable[..., "Effects"]], CustomEffect]:
    """Make an effect of a pure function of `(game, who)` that returns effects. `text` describes it.

    >>> from arkham import effects as fx
    >>> @fx.custom_effect("If you have more clues than sanity, lose 1 sanity.")
    ... def too_much_knowledge(game, who):
    ...     return fx.Lose(sanity=1) if who.clues > who.sanity else fx.NOTHING
    >>> too_much_knowledge.description
    'If you have more clues than sanity, lose 1 sanity.'
    """
    return _maker(CustomEffect, text, translations)


def custom_condition(
    text: str, *, translations: Mapping[str, str] | None = None
) -> Callable[[Callable[..., bool]], CustomCondition]:
    """Make a condition of a pure function of `(game, who)`. `text` is what would follow "if".

    >>> from arkham import effects as fx
    >>> @fx.custom_condition("you have more money than clues")
    ... def is_rich(game, who):
    ...     return who.money > who.clues
    >>> fx.When(is_rich, fx.Lose(money=1)).description
    'If you have more money than clues, lose $1.'
    """
    return _maker(CustomCondition, text, translations)


def _maker(
    kind: type[C], text: str, translations: Mapping[str, str] | None
) -> Callable[[Callable[..., Any]], C]:
    if not (isinstance(text, str) and text.strip()):
        raise WrongType(Fault("custom_without_text", typed=quoted(text)))

    def make(function: Callable[..., Any]) -> C:
        if not getattr(function, "__name__", "").isidentifier():
            raise WrongType(Fault("custom_without_name", typed=quoted(function)))
        # Its module now knows the result by that name, so pickle must look one step further.
        function.__qualname__ += ".function"
        return kind(function.__name__, text, function, as_pairs(translations or {}, "translations"))

    return make
