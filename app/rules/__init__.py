"""The rules of the game, free of Flask and SQL."""
