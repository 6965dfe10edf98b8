"""Why a roll or a piece that the players give cannot be."""

from arkham.commands.causes.attempt import Attempt, Causes
from arkham.commands.reasons import Reason
from arkham.model.components import Card, MonsterKind, Mythos
from arkham.model.state import DiceRequest, DrawRequest


def why_not_roll(it: Attempt, request: DiceRequest) -> Causes:
    typed = it.args
    if typed[1:2] == ("success",):
        if request.reading.unit != "successes":
            yield Reason("faces_needed")
        if (count := int(typed[0])) > (most := request.dice * max(request.reading.worths)):
            yield Reason("too_many_successes", has=count, needs=most)
    elif all(map(str.isdecimal, typed)):
        yield from (Reason("no_such_face", word=it) for it in typed if not 1 <= int(it) <= 6)
        yield Reason("wrong_number_of_dice", has=len(typed), needs=request.dice)


def why_not_reveal(it: Attempt, request: DrawRequest) -> Causes:
    game = it.game
    if request.pile in ("location_cards", "gate_cards"):
        yield Reason("no_such_card_number", word=it.args[0])
    if not (piece := it.piece(game.content.named)):
        return
    if isinstance(piece, Mythos) and piece in game.mythos_in_play:
        yield Reason("in_play", piece=piece)
    is_of_the_pile = {
        "cup": isinstance(piece, MonsterKind),
        "mythos": isinstance(piece, Mythos),
        "gates": piece.id in game.content.gate_markers,
        "investigators": piece.id in game.content.investigators,
    }.get(request.pile, isinstance(piece, Card) and piece.deck == request.pile)
    if not is_of_the_pile:
        yield Reason("of_another_pile", piece=piece)
    # With a copy left in the pile, something else keeps it from being drawn.
    if piece.id in game.cup or (isinstance(piece, Card) and piece.id in game.decks[piece.deck]):
        yield Reason("cannot_be_drawn", piece=piece)
    for who in game.investigators:
        if piece.id in (
            *(held.id for held in who.cards),
            *who.monster_trophies,
            *who.gate_trophies,
        ):
            yield Reason("in_a_hand", piece=piece, who=who)
    yield Reason("none_left", piece=piece)
