"""Every card explains itself, and nothing that changes play is left out of its words."""

from typing import get_args

import attrs
import pytest

from arkham import effects as fx
from arkham.content import BASE, box
from arkham.model.components.abilities import Moment, RuleStep, Stat, TraitName, Window
from arkham.model.components.pieces import GateMarker
from arkham.model.effects import ALL_EFFECTS, Custom
from arkham.model.state.pieces import HeldCard, Monster
from arkham.text.context import Context
from arkham.text.describe import describe
from arkham.text.descriptions.amounts import payment
from arkham.text.descriptions.nested_effects import clause
from tests.vocabulary import AMOUNTS, CONTENT, HURT, PAID, RICH, SAMPLES

FIELDLESS = [
    kind()
    for base in (fx.Effect, fx.Condition)
    for kind in map(vars(fx).get, fx.__all__)
    if isinstance(kind, type)
    and issubclass(kind, base)
    and attrs.has(kind)
    and not attrs.fields(kind)
] + [fx.NOTHING]


def changed(value, name, new):
    return describe(attrs.evolve(value, **{name: new}), CONTENT) != describe(value, CONTENT)


def phrase(effect):
    return clause(effect, Context(BASE))


@pytest.mark.parametrize("kind", ALL_EFFECTS, ids=lambda kind: kind.__name__)
def test_every_effect_has_words(kind):
    samples = [value for value, _ in SAMPLES] + FIELDLESS + [fx.NOTHING]
    texts = [describe(value, CONTENT) for value in samples if type(value) is kind]
    assert texts, "Add a sample of it to SAMPLES."
    assert all(text.endswith(".") for text in texts)


def test_every_word_of_the_vocabulary_has_a_description():
    values = [value for value, _ in SAMPLES] + FIELDLESS
    # attrs leaves an unslotted twin of each class behind, so they are compared by name.
    kinds = {
        kind.__name__
        for base in (fx.Effect, fx.Condition, fx.Ability)
        for kind in base.__subclasses__()
        if kind.__module__.startswith("arkham.")
    }
    assert kinds <= {type(value).__name__ for value in values}
    assert kinds - {"Nothing", "CustomEffect", "CustomCondition"} <= set(fx.__all__)
    assert len({describe(value, CONTENT) for value in values}) == len(values)


@pytest.mark.parametrize(("value", "others"), SAMPLES, ids=[type(v).__name__ for v, _ in SAMPLES])
def test_every_field_shows(value, others):
    unsaid = (
        {"name", "function", "translations", "meanings"} if isinstance(value, Custom) else set()
    )
    unsaid |= {"name"} if isinstance(value, fx.Labeled) else set()  # it names an option in a menu
    assert set(others) == set(attrs.fields_dict(type(value))) - unsaid
    silent = [name for name, new in others.items() if not changed(value, name, new)]
    assert silent == (["shuffles"] if isinstance(value, fx.Take) else [])  # as no search says so


