"""English, the language of the messages in the source."""
