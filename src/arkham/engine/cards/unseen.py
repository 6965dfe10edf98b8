"""What the players can know of the hidden piles."""

from collections import Counter
from typing import Any

from arkham.engine.board.monsters import banned_monsters
from arkham.engine.cards.card_effects import KNOWN_BOTTOMS, on_show
from arkham.engine.cards.standing_abilities import has_trait
from arkham.engine.core.chance import next_pieces
from arkham.engine.core.manual_chance import with_step_so_far
from arkham.languages.typed_names import resolve
from arkham.model.state import Game
from arkham.model.state.tasks import Dealing, Keeping, Shopping

_NAMES = {
    "mythos": ("mythos deck",),
    "cup": ("monsters",),
    "gates": ("gate markers",),
    "common": ("common items",),
    "unique": ("unique items",),
    "spell": ("spells",),
    "skill": ("skills",),
    "ally": ("allies",),
}


def unseen(game: Game, pile: str) -> Counter[str]:
    name: Any = resolve(pile, _NAMES | {it.id: (it.name,) for it in game.card_decks}, "pile")
    now = with_step_so_far(game)
    if name == "cup":
        banned = banned_monsters(now)
        return Counter(sorted(it for it in now.cup if it not in banned))
    return Counter(sorted(next_pieces(now, name, seen_in(game, name) if name in game.decks else 0)))


def seen_in(game: Game, deck: str) -> int:
    """How many cards at the bottom of a deck are known, counting one that can be looked at."""
    # Under manual chance that card is known only once the players have been asked for it.
    may_look = (
        game.chance == "seeded"
        and deck in KNOWN_BOTTOMS
        and any(has_trait(game, who, "draws_from_bottom") for who in game.investigators)
    )
    steps = [task[0] for task in game.agenda]
    shown = [step.cards for step in steps if isinstance(step, Dealing | Keeping | Shopping)]
    return max(game.seen[deck], may_look + sum(on_show(game, cards, deck) for cards in shown))
