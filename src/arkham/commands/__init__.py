"""Typed text: reading it as actions, edits and commands, playing it, or saying why it is refused.

`grammar` is the one table of all that can be typed, and `slots` reads a line by it.
"""
