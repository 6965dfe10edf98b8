"""The help of `arkham play`. Each language keeps it within 80 columns and 35 rows."""

from typing import Final

from arkham.languages import Message

HELP: Final = Message("""\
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
  rules           the rules in force; see also "look how to win"
  sheet [NAME]    an investigator's skills and cards
  map             the board
  log             everything that has happened
  review          the win chance by turn, and when the game turned
  save [FILE]     save now, and after every move from now on
  quit            save and leave, as Ctrl-D and Ctrl-C do""")
EDIT_HELP: Final = Message("""\
Change the position. Commas separate changes, and "undo" takes them back.

{examples}

An investigator has: {options}.
Each takes a place, a number, a list of names or "none", or "yes" or "no".
A number with a sign is a change, as in "edit doom +1".""")
