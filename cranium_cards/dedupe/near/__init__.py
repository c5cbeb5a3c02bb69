"""Near duplicates: cards that hold one idea in different words. `search.py` is the way in."""
