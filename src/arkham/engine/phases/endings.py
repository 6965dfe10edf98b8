"""The two things that cut everything else short: the awakening, and the end of the game."""

from typing import NoReturn

from arkham.engine.cards.standing_abilities import modifier_total
from arkham.engine.core.draft import Draft, Interrupted
from arkham.model.events import Awakened, Ended
from arkham.model.state import NOBODY, Outcome, Position
from arkham.model.state.tasks import BeginBattle, CombatEnds, Price
from arkham.model.terms import Awakening, Ending, Phase

_MONSTER_TROPHIES_PER_POINT = 3


def awaken(draft: Draft, cause: Awakening) -> NoReturn:
    draft.awakened_by = cause
    draft.doom = draft.ancient_one.doom_track
    draft.phase = Phase.FINAL_BATTLE
    draft.emit(Awakened, draft.ancient_one.id, cause)
    owed = [task for task in draft.agenda if isinstance(task[0], Price | CombatEnds)]
    draft.agenda[:] = [(BeginBattle(), NOBODY, "", 0), *owed]
    raise Interrupted


def end_game(draft: Draft, reason: Ending) -> NoReturn:
    won = reason in ("closed", "sealed", "banished")
    draft.outcome = Outcome(won, reason, score(draft) if won else None)
    draft.emit(Ended, won, reason, draft.outcome.score)
    draft.agenda.clear()
    raise Interrupted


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
