"""Playing one encounter ahead for the odds, by the real rules, down every roll and every draw.

A monster, a gate, a further encounter and a fate are reported, and are not played.
"""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple, cast

from attrs import evolve

from arkham.engine.board.places import is_warded
from arkham.engine.core.chance import next_pieces
from arkham.engine.core.dispatch import ANSWERS, QUESTIONS, RULES, Options
from arkham.engine.core.draft import Actor, Draft, freeze, thaw
from arkham.engine.lookahead import (
    Stop,
    Stopped,
    fate_in,
    next_stops,
    reads_result,
    with_manual_chance,
)
from arkham.model import effects as fx
from arkham.model.components import Place
from arkham.model.effects import NOTHING, Step
from arkham.model.state import Action, Decision, Game, action, tasks
from arkham.model.terms import JAIL, LOST, Phase, searched
from arkham.model.values import less_one

_FATE_AT = {JAIL: "arrested", LOST: "lost"}


class _FaceDown(NamedTuple):
    """Cards dealt to choose from, which are turned up only as far as the choice needs.

    Three cards can be dealt in tens of thousands of ways. So the investigator is offered every card
    that could be among them, and chance then says whether the one that they want is there.
    """

    offer: tasks.Keeping | tasks.Shopping
    decks: tuple[str, ...]  # the deck of each card that is still face down


def new_encounter(game: Game, seat: int, place: Place) -> Game:
    """A position in which the investigator is about to draw a card at a place, and no more."""
    draft = thaw(with_manual_chance(game))
    draft.agenda[:], draft.phase = [(fx.Encounter(), seat, "", 0)], Phase.ENCOUNTER
    draft.gates = tuple(gate for gate in draft.gates if gate.place != place.id)
    who = draft.actor(seat)
    if who.place != place.id:
        who.place, who.area = place.id, 1 if place.kind == "world" else None
        who.entered_by = next((it.place for it in draft.gates if it.world == place.id), None)
        who.explored, who.visiting_from = False, None
    return freeze(draft, None, ())


def encounter_stops(
    game: Game, seat: int, choose: Callable[[Game], Action]
) -> list[tuple[Stop, Fraction]]:
    """The next stops of an encounter, each with its chance. `choose` answers any question."""
    if isinstance(game.agenda[-1][0], _FaceDown):
        return _turn_up(game, choose)
    return next_stops(game, seat, choose(game) if game.decision else None, _play_encounter)


def _play_encounter(seat: int, draft: Draft, who: Actor, step: Step) -> Options:
    if draft.awakened_by:
        draft.agenda.clear()
        return None
    if isinstance(step, _FaceDown):
        raise Stopped
    is_own = who.seat == seat
    if isinstance(step, fx.Effect):
        if step.facts.befalls == "town" and step.facts.draws_hidden:
            return None
        if not reads_result(step):
            draft.number = 0  # so that a check passed with any number of successes is one branch
        if draft.source and not draft.pending(tasks.Encountering):
            _forget_gate_cards(draft)
    if (brought := _brought_by(draft, who, step)) is not None:
        draft.step = NOTHING
        raise Stopped(None, "", brought if is_own else "")
    if is_own and (fate := fate_in(draft, who, step)):
        raise Stopped(None, fate)
    if isinstance(step, tasks.Shopping) and not is_own:
        return None
    if isinstance(step, tasks.Dealing) and (face_down := _face_down(draft, step)):
        draft.push(cast(Step, face_down))
        return None
    if isinstance(step, tasks.Dealing) and step.decks and len(step.decks + step.cards) > 1:
        return [action("draw", "top")]  # Looking at the bottom too would make too many branches.
    money = who.money
    options = RULES[type(step)](draft, who, step)
    if is_own and isinstance(step, fx.Arrested | fx.LostInTimeAndSpace) and who.place in _FATE_AT:
        who.money = money  # The fine belongs to the arrest, which is not followed.
        raise Stopped(None, _FATE_AT[who.place])
    return options


