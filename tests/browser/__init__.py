"""A package, so that all its tests share one browser."""
