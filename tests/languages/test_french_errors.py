"""What a player is told of a mistake, in French."""

import json
from concurrent.futures import BrokenExecutor, Executor, Future

import pytest

import arkham as ah
from arkham.table.script_header import read_header
from tests.languages.english_left import english_in


@pytest.fixture(autouse=True)
def _french(_english):
    ah.set_language("fr")


@pytest.fixture
def game():
    town = ah.Scenario("yig").investigator("jenny", at="woods", cards=["knife"]).investigator("joe")
    town = town.monster("ghoul", at="woods").monster("ghoul", at="uptown")
    return town.gate("yuggoth", at="graveyard").dice(6, 6).start("movement")


def refusal(call, *arguments, **options):
    """With plain spaces."""
    with pytest.raises(ah.ArkhamError) as raised:
        call(*arguments, **options)
    return str(raised.value).replace("\xa0", " ")


@pytest.mark.parametrize(
    ("catalog", "name", "start"),
    [
        ("cards", "fusul", "Il n'y a pas de carte du nom de « fusul ». Noms proches : Fusil, "),
        ("cards", "rifel", "Il n'y a pas de carte du nom de « rifel ». Noms proches : Fusil, "),
        (
            "monsters",
            "goulle",
            "Il n'y a pas de monstre du nom de « goulle ». Noms proches : Goule",
        ),
        ("investigators", "zut", "Il n'y a pas d'investigateur du nom de « zut »."),
        ("cards", "portail", "Le nom de carte « portail » est ambigu : Boîte à Portail, Trouver"),
    ],
)
def test_a_mistaken_name_gets_the_nearest_french_ones(catalog, name, start):
    assert refusal(getattr(ah.BASE, catalog).__getitem__, name).startswith(start)


def test_homebrew_is_suggested_by_its_french_name():
    spider = ah.effects.MonsterKind(
        "Spider", symbol="star", awareness=0, translations={"fr": "Araignée"}
    )
    assert "proches : Araignée, " in refusal(ah.BASE.adding(spider).monsters.__getitem__, "arégnée")


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ("", "Précisez ce qu'il faut changer, par exemple : modifier joe résistance 2"),
        ("donner fusil", "Impossible de comprendre « donner fusil ». Écrivez par exemple : donner"),
        ("zut 3", "Une modification commence par un investigateur"),
        ("joe", "santé mentale, résistance, argent"),
        ("joe stamina 40", "Résistance de Joe Diamond : il faut un nombre de 1 à 6, et non 40."),
        ("amanda clues 1", "Amanda Sharpe n'est pas de la partie"),
        ("joe speed 9", "En vitesse, Joe Diamond peut avoir 3, 4, 5, 6, mais pas 9."),
        ("joe speed 6 sneak 4", "vitesse 6 et discrétion 4"),
        ("joe money", "Après « argent », il faut un nombre."),
        ("doom 40", "destin : il faut un nombre de 0 à 10"),
        ("take joe rifle", "Joe Diamond n'a pas cette carte : Fusil."),
        ("seal graveyard", "Il y a déjà un portail ou un sceau au Cimetière."),
        ("remove ghoul", "aux Bois ou dans le Quartier Résidentiel"),
        ("remove ghoul at sky", "Il n'y a pas de Goule dans le Ciel, mais seulement aux Bois et"),
        ("remove seal at woods", "Il n'y a pas de sceau aux Bois."),
        ("gate yuggoth at uptown", "Il faut ici un lieu, et non le Quartier Résidentiel."),
        ("stack cup ghoul ghoul", "Il ne reste pas assez d'exemplaires dans le sac : Goule."),
        ("clues 1 at rumor", "Aucune rumeur n'est en jeu."),
    ],
)
def test_an_edit_is_refused_in_french(game, edit, cause):
    said = refusal(ah.Table(game).edit, edit)
    assert cause in said
    assert english_in(said) == []


def test_a_refusal_agrees_with_the_investigator(game):
    said = refusal(ah.Table(ah.step(game, "fight ghoul")).edit, "jenny at uptown")
    assert said.startswith("Jenny Barnes est en train de combattre la Goule : on ne peut pas la ")


def test_a_command_is_named_in_french(game):
    assert refusal(ah.Table(game).undo, 0).startswith("annuler attend un nombre entier")


def test_a_mistake_in_a_script_has_its_line(game):
    assert refusal(ah.play, game, "# un essai\nedit doom 40").startswith("Ligne 2 : destin")
    assert refusal(read_header, "# seed: 1\n# seed: 2").startswith(
        "Ligne 2 : « seed: 2 » contredit"
    )
    assert "ressemble à une option" in refusal(read_header, "pass\n# seed: 1")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"doom": "3"}, 'game.doom : il faut un nombre entier, et non "3"'),
        ({"doom": 40}, "game.doom : 40 n'est pas entre 0 et 9"),
        ({"cup": ["goul"]}, 'game.cup : "goul" n\'est pas un nom de monstre. Noms proches : ghoul'),
        ({"homebrew": {"added": ["ogre"], "replaced": [], "removed": []}}, "l'ajout d'ogre"),
    ],
)
def test_a_damaged_save_keeps_its_own_keys_and_ids(game, damage, cause):
    save = json.loads(ah.dumps(game))
    save["game"] |= damage
    said = refusal(ah.loads, json.dumps(save))
    assert said.startswith("Impossible d'ouvrir la sauvegarde : ")
    assert cause in said
    assert english_in(said) == []


def test_a_save_that_is_cut_off_says_where():
    assert "semble tronqué (ligne 1, colonne 11)" in refusal(ah.loads, '{"format":')


def test_odds_and_advice_are_refused_in_french(game):
    assert "contre la Goule" in refusal(ah.odds.pool, game, "luck", against="ghoul")
    over = ah.Scenario("azathoth").investigator("joe").start("final_battle")
    table = ah.Table(over)
    for call in (
        table.advise,
        table.hint,
        lambda: ah.edit(over),
        lambda: ah.simulate(1, start=over),
    ):
        said = refusal(call)
        assert "est terminée" in said
        assert english_in(said) == []


class DyingPool(Executor):
    """It finishes so many tasks, and then breaks."""

    def __init__(self, tasks):
        self.tasks = tasks

    def submit(self, task, *arguments):
        future, self.tasks = Future(), self.tasks - 1
        if self.tasks < 0:
            future.set_exception(BrokenExecutor())
        else:
            future.set_result(task(*arguments))
        return future


def test_a_simulation_tells_of_its_progress_and_its_workers_in_french(caplog, capsys):
    options = {"bot": ah.bots.Random(), "investigators": 1}
    assert "Un processus de calcul" in refusal(ah.simulate, 2, executor=DyingPool(0), **options)
    report = ah.simulate(2, executor=DyingPool(1), progress=True, **options)
    assert "1 sur 2" in caplog.messages[0]
    assert "Parties jouées" in capsys.readouterr().err
    assert english_in(f"{report}\n{caplog.messages[0]}") == []
