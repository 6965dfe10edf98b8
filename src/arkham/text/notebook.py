"""The words that only the static output in a notebook needs: facts in columns, and charts."""

from typing import Final, NamedTuple

from arkham.languages import Message, occupation_of, say, say_count
from arkham.model.components import Card, Content, GateCard, LocationCard, MonsterKind, Place, Sheet
from arkham.model.state import HeldCard, Monster
from arkham.odds.dice_pools import DicePool
from arkham.odds.meetings import Meeting
from arkham.text.context import Context, content_of
from arkham.text.descriptions import components
from arkham.text.phrases import color_name, commas, joined, sentence, skill_name
from arkham.text.reports import MEETING_OUTCOMES, average_losses, meeting_heading, pyrrhic_note
from arkham.text.terms import Term

_OUTCOMES: Final = MEETING_OUTCOMES | {
    "killed": Message("monster killed"),
    "lost": Message("lost in time and space"),
}


class ComponentText(NamedTuple):
    """What `describe` says, in parts that a notebook can lay out. Some rules may be empty."""

    kind: str = ""  # beside its name
    numbers: tuple[tuple[str, str], ...] = ()  # each under its heading
    rules: tuple[str, ...] = ()
    entries: tuple[tuple[str, str], ...] = ()  # encounters: where or which, and what happens


class ChartText(NamedTuple):
    heading: str
    labels: tuple[str, ...]  # one for each bar
    notes: tuple[str, ...] = ()


def more_actions(count: int) -> str:
    return say_count(count, "{count} more action", "{count} more actions")


def component_text(thing: object, content: Content) -> ComponentText:
    context, printed = Context(content), components.as_printed(thing, content)
    match thing:
        case Monster(kind=kind) | (MonsterKind() as kind):
            said = _monster(kind, context)
            return said._replace(rules=(*said.rules, printed))
        case HeldCard():
            said = component_text(thing.card, content)
            return said._replace(rules=(*said.rules, components.held_state(thing)))
        case Card():
            rules = components.card_text(thing, context)
            return ComponentText(components.card_kind(thing), rules=(rules,))
        case Sheet():
            numbers = (
                (say("Home"), context.name(thing.home)),
                (say("Sanity"), str(thing.sanity)),
                (say("Stamina"), str(thing.stamina)),
                (say("Focus"), str(thing.focus)),
            )
            return ComponentText(
                occupation_of(thing), numbers, tuple(components.sheet_rules(thing, context))
            )
        case Place():
            entries = tuple(components.place_encounters(thing, content))
            return ComponentText(rules=tuple(components.lines(thing, context)), entries=entries)
        case Term():
            return ComponentText(rules=tuple(thing.description.splitlines()))
        case LocationCard():
            return ComponentText(entries=tuple(components.encounters(thing, context)))
        case GateCard() if thing.color:
            return ComponentText(
                color_name(thing.color), entries=tuple(components.encounters(thing, context))
            )
    return ComponentText(rules=(*components.lines(thing, context), printed))


def _monster(kind: MonsterKind, context: Context) -> ComponentText:
    numbers = (
        (say("Awareness"), f"{kind.awareness:+}"),
        (say("Horror"), components.horror_numbers(kind, context) or say("none")),
        (say("Combat"), components.combat_numbers(kind, context) or say("none")),
        (say("Toughness"), str(kind.toughness)),
    )
    abilities = commas(*components.special_abilities(kind))
    rules = sentence(abilities), joined(components.monster_rules(kind, context))
    return ComponentText(components.marker_kind(kind), numbers, rules)


def meeting_chart_text(meeting: Meeting) -> ChartText:
    pyrrhic = say("Monster killed: {note}", note=pyrrhic_note(meeting)) if meeting.pyrrhic else ""
    return ChartText(
        meeting_heading(meeting),
        tuple(_OUTCOMES[name]() for name in meeting.outcomes),
        (pyrrhic, average_losses(meeting)),
    )


def pool_chart_text(pool: DicePool) -> ChartText:
    names = {
        "slider": say("{skill} slider", skill=skill_name(pool.skill)),
        "minimum": say("never fewer than none"),
    }
    dice = say_count(pool.dice, "{count} die", "{count} dice")
    successes = say_count(pool.difficulty, "{count} success", "{count} successes")
    return ChartText(
        dice + say(", needing {successes}", successes=successes),
        tuple(names.get(id) or Context(content_of(pool)).source_name(id) for id, _ in pool.parts),
    )
