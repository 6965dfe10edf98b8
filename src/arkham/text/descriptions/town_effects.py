"""The effects on gates, monsters, tracks and decks that hold no other effect, as clauses."""

from typing import Final

from arkham.languages import CountMessage, Message, listed, say
from arkham.model import effects as e
from arkham.model.terms import ARROW, IT, MAX_TERROR, ON_RUMOR, STAND_INS
from arkham.text.context import Context
from arkham.text.descriptions.amounts import by_sign, counted, formula, per, quantity, with_amount
from arkham.text.descriptions.conditions import topic_names
from arkham.text.descriptions.subjects import (
    DECKS,
    deck_name,
    every_monster,
    is_region,
    monsters_whereabouts,
    one_monster,
    one_place,
    track_name,
)
from arkham.text.phrases import SYMBOLS, commas, monsters, steps, with_note

_MONSTERS: Final = CountMessage("{count} monster", "{count} monsters")
_PUTTING: Final = {
    "cup": Message("{you:return} {monsters} to the cup"),
    "box": Message("{you:remove} {monsters} from the game"),
    "trophy": Message("{you:take} {monsters} as a trophy"),
    "this_card": Message("{you:put} {monsters} on this card"),
    ON_RUMOR: Message("{you:put} {monsters} on the rumor"),
}
_ARROWS: Final = {
    ARROW: Message("along the arrows of its color"),
    "white": Message("along the white arrows"),
    "black": Message("along the black arrows"),
}
_MYTHOS_PARTS: Final = {
    "gate": Message("its gate"),
    "clue": Message("its clue"),
    "movement": Message("its movement"),
    "ability": Message("its ability"),
}


def about_the_town(effect: e.Effect, context: Context) -> str | None:
    for topic in (_about_places, _about_monsters, _about_tracks, _about_decks):
        if said := topic(effect, context):
            return said
    return None


def _about_places(effect: e.Effect, context: Context) -> str | None:
    match effect:
        case e.GateAppears(monsters=0):
            return context.say("{you:open} a gate where you are, with no monster")
        case e.GateAppears(monsters=count):
            said = Message("{you:open} a gate where you are, with {monsters}")
            return said(you=context.you, monsters=monsters(count))
        case e.OpenGate():
            return _open_gate(effect, context)
        case e.MonsterSurge(place):
            return context.say("{you:cause} a monster surge {place:at}", place=context.place(place))
        case e.RemoveSeals(place):
            return context.say("{you:remove} the seal {place:at}", place=context.place(place))
        case e.ClosePlace(place):
            said = (
                Message("{you:reopen} {place:the}")
                if effect.reopen
                else Message("{you:close} {place:the} for good")
            )
            return said(you=context.you, place=context.place(place))
        case e.PlaceClues(place, count):
            rises, size = by_sign(count)
            said = (
                Message("{you:put} {clues} {place:at}")
                if rises
                else Message("{you:remove} {clues} {place:at}")
            )
            return said(
                you=context.you, clues=quantity(size, "clues", context), place=context.place(place)
            )
    return None


def _open_gate(effect: e.OpenGate, context: Context) -> str:
    gate = (
        say("a gate to {world:the}", world=context.piece(effect.world))
        if effect.world
        else say("a gate")
    )
    opening = context.say(
        "{you:open} {gate} {place:at}", gate=gate, place=context.place(effect.place)
    )
    terms = [
        ""
        if effect.monsters is None
        else monsters(effect.monsters)
        if effect.monsters
        else say("no monster"),
        "" if effect.doom else say("no doom token"),
    ]
    return (
        say("{opens}, with {terms}", opens=opening, terms=listed(terms)) if any(terms) else opening
    )


def _about_monsters(effect: e.Effect, context: Context) -> str | None:
    match effect:
        case e.ReleaseMonsters():
            return _release(effect, context)
        case e.ReleaseTrophies(monster=monster, place=place):
            said = Message("{you:bring} every {monster} trophy back to life {place:at}")
            return said(you=context.you, monster=context.piece(monster), place=context.place(place))
        case e.ReleaseRumorMonsters(place):
            said = Message("{you:move} the monsters on the rumor to {place:the}")
            return said(you=context.you, place=context.place(place))
        case e.PutMonsters():
            said = _PUTTING.get(effect.to, Message("{you:move} {monsters} to {place:the}"))
            return said(
                you=context.you, monsters=_picked(effect, context), place=context.place(effect.to)
            )
        case e.MoveMonster():
            return _move_monster(effect, context)
        case e.MoveMonsters():
            return _move_monsters(effect, context)
    return None


def _release(effect: e.ReleaseMonsters, context: Context) -> str:
    place, number = context.place(effect.place), counted(effect.count, _MONSTERS, context)
    if not effect.kinds:
        said = context.say(
            "{you:put} {monsters} from the cup {place:at}", monsters=number, place=place
        )
    else:
        which = one_monster(effect.kinds, context)
        which = (
            which
            if effect.count == 1
            else with_note(number, say("each {monster}", "is one", monster=which))
        )
        said = context.say("{you:put} {monsters} {place:at}", monsters=which, place=place)
    return say("{puts}, even at a seal", puts=said) if effect.despite_wards else said


def _picked(effect: e.PutMonsters, context: Context) -> str:
    """The words for the monsters that an effect takes, and for where they are."""
    if effect.kinds == (IT,) and effect.most == 1 and not effect.optional:
        return context.name(IT)
    which = every_monster(effect.kinds, context)
    if effect.most == 1 and not effect.optional:
        which = one_monster(effect.kinds, context)
    elif effect.most is not None:
        which = counted(effect.most, _MONSTERS, context)
        which = say("up to {most}", "monsters", most=which) if effect.optional else which
        if effect.kinds:
            which = with_note(
                which, say("each {monster}", "is one", monster=one_monster(effect.kinds, context))
            )
    where = monsters_whereabouts(effect.places, context)
    return say("{monsters} {where}", "that are there", monsters=which, where=where)


