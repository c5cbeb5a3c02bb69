"""Finding cards that are the same or nearly so, and removing them."""
