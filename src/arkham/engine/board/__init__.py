"""What lies on the board: places, gates, monsters and the tracks."""
