"""A run written as text: its steps, and the changes that they must bring.

It is made for scenes `for_decks`, in which the investigator has 6 in every skill.

Steps, separated by commas. Every check, die, card drawn and decision must be listed:
    luck-1=2         a Luck -1 check with 2 successes
    will-1/2=1       the same, with a difficulty of 2
    die 4            a die that is no check shows 4
    card woods 3     the encounter card that is drawn
    sees 3           3 cards are shown, to keep or to buy from
    monster          a cultist appears, and is evaded
    decline          the investigator passes; any other step is the text of an action

Changes, separated by spaces. All that is not listed stays as it was:
    sanity-1 doom+1  a number changes
    +food -knife     a card is gained or lost; +spell is one of the top two of that deck
    +trophy:ghoul    a trophy is gained
    +gate@woods      a gate, or a monster, comes to a place
    @woods           the investigator ends up there
    lost, jailed, returned, delayed, loses_turn, explored, insane, unconscious, devoured
"""

import re
from collections import Counter

import pytest

from arkham import events as ev
from tests.harness.readers import asked, fates, of_kind
from tests.harness.run import Run
from tests.harness.scenes import (
    TESTER,
    TESTER_CONTENT,
    TESTER_SKILL,
    TOP_CARDS,
    is_partners_encounter,
)

_DECK_OF = {card: deck for deck, cards in TOP_CARDS.items() for card in cards[:2]}
_SHORTHAND = {
    "nothing": "",
    "lost": "@lost_in_time_and_space delayed loses_turn",
    "jailed": "@jail delayed loses_turn",
    "returned": "@graveyard explored",
}
_CHECK = re.compile(r"([a-z]+)([+-]\d)(?:/(\d))?=(\d)")
_DECLINED = ("check", "loss")  # no clue or card is ever spent on a check or a loss


class ScriptedRun(Run):
    """A scenario, run from the start of a phase through the steps given."""

    def __init__(self, scenario, steps="", phase="encounter"):
        self._scenario, self._actions = scenario, []
        self._checks, self._dice, self._cards, self._shown = [], [], [], []
        for step in filter(None, steps.split(", ")):
            self._read(step)
        self.before = scenario.dice(6, 6, 6).start("upkeep")
        super().__init__(self._scenario.start(phase), is_partners_encounter)
        self._decline_extras()
        for action in self._actions:
            self.do(action)
            self._decline_extras()

    def _read(self, step):
        verb, *words = step.split()
        if check := _CHECK.fullmatch(step):
            kind, modifier, difficulty, successes = check.groups(default="1")
            dice = tuple(
                5 if n < int(successes) else 4 for n in range(TESTER_SKILL + int(modifier))
            )
            self._checks.append((kind, int(modifier), int(difficulty), dice))
            self._scenario = self._scenario.dice(*dice)
        elif verb == "die":
            self._dice += map(int, words)
            self._scenario = self._scenario.dice(*map(int, words))
        elif verb == "card":
            entry, number = words[0], int(words[1])
            self._cards.append((entry, number))
            self._scenario = self._scenario.stack(**{_deck_for(entry): [number]})
        elif verb == "sees":
            self._shown.append(int(words[0]))
        elif verb == "monster":
            self._scenario = self._scenario.stack(cup=["cultist"])
            self._read("evade cultist")
            self._read("evade-3=1")
        else:
            self._actions.append("pass" if verb == "decline" else step)

    def _decline_extras(self):
        """Spend nothing on checks and losses, and draw a card where a location offers a choice."""
        while not self.done and self.game.decision.investigator == TESTER:
            if self.game.decision.kind in _DECLINED:
                self.do("pass")
            elif "encounter" in self.game.actions and not self._own_events(ev.EncounterDrawn):
                self.do("encounter")
            else:
                return

    def _own_events(self, kind):
        return [it for it in of_kind(self.events, kind) if it.investigator in (TESTER, None)]

    def assert_changes(self, expected, partner="nothing"):
        """Assert that the steps were all that happened, and that these are all the changes."""
        rolled = self._own_events(ev.CheckRolled)
        assert [(it.kind, it.modifier, it.difficulty, it.dice) for it in rolled] == self._checks
        assert [face for it in self._own_events(ev.DiceRolled) for face in it.dice] == self._dice
        assert [(it.entry, it.number) for it in self._own_events(ev.EncounterDrawn)] == self._cards
        assert [len(it.cards) for it in self._own_events(ev.CardsShown)] == self._shown
        assert asked(self.game)[0] != TESTER, self.game.actions
        assert sorted(self._town_changes() + self._changes(0)) == _expand(expected)
        assert sorted(self._changes(1)) == _expand(partner)
        return self.game

    def _town_changes(self):
        def pieces(game):
            gates = [f"gate@{gate.place}" for gate in game.gates]
            return gates + [f"{monster.id}@{monster.place}" for monster in game.monsters]

        tracks = _differences(self.before, self.game, ("doom", "terror"))
        return tracks + _gained_and_lost(pieces(self.before), pieces(self.game))

    def _changes(self, seat):
        was, now = self.before.investigators[seat], self.game.investigators[seat]
        befell = fates(self, was.id)
        if "devoured" in befell:
            return ["devoured"]
        numbers = ("sanity", "stamina", "money", "clues", "max_sanity", "max_stamina")
        states = {
            f"@{now.place}": now.place != was.place,
            "area2": now.area == 2,
            "delayed": now.delayed,
            "explored": now.explored,
            "loses_turn": now.loses_turn if self.game.turn == 1 else now.absent,
            "insane": "insane" in befell,
            "unconscious": "unconscious" in befell,
        }
        return [
            *_differences(was, now, numbers),
            *_gained_and_lost(_cards_and_trophies(was), _cards_and_trophies(now)),
            *(state for state, holds in states.items() if holds),
        ]


