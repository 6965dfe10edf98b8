"""Meeting a monster, and fighting it or the Ancient One."""
