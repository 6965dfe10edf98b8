"""The turn and its phases, from setup to the end of the game."""
