"""A sample of each word of the vocabulary, and a pack that has the pieces which they name."""

import arkham as ah
from arkham import effects as fx


@fx.custom_effect("Pay the tithe of {0}.", translations={"fr": "Payez {0}."})
def tithe(game, who, dollars):
    return fx.Lose(money=dollars)


@fx.custom_condition(
    "you have more than {0} in your purse", translations={"fr": "vous avez plus de {0}"}
)
def is_richer(game, who, dollars):
    return who.money > dollars


_UNLUCKY = [fx.Modifier("luck", -1)]
PACK = fx.Pack(
    "Foul Weather",
    [
        fx.Herald(
            "The Fog",
            translations={"fr": "Nuit"},
            abilities=[fx.Trigger("returns", tithe(1), when=is_richer(3))],
        ),
        fx.TokenTrack("Tide", translations={"fr": "Eau"}, top=5, on_full=fx.Awaken()),
        fx.TokenTrack("Debt", translations={"fr": "Prix"}),
        fx.CardDeck("Scars", translations={"fr": "Coups"}),
        fx.Card("Limp", deck="scars", count=2, abilities=[fx.Modifier("speed", -1)]),
        fx.CardDeck("Omens", translations={"fr": "Signes"}, for_town=True),
        fx.Card("Red Moon", deck="omens", translations={"fr": "Ciel"}, abilities=_UNLUCKY),
        fx.EncounterDeck(
            "Seances",
            translations={"fr": "Rencontres"},
            encounters=[fx.Gain(clues=1), fx.Lose(sanity=1)],
        ),
    ],
)
CONTENT = ah.box(PACK)

HURT, PAID = fx.Lose(stamina=1), fx.Gain(money=2)
RICH = fx.Has("money", 5)

