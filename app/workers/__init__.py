"""Costly work, done in other processes at low priority so that it can't starve play."""