def _move_monster(effect: e.MoveMonster, context: Context) -> str:
    monster = say("it", "the monster to move")
    if effect.monster not in STAND_INS:
        monster = (
            f"{one_monster([effect.monster], context)} {monsters_whereabouts([effect.at], context)}"
        )
    if effect.to in _ARROWS:
        way = f"{steps(effect.steps or 1)} {_ARROWS[effect.to]()}"
    elif effect.steps:
        way = say(
            "{steps} toward {place}", steps=steps(effect.steps), place=one_place(effect.to, context)
        )
    else:
        way = say("straight to {place}", place=one_place(effect.to, context))
    moving = context.say("{you:move} {monster} {way}", monster=monster, way=way)
    return with_note(moving, say("the nearest") * is_region(effect.to))


def _move_monsters(effect: e.MoveMonsters, context: Context) -> str:
    ways = [
        with_note(
            _ARROWS[color](),
            say("all")
            if len(symbols) == len(SYMBOLS)
            else commas(*(SYMBOLS[it]() for it in symbols)),
        )
        for color, symbols in (("white", effect.white), ("black", effect.black))
        if symbols
    ]
    moving = context.say("{you:move} the monsters {ways}", ways=listed(ways))
    if not effect.but:
        return moving
    return say(
        "{moves}, except {monsters}", moves=moving, monsters=every_monster(effect.but, context)
    )


def _about_tracks(effect: e.Effect, context: Context) -> str | None:
    match effect:
        case e.Terror("max"):
            return context.say("{you:raise} the terror level to {level}", level=MAX_TERROR)
        case e.Terror(points) if not isinstance(points, str):
            said = Message("{you:raise} the terror level by {points}")
            return with_amount(
                points, context, lambda _, shown: said(you=context.you, points=shown)
            )
        case e.Doom(tokens):
            rises, size = by_sign(tokens)
            said = Message("{you:add} {tokens}") if rises else Message("{you:remove} {tokens}")
            moved = counted(
                size, CountMessage("{count} doom token", "{count} doom tokens"), context
            )
            return said(you=context.you, tokens=moved)
        case e.AddTokens(track, tokens):
            rises, size = by_sign(tokens)
            said = (
                Message("{you:raise} {track} by {size}")
                if rises
                else Message("{you:lower} {track} by {size}")
            )
            name = track_name(track, context)
            return with_amount(
                size, context, lambda _, shown: said(you=context.you, track=name, size=shown)
            )
        case e.AddToRumor():
            return _add_to_rumor(effect, context)
    return None


def _add_to_rumor(add: e.AddToRumor, context: Context) -> str:
    rises, change = by_sign(add.counter)
    is_share = isinstance(change, e.Result) and not change.plus
    size = per(str(getattr(change, "times", 1)), context) if is_share else formula(change, context)
    if rises:
        counter = context.say("{you:raise} the rumor's counter by {size}", size=size)
    else:
        counter = context.say("{you:lower} the rumor's counter by {size}", size=size)
    more = context.say(
        "{you:put} {monsters} from the cup on the rumor", monsters=monsters(add.monsters)
    )
    return listed([counter if change or not add.monsters else "", more if add.monsters else ""])


def _about_decks(effect: e.Effect, context: Context) -> str | None:
    match effect:
        case e.PutInPlay(what, at="white" | "black"):
            arrows = topic_names([effect.at], context)
            return context.say(
                "{you:move} {card} along {arrows}", card=context.the_card(what), arrows=arrows
            )
        case e.PutInPlay(what) if effect.at:
            card = quantity(1, what, context) if _is_deck(what, context) else context.the_card(what)
            return context.say("{you:lay} {it} {place:at}", it=card, place=context.place(effect.at))
        case e.PutInPlay(what) if _is_deck(what, context):
            return context.say(
                "{you:put} the top card of the {deck} into play", deck=deck_name(what, context)
            )
        case e.PutInPlay(what):
            return context.say("{you:put} {card} into play", card=context.the_card(what))
        case e.RemoveFromPlay(what):
            card = quantity(1, what, context) if _is_deck(what, context) else context.the_card(what)
            where = context.at(effect.at) if effect.at else say("that is in play", "a card")
            return context.say("{you:discard} {what}", what=f"{card} {where}")
        case e.Banish(what, count) if _is_deck(what, context):
            said = Message("{you:remove} {cards} from the top of its deck and from the game")
            return said(you=context.you, cards=quantity(count, what, context))
        case e.Banish(what):
            said = Message("{you:remove} every copy of {card} from the game, whoever holds it")
            return said(you=context.you, card=context.the_card(what))
        case e.Restore(card):
            said = Message("{you:shuffle} {card} back into its deck, if it has left the game")
            return said(you=context.you, card=context.the_card(card))
        case e.PutOnTop(cards):
            said = Message("{you:put} back on top of the deck, in this order, {cards}")
            return said(you=context.you, cards=listed(map(context.card, cards)))
        case e.Shuffle(deck):
            return context.say("{you:shuffle} the {deck}", deck=deck_name(deck, context))
        case e.AnotherMythos(parts):
            only = listed(_MYTHOS_PARTS[it]() for it in parts)
            return context.say("{you:draw} another mythos card, for {parts} alone", parts=only)
    return None


def _is_deck(what: str, context: Context) -> bool:
    return what in DECKS or what in context.content.card_decks
