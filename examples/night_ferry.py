"""A pack in one file, with a herald, a track, a deck, a monster, a victory and a Python effect.

Play it with `arkham play --content examples/night_ferry.py --herald ferryman`.
"""

import arkham as ah
from arkham import effects as fx


@fx.custom_effect("If nobody is richer than you, lose half your money.")
def toll_of_the_richest(game: ah.Game, who: ah.Investigator) -> fx.Effect:
    is_richest = all(other.money <= who.money for other in game.investigators)
    return fx.Lose(money="half") if is_richest else fx.NOTHING


FERRYMAN = fx.Herald(
    "The Ferryman",
    abilities=[
        fx.Trigger("setup_ends", fx.ReleaseMonsters("woods", kinds="oarsman")),
        fx.Trigger("monster_surge", fx.AddTokens("passengers", 1)),
        fx.Trigger("terror_rises", fx.EachInvestigator(toll_of_the_richest)),
        fx.Trigger("collapses", fx.Draw("debts")),
        fx.MonsterChange("oarsman", toughness=fx.Level("passengers", per=2)),
        fx.Use(
            "location",
            fx.AddTokens("lanterns", 1),
            cost=fx.Cost(gate_trophies=1, clues=1),
            when=fx.At("river_docks"),
        ),
    ],
)

# The oarsman makes for the docks, two steps at a time. Once there, he rows a passenger away.
OARSMAN = fx.MonsterKind(
    "Oarsman",
    movement="unique",
    on_move=fx.When(
        fx.About("river_docks"),
        then=[fx.AddTokens("passengers", 1), fx.MoveMonster("woods")],
        otherwise=fx.MoveMonster("river_docks", steps=2),
    ),
    symbol="crescent",
    awareness=-1,
    horror_rating=-1,
    horror_damage=1,
    combat_rating=-1,
    combat_damage=2,
    toughness=2,
    abilities=["undead", "spawn"],
)

PACK = fx.Pack(
    "The Night Ferry",
    [
        FERRYMAN,
        OARSMAN,
        fx.TokenTrack("Passengers", top=6, on_full=fx.Awaken(), herald="the_ferryman"),
        fx.TokenTrack("Lanterns", top=5, on_full=fx.Win(), herald="the_ferryman"),
        fx.CardDeck("Debts", on_empty=fx.AddTokens("passengers", 1), herald="the_ferryman"),
        fx.Card("Wet Boots", deck="debts", count=2, abilities=[fx.Modifier("speed", -1)]),
        fx.Card("Cold Hands", deck="debts", count=2, abilities=[fx.Modifier("fight", -1)]),
        fx.Card(
            "Unpaid Fare",
            deck="debts",
            count=2,
            abilities=[
                fx.Trigger(
                    "upkeep_begins",
                    fx.Pay(fx.Cost(money=3), then=fx.DiscardIt(), otherwise=fx.Lose(clues=1)),
                )
            ],
        ),
    ],
)


def main() -> None:
    content = ah.box(PACK)
    for piece in PACK.pieces:
        print(repr(piece), ah.describe(piece, content), sep="\n", end="\n\n")
    game = ah.new_game(3, seed=1, content=content, herald="ferryman")
    end = ah.playout(game, ah.bots.Heuristic())
    print(f"Turn {end.turn}: {end.outcome!r}, with {dict(end.tracks)}")


if __name__ == "__main__":
    main()
