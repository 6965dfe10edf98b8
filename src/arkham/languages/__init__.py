"""Saying a message in the language in use. Each language is a package here, named by its code."""

from arkham.languages.choosing import (
    current_language,
    language_called,
    language_codes,
    set_language,
    speaking,
    speaking_to_the_user,
)
from arkham.languages.language import Form, Noun, Nouns, Subject
from arkham.languages.messages import (
    CountMessage,
    Message,
    ability_name_of,
    all_of,
    any_of,
    listed,
    name_of,
    occupation_of,
    say,
    say_count,
    spelled,
    spelled_by,
    translated_name,
    written_number,
)

__all__ = [
    "CountMessage",
    "Form",
    "Message",
    "Noun",
    "Nouns",
    "Subject",
    "ability_name_of",
    "all_of",
    "any_of",
    "current_language",
    "language_called",
    "language_codes",
    "listed",
    "name_of",
    "occupation_of",
    "say",
    "say_count",
    "set_language",
    "speaking",
    "speaking_to_the_user",
    "spelled",
    "spelled_by",
    "translated_name",
    "written_number",
]
