"""Articles, contractions, elision, plurals, agreement and typography."""

import pytest

import arkham as ah
from arkham import effects as fx
from arkham import events
from arkham.languages import Noun, say

NAMED = ah.BASE.named


@pytest.fixture(autouse=True)
def in_french():
    ah.set_language("fr")


@pytest.mark.parametrize(
    ("form", "id", "french"),
    [
        ("dans", "graveyard", "au Cimetière"),
        ("dans", "woods", "aux Bois"),
        ("dans", "arkham_asylum", "à l'Asile d'Arkham"),
        ("dans", "st_marys_hospital", "à l'Hôpital Sainte-Marie"),
        ("dans", "unvisited_isle", "à l'Île Inexplorée"),
        ("dans", "river_docks", "aux Quais"),
        ("dans", "witch_house", "à la Maison de la Sorcière"),
        ("dans", "northside", "dans le Quartier Nord"),
        ("dans", "french_hill", "à French Hill"),
        ("dans", "abyss", "dans les Abysses"),
        ("dans", "plateau_of_leng", "sur le Plateau de Leng"),
        ("dans", "rlyeh", "à R'lyeh"),
        ("de", "graveyard", "du Cimetière"),
        ("de", "the_dreamlands", "des Contrées du Rêve"),
        ("de", "another_dimension", "d'une Autre Dimension"),
        ("de", "the_unnamable", "de l'Innommable"),
        ("de", "amanda_sharpe", "d'Amanda Sharpe"),
        ("de", "yig", "de Yig"),
        ("le", "axe", "la Hache"),
        ("le", "holy_water", "l'Eau Bénite"),
        ("un", "ghoul", "une Goule"),
        ("un", "the_black_man", "l'Homme en Noir"),
        ("à", "zombie", "au Zombie"),
    ],
)
def test_a_name_takes_its_article_and_its_preposition(form, id, french):
    assert say(f"{{it:{form}}}", it=NAMED[id]) == french


def test_each_name_of_a_list_has_its_own_contraction():
    foes = [NAMED["zombie"], NAMED["ghoul"], Noun(NAMED["witch"], 2)]
    assert say("{it:à}", it=foes) == "au Zombie, à la Goule et à 2 Sorcières"


@pytest.mark.parametrize(
    ("id", "french"),
    [
        ("hound_of_tindalos", "2 Chiens de Tindalos"),
        ("elder_thing", "2 Choses Très Anciennes"),
        ("nightgaunt", "2 Maigres Bêtes de la Nuit"),
    ],
)
def test_the_plural_of_a_monster(id, french):
    assert say("{it:le}", it=Noun(NAMED[id], 2)) == french


@pytest.mark.parametrize(
    ("event", "french"),
    [
        (events.Befell("jenny_barnes", "devoured", ""), "Jenny Barnes est dévorée."),
        (events.Befell("joe_diamond", "devoured", ""), "Joe Diamond est dévoré."),
        (events.Befell("sister_mary", "insane", ""), "Sœur Marie devient folle."),
        (events.PlaceChanged("woods", "sealed"), "Les Bois sont scellés."),
        (events.PlaceChanged("black_cave", "sealed"), "La Caverne Noire est scellée."),
    ],
)
def test_the_story_agrees_with_its_subject(event, french):
    assert str(event) == french


@pytest.mark.parametrize(
    ("effect", "french"),
    [
        (fx.Lose(sanity=2), "Perdez 2 points de santé mentale."),
        (fx.May(fx.Draw("spell")), "Vous pouvez piocher 1 sort."),
        (fx.FirstPlayer(fx.Lose(clues="all")), "Le premier joueur perd tous ses indices."),
        (fx.May([fx.Move("woods")]), "Vous pouvez aller aux Bois."),
        (fx.When(fx.Has("money"), fx.Delayed()), "Si vous avez de l'argent, vous êtes désorienté."),
        (
            fx.When(fx.Not(fx.Has("clues")), fx.Arrested()),
            "Si vous n'avez pas d'indices, vous êtes arrêté.",
        ),
        (fx.Gain(money=3), "Gagnez 3\N{NO-BREAK SPACE}$."),
    ],
)
def test_a_card_says_vous(effect, french):
    assert ah.describe(effect) == french


def described(name):
    return ah.describe(NAMED[name]).replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize(
    ("id", "french"),
    [
        ("jenny_barnes", "Héritage : au début"),
        ("woods", "Rencontre 2 : faites"),
        ("strange_lights_on_campus", "tour : l'Administration"),
        ("yig", "Sommeil : La Colère de Yig"),
    ],
)
def test_a_sentence_loses_its_capital_after_a_colon(id, french):
    assert french in described(id)


