"""The base box: a file for each kind of piece."""
