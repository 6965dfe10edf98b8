"""What the players can see and choose, as frozen data with no words in it."""
