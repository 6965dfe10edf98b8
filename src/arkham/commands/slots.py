"""Reading a line by a form: a row of typed slots, which between them must take every token.

A slot takes as many tokens as it can, and gives all that they could mean. Choosing among those
meanings is for the caller, who knows the position.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Final, NamedTuple, Self, TypeAlias

from attrs import Factory, define, evolve, field, frozen

from arkham.commands.tokens import Token, tokens_of
from arkham.languages.language import Language
from arkham.languages.typed_names import (
    Names,
    all_languages,
    argument_names,
    keyword_names,
    wordings,
)
from arkham.model.components import Content
from arkham.model.names import EXACT, LEADING_WORDS, Fit, Match, Meant, is_small_word, plain_words

# The ids that a name can be, given the content and the arguments of the legal actions.
Domain: TypeAlias = Callable[[Content, tuple[str, ...]], Iterable[str]]

_MOST_TOKENS_IN_A_KEYWORD: Final = 5
_MOST_TOKENS_IN_A_NAME: Final = 14


class Part(NamedTuple):
    """The tokens that one slot has taken, and what they could mean."""

    slot: "Slot"
    start: int
    end: int
    meant: Meant


@frozen(kw_only=True)
class Slot:
    """A place in a command for one keyword, number or name."""

    is_optional: bool = False
    is_repeated: bool = False
    # False for words that only make a sentence of the command, as "to Jenny" does of "give knife".
    is_argument: bool = True

    def read(self, line: "Line", start: int) -> Part | None:
        raise NotImplementedError

    @property
    def optional(self) -> Self:
        """This slot, as one that may be left out."""
        return evolve(self, is_optional=True)

    @property
    def repeated(self) -> Self:
        """This slot, as one that may be filled many times."""
        return evolve(self, is_repeated=True)

    @property
    def aside(self) -> Self:
        """This slot, as one whose words are no argument of the command."""
        return evolve(self, is_argument=False)


@frozen
class Keyword(Slot):
    """One of a few words, typed in full. A verb is the keyword that begins a command."""

    keywords: tuple[str, ...]
    is_verb: bool = False

    def read(self, line: "Line", start: int) -> Part | None:
        known = _keywords_by_letters(self.keywords, self.is_verb)
        for first in [start] if self.is_verb else line.starts(start):
            for end in range(min(first + _MOST_TOKENS_IN_A_KEYWORD, len(line.tokens)), first, -1):
                tokens = line.tokens[first:end]
                found = known.get("".join(word for token in tokens for word in token.words))
                if found and all(it.kind == "word" for it in tokens) and not tokens[-1].is_elided:
                    keyword, language = found
                    if language is not all_languages()[0]:
                        line.language = language
                    return Part(self, first, end, {keyword: EXACT})
        return None


@cache
def _keywords_by_letters(
    keywords: tuple[str, ...], is_verb: bool
) -> dict[str, tuple[str, Language]]:
    return {
        "".join(plain_words(wording)): (keyword, language)
        for language in reversed(all_languages())  # so that English has the last word
        for keyword in keywords
        for wording in wordings(
            (language.lexicon.VERBS if is_verb else language.lexicon.WORDS).get(keyword, keyword)
        )
    }


_DOLLARS: Final = Keyword(("dollars",))


@frozen
class Number(Slot):
    """A whole number. It means its digits, after its sign and a `$` if it has them."""

    may_be_plain: bool = True
    may_be_sum: bool = False
    may_be_signed: bool = False
    may_follow: str = "and"  # the one small word that may stand before it

    def read(self, line: "Line", start: int) -> Part | None:
        lead = Keyword((self.may_follow,)).read(line, start)
        start = lead.end if lead and lead.start == start else start
        if start == len(line.tokens) or (token := line.tokens[start]).kind != "number":
            return None
        unit = _DOLLARS.read(line, start + 1)
        is_sum = token.is_sum or bool(unit)
        if not (self.may_be_sum if is_sum else self.may_be_plain):
            return None
        if token.sign and (lead or not self.may_be_signed):  # "to -1" is no change by 1
            return None
        meant = {f"{token.sign}{'$' * is_sum}{token.digits}": EXACT}
        if self.may_be_sum and not is_sum:  # "give 38" is as much the revolver as the money
            meant[f"{token.sign}${token.digits}"] = Match(False, 1, Fit.WORDS)
        return Part(self, start, unit.end if unit else start + 1, meant)


_NUMBER_OR_SUM: Final = Number(may_be_sum=True)


@frozen
class Name(Slot):
    """A name in full, some of its words or its start, after any article or preposition."""

    kind: str  # for an error, such as "card"
    domains: tuple[Domain, ...]  # a later one is tried only if nothing in the earlier ones fits
    are_keywords: bool = False  # "fight" is then the skill, whatever the card is called
    takes_numbers: bool = False
    must_be_whole: bool = False
    is_in_play: bool = False  # it names a piece that is in play, which settles an ambiguity
    says_where: bool = False  # it is shown with its preposition

    def read(self, line: "Line", start: int) -> Part | None:
        *small_words, first = line.starts(start)
        tokens, ids = line.tokens, self.ids(line)[0]
        first = next((it for it in small_words if tokens[it].id in ids), first)  # homebrew's "With"
        for end in range(min(first + _MOST_TOKENS_IN_A_NAME, len(tokens)), start, -1):
            if self.takes_numbers and end == first + 1 and tokens[first].kind == "number":
                break
            if meant := self._meant(line, start, first, end):
                return Part(self, min(first, end - 1), end, meant)
        number = _NUMBER_OR_SUM.read(line, start) if self.takes_numbers else None
        return number and number._replace(slot=self)

    def _meant(self, line: "Line", start: int, first: int, end: int) -> Meant:
        """What the tokens up to `end` mean. `first` is the first that is no article."""
        tokens, ids = line.tokens[first:end], self.ids(line)
        is_odd = any(it.kind == "mark" or it.sign or it.is_sum for it in tokens)
        if tokens and (
            "mark" in (tokens[0].kind, tokens[-1].kind) or (is_odd and len(tokens) == 1)
        ):
            return {}  # a sum is never a name, and a sign is never dropped
        if tokens and any(map(line.may_begin_a_name, line.tokens[start:first])):
            return {}
        if tokens and tokens[0].id in ids[0]:
            if len(tokens) == 1:
                return {tokens[0].id: EXACT}
            if all(it.id in line.content.named or it.id in LEADING_WORDS for it in tokens):
                return {}  # these are several ids, even if one name has the same words
        typed = tuple(word for token in line.tokens[start:end] for word in token.words)
        content, is_last = None if self.are_keywords else line.content, end == len(line.tokens)
        found = (_meant(keys, content, typed, line.language, is_last) for keys in ids)
        meant = next(filter(None, found), {})
        must_be_whole = self.must_be_whole or is_odd
        return {key: it for key, it in meant.items() if it.is_whole or not must_be_whole}

    def ids(self, line: "Line") -> list[tuple[str, ...]]:
        """The ids of each of the slot's domains."""
        return [_ids(domain, line.content, line.offered) for domain in self.domains]


