"""`words`: the sentence for a value that a lower layer holds only as data.

A module of `text` registers the sentence of a type with `@words.register`, and is imported by
`arkham/text/__init__.py`, so that it has done so before the first value is worded.
"""

from functools import singledispatch


@singledispatch
def words(value: object) -> str:
    """The value in words, in the language in use. Text stays as it is."""
    if isinstance(value, str):
        return value
    raise NotImplementedError(f"No words are registered for a {type(value).__name__}.")
