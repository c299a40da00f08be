"""Suggestions, reviews and the strategy lab, for the web and the command line."""
