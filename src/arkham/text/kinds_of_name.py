"""What a name should have named, as in "No monster is called ..."."""

from typing import Final

from arkham.languages import Message

_KINDS: Final = (
    Message("investigator", "kind"),
    Message("investigator in this game", "kind"),
    Message("option of an investigator", "kind"),
    Message("monster", "kind"),
    Message("Ancient One", "kind"),
    Message("card", "kind"),
    Message("mythos card", "kind"),
    Message("place", "kind"),
    Message("location", "kind"),
    Message("street", "kind"),
    Message("world", "kind"),
    Message("component", "kind"),
    Message("piece, card, place or term", "kind"),
    Message("piece to remove", "kind"),
    Message("pile", "kind"),
    Message("phase", "kind"),
    Message("set of rules", "kind"),
    Message("rule option", "kind"),
    Message("check", "kind"),
    Message("closing skill", "kind"),
    Message("open gate", "kind"),
    Message("monster, open gate or Ancient One of this game", "kind"),
    # Those of a save only
    Message("field here", "kind"),
    Message("type that can stand here", "kind"),
    Message("gate marker", "kind"),
    Message("foe", "kind"),
    Message("monster ability", "kind"),
    Message("street or location", "kind"),
    Message("place for an investigator", "kind"),
    Message("place for a monster", "kind"),
    Message("place of a combat", "kind"),
    Message("place to go back to", "kind"),
    Message("place with encounters", "kind"),
    Message("card or group of cards", "kind"),
    Message("card or mark of a trade", "kind"),
    Message("card, mythos card or monster", "kind"),
)


def kind_of_name(english: str) -> str:
    """One that only a programmer meets stays in English."""
    return next((kind() for kind in _KINDS if kind.text == english), english)
