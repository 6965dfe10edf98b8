"""French is read wherever text is, whatever the language shown."""

import pytest

import arkham as ah
from arkham import effects as fx
from arkham.commands.completion import endings
from arkham.table.ipython_completion import completions
from arkham.table.script_header import read_header
from arkham.table.setup_text import read_options

NO_BREAK = "\N{NO-BREAK SPACE}"


def upkeep():
    town = ah.Scenario().investigator("joe", at="uptown", cards=["rifle", "knife"], money=5)
    return town.investigator("mary", at="uptown", cards=["cross"]).start("upkeep")


def movement():
    return ah.play(upkeep(), "pass; pass")


def meeting():
    cards = ["shotgun", "knife", "enchanted knife", "wither"]
    town = ah.Scenario().investigator("joe", at="woods", cards=cards).dice(6, 6, 6, 6)
    for monster in ("ghoul", "witch", "star spawn", "formless spawn"):
        town = town.monster(monster, at="woods")
    return ah.step(town.start("movement"), "pass")


def combat():
    return ah.step(meeting(), "fight witch")


def at_gate():
    town = ah.Scenario().gate("yuggoth", at="woods")
    return town.investigator("joe", at="woods", explored=True, clues=3).start("encounter")


def roll():
    town = ah.Scenario(chance="manual").investigator("joe", at="woods", sneak=4)
    return ah.play(town.monster("zombie", at="woods").start("movement"), "pass; evade zombie")


def refusal(attempt, *arguments):
    with pytest.raises(ah.ArkhamError) as caught:
        attempt(*arguments)
    return str(caught.value)


@pytest.mark.parametrize(
    ("position", "french", "english"),
    [
        (upkeep, "passer", "pass"),
        (upkeep, f"Joe{NO_BREAK}: PASSER", "pass"),
        (upkeep, "1. régler vitesse 5", "set speed 5"),
        (upkeep, "regler la discretion à 3", "set sneak 3"),
        (upkeep, "régler combat 3", "set fight 3"),
        (upkeep, "régler vigueur 3", "set fight 3"),
        (upkeep, "set savoir 2", "set lore 2"),
        (movement, "aller aux bois", "move woods"),
        (movement, "aller à l\u2019Hôpital", "move st_marys_hospital"),
        (movement, "se déplacer dans le quartier sud", "move southside"),
        (movement, "move aux bois", "move woods"),
        (movement, "aller woods", "move woods"),
        (movement, "échanger avec soeur marie", "trade mary"),
        (meeting, "combattre la goule", "fight ghoul"),
        (meeting, "fight goule", "fight ghoul"),
        (meeting, "échapper à la Sorcière", "evade witch"),
        (meeting, "eviter larve st", "evade star_spawn"),
        (combat, "fuir", "flee"),
        (combat, "s'enfuir", "flee"),
        (combat, "attaquer la sorcière avec le fusil à pompe", "attack shotgun"),
        (combat, "attaquer couteau et couteau enchanté", "attack knife enchanted_knife"),
        (combat, f"attaquer couteau{NO_BREAK}; couteau enchanté", "attack knife enchanted_knife"),
        (combat, "attaquer à mains nues", "attack"),
        (combat, "lancer atrophie", "use wither"),
        (at_gate, "fermer savoir", "close lore"),
        (at_gate, "fermer le portail avec combat", "close fight"),
        (roll, "lancer 5 2 1 1 et 1", "roll 5 2 1 1 1"),
        (roll, "lancer 1 succès", "roll 1 success"),
        (roll, "aucun succès", "roll no success"),
        (roll, "2 succès", "roll 2 successes"),
    ],
)
def test_a_french_action_is_its_english(position, french, english):
    game = position()
    assert ah.is_legal(game, french)
    expected = ah.step(game, english)
    assert ah.step(game, french) == ah.play(game, french) == expected
    assert ah.Table(game).do(french).game == expected


def test_a_piece_is_revealed_by_its_french_name():
    game = ah.Scenario(chance="manual").investigator("joe").start("mythos")
    game = ah.step(game, "révéler Grippe Bleue !")
    while "reveal ghoul" not in game.actions:
        game = ah.step(game, game.actions[0])
    assert ah.step(game, "révéler goule") == ah.step(game, "reveal ghoul")


def test_a_weapon_named_in_french_is_the_only_one_taken():
    town = ah.Scenario().investigator(
        "joe", at="woods", cards=["enchanted blade", "enchanted knife"]
    )
    game = town.monster("dhole", at="woods").dice(6, 6, 6, 6).start("movement")
    table = ah.Table(ah.play(game, "pass; fight dhole"))
    table.do("attaquer lame enchantée")
    assert table.script.endswith("\nattack enchanted_blade\n")


