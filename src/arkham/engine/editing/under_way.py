"""The pieces that a fight, an offer or a card under way depends on, and that an edit must spare."""

from collections.abc import Iterator

from arkham.engine.board.monsters import find_monster
from arkham.engine.investigators.costs import spendable_clues
from arkham.languages import say, say_count
from arkham.model.effects import Step
from arkham.model.state import NOBODY, InvestigatorState, Position, tasks
from arkham.model.tuples import less_each


def conflicts(before: Position, after: Position) -> Iterator[str]:
    """Why the changes from one position to the other cannot be made now."""
    names = before.content.named
    removed = [card.id for card in before.mythos_in_play if card not in after.mythos_in_play]
    for task, seat, source, _ in reversed(before.agenda):
        if source in removed:
            yield say(
                "{card} is being resolved, and must stay in play until that ends.",
                card=names[source],
            )
        if isinstance(task, tasks.Surge) and before.gates != after.gates:
            yield say("A monster surge is under way: the gates cannot change until it ends.")
        if isinstance(task, tasks.RumorFight) and before.rumor != after.rumor:
            yield say(
                "The rumor's monsters are being fought: it must stay in play until that ends."
            )
        if seat == NOBODY:
            continue
        was, now = before.investigators[seat], after.investigators[seat]
        for step in _with_outcomes(task):
            yield from _monsters(before, after, step, was)
            yield from _gate(before, after, step, was, now)
            yield from _possessions(before, step, source, was, now)
            if activity := _activity_in_place(before, step):
                partners = [step.partner] if isinstance(step, tasks.Trading) else []
                for it in (seat, *partners):
                    if _has_moved(who := before.investigators[it], after.investigators[it]):
                        yield say(
                            "{who} is {activity}, and cannot be moved until that ends.",
                            who=who.sheet,
                            activity=activity,
                        )


def _with_outcomes(step: Step) -> list[Step]:
    """A step, and if it is a check, what follows from it."""
    test = step.test if isinstance(step, tasks.RolledCheck) else step
    return [test, test.ok, test.fail] if isinstance(test, tasks.SkillCheck) else [step]


def _has_moved(was: InvestigatorState, now: InvestigatorState) -> bool:
    return (was.place, was.area) != (now.place, now.area)


def _monsters_met(step: Step) -> list[tuple[str, str]]:
    """Each with its place."""
    match step:
        case tasks.Meet():
            return [(monster, step.at) for monster in (step.monster, *step.others)]
        case tasks.BeginCombat():
            return [(step.monster, step.at)]
        case tasks.Combat() if step.against_monster:
            return [(step.foe, step.at)]
    return []


def _activity_in_place(game: Position, step: Step) -> str:
    """What the investigator is doing, if it ties them to their place."""
    match step:
        case tasks.Trading():
            return say("trading")
        case tasks.PickEncounter() | tasks.Encountering() | tasks.EndVisit():
            return say("having an encounter")
        case tasks.AtGate() | tasks.WinGate() | tasks.OfferSeal() | tasks.Seal():
            return say("closing a gate")
    if not (met := _monsters_met(step)):
        return ""
    return say("in a fight with the {monster}", monster=game.content.monsters[met[0][0]])


def _monsters(
    before: Position, after: Position, step: Step, who: InvestigatorState
) -> Iterator[str]:
    for monster, at in _monsters_met(step):
        if (piece := find_monster(before, monster, at)) and not find_monster(after, monster, at):
            yield (
                say(
                    "{who} is in a fight with the {monster}, which cannot be removed until that "
                    "ends.",
                    who=who.sheet,
                    monster=piece,
                )
            )


def _gate(
    before: Position, after: Position, step: Step, was: InvestigatorState, now: InvestigatorState
) -> Iterator[str]:
    if not isinstance(step, tasks.AtGate | tasks.WinGate | tasks.OfferSeal | tasks.Seal):
        return
    place = was.place if isinstance(step, tasks.AtGate) else step.place
    who, where = was.sheet, before.content.places[place]
    if before.gate_at(place) != after.gate_at(place) or place in after.seals - before.seals:
        yield say(
            "{who} is closing the gate at {place}: no gate or seal can come or go there "
            "until that ends.",
            who=who,
            place=where,
        )
    if was.explored and not now.explored and not _has_moved(was, now):
        yield say(
            "{who} is closing the gate at {place}, and must keep the explored marker "
            "until that ends.",
            who=who,
            place=where,
        )


def _possessions(
    game: Position, step: Step, source: str, was: InvestigatorState, now: InvestigatorState
) -> Iterator[str]:
    kept = [held.id for held in now.cards]
    taken = less_each((held.id for held in was.cards), kept)
    for card in less_each(_cards_in_use(step) or [source], kept):
        if card in taken:
            yield say(
                "{who} is using {card}, which cannot be taken until that ends.",
                who=was.sheet,
                card=game.content.cards[card],
            )
    match step:
        case tasks.SpendClues() if spendable_clues(now) < min(step.count, spendable_clues(was)):
            yield say_count(
                step.count,
                "{who} is paying {count} clues, and must keep enough until that ends.",
                who=was.sheet,
            )
        case tasks.SpendTrophies() if less_each(_trophies(was), _trophies(now)):
            yield say(
                "{who} is giving up trophies: none can be taken until that ends.", who=was.sheet
            )
        case tasks.StartAtFullHealth() if _is_hurt(was, now):
            yield (
                say(
                    "{who} starts at full sanity and stamina: change them once the possessions "
                    "are dealt.",
                    who=was.sheet,
                )
            )
        case tasks.Discarding(willing=True) if taken:
            yield say(
                "{who} is paying with cards: none can be taken until that ends.", who=was.sheet
            )


def _is_hurt(was: InvestigatorState, now: InvestigatorState) -> bool:
    lost_sanity = now.sanity < min(was.sanity, now.max_sanity)
    return lost_sanity or now.stamina < min(was.stamina, now.max_stamina)


def _cards_in_use(step: Step) -> tuple[str, ...]:
    match step:
        case tasks.Combat():
            return step.spells + step.failed_spells + step.enchanted
        case tasks.CombatCheck():
            return step.cards
        case tasks.SkillCheck():
            return tuple(card for card, _ in step.bonuses)
    return ()


def _trophies(who: InvestigatorState) -> tuple[str, ...]:
    return who.monster_trophies + who.gate_trophies
