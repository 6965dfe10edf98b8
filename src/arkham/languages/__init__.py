"""Saying a message in the language in use. Each language is a package here, named by its code.

The source has each message in English, as `say("{who} walks to {place:the}.", ...)`. The model and
the engine only raise a `Fault`, a key and values, which `text/errors.py` words when it is shown.

A language has a gettext catalogue (`messages.po`, compiled to `messages.mo`), a `grammar.py` and a
`lexicon.py` as `language.py` lists them, and the names of the base box in `names.py`. Its articles
and prepositions, which may be typed with a name or left out, are listed in `model/names.py`.

After a change, `python -m tests.catalogues` updates and compiles every catalogue, and lists what
has no translation. The tests fail until that list is empty and each translation has its message's
placeholders. What follows a placeholder's colon is the language's own: `{place:at}` may become
`{place:dans}`, and `{who:dévoré/dévorée}` agrees in gender.
"""

from arkham.languages.language import Form as Form
from arkham.languages.language import Noun as Noun
from arkham.languages.language import Nouns as Nouns
from arkham.languages.language import Subject as Subject
from arkham.languages.language import current_language as current_language
from arkham.languages.language import language_called as language_called
from arkham.languages.language import language_codes as language_codes
from arkham.languages.language import set_language as set_language
from arkham.languages.language import speaking as speaking
from arkham.languages.language import speaking_to_the_user as speaking_to_the_user
from arkham.languages.messages import CountMessage as CountMessage
from arkham.languages.messages import Message as Message
from arkham.languages.messages import ability_name_of as ability_name_of
from arkham.languages.messages import all_of as all_of
from arkham.languages.messages import any_of as any_of
from arkham.languages.messages import listed as listed
from arkham.languages.messages import name_of as name_of
from arkham.languages.messages import occupation_of as occupation_of
from arkham.languages.messages import say as say
from arkham.languages.messages import say_count as say_count
from arkham.languages.messages import spelled as spelled
from arkham.languages.messages import spelled_by as spelled_by
from arkham.languages.messages import translated_name as translated_name
from arkham.languages.messages import written_number as written_number
