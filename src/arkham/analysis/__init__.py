"""The chance to win, advice, the review of a game, and the simulation of many."""