@lru_cache(maxsize=256)
def _ids(domain: Domain, content: Content, offered: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(domain(content, offered)))


@lru_cache(maxsize=4096)
def _meant(
    keys: tuple[str, ...],
    content: Content | None,
    typed: tuple[str, ...],
    language: Language,
    is_last: bool,
) -> Meant:
    return _names(keys, content).meant(typed, language, is_last)


@lru_cache(maxsize=64)
def _names(keys: tuple[str, ...], content: Content | None) -> Names:
    if content is None:
        return Names(keys, keyword_names)
    return Names(keys, lambda language, key: argument_names(language, content, key))


@frozen
class Rest(Slot):
    """All that is left of the line, as it was typed, such as the name of a file."""

    def read(self, line: "Line", start: int) -> Part | None:
        text = line.text[line.tokens[start - 1].end :].strip().lstrip(":").strip()
        return Part(self, start, len(line.tokens), {text: EXACT}) if text else None


@frozen
class Form:
    """One way to type a command: its slots, and then one or more of its clauses in any order."""

    name: str
    slots: tuple[Slot, ...]
    clauses: tuple["Form", ...] = ()
    example: str = ""


class Command(NamedTuple):
    """A line that has been read by a form."""

    form: Form
    parts: tuple[Part, ...]
    clauses: tuple["Command", ...]
    end: int

    @property
    def arguments(self) -> list[Part]:
        return [part for part in self.parts if part.slot.is_argument]


