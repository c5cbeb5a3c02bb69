"""Dark's checks, a module each."""
