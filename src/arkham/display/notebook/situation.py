"""A whole game in one window: the team and the question beside the board, and the rest folded."""

from typing import Final

from arkham.display.notebook import components
from arkham.display.notebook.board import small_board
from arkham.display.notebook.markup import (
    Html,
    colored,
    column,
    faint,
    folded,
    joined,
    labelled,
    paragraph,
    side_by_side,
    table,
    tag,
)
from arkham.display.notebook.menu import question_and_menu
from arkham.display.notebook.story import line, story
from arkham.display.story import excerpt, told_paragraphs
from arkham.languages import name_of
from arkham.model.state import Investigator
from arkham.text.board import SituationText, TeamRowText, map_text, situation_text
from arkham.text.labels import label_text
from arkham.text.phrases import colon
from arkham.text.view import Track, View

_TEAM_AND_MENU_ROWS: Final = 16
_STORY_ROWS: Final = 4
_ROW_LETTERS: Final = 65


def situation(view: View) -> Html:
    said = situation_text(view)
    team, latest, ending = _team(view, said), _latest(view), paragraph(said.first_citizen)
    if view.awakened_by:  # the town no longer matters, so the question takes the board's place
        left, right = [team, labelled(said.rows)], [latest, question_and_menu(view), ending]
    else:
        menu = question_and_menu(view, _TEAM_AND_MENU_ROWS - len(view.investigators))
        left, right = [team, latest, menu, ending], [small_board(view)]
    columns = column(*left, width=400, widest=640), column(*right, width=500, widest=700)
    return joined([_headline(view, said), side_by_side(*columns), _details(view, said)])


def _headline(view: View, said: SituationText) -> Html:
    words = map_text(view)
    tracks = [
        tag("strong", said.moment, style="font-size:15px"),
        colored(name_of(view.ancient_one), "magenta", "strong"),
        _track(said.doom, view.tracks["doom"], "magenta"),
        _track(said.terror, view.tracks["terror"], "yellow"),
    ]
    rules = (colon(*row) for row in said.rules)
    town = () if view.awakened_by else (*words.limits, *words.mythos_in_play, *rules)
    return joined([paragraph(joined(tracks, " · ")), paragraph(faint(joined(town, " · ")))])


def _track(text: str, track: Track, color: str) -> Html:
    spaces = "●" * track.level + "○" * ((track.limit or 0) - track.level)
    return joined([text, colored(spaces, color)], " ")


def _team(view: View, said: SituationText) -> Html:
    head = ("", "" if view.awakened_by else label_text("place"), *said.columns[:4])
    rows = (_team_row(view, *it) for it in zip(view.investigators, said.team, strict=True))
    return table(rows, "llrrrr", head, is_wide=True)


def _team_row(view: View, who: Investigator, said: TeamRowText) -> tuple[str, ...]:
    is_deciding = view.asked and view.asked.who.seat == who.seat
    name = colored(name_of(who), "cyan", "strong") if is_deciding else name_of(who)
    if who.seat == view.first_player:
        star = tag("span", "★", title=label_text("first_player"))
        name = joined([name, star], " ")
    place = "" if who.devoured or view.awakened_by else said.place
    state = joined([place, colored(said.states, "yellow")], ", ")
    numbers = (*components.health(who), str(who.money), str(who.clues))
    name = tag("span", name, style="white-space:nowrap")
    return name, state, *("" if who.devoured else number for number in numbers)


def _latest(view: View) -> Html:
    """As much of what has just happened as fits a few rows."""
    told = list(told_paragraphs(view.events, view.content))
    return joined(map(line, excerpt(told, _STORY_ROWS, _ROW_LETTERS)))


def _details(view: View, said: SituationText) -> Html:
    """Each is a click away."""
    content = view.content
    kinds = {it.id: it.kind for it in view.monsters} | {it.id: it for it in view.rumor_monsters}
    threats = view.ancient_one, *kinds.values()
    sheets = (components.investigator(who, content) for who in view.investigators)
    parts = {
        label_text("story"): story(view.events, content),
        label_text("sheets"): side_by_side(*sheets),
        label_text("town"): "" if view.awakened_by else labelled(said.rows),
        label_text("threats"): side_by_side(*(components.component(it, content) for it in threats)),
    }
    return joined(folded(name, inside) for name, inside in parts.items() if inside)
