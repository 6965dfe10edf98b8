"""`View`: a position as data and words, for a program that draws the game itself."""
