"""What happens to the town, its monsters and the Ancient One, and what an edit has changed."""

from typing import Final

from arkham.languages import Message, listed, say, say_count
from arkham.model import events as ev
from arkham.model.components import Fixture, Herald, HouseRule
from arkham.model.state import TownCard
from arkham.model.terms import DECKS, IN_ENCOUNTER, ON_RUMOR, OUTSKIRTS, SKILLS, Awakening, Ending
from arkham.model.values import less_each
from arkham.text.descriptions.components import (
    card_text,
    gate_step_text,
    lines,
    mythos_rules,
    town_card_text,
)
from arkham.text.descriptions.subjects import deck_name, track_name
from arkham.text.paragraphs import implied_cause
from arkham.text.phrases import commas, joined, sentence, skill_name, successes
from arkham.text.story.lines import EventContext, ParagraphText, line

_OFF_THE_MAP: Final = {
    "box": Message("{who} {monsters:leaves|leave} the game"),
    IN_ENCOUNTER: Message("{who} {monsters:appears|appear}"),
    ON_RUMOR: Message("{who} {monsters:is|are} put on the rumor"),
    OUTSKIRTS: Message(
        "{who} {monsters:goes|go} to the outskirts, since the town is at its monster limit"
    ),
}
_PHASES: Final = {
    "setup": Message("Setup"),
    "upkeep": Message("Turn {turn}"),
    "movement": Message("Movement phase"),
    "encounter": Message("Encounter phase"),
    "mythos": Message("Mythos phase"),
    "final_battle": Message("Final battle, round {turn}"),
}
_MYTHOS_CARDS: Final = {
    "headline": Message('the headline "{card}"'),
    "environment": Message('the environment "{card}"'),
    "rumor": Message('the rumor "{card}"'),
}
_MYTHOS: Final = {
    "drawn": Message('the mythos card is "{card}"'),
    "skipped": Message('the mythos card "{card}" goes under the deck unresolved'),
    "resolved": Message("{the_card} takes effect"),
    "enters": Message("{the_card} comes into play"),
    "ignored": Message('the ability of "{card}" is ignored'),
    "leaves": Message("{the_card} leaves play"),
    "passed": Message('the rumor "{card}" is passed'),
    "failed": Message('the rumor "{card}" is failed'),
}
_GATES: Final = {
    "opens": Message("a gate to {world:the} opens {place:at}"),
    "closes": Message("the gate to {world:the} {place:at} closes"),
    "surges": Message("the gate {place:at} is already open, so monsters surge"),
}
_PLACES: Final = {
    "clue": Message("a clue appears {place:at}"),
    "clue_removed": Message("a clue is taken from {place:the}"),
    "sealed": Message("{place:the} is sealed"),
    "unsealed": Message("the seal {place:at} is broken"),
    "closed": Message("{place:the} closes"),
    "reopened": Message("{place:the} opens again"),
    "warded": Message("nothing can appear {place:at}, which {source} protects"),
}
# What is said when each track rises, and when it falls.
_TRACKS: Final = {
    "doom": (Message("doom rises to {level}"), Message("doom falls to {level}")),
    "terror": (Message("terror rises to {level}"), Message("terror falls to {level}")),
    "rumor_counter": (
        Message("the rumor's counter rises to {level}"),
        Message("the rumor's counter falls to {level}"),
    ),
    "penalty": (
        Message("the penalty on the final score rises to {level}"),
        Message("the penalty on the final score falls to {level}"),
    ),
}
AWAKENINGS: Final[dict[Awakening, Message]] = {
    "doom": Message("the doom track is full"),
    "gates": Message("too many gates are open"),
    "no_gate_markers": Message("no gate marker is left"),
    "no_monsters": Message("the monster cup is empty"),
    "overrun": Message("monsters have overrun the town"),
    "effect": Message("it has been called"),
}
_ENDINGS: Final[dict[Ending, Message]] = {
    "closed": Message("the last gate is closed"),
    "sealed": Message("enough locations are sealed"),
    "banished": Message("the Ancient One is banished"),
    "devoured": Message("every investigator is devoured"),
    "world_ended": Message("the world ends"),
    "victory": Message("{source} brings victory"),
    "defeat": Message("{source} brings defeat"),
}
_TOWN_CARDS: Final = {
    "enters": Message("{card} comes into play"),
    "laid": Message("{card} is laid {place:at}"),
    "leaves": Message("{card} leaves play"),
    "resolved": Message("{card} takes effect"),
    "banished": Message("{card} leaves the game"),
    "restored": Message("{card} is shuffled back into its deck"),
    "on_top": Message("{card} goes on top of its deck"),
}


