"""A playable front end that reads nothing but `view`: python front_end.py [SEED]

Type the number of an option. Enter, or the end of the input, takes the first.
"""

import sys

import arkham as ah


def show(seen: ah.View) -> None:
    places = seen.content.places
    print("", *seen.story, "", seen.summary, sep="\n")
    for gate in seen.gates:
        print(f"  {places[gate.place].name}: gate to {places[gate.world].name}")
    for monster in seen.monsters:
        print(f"  {places[monster.place].name}: {monster.name}, toughness {monster.toughness}")
    for who in seen.investigators:
        cards = ", ".join(card.name for card in who.cards)
        health = f"sanity {who.sanity}, stamina {who.stamina}"
        print(f"  {places[who.place].name}: {who.name}, {health}, ${who.money}; {cards}")


def ask(seen: ah.View) -> str:
    print(seen.question, *seen.facts, sep="\n")
    by_number = {str(number): option for number, option in enumerate(seen.options, 1)}
    for number, option in by_number.items():
        chance = "" if option.chance is None else f" [{float(option.chance):.0%}]"
        print(f"{number:>3}. {option.label}{chance}")
    while True:
        print("> ", end="", flush=True)
        typed = sys.stdin.readline().strip() or "1"
        if typed in by_number:
            return by_number[typed].text
        print(f"Type a number from 1 to {len(by_number)}.")


game = ah.new_game(["joe", "jenny"], seed=int(sys.argv[1]) if sys.argv[1:] else None)
while True:
    seen = ah.view(game)
    show(seen)
    if seen.outcome:
        break
    game = ah.step(game, ask(seen))
