"""The log: games, guesses, brought results, and the marks that the summaries read."""
