"""Opening a deck: finding and loading its files, its settings and look, the one list of checks, and its deal."""
