"""The events of an edit, what follows from it, and what is under way that it must spare."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Final

from arkham.engine.board.monsters import find_monster
from arkham.engine.board.places import closed_places
from arkham.engine.board.tracks import gate_limit, move_doom, review_rumor
from arkham.engine.cards.hand import put_under, remove_from_deck
from arkham.engine.core.draft import Draft, Interrupted
from arkham.engine.editing.changes import cards_on_show, check_explored, leave_closed, settle_in
from arkham.engine.investigators.costs import spendable_clues
from arkham.engine.phases.endings import awaken
from arkham.engine.phases.mythos import on_rumor, update_town
from arkham.model.effects import Step
from arkham.model.errors import Fault, SetupError
from arkham.model.events import Edited
from arkham.model.state import NOBODY, Game, InvestigatorState, Position, tasks
from arkham.model.state.tasks import CheckVictory, Hunt, TownEffect
from arkham.model.terms import SKILLS
from arkham.model.values import distinct, less_each


def conflicts(before: Position, after: Position) -> Iterator[Fault]:
    """Why the changes from one position to the other cannot be made now."""
    names = before.content.named
    removed = [card.id for card in before.mythos_in_play if card not in after.mythos_in_play]
    for task, seat, source, _ in reversed(before.agenda):
        if source in removed:
            yield Fault("card_being_resolved", card=names[source])
        if isinstance(task, tasks.Surge) and before.gates != after.gates:
            yield Fault("surge_under_way")
        if isinstance(task, tasks.RumorFight) and before.rumor != after.rumor:
            yield Fault("rumor_being_fought")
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
                        yield Fault("tied_to_place", who=who.sheet, activity=activity)


def _with_outcomes(step: Step) -> list[Step]:
    """A step, and if it is a check, what follows from it."""
    test = step.test if isinstance(step, tasks.RolledCheck) else step
    return [test, test.ok, test.fail] if isinstance(test, tasks.SkillCheck) else [step]


def _has_moved(was: InvestigatorState, now: InvestigatorState) -> bool:
    return (was.place, was.area) != (now.place, now.area)


def _monsters_met(step: Step) -> list[tuple[str, str]]:
    """The monsters that a step is about, each with its place."""
    match step:
        case tasks.Meet():
            return [(monster, step.at) for monster in (step.monster, *step.others)]
        case tasks.BeginCombat():
            return [(step.monster, step.at)]
        case tasks.Combat() if step.against_monster:
            return [(step.foe, step.at)]
    return []


def _activity_in_place(game: Position, step: Step) -> Fault | None:
    """What the investigator is doing, if it ties them to their place."""
    match step:
        case tasks.Trading():
            return Fault("trading")
        case tasks.PickEncounter() | tasks.Encountering() | tasks.EndVisit():
            return Fault("having_an_encounter")
        case tasks.AtGate() | tasks.WinGate() | tasks.OfferSeal() | tasks.Seal():
            return Fault("closing_a_gate")
    if not (met := _monsters_met(step)):
        return None
    return Fault("fighting", monster=game.content.monsters[met[0][0]])


def _monsters(
    before: Position, after: Position, step: Step, who: InvestigatorState
) -> Iterator[Fault]:
    for monster, at in _monsters_met(step):
        if (piece := find_monster(before, monster, at)) and not find_monster(after, monster, at):
            yield Fault("monster_in_fight", who=who.sheet, monster=piece)


def _gate(
    before: Position, after: Position, step: Step, was: InvestigatorState, now: InvestigatorState
) -> Iterator[Fault]:
    if not isinstance(step, tasks.AtGate | tasks.WinGate | tasks.OfferSeal | tasks.Seal):
        return
    place = was.place if isinstance(step, tasks.AtGate) else step.place
    who, where = was.sheet, before.content.places[place]
    if before.gate_at(place) != after.gate_at(place) or place in after.seals - before.seals:
        yield Fault("gate_being_closed", who=who, place=where)
    if was.explored and not now.explored and not _has_moved(was, now):
        yield Fault("explored_marker_needed", who=who, place=where)


def _possessions(
    game: Position, step: Step, source: str, was: InvestigatorState, now: InvestigatorState
) -> Iterator[Fault]:
    kept = [held.id for held in now.cards]
    taken = less_each((held.id for held in was.cards), kept)
    for card in less_each(_cards_in_use(step) or [source], kept):
        if card in taken:
            yield Fault("card_in_use", who=was.sheet, card=game.content.cards[card])
    match step:
        case tasks.SpendClues() if spendable_clues(now) < min(step.count, spendable_clues(was)):
            yield Fault("paying_clues", who=was.sheet, count=step.count)
        case tasks.SpendTrophies() if less_each(_trophies(was), _trophies(now)):
            yield Fault("paying_trophies", who=was.sheet)
        case tasks.StartAtFullHealth() if _is_hurt(was, now):
            yield Fault("health_not_dealt", who=was.sheet)
        case tasks.Discarding(willing=True) if taken:
            yield Fault("paying_cards", who=was.sheet)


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


_OF_AN_INVESTIGATOR: Final = (
    *("place", "area", "sanity", "stamina", "money", "clues", *SKILLS),
    *("explored", "delayed", "loses_turn"),
)
# The value of what a place does not have.
_ABSENT: Final = {"monsters": (), "sealed": False, "clues": 0}


def tell_changes(before: Game, stacked: Iterable[str], draft: Draft) -> None:
    """Record an `Edited` event for each thing that an edit has changed.

    These events go before the events that the edit has caused.
    """
    old, new = _editable(before), _editable(draft)
    told: list[tuple[object, ...]] = []
    for key in old | new:
        was, now = (values.get(key, _ABSENT.get(key[0])) for values in (old, new))
        if was != now:
            told.append((*key, was, now))
    for pile in distinct(stacked):
        told.append(("dice",) if pile == "dice" else ("stack", None, None, None, pile))
    dated = [(Edited, values, draft.turn, draft.phase) for values in told or [("nothing",)]]
    draft.pending_events[:0] = dated


def _editable(game: Position) -> dict[tuple[str, str | None, str | None], object]:
    """All that an edit can change in plain sight, by what it is, whose it is and where it is."""
    found: dict[tuple[str, str | None, str | None], object] = {}
    for who in game.investigators:
        found |= {(what, who.id, None): getattr(who, what) for what in _OF_AN_INVESTIGATOR}
        found["cards", who.id, None] = tuple(sorted(it.id for it in who.cards))
        found["exhausted", who.id, None] = tuple(sorted(it.id for it in who.cards if it.exhausted))
        for what in ("monster_trophies", "gate_trophies"):
            found[what, who.id, None] = tuple(sorted(getattr(who, what)))
    monsters = game.monsters + game.aside
    for place in distinct(it.place for it in monsters):
        found["monsters", None, place] = tuple(
            sorted(it.id for it in monsters if it.place == place)
        )
    found |= {("gate", None, gate.place): gate.world for gate in game.gates}
    found |= {("sealed", None, place): True for place in sorted(game.seals)}
    found |= {("clues", None, place): count for place, count in sorted(game.clues.items())}
    found["in_play", None, None] = tuple(sorted(it.id for it in game.mythos_in_play))
    found["town_cards", None, None] = tuple(sorted(it.id for it in game.town_cards))
    found |= {("tokens", None, it.id): game.tracks[it.id] for it in game.token_tracks}
    found["first_player", None, None] = game.investigators[game.first_player].id
    for what in ("rumor_counter", "doom", "terror", "turn", "chance"):
        found[what, None, None] = getattr(game, what)
    return found


def follow_up(before: Game, draft: Draft) -> None:
    """The last change of an edit: refuse what cannot be, and bring the rest into line."""
    check_explored(draft)
    leave_closed(draft, sorted(closed_places(draft) - before.closed))
    update_town(draft)
    for conflict in conflicts(before, draft):
        raise SetupError(conflict)
    for was in before.investigators:
        if was.place != draft.investigators[was.seat].place:
            settle_in(draft, draft.actor(was.seat))
    _forget_removed_monsters(draft)
    _keep_shown_cards_lowest(before, draft)
    counts = (draft.terror, draft.rumor_counter, on_rumor(draft))
    if counts != (before.terror, before.rumor_counter, on_rumor(before)):
        review_rumor(draft)
    for track in draft.token_tracks:
        if before.tracks[track.id] < draft.tracks[track.id] == track.top:
            draft.push_for(NOBODY, TownEffect(track.on_full, tuple(draft.seats())), track.id)
    if _is_nearer_victory(before, draft):
        draft.push_for(NOBODY, CheckVictory())
    with suppress(Interrupted):
        move_doom(draft, 0)  # a full track awakens the Ancient One, and an empty one banishes it
        more_gates = len(draft.gates) > len(before.gates)
        if more_gates and len(draft.gates) >= gate_limit(draft) and not draft.awakened_by:
            awaken(draft, "gates")


def _forget_removed_monsters(draft: Draft) -> None:
    for who in map(draft.actor, draft.seats()):
        here = [monster.id for monster in draft.monsters if monster.place == who.place]
        who.faced = less_each(who.faced, less_each(who.faced, here))
    draft.agenda[:] = [
        task
        for task in draft.agenda
        if not isinstance(step := task[0], Hunt) or find_monster(draft, step.monster, step.at)
    ]


def _keep_shown_cards_lowest(before: Game, draft: Draft) -> None:
    shown = map(draft.content.cards.get, cards_on_show(draft))
    covered = [it for it in shown if it and draft.decks[it.deck] != before.decks[it.deck]]
    for card in covered:
        remove_from_deck(draft, card)
    for card in covered:
        put_under(draft, card)


def _is_nearer_victory(before: Position, after: Position) -> bool:
    def trophies(game: Position) -> int:
        return sum(len(who.gate_trophies) for who in game.investigators)

    return (
        len(after.seals) > len(before.seals)
        or len(after.gates) < len(before.gates)
        or trophies(after) > trophies(before)
    )
