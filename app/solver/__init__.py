"""Advice, reviews and the strategy lab: NumPy on top of the rules.

Advice is given colours and never an answer. Only the review of a finished game is told the answer,
and `evaluate` keeps its answers to itself while it asks for advice.
"""
