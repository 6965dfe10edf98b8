"""What an edit has changed, in sentences."""

from typing import Final

from arkham.languages import Message, listed, say
from arkham.model.events import Edited
from arkham.model.terms import DECKS, ON_RUMOR, SKILLS
from arkham.model.tuples import less_each
from arkham.text.context import Context
from arkham.text.descriptions.amounts import deck_name
from arkham.text.phrases import commas, sentence
from arkham.text.story.lines import line
from arkham.text.vocabulary import skill_name

_THINGS: Final[dict[str, Message]] = {
    "place": Message("{who}'s place"),
    "sanity": Message("{who}'s sanity", "edited"),
    "stamina": Message("{who}'s stamina", "edited"),
    "money": Message("{who}'s money"),
    "clues": Message("{who}'s clues"),
    "cards": Message("{who}'s cards"),
    "exhausted": Message("{who}'s exhausted cards"),
    "monster_trophies": Message("{who}'s monster trophies"),
    "gate_trophies": Message("{who}'s gate trophies"),
    **dict.fromkeys(SKILLS, Message("{who}'s {skill}")),
    "monsters": Message("the monsters {where}"),
    "doom": Message("doom", "edited"),
    "terror": Message("terror", "edited"),
    "turn": Message("the turn", "edited"),
    "first_player": Message("the first player", "edited"),
    "in_play": Message("the mythos cards in play"),
    "rumor_counter": Message("the rumor's counter"),
}
# The changes that their new value tells in full.
_STATES: Final[dict[tuple[str, object], Message]] = {
    ("area", 1): Message("{who} is in the first area"),
    ("area", 2): Message("{who} is in the second area"),
    ("area", None): Message("{who} is no longer in another world"),
    ("explored", True): Message("{who} has an explored marker"),
    ("explored", False): Message("{who} no longer has an explored marker"),
    ("delayed", True): Message("{who} is delayed"),
    ("delayed", False): Message("{who} is no longer delayed"),
    ("loses_turn", True): Message("{who} loses the next turn"),
    ("loses_turn", False): Message("{who} no longer loses the next turn"),
    ("sealed", True): Message("a seal is put {where}"),
    ("sealed", False): Message("the seal {where} is removed"),
    ("chance", "manual"): Message("the players now give the rolls and draws"),
    ("chance", "seeded"): Message("the seed now gives the rolls and draws"),
    ("stack", "mythos"): Message("the next mythos cards"),
    ("stack", "cup"): Message("the next monsters from the cup"),
    ("stack", "gates"): Message("the next gate markers"),
    ("stack", "other_world"): Message("the next gate cards"),
    ("dice", None): Message("the next dice"),
    ("nothing", None): Message("nothing has changed"),
}


@line.register
def _edited(event: Edited, context: Context) -> str:
    return sentence(say("Edited: {change}", change=_change(event, context)))


def _change(event: Edited, context: Context) -> str:
    what, old, new = event.what, event.old, event.new
    where = say("on the rumor") if event.place == ON_RUMOR else context.at(event.place or "")
    about = {"who": context.piece(event.investigator or ""), "where": where}
    if state := _STATES.get((what, new)):
        return state(**about)
    if what == "stack" and new in DECKS:
        return say("the next cards of the {deck}", deck=deck_name(new))
    if what == "stack":
        return say("the next cards of the {street} deck", street=context.piece(str(new)))
    if what == "gate":
        gone = Message("the gate to {world:the} {where} is removed")
        put = Message("a gate to {world:the} is put {where}")
        told = [(gone, old), (put, new)]
        return listed(said(world=context.piece(str(it)), **about) for said, it in told if it)
    named = Message("the clues {where}") if what == "clues" and event.place else _THINGS[what]
    thing = named(**about, skill=skill_name(what) if what in SKILLS else "")
    if isinstance(old, tuple) and isinstance(new, tuple):
        added, removed = context.tally(less_each(new, old)), context.tally(less_each(old, new))
        return commas(
            thing,
            added and say("adding {pieces}", pieces=added),
            removed and say("removing {pieces}", pieces=removed),
        )
    if isinstance(old, str) and isinstance(new, str):
        was, now = context.piece(old), context.piece(new)
        return say("{thing} is now {new:the}, and not {old:the}", thing=thing, old=was, new=now)
    return say("{thing}, from {old} to {new}", thing=thing, old=old, new=new)
