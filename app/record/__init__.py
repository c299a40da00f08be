"""What a player has done, and how everyone else did."""