def _forget_gate_cards(draft: Draft) -> None:
    """Sort the gate deck once its last card is drawn, so that equal encounters are one branch."""
    draft.set_pile("gate_cards", tuple(sorted(draft.gate_deck)), seen=0)
    draft.seen = draft.seen.without(searched("gate_cards"))


def _brought_by(draft: Draft, who: Actor, step: Step) -> str | None:
    """The word "monster", "gate" or "encounter" if a step is about to bring one, or else None.

    The look ahead at an encounter does not play those out.
    """
    if isinstance(step, fx.Encounter) and draft.source:  # The first encounter has no source.
        return "encounter" if draft.content.places[who.place].kind != "street" else None
    if isinstance(step, fx.MonsterAppears):
        return None if is_warded(draft, who.place, who.area) else "monster"
    if isinstance(step, fx.GateAppears) and draft.content.places[who.place].kind == "location":
        return None if is_warded(draft, who.place) else "gate"
    return None


def _face_down(draft: Draft, dealing: tasks.Dealing) -> _FaceDown | None:
    """A `_FaceDown` step to stand for a deal of cards to choose from, or None if it cannot.

    It can if no card is dealt yet, there is a real choice, the decks hold enough cards, and no
    later step draws from those decks.
    """
    then, decks = dealing.then, dealing.decks
    if dealing.cards or len(decks) < 2 or (isinstance(then, int) and not 0 < then < len(decks)):
        return None
    unseen = {deck: sorted(next_pieces(draft, deck)) for deck in decks}
    later = (part for task in draft.agenda for part in fx.parts(task[0]))
    if any(len(unseen[deck]) < count for deck, count in Counter(decks).items()) or any(
        isinstance(it, fx.Draw | fx.Buy | fx.TakeFirst) and it.deck in decks for it in later
    ):
        return None
    cards = tuple(card for deck in unseen.values() for card in deck)
    if isinstance(then, fx.Buy):
        return _FaceDown(tasks.Shopping(cards, then), decks)
    return _FaceDown(tasks.Keeping(cards, then), decks)


def _turn_up(game: Game, choose: Callable[[Game], Action]) -> list[tuple[Stop, Fraction]]:
    """The stops that can follow a choice among face-down cards, each with its chance.

    `choose` picks from every card that could have been dealt. Either that card is there and is
    taken, or it is not and the choice is made again without that copy. If `choose` takes no card,
    there is only one stop.
    """
    step, seat, source, number = game.agenda[-1]
    (offer, decks), cards = cast(_FaceDown, step), game.content.cards

    def draft_without_step() -> tuple[Draft, Actor]:
        draft = thaw(game)
        draft.agenda.pop()
        draft.step, draft.owner, draft.source, draft.number = offer, seat, source, number
        return draft, draft.actor(seat)

    asked, who = draft_without_step()
    options = tuple(RULES[type(offer)](asked, who, offer) or ())
    asked.push(offer)
    chosen = choose(freeze(asked, Decision(who.id, QUESTIONS[type(offer)]), options))
    taken, who = draft_without_step()
    if not chosen.args:
        return [(Stop(freeze(taken, None, ())), Fraction(1))]
    card, deck = chosen.args[0], cards[chosen.args[0]].deck
    chance = Fraction(decks.count(deck), sum(cards[it].deck == deck for it in offer.cards))
    left = less_one(decks, deck)
    ANSWERS[type(offer)](taken, who, offer, chosen)
    top = len(game.agenda) - 1  # where the offer is put back, if more cards may be taken
    if taken.agenda[top:] and isinstance(following := taken.agenda[top][0], type(offer)):
        possible = tuple(it for it in following.cards if cards[it].deck in left)
        rest = cast(Step, _FaceDown(evolve(following, cards=possible), left))
        taken.agenda[top] = (rest if left else NOTHING, seat, source, number)
    absent, _ = draft_without_step()
    absent.push(cast(Step, _FaceDown(evolve(offer, cards=less_one(offer.cards, card)), decks)))
    ways = (taken, chance), (absent, 1 - chance)
    return [(Stop(freeze(draft, None, ())), share) for draft, share in ways if share]
