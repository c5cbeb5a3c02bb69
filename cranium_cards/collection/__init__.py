"""Keeping a collection tidy: finding cards, changing many at once, and seeing what changed."""