@pytest.mark.parametrize(
    ("position", "french", "english"),
    [
        (upkeep, "régler vitesse 9", "set speed 9"),
        (upkeep, "aller aux bois", "move woods"),
        (upkeep, "dépenser un indice", "spend clue"),
        (upkeep, "utiliser psychologie", "use psychology"),
        (movement, "aller à l'asile", "move arkham_asylum"),
        (movement, "utiliser le fusil", "use rifle"),
        (movement, "combattre la goule", "fight ghoul"),
        (movement, "passer ; fuir", "pass; flee"),
        (meeting, "combattre larve", "fight spawn"),
        (meeting, "combattre le sorcier", "fight warlock"),
        (meeting, "éviter", "evade"),
        (combat, "attaquer fusil", "attack rifle"),
        (combat, "attaquer pompe et couteau", "attack shotgun knife"),
        (at_gate, "sceller", "seal"),
        (at_gate, "fermer chance", "close luck"),
        (roll, "lancer 7", "roll 7"),
        (roll, "lancer 9 succès", "roll 9 successes"),
    ],
)
def test_a_refusal_has_the_cause_of_the_english_and_quotes_the_french(position, french, english):
    game = position()
    assert not ah.is_legal(game, french)
    expected = refusal(ah.step, game, english).replace(f'"{english}"', f'"{french}"', 1)
    assert refusal(ah.step, game, french) == expected


@pytest.mark.parametrize(
    ("position", "typed", "said"),
    [
        (upkeep, "régler vitese 5", '"vitese" is no skill. Did you mean: set speed 5?'),
        (upkeep, "passer vite", '"passer" takes nothing after it here'),
        (upkeep, "marie : passer", 'Sister Mary cannot "passer": the decision is Joe Diamond\'s'),
        (upkeep, "zorro : passer", '"zorro" is no investigator in play'),
        (movement, "aler aux bois", '"aler" is no action. Did you mean: move woods?'),
        (movement, "aller à la maison bleue", '"maison bleue" is no place'),
        (meeting, "combattre la gouel", '"gouel" is no monster. Did you mean: fight ghoul?'),
        (combat, "attaquer avec", 'cannot "attaquer avec"'),
        (roll, "lancer -1 1 1 1 1", 'cannot "lancer -1 1 1 1 1"'),
    ],
)
def test_a_mistake_in_french_is_named(position, typed, said):
    assert said in refusal(ah.step, position(), typed)


def test_a_refusal_suggests_in_the_language_shown():
    ah.set_language("fr")
    said = refusal(ah.step, upkeep(), "set sped 5")
    assert "régler vitesse 5" in said.splitlines()[0]
    assert "passer, régler vitesse" in said.splitlines()[1]


@pytest.mark.parametrize(
    ("position", "french", "english"),
    [
        (upkeep, "vitesse 5", "speed 5"),
        (upkeep, "vitesse 4 et savoir 2", "speed 4 lore 2"),
        (upkeep, "passer tout", "pass all"),
        (upkeep, "passer à Marie", "pass to mary"),
        (upkeep, f"joe{NO_BREAK}: passer{NO_BREAK}; marie{NO_BREAK}: passer", "pass; pass"),
        (upkeep, "modifier destin 5", "edit doom 5"),
        (movement, "bois", "woods"),
        (movement, "aller à l'Asile", "go asylum"),
        (movement, "arrêter à l'église", "stop church"),
        (movement, "s'arrêter ici", "stop here"),
        (movement, "échanger marie ; donner à Marie le fusil", "trade mary; give rifle"),
        (movement, "échanger marie ; donner 2 $", "trade mary; give $2"),
        (
            meeting,
            "combattre sorcière; attack shotgun; éviter goule",
            "fight witch; attack shotgun; evade ghoul",
        ),
    ],
)
def test_a_french_command_at_a_table_is_its_english(position, french, english):
    tables = ah.Table(position()), ah.Table(position())
    tables[0].do(french)
    tables[1].do(english)
    assert tables[0].script == tables[1].script


def test_clues_are_spent_until_the_check_is_settled():
    town = ah.Scenario().investigator("joe", at="woods", sneak=4, clues=4).dice(*[1] * 6, 6)
    table = ah.Table(town.monster("zombie", at="woods").start("movement"))
    table.do("pass; evade zombie")
    assert ah.Table(table.game).do("dépenser tous les indices").game == table.do("spend all").game


def test_a_refused_walk_quotes_what_was_typed():
    assert 'cannot "aller aux bois"' in refusal(ah.Table(upkeep()).do, "aller aux bois")


@pytest.mark.parametrize(
    ("french", "english"),
    [
        ("joe à l'asile santé mentale 2 argent 3 $", "joe at asylum sanity 2 money 3"),
        ("joe cartes vieux journal et clé d'argent", "joe cards old_journal silver_key"),
        ("joe cartes chance combat 3", "joe cards luck fight 3"),
        (
            "sœur marie trophées de monstre sorcière désorientée",
            "mary monster_trophies witch delayed",
        ),
        ("joe trophées de portail abysses à yuggoth", "joe gate_trophies abyss at yuggoth"),
        ("donner le fusil à pompe à Marie, destin 5", "give mary shotgun, doom 5"),
        ("give joe vieux journal", "give joe old_journal"),
        ("monstre la goule dans le quartier nord", "monster ghoul at northside"),
        ("portail abysses aux bois, retirer le portail", "gate abyss at woods, remove gate"),
        ("empiler objets communs fusil à pompe", "stack common shotgun"),
        ("modifier premier joueur marie", "first_player mary"),
    ],
)
def test_a_french_edit_is_its_english(french, english):
    assert ah.Table(upkeep()).edit(french).game == ah.Table(upkeep()).edit(english).game


