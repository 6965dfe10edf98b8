"""The words in the glossary that depend on a game's options, team and Ancient One."""

from collections.abc import Callable, Iterator
from typing import Final

from attrs import asdict

from arkham.languages import Message, listed, name_of, say, say_count
from arkham.model.state import Rules, with_usual_numbers
from arkham.text.context import Context
from arkham.text.descriptions.abilities import ability_texts
from arkham.text.descriptions.amounts import quantity
from arkham.text.phrases import clues, joined, titled
from arkham.text.views.rules_view import RulesView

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
# The keys of the abilities that change a term's rule, besides the term's id and its checks.
_CHANGED_BY: Final = {
    "movement": ("movement_points", "movement_begins", "movement_ends"),
    "upkeep": ("upkeep_begins",),
    "mythos": ("mythos_ends",),
    "environment": ("no_weather",),
    "sanity": ("max_sanity", "sanity_loss", "no_sanity_gain"),
    "stamina": ("max_stamina", "stamina_loss", "no_stamina_gain"),
    "clue": ("clue_dice",),
    "arrested": ("no_arrest",),
    "insane": ("collapses",),
    "unconscious": ("collapses",),
    "lost_in_time_and_space": ("becomes_lost", "refuge"),
    "success": ("success_faces",),
    "spell": ("no_spells", "free_spells"),
    "endless": ("ignores_endless",),
    "nightmarish": ("ignores_nightmarish",),
    "overwhelming": ("ignores_overwhelming",),
    "physical_resistance": ("ignores_physical_resistance",),
    "magical_resistance": ("ignores_magical_resistance",),
    "mask": ("masks_in_cup",),
    "fast": ("no_haste",),
    "flying": ("no_flying",),
    "close": ("close_difficulty",),
    "seal": ("no_sealing",),
    "terror": ("no_terror",),
    "final_battle": ("awakening",),
    "how_to_win": ("no_sealing",),
}


def meaning_in_force(term: str, meaning: Message, view: RulesView) -> str:
    """The meaning of the term with this id, and then each standing ability that changes it."""
    values = {
        name: _option(name, view) if name in _OPTIONS else _PHRASES[name](view)
        for name in meaning.placeholders
    }
    keys = (term, f"{term}_checks", *_CHANGED_BY.get(term, ()))
    changes = _standing_abilities(view, tuple(view.town_abilities) if term == "rules" else keys)
    return "\n".join(filter(None, [*meaning(**values).splitlines(), *changes]))


def _option(name: str, view: RulesView) -> str:
    return _OPTIONS[name][getattr(view.rules, name)]()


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


def _monsters(count: int) -> str:
    return say_count(count, "{count} monster", "{count} monsters")


def _monster_limit(view: RulesView) -> str:
    if view.limits:
        return _monsters(view.limits.monsters)
    return say("three monsters more than there are investigators")


def _outskirts_limit(view: RulesView) -> str:
    if view.limits:
        return _monsters(view.limits.outskirts + 1)
    return say("8 monsters less the number of investigators")


def _overrun_limit(view: RulesView) -> str:
    return _monsters(view.limits.overrun) if view.limits else say("over twice the monster limit")


def _gate_limit(view: RulesView) -> str:
    if view.limits:
        return say("{count} gates", count=view.limits.gates)
    return say("8 gates (7 with three or four investigators, 6 with five or six, and 5 with more)")


def _gate_trophies(view: RulesView) -> str:
    if view.limits:
        return quantity(view.limits.gate_trophies, "gate_trophies", Context(view.content))
    return say("more gate trophies than there are investigators")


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


# What fills each placeholder in the glossary, unless it is the name of an option.
_PHRASES: Final[dict[str, Callable[[RulesView], str]]] = {
    "rule_set": _rule_set,
    "starting_tracks": _starting_tracks,
    "seal_clues": lambda view: clues(view.seal_clues),
    "seals": lambda view: say_count(view.rules.seals_to_win, "{count} seal", "{count} seals"),
    "monster_limit": _monster_limit,
    "outskirts_limit": _outskirts_limit,
    "overrun_limit": _overrun_limit,
    "gate_limit": _gate_limit,
    "gate_trophies": _gate_trophies,
    "closings": _closings,
    "battle": _battle,
}
