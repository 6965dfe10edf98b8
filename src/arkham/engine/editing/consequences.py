"""What follows from the changes to a game in progress."""

from contextlib import suppress

from arkham.engine.board.monsters import find_monster
from arkham.engine.board.places import closed_places
from arkham.engine.board.tracks import gate_limit, move_doom, review_rumor
from arkham.engine.cards.hand import put_under, remove_from_deck
from arkham.engine.core.draft import Draft, Interrupted
from arkham.engine.editing.moving import check_explored, leave_closed, settle_in
from arkham.engine.editing.piles import cards_on_show
from arkham.engine.editing.under_way import conflicts
from arkham.engine.phases.endings import awaken
from arkham.engine.phases.mythos import update_town
from arkham.engine.phases.rumors import on_rumor
from arkham.model.errors import SetupError
from arkham.model.state import NOBODY, Game, Position
from arkham.model.state.tasks import CheckVictory, Hunt
from arkham.model.tuples import less_each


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
