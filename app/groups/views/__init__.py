"""The pages of groups, rounds and challenges."""
