"""The command takes French, whatever the language shown."""

from pathlib import Path

import pytest

SETUP = ("--investigators", "joe", "marie", "--ancient-one", "yig", "--seed", "3")


@pytest.mark.parametrize(
    ("french", "english"),
    [
        ("aide", "help"),
        ("aide modifier", "help edit"),
        ("modifier", "edit"),
        ("aide embuscade", "help ambush"),
        ("regarder tout", "look all"),
        ("Regarder goule", "look ghoul"),
        ("regarder sorcière", "look witch"),
        ("regarder marie", "look mary"),
        ("fiche de Marie", "sheet mary"),
        ("plan", "map"),
        ("historique", "log"),
        ("suggérer", "hint"),
        ("vitesse 5 ; annuler ; retablir", "speed 5; undo; redo"),
        ("quitter ; passer", "quit; pass"),
    ],
)
def test_a_french_command_prints_what_the_english_does(arkham, french, english):
    outputs = []
    for line in (french, english):
        outputs.append(arkham("play", *SETUP, typed=[line])[1].replace(f"\n{line}\n", "\n", 1))
        for save in Path().glob("*.json"):
            save.unlink()
    assert outputs[0] == outputs[1]


def test_a_file_keeps_its_name_after_a_french_command(arkham):
    arkham("play", *SETUP, typed=["sauvegarder Partie d'été.json"])
    assert Path("Partie d'été.json").exists()


def test_a_french_script_is_replayed_as_the_english(arkham):
    french = (
        "# investigateurs : joe, sœur marie\n# grand ancien : yig\n# graine : 3\n"
        "# règles : débutant\nrégler vitesse 5 ; passer\nmarie : passer\nmodifier destin 4\n"
    )
    Path("fr.txt").write_text(french, encoding="utf-8")
    Path("en.txt").write_text("set speed 5\npass\npass\nedit doom 4\n")
    expected = arkham("replay", "en.txt", *SETUP, "--rules", "beginner")
    assert expected[0] == 0
    assert arkham("replay", "fr.txt") == expected
    assert (
        arkham("replay", "en.txt", *SETUP, "--rules=débutant", "--chance=automatique") == expected
    )


@pytest.mark.slow
def test_tab_completes_french(terminal, monkeypatch):
    monkeypatch.setenv("ARKHAM_LANG", "fr")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    child = terminal("play", *SETUP)
    child.expect_exact("> ")
    child.send("regl\tr vit\t5\r")
    child.expect_exact("règle un curseur sur Vitesse 5")
