"""A mistake in a homebrew piece is reported by name."""

from functools import partial

import pytest
from attrs import evolve, frozen

from arkham import BASE, SetupError
from arkham import effects as fx
from arkham.model.components.content import Content
from arkham.model.components.pieces import GateMarker, Place

PAID = fx.Gain(money=1)


card = partial(fx.Card, "Odd", deck="common")
sheet = partial(evolve, BASE.investigators["joe_diamond"], name="Odd", id="odd")
monster = partial(fx.MonsterKind, "Odd", symbol="star", awareness=0)
ancient_one = partial(fx.AncientOne, "Odd", doom_track=10)
mythos = partial(fx.Mythos, "Odd", kind="headline")


def gaining(effect):
    return card(on_gain=effect)


def using(*args, **options):
    return card(abilities=[fx.Use(*args, **options)])


@frozen
class Teleport(fx.Effect):
    pass


def nested(depth):
    effect = PAID
    for _ in range(depth):
        effect = fx.May(effect)
    return effect


MISTAKES = [
    # Types
    (card(price="4"), 'Card.price takes a whole number, not "4"'),
    (card(price=True), "Card.price takes a whole number, not True"),
    (card(deck="comon"), "in Card.deck is no deck. Nearest: common"),
    (card(abilities=[fx.Modifier("luk", 1)]), 'Modifier.stat cannot be "luk". Nearest: luck'),
    (card(abilities=[PAID]), "Card.abilities takes an Ability"),
    (gaining(fx.May([PAID, "gain 1"])), 'InOrder.effects takes an Effect, not "gain 1"'),
    (gaining(fx.Delayed), "write Delayed(...)"),
    (gaining(Teleport()), "Teleport, which is not in arkham.effects"),
    (gaining(nested(2000)), "nested too deeply"),
    (card(wield=fx.Wield(hands=1, versus=("undead",))), "Wield.versus takes a tuple of 2"),
    # Ids
    (card(id="knife"), 'the id "knife" is used twice'),
    (card(id="ghoul"), 'the id "ghoul" is used twice'),
    (card(id="Odd One"), 'snake case, such as "odd_one"'),
    (card(id=""), "snake case"),
    *((card(id=word), "reserved") for word in ("cup", "items", "clues", "streets", "any_place")),
    # References
    (gaining(fx.Move("wods")), '"wods" in Move.to is no place to move to. Nearest: woods'),
    (gaining(fx.Take("knif")), "is no card. Nearest: knife"),
    (gaining(fx.Take("")), "is no card"),
    (gaining(fx.Visit("woods")), "is no other world"),
    (gaining(fx.Discard("item")), "Nearest: items"),
    (gaining(fx.ReturnMonsters("arkham", "goul")), "movement or monster ability. Nearest: ghoul"),
    (gaining(fx.When(fx.Not(fx.InPlay("heatwave")), PAID)), "Nearest: heat_wave"),
    (gaining(fx.When(fx.At("sky"), PAID)), '"sky" in At.place'),
    (using("loss", PAID, cost=fx.Cost(discard="fod")), "Nearest: food"),
    (using("loss", PAID, when=fx.During("fighting")), "no kind of check"),
    (sheet(fixed="knif"), "Sheet.fixed"),
    (sheet(home="yuggoth"), '"yuggoth" in Sheet.home is no street or location'),
    (mythos(gate="uptown"), '"uptown" in Mythos.gate is no location'),
    (ancient_one(abilities=[fx.MonsterChange("cultists", toughness=1)]), "Nearest: cultist"),
    # Numbers
    (card(count=-1), "Card.count must be 1 or more, not -1"),
    (card(price=-1), "Card.price must be 0 or more"),
    (card(count=None), "only a special card"),
    (gaining(fx.Lose(sanity=-1)), "Lose.sanity must be 0 or more"),
    (gaining(fx.Gain(money=fx.Dice(0))), "Dice.count must be 1 or more"),
    (gaining(fx.Gain(money="all")), 'Gain.money cannot be "all"'),
    (gaining(fx.Roll({(0, 3): PAID})), "faces from 1 to 6"),
    (gaining(fx.Roll({(5, 7): PAID})), "faces from 1 to 6"),
    (gaining(fx.Roll({(1, 3): PAID, (3, 4): PAID})), "two outcomes for one face"),
    (gaining(fx.Draw("spell", 1, keep=2)), "cannot keep 2 of 1"),
    (card(wield=fx.Wield(hands=-1, bonus=1)), "Wield.hands must be 0"),
    (card(wield=fx.Wield(hands=3, bonus=1)), "Wield.hands must be at most 2"),
    (sheet(luck=(1, 2, 3)), "luck needs exactly 4 stops"),
    (sheet(sanity=0), "Sheet.sanity must be 1 or more"),
    (sheet(random={"spell": -1}), "must be 0 or more"),
    (monster(toughness=0), "toughness must be 1 or more"),
    (ancient_one(doom_track=0), "doom_track must be 1 or more"),
    # Fields that go together
    (mythos(kind="rumor"), "go together"),
    (mythos(rumor=fx.Rumor()), "go together"),
    (monster(on_move=fx.Stalk()), "go together"),
    (monster(horror_damage=1), "without a horror_rating"),
    (gaining(fx.Check("luck", ok=PAID, by_successes={1: PAID})), "either by_successes"),
    (gaining(fx.Gain()), "this Gain does nothing"),
    (gaining(fx.Draw("special")), "never drawn"),
    (using("upkeep", fx.NOTHING), "this Use does nothing"),
    # Timing
    (using("upkeep", fx.Prevent(sanity=1)), "Prevent does nothing in upkeep: it belongs in loss"),
    (using(["loss", "upkeep"], fx.Prevent(sanity=1)), "Prevent does nothing in upkeep"),
    (using("loss", fx.FirstPlayer(fx.Prevent(sanity=1))), "Prevent does nothing in FirstPlayer"),
    (using("before_roll", fx.Reroll()), "it belongs in after_roll"),
    (gaining(fx.PassCheck()), "PassCheck does nothing in Card.on_gain"),
    (using("upkeep", fx.Ride()), "it belongs in movement"),
    (using("upkeep", fx.Gain(movement=1)), "Gain(movement=...) does nothing in upkeep"),
    (using("upkeep", PAID, cost=fx.Cost(movement=1)), "Cost(movement=...) does nothing"),
    (using("location", fx.SealGate()), "it belongs in gate"),
    (using("upkeep", PAID, casting=fx.Casting("awareness")), "a Casting set by a monster"),
    (gaining(fx.Check("luck", fx.ByRound(), ok=PAID)), "it belongs in AncientOne.attack"),
    (gaining(fx.EndRumor(True)), "belongs on a rumor"),
    (monster(on_damage=fx.DiscardIt()), "DiscardIt has no card to act on"),
    (gaining(fx.Gain(money=fx.Result())), "Result needs a Check"),
    (mythos(effect=PAID), "Gain befalls nobody in Mythos.effect"),
    (mythos(effect=fx.When(fx.Has("money"), fx.Doom())), "Has asks about an investigator"),
    (card(abilities=[fx.Trait("no_terror")]), "no_terror concerns the whole town"),
    (sheet(abilities=[fx.MonsterChange(toughness=1)]), "concerns the whole town"),
    (using("loss", PAID, anyone=True), '"after_roll" alone'),
    (using("upkeep", PAID, spend="keep"), 'repeated for ever in "upkeep"'),
    (ancient_one(abilities=[fx.Use("upkeep", PAID, spend="keep")]), "repeated for ever"),
    (
        sheet(abilities=[fx.Use("upkeep", PAID, spend="discard")]),
        "only a Card in hand can be discarded",
    ),
    (sheet(abilities=[fx.Use("upkeep", PAID, wear=2)]), "only a Card in hand can be discarded"),
    (card(abilities=[fx.Trigger("becomes_lost", fx.LostInTimeAndSpace())]), "never end"),
]


