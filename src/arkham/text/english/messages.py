"""What a table and `arkham play` say, apart from the game itself."""

from typing import Final

from arkham.text.language import Message

_HELP: Final = """\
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
  quit            save and leave, as Ctrl-D and Ctrl-C do"""
_EDIT_HELP: Final = """\
Change the position. Commas separate changes, and "undo" takes them back.

{examples}

An investigator has: {options}.
Each takes a place, a number, a list of names or "none", or "yes" or "no"."""

messages: Final[dict[Message, str]] = {
    # A table
    "already_there": "Already there ({place}).",
    "stops_short": "The walk stops short of its goal ({place}).",
    "go_where": 'Go where? For instance: "go woods".',
    "upkeep_is_over": "The upkeep is already over.",
    "edited": "Edited: {changes}.",
    "not_an_edit": "edit takes text or an unfinished edit(table.game), without done(), "
    "not {typed}.",
    "edit_of_another_position": "That edit is of another position. Begin it with edit(table.game).",
    "empty_edit": "That edit changes nothing.",
    "not_a_count": "{command} takes a whole number from 1, not {typed}.",
    "not_yes_or_no": "{option} is True or False, not {typed}.",
    "took_back": "Took back {actions}.",
    "took_back_many": "Took back {count} actions.",
    "nothing_to_undo": "There is nothing to undo.",
    "script_is_stale": "There is nothing to undo: the saved script no longer replays.",
    "nothing_to_redo": "There is nothing to redo.",
    # The terminal
    "introduction": "{team} against {ancient_one} (seed {seed})",
    "welcome": 'Type a number from the menu, or an action. "help" lists the other commands.',
    "help": _HELP,
    "edit_help": _EDIT_HELP,
    "header_ignored": "Ignored: only `arkham replay` sets a game up from a header.",
    "hint": "The bot would choose {number}: {action}\n{name} {reason}.",
    "try_command": 'Did you mean "{command}"?',
    "try_look": 'To read about it: "look {name}".',
    "try_go": '"go PLACE" walks several steps at once.',
    "try_help": '"help" lists the other commands.',
    "rest_dropped": "Not played: {commands}",
    "file_is_taken": "{path} already exists, and does not hold this game as last saved.",
    "saved": "Saved to {path}. To resume: arkham play {quoted_path}",
    "saved_at_the_end": "Saved to {path}. To read the whole game again: "
    "arkham replay {quoted_path}",
}
