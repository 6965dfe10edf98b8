"""One position of a save: its agenda's digest, and rebuilding all that is derived."""

import json
from hashlib import sha256
from typing import Any, Final

from arkham.engine.cards.standing_abilities import update_town_abilities
from arkham.engine.core.agenda_loop import run
from arkham.engine.core.draft import freeze, thaw
from arkham.engine.invariants import Violations, violations
from arkham.engine.queries import closed_places
from arkham.model.components.content import Content
from arkham.model.errors import SaveError
from arkham.model.names import quoted
from arkham.model.state.game import Game
from arkham.model.state.investigator import Investigator
from arkham.saves.coherence import incoherences, seating_faults
from arkham.saves.faults import Fault, with_keys
from arkham.saves.reading import from_data
from arkham.saves.schema import key_of
from arkham.saves.writing import as_data

DIGEST: Final = "agenda_digest"
# What a reader looks for first. The model lists the investigators after the piles.
_LEADING: Final = ("seed", "rules", "ancient_one", "turn", "phase", "doom", "terror")


def digest(agenda: object) -> str:
    """A checksum that indentation and key order do not change. It shows damage, not forgery."""
    canonical = json.dumps(agenda, sort_keys=True, separators=(",", ":"), default=repr)
    return sha256(canonical.encode()).hexdigest()[:16]


def is_intact(data: dict[str, Any]) -> bool:
    return data.get(DIGEST) == digest(data.get("agenda"))


def write_position(game: Game) -> dict[str, Any]:
    if not isinstance(game, Game):
        raise SaveError(f"Expected a Game to save, not {quoted(game)}.")
    data = as_data(game)
    leading = dict.fromkeys((*_LEADING, "first_player", "investigators"))
    return {**leading, **data, DIGEST: digest(data["agenda"])}


def read_position(data: dict[str, Any], content: Content) -> Game:
    """The game at its next real decision, which is the saved one unless a rule has changed."""
    game = _derived(from_data({key: data[key] for key in data if key != DIGEST}, content))
    # The invariant on the agenda needs the decision, which only a sound position can give.
    _refuse(it for it in violations(game) if it[0] != "agenda")
    _refuse(incoherences(game))
    if not is_intact(with_keys(data, data, [DIGEST])):
        raise Fault(f"it does not match {DIGEST}, so one of them is damaged or edited", "agenda")
    return run(thaw(game))


def _refuse(faults: Violations) -> None:
    """Raise the first, with its field under the name that it has in a save."""
    for field, cause in faults:
        owner, dot, name = field.rpartition(".")
        raise Fault(cause, owner + dot + key_of(Investigator if owner else Game, name))


def _derived(saved: Game) -> Game:
    _refuse(seating_faults(saved))
    draft = thaw(saved)
    draft.closed = closed_places(draft)
    update_town_abilities(draft)
    # That also lowers what is above its maximum, and dooms whoever has none: not ours to do.
    draft.agenda = list(saved.agenda)
    for seat, who in enumerate(saved.investigators):
        actor = draft.actor(seat)
        actor.sanity, actor.stamina = who.sanity, who.stamina
    return freeze(draft, None, ())
