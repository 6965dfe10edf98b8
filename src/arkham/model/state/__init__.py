"""What changes in play: the game, its investigators and pieces, and what is being asked."""
