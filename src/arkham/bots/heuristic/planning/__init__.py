"""Planning a turn: where to go, by which route, and how to set the sliders for it."""
