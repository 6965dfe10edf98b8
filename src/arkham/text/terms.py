"""Finding a term of the rules or a component by name, and wording a term for the rules in force."""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache, partial
from typing import Final

from attrs import asdict, frozen

from arkham.content import BASE
from arkham.languages import Message, current_language, listed, name_of, say, say_count, speaking
from arkham.languages.language import SOURCE_LANGUAGE, Language
from arkham.languages.typed_names import Names, all_languages, id_text, piece_names
from arkham.model.components import Content
from arkham.model.errors import UnknownName
from arkham.model.names import ambiguous_name, closest, plain_words, quoted, to_id, unknown_name
from arkham.model.printing import Printable
from arkham.model.state import Rules, with_usual_numbers
from arkham.text.context import Context
from arkham.text.descriptions.abilities import ability_texts, keys_that_change
from arkham.text.descriptions.amounts import quantity
from arkham.text.glossary import GLOSSARY
from arkham.text.phrases import clues, joined, monsters, titled
from arkham.text.view_parts import RulesView

RULE_SETS: Final = {
    Rules(): Message("the rules summary"),
    Rules.rulebook(): Message("the rulebook and its FAQ"),
    Rules.beginner(): Message("the rules summary, for beginners"),
}
# What each value of an option means. The other options only change a number.
_OPTIONS: Final[dict[str, dict[object, Message]]] = {
    "clues": {
        "reroll": Message("After a roll, you may spend a clue to reroll a die."),
        "extra_die": Message("After a roll, you may spend a clue to add a die."),
    },
    "swallowed": {
        "loses_turn": Message(
            "If a gate opens on you, you are drawn through, are delayed and lose your next turn."
        ),
        "delayed": Message("If a gate opens on you, you are drawn through and delayed."),
    },
    "fliers": {
        "nearest": Message(
            "A flying monster goes to the nearest street with an investigator, however far, or "
            "else to the sky."
        ),
        "adjacent": Message(
            "A flying monster goes to a street with an investigator if it is one step away, or "
            "else to the sky."
        ),
    },
    "devoured_keeps_trophies": {
        False: Message("A devoured investigator's trophies are lost."),
        True: Message("A devoured investigator's trophies pass to the replacement."),
    },
    "mythos_abilities": {
        True: Message("The abilities of mythos cards apply."),
        False: Message("The abilities of mythos cards are ignored in this game."),
    },
}
# The limits that depend on the size of the team, as they are worded outside any game.
_LIMITS_IN_GENERAL: Final = {
    "monster_limit": Message("three monsters more than there are investigators"),
    "outskirts_limit": Message("8 monsters less the number of investigators"),
    "overrun_limit": Message("over twice the monster limit"),
    "gate_limit": Message(
        "8 gates (7 with three or four investigators, 6 with five or six, and 5 with more)"
    ),
    "gate_trophies": Message("more gate trophies than there are investigators"),
}


def meaning_in_force(term: str, meaning: Message, view: RulesView) -> str:
    """The meaning of the term with this id, and then each standing ability that changes it."""
    phrases = _phrases(view) if meaning.placeholders else {}
    keys = (term, f"{term}_checks", *keys_that_change(term))
    changes = _standing_abilities(view, tuple(view.town_abilities) if term == "rules" else keys)
    return "\n".join(filter(None, [*meaning(**phrases).splitlines(), *changes]))


def _standing_abilities(view: RulesView, keys: tuple[str, ...]) -> Iterator[str]:
    """A line for the Ancient One, each house rule and each mythos card that has such abilities."""
    context = Context(view.content)
    found = dict.fromkeys(it for key in keys for it in view.town_abilities.get(key, ()))
    for source in dict.fromkeys(source for source, _ in found):
        abilities = (ability for owner, ability in found if owner == source)
        text = joined(ability_texts(abilities, context, on_card=False))
        yield titled(name_of(context.piece(source)), text)


def _rule_set(view: RulesView) -> str:
    """The preset that has the most options in common with the game's."""
    options = asdict(with_usual_numbers(view.rules)).items()
    nearest = max(RULE_SETS, key=lambda rules: len(asdict(rules).items() & options))
    name = RULE_SETS[nearest]()
    return name if nearest == view.rules else say("{rules}, with changes", rules=name)


def _starting_tracks(view: RulesView) -> str:
    doom, terror = view.rules.starting_doom, view.rules.starting_terror
    if not (doom or terror):
        return ""
    return say("Doom starts at {doom}, and terror at {terror}.", doom=doom, terror=terror)


