"""The base box and one more location card, which holds every effect that an encounter can."""

import arkham as ah
from arkham import effects as fx

_COIN = fx.Gain(money=1)
_CONDITIONS = [
    fx.Both(fx.Has("clues", 2), fx.Not(fx.At("woods"))),
    fx.Reached("terror", 3),
    fx.InPlay("blue_flu"),
    fx.InFinalBattle(),
    fx.During("combat"),
    fx.Against("cultist"),
]
_CHOICES = [
    *(fx.When(condition, _COIN, fx.Gain(clues=1)) for condition in _CONDITIONS),
    fx.Repeat(2, _COIN),
    fx.Check("luck", -1, difficulty=2, ok=fx.Gain(money=fx.Result(2)), fail=_COIN),
    fx.Check("lore", by_successes={0: fx.NOTHING, 2: _COIN}),
    fx.Roll({(1, 3): _COIN}),
    fx.RollSuccess(ok=_COIN, fail=fx.Penalty(2)),
    fx.May(_COIN, fx.Boost(1)),
    fx.Choose([_COIN, fx.Gain(clues=1)], _COIN),
    fx.Pay(fx.Cost(money=1, clues=1, sanity=1, stamina=1), _COIN, _COIN),
    fx.Pay(fx.Cost(toughness=1, gate_trophies=1, discard="items", count=2), _COIN),
    fx.PickAmount(2, _COIN, "money"),
    fx.EachInvestigator(_COIN, fx.At("arkham")),
    fx.FirstPlayer(_COIN),
    fx.ChosenInvestigator(_COIN, "here"),
]
_CARDS = [
    fx.Draw("common", 3, keep=2),
    fx.Take("knife", _COIN),
    fx.Search("spell", buying=True),
    fx.TakeFirst("unique", "tome"),
    fx.Buy(
        "common", 2, also="unique", most=2, surcharge=1, half_price=True, must=True, everyone=True
    ),
    fx.Sell("items", 2),
    fx.Discard("items", "half"),
    fx.EachItem([fx.Wear(2), fx.Roll({(1, 1): fx.DiscardIt(barred=True), (2, 2): fx.BoxIt()})]),
    fx.BanishAlly(),
]
_TOWN = [
    fx.RevealLocationCard(),
    fx.CloseGate("rolled"),
    fx.RemoveSeals(),
    fx.ClaimMonster("cup"),
    fx.ReleaseMonsters("uptown", 2),
    fx.ReleaseTrophies("cultist", "uptown"),
    fx.ReturnMonsters("streets", "cultist", _COIN),
    fx.Terror(2),
    fx.Doom(2),
    fx.ExtraGateCard(),
]
_FATES = [
    fx.Gain(sanity="all", stamina=fx.Dice(2), treatment=True),
    fx.GainSplit(2),
    fx.LowerMax(sanity=1, stamina=1),
    fx.Delayed(),
    fx.LoseTurn(),
    fx.Reprieve(stand_up=True),
    fx.Visit("abyss"),
    fx.Move("woods"),
    fx.MonsterAppears(),
    fx.GateAppears(2),
    fx.Encounter(2),
    fx.Advance(),
    fx.ReturnToArkham(),
    fx.Lose(sanity=1, stamina=1, money="half_up", clues=1, monster_trophies=1, gate_trophies=1),
    fx.Ordeal("sanity", _COIN, fatal=True),
    fx.Arrested(),
    fx.Choose([fx.LostInTimeAndSpace(), fx.Devoured(), fx.Retire()]),
]
# It opens with a question, so that all the rest waits on the agenda.
_EVERYTHING = [fx.May(_COIN), [*_CHOICES, *_CARDS, *_TOWN, *_FATES]]

HOMEBREW = ah.BASE.adding(
    fx.LocationCard("rivertown", 99, {"graveyard": _EVERYTHING}),
    fx.Card("Brass Compass", deck="common", price=2, abilities=[fx.Modifier("speed", 1)]),
)


def at_the_long_encounter():
    return (
        ah.Scenario(content=HOMEBREW)
        .investigator("joe_diamond", at="graveyard", cards=["brass_compass"], money=5)
        .stack(rivertown=[99, 1], cup=["ghoul"])
        .dice(6, 5)
        .start(phase="encounter")
    )
