"""Finding a puzzle, and the record of those played."""
