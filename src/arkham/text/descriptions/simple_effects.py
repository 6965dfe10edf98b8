"""The effects that hold no other effect, each as one clause."""

from typing import Final

from arkham.languages import CountMessage, Message, listed, say
from arkham.model import effects as e
from arkham.model.effects import Result
from arkham.text.context import Context
from arkham.text.descriptions.amounts import (
    amounts_of,
    by_sign,
    cards,
    counted,
    formula,
    is_one_card,
    maximum,
    quantity,
)
from arkham.text.descriptions.conditions import check_at_hand, only_while
from arkham.text.descriptions.subjects import deck_name, every_monster, one_place
from arkham.text.descriptions.town_effects import about_the_town
from arkham.text.phrases import dollars, skill_name, times, tokens, with_note

_FIXED: Final[dict[e.Effect, Message]] = {
    e.Nothing(): Message("nothing happens"),
    e.BanishAlly(): Message("{you:remove} a random card of the ally deck from the game"),
    e.Delayed(): Message("{you:be} delayed"),
    e.LoseTurn(): Message("{you:lose} {you:your/their} next turn"),
    e.Reprieve(): Message("{you:keep} the turn that you would lose"),
    e.Reprieve(stand_up=True): Message(
        "{you:keep} the turn that you would lose, and stop being delayed"
    ),
    e.Arrested(): Message("{you:be} arrested"),
    e.LostInTimeAndSpace(): Message("{you:be} lost in time and space"),
    e.Devoured(): Message("{you:be} devoured"),
    e.Retire(): Message(
        "{you:leave} the game with all you have, and pick an unused investigator to play"
    ),
    e.Ride(): Message("{you:go} straight to any street or open location instead of walking"),
    e.Advance(): Message(
        "{you:move} on to the second area of this world, or from there back to Arkham"
    ),
    e.ReturnToArkham(): Message("{you:return} to Arkham"),
    e.CarriedOff(): Message(
        "{you:be} carried out of the combat and through the nearest gate, "
        "or from another world back to Arkham"
    ),
    e.RevealLocationCard(): Message(
        "{you:turn} up the next card of a location deck of your choice"
    ),
    e.CloseGate("chosen"): Message("{you:close} a gate of your choice, with no trophy or seal"),
    e.CloseGate("entered"): Message(
        "{you:close} the gate that you came through, with no trophy or seal"
    ),
    e.CloseGate("rolled"): Message(
        "{you:roll} a die for each open gate and close it on a success, with no trophy or seal"
    ),
    e.SealGate(): Message(
        "{you:close} and seal the gate that you have explored, with no check and no clues, "
        "and take it as a trophy"
    ),
    e.RemoveSeals(): Message("{you:remove} every seal from the board"),
    e.ClaimMonster("cup"): Message("{you:take} a monster from the cup as a trophy"),
    e.ClaimMonster("board"): Message(
        "{you:take} any monster on the board as a trophy (an endless one goes to the cup instead)"
    ),
    e.ReshuffleMythos(): Message("{you:shuffle} the mythos deck and resolve another card"),
    e.ExtraGateCard(): Message(
        "{you:begin} every mythos phase from now on with an extra card, for its gate alone"
    ),
    e.FightRumorMonsters(): Message(
        "{you:fight} as many of the monsters on the rumor as you like, once each"
    ),
    e.EndRumor(passed=True): Message("{you:pass} the rumor"),
    e.EndRumor(passed=False): Message("{you:fail} the rumor"),
    e.Reroll("all"): Message("{you:reroll} all the dice"),
    e.Reroll("failures"): Message("{you:reroll} every die that is not a success"),
    e.Reroll("one"): Message("{you:reroll} one die that is not a success"),
    e.PassCheck(): Message("{you:pass} the check outright"),
    e.DefeatMonstersHere(): Message(
        "{you:defeat} every monster where you are, with no Combat check"
    ),
    e.EnchantWeapon(): Message(
        "{you:make} one of your physical weapons magical until the combat ends"
    ),
    e.WeakenMonster(): Message(
        "{you:lower} the monster's toughness by 1 (not below 1) and cancel one of its abilities "
        "(not magical immunity) while this spell is in hand"
    ),
    e.CaughtOffGuard(): Message("{you:fail} the Horror check and the first Combat check"),
    e.Redraw(): Message("{you:draw} another encounter card instead"),
    e.CancelAttack(): Message("{you:cancel} this round's attack for everyone"),
    e.AsUsual(): Message("{you:go} on as usual"),
    e.Win(): Message("{you:win} the game for the whole team"),
    e.LoseGame(): Message("{you:lose} the game for the whole team"),
    e.MonsterSurge(): Message("{you:cause} a monster surge at an open gate of your choice"),
    e.AnotherMythos(): Message("{you:draw} and resolve another mythos card"),
    e.RemoveFromPlay("environment"): Message("{you:discard} the environment in play"),
    e.RemoveFromPlay("rumor"): Message("{you:discard} the rumor in play"),
    e.ReturnToArkham(same_gate=True): Message(
        "{you:return} to Arkham through the gate that you entered by"
    ),
}
_MOVES: Final = {
    "street": Message("{you:move} to the street"),
    "any_place": Message("{you:move} to any street or location"),
    "any_location": Message("{you:move} to any location"),
    "next_gate": Message("{you:move} to the gate location of the next mythos card that names one"),
}


