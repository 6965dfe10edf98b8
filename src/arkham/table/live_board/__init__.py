"""The live board of `table.widget()`. Python decides all that it says, and `scripts/` draws it."""
