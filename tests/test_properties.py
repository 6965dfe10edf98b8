"""What holds in every position, whatever the team, the rules and the choices."""

import pickle
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import arkham as ah
from arkham.testing import check_invariants
from arkham.testing.game_machine import GameMachine
from arkham.testing.game_strategies import actions, games
from arkham.testing.scenario_strategy import scenarios
from tests.support import of_kind, texts

PLAYED_PHASES = st.sampled_from([phase for phase in ah.Phase if phase != "setup"])
STAGED = st.builds(ah.Scenario.start, scenarios(), PLAYED_PHASES)
REACHED = st.one_of(games(), *(games(phase=phase) for phase in ("mythos", "final_battle")))
ANYWHERE = REACHED | STAGED.filter(lambda game: game.outcome is None)
SEEDS = st.integers(0, 999)


def examples(count):
    return settings(max_examples=count, derandomize=True, deadline=None)


def steps(game, seed, most=60):
    """Each next position of random play, with the one before it."""
    for _ in range(most):
        if game.outcome:
            return
        before, game = game, ah.step(game, ah.bots.Random(seed)(game))
        yield before, game


@pytest.mark.slow
@examples(30)
@given(ANYWHERE)
def test_a_step_leaves_its_game_untouched(game):
    copy, menu, story = pickle.loads(pickle.dumps(game)), texts(game), list(game.events)
    for action in game.actions:
        ah.step(game, action)
    assert (game, texts(game), list(game.events)) == (copy, menu, story)


@pytest.mark.slow
@examples(20)
@given(ANYWHERE, SEEDS)
def test_the_same_choices_give_the_same_game(game, seed):
    once, again = ([(it, list(it.events)) for _, it in steps(game, seed)] for _ in range(2))
    assert once == again


@pytest.mark.slow
@examples(30)
@given(ANYWHERE, st.data())
def test_a_save_loads_equal_and_plays_on_alike(game, data):
    loaded, action = ah.loads(ah.dumps(game)), data.draw(actions(game))
    assert (loaded, loaded.decision, texts(loaded)) == (game, game.decision, texts(game))
    ours, theirs = ah.step(game, action), ah.step(loaded, str(action))
    assert (ours, list(ours.events)) == (theirs, list(theirs.events))


@pytest.mark.slow
@examples(40)
@given(ANYWHERE)
def test_every_legal_action_is_accepted_by_value_and_by_text(game):
    for action in game.actions:
        later = ah.step(game, action)
        assert later == ah.step(game, str(action)) == ah.step(game, str(action).upper())
        check_invariants(later)


def pieces(game):
    """Every piece, wherever it is. Counted here, so as not to rely on `check_invariants`."""
    found = Counter(game.cup + game.gate_stack + game.mythos_deck + game.gate_deck + game.boxed)
    found.update(card for deck in game.decks.values() for card in deck)
    found.update(piece.id for piece in (*game.monsters, *game.aside, *game.mythos_in_play))
    found.update(gate.world for gate in game.gates)
    for who in game.investigators:
        found.update(who.monster_trophies + who.gate_trophies)
        found.update(held.id for held in who.cards if held.card.count is not None)
    return found


@pytest.mark.slow
@examples(25)
@given(ANYWHERE, SEEDS)
def test_no_piece_is_lost_or_doubled(game, seed):
    at_setup = pieces(ah.new_game(1, ancient_one=game.ancient_one.id, seed=0))
    for _, later in steps(game, seed):
        assert pieces(later) == at_setup


@pytest.mark.slow
@examples(25)
@given(ANYWHERE, SEEDS)
def test_terror_never_falls(game, seed):
    for before, later in steps(game, seed, most=200):
        assert before.terror <= later.terror <= 10


@examples(25)
@given(scenarios(investigators=2), SEEDS)
def test_nothing_appears_on_a_seal(scenario, seed):
    for before, later in steps(scenario.start(), seed, most=200):
        moves = of_kind(later.events, ah.events.MonsterMoved)
        gates = of_kind(later.events, ah.events.GateChanged)
        appeared = {move.place for move in moves if move.origin == "cup"}
        appeared |= {gate.place for gate in gates if gate.how == "opens"}
        if later.decision and any(monster.place == "encounter" for monster in later.aside):
            drawn = of_kind(later.events, ah.events.EncounterDrawn)
            if drawn and "encounter" in appeared:
                appeared.add(later.investigator(drawn[-1].investigator).place)
        assert not appeared & before.seals & later.seals
        assert not {gate.place for gate in later.gates} & later.seals


def shown(game):
    parts = (game, game.actions, *game.investigators)
    return [*map(str, parts), *map(repr, parts), game._repr_html_(), game.svg()]


@pytest.mark.slow
@examples(8)
@given(ANYWHERE, SEEDS)
def test_hidden_order_never_shows(game, seed):
    reshuffled = ah.reshuffle(game, seed)
    assert reshuffled.mythos_deck != game.mythos_deck
    assert shown(reshuffled) == shown(game)


@pytest.mark.slow
@examples(40)
@given(STAGED, SEEDS)
def test_a_scenario_keeps_the_invariants_as_it_is_played(game, seed):
    check_invariants(game)
    for _, later in steps(game, seed, most=30):
        check_invariants(later)


TestAnyGame = GameMachine.TestCase
TestAnyGame.settings = settings(examples(10), stateful_step_count=30)