def _deck_for(entry):
    place = TESTER_CONTENT.places["silver_twilight_lodge" if entry == "inner_sanctum" else entry]
    return "other_world" if place.kind == "world" else place.street


def _cards_and_trophies(who):
    trophies = [f"trophy:{trophy}" for trophy in who.monster_trophies + who.gate_trophies]
    return [_DECK_OF.get(card.id, card.id) for card in who.cards] + trophies


def _differences(was, now, numbers):
    changes = {number: getattr(now, number) - getattr(was, number) for number in numbers}
    return [f"{number}{change:+}" for number, change in changes.items() if change]


def _gained_and_lost(was, now):
    gained, lost = Counter(now) - Counter(was), Counter(was) - Counter(now)
    return [f"+{it}" for it in gained.elements()] + [f"-{it}" for it in lost.elements()]


def _expand(changes):
    return sorted(" ".join(_SHORTHAND.get(word, word) for word in changes.split()).split())


def branches(table):
    """A table's rows, under `[entry]` headings, as parameters (entry, number, steps, changes).

    A row is `number | changes`, or `number | steps | changes`, or `number | steps | pass | fail`.
    In the last the steps end in a check, which is passed with just enough successes and failed
    with one too few. Changes may begin with further steps and a colon. An indented line goes on.
    """
    found = []
    for line in re.sub(r"\n +", " ", table).strip().splitlines():
        if line.startswith("["):
            entry = line.strip("[]")
        elif line:
            number, *cells = (cell.strip() for cell in line.split("|"))
            for steps, outcome in _outcomes(cells):
                later, _, changes = outcome.rpartition(": ")
                steps = ", ".join(filter(None, (steps, later)))
                name = f"{entry} {number} {steps}".strip()
                found.append(pytest.param(entry, int(number), steps, changes, id=name))
    return found


def _outcomes(cells):
    if len(cells) < 3:
        return [("".join(cells[:-1]), cells[-1])]
    steps, passed, failed = cells
    needed = int(steps[-1]) if steps[-2] == "/" else 1
    return [(f"{steps}={needed}", passed), (f"{steps}={needed - 1}", failed)]
