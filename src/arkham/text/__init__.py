"""What a player reads about the game, as plain text with no layout, in the language in use."""
