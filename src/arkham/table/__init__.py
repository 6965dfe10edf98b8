"""Playing by hand: the `Table`, with its walks, look-ups, Tab completion and scripts."""
