"""A language changes only what is shown."""

import pytest

import arkham as ah
from arkham.languages import speaking
from tests.display.test_layouts import busy_town


def in_both(make):
    with speaking("fr"):
        french = make()
    return make(), french


@pytest.mark.slow
@pytest.mark.parametrize("chance", ["seeded", "manual"])
def test_a_game_has_the_same_positions_script_and_save(chance, tmp_path):
    def played():
        table, bot = ah.Table(ah.new_game(2, seed=5, chance=chance)), ah.bots.Heuristic()
        while table.game.outcome is None:
            if len(table.history) == 40:
                table.edit("doom 4")
            table.do(bot(table.game))
        table.save(tmp_path / "game")
        story = [game.events for game in table.history]
        menus = [list(map(str, game.actions)) for game in table.history]
        return table.history, story, menus, table.script, (tmp_path / "game").read_bytes()

    english, french = in_both(played)
    assert english == french


def test_a_simulation_has_the_same_csv_and_repr(tmp_path):
    def written():
        report = ah.simulate(3, investigators=1, seed=1, progress=False)
        report.to_csv(tmp_path / "games.csv")
        return (tmp_path / "games.csv").read_bytes(), repr(report)

    english, french = in_both(written)
    assert english == french


def test_a_view_has_its_own_language_and_the_same_ids():
    french = ah.view(busy_town(), language="fr")
    data, english = french.to_dict(), ah.view(busy_town()).to_dict()
    joe = data["investigators"][0]
    assert (joe["id"], joe["sheet"]["occupation"]) == ("joe_diamond", "Le Détective Privé")
    assert [(it["id"], it["name"]) for it in joe["cards"]] == [("knife", "Couteau")]
    assert data["places"]["woods"]["name"] == "Bois"
    assert data["trophy_names"] == {"abyss": "Les Abysses"}
    assert data["places"].keys() == english["places"].keys()
    assert [it["text"] for it in data["options"]] == [it["text"] for it in english["options"]]
    assert len(set(in_both(lambda: (str(french), french._repr_html_())))) == 1


def test_nothing_keeps_the_words_of_the_language_before():
    game = busy_town()
    things = game, game.map(), game.actions, game.investigators[0], ah.odds.meeting(game, "ghoul")

    def shown():
        return [text for it in things for text in (str(it), it._repr_html_())]

    before = shown()
    after, french = in_both(shown)
    assert before == after
    assert not set(french) & set(after)