# For each class, a value of it and another value for every one of its fields.
AMOUNTS = {"sanity": 2, "stamina": 2, "money": 2, "clues": 2}
SAMPLES = [
    (fx.InOrder([HURT, PAID]), {"effects": [PAID, HURT]}),
    (fx.Repeat(2, HURT), {"times": 3, "effect": PAID}),
    (fx.When(RICH, HURT), {"condition": fx.Not(RICH), "then": PAID, "otherwise": PAID}),
    (
        fx.Check("luck"),
        {
            "kind": "will",
            "modifier": -1,
            "difficulty": 2,
            "ok": PAID,
            "fail": PAID,
            "by_successes": {1: PAID},
        },
    ),
    (fx.Roll({(1, 2): HURT}), {"outcomes": {(1, 3): HURT}}),
    (fx.RollSuccess(), {"ok": PAID, "fail": PAID}),
    (fx.Ordeal("sanity"), {"of": "stamina", "then": PAID, "fatal": True}),
    (fx.May(HURT), {"effect": PAID, "otherwise": PAID}),
    (fx.Choose([HURT, PAID]), {"options": [HURT, fx.NOTHING], "otherwise": fx.NOTHING}),
    (
        fx.Pay(fx.Cost(money=1), PAID),
        {"cost": fx.Cost(clues=1), "then": HURT, "otherwise": HURT, "must": True},
    ),
    (fx.PickAmount(2, PAID), {"most": 3, "then": HURT, "paying": "clues"}),
    (fx.EachInvestigator(HURT), {"effect": PAID, "where": RICH, "others": True}),
    (fx.FirstPlayer(HURT), {"effect": PAID}),
    (fx.ChosenInvestigator(HURT), {"effect": PAID, "place": "here", "where": RICH, "others": True}),
    (fx.Gain(sanity=1), {**AMOUNTS, "movement": 1, "treatment": True}),
    (fx.GainSplit(2), {"points": fx.Dice()}),
    (fx.Lose(sanity=1), {**AMOUNTS, "monster_trophies": 1, "gate_trophies": 1, "during": "combat"}),
    (fx.LowerMax(sanity=1), {"sanity": 2, "stamina": 1}),
    (fx.Boost(1), {"dice": -1, "when": RICH}),
    (fx.Penalty(), {"points": 2}),
    (fx.Draw("spell", 2), {"deck": "skill", "count": 3, "keep": 1}),
    (fx.Take("knife"), {"card": "axe", "otherwise": PAID, "shuffles": False}),
    (fx.Search("spell"), {"deck": "ally", "buying": True}),
    (fx.TakeFirst("common", "tome"), {"deck": "unique", "kind": "weapon"}),
    (
        fx.Buy("common", 3, also="unique"),
        {
            "deck": "unique",
            "count": 2,
            "also": "spell",
            "also_count": 2,
            "most": 2,
            "surcharge": -1,
            "half_price": True,
            "must": True,
            "everyone": True,
        },
    ),
    (fx.Sell("common"), {"group": "spells", "times": 2}),
    (fx.Discard("items"), {"what": "knife", "count": "half"}),
    (fx.EachItem(HURT), {"effect": fx.DiscardIt()}),
    (fx.DiscardIt(), {"barred": True}),
    (fx.Wear(2), {"limit": 3, "then": PAID, "tokens": -2}),
    (fx.Reprieve(), {"stand_up": True}),
    (fx.Move("abyss"), {"to": "yuggoth", "area": 2}),
    (fx.Encounter(), {"cards": 2, "deck": "seances"}),
    (fx.Visit("abyss"), {"world": "yuggoth"}),
    (fx.GateAppears(), {"monsters": 0}),
    (fx.CloseGate(), {"which": "rolled"}),
    (fx.ClaimMonster("cup"), {"origin": "board"}),
    (
        fx.ReleaseMonsters("uptown", 1),
        {"place": "woods", "count": 2, "kinds": "undead", "despite_wards": True},
    ),
    (fx.ReleaseTrophies("gug", "uptown"), {"monster": "ghoul", "place": "woods"}),
    (fx.ReturnMonsters("sky"), {"places": "streets", "kinds": "gug", "if_any": fx.Terror()}),
    (fx.Terror(), {"points": "max"}),
    (fx.Doom(), {"tokens": -1}),
    (fx.AddToRumor(counter=1), {"counter": -1, "monsters": 1}),
    (fx.ReleaseRumorMonsters("uptown"), {"place": "woods"}),
    (fx.EndRumor(True), {"passed": False}),
    (fx.Prevent(sanity=1), {"sanity": "all", "stamina": 1}),
    (fx.Reroll(), {"dice": "one"}),
    (
        fx.RollDice(2, ok=PAID),
        {"count": fx.Count("clues", times=2, per=2, plus=1), "ok": HURT, "fail": HURT},
    ),
    (
        fx.Cast(-1, ok=PAID),
        {
            "modifier": 0,
            "sanity": 1,
            "cost": fx.Cost(clues=1),
            "ok": fx.Gain(money=fx.Result(plus=1)),
        },
    ),
    (
        fx.PayAny([fx.Cost(money=1), fx.Cost(clues=1)], PAID),
        {
            "costs": [fx.Cost(money=1), fx.Cost(sanity=1)],
            "then": HURT,
            "otherwise": HURT,
            "must": True,
        },
    ),
    (fx.Pick("streets", fx.Move("there")), {"among": "locations", "then": HURT}),
    (fx.Labeled("gift", fx.Gain(money=7)), {"effect": HURT}),
    (fx.AsCard("knife", fx.DiscardIt()), {"card": "axe", "effect": fx.BoxIt()}),
    (tithe(1), {"text": "Pay twice {0}.", "args": (2,)}),
    (fx.ReduceTo(sanity=1), {"sanity": 2, "stamina": 1}),
    (fx.Slide("luck"), {"skill": "will", "stops": -1}),
    (fx.Ride(), {"to": "streets"}),
    (fx.ReturnToArkham(), {"same_gate": True}),
    (
        fx.Reveal("common", fx.Take("it")),
        {"deck": "unique", "then": PAID, "count": 2, "also": "spell", "first": "tomes"},
    ),
    (fx.LayIt(), {"place": "woods", "wait": 2}),
    (fx.Refresh(), {"what": "spells"}),
    (
        fx.Give("joe_diamond", "jenny_barnes", money=1),
        {"giver": "bob_jenkins", "receiver": "bob_jenkins", "card": "knife", "money": 2},
    ),
    (fx.AddDice(), {"dice": 2}),
    (fx.Empower(bonus=1), {"bonus": 2, "magical": True, "one_check": True}),
    (fx.OpenGate("woods"), {"place": "graveyard", "monsters": 3, "doom": False, "world": "abyss"}),
    (fx.MonsterSurge(), {"place": "woods"}),
    (fx.RemoveSeals(), {"place": "woods"}),
    (fx.PlaceClues("woods"), {"place": "graveyard", "count": -1}),
    (fx.ClosePlace("woods"), {"place": "uptown", "reopen": True}),
    (
        fx.MonsterAppears(reward=PAID),
        {"kinds": "undead", "reward": HURT, "earned_by": "first_check", "trophy": False},
    ),
    (fx.MeetMonsters(), {"kinds": "undead"}),
    (
        fx.PutMonsters("streets", "woods", most=2),
        {"places": "sky", "to": "cup", "kinds": "undead", "most": 3, "optional": True},
    ),
    (
        fx.MoveMonster("woods", monster="gug", at="easttown"),
        {"to": "white", "steps": 2, "monster": "ghoul", "at": "uptown"},
    ),
    (fx.MoveMonsters(white="star"), {"white": "plus", "black": "circle", "but": "flying"}),
    (fx.AddTokens("tide"), {"track": "debt", "tokens": fx.Level("terror", times=2, per=2, plus=1)}),
    (fx.Awaken(), {"then": fx.Doom()}),
    (fx.PutInPlay("omens"), {"what": "red_moon", "at": "woods"}),
    (fx.RemoveFromPlay("red_moon"), {"what": "environment", "at": "woods"}),
    (fx.Banish("common"), {"what": "spell", "count": 2}),
    (fx.Restore("knife"), {"card": "axe"}),
    (fx.PutOnTop("knife"), {"cards": "axe"}),
    (fx.Shuffle("common"), {"deck": "spell"}),
    (fx.AnotherMythos(), {"steps": "gate"}),
    (fx.About("woods"), {"topics": "burst"}),
    (fx.Is("joe_diamond"), {"investigator": "jenny_barnes"}),
    (fx.Either(RICH, RICH), {"first": fx.At("woods"), "second": fx.At("woods")}),
    (is_richer(1), {"text": "you have less than {0}", "args": (2,)}),
    (fx.Instead("arrest", HURT), {"step": "delay", "effect": PAID, "when": RICH}),
    (fx.SecondCup("hexagon"), {"monsters": "star", "at_gates": 1, "in_surges": True}),
    (RICH, {"what": "knife", "count": 1}),
    (fx.Reached("doom", 2), {"track": "terror", "level": 3}),
    (fx.At("woods"), {"place": "streets"}),
    (fx.InPlay("heat_wave"), {"mythos": "blue_flu"}),
    (fx.During("evade"), {"check": "closing"}),
    (fx.Against("gug"), {"target": "undead"}),
    (fx.Not(RICH), {"condition": fx.Both(RICH, RICH)}),
    (fx.Both(RICH, RICH), {"first": fx.At("woods"), "second": fx.At("woods")}),
    (fx.Modifier("luck", 1), {"stat": "luck_checks", "amount": -1, "when": RICH}),
    (fx.Trait("no_spells"), {"name": "no_arrest", "when": RICH}),
    (
        fx.Trigger("returns", HURT),
        {"moment": "collapses", "effect": PAID, "when": RICH, "exhausts": True},
    ),
    (
        fx.Use("after_roll", PAID),
        {
            "windows": "loss",
            "effect": HURT,
            "cost": fx.Cost(clues=1),
            "when": fx.During("luck"),
            "spend": "box",
            "wear": 2,
            "casting": fx.Casting(0),
            "anyone": True,
            "drawback": HURT,
        },
    ),
    (fx.Refuge("woods"), {"place": "library"}),
    (
        fx.MonsterChange(toughness=1),
        {
            "monsters": "undead",
            "toughness": 2,
            "gains": "ambush",
            "movement": "fast",
            "horror_rating": 0,
            "horror_damage": 0,
            "combat_rating": 0,
            "combat_damage": 0,
            "banned": True,
            **dict.fromkeys(("awareness", "extra_horror", "extra_damage"), 1),
            **dict.fromkeys(("nightmarish", "overwhelming"), 1),
            "outlasts_gates": True,
            "when": fx.InFinalBattle(),
        },
    ),
    (
        fx.Cost(discard="spells"),
        {
            **AMOUNTS,
            "movement": 1,
            "toughness": 5,
            "gate_trophies": 1,
            "discard": "food",
            "trophies": 1,
            "exhaust": "knife",
            "count": 2,
        },
    ),
]
