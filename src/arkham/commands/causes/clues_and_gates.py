"""Why a clue cannot be spent, or a gate closed or sealed.

A question with one answer is never asked. So a check that no clue can help is already over when
`spend clue` is typed, as is a closing that no seal can follow: the last action's events tell why.
"""

from arkham.commands.causes.attempt import Attempt, Causes
from arkham.commands.reasons import Reason
from arkham.engine.queries import has_trait, lowest_success, seal_cost, spendable_clues
from arkham.model.components import Place
from arkham.model.events import Checked, GateChanged, TrophyMoved
from arkham.model.state import Game, Investigator
from arkham.model.state.tasks import AtGate, RolledCheck, SkillCheck, SpendClues, SpendTrophies
from arkham.model.terms import Phase


def why_not_spend(it: Attempt) -> Causes:
    if isinstance(it.step, SpendTrophies):
        trophies = (*it.who.monster_trophies, *it.who.gate_trophies)
        piece = it.piece(it.game.content.named)
        if piece and piece.id not in trophies:
            yield Reason("not_held", piece)
    elif not it.offered and not isinstance(it.step, SpendClues):
        yield from why_no_clue(it, it.who.clues)


def why_not_reroll(attempt: Attempt) -> Causes:
    if attempt.game.rules.clues != "reroll":
        yield Reason("clues_add_dice", nearest="spend clue")
    yield from why_no_clue(attempt, attempt.who.clues)


def why_no_clue(it: Attempt, clues: int) -> Causes:
    """`clues` counts the tokens, or the cards that stand in for them."""
    game = it.game
    if isinstance(it.step, SkillCheck):
        yield Reason("not_rolled", nearest="pass")
    elif isinstance(it.step, RolledCheck):
        if not clues:
            yield Reason("no_clue")
        yield from _why_no_reroll(game, it.who, it.step.dice, lowest_success(game, it.who))
    elif game.pending(RolledCheck) or game.pending(SkillCheck):
        yield Reason("question_comes_first")
    elif checks := [event for event in game.events if isinstance(event, Checked)]:
        last = checks[-1]
        if who := _seated(game, last.investigator):
            if not spendable_clues(who):
                yield Reason("no_clue", who=who)
            if not (last.outright or last.unnamed):
                yield from _why_no_reroll(game, who, last.dice, last.lowest)
        yield Reason("check_passed" if last.passed else "check_over")
    else:
        yield Reason("no_check")


def _seated(game: Game, name: str) -> Investigator | None:
    """None for one who has just been devoured and replaced."""
    return next((who for who in game.investigators if who.id == name), None)


def _why_no_reroll(game: Game, who: Investigator, dice: tuple[int, ...], lowest: int) -> Causes:
    if game.rules.clues == "reroll" and all(face >= lowest for face in dice):
        yield Reason("no_failed_die" if dice else "no_dice", who=who)


def why_not_close(it: Attempt) -> Causes:
    if isinstance(it.step, AtGate):
        yield Reason("closing_skill")
    if it.who.area:
        yield Reason("in_other_world", place=it.here)
    if not it.game.gate_at(it.here.id):
        yield Reason("no_gate", place=it.here)
    if not it.who.explored:
        yield Reason("unexplored", place=it.here)
    if it.game.phase != Phase.ENCOUNTER:
        yield Reason("not_in_encounter")


def why_not_seal(it: Attempt) -> Causes:
    game, closed = it.game, None
    for event in game.events:
        if isinstance(event, GateChanged) and event.how == "closes":
            closed = event
        elif isinstance(event, TrophyMoved) and closed and event.trophy == closed.world:
            closer = _seated(game, event.investigator)
            if event.gained and closer:
                yield from _why_no_seal(game, closer, game.content.places[closed.place])
    if game.gate_at(it.here.id):
        yield from _why_no_seal(game, it.who, it.here)
        yield Reason("close_comes_first", place=it.here)
    if it.here.id in game.seals:
        yield Reason("already_sealed", place=it.here)
    yield Reason("no_gate", place=it.here)


def _why_no_seal(game: Game, who: Investigator, place: Place) -> Causes:
    if place.id in game.seals:
        yield Reason("already_sealed", place=place)
    if not place.unstable:
        yield Reason("stable", place=place)
    if has_trait(game, who, "no_sealing"):
        yield Reason("no_sealing")
    if (clues := spendable_clues(who)) < (cost := seal_cost(game, who)):
        yield Reason("too_few_to_seal", who=who, has=clues, needs=cost)
