"""Put a house rule under property tests. Needs the `testing` extra.

The rule: Joe Diamond starts with a lucky coin, which pays $1 in each upkeep.
"""

from attrs import evolve
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import arkham as ah
from arkham import effects as fx
from arkham.testing import check_invariants
from arkham.testing.game_strategies import actions, games

COIN = fx.Card(
    "Lucky Coin", deck="common", abilities=[fx.Trigger("upkeep_begins", fx.Gain(money=1))]
)
joe = ah.BASE.investigators["Joe Diamond"]
content = ah.BASE.adding(COIN).replacing(evolve(joe, fixed=[*joe.fixed, COIN.id]))

# The explain phase would make a failing test several times slower.
quick = settings(
    max_examples=40, derandomize=True, deadline=None, phases=set(Phase) - {Phase.explain}
)


@quick
@given(games(investigators=["Joe Diamond", "Jenny Barnes"], content=content), st.data())
def test_the_coin_breaks_nothing(game: ah.Game, data: st.DataObject) -> None:
    check_invariants(ah.step(game, data.draw(actions(game))))


@quick
@given(games(investigators=["Joe Diamond"], content=content))
def test_joe_never_gets_rich(game: ah.Game) -> None:
    assert all(who.money < 11 for who in game.investigators)


if __name__ == "__main__":
    test_the_coin_breaks_nothing()
    print("The coin breaks no invariant.")
    try:
        test_joe_never_gets_rich()
    except AssertionError as failure:
        print("But Joe can get rich. This shows how:", *failure.__notes__, sep="\n")
