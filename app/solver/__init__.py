"""Advice, reviews and the strategy lab: NumPy on top of the rules, given colours and no answer."""
