"""Reading actions and scripts as people type them, and saying why one is refused."""