def offered(what: str, context: Context) -> str:
    """The clause "you may ...", or only what is offered where it follows "may" or "to"."""
    return what if context.you.form == "infinitive" else say("you may {do}", do=what)


def simple_effect(effect: e.Effect, context: Context) -> str:
    """The clause for an effect that holds no other: its fixed words, or else those of its topic."""
    if effect in _FIXED:
        return _FIXED[effect](you=context.you)
    for topic in (_about_holdings, _about_cards, _about_travel, _about_the_dice, about_the_town):
        if said := topic(effect, context):
            return said
    raise TypeError(f"There are no words for the effect {effect!r}.")


def _about_holdings(effect: e.Effect, context: Context) -> str | None:
    match effect:
        case e.Gain():
            is_whole = "all" in (effect.sanity, effect.stamina)
            said = Message("{you:regain} {what}") if is_whole else Message("{you:gain} {what}")
            gain = said(you=context.you, what=amounts_of(effect, context))
            return say("{gain}, even if healing is barred", gain=gain) if effect.treatment else gain
        case e.GainSplit(points):
            said = Message("{you:gain} {points}, split between sanity and stamina as you like")
            return said(you=context.you, points=quantity(points, "points", context))
        case e.Lose():
            loss = context.say("{you:lose} {what}", what=amounts_of(effect, context))
            # The loss for a failed horror check says which check it follows by where it stands.
            is_plain = effect.during in ("", "horror")
            return (
                loss
                if is_plain
                else say("{loss} as if from {check}", loss=loss, check=check_at_hand(effect.during))
            )
        case e.ReduceTo():
            levels = {"sanity": effect.sanity, "stamina": effect.stamina}
            left = listed(
                quantity(it, what, context) for what, it in levels.items() if it is not None
            )
            return context.say("{you:drop} to {what}, if above that", what=left)
        case e.Slide(skill, stops):
            sliding = (
                CountMessage(
                    "{you:move} your slider {count} stop toward more {skill}",
                    "{you:move} your slider {count} stops toward more {skill}",
                )
                if stops > 0
                else CountMessage(
                    "{you:move} your slider {count} stop toward less {skill}",
                    "{you:move} your slider {count} stops toward less {skill}",
                )
            )
            return sliding(abs(stops), you=context.you, skill=skill_name(skill))
        case e.Give():
            gifts = [
                effect.card and context.the_card(effect.card),
                dollars(effect.money) * bool(effect.money),
            ]
            giver, receiver = context.piece(effect.giver), context.piece(effect.receiver)
            return context.say(
                "{you:hand} {what} from {giver} to {receiver}",
                what=listed(gifts),
                giver=giver,
                receiver=receiver,
            )
        case e.LowerMax():
            maxima = {"sanity": effect.sanity, "stamina": effect.stamina}
            lost = listed(maximum(count, what) for what, count in maxima.items() if count)
            return context.say("{you:lose} {what} for good", what=lost or say("nothing"))
        case e.Prevent():
            return _prevent(effect, context)
        case e.Penalty(points):
            lost = quantity(points, "points", context)
            return context.say("{you:take} {points} off the final score", points=lost)
    return None


