"""Events read as a story."""

import itertools
import typing

import attrs
import pytest

import arkham as ah
from arkham import events as ev
from arkham.display.story import story
from arkham.display.terminal import text_of
from tests.support import positions, told, varied_game

JOE = "joe_diamond"
KINDS = [getattr(ev, name) for name in ev.__all__ if name != "Event"]
SAMPLES = {
    "investigator": JOE,
    "receiver": "jenny_barnes",
    "source": "cultist",
    "skills": (("speed", 4), ("sneak", 3)),
    "place": "woods",
    "origin": "uptown",
    "cards": ("knife",),
    "card": "knife",
    "bonuses": (("knife", 1),),
    "dice": (2, 5),
    "rolled": (5,),
    "between": (2, 4),
    "entry": "woods",
    "neighborhood": "uptown",
    "world": "yuggoth",
    "ancient_one": "yig",
    "what": "knife",
    **dict.fromkeys(("trophy", "foe", "monster"), "cultist"),
}


def sentences(events, content=ah.BASE):
    return text_of(story(events, content), 10_000).splitlines()


def values(field):
    if typing.get_origin(field.type) is typing.Literal:
        return typing.get_args(field.type)
    if field.type is ah.Phase:
        return list(ah.Phase)
    return (True, False) if field.type is bool else [SAMPLES.get(field.name, 2)]


def every_variant(kind):
    return [kind(*fields) for fields in itertools.product(*map(values, attrs.fields(kind)))]


def test_the_public_events_are_all_the_events():
    assert {kind.__name__ for kind in ev.Event.__subclasses__()} == {k.__name__ for k in KINDS}


def test_every_kind_of_edit_has_a_sentence_of_its_own():
    new = {"chance": "manual", "stack": "cup", "dice": None, "nothing": None, "gate": "abyss"}
    kinds = typing.get_args(attrs.fields(ev.Edited).what.type)
    texts = {str(ev.Edited(it, JOE, "woods", 0, new.get(it, 1))) for it in kinds}
    assert len(texts) == len(kinds)
    assert all(text.endswith(".") and not set(text) & set("_{}") for text in texts)


@pytest.mark.parametrize(
    "kind", [it for it in KINDS if it is not ev.Edited], ids=lambda kind: kind.__name__
)
def test_every_event_and_every_value_of_it_has_a_sentence(kind):
    variants = every_variant(kind)
    for text in map(str, variants):
        assert text[0].isupper(), text
        assert text.endswith("."), text
        assert not set(text) & set("_{}\n"), text
    for field in attrs.fields(kind):
        if typing.get_origin(field.type) is typing.Literal:
            texts = {str(attrs.evolve(variants[0], **{field.name: it})) for it in values(field)}
            assert len(texts) == len(values(field)), field.name


def street_with_cultist(*dice, **joe):
    scenario = ah.Scenario(ancient_one="azathoth").investigator(JOE, at="rivertown", **joe)
    return scenario.monster("cultist", at="rivertown").dice(*dice).start(phase="movement")


def test_a_check_gives_the_reason_for_every_die():
    game = street_with_cultist(1, 2, 3, 4, 5, 6, 1, 2, fight=4, cards=["revolver_38"])
    _, events = told(game, "pass", "fight cultist", "attack revolver_38")
    assert (
        "Joe Diamond makes a Combat check against the Cultist. Fight 4, +1 for the Cultist, "
        "+3 .38 Revolver: 8 dice [1 2 3 4 5 6 1 2]. Passed, with 2 successes."
    ) in sentences(events, game.content)


def test_a_roll_to_close_a_gate_says_so():
    town = ah.Scenario().investigator(JOE, at="woods", explored=True, fight=5)
    _, events = told(town.gate("rlyeh", at="woods").dice(1, 2).start("encounter"), "close fight")
    assert sentences(events)[1] == (
        "Joe Diamond makes a Fight check to close the gate to R'lyeh. "
        "Fight 5, -3 for the gate: 2 dice [1 2]. Failed."
    )


@pytest.mark.parametrize(
    ("card", "face", "verdict"),
    [
        ("blessing", 4, "[4]. Passed, with 1 success (a 4 or more succeeds)."),
        ("curse", 5, "[5]. Failed (only a 6 succeeds)."),
    ],
)
def test_a_blessing_or_a_curse_explains_the_count(card, face, verdict):
    _, events = told(street_with_cultist(face, sneak=4, cards=[card]), "pass", "evade cultist")
    assert sentences(events)[1].endswith(verdict)


def test_doom_from_the_ancient_ones_slumber_names_it():
    town = ah.Scenario("yig").investigator(JOE, at="rivertown", fight=2).dice(6, 6)
    game = town.monster("cultist", at="rivertown").start("movement")
    assert "Doom rises to 1 (Yig)." in sentences(told(game, "pass", "fight cultist", "attack")[1])


