"""Add an investigator, a monster, an item, an encounter and an Ancient One, and play with them."""

import arkham as ah
from arkham import effects as fx

STORM_LANTERN = fx.Card(
    "Storm Lantern",
    deck="common",
    price=4,
    count=2,
    wield=fx.Wield(hands=1, bonus=1, versus=("undead", 4)),
    abilities=[fx.Use("loss", fx.Prevent(sanity=1))],
)

KEEPER = fx.Sheet(
    "The Lighthouse Keeper",
    id="keeper",
    home="river_docks",
    sanity=5,
    stamina=5,
    focus=2,
    speed=(1, 2, 3, 4),
    sneak=(4, 3, 2, 1),
    fight=(1, 2, 3, 4),
    will=(5, 4, 3, 2),
    lore=(0, 1, 2, 3),
    luck=(4, 3, 2, 1),
    money=4,
    fixed=["storm_lantern"],
    random={"unique": 1, "skill": 1},
    ability_name="Night Watch",
    abilities=[fx.Trigger("upkeep_begins", fx.Gain(clues=1), when=fx.At("river_docks"))],
)

DROWNED_SAILOR = fx.MonsterKind(
    "Drowned Sailor",
    count=3,
    symbol="crescent",
    awareness=-1,
    horror_rating=-1,
    horror_damage=1,
    combat_rating=-1,
    combat_damage=1,
    toughness=2,
    abilities=["undead"],
    on_damage=fx.Lose(money=2),
)

FLOTSAM = fx.LocationCard(
    "merchant_district",
    8,
    {
        "river_docks": fx.Check(
            "luck",
            -1,
            ok=fx.Take("storm_lantern", otherwise=fx.Gain(money=3)),
            fail=[fx.Lose(stamina=1), fx.Delayed()],
        )
    },
)

THE_UNDERTOW = fx.AncientOne(
    "The Undertow",
    doom_track=11,
    combat_rating=-4,
    defenses=["physical_resistance"],
    slumber_name="Rising Water",
    abilities=[
        fx.MonsterChange("drowned_sailor", toughness=+1),
        fx.Modifier("movement_points", -1, when=fx.Reached("terror", 3)),
    ],
    attack=fx.Check("speed", fx.ByRound(first=+1, step=-1), fail=fx.Lose(stamina=2)),
)

PIECES = (KEEPER, DROWNED_SAILOR, STORM_LANTERN, FLOTSAM, THE_UNDERTOW)
CONTENT = ah.BASE.adding(*PIECES)


def main() -> None:
    for piece in PIECES:
        print(repr(piece), ah.describe(piece, CONTENT), sep="\n", end="\n\n")
    game = ah.new_game(["keeper", "Joe Diamond"], ancient_one="undertow", seed=1, content=CONTENT)
    end = ah.playout(game, ah.bots.Random())
    print(f"Turn {end.turn}: {end.outcome!r}")


if __name__ == "__main__":
    main()