def test_an_ambiguous_name_in_an_edit_is_refused():
    said = refusal(ah.Table(upkeep()).edit, "monstre larve aux bois")
    assert "ambiguous: formless_spawn, star_spawn" in said


def test_names_are_found_in_french():
    assert ah.BASE.cards["fusil"].id == "rifle"
    assert ah.BASE.cards["le Fusil a pompe"].id == "shotgun"
    assert ah.BASE.cards["Vigueur"].id == "fight"
    assert ah.BASE.places["à l\u2019Asile"].id == "arkham_asylum"
    assert ah.new_game(["Sœur Marie"], seed=1).investigator("soeur").id == "sister_mary"
    town = ah.Scenario().investigator("marie", at="les bois", cards=["croix"])
    game = town.monster("goule", at="au cimetière").stack(sac=["sorcier"]).start("entretien")
    assert ah.edit(game).remove("la goule").done().monsters == ()
    assert ah.odds.pool(game, "évasion", against="goule") == ah.odds.pool(
        game, "evade", against="ghoul"
    )
    assert "ambiguous" in refusal(ah.BASE.monsters.__getitem__, "larve")


@pytest.mark.parametrize(
    ("french", "english"),
    [("l'embuscade", "ambush"), ("tour", "turn"), ("vitesse", "speed"), ("la goule", "ghoul")],
)
def test_pieces_and_terms_are_looked_up_in_french(french, english):
    assert ah.describe(french) == ah.describe(english)
    table = ah.Table(upkeep())
    assert str(table.look(french)) == str(table.look(english))


def test_look_takes_all_in_french():
    assert str(ah.Table(upkeep()).look("tout")) == str(ah.Table(upkeep()).look("all"))


def test_homebrew_is_named_by_its_translation():
    spider = fx.MonsterKind("Spider", symbol="star", awareness=0, translations={"fr": "Araignée"})
    town = ah.Scenario(content=ah.BASE.adding(spider)).investigator("joe", at="woods")
    game = ah.step(town.monster("l'araignee", at="woods").start("movement"), "pass")
    assert ah.step(game, "éviter l'araignée") == ah.step(game, "evade spider")


def test_a_header_is_read_in_french():
    header = (
        f"# Investigateurs{NO_BREAK}: Sœur Marie, joe\n# Grand Ancien : Yig\n# graine : 7\n"
        "# règles : livret, indices pour sceller=4, volants=plus proche\n# hasard : manuel\n"
    )
    rules = read_options({"rules": "rulebook, seal_clues=4, fliers=nearest"})["rules"]
    expected = ah.new_game(["mary", "joe"], ancient_one="yig", seed=7, rules=rules, chance="manual")
    assert ah.new_game(**read_options(read_header(header))) == expected


@pytest.mark.parametrize(
    "comment",
    [
        "joueurs : joe",
        "personnages : joe",
        "règle : livret",
        "niveau : débutant",
        "indices pour sceller : 4",
    ],
)
def test_a_french_comment_that_is_nearly_an_option_is_refused_by_name(comment):
    assert comment in refusal(read_header, f"# graine : 7\n# {comment}\npasser")


@pytest.mark.parametrize(
    "comment",
    [
        "Une partie de débutant contre Yig",
        "auteur : Joe",
        "règles : on verra plus tard",
        "hasard : 33 %",
        "Tour 1 : résumé",
        "Tour 1 : Joe va aux bois",
    ],
)
def test_a_plain_french_comment_stays_a_comment(comment):
    assert read_header(f"# graine : 7\n# {comment}\npasser") == {"seed": "7"}


@pytest.mark.parametrize(
    ("typed", "offers"),
    [
        ("ech", ["échanger avec sœur marie"]),
        ("aller aux boi", ["aller aux bois"]),
        ("joe : aller à l'as", ["joe : aller à l'asile"]),
        ("passer t", ["passer tout"]),
        ("modifier joe santé m", ["modifier joe santé mentale"]),
        ("modifier donner joe fusil à", ["modifier donner joe fusil à pompe"]),
        ("modifier monstre goule aux b", ["modifier monstre goule aux bois"]),
        ("move wo", ["move woods"]),
    ],
)
@pytest.mark.parametrize("language", ["en", "fr"])
def test_tab_completes_either_language(language, typed, offers):
    ah.set_language(language)
    assert endings(movement(), [], typed, at_table=True) == offers


def test_tab_offers_the_language_shown_first():
    ah.set_language("fr")
    assert endings(upkeep(), [], "pass", at_table=False) == ["passer"]
    namespace = {"ah": ah, "table": ah.Table(upkeep())}
    assert completions('ah.new_game(["soe', namespace)[1] == ["sœur marie"]
    assert completions('table.look("embus', namespace)[1] == ["embuscade"]
    assert completions("table.look('cle d", namespace)[1] == ["cle d\u2019argent"]
