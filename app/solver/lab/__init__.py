"""The strategy lab: statistics of the original word lists, and the fixed openings they favour."""