def _about_the_dice(effect: e.Effect, context: Context) -> str | None:
    match effect:
        case e.Boost(dice, when):
            if when:
                boost = context.say("{you:get} {dice:+} to checks until the turn ends", dice=dice)
                return only_while(boost, when, context)
            return context.say(
                "{you:get} {dice:+} to all your checks until the turn ends", dice=dice
            )
        case e.AddDice(dice):
            return context.say("{you:get} {dice:+} to that check", dice=dice)
        case e.Empower():
            gains = [
                say("{bonus:+} more", "a weapon's bonus", bonus=effect.bonus)
                if effect.bonus
                else "",
                say("a magical bonus in place of a physical one") if effect.magical else "",
            ]
            lasts = say("for its next check") if effect.one_check else say("until the combat ends")
            return context.say(
                "{you:give} this weapon {what} {lasts}", what=listed(gains), lasts=lasts
            )
    return None


def _about_cards(effect: e.Effect, context: Context) -> str | None:
    match effect:
        case e.Draw(deck=deck, count=count, keep=None):
            return context.say("{you:draw} {cards}", cards=quantity(count, deck, context))
        case e.Draw(deck=deck, count=count, keep=kept):
            drawn = quantity(count, deck, context)
            return context.say("{you:draw} {cards} and keep {kept}", cards=drawn, kept=kept)
        case e.Search(deck) if effect.buying:
            said = Message("{you:buy} {card} of your choice from the deck at its price if you like")
            return said(you=context.you, card=quantity(1, deck, context))
        case e.Search(deck):
            card = quantity(1, deck, context)
            return context.say("{you:take} {card} of your choice from the deck", card=card)
        case e.TakeFirst(deck, kind="tome"):
            return context.say(
                "{you:take} the first tome in the {deck}", deck=deck_name(deck, context)
            )
        case e.TakeFirst(deck):
            return context.say(
                "{you:take} the first weapon in the {deck}", deck=deck_name(deck, context)
            )
        case e.Buy():
            return _buy(effect, context)
        case e.Sell(group=group, times=1):
            return offered(
                say("sell {card} for its price", card=quantity(1, group, context)), context
            )
        case e.Sell(group=group):
            card, factor = quantity(1, group, context), times(effect.times)
            return offered(
                say("sell {card} for {times} its price", card=card, times=factor), context
            )
        case e.Discard():
            return context.say(
                "{you:discard} {what}", what=cards(effect.count, effect.what, context)
            )
        case e.DiscardIt() if effect.barred:
            return context.say("{you:discard} {it} and never take it again", it=context.it())
        case e.DiscardIt():
            return context.say("{you:discard} {what}", what=context.it())
        case e.BoxIt():
            return context.say("{you:remove} {it} from the game", it=context.it())
        case e.Wear(int(limit), tokens=1):
            said = Message("{you:put} a token on {it} (discard it at {tokens})")
            return said(you=context.you, it=context.it(), tokens=tokens(limit))
        case e.Wear(limit):
            rises, size = by_sign(effect.tokens)
            said = (
                Message("{you:put} {tokens} on {it}")
                if rises
                else Message("{you:take} {tokens} off {it}")
            )
            some = counted(size, CountMessage("{count} token", "{count} tokens"), context)
            wearing = said(you=context.you, it=context.it(), tokens=some)
            return with_note(
                wearing, say("discard it at {tokens}", tokens=tokens(limit)) if limit else ""
            )
        case e.LayIt(place, wait):
            laying = context.say(
                "{you:lay} {it} {place:at}", it=context.it(), place=context.place(place)
            )
            upkeeps = counted(wait, CountMessage("{count} upkeep", "{count} upkeeps"), context)
            return (
                say("{lay}, to wait for {upkeeps}", lay=laying, upkeeps=upkeeps) if wait else laying
            )
        case e.Refresh(what):
            refreshed = cards(1 if is_one_card(what, context) else "all", what, context)
            return context.say("{you:refresh} {what}", what=refreshed)
    return None


