"""Playing by hand: the `Table`, and what it needs to walk, look up, complete and keep scripts."""