def _closings(view: RulesView) -> str:
    levels = sorted({level for _, level in view.content.closing_terror})
    return say("Shops close at {levels}.", levels=listed(map(str, levels))) if levels else ""


def _battle(view: RulesView) -> str:
    if view.can_win_battle:
        return say(
            "Once it is awake, you win by removing its last doom token in the final battle, and "
            "lose if you are all devoured."
        )
    return say("If it awakens, the world ends and the game is lost.")


def _limits(view: RulesView) -> dict[str, str]:
    if not (limits := view.limits):
        return {name: said() for name, said in _LIMITS_IN_GENERAL.items()}
    return {
        "monster_limit": monsters(limits.monsters),
        "outskirts_limit": monsters(limits.outskirts + 1),
        "overrun_limit": monsters(limits.overrun),
        "gate_limit": say("{count} gates", count=limits.gates),
        "gate_trophies": quantity(limits.gate_trophies, "gate_trophies", Context(view.content)),
    }


def _phrases(view: RulesView) -> dict[str, str]:
    """The words that fill each placeholder of the glossary under these rules."""
    return {
        **{name: meanings[getattr(view.rules, name)]() for name, meanings in _OPTIONS.items()},
        **_limits(view),
        "rule_set": _rule_set(view),
        "starting_tracks": _starting_tracks(view),
        "seal_clues": clues(view.seal_clues),
        "seals": say_count(view.rules.seals_to_win, "{count} seal", "{count} seals"),
        "closings": _closings(view),
        "battle": _battle(view),
    }


_LONGEST_TERM = 200
_USUAL_RULES = RulesView(BASE)


@frozen(repr=False)
class Term(Printable):
    """A term of the rules, such as ambush."""

    name: str
    description: str

    def __repr__(self) -> str:
        return f"<Term {self.name}>"


def term_names(language: str | None = None) -> list[list[str]]:
    """The names of each term: its usual one, and then any other words for it."""
    with speaking(language):
        return [names().split(", ") for names in GLOSSARY]


@cache
def _terms_by_name() -> dict[str, Message]:
    """The glossary's key for each English name. The first term to have a name keeps it."""
    return {to_id(name): names for names in reversed(GLOSSARY) for name in names.text.split(", ")}


def term_called(name: object, rules: RulesView = _USUAL_RULES) -> Term | None:
    """The term with this whole English name, since a part of one more likely means a card."""
    names = _terms_by_name().get(to_id(name) if isinstance(name, str) else "")
    if names is None:
        return None
    key = to_id(names.text.split(", ")[0])
    return Term(names().split(", ")[0], meaning_in_force(key, GLOSSARY[names], rules))


def term_or_id(name: str, rules: RulesView, in_play: Collection[str] = ()) -> Term | str:
    """The id of the component that is meant, or else the term.

    Of the names that fit, a piece `in_play` comes first, and any piece before a term.
    """
    if not isinstance(name, str):
        raise UnknownName(f"Expected a name as text, not {quoted(name)}.")
    content = rules.content
    if to_id(name) in content.named:
        return to_id(name)
    if term := term_called(name, rules):
        return term
    meant = _names(content).meant(plain_words(name[:_LONGEST_TERM]), all_languages()[0])
    pieces = closest({key: match for key, match in meant.items() if key in content.named})
    found = [key for key in pieces if key in in_play] or pieces or closest(meant)
    what, shown = "piece, card, place or term", partial(_shown, content)
    if not found:
        raise unknown_name(name, dict.fromkeys([*content.named, *_term_ids()]), what, shown)
    if len(found) > 1:
        raise ambiguous_name(name, found, what, shown)
    return found[0] if pieces else term_called(found[0], rules) or found[0]


def _term_ids() -> list[str]:
    return [to_id(names[0]) for names in term_names(SOURCE_LANGUAGE)]


@lru_cache(maxsize=8)
def _names(content: Content) -> Names:
    terms = {it: dict(zip(_term_ids(), term_names(it.code), strict=True)) for it in all_languages()}

    def called(language: Language, key: str) -> list[str]:
        piece = content.named.get(key)
        return [*(piece_names(language, piece) if piece else ()), *terms[language].get(key, ())]

    return Names(dict.fromkeys([*content.named, *_term_ids()]), called)


def _shown(content: Content, key: str) -> str:
    if key in content.named or current_language().code == SOURCE_LANGUAGE:
        return id_text(key, content.named)
    return term.name if (term := term_called(key)) else key
