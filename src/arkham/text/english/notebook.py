"""The words that only the static output in a notebook needs: headings, and facts in columns."""

from typing import Final

from arkham.model.components import Card, Content, GateCard, LocationCard, MonsterKind, Place, Sheet
from arkham.model.state import HeldCard, Monster
from arkham.odds.dice_pools import DicePool
from arkham.odds.meetings import Meeting
from arkham.text.english.context import Context
from arkham.text.english.descriptions import components
from arkham.text.english.grammar import commas, counted, joined, sentence, spaced
from arkham.text.english.reports import average_losses, pyrrhic_note
from arkham.text.language import ChartText, ComponentText, NotebookLabel
from arkham.text.terms import Term

notebook_labels: Final[dict[NotebookLabel, str]] = {
    "story": "What just happened",
    "sheets": "Sheets and cards",
    "town": "Mythos cards and the town",
    "threats": "The Ancient One and the monsters",
    "games": "Games",
    "share": "Share",
}
_OUTCOMES: Final = {"killed": "monster killed", "lost": "lost in time and space"}


def more_actions(count: int) -> str:
    return counted(count, "more action")


def progress_text(finished: int, games: int, seconds: float) -> str:
    done = f"{finished:,} of {games:,} {'game' if games == 1 else 'games'}"
    if finished == games:
        return f"{done} in {_clock(seconds)}"
    return f"{done}, {_clock(seconds * (games - finished) / finished)} left" if finished else done


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def component_text(thing: object, content: Content) -> ComponentText:
    context = Context(content)
    match thing:
        case Monster(kind=kind) | (MonsterKind() as kind):
            return _monster(kind, context)
        case HeldCard():
            said = component_text(thing.card, content)
            return said._replace(rules=(*said.rules, components.held_state(thing)))
        case Card():
            rules = components.card_text(thing, context)
            return ComponentText(components.card_kind(thing), rules=(rules,))
        case Sheet():
            numbers = {"Sanity": thing.sanity, "Stamina": thing.stamina, "Focus": thing.focus}
            return ComponentText(
                thing.occupation,
                (("Home", context.name(thing.home)), *((k, str(n)) for k, n in numbers.items())),
                tuple(components.sheet_rules(thing, context)),
            )
        case Place():
            entries = tuple(components.place_encounters(thing, content))
            return ComponentText(rules=tuple(components.lines(thing, context)), entries=entries)
        case Term():
            return ComponentText(rules=(thing.description,))
        case LocationCard():
            return ComponentText(entries=tuple(components.encounters(thing, context)))
        case GateCard() if thing.color:
            return ComponentText(thing.color, entries=tuple(components.encounters(thing, context)))
    return ComponentText(rules=tuple(components.lines(thing, context)))


def _monster(kind: MonsterKind, context: Context) -> ComponentText:
    horror, combat = "none", "none"
    if kind.horror_rating is not None:
        horror = f"{kind.horror_rating:+} (lose {kind.horror_damage} sanity)"
    if not kind.instead_of_combat:
        combat = f"{kind.combat_rating:+} (lose {kind.combat_damage} stamina)"
    numbers = {
        "Awareness": f"{kind.awareness:+}",
        "Horror": horror,
        "Combat": combat,
        "Toughness": str(kind.toughness),
    }
    abilities = commas(*components.special_abilities(kind))
    rules = abilities and sentence(abilities), joined(components.monster_rules(kind, context))
    return ComponentText(components.marker_kind(kind), tuple(numbers.items()), rules)


def meeting_chart_text(meeting: Meeting, content: Content) -> ChartText:
    context = Context(content)
    return ChartText(
        f"{context.name(meeting.investigator)} meets {context.the(meeting.monster)}",
        tuple(_OUTCOMES.get(name) or spaced(name) for name in meeting.outcomes),
        (
            f"Monster killed: {pyrrhic_note(meeting)}" if meeting.pyrrhic else "",
            average_losses(meeting),
        ),
    )


def pool_chart_text(pool: DicePool, content: Content) -> ChartText:
    names = {"slider": f"{pool.skill.title()} slider", "minimum": "never fewer than none"}
    dice = f"{pool.dice} {'die' if pool.dice == 1 else 'dice'}"
    successes = f"{pool.difficulty} {'success' if pool.difficulty == 1 else 'successes'}"
    return ChartText(
        f"{dice}, needing {successes}",
        tuple(names.get(id) or Context(content).source_name(id) for id, _ in pool.parts),
    )
