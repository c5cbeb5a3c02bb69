"""Anniversary's checks, a module each."""