def _about_travel(effect: e.Effect, context: Context) -> str | None:
    match effect:
        case e.Move(to) if to in _MOVES:
            return _MOVES[to](you=context.you)
        case e.Move(to) if effect.area > 1:
            return context.say(
                "{you:move} to the second area of {world:the}", world=context.piece(to)
            )
        case e.Move(to):
            return context.say("{you:move} to {place:the}", place=context.place(to))
        case e.Ride(to):
            return context.say(
                "{you:go} straight to {place} instead of walking", place=one_place(to, context)
            )
        case e.Encounter():
            return _encounter(effect, context)
        case e.MeetMonsters(kinds):
            return context.say(
                "{you:fight} or evade {monsters} where you are",
                monsters=every_monster(kinds, context),
            )
        case e.Visit(world):
            said = Message("{you:have} one encounter in {world:the} and come straight back")
            return said(you=context.you, world=context.piece(world))
    return None


def _encounter(effect: e.Encounter, context: Context) -> str:
    having = context.say("{you:have} a new encounter")
    if effect.deck:
        having = context.say(
            "{you:have} an encounter from the {deck}", deck=deck_name(effect.deck, context)
        )
    if effect.cards in (1, Result()) and (effect.cards == 1 or effect.deck):
        return having  # a deck that stands in for a location's gives as many cards as that would
    drawn = counted(effect.cards, CountMessage("{count} card", "{count} cards"), context)
    return say("{have}, drawing {cards} and picking one", have=having, cards=drawn)


def _prevent(prevent: e.Prevent, context: Context) -> str:
    points = (
        (prevent.sanity, "sanity", Message("all the sanity")),
        (prevent.stamina, "stamina", Message("all the stamina")),
    )
    spared = listed(
        whole() if count == "all" else quantity(count, what, context)
        for count, what, whole in points
        if count
    )
    return context.say("{you:prevent} the loss of {what}", what=spared or say("nothing"))


def _buy(buy: e.Buy, context: Context) -> str:
    also = quantity(buy.also_count, buy.also, context) if buy.also else ""
    shown = buy.count + buy.also_count if buy.also and isinstance(buy.count, int) else buy.count
    if buy.most == shown:
        bought = say("it", "to buy") if shown == 1 else say("any of them")
    else:
        bought = (
            say("one", "to buy")
            if buy.most == 1
            else say("up to {most}", most=formula(buy.most, context))
        )
    price = say("at half price (rounded up)") if buy.half_price else say("at list price")
    if buy.surcharge:
        said = Message("{price} plus {sum}") if buy.surcharge > 0 else Message("{price} less {sum}")
        price = said(price=price, sum=dollars(abs(buy.surcharge)))
    if buy.everyone:
        said = Message(
            "{you:look} at {cards} and have each investigator in turn buy {bought} {price} {how}"
        )
    else:
        said = Message("{you:look} at {cards} and buy {bought} {price} {how}")
    freely = say("if they like") if buy.everyone else say("if you like")
    return said(
        you=context.you,
        cards=listed([quantity(buy.count, buy.deck, context), also]),
        bought=bought,
        price=price,
        how=say("if able") if buy.must else freely,
    )
