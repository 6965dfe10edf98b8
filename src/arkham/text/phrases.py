"""Putting clauses together, and the short phrases that many sentences share."""

from collections import Counter
from collections.abc import Iterable, Sequence

from arkham.languages import listed, say, say_count


def unnested(clause: str) -> str:
    """Parentheses that hold others give way to a colon, where nothing follows them."""
    depth = 0
    for start in reversed(range(len(clause))):
        depth += (clause[start] == ")") - (clause[start] == "(")
        if depth == 0:
            inside = clause[start + 1 : -1]
            return colon(clause[:start].rstrip(), unnested(inside)) if "(" in inside else clause
    return clause


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(clause: str) -> str:
    """A title that has its own mark at the end gets no full stop."""
    return clause and capitalized(unnested(clause)) + "." * (clause[-1] not in ".!?")


def sentences(*clauses: str) -> str:
    return joined(map(sentence, clauses))


def joined(texts: Iterable[str]) -> str:
    return " ".join(filter(None, texts))


def commas(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def semicolons(parts: Iterable[str]) -> str:
    return say("; ").join(filter(None, parts))


def colon(lead: str, rest: str) -> str:
    """Either one by itself, if the other is empty."""
    return say("{lead}: {rest}", lead=lead, rest=rest) if lead and rest else lead or rest


def titled(title: str, text: str) -> str:
    """As `colon`, before whole sentences: in some languages the first loses its capital."""
    return say("{title}: {text}", title=title, text=text) if title and text else title or text


def lead_in(lead: str) -> str:
    """With its colon, for what is laid out after it."""
    return say("{lead}: {rest}", lead=lead, rest="").rstrip()


def then(earlier: str, later: str) -> str:
    if earlier and later:
        return say("{earlier}, then {later}", earlier=earlier, later=later)
    return earlier or later


def with_note(name: str, note: str) -> str:
    return f"{name} ({note})" if note else name


def tally(names: Iterable[str]) -> str:
    return ", ".join(name if n == 1 else f"{name} x{n}" for name, n in Counter(names).items())


def every_kind(names: Sequence[str]) -> str:
    """What follows "every", as in "Gug and Nightgaunt". Some languages join these with "or"."""
    if len(names) < 2:
        return "".join(names)
    return say("{first} and {last}", "after every", first=commas(*names[:-1]), last=names[-1])


def times(count: int) -> str:
    return (
        say("once")
        if count == 1
        else say("twice")
        if count == 2
        else say("{count} times", count=count)
    )


def dollars(amount: int) -> str:
    return say("${amount}", amount=amount)


def clues(count: int) -> str:
    return say_count(count, "{count} clue", "{count} clues")


def tokens(count: int) -> str:
    return say_count(count, "{count} token", "{count} tokens")


def successes(count: int) -> str:
    return (
        say_count(count, "{count} success", "{count} successes") if count else say("no successes")
    )


def needing(difficulty: int) -> str:
    """What follows a check that takes more than one success."""
    return "" if difficulty == 1 else say(", needing {successes}", successes=successes(difficulty))


def dice(count: int) -> str:
    return say_count(count, "{count} die", "{count} dice") if count > 0 else say("no dice")


def faces(rolled: Sequence[int], unnamed: int = 0) -> str:
    """The faces in brackets, and the number of dice whose faces were not given."""
    shown = f"[{' '.join(map(str, rolled))}]" if rolled else ""
    return listed([shown, dice(unnamed) if unnamed else ""])


def what_succeeds(lowest: int) -> str:
    return (
        say("only a 6 succeeds") if lowest == 6 else say("a {face} or more succeeds", face=lowest)
    )
