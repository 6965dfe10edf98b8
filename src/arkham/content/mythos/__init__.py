"""The mythos deck."""

from typing import Final

from arkham.content.mythos.environments import ENVIRONMENTS
from arkham.content.mythos.headlines import HEADLINES
from arkham.content.mythos.rumors import RUMORS
from arkham.model.components.kinds import Mythos
from arkham.model.effects import ReshuffleMythos

MYTHOS: Final = (
    *HEADLINES,
    *ENVIRONMENTS,
    *RUMORS,
    Mythos("The Story Continues...", kind="special", effect=ReshuffleMythos()),
)