CASTING = fx.Casting(-1)
LUCKY = [fx.Modifier("luck", 1)]
STOPS = dict.fromkeys(("speed", "sneak", "fight", "will", "lore", "luck"), (9, 9, 9, 9))
RUMOR = BASE.mythos["the_stars_are_right"]
COMPONENTS = [
    (
        fx.Wield(hands=1, bonus=1),
        {
            "hands": 2,
            "bonus": 2,
            "magical": True,
            "one_use": True,
            "sanity": 1,
            "alone": 3,
            "versus": ("undead", 3),
            "double_sixes": True,
            "pierces": "physical_resistance",
            "skill": "lore",
            "drawback": HURT,
            "casting": CASTING,
        },
    ),
    (fx.Wield(hands=1, bonus=1, casting=CASTING), {"hands": 2, "bonus": 2, "on_cast": PAID}),
    (
        BASE.cards["knife"],
        {
            "deck": "unique",
            "count": 9,
            "price": 9,
            "wield": None,
            "abilities": LUCKY,
            "on_gain": PAID,
            "tome": True,
            "item": False,
            "safe": True,
            "counts_as_clue": True,
            "cancels": "curse",
            "laid": LUCKY,
        },
    ),
    (
        BASE.investigators["joe_diamond"],
        {
            **AMOUNTS,
            **STOPS,
            "home": "woods",
            "focus": 1,
            "fixed": (),
            "random": {},
            "abilities": LUCKY,
        },
    ),
    (
        BASE.monsters["ghoul"],
        {
            **dict.fromkeys(("count", "awareness", "toughness", "nightmarish", "overwhelming"), 9),
            **dict.fromkeys(
                ("horror_rating", "horror_damage", "combat_rating", "combat_damage"), 9
            ),
            **dict.fromkeys(("on_move", "before_horror", "on_damage", "on_defeat"), HURT),
            **dict.fromkeys(("reward", "instead_of_combat"), fx.NOTHING),
            "movement": "fast",
            "symbol": "star",
            "abilities": (),
            "combat_skill": "lore",
            "counts_as": "cultist",
            "changes": [fx.MonsterChange(toughness=1)],
        },
    ),
    (BASE.monsters["hound_of_tindalos"], {"on_move": fx.Stalk()}),
    (
        BASE.ancient_ones["yig"],
        {
            "doom_track": 9,
            "combat_rating": 0,
            "rating_per_terror": -1,
            "defenses": "magical_immunity",
            "abilities": (),
            "attack": None,
            "after_attack": fx.Doom(),
        },
    ),
    (
        BASE.mythos["heat_wave"],
        {
            "kind": "headline",
            "subtype": "urban",
            "gate": None,
            "clue": None,
            "white": (),
            "black": (),
            "effect": fx.Doom(),
            "abilities": (),
            "closes": "woods",
            "activity": "woods",
            "rumor": RUMOR.rumor,
            "count": 3,
            "burst": True,
            "second_clue": "woods",
            "gate_step": fx.Doom(),
        },
    ),
    (
        RUMOR.rumor,
        {
            "counter": 3,
            "ongoing": fx.Doom(),
            "passes_when": fx.InFinalBattle(),
            "fails_when": fx.InFinalBattle(),
            "passed": fx.Doom(),
            "failed": fx.Doom(),
        },
    ),
    (
        CONTENT.token_tracks["tide"],
        {"top": 9, "start": 2, "on_full": fx.Doom(), "herald": "the_fog", "abilities": LUCKY},
    ),
    (
        CONTENT.card_decks["scars"],
        {"discards": "box", "on_empty": HURT, "for_town": True, "abilities": LUCKY},
    ),
    (HeldCard(BASE.cards["knife"]), {"exhausted": True, "tokens": 1}),
]


@pytest.mark.parametrize(
    ("value", "others"), COMPONENTS, ids=[type(v).__name__ for v, _ in COMPONENTS]
)
def test_every_field_of_a_component_that_changes_play_shows(value, others):
    assert [name for name, new in others.items() if not changed(value, name, new)] == []


def test_every_field_of_a_casting_shows():
    castings = [CASTING, fx.Casting(0), fx.Casting("awareness"), fx.Casting(-1, sanity=1)]
    castings += [fx.Casting(-1, difficulty=2), fx.Casting(-1, difficulty="toughness")]
    assert len({describe(fx.Use("loss", PAID, casting=casting)) for casting in castings}) == 6


@pytest.mark.slow
def test_every_stat_trait_moment_and_window_has_words_of_its_own():
    abilities = [
        *(fx.Modifier(stat, amount) for stat in get_args(Stat) for amount in (-1, 1, 2)),
        *map(fx.Trait, get_args(TraitName)),
        *(fx.Trigger(moment, PAID) for moment in get_args(Moment)),
        *(fx.Instead(step, PAID) for step in get_args(RuleStep)),
        *(fx.Use(window, PAID) for window in get_args(Window)),
    ]
    assert len(set(map(describe, abilities))) == len(abilities)


def test_everything_in_the_boxes_reads_as_clean_sentences():
    content = box("black goat", "king in yellow")
    for piece in content.pieces:
        if isinstance(piece, GateMarker | fx.CustomEffect):  # the latter lacks its arguments here
            continue
        text = describe(piece, content)
        assert text.isascii(), text
        assert text.count("(") == text.count(")"), text
        assert all(line.endswith(".") for line in text.split("\n")), text
        for debris in ("_", "  ", "..", " ,", ",,", ", (", "None", "{", "may you", "to you are"):
            assert debris not in text, text