def test_a_warded_place_says_what_wards_it():
    assert sentences(ev.PlaceChanged("woods", "warded", by) for by in ("", "kate_winthrop")) == [
        "Nothing can appear at the Woods, which is sealed.",
        "Nothing can appear at the Woods, which Kate Winthrop protects.",
    ]


def test_a_loss_gives_its_reason():
    game, events = told(street_with_cultist(1, sneak=4), "pass", "evade cultist")
    assert "Joe Diamond loses 1 stamina to the Cultist." in sentences(events, game.content)


def test_a_walk_is_one_sentence_and_another_walker_has_another():
    walks = [ev.Moved(JOE, place, None, "walks") for place in ("southside", "uptown", "woods")]
    assert sentences([*walks, ev.Moved("sister_mary", "southside", None, "walks")], ah.BASE) == [
        "Joe Diamond walks to the Woods by way of Southside and Uptown.",
        "Sister Mary walks to Southside.",
    ]


@pytest.mark.parametrize(
    ("monsters", "origin", "place", "start"),
    [
        ("cultist", "cup", "easttown", "A Cultist appears in Easttown."),
        ("cultist cultist", "cup", "easttown", "2 Cultists appear in Easttown."),
        ("witch elder_thing witch", "cup", "woods", "2 Witches and an Elder Thing appear at "),
        ("haunter_of_the_dark", "cup", "woods", "The Haunter of the Dark appears at the Woods."),
        ("the_black_man", "cup", "encounter", "The Black Man appears."),
        ("star_spawn star_spawn", "cup", "rumor", "2 Star Spawn are put on the rumor."),
        ("ghoul", "cup", "outskirts", "A Ghoul goes to the outskirts, since "),
        ("ghoul", "woods", "uptown", "The Ghoul moves from the Woods to Uptown."),
        ("hound_of_tindalos " * 2, "woods", "library", "2 Hounds of Tindalos move from the Woods"),
        ("ghoul gug", "sky", "cup", "The Ghoul and the Gug go from the sky back to the cup."),
    ],
)
def test_monsters_that_go_the_same_way_share_a_sentence(monsters, origin, place, start):
    (text,) = sentences([ev.MonsterMoved(it, origin, place) for it in monsters.split()])
    assert text.startswith(start)


def test_no_sentence_is_said_twice_in_a_row():
    clue, other = ev.PlaceChanged("woods", "clue"), ev.PlaceChanged("graveyard", "clue")
    assert sentences([clue, clue, other, clue]) == [
        "A clue appears at the Woods. This happens twice.",
        "A clue appears at the Graveyard.",
        "A clue appears at the Woods.",
    ]


def test_trophies_and_cards_are_listed_in_one_sentence():
    spent = [ev.TrophyMoved(JOE, it, False) for it in ("zombie", "abyss", "zombie")]
    gained = [ev.CardMoved(JOE, it, "gains", "") for it in ("wither", "wither", "luck")]
    assert sentences(spent + gained) == [
        "Joe Diamond gives up trophies: 2 Zombies, and the gate to the Abyss.",
        "Joe Diamond gains Wither (x2) and the Luck skill.",
    ]


def test_a_phase_in_which_nothing_happens_has_no_heading():
    phases = [ev.PhaseBegan(ah.Phase(name), 3) for name in ("upkeep", "movement", "mythos")]
    assert sentences(phases, ah.BASE) == ["== Turn 3 ==", "-- Mythos phase"]


def test_an_encounter_says_what_it_does():
    for number, effect in ah.BASE.encounters["woods"].items():
        (text,) = sentences([ev.EncounterDrawn(JOE, "woods", number)], ah.BASE)
        assert text.endswith(effect.description)


def test_a_mythos_card_says_what_it_does():
    for card in ah.BASE.mythos.values():
        how = "drawn" if card.kind == "special" else "resolved"
        (text,) = sentences([ev.MythosChanged(card.id, how)], ah.BASE)
        assert card.name in text
        assert text.endswith(card.description.splitlines()[-1])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(0, 64, 5))
def test_a_whole_game_is_told_by_names_to_its_end(seed):
    games = list(positions(varied_game(seed)))
    texts = sentences([e for game in games for e in game.events])
    assert ("win" if games[-1].outcome.won else "lose") in texts[-1]
    for text in texts:
        assert not set(text) & set("_{}"), text
        assert not {"he", "his", "him", "she", "her", "None"} & set(text.split()), text
    for earlier, text in itertools.pairwise(texts):
        if text.endswith("in the collapse."):
            assert earlier.endswith(("goes insane.", "falls unconscious.")), text
