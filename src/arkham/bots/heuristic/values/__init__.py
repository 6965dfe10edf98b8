"""What effects, cards, weapons, monsters, gates and rumors are worth to an investigator."""
