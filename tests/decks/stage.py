"""A stage on which one card is played, and a short notation for what happens there.

The hero has no ability, 6 in every skill, 10 of his 20 sanity and stamina, $11, 5 clues, three
common items, two spells and a skill. A witness acts after him, and her decision stops the game.
The Ancient One has no powers.

Steps, separated by commas. Every check, die, card drawn and decision must be listed:
    luck-1=2         a Luck -1 check on which he rolls 2 successes
    will-1/2=1       the same, with a difficulty of 2
    die 4            a die that is no check shows 4
    card woods 3     the encounter card that he draws
    sees 3           he is shown 3 cards to keep or to buy from
    monster          a cultist appears, and he evades it
    decline          he passes; any other step is the text of an action

Changes, separated by spaces. All that is not listed stays as it was:
    sanity-1 doom+1  a number changes
    +food -knife     he gains or loses a card; +spell is one of the top two of that deck
    +trophy:ghoul    he gains a trophy
    +gate@woods      a gate, or a monster, comes to a place
    @woods           he ends up there
    lost, jailed, returned, delayed, loses_turn, explored, insane, unconscious, devoured
"""

import re
from collections import Counter

import pytest

import arkham as ah
from arkham import events as ev
from arkham.effects import AncientOne, Sheet
from tests.support import of_kind, told

SKILL = 6
RISING, FALLING = (SKILL, 7, 8, 9), (SKILL, 5, 4, 3)
CONTENT = ah.BASE.adding(
    AncientOne("Sleeper", doom_track=14),
    Sheet(
        "Hero",
        home="velmas_diner",
        sanity=20,
        stamina=20,
        focus=1,
        **dict.fromkeys(("speed", "fight", "lore"), RISING),
        **dict.fromkeys(("sneak", "will", "luck"), FALLING),
    ),
)
WITNESS = "amanda_sharpe"
HAND = ("knife", "motorcycle", "old_journal", "heal", "wither", "stealth")
TOPS = {
    "common": ("map_of_arkham", "dark_cloak", "rifle"),  # $2, $2, and the first weapon at $6
    "unique": ("alien_statue", "gate_box", "necronomicon"),  # $5, $4, and the first tome
    "spell": ("find_gate", "voice_of_ra", "bind_monster"),
    "skill": ("marksman", "bravery"),
}
# Mythos cards that do nothing in an empty town, once Independence Square is sealed.
QUIET = (
    "campus_security_increased",
    "merchants_march_on_crime",
    "goat_like_creature_spotted_in_woods",
    "strange_tremors_cease",
    "big_storm_sweeps_arkham",
)
_DECK_OF = {card: deck for deck, cards in TOPS.items() for card in cards[:2]}
_SHORTHAND = {
    "nothing": "",
    "lost": "@lost_in_time_and_space delayed loses_turn",
    "jailed": "@jail delayed loses_turn",
    "returned": "@graveyard explored",
}
_CHECK = re.compile(r"([a-z]+)([+-]\d)(?:/(\d))?=(\d)")
_DECLINED = ("check", "loss")  # he never spends a clue or a card to do better


def stage(at, *, witness=None, ancient_one="sleeper", rules=None, **hero):
    """The hero in a place. If that is another world, a gate to it is open at the graveyard."""
    place = CONTENT.places[at]
    abroad = place.kind == "world"
    hero = {"sanity": 10, "stamina": 10, "money": 11, "clues": 5, "cards": HAND, **hero}
    witness = {"at": "another_dimension" if abroad else "newspaper", **(witness or {})}
    witness["cards"] = ("dragons_eye", *witness.get("cards", ()))  # asks about every card drawn
    scenario = (
        ah.Scenario(ancient_one, rules=rules or ah.Rules(), content=CONTENT)
        .investigator("hero", at=at, **hero)
        .investigator(WITNESS, **witness)
        .stack(**TOPS)
    )
    return scenario.gate(at, at="graveyard") if abroad else scenario


