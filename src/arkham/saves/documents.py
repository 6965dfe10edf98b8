"""A whole save: its format and version, around one or two positions."""

from typing import Any, Final, Self

from attrs import frozen

from arkham.files import check_size
from arkham.languages import say
from arkham.model.components import Content
from arkham.model.errors import SaveError
from arkham.model.names import quoted
from arkham.model.state import Game
from arkham.saves.fault_messages import Damage, Unreadable, expect, under, with_keys
from arkham.saves.json_text import check_extent, laid_out, parse
from arkham.saves.migrations import current_version, migrate
from arkham.saves.positions import read_position

FORMAT: Final = "arkham-save"
_KEYS: Final = ("format", "version", "game", "script", "start", "resumed")


def document_text(game: dict[str, Any], **parts: object) -> str:
    """The text of a save, unless it is beyond the limits and so would never open."""
    try:
        check_extent(game)
        whole = {"format": FORMAT, "version": current_version(), "game": game, **parts}
        text = laid_out(whole) + "\n"
        check_size(text)
    except ValueError as fault:
        raise SaveError(say("Cannot save the game: {cause}.", cause=fault)) from None
    return text


@frozen
class Document:
    name: str  # for messages
    parts: dict[str, Any]

    @classmethod
    def parse(cls, text: str | bytes, name: str) -> Self:
        if not isinstance(text, str | bytes | bytearray):
            raise SaveError(f"Expected the text of a save, not {quoted(text)}.")
        try:
            check_size(text)
            return cls(name, _checked(parse(text)))
        except ValueError as fault:
            raise SaveError(say("Cannot open {path}: {cause}.", path=name, cause=fault)) from None

    @property
    def script(self) -> str:
        """The script of a table's save, which is empty if it is missing or damaged."""
        lines = self.parts.get("script")
        is_whole = isinstance(lines, list) and all(isinstance(line, str) for line in lines)
        return "\n".join(lines or ()) if is_whole else ""

    def game(self, content: Content) -> Game:
        return self.position(self.parts["game"], content)

    def position(self, saved: object, content: Content) -> Game:
        """The game in one of the parts. A fault is named as one of the part `game`."""
        if not isinstance(content, Content):
            raise SaveError(f"content must be a Content, such as BASE, not {quoted(content)}.")
        try:
            data = expect(saved, dict)
            check_extent(data)
            migrate(data, self.parts["version"], content)
            return read_position(data, content)
        except Damage as fault:
            raise SaveError(
                say("Cannot open {path}: {cause}.", path=self.name, cause=fault.under("game"))
            ) from None


def _checked(parts: object) -> dict[str, Any]:
    if isinstance(parts, dict) and isinstance(flaw := parts.get("format"), Unreadable):
        raise Damage(flaw.cause, "format")
    if not isinstance(parts, dict) or parts.get("format") != FORMAT:
        raise Damage(
            say('it is no Arkham save, which is an object with "format": "{format}"', format=FORMAT)
        )
    # The version comes before the other keys, of which a newer one may have more.
    with_keys(parts, parts, ["version"])
    with under("version"):
        _check_version(expect(parts["version"], int))
    return with_keys(parts, _KEYS, ["game"])


def _check_version(version: int) -> None:
    if version < 1:
        raise Damage(say("there is no version {version}: the first is 1", version=version))
    if version > (latest := current_version()):
        raise Damage(
            say(
                "{version} is newer than this library reads ({latest}). Upgrade arkham",
                version=version,
                latest=latest,
            )
        )
