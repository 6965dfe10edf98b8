"""Saves: versioned JSON that names content by id. Reading one runs no code from it.

A position has every one of the keys below. Piles are listed from the top, and seats count from 0.
What follows from these is worked out on opening, such as closed places, maximums and the menu.

- `turn`, `phase`, `doom`, `terror`, `awakened_by`, `chance`, `first_player`: as on `Game`.
- `seed`, and the five 64-bit `..._stream` states: as text, since JSON tools round large numbers.
- `rules`: each option of `Rules`.
- `packs`: their ids. `homebrew`: the pieces `added`, `replaced` and `removed`, where one without
  an id is written as "uptown card 8", "gate card 50" or "abyss gate marker".
- `ancient_one`, `herald`, `environment`, `rumor`: an id, or for the last three null.
- `rumor_turn`: when the rumor came. `headlines`: the `id` and `last_turn` of those in force.
- `monsters`, `monsters_aside`: `id` and `place`, which aside is "encounter" or "rumor".
- `gates`: `place` and `world`. `seals`: places. `clues`: a count by place.
- `tracks`: the tokens on a pack's tracks, on `rumor_counter` and on `extra_gate_cards`.
- `town_cards`: the cards in play for everyone, with any `place` and `wait`.
- `shut`: places that an effect has closed. `boxed`: cards and monsters that have left the game.
- `face_up_location_cards`: `neighborhood` and `number`. `score_penalty`: points off the score.
- `battle_round`, `battle_successes`: the round, and the successes toward the next doom token.
- `outcome`: null, or `won`, `reason`, `score` and `source`.
- `decks`, `mythos_deck`, `gate_deck`, `gate_stack`, `cup`: ids, card numbers or worlds.
- `rigged`: null, or what a `Scenario` put first: `dice`, `cup`, `location_cards` and `stacked`.
- `seen_at_bottom`: by pile, how many pieces the players saw go under it. A key such as
  `common_searched` marks a pile that was searched since, past cards that nobody named.
- `investigators`, in seating order, and `agenda` with its `agenda_digest`.

An investigator has these keys.

- `id`, `place`, `area`, `sanity`, `stamina`, `money`, `clues`, `delayed`, `explored`,
  `monster_trophies`, `gate_trophies`, `loses_turn`, `devoured`: as on `Investigator`.
- `seat`. `slider_stops`: speed, fight and lore, from 0 to 3. `lowered`: maximums lost for good.
- `cards`: `id`, and where they apply `exhausted`, `tokens`, `monsters` and `fresh`, which spares
  a card its next upkeep roll. `barred_cards`: those that can never be taken again.
- `absent`: misses the rest of this turn. `waiting`: a replacement who is not yet in play.
- `entered_by`: the gate last entered. `visiting_from`: where to go back after one encounter.
- For this turn, `ability_used`: the sheet is exhausted; `used`: the town's pieces that were used;
  `boosts`: the `source` and `dice` of each bonus on all checks.
- `movement_spent`, `moved`, `halted`, `monsters_faced`, `trades`: the movement so far.

The agenda is what is still to happen, and its last entry is the question being asked. An entry has
a `step`, and may have its `seat`, the id of its `source`, and the `number` that `Result` stands
for. A step, condition, amount or cost is an object whose `type` is a class of `model/state/tasks`
or `model/effects`, with those of its fields that are not at their defaults. A function is written
by its name. The dice at the `unnamed` positions of a `RolledCheck` only stand in for a number of
successes. The digest is the first 16 hex digits of the SHA-256 of the agenda, written as ASCII
JSON with sorted keys and no spaces.
"""

from arkham.commands.tokens import script_lines
from arkham.content import BASE
from arkham.files import FilePath, absolute_path, has_contents, read_bytes, warn, write_text
from arkham.languages import say
from arkham.model.components import Content
from arkham.model.errors import SaveError
from arkham.model.state import Game
from arkham.saves.documents import Document, document_text
from arkham.saves.positions import write_position

__all__ = ["dumps", "load", "loads", "save"]


def dumps(game: Game) -> str:
    """The game as JSON. Equal games give the same text.

    >>> import json, arkham as ah
    >>> json.loads(ah.dumps(ah.new_game(seed=7)))["game"]["seed"]
    '7'
    """
    return document_text(game=write_position(game))


def loads(text: str | bytes, content: Content = BASE) -> Game:
    """The game in the text of a save, or a `SaveError` that names the field and the cause.

    >>> import arkham as ah
    >>> game = ah.new_game(seed=7)
    >>> ah.loads(ah.dumps(game)) == game
    True
    """
    return Document.parse(text, say("the save")).game(content)


def save(game: Game, path: FilePath) -> None:
    """Write the game to a file. If that fails, an earlier file there stays whole.

    A table's save holds moves, which a game does not, and so is kept beside the new file.

    >>> import tempfile, arkham as ah
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     ah.save(ah.new_game(seed=7), f"{folder}/my_game.json")
    """
    warn(write_text(path, dumps(game), keep_earlier=_holds_moves(path)))


def _holds_moves(path: FilePath) -> bool:
    if not has_contents(absolute_path(path, "write")):
        return False
    try:
        return any(script_lines(Document.parse(read_bytes(path), str(path)).script))
    except SaveError:  # it may be a damaged save, or that of a later release
        return True


def load(path: FilePath, content: Content = BASE) -> Game:
    """The game in a file that `save` or a `Table` wrote.

    >>> import tempfile, arkham as ah
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     ah.save(ah.new_game(seed=7), f"{folder}/my_game.json")
    ...     ah.load(f"{folder}/my_game.json").seed
    7
    """
    return Document.parse(read_bytes(path), str(path)).game(content)
