"""Finding English in text that should be French."""

import re

# Common in the English messages, and no words of French.
_ENGLISH = """
    the is are not and with cannot must has have no of to from for in at it that this be or by
    error default show help game file line save seed turn clues sanity stamina doom give take
    gate seal monster rules investigator expected invalid nearest unknown none yes money deck cup
"""
# Flags, Python and JSON are the same in every language.
_CODE = r"""--[\w-]+|`[^`]*`|"[^"]*"|\{[\w,]+\}|\w+(\[\d+\])?([._]\w+(\[\d+\])?)+"""


def english_in(text):
    words = re.findall(r"\w+", re.sub(_CODE, " ", text).lower())
    return sorted(set(words) & set(_ENGLISH.split()))
