"""Living within a limit of memories or tokens."""
