"""A module for each shape of file that holds rows. `sources.py` lists them."""
