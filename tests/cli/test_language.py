"""The command chooses its language, and then speaks only that."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

import pytest

import arkham as ah
from tests.languages.english_left import english_in

COMMANDS = ["demo", "play", "shell", "replay", "review", "simulate"]
GAME = ["--investigators", "joe,jenny", "--ancient-one", "yig", "--seed", 7]
LOCALE = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


@pytest.fixture
def french(arkham):
    return lambda *arguments, **options: arkham("--lang", "fr", *arguments, **options)


@pytest.mark.parametrize(
    ("arguments", "environment", "language"),
    [
        ("--lang fr play --help", "", "fr"),
        ("play --help --lang=fr", "", "fr"),
        ("--lang fr play --lang en --help", "", "en"),
        ("--lang en --help", "ARKHAM_LANG=fr LANG=fr_FR", "en"),
        ("--lang fr --help", "ARKHAM_LANG=klingon", "fr"),
        ("--help", "ARKHAM_LANG=fr LANGUAGE=en", "fr"),
        ("--help", "ARKHAM_LANG=en LANGUAGE=fr", "en"),
        ("--help", "ARKHAM_LANG= LANG=fr_CA.UTF-8", "fr"),
        ("--help", "LC_MESSAGES=fr_BE@euro LANG=en_US", "fr"),
        ("--help", "LC_ALL=C LC_MESSAGES=fr_FR", "en"),
        ("--help", "LANGUAGE=br:fr:en LC_ALL=en_US", "fr"),
        ("--help", "LANGUAGE=en:fr", "en"),
        ("--help", "LANG=de_DE.UTF-8", "en"),
        ("--help", "", "en"),
    ],
)
def test_the_flag_comes_first_then_the_variable_then_the_locale(
    arkham, monkeypatch, arguments, environment, language
):
    for name in LOCALE:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("locale.getlocale", lambda: (None, None))
    for setting in environment.split():
        monkeypatch.setenv(*setting.split("="))
    code, out, err = arkham(*arguments.split())
    assert (code, err) == (0, "")
    assert out.startswith({"en": "usage: arkham", "fr": "utilisation\xa0: arkham"}[language])


@pytest.mark.parametrize(
    ("system", "usage"),
    [
        ("fr_FR", "utilisation"),
        ("French_France", "utilisation"),
        ("French_Canada", "utilisation"),
        ("English_Canada", "usage"),
        ("Frisian_Netherlands", "usage"),
    ],
)
def test_without_a_variable_the_setting_of_windows_decides(arkham, monkeypatch, system, usage):
    for name in LOCALE:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("locale.getlocale", lambda: (system, "1252"))
    assert arkham("--help")[1].startswith(usage)
    monkeypatch.setenv("LANG", "en_US")
    assert arkham("--help")[1].startswith("usage")


def test_an_unknown_language_is_refused(arkham, monkeypatch):
    code, _, err = arkham("demo", "--lang", "de")
    assert code == 2
    assert 'argument --lang: No language is called "de". There are: en, fr.' in err
    monkeypatch.setenv("ARKHAM_LANG", "de")
    assert arkham("demo") == (
        1,
        "",
        'arkham: No language is called "de" (ARKHAM_LANG). There are: en, fr.\n',
    )
    monkeypatch.setenv("LANGUAGE", "fr")
    assert "Aucune langue ne s'appelle" in arkham("demo")[2]


@pytest.mark.parametrize("arguments", [["--help"], ["dance"], ["replay", "nowhere"]])
def test_a_program_that_calls_main_keeps_its_language(arkham, arguments):
    arkham("--lang", "fr", *arguments)
    assert ah.describe(ah.effects.Gain(clues=2)) == "Gain 2 clues."
    assert argparse.ArgumentParser().format_usage().startswith("usage: ")
    ah.set_language("fr")
    arkham("--lang", "en", *arguments)
    assert ah.describe(ah.effects.Gain(clues=2)) == "Gagnez 2 indices."


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_the_help_of_each_command_is_french(french, command):
    code, out, _ = french(*command.split(), "--help")
    assert code == 0
    assert "afficher cette aide" in out
    assert english_in(out) == []
    assert max(map(len, out.splitlines())) <= 80


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("danser", "n'est pas un choix possible"),
        ("demo --vite", "arguments inconnus"),
        ("demo --seed", "il manque sa valeur"),
        ("demo --seed sept", "n'est pas une valeur"),
        ("demo --help=oui", "ne prend pas de valeur"),
        ("demo --rules zut", "Il n'y a pas de règles"),
        ("demo --rules seal_clues=x", "indices pour sceller\xa0»\xa0: il faut un nombre entier"),
        ("demo --rules volants=x", "plus proche\xa0» ou «\xa0adjacent"),
        ("play --chance x", "automatique"),
        ("play --s 1", "est ambiguë"),
        ("play partie.json --seed 1 --rules summary", "--seed ou --rules"),
        ("replay", "il manque\xa0: FICHIER"),
        ("simulate 0", "à partir de 1"),
    ],
)
def test_a_mistake_in_the_options_is_told_in_french(french, arguments, cause):
    code, _, err = french(*arguments.split())
    assert code == 2
    assert "erreur\xa0:" in err
    assert cause in err
    assert english_in(err) == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("demo --investigators 9", "1 à 8 investigateurs"),
        ("demo --investigators jenny,jenny", "Jenny Barnes est nommée deux fois"),
        ("demo --ancient-one zut", "pas de Grand Ancien du nom de «\xa0zut\xa0»"),
        ("demo --ancient-one yig --rules starting_doom=12", "l'échelle de Yig"),
        ("play absent.json", "Impossible de lire absent.json"),
        ("play .", "c'est un dossier"),
        ("play --seed 1 --save vide", "existe déjà"),
        ("review vide", "le fichier est vide"),
        ("replay vide", "ni une sauvegarde ni un script"),
        ("replay coups", "ne dit pas comment"),
        ("replay coups --seed 1", "Ligne 1"),
        ("replay position.json", "contient une position"),
        ("simulate 1 --csv absent/x.csv", "le dossier absent n'existe pas"),
    ],
)
def test_a_failure_is_told_in_french(french, arguments, cause):
    Path("vide").touch()
    Path("coups").write_text("danser")
    ah.save(ah.new_game(seed=1), "position.json")
    code, _, err = french(*arguments.split())
    assert code == 1
    assert cause in err
    assert english_in(err) == []


def test_the_values_that_the_french_help_gives_are_accepted(french):
    options = ["--rules", "livret, indices pour sceller=4", "--chance", "manuel"]
    assert french("play", *GAME, *options, "--save", "partie.json")[0] == 0
    game = ah.load("partie.json")
    assert (game.chance, game.rules.seal_clues, game.rules.clues) == ("manual", 4, "extra_die")


@pytest.mark.slow
def test_a_game_is_played_replayed_and_reviewed_in_french(french):
    typed = ["help", "help edit", "hint", "auto 1", "undo", "redo", "redo", "edit doom 5", "quit"]
    played = french("play", *GAME, "--save", "partie.json", typed=[])
    assert "Joe Diamond, Jenny Barnes contre Yig (graine 7)" in played[1]
    runs = [played, french("play", "partie.json", typed=typed)]
    runs += [
        french("replay", "partie.json"),
        french("review", "partie.json"),
        french("demo", *GAME),
    ]
    for code, out, err in runs:
        assert (code, err) == (0, "")
        assert english_in("\n".join(it for it in out.splitlines() if it not in typed)) == []


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("command", ["help", "help edit"])
def test_the_help_at_the_table_fits_a_small_terminal(arkham, language, command):
    out = arkham("play", *GAME, "--lang", language, typed=[command, "help"])[1]
    rows = out.split(f"\n{command}\n")[1].split("\nhelp\n")[0].split("\n\nSa")[0].splitlines()
    assert 15 < len(rows) <= 33  # with a row for the command, and one for the next prompt
    assert max(map(len, rows)) <= 80


def test_a_simulation_is_reported_in_french_and_its_csv_is_the_same(arkham, french):
    code, out, _ = french("simulate", 2, "--bot", "random", "--jobs", 2, "--csv", "fr.csv")
    assert (code, english_in(out)) == (0, [])
    assert "sur 2" in out
    arkham("simulate", 2, "--bot", "random", "--csv", "en.csv")
    assert Path("fr.csv").read_bytes() == Path("en.csv").read_bytes()


@pytest.mark.slow
def test_the_shell_is_french_until_asked_otherwise(terminal):
    shell = terminal("shell", "--lang", "fr", "--seed", "7")
    shell.expect("votre partie")
    shell.expect("ma_partie.json")
    shell.sendline("table.undo()")
    shell.expect("rien à annuler")
    shell.sendline("ah.set_language('en'); table.undo()")
    shell.expect("nothing to undo")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("play --help", "apres chaque coup"),
        ("demo --ancient-one œuf", 'du nom de "oeuf". Noms proches : '),
        ("simulate 0", "erreur : argument PARTIES : il faut un nombre entier a partir de 1"),
        ("play --investigators mary --seed 1", "Soeur Marie contre"),
    ],
)
def test_an_ascii_console_gets_readable_french(arguments, expected):
    done = subprocess.run(
        [sys.executable, "-m", "arkham", *arguments.split()],
        env=os.environ | {"PYTHONIOENCODING": "ascii", "PYTHONUTF8": "1", "LANGUAGE": "fr"},
        input=b"help\n",
        capture_output=True,
    )
    shown = " ".join((done.stdout + done.stderr).decode("ascii").split())
    assert expected in shown
    assert "?" not in shown.replace(" ? ", " ")
