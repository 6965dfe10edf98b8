"""What a table and `arkham play` say, apart from the game itself."""

from typing import Final

from arkham.languages import Message

_HELP: Final = Message("""\
Answer with a number from the menu, or with an action such as "move rivertown".
A word of a name is enough, and Tab completes. An empty line repeats the menu.
Commands can share a line, as in "pass all; joe: stop woods; jenny: stop cave".
With a name in front, a command is refused if the decision is another's.

  speed 5 lore 2  set several sliders
  pass all        end the upkeep for everyone
  pass to NAME    end the upkeep for those before that investigator
  go PLACE        walk the shortest open way, up to any interruption
  stop PLACE      the same, and end the movement there
  go              walk on toward that investigator's last goal
  spend N|all     spend clues on a check, until it is settled
  place rest      in a surge, let the bot place the monsters that are left
  hint            what the bot would do, and why
  advise          rank the actions by the chance to win after each
  auto [TURNS]    let the bot play to the end of this turn, or of so many
  edit CHANGE     change the position, as in "edit joe clues 2"; see "help edit"
  undo, redo [N]  take back your last command, or play it again
  look [all]      the situation, or every detail of it
  look NAME       a card, monster, investigator, place, or term such as "ambush"
  sheet [NAME]    an investigator's skills and cards
  map             the board
  log             everything that has happened
  review          the win chance by turn, and when the game turned
  save [FILE]     save now, and after every move from now on
  quit            save and leave, as Ctrl-D and Ctrl-C do""")
_EDIT_HELP: Final = Message("""\
Change the position. Commas separate changes, and "undo" takes them back.

{examples}

An investigator has: {options}.
Each takes a place, a number, a list of names or "none", or "yes" or "no".""")

_MESSAGES: Final[dict[str, Message]] = {
    # A table
    "already_there": Message("Already there ({place})."),
    "stops_short": Message("The walk stops short of its goal ({place})."),
    "go_where": Message('Go where? For instance: "go woods".'),
    "upkeep_is_over": Message("The upkeep is already over."),
    "edited": Message("Edited: {changes}."),
    "not_an_edit": Message(
        "edit takes text or an unfinished edit(table.game), without done(), not {typed}."
    ),
    "edit_of_another_position": Message(
        "That edit is of another position. Begin it with edit(table.game)."
    ),
    "empty_edit": Message("That edit changes nothing."),
    "not_a_count": Message("{command} takes a whole number from 1, not {typed}."),
    "not_yes_or_no": Message("{option} is True or False, not {typed}."),
    "took_back": Message("Took back {actions}."),
    "took_back_many": Message("Took back {count} actions."),
    "nothing_to_undo": Message("There is nothing to undo."),
    "script_is_stale": Message("There is nothing to undo: the saved script no longer replays."),
    "nothing_to_redo": Message("There is nothing to redo."),
    # The terminal
    "introduction": Message("{team} against {ancient_one} (seed {seed})"),
    "welcome": Message(
        'Answer with an action, or its number if it has one. "help" lists the other commands.'
    ),
    "help": _HELP,
    "edit_help": _EDIT_HELP,
    "header_ignored": Message("Ignored: only `arkham replay` sets a game up from a header."),
    "hint": Message("The bot would choose {number}: {action}\n{name} {reason}."),
    "try_command": Message('Did you mean "{command}"?'),
    "try_look": Message('To read about it: "look {name}".'),
    "try_go": Message('"go PLACE" walks several steps at once.'),
    "try_help": Message('"help" lists the other commands.'),
    "rest_dropped": Message("Not played: {commands}"),
    "file_is_taken": Message("{path} already exists, and does not hold this game as last saved."),
    "saved": Message("Saved to {path}. To resume: arkham play {quoted_path}"),
    "saved_at_the_end": Message(
        "Saved to {path}. To read the whole game again: arkham replay {quoted_path}"
    ),
}


def message(key: str, **values: object) -> str:
    return _MESSAGES[key](**values)