class Played:
    """A scenario, run from the start of a phase through the steps given."""

    def __init__(self, scenario, steps="", phase="encounter"):
        self._scenario, self._actions = scenario, []
        self._checks, self._dice, self._cards, self._shown = [], [], [], []
        for step in filter(None, steps.split(", ")):
            self._read(step)
        self.before = scenario.dice(6, 6, 6).start("upkeep")
        self.game, self.events = told(self._scenario.start(phase))
        self._decline_extras()
        for action in self._actions:
            self._do(action)
            self._decline_extras()

    def _read(self, step):
        verb, *words = step.split()
        if check := _CHECK.fullmatch(step):
            kind, modifier, difficulty, successes = check.groups(default="1")
            dice = tuple(5 if n < int(successes) else 4 for n in range(SKILL + int(modifier)))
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

    def _do(self, action):
        self.game, _ = told(self.game, action)
        self.events += self.game.events

    def _decline_extras(self):
        """He also draws a card where a location offers something else instead."""
        while self.game.decision and self.game.decision.investigator == "hero":
            if self.game.decision.kind in _DECLINED:
                self._do("pass")
            elif "encounter" in self.game.actions and not self._his(ev.EncounterDrawn):
                self._do("encounter")
            else:
                return

    def _his(self, kind):
        return [it for it in of_kind(self.events, kind) if it.investigator in ("hero", None)]

    def gives(self, expected, witness="nothing"):
        """Assert that the steps were all that happened, and that these are all the changes."""
        rolled = self._his(ev.CheckRolled)
        assert [(it.kind, it.modifier, it.difficulty, it.dice) for it in rolled] == self._checks
        assert [face for it in self._his(ev.DiceRolled) for face in it.dice] == self._dice
        assert [(it.entry, it.number) for it in self._his(ev.EncounterDrawn)] == self._cards
        assert [len(it.cards) for it in self._his(ev.CardsShown)] == self._shown
        assert self.game.decision.investigator != "hero", self.game.actions
        assert sorted(self._town_changes() + self._changes(0)) == _expand(expected)
        assert sorted(self._changes(1)) == _expand(witness)
        return self.game

    def _town_changes(self):
        def pieces(game):
            gates = [f"gate@{gate.place}" for gate in game.gates]
            return gates + [f"{monster.id}@{monster.place}" for monster in game.monsters]

        tracks = _differences(self.before, self.game, ("doom", "terror"))
        return tracks + _come_and_gone(pieces(self.before), pieces(self.game))

    def _changes(self, seat):
        was, now = self.before.investigators[seat], self.game.investigators[seat]
        fates = [it.fate for it in of_kind(self.events, ev.Befell) if it.investigator == was.id]
        if "devoured" in fates:
            return ["devoured"]
        numbers = ("sanity", "stamina", "money", "clues", "max_sanity", "max_stamina")
        states = {
            f"@{now.place}": now.place != was.place,
            "area2": now.area == 2,
            "delayed": now.delayed,
            "explored": now.explored,
            "loses_turn": now.loses_turn if self.game.turn == 1 else now.absent,
            "insane": "insane" in fates,
            "unconscious": "unconscious" in fates,
        }
        return [
            *_differences(was, now, numbers),
            *_come_and_gone(_belongings(was), _belongings(now)),
            *(state for state, holds in states.items() if holds),
        ]


def _deck_for(entry):
    place = CONTENT.places["silver_twilight_lodge" if entry == "inner_sanctum" else entry]
    return "other_world" if place.kind == "world" else place.street


def _belongings(who):
    trophies = [f"trophy:{trophy}" for trophy in who.monster_trophies + who.gate_trophies]
    return [_DECK_OF.get(card.id, card.id) for card in who.cards] + trophies


def _differences(was, now, numbers):
    changes = {number: getattr(now, number) - getattr(was, number) for number in numbers}
    return [f"{number}{change:+}" for number, change in changes.items() if change]


def _come_and_gone(was, now):
    come, gone = Counter(now) - Counter(was), Counter(was) - Counter(now)
    return [f"+{it}" for it in come.elements()] + [f"-{it}" for it in gone.elements()]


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
            for steps, outcome in _ways(cells):
                later, _, changes = outcome.rpartition(": ")
                steps = ", ".join(filter(None, (steps, later)))
                name = f"{entry} {number} {steps}".strip()
                found.append(pytest.param(entry, int(number), steps, changes, id=name))
    return found


def _ways(cells):
    if len(cells) < 3:
        return [("".join(cells[:-1]), cells[-1])]
    steps, passed, failed = cells
    needed = int(steps[-1]) if steps[-2] == "/" else 1
    return [(f"{steps}={needed}", passed), (f"{steps}={needed - 1}", failed)]


def drawing(scenario, *cards):
    """These mythos cards come next, and seals keep their gates from opening."""
    gates = {ah.BASE.mythos[card].gate for card in cards}
    return scenario.stack(mythos=cards).seal(*sorted(gates - {None}))


def in_the_streets(at="easttown", witness=None, **hero):
    """A stage for mythos cards: in a street, the witness has no encounters to get in the way."""
    return stage(at, witness={"at": "southside", **(witness or {})}, **hero)


def under(card, at, **hero):
    """The stage, with a mythos card in play."""
    return stage(at, **hero).in_play(card)


def passing(game, turn, phase):
    """The game at its first decision from that phase on, with everyone passing until then."""
    phases = ("upkeep", "movement", "encounter", "mythos", "final_battle")
    while not game.outcome and (game.turn, phases.index(game.phase)) < (turn, phases.index(phase)):
        game, _ = told(game, "pass")
    return game
