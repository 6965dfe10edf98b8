"""The machinery that runs the rules: the draft, the agenda loop and chance."""
