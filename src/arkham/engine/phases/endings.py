"""The two things that cut everything else short: the awakening, and the end of the game."""

from typing import NoReturn

from arkham.engine.cards.conditions import modifier_total
from arkham.engine.core.dispatch import rule
from arkham.engine.core.draft import Actor, Draft, Interrupted
from arkham.model.effects import NOTHING, Awaken, LoseGame, Step, Win
from arkham.model.events import Awakened, Ended
from arkham.model.state import NOBODY, Outcome, Position
from arkham.model.state.tasks import BeginBattle, CombatEnds, Price, TownEffect
from arkham.model.terms import WINNING, Awakening, Ending, Phase

_MONSTER_TROPHIES_PER_POINT = 3


def awaken(draft: Draft, cause: Awakening, then: Step = NOTHING) -> NoReturn:
    draft.awakened_by = cause
    draft.doom = draft.ancient_one.doom_track
    draft.phase = Phase.FINAL_BATTLE
    draft.emit(Awakened, draft.ancient_one.id, cause)
    owed = [task for task in draft.agenda if isinstance(task[0], Price | CombatEnds)]
    draft.agenda[:] = [(BeginBattle(), NOBODY, "", 0), *owed]
    draft.push_for(NOBODY, then, draft.source, draft.number)
    raise Interrupted


def end_game(draft: Draft, reason: Ending) -> NoReturn:
    won, source = reason in WINNING, draft.source if reason in ("victory", "defeat") else ""
    draft.outcome = Outcome(won, reason, score(draft) if won else None, source)
    draft.emit(Ended, won, reason, draft.outcome.score, source)
    draft.agenda.clear()
    raise Interrupted


@rule(Win)
def win(draft: Draft, who: Actor, effect: Win) -> None:
    end_game(draft, "victory")


@rule(LoseGame)
def lose_game(draft: Draft, who: Actor, effect: LoseGame) -> None:
    end_game(draft, "defeat")


@rule(Awaken)
def awaken_by_effect(draft: Draft, who: Actor, effect: Awaken) -> None:
    if not draft.awakened_by:
        then = TownEffect(effect.then, tuple(draft.seats()))
        awaken(draft, "effect", NOTHING if effect.then is NOTHING else then)


def score(game: Position) -> int:
    survivors = [who for who in game.investigators if not who.devoured]
    monster_trophies = sum(len(who.monster_trophies) for who in survivors)
    return (
        game.ancient_one.doom_track
        - game.terror
        - game.penalty
        + sum(len(who.gate_trophies) + modifier_total(game, who, "score") for who in survivors)
        + monster_trophies // _MONSTER_TROPHIES_PER_POINT
        + len(survivors)
    )