class Attempted(NamedTuple):
    """A slot that was tried at a token. With no slot, the form had no place for that token."""

    start: int
    slot: Slot | None
    form: Form
    before: tuple[Part, ...]


@define
class Line:
    """A typed command that is being read, and the record of what was tried on it."""

    text: str
    content: Content
    offered: tuple[str, ...] = ()  # the arguments of the legal actions
    tokens: tuple[Token, ...] = field(init=False)
    language: Language = field(init=False)  # that of the verb
    tried: list[Attempted] = Factory(list)
    failed: list[Attempted] = Factory(list)

    def __attrs_post_init__(self) -> None:
        self.tokens, self.language = tokens_of(self.text), all_languages()[0]

    def commands(self, forms: Iterable[Form]) -> Iterator[Command]:
        """A command for each of the forms that accounts for every token."""
        for form in forms:
            self.language = all_languages()[0]
            if not (command := self._command(form, 0)):
                continue
            if command.end == len(self.tokens):
                yield command
            else:
                self.failed.append(Attempted(command.end, None, form, command.parts))

    def begun(self, forms: Iterable[Form]) -> list[Form]:
        """The forms whose first slot fits the start of the line."""
        return [form for form in forms if form.slots[0].read(self, 0)]

    def first_word(self, start: int) -> int:
        """The position of the first token from `start` that is no article, or else of the last."""
        return min(self.starts(start)[-1], len(self.tokens) - 1)

    def failure(self) -> Attempted:
        """The slot at which the form that got furthest came to a stop."""
        return max(self.failed, key=lambda it: (it.start, it.slot is not None))

    def starts(self, start: int) -> list[int]:
        """The positions at which a name could begin: `start`, and after each small word there."""
        end = start
        while end < len(self.tokens) and self.tokens[end].id in LEADING_WORDS:
            end += 1
        return list(range(start, end + 1))

    def may_begin_a_name(self, small_word: Token) -> bool:
        """True for another language's small word that is also the start of a name on offer.

        Dropping the "en" of "attack en wither" would put down the Enchanted Knife in silence.
        """
        is_foreign = not is_small_word(small_word.id, self.language.code)
        return is_foreign and any(it.startswith(small_word.id) for it in self.offered)

    def typed(self, start: int, end: int | None = None) -> str:
        """The tokens from `start` to `end`, as they were typed."""
        tokens = self.tokens[start:end]
        return self.text[tokens[0].start : tokens[-1].end] if tokens else ""

    def _command(self, form: Form, start: int, siblings: Sequence[Form] = ()) -> Command | None:
        parts: list[Part] = []
        for slot in form.slots:
            count = len(parts)
            while part := self._part(Attempted(start, slot, form, tuple(parts[-1:]))):
                if len(parts) > count and self._begins_clause(siblings, start, part):
                    break
                parts.append(part)
                start = part.end
                if not slot.is_repeated:
                    break
                if self.typed(start, start + 1) == "+" and slot.read(self, start + 1):
                    start += 1  # as in "attack knife + rifle"
            if len(parts) == count and not slot.is_optional:
                return None
        clauses = []
        while clause := self._clause(form.clauses, start):
            clauses.append(clause)
            start = clause.end
        if form.clauses and not clauses:
            return None
        return Command(form, tuple(parts), tuple(clauses), start)

    def _part(self, attempt: Attempted) -> Part | None:
        assert attempt.slot is not None
        self.tried.append(attempt)
        part = attempt.slot.read(self, attempt.start)
        if not part and (attempt.slot.is_argument or not attempt.start):
            self.failed.append(attempt)
        return part

    def _clause(self, forms: Sequence[Form], start: int) -> Command | None:
        return next(filter(None, (self._command(it, start, forms) for it in forms)), None)

    def _begins_clause(self, forms: Sequence[Form], start: int, name: Part) -> bool:
        """True if a list of names ends here, as "cards lore will 1" does before "will 1"."""
        single = [evolve(it, slots=tuple(map(_once, it.slots))) for it in forms]
        clause = evolve(self, tried=[], failed=[])._clause(single, start)
        taken = sum(part.end - part.start for part in clause.parts) if clause else 0
        return taken > name.end - name.start


def _once(slot: Slot) -> Slot:
    return evolve(slot, is_repeated=False)
