"""Finding anything in a game by its name."""

from typing import get_args

from arkham.display.pages import CloseLook, offers_gate_cards
from arkham.engine.queries import effective_monster
from arkham.languages.typed_names import as_keyword, name_text, shows_ids
from arkham.model.names import to_id
from arkham.model.printing import Printable
from arkham.model.state import Game, Monster
from arkham.model.terms import Color
from arkham.text.terms import Term, term_names, term_or_id
from arkham.text.view_parts import rules_view


def look_up(game: Game, name: str) -> Printable:
    """An investigator or a monster as it stands, any other component, or a term of the rules."""
    pieces: dict[str, Printable] = {
        **{it.id: Monster(effective_monster(game, it.id), it.place) for it in game.monsters},
        **{who.id: who for who in game.investigators},
    }
    meant = term_or_id(name, rules_view(game), pieces)
    if isinstance(meant, Term):
        return meant
    if meant in game.content.monsters:
        return pieces.get(meant) or effective_monster(game, meant)
    return pieces.get(meant) or game.content.named[meant]


def page_of(game: Game, name: str) -> Printable:
    """What `look` shows: all of the situation, the gate cards of a color, or anything by name."""
    word = as_keyword(name, ("all", *get_args(Color))) if isinstance(name, str) else ""
    if offers_gate_cards(game, word):
        return CloseLook(game, word)
    return CloseLook(game, None if word == "all" else look_up(game, name))


def names_to_look_at(game: Game) -> list[str]:
    terms = (to_id(names[0]) if shows_ids() else names[0].lower() for names in term_names())
    names = (name_text(it, game.content) for it in ("all", *game.content.named))
    return list(dict.fromkeys([*names, *terms]))
