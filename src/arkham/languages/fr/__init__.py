"""French, with the names of the French edition, "Horreur à Arkham"."""
