"""One position of a save: writing it with its agenda's checksum, and reading it back."""

import json
from hashlib import sha256
from typing import Any, Final

from arkham.engine import GO_ON, ask_as_it_stands
from arkham.engine.editing import ImpossiblePosition, changed
from arkham.languages import say
from arkham.model.arguments import check_game
from arkham.model.components import Content
from arkham.model.errors import SaveError
from arkham.model.state import Game, Investigator
from arkham.saves import homebrew
from arkham.saves.fault_messages import Damage, under, with_keys
from arkham.saves.reading import from_data
from arkham.saves.schema import key_of
from arkham.saves.writing import as_data

DIGEST: Final = "agenda_digest"
PACKS: Final = "packs"
# What a reader looks for first. The model lists the investigators after the piles.
_LEADING: Final = ("seed", "rules", "ancient_one", "herald", "turn", "phase", "doom", "terror")


def digest(agenda: object) -> str:
    """A checksum that indentation and key order do not change. It shows damage, not forgery."""
    canonical = json.dumps(agenda, sort_keys=True, separators=(",", ":"), default=repr)
    return sha256(canonical.encode()).hexdigest()[:16]


def is_intact(data: dict[str, Any]) -> bool:
    return data.get(DIGEST) == digest(data.get("agenda"))


def write_position(game: Game) -> dict[str, Any]:
    check_game(game, "Expected a Game to save", SaveError)
    data = as_data(game)
    if game.agenda and game.agenda[-1][0] == GO_ON:  # opening put it there, and will again
        data["agenda"].pop()
    leading = dict.fromkeys((*_LEADING, "first_player", "investigators"))
    data = {**leading, **data, DIGEST: digest(data["agenda"])}
    data[PACKS] = [pack.id for pack in game.content.packs]
    data[homebrew.KEY] = homebrew.differences(game.content)
    try:
        read_position(data, game.content)  # so that every save that is written opens
    except Damage as fault:
        raise SaveError(say("Cannot save the game: {cause}.", cause=fault)) from None
    return data


def read_position(data: dict[str, Any], content: Content) -> Game:
    """The position as it was saved, with the answers that its question has today."""
    with_keys(data, data, [PACKS, homebrew.KEY])
    with under(PACKS):
        content = homebrew.with_saved_packs(data[PACKS], content)
    with under(homebrew.KEY):
        homebrew.check_homebrew(data[homebrew.KEY], data[PACKS], content)
    fields = {key: data[key] for key in data if key not in (DIGEST, PACKS, homebrew.KEY)}
    try:
        game = changed(from_data(fields, content))
    except ImpossiblePosition as fault:
        owner, dot, name = fault.field.rpartition(".")
        raise Damage(
            fault.cause, owner + dot + key_of(Investigator if owner else Game, name)
        ) from None
    if not is_intact(with_keys(data, data, [DIGEST])):
        raise Damage(
            say("it does not match {key}, so one of them is damaged or edited", key=DIGEST),
            "agenda",
        )
    return ask_as_it_stands(game)
