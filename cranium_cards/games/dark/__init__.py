"""Dark: get a secret across in the style of an Action card."""