LUCK = fx.Check("luck", -1, ok=PAID, fail=HURT)


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        (LUCK, "Make a Luck -1 check. If you pass, gain $2; if you fail, lose 1 stamina."),
        (
            fx.Check("will", ok=fx.Check("luck", fail=HURT), fail=fx.Delayed()),
            "Make a Will +0 check. "
            "If you pass, make a Luck +0 check (if you fail, lose 1 stamina); "
            "if you fail, you are delayed.",
        ),
        (
            fx.InOrder([fx.Check("luck", fail=HURT), PAID]),
            "Make a Luck +0 check. If you fail, lose 1 stamina. Then, in any case, gain $2.",
        ),
        (
            fx.Check("fight", ok=fx.Gain(money=fx.Result(3))),
            "Make a Fight +0 check. If you pass, gain $3 per success.",
        ),
        (fx.May(fx.Arrested()), "You may be arrested."),
        (
            fx.EachInvestigator(fx.Lose(clues="all"), where=fx.At("other_worlds")),
            "Each investigator in another world loses all their clues.",
        ),
    ],
)
def test_wording(effect, text):
    assert describe(effect) == text


@pytest.mark.parametrize(
    "wrap",
    [
        fx.May,
        fx.EachInvestigator,
        fx.FirstPlayer,
        fx.ChosenInvestigator,
        fx.EachItem,
        lambda effect: fx.Repeat(2, effect),
        lambda effect: fx.When(RICH, effect),
        lambda effect: fx.Check("luck", fail=effect),
        lambda effect: fx.Pay(fx.Cost(clues=1), effect),
        lambda effect: fx.Choose([fx.Delayed(), effect]),
    ],
)
def test_what_follows_an_effect_reads_differently_from_what_is_inside_it(wrap):
    inside, after = wrap([HURT, PAID]), fx.InOrder([wrap(HURT), PAID])
    assert describe(inside) != describe(after)
    assert phrase(inside) != phrase(after)


@pytest.mark.parametrize(
    ("effect", "offered", "of_another"),
    [
        (fx.Delayed(), "be delayed", "is delayed"),
        (fx.LoseTurn(), "lose your next turn", "loses their next turn"),
        (fx.Gain(sanity="all"), "regain all your sanity", "regains all their sanity"),
        (fx.Discard("knife"), "discard your Knife card", "discards their Knife card"),
    ],
)
def test_a_verb_agrees_with_its_subject_and_mood(effect, offered, of_another):
    assert describe(fx.May(effect)) == f"You may {offered}."
    assert describe(fx.FirstPlayer(effect)) == f"The first player {of_another}."


def test_a_name_is_not_changed_with_the_subject():
    content = BASE.replacing(attrs.evolve(BASE.cards["knife"], name="Mind your Step"))
    text = describe(fx.FirstPlayer(fx.Discard("knife")), content)
    assert text == "The first player discards their Mind your Step card."


def test_phrases_are_lower_case_clauses():
    assert phrase(fx.Take("revolver_38")) == "take the .38 Revolver card"
    assert (
        phrase(LUCK) == "make a Luck -1 check (if you pass, gain $2; if you fail, lose 1 stamina)"
    )
    assert payment(fx.Cost(money=2, clues=1), Context(BASE)) == "pay $2 and spend 1 clue"


def test_an_id_outside_the_content_is_put_in_title_case():
    assert Context(BASE).name("velmas_diner") == "Velma's Diner"
    assert Context(BASE).name("storm_lantern") == "Storm Lantern"


def test_a_piece_in_play_reads_like_its_component():
    ghoul, knife = BASE.monsters["ghoul"], BASE.cards["knife"]
    *numbers, label = Monster(ghoul, "woods").description.splitlines()
    assert numbers == describe(ghoul).splitlines()
    assert "as printed" in label
    assert HeldCard(knife).description == describe(knife)


def test_other_things_have_no_description():
    with pytest.raises(TypeError, match="not 3"):
        describe(3)


def test_a_component_can_be_described_by_its_name():
    assert describe("Tommy Gun") == BASE.cards["tommy_gun"].description
