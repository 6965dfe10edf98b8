"""Finding anything in a game by its name."""

from arkham.engine.monsters import as_met
from arkham.model.game import Game
from arkham.model.names import matches, resolve
from arkham.model.pieces import Monster
from arkham.model.printing import Printable


def _in_play(game: Game) -> dict[str, Printable]:
    """The pieces that have a state of their own, by id."""
    return {
        **{it.id: Monster(as_met(game, it.id), it.place) for it in game.monsters},
        **{who.id: who for who in game.investigators},
    }


def look_up(game: Game, name: str) -> Printable:
    """An investigator or a monster as it stands, or else any component as it is printed."""
    pieces, named = _in_play(game), game.content.named
    known = {key: (it.name, getattr(it, "french_name", "")) for key, it in named.items()}
    # "joe" is the investigator at the table, even if a card has that word in its name too.
    found = matches(name, known) if isinstance(name, str) else []
    playing = [key for key in found if key in pieces]
    key = playing[0] if len(playing) == 1 else resolve(name, known, "piece, card or place")
    return pieces.get(key) or named[key]
