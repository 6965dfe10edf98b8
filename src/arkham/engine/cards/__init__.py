"""Cards: getting and losing them, their abilities, and the effects that combine others."""