def refusal(build, *arguments):
    with pytest.raises(SetupError) as caught:
        build(*arguments)
    return str(caught.value)


def test_the_base_box_has_no_mistake():
    assert Content(BASE.pieces) == BASE


# The least that can be played, with what the mistakes above refer to: far quicker to check.
SMALL_BOX = Content(
    [
        *(piece for piece in BASE.pieces if isinstance(piece, Place | GateMarker)),
        *map(BASE.named.get, ("yig", "cultist", "ghoul", "heat_wave", "fire_vampire")),
        *map(BASE.cards.get, ("knife", "food", "blessing", "curse", "automatic_45")),
        *(
            evolve(card, on_gain=fx.NOTHING)
            for card in BASE.cards.values()
            if card.id in ("bank_loan", "deputy_of_arkham", "silver_twilight_membership")
        ),
        BASE.investigators["joe_diamond"],
        *(
            evolve(card, entries={entry: PAID for entry, _ in card.entries})
            for card in BASE.location_cards.values()
            if card.number == 1
        ),
        *(
            fx.GateCard(number, color, {"other": PAID})
            for number, color in enumerate(("blue", "red", "yellow"), 1)
        ),
    ]
)


@pytest.mark.parametrize(("piece", "mistake"), MISTAKES, ids=[text for _, text in MISTAKES])
def test_a_mistake_is_reported_with_the_name_of_its_component(piece, mistake):
    message = refusal(SMALL_BOX.adding, piece)
    assert message.startswith(f'{type(piece).__name__} "Odd": ')
    assert mistake in message


