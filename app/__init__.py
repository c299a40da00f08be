"""Wordle Replay."""
