"""English. The names below make this package a `Language`."""

from arkham.text.english.action_labels import action_label
from arkham.text.english.advice import advice_text, reason_text
from arkham.text.english.board import map_text, situation_text, token_text
from arkham.text.english.captions import caption, labels, some_names
from arkham.text.english.descriptions import describe
from arkham.text.english.descriptions.components import encounter_lines
from arkham.text.english.glossary import glossary
from arkham.text.english.messages import messages
from arkham.text.english.notebook import (
    component_text,
    meeting_chart_text,
    more_actions,
    notebook_labels,
    pool_chart_text,
    progress_text,
)
from arkham.text.english.questions import question_text
from arkham.text.english.refusals import refusal_text
from arkham.text.english.reports import meeting_text, report_text
from arkham.text.english.review import review_text, turning_point_text
from arkham.text.english.sheets import sheet_text
from arkham.text.english.story import paragraph_text, repeated
from arkham.text.english.widget import gate_label, hint_text, walk_label, widget_labels

code = "en"

__all__ = [
    "action_label",
    "advice_text",
    "caption",
    "code",
    "component_text",
    "describe",
    "encounter_lines",
    "gate_label",
    "glossary",
    "hint_text",
    "labels",
    "map_text",
    "meeting_chart_text",
    "meeting_text",
    "messages",
    "more_actions",
    "notebook_labels",
    "paragraph_text",
    "pool_chart_text",
    "progress_text",
    "question_text",
    "reason_text",
    "refusal_text",
    "repeated",
    "report_text",
    "review_text",
    "sheet_text",
    "situation_text",
    "some_names",
    "token_text",
    "turning_point_text",
    "walk_label",
    "widget_labels",
]
