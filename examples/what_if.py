"""Fight or evade? Branch from one position, and compare what comes of each choice."""

from statistics import mean

import arkham as ah

TRIES = 200

meeting = (
    ah.Scenario("Azathoth")
    .investigator("Michael McGlen", at="Uptown", fight=4, sneak=3, cards=["rifle"])
    .monster("Dark Young", at="Uptown")
    .start("movement")
)
meeting = ah.step(meeting, "pass")


def after(choice: ah.Action, seed: int) -> ah.Investigator:
    """Michael when the meeting is over. Without `reshuffle` every try would roll the same dice."""
    game, bot = ah.step(ah.reshuffle(meeting, seed), choice), ah.bots.Heuristic()
    while game.decision and game.decision.kind in ("check", "combat"):
        game = ah.step(game, bot(game))
    return game.investigator("michael")


print(f"{'choice':18}{'trophy':>8}{'sanity':>8}{'stamina':>9}")
for choice in meeting.actions:
    tries = [after(choice, seed) for seed in range(TRIES)]
    print(
        f"{choice!s:18}"
        f"{mean(bool(michael.monster_trophies) for michael in tries):8.0%}"
        f"{mean(michael.sanity for michael in tries):8.1f}"
        f"{mean(michael.stamina for michael in tries):9.1f}"
    )