@line.register
def _phase_began(event: ev.PhaseBegan, context: EventContext) -> str:
    return sentence(phase_title(event))


def phase_title(event: ev.PhaseBegan) -> str:
    return _PHASES[event.phase](turn=event.turn)


@line.register
def _monsters_moved(first: ev.MonsterMoved, context: EventContext, *more: ev.MonsterMoved) -> str:
    """The sentence for monsters that go the same way, or from anywhere back to the cup."""
    origin = first.origin if all(move.origin == first.origin for move in more) else ""
    monsters = context.monsters(move.monster for move in (first, *more))
    article = Message("{piece:a}") if origin == "cup" else Message("{piece:the}")
    said = _way(origin, first.place, origin in context.content.places)
    if first.place in context.content.cards:
        said = Message("{who} {monsters:is|are} put on the card {goal}")
    origin_and_goal = {"origin": context.piece(origin), "goal": context.piece(first.place)}
    return sentence(said(who=article(piece=monsters), monsters=monsters, **origin_and_goal))


def _way(origin: str, goal: str, from_a_place: bool) -> Message:
    if goal == "cup" and from_a_place:
        return Message("{who} {monsters:goes|go} from {origin:the} back to the cup")
    if goal == "cup":
        return Message("{who} {monsters:goes|go} back to the cup")
    if goal in _OFF_THE_MAP:
        return _OFF_THE_MAP[goal]
    if from_a_place:
        return Message("{who} {monsters:moves|move} from {origin:the} to {goal:the}")
    if origin == "trophy":
        return Message("{who} {monsters:comes|come} back to life {goal:at}")
    if origin == ON_RUMOR:
        return Message("{who} {monsters:breaks|break} loose {goal:at}")
    return Message("{who} {monsters:appears|appear} {goal:at}")


@line.register
def _card_revealed(event: ev.LocationCardRevealed, context: EventContext) -> ParagraphText:
    card = context.content.location_cards.get((event.neighborhood, event.number))
    text = context.say("Card {number} of the {neighborhood} deck is turned up.")
    return ParagraphText(text, joined(lines(card, context)) if card else "")


@line.register
def _mythos_changed(event: ev.MythosChanged, context: EventContext) -> ParagraphText:
    card, name = context.content.mythos.get(event.card), context.name(event.card)
    kind = card.kind if card else ""
    the_card = _MYTHOS_CARDS.get(kind, Message('the mythos card "{card}"'))(card=name)
    text = sentence(_MYTHOS[event.how](card=name, the_card=the_card))
    # Its ability is read out when its turn comes, next to what it causes.
    acts = event.how in (("drawn",) if kind == "special" else ("resolved", "enters"))
    if card and event.how == "drawn" and not acts:
        return ParagraphText(text, gate_step_text(card, context))
    return ParagraphText(text, joined(mythos_rules(card, context)) if card and acts else "")


@line.register
def _town_card_moved(event: ev.TownCardMoved, context: EventContext) -> ParagraphText:
    how = "laid" if event.how == "enters" and event.place else event.how
    text = sentence(context.say(_TOWN_CARDS[how], card=context.the_card(event.card)))
    card = context.content.cards.get(event.card)
    if card and how == "laid":
        return ParagraphText(text, town_card_text(TownCard(card, event.place), context))
    return ParagraphText(
        text, card_text(card, context) if card and how in ("enters", "resolved") else ""
    )


@line.register
def _replaced(event: ev.Replaced, context: EventContext) -> str:
    said = (
        Message("{source} changes what happens to {who}")
        if event.investigator not in (None, event.source)
        else Message("{source} changes what happens")
    )
    return sentence(context.say(said, source=context.source_name(event.source)))


