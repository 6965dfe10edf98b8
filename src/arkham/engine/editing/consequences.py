"""The events of the changes to a game in progress, and what follows from those changes."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Final

from arkham.engine.board.monsters import find_monster
from arkham.engine.board.places import closed_places
from arkham.engine.board.tracks import gate_limit, move_doom, review_rumor
from arkham.engine.cards.hand import put_under, remove_from_deck
from arkham.engine.core.draft import Draft, Interrupted
from arkham.engine.editing.changes import cards_on_show
from arkham.engine.editing.moving import check_explored, leave_closed, settle_in
from arkham.engine.editing.under_way import conflicts
from arkham.engine.phases.endings import awaken
from arkham.engine.phases.mythos import update_town
from arkham.engine.phases.rumors import on_rumor
from arkham.model.errors import SetupError
from arkham.model.events import Edited
from arkham.model.state import NOBODY, Game, Position
from arkham.model.state.tasks import CheckVictory, Hunt
from arkham.model.terms import SKILLS
from arkham.model.tuples import distinct, less_each

_OF_AN_INVESTIGATOR: Final = (
    *("place", "area", "sanity", "stamina", "money", "clues", *SKILLS),
    *("explored", "delayed", "loses_turn"),
)
# The value of what a place does not have.
_ABSENT: Final = {"monsters": (), "sealed": False, "clues": 0}


def tell_changes(before: Game, stacked: Iterable[str], draft: Draft) -> None:
    """Put an event for each thing that an edit has changed before those that it has caused."""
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
