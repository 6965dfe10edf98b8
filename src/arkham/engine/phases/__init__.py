"""The turn, a file for each phase, from setup to the end of the game."""