@line.register
def _gate_changed(event: ev.GateChanged, context: EventContext) -> str:
    return sentence(context.say(_GATES[event.how]))


@line.register
def _place_changed(event: ev.PlaceChanged, context: EventContext) -> str:
    said = _PLACES[event.how]
    if event.how == "warded" and implied_cause(event, event.source) == "seal":
        said = Message("nothing can appear {place:at}, which is sealed")
    return sentence(context.say(said))


@line.register
def _track_moved(event: ev.TrackMoved, context: EventContext) -> str:
    if event.track == "successes":
        scored = successes(event.level)
        text = say("that makes {successes} against the doom track", successes=scored)
    elif event.track == "extra_gate_cards":
        cards = extra_cards(event.level)
        text = say("each mythos phase now begins with {cards}, for the gate alone", cards=cards)
    elif event.track == "terror" and not event.amount:
        text = context.say("terror stays at {level}") + context.aside(event.source)
    elif event.track not in _TRACKS:
        rises = Message("the {track} track rises to {level}")
        text = context.say(
            rises if event.amount > 0 else Message("the {track} track falls to {level}")
        )
    else:
        text = context.say(_TRACKS[event.track][event.amount <= 0])
    # Any other doom token comes with its cause: a gate, a card just used, a blow in the battle.
    is_rule = isinstance(context.content.named.get(event.source), Herald | Fixture | HouseRule)
    if (event.amount > 0 and context.is_foe(event.source)) or (event.amount and is_rule):
        text += context.aside(event.source)
    return sentence(text)


def extra_cards(count: int) -> str:
    return say_count(count, "{count} extra card", "{count} extra cards")


@line.register
def _ally_left(event: ev.AllyLeft, context: EventContext) -> str:
    return say("The ally {ally} leaves town for good.", ally=context.piece(event.card))


@line.register
def _awakened(event: ev.Awakened, context: EventContext) -> str:
    return sentence(context.say("{cause}: {ancient_one} awakens", cause=AWAKENINGS[event.cause]()))


@line.register
def _ancient_one_attacked(event: ev.AncientOneAttacked, context: EventContext) -> str:
    if event.cancelled:
        return context.say("The attack of {ancient_one} is cancelled.")
    return context.say("{ancient_one} attacks.")


@line.register
def _ended(event: ev.Ended, context: EventContext) -> str:
    is_track = event.source in context.content.token_tracks
    source = track_name(event.source, context) if is_track else context.source_name(event.source)
    ending = sentence(_ENDINGS[event.reason](source=source))
    won = context.say("The investigators win, and score {score}.")
    return joined([ending, won if event.won else say("The investigators lose.")])


_EDITED_THINGS: Final[dict[str, Message]] = {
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
    "town_cards": Message("the cards in play for everyone"),
}
# The changes that their new value tells in full.
_EDITED_STATES: Final[dict[tuple[str, object], Message]] = {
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
def _edited(event: ev.Edited, context: EventContext) -> str:
    return sentence(say("Edited: {change}", change=_change(event, context)))


def _change(event: ev.Edited, context: EventContext) -> str:
    what, old, new = event.what, event.old, event.new
    where = say("on the rumor") if event.place == ON_RUMOR else context.at(event.place or "")
    if state := _EDITED_STATES.get((what, new)):
        return context.say(state, where=where)
    if what == "stack" and (new in DECKS or new in context.content.card_decks):
        return say("the next cards of the {deck}", deck=deck_name(str(new), context))
    if what == "tokens":
        track = say("the {name} track", name=context.piece(event.place or ""))
        return say("{thing}, from {old} to {new}", thing=track, old=old, new=new)
    if what == "stack":
        return say("the next cards of the {street} deck", street=context.piece(str(new)))
    if what == "gate":
        gone = Message("the gate to {world:the} {where} is removed")
        put = Message("a gate to {world:the} is put {where}")
        told = [(gone, old), (put, new)]
        return listed(said(world=context.piece(str(it)), where=where) for said, it in told if it)
    lie_there = what == "clues" and event.place
    named = Message("the clues {where}") if lie_there else _EDITED_THINGS[what]
    thing = context.say(named, where=where, skill=skill_name(what) if what in SKILLS else "")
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
