"""Names for annotating what the library takes and gives. They are not for building values."""

from arkham.model.abilities import Moment, Stat, TraitName, Window
from arkham.model.actions import DecisionKind, Menu
from arkham.model.amounts import Amount
from arkham.model.arguments import Bot
from arkham.model.board import Place
from arkham.model.content import Piece
from arkham.model.events import Story
from arkham.model.pieces import HeldCard
from arkham.model.printing import Picture
from arkham.model.terms import Awakening, CheckKind, Deck, Ending, MonsterAbility, Skill, Symbol
from arkham.prompt.table import Update
from arkham.simulation import Row

__all__ = [
    "Amount",
    "Awakening",
    "Bot",
    "CheckKind",
    "DecisionKind",
    "Deck",
    "Ending",
    "HeldCard",
    "Menu",
    "Moment",
    "MonsterAbility",
    "Picture",
    "Piece",
    "Place",
    "Row",
    "Skill",
    "Stat",
    "Story",
    "Symbol",
    "TraitName",
    "Update",
    "Window",
]