@pytest.mark.parametrize(
    ("piece", "message"),
    [
        ("knife", '"knife" is no piece'),
        (PAID, "is no piece"),
        (fx.GateCard(1, "red", {"other": PAID}), "GateCard 1: this card number is used twice"),
        (
            fx.GateCard(9, "red", {"yuggoth": PAID}),
            "GateCard 9: no red card is ever resolved in yuggoth",
        ),
        (fx.LocationCard("uptown", 1, {"woods": PAID}), "LocationCard uptown 1: this card number"),
        (
            fx.LocationCard("uptown", 8, {"library": PAID}),
            '"library" in entries is no location of uptown',
        ),
        (fx.LocationCard("up_town", 8, {"woods": PAID}), "is no street. Nearest: uptown"),
        (GateMarker("carcosa", 0, "star"), '"carcosa" in GateMarker.world is no other world'),
        (Place("Carcosa", kind="world", colors="green"), 'no gate card in a color of "carcosa"'),
        (
            Place("Mill", kind="location", street="uptown", neighbors="uptown"),
            'no location card has an encounter for "mill"',
        ),
    ],
)
def test_a_mistake_in_another_piece_is_reported(piece, message):
    assert message in refusal(SMALL_BOX.adding, piece)


def test_a_place_has_only_location_uses():
    woods = evolve(BASE.places["woods"], abilities=[fx.Modifier("luck", 1)])
    assert 'Place "Woods": the ability of a place must be a Use' in refusal(
        SMALL_BOX.replacing, woods
    )


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("sky", 'the rules need the area "sky"'),
        ("arkham_asylum", 'the rules need the location "arkham_asylum"'),
        ("yig", "it has no Ancient One"),
        ("joe_diamond", "it has no investigator"),
        ("heat_wave", "a mythos card that has a gate"),
        ("automatic_45", 'Sheet "Joe Diamond": "automatic_45" in Sheet.fixed is no card'),
    ],
)
def test_a_box_that_lacks_something_is_refused(name, message):
    assert message in refusal(SMALL_BOX.without, name)


def test_content_needs_a_list():
    assert "list of pieces" in refusal(Content, card())


@pytest.mark.parametrize(
    "piece",
    [
        sheet(abilities=[fx.Trigger("upkeep_roll", PAID)]),
        monster(on_damage=fx.EachItem(fx.DiscardIt())),
        using("loss", fx.Prevent(stamina=1), spend="keep", wear=2),
        using("street", PAID, spend="keep"),
        using("upkeep", fx.Gain(sanity=fx.Result()), casting=fx.Casting(0)),
        ancient_one(abilities=[fx.MonsterChange("ghoul", combat_rating=0)]),
        mythos(effect=fx.EachInvestigator(PAID, where=fx.Has("clues"))),
    ],
)
def test_what_is_unusual_but_works_is_accepted(piece):
    assert SMALL_BOX.adding(piece).named["odd"] == piece
