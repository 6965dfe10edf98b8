"""The mythos deck."""

from typing import Final

from arkham.content.mythos.environments import ENVIRONMENTS
from arkham.content.mythos.headlines import HEADLINES
from arkham.content.mythos.rumors import RUMORS
from arkham.effects import *

MYTHOS: Final = (
    *HEADLINES,
    *ENVIRONMENTS,
    *RUMORS,
    Mythos("The Story Continues...", kind="special", effect=ReshuffleMythos()),
)