def test_a_term_under_a_monster_loses_its_capital_after_the_colon():
    page = " ".join(str(ah.Table(ah.new_game(1, seed=1)).look("fantôme")).split())
    assert "Immobile : ce monstre" in page


def test_a_name_keeps_its_capital_after_a_colon():
    assert say("{it:minuscule}", it="Innsmouth est fermé.") == "Innsmouth est fermé."


def test_a_choice_reads_well_as_an_order_and_as_a_purpose():
    choice = fx.Choose([fx.Draw("spell"), fx.Move("woods")])
    options = "soit de piocher 1 sort, soit d'aller aux Bois."
    assert ah.describe(choice) == f"Choisissez {options}"
    assert ah.describe(fx.Use("upkeep", choice)).endswith(f" choisir {options}")


def test_chaque_joins_kinds_of_monster_with_ou():
    assert "chaque Cultiste ou Byakhee a +1" in described("the_festival")
    assert "chaque Chthonien ou Dhole qui" in described("strange_tremors_cease")


def test_an_adjective_follows_its_noun_with_no_verb():
    assert "contre un monstre mort-vivant." in described("cross")
    assert say("monstre {it:qui}", it="est un masque") == "monstre qui est un masque"


def test_a_trophy_agrees_with_its_monster():
    assert "Ancienne gardée comme" in described("miskatonic_arctic_expedition_returns")


def labels(game):
    return [it.label.replace("\N{NO-BREAK SPACE}", " ") for it in ah.view(game).options]


def test_a_card_on_a_button_has_its_article_and_an_ability_has_none():
    town = ah.Scenario().investigator("joe", at="bank_of_arkham", cards=["motorcycle"])
    assert labels(town.start("movement"))[-1].startswith("Utiliser la Motocyclette :")
    assert labels(town.start("encounter"))[-1].startswith("Utiliser Prêt Bancaire :")


def test_a_mythos_card_in_a_sentence_is_quoted():
    used = str(events.Used("joe_diamond", "good_work_undone")).replace("\N{NO-BREAK SPACE}", " ")
    assert used == "Joe Diamond utilise la carte mythe « Du bon travail gâché »."


def test_no_dice_follows_no_preposition():
    town = ah.Scenario().investigator("joe", at="woods", sneak=1).monster("ghoul", at="woods")
    assert "pour lui échapper : aucun dé" in labels(ah.step(town.start("movement"), "pass"))[-1]


def test_zero_is_singular():
    assert "0 indice," in str(ah.Scenario().investigator("joe", clues=0).start().investigators[0])


def test_a_number_has_french_separators():
    assert say("{it:,.1%}", it=12.345).split("\N{NO-BREAK SPACE}") == ["1", "234,5", "%"]


def story(content, monster):
    town = ah.Scenario(content=content).investigator("joe", at="woods").monster(monster, at="woods")
    return ah.view(town.start("movement")).question


def test_homebrew_takes_the_french_name_and_gender_that_it_is_given():
    french = {"fr": fx.Translation("Araignée", gender="f")}
    spider = fx.MonsterKind("Spider", symbol="star", awareness=0, translations=french)
    assert story(ah.BASE.adding(spider), "spider").endswith("éviter l'Araignée.")


@pytest.mark.parametrize(
    ("french", "said"), [({}, "The Spider"), ({"fr": "La Mygale"}, "la Mygale")]
)
def test_homebrew_with_no_gender_gets_no_article_but_its_own(french, said):
    spider = fx.MonsterKind("The Spider", symbol="star", awareness=0, translations=french)
    assert story(ah.BASE.adding(spider), "spider").endswith(f"éviter {said}.")


def test_a_name_of_the_user_is_neither_a_message_nor_typeset():
    odd = fx.MonsterKind("{who} : 5 %", symbol="star", awareness=0)
    assert story(ah.BASE.adding(odd), odd.id).endswith("éviter {who} : 5 %.")


@pytest.mark.parametrize(
    ("translations", "mistake"),
    [
        ({"French": "Araignée"}, 'code of its language, as "fr", not "French"'),
        ({"fr": " "}, "a translation needs a name"),
        ({"fr": fx.Translation("Araignée", gender="féminin")}, 'takes "m" or "f"'),
        ({"fr": 3}, "takes a Translation"),
    ],
)
def test_a_mistake_in_a_translation_is_refused(translations, mistake):
    spider = fx.MonsterKind("Spider", symbol="star", awareness=0, translations=translations)
    with pytest.raises(ah.SetupError, match=mistake):
        ah.BASE.adding(spider)
