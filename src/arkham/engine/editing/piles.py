"""Taking a named piece out of its pile, with the counts of those stacked and seen kept right."""

from attrs import evolve

from arkham.engine.core.draft import Draft
from arkham.languages import Message, say
from arkham.languages.shown_commands import id_text
from arkham.model.errors import SetupError
from arkham.model.state import Position
from arkham.model.state.tasks import Dealing, Keeping, MythosStep, Shopping
from arkham.model.terms import Pile
from arkham.model.tuples import less_one

_PILE_NAMES = {
    "common": Message("the common deck", "pile"),
    "unique": Message("the unique deck", "pile"),
    "spell": Message("the spell deck", "pile"),
    "skill": Message("the skill deck", "pile"),
    "ally": Message("the ally deck", "pile"),
    "special": Message("the special deck", "pile"),
    "mythos": Message("the mythos deck", "pile"),
    "gates": Message("the gate stack", "pile"),
    "gate_cards": Message("the gate deck", "pile"),
    "cup": Message("the cup", "pile"),
}
_BEING_RESOLVED = Message("{card} is being resolved, and {pile} holds no other.")
_ON_OFFER = Message("{card} is on offer, and {pile} holds no other.")


def cards_on_show(game: Position) -> list[str]:
    """Those being dealt, offered or resolved. They lie under their decks meanwhile."""
    steps = [task[0] for task in game.agenda]
    shown = [it for s in steps if isinstance(s, Dealing | Keeping | Shopping) for it in s.cards]
    return [*shown, *{step.card for step in steps if isinstance(step, MythosStep)}]


def take_from_pile(draft: Draft, name: Pile, piece: str | int, lowest: bool = False) -> None:
    """Take the highest copy, or the lowest. One that was stacked goes only if there is no other."""
    pile = draft.pile(name)
    if piece not in pile:
        raise _none_left(draft, piece, name)
    shown = cards_on_show(draft).count(str(piece))
    copies = [index for index, it in enumerate(pile) if it == piece]
    if not (copies := copies[: len(copies) - shown]):
        in_use = _BEING_RESOLVED if name == "mythos" else _ON_OFFER
        raise SetupError(in_use(card=draft.content.named[str(piece)], pile=_PILE_NAMES[name]()))
    stacked = draft.rigged.stacked[name] if draft.rigged else 0
    index = ([it for it in copies if it >= stacked] or copies)[-1 if lowest else 0]
    if draft.rigged and index < stacked:
        counts = draft.rigged.stacked.with_item(name, stacked - 1)
        draft.rigged = evolve(draft.rigged, stacked=counts if stacked > 1 else counts.without(name))
    was_seen = index >= len(pile) - draft.seen[name]
    draft.set_pile(name, pile[:index] + pile[index + 1 :], draft.seen[name] - was_seen)


def take_from_gate_stack(draft: Draft, world: str) -> None:
    take_from_pile(draft, "gates", world)


def take_from_cup(draft: Draft, monster: str) -> None:
    if monster not in draft.cup:
        raise _none_left(draft, monster, "cup")
    count = draft.rigged.cup if draft.rigged else 0
    stacked, rest = draft.cup[:count], draft.cup[count:]
    if draft.rigged and monster not in rest:
        draft.cup, draft.rigged = less_one(draft.cup, monster), evolve(draft.rigged, cup=count - 1)
    else:
        draft.cup = stacked + less_one(rest, monster)


def _none_left(draft: Draft, piece: str | int, pile: str) -> SetupError:
    name, where = id_text(str(piece), draft.content.named), _PILE_NAMES[pile]()
    return SetupError(say("That needs one more {piece} than {pile} holds.", piece=name, pile=where))
