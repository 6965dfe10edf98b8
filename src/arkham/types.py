"""Names for annotating what the library takes and gives. They are not for building values."""

from arkham.model.arguments import Bot
from arkham.model.components.abilities import Moment, Stat, TraitName, Window
from arkham.model.components.board import Place
from arkham.model.components.content import Piece
from arkham.model.effects.amounts import Amount
from arkham.model.events import Story
from arkham.model.printing import Picture
from arkham.model.state.actions import DecisionKind, Menu
from arkham.model.state.pieces import HeldCard
from arkham.model.terms import Awakening, CheckKind, Deck, Ending, MonsterAbility, Skill, Symbol
from arkham.simulation import Row
from arkham.table.table import Update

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
