"""A deck on paper or as pictures, and reprints."""
