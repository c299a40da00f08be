"""Games, guesses and the board."""
